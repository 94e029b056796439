//! The values of a puzzle's cells.

use std::fmt;
use std::ops::{Deref, DerefMut};

use crate::Symbols;

/// A digit for each cell, row by row, with 0 for a blank. It dereferences to `[u8]`.
///
/// It displays as one line of numbers with `.` for a blank, parted by spaces if any is above 9. For
/// a puzzle's own letters, use [`Puzzle::format_cells`](crate::Puzzle::format_cells).
///
/// A grid of up to 81 cells is held inline, so it costs no allocation.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Grid(Cells);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Cells {
    Inline(Inline),
    Boxed(Box<[u8]>),
}

/// The spare values of `tag` tell the variants apart. A tag in front would put the cells a byte out of
/// step with the vectors that move a grid, and each move would wait for the writes before it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
struct Inline {
    cells: [u8; 81],
    len: u8,
    /// It leaves no room for a tag in front.
    padding: [u8; 5],
    tag: bool,
}

impl Grid {
    /// So many blank cells.
    #[inline]
    pub fn blank(len: usize) -> Self {
        Self(match u8::try_from(len) {
            Ok(len @ ..=81) => {
                Cells::Inline(Inline { cells: [0; 81], len, padding: [0; 5], tag: false })
            }
            _ => Cells::Boxed(vec![0; len].into()),
        })
    }

    /// How many cells are blank.
    #[inline]
    pub fn blanks(&self) -> usize {
        blanks(self)
    }
}

/// How many cells are blank.
#[inline]
pub(crate) fn blanks(cells: &[u8]) -> usize {
    // Sums of bytes are the quickest in vector code, and more so at a known length.
    let in_part =
        |part: &[u8]| usize::from(part.iter().map(|&cell| u8::from(cell == 0)).sum::<u8>());
    <&[u8; 81]>::try_from(cells)
        .map_or_else(|_| cells.chunks(255).map(in_part).sum(), |cells| in_part(cells))
}

impl Clone for Grid {
    #[inline]
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        match (&mut self.0, &source.0) {
            (Cells::Inline(own), Cells::Inline(other)) => {
                (own.cells, own.len) = (other.cells, other.len)
            }
            (own, other) => *own = other.clone(),
        }
    }
}

impl From<[u8; 81]> for Grid {
    #[inline]
    fn from(cells: [u8; 81]) -> Self {
        Self(Cells::Inline(Inline { cells, len: 81, padding: [0; 5], tag: false }))
    }
}

impl From<&[u8]> for Grid {
    #[inline]
    fn from(cells: &[u8]) -> Self {
        <[u8; 81]>::try_from(cells).map(Self::from).unwrap_or_else(|_| {
            let mut grid = Self::blank(cells.len());
            grid.copy_from_slice(cells);
            grid
        })
    }
}

impl FromIterator<u8> for Grid {
    fn from_iter<I: IntoIterator<Item = u8>>(cells: I) -> Self {
        Self::from(Vec::from_iter(cells).as_slice())
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let between = if self.iter().any(|&digit| digit > 9) { " " } else { "" };
        f.pad(&Vec::from_iter(self.iter().map(|&digit| Symbols::NUMBERS.name(digit))).join(between))
    }
}

impl Deref for Grid {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        match &self.0 {
            Cells::Inline(Inline { cells, len, .. }) => &cells[..usize::from(*len).min(81)],
            Cells::Boxed(cells) => cells,
        }
    }
}

impl DerefMut for Grid {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u8] {
        match &mut self.0 {
            Cells::Inline(Inline { cells, len, .. }) => &mut cells[..usize::from(*len).min(81)],
            Cells::Boxed(cells) => cells,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_above_nine_are_spaced() {
        assert_eq!(Grid::from_iter([1, 0, 9]).to_string(), "1.9");
        assert_eq!(Grid::from_iter([1, 0, 12]).to_string(), "1 . 12");
    }
}
