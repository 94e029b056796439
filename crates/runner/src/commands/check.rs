//! `runner check`.

use anyhow::Result;
use sudoku_report::Epilogue;
use sudoku_tasks::Check;

use crate::args::{BatchArgs, SolverArgs};
use crate::exit::Exit;
use crate::pipeline::Run;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner check answers.csv                    a puzzle column, and a solution column beside it
  runner check --answers guess model.jsonl    score the answers under that key
  runner check --minimal puzzles.txt          which clues are spare?")]
pub struct CheckArgs {
    #[command(flatten)]
    solver: SolverArgs,
    /// The columns or keys to check, with commas between; a missing answer there fails [default: all that
    /// hold answers]
    #[arg(long, value_name = "NAME,...")]
    answers: Option<String>,
    /// Also name the clues that could go; a puzzle that has any fails
    #[arg(long)]
    minimal: bool,
    /// With --minimal: name the rules that could go, too
    #[arg(long, requires = "minimal")]
    rules: bool,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &CheckArgs) -> Result<Exit> {
    let solving = args.batch.limit.solving(args.solver.choose()?);
    let mut options = args.batch.options();
    (options.input.reading.answers, options.input.reading.scores) = (args.answers.clone(), true);
    options.output.checks_answers = true;
    Run::open(options)?.answer(
        Check {
            solving,
            needs_answers: args.answers.is_some(),
            needs_minimal: args.minimal,
            counts_rules: args.rules,
        },
        Epilogue::of_check,
    )
}
