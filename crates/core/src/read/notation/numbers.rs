//! A square grid as the runner writes it, which is the commonest form of any size: a digit or a dot for each cell, or
//! above 9x9 numbers with a space between them. What this declines is read in the general way, which would give the
//! same for these.

use crate::one_line::{digits_without_repeats, shows_side};
use crate::{Grid, Shape};

/// The cells of a text that is nothing but such a grid, of a side that has boxes, and that side.
#[inline]
pub fn whole(text: &str) -> Option<(Grid, usize)> {
    let cells = if text.len() <= 81 {
        text.len()
    } else {
        1 + text.bytes().filter(|&sign| sign == b' ').count()
    };
    let size = Some(cells.isqrt())
        .filter(|&size| size * size == cells && Shape::default_box(size).is_some())?;
    at_start(text, size).filter(|(_, rest)| rest.is_empty()).map(|(cells, _)| (cells, size))
}

/// The grid at the start of a text, and the rest. It must leave no doubt of its side or its blanks.
#[inline(always)]
pub fn at_start(text: &str, size: usize) -> Option<(Grid, &str)> {
    let mut cells = Grid::blank(size * size);
    let length = if size <= 9 { unspaced(text, &mut cells) } else { spaced(text, &mut cells) }?;
    // A few zeros may be a digit.
    let zeros = text.as_bytes()[..length].iter().filter(|&&sign| sign == b'0').count();
    let tens = || cells.iter().filter(|&&cell| cell > 0 && cell % 10 == 0).count();
    let has_clear_blanks = zeros == 0 || !(1..=size).contains(&(zeros - tens()));
    let is_clear = has_clear_blanks && shows_side(digits_without_repeats(&cells, size)?, size);
    is_clear.then_some((cells, text.get(length..)?))
}

/// Reads a digit or a dot for each cell, and returns how many bytes those take.
#[inline(always)]
fn unspaced(text: &str, cells: &mut [u8]) -> Option<usize> {
    let signs = text.as_bytes().get(..cells.len())?;
    for (cell, &sign) in cells.iter_mut().zip(signs) {
        *cell = if sign == b'.' { 0 } else { sign.wrapping_sub(b'0') };
    }
    (cells.iter().fold(0, |most, &cell| most.max(cell)) <= 9).then_some(cells.len())
}

/// The same for numbers with a space between them.
fn spaced(text: &str, cells: &mut [u8]) -> Option<usize> {
    let mut rest = text.as_bytes();
    for (at, cell) in cells.iter_mut().enumerate() {
        (*cell, rest) = match if at == 0 { rest } else { rest.strip_prefix(b" ")? } {
            [tens @ b'1'..=b'3', ones @ b'0'..=b'9', rest @ ..] => {
                (10 * (tens - b'0') + ones - b'0', rest)
            }
            [digit @ b'0'..=b'9', rest @ ..] => (digit - b'0', rest),
            [b'.', rest @ ..] => (0, rest),
            _ => return None,
        };
    }
    Some(text.len() - rest.len())
}
