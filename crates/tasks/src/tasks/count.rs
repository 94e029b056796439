//! How many solutions a puzzle has.
//!
//! Most puzzles have few solutions, and are counted many to a batch by a first look. One that turns
//! out to have more is split into pieces, which the workers share as they become idle.

use serde::{Deserialize, Serialize};
use sudoku_core::{End, Instant};

use crate::solving::SolveOptions;
use crate::status::Status;
use crate::task::{PuzzleContext, Task};

/// A puzzle with this many solutions is worth splitting.
const WORTH_SPLITTING: u64 = 50_000;

/// Counts each puzzle's solutions.
#[derive(Serialize, Deserialize)]
pub struct Count(pub SolveOptions);

impl Task for Count {
    const NAME: &'static str = "count";
    type Prepared = ();
    type Finding = ();
    type Totals = ();

    /// The first look.
    fn solving(&self) -> SolveOptions {
        self.0.with_solutions(self.0.solutions.min(WORTH_SPLITTING))
    }

    /// Replaces the count of the first look with the whole one, if there are more solutions to count.
    fn examine(
        &self,
        PuzzleContext { puzzle, answer, limits, sharing, .. }: PuzzleContext<'_, Self>,
    ) {
        if answer.status != Status::Multiple
            || answer.is_exact
            || answer.solutions >= self.0.solutions
        {
            return;
        }
        let (started, guesses) = (Instant::now(), limits.guesses.saturating_sub(answer.guesses));
        let left = limits.after(answer.time).with_solutions(self.0.solutions).with_guesses(guesses);
        let whole = sharing.count(self.0.solver(), puzzle, &left);
        match whole.end {
            End::Exhausted => answer.is_exact = true,
            End::Enough => {}
            end => answer.cut_short(end),
        }
        answer.solutions = answer.solutions.max(whole.solutions);
        answer.guesses += whole.guesses;
        answer.time += started.elapsed();
    }
}
