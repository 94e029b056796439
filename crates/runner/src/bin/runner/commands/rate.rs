//! `runner rate`.

use anyhow::Result;
use sudoku_kit::pipeline::Rate;

use crate::args::{BatchArgs, DifficultyArgs};
use crate::exit::Exit;
use crate::pipeline;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner rate datasets/minimal1000.txt
  runner rate --level expert --format line all.txt | runner print --output expert.pdf")]
pub struct RateArgs {
    #[command(flatten)]
    difficulty: DifficultyArgs,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &RateArgs) -> Result<Exit> {
    let task = Rate(args.batch.limit.solving(None), args.difficulty.filter()?);
    pipeline::run(task, args.batch.options(), sudoku_report::rate_epilogue)
}
