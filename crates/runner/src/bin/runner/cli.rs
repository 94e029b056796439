//! The commands, and the flags that several of them share.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum};
use serde::{Deserialize, Serialize};
use sudoku_core::{Shape, Symbols, read};

use crate::commands;
use crate::input::Shard;
use crate::output::Format;

const MOST_THREADS: usize = 1024;

const EXAMPLES: &str = "\
Examples:
  runner datasets/top95.txt                    solve, with a time for each puzzle
  runner --format line big.txt > solved.txt    solutions alone
  runner compare datasets/top95.txt            which solver and mode win, and by how much
  runner explain puzzle.txt                    every step, in words
  runner rate all.txt                          how hard each one is
  runner generate --count 6 | runner print --output six.pdf
  runner check answers.csv                     are the puzzles proper, the solutions right?

Exit status: 0 all is well; 1 some puzzle fell short; 2 wrong usage, or reading or writing
failed; 130 interrupted.";

/// Solves Sudoku in batches, and compares the ways of doing it.
#[derive(Parser)]
#[command(name = "runner", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
#[command(max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: commands::solve::SolveArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Solve, and prove uniqueness (the default)
    Solve(commands::solve::SolveArgs),
    /// Verify puzzles and the solutions given with them
    Check(commands::check::CheckArgs),
    /// Count or list solutions
    Count(commands::count::CountArgs),
    /// Run solvers and modes side by side
    Compare(commands::compare::CompareArgs),
    /// Show every step from the clues to the solution
    Explain(commands::explain::ExplainArgs),
    /// Show the next step from a position
    Hint(commands::hint::HintArgs),
    /// Rate the difficulty
    Rate(commands::rate::RateArgs),
    /// Make new puzzles
    Generate(commands::generate::GenerateArgs),
    /// Lay puzzles out as PDF or SVG sheets
    Print(commands::print::PrintArgs),
    /// Play and study a puzzle in the terminal
    Play(commands::play::PlayArgs),
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// One worker of `--mode processes`
    #[command(name = "__worker", hide = true)]
    Worker { job: String },
}

pub fn parse() -> Cli {
    // A puzzle whose blanks are dashes would pass for a flag.
    let is_dashed_puzzle = |text: &&str| {
        text.len() >= 36
            && text.starts_with('-')
            && text.bytes().all(|byte| byte == b'-' || byte.is_ascii_digit())
    };
    let undash = |argument: OsString| {
        argument
            .to_str()
            .filter(is_dashed_puzzle)
            .map(|text| text.replace('-', ".").into())
            .unwrap_or(argument)
    };
    Cli::parse_from(std::env::args_os().map(undash))
}

#[derive(Args)]
pub struct InputArgs {
    /// A file, `-` for standard input, or a puzzle typed in place
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    /// Take only the K-th of N contiguous parts of the input
    #[arg(long, value_name = "K/N")]
    pub shard: Option<Shard>,
    #[command(flatten)]
    pub shape: ShapeArgs,
}

#[derive(Args, Clone, Serialize, Deserialize)]
pub struct ShapeArgs {
    /// The rows and columns of a box, such as 3x2 [default: as square as can be, and wide]
    #[arg(long = "box", value_name = "ROWSxCOLUMNS", value_parser = box_size)]
    pub box_size: Option<(usize, usize)>,
    /// The two long diagonals are houses too
    #[arg(long)]
    pub diagonal: bool,
    /// The alphabet, such as 0123456789ABCDEF [default: taken from the input]
    #[arg(long, value_parser = symbols)]
    pub symbols: Option<String>,
}

impl ShapeArgs {
    pub fn options(&self) -> read::Options {
        let mut options = read::Options::default();
        (options.box_size, options.diagonal, options.symbols) = (
            self.box_size,
            self.diagonal,
            self.symbols.as_ref().and_then(|symbols| Symbols::alphabet(symbols.chars())),
        );
        options
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ModeName {
    Sequential,
    Threads,
    Rayon,
    Processes,
}

#[derive(Args, Clone, Copy)]
pub struct ModeArgs {
    /// How the work is shared out
    #[arg(long, value_enum, default_value_t = ModeName::Rayon)]
    pub mode: ModeName,
    /// Workers; ignored by `sequential` [default: the cores available]
    #[arg(long, value_name = "N", value_parser = threads)]
    pub threads: Option<usize>,
}

impl ModeArgs {
    pub fn workers(self) -> usize {
        if self.mode == ModeName::Sequential { 1 } else { self.threads.unwrap_or_else(cores) }
    }
}

#[derive(Args, Clone, Copy)]
pub struct TimeoutArgs {
    /// A time limit for each puzzle, such as 200ms or 5s
    #[arg(long, value_name = "TIME", value_parser = duration)]
    pub timeout: Option<Duration>,
}

#[derive(Args)]
pub struct OutputArgs {
    /// The form of the results [default: table; for `generate`, line]
    #[arg(long, value_enum)]
    pub format: Option<Format>,
    /// Write the results to a file, which is replaced only on success
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Print the summary alone
    #[arg(short, long)]
    pub quiet: bool,
}

/// The flags of every command that reads puzzles and answers each.
#[derive(Args)]
pub struct BatchArgs {
    #[command(flatten)]
    pub mode: ModeArgs,
    #[command(flatten)]
    pub limit: TimeoutArgs,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub input: InputArgs,
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS)
}

/// The word that the command line uses for a value.
pub fn name_of(value: impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

pub fn threads(text: &str) -> Result<usize, String> {
    text.parse()
        .ok()
        .filter(|count| (1..=MOST_THREADS).contains(count))
        .ok_or(format!("expected 1 to {MOST_THREADS}"))
}

pub fn duration(text: &str) -> Result<Duration, String> {
    const LONGEST: Duration = Duration::from_secs(100 * 365 * 24 * 3600);
    let time = humantime::parse_duration(text).ok().filter(|time| !time.is_zero());
    time.map(|time| time.min(LONGEST))
        .ok_or("expected a time above zero with its unit, such as 200ms or 5s".to_owned())
}

fn box_size(text: &str) -> Result<(usize, usize), String> {
    let sides = text
        .split_once(['x', 'X'])
        .and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok()));
    let (rows, columns) = sides.ok_or("expected rows and columns, such as 3x2")?;
    Shape::boxed(rows, columns).map(|_| (rows, columns)).map_err(|error| error.to_string())
}

fn symbols(text: &str) -> Result<String, &'static str> {
    let alphabet =
        Symbols::alphabet(text.chars()).filter(|_| (4..=36).contains(&text.chars().count()));
    alphabet
        .map(|_| text.to_owned())
        .ok_or("expected 4 to 36 different characters, none of them a dot or a space")
}
