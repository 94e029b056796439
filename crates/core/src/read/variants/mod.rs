//! The forms that variants are passed round in: f-puzzles' JSON, the links that hold it, and the texts of killers.

pub mod cages;
pub mod fpuzzles;
mod killers;
mod lz_string;

use percent_encoding::percent_decode_str;

use super::error::excerpt;
use super::{Cause, Foreign};
use crate::Puzzle;

/// What the packed data of a link follows. A longer one comes before its own beginning.
const BEFORE_DATA: [&str; 5] = ["?load=", "=fpuzzles", "/fpuzzles", "=fpuz", "/fpuz"];
const SITES: [&str; 4] = ["f-puzzles.com", "sudokupad.", "crackingthecryptic.com", "tinyurl.com"];

/// The puzzle that a text is, if it is a link to one or a killer's text.
pub fn read(text: &str, ignores_rules: bool) -> Option<Result<Puzzle, Cause>> {
    let text = text.trim().trim_matches('"');
    let site = text
        .split('?')
        .next()?
        .split('/')
        .take(3)
        .find(|part| SITES.iter().any(|site| part.contains(site)));
    let is_link = site.is_some_and(|site| !site.contains([' ', ',', ';', '\t']));
    let bare = ["fpuzzles", "fpuz", ""]
        .iter()
        .find_map(|start| text.strip_prefix(start))
        .filter(|data| data.starts_with("N4Ig"));
    let Some(data) = bare.or_else(|| {
        BEFORE_DATA
            .iter()
            .find_map(|before| text.split_once(before).filter(|_| is_link))
            .map(|(_, data)| data)
    }) else {
        return killers::read(text).or_else(|| is_link.then(|| refusal(text)).flatten().map(Err));
    };
    // A `+` may have become a space. Words after the link do no harm, since the data marks its own end.
    let data = percent_decode_str(data.split(['?', '&', '#']).next()?)
        .decode_utf8_lossy()
        .replace(' ', "+");
    Some(lz_string::unpack(&data).and_then(|json| {
        let json = serde_json::from_str(&json).map_err(|_| Cause::DamagedLink)?;
        fpuzzles::read(&json, ignores_rules)
    }))
}

/// Why a link to one of the sites cannot be read; `None` for a site's own address, as in a title.
fn refusal(link: &str) -> Option<Cause> {
    let last = link
        .split(' ')
        .next()?
        .split_once("://")?
        .1
        .split_once('/')?
        .1
        .rsplit(['/', '='])
        .find(|part| !part.is_empty())?;
    let is_drawn = ["/scl", "=scl", "/ctc", "=ctc"].iter().any(|start| link.contains(start))
        && link.len() > 100;
    match () {
        () if is_drawn => Some(Cause::Foreign(Foreign::DrawnLink)),
        () if link.len() < 100 && !link.contains(' ') => Some(Cause::ShortLink(excerpt(last))),
        () => None,
    }
}
