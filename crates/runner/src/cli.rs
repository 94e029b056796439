//! The list of commands.

use std::ffi::OsString;
use std::io::IsTerminal;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::commands::{
    candidates, canonical, check, compare, count, dedupe, explain, generate, hint, house, minimise,
    neighbours, play, print, rate, shuffle, solve, worker,
};
use crate::exit::Exit;
use crate::output::Destination;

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
failed; 130 interrupted (128 and its number, for another signal).";

/// Solves Sudoku in batches, and compares the ways of doing it.
#[derive(Parser)]
#[command(name = "runner", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
#[command(max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::SolveArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Solve, and prove uniqueness (the default)
    Solve(solve::SolveArgs),
    /// Verify puzzles and the solutions given with them
    Check(check::CheckArgs),
    /// Count or list solutions
    Count(count::CountArgs),
    /// Show the digits that each cell holds in some solution
    Candidates(candidates::CandidatesArgs),
    /// Run solvers and modes side by side
    Compare(compare::CompareArgs),
    /// Show every step from the clues to the solution
    Explain(explain::ExplainArgs),
    /// Show the next step from a position
    Hint(hint::HintArgs),
    /// Train subsets on a single row, column or box
    House(house::HouseArgs),
    /// Rate the difficulty
    Rate(rate::RateArgs),
    /// Make new puzzles
    Generate(generate::GenerateArgs),
    /// Find the proper puzzles that come of taking clues out and putting others in
    #[command(alias = "neighbors")]
    Neighbours(neighbours::NeighboursArgs),
    /// Give each puzzle's canonical (minlex) form, which its equivalents share
    Canonical(canonical::CanonicalArgs),
    /// Drop the puzzles that are equivalent to earlier ones
    Dedupe(dedupe::DedupeArgs),
    /// Make random equivalents, with their solutions
    Shuffle(shuffle::ShuffleArgs),
    /// Take spare clues away
    #[command(alias = "minimize")]
    Minimise(minimise::MinimiseArgs),
    /// Lay puzzles out as PDF or SVG sheets
    Print(print::PrintArgs),
    /// Play and study a puzzle in the terminal
    Play(play::PlayArgs),
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// One worker of `--mode processes`
    #[command(name = sudoku_modes::WORKER_COMMAND, hide = true)]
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

impl Cli {
    pub fn run(self) -> Result<Exit> {
        match self.command {
            None if self.solve.batch.input.inputs.is_empty() && std::io::stdin().is_terminal() => {
                Self::command().print_help()?;
                Ok(Exit::Failure)
            }
            None => solve::run(&self.solve),
            Some(Command::Solve(args)) => solve::run(&args),
            Some(Command::Check(args)) => check::run(&args),
            Some(Command::Count(args)) => count::run(&args),
            Some(Command::Candidates(args)) => candidates::run(&args),
            Some(Command::Compare(args)) => compare::run(&args),
            Some(Command::Explain(args)) => explain::run(&args),
            Some(Command::Hint(args)) => hint::run(&args),
            Some(Command::House(args)) => house::run(&args),
            Some(Command::Rate(args)) => rate::run(&args),
            Some(Command::Generate(args)) => generate::run(&args),
            Some(Command::Neighbours(args)) => neighbours::run(&args),
            Some(Command::Canonical(args)) => canonical::run(&args),
            Some(Command::Dedupe(args)) => dedupe::run(&args),
            Some(Command::Shuffle(args)) => shuffle::run(&args),
            Some(Command::Minimise(args)) => minimise::run(&args),
            Some(Command::Print(args)) => print::run(&args),
            Some(Command::Play(args)) => play::run(&args),
            Some(Command::Completions { shell }) => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "runner", &mut script);
                Destination::open(None, &[])?.write(&script).map(|()| Exit::Success)
            }
            Some(Command::Worker { job }) => worker::run(&job),
        }
    }
}
