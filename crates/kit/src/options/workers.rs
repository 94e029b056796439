//! Runs a task on one puzzle, or shares many among the threads.

use std::ops::{ControlFlow, Range};

use sudoku_core::{Deadline, Puzzle};
use sudoku_modes::{Mode, Plan, RunError, WorkProfile};
use sudoku_tasks::{Answer, Pipeline, Results, Sharing, Solve, Task};

use super::Options;
use crate::error::Error;

impl Options {
    /// Shares out `0..count` in batches of a size that suits the solver, for a program whose puzzles are in a form
    /// of its own. `work` can then convert a batch, answer it and convert the answers while they are all in one
    /// core's cache. It is given these options, with one thread if there are several batches. `take` gets its
    /// results in order.
    ///
    /// # Errors
    ///
    /// The work is cancelled or panics, or the threads cannot be started.
    pub fn in_batches<R: Send + 'static>(
        &self,
        count: usize,
        work: impl Fn(&Self, Range<usize>) -> R + Sync,
        mut take: impl FnMut(R),
    ) -> Result<(), Error> {
        let profile = Solve(self.solving).profile();
        if count <= profile.lanes {
            take(work(self, 0..count));
        } else {
            let alone = self.clone().with_threads(1);
            self.share_out(self.plan(count), profile, count, |batch| work(&alone, batch), take)?;
        }
        if self.cancel.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }

    pub(super) fn one<T: Task>(&self, task: &T, puzzle: &Puzzle) -> (Answer, T::Finding) {
        Pipeline::new(task, &Sharing::of_counts(self.threads), &self.cancel).one(puzzle)
    }

    /// `finish` gets each puzzle's index with what was found, on the worker.
    pub(super) fn many<T: Task, R: Send + 'static>(
        &self,
        task: &T,
        puzzles: &[Puzzle],
        finish: impl Fn(usize, Answer, T::Finding) -> R + Sync,
    ) -> Vec<R> {
        self.run_task(task, puzzles, |pipeline, results, puzzles, first| {
            let found = (first..).zip(pipeline.each(results, puzzles));
            found.map(|(at, (answer, finding))| finish(at, answer, finding)).collect()
        })
    }

    /// Like [`Options::many`], with the solver's own answer beside what `finish` makes of each puzzle.
    pub(super) fn many_with_answers<T: Task, R: Send + 'static>(
        &self,
        task: &T,
        puzzles: &[Puzzle],
        finish: impl Fn(usize, Answer, T::Finding) -> R + Sync,
    ) -> Vec<(Answer, R)> {
        self.run_task(task, puzzles, |pipeline, results, puzzles, first| {
            let answers = pipeline.answers(&results, puzzles).into_iter();
            let found = (first..).zip(pipeline.each(results, puzzles));
            answers.zip(found.map(|(at, (answer, finding))| finish(at, answer, finding))).collect()
        })
    }

    /// Cuts the puzzles into batches. `finish` gets each one's results, puzzles and first index, on its worker.
    pub(super) fn run_task<T: Task, R: Send + 'static>(
        &self,
        task: &T,
        puzzles: &[Puzzle],
        finish: impl Fn(&Pipeline<'_, T>, Results<T>, &[Puzzle], usize) -> Vec<R> + Sync,
    ) -> Vec<R> {
        let sharing = Sharing::of_counts(self.threads);
        let pipeline = Pipeline::new(task, &sharing, &self.cancel);
        self.in_ranges(puzzles.iter(), task.profile(), |batch| {
            let own = &puzzles[batch.clone()];
            let results =
                if self.is_one_by_one { pipeline.lone_results(own) } else { pipeline.results(own) };
            finish(&pipeline, results, own, batch.start)
        })
    }

    /// Has the workers do `work` on ranges of the puzzles, and joins the results.
    pub(super) fn in_ranges<'a, R: Send + 'static>(
        &self,
        mut puzzles: impl ExactSizeIterator<Item = &'a Puzzle>,
        profile: WorkProfile,
        work: impl Fn(Range<usize>) -> Vec<R> + Sync,
    ) -> Vec<R> {
        let (count, is_small) =
            (puzzles.len(), |own: &Puzzle| !own.is_variant() && own.clues().len() <= 81);
        // One round of the lanes is over before a thread has started.
        if count <= 1 || count <= profile.lanes && puzzles.all(is_small) {
            return work(0..count);
        }
        let run = |mut plan: Plan| {
            // With nobody to share with and nothing to show meanwhile, small batches have no use.
            plan.batch_size = (plan.workers == 1).then_some(profile.most_items);
            if plan.batch_size.is_some_and(|size| count <= size) {
                return Ok(work(0..count));
            }
            let mut all = Vec::with_capacity(count);
            self.share_out(plan, profile, count, &work, |own| all.extend(own))?;
            if all.len() < count {
                // The run was cancelled, and the rest need only that status.
                all.extend(work(all.len()..count));
            }
            Ok(all)
        };
        let result = match run(self.plan(count)) {
            // The system has no other threads to give.
            Err(RunError::Spawn(_)) => run(self.plan(1)),
            result => result,
        };
        // All that is left is a worker's panic, which is passed on.
        result.unwrap_or_else(|error| panic!("{error}"))
    }

    /// A plan for so many items. Threads that would have nothing to do are not started.
    pub(super) fn plan(&self, items: usize) -> Plan {
        // Counting the cores takes longer than an easy puzzle.
        let workers =
            if items > 1 { self.threads.unwrap_or_else(sudoku_modes::cores).min(items) } else { 1 };
        Plan::new(if workers > 1 { Mode::Threads } else { Mode::Sequential }, workers)
    }

    /// Has the plan's workers do `work` on ranges of `0..count`, and hands the results to `take` in order.
    fn share_out<R: Send + 'static>(
        &self,
        plan: Plan,
        profile: WorkProfile,
        count: usize,
        work: impl Fn(Range<usize>) -> R + Sync,
        mut take: impl FnMut(R),
    ) -> Result<(), RunError> {
        // A run that fails throws its switch, which must not be the caller's.
        let plan = plan.with_cancel(&Deadline::set(None, &self.cancel).cancel);
        let work = |_, batch: Range<u64>| work(batch.start as usize..batch.end as usize);
        sudoku_modes::run(&plan, profile, &mut (0..count as u64), work, |done| {
            take(done.output);
            ControlFlow::Continue(())
        })
    }
}
