//! How many solutions a puzzle has.
//!
//! Most puzzles have few solutions, and are counted many to a batch by a first look. One that turns
//! out to have more is split into pieces, which the workers share as they become idle.

use serde::{Deserialize, Serialize};
use sudoku_core::{Deadline, End, Instant, Limits, Puzzle};

use crate::answer::Answer;
use crate::setting::estimate::{Estimate, Run, Sampler};
use crate::sharing::Sharing;
use crate::solving::SolveOptions;
use crate::status::Status;
use crate::task::{PuzzleContext, Task};

/// A puzzle with this many solutions is worth splitting.
const WORTH_SPLITTING: u64 = 50_000;
/// Before an estimate, the first look stops after so many guesses.
const FIRST_LOOK_GUESSES: u64 = 10_000;
/// A count is tried if the first runs point to fewer solutions than this, and it may take so many guesses. A classic
/// puzzle's are so many times as quick.
const FEW_SOLUTIONS: f64 = 100_000.0;
const COUNT_GUESSES: u64 = 200_000;
const CLASSIC_SPEED: u64 = 20;
/// Runs are made so many at a time, until the range is this narrow or they have tried so many digits of a 9x9.
const RUNS_AT_ONCE: usize = 8;
const NARROW: f64 = 1.2;
const MOST_TRIES: u64 = 400_000;

/// Counts each puzzle's solutions.
#[derive(Serialize, Deserialize)]
pub struct Count {
    /// How to solve the puzzles, and how many solutions to stop at.
    pub solving: SolveOptions,
    /// With a seed, a count that would take long is estimated.
    pub estimate: Option<u64>,
}

impl Count {
    /// Counts in pieces, and keeps what that adds to the answer. Returns why it ended.
    fn count_on(
        &self,
        puzzle: &Puzzle,
        answer: &mut Answer,
        limits: &Limits,
        sharing: &Sharing,
    ) -> End {
        let whole = sharing.count(
            self.solving.solver(),
            puzzle,
            &limits.clone().with_solutions(self.solving.solutions),
        );
        answer.is_exact = whole.end == End::Exhausted;
        answer.solutions = answer.solutions.max(whole.solutions);
        answer.guesses += whole.guesses;
        answer.solution = answer.solution.take().or(whole.solution);
        whole.end
    }

    fn estimate(
        &self,
        seed: u64,
        puzzle: &Puzzle,
        answer: &mut Answer,
        limits: &Limits,
        sharing: &Sharing,
    ) -> Option<Estimate> {
        let (sampler, deadline) =
            (Sampler::new(puzzle), Deadline::set(limits.timeout, &limits.cancel));
        let (mut runs, speed) =
            (Vec::<Run>::new(), if puzzle.is_plain() { CLASSIC_SPEED } else { 1 });
        loop {
            let (mut more, first) = ([None; RUNS_AT_ONCE], runs.len() as u64);
            let (sampler, cancel, own) = (&sampler, &deadline.cancel, sharing.threads().occupy());
            sharing.threads().run(
                (first..)
                    .zip(&mut more)
                    .map(|(nth, run)| move || *run = sampler.run(seed, nth, cancel))
                    .collect(),
                cancel,
            );
            drop(own);
            runs.extend(more.into_iter().flatten());
            let estimate = Estimate::of(&runs, answer.solutions);
            if first == 0
                && estimate.is_none_or(|found| found.solutions < FEW_SOLUTIONS * speed as f64)
            {
                let guesses = COUNT_GUESSES * speed * 81 / puzzle.clues().len().max(81) as u64;
                // Each piece would get all the guesses, and the result would depend on the threads.
                let limits = Limits::default()
                    .with_guesses(guesses)
                    .with_solutions(u64::MAX)
                    .with_cancel(cancel.clone());
                let whole = self.solving.solver().solve(puzzle, &limits);
                if whole.end == End::Exhausted {
                    answer.set(puzzle, &whole, &limits);
                    return Some(Estimate::exact(whole.solutions));
                }
                answer.solutions = answer.solutions.max(whole.solutions);
            }
            let tries = runs.iter().map(|run| run.guesses).sum::<u64>();
            let is_narrow = estimate.is_some_and(|found| found.range[1] < NARROW * found.range[0]);
            if is_narrow
                || tries * puzzle.clues().len() as u64 / 81 > MOST_TRIES
                || tries == 0
                || cancel.is_cancelled()
            {
                answer.guesses += tries;
                return Estimate::of(&runs, answer.solutions);
            }
        }
    }
}

impl Task for Count {
    const NAME: &'static str = "count";
    type Prepared = ();
    type Finding = Option<Estimate>;
    type Totals = ();

    /// The first look.
    fn solving(&self) -> SolveOptions {
        let guesses =
            self.solving.guesses.min(self.estimate.map_or(u64::MAX, |_| FIRST_LOOK_GUESSES));
        SolveOptions {
            guesses,
            ..self.solving.with_solutions(self.solving.solutions.min(WORTH_SPLITTING))
        }
    }

    /// Replaces the count of the first look with the whole one, or adds an estimate, if there is more to count.
    fn examine(
        &self,
        PuzzleContext { puzzle, answer, limits, sharing, .. }: PuzzleContext<'_, Self>,
    ) -> Option<Estimate> {
        let is_open =
            matches!(answer.status, Status::Multiple | Status::Timeout) && !answer.is_exact;
        if !is_open
            || self.estimate.is_none()
                && (answer.status == Status::Timeout || answer.solutions >= self.solving.solutions)
        {
            return self
                .estimate
                .filter(|_| answer.is_exact && answer.status != Status::Invalid)
                .map(|_| Estimate::exact(answer.solutions));
        }
        let (started, time) = (Instant::now(), answer.time);
        let left = limits.after(time).with_guesses(limits.guesses.saturating_sub(answer.guesses));
        let estimate =
            self.estimate.and_then(|seed| self.estimate(seed, puzzle, answer, &left, sharing));
        let end = match (self.estimate, estimate) {
            (None, _) => self.count_on(puzzle, answer, &left, sharing),
            _ if limits.cancel.is_cancelled() => End::Cancelled,
            (_, Some(_)) => End::Enough,
            (_, None) => End::OutOfGuesses,
        };
        match end {
            End::Exhausted | End::Enough
                if answer.status == Status::Timeout && answer.solutions > 1 =>
            {
                answer.status = Status::Multiple
            }
            End::Exhausted | End::Enough => {}
            end => answer.cut_short(end),
        }
        answer.time = time + started.elapsed();
        estimate
    }
}
