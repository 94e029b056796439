//! One timed run of one entry, and the checking of its answers afterwards.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sudoku_core::{Cancel, End, Grid, Outcome, Puzzle, validate};
use sudoku_runner::Plan;

use crate::cli::{ModeArgs, ModeName, name_of};
use crate::pipeline::{Alarm, Items, Job, execute};
use crate::solvers::{self, SolverName, Solving};
use crate::status::describe;

const SLOWEST_KEPT: usize = 5;

/// Solving, with no reading or writing.
#[derive(Serialize, Deserialize)]
pub struct Race(Solving);

impl Job for Race {
    const NAME: &'static str = "race";
    type Input = Vec<Puzzle>;
    type Output = Vec<Outcome>;

    fn plan(&self, plan: Plan) -> Plan {
        plan.with_lanes(solvers::get(self.0.solver).lanes())
    }

    fn run(&self, puzzles: Vec<Puzzle>, _worker: usize, cancel: &Cancel) -> Vec<Outcome> {
        solvers::get(self.0.solver).solve_batch(&puzzles, &self.0.limits(cancel))
    }
}

pub struct Entrant {
    pub solver: SolverName,
    pub mode: ModeArgs,
    job: Race,
    /// The warm-up comes first.
    pub runs: Vec<Lap>,
}

/// The figures of one run.
#[derive(Clone, Default)]
pub struct Lap {
    pub wall: Duration,
    pub answered: usize,
    pub timeouts: usize,
    pub guesses: u64,
    pub without_guess: usize,
    /// The time of a puzzle at each percentile from 0 to 100.
    pub percentiles: Vec<u64>,
    /// Times and indices, slowest first.
    pub slowest: Vec<(u64, usize)>,
    /// For each worker, when each of its batches began and ended.
    pub batches: Vec<Vec<(Duration, Duration)>>,
}

pub fn entry_name(solver: &str, mode: ModeName, threads: usize) -> String {
    format!("{solver} {}", mode_name(mode, threads))
}

pub fn mode_name(mode: ModeName, threads: usize) -> String {
    if mode == ModeName::Sequential {
        name_of(mode)
    } else {
        format!("{}×{threads}", name_of(mode))
    }
}

fn is_answer(outcome: &Outcome) -> bool {
    matches!(outcome.end, End::Exhausted | End::Enough)
}

impl Entrant {
    pub fn new(solver: SolverName, solving: Solving, mode: ModeArgs) -> Self {
        Self { solver, mode, job: Race(solving), runs: Vec::new() }
    }

    pub fn name(&self) -> String {
        entry_name(&name_of(self.solver), self.mode.mode, self.mode.workers())
    }

    /// Solves the puzzles, or as many as the budget allows. The workers' start is part of the time.
    pub fn race(
        &self,
        puzzles: &[Puzzle],
        budget: Duration,
        cancel: &Cancel,
    ) -> Result<(Lap, Vec<Outcome>)> {
        let (mut answers, mut batches) = (Vec::new(), vec![Vec::new(); self.mode.workers()]);
        let alarm = Alarm::set(Some(budget), cancel);
        let started = Instant::now();
        execute(&self.job, self.mode, &mut Items(puzzles), &alarm.cancel, |span, outcomes| {
            batches[span.worker]
                .push((span.started - started, span.started - started + span.elapsed));
            answers.push(outcomes);
            Ok(ControlFlow::Continue(()))
        })?;
        let wall = started.elapsed();

        let outcomes = Vec::from_iter(answers.into_iter().flatten());
        let answered = || outcomes.iter().enumerate().filter(|(_, outcome)| is_answer(outcome));
        let mut times = Vec::from_iter(
            answered().map(|(index, outcome)| (outcome.time.as_nanos() as u64, index)),
        );
        times.sort_unstable();
        let lap = Lap {
            wall,
            answered: times.len(),
            timeouts: outcomes.iter().filter(|outcome| outcome.end == End::TimedOut).count(),
            guesses: answered().map(|(_, outcome)| outcome.guesses).sum(),
            without_guess: answered().filter(|(_, outcome)| outcome.guesses == 0).count(),
            percentiles: (0..=100)
                .map(|percent| {
                    times
                        .get((percent * times.len()).div_ceil(100).max(1) - 1)
                        .map_or(0, |time| time.0)
                })
                .collect(),
            slowest: times.iter().rev().take(SLOWEST_KEPT).copied().collect(),
            batches,
        };
        Ok((lap, outcomes))
    }
}

/// Validates every answer, and holds it against the first that any entry gave.
pub struct Referee<'a> {
    puzzles: &'a [Puzzle],
    places: &'a [String],
    entries: Vec<String>,
    /// The entry that answered first, its count, and its solution.
    first: Vec<Option<(usize, u64, Option<Grid>)>>,
}

impl<'a> Referee<'a> {
    pub fn new(puzzles: &'a [Puzzle], places: &'a [String]) -> Self {
        Self { puzzles, places, entries: Vec::new(), first: vec![None; puzzles.len()] }
    }

    pub fn review(&mut self, entry: &str, outcomes: &[Outcome]) -> Result<(), String> {
        self.entries.push(entry.to_owned());
        for (index, outcome) in
            outcomes.iter().enumerate().filter(|(_, outcome)| is_answer(outcome))
        {
            let (puzzle, place) = (&self.puzzles[index], &self.places[index]);
            if self.first[index].as_ref().is_none_or(|(_, _, known)| *known != outcome.solution)
                && outcome.solutions > 0
            {
                let faults =
                    validate::solution(puzzle, outcome.solution.as_deref().unwrap_or_default());
                if !faults.is_empty() {
                    return Err(format!(
                        "{place}: {entry} gave a wrong solution to {puzzle}: {}",
                        describe(&faults)
                    ));
                }
            }
            let (other, count, _) = self.first[index].get_or_insert_with(|| {
                (self.entries.len() - 1, outcome.solutions, outcome.solution.clone())
            });
            if *count != outcome.solutions {
                let (other, found) = (&self.entries[*other], outcome.solutions);
                return Err(format!(
                    "{place}: the entries disagree on {puzzle}: {other} found {count} solutions, \
                     {entry} {found}"
                ));
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use sudoku_core::Limits;

    use super::*;

    #[test]
    fn a_wrong_or_different_answer_names_the_puzzle() {
        let (puzzles, places) = ([".".repeat(81).parse().unwrap()], ["in.txt:7".to_owned()]);
        let right = solvers::get(None).solve(&puzzles[0], &Limits::default());
        let review = |change: fn(&mut Outcome)| {
            let (mut referee, mut changed) = (Referee::new(&puzzles, &places), right.clone());
            change(&mut changed);
            referee
                .review("first", std::slice::from_ref(&right))
                .and_then(|()| referee.review("second", &[changed]))
        };
        assert_eq!(review(|_| {}), Ok(()));
        assert!(
            review(|outcome| outcome.solutions = 1)
                .unwrap_err()
                .starts_with("in.txt:7: the entries disagree")
        );
        assert!(
            review(|outcome| outcome.solution = Some([1; 81].into()))
                .unwrap_err()
                .starts_with("in.txt:7: second gave a wrong")
        );
    }
}
