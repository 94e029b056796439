//! The shape that new puzzles are to have.

use sudoku_core::Shape;

use crate::{OrderError, regions};

/// Larger random regions hardly ever admit a solution that can be found.
pub const LARGEST_JIGSAW: usize = 12;

/// The cells and houses of the puzzles.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Layout {
    /// The same shape for all.
    Fixed(Shape),
    /// New random regions for each.
    Jigsaw {
        /// The side, from 4 to 12.
        size: usize,
        /// Whether the diagonals are houses too.
        diagonal: bool,
    },
}

/// The kinds of [`Layout`] that have a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LayoutKind {
    /// One grid of boxes.
    Single,
    /// One grid of irregular regions.
    Jigsaw,
    /// Two grids that share a box.
    Twin,
    /// Five grids, the middle one sharing its corner boxes.
    Samurai,
}

impl Layout {
    /// Grids of a side, in boxes of so many rows and columns or else the usual ones. Without a side it is that of
    /// the boxes, or 9.
    ///
    /// # Errors
    ///
    /// There is no such shape.
    pub fn new(
        kind: LayoutKind,
        size: Option<usize>,
        box_size: Option<(usize, usize)>,
        diagonal: bool,
    ) -> Result<Self, OrderError> {
        let area = box_size.map(|(rows, columns)| rows.saturating_mul(columns));
        let size = size.or(area).unwrap_or(9);
        let boxed = match kind {
            LayoutKind::Jigsaw if area.is_none() => return Ok(Self::Jigsaw { size, diagonal }),
            LayoutKind::Jigsaw => return Err(OrderError::UnfitBoxes),
            _ if area.is_some_and(|area| area != size) => return Err(OrderError::UnfitBoxes),
            LayoutKind::Single => Shape::boxed,
            LayoutKind::Twin => Shape::twin,
            LayoutKind::Samurai => Shape::samurai,
        };
        let (rows, columns) =
            box_size.or(Shape::default_box(size)).ok_or(OrderError::NoBoxes(size))?;
        let shape = boxed(rows, columns).map_err(OrderError::Shape)?;
        Ok(Self::Fixed(if diagonal { shape.with_diagonals() } else { shape }))
    }

    /// Whether it is the classic 9x9.
    pub fn is_classic(&self) -> bool {
        matches!(self, Self::Fixed(shape) if shape.is_classic())
    }

    /// A shape with the same cells.
    pub(crate) fn outline(&self) -> Result<Shape, OrderError> {
        match *self {
            Self::Fixed(ref shape) => Ok(shape.clone()),
            Self::Jigsaw { size, .. } => (size <= LARGEST_JIGSAW)
                .then(|| Shape::jigsaw(&regions::labels(&regions::plain(size))).ok())
                .flatten()
                .ok_or(OrderError::JigsawSize { largest: LARGEST_JIGSAW }),
        }
    }
}
