//! Puzzles as Python hands them over.

use std::ops::Range;

use numpy::{PyReadonlyArray3, PyUntypedArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use sudoku_kit::{Grid, Puzzle, Shape};

/// An array of bytes of the shape (N, size, size), or a list in which all but strings are missing values.
#[derive(FromPyObject)]
pub enum Argument<'py> {
    Cells(PyReadonlyArray3<'py, u8>),
    Texts(Vec<Bound<'py, PyAny>>),
}

/// The same, for threads that do not hold the GIL.
pub enum Input<'a> {
    Cells { cells: &'a [u8], empty: Puzzle },
    Texts { texts: Vec<Option<String>>, ignores_unread: bool },
}

/// The grid of a size, in its usual boxes.
pub fn shape_of(size: usize) -> PyResult<Shape> {
    let shape =
        Shape::default_box(size).and_then(|(rows, columns)| Shape::boxed(rows, columns).ok());
    shape.ok_or_else(|| PyValueError::new_err(format!("there is no {size}x{size} grid of boxes")))
}

impl Argument<'_> {
    pub fn input(&self, ignores_unread: bool) -> PyResult<Input<'_>> {
        Ok(match self {
            Self::Cells(array) => {
                let shape = shape_of(array.shape()[1])?;
                let empty =
                    Puzzle::new(&shape, &vec![0; shape.cell_count()][..]).expect("blanks fit");
                Input::Cells { cells: array.as_slice()?, empty }
            }
            Self::Texts(items) => {
                let text = |item: &Bound<'_, PyAny>| {
                    Some(item.cast::<PyString>().ok()?.to_string_lossy().into_owned())
                };
                Input::Texts { texts: items.iter().map(text).collect(), ignores_unread }
            }
        })
    }
}

impl Input<'_> {
    pub fn len(&self) -> usize {
        match self {
            Self::Cells { cells, empty } => cells.len() / empty.clues().len(),
            Self::Texts { texts, .. } => texts.len(),
        }
    }

    /// How many cells each grid has, if the input is an array.
    pub fn cell_count(&self) -> Option<usize> {
        if let Self::Cells { empty, .. } = self { Some(empty.clues().len()) } else { None }
    }

    #[inline]
    pub fn puzzle(&self, at: usize) -> Result<Puzzle, String> {
        match self {
            Self::Cells { cells, empty } => {
                let count = empty.clues().len();
                let puzzle = empty.with_clues(&cells[at * count..][..count]);
                puzzle.map_err(|_| format!("a cell is not from 0 to {}", empty.shape().size()))
            }
            Self::Texts { texts, ignores_unread } => {
                let text = texts[at].as_deref().ok_or("the value is missing")?;
                let puzzle = text.parse::<Puzzle>().map_err(|error| error.to_string())?;
                Ok(if *ignores_unread { puzzle.without_unread_rule() } else { puzzle })
            }
        }
    }

    /// The cells of an answer; none if it cannot be read.
    pub fn answer(&self, at: usize) -> Grid {
        self.puzzle(at).map_or_else(|_| Grid::from_iter([]), |filled| filled.clues().clone())
    }

    /// Some of the puzzles, and why any cannot be read. Such a one keeps its place as a puzzle whose clues
    /// clash, which every call finds invalid.
    pub fn batch(&self, range: Range<usize>) -> (Vec<Puzzle>, Vec<(usize, String)>) {
        let mut errors = Vec::new();
        let each = |at| {
            self.puzzle(at).unwrap_or_else(|error| {
                errors.push((at, error));
                Puzzle::new(Shape::classic(), [1; 81]).expect("ones fit")
            })
        };
        (range.map(each).collect(), errors)
    }
}
