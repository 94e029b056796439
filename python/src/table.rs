//! The fields of a result, by name.

use std::collections::BTreeMap;
use std::ops::Range;

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use sudoku_kit::{Answer, Error, Fault, Puzzle, Status};

use crate::column::{Column, Rows, Texts};
use crate::input::ArrayForm;

/// Grids in the form of the input. Where there is none, that is zeros or an empty string.
pub enum GridColumn {
    Cells(Rows<u8>),
    Texts(Texts, Vec<u8>),
}

impl GridColumn {
    /// Adds a grid in a puzzle's notation.
    #[inline]
    pub fn push(&mut self, puzzle: &Puzzle, grid: Option<&[u8]>) {
        let grid = grid.unwrap_or_default();
        match self {
            Self::Cells(rows) => _ = rows.push(grid.iter().copied()),
            Self::Texts(texts, buffer) => {
                buffer.clear();
                puzzle.write_cells(grid, buffer);
                texts.push(str::from_utf8(buffer).unwrap_or_default());
            }
        }
    }

    /// Adds a puzzle. As text, it has its shape and its rules after its cells.
    #[inline]
    pub fn push_puzzle(&mut self, puzzle: Option<&Puzzle>) {
        match (&mut *self, puzzle) {
            (Self::Texts(texts, _), Some(puzzle)) if !puzzle.is_plain() => {
                texts.push(&puzzle.to_string())
            }
            (_, Some(puzzle)) => self.push(puzzle, Some(puzzle.clues())),
            (Self::Cells(rows), None) => _ = rows.push([].into_iter()),
            (Self::Texts(texts, _), None) => texts.push(""),
        }
    }
}

/// What a call has found for some rows.
pub struct Table {
    pub rows: Range<usize>,
    /// `None` if grids are strings.
    pub form: Option<ArrayForm>,
    /// Why a row is invalid.
    pub errors: BTreeMap<usize, String>,
    columns: Vec<(&'static str, Box<dyn Column>)>,
    /// How many of the columns have a row for each puzzle, if not all.
    per_puzzle: Option<usize>,
}

impl Table {
    pub fn new(rows: Range<usize>, form: Option<ArrayForm>) -> Self {
        Self {
            rows,
            form,
            errors: BTreeMap::new(),
            columns: Vec::with_capacity(8),
            per_puzzle: None,
        }
    }

    pub fn add(&mut self, name: &'static str, column: impl Column) {
        self.columns.push((name, Box::new(column)));
    }

    pub fn flags(&mut self, name: &'static str, values: impl IntoIterator<Item = bool>) {
        self.add(name, Rows::scalars(values));
    }

    pub fn counts(&mut self, name: &'static str, values: impl IntoIterator<Item = u64>) {
        self.add(name, Rows::scalars(values.into_iter().map(|count| count as i64)));
    }

    /// No index is -1.
    pub fn indices(&mut self, name: &'static str, values: impl IntoIterator<Item = Option<usize>>) {
        self.add(name, Rows::scalars(values.into_iter().map(|at| at.map_or(-1, |at| at as i64))));
    }

    pub fn texts(&mut self, name: &'static str, values: impl IntoIterator<Item: AsRef<str>>) {
        self.add(name, Texts::from_iter(values));
    }

    /// An empty column with room for so many grids.
    pub fn grid_column(&self, room: usize) -> GridColumn {
        match self.form {
            Some(form) => GridColumn::Cells(Rows::shaped(form.axes(), room)),
            None => GridColumn::Texts(Texts::new(room), Vec::with_capacity(81)),
        }
    }

    pub fn add_grids(&mut self, name: &'static str, grids: GridColumn) {
        match grids {
            GridColumn::Cells(rows) => self.add(name, rows),
            GridColumn::Texts(texts, _) => self.add(name, texts),
        }
    }

    pub fn grids<'a>(
        &mut self,
        name: &'static str,
        values: impl Iterator<Item = (&'a Puzzle, Option<&'a [u8]>)>,
    ) {
        let mut grids = self.grid_column(values.size_hint().0);
        values.for_each(|(puzzle, grid)| grids.push(puzzle, grid));
        self.add_grids(name, grids);
    }

    pub fn puzzles<'a>(
        &mut self,
        name: &'static str,
        values: impl Iterator<Item = Option<&'a Puzzle>>,
    ) {
        let mut grids = self.grid_column(values.size_hint().0);
        values.for_each(|puzzle| grids.push_puzzle(puzzle));
        self.add_grids(name, grids);
    }

    /// The columns from here on have a row for each thing that was made, even of a single puzzle.
    pub fn begin_own_rows(&mut self) {
        self.per_puzzle = Some(self.columns.len());
    }

    /// Adds `status`, and the faults of the invalid puzzles to the errors.
    pub fn statuses<'a>(&mut self, values: impl Iterator<Item = (Status, &'a [Fault])>) {
        let mut names = Texts::new(self.rows.len());
        for (row, (status, faults)) in self.rows.clone().zip(values) {
            if status == Status::Invalid {
                self.errors
                    .insert(row, Vec::from_iter(faults.iter().map(Fault::to_string)).join("; "));
            }
            names.push(status.name());
        }
        self.add("status", names);
    }

    /// Adds `solutions` and `guesses`.
    pub fn solutions<'a>(
        &mut self,
        puzzles: &'a [Puzzle],
        answers: impl Iterator<Item = &'a Answer> + Clone,
    ) {
        self.grids(
            "solutions",
            puzzles.iter().zip(answers.clone().map(|answer| answer.solution.as_deref())),
        );
        self.counts("guesses", answers.map(|answer| answer.guesses));
    }

    /// Adds those, and the answers' statuses.
    pub fn answers<'a>(
        &mut self,
        puzzles: &'a [Puzzle],
        answers: impl Iterator<Item = &'a Answer> + Clone,
    ) {
        self.statuses(answers.clone().map(|answer| (answer.status, &answer.faults[..])));
        self.solutions(puzzles, answers);
    }

    /// Takes on the next batch of a result that has so many rows in all.
    pub fn append(&mut self, other: Self, total: usize) {
        let share = (total - other.rows.start) / other.rows.len();
        self.rows.end = other.rows.end;
        self.errors.extend(other.errors);
        self.columns
            .iter_mut()
            .zip(other.columns)
            .for_each(|((_, own), (_, more))| own.append(more, share));
    }

    pub fn into_fields(self, py: Python<'_>, is_single: bool) -> PyResult<Bound<'_, PyDict>> {
        let fields = PyDict::new(py);
        for (at, (name, column)) in self.columns.into_iter().enumerate() {
            let is_single = is_single && self.per_puzzle.is_none_or(|count| at < count);
            fields.set_item(PyString::intern(py, name), column.into_python(py, is_single)?)?;
        }
        fields.set_item(intern!(py, "errors"), self.errors)?;
        Ok(fields)
    }
}

/// The status that a call's result implies, and any fault. It is `success` if there is no error.
pub fn status_of<T>(result: &Result<T, Error>, success: Status) -> (Status, &[Fault]) {
    result.as_ref().map_or_else(status_of_error, |_| (success, &[]))
}

pub fn status_of_error(error: &Error) -> (Status, &[Fault]) {
    match error {
        Error::Puzzle(Fault::NoSolution) => (Status::Unsolvable, &[]),
        Error::Puzzle(Fault::SeveralSolutions) => (Status::Multiple, &[]),
        Error::Puzzle(Fault::Conditional) => (Status::Conditional, &[]),
        Error::Puzzle(fault) => (Status::Invalid, std::slice::from_ref(fault)),
        _ => (Status::Timeout, &[]),
    }
}
