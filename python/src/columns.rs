//! The results of a call, a column for each field. Each call fills those that it has.

use std::ops::Range;

use numpy::IntoPyArray;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use sudoku_kit::{Answer, Candidate, Error, Fault, Puzzle, Status, Step, TrueCandidates};

/// A step's technique and text, and its placements and eliminations as row, column and digit.
type StepFields = (&'static str, String, Vec<(usize, usize, u8)>, Vec<(usize, usize, u8)>);

/// Grids in the form of the input.
pub enum Grids {
    Cells { cells: Vec<u8>, each: usize },
    Texts(Vec<String>),
}

impl Default for Grids {
    fn default() -> Self {
        Self::Texts(Vec::new())
    }
}

impl Grids {
    /// Adds a grid in a puzzle's notation. With no grid, that is zeros or an empty string.
    #[inline]
    pub fn push(&mut self, puzzle: &Puzzle, grid: Option<&[u8]>) {
        match (self, grid) {
            (Self::Cells { cells, .. }, Some(grid)) => cells.extend_from_slice(grid),
            (Self::Cells { cells, each }, None) => cells.resize(cells.len() + *each, 0),
            (Self::Texts(texts), grid) => {
                texts.push(grid.map(|grid| puzzle.format_cells(grid)).unwrap_or_default())
            }
        }
    }

    /// Adds a puzzle. As text, it has its shape after its cells.
    pub fn push_puzzle(&mut self, original: &Puzzle, made: Option<&Puzzle>) {
        match (&mut *self, made) {
            (Self::Texts(texts), Some(made)) => texts.push(made.to_string()),
            _ => self.push(original, made.map(|made| &**made.clues())),
        }
    }

    fn append(&mut self, other: Self) {
        match (self, other) {
            (Self::Cells { cells, .. }, Self::Cells { cells: more, .. }) => cells.extend(more),
            (Self::Texts(texts), Self::Texts(more)) => texts.extend(more),
            _ => unreachable!("all batches have the form of their input"),
        }
    }

    fn into_python(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        match self {
            Self::Cells { cells, .. } => Ok(cells.into_pyarray(py).into_any()),
            Self::Texts(texts) => texts.into_pyobject(py),
        }
    }
}

/// A word is its place in a list that the module gives, from 1; 0 is no word.
pub fn code<T: PartialEq>(all: &[T], value: Option<T>) -> u8 {
    all.iter().position(|each| Some(each) == value.as_ref()).map_or(0, |at| at as u8 + 1)
}

#[derive(Default)]
pub struct Columns {
    /// The index of the first row among those of all batches.
    first: usize,
    status: Vec<u8>,
    pub errors: Vec<(usize, String)>,
    pub puzzles: Grids,
    pub solutions: Grids,
    pub guesses: Vec<u64>,
    pub counts: Vec<u64>,
    pub flags: Vec<bool>,
    /// Three for each puzzle, such as its rating, `ep` and `ed`.
    pub figures: Vec<f64>,
    pub lists: Vec<Vec<String>>,
    pub levels: Vec<u8>,
    pub techniques: Vec<u8>,
    steps: Vec<Vec<StepFields>>,
}

impl Columns {
    /// Grids are arrays of `cell_count` each, or without it strings. There is room for the solutions of
    /// these rows, so that they are not copied as they grow.
    pub fn new(rows: Range<usize>, cell_count: Option<usize>) -> Self {
        let grids = |room: usize| {
            let cells = |each| Grids::Cells { cells: Vec::with_capacity(room * each), each };
            cell_count.map(cells).unwrap_or_default()
        };
        Self {
            first: rows.start,
            puzzles: grids(0),
            solutions: grids(rows.len()),
            ..Self::default()
        }
    }

    /// Begins a row with a solver's answer.
    #[inline]
    pub fn push_answer(&mut self, puzzle: &Puzzle, answer: &Answer) {
        self.push_status(answer.status, &answer.faults);
        self.solutions.push(puzzle, answer.solution.as_deref());
        self.guesses.push(answer.guesses);
    }

    /// Begins a row with an answer, its number of solutions and whether that is exact.
    pub fn push_count(&mut self, puzzle: &Puzzle, answer: &Answer) {
        self.push_answer(puzzle, answer);
        self.counts.push(answer.solutions);
        self.flags.push(answer.is_exact && answer.status != Status::Invalid);
    }

    /// Begins a row with the status that a result implies, or with `success`.
    pub fn push_result<T>(&mut self, result: Result<T, Error>, success: Status) -> Option<T> {
        match &result {
            Ok(_) => self.push_status(success, &[]),
            Err(Error::Puzzle(Fault::NoSolution)) => self.push_status(Status::Unsolvable, &[]),
            Err(Error::Puzzle(Fault::SeveralSolutions)) => self.push_status(Status::Multiple, &[]),
            Err(Error::Puzzle(Fault::Conditional)) => self.push_status(Status::Conditional, &[]),
            Err(Error::Puzzle(fault)) => {
                self.push_status(Status::Invalid, std::slice::from_ref(fault))
            }
            Err(_) => self.push_status(Status::Timeout, &[]),
        }
        result.ok()
    }

    #[inline]
    fn push_status(&mut self, status: Status, faults: &[Fault]) {
        if status == Status::Invalid {
            let told = Vec::from_iter(faults.iter().map(Fault::to_string));
            self.errors.push((self.first + self.status.len(), told.join("; ")));
        }
        self.status.push(code(Status::ALL, Some(status)));
    }

    pub fn push_steps(&mut self, puzzle: &Puzzle, steps: Vec<Step>) {
        let place = |&Candidate { cell, digit }: &Candidate| {
            let (row, column) = puzzle.shape().position(cell);
            (row, column, digit)
        };
        let fields = |step: Step| {
            let [placements, eliminations] =
                [step.placements, step.eliminations].map(|all| all.iter().map(place).collect());
            (step.technique.name(), step.text, placements, eliminations)
        };
        self.steps.push(steps.into_iter().map(fields).collect());
    }

    /// Adds three cubes of flags whose side is `size`.
    pub fn push_candidates(&mut self, puzzle: &Puzzle, found: Option<TrueCandidates>, size: usize) {
        let start = self.flags.len();
        self.flags.resize(start + 3 * size.pow(3), false);
        let Some(found) = found else { return };
        let mut set = |cube: usize, cell, digit: u8| {
            let (row, column) = puzzle.shape().position(cell);
            let place = ((cube * size + row) * size + column) * size + usize::from(digit) - 1;
            self.flags[start + place] = true;
        };
        for (cube, cells) in [found.cells, found.open].into_iter().enumerate() {
            for (cell, digits) in cells.into_iter().enumerate() {
                digits.for_each(|digit| set(cube, cell, digit));
            }
        }
        found.proper_with.iter().flatten().for_each(|clue| set(2, clue.cell, clue.digit));
    }

    pub fn append(&mut self, other: Self) {
        self.status.extend(other.status);
        self.errors.extend(other.errors);
        self.puzzles.append(other.puzzles);
        self.solutions.append(other.solutions);
        self.guesses.extend(other.guesses);
        self.counts.extend(other.counts);
        self.flags.extend(other.flags);
        self.figures.extend(other.figures);
        self.lists.extend(other.lists);
        self.levels.extend(other.levels);
        self.techniques.extend(other.techniques);
        self.steps.extend(other.steps);
    }
}

impl<'py> IntoPyObject<'py> for Columns {
    type Target = PyDict;
    type Output = Bound<'py, PyDict>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let columns = PyDict::new(py);
        columns.set_item("status", self.status.into_pyarray(py))?;
        columns.set_item("errors", self.errors)?;
        columns.set_item("puzzles", self.puzzles.into_python(py)?)?;
        columns.set_item("solutions", self.solutions.into_python(py)?)?;
        columns.set_item("guesses", self.guesses.into_pyarray(py))?;
        columns.set_item("counts", self.counts.into_pyarray(py))?;
        columns.set_item("flags", self.flags.into_pyarray(py))?;
        columns.set_item("figures", self.figures.into_pyarray(py))?;
        columns.set_item("lists", self.lists)?;
        columns.set_item("levels", self.levels.into_pyarray(py))?;
        columns.set_item("techniques", self.techniques.into_pyarray(py))?;
        columns.set_item("steps", self.steps)?;
        Ok(columns)
    }
}
