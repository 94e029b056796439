//! How hard a puzzle is.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use sudoku_core::read::ReadError;
use sudoku_core::{Grid, Limits, Puzzle};
use sudoku_logic::{Deep, Difficulty, Level, Rating};
use sudoku_modes::{SpareThreads, WorkProfile};

use super::Task;
use crate::answer::Answer;
use crate::solving::SolveOptions;
use crate::status::Status;
use crate::tally::Tally;

/// Which puzzles to show. The default shows all, even those that have no difficulty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DifficultyFilter {
    /// One of these levels; any if it is empty.
    pub levels: Vec<Level>,
    /// A rating in this range, where "above the last technique" is infinity.
    pub ratings: Option<RangeInclusive<f64>>,
}

impl DifficultyFilter {
    fn admits(&self, difficulty: Option<Difficulty>) -> bool {
        let Some(found) = difficulty else { return *self == Self::default() };
        let value = found.rating.map(Rating::value).or(found.is_above().then_some(f64::INFINITY));
        let is_within = |range: &RangeInclusive<f64>| value.is_some_and(|v| range.contains(&v));
        (self.levels.is_empty() || self.levels.contains(&found.level))
            && self.ratings.as_ref().is_none_or(is_within)
    }
}

/// Rates each proper puzzle, and shows those that pass a filter.
#[derive(Serialize, Deserialize)]
pub struct Rate {
    /// How to solve the puzzle first.
    pub solving: SolveOptions,
    /// Which puzzles to show.
    pub filter: DifficultyFilter,
    /// How to go on to nested chains, if at all.
    pub deep: Option<Deep>,
}

impl Rate {
    /// What stands for the rating of a puzzle that is above the last technique, and their count.
    pub const ABOVE: &str = "above";
    /// The count of the puzzles that are not shown.
    pub const FILTERED_OUT: &str = "filtered out";

    /// The name of the count of the ratings that begin with this number.
    pub fn band(whole: u8) -> String {
        format!("{whole}.0-{whole}.9")
    }
}

impl Task for Rate {
    const NAME: &'static str = "rate";
    type Finding = Option<Difficulty>;

    fn solving(&self) -> SolveOptions {
        self.solving.with_solutions(2)
    }

    /// Rating takes far longer than solving, so the lanes have no say in the size of a batch.
    fn profile(&self) -> WorkProfile {
        let usual = WorkProfile::ONE_AT_A_TIME;
        if self.deep.is_some() { WorkProfile { most_items: 1, ..usual } } else { usual }
    }

    fn examine(
        &self,
        puzzle: &Puzzle,
        _: Option<&Result<Grid, ReadError>>,
        answer: &mut Answer,
        limits: &Limits,
    ) -> Option<Difficulty> {
        if answer.status != Status::Unique {
            return None;
        }
        answer.study(puzzle, limits, self.deep.as_ref(), |study| study.rate())
    }

    fn record(&self, _: &Answer, difficulty: &Option<Difficulty>, tally: &mut Tally) -> bool {
        if let Some(found) = difficulty {
            tally.count(found.level.name(), 1);
            match found.rating {
                Some(rating) => tally.count(&Self::band(rating.value() as u8), 1),
                None if found.is_above() => tally.count(Self::ABOVE, 1),
                None => {}
            }
        }
        let is_shown = self.filter.admits(*difficulty);
        if !is_shown {
            tally.count(Self::FILTERED_OUT, 1);
        }
        is_shown
    }
}

/// A search for nested chains that shares out one puzzle's branches among those of `threads` that are idle.
pub fn deep_on(threads: usize) -> Deep {
    let spare = SpareThreads::new(threads);
    Deep::new(move |jobs| spare.run(jobs))
}
