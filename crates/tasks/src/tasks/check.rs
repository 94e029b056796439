//! Whether a puzzle is proper, and the solution given for it right.

use serde::{Deserialize, Serialize};
use sudoku_core::read::ReadError;
use sudoku_core::{Grid, Limits, Puzzle, validate};

use super::Task;
use super::minimise::spare_clues;
use crate::answer::Answer;
use crate::fault::Fault;
use crate::solving::SolveOptions;
use crate::status::Status;
use crate::tally::Tally;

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
#[non_exhaustive]
pub enum Given {
    /// It solves the puzzle.
    Right,
    /// It does not: it breaks a rule, has a blank, lacks a cell, or is some other text.
    Wrong,
    /// There is none.
    Missing,
}

impl Given {
    /// Its name in the runner's output, which is also that of its count.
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
    pub given: Option<Given>,
    /// The cells whose clue could go; `None` if that was not asked, or the puzzle is not proper.
    pub spare: Option<Vec<usize>>,
    blanks: u64,
    right_blanks: u64,
}

impl Check {
    /// The count of the puzzles' blank cells.
    pub const BLANKS: &str = "blank cells";
    /// The count of those that the answers fill rightly.
    pub const RIGHT_BLANKS: &str = "blank cells right";

    /// The counts of the proper puzzles with no spare clue, and of those with some.
    pub const MINIMAL: &str = "minimal";
    /// See [`Check::MINIMAL`].
    pub const NOT_MINIMAL: &str = "not minimal";

    fn judge(
        &self,
        puzzle: &Puzzle,
        given: Option<&Result<Grid, ReadError>>,
        answer: &mut Answer,
    ) -> Option<Given> {
        let (fault, verdict) = match given {
            None if self.needs_answers => (Fault::MissingSolution, Given::Missing),
            None if puzzle.clues().contains(&0) => return None,
            None if answer.status == Status::Invalid => return Some(Given::Wrong),
            None => return Some(Given::Right),
            Some(Err(error)) => (Fault::UnreadableSolution(error.clone()), Given::Wrong),
            Some(Ok(cells)) => match validate::solution(puzzle, cells) {
                violations if violations.is_empty() => return Some(Given::Right),
                violations => (Fault::WrongSolution(violations), Given::Wrong),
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

    fn solving(&self) -> SolveOptions {
        self.solving.with_solutions(2)
    }

    fn examine(
        &self,
        puzzle: &Puzzle,
        cells: Option<&Result<Grid, ReadError>>,
        answer: &mut Answer,
        limits: &Limits,
    ) -> Score {
        answer.demand_unique();
        let (given, clues) = (self.judge(puzzle, cells, answer), &**puzzle.clues());
        let blanks = || (0..clues.len()).filter(|&cell| clues[cell] == 0);
        let right_blanks = match (given, cells, &answer.solution) {
            (Some(Given::Right), ..) => blanks().count(),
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

    fn is_success(answer: &Answer, score: &Score) -> bool {
        answer.status == Status::Unique
            && score.given.is_none_or(|given| given == Given::Right)
            && score.spare.as_ref().is_none_or(Vec::is_empty)
    }

    fn record(&self, _: &Answer, score: &Score, tally: &mut Tally) -> bool {
        // A puzzle that cannot be read has no blanks, and its answer is not looked for.
        let given = score.given.or((score.blanks > 0).then_some(Given::Missing));
        given.inspect(|given| tally.count(given.name(), 1));
        score.spare.iter().for_each(|spare| {
            tally.count(if spare.is_empty() { Self::MINIMAL } else { Self::NOT_MINIMAL }, 1)
        });
        tally.count(Self::BLANKS, score.blanks);
        tally.count(Self::RIGHT_BLANKS, score.right_blanks);
        true
    }
}
