//! What a command must say of itself to run on the pipeline.

use std::ops::ControlFlow;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sudoku_core::read::{Batch, Credits, GivenAnswer, ReadError};
use sudoku_core::{Grid, Limits, Puzzle};
use sudoku_modes::{RunError, WorkProfile};

use crate::answer::Answer;
use crate::sharing::Sharing;
use crate::solving::{SolveOptions, Solved};

/// The work of one command on one puzzle. A task returns values, and knows nothing of how they are written.
///
/// The methods stand in the order of their use, and none has to be written.
pub trait Task: Sync + Serialize + DeserializeOwned + Sized + 'static {
    /// What a worker process knows it by.
    const NAME: &'static str;
    /// Whether the puzzles are solved first. If not, their status is [`Valid`](crate::Status::Valid).
    const SOLVES: bool = true;
    /// What [`Task::prepare`] gives for one puzzle.
    type Prepared: Default + Send + Serialize + DeserializeOwned;
    /// What it finds out beyond the [`Answer`]. The default is for a puzzle that cannot be read.
    type Finding: Default;
    /// What it counts over a run.
    type Totals: Totals;

    /// The solver and its limits.
    fn solving(&self) -> SolveOptions {
        SolveOptions::default()
    }

    /// What its batches are sized by.
    fn profile(&self) -> WorkProfile {
        WorkProfile::with_lanes(self.solving().solver().lanes())
    }

    /// Works on all of a batch's puzzles at once, and always on a worker. Puzzles that it gives no value for get
    /// the default.
    fn prepare(&self, _: &[Puzzle], _: &mut Solved, _: &Limits) -> Vec<Self::Prepared> {
        Vec::new()
    }

    /// Looks further at one puzzle, just before its rows are written. It may add to the answer.
    fn examine(&self, _: PuzzleContext<'_, Self>) -> Self::Finding {
        Self::Finding::default()
    }

    /// Writes the rows that a puzzle gives, unless a [`Fold`] does that. A filter writes none, and a task with
    /// several results for a puzzle writes the row once with each as its finding.
    #[inline(always)]
    fn write(&self, row: &mut Row<'_, Self>, write: &mut impl WriteRow<Self>) {
        let _ = write(row);
    }

    /// Adds a puzzle to the totals, once its rows are written.
    fn count(_row: &Row<'_, Self>, _totals: &mut Self::Totals) {}
}

/// Sees every puzzle of a task in the input's order, on one thread, and decides which rows it gives. It is for
/// rows that depend on earlier puzzles, or that must be printed as they are found.
pub trait Fold<T: Task> {
    /// Takes the next puzzle, and writes its rows.
    ///
    /// # Errors
    ///
    /// It has shared out work of its own, and those workers fail.
    fn fold(&mut self, row: &mut Row<'_, T>, write: &mut dyn WriteRow<T>) -> Result<(), RunError>;
}

/// Counts that each worker makes for its batch, and that add up to those of the run.
pub trait Totals: Default + Send + Serialize + DeserializeOwned + 'static {
    /// Takes in those of another batch.
    fn add(&mut self, other: Self);
}

impl Totals for () {
    fn add(&mut self, (): Self) {}
}

impl Totals for u64 {
    fn add(&mut self, other: Self) {
        *self += other;
    }
}

/// The first, since batches are added in their order.
impl<T: Send + Serialize + DeserializeOwned + 'static> Totals for Option<T> {
    fn add(&mut self, other: Self) {
        *self = self.take().or(other);
    }
}

impl<const N: usize> Totals for [u64; N]
where
    Self: Default + Serialize + DeserializeOwned,
{
    fn add(&mut self, other: Self) {
        self.iter_mut().zip(other).for_each(|(sum, count)| *sum += count);
    }
}

/// Declares totals whose fields are all added up.
macro_rules! totals {
    ($(#[$doc:meta])* $Name:ident { $($(#[$field_doc:meta])* $field:ident: $Type:ty,)* }) => {
        $(#[$doc])*
        #[derive(Debug, Default, serde::Serialize, serde::Deserialize)]
        pub struct $Name {
            $($(#[$field_doc])* pub $field: $Type,)*
        }

        impl $crate::task::Totals for $Name {
            fn add(&mut self, other: Self) {
                $($crate::task::Totals::add(&mut self.$field, other.$field);)*
            }
        }
    };
}
pub(crate) use totals;

/// A puzzle that is to be examined, with all that is known of it so far.
pub struct PuzzleContext<'a, T: Task> {
    pub(crate) puzzle: &'a Puzzle,
    /// `None` if it was not read from an input.
    pub(crate) entry: Option<InputEntry<'a>>,
    pub(crate) answer: &'a mut Answer,
    pub(crate) prepared: T::Prepared,
    pub(crate) limits: &'a Limits,
    pub(crate) sharing: &'a Sharing,
}

/// Where a puzzle stands in its input, and what that gives with it.
#[derive(Clone, Copy)]
pub(crate) struct InputEntry<'a> {
    pub batch: &'a Batch,
    pub at: usize,
    pub solution: Option<&'a Result<Grid, ReadError>>,
}

impl<'a> InputEntry<'a> {
    /// The given solutions by column, where the input has more to say of them.
    pub fn columns(self) -> &'a [GivenAnswer] {
        self.batch.answers(self.at)
    }
}

/// Takes a row. `Break` says that it was not wanted, and that no more of this puzzle are.
pub trait WriteRow<T: Task>: FnMut(&mut Row<'_, T>) -> ControlFlow<()> {}
impl<T: Task, F: FnMut(&mut Row<'_, T>) -> ControlFlow<()>> WriteRow<T> for F {}

/// One entry of an input, and what became of it.
pub struct Row<'a, T: Task> {
    /// The task.
    pub task: &'a T,
    /// Its number, from 1, over all inputs.
    pub index: u64,
    /// The name of its input.
    pub source: &'a str,
    /// The line on which it starts.
    pub line: u64,
    /// The input's values that are to be written with it.
    pub kept: &'a [Option<String>],
    /// What its setter says of it.
    pub credits: Option<&'a Credits>,
    /// The worker that answered it.
    pub worker: usize,
    /// `None` if it cannot be read.
    pub puzzle: Option<&'a Puzzle>,
    /// What the solver found. It is borrowed, since moving it would cost 7% of an easy puzzle.
    pub answer: &'a mut Answer,
    /// What the task found.
    pub finding: T::Finding,
    /// The answer's faults in words, for whoever writes the row to fill in.
    pub error: Option<String>,
}

impl<'a, T: Task> Row<'a, T> {
    /// A row that is from no input.
    #[inline(always)]
    pub fn new(
        task: &'a T,
        puzzle: Option<&'a Puzzle>,
        answer: &'a mut Answer,
        finding: T::Finding,
    ) -> Self {
        let (index, source, line, kept, worker) = (0, "", 0, &[][..], 0);
        Self {
            task,
            index,
            source,
            line,
            kept,
            credits: None,
            worker,
            puzzle,
            answer,
            finding,
            error: None,
        }
    }
}
