//! Finds a link or a killer's text on a line, and says why a link that holds no puzzle cannot be read.

use std::ops::Range;

use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::fpuzzles::{self, Variant};
use super::{killers, lz_string};
use crate::read::cells::split::SEPARATORS;
use crate::read::cells::token::LONGEST_ROW;
use crate::read::error::{Cause, Foreign, excerpt};

/// What the packed data of a link follows. A longer one comes before its own beginning.
const BEFORE_DATA: [&str; 5] = ["load=", "=fpuzzles", "/fpuzzles", "=fpuz", "/fpuz"];
/// How packed JSON begins.
const PACKED: &str = "N4Ig";
/// A link to one of these is meant as a puzzle, whatever it holds.
const SITES: [&str; 4] = ["f-puzzles.com", "sudokupad.", "crackingthecryptic.com", "tinyurl.com"];

/// The first link or killer's text on a line, and where it stands.
pub fn find(text: &str, ignores_rules: bool) -> Option<(Result<Variant, Cause>, Range<usize>)> {
    memchr::memchr3(b'^', b':', b'N', text.as_bytes())?;
    if !["^", ":k:", "://", PACKED].iter().any(|mark| text.contains(mark)) {
        return None;
    }
    let later = text.match_indices([' ', '\t', ',', ';', '(', '<', '"']).map(|(at, _)| at + 1);
    let mut starts = [0].into_iter().chain(later).take(30);
    starts.find_map(|start| {
        let text = Some(&text[start..]).filter(|text| !text.starts_with([' ', '\t', '"']))?;
        let killer = || {
            let (puzzle, length) = killers::read(text)?;
            Some((puzzle.map(|puzzle| Variant { puzzle, solution: None }), length))
        };
        let (variant, length) = read_link(text, ignores_rules).or_else(killer)?;
        Some((variant, start..start + length))
    })
}

/// The puzzle of a text that is f-puzzles' JSON.
pub fn read_json(text: &str, ignores_rules: bool) -> Option<Result<Variant, Cause>> {
    let json: Value = serde_json::from_str(
        (text.trim_start().starts_with('{') && text.contains("\"size\"")).then_some(text)?,
    )
    .ok()?;
    json["grid"][0][0].is_object().then(|| fpuzzles::read(&json, ignores_rules))
}

/// The puzzle of the link that a text begins with, and the length of that link.
fn read_link(text: &str, ignores_rules: bool) -> Option<(Result<Variant, Cause>, usize)> {
    let word = text.split(SEPARATORS).next()?;
    let bare = ["fpuzzles", "fpuz", ""]
        .iter()
        .find(|start| word.strip_prefix(**start).is_some_and(|data| data.starts_with(PACKED)));
    let in_link = |before: &&str| {
        let start = word.find(before)? + before.len();
        (word[start..].starts_with(PACKED) || is_of_known_site(word)).then_some(start)
    };
    let start = bare.map(|start| start.len()).or_else(|| BEFORE_DATA.iter().find_map(in_link))?;
    // A `+` may have become a space, so only the data knows where it ends.
    let mut length = start;
    let data = text[start..].split_inclusive(' ').flat_map(|part| {
        length += part.split(SEPARATORS).next().map_or(0, str::len) + usize::from(length > start);
        percent_decode_str(part).map(|byte| if byte == b' ' { b'+' } else { byte })
    });
    let variant = lz_string::unpack(data).and_then(|json| {
        let json = serde_json::from_str(&json).map_err(|_| Cause::DamagedLink)?;
        fpuzzles::read(&json, ignores_rules)
    });
    Some((variant, text.ceil_char_boundary(length)))
}

fn is_of_known_site(link: &str) -> bool {
    let mut start = link.split('?').take(1).flat_map(|page| page.split('/').take(3));
    start.any(|part| SITES.iter().any(|site| part.contains(site)))
}

/// Why a link without cells cannot be read, and whether it is surely meant as a puzzle and not as its source.
/// `None` for a site's own address.
pub fn refusal(link: &str) -> Option<(Cause, bool)> {
    link.contains('/').then_some(())?;
    let link = ["?setting", "&setting"].iter().filter_map(|sign| link.split(sign).next()).min()?;
    let address = link.split_once("://").map(|(_, address)| address);
    let (_, path) = address.or_else(|| is_of_known_site(link).then_some(link))?.split_once('/')?;
    let is_drawn = ["/scl", "=scl", "/ctc", "=ctc"].iter().any(|start| link.contains(start));
    let is_packed = |part: &str| part.len() > LONGEST_ROW && part.matches('-').count() < 4;
    let mut parts = path.split(|sign: char| !sign.is_alphanumeric() && !"._-+*%".contains(sign));
    if is_drawn && link.len() > 100 {
        return Some((Cause::Foreign(Foreign::DrawnLink), true));
    } else if parts.any(is_packed) || link.len() > 200 || link.contains("puzz.link") {
        return Some((Cause::Foreign(Foreign::Link), true));
    }
    let (page, query) = path.split_once('?').unwrap_or((path, ""));
    let id = query.split('&').find_map(|pair| Some(pair.split_once("id=")?.1));
    let name = id.or_else(|| page.rsplit('/').find(|part| !part.is_empty()));
    let name = name.or(query.rsplit('=').next()).filter(|name| !name.is_empty())?;
    Some((Cause::ShortLink(excerpt(name)), is_of_known_site(link)))
}
