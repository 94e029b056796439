//! `runner count`.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sudoku_core::Cancel;
use sudoku_core::read::Batch;
use sudoku_modes::internal::{Job, run_job};
use sudoku_modes::{Mode, Plan, Source, WorkProfile};
use sudoku_report::{BatchWriter, ListedSolution, Row, units};
use sudoku_tasks::{Count, List, SolveOptions, Solved, Summary, finish_count, first_look};

use crate::args::{BatchArgs, SolverArgs, values};
use crate::exit::Exit;
use crate::output::BatchOutput;
use crate::pipeline::{
    BatchJob, BatchOptions, Run, {self},
};

/// A listing is printed whenever this many bytes wait, or have waited this long.
const PRINT_AT: usize = 1 << 16;
const PRINT_AFTER: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner count --limit none sparse.txt                  exact counts, however long they take
  runner count --list --limit 10 --format line one.txt  ten solutions")]
pub struct CountArgs {
    #[command(flatten)]
    solver: SolverArgs,
    /// Stop at this many solutions, and say "at least"; `none` counts them all
    #[arg(long, value_name = "N", default_value = "1000000", value_parser = values::limit)]
    limit: u64,
    /// Print the solutions themselves, as they are found, on one thread
    #[arg(long, conflicts_with = "status")]
    list: bool,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &CountArgs) -> Result<Exit> {
    let solving = args.batch.limit.solving(args.solver.solver).with_solutions(args.limit);
    if args.list {
        list(solving, args.batch.options())
    } else {
        count(solving, args.batch.options())
    }
}

/// The workers take a first look at each batch. A puzzle with more solutions than that finds is then
/// shared among them all, so the rows are written here.
fn count(solving: SolveOptions, options: BatchOptions) -> Result<Exit> {
    let Run { mut inputs, mut printer, plan } = Run::open::<Row<'_, Count>>(options)?;
    let job = BatchJob { task: Count(solving), writing: printer.writing.clone() };
    let ended = run_job(&FirstLook(first_look(solving)), &plan, &mut inputs, |done| {
        let (batch, mut solved) = done.output;
        for (puzzle, outcome) in batch.puzzles().iter().zip(&mut solved.outcomes) {
            finish_count(puzzle, outcome, solving, &plan)?;
        }
        printer.print(job.write(&batch, solved, done.worker, &plan.cancel))
    });
    printer.finish(ended, &plan, pipeline::no_epilogue)
}

#[derive(Serialize, Deserialize)]
pub struct FirstLook(SolveOptions);

impl Job for FirstLook {
    const NAME: &'static str = "first look";
    type Input = Batch;
    type Output = (Batch, Solved);

    fn profile(&self) -> WorkProfile {
        WorkProfile::with_lanes(self.0.solver().lanes())
    }

    fn run(&self, batch: Batch, _worker: usize, cancel: &Cancel) -> Self::Output {
        let solved = self.0.solve_batch(batch.puzzles(), cancel);
        (batch, solved)
    }
}

/// Writing is the limit here, so one thread searches and prints as it goes.
fn list(solving: SolveOptions, options: BatchOptions) -> Result<Exit> {
    let options = BatchOptions { plan: Plan::new(Mode::Sequential, 1), ..options };
    let Run { mut inputs, mut printer, plan } = Run::open::<ListedSolution<'_>>(options)?;
    let (mut writer, mut last_print) = (BatchWriter::new(printer.writing.style, 0), Instant::now());
    while let Some(batch) = inputs.next_batch(1).map(|(pending, _)| Batch::from(pending)) {
        let (source, mut solved) = (batch.source(), Solved::default());
        for entry in batch.entries() {
            let index = entry.index;
            let Ok(puzzle) = entry.puzzle else { continue };
            let (line, mut number, mut printed) = (entry.line, 0, Ok(()));
            solving.list(puzzle, &plan.cancel, &mut solved, &mut |cells| {
                number += 1;
                let listed = ListedSolution { index, source, line, puzzle, number, cells };
                printer.writing.push(&mut writer, &listed, &batch, index);
                if writer.bytes() >= PRINT_AT || last_print.elapsed() >= PRINT_AFTER {
                    let output = BatchOutput { text: writer.take(), ..BatchOutput::default() };
                    (printed, last_print) = (printer.print(output).map(drop), Instant::now());
                }
                if printed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            printed?;
        }
        let output = pipeline::examine(&List(solving), &batch, solved, &plan.cancel, |_| {});
        if printer.print(BatchOutput { text: writer.take(), ..output })?.is_break() {
            break;
        }
    }
    printer.finish(Ok(()), &plan, list_epilogue)
}

fn list_epilogue(summary: &Summary) -> String {
    let listed = units::plural(summary.count(List::SOLUTIONS), "solution");
    match summary.count(List::AT_THE_LIMIT) {
        0 => format!("{listed} listed\n"),
        cut => format!(
            "{listed} listed; {} reached --limit and may have more\n",
            units::plural(cut, "puzzle")
        ),
    }
}
