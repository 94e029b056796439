//! Gives clues back to a minimal puzzle that is too hard.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use sudoku_core::{End, Limits};
use sudoku_logic::Technique;

use crate::judge::is_gentle;
use crate::made::Made;
use crate::order::Order;

/// A minimal puzzle is never gentle, and on a large grid or with more rules it is all but always diabolical. For such options it
/// gets back as few of the `orbits` as will do, found by bisection.
pub fn eased(
    made: Made,
    order: &Order,
    orbits: &[Vec<usize>],
    seed: u64,
    limits: &Limits,
) -> Result<Made, End> {
    let wanted = order.technique.map(Technique::level);
    let highest = order
        .levels
        .iter()
        .copied()
        .max()
        .or(wanted)
        .filter(|_| made.puzzle.shape().size() > 9 || order.is_variant());
    if order.clues.is_some() || (highest.is_none() && !order.is_gentle) {
        return Ok(made);
    }
    let is_easy_enough = |made: &Made| match highest {
        Some(highest) if !order.is_gentle => Ok(made.study(limits).level()? <= highest),
        _ => Ok(is_gentle(&made.puzzle, &made.study(limits))),
    };
    let mut blanks =
        Vec::from_iter(orbits.iter().filter(|orbit| made.puzzle.clues()[orbit[0]] == 0));
    blanks.shuffle(&mut ChaCha8Rng::seed_from_u64(seed ^ made.attempt));
    let with_more = |count: usize| {
        let mut clues = made.puzzle.clues().clone();
        blanks[..count]
            .iter()
            .copied()
            .flatten()
            .for_each(|&cell| clues[cell] = made.solution[cell]);
        let puzzle = made.puzzle.with_clues(clues).expect("a solution's digits fit its puzzle");
        Made { puzzle, is_minimal: made.is_minimal && count == 0, ..made.clone() }
    };
    let (mut fewest, mut enough) = (0, blanks.len());
    while fewest < enough {
        let middle = fewest.midpoint(enough);
        if is_easy_enough(&with_more(middle))? {
            enough = middle;
        } else {
            fewest = middle + 1;
        }
    }
    Ok(with_more(enough))
}
