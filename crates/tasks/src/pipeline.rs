//! Takes puzzles through a task: solve and prepare them together, then examine, write and count each.

use serde::{Deserialize, Serialize};
use sudoku_core::read::{Batch, Entry};
use sudoku_core::{Cancel, Limits, Outcome, Puzzle};

use crate::answer::Answer;
use crate::fault::Fault;
use crate::sharing::Sharing;
use crate::solving::Solved;
use crate::status::Status;
use crate::tally::Tally;
use crate::task::{InputEntry, PuzzleContext, Row, Task};

/// A task, with the threads and the limits that it runs under.
pub struct Pipeline<'a, T> {
    task: &'a T,
    sharing: &'a Sharing,
    limits: Limits,
}

/// What came of the work on a batch's puzzles together. It can be sent to another thread or process.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Results<T: Task> {
    solved: Solved,
    prepared: Vec<T::Prepared>,
}

/// What is left of a batch once its rows have been written.
pub struct BatchSummary<T: Task> {
    /// Its figures. If the work was cancelled, they cover fewer puzzles than the batch has.
    pub tally: Tally,
    /// The task's own counts.
    pub totals: T::Totals,
    /// The faults of each puzzle that has any, with the line at fault.
    pub faults: Vec<(u64, Vec<Fault>)>,
}

impl<'a, T: Task> Pipeline<'a, T> {
    /// It gives up its work once `cancel` is set.
    pub fn new(task: &'a T, sharing: &'a Sharing, cancel: &Cancel) -> Self {
        Self { task, sharing, limits: task.solving().limits(cancel) }
    }

    /// Does the work that takes all the puzzles together, which is above all solving them.
    pub fn results(&self, puzzles: &[Puzzle]) -> Results<T> {
        let solve = || self.sharing.solve_batch(self.task.solving(), puzzles, &self.limits.cancel);
        self.prepare(puzzles, T::SOLVES.then(solve).unwrap_or_default())
    }

    /// The same with each puzzle solved by itself, which a solver may do in another way than in a batch.
    pub fn lone_results(&self, puzzles: &[Puzzle]) -> Results<T> {
        let solve = |puzzle| self.task.solving().solver().solve(puzzle, &self.limits);
        let outcomes = if T::SOLVES { puzzles.iter().map(solve).collect() } else { Vec::new() };
        self.prepare(puzzles, Solved { outcomes, ..Solved::default() })
    }

    /// The answer and the finding for a lone puzzle.
    pub fn one(&self, puzzle: &Puzzle) -> (Answer, T::Finding) {
        let Results { solved, mut prepared } = self.lone_results(std::slice::from_ref(puzzle));
        self.finish(puzzle, solved.outcomes.first(), prepared.pop())
    }

    /// The answer and the finding for each of the puzzles that these results are of.
    pub fn each(
        &self,
        Results { solved, prepared }: Results<T>,
        puzzles: &[Puzzle],
    ) -> impl Iterator<Item = (Answer, T::Finding)> {
        let (outcomes, mut prepared) = (solved.outcomes, prepared.into_iter());
        let numbered = puzzles.iter().enumerate();
        numbered.map(move |(at, puzzle)| self.finish(puzzle, outcomes.get(at), prepared.next()))
    }

    /// The solver's answers alone. Each is built in its place, since moving it would take as long again.
    pub fn answers(&self, results: &Results<T>, puzzles: &[Puzzle]) -> Vec<Answer> {
        let outcomes = &results.solved.outcomes;
        let mut answers = Vec::from_iter(puzzles.iter().map(|_| Answer::unsolved(false)));
        for (at, (puzzle, answer)) in puzzles.iter().zip(&mut answers).enumerate() {
            self.answer(puzzle, outcomes.get(at), answer);
        }
        answers
    }

    /// Makes a row of each entry of the batch that these results are of, and hands it to `take`.
    ///
    /// # Errors
    ///
    /// `take` fails.
    #[inline]
    pub fn rows<E>(
        &self,
        Results { solved, prepared }: Results<T>,
        batch: &Batch,
        worker: usize,
        mut take: impl FnMut(&mut Row<'_, T>) -> Result<(), E>,
    ) -> Result<BatchSummary<T>, E> {
        let Solved { outcomes, solvers, solver_failure } = solved;
        let (mut outcomes, mut prepared) = (outcomes.into_iter(), prepared.into_iter());
        let mut tally = Tally { solvers, solver_failure, ..Tally::default() };
        let (mut totals, mut faults) = (T::Totals::default(), Vec::new());
        let answer = &mut Answer::unsolved(false);
        tally.times.reserve(batch.len());
        for (at, Entry { index, line, puzzle, solution, .. }) in batch.entries().enumerate() {
            let finding = match puzzle {
                Ok(puzzle) => {
                    // Each outcome is read in its place and dropped at once, which saves a copy and a pass.
                    let outcome = outcomes.as_slice().first();
                    outcome.inspect(|outcome| tally.add_device_work(outcome));
                    self.answer(puzzle, outcome, answer);
                    outcomes.next();
                    let entry = InputEntry { batch, at, solution };
                    self.examine(puzzle, Some(entry), prepared.next(), answer)
                }
                Err(error) => {
                    *answer = Answer::unreadable(error);
                    T::Finding::default()
                }
            };
            let (source, kept) = (batch.source(), batch.kept(at));
            let row = Row::new(self.task, puzzle.ok(), answer, finding);
            let row =
                &mut Row { index, source, line, kept, credits: batch.credits(at), worker, ..row };
            if row.answer.status != Status::Cancelled {
                take(row)?;
            }
            // A fold may have been cancelled in its turn.
            if row.answer.status == Status::Cancelled {
                break;
            }
            tally.add_status(row.answer.status, row.answer.is_success());
            puzzle.iter().for_each(|_| tally.add_work(row.answer, index, line));
            T::count(row, &mut totals);
            if !row.answer.faults.is_empty() {
                let line = puzzle.map_or_else(|error| error.line(), |_| line);
                faults.push((line, std::mem::take(&mut row.answer.faults)));
            }
        }
        tally.times.merge_repeats();
        Ok(BatchSummary { tally, totals, faults })
    }

    fn prepare(&self, puzzles: &[Puzzle], mut solved: Solved) -> Results<T> {
        Results { prepared: self.task.prepare(puzzles, &mut solved, &self.limits), solved }
    }

    #[inline(always)]
    fn finish(
        &self,
        puzzle: &Puzzle,
        outcome: Option<&Outcome>,
        prepared: Option<T::Prepared>,
    ) -> (Answer, T::Finding) {
        let mut answer = Answer::unsolved(false);
        self.answer(puzzle, outcome, &mut answer);
        let finding = self.examine(puzzle, None, prepared, &mut answer);
        (answer, finding)
    }

    #[inline(always)]
    fn answer(&self, puzzle: &Puzzle, outcome: Option<&Outcome>, answer: &mut Answer) {
        match outcome {
            Some(outcome) => answer.set(puzzle, outcome, &self.limits),
            None => *answer = Answer::unsolved(T::SOLVES || self.limits.cancel.is_cancelled()),
        }
    }

    #[inline(always)]
    fn examine(
        &self,
        puzzle: &Puzzle,
        entry: Option<InputEntry<'_>>,
        prepared: Option<T::Prepared>,
        answer: &mut Answer,
    ) -> T::Finding {
        let (prepared, limits, sharing) =
            (prepared.unwrap_or_default(), &self.limits, self.sharing);
        self.task.examine(PuzzleContext { puzzle, entry, answer, prepared, limits, sharing })
    }
}
