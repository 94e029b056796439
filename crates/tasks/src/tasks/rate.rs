//! How hard a puzzle is.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use sudoku_core::{Cancel, Puzzle};
use sudoku_generate::{Proper, yields_to_trials};
use sudoku_logic::{Difficulty, Level, NestedSearch, Rating};
use sudoku_modes::{SpareThreads, WorkProfile};

use crate::answer::Answer;
use crate::solving::SolveOptions;
use crate::status::Status;
use crate::task::{PuzzleContext, Row, Task, WriteRow, totals};

/// The highest rating of a puzzle that trials solve. Each trial is a `dynamic-forcing-chain-plus`, which claims
/// each candidate at most once, and no puzzle has so many that the length bonus is above 1.3.
const HIGHEST_BY_TRIALS: f64 = 10.3;

/// Which puzzles to show. The default shows all, even those that have no difficulty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DifficultyFilter {
    /// One of these levels; any if it is empty.
    pub levels: Vec<Level>,
    /// A rating in this range.
    pub ratings: Option<RangeInclusive<f64>>,
}

impl DifficultyFilter {
    /// Whether it cannot judge the hardest puzzles without [`Rate::nesting`].
    pub fn needs_nesting(&self) -> bool {
        self.ratings.as_ref().is_some_and(sudoku_logic::needs_nesting)
    }

    /// Whether a proper puzzle can be seen to be too easy, at a thousandth of the cost of rating it.
    fn is_out_of_reach(&self, puzzle: &Puzzle, answer: &Answer) -> bool {
        let grids = puzzle
            .clues()
            .first_chunk()
            .zip(answer.solution.as_ref().and_then(|grid| grid.first_chunk()));
        self.ratings.as_ref().is_some_and(|range| *range.start() > HIGHEST_BY_TRIALS)
            && puzzle.is_plain()
            && grids
                .is_some_and(|(&clues, &solution)| yields_to_trials(&Proper { clues, solution }))
    }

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
    pub nesting: Option<NestedSearch>,
}

totals! {
    /// How many puzzles there are of each difficulty.
    RateTotals {
        /// By level, easiest first.
        levels: [u64; Level::ALL.len()],
        /// By the whole part of the rating. No rating exceeds 25.5.
        ratings: [u64; 26],
        /// The puzzles that are above the last technique.
        above: u64,
        /// The puzzles that have a level and no rating, since they have other rules.
        variants: u64,
        /// The puzzles that are not shown.
        filtered_out: u64,
    }
}

impl Task for Rate {
    const NAME: &'static str = "rate";
    type Prepared = ();
    type Finding = Option<Difficulty>;
    type Totals = RateTotals;

    fn solving(&self) -> SolveOptions {
        self.solving.with_solutions(2)
    }

    /// Rating takes far longer than solving, so the lanes have no say in the size of a batch.
    fn profile(&self) -> WorkProfile {
        let usual = WorkProfile::ONE_AT_A_TIME;
        let is_slow = self.nesting.is_some() && !self.filter.needs_nesting();
        if is_slow { WorkProfile { most_items: 1, ..usual } } else { usual }
    }

    fn examine(
        &self,
        PuzzleContext { puzzle, answer, limits, .. }: PuzzleContext<'_, Self>,
    ) -> Option<Difficulty> {
        if answer.status != Status::Unique || self.filter.is_out_of_reach(puzzle, answer) {
            return None;
        }
        answer.study(puzzle, limits, self.nesting.as_ref(), |study| study.rate())
    }

    fn write(&self, row: &mut Row<'_, Self>, write: &mut impl WriteRow<Self>) {
        if self.filter.admits(row.finding) {
            let _ = write(row);
        }
    }

    fn count(row: &Row<'_, Self>, totals: &mut RateTotals) {
        if let Some(found) = row.finding {
            totals.levels[found.level as usize] += 1;
            found.rating.inspect(|rating| totals.ratings[rating.value() as usize] += 1);
            totals.variants += u64::from(row.puzzle.is_some_and(Puzzle::is_variant));
            totals.above += u64::from(found.is_above());
        }
        totals.filtered_out += u64::from(!row.task.filter.admits(row.finding));
    }
}

/// A search for nested chains that shares out one puzzle's branches among those of `threads` that are idle.
pub fn nested_search_on(threads: usize, cancel: &Cancel) -> NestedSearch {
    let (spare, cancel) = (SpareThreads::new(Some(threads)), cancel.clone());
    NestedSearch::new(move |branches| {
        let _own = spare.occupy();
        spare.run(branches, &cancel);
    })
}
