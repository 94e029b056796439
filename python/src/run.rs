//! Runs a call without the GIL, on its threads, until it is done or Ctrl-C is pressed.
//!
//! Threads are started for each call and no pool is kept, so a forked process finds nothing missing.

use std::ops::Range;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use sudoku_kit::{Cancel, Options, Puzzle, SolverName};

use crate::columns::Columns;
use crate::input::{Argument, Input};

const SIGNAL_CHECK: Duration = Duration::from_millis(50);

/// What every call may be told.
#[derive(Clone, Copy)]
pub struct Settings {
    threads: Option<usize>,
    /// The seconds for each puzzle.
    timeout: Option<f64>,
    solver: Option<SolverName>,
    pub ignores_unread: bool,
}

// Written out, because the derived one would turn a solver's error into a TypeError.
impl<'py> FromPyObject<'_, 'py> for Settings {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let (threads, timeout, solver, ignores_unread): (_, _, Option<String>, _) =
            given.extract()?;
        let solver = solver.map(|name| started_solver(given.py(), &name)).transpose()?;
        Ok(Self { threads, timeout, solver, ignores_unread })
    }
}

/// A solver that cannot start is an error, since the library would quietly use the default.
fn started_solver(py: Python<'_>, name: &str) -> PyResult<SolverName> {
    let name =
        name.parse::<SolverName>().map_err(|error| PyValueError::new_err(error.to_string()))?;
    let started = py.detach(|| name.solver().start());
    started.map(|()| name).map_err(|error| PyRuntimeError::new_err(error.to_string()))
}

/// Answers some puzzles, which have these places in the input.
pub trait Work: Fn(&Options, &[Puzzle], Range<usize>, &mut Columns) + Sync {}
impl<F: Fn(&Options, &[Puzzle], Range<usize>, &mut Columns) + Sync> Work for F {}

impl Settings {
    pub fn options(self, cancel: &Cancel) -> Options {
        let options = Options::default().with_cancel(cancel.clone());
        let options = self.threads.into_iter().fold(options, Options::with_threads);
        let options = self.solver.into_iter().fold(options, Options::with_solver);
        let timeout = self.timeout.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        timeout.into_iter().fold(options, Options::with_timeout)
    }

    pub fn has_default_solver(self) -> bool {
        self.solver.is_none()
    }

    /// For slow work: the library shares the whole input out, or a single puzzle's search.
    pub fn run_whole(
        self,
        py: Python<'_>,
        puzzles: &Argument<'_>,
        work: impl Work,
    ) -> PyResult<Columns> {
        let input = puzzles.input(self.ignores_unread)?;
        watched(py, |cancel| Ok(answer(&input, 0..input.len(), &self.options(cancel), &work)))
    }

    /// For quick work: each worker also converts its own batches, while they are in its cache.
    pub fn run_in_batches(
        self,
        py: Python<'_>,
        input: &Input<'_>,
        work: impl Work,
    ) -> PyResult<Columns> {
        watched(py, |cancel| {
            let mut all = Columns::new(0..input.len(), input.cell_count());
            let work = |options: &Options, batch| answer(input, batch, options, &work);
            let ran = self.options(cancel).in_batches(input.len(), work, |own| all.append(own));
            ran.map(|()| all).map_err(|error| PyRuntimeError::new_err(error.to_string()))
        })
    }
}

fn answer(input: &Input<'_>, range: Range<usize>, options: &Options, work: &impl Work) -> Columns {
    let (puzzles, unreadable) = input.batch(range.clone());
    let mut columns = Columns::new(range.clone(), input.cell_count());
    work(options, &puzzles, range, &mut columns);
    // These come last, and so replace what was said of the puzzles that stood in.
    columns.errors.extend(unreadable);
    columns
}

/// Python runs a signal's handler only on its own thread, so the work gets another.
pub fn watched<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Cancel) -> PyResult<T> + Send,
) -> PyResult<T> {
    let cancel = &Cancel::default();
    py.detach(|| {
        thread::scope(|scope| {
            let (running, ended) = channel::<()>();
            let worker =
                thread::Builder::new().spawn_scoped(scope, move || (work(cancel), running).0)?;
            while ended.recv_timeout(SIGNAL_CHECK) == Err(RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals()).inspect_err(|_| cancel.cancel())?;
            }
            worker.join().unwrap_or_else(|_| Err(PyRuntimeError::new_err("a worker panicked")))
        })
    })
}
