//! The few kinds of condition that all rules come down to.
//!
//! Each takes away candidates that cannot be part of any way to meet it. It may leave some that cannot either, but
//! once its cells are filled, it fails just if it is broken.

mod automaton;
mod cage;
mod choices;
mod circles;
mod combinations;
mod either;
mod groups;
mod pair;
mod runs;
mod skyscraper;
mod sum;

pub use automaton::Paths;
pub use cage::Cage;
pub use choices::Choices;
pub use circles::Circles;
pub use combinations::combinations;
pub use either::Either;
pub use pair::{Relation, reversed};
pub use runs::Runs;
pub use sum::Sum;

use crate::bits::{Cell, Mask, all_if, between, is_single};
use crate::board::{Board, Dead, Narrowed};

pub enum Constraint {
    /// The cell has one of these digits.
    Within(Cell, Mask),
    /// The second cell has a digit that goes with that of the first.
    Pair([Cell; 2], Relation),
    /// The cells differ.
    Distinct(Vec<Cell>),
    /// The cells hold each digit once.
    House(Vec<Cell>),
    Cage(Cage),
    Choices(Choices),
    Sum(Sum),
    Either(Either),
    Paths(Paths),
    Runs(Runs),
    Circles(Circles),
    /// So many digits of a house are higher than all before them.
    Skyscraper(Vec<Cell>, usize),
}

impl Constraint {
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Within(cell, _) => std::slice::from_ref(cell),
            Self::Pair(cells, _) => cells,
            Self::Distinct(cells) | Self::House(cells) | Self::Skyscraper(cells, _) => cells,
            Self::Cage(cage) => &cage.cells,
            Self::Choices(choices) => &choices.cells,
            Self::Sum(sum) => &sum.cells,
            Self::Either(either) => &either.cells,
            Self::Paths(paths) => &paths.cells,
            Self::Runs(runs) => &runs.cells,
            Self::Circles(circles) => &circles.cells,
        }
    }

    #[inline]
    pub fn narrow(&self, board: &mut Board<'_>) -> Narrowed {
        match self {
            Self::Within(cell, digits) => board.keep(*cell, *digits),
            Self::Pair(cells, relation) => pair::narrow(board, *cells, relation),
            Self::Distinct(cells) => naked_singles(board, cells),
            Self::House(cells) => hidden_singles(board, cells),
            Self::Cage(cage) => cage.narrow(board),
            Self::Choices(choices) => choices.narrow(board),
            Self::Sum(sum) => sum.narrow(board),
            Self::Either(either) => either.narrow(board),
            Self::Paths(paths) => paths.narrow(board),
            Self::Runs(runs) => runs.narrow(board),
            Self::Circles(circles) => circles.narrow(board),
            Self::Skyscraper(cells, seen) => skyscraper::narrow(board, cells, *seen),
        }
    }
}

fn naked_singles(board: &mut Board<'_>, cells: &[Cell]) -> Narrowed {
    for (at, &cell) in cells.iter().enumerate() {
        let digit = board.at(cell);
        let mut others = cells[..at].iter().chain(&cells[at + 1..]).filter(|_| is_single(digit));
        others.try_for_each(|&other| board.keep(other, !digit))?;
    }
    Ok(())
}

#[inline]
fn hidden_singles(board: &mut Board<'_>, cells: &[Cell]) -> Narrowed {
    let [mut once, mut twice, mut placed] = [0; 3];
    for digits in cells.iter().map(|&cell| board.at(cell)) {
        (once, twice) = (once | digits, twice | once & digits);
        placed |= digits & all_if(is_single(digits));
    }
    if once != between(1, cells.len() as i32) {
        return Err(Dead);
    }
    board.require(cells, once & !placed & !twice)
}
