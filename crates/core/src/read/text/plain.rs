//! The commonest cases of free text, all of them classic puzzles in digits. The scanner tries each first, and reads
//! anything that they decline in the general way, which would give the same for these too.

use crate::read::cells::split::{plain_row, plain_run};
use crate::read::cells::token::is_cell_character;
use crate::read::lines::Lines;
use crate::read::notation::answer::Fill;
use crate::read::notation::grid::plain_grid;
use crate::read::notation::row::is_border;
use crate::read::words::is_label;

/// A puzzle among labels, such as an id, a rating and a name, and perhaps before a comment.
#[inline]
pub fn labelled_line(line: &str) -> Option<[u8; 81]> {
    let is_separator = |byte: &u8| matches!(byte, b' ' | b'\t' | b',' | b';' | b':');
    (81..200).contains(&line.len()).then_some(())?;
    let (mut rest, mut clues, mut previous) = (line, None, "");
    while !rest.is_empty() && (clues.is_none() || !rest.starts_with("# ")) {
        let bytes = rest.as_bytes();
        let signs = bytes.first_chunk().filter(|_| bytes.get(81).is_none_or(is_separator));
        let length = if let Some(cells) = signs.and_then(plain_run) {
            clues.replace(cells).is_none().then_some(81)?
        } else {
            let label = &rest[..bytes.iter().position(is_separator).unwrap_or(rest.len())];
            let is_short =
                label.len() < 16 || label.len() < 36 && label.contains(char::is_alphabetic);
            (is_short && is_label(std::mem::replace(&mut previous, label), label))
                .then_some(label.len())?
        };
        // A colon may follow a heading, or come before eliminations.
        if bytes.get(length) == Some(&b':') {
            let is_id = length != 81 && bytes[..length].last().is_some_and(u8::is_ascii_digit);
            (is_id || length == 81 && bytes.get(82).is_some_and(u8::is_ascii_alphabetic))
                .then_some(())?;
        }
        rest = rest.get(length + 1..).unwrap_or("");
    }
    clues.filter(|clues| Fill::of(clues) == Fill::Open)
}

/// Whether a line is a title such as `Grid 01`, `Puzzle 7 (hard)` or `Solution:`.
pub fn is_title(line: &str) -> bool {
    let is_word = |word: &str| {
        let bare = word
            .strip_prefix('(')
            .filter(|rest| rest.starts_with(char::is_alphabetic))
            .unwrap_or(word);
        word.len() < 12
            && bare.trim_end_matches(')').bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    matches!(line.as_bytes(), [b'A'..=b'Z', b'a'..=b'w', b'a'..=b'w' | b'z', b'a'..=b'z', ..])
        && (line.len() < 16 || line.len() < 64 && line.matches(is_cell_character).count() < 12)
        && line.trim_end_matches(':').split(' ').all(is_word)
}

/// How the rows at the start of some lines end.
pub enum Paragraph<'t> {
    /// They are whole grids, and these lines follow.
    Grids(Lines<'t>),
    /// They are plain so far, and more may come.
    Unfinished,
    Other,
}

/// Reads a paragraph of plain rows and borders, and gives the line and the clues of each grid. With `may_have_gaps`,
/// a blank line may part a grid's bands.
pub fn paragraph<'t>(
    mut lines: Lines<'t>,
    is_last: bool,
    may_have_gaps: bool,
    grids: &mut Vec<(u64, [u8; 81])>,
) -> Paragraph<'t> {
    let (mut cells, mut rows, mut first, mut is_after_border) = ([0; 81], 0, 0, false);
    let mut has_labels = false;
    grids.clear();
    loop {
        let before = lines.clone();
        let Some((number, line)) = lines.next().or(is_last.then_some((0, ""))) else {
            return Paragraph::Unfinished;
        };
        if rows == 1
            && !has_labels
            && cells.starts_with(b"123456789")
            && labelled_row(line, 0).is_some()
        {
            // The first row was only the columns' labels.
            (rows, has_labels) = (0, true);
        }
        // Nine dashes are a border too, where the blanks are other signs.
        let is_rule = |row: &[u8; 9]| {
            *row == [b'-'; 9] && cells[..9 * rows].iter().any(|cell| b".0".contains(cell))
        };
        let row = if has_labels { labelled_row(line, rows) } else { plain_row(line) };
        if let Some(row) = row.filter(|row| !is_rule(row)) {
            cells[9 * rows..][..9].copy_from_slice(&row);
            first = if rows == 0 { number } else { first };
            (rows, is_after_border) = ((rows + 1) % 9, false);
            if rows == 0 {
                let Some(clues) = plain_grid(&cells) else { return Paragraph::Other };
                grids.push((first, clues));
            }
            continue;
        }
        let is_gap = may_have_gaps && line.is_empty() && matches!(rows, 3 | 6) && grids.is_empty();
        let is_between_rows = row.is_some() || is_gap || is_border(line);
        if is_between_rows && !std::mem::replace(&mut is_after_border, true) {
            continue;
        }
        let is_number = || {
            line.len() < 7
                && line.parse::<u32>().is_ok()
                && lines.clone().next().is_some_and(|(_, next)| plain_row(next).is_some())
        };
        let is_end = line.is_empty() || is_border(line) || is_title(line) || is_number();
        return if is_end && rows == 0 { Paragraph::Grids(before) } else { Paragraph::Other };
    }
}

/// The cells of a plain row after its label, which is a digit or a letter. Some skip the letter I.
fn labelled_row(line: &str, place: usize) -> Option<[u8; 9]> {
    let labels =
        [b"123456789", b"ABCDEFGHI", b"ABCDEFGHJ", b"abcdefghi"].map(|all| char::from(all[place]));
    plain_row(line.trim_start_matches(' ').strip_prefix(labels)?.strip_prefix([' ', '|'])?)
}
