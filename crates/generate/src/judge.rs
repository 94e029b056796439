//! Whether a new puzzle is what was asked for.

use sudoku_core::{End, Limits, Puzzle};
use sudoku_logic::{Level, Rating, Study, Technique};

use crate::made::Made;
use crate::order::Order;

impl Order {
    pub(crate) fn admits(&self, made: &Made, limits: &Limits) -> Result<bool, End> {
        let Self { levels, ratings, technique, .. } = self;
        if !self.allows_clues(made.puzzle.clue_count()) {
            return Ok(false);
        }
        if !self.limits_difficulty() {
            return Ok(true);
        }
        let study = made.study(limits);
        // A puzzle that needs more than the levels allow is refused whatever that is, so it is not sought.
        let is_allowed =
            |technique: &Technique| levels.iter().any(|&level| technique.level() <= level);
        let allowed = Vec::from_iter(Technique::ALL.iter().copied().filter(is_allowed));
        let is_deep = ratings.as_ref().is_some_and(sudoku_logic::needs_nesting);
        Ok((levels.is_empty() || levels.contains(&study.clone().only(&allowed).level()?))
            && technique.map_or(Ok(true), |wanted| calls_for(&study, wanted))?
            && (ratings.is_none() || self.has_in_range(made.rating(is_deep, limits)?))
            && (!self.is_gentle || study.is_solved_box_by_box()))
    }

    pub(crate) fn has_in_range(&self, rating: Option<Rating>) -> bool {
        let value = rating.map_or(f64::INFINITY, Rating::value);
        self.ratings.as_ref().is_none_or(|range| range.contains(&value))
    }
}

/// Whether it has a clue in 4 cells of every 9, and needs only singles that show within one box.
pub fn is_gentle(puzzle: &Puzzle, study: &Study) -> bool {
    9 * puzzle.clue_count() >= 4 * puzzle.clues().len() && study.is_solved_box_by_box()
}

/// Whether a technique is the hardest that is needed, and no single step of another makes it needless.
fn calls_for(study: &Study, wanted: Technique) -> Result<bool, End> {
    let is_shown =
        || Ok(study.steps().map_err(|(end, _)| end)?.iter().any(|step| step.technique == wanted));
    Ok(study.hardest_up_to(wanted)? == wanted && (wanted.level() != Level::Medium || is_shown()?))
}
