//! Lines that are known by sight and hold no puzzle that can be read.

use crate::read::cells::token::{is_remains, is_square, number};
use crate::read::error::Foreign;

/// Simple Sudoku lists the player's moves after the grid, as `I009` or `E80004`, and these count too.
pub fn is_comment(line: &str) -> bool {
    let text = line.trim_start();
    match text.as_bytes() {
        // A spreadsheet's `#NUM!` stands in a puzzle's place.
        [b'#', ..] => !text.split([',', ';', '\t']).next().is_some_and(is_remains),
        [b'%', ..] | [b'/', b'/', ..] => true,
        [b'I' | b'E', rest @ ..] => {
            matches!(rest.len(), 3 | 5 | 6) && rest.iter().all(u8::is_ascii_digit)
        }
        _ => false,
    }
}

/// The words of a caption such as `# 1: unique (6x6 twin) box=2x3 grids=r1c1+r5c4`, which the runner's `grid`
/// format writes where a drawing cannot tell the shape.
pub fn caption_words(line: &str) -> Option<&str> {
    let (index, caption) = line.strip_prefix("# ")?.split_once(": ")?;
    number(index).and(caption.rsplit_once(") ")).map(|(_, words)| words)
}

/// Another program's form, which would otherwise pass for a title or a damaged puzzle.
pub fn foreign(line: &str) -> Option<Foreign> {
    if is_game_id(line.trim()) {
        Some(Foreign::GameId)
    } else {
        has_long_side(line).then_some(Foreign::LongSide)
    }
}

/// A size such as `3x3` or `9j`, a colon, and cells in which a letter stands for a run of blanks.
fn is_game_id(text: &str) -> bool {
    text.starts_with(char::is_numeric)
        && text.split_once(':').is_some_and(|(size, cells)| {
            size.len() < 10
                && size.contains(['x', 'j'])
                && !cells.contains([' ', '.'])
                && !cells.contains(":k:")
                && cells.matches(|sign| matches!(sign, 'a'..='w' | ':')).count() > 4
        })
}

/// Whether a line is a row of a grid with a side over 36, or all of it.
fn has_long_side(text: &str) -> bool {
    let cells = || text.split([' ', ',', ';', '\t', '|']).filter(|cell| !cell.is_empty());
    if text.len() <= 100 || cells().any(|cell| cell.len() > 3) {
        return false;
    }
    let count = cells().count();
    let high = cells().filter_map(number).filter(|value| (37..=count).contains(value)).count();
    let is_other_grid = count != 81 && is_square(count);
    let are_candidates = cells().all(|cell| cell.bytes().is_sorted_by(|a, b| a < b));
    !are_candidates && (high > 2 || is_other_grid && (high > 0 || count > 36 * 36))
}
