//! The list of solvers, and the default that picks among them.

use std::ops::ControlFlow;
use std::sync::LazyLock;
use std::time::Duration;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use sudoku_core::{Cancel, End, Limits, Outcome, Puzzle, Search, Solver};
use sudoku_deduction::Deduction;
use sudoku_mrv::Mrv;
use sudoku_naive::Naive;
use sudoku_runner::Plan;
use sudoku_sat::Sat;
use sudoku_simd::Simd;

use crate::output::Format;
use crate::pipeline::Style;

static SIMD: LazyLock<Simd> = LazyLock::new(Simd::new);

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SolverName {
    Naive,
    Mrv,
    Deduction,
    Simd,
    Sat,
}

#[derive(clap::Args, Clone, Copy)]
pub struct SolverArgs {
    /// The algorithm [default: the fastest for the shape]
    #[arg(long, value_enum)]
    pub solver: Option<SolverName>,
}

/// How to solve each puzzle of a batch.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Solving {
    pub solver: Option<SolverName>,
    /// How many solutions to look for.
    pub solutions: u64,
    pub timeout: Option<Duration>,
}

impl Solving {
    pub fn limits(self, cancel: &Cancel) -> Limits {
        Limits::default()
            .with_solutions(self.solutions)
            .with_timeout(self.timeout)
            .with_cancel(cancel.clone())
    }

    pub fn plan(self, plan: Plan, style: Style) -> Plan {
        let mut plan = plan.with_lanes(get(self.solver).lanes());
        // Results wait in memory, where a drawn grid takes ten times the room of a line.
        plan.in_flight /= match style.format {
            Some(Format::Grid) => 4,
            Some(Format::Json | Format::Jsonl | Format::Csv) => 2,
            _ => 1,
        };
        plan
    }
}

pub fn get(name: Option<SolverName>) -> &'static dyn Solver {
    match name {
        Some(SolverName::Naive) => &Naive,
        Some(SolverName::Mrv) => &Mrv,
        Some(SolverName::Deduction) => &Deduction,
        Some(SolverName::Simd) => &*SIMD,
        Some(SolverName::Sat) => &Sat,
        None => &Fastest,
    }
}

/// The solver that did most of the work for an outcome.
pub fn for_puzzle(
    name: Option<SolverName>,
    puzzle: &Puzzle,
    outcome: &Outcome,
) -> &'static dyn Solver {
    match name {
        Some(_) => get(name),
        None if puzzle.shape().is_classic() => &*SIMD,
        None if outcome.guesses > patience(puzzle) && outcome.solutions <= 2 => &Sat,
        None => &Deduction,
    }
}

/// The guesses that deduction gets before SAT takes over: about what SAT needs just to start.
fn patience(puzzle: &Puzzle) -> u64 {
    if puzzle.shape().size() <= 16 { 150 } else { 40 }
}

/// SIMD for classic puzzles. For others, deduction, and SAT where that does not soon finish.
struct Fastest;

impl Solver for Fastest {
    fn name(&self) -> &'static str {
        SIMD.name()
    }

    fn lanes(&self) -> usize {
        SIMD.lanes()
    }

    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        // Solutions once shown cannot be taken back, so a listing has to stay with one solver.
        match puzzle.shape() {
            shape if shape.is_classic() => SIMD.search(puzzle, search),
            shape if shape.size() > 16 => Sat.search(puzzle, search),
            _ => Deduction.search(puzzle, search),
        }
    }

    fn solve(&self, puzzle: &Puzzle, limits: &Limits) -> Outcome {
        if puzzle.shape().is_classic() {
            return SIMD.solve(puzzle, limits);
        }
        let first = Deduction.solve(puzzle, &limits.clone().with_guesses(patience(puzzle)));
        if first.end != End::OutOfGuesses {
            return first;
        }
        // SAT is slow to go from one solution to the next, so a count stays with deduction.
        let rest = limits
            .clone()
            .with_timeout(limits.timeout.map(|timeout| timeout.saturating_sub(first.time)));
        let mut outcome = if first.solutions > 1 {
            Deduction.solve(puzzle, &rest)
        } else {
            Sat.solve(puzzle, &rest)
        };
        (outcome.guesses, outcome.time) =
            (outcome.guesses + first.guesses, outcome.time + first.time);
        outcome
    }

    fn solve_batch(&self, puzzles: &[Puzzle], limits: &Limits) -> Vec<Outcome> {
        let mut outcomes = SIMD.solve_batch(puzzles, limits);
        for (outcome, puzzle) in
            outcomes.iter_mut().zip(puzzles).filter(|(outcome, _)| outcome.end == End::Unsupported)
        {
            *outcome = self.solve(puzzle, limits);
        }
        outcomes
    }
}
