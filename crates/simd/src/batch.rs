//! Feeds a batch of puzzles through the lanes, and keeps each one's account.

use fearless_simd::Level;
use sudoku_core::{End, Limits, Outcome, Puzzle};

use crate::clock::{Clock, picoseconds};
use crate::forest::{Forest, LaneSharing, Tree};
use crate::lanes::LANES;

/// Towards the end of a batch, idle lanes hurry the last trees along. The order of a search matters
/// only if it meets two solutions, so just those few puzzles are then solved again, unhurried.
pub fn solve(level: Level, puzzles: &[Puzzle], limits: &Limits) -> Vec<Outcome> {
    let (mut outcomes, spoilt) =
        attempt(level, puzzles, limits, limits.solutions > 1 && limits.guesses == u64::MAX);
    if !spoilt.is_empty() {
        let again = Vec::from_iter(spoilt.iter().map(|&index| puzzles[index].clone()));
        for (index, outcome) in spoilt.into_iter().zip(attempt(level, &again, limits, false).0) {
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
    let (mut clock, mut lanes) = (Clock::start(), vec![0; puzzles.len()]);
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
        let is_opening = outcomes.len() < puzzles.len() && idle > 0;
        let fates = if is_opening {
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

        // A time limit has to count real time, so for that the lanes in use share the whole round.
        let share = clock.lap(is_opening) / forest.used().max(1) as u64;
        let charge = |tree: &mut Tree| {
            let lanes = u64::from(std::mem::take(&mut tree.lanes));
            tree.picoseconds += share * lanes;
            tree.lanes_in_all += lanes;
            tree.abandoned |= (tree.picoseconds >= allowance) | (tree.guesses > limits.guesses);
        };
        forest.retire_finished(charge, |tree| {
            let outcome = &mut outcomes[tree.puzzle];
            (outcome.guesses, lanes[tree.puzzle]) = (tree.guesses, tree.lanes_in_all);
            if outcome.solutions >= limits.solutions.max(1) {
                outcome.end = End::Enough;
            } else if !tree.is_explored() {
                outcome.end =
                    if tree.guesses > limits.guesses { End::OutOfGuesses } else { End::TimedOut };
            }
        });
    }
    forest.recycle();
    let price = clock.price();
    for (outcome, lanes) in outcomes.iter_mut().zip(lanes) {
        outcome.time = match outcome.end {
            End::TimedOut => limits.timeout.unwrap_or_default(),
            _ => price(lanes),
        };
    }
    (outcomes, spoilt)
}

#[inline]
fn ended(end: End) -> Outcome {
    let mut outcome = Outcome::default();
    outcome.end = end;
    outcome
}
