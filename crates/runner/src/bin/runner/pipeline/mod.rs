//! The one way through: inputs, batches, a job on some worker, reports in order, the output.

mod alarm;
mod items;
mod page;
mod printer;
pub mod processes;
mod summary;

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sudoku_core::Cancel;
use sudoku_runner::{Done, Mode, Plan, Source};

pub use alarm::Alarm;
pub use items::Items;
pub(crate) use page::fields;
pub use page::{Page, Report, Row, Style, Tally};
pub use printer::{Layout, Printer};
pub use summary::Summary;

use crate::cli::{BatchArgs, ModeArgs, ModeName};
use crate::input::{self, Chunk, Inputs};
use crate::output::Format;
use crate::{Exit, interrupt};

/// Work that any mode can share out. It and its data can be sent to another process.
pub trait Job: Sync + Serialize + DeserializeOwned {
    /// What a worker process knows it by.
    const NAME: &'static str;
    type Input: Send + Serialize + DeserializeOwned;
    type Output: Send + Serialize + DeserializeOwned;

    /// Adjusts the sizes of batches.
    fn plan(&self, plan: Plan) -> Plan {
        plan
    }

    fn run(&self, input: Self::Input, worker: usize, cancel: &Cancel) -> Self::Output;
}

/// Who worked on a batch, and when.
#[derive(Clone, Copy)]
pub struct Span {
    pub worker: usize,
    pub started: Instant,
    pub elapsed: Duration,
}

/// Runs a job over a source. `sink` gets the outputs in order; if it stops the run, `cancel` is
/// set.
pub fn execute<J: Job>(
    job: &J,
    mode: ModeArgs,
    source: &mut impl Source<Batch = J::Input>,
    cancel: &Cancel,
    mut sink: impl FnMut(Span, J::Output) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let threading = match mode.mode {
        ModeName::Sequential => Mode::Sequential,
        ModeName::Threads | ModeName::Processes => Mode::Threads,
        ModeName::Rayon => Mode::Rayon,
    };
    let mut plan = job.plan(Plan::new(threading, mode.workers()));
    plan.cancel = cancel.clone();
    let children = (mode.mode == ModeName::Processes)
        .then(|| processes::Children::new(job, plan.workers, cancel))
        .transpose()?;
    let work = |worker, input| match &children {
        Some(children) => children.run::<J>(worker, &input),
        None => Ok(Some(job.run(input, worker, cancel))),
    };
    let mut result = Ok(());
    sudoku_runner::run(&plan, source, work, |done| {
        let Done { output, worker, started, elapsed, .. } = done;
        let timing = Span { worker, started, elapsed };
        let flow = output.and_then(|output| {
            output.map_or(Ok(ControlFlow::Break(())), |output| sink(timing, output))
        });
        flow.unwrap_or_else(|error| {
            result = Err(error);
            ControlFlow::Break(())
        })
    })?;
    result
}

/// A command's inputs and output, both checked before any work starts.
pub struct Run {
    pub cancel: Cancel,
    pub inputs: Inputs,
    pub printer: Printer,
}

impl Run {
    pub fn open(args: &BatchArgs, layout: Layout) -> Result<Self> {
        let origins = input::origins(&args.input)?;
        let mut printer =
            Printer::open(&args.output, Format::Table, layout, &origins, args.input.shard)?;
        let cancel = interrupt::watch()?;
        let inputs = Inputs::new(
            &origins,
            &args.input,
            printer.style().format.is_some_and(|format| format != Format::Line),
            &cancel,
        )?;
        printer.follow(&inputs);
        Ok(Self { cancel, inputs, printer })
    }

    /// Runs a job that answers each puzzle, and prints its reports.
    pub fn run(
        mut self,
        job: &impl Job<Input = Chunk, Output = Report>,
        mode: ModeArgs,
    ) -> Result<Exit> {
        execute(job, mode, &mut self.inputs, &self.cancel, |_, report| self.printer.print(report))?;
        self.printer.finish(mode)
    }
}
