//! Random equivalents of a puzzle, each with its solution.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use sudoku_core::{Grid, Permutation, Puzzle, Symmetries};
use sudoku_modes::WorkProfile;

use crate::fault::Fault;
use crate::solving::SolveOptions;
use crate::task::{PuzzleContext, Row, Task, WriteRow};

/// A random equivalent of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shuffled {
    /// The equivalent.
    pub puzzle: Puzzle,
    /// Its solution, or one of them.
    pub solution: Grid,
    /// What made it of the original.
    pub permutation: Permutation,
}

/// Gives a row for each of a puzzle's equivalents, or a single one if it has no solution.
#[derive(Serialize, Deserialize)]
pub struct Shuffle {
    /// How to solve the puzzles.
    pub solving: SolveOptions,
    /// How many equivalents of each.
    pub copies: usize,
    /// They depend on nothing but this, the puzzle and its number.
    pub seed: u64,
}

impl Shuffle {
    /// Equivalents without end, for the puzzle of this number, counted from 1.
    ///
    /// # Errors
    ///
    /// The puzzle's rules allow none.
    #[inline]
    pub fn copies<'a>(
        puzzle: &'a Puzzle,
        solution: &'a [u8],
        index: u64,
        seed: u64,
    ) -> Result<impl Iterator<Item = Shuffled>, Fault> {
        let symmetries = Symmetries::of(puzzle).map_err(Fault::NoSymmetry)?;
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(index);
        Ok(std::iter::repeat_with(move || {
            let permutation = symmetries.choose(rng.random());
            let (puzzle, solution) =
                (permutation.of_puzzle(puzzle), permutation.of_cells(solution));
            Shuffled { puzzle, solution, permutation }
        }))
    }
}

impl Task for Shuffle {
    const NAME: &'static str = "shuffle";
    type Prepared = ();
    /// The equivalent that is being shown, and its number from 1.
    type Finding = Option<(Shuffled, u64)>;
    /// How many have been shown.
    type Totals = u64;

    fn solving(&self) -> SolveOptions {
        self.solving.with_solutions(2)
    }

    fn profile(&self) -> WorkProfile {
        let usual = WorkProfile::with_lanes(self.solving.solver().lanes());
        WorkProfile { most_items: usual.most_items.div_ceil(self.copies.max(1)), ..usual }
    }

    fn examine(
        &self,
        PuzzleContext { puzzle, answer, .. }: PuzzleContext<'_, Self>,
    ) -> Self::Finding {
        if let Err(kind) = Symmetries::of(puzzle) {
            answer.refuse(Fault::NoSymmetry(kind));
        }
        None
    }

    fn write(&self, row: &mut Row<'_, Self>, write: &mut impl WriteRow<Self>) {
        let Some((puzzle, solution)) = row.puzzle.zip(row.answer.solution.clone()) else {
            let _ = write(row);
            return;
        };
        let copies = Self::copies(puzzle, &solution, row.index, self.seed).into_iter().flatten();
        for copy in copies.take(self.copies).zip(1..) {
            let shown = row.finding.replace(copy);
            if write(row).is_break() {
                row.finding = shown;
                break;
            }
        }
    }

    fn count(row: &Row<'_, Self>, shown: &mut u64) {
        *shown += row.finding.as_ref().map_or(0, |&(_, number)| number);
    }
}
