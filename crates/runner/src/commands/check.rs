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
  runner check --moves steps model.jsonl      judge the moves under that key, one by one
  runner check --minimal puzzles.txt          which clues are spare?")]
pub struct CheckArgs {
    #[command(flatten)]
    solver: SolverArgs,
    /// The columns or keys to check, with commas between; a missing answer there fails [default: all that
    /// hold answers]
    #[arg(long, value_name = "NAME,...")]
    answers: Option<String>,
    /// The column or key whose answers are moves, such as r1c1=5 or [1, 1, 5]; each is judged in its turn
    #[arg(long, value_name = "NAME", conflicts_with = "answers", value_parser = one_name)]
    moves: Option<String>,
    /// With --moves: the number of their first row and column
    #[arg(long, value_name = "0|1", default_value_t = 1, requires = "moves")]
    #[arg(value_parser = clap::value_parser!(u8).range(0..=1))]
    rows_from: u8,
    /// Also name the clues that could go; a puzzle that has any fails
    #[arg(long)]
    minimal: bool,
    /// With --minimal: name the rules that could go, too
    #[arg(long, requires = "minimal")]
    rules: bool,
    #[command(flatten)]
    batch: BatchArgs,
}

fn one_name(text: &str) -> Result<String, &'static str> {
    if text.contains(',') { Err("expected one name") } else { Ok(text.to_owned()) }
}

pub fn run(args: &CheckArgs) -> Result<Exit> {
    let solving = args.batch.limit.solving(args.solver.choose()?);
    let mut options = args.batch.options();
    let (named, has_moves) = (args.answers.as_ref().or(args.moves.as_ref()), args.moves.is_some());
    let reading = &mut options.input.reading;
    (reading.answers, reading.answers_are_moves, reading.scores) =
        (named.cloned(), has_moves, true);
    options.output.checks_answers = true;
    Run::open(options)?.answer(
        Check {
            solving,
            needs_answers: named.is_some(),
            has_moves,
            counts_from_zero: args.rows_from == 0,
            needs_minimal: args.minimal,
            counts_rules: args.rules,
        },
        Epilogue::of_check,
    )
}
