//! `runner check`.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sudoku_core::{Cancel, validate};
use sudoku_runner::Plan;

use crate::Exit;
use crate::cli::BatchArgs;
use crate::input::Chunk;
use crate::output::{Format, Value, units};
use crate::pipeline::{Job, Layout, Page, Report, Row, Run, Style, Summary, fields};
use crate::solvers::{SolverArgs, Solving};
use crate::status::{Status, describe};

const FIELDS: &[&str] = fields!["solution", "guesses", "given"];

#[derive(clap::Args)]
#[command(after_help = "Example:
  runner check answers.csv    a puzzle column, and a solution column beside it")]
pub struct CheckArgs {
    #[command(flatten)]
    solver: SolverArgs,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &CheckArgs) -> Result<Exit> {
    let run = Run::open(&args.batch, Layout { epilogue, ..Layout::new(FIELDS, "given solution") })?;
    let solving =
        Solving { solver: args.solver.solver, solutions: 2, timeout: args.batch.limit.timeout };
    let job = Check { solving, style: run.printer.style() };
    run.run(&job, args.batch.mode)
}

fn epilogue(summary: &Summary) -> String {
    match ["right", "wrong"].map(|given| summary.count(given)) {
        [0, 0] => String::new(),
        [right, wrong] => format!(
            "given solutions: {} right, {} wrong\n",
            units::count(right),
            units::count(wrong)
        ),
    }
}

#[derive(Serialize, Deserialize)]
pub struct Check {
    solving: Solving,
    style: Style,
}

impl Job for Check {
    const NAME: &'static str = "check";
    type Input = Chunk;
    type Output = Report;

    fn plan(&self, plan: Plan) -> Plan {
        self.solving.plan(plan, self.style)
    }

    fn run(&self, chunk: Chunk, worker: usize, cancel: &Cancel) -> Report {
        Page::new(&chunk, worker, self.style).solve(self.solving, cancel, |page, row| {
            match (row.verdict.status, &row.verdict.error) {
                (Status::Multiple, None) => row.fault("more than one solution".to_owned()),
                (Status::Unsolvable, None) => {
                    row.fault("no solution, though no clues clash".to_owned())
                }
                _ => {}
            }
            let given = judge_given(row);
            given.inspect(|given| page.report.tally.count(given, 1));
            write(page, row, given);
            Some(row.verdict.status == Status::Unique && given != Some("wrong"))
        })
    }
}

/// Whether the solution that came with the puzzle is `right` or `wrong`. A filled grid is its own.
fn judge_given(row: &mut Row<'_>) -> Option<&'static str> {
    let puzzle = row.entry.puzzle.ok()?;
    let fault = match row.entry.solution {
        None if puzzle.clues().contains(&0) => return None,
        None => return Some(if row.verdict.status == Status::Invalid { "wrong" } else { "right" }),
        Some(Err(error)) => Some(error.to_string()),
        Some(Ok(cells)) => Some(validate::solution(puzzle, cells))
            .filter(|faults| !faults.is_empty())
            .map(|faults| describe(&faults)),
    };
    let Some(fault) = fault else { return Some("right") };
    row.fault(format!("the given solution is wrong: {fault}"));
    Some("wrong")
}

fn write(page: &mut Page<'_>, row: &Row<'_>, given: Option<&str>) {
    let word = given
        .filter(|&given| given == "wrong" && row.verdict.status == Status::Unique)
        .unwrap_or(row.verdict.status.word());
    match page.style.format {
        None => {}
        Some(Format::Line) => page.line(format_args!("{word}")),
        Some(Format::Table) => page.table_row(row, format_args!("{}", given.unwrap_or("-"))),
        Some(Format::Grid) => page.grid(row, word, None),
        Some(_) => {
            let solution = row
                .solved()
                .map_or(Value::Null, |(puzzle, solution)| Value::Cells(puzzle, solution));
            page.record(
                row,
                FIELDS,
                [
                    solution,
                    Value::Integer(row.outcome.guesses),
                    given.map_or(Value::Null, Value::Text),
                ],
            );
        }
    }
}
