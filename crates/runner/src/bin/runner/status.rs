//! What became of a puzzle, in the words of the output.

use serde::{Deserialize, Serialize};
use sudoku_core::read::Entry;
use sudoku_core::{End, Limits, Outcome, Puzzle, Shape, validate};

use crate::solvers;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Unique,
    Multiple,
    Solved,
    Unsolvable,
    Invalid,
    Timeout,
}

impl Status {
    pub const ALL: [Self; 6] = [
        Self::Unique,
        Self::Multiple,
        Self::Solved,
        Self::Unsolvable,
        Self::Invalid,
        Self::Timeout,
    ];

    pub fn word(self) -> &'static str {
        ["unique", "multiple", "solved", "unsolvable", "invalid", "timeout"][self as usize]
    }

    pub fn has_solution(self) -> bool {
        matches!(self, Self::Unique | Self::Multiple | Self::Solved)
    }
}

/// A status, and what there is to say about it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Verdict {
    pub status: Status,
    /// The line at fault and the cause. Boxed, so that the usual verdict travels in registers.
    pub error: Option<Box<(u64, String)>>,
}

impl Verdict {
    /// `None` if the work was cancelled before the puzzle had an answer.
    #[inline(always)]
    pub fn new(entry: &Entry<'_>, outcome: &Outcome, limits: &Limits) -> Option<Self> {
        let status = match (outcome.end, outcome.solutions) {
            (End::Cancelled, _) => return None,
            (End::Exhausted, 1) => return Some(Self { status: Status::Unique, error: None }),
            (End::TimedOut, _) => Status::Timeout,
            (_, 0) => Status::Unsolvable,
            (_, 1) => Status::Solved,
            _ => Status::Multiple,
        };
        // A puzzle that has a solution has no clash, so the validator stays off the hot path.
        if status.has_solution() && entry.puzzle.is_ok_and(Puzzle::is_plain) {
            return Some(Self { status, error: None });
        }
        Some(Self::explained(status, entry, outcome, limits))
    }

    fn explained(status: Status, entry: &Entry<'_>, outcome: &Outcome, limits: &Limits) -> Self {
        let invalid =
            |line, cause| Self { status: Status::Invalid, error: Some(Box::new((line, cause))) };
        let puzzle = match entry.puzzle {
            Ok(puzzle) => puzzle,
            Err(error) => return invalid(error.line(), crate::advice::on_reading(error)),
        };
        if outcome.end == End::Unsupported {
            let shape = puzzle.shape();
            return invalid(
                entry.line,
                format!(
                    "this solver takes classic 9x9 only; for a {shape}, use --solver deduction or \
                     sat"
                ),
            );
        }
        let hint = matches!(status, Status::Unsolvable | Status::Multiple)
            .then(|| turned_boxes(puzzle, limits))
            .flatten();
        let hint = hint.map(|hint| format!("; {hint}"));
        match validate::clues(puzzle).as_slice() {
            [] => Self {
                status,
                error: hint.map(|hint| Box::new((entry.line, status.word().to_owned() + &hint))),
            },
            clashes => invalid(
                entry.line,
                format!("clues clash: {}{}", describe(clashes), hint.unwrap_or_default()),
            ),
        }
    }
}

/// The first few violations, and how many more there are.
pub fn describe(violations: &[validate::Violation]) -> String {
    const SHOWN: usize = 6;
    let mut texts: Vec<String> = violations.iter().take(SHOWN).map(ToString::to_string).collect();
    texts.extend(
        (violations.len() > SHOWN).then(|| format!("and {} more", violations.len() - SHOWN)),
    );
    texts.join("; ")
}

/// The advice to turn the boxes, if that makes the puzzle proper.
fn turned_boxes(puzzle: &Puzzle, limits: &Limits) -> Option<String> {
    let shape = puzzle.shape();
    let (rows, columns) = shape
        .box_size()
        .filter(|&(rows, columns)| rows != columns && shape.origins().len() == 1)?;
    let turned = Shape::boxed(columns, rows).ok()?;
    let turned = if shape.has_diagonals() { turned.with_diagonals() } else { turned };
    let patience = limits.timeout.unwrap_or(std::time::Duration::from_secs(2));
    let limits = limits.clone().with_solutions(2).with_timeout(Some(patience));
    let is_proper = solvers::get(None)
        .solve(&Puzzle::new(&turned, puzzle.clues().clone()).ok()?, &limits)
        .is_unique();
    is_proper.then(|| format!("with --box {columns}x{rows} it has exactly one solution"))
}
