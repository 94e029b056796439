//! Takes off what a forum, a mail or a program puts round the rows of a grid, and in them.

use std::borrow::Cow;

use super::row::{Kind, RawRow, classify};
use crate::read::forms::fields::LONGEST_ROW;
use crate::read::forms::names;
use crate::read::notation::{is_blank, number, whole_float};

pub fn remove(line: &str) -> Cow<'_, str> {
    let mut text = line;
    while let Some(quoted) = text.strip_prefix('>') {
        text = quoted.strip_prefix(' ').unwrap_or(quoted);
    }
    for (opening, closing) in [("[code]", "[/code]"), ("\"\"\"", "\"\"\""), ("'''", "'''")] {
        text = text.trim_end().strip_suffix(closing).unwrap_or(text);
        text = match text.split_once(opening) {
            Some((before, row)) if before.is_empty() || before.contains('=') => row,
            _ => text,
        };
    }
    // LaTeX ends each row with a full stop.
    if let Some(row) = text.trim().strip_suffix("|.").and_then(|row| row.strip_prefix('|')) {
        let cells = row.split('|').map(|cell| if cell.trim().is_empty() { "." } else { cell });
        return Vec::from_iter(cells).join(" ").into();
    }
    // YAML begins each member of a list with a dash.
    let is_row = |row: &&str| row.len() >= 9 && !row.contains([' ', '-']);
    text =
        text.trim_start().strip_prefix("- ").filter(|row| is_row(&row.trim_end())).unwrap_or(text);
    let cells = bracketed_row(text).or_else(|| marked_candidates(text));
    cells.map_or_else(|| without_note(text).into(), Cow::from)
}

/// A heading before the first row of its grid, and that row: `Puzzle: 3 _ 5 …`.
pub fn split_heading(text: &str) -> Option<(&str, &str)> {
    let (heading, row) = text.split_once(':')?;
    let is_row = classify(row) == Kind::Row && RawRow::new(0, row).width() >= 4;
    (is_row && names::heads_a_grid(heading)).then_some((heading, row))
}

/// The cells of the only brackets on a line, if they are one row: `- [8, 9, 0, …]`, `row1 = (…)`.
pub fn bracketed_row(text: &str) -> Option<String> {
    let (inside, after) = text.split_once(['[', '{', '('])?.1.split_once([']', '}', ')'])?;
    let words = inside
        .split([',', ';', ' ', '\t', '\u{a0}'])
        .filter(|word| !word.is_empty())
        .take(LONGEST_ROW + 1);
    let cell = |word: &str| match word.trim_matches(['"', '\'']) {
        word if is_blank(word) => Some(".".to_owned()),
        word => whole_float(word)
            .or(number(word))
            .map(|value| value.to_string())
            .filter(|cell| cell.len() <= 2),
    };
    let cells: Vec<String> = words.map(cell).collect::<Option<_>>()?;
    let is_alone = !after.contains(['[', '{', '('])
        && !after.split('#').next()?.contains("..")
        && text.len() < inside.len() + 80;
    (is_alone && (4..=LONGEST_ROW).contains(&cells.len())).then(|| cells.join(" "))
}

/// Nine lists of candidates without the signs that mark a pattern or a clue: `*137`, `{679}`, `<5>`,
/// `12-3`, or SudoCue's `u5`.
fn marked_candidates(text: &str) -> Option<String> {
    let words = Vec::from_iter(text.split([' ', '|']).filter(|word| !word.is_empty()).take(10));
    let digits = |word: &str| word.replace(|c: char| !matches!(c, '1'..='9'), "");
    let is_list = |word: &&str| {
        let is_ascending = digits(word).bytes().is_sorted_by(|a, b| a < b) || word.contains('-');
        !is_blank(word)
            && !word.contains(['.', '0', ',', '_'])
            && is_ascending
            && (word.len().saturating_sub(3).max(1)..).contains(&digits(word).len())
    };
    let is_marked = words.len() == 9
        && words.iter().all(is_list)
        && words.iter().any(|word| digits(word) != *word);
    is_marked.then(|| Vec::from_iter(words.into_iter().map(digits)).join(" "))
}

/// A whole row without the words after it: `. . . 6 . . 3 . .  (hard)`.
fn without_note(text: &str) -> &str {
    let begins_word = |at: usize| {
        text[at..]
            .trim_start_matches([' ', '\t', '(', '[', '<', '-'])
            .chars()
            .take(3)
            .filter(|&c| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER)
            .count()
            == 3
    };
    let note =
        text.match_indices([' ', '\t']).take(80).map(|(at, _)| at).find(|&at| begins_word(at));
    let row = note
        .map(|at| &text[..at])
        .filter(|row| classify(row) == Kind::Row && RawRow::new(0, row).width() == 9);
    row.filter(|_| classify(text) == Kind::Text).unwrap_or(text)
}
