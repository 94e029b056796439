//! Whether a puzzle is proper, and the solution given for it right.

use serde::{Deserialize, Serialize};
use sudoku_core::read::ReadError;
use sudoku_core::validate::{self, Violation};
use sudoku_core::{Grid, Limits, Puzzle};

use super::Task;
use crate::answer::Answer;
use crate::fault::Fault;
use crate::solving::SolveOptions;
use crate::status::Status;
use crate::tally::Tally;

/// The judgement on a puzzle and a solution offered for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// What solving the puzzle found.
    pub answer: Answer,
    /// Every rule that the offered solution breaks; empty if it is right.
    pub violations: Vec<Violation>,
}

impl Checked {
    pub(crate) fn new(puzzle: &Puzzle, solution: &[u8], answer: Answer) -> Self {
        Self { answer, violations: validate::solution(puzzle, solution) }
    }

    /// Whether the puzzle has exactly one solution, and this is it.
    pub fn passes(&self) -> bool {
        self.answer.status == Status::Unique && self.violations.is_empty()
    }
}

/// Checks each puzzle, and the solution that its input gives.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Check(pub SolveOptions);

/// The judgement on a given solution. A filled grid is its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Given {
    /// It solves the puzzle.
    Right,
    /// It does not.
    Wrong,
}

impl Given {
    /// Its name in the runner's output, which is also that of its count.
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
        }
    }
}

impl Task for Check {
    const NAME: &'static str = "check";
    type Finding = Option<Given>;

    fn solving(&self) -> SolveOptions {
        self.0.with_solutions(2)
    }

    fn examine(
        &self,
        puzzle: &Puzzle,
        given: Option<&Result<Grid, ReadError>>,
        answer: &mut Answer,
        _: &Limits,
    ) -> Option<Given> {
        match (answer.status, &answer.faults[..]) {
            (Status::Multiple, []) => answer.faults.push(Fault::SeveralSolutions),
            (Status::Unsolvable, []) => answer.faults.push(Fault::NoSolution),
            _ => {}
        }
        let fault = match given {
            None if puzzle.clues().contains(&0) => return None,
            None if answer.status == Status::Invalid => return Some(Given::Wrong),
            None => return Some(Given::Right),
            Some(Err(error)) => Fault::UnreadableSolution(error.clone()),
            Some(Ok(cells)) => match validate::solution(puzzle, cells) {
                violations if violations.is_empty() => return Some(Given::Right),
                violations => Fault::WrongSolution(violations),
            },
        };
        answer.faults.push(fault);
        Some(Given::Wrong)
    }

    fn is_success(answer: &Answer, given: &Option<Given>) -> bool {
        answer.status == Status::Unique && *given != Some(Given::Wrong)
    }

    fn record(&self, _: &Answer, given: &Option<Given>, tally: &mut Tally) -> bool {
        given.inspect(|given| tally.count(given.name(), 1));
        true
    }
}
