//! What a command must say of itself to run on the pipeline.

use std::ops::ControlFlow;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sudoku_core::read::{GivenAnswer, ReadError};
use sudoku_core::{Grid, Limits, Puzzle};
use sudoku_modes::{RunError, WorkProfile};

use crate::answer::Answer;
use crate::solving::{SolveOptions, Solved};
use crate::status::Status;

/// The work of one command on one puzzle. A task returns values, and knows nothing of how they are shown.
pub trait Task: Sync + Serialize + DeserializeOwned + Sized + 'static {
    /// What a worker process knows it by.
    const NAME: &'static str;
    /// Whether it looks at given solutions, so that what the reader says of them matters.
    const READS_ANSWERS: bool = false;
    /// Whether the puzzles are solved first. If not, their status is [`Status::Valid`].
    const SOLVES: bool = true;
    /// What it finds out beyond the [`Answer`]. The default is for a puzzle that cannot be read.
    type Finding: Default;
    /// What it counts over a run.
    type Totals: Totals;

    /// How the puzzles are to be solved first.
    fn solving(&self) -> SolveOptions {
        SolveOptions::default()
    }

    /// What its batches are sized by.
    fn profile(&self) -> WorkProfile {
        WorkProfile::with_lanes(self.solving().solver().lanes())
    }

    /// How many rows a puzzle usually gives.
    fn rows_per_puzzle(&self) -> usize {
        1
    }

    /// For work that is best done on many puzzles at once: a finding for each that it has dealt with.
    /// [`Task::examine`] gets the others.
    fn examine_together(
        &self,
        _puzzles: &[Puzzle],
        _solved: &mut Solved,
        _limits: &Limits,
    ) -> Vec<Option<Self::Finding>> {
        Vec::new()
    }

    /// Looks further at a puzzle, and at the solution given with it. It may add to the answer.
    fn examine(&self, _: Case<'_>) -> Self::Finding {
        Self::Finding::default()
    }

    /// Shows the rows that a puzzle gives. A filter shows none, and a task with several results for a puzzle
    /// shows the row with each as its finding, until `show` wants no more.
    #[inline(always)]
    fn show(&self, row: &mut Row<'_, Self>, _limits: &Limits, show: &mut impl Show<Self>) {
        let _ = show(row);
    }

    /// Whether the puzzle is as it should be.
    fn is_success(row: &Row<'_, Self>) -> bool {
        row.answer.status.has_solution()
    }

    /// Adds a puzzle to the totals, once it has been shown.
    fn count(_row: &Row<'_, Self>, _totals: &mut Self::Totals) {}
}

/// A task with a stage that sees every puzzle in the input's order, on one thread, after its worker has
/// examined it and before it is shown.
pub trait Ordered: Task<Finding: Send + Serialize + DeserializeOwned + 'static> {
    /// Whether rows must be written while their batch is still being shown, since there may be no end to them.
    const STREAMS: bool = false;
    /// What the stage keeps from puzzle to puzzle.
    type State;

    /// The stage.
    ///
    /// # Errors
    ///
    /// It has shared out work of its own, and those workers fail.
    fn in_order(&self, _: &mut Self::State, _: &mut Row<'_, Self>) -> Result<(), RunError> {
        Ok(())
    }

    /// The stage, and then [`Task::show`]. A task whose rows depend on the state does both at once.
    ///
    /// # Errors
    ///
    /// The stage fails.
    fn show_in_order(
        &self,
        state: &mut Self::State,
        row: &mut Row<'_, Self>,
        limits: &Limits,
        show: &mut impl Show<Self>,
    ) -> Result<(), RunError> {
        self.in_order(state, row)?;
        if row.answer.status != Status::Cancelled {
            self.show(row, limits, show);
        }
        Ok(())
    }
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

/// The solution that the input gives for a puzzle, if any.
pub type Given<'a> = Option<&'a Result<Grid, ReadError>>;

/// A puzzle that is to be examined, with its answer so far.
pub struct Case<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) given: Given<'a>,
    /// The same by column, where the input has more to say.
    pub(crate) columns: &'a [GivenAnswer],
    /// The puzzle's own clues, if it is a position in a saved game.
    pub(crate) game_start: Option<&'a Puzzle>,
    pub(crate) answer: &'a mut Answer,
    pub(crate) limits: &'a Limits,
}

/// Takes a row. `Break` says that it was not wanted, and that no more of this puzzle are.
pub trait Show<T: Task>: FnMut(&mut Row<'_, T>) -> ControlFlow<()> {}
impl<T: Task, F: FnMut(&mut Row<'_, T>) -> ControlFlow<()>> Show<T> for F {}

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
    /// The worker that answered it.
    pub worker: usize,
    /// `None` if it cannot be read.
    pub puzzle: Option<&'a Puzzle>,
    /// What the solver found. It is borrowed, since moving it would cost 7% of an easy puzzle.
    pub answer: &'a mut Answer,
    /// What the task found.
    pub finding: T::Finding,
    /// The answer's faults in words, for whoever shows the row to fill in.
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
        Self { task, index, source, line, kept, worker, puzzle, answer, finding, error: None }
    }
}
