//! The techniques, a file for each family. Each looks at a board and reports steps; none applies them.

pub mod intersections;
pub mod subsets;

use sudoku_core::Digits;

use crate::board::Board;
use crate::step::Candidate;

/// The candidates that `cells` have among `digits`.
fn among(
    board: &Board,
    cells: impl IntoIterator<Item = usize>,
    digits: Digits,
) -> impl Iterator<Item = Candidate> {
    cells.into_iter().flat_map(move |cell| {
        (board.candidates(cell) & digits).map(move |digit| Candidate { cell, digit })
    })
}
