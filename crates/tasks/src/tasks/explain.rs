//! The steps that a player could take.

use serde::{Deserialize, Serialize};
use sudoku_core::{Coordinates, End, validate};
use sudoku_logic::{NestedSearch, Step, Study, Technique};
use sudoku_modes::WorkProfile;

use crate::conflict::Conflict;
use crate::fault::Fault;
use crate::solving::SolveOptions;
use crate::status::Status;
use crate::task::{PuzzleContext, Task};

/// Which steps are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Scope {
    /// The steps that are needed, from the clues to the solution.
    ToTheEnd,
    /// The steps that are needed, up to the first placement.
    ToADigit,
    /// The steps that are needed to place the digit of one cell.
    ToACell(Coordinates),
    /// The simplest that is available.
    Next,
    /// All that are available.
    Available,
}

impl Scope {
    fn is_successive(self) -> bool {
        matches!(self, Self::ToTheEnd | Self::ToADigit | Self::ToACell(_))
    }
}

/// Finds steps for each puzzle that has a solution.
#[derive(Serialize, Deserialize)]
pub struct Explain {
    /// How to solve the puzzle first.
    pub solving: SolveOptions,
    /// Which steps are wanted.
    pub scope: Scope,
    /// The techniques to use; all if it is empty. Successive steps may always include a hypothesis.
    pub techniques: Vec<Technique>,
    /// How to go on to nested chains before a hypothesis, if at all.
    pub nesting: Option<NestedSearch>,
}

/// The steps found for a puzzle. If a limit ended the search, those found until then.
#[derive(Default)]
pub struct Steps {
    /// The steps.
    pub steps: Vec<Step>,
    /// Whether they are every step of every technique, which can be hundreds.
    pub is_survey: bool,
    /// Where a saved game that can no longer be solved has gone wrong.
    pub mistakes: Vec<Coordinates>,
    /// What cannot all hold, if the position has no solution and is no such game.
    pub conflict: Option<Conflict>,
    start: Option<Study>,
    are_successive: bool,
}

impl Steps {
    /// Shows the first `count` steps to `visit`, each with the position before it.
    pub fn replay(&self, count: usize, mut visit: impl FnMut(&Study, &Step)) {
        let Some(mut position) = self.start.clone() else { return };
        for step in self.steps.iter().take(count) {
            visit(&position, step);
            if self.are_successive {
                position.apply(step);
            }
        }
    }
}

impl Explain {
    fn find(&self, study: Study, cell: Option<usize>, steps: &mut Vec<Step>) -> Result<(), End> {
        if self.scope.is_successive() {
            let walked = match (self.scope, cell) {
                (_, Some(cell)) => study.steps_to_cell(cell),
                (Scope::ToADigit, _) => study.steps_to_a_digit(),
                _ => study.steps(),
            };
            let (end, found) =
                walked.map_or_else(|(end, found)| (Err(end), found), |found| (Ok(()), found));
            *steps = found;
            return end;
        }
        if self.scope == Scope::Available {
            *steps = study.all_steps()?;
        }
        if steps.is_empty() {
            let is_wanted = |step: &Step| {
                self.techniques.is_empty() || self.techniques.contains(&step.technique)
            };
            steps.extend(study.next_step()?.filter(is_wanted));
        }
        Ok(())
    }
}

impl Task for Explain {
    const NAME: &'static str = "explain";
    type Prepared = ();
    type Finding = Steps;
    type Totals = ();

    fn solving(&self) -> SolveOptions {
        self.solving.with_solutions(2)
    }

    /// One puzzle's steps can run to a hundred kilobytes.
    fn profile(&self) -> WorkProfile {
        let most_items = if self.nesting.is_some() { 1 } else { 16 };
        WorkProfile { most_items, bytes_per_item: 100_000, ..WorkProfile::ONE_AT_A_TIME }
    }

    fn examine(
        &self,
        PuzzleContext { puzzle, entry, answer, limits, .. }: PuzzleContext<'_, Self>,
    ) -> Steps {
        let mut found = Steps { are_successive: self.scope.is_successive(), ..Steps::default() };
        found.is_survey = self.scope == Scope::Available && self.techniques.is_empty();
        let game_start = entry.and_then(|entry| entry.batch.game_start());
        let is_stuck = matches!(answer.status, Status::Unsolvable | Status::Invalid);
        let solve = |start| self.solving().solver().solve(start, limits).solution;
        if let Some(solution) = game_start.filter(|_| is_stuck).and_then(solve) {
            let cells = validate::mistakes(puzzle, &solution).into_iter();
            found.mistakes = cells.map(|cell| puzzle.shape().coordinates(cell)).collect();
            answer.faults.insert(0, Fault::Mistakes(found.mistakes.clone()));
        } else {
            found.conflict = answer.find_conflict(puzzle, limits);
        }
        let mut cell = None;
        if let Scope::ToACell(at) = self.scope {
            cell = puzzle.shape().cell_of(at).filter(|&cell| puzzle.clues()[cell] == 0);
            if cell.is_none() {
                answer.refuse(Fault::NoSuchBlank(at));
                return found;
            }
        }
        answer.study(puzzle, limits, self.nesting.as_ref(), |study| {
            found.start = Some(study.clone());
            let limited =
                if self.techniques.is_empty() { study } else { study.only(&self.techniques) };
            self.find(limited, cell, &mut found.steps)
        });
        found
    }
}
