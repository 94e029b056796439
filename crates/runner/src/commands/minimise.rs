//! `runner minimise`.

use anyhow::Result;
use sudoku_report::{Epilogue, Format};
use sudoku_tasks::Minimise;

use crate::args::{BatchArgs, SolverArgs};
use crate::exit::Exit;
use crate::pipeline::Run;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner minimise easy.txt | runner rate
  runner minimise --seed 2 easy.txt         other minimal puzzles from the same ones")]
pub struct MinimiseArgs {
    #[command(flatten)]
    solver: SolverArgs,
    /// Decides the order in which the clues are tried
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Take spare rules away too, after the clues
    #[arg(long)]
    rules: bool,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &MinimiseArgs) -> Result<Exit> {
    let task = Minimise {
        solving: args.batch.limit.solving(args.solver.choose()?),
        seed: args.seed,
        removes_rules: args.rules,
    };
    Run::open(args.batch.options_with(Format::Line))?.answer(task, Epilogue::of_minimise)
}
