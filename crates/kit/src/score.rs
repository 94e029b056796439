//! What [`score`](crate::score()) and [`check_moves`](crate::check_moves) take and return.

use sudoku_core::Puzzle;
use sudoku_tasks::{Answer, Mark, Move, Verdict, first_wrong};

/// A model's answer to a puzzle.
#[derive(Clone, Copy, Debug)]
pub enum Reply<'a> {
    /// Any text. Its last grid counts, whatever surrounds that.
    Text(&'a str),
    /// A digit for each cell, with 0 for a blank.
    Cells(&'a [u8]),
}

/// How well a puzzle was answered. `runner check` gives the same.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// What solving the puzzle found.
    pub answer: Answer,
    /// The judgement on the whole.
    pub verdict: Verdict,
    /// How many blanks the puzzle has.
    pub blanks: u64,
    /// How many of them are filled rightly.
    pub cells_right: u64,
    /// Whether the reply has a grid with as many cells as the puzzle, or a move if moves were wanted.
    pub is_readable: bool,
    /// Those moves.
    pub moves: Vec<Move>,
}

impl Score {
    pub(crate) fn new(puzzle: &Puzzle, answer: Answer, mark: Mark, moves: Vec<Move>) -> Self {
        let (Mark { given, cells_right, is_readable }, blanks) =
            (mark, puzzle.clues().blanks() as u64);
        Self {
            answer,
            verdict: given.unwrap_or(Verdict::Missing),
            blanks,
            cells_right,
            is_readable,
            moves,
        }
    }

    /// Whether the reply is proved to solve the puzzle.
    pub fn is_right(&self) -> bool {
        self.verdict == Verdict::Right
    }

    /// The index of the first wrong move.
    pub fn first_wrong(&self) -> Option<usize> {
        first_wrong(&self.moves)
    }
}
