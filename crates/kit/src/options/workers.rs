//! Runs a task on one puzzle, or shares many among the threads.

use std::ops::{ControlFlow, Range};

use sudoku_core::Puzzle;
use sudoku_modes::{Mode, Plan, RunError};
use sudoku_tasks::{Answer, Examiner, Task};

use super::Options;

impl Options {
    pub(super) fn one<T: Task>(&self, task: &T, puzzle: &Puzzle) -> (Answer, T::Finding) {
        Examiner::of_one(task, puzzle, &self.cancel).next(puzzle, None)
    }

    /// `finish` gets each puzzle's index with what was found, on the worker.
    pub(super) fn many<T: Task, R: Send + 'static>(
        &self,
        task: &T,
        puzzles: &[Puzzle],
        finish: impl Fn(usize, Answer, T::Finding) -> R + Sync,
    ) -> Vec<R> {
        self.in_batches(task, puzzles, |mut examiner, batch| {
            let each = |at| {
                let (answer, finding) = examiner.next(&puzzles[at], None);
                finish(at, answer, finding)
            };
            Vec::from_iter(batch.map(each))
        })
    }

    /// `finish` gets each batch's examiner with the indices of its puzzles, on the worker.
    pub(super) fn in_batches<T: Task, R: Send + 'static>(
        &self,
        task: &T,
        puzzles: &[Puzzle],
        finish: impl Fn(Examiner<'_, T>, Range<usize>) -> Vec<R> + Sync,
    ) -> Vec<R> {
        let work = |batch: Range<usize>| {
            finish(Examiner::new(task, &puzzles[batch.clone()], None, &self.cancel), batch)
        };
        let puzzles = puzzles.len();
        let profile = task.profile();
        self.with_workers(puzzles, |mut plan| {
            // With nobody to share with and nothing to show meanwhile, small batches have no use.
            plan.batch_size = (plan.workers == 1).then_some(profile.most_items);
            if puzzles <= plan.batch_size.unwrap_or(profile.lanes) {
                return Ok(work(0..puzzles));
            }
            let mut results = Vec::with_capacity(puzzles);
            let work = |_, batch: Range<u64>| work(batch.start as usize..batch.end as usize);
            sudoku_modes::run(&plan, profile, &mut (0..puzzles as u64), work, |done| {
                results.extend(done.output);
                ControlFlow::Continue(())
            })?;
            Ok(results)
        })
    }

    /// A plan for so many items. Threads that would have nothing to do are not started.
    pub(super) fn plan(&self, items: usize) -> Plan {
        let workers = self.threads.unwrap_or_else(sudoku_modes::cores).min(items);
        Plan::new(if workers > 1 { Mode::Threads } else { Mode::Sequential }, workers.max(1))
    }

    /// Does `work` on the threads, or on this one if the system has no others to give.
    pub(super) fn with_workers<R>(
        &self,
        items: usize,
        mut work: impl FnMut(Plan) -> Result<R, RunError>,
    ) -> R {
        let result = match work(self.plan(items)) {
            Err(RunError::Spawn(_)) => work(self.plan(1)),
            result => result,
        };
        // All that is left is a worker's panic, which is passed on.
        result.unwrap_or_else(|error| panic!("{error}"))
    }
}
