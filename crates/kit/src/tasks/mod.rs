//! What a command does with each puzzle once the solver has answered it. A task returns values,
//! and knows nothing of how they are shown.

pub mod check;
pub mod explain;
pub mod rate;
pub mod solve;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sudoku_core::read::{Batch, ReadError};
use sudoku_core::{Cancel, Grid, Limits, Puzzle};
use sudoku_modes::Plan;

use crate::answer::Answer;
use crate::solving::{SolveOptions, Solved};
use crate::status::Status;
use crate::tally::Tally;
use crate::times::Times;

/// The work of one command on one puzzle.
pub trait Task: Sync + Serialize + DeserializeOwned + Sized {
    /// What a worker process knows it by.
    const NAME: &'static str;
    /// Whether it looks at given solutions, so that what the reader says of them matters.
    const READS_ANSWERS: bool = false;
    /// What it finds out beyond the [`Answer`]. The default is for a puzzle that cannot be read.
    type Finding: Default;

    /// How the puzzles are to be solved first.
    fn solving(&self) -> SolveOptions;

    /// Adjusts the sizes of batches.
    fn plan(&self, plan: Plan) -> Plan {
        plan.with_lanes(self.solving().solver().lanes())
    }

    /// Looks further at a puzzle, and at the solution given with it. It may add to the answer.
    fn examine(
        &self,
        _puzzle: &Puzzle,
        _given: Option<&Result<Grid, ReadError>>,
        _answer: &mut Answer,
        _limits: &Limits,
    ) -> Self::Finding {
        Self::Finding::default()
    }

    /// Whether the puzzle is as it should be.
    fn is_success(answer: &Answer, _finding: &Self::Finding) -> bool {
        answer.status.has_solution()
    }

    /// Adds the task's own counts, and says whether the puzzle is to be shown.
    fn record(&self, _answer: &Answer, _finding: &Self::Finding, _tally: &mut Tally) -> bool {
        true
    }

    /// Pairs each entry of a batch with its outcome, examines it and shows it to `visit`.
    ///
    /// `before` is how many entries and lines precede the batch. If the work is cancelled, the
    /// tally covers fewer puzzles than the batch has.
    #[inline]
    fn answer_each(
        &self,
        batch: &Batch,
        solved: Solved,
        before: (u64, u64),
        cancel: &Cancel,
        mut visit: impl FnMut(Answered<'_, Self>),
    ) -> Tally {
        let (limits, mut outcomes) = (self.solving().limits(cancel), solved.outcomes.into_iter());
        let times = Times::with_capacity(batch.len());
        let mut tally = Tally { times, solvers: solved.solvers, ..Tally::default() };
        for (index, entry) in (before.0 + 1..).zip(batch.entries()) {
            let (line, puzzle) = (before.1 + entry.line, entry.puzzle.ok());
            let mut answer = match entry.puzzle {
                Ok(puzzle) => match outcomes.next() {
                    Some(outcome) => Answer::new(puzzle, outcome, &limits),
                    None => break,
                },
                Err(error) => Answer::unreadable(error),
            };
            let examine = |puzzle| self.examine(puzzle, entry.solution, &mut answer, &limits);
            let finding = puzzle.map(examine).unwrap_or_default();
            if answer.status == Status::Cancelled {
                break;
            }
            tally.add_status(answer.status, Self::is_success(&answer, &finding));
            if puzzle.is_some() {
                tally.add_work(&answer, index, line);
            }
            let is_shown = self.record(&answer, &finding, &mut tally);
            visit(Answered { index, line, puzzle, answer: &answer, finding: &finding, is_shown });
        }
        tally.times.merge_repeats();
        tally
    }
}

/// One entry of an input, and what became of it.
#[non_exhaustive]
pub struct Answered<'a, T: Task> {
    /// Its number, from 1.
    pub index: u64,
    /// The line on which it starts.
    pub line: u64,
    /// `None` if it cannot be read.
    pub puzzle: Option<&'a Puzzle>,
    /// What the solver found.
    pub answer: &'a Answer,
    /// What the task found.
    pub finding: &'a T::Finding,
    /// Whether it passes the task's filter.
    pub is_shown: bool,
}
