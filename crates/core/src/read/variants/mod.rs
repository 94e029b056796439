//! The forms that variants are passed round in: f-puzzles' JSON, the links that hold it, and the texts of killers.

pub mod cages;
mod drawings;
pub mod fpuzzles;
mod killers;
mod lz_string;
mod metadata;
mod values;

use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::draft::Variant;
use super::error::excerpt;
use super::{Cause, Foreign};
use crate::Puzzle;
use crate::one_line::rule;
use crate::rules::add_once;

/// What the packed data of a link follows. A longer one comes before its own beginning.
const BEFORE_DATA: [&str; 5] = ["?load=", "=fpuzzles", "/fpuzzles", "=fpuz", "/fpuz"];
const SITES: [&str; 4] = ["f-puzzles.com", "sudokupad.", "crackingthecryptic.com", "tinyurl.com"];

/// What parts a link or a killer's text from the words round it.
pub const SEPARATORS: [char; 4] = [' ', '\t', ',', ';'];

/// The puzzle that a text is, if it is a link to one, a killer's text or f-puzzles' JSON.
pub fn read(text: &str, ignores_rules: bool) -> Option<Result<Variant, Cause>> {
    let text = text.trim().trim_matches('"');
    if text.starts_with('{') {
        let json: Value = serde_json::from_str(text.contains("\"size\"").then_some(text)?).ok()?;
        return json["grid"][0][0].is_object().then(|| fpuzzles::read(&json, ignores_rules));
    }
    Some(unpacked(text, ignores_rules)?.and_then(|Variant { puzzle, solution }| {
        Ok(Variant { puzzle: with_words(puzzle, text, ignores_rules)?, solution })
    }))
}

/// Adds the rules that follow in the one-line notation. Any other word may be a title, or a part of a link.
fn with_words(puzzle: Puzzle, text: &str, ignores_rules: bool) -> Result<Puzzle, Cause> {
    let (mut shape, mut rules) = (puzzle.shape().clone(), puzzle.rules().to_vec());
    for word in text.split(SEPARATORS).skip(1).take_while(|&word| word != "#") {
        match (rule::parse(word), word.split_once('=')) {
            _ if word == "diagonal" => shape = shape.with_diagonals(),
            _ if ignores_rules => {}
            (Some(Some(rule)), _) => add_once(&mut rules, rule),
            (Some(None), _) => return Err(Cause::BadAnnotation(excerpt(word))),
            (None, Some((name, cells))) if cells.rsplit(':').any(rule::is_stray_cell) => {
                return Err(Cause::UnknownRule(excerpt(name)));
            }
            _ if rule::is_stray_cell(word) && rules.len() > puzzle.rules().len() => {
                return Err(Cause::StrayCell(excerpt(word)));
            }
            _ => {}
        }
    }
    let bare = Puzzle::new(&shape, puzzle.clues().clone());
    let marked =
        puzzle.marks().into_iter().fold(bare, |bare, marks| bare?.with_marks(marks.to_vec()));
    marked.and_then(|marked| marked.with_rules(rules)).map_err(Cause::Puzzle)
}

fn unpacked(text: &str, ignores_rules: bool) -> Option<Result<Variant, Cause>> {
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
        let killer = killers::read(text).map(|read| Ok(Variant { puzzle: read?, solution: None }));
        return killer.or_else(|| is_link.then(|| refusal(text)).flatten().map(Err));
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
fn refusal(text: &str) -> Option<Cause> {
    let link = text.split(SEPARATORS).next()?;
    let last = link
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
        () if link.len() < 100 => Some(Cause::ShortLink(excerpt(last))),
        () => None,
    }
}
