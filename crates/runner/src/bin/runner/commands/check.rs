//! `runner check`.

use anyhow::Result;
use sudoku_kit::pipeline::Check;

use crate::args::{BatchArgs, SolverArgs};
use crate::exit::Exit;
use crate::pipeline;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner check answers.csv                    a puzzle column, and a solution column beside it
  runner check --answers guess model.jsonl    score the answers under that key")]
pub struct CheckArgs {
    #[command(flatten)]
    solver: SolverArgs,
    /// The column or key to check; a missing answer there fails [default: told from the names and
    /// the content]
    #[arg(long, value_name = "NAME")]
    answers: Option<String>,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &CheckArgs) -> Result<Exit> {
    let solving = args.batch.limit.solving(args.solver.solver);
    let mut options = args.batch.options();
    options.input.reading.answers = args.answers.clone();
    pipeline::run(
        Check { solving, needs_answers: args.answers.is_some(), needs_minimal: false },
        options,
        sudoku_report::check_epilogue,
    )
}
