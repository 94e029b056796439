//! `runner solve`.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sudoku_core::Cancel;
use sudoku_runner::Plan;

use crate::Exit;
use crate::cli::BatchArgs;
use crate::input::Chunk;
use crate::output::{Format, Value, units};
use crate::pipeline::{Job, Layout, Page, Report, Row, Run, Style, fields};
use crate::solvers::{SolverArgs, Solving};
use crate::status::Status;

const FIELDS: &[&str] = fields!["solution", "guesses"];

#[derive(clap::Args)]
pub struct SolveArgs {
    #[command(flatten)]
    solver: SolverArgs,
    /// Stop at the first solution, proving nothing
    #[arg(long)]
    first: bool,
    #[command(flatten)]
    pub batch: BatchArgs,
}

pub fn run(args: &SolveArgs) -> Result<Exit> {
    let headings = format!("{:<81}  {:>7}  {:>8}  worker", "solution", "guesses", "time");
    let run = Run::open(&args.batch, Layout::new(FIELDS, &headings))?;
    let solving = Solving {
        solver: args.solver.solver,
        solutions: if args.first { 1 } else { 2 },
        timeout: args.batch.limit.timeout,
    };
    let job = Solve { solving, style: run.printer.style() };
    run.run(&job, args.batch.mode)
}

#[derive(Serialize, Deserialize)]
pub struct Solve {
    solving: Solving,
    style: Style,
}

impl Job for Solve {
    const NAME: &'static str = "solve";
    type Input = Chunk;
    type Output = Report;

    fn plan(&self, plan: Plan) -> Plan {
        self.solving.plan(plan, self.style)
    }

    fn run(&self, chunk: Chunk, worker: usize, cancel: &Cancel) -> Report {
        Page::new(&chunk, worker, self.style).solve(self.solving, cancel, |page, row| {
            write(page, row, worker);
            Some(row.verdict.status.has_solution())
        })
    }
}

#[inline]
fn write(page: &mut Page<'_>, row: &Row<'_>, worker: usize) {
    let (status, guesses) = (row.verdict.status, row.outcome.guesses);
    match page.style.format {
        None => {}
        Some(Format::Line) => {
            let text = &mut page.report.text;
            match row.solved().filter(|_| status != Status::Multiple) {
                Some((puzzle, solution)) => puzzle.write_cells(solution, text),
                None => text.extend_from_slice(status.word().as_bytes()),
            }
            text.push(b'\n');
        }
        Some(Format::Table) => {
            let solution = row
                .solved()
                .map_or("-".to_owned(), |(puzzle, solution)| puzzle.format_cells(solution));
            page.table_row(
                row,
                format_args!(
                    "{solution:<81}  {guesses:>7}  {:>8}  {worker:>6}",
                    units::time(row.nanos as f64)
                ),
            );
        }
        Some(Format::Grid) => {
            page.grid(row, status.word(), row.solved().map(|(_, solution)| solution))
        }
        Some(_) => {
            let solution = row
                .solved()
                .map_or(Value::Null, |(puzzle, solution)| Value::Cells(puzzle, solution));
            page.record(row, FIELDS, [solution, Value::Integer(guesses)]);
        }
    }
}
