//! The one way through: inputs, batches, a task and a writer on some worker, the output in order.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sudoku_core::Cancel;
use sudoku_core::read::{Batch, Cause, ReadError};
use sudoku_logic::Deep;
use sudoku_modes::internal::{Job, cores, run_job};
use sudoku_modes::{Plan, WorkProfile};
use sudoku_report::{BatchWriter, Format, Record, Row};
use sudoku_tasks::{Answered, Fault, Solved, Summary, Task, deep_on};

use crate::exit::Exit;
use crate::input::{InputOptions, Inputs};
use crate::output::{BatchOutput, OutputOptions, Printer, Writing};
use crate::terminal::{Progress, interrupt};
use crate::{advice, heap};

pub struct BatchOptions {
    pub input: InputOptions,
    pub output: OutputOptions,
    pub plan: Plan,
    /// Whether the results depend on the puzzles' numbers or lines even in a format that shows none.
    pub needs_numbers: bool,
}

/// A command's inputs and output, both checked before any work starts.
pub struct Run {
    pub inputs: Inputs,
    pub printer: Printer,
    /// Ctrl-C cancels it.
    pub plan: Plan,
}

impl Run {
    /// Opens a run whose results are records of type `R`.
    pub fn open<R: Record>(options: BatchOptions) -> Result<Self> {
        heap::share_among(options.plan.workers, cores());
        let origins = options.input.origins()?;
        let plan = options.plan.with_cancel(&interrupt::watch()?);
        let mut printer = Printer::open::<R>(&options.output, &origins)?;
        let is_numbered =
            options.needs_numbers || printer.writing.style.format.is_some_and(Format::is_numbered);
        let mut inputs = Inputs::new(&origins, &options.input, is_numbered, &plan.cancel)?;
        inputs.share_parsing(&plan);
        printer.follow(&inputs);
        Ok(Self { inputs, printer, plan })
    }

    /// Answers every puzzle of the input with `task`, and prints the results.
    pub fn answer<T: Task>(self, task: T, epilogue: fn(&Summary) -> String) -> Result<Exit>
    where
        for<'a> Row<'a, T>: Record,
    {
        let Self { mut inputs, mut printer, plan } = self;
        let job = BatchJob { task, writing: printer.writing.clone() };
        let ended = run_job(&job, &plan, &mut inputs, |done| printer.print(done.output));
        printer.finish(ended, &plan, epilogue)
    }

    /// A search for nested chains on this run's threads, which shows how far it has got.
    pub fn deep(&self) -> Deep {
        let deep = deep_on(self.plan.workers);
        let Some(note) = self.printer.progress.as_ref().map(Progress::noter) else { return deep };
        deep.with_progress(move |blanks| note(format!("({blanks} blanks left)")))
    }
}

/// Opens a run, and answers it.
pub fn run<T: Task>(
    task: T,
    options: BatchOptions,
    epilogue: fn(&Summary) -> String,
) -> Result<Exit>
where
    for<'a> Row<'a, T>: Record,
{
    Run::open::<Row<'_, T>>(options)?.answer(task, epilogue)
}

/// The same work, where each result waits as text.
pub fn with_text(work: WorkProfile, writing: &Writing) -> WorkProfile {
    let text = writing.style.format.map_or(0, Format::bytes_a_puzzle);
    WorkProfile { bytes_per_item: work.bytes_per_item.max(text), ..work }
}

pub fn no_epilogue(_: &Summary) -> String {
    String::new()
}

/// Solving, the task and the writing all happen on the worker, so that all three are parallel.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct BatchJob<T: Task> {
    pub task: T,
    pub writing: Writing,
}

impl<T: Task> Job for BatchJob<T>
where
    for<'a> Row<'a, T>: Record,
{
    const NAME: &'static str = T::NAME;
    type Input = Batch;
    type Output = BatchOutput;

    fn profile(&self) -> WorkProfile {
        with_text(self.task.profile(), &self.writing)
    }

    fn run(&self, batch: Batch, worker: usize, cancel: &Cancel) -> BatchOutput {
        let solved = self.task.solve(batch.puzzles(), cancel);
        self.write(&batch, solved, worker, cancel)
    }
}

impl<T: Task> BatchJob<T>
where
    for<'a> Row<'a, T>: Record,
{
    /// Has the task examine a batch that is solved, and writes its rows.
    pub fn write(
        &self,
        batch: &Batch,
        solved: Solved,
        worker: usize,
        cancel: &Cancel,
    ) -> BatchOutput {
        let mut writer = BatchWriter::new(self.writing.style, batch.len());
        let output = examine(&self.task, batch, solved, cancel, |answered| {
            if self.writing.admits(answered.answer.status) {
                let (index, error) = (answered.index, advice::on_answer(answered.answer));
                let row = Row {
                    answered,
                    source: batch.source(),
                    worker,
                    error: error.as_deref(),
                    tip: self.writing.tip.as_deref(),
                };
                self.writing.push(&mut writer, &row, batch, index);
            }
        });
        BatchOutput { text: writer.take(), ..output }
    }
}

/// All of a batch's output but its text. `show` gets each puzzle that passes the task's filter.
#[inline]
pub fn examine<T: Task>(
    task: &T,
    batch: &Batch,
    solved: Solved,
    cancel: &Cancel,
    mut show: impl FnMut(Answered<'_, T>),
) -> BatchOutput {
    let mut faults = Vec::new();
    let tally = task.answer_each(batch, solved, cancel, |answered| {
        if let Some(first) = answered.answer.faults.first() {
            let line = match first {
                Fault::Unreadable(error) => error.line(),
                _ => answered.line,
            };
            faults.push((line, answered.answer.faults.clone()));
        }
        if answered.is_shown {
            show(answered);
        }
    });
    let is_choice = |warning: &&ReadError| matches!(warning.cause(), Cause::SeveralAnswers { .. });
    let is_unchecked = |warning: &ReadError| {
        matches!(warning.cause(), Cause::StraySolution | Cause::NestedSolutions)
    };
    let warnings =
        batch.warnings().iter().filter(|warning| T::READS_ANSWERS || !is_choice(warning));
    BatchOutput {
        text: Vec::new(),
        source: batch.source().to_owned(),
        warnings: warnings.cloned().collect(),
        faults,
        has_unchecked_answers: T::READS_ANSWERS && batch.warnings().iter().any(is_unchecked),
        failure: batch.failure().cloned(),
        is_cut_short: tally.puzzles() < batch.len() as u64,
        tally,
    }
}
