//! Tells a row of a grid from a border or a title, and parts it into cells.

use super::Row;
use crate::read::notation::{characters, is_blank, is_cell_character, number};

const DELIMITERS: [char; 3] = [';', ',', '\t'];
const BARS: [char; 4] = ['|', '!', ':', '+'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Row,
    Border,
    Blank,
    Comment,
    Text,
    Undecodable,
}

/// A row with its text, which is needed where a cell's place on the line tells its column.
#[derive(Clone)]
pub struct RawRow {
    pub row: Row,
    pub text: String,
}

pub fn classify(text: &str) -> Kind {
    let text = without_comment(text);
    let trimmed = text.trim();
    let words: Vec<&str> = words(without_label(text)).collect();
    // A spreadsheet's row is one even if a cell of it holds a word.
    let (delimiters, digits) = (
        text.matches(DELIMITERS).count(),
        words.iter().filter(|word| number(word).is_some_and(|value| value < 10)).count(),
    );
    if (delimiters >= 3 && words.is_empty())
        || (delimiters >= 8 && digits >= 2 && digits + 2 >= words.len())
    {
        return Kind::Row;
    }
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return if has_undecodable_cells(text) { Kind::Undecodable } else { Kind::Text };
    }
    // Simple Sudoku lists the player's moves after the grid: `I009`, `E80004`.
    if trimmed
        .strip_prefix(['I', 'E'])
        .is_some_and(|rest| matches!(rest.len(), 3 | 5 | 6) && number(rest).is_some())
    {
        return Kind::Comment;
    }
    if trimmed.is_empty() {
        // Nine spaces may be an empty row of a grid whose blanks are spaces.
        return if matches!(text.len(), 9 | 17 | 18) { Kind::Row } else { Kind::Blank };
    }
    if !trimmed.contains(char::is_alphanumeric) {
        return classify_signs(trimmed, &words);
    }
    let length = |word: &str| word.chars().count();
    let is_word = |word: &&str| {
        let word =
            word.strip_suffix(['.', ')', '?']).filter(|word| !word.contains('.')).unwrap_or(word);
        let letters = word.chars().filter(|c| c.is_alphabetic() && !matches!(c, 'x' | 'X')).count();
        let is_capitalised = word.split('_').any(|part| {
            part.starts_with(char::is_uppercase)
                && part.chars().skip(1).filter(|c| c.is_lowercase() && *c != 'x').count() >= 2
        });
        // No row has a letter twice, and no map has a dot.
        let is_address = word.contains('.')
            && 2 * letters > length(word)
            && word
                .matches(char::is_lowercase)
                .any(|letter| letter != "x" && word.matches(letter).count() > 1);
        !is_blank(word)
            && (is_capitalised
                || is_address
                || (letters >= 2
                    && letters + 1 >= length(word)
                    && !words.iter().all(|other| length(other) == length(words[0]))))
    };
    let strange = words
        .iter()
        .flat_map(|word| word.chars())
        .filter(|&c| !c.is_alphanumeric() && !is_cell_character(c))
        .count();
    let is_key = trimmed.split_once(':').is_some_and(|(key, rest)| {
        key.len() >= 4 && key.chars().all(char::is_lowercase) && !rest.contains(is_cell_character)
    });
    if is_key || words.iter().any(is_word) || strange > 1 || is_date(trimmed) {
        Kind::Text
    } else {
        Kind::Row
    }
}

/// Whether the characters that were lost stand among cells, as blanks and bars do, and not in words.
fn has_undecodable_cells(text: &str) -> bool {
    let between = Vec::from_iter(text.split(char::REPLACEMENT_CHARACTER));
    let is_cells = |text: &&&str| text.contains(is_cell_character) && !text.contains(['-', ':']);
    let is_spaced = between.iter().filter(|text| **text == " ").count() > between.len() / 2;
    !text.contains(char::is_alphabetic)
        && (is_spaced || between.iter().filter(is_cells).count() > 2)
}

/// A line without digits or letters is an empty row, or a border.
fn classify_signs(text: &str, words: &[&str]) -> Kind {
    let signs = words.concat();
    let count = signs.chars().count();
    let is_uniform = signs.chars().all(|sign| is_cell_character(sign) && signs.starts_with(sign));
    let is_row = if words.is_empty() {
        text.matches('|').count() >= 2 && !text.contains('+')
    } else if text.contains(['+', '=', ':']) {
        false
    } else if words.len() >= 4 && words.iter().all(|word| is_blank(word)) {
        true
    } else if signs.starts_with('.') {
        !text.contains("--") || words.len() == 1 && text.contains("..")
    } else if signs.contains("..") {
        true
    } else {
        // Dashes as many as a row has cells; `cut` drops them if the grid is complete without.
        is_uniform && count == 9
    };
    if is_row { Kind::Row } else { Kind::Border }
}

fn is_date(text: &str) -> bool {
    let parts: Vec<usize> =
        text.split(['-', '/', '.']).map(|part| number(part).map_or(0, |_| part.len())).collect();
    matches!(parts[..], [4, 2, 2] | [2, 2, 4]) && (text.contains("19") || text.contains("20"))
}

fn without_comment(text: &str) -> &str {
    text.split_once(" #").map_or(text, |(before, _)| before)
}

/// Drops a label such as `r1` or `Row 1:`.
fn without_label(text: &str) -> &str {
    let start = text.trim_start();
    let rest = ["Row ", "row ", "Row", "row", "r", "R"]
        .iter()
        .find_map(|prefix| start.strip_prefix(prefix));
    let after_number =
        rest.map(|rest| (rest, rest.trim_start_matches(|c: char| c.is_ascii_digit())));
    match after_number {
        Some((rest, after))
            if (1..=2).contains(&(rest.len() - after.len()))
                && after.starts_with([' ', ':', '|', ',', ';', '\t']) =>
        {
            &after[1..]
        }
        _ => text,
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| {
        c.is_whitespace()
            || BARS.contains(&c)
            || DELIMITERS.contains(&c)
            || matches!(c, '"' | '\'' | '[' | ']')
    };
    text.split(is_gap).filter(|word| !word.is_empty())
}

impl RawRow {
    pub fn new(line: u64, text: &str) -> Self {
        let text = without_label(without_comment(text));
        let delimiter =
            DELIMITERS.into_iter().find(|&delimiter| text.matches(delimiter).count() >= 3);
        let is_one_cell = |field: &str| words(field).count() <= 1;
        let cells: Vec<&str> =
            match delimiter.filter(|&delimiter| text.split(delimiter).all(is_one_cell)) {
                Some(delimiter) => text
                    .split(delimiter)
                    .filter(|field| field.trim() != "|")
                    .map(|field| words(field).next().unwrap_or(""))
                    .collect(),
                None => {
                    let words: Vec<&str> = words(text).collect();
                    let is_grouped = words.iter().any(|word| {
                        word.chars().count() > 2
                            && number(word).is_none_or(|_| {
                                !word.ends_with(".0") || word.len() > 3 || words.len() < 4
                            })
                    }) || words.iter().all(|word| word.len() == 2);
                    if words.len() <= 7 && is_grouped {
                        words.into_iter().flat_map(characters).collect()
                    } else {
                        words
                    }
                }
            };
        Self {
            row: Row { line, cells: cells.into_iter().map(str::to_owned).collect() },
            text: text.to_owned(),
        }
    }

    pub fn width(&self) -> usize {
        self.row.cells.len()
    }

    /// Whether it is a spreadsheet's row with nothing in it, or a line of spaces.
    pub fn is_empty(&self) -> bool {
        self.row.cells.iter().all(String::is_empty)
    }

    pub fn is_dashes(&self) -> bool {
        self.row.cells.iter().all(|cell| matches!(cell.as_str(), "-" | "_" | "*"))
            && !self.is_empty()
    }

    /// Whether it could as well be a word, such as `SUDOKU`.
    pub fn is_wordy(&self) -> bool {
        let text = self.text.trim().trim_end_matches(DELIMITERS);
        text.contains(char::is_alphabetic)
            && !text.contains(['.', '*', '_', '|'])
            && words(text).count() < 4
            && !text.chars().all(is_cell_character)
    }

    /// The number, if the row is nothing else.
    pub fn as_number(&self) -> Option<u64> {
        let text = self.text.trim_end_matches(DELIMITERS).trim();
        let digits = text.strip_suffix(['.', ')', ':']).unwrap_or(text);
        number(digits)
            .filter(|_| digits.len() < 9 && !digits.contains('.'))
            .map(|value| value as u64)
    }

    /// Whether it labels the columns.
    pub fn is_header(&self) -> bool {
        let labels: Vec<&str> = self
            .row
            .cells
            .iter()
            .map(|cell| cell.trim_start_matches("col"))
            .skip_while(|cell| cell.is_empty())
            .collect();
        labels.len() >= 4 && is_sequence(&labels)
    }
}

/// Whether labels count up: from 0 or 1, from A with or without I, or as `c1`, `c2`.
pub fn is_sequence(labels: &[&str]) -> bool {
    let letters = |alphabet: &str| {
        labels.len() <= alphabet.len()
            && labels
                .iter()
                .zip(characters(alphabet))
                .all(|(label, letter)| label.eq_ignore_ascii_case(letter))
    };
    let numbers = |first: usize| {
        labels.iter().zip(first..).all(|(label, value)| {
            number(label.trim_start_matches(['c', 'C', 'V', 'X']).trim_end_matches(['.', ')']))
                == Some(value)
        })
    };
    numbers(0)
        || numbers(1)
        || letters("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
        || letters("ABCDEFGHJKLMNOPQRSTUVWXYZ")
}
