//! The one way to split a row, or all of a puzzle's cells, into tokens.

use super::marks;
use super::regions::is_map_word;
use super::token::{characters, is_cell_character, number};
use crate::one_line::plain_cells;

/// What parts the fields of a spreadsheet.
pub const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// What parts the words of a line.
pub const SEPARATORS: [char; 4] = [' ', '\t', ',', ';'];

/// The length of the word that a text begins with. It ends at a separator, but not at the comma of `regex=1{2,3}`.
#[inline]
pub fn word_length(text: &str) -> usize {
    let is_in_count = |at: usize| {
        text[..at].trim_end_matches(|sign: char| sign.is_ascii_digit()).ends_with('{')
            && text[..at].contains("regex=")
    };
    let ends = |&(at, byte): &(usize, u8)| {
        matches!(byte, b' ' | b'\t' | b';') || byte == b',' && !is_in_count(at)
    };
    text.bytes().enumerate().find(ends).map_or(text.len(), |(at, _)| at)
}

/// The words of a text, by [`word_length`]. Some may be empty.
pub fn whole_words(text: &str) -> impl Iterator<Item = &str> {
    let rests = std::iter::successors(Some(text), |rest| rest.get(word_length(rest) + 1..));
    rests.map(|rest| &rest[..word_length(rest)])
}

/// A sign that only frames or parts cells.
#[inline]
pub fn is_gap(sign: char) -> bool {
    let is_frame = matches!(
        sign,
        '|' | '!' | ':' | '+' | '/' | '"' | '\'' | '[' | ']' | '(' | ')' | '{' | '}'
    );
    is_frame || matches!(sign, ',' | ';') || sign.is_whitespace()
}

/// What stands between the gaps. The sign in NumPy's `7.0e+00` is none.
pub fn pieces(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut previous = ' ';
    let parts =
        move |sign| (std::mem::replace(&mut previous, sign), sign) != ('e', '+') && is_gap(sign);
    text.split(parts).filter(|piece| !piece.is_empty())
}

/// The tokens of a text that has nothing but cells. An empty field is a token too.
pub fn split(text: &str) -> Vec<&str> {
    let mut tokens = Vec::with_capacity(text.len());
    if !text.contains(is_gap) {
        tokens.extend(characters(text));
        return tokens;
    }
    match between_delimiters(text).or_else(|| between_bars(text)) {
        Some(fields) => tokens = fields,
        None => tokens.extend(pieces(text)),
    }
    if are_groups(&tokens) {
        return tokens.into_iter().flat_map(characters).collect();
    }
    with_rows_parted(tokens)
}

/// Whether each token is several cells, as in `53. .7. ...`, and not a number or a list of candidates.
fn are_groups(tokens: &[&str]) -> bool {
    let is_float = |token: &&str| token.contains('.') && number(token).is_some() || *token == "nan";
    let is_long = |token: &&str| token.len() > 2 && token.chars().count() > 2;
    let is_word = |token: &&str| matches!(*token, "null" | "None" | "NaN" | "nan" | "nil");
    if tokens.len() >= 4 && tokens.iter().all(is_float) || tokens.iter().any(is_word) {
        false
    } else if tokens.len() <= 7 {
        tokens.iter().any(is_long) || tokens.iter().all(|token| token.len() == 2)
    } else {
        tokens.iter().all(is_long) && !tokens.iter().all(|token| marks::is_ascending(token))
    }
}

/// A spreadsheet's row, where the field of a blank may be empty.
fn between_delimiters(text: &str) -> Option<Vec<&str>> {
    memchr::memchr3(b',', b';', b'\t', text.as_bytes())?;
    let count = |sign: char| text.bytes().filter(|&byte| byte == sign as u8).count();
    let delimiter = DELIMITERS.into_iter().max_by_key(|&sign| count(sign))?;
    if count(delimiter) < 3 || 2 * count(delimiter) < pieces(text).count() {
        return None;
    }
    let mut tokens = Vec::with_capacity(text.len());
    for field in text.split(delimiter) {
        let before = tokens.len();
        tokens.extend(pieces(field));
        if tokens.len() == before && field.trim() != "|" {
            tokens.push("");
        }
    }
    // A list may end with a comma.
    let is_list = text.contains(']') || tokens.len() == 82;
    tokens.pop_if(|last| is_list && last.is_empty() && !text.contains(['"', '\'']));
    Some(tokens)
}

/// A row with a bar between all its cells, as in Markdown or LaTeX, where a blank may be a space.
fn between_bars(text: &str) -> Option<Vec<&str>> {
    const BARS: [char; 3] = ['|', ':', '!'];
    let bars = text.bytes().filter(|&byte| BARS.contains(&byte.into())).count();
    if bars < 5 || text.split(BARS).any(|field| pieces(field).nth(1).is_some()) {
        return None;
    }
    let latex = text.trim().strip_prefix('|').and_then(|row| row.strip_suffix("|."));
    let unframed = Some(text).filter(|_| bars == 8 && !text.starts_with('|'));
    // Elsewhere, two bars with nothing between them are one thick line.
    let keeps_empty = latex.or(unframed).is_some();
    let fields = latex.or(unframed).unwrap_or(text.trim()).split(BARS);
    let cells = fields.filter(|field| keeps_empty || !field.is_empty());
    Some(cells.map(|field| pieces(field).next().unwrap_or("")).collect())
}

/// Where a full stop parts the rows, as in `1,0,0,2.0,3,0,0`, a row's last cell has stuck to the next one's first.
fn with_rows_parted(tokens: Vec<&str>) -> Vec<&str> {
    let side = tokens.len().isqrt() + 1;
    let is_joint = |at: usize| at > 0 && at + 1 < tokens.len() && at.is_multiple_of(side - 1);
    let is_stuck = side >= 4
        && tokens.len() == side * (side - 1) + 1
        && (0..tokens.len()).all(|at| tokens[at].matches('.').count() == usize::from(is_joint(at)));
    if is_stuck { tokens.iter().flat_map(|token| token.split('.')).collect() } else { tokens }
}

/// The nine cells of the commonest kind of row: digits and blanks, perhaps among spaces and bars, or each in a field.
/// An empty field comes as a space.
#[inline]
pub fn plain_row(text: &str) -> Option<[u8; 9]> {
    // Whether a cell is a blank cannot be predicted, so a table takes the place of a branch.
    const IS_CELL: [bool; 256] = {
        let (mut is_cell, mut byte) = ([false; 256], 0);
        while byte < 128 {
            (is_cell[byte], byte) = (is_cell_character(byte as u8 as char), byte + 1);
        }
        is_cell
    };
    let (mut cells, mut count, mut fields) = ([b' '; 9], 0, 0);
    for &byte in text.as_bytes() {
        match byte {
            _ if IS_CELL[usize::from(byte)] => (*cells.get_mut(count)?, count) = (byte, count + 1),
            b' ' | b'|' => {}
            b',' | b';' | b'\t' if count <= fields + 1 => {
                (fields, count) = (fields + 1, fields + 1)
            }
            _ => return None,
        }
    }
    // A spreadsheet's empty row may also stand between two grids.
    (count == 9 && fields == 0 || fields == 8 && cells != [b' '; 9]).then_some(cells)
}

/// The clues of 81 signs that are digits and one kind of blank.
pub fn plain_clues(signs: &[u8; 81]) -> Option<[u8; 81]> {
    let blank = signs.iter().copied().find(|sign| !matches!(sign, b'1'..=b'9')).unwrap_or(b'0');
    let clues =
        signs.map(|sign| if sign == blank { 0 } else { sign.wrapping_sub(b'1').saturating_add(1) });
    let is_blank = blank == b' ' || is_cell_character(blank.into());
    (is_blank && clues.iter().fold(0, |highest, &clue| clue.max(highest)) <= 9).then_some(clues)
}

/// The same for one word. With other blanks than `.` and `0` it must have a clue, or it would be a border.
#[inline(always)]
pub fn plain_run(signs: &[u8; 81]) -> Option<[u8; 81]> {
    match plain_cells(signs) {
        None => plain_clues(signs).filter(|clues| *clues != [0; 81] && !signs.contains(&b' ')),
        cells => cells,
    }
}

/// The commonest kind of list, at the start of a text: 81 digits and blanks with commas or spaces between them,
/// perhaps in square brackets. Each nine may have brackets too, or be one string. Returns the cells and the length of the list.
pub fn plain_list(text: &str) -> Option<([u8; 81], usize)> {
    let (mut cells, mut count, mut depth) = ([0; 81], 0, 0);
    let (mut rest, mut is_parted, mut has_comma) = (text.as_bytes(), true, true);
    while let Some((&first, after)) = rest.split_first() {
        let (cell, after_cell) = match (first, after) {
            (b'0'..=b'9' | b'.', _) => (first, after),
            (b'"' | b'\'', &[cell @ (b'0'..=b'9' | b'.'), b'"' | b'\'', ref after @ ..]) => {
                (cell, after)
            }
            (b'"' | b'\'', _) if count % 9 == 0 && is_parted && after.get(9) == Some(&first) => {
                for (cell, sign) in cells.get_mut(count..count + 9)?.iter_mut().zip(after) {
                    *cell =
                        matches!(sign, b'0'..=b'9' | b'.').then(|| sign.saturating_sub(b'0'))?;
                }
                (rest, count, is_parted, has_comma) = (&after[10..], count + 9, false, false);
                continue;
            }
            (b'n', [b'u', b'l', b'l', after @ ..]) | (b'N', [b'o', b'n', b'e', after @ ..]) => {
                (b'.', after)
            }
            _ => {
                match first {
                    b',' if !has_comma => has_comma = true,
                    b' ' | b'\n' | b'\r' => {}
                    b'[' if rest.len() == text.len() || depth == 1 && count % 9 == 0 => depth += 1,
                    b']' if depth == 2 && count % 9 == 0 => depth = 1,
                    b']' if depth == 1 && count == 81 => {
                        return is_no_map(&cells).then_some((cells, text.len() - after.len()));
                    }
                    _ => return None,
                }
                (rest, is_parted) = (after, true);
                continue;
            }
        };
        *cells.get_mut(count).filter(|_| is_parted)? = cell.saturating_sub(b'0');
        (rest, count, is_parted, has_comma) = (after_cell, count + 1, false, false);
    }
    (count == 81 && depth == 0 && is_no_map(&cells)).then_some((cells, text.len()))
}

fn is_no_map(cells: &[u8; 81]) -> bool {
    cells.iter().map(|&cell| u8::from(cell == 0)).sum::<u8>() > 9
        || !is_map_word(cells.map(|cell| b'0' + cell))
}

/// The cells of a text that is one [plain list](plain_list) and no more.
pub fn whole_plain_list(text: &str) -> Option<[u8; 81]> {
    let list = (text.len() > 100).then(|| plain_list(text))?;
    list.filter(|&(_, length)| length == text.len()).map(|(cells, _)| cells)
}

/// Strips what people put round digits to keep a spreadsheet from reading a number: `="003…"`.
pub fn unquoted(text: &str) -> &str {
    let bare = text.trim().trim_start_matches('=').trim_matches(['"', '\'', '`']);
    // The same signs are arrows of a killer's text.
    if bare.contains('^') { text.trim() } else { bare }
}
