//! Classic grids and sets of their cells, in the plain forms that the searches work on.

use sudoku_core::{Puzzle, Shape};

/// A digit or a 0 for each cell.
pub type Clues = [u8; 81];
/// A bit for each cell.
pub type Cells = u128;
/// For each digit, the cells where it is, or may be.
pub type Places = [Cells; 9];

pub const ALL_CELLS: Cells = (1 << 81) - 1;

/// A proper classic puzzle and its solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Proper {
    /// The puzzle.
    pub clues: Clues,
    /// Its solution.
    pub solution: Clues,
}

/// Those of `cells` that come after `cell`.
pub fn after(cell: usize, cells: Cells) -> Cells {
    cells & !0 << (cell + 1)
}

pub fn clue_count(clues: &Clues) -> usize {
    clues.iter().filter(|&&digit| digit != 0).count()
}

pub fn each_cell(mut cells: Cells) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// The digits that have a place in a cell.
pub fn digits_in(places: Places, cell: usize) -> impl Iterator<Item = u8> {
    (1..=9).filter(move |&digit| places[usize::from(digit) - 1] >> cell & 1 == 1)
}

pub fn filled(clues: &Clues) -> Cells {
    clues.iter().rev().fold(0, |cells, &digit| cells << 1 | Cells::from(digit != 0))
}

/// The places of a solved grid.
pub fn places_of(solution: &[u8]) -> Places {
    let mut by_band = [[0u32; 3]; 16];
    for (band, cells) in solution.chunks(27).enumerate() {
        cells
            .iter()
            .enumerate()
            .for_each(|(at, &digit)| by_band[usize::from(digit & 15)][band] |= 1 << at);
    }
    std::array::from_fn(|digit| {
        by_band[digit + 1].iter().rev().fold(0, |cells, &band| cells << 27 | Cells::from(band))
    })
}

pub fn puzzle_of(clues: Clues) -> Puzzle {
    Puzzle::new(Shape::classic(), clues).expect("the searches write only the digits 1 to 9")
}
