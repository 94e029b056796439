//! Takes a batch through a task: solve, examine, any stage in order, show, count.

use std::vec::IntoIter;

use serde::{Deserialize, Serialize};
use sudoku_core::read::{Batch, Entry};
use sudoku_core::{Cancel, Limits, Outcome, Puzzle};

use crate::answer::Answer;
use crate::fault::Fault;
use crate::sharing::Sharing;
use crate::solving::Solved;
use crate::status::Status;
use crate::tally::Tally;
use crate::task::{Case, Given, Ordered, Row, Task};

/// Gives a task's results for some puzzles, one after another.
pub struct Examiner<'a, T: Task> {
    task: &'a T,
    limits: Limits,
    outcomes: IntoIter<Outcome>,
    /// The answers and the findings that are there already.
    answers: IntoIter<Answer>,
    findings: IntoIter<Option<T::Finding>>,
    tally: Tally,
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

/// A batch's results, on their way from its worker to the stage that runs in order.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Examined<T: Ordered>(Vec<Answer>, Vec<Option<T::Finding>>, Tally);

impl<'a, T: Task> Examiner<'a, T> {
    /// Does the work that takes all the puzzles together, which is above all solving them.
    pub fn new(
        task: &'a T,
        puzzles: &[Puzzle],
        sharing: Option<&Sharing>,
        cancel: &Cancel,
    ) -> Self {
        let solved = T::SOLVES.then(|| match sharing {
            Some(sharing) => sharing.solve_batch(task.solving(), puzzles, cancel),
            None => task.solving().solve_batch(puzzles, cancel),
        });
        Self::after(task, puzzles, solved.unwrap_or_default(), cancel)
    }

    /// The same for a lone puzzle, which a solver may treat in another way than a batch.
    pub fn of_one(task: &'a T, puzzle: &Puzzle, cancel: &Cancel) -> Self {
        let solve = || task.solving().solver().solve(puzzle, &task.solving().limits(cancel));
        let outcomes = Vec::from_iter(T::SOLVES.then(solve));
        let solved = Solved { outcomes, ..Solved::default() };
        Self::after(task, std::slice::from_ref(puzzle), solved, cancel)
    }

    fn after(task: &'a T, puzzles: &[Puzzle], mut solved: Solved, cancel: &Cancel) -> Self {
        let (limits, answers) = (task.solving().limits(cancel), IntoIter::default());
        let findings = task.examine_together(puzzles, &mut solved, &limits).into_iter();
        let Solved { outcomes, solvers, solver_failure } = solved;
        let tally = Tally { solvers, solver_failure, ..Tally::default() };
        Self { task, limits, outcomes: outcomes.into_iter(), answers, findings, tally }
    }

    /// What the solver and the task make of the next puzzle.
    #[inline(always)]
    pub fn next(&mut self, puzzle: &Puzzle, given: Given<'_>) -> (Answer, T::Finding) {
        let mut answer = Answer::unsolved(false);
        self.answer(puzzle, &mut answer);
        let finding = self.examine(puzzle, given, None, &mut answer);
        (answer, finding)
    }

    /// The solver's answers alone. Each is built in its place, since moving it would take as long again.
    pub fn into_answers(mut self, puzzles: &[Puzzle]) -> Vec<Answer> {
        let mut answers = Vec::from_iter(puzzles.iter().map(|_| Answer::unsolved(false)));
        for (puzzle, answer) in puzzles.iter().zip(&mut answers) {
            self.answer(puzzle, answer);
        }
        answers
    }

    #[inline(always)]
    fn answer(&mut self, puzzle: &Puzzle, answer: &mut Answer) {
        let is_cancelled = || T::SOLVES || self.limits.cancel.is_cancelled();
        match self.outcomes.as_slice().first() {
            Some(outcome) => {
                self.tally.sweeps += u64::from(outcome.sweeps);
                self.tally.handed_over += u64::from(outcome.is_handed_over);
                answer.set(puzzle, outcome, &self.limits);
                self.outcomes.next();
            }
            None => {
                *answer = self.answers.next().unwrap_or_else(|| Answer::unsolved(is_cancelled()))
            }
        }
    }

    #[inline(always)]
    fn examine(
        &mut self,
        puzzle: &Puzzle,
        given: Given<'_>,
        place: Option<(&Batch, usize)>,
        answer: &mut Answer,
    ) -> T::Finding {
        let columns =
            place.filter(|_| T::READS_ANSWERS).map_or(&[][..], |(batch, at)| batch.answers(at));
        let game_start = place.and_then(|(batch, _)| batch.game_start());
        let case = Case { puzzle, given, columns, game_start, answer, limits: &self.limits };
        self.findings.next().flatten().unwrap_or_else(|| self.task.examine(case))
    }

    /// Makes a row of each entry of the batch that has these puzzles, and hands it to `show`.
    ///
    /// # Errors
    ///
    /// `show` fails.
    #[inline]
    pub fn show_rows<E>(
        mut self,
        batch: &Batch,
        worker: usize,
        mut show: impl FnMut(&mut Row<'_, T>, &Limits) -> Result<(), E>,
    ) -> Result<Digest<T>, E> {
        let (task, mut totals, mut faults) = (self.task, T::Totals::default(), Vec::new());
        let answer = &mut Answer::unsolved(false);
        self.tally.times.reserve(batch.len());
        for (at, Entry { index, line, puzzle, solution, .. }) in batch.entries().enumerate() {
            match puzzle {
                Ok(puzzle) => self.answer(puzzle, answer),
                Err(error) => *answer = Answer::unreadable(error),
            }
            let finding =
                puzzle.map(|puzzle| self.examine(puzzle, solution, Some((batch, at)), answer));
            let (source, kept) = (batch.source(), batch.kept(at));
            let row = Row::new(task, puzzle.ok(), answer, finding.unwrap_or_default());
            let row = &mut Row { index, source, line, kept, worker, ..row };
            if row.answer.status != Status::Cancelled {
                show(row, &self.limits)?;
            }
            if row.answer.status == Status::Cancelled {
                break;
            }
            self.tally.add_status(row.answer.status, T::is_success(row));
            puzzle.iter().for_each(|_| self.tally.add_work(row.answer, index, line));
            T::count(row, &mut totals);
            if !row.answer.faults.is_empty() {
                let line = puzzle.map_or_else(|error| error.line(), |_| line);
                faults.push((line, std::mem::take(&mut row.answer.faults)));
            }
        }
        self.tally.times.merge_repeats();
        Ok(Digest { tally: self.tally, totals, faults })
    }
}

impl<T: Ordered> Examined<T> {
    /// The worker's part.
    pub fn new(task: &T, batch: &Batch, sharing: Option<&Sharing>, cancel: &Cancel) -> Self {
        let mut examiner = Examiner::new(task, batch.puzzles(), sharing, cancel);
        let each = |entry: Entry<'_>| Some(examiner.next(entry.puzzle.ok()?, entry.solution));
        let results = batch.entries().filter_map(each).map(|(answer, found)| (answer, Some(found)));
        let (answers, findings) = results.unzip();
        Self(answers, findings, examiner.tally)
    }

    /// An examiner that gives these results again, on the thread that keeps the order.
    pub fn resume<'a>(self, task: &'a T, cancel: &Cancel) -> Examiner<'a, T> {
        let (answers, findings, tally) = (self.0.into_iter(), self.1.into_iter(), self.2);
        Examiner {
            answers,
            findings,
            tally,
            ..Examiner::after(task, &[], Solved::default(), cancel)
        }
    }
}
