//! Takes a batch through a task: solve, examine, any stage in order, show, count.

use std::vec::IntoIter;

use serde::{Deserialize, Serialize};
use sudoku_core::read::{Batch, Entry};
use sudoku_core::{Cancel, Limits, Outcome, Puzzle};
use sudoku_modes::RunError;

use crate::answer::Answer;
use crate::fault::Fault;
use crate::solving::Solved;
use crate::status::Status;
use crate::tally::Tally;
use crate::task::{Given, Ordered, Row, Show, Task};

/// Gives a task's results for some puzzles, one after another.
pub struct Examiner<'a, T: Task> {
    task: &'a T,
    limits: Limits,
    outcomes: IntoIter<Outcome>,
    findings: IntoIter<Option<T::Finding>>,
    tally: Tally,
}

impl<'a, T: Task> Examiner<'a, T> {
    /// Does the work that takes all the puzzles together, which is above all solving them.
    pub fn new(task: &'a T, puzzles: &[Puzzle], cancel: &Cancel) -> Self {
        let solved = T::SOLVES.then(|| task.solving().solve_batch(puzzles, cancel));
        Self::after(task, puzzles, solved.unwrap_or_default(), cancel)
    }

    /// The same for a lone puzzle, which a solver may treat in another way than a batch.
    pub fn of_one(task: &'a T, puzzle: &Puzzle, cancel: &Cancel) -> Self {
        let solve = || task.solving().solver().solve(puzzle, &task.solving().limits(cancel));
        let solved =
            Solved { outcomes: Vec::from_iter(T::SOLVES.then(solve)), ..Solved::default() };
        Self::after(task, std::slice::from_ref(puzzle), solved, cancel)
    }

    fn after(task: &'a T, puzzles: &[Puzzle], mut solved: Solved, cancel: &Cancel) -> Self {
        let limits = task.solving().limits(cancel);
        let findings = task.examine_together(puzzles, &mut solved, &limits).into_iter();
        let tally =
            Tally { solvers: solved.solvers, solver_failure: solved.failure, ..Tally::default() };
        Self { task, limits, outcomes: solved.outcomes.into_iter(), findings, tally }
    }

    /// What the solver made of the next puzzle.
    #[inline(always)]
    pub fn answer(&mut self, puzzle: &Puzzle) -> Answer {
        match self.outcomes.next() {
            Some(outcome) => Answer::new(puzzle, outcome, &self.limits),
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
        given: Given<'_>,
        answer: &mut Answer,
    ) -> T::Finding {
        let together = self.findings.next().flatten();
        together.unwrap_or_else(|| self.task.examine(puzzle, given, answer, &self.limits))
    }

    /// Both of those for the next entry, which may be a damaged one.
    #[inline(always)]
    fn with_entry<R>(
        &mut self,
        entry: Entry<'_>,
        then: impl FnOnce(&mut Answer, T::Finding) -> R,
    ) -> R {
        let mut answer = entry.puzzle.map_or_else(Answer::unreadable, |puzzle| self.answer(puzzle));
        let finding = entry.puzzle.map(|puzzle| self.examine(puzzle, entry.solution, &mut answer));
        then(&mut answer, finding.unwrap_or_default())
    }
}

/// What is left of a batch once its rows have been shown.
pub struct Digest<T: Task> {
    /// Its figures. If the work was cancelled, they cover fewer puzzles than the batch has.
    pub tally: Tally,
    /// The task's own counts.
    pub totals: T::Totals,
    /// The faults of each puzzle that has any, with the line at fault.
    pub faults: Vec<(u64, Vec<Fault>)>,
}

/// All of a task's work on a batch, as the worker of this number.
#[inline]
pub fn answer_batch<T: Task>(
    task: &T,
    batch: &Batch,
    worker: usize,
    cancel: &Cancel,
    show: impl Show<T>,
) -> Digest<T> {
    let mut examiner = Examiner::new(task, batch.puzzles(), cancel);
    let mut rows =
        Rows::new(task, batch, worker, std::mem::take(&mut examiner.tally), cancel, show);
    for (at, entry) in batch.entries().enumerate() {
        if !examiner
            .with_entry(entry, |answer, found| rows.finish(&mut rows.row(at, entry, answer, found)))
        {
            break;
        }
    }
    rows.into_digest()
}

/// A batch on its way from its worker to the stage that runs in order.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Examined<T: Ordered> {
    /// The batch.
    pub batch: Batch,
    results: Vec<(Answer, T::Finding)>,
    tally: Tally,
}

impl<T: Ordered> Examined<T> {
    /// The worker's part.
    pub fn new(task: &T, batch: Batch, cancel: &Cancel) -> Self {
        let mut examiner = Examiner::new(task, batch.puzzles(), cancel);
        let take =
            |answer: &mut Answer, found| (std::mem::replace(answer, Answer::unsolved()), found);
        let results = batch.entries().map(|entry| examiner.with_entry(entry, take)).collect();
        Self { batch, results, tally: examiner.tally }
    }

    /// The rest, which must be done for one batch after another.
    ///
    /// # Errors
    ///
    /// The stage fails.
    pub fn finish(
        &mut self,
        task: &T,
        state: &mut T::State,
        worker: usize,
        cancel: &Cancel,
        show: impl Show<T>,
    ) -> Result<Digest<T>, RunError> {
        let mut rows =
            Rows::new(task, &self.batch, worker, std::mem::take(&mut self.tally), cancel, show);
        for ((at, entry), (mut answer, finding)) in
            self.batch.entries().enumerate().zip(self.results.drain(..))
        {
            let mut row = rows.row(at, entry, &mut answer, finding);
            task.in_order(state, &mut row)?;
            if !rows.finish(&mut row) {
                break;
            }
        }
        Ok(rows.into_digest())
    }
}

/// Shows and counts the rows of one batch.
struct Rows<'a, T: Task, S> {
    task: &'a T,
    batch: &'a Batch,
    worker: usize,
    limits: Limits,
    show: S,
    digest: Digest<T>,
}

impl<'a, T: Task, S: Show<T>> Rows<'a, T, S> {
    fn new(
        task: &'a T,
        batch: &'a Batch,
        worker: usize,
        mut tally: Tally,
        cancel: &Cancel,
        show: S,
    ) -> Self {
        tally.times.reserve(batch.len());
        let digest = Digest { tally, totals: T::Totals::default(), faults: Vec::new() };
        Self { task, batch, worker, limits: task.solving().limits(cancel), show, digest }
    }

    #[inline(always)]
    fn row<'r>(
        &self,
        at: usize,
        entry: Entry<'r>,
        answer: &'r mut Answer,
        finding: T::Finding,
    ) -> Row<'r, T>
    where
        'a: 'r,
    {
        let (Self { task, batch, worker, .. }, Entry { index, line, .. }) = (self, entry);
        let (source, kept, puzzle) = (batch.source(), batch.kept(at), entry.puzzle.ok());
        Row {
            task,
            index,
            source,
            line,
            kept,
            worker: *worker,
            puzzle,
            answer,
            finding,
            error: None,
        }
    }

    /// Returns whether the row was finished before the work was cancelled.
    #[inline(always)]
    fn finish(&mut self, row: &mut Row<'_, T>) -> bool {
        if row.answer.status != Status::Cancelled {
            self.task.show(row, &self.limits, &mut self.show);
        }
        if row.answer.status == Status::Cancelled {
            return false;
        }
        let Digest { tally, totals, faults } = &mut self.digest;
        tally.add_status(row.answer.status, T::is_success(row));
        if row.puzzle.is_some() {
            tally.add_work(row.answer, row.index, row.line);
        }
        T::count(row, totals);
        if let Some(first) = row.answer.faults.first() {
            let line = if let Fault::Unreadable(error) = first { error.line() } else { row.line };
            faults.push((line, std::mem::take(&mut row.answer.faults)));
        }
        true
    }

    fn into_digest(mut self) -> Digest<T> {
        self.digest.tally.times.merge_repeats();
        self.digest
    }
}
