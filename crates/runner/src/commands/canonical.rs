//! `runner canonical`.

use anyhow::Result;
use sudoku_report::Format;
use sudoku_tasks::Canonical;

use crate::args::BatchArgs;
use crate::exit::Exit;
use crate::pipeline::{Run, no_epilogue};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner canonical all.txt | sort | uniq -d    the forms that occur more than once
  runner canonical --keep id all.csv           each form beside its id")]
pub struct CanonicalArgs {
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &CanonicalArgs) -> Result<Exit> {
    Run::open(args.batch.options_with(Format::Line))?.answer(Canonical, no_epilogue)
}
