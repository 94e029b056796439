//! What a command does with each puzzle once the solver has answered it. A task returns values,
//! and knows nothing of how they are shown.

pub mod canonical;
pub mod check;
pub mod explain;
pub mod minimise;
pub mod rate;
pub mod solve;

use std::vec::IntoIter;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sudoku_core::read::{Batch, ReadError};
use sudoku_core::{Cancel, Grid, Limits, Outcome, Puzzle};
use sudoku_modes::WorkProfile;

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
    /// Whether the puzzles are solved first. If not, their status is [`Status::Valid`].
    const SOLVES: bool = true;
    /// What it finds out beyond the [`Answer`]. The default is for a puzzle that cannot be read.
    type Finding: Default;

    /// How the puzzles are to be solved first.
    fn solving(&self) -> SolveOptions;

    /// Solves a batch, if the task needs that.
    fn solve(&self, puzzles: &[Puzzle], cancel: &Cancel) -> Solved {
        if Self::SOLVES { self.solving().solve_batch(puzzles, cancel) } else { Solved::default() }
    }

    /// What its batches are sized by.
    fn profile(&self) -> WorkProfile {
        WorkProfile::with_lanes(self.solving().solver().lanes())
    }

    /// For work that is best done on many puzzles at once: a finding for each that it has dealt with.
    /// [`Task::examine`] gets the others. It may add to the times.
    fn examine_together(
        &self,
        _puzzles: &[Puzzle],
        _outcomes: &mut [Outcome],
        _limits: &Limits,
    ) -> Vec<Option<Self::Finding>> {
        Vec::new()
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
    /// If the work is cancelled, the tally covers fewer puzzles than the batch has.
    #[inline]
    fn answer_each(
        &self,
        batch: &Batch,
        solved: Solved,
        cancel: &Cancel,
        mut visit: impl FnMut(Answered<'_, Self>),
    ) -> Tally {
        let limits = self.solving().limits(cancel);
        let mut examiner = Examiner::new(self, batch.puzzles(), solved.outcomes, &limits);
        let times = Times::with_capacity(batch.len());
        let mut tally = Tally { times, solvers: solved.solvers, ..Tally::default() };
        for entry in batch.entries() {
            let (index, line, puzzle) = (entry.index, entry.line, entry.puzzle.ok());
            let mut answer =
                entry.puzzle.map_or_else(Answer::unreadable, |puzzle| examiner.answer(puzzle));
            let finding = puzzle
                .map(|puzzle| examiner.examine(puzzle, entry.solution, &mut answer))
                .unwrap_or_default();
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

/// Takes a task through the puzzles of a batch, in order.
pub struct Examiner<'a, T: Task> {
    task: &'a T,
    limits: &'a Limits,
    outcomes: IntoIter<Outcome>,
    findings: IntoIter<Option<T::Finding>>,
}

impl<'a, T: Task> Examiner<'a, T> {
    /// Does the work that takes all the puzzles together.
    pub fn new(
        task: &'a T,
        puzzles: &[Puzzle],
        mut outcomes: Vec<Outcome>,
        limits: &'a Limits,
    ) -> Self {
        let findings = task.examine_together(puzzles, &mut outcomes, limits).into_iter();
        Self { task, limits, outcomes: outcomes.into_iter(), findings }
    }

    /// What the solver made of the next puzzle.
    #[inline(always)]
    pub fn answer(&mut self, puzzle: &Puzzle) -> Answer {
        match self.outcomes.next() {
            Some(outcome) => Answer::new(puzzle, outcome, self.limits),
            None if T::SOLVES || self.limits.cancel.is_cancelled() => {
                Answer { status: Status::Cancelled, ..Answer::unsolved() }
            }
            None => Answer::unsolved(),
        }
    }

    /// What the task makes of that puzzle.
    #[inline(always)]
    pub fn examine(
        &mut self,
        puzzle: &Puzzle,
        given: Option<&Result<Grid, ReadError>>,
        answer: &mut Answer,
    ) -> T::Finding {
        let together = self.findings.next().flatten();
        together.unwrap_or_else(|| self.task.examine(puzzle, given, answer, self.limits))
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
