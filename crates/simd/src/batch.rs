//! Feeds a batch of puzzles through the lanes, and keeps each one's account.

use std::time::{Duration, Instant};

use fearless_simd::Level;
use sudoku_core::{End, Limits, Outcome, Puzzle};

use crate::forest::{Forest, LaneSharing, Tree};
use crate::lanes::LANES;

/// Towards the end of a batch, idle lanes hurry the last trees along. The order of a search matters
/// only if it meets two solutions, so just those few puzzles are then solved again, unhurried.
pub fn solve(level: Level, puzzles: &[Puzzle], limits: &Limits) -> Vec<Outcome> {
    let (mut outcomes, spoilt) =
        attempt(level, puzzles, limits, limits.solutions > 1 && limits.guesses == u64::MAX);
    if !spoilt.is_empty() {
        let again = Vec::from_iter(spoilt.iter().map(|&index| puzzles[index].clone()));
        for (index, mut outcome) in spoilt.into_iter().zip(attempt(level, &again, limits, false).0)
        {
            outcome.time += outcomes[index].time;
            outcomes[index] = outcome;
        }
    }
    outcomes
}

/// The outcomes, and which of them hurrying has spoilt.
fn attempt(
    level: Level,
    puzzles: &[Puzzle],
    limits: &Limits,
    mut may_hurry: bool,
) -> (Vec<Outcome>, Vec<usize>) {
    let mut spoilt = Vec::new();
    let mut outcomes: Vec<Outcome> = Vec::with_capacity(puzzles.len());
    let mut clock = Instant::now();
    let mut forest = Forest::new(level, LaneSharing::Shared);
    let (mut fresh, mut numbers) = (Vec::with_capacity(LANES), Vec::with_capacity(LANES));
    let allowance = limits.timeout.map_or(u64::MAX, picoseconds);

    while outcomes.len() < puzzles.len() || !forest.trees().is_empty() {
        if limits.cancel.is_cancelled() {
            forest.trees().iter().for_each(|tree| outcomes[tree.puzzle].end = End::Cancelled);
            outcomes.resize(puzzles.len(), ended(End::Cancelled));
            break;
        }
        let idle = forest.idle_lanes();
        let fates = if outcomes.len() < puzzles.len() && idle > 0 {
            fresh.clear();
            numbers.clear();
            for puzzle in puzzles[outcomes.len()..].iter().take(LANES) {
                let supported = puzzle.shape().is_classic();
                if supported {
                    fresh.push(puzzle);
                    numbers.push(outcomes.len());
                }
                outcomes.push(ended(if supported { End::Exhausted } else { End::Unsupported }));
            }
            forest.plant(&fresh, &numbers)
        } else {
            forest.grow(if may_hurry { idle } else { 0 })
        };

        forest.harvest(&fates, |tree, cells| {
            let outcome = &mut outcomes[tree.puzzle];
            outcome.solutions += 1;
            outcome.solution.get_or_insert_with(|| cells.into());
            tree.abandoned = outcome.solutions >= limits.solutions;
            // Where one puzzle has two solutions, others are likely to.
            may_hurry &= outcome.solutions == 1;
            if tree.hurried && outcome.solutions == 2 {
                tree.abandoned = true;
                spoilt.push(tree.puzzle);
            }
        });

        // Lanes share their time, so each is charged an equal part of the round.
        let began = std::mem::replace(&mut clock, Instant::now());
        let share = picoseconds(clock - began) / forest.used().max(1) as u64;
        let charge = |tree: &mut Tree| {
            tree.picoseconds += share * u64::from(std::mem::take(&mut tree.lanes));
            tree.abandoned |= (tree.picoseconds >= allowance) | (tree.guesses > limits.guesses);
        };
        forest.retire_finished(charge, |tree| {
            let outcome = &mut outcomes[tree.puzzle];
            (outcome.guesses, outcome.time) =
                (tree.guesses, Duration::from_nanos(tree.picoseconds / 1000));
            if outcome.solutions >= limits.solutions.max(1) {
                outcome.end = End::Enough;
            } else if !tree.is_explored() {
                outcome.end =
                    if tree.guesses > limits.guesses { End::OutOfGuesses } else { End::TimedOut };
            }
        });
    }
    (outcomes, spoilt)
}

#[inline]
fn ended(end: End) -> Outcome {
    let mut outcome = Outcome::default();
    outcome.end = end;
    outcome
}

fn picoseconds(time: Duration) -> u64 {
    u64::try_from(time.as_nanos() * 1000).unwrap_or(u64::MAX)
}
