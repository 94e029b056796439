//! `runner explain`.

use anyhow::Result;
use sudoku_logic::Technique;
use sudoku_report::Epilogue;
use sudoku_tasks::{Explain, Scope};

use crate::args::{BatchArgs, LanguageArgs, values};
use crate::exit::Exit;
use crate::pipeline::Run;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner explain --grids puzzle.txt
  runner explain --format html --output steps.html puzzle.txt   a page with each step drawn
  runner explain --techniques hidden-single,naked-single,pointing puzzle.txt")]
pub struct ExplainArgs {
    /// Draw the candidates at each step, with the pattern and the removals marked
    #[arg(long)]
    grids: bool,
    /// Use only these techniques, with commas between; a hypothesis follows where they are stuck
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = values::technique())]
    #[arg(ignore_case = true)]
    techniques: Vec<Technique>,
    /// Go on to nested chains, rather than to a hypothesis; it can take many seconds
    #[arg(long, conflicts_with = "techniques")]
    deep: bool,
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &ExplainArgs) -> Result<Exit> {
    let (solving, techniques) = (args.batch.limit.solving(None), args.techniques.clone());
    let mut options = args.batch.options();
    options.output.writing.style.language = args.language.or_english();
    options.output.writing.style.grids = args.grids;
    let run = Run::open(options)?;
    let nesting = args.deep.then(|| run.nested_search());
    run.answer(Explain { solving, scope: Scope::ToTheEnd, techniques, nesting }, Epilogue::of_steps)
}
