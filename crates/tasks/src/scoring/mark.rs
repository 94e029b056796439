//! The mark of an answer, and how a grid earns it.

use sudoku_core::{Grid, Limits, Puzzle, validate};

use super::position::Position;
use crate::answer::Answer;

/// The judgement on an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It solves the puzzle.
    Right,
    /// It keeps the rules that were read, but the puzzle states more.
    Conditional,
    /// It breaks a rule, has a blank, lacks a cell, or is some other text.
    Wrong,
    /// There is none.
    Missing,
}

impl Verdict {
    /// Every verdict.
    pub const ALL: &[Self] = &[Self::Right, Self::Conditional, Self::Wrong, Self::Missing];

    /// The verdict on a grid in which the validator finds nothing wrong.
    fn without_violations(puzzle: &Puzzle) -> Self {
        if puzzle.has_unread_rule() { Self::Conditional } else { Self::Right }
    }

    /// Its name in the runner's output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Conditional => "conditional",
            Self::Wrong => "wrong",
            Self::Missing => "missing",
        }
    }
}

/// How well a puzzle was answered. The default is for no answer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mark {
    /// `None` if there is no answer.
    pub given: Option<Verdict>,
    /// How many of the puzzle's blanks are filled rightly.
    pub cells_right: u64,
    /// Whether the answer has a grid with as many cells as the puzzle, or a move.
    pub is_readable: bool,
}

impl Mark {
    pub(crate) const UNREADABLE: Self =
        Self { given: Some(Verdict::Wrong), cells_right: 0, is_readable: false };

    /// The mark of the grids that an answer gives, which is that of the worst. If a limit ends the work, `answer`
    /// says so.
    #[inline]
    pub fn of<E>(
        puzzle: &Puzzle,
        grids: &[Result<Grid, E>],
        answer: &mut Answer,
        limits: &Limits,
    ) -> Self {
        let each = |grid: &Result<Grid, E>| match grid {
            Ok(cells) if validate::is_solution(puzzle, cells) => Self::of_solution(puzzle),
            // With a cell lost, there is no telling which of the others are in their places.
            Ok(cells) if cells.len() == puzzle.clues().len() => {
                Self::of_attempt(right_blanks(puzzle, cells, answer, limits))
            }
            _ => Self::UNREADABLE,
        };
        grids.iter().map(each).reduce(Self::worse).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn of_solution(puzzle: &Puzzle) -> Self {
        let (given, cells_right) =
            (Some(Verdict::without_violations(puzzle)), puzzle.clues().blanks() as u64);
        Self { given, cells_right, is_readable: true }
    }

    /// The mark of an answer that could be read, and is no solution.
    pub(crate) fn of_attempt(cells_right: u64) -> Self {
        Self { given: Some(Verdict::Wrong), cells_right, is_readable: true }
    }

    pub(crate) fn worse(self, other: Self) -> Self {
        let badness = |given: &Option<Verdict>| match given {
            Some(Verdict::Right) => 0,
            Some(Verdict::Conditional) => 1,
            None => 2,
            Some(Verdict::Missing) => 3,
            Some(Verdict::Wrong) => 4,
        };
        Self {
            given: std::cmp::max_by_key(self.given, other.given, badness),
            cells_right: self.cells_right.min(other.cells_right),
            is_readable: self.is_readable && other.is_readable,
        }
    }
}

/// How many blanks the cells fill rightly, taken in reading order.
#[inline(never)]
fn right_blanks(puzzle: &Puzzle, cells: &[u8], answer: &mut Answer, limits: &Limits) -> u64 {
    let Some(mut position) = Position::new(puzzle, answer, limits) else { return 0 };
    let played =
        (0..).zip(cells).try_for_each(|(cell, &digit)| position.play(cell, digit).map(drop));
    played.unwrap_or_else(|end| answer.cut_short(end));
    (puzzle.clues().blanks() - position.cells().blanks()) as u64
}
