//! What programs write and a JSON parser refuses: Python's words for odd numbers, and a file that is cut short.

use std::borrow::Cow;

use memchr::memmem;

/// The bytes outside the strings, with their offsets.
fn outside_strings(json: &[u8]) -> impl Iterator<Item = (usize, u8)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (at, byte) = (next, *json.get(next)?);
        next += 1 + if byte == b'"' { string_length(&json[at + 1..]) } else { 0 };
        Some((at, byte))
    })
}

/// How many bytes a string has after its opening quote. One that is not closed ends with its line.
fn string_length(rest: &[u8]) -> usize {
    let is_end = |&at: &usize| {
        rest[at] == b'\n'
            || rest[..at].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 0
    };
    memchr::memchr2_iter(b'"', b'\n', rest).find(is_end).map_or(rest.len(), |at| at + 1)
}

/// Replaces `NaN` and `Infinity`: with null, or with a number of the same length where offsets must not move.
pub fn without_odd_numbers(json: &[u8], keeps_length: bool) -> Cow<'_, [u8]> {
    const WORDS: [&[u8]; 3] = [b"NaN", b"Infinity", b"-Infinity"];
    if WORDS[..2].iter().all(|word| memmem::find(json, word).is_none()) {
        return json.into();
    }
    let (mut mended, mut copied) = (Vec::with_capacity(json.len()), 0);
    for (at, _) in outside_strings(json) {
        if let Some(word) = WORDS.iter().find(|word| at >= copied && json[at..].starts_with(word)) {
            mended.extend(&json[copied..at]);
            mended.extend(if keeps_length { &b"111111111"[..word.len()] } else { b"null" });
            copied = at + word.len();
        }
    }
    mended.extend(&json[copied..]);
    mended.into()
}

pub fn is_deeper_than(most: usize, json: &[u8]) -> bool {
    let change =
        |(_, byte)| i64::from(matches!(byte, b'[' | b'{')) - i64::from(matches!(byte, b']' | b'}'));
    let mut depth = 0;
    json.len() > 2 * most
        && memchr::memchr2_iter(b'[', b'{', json).nth(most).is_some()
        && outside_strings(json).map(change).any(|change| {
            depth += change;
            depth > most as i64
        })
}

/// The start of a value that breaks off, up to the last whole member of its outermost open list, with the brackets
/// closed. `None` if there is no such member.
pub fn closed(json: &[u8]) -> Option<Vec<u8>> {
    // For each open bracket, the one that closes it and the last comma inside it.
    let mut open: Vec<(u8, Option<usize>)> = Vec::new();
    for (at, byte) in outside_strings(json) {
        match byte {
            b'[' => open.push((b']', None)),
            b'{' => open.push((b'}', None)),
            b']' | b'}' => drop(open.pop()),
            b',' => open.last_mut()?.1 = Some(at),
            _ => {}
        }
    }
    let list = open.iter().position(|&(closing, _)| closing == b']')?;
    let closings = open[..=list].iter().rev().map(|&(closing, _)| closing);
    Some(json[..open[list].1?].iter().copied().chain(closings).collect())
}
