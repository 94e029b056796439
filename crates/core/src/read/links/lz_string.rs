//! Unpacks the base64 form of lz-string, which is LZW over UTF-16. The `lz-str` crate would do it too, but has no
//! limit, and a link of 100 kB can unpack to gigabytes.

use std::ops::Range;

use crate::read::error::Cause;

const MOST_UNITS: usize = 1 << 20;
const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The codes before the first entry: a short literal, a long literal, and the end.
const FIRST_ENTRY: usize = 3;

/// The value of a character of base64.
pub fn sextet(sign: u8) -> Option<usize> {
    BASE64.iter().position(|&known| known == sign)
}

/// Its six bits, the highest first.
pub fn bits_of(sextet: usize) -> impl Iterator<Item = usize> {
    (0..6).rev().map(move |bit| sextet >> bit & 1)
}

/// Takes no more of the data than it needs, since that marks its own end.
pub fn unpack(data: impl Iterator<Item = u8>) -> Result<String, Cause> {
    let mut bits = data.map_while(sextet).flat_map(bits_of);
    let mut number = |width: u32| {
        (0..width)
            .map(|at| Some(bits.next()? << at))
            .sum::<Option<usize>>()
            .ok_or(Cause::DamagedLink)
    };
    // Each entry is a stretch of the text so far.
    let (mut text, mut entries, mut previous) =
        (Vec::new(), Vec::<Range<usize>>::new(), None::<Range<usize>>);
    while text.len() <= MOST_UNITS {
        let (start, free) = (text.len(), FIRST_ENTRY + entries.len());
        match number(free.ilog2() + 1)? {
            2 => return Ok(String::from_utf16_lossy(&text)),
            literal @ (0 | 1) => {
                text.push(number(8 << literal)? as u16);
                entries.push(start..start + 1);
            }
            code if code < free => text.extend_from_within(entries[code - FIRST_ENTRY].clone()),
            code => {
                let previous =
                    previous.clone().filter(|_| code == free).ok_or(Cause::DamagedLink)?;
                text.extend_from_within(previous.clone());
                text.push(text[previous.start]);
            }
        }
        entries
            .extend(previous.replace(start..text.len()).map(|previous| previous.start..start + 1));
    }
    Err(Cause::LongLink)
}
