//! Patterns of clues.

use sudoku_core::Shape;

/// A symmetry of the pattern of clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Symmetry {
    /// Any pattern.
    #[default]
    None,
    /// The same after a half turn.
    Rotate180,
    /// The same after a quarter turn.
    Rotate90,
    /// The same with left and right swapped.
    Mirror,
    /// The same with rows and columns swapped.
    Diagonal,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] =
        &[Self::None, Self::Rotate180, Self::Rotate90, Self::Mirror, Self::Diagonal];

    /// Its name, such as `rotate180`.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotate180 => "rotate180",
            Self::Rotate90 => "rotate90",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
        }
    }

    /// The groups of cells that it maps onto each other; `None` if the shape's outline lacks it.
    pub(crate) fn orbits(self, shape: &Shape) -> Option<Vec<Vec<usize>>> {
        let (last_row, last_column) = (shape.extent().0 - 1, shape.extent().1 - 1);
        let image = |cell| match (self, shape.position(cell)) {
            (Self::None, _) => Some(cell),
            (Self::Rotate180, (row, column)) => shape.cell_at(last_row - row, last_column - column),
            (Self::Rotate90, (row, column)) => shape.cell_at(column, last_row - row),
            (Self::Mirror, (row, column)) => shape.cell_at(row, last_column - column),
            (Self::Diagonal, (row, column)) => shape.cell_at(column, row),
        };
        let images: Vec<usize> = (0..shape.cell_count()).map(image).collect::<Option<_>>()?;
        let orbit = |first: usize| {
            Vec::from_iter(std::iter::successors(Some(first), |&cell| {
                Some(images[cell]).filter(|&next| next != first)
            }))
        };
        Some(
            (0..images.len())
                .map(orbit)
                .filter(|orbit| orbit.iter().all(|&cell| cell >= orbit[0]))
                .collect(),
        )
    }
}
