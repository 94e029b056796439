//! Rows, columns, boxes and their like.

use std::fmt;

use super::Coordinates;

/// Cells that hold each digit once. It displays as its [`HouseName`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct House {
    pub(super) kind: HouseKind,
    pub(super) name: HouseName,
    pub(super) cells: Vec<usize>,
}

/// What players call a house: `row 4` or `box 9`. One that they have no number for goes by its first
/// cell, as `the region at r2c5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HouseName {
    /// A row, counted from 1.
    Row(usize),
    /// A column, counted from 1.
    Column(usize),
    /// A box of a single grid, counted from 1.
    Box(usize),
    /// A box among overlapping grids.
    BoxAt(Coordinates),
    /// A jigsaw's region.
    RegionAt(Coordinates),
    /// A long diagonal.
    DiagonalFrom(Coordinates),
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

    /// What players call it.
    pub fn name(&self) -> HouseName {
        self.name
    }

    /// Its cells, in order.
    #[inline]
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}

impl fmt::Display for HouseName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(number) => write!(f, "row {number}"),
            Self::Column(number) => write!(f, "column {number}"),
            Self::Box(number) => write!(f, "box {number}"),
            Self::BoxAt(first) => write!(f, "the box at {first}"),
            Self::RegionAt(first) => write!(f, "the region at {first}"),
            Self::DiagonalFrom(first) => write!(f, "the diagonal from {first}"),
        }
    }
}
