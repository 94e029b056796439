//! `runner candidates`.

use anyhow::Result;
use sudoku_report::Format;
use sudoku_tasks::Candidates;

use crate::args::BatchArgs;
use crate::exit::Exit;
use crate::pipeline::{Run, no_epilogue};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner candidates draft.txt               the digits that are still possible in each cell
  runner candidates --proper draft.txt      and the clues that would finish the puzzle
  runner candidates --timeout 2s draft.txt  what is known by then, and what is still open")]
pub struct CandidatesArgs {
    /// Also list each clue that would leave one solution
    #[arg(long)]
    proper: bool,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &CandidatesArgs) -> Result<Exit> {
    let task = Candidates { solving: args.batch.limit.solving(None), wants_proper: args.proper };
    Run::open(args.batch.options_with(Format::Grid))?.answer(task, no_epilogue)
}
