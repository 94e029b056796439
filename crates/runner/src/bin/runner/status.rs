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
    /// The line at fault and the cause.
    pub error: Option<(u64, String)>,
}

impl Verdict {
    /// `None` if the work was cancelled before the puzzle had an answer.
    #[inline]
    pub fn new(entry: &Entry<'_>, outcome: &Outcome, limits: &Limits) -> Option<Self> {
        let puzzle = match entry.puzzle {
            Ok(puzzle) => puzzle,
            Err(error) => {
                return Some(Self {
                    status: Status::Invalid,
                    error: Some((error.line(), error.to_string())),
                });
            }
        };
        let status = match (outcome.end, outcome.solutions) {
            (End::Exhausted, 1) => return Some(Self { status: Status::Unique, error: None }),
            (End::Cancelled, _) => return None,
            (End::Unsupported, _) => {
                let cause = format!(
                    "this solver takes classic 9x9 only; for a {}, use --solver deduction or sat",
                    puzzle.shape()
                );
                return Some(Self { status: Status::Invalid, error: Some((entry.line, cause)) });
            }
            (End::TimedOut, _) => Status::Timeout,
            (_, 0) => Status::Unsolvable,
            (_, 1) => Status::Solved,
            _ => Status::Multiple,
        };
        // A puzzle that has a solution has no clash, so the validator stays off the hot path.
        let clashes = if outcome.solutions == 0 { validate::clues(puzzle) } else { Vec::new() };
        let hint = matches!(status, Status::Unsolvable | Status::Multiple)
            .then(|| turned_boxes(puzzle, limits))
            .flatten();
        if clashes.is_empty() {
            return Some(Self {
                status,
                error: hint.map(|hint| (entry.line, format!("{}; {hint}", status.word()))),
            });
        }
        let cause = format!("clues clash: {}", describe(&clashes));
        Some(Self {
            status: Status::Invalid,
            error: Some((
                entry.line,
                hint.into_iter().fold(cause, |cause, hint| cause + "; " + &hint),
            )),
        })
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
#[inline]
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
