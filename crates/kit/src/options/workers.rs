//! Runs a task on one puzzle, or shares many among the threads.

use std::ops::{ControlFlow, Range};

use sudoku_core::Puzzle;
use sudoku_modes::{Mode, Plan, RunError};
use sudoku_tasks::{Answer, Examiner, Ordered, Row, Task};

use super::Options;

impl Options {
    pub(super) fn one<T: Task>(&self, task: &T, puzzle: &Puzzle) -> (Answer, T::Finding) {
        let mut examiner = Examiner::of_one(task, puzzle, &self.cancel);
        let mut answer = examiner.answer(puzzle);
        let finding = examiner.examine(puzzle, None, &mut answer);
        (answer, finding)
    }

    /// `finish` gets each puzzle's index with what was found, on the worker.
    pub(super) fn many<T: Task, R: Send + 'static>(
        &self,
        task: &T,
        puzzles: &[Puzzle],
        finish: impl Fn(usize, Answer, T::Finding) -> R + Sync,
    ) -> Vec<R> {
        let work = |batch: Range<usize>| {
            let mut examiner = Examiner::new(task, &puzzles[batch.clone()], &self.cancel);
            let each = |at| {
                let mut answer = examiner.answer(&puzzles[at]);
                let finding = examiner.examine(&puzzles[at], None, &mut answer);
                finish(at, answer, finding)
            };
            Vec::from_iter(batch.map(each))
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

    /// Takes a puzzle through the stage that runs in order. Its index, from 0, stands for its line.
    pub(super) fn in_order<T: Ordered>(
        task: &T,
        state: &mut T::State,
        (at, puzzle): (usize, &Puzzle),
        (mut answer, finding): (Answer, T::Finding),
    ) -> Result<(Answer, T::Finding), RunError> {
        let (index, line, puzzle) = (at as u64 + 1, at as u64, Some(puzzle));
        let mut row = Row {
            task,
            index,
            source: "",
            line,
            kept: &[],
            worker: 0,
            puzzle,
            answer: &mut answer,
            finding,
            error: None,
        };
        task.in_order(state, &mut row)?;
        let finding = row.finding;
        Ok((answer, finding))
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
