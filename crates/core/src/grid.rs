//! The values of a puzzle's cells.

use std::ops::{Deref, DerefMut};

/// A digit for each cell, row by row, with 0 for a blank. It dereferences to `[u8]`.
///
/// A grid of 81 cells is held inline, so classic puzzles cost no allocation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid(Cells);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Cells {
    Inline([u8; 81]),
    Boxed(Box<[u8]>),
}

impl From<[u8; 81]> for Grid {
    #[inline]
    fn from(cells: [u8; 81]) -> Self {
        Self(Cells::Inline(cells))
    }
}

impl From<&[u8]> for Grid {
    #[inline]
    fn from(cells: &[u8]) -> Self {
        Self(cells.try_into().map_or_else(|_| Cells::Boxed(cells.into()), Cells::Inline))
    }
}

impl FromIterator<u8> for Grid {
    fn from_iter<I: IntoIterator<Item = u8>>(cells: I) -> Self {
        Self::from(Vec::from_iter(cells).as_slice())
    }
}

impl Deref for Grid {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        match &self.0 {
            Cells::Inline(cells) => cells,
            Cells::Boxed(cells) => cells,
        }
    }
}

impl DerefMut for Grid {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u8] {
        match &mut self.0 {
            Cells::Inline(cells) => cells,
            Cells::Boxed(cells) => cells,
        }
    }
}
