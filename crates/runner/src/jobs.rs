//! What a worker does with a batch of a run, in a thread or in a process of its own.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};
use sudoku_core::read::Batch;
use sudoku_core::{Cancel, Limits};
use sudoku_modes::{Job, WorkProfile};
use sudoku_report::{BatchWriter, Format, Record};
use sudoku_tasks::{Examined, Examiner, Ordered, Row, Sharing, Task};

use crate::output::{BatchOutput, Writing};

/// Solves, examines and writes, so that all three are parallel.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct WriteJob<T: Task> {
    pub task: T,
    pub writing: Writing,
    #[serde(skip)]
    pub sharing: Option<Sharing>,
}

impl<T: Task> Job for WriteJob<T>
where
    for<'a> Row<'a, T>: Record,
{
    const NAME: &'static str = T::NAME;
    type Input = Batch;
    type Output = (BatchOutput, T::Totals);

    /// A puzzle's rows wait for their turn as text.
    fn profile(&self) -> WorkProfile {
        let work = self.task.profile();
        let row =
            self.writing.style.format.map_or(0, Format::bytes_per_puzzle).max(work.bytes_per_item);
        WorkProfile { bytes_per_item: row * self.task.rows_per_puzzle(), ..work }
    }

    fn run(&self, batch: Batch, worker: usize, cancel: &Cancel) -> Self::Output {
        let mut writer = BatchWriter::new(self.writing.style, batch.len());
        let mut write = |row: &mut Row<'_, T>| self.writing.push(&mut writer, row);
        let show = |row: &mut Row<'_, T>, limits: &Limits| {
            self.task.show(row, limits, &mut write);
            Ok::<_, Infallible>(())
        };
        let examiner = Examiner::new(&self.task, batch.puzzles(), self.sharing.as_ref(), cancel);
        let Ok(digest) = examiner.show_rows(&batch, worker, show);
        let (mut output, totals) = BatchOutput::new(&batch, writer.take(), digest);
        if self.writing.is_gzip {
            output.compress();
        }
        (output, totals)
    }
}

/// Solves and examines, for a task whose rows can be written only after its stage in order.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct ExamineJob<T: Ordered>(pub T, #[serde(skip)] pub Option<Sharing>);

impl<T: Ordered> Job for ExamineJob<T> {
    const NAME: &'static str = T::NAME;
    type Input = Batch;
    type Output = (Examined<T>, Batch);

    fn profile(&self) -> WorkProfile {
        self.0.profile()
    }

    fn run(&self, batch: Batch, _worker: usize, cancel: &Cancel) -> Self::Output {
        (Examined::new(&self.0, &batch, self.1.as_ref(), cancel), batch)
    }
}
