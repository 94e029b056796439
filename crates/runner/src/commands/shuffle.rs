//! `runner shuffle`.

use anyhow::Result;
use sudoku_report::{Epilogue, Format, units};
use sudoku_tasks::Shuffle;

use crate::args::{BatchArgs, SolverArgs, random_seed};
use crate::exit::Exit;
use crate::pipeline::{BatchOptions, Run};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner shuffle --copies 10 --seed 1 train.txt     each line a puzzle and its solution
  runner shuffle --copies 10 --keep rating train.csv")]
pub struct ShuffleArgs {
    #[command(flatten)]
    solver: SolverArgs,
    /// How many equivalents of each puzzle, up to 100,000
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    copies: u32,
    /// The same seed and input give the same puzzles everywhere [default: random, and reported]
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &ShuffleArgs) -> Result<Exit> {
    let mut options = BatchOptions { needs_numbers: true, ..args.batch.options_with(Format::Line) };
    let solving = args.batch.limit.solving(args.solver.choose()?);
    let (copies, seed) = (args.copies as usize, args.seed.unwrap_or_else(random_seed));
    options.output.writing.rows_per_puzzle = copies;
    Run::open(options)?.answer(Shuffle { solving, copies, seed }, |made| {
        let text = format!("{} made, seed {seed}\n", units::plural(made, "equivalent"));
        Epilogue::new(text, &[("copies", made), ("seed", seed)])
    })
}
