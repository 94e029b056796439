//! Two ways to fill in a position digit by digit: by the constraints of `rules`, and for any other shape by singles.

use sudoku_core::Digits;
use sudoku_deduction::{Board, Candidate};
use sudoku_rules::{Position, Prober};

pub trait Filler {
    type Position: Clone;

    /// A filled cell has its digit.
    fn candidates(position: &Self::Position, cell: usize) -> Digits;

    /// The position after a digit and what follows from it; `None` if that is a dead end.
    fn place(
        &mut self,
        position: &Self::Position,
        cell: usize,
        digit: u8,
    ) -> Option<Self::Position>;

    /// How tightly the rules bind a cell, against the other cells.
    fn tightness(&self, cell: usize) -> f32;
}

impl Filler for Prober<'_> {
    type Position = Position;

    fn candidates(position: &Position, cell: usize) -> Digits {
        position.candidates(cell)
    }

    fn place(&mut self, position: &Position, cell: usize, digit: u8) -> Option<Position> {
        self.narrowed(position, [(cell, Digits::only(digit))])
    }

    fn tightness(&self, cell: usize) -> f32 {
        self.blame(cell)
    }
}

pub struct Singles;

impl Filler for Singles {
    type Position = Board;

    fn candidates(board: &Board, cell: usize) -> Digits {
        board.candidates(cell) | Digits::only(board.values()[cell])
    }

    fn place(&mut self, board: &Board, cell: usize, digit: u8) -> Option<Board> {
        let mut board = board.clone();
        board.place(Candidate { cell, digit });
        board.place_singles();
        (!board.is_broken()).then_some(board)
    }

    fn tightness(&self, _: usize) -> f32 {
        1.0
    }
}
