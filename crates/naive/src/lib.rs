//! Textbook backtracking: the first blank cell, digits in order, and a fresh look at the houses
//! for every digit. It is the baseline, so it stays simple on purpose.
//!
//! ```
//! use sudoku_core::{Limits, Solver};
//!
//! let puzzle = "1.6.9.23.5.3...41.94.37..5..35..78966..8..1..4...6.........59.....93.58435.4.27.1";
//! assert!(sudoku_naive::Naive.solve(&puzzle.parse()?, &Limits::default()).is_unique());
//! # Ok::<(), sudoku_core::read::ReadError>(())
//! ```

use std::ops::ControlFlow;

use sudoku_core::{Digits, Puzzle, Search, Shape, Solver, validate};

/// The textbook solver, for any shape and any rules.
#[derive(Clone, Copy, Debug, Default)]
pub struct Naive;

impl Solver for Naive {
    fn name(&self) -> &'static str {
        "naive"
    }

    fn knows_rules(&self) -> bool {
        true
    }

    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        let mut cells = puzzle.clues().to_vec();
        let clue_fits =
            |cell: usize| cells[cell] == 0 || fits(puzzle.shape(), &cells, cell, cells[cell]);
        if !(0..cells.len()).all(clue_fits) {
            return ControlFlow::Continue(());
        }
        fill(puzzle, &mut cells, 0, search)
    }
}

/// Tries every way to fill the blanks from `start` on.
fn fill(
    puzzle: &Puzzle,
    cells: &mut [u8],
    start: usize,
    search: &mut Search<'_>,
) -> ControlFlow<()> {
    search.poll()?;
    if !puzzle.rules().is_empty() && !validate::keeps_rules(puzzle, cells) {
        return ControlFlow::Continue(());
    }
    let Some(cell) = (start..cells.len()).find(|&cell| cells[cell] == 0) else {
        return search.solution(cells);
    };
    let mut untried: Digits =
        puzzle.allowed(cell).filter(|&digit| fits(puzzle.shape(), cells, cell, digit)).collect();
    while let Some(digit) = untried.next() {
        search.guessed(u64::from(!untried.is_empty()));
        cells[cell] = digit;
        fill(puzzle, cells, cell + 1, search)?;
    }
    cells[cell] = 0;
    ControlFlow::Continue(())
}

fn fits(shape: &Shape, cells: &[u8], cell: usize, digit: u8) -> bool {
    shape.peers(cell).iter().all(|&peer| cells[peer] != digit)
}
