//! `runner count`.
//!
//! Most puzzles have few solutions, and are counted many to a batch. One that turns out to have
//! more is split into pieces, which all the workers then share.

mod list;
mod pieces;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sudoku_core::{Cancel, End, Outcome};
use sudoku_runner::Plan;

pub use pieces::Pieces;

use crate::Exit;
use crate::cli::BatchArgs;
use crate::input::Chunk;
use crate::output::{Format, Value, units};
use crate::pipeline::{Job, Layout, Page, Row, Run, execute, fields};
use crate::solvers::{self, SolverArgs, Solving};
use crate::status::Status;

const FIELDS: &[&str] = fields!["count", "exact", "guesses"];
/// A puzzle with this many solutions is worth splitting.
const MANY: u64 = 50_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner count --limit none sparse.txt                  exact counts, however long they take
  runner count --list --limit 10 --format line one.txt  ten solutions")]
pub struct CountArgs {
    #[command(flatten)]
    solver: SolverArgs,
    /// Stop at this many solutions, and say "at least"; `none` counts them all
    #[arg(long, value_name = "N", default_value = "1000000", value_parser = limit)]
    limit: u64,
    /// Print the solutions themselves, as they are found, on one thread
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    batch: BatchArgs,
}

fn limit(text: &str) -> Result<u64, &'static str> {
    if text == "none" {
        Ok(u64::MAX)
    } else {
        text.parse().ok().filter(|&most| most > 0).ok_or("expected a number from 1, or `none`")
    }
}

pub fn run(args: &CountArgs) -> Result<Exit> {
    let solving = Solving {
        solver: args.solver.solver,
        solutions: args.limit,
        timeout: args.batch.limit.timeout,
    };
    if args.list {
        return list::run(&args.batch, solving);
    }
    let headings = format!("{:>24}  {:>13}  {:>8}", "solutions", "guesses", "time");
    let Run { cancel, mut inputs, mut printer } =
        Run::open(&args.batch, Layout::new(FIELDS, &headings))?;
    let probe = Probe(Solving { solutions: args.limit.min(MANY), ..solving });
    execute(&probe, args.batch.mode, &mut inputs, &cancel, |span, (chunk, mut outcomes)| {
        for (puzzle, outcome) in chunk.batch.puzzles().iter().zip(&mut outcomes) {
            if outcome.end == End::Enough && outcome.solutions < args.limit {
                pieces::count(puzzle, outcome, solving, args.batch.mode, &cancel)?;
            }
        }
        let mut page = Page::new(&chunk, span.worker, printer.style());
        page.report.tally.used(solving, chunk.batch.puzzles(), &outcomes);
        printer.print(page.fill(&outcomes, &solving.limits(&cancel), |page, row| {
            write(page, row);
            Some(row.verdict.status.has_solution())
        }))
    })?;
    printer.finish(args.batch.mode)
}

/// Counts up to a modest limit.
#[derive(Serialize, Deserialize)]
pub struct Probe(Solving);

impl Job for Probe {
    const NAME: &'static str = "count";
    type Input = Chunk;
    type Output = (Chunk, Vec<Outcome>);

    fn plan(&self, plan: Plan) -> Plan {
        plan.with_lanes(solvers::get(self.0.solver).lanes())
    }

    fn run(&self, chunk: Chunk, _worker: usize, cancel: &Cancel) -> Self::Output {
        let outcomes =
            solvers::get(self.0.solver).solve_batch(chunk.batch.puzzles(), &self.0.limits(cancel));
        (chunk, outcomes)
    }
}

fn write(page: &mut Page<'_>, row: &Row<'_>) {
    let Outcome { solutions, guesses, end, .. } = *row.outcome;
    let (is_exact, is_invalid) = (end == End::Exhausted, row.verdict.status == Status::Invalid);
    let in_words = |count: String| match (is_invalid, is_exact) {
        (true, _) => "invalid".to_owned(),
        (_, true) => count,
        (_, false) => format!("at least {count}"),
    };
    match page.style.format {
        None => {}
        Some(Format::Line) if row.verdict.status == Status::Timeout => {
            page.line(format_args!("timeout"))
        }
        Some(Format::Line) => page.line(format_args!("{}", in_words(solutions.to_string()))),
        Some(Format::Table) => {
            let count = if is_invalid { "-".to_owned() } else { in_words(units::count(solutions)) };
            page.table_row(
                row,
                format_args!(
                    "{count:>24}  {:>13}  {:>8}",
                    units::count(guesses),
                    units::time(row.nanos as f64)
                ),
            );
        }
        Some(Format::Grid) => page.grid(row, &in_words(units::plural(solutions, "solution")), None),
        Some(_) if is_invalid => {
            page.record(row, FIELDS, [Value::Null, Value::Null, Value::Integer(0)])
        }
        Some(_) => page.record(
            row,
            FIELDS,
            [Value::Integer(solutions), Value::Boolean(is_exact), Value::Integer(guesses)],
        ),
    }
}
