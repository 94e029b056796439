//! `runner check`.

use anyhow::Result;
use sudoku_kit::pipeline::Check;

use crate::args::{BatchArgs, SolverArgs};
use crate::exit::Exit;
use crate::pipeline;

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
    let task = Check(args.batch.limit.solving(args.solver.solver));
    pipeline::run(task, args.batch.options(), sudoku_report::check_epilogue)
}
