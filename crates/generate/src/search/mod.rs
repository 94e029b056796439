//! Searches among classic puzzles, for those that chance does not find.
//!
//! [`neighbours`] has the move that they share. A [`walk`] repeats it from a random start: down to
//! [`few_clues`], or up to a high rating ([`climb`]), perhaps once it has fitted clues to a [`pattern`].

mod cells;
mod climb;
mod completion;
mod few_clues;
mod frontier;
mod hardness;
mod neighbours;
mod pattern;
mod walk;

pub use cells::Proper;
pub use hardness::yields_to_trials;
pub use neighbours::{Exchange, ExchangeSearch, TooFar};
pub use walk::Best;
pub(crate) use walk::Walk;

use sudoku_core::End;

use crate::made::Made;

/// Walks from a random minimal puzzle to one that meets the options; `None` if it gives up.
pub(crate) fn search(mut walk: Walk<'_>, random: &Made) -> Result<Option<Made>, End> {
    let (order, random) = (walk.order, Proper::of(random));
    let start = match (&order.pattern, order.most_clues()) {
        (Some(cells), _) => pattern::fit(&mut walk, cells, &random.solution)?,
        (None, Some(wanted)) if cells::clue_count(&random.clues) > wanted => {
            if order.has_fixed_cells() {
                return Ok(None);
            }
            few_clues::descend(&mut walk, random, wanted)?
        }
        _ => Some(random),
    };
    match start {
        Some(start) if walk.admits(&start)? => walk.finish(start).map(Some),
        Some(start) => {
            climb::explore(&mut walk, start)?.map(|found| walk.finish(found)).transpose()
        }
        None => Ok(None),
    }
}
