//! What a worker does with a batch of a run, in a thread or in a process of its own.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};
use sudoku_core::Cancel;
use sudoku_core::read::Batch;
use sudoku_modes::{Job, WorkProfile};
use sudoku_report::{BatchWriter, Format, Record};
use sudoku_tasks::{Pipeline, Results, Row, Sharing, Task};

use crate::output::{BatchOutput, Writing};

/// Gets a task's results and writes them, so that both are parallel.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct TaskJob<T: Task> {
    pub task: T,
    pub sharing: Sharing,
    pub writing: Writing,
    /// Whether a fold must see the results before they are written.
    pub has_fold: bool,
}

/// How far a worker has taken its batch.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Worked<T: Task> {
    Written(BatchOutput, T::Totals),
    AwaitsFold(Results<T>, Batch),
}

impl<T: Task> TaskJob<T> {
    /// Makes a row of each result, and has `write` add it to the batch's text.
    #[inline]
    pub fn write<E>(
        &self,
        results: Results<T>,
        batch: &Batch,
        worker: usize,
        cancel: &Cancel,
        mut write: impl FnMut(&mut Row<'_, T>, &mut BatchWriter) -> Result<(), E>,
    ) -> Result<(BatchOutput, T::Totals), E> {
        let mut writer = self.writing.writer(batch.len());
        let summary =
            self.pipeline(cancel).rows(results, batch, worker, |row| write(row, &mut writer))?;
        Ok(BatchOutput::new(batch, writer.take(), summary))
    }

    fn pipeline(&self, cancel: &Cancel) -> Pipeline<'_, T> {
        Pipeline::new(&self.task, &self.sharing, cancel)
    }
}

impl<T: Task> Job for TaskJob<T>
where
    for<'a> Row<'a, T>: Record,
{
    const NAME: &'static str = T::NAME;
    type Input = Batch;
    type Output = Worked<T>;

    /// A puzzle's rows wait for their turn as text.
    fn profile(&self) -> WorkProfile {
        let work = self.task.profile();
        let row =
            self.writing.style.format.map_or(0, Format::bytes_per_puzzle).max(work.bytes_per_item);
        WorkProfile { bytes_per_item: row * self.writing.rows_per_puzzle, ..work }
    }

    fn run(&self, batch: Batch, worker: usize, cancel: &Cancel) -> Worked<T> {
        let results = self.pipeline(cancel).results(batch.puzzles());
        if self.has_fold {
            return Worked::AwaitsFold(results, batch);
        }
        let Ok((mut output, totals)) =
            self.write(results, &batch, worker, cancel, |row, writer| {
                self.task.write(row, &mut |row: &mut Row<'_, T>| self.writing.push(writer, row));
                Ok::<_, Infallible>(())
            });
        if self.writing.is_gzip {
            output.compress();
        }
        Worked::Written(output, totals)
    }
}
