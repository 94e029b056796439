//! Walks on from a puzzle that has the right clues to one that has the right difficulty too.

use rand::Rng;
use sudoku_core::End;

use super::cells::{Proper, clue_count};
use super::frontier::Frontier;
use super::hardness::hardness;
use super::walk::Walk;

/// Puzzles rated this high are rare among the neighbours of easier ones.
const WORTH_CLIMBING: f64 = 7.5;
const WANDERING_STEPS: usize = 100;
const PARENTS_PER_STEP: usize = 4;
/// So that the steps take about as long as the rating.
const STEPS_PER_RATING: usize = 4;
/// A climb can end among puzzles that resist trials and yet fall to some pattern. A new start is then better.
const MOST_RATINGS_IN_VAIN: usize = 16;
/// A hardness that goes with a rating of about 9.1.
const ALWAYS_WORTH_MINIMISING: u32 = 10_000;

/// `None` if the walk gives up.
pub fn explore(walk: &mut Walk<'_>, start: Proper) -> Result<Option<Proper>, End> {
    let mut frontier = Frontier::default();
    frontier.push(0, start.clues);
    if walk.order.least_rating() >= WORTH_CLIMBING {
        climb(walk, frontier)
    } else {
        wander(walk, frontier)
    }
}

/// Goes anywhere, and judges all that it meets.
fn wander(walk: &mut Walk<'_>, mut frontier: Frontier) -> Result<Option<Proper>, End> {
    for _ in 0..WANDERING_STEPS {
        for found in step(walk, &mut frontier)? {
            if walk.admits(&found)? {
                return Ok(Some(found));
            }
            frontier.push(walk.rng.random(), found.clues);
        }
    }
    Ok(None)
}

/// Goes on from the hardest puzzles so far, and rates only the hardest of every few steps.
fn climb(walk: &mut Walk<'_>, mut frontier: Frontier) -> Result<Option<Proper>, End> {
    let (mut highest, mut ratings_in_vain) = (None, 0);
    while ratings_in_vain < MOST_RATINGS_IN_VAIN {
        let mut hardest = None;
        for _ in 0..STEPS_PER_RATING {
            hardest = hardest.max(step_up(walk, &mut frontier)?);
        }
        let Some((_, hardest)) = hardest else { break };
        let rating = walk.made(&hardest).rating(true, walk.limits)?;
        walk.report(&hardest, rating);
        if walk.order.has_in_range(rating) && walk.admits(&hardest)? {
            return Ok(Some(hardest));
        }
        ratings_in_vain = if rating > highest { 0 } else { ratings_in_vain + 1 };
        highest = highest.max(rating);
    }
    Ok(None)
}

/// Takes a step, and gives the hardest puzzle of it after its hardness.
fn step_up(walk: &mut Walk<'_>, frontier: &mut Frontier) -> Result<Option<(u32, Proper)>, End> {
    let worth_minimising = (frontier.best_promise() / 2).min(ALWAYS_WORTH_MINIMISING);
    let mut found = step(walk, frontier)?;
    if walk.order.wants_minimal() {
        found.retain(|each| hardness(each) >= worth_minimising);
        found = walk.minimised(&found)?;
    }
    let measured = found.into_iter().map(|each| (hardness(&each), each));
    Ok(measured.inspect(|(hardness, each)| frontier.push(*hardness, each.clues)).max())
}

/// The new neighbours of the most promising puzzles.
fn step(walk: &Walk<'_>, frontier: &mut Frontier) -> Result<Vec<Proper>, End> {
    let mut found = walk.neighbours(&frontier.take(PARENTS_PER_STEP))?;
    let has_the_clues = |each: &Proper| walk.order.allows_clues(clue_count(&each.clues));
    found.retain(|each| has_the_clues(each) && frontier.mark_seen(&each.clues));
    Ok(found)
}
