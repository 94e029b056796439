//! The one way through: inputs, batches, a job on some worker, reports in order, the output.

mod page;
mod printer;
mod summary;

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use sudoku_core::Cancel;
use sudoku_runner::{Done, Mode, Plan, Source};

pub(crate) use page::fields;
pub use page::{Page, Report, Row, Style, Tally};
pub use printer::{Layout, Printer};
pub use sudoku_modes::{Copied as Items, Deadline as Alarm, Job};
pub use summary::Summary;

use crate::cli::{BatchArgs, ModeArgs, ModeName};
use crate::input::{self, Chunk, Inputs};
use crate::output::Format;
use crate::output::terminal::say;
use crate::{Exit, interrupt};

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
        ModeName::Threads => Mode::Threads,
        ModeName::Rayon => Mode::Rayon,
        ModeName::Processes => Mode::Processes,
    };
    let mut plan = Plan::new(threading, mode.workers()).with_cancel(cancel);
    plan.on_replacement =
        |worker, end| say!("worker {worker} died ({end}); its batch is run again");
    sudoku_modes::run_job(
        job,
        &plan,
        source,
        |Done { output, worker, started, elapsed, .. }| {
            sink(Span { worker, started, elapsed }, output)
        },
    )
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
