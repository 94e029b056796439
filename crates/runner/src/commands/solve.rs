//! `runner solve`.

use anyhow::Result;
use sudoku_tasks::Solve;

use crate::args::{BatchArgs, SolverArgs};
use crate::exit::Exit;
use crate::pipeline::{Run, no_epilogue};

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
    let solving = args.batch.limit.solving(args.solver.choose()?);
    let task = Solve(if args.first { solving.with_solutions(1) } else { solving });
    Run::open(args.batch.options())?.answer(task, no_epilogue)
}
