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
mod constraints;
mod houses;
mod linear;
mod model;
mod network;
mod probe;
mod reasoner;
mod search;
mod totals;
mod translate;

use std::ops::ControlFlow;

use model::Model;
pub use model::{Origin, Part};
pub use probe::{Bookmark, Constraints, Position, Prober, Watcher};
pub use reasoner::{Case, Detail, Evidence, Link, Loss, Reasoner, RuleDeduction, Source};
use sudoku_core::{LARGEST_VARIANT, Puzzle, Search, Shape, Solver};
pub use translate::Equation;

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
        search::run(&Model::new(puzzle).with_surroundings(), puzzle, search)
    }
}

/// [`Rules`] for just those of a puzzle's rules whose place in this list is true.
///
/// That differs from leaving the others out of the puzzle: a dot that is not kept still spares its cells from
/// `nonconsecutive`. So fewer rules never have fewer solutions.
#[derive(Clone, Copy, Debug)]
pub struct SomeRules<'a>(pub &'a [bool]);

impl Solver for SomeRules<'_> {
    fn name(&self) -> &'static str {
        Rules.name()
    }

    fn supports(&self, shape: &Shape) -> bool {
        Rules.supports(shape)
    }

    fn knows_rules(&self) -> bool {
        true
    }

    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        search::run(
            &Model::of_some_rules(puzzle, |index| self.0[index]).with_surroundings(),
            puzzle,
            search,
        )
    }
}
