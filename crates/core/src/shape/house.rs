//! Rows, columns, boxes and their like.

use std::fmt;

/// Cells that hold each digit once. Displays as `row 4` or `box 9`; a house that players have no
/// number for goes by its first cell, as `the region at r2c5`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct House {
    pub(super) kind: HouseKind,
    pub(super) name: String,
    pub(super) cells: Vec<usize>,
}

/// What sort of house it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HouseKind {
    /// A rectangular box.
    Box,
    /// A jigsaw's irregular region.
    Region,
    /// A column of one grid.
    Column,
    /// A row of one grid.
    Row,
    /// One of a grid's two long diagonals.
    Diagonal,
}

impl House {
    /// What sort of house this is.
    #[inline]
    pub fn kind(&self) -> HouseKind {
        self.kind
    }

    /// Its cells, in order.
    #[inline]
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
