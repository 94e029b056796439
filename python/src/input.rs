//! Grids and puzzles as Python hands them over.

use std::borrow::Cow;
use std::ops::Range;

use numpy::{PyReadonlyArrayDyn, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyString;
use sudoku_kit::{Puzzle, Reply, Shape};

use crate::arguments::value_error;

/// What `_grids.py` puts for a value that is no byte, and for each cell of a grid that is missing.
const OUT_OF_RANGE: u8 = u8::MAX;
const SHAPES: &str = "(N, 9, 9), (N, 81), (9, 9) or (81,), or (N, size, size) for another size";

/// What `_grids.py` makes of any input. In a list, all but strings are missing values.
pub enum Argument<'py> {
    Text(Bound<'py, PyAny>),
    Texts(Vec<Bound<'py, PyAny>>),
    Cells(PyReadonlyArrayDyn<'py, u8>),
}

// Written out, because the derived one builds an error for each variant that it passes.
impl<'py> FromPyObject<'_, 'py> for Argument<'py> {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        Ok(if given.is_instance_of::<PyString>() {
            Self::Text(given.to_owned())
        } else if given.is_instance_of::<pyo3::types::PyList>() {
            Self::Texts(given.extract()?)
        } else {
            Self::Cells(given.extract()?)
        })
    }
}

/// Whether an input is one grid, and not a list of them.
#[pyfunction]
pub fn is_single(given: Argument<'_>) -> PyResult<bool> {
    Ok(given.grids()?.is_single)
}

/// How the grids of an array are laid out.
#[derive(Clone, Copy)]
pub struct ArrayForm {
    pub size: usize,
    /// Whether a grid is one row of cells.
    pub is_flat: bool,
}

impl ArrayForm {
    pub fn axes(self) -> Vec<usize> {
        if self.is_flat { vec![self.size.pow(2)] } else { vec![self.size; 2] }
    }
}

/// The same, for threads that do not hold the GIL.
pub struct Grids<'a> {
    values: Values<'a>,
    pub is_single: bool,
}

enum Values<'a> {
    Cells(&'a [u8], ArrayForm),
    Texts(Vec<Option<Cow<'a, str>>>),
}

impl Argument<'_> {
    pub fn grids(&self) -> PyResult<Grids<'_>> {
        let (items, is_single) = match self {
            Self::Text(only) => (std::slice::from_ref(only), true),
            Self::Texts(items) => (&items[..], false),
            Self::Cells(array) => {
                let (form, axes) = match *array.shape() {
                    [81] | [_, 81] => (ArrayForm { size: 9, is_flat: true }, 1),
                    [size, width] | [_, size, width]
                        if size == width && (4..=36).contains(&size) =>
                    {
                        (ArrayForm { size, is_flat: false }, 2)
                    }
                    _ => {
                        let shape = array.getattr("shape")?;
                        return Err(value_error(format!(
                            "expected the shape {SHAPES}, not {shape}"
                        )));
                    }
                };
                return Ok(Grids {
                    values: Values::Cells(array.as_slice()?, form),
                    is_single: array.ndim() == axes,
                });
            }
        };
        let texts = items.iter().map(|item| Some(item.cast::<PyString>().ok()?.to_string_lossy()));
        Ok(Grids { values: Values::Texts(texts.collect()), is_single })
    }
}

impl Grids<'_> {
    pub fn len(&self) -> usize {
        match &self.values {
            Values::Cells(cells, form) => cells.len() / form.size.pow(2),
            Values::Texts(texts) => texts.len(),
        }
    }

    /// `None` for strings.
    pub fn form(&self) -> Option<ArrayForm> {
        if let Values::Cells(_, form) = self.values { Some(form) } else { None }
    }

    /// `None` if it is missing.
    #[inline]
    pub fn get(&self, at: usize) -> Option<Reply<'_>> {
        match &self.values {
            Values::Cells(cells, form) => {
                let own = &cells[at * form.size.pow(2)..][..form.size.pow(2)];
                own.iter().any(|&cell| cell != OUT_OF_RANGE).then_some(Reply::Cells(own))
            }
            Values::Texts(texts) => texts[at].as_deref().map(Reply::Text),
        }
    }

    /// What to do about a grid whose digits are all one too high, as those of HRM's files are. Its blanks are then
    /// more ones than a wrong answer would have, and a full one has every digit from 2.
    pub fn advice_if_shifted(&self, at: usize) -> Option<String> {
        let (Some(Reply::Cells(cells)), size) = (self.get(at), self.form()?.size) else {
            return None;
        };
        let digits = || cells.iter().map(|&cell| usize::from(cell));
        let is_full = || (2..=size + 1).all(|digit| digits().any(|own| own == digit));
        let is_shifted = digits().all(|digit| (1..=size + 1).contains(&digit))
            && match digits().filter(|&digit| digit == 1).count() {
                0 => is_full(),
                ones => ones > 2 * size && ones < cells.len(),
            };
        is_shifted.then(|| {
            format!("the digits seem to run from 1 to {}, with 1 for a blank; subtract one from the array", size + 1)
        })
    }
}

/// Grids that are to be read as puzzles.
pub struct Puzzles<'a> {
    pub grids: Grids<'a>,
    /// The shape of an array's puzzles.
    empty: Puzzle,
    ignores_unread: bool,
    /// For each row of the result, the index of its puzzle, if that is not the row's own.
    pub places: Option<Vec<usize>>,
}

impl<'a> Puzzles<'a> {
    pub fn new(argument: &'a Argument<'_>, ignores_unread: bool) -> PyResult<Self> {
        let grids = argument.grids()?;
        let size = grids.form().map_or(9, |form| form.size);
        let shape = match Shape::default_box(size) {
            Some((3, 3)) => Shape::classic(),
            Some((rows, columns)) => &Shape::boxed(rows, columns).map_err(value_error)?,
            None => return Err(value_error(format!("there is no {size}x{size} grid of boxes"))),
        };
        let empty =
            Puzzle::new(shape, sudoku_kit::Grid::blank(size * size)).map_err(value_error)?;
        Ok(Self { grids, empty, ignores_unread, places: None })
    }

    pub fn rows(&self) -> usize {
        self.places.as_ref().map_or(self.grids.len(), Vec::len)
    }

    #[inline]
    pub fn place(&self, row: usize) -> usize {
        self.places.as_ref().map_or(row, |places| places[row])
    }

    #[inline]
    fn puzzle(&self, at: usize) -> Result<Puzzle, String> {
        match self.grids.get(at).ok_or("the value is missing")? {
            Reply::Cells(cells) => {
                let size = self.empty.shape().size();
                self.empty.with_clues(cells).map_err(|_| format!("a cell is not from 0 to {size}"))
            }
            Reply::Text(text) => {
                let puzzle = text.parse::<Puzzle>().map_err(|error| error.to_string())?;
                Ok(if self.ignores_unread { puzzle.without_unread_rule() } else { puzzle })
            }
        }
    }

    /// The puzzles of some rows, and the rows that cannot be read, with the reason. Such a one keeps its place as a
    /// puzzle whose clues clash, which every call finds invalid.
    pub fn batch(&self, rows: Range<usize>) -> (Vec<Puzzle>, Vec<(usize, String)>) {
        let (mut puzzles, mut errors) = (Vec::<Puzzle>::with_capacity(rows.len()), Vec::new());
        for row in rows {
            // A link is slow to read, and may have many answers.
            let is_repeat = || self.place(row) == self.place(row - 1) && errors.is_empty();
            let read = puzzles
                .last()
                .filter(|_| is_repeat())
                .cloned()
                .map_or_else(|| self.puzzle(self.place(row)), Ok);
            puzzles.push(read.unwrap_or_else(|error| {
                errors.push((row, error));
                Puzzle::new(Shape::classic(), [1; 81]).expect("ones fit")
            }));
        }
        (puzzles, errors)
    }
}
