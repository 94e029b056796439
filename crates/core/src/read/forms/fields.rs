//! Tells what each field of a line is: a puzzle, a solution, a map of regions, or something else.

use super::tokens;
use crate::read::notation::{
    characters, is_blank, is_blank_or_zero, is_cell_character, is_region_map,
};
use crate::read::tidy::tidy;

/// No row of a grid has more cells than this, so a longer run is a whole puzzle or the remains of
/// one.
pub const LONGEST_ROW: usize = 38;

/// The share of a text's characters, spaces aside, that are digits or blanks.
pub fn cell_share(text: &str) -> f64 {
    let cells = text.chars().filter(|&character| is_cell_character(character)).count();
    cells as f64 / text.chars().filter(|&character| character != ' ').count().max(1) as f64
}

/// Whether a field is a puzzle, a solution or the remains of one, rather than a hash or a rule.
pub fn is_run_of_cells(field: &str) -> bool {
    let length = field.chars().count();
    if length <= LONGEST_ROW {
        return false;
    }
    let is_rule = !field.contains(char::is_alphanumeric)
        && (field.contains(['-', '+']) || !field.contains('.'));
    let is_hash = matches!(length, 40 | 56 | 64 | 96 | 128)
        && field.bytes().all(|byte| byte.is_ascii_hexdigit())
        && cell_share(field) < 0.9;
    let blanks = field.matches(['.', '*', '0']).count();
    let is_words = length < 70 && cell_share(field) < 0.7 && 4 * blanks < length && length != 49;
    let is_border = field.contains('+') && field.contains("--");
    !(is_rule || is_border || is_hash || is_words)
}

/// A line of 81 characters with a stray sign in it, which would otherwise part it into two fields.
pub fn broken_by_one_character<'a>(text: &'a str, fields: &[&str]) -> Option<&'a str> {
    let word = text.split([' ', '\t']).find(|word| word.chars().count() == 81)?;
    let is_whole = |field: &&str| field.chars().count() >= 81;
    (!fields.iter().any(is_whole) && cell_share(word) > 0.95 && word.contains(char::is_numeric))
        .then_some(word)
}

/// Links often end in `.html` or the like.
pub fn from_link(field: &str) -> &str {
    let page = [".html", ".htm", ".php"].iter().find_map(|ending| field.strip_suffix(ending));
    page.unwrap_or(field)
}

/// Whether a field has no blank. Digits that are too few and hold no 0 count: they are a damaged
/// solution.
pub fn is_filled(field: &str) -> bool {
    let zero_is_value = field.len() >= 256 && field.matches('0').count() == field.len().isqrt();
    let letter_is_blank = field.matches(['x', 'X', 'o', 'O']).count() > 2 * field.len().isqrt();
    field
        .chars()
        .all(|character| character.is_alphanumeric() && (character != '0' || zero_is_value))
        && !letter_is_blank
}

/// Whether `second` is somebody's answer to `first`: nearly full, or `first` with more filled in.
pub fn is_answer_to(first: &str, second: &str) -> bool {
    let texts = [first, second].map(tidy);
    let [first, second] = texts.each_ref().map(|text| tokens::split(tokens::unwrapped(text)));
    let blanks = |cells: &[&str]| cells.iter().filter(|cell| is_blank_or_zero(cell)).count();
    let keeps = |(clue, entry): (&&str, &&str)| is_blank_or_zero(clue) || clue == entry;
    let is_attempt = first.len() == second.len() && first.iter().zip(&second).all(keeps);
    let is_near = first.len().abs_diff(second.len()) <= 9
        && second.len() >= 16
        && 4 * blanks(&second) < blanks(&first);
    is_attempt && blanks(&second) < blanks(&first)
        || is_near && cell_share(&second.concat()) + 0.1 > cell_share(&first.concat())
}

/// Whether a field is a classic grid with a blank in it.
pub fn is_open_grid(field: &str) -> bool {
    let cells = tidy(tokens::unwrapped(field));
    is_whole_grid(&cells) && !is_filled(&cells)
}

/// Whether a value is what is left of a puzzle, given that it stands where one should.
pub fn is_remains(value: &str) -> bool {
    is_blank(value.trim()) || is_truncated_puzzle(value) || tokens::is_scientific(value)
}

pub fn is_map(field: &str) -> bool {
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

/// Whether a field has the 81 cells of a classic grid.
pub fn is_whole_grid(field: &str) -> bool {
    let cells = field.trim().trim_matches('"');
    cells.len() == 81 && cells.chars().all(is_cell_character)
}

/// Whether a field is a classic grid with every cell filled.
pub fn is_solved_grid(field: &str) -> bool {
    field.len() == 81 && field.bytes().all(|byte| matches!(byte, b'1'..=b'9'))
}

/// Whether a field that is too short to be a puzzle looks like the start of one.
pub fn is_truncated_puzzle(field: &str) -> bool {
    field.len() >= 9
        && field.chars().all(is_cell_character)
        && (field.contains("..")
            || field.matches('0').count() > field.len() / 2 && field.len() > 12)
}

/// A small jigsaw and its map, each too short to pass for a puzzle alone.
pub fn small_jigsaw(text: &str) -> Option<Vec<&str>> {
    let (puzzle, map) = text.trim().split_once([' ', '\t', ',', ';'])?;
    let is_pair = matches!(puzzle.len(), 16 | 25 | 36) && map.len() == puzzle.len();
    (is_pair && !is_filled(puzzle) && is_map(map)).then(|| vec![puzzle, map])
}
