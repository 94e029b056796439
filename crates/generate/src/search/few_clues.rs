//! Walks down to few clues: now and then a neighbour has a clue to spare.

use sudoku_core::End;

use super::cells::{Proper, clue_count};
use super::frontier::Frontier;
use super::walk::Walk;

const MOST_STEPS: usize = 1000;
const PARENTS_PER_STEP: usize = 8;

/// A puzzle of `wanted` clues; `None` if the walk gives up.
pub fn descend(walk: &mut Walk<'_>, start: Proper, wanted: usize) -> Result<Option<Proper>, End> {
    let (mut frontier, mut found) = (Frontier::default(), vec![start]);
    for _ in 0..MOST_STEPS {
        found.retain(|each| frontier.mark_seen(&each.clues));
        found = walk.minimised(&found)?;
        if let Some(fewest) = found.iter().min_by_key(|each| clue_count(&each.clues)) {
            walk.report(fewest, None);
        }
        for each in found {
            match clue_count(&each.clues) {
                count if count == wanted => return Ok(Some(each)),
                count if count > wanted => frontier.push(81 - count as u32, each.clues),
                _ => {}
            }
        }
        let parents = frontier.take(PARENTS_PER_STEP);
        if parents.is_empty() {
            break;
        }
        found = walk.neighbours(&parents)?;
    }
    Ok(None)
}
