//! Feeds a batch of puzzles through the lanes, and keeps each one's account.

use sudoku_core::{End, Limits, Outcome, Puzzle};

use super::clock::{Clock, picoseconds};
use super::forest::{Forest, LaneSharing};
use super::kernel::Kernel;

/// Solves puzzles that the kernel takes.
///
/// Towards the end of a batch, idle lanes are lent to the last trees. The order of a search matters
/// only if it meets two solutions or passes the limit of guesses, so just those few puzzles are then solved again
/// without them.
pub fn solve(kernel: &mut impl Kernel, puzzles: &[&Puzzle], limits: &Limits) -> Vec<Outcome> {
    // Under a limit of guesses, lending is worth that risk only to a lone puzzle.
    let may_lend_lanes = limits.solutions > 1 && (limits.guesses == u64::MAX || puzzles.len() == 1);
    let (mut outcomes, to_redo) = attempt(kernel, puzzles, limits, may_lend_lanes);
    if !to_redo.is_empty() {
        let again = Vec::from_iter(to_redo.iter().map(|&index| puzzles[index]));
        for (index, outcome) in to_redo.into_iter().zip(attempt(kernel, &again, limits, false).0) {
            outcomes[index] = outcome;
        }
    }
    outcomes
}

/// The outcomes, and which of them must be found again without extra lanes.
fn attempt(
    kernel: &mut impl Kernel,
    puzzles: &[&Puzzle],
    limits: &Limits,
    mut may_lend_lanes: bool,
) -> (Vec<Outcome>, Vec<usize>) {
    let mut to_redo = Vec::new();
    let mut outcomes: Vec<Outcome> = Vec::with_capacity(puzzles.len());
    let (mut clock, mut lanes) = (Clock::start(), vec![1; puzzles.len()]);
    let mut forest = Forest::new(kernel, LaneSharing::Shared);
    let first_end = if limits.solutions > 1 { End::Exhausted } else { End::Enough };
    let allowance = limits.timeout.map_or(u64::MAX, picoseconds);

    while outcomes.len() < puzzles.len() || !forest.trees().is_empty() {
        if limits.cancel.is_cancelled() {
            forest.trees().iter().for_each(|tree| outcomes[tree.puzzle].end = End::Cancelled);
            outcomes.resize(puzzles.len(), ended(End::Cancelled));
            break;
        }
        let idle = forest.idle_lanes();
        let is_opening = outcomes.len() < puzzles.len() && idle > 0;
        let results = if is_opening {
            let new = outcomes.len()..puzzles.len().min(outcomes.len() + forest.width());
            outcomes.resize_with(new.end, Outcome::default);
            forest.start_puzzles(
                puzzles[new.clone()].iter().copied(),
                new.start,
                |index, solution| {
                    let outcome = &mut outcomes[index];
                    (outcome.solutions, outcome.solution, outcome.end) =
                        (1, Some(solution.cells()), first_end);
                },
            )
        } else {
            forest.run_round(if may_lend_lanes { forest.free_lanes(idle) } else { 0 })
        };

        forest.apply_results(&results, |tree, solution| {
            let outcome = &mut outcomes[tree.puzzle];
            outcome.solutions += 1;
            outcome.solution.get_or_insert_with(|| solution.cells());
            tree.abandoned = outcome.solutions >= limits.solutions;
            // Where one puzzle has two solutions, others are likely to.
            may_lend_lanes &= outcome.solutions == 1;
            tree.abandoned |= tree.had_extra_lanes && outcome.solutions >= 2;
        });

        let round = clock.lap(is_opening, forest.paying_lanes());
        if limits.timeout.is_some() || limits.guesses < u64::MAX {
            // A time limit has to count real time, so for that the lanes in use share the whole round.
            let share = round / forest.used().max(1) as u64;
            for tree in forest.active() {
                tree.picoseconds +=
                    share * (tree.lanes - std::mem::replace(&mut tree.charged, tree.lanes));
                tree.abandoned |= tree.picoseconds >= allowance || tree.guesses > limits.guesses;
            }
        }
        forest.retire_finished(|tree| {
            let outcome = &mut outcomes[tree.puzzle];
            (outcome.guesses, lanes[tree.puzzle]) = (tree.guesses, tree.lanes);
            if tree.had_extra_lanes && (outcome.solutions >= 2 || tree.guesses > limits.guesses) {
                to_redo.push(tree.puzzle);
            } else if outcome.solutions >= limits.solutions.max(1) {
                outcome.end = End::Enough;
            } else if !tree.is_explored() {
                outcome.end =
                    if tree.guesses > limits.guesses { End::OutOfGuesses } else { End::TimedOut };
            }
        });
    }

    let price = clock.price();
    for (outcome, lanes) in outcomes.iter_mut().zip(lanes) {
        outcome.time = match outcome.end {
            End::TimedOut => limits.timeout.unwrap_or_default(),
            _ => price(lanes),
        };
    }

    (outcomes, to_redo)
}

/// The outcome of a puzzle that was never searched.
#[inline]
pub fn ended(end: End) -> Outcome {
    let mut outcome = Outcome::default();
    outcome.end = end;
    outcome
}
