//! One line of a drawn grid: tells a row from a border or a title, and takes off what stands round its cells.

use crate::read::cells::marks;
use crate::read::cells::split::{DELIMITERS, pieces, split};
use crate::read::cells::token::{LONGEST_ROW, characters, is_blank, is_cell_character, number};
use crate::read::words::names;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind<'a> {
    /// The text of its cells, and any words after them.
    Row(&'a str, &'a str),
    Border,
    Blank,
    Text,
    /// A row in which some characters could not be decoded.
    Undecodable,
}

/// A row, split into cells.
#[derive(Clone)]
pub struct Row<'a> {
    pub line: u64,
    pub cells: Vec<&'a str>,
}

/// Takes off what a mail, a forum or a program puts round a line.
pub fn unwrap(line: &str) -> &str {
    let mut text = line.trim_end_matches('\x1a');
    let is_cell = || line.ends_with(['^', '<']) || line.contains("symbols=");
    while let Some(quoted) = text.strip_prefix('>').filter(|_| !is_cell()) {
        text = quoted.strip_prefix(' ').unwrap_or(quoted);
    }
    if memchr::memchr3(b'[', b'"', b'\'', text.as_bytes()).is_none() {
        return text;
    }
    for (opening, closing) in [("[code]", "[/code]"), ("\"\"\"", "\"\"\""), ("'''", "'''")] {
        text = text.trim_end().strip_suffix(closing).unwrap_or(text);
        let opened = text
            .split_once(opening)
            .filter(|(before, _)| before.is_empty() || before.contains('='));
        text = opened.map_or(text, |(_, row)| row);
    }
    text
}

/// A heading before the first row of its grid, and that row: `Puzzle: 3 _ 5 …`.
pub fn split_heading(text: &str) -> Option<(&str, &str)> {
    let (heading, row) =
        text.split_once(':').filter(|(heading, _)| names::heads_a_grid(heading))?;
    matches!(classify(row, 0), Kind::Row(cells, _) if split(cells).len() >= 4)
        .then_some((heading, row))
}

/// Whether a line that is no plain row is plainly a border, such as `+---+---+`.
pub fn is_border(line: &str) -> bool {
    line.bytes().all(|byte| matches!(byte, b'+' | b'-' | b'=' | b'|' | b' '))
        && (line.contains(['+', '=']) || line.contains("---"))
}

/// `width` is that of the row above, if there is one.
pub fn classify(line: &str, width: usize) -> Kind<'_> {
    let lists = line.split([' ', '|']).filter(|word| !word.is_empty());
    if lists.clone().all(marks::is_ascending) && lists.count() == 9 {
        return Kind::Row(line, "");
    }
    let text = without_label(line.split_once(" #").map_or(line, |(before, _)| before));
    if let Some(cells) = in_brackets(text) {
        return Kind::Row(cells, "");
    }
    let kind = classify_bare(text);
    // A note such as `(hard)` may follow a whole row.
    let is_whole = |(row, _): &(&str, &str)| {
        matches!(classify_bare(row), Kind::Row(..)) && [9, width].contains(&split(row).len())
    };
    let noted = (kind == Kind::Text).then(|| split_note(text).filter(is_whole)).flatten();
    noted.map_or(kind, |(row, note)| Kind::Row(row, note))
}

fn classify_bare(text: &str) -> Kind<'_> {
    let (trimmed, words) = (text.trim(), Vec::from_iter(pieces(text)));
    let delimiters = text.matches(DELIMITERS).count();
    let digits =
        || words.iter().filter(|word| number(word).is_some_and(|value| value < 10)).count();
    // A spreadsheet's row is one even if a cell of it holds a word.
    let is_of_sheet = delimiters >= 3 && words.is_empty()
        || delimiters >= 8 && digits() >= 2 && digits() + 2 >= words.len();
    let is_row = match trimmed {
        _ if is_of_sheet => true,
        _ if text.contains(char::REPLACEMENT_CHARACTER) => {
            return if has_undecodable_cells(text) { Kind::Undecodable } else { Kind::Text };
        }
        // Nine spaces may be an empty row of a grid whose blanks are spaces.
        "" if matches!(text.len(), 9 | 17 | 18) => true,
        "" => return Kind::Blank,
        _ if trimmed.contains(char::is_alphanumeric) => !is_text(trimmed, &words),
        _ if is_empty_row(trimmed, &words) => true,
        _ => return Kind::Border,
    };
    if is_row { Kind::Row(text, "") } else { Kind::Text }
}

/// Whether a line with letters or digits is words, and not cells.
fn is_text(text: &str, words: &[&str]) -> bool {
    let length = |word: &str| word.chars().count();
    let are_groups = words.iter().all(|word| length(word) == length(words[0]));
    let is_odd = |sign: &char| !sign.is_alphanumeric() && !is_cell_character(*sign) && *sign != '+';
    let odd_signs = || words.iter().flat_map(|word| word.chars()).filter(is_odd).count();
    let is_key = |(key, rest): (&str, &str)| {
        key.len() >= 4 && key.chars().all(char::is_lowercase) && !rest.contains(is_cell_character)
    };
    words.iter().any(|word| is_word(word, are_groups))
        || odd_signs() > usize::from(text.contains(is_cell_character))
        || text.split_once(':').is_some_and(is_key)
        || text.split_once('=').is_some_and(|(name, _)| name.ends_with(char::is_lowercase))
        || text.contains("//")
        || is_date(text)
}

/// Letters alone are cells only where all the line's words `are_groups` of one length.
fn is_word(word: &str, are_groups: bool) -> bool {
    let word = word.strip_suffix(['.', '?']).filter(|word| !word.contains('.')).unwrap_or(word);
    let small = || word.chars().filter(|&letter| letter.is_lowercase() && letter != 'x');
    let letters =
        word.chars().filter(|sign| sign.is_alphabetic() && !matches!(sign, 'x' | 'X')).count();
    let length = word.chars().count();
    let is_capitalised =
        || word.split('_').any(|part| part.starts_with(char::is_uppercase)) && small().count() >= 2;
    // No row has a letter twice, and no map has a blank.
    let is_name = || {
        word.contains(['.', '_', '-'])
            && 2 * letters > length
            && small().any(|letter| word.matches(letter).count() > 1)
    };
    letters >= 2
        && !is_blank(word)
        && (is_capitalised() || is_name() || !are_groups && letters + 1 >= length)
}

/// Whether a line without digits or letters is a row of blanks, and not a border.
fn is_empty_row(text: &str, words: &[&str]) -> bool {
    let signs = words.concat();
    if words.is_empty() {
        text.matches('|').count() >= 2 && !text.contains('+')
    } else if text.contains(['+', '=', ':']) {
        false
    } else if words.len() >= 4 && words.iter().all(|word| is_blank(word)) || text.ends_with("|.") {
        true
    } else if signs.starts_with('.') {
        !text.contains("--") || words.len() == 1 && text.contains("..")
    } else {
        // As many dashes as a row has cells are dropped later, if the grid has other blanks.
        let is_uniform =
            signs.chars().all(|sign| is_cell_character(sign) && signs.starts_with(sign));
        signs.contains("..") || signs.len() == 9 && is_uniform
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

fn is_date(text: &str) -> bool {
    let parts =
        text.split(['-', '/', '.']).take(4).map(|part| number(part).map_or(0, |_| part.len()));
    text.len() == 10
        && matches!(Vec::from_iter(parts)[..], [4, 2, 2] | [2, 2, 4])
        && (text.contains("19") || text.contains("20"))
}

/// Drops a label such as `r1` or `Row 1:`, or the dash that begins a member of a YAML list.
fn without_label(text: &str) -> &str {
    let start = text.trim_start();
    let labelled = ["Row ", "row ", "Row", "row", "r", "R"].iter().find_map(|word| {
        let rest = start.strip_prefix(word)?;
        let after = rest.trim_start_matches(|sign: char| sign.is_ascii_digit());
        after
            .strip_prefix([' ', ':', '|', ',', ';', '\t'])
            .filter(|_| (1..=2).contains(&(rest.len() - after.len())))
    });
    let member = start.strip_prefix("- ").filter(|row| {
        row.contains(is_cell_character) && row.len() >= 4 && !row.trim_end().contains([' ', '-'])
    });
    labelled.or(member).unwrap_or(text)
}

/// The cells in the only brackets on a line, if they are one row: `- [8, 9, 0, …]`, `row1 = (…)`.
pub fn in_brackets(text: &str) -> Option<&str> {
    let (inside, after) = text.split_once(['[', '{', '('])?.1.split_once([']', '}', ')'])?;
    let is_cell = |word: &str| is_blank(word) || number(word).is_some_and(|value| value < 100);
    let is_alone = !inside.contains(['[', '{', '(', ':'])
        && !after.contains(['[', '{', '('])
        && !after.split('#').next()?.contains("..")
        && text.len() < inside.len() + 80;
    let cells = inside.trim_end_matches([' ', ',']);
    let is_row = || {
        cells.contains([',', ' '])
            && (4..=LONGEST_ROW).contains(&split(cells).len())
            && pieces(cells).all(is_cell)
    };
    (is_alone && is_row()).then_some(cells)
}

/// Parts a line before its first word.
fn split_note(text: &str) -> Option<(&str, &str)> {
    let begins_word = |&at: &usize| {
        let start = text[at..].trim_start_matches([' ', '\t', '(', '[', '<', '-']).chars().take(3);
        start.filter(|&sign| sign.is_alphabetic() || sign == char::REPLACEMENT_CHARACTER).count()
            == 3
    };
    text.match_indices([' ', '\t'])
        .take(80)
        .map(|(at, _)| at)
        .find(begins_word)
        .map(|at| text.split_at(at))
}

/// Whether a row could as well be a word, such as `SUDOKU`.
pub fn is_wordy(text: &str) -> bool {
    let text = text.trim().trim_end_matches(DELIMITERS);
    let letters =
        text.chars().filter(|&sign| sign.is_alphabetic() && !is_cell_character(sign)).count();
    letters > 0
        && 4 * text.matches(['.', '*', '_', '|']).count() <= letters
        && pieces(text).count() < 4
}

/// The number, if a row is nothing else.
pub fn as_number(text: &str) -> Option<u64> {
    let text = text.trim_end_matches(DELIMITERS).trim();
    let digits = text.strip_suffix(['.', ')', ':']).unwrap_or(text);
    digits.parse().ok().filter(|_| digits.len() < 9)
}

/// Whether a row is the rows and columns of a grid or of its boxes: `9 9`, `2 3`.
pub fn is_size(text: &str) -> bool {
    let mut sides = text.split([' ', ',', 'x', '\t']).filter(|word| !word.is_empty()).map(number);
    matches!(
        [sides.next(), sides.next(), sides.next()],
        [Some(Some(2..=36)), Some(Some(2..=36)), None]
    )
}

/// Whether a row labels the columns.
pub fn is_header(text: &str) -> bool {
    let cells = split(text).into_iter().skip_while(|cell| cell.is_empty());
    let labels = Vec::from_iter(cells.map(|cell| cell.trim_start_matches("col")));
    labels.len() >= 4 && is_sequence(&labels)
}

/// Whether labels count up: from 0 or 1, from A with or without I, or as `c1`, `c2`.
pub fn is_sequence(labels: &[&str]) -> bool {
    let letters = |alphabet: &str| {
        let is_next = |(label, letter): (&&str, &str)| label.eq_ignore_ascii_case(letter);
        labels.len() <= alphabet.len() && labels.iter().zip(characters(alphabet)).all(is_next)
    };
    let value = |label: &&str| number(label.trim_start_matches(['c', 'C', 'V', 'X']));
    let numbers =
        |first: usize| labels.iter().map(value).zip(first..).all(|(own, next)| own == Some(next));
    numbers(0)
        || numbers(1)
        || letters("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
        || letters("ABCDEFGHJKLMNOPQRSTUVWXYZ")
}
