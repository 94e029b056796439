//! Whether a puzzle is proper, and the solution given for it right.

use serde::{Deserialize, Serialize};
use sudoku_core::{Puzzle, validate};

use super::minimise::spare_clues;
use crate::answer::Answer;
use crate::fault::Fault;
use crate::solving::SolveOptions;
use crate::status::Status;
use crate::task::{Case, Given, Row, Task, totals};

/// Checks each puzzle, and the solution that its input gives.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Check {
    /// How to solve the puzzles.
    pub solving: SolveOptions,
    /// Whether a puzzle with no given solution fails.
    pub needs_answers: bool,
    /// Whether a puzzle with a spare clue fails.
    pub needs_minimal: bool,
}

/// The judgement on a given solution. A filled grid is its own, unless answers are needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It solves the puzzle.
    Right,
    /// It does not: it breaks a rule, has a blank, lacks a cell, or is some other text.
    Wrong,
    /// There is none.
    Missing,
}

impl Verdict {
    /// Its name in the runner's output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Missing => "missing",
        }
    }
}

/// How well a puzzle was answered.
#[derive(Clone, Debug, Default)]
pub struct Score {
    /// `None` if there is no answer, and none is needed.
    pub given: Option<Verdict>,
    /// The cells whose clue could go; `None` if that was not asked, or the puzzle is not proper.
    pub spare: Option<Vec<usize>>,
    blanks: u64,
    right_blanks: u64,
}

totals! {
    /// How well a run's puzzles were answered.
    CheckTotals {
        /// The answers that are right.
        right: u64,
        /// Those that are wrong.
        wrong: u64,
        /// The puzzles that have none.
        missing: u64,
        /// The puzzles' blank cells.
        blanks: u64,
        /// Those that the answers fill rightly.
        right_blanks: u64,
        /// The proper puzzles that have no spare clue.
        minimal: u64,
        /// Those that have some.
        not_minimal: u64,
    }
}

impl Check {
    fn judge(&self, puzzle: &Puzzle, given: Given<'_>, answer: &mut Answer) -> Option<Verdict> {
        let (fault, verdict) = match given {
            None if self.needs_answers => (Fault::MissingSolution, Verdict::Missing),
            None if puzzle.clues().contains(&0) => return None,
            None if answer.status == Status::Invalid => return Some(Verdict::Wrong),
            None => return Some(Verdict::Right),
            Some(Err(error)) => (Fault::UnreadableSolution(error.clone()), Verdict::Wrong),
            Some(Ok(cells)) => match validate::solution(puzzle, cells) {
                violations if violations.is_empty() => return Some(Verdict::Right),
                violations => (Fault::WrongSolution(violations), Verdict::Wrong),
            },
        };
        answer.faults.push(fault);
        Some(verdict)
    }
}

impl Task for Check {
    const NAME: &'static str = "check";
    const READS_ANSWERS: bool = true;
    type Finding = Score;
    type Totals = CheckTotals;

    fn solving(&self) -> SolveOptions {
        self.solving.with_solutions(2)
    }

    fn examine(&self, Case { puzzle, given: cells, answer, limits }: Case<'_>) -> Score {
        answer.demand_unique();
        let (given, clues) = (self.judge(puzzle, cells, answer), &**puzzle.clues());
        let blanks = || (0..clues.len()).filter(|&cell| clues[cell] == 0);
        let right_blanks = match (given, cells, &answer.solution) {
            (Some(Verdict::Right), ..) => blanks().count(),
            // With a cell lost, there is no telling which of the others are in their places.
            (_, Some(Ok(cells)), Some(solution)) if cells.len() == clues.len() => {
                blanks().filter(|&cell| cells[cell] == solution[cell]).count()
            }
            _ => 0,
        };
        let find_spare = || spare_clues(puzzle, answer, self.solving.solver(), limits);
        let spare = self.needs_minimal.then(find_spare).flatten();
        if let Some(cells @ [_, ..]) = spare.as_deref() {
            let named = cells.iter().map(|&cell| puzzle.shape().coordinates(cell));
            answer.faults.push(Fault::SpareClues(named.collect()));
        }
        Score { given, spare, blanks: blanks().count() as u64, right_blanks: right_blanks as u64 }
    }

    fn is_success(Row { answer, finding: score, .. }: &Row<'_, Self>) -> bool {
        answer.status == Status::Unique
            && score.given.is_none_or(|given| given == Verdict::Right)
            && score.spare.as_ref().is_none_or(Vec::is_empty)
    }

    fn count(Row { finding: score, .. }: &Row<'_, Self>, totals: &mut CheckTotals) {
        match score.given {
            Some(Verdict::Right) => totals.right += 1,
            Some(Verdict::Wrong) => totals.wrong += 1,
            Some(Verdict::Missing) => totals.missing += 1,
            // A puzzle that cannot be read has no blanks, and its answer is not looked for.
            None => totals.missing += u64::from(score.blanks > 0),
        }
        totals.minimal += u64::from(score.spare.as_ref().is_some_and(Vec::is_empty));
        totals.not_minimal += u64::from(matches!(score.spare.as_deref(), Some([_, ..])));
        totals.blanks += score.blanks;
        totals.right_blanks += score.right_blanks;
    }
}
