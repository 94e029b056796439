//! A new puzzle, and how hard it is.

use sudoku_core::{End, Grid, Limits, Outcome, Puzzle};
use sudoku_logic::{NestedSearch, Rating, Study};

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Made {
    /// The attempt that made it.
    pub attempt: u64,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its only solution.
    pub solution: Grid,
    /// Whether every clue, or every symmetric group of them, is proved to be needed.
    pub is_minimal: bool,
}

impl Made {
    pub(crate) fn study(&self, limits: &Limits) -> Study {
        let mut proof = Outcome::default();
        (proof.solutions, proof.solution) = (1, Some(self.solution.clone()));
        Study::new(&self.puzzle, &proof).expect("it has a solution").with_limits(limits)
    }

    /// `None` if it is above the last technique, which is a nested chain if `is_deep`.
    pub(crate) fn rating(&self, is_deep: bool, limits: &Limits) -> Result<Option<Rating>, End> {
        let study = self.study(limits);
        if is_deep { study.with_nesting(NestedSearch::default()) } else { study }.rating()
    }
}
