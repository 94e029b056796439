//! Runs a task on one puzzle, or shares many among the threads.

use std::ops::{ControlFlow, Range};

use sudoku_core::Puzzle;
use sudoku_modes::{Mode, Plan, RunError, WorkProfile};
use sudoku_tasks::{Answer, Pipeline, Sharing, Task};

use super::Options;

impl Options {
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
        self.run_task(task, puzzles.len(), |pipeline, batch| {
            let found = batch.clone().zip(pipeline.each(&puzzles[batch]));
            found.map(|(at, (answer, finding))| finish(at, answer, finding)).collect()
        })
    }

    /// Cuts so many puzzles into batches. `work` gets the indices of each, on a worker.
    pub(super) fn run_task<T: Task, R: Send + 'static>(
        &self,
        task: &T,
        puzzles: usize,
        work: impl Fn(&Pipeline<'_, T>, Range<usize>) -> Vec<R> + Sync,
    ) -> Vec<R> {
        let sharing = Sharing::of_counts(self.threads);
        let (pipeline, profile) = (Pipeline::new(task, &sharing, &self.cancel), task.profile());
        let run = |mut plan: Plan| {
            // With nobody to share with and nothing to show meanwhile, small batches have no use.
            plan.batch_size = (plan.workers == 1).then_some(profile.most_items);
            if puzzles <= plan.batch_size.unwrap_or(profile.lanes) {
                return Ok(work(&pipeline, 0..puzzles));
            }
            let mut results = Vec::with_capacity(puzzles);
            share_out(
                &plan,
                profile,
                puzzles,
                |batch| work(&pipeline, batch),
                |own| results.extend(own),
            )?;
            Ok(results)
        };
        let result = match run(self.plan(puzzles)) {
            // The system has no other threads to give.
            Err(RunError::Spawn(_)) => run(self.plan(1)),
            result => result,
        };
        // All that is left is a worker's panic, which is passed on.
        result.unwrap_or_else(|error| panic!("{error}"))
    }

    /// A plan for so many items. Threads that would have nothing to do are not started.
    pub(super) fn plan(&self, items: usize) -> Plan {
        let workers = self.threads.unwrap_or_else(sudoku_modes::cores).min(items);
        Plan::new(if workers > 1 { Mode::Threads } else { Mode::Sequential }, workers.max(1))
    }
}

/// Has the plan's workers do `work` on ranges of `0..count`, and hands the results to `take` in order.
fn share_out<R: Send + 'static>(
    plan: &Plan,
    profile: WorkProfile,
    count: usize,
    work: impl Fn(Range<usize>) -> R + Sync,
    mut take: impl FnMut(R),
) -> Result<(), RunError> {
    let work = |_, batch: Range<u64>| work(batch.start as usize..batch.end as usize);
    sudoku_modes::run(plan, profile, &mut (0..count as u64), work, |done| {
        take(done.output);
        ControlFlow::Continue(())
    })
}
