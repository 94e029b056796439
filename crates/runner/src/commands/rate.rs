//! `runner rate`.

use anyhow::Result;
use sudoku_report::{Epilogue, units};
use sudoku_tasks::Rate;

use crate::args::{BatchArgs, DifficultyArgs, LanguageArgs};
use crate::exit::Exit;
use crate::pipeline::Run;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner rate datasets/minimal1000.txt
  runner rate --deep hardest.txt
  runner rate --level expert --format line all.txt | runner print --output expert.pdf")]
pub struct RateArgs {
    /// Go on to nested chains, which rate the hardest puzzles and can take seconds for each
    #[arg(long)]
    deep: bool,
    #[command(flatten)]
    difficulty: DifficultyArgs,
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &RateArgs) -> Result<Exit> {
    let (solving, filter) = (args.batch.limit.solving(None), args.difficulty.filter()?);
    let mut options = args.batch.options();
    options.output.writing.style.language = args.language.or_english();
    let run = Run::open(options)?;
    let is_deep = args.deep || filter.needs_nesting();
    let task = Rate { solving, filter, nesting: is_deep.then(|| run.nested_search()) };
    run.answer(task, |totals| {
        let mut epilogue = Epilogue::of_rate(&totals);
        if totals.above > 0 && !is_deep {
            let puzzles = units::plural(totals.above, "puzzle");
            epilogue.text += &format!("--deep would go on to rate the {puzzles} above\n");
        }
        epilogue
    })
}
