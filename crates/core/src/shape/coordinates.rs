//! A cell as players name it.

use std::fmt;

/// Where a cell lies. It displays counted from 1, as `r4c7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Coordinates {
    /// The row, from 0.
    pub row: usize,
    /// The column, from 0.
    pub column: usize,
}

impl Coordinates {
    /// How far down and across another cell lies.
    pub fn step_to(self, to: Self) -> [isize; 2] {
        [to.row as isize - self.row as isize, to.column as isize - self.column as isize]
    }

    /// The cell that displays as `name`.
    pub fn named(name: &str) -> Option<Self> {
        let (row, column) = name.strip_prefix('r')?.split_once('c')?;
        let index = |number: &str| number.parse::<u8>().ok()?.checked_sub(1).map(usize::from);
        Some(Self { row: index(row)?, column: index(column)? })
    }
}

impl From<(usize, usize)> for Coordinates {
    fn from((row, column): (usize, usize)) -> Self {
        Self { row, column }
    }
}

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}
