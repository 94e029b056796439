//! Runs a call without the GIL, until it is done or Ctrl-C is pressed.
//!
//! The kit starts threads for each call that is worth it and keeps no pool, so a forked process finds nothing missing.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::exceptions::{PyRuntimeError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use sudoku_kit::{Cancel, Options, Puzzle, SolverName};

use crate::arguments::{value_error, within};
use crate::input::{Argument, Puzzles};
use crate::table::Table;

/// Each check may wait some milliseconds for the GIL.
const SIGNAL_CHECK: Duration = Duration::from_millis(100);

/// The fields of a result class.
pub type Fields<'py> = PyResult<Bound<'py, PyDict>>;

/// Answers some puzzles.
pub trait Work: Fn(&Options, &[Puzzle], &mut Table) + Sync {}
impl<F: Fn(&Options, &[Puzzle], &mut Table) + Sync> Work for F {}

/// A call's settings, from the keywords that every call takes.
pub struct Call<'py> {
    pub py: Python<'py>,
    pub options: Options,
    /// Whether a single puzzle may go to the solver for single puzzles, which is far quicker than a round of lanes.
    pub may_skip_lanes: bool,
    ignores_unread: bool,
}

impl<'py> FromPyObject<'_, 'py> for Call<'py> {
    type Error = PyErr;

    fn extract(keywords: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let (py, mut options, mut ignores_unread) = (keywords.py(), Options::default(), false);
        for (name, value) in keywords.cast::<PyDict>()?.iter() {
            match name.cast::<PyString>()?.to_str()? {
                "ignore_unread" => ignores_unread = value.is_truthy()?,
                "threads" | "timeout" | "solver" if value.is_none() => {}
                "threads" => {
                    options = options
                        .with_threads(within("threads", value.extract()?, 1..=1024)? as usize)
                }
                "timeout" => options = options.with_timeout(timeout(value.extract()?)?),
                "solver" => options = options.with_solver(started_solver(py, value.extract()?)?),
                _ => {
                    return Err(PyTypeError::new_err(format!(
                        "unexpected keyword argument '{name}'"
                    )));
                }
            }
        }
        Ok(Self { py, options, may_skip_lanes: true, ignores_unread })
    }
}

fn timeout(seconds: f64) -> PyResult<Duration> {
    const LONGEST: f64 = 1e9;
    let time = (seconds > 0.0).then(|| Duration::from_secs_f64(seconds.min(LONGEST)));
    time.ok_or_else(|| {
        value_error(format!("timeout must be a number of seconds above 0, not {seconds}"))
    })
}

/// A solver that cannot start is an error, since the kit would quietly use the default.
fn started_solver(py: Python<'_>, name: &str) -> PyResult<SolverName> {
    let name = name.parse::<SolverName>().map_err(value_error)?;
    let started = py.detach(|| name.solver().start());
    started.map(|()| name).map_err(|error| PyRuntimeError::new_err(error.to_string()))
}

impl<'py> Call<'py> {
    pub fn puzzles<'a>(&self, given: &'a Argument<'_>) -> PyResult<Puzzles<'a>> {
        Puzzles::new(given, self.ignores_unread)
    }

    /// Changes the options if that is `wanted`.
    pub fn with(self, wanted: bool, change: impl FnOnce(Options) -> Options) -> Self {
        Self { options: if wanted { change(self.options) } else { self.options }, ..self }
    }

    /// For slow work, and work that needs all puzzles at once.
    pub fn run(self, puzzles: &Puzzles<'_>, work: impl Work) -> Fields<'py> {
        self.run_for(puzzles, |options| Ok(answer(puzzles, 0..puzzles.rows(), options, &work)))
    }

    /// For quick work: each worker also converts its own batches, while they are in its cache.
    pub fn run_in_batches(self, puzzles: &Puzzles<'_>, work: impl Work) -> Fields<'py> {
        self.run_for(puzzles, |options| {
            let (mut all, total) = (None::<Table>, puzzles.rows());
            let take = |own| match &mut all {
                Some(all) => all.append(own, total),
                None => all = Some(own),
            };
            let ran = options.in_batches(
                total,
                |options, rows| answer(puzzles, rows, options, &work),
                take,
            );
            ran.map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
            Ok(all.expect("even no puzzles make a batch"))
        })
    }

    fn run_for(
        self,
        puzzles: &Puzzles<'_>,
        work: impl FnOnce(&Options) -> PyResult<Table> + Send,
    ) -> Fields<'py> {
        let (py, is_single) = (self.py, puzzles.grids.is_single);
        let skips_lanes = puzzles.grids.len() == 1 && self.may_skip_lanes;
        let mut table = self.with(skips_lanes, Options::one_by_one).watched(work)?;
        for (&row, error) in &mut table.errors {
            puzzles
                .grids
                .advice_if_shifted(puzzles.place(row))
                .into_iter()
                .for_each(|advice| *error = advice);
        }
        table.into_fields(py, is_single && puzzles.places.is_none())
    }

    /// Python runs a signal's handler only on its own thread, so the switch does that when this thread asks it.
    pub fn watched<T: Send>(
        self,
        work: impl FnOnce(&Options) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        let (caller, shared) =
            (thread::current().id(), Arc::new(Mutex::new((Instant::now(), None))));
        let state = shared.clone();
        let is_interrupted = move || {
            thread::current().id() == caller && {
                let (checked, raised) = &mut *state.lock().unwrap_or_else(PoisonError::into_inner);
                if checked.elapsed() >= SIGNAL_CHECK {
                    (*raised, *checked) =
                        (Python::attach(|py| py.check_signals()).err(), Instant::now());
                }
                raised.is_some()
            }
        };
        let options = self.options.with_cancel(Cancel::when(is_interrupted));
        let result = self.py.detach(|| work(&options));
        shared.lock().unwrap_or_else(PoisonError::into_inner).1.take().map_or(result, Err)
    }
}

fn answer(puzzles: &Puzzles<'_>, rows: Range<usize>, options: &Options, work: &impl Work) -> Table {
    let (own, unreadable) = puzzles.batch(rows.clone());
    let mut table = Table::new(rows, puzzles.grids.form());
    work(options, &own, &mut table);
    // These come last, and so replace what was said of the puzzles that stood in.
    table.errors.extend(unreadable);
    table
}
