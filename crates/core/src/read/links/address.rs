//! Finds a link or a killer's text on a line, and says why a link that holds no puzzle cannot be read.

use std::ops::Range;

use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::parts::Variant;
use super::{fpuzzles, iss, killers, lz_string, maker, pad};
use crate::read::cells::split::SEPARATORS;
use crate::read::cells::token::LONGEST_ROW;
use crate::read::credits::Credits;
use crate::read::error::{Cause, Foreign, excerpt};

/// Makes a puzzle of JSON, and perhaps ignores its rules.
type Read = fn(&Value, bool) -> Result<Variant, Cause>;

/// What the packed data of a link follows, and how to read it. A longer name comes before its own beginning.
const PACKINGS: [(&str, Read); 6] = [
    ("load=", fpuzzles::read),
    ("fpuzzles", fpuzzles::read),
    ("fpuz", fpuzzles::read),
    ("scl", pad::read),
    ("ctc", pad::read),
    ("puzzle=", maker::read),
];
/// How packed JSON begins, and how SudokuPad's short form of it does.
const PACKED: [&str; 2] = ["N4I", "N4S"];
/// A link to one of these is meant as a puzzle, whatever it holds.
const SITES: [&str; 5] =
    ["f-puzzles.com", "sudokupad.", "crackingthecryptic.com", "sudokumaker.app", "tinyurl.com"];

/// The first link or killer's text on a line, and where it stands.
pub fn find(text: &str, ignores_rules: bool) -> Option<(Result<Variant, Cause>, Range<usize>)> {
    memchr::memchr3(b'^', b':', b'N', text.as_bytes())
        .or_else(|| text.find("scf"))
        .or_else(|| text.find("?q="))?;
    if !["^", ":k:", "://", "N4", "scf", "?q="].iter().any(|mark| text.contains(mark)) {
        return None;
    }
    let later = text.match_indices([' ', '\t', ',', ';', '(', '<', '"']).map(|(at, _)| at + 1);
    let mut starts = [0].into_iter().chain(later).take(30);
    starts.find_map(|start| {
        let text = Some(&text[start..]).filter(|text| !text.starts_with([' ', '\t', '"']))?;
        let killer = || {
            let (puzzle, length) = killers::read(text)?;
            Some((puzzle.map(|puzzle| Variant { puzzle, credits: Credits::default() }), length))
        };
        let (variant, length) = read_packed(text, ignores_rules)
            .or_else(|| read_unpacked(text, ignores_rules))
            .or_else(killer)?;
        Some((variant, start..start + length))
    })
}

fn reader_of(json: &Value) -> Option<Read> {
    match () {
        () if fpuzzles::is_its_json(json) => Some(fpuzzles::read),
        () if maker::is_its_json(json) => Some(maker::read),
        () => pad::is_its_json(json).then_some(pad::read),
    }
}

/// Whether a text is the JSON of a setter's program.
pub fn is_setters_json(text: &str) -> bool {
    serde_json::from_str(text).is_ok_and(|json| reader_of(&json).is_some())
}

/// The puzzle of such a text.
pub fn read_json(text: &str, ignores_rules: bool) -> Option<Result<Variant, Cause>> {
    let json: Value =
        serde_json::from_str(text.trim_start().starts_with('{').then_some(text)?).ok()?;
    Some(reader_of(&json)?(&json, ignores_rules))
}

/// The places in a word at which data follows this name: at its start, or after a part of an address.
fn after_name<'a>(word: &'a str, name: &'a str) -> impl Iterator<Item = usize> + 'a {
    let stands_first =
        |&(at, _): &(usize, &str)| at == 0 || word[..at].ends_with(['/', '=', '?', '&']);
    word.match_indices(name).filter(stands_first).map(|(at, _)| at + name.len())
}

/// The puzzle of the link with packed JSON that a text begins with, and the length of that link.
fn read_packed(text: &str, ignores_rules: bool) -> Option<(Result<Variant, Cause>, usize)> {
    let word = text.split(SEPARATORS).next()?;
    let is_packed = |&start: &usize| PACKED.iter().any(|packed| word[start..].starts_with(packed));
    // Data that begins otherwise is damaged, unless it may be the rest of a short link's name.
    let is_long = |&start: &usize| {
        is_of_known_site(word)
            && word[start..].split(['?', '&']).next().is_some_and(|data| data.len() > 40)
    };
    let by_name = |fits: &dyn Fn(&usize) -> bool| {
        let found = PACKINGS
            .iter()
            .filter_map(|&(name, read)| Some((after_name(word, name).find(fits)?, name, read)));
        found.min_by_key(|&(start, name, _)| start - name.len())
    };
    let bare = || word.starts_with("N4Ig").then_some((0, "", fpuzzles::read as Read));
    let (start, name, read) =
        bare().or_else(|| by_name(&is_packed)).or_else(|| by_name(&is_long))?;
    // A `+` may have become a space, so only the data knows where it ends.
    let mut length = start;
    let data = text[start..].split_inclusive(' ').flat_map(|part| {
        length += part.split(SEPARATORS).next().map_or(0, str::len) + usize::from(length > start);
        percent_decode_str(part).map(|byte| match byte {
            b' ' => b'+',
            b'-' if name == "puzzle=" => b'/',
            byte => byte,
        })
    });
    let variant = lz_string::unpack(data).and_then(|text| {
        let spelled_out = || serde_json::from_str(&pad::shortened::to_json(&text)?).ok();
        read(
            &serde_json::from_str(&text).ok().or_else(spelled_out).ok_or(Cause::DamagedLink)?,
            ignores_rules,
        )
    });
    Some((variant, text.ceil_char_boundary(length)))
}

/// The same for a link of ISS, or one in SudokuPad's form `scf`.
fn read_unpacked(text: &str, ignores_rules: bool) -> Option<(Result<Variant, Cause>, usize)> {
    let word = text.split(SEPARATORS).next()?;
    let value = |start: usize| word[start..].split(['?', '&', '#']).next().unwrap_or_default();
    let items = after_name(word, "q=")
        .map(|start| percent_decode_str(value(start)).decode_utf8_lossy())
        .next();
    let variant = match items.filter(|items| items.lines().any(iss::begins)) {
        Some(items) => iss::read(&items, ignores_rules).map_err(|(_, cause)| cause),
        None => {
            let mut starts = after_name(word, "scf")
                .filter(|&start| start == "scf".len() || is_of_known_site(word));
            starts.find_map(|start| pad::compact::read(value(start), ignores_rules))?
        }
    };
    Some((variant, word.len()))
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
    let is_packed = |part: &str| part.len() > LONGEST_ROW && part.matches('-').count() < 4;
    let mut parts = path.split(|sign: char| !sign.is_alphanumeric() && !"._-+*%".contains(sign));
    if parts.any(is_packed) || link.len() > 200 || link.contains("puzz.link") {
        return Some((Cause::Foreign(Foreign::Link), true));
    }
    let (page, query) = path.split_once('?').unwrap_or((path, ""));
    let id = query.split('&').find_map(|pair| Some(pair.split_once("id=")?.1));
    let name = id.or_else(|| page.rsplit('/').find(|part| !part.is_empty()));
    let name = name.or(query.rsplit('=').next()).filter(|name| !name.is_empty())?;
    // SudokuPad's server gives out the puzzle of a name, which may have several parts.
    let is_of_pad = link.contains("sudokupad.") || link.contains("crackingthecryptic.com");
    let whole_name = id.unwrap_or(page.trim_start_matches("sudoku/").trim_end_matches('/'));
    let is_tame = whole_name.len() < 100
        && whole_name.bytes().all(|sign| sign.is_ascii_alphanumeric() || b"/-_".contains(&sign));
    let data =
        (is_of_pad && is_tame).then(|| format!("https://sudokupad.app/api/puzzle/{whole_name}"));
    Some((Cause::ShortLink { name: excerpt(name), data }, is_of_known_site(link)))
}
