//! The solver for variants: puzzles with [rules](sudoku_core::Rule) beyond their houses.
//!
//! The solver's type is promised to stay. The rest of this crate's interface may change in any release.
//!
//! Each rule is translated into constraints of a few kinds, and the cages' sums give more of them. The search
//! lets them take candidates away, and guesses when they are stuck.
//!
//! ```
//! use sudoku_core::{Limits, Puzzle, Solver};
//!
//! let puzzle: Puzzle = "...3............ thermo=r1c1-r4c1 cage=5:r2c2+r3c2".parse()?;
//! assert!(sudoku_rules::Rules.solve(&puzzle, &Limits::default()).solutions > 0);
//! # Ok::<(), sudoku_core::read::ReadError>(())
//! ```

mod bits;
mod board;
mod choice;
mod constraints;
mod deductions;
mod model;
mod network;
mod search;
mod totals;
mod translate;

use std::ops::ControlFlow;

pub use deductions::{Loss, Reasoner, RuleDeduction};
pub use model::Origin;
use sudoku_core::{LARGEST_VARIANT, Puzzle, Search, Shape, Solver};

/// The solver for variants. It takes any one grid with a side of up to 16, with rules or without.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rules;

impl Solver for Rules {
    fn name(&self) -> &'static str {
        "rules"
    }

    fn supports(&self, shape: &Shape) -> bool {
        shape.size() <= LARGEST_VARIANT && shape.origins() == [(0, 0)]
    }

    fn knows_rules(&self) -> bool {
        true
    }

    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        search::run(puzzle, search)
    }
}
