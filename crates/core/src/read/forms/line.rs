//! A puzzle on one line, perhaps between an id, a rating, a name or its solution, or inside a link.

use super::annotations::{self, Annotations};
use super::{Form, Line, is_comment, tokens};
use crate::read::draft::{Draft, Item, Written};
use crate::read::notation::{characters, is_cell_character, is_region_map};
use crate::read::{Options, ReadError};

/// No row of a grid has more cells than this, so a longer run is a whole puzzle or the remains of
/// one.
const LONGEST_ROW: usize = 38;

pub struct OneLine {
    options: Options,
}

impl OneLine {
    pub fn new(options: &Options) -> Self {
        Self { options: options.clone() }
    }

    /// The puzzles among `fields`, each with the solution or the map that stands beside it.
    fn read_fields(&self, fields: &[&str]) -> Vec<Result<Draft, String>> {
        let read = |field| tokens::read_text(field, Annotations::default(), &self.options);
        if let [only] = fields {
            return vec![read(only)];
        }
        let maps: Vec<&str> = fields.iter().copied().filter(|field| is_map(field)).collect();
        let others = fields.iter().copied().filter(|field| !maps.contains(field));
        let (filled, open): (Vec<&str>, Vec<&str>) = others.partition(|field| is_filled(field));
        // With only filled grids, the first is the puzzle. Otherwise none of them is.
        let (puzzles, solution) = match (&open[..], &filled[..]) {
            ([], []) => (&maps[..1], None),
            ([], _) => (&filled[..1], filled.get(1)),
            ([first, second], []) if is_attempt(first, second) => (&open[..1], Some(second)),
            _ => (&open[..], filled.first()),
        };
        let complete = |field: &&str| {
            let mut annotations = Annotations::default();
            annotations.layout.regions = maps.first().map(|map| map.chars().collect());
            let mut draft = tokens::read_text(field, annotations, &self.options)?;
            draft.solution = solution.map(|text| tokens::read_solution(text, &draft));
            Ok(draft)
        };
        puzzles.iter().map(complete).collect()
    }
}

impl Form for OneLine {
    fn offer(&mut self, line: &Line<'_>, items: &mut Vec<Item>) -> Result<bool, ReadError> {
        if is_comment(line.text) {
            return Ok(false);
        }
        let uncommented = line.text.split_once(" # ").map_or(line.text, |(before, _)| before);
        let (text, annotations) = annotations::split(uncommented);
        let annotated = annotations.as_ref().map_or(true, |found| found.any);
        let is_separator = |c: char| {
            !c.is_alphanumeric()
                && !is_cell_character(c)
                && c != '+'
                && (c.is_ascii_punctuation() || c.is_whitespace())
        };
        let is_link = text.contains("://");
        let fields =
            text.split(is_separator).map(|field| if is_link { from_link(field) } else { field });
        let fields: Vec<&str> =
            fields.filter(|field| is_run_of_cells(field) || tokens::is_scientific(field)).collect();

        let drafts = if annotated
            && (!fields.is_empty()
                || cell_share(text) > 0.6
                || (text.len() >= 16 && !text.trim().contains(' ')))
        {
            let cells = if let [only] = fields[..] { only } else { text };
            vec![annotations.and_then(|found| tokens::read_text(cells, found, &self.options))]
        } else if let Some(whole) = broken_by_one_character(text, &fields) {
            vec![tokens::read_text(whole, Annotations::default(), &self.options)]
        } else if !fields.is_empty() {
            self.read_fields(&fields)
        } else if let Some(draft) = self.spread_out(text) {
            vec![draft]
        } else {
            return Ok(false);
        };
        items.extend(drafts.into_iter().map(|draft| Item::entry(line.number, draft)));
        Ok(true)
    }
}

impl OneLine {
    /// A line whose cells, or rows, are parted by spaces, commas or bars; or whose blanks are
    /// spaces.
    fn spread_out(&self, text: &str) -> Option<Result<Draft, String>> {
        if text.len() == 81
            && text.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b' '))
            && text.contains("  ")
            && !text.trim().is_empty()
        {
            let draft =
                tokens::read_text(&text.replace(' ', "."), Annotations::default(), &self.options);
            return Some(draft.map(|draft| Draft { form: Written::Line, ..draft }));
        }
        let cells = tokens::split(text);
        let is_cell = |token: &&&str| {
            token.chars().all(is_cell_character)
                || (token.len() == 1 && text.len() > 2 * cells.len() - 2)
        };
        let is_row_of_candidates = text.split([' ', '|']).filter(|word| !word.is_empty()).count()
            <= 11
            && !text.contains(['.', '0', '_', ',']);
        let is_border = !text.contains(|c: char| c.is_alphanumeric() || c == '.')
            || text.contains("---") && !text.contains(char::is_numeric);
        let mostly_cells = cells.len() > LONGEST_ROW
            && 10 * cells.iter().filter(is_cell).count() >= 8 * cells.len();
        (mostly_cells && !is_row_of_candidates && !is_border)
            .then(|| tokens::read(&cells, Annotations::default(), &self.options))
    }
}

/// The share of a text's characters, spaces aside, that are digits or blanks.
fn cell_share(text: &str) -> f64 {
    let cells = text.chars().filter(|&character| is_cell_character(character)).count();
    cells as f64 / text.chars().filter(|&character| character != ' ').count().max(1) as f64
}

/// Whether a field is a puzzle, a solution or the remains of one, rather than a hash or a rule.
fn is_run_of_cells(field: &str) -> bool {
    let length = field.chars().count();
    if length <= LONGEST_ROW {
        return false;
    }
    let is_rule = !field.contains(char::is_alphanumeric)
        && (field.contains(['-', '+']) || !field.contains('.'))
        && length != 81;
    let is_hash = matches!(length, 40 | 56 | 64 | 96 | 128)
        && field.bytes().all(|byte| byte.is_ascii_hexdigit())
        && cell_share(field) < 0.9;
    let blanks = field.matches(['.', '*', '0']).count();
    let is_words = length < 70 && cell_share(field) < 0.7 && 4 * blanks < length && length != 49;
    let is_border = field.contains('+') && field.contains("--");
    !(is_rule || is_border || is_hash || is_words)
}

/// A line of 81 characters with a stray sign in it, which would otherwise part it into two fields.
fn broken_by_one_character<'a>(text: &'a str, fields: &[&str]) -> Option<&'a str> {
    let word = text.split([' ', '\t']).find(|word| word.chars().count() == 81)?;
    let is_whole = |field: &&str| field.chars().count() >= 81;
    (!fields.iter().any(is_whole) && cell_share(word) > 0.95 && word.contains(char::is_numeric))
        .then_some(word)
}

/// Links often end in `.html` or the like.
fn from_link(field: &str) -> &str {
    let page = [".html", ".htm", ".php"].iter().find_map(|ending| field.strip_suffix(ending));
    page.unwrap_or(field)
}

/// Whether a field has no blank. Digits that are too few and hold no 0 count: they are a damaged
/// solution.
fn is_filled(field: &str) -> bool {
    let zero_is_value = field.len() >= 256 && field.matches('0').count() == field.len().isqrt();
    let x_is_blank = field.matches(['x', 'X']).count() > field.len().isqrt();
    field
        .chars()
        .all(|character| character.is_alphanumeric() && (character != '0' || zero_is_value))
        && !x_is_blank
}

/// Whether `second` is `first` with more cells filled in.
fn is_attempt(first: &str, second: &str) -> bool {
    let is_clue =
        |character: char| character.is_alphanumeric() && !matches!(character, '0' | 'x' | 'X');
    first.len() == second.len()
        && first.chars().zip(second.chars()).all(|(clue, entry)| !is_clue(clue) || clue == entry)
}

fn is_map(field: &str) -> bool {
    let bytes = field.as_bytes();
    // The cheap tests come first: this runs on every line that has a solution.
    if 4 * bytes.windows(2).filter(|pair| pair[0] == pair[1]).count() < bytes.len()
        || field.contains('.')
        || field.matches('0').count() > 10
    {
        return false;
    }
    let labels: Vec<&str> = characters(field).collect();
    labels.len() <= 36 * 36
        && is_region_map(&Vec::from_iter(labels.chunks(labels.len().isqrt().max(1))))
}
