//! A puzzle's solutions, one by one.

use serde::{Deserialize, Serialize};
use sudoku_core::{Cancel, Grid, Limits, Puzzle, Solver};
use sudoku_modes::{RunError, WorkProfile};

use crate::answer::Answer;
use crate::fastest::Fastest;
use crate::fault::Fault;
use crate::solvers::SolverName;
use crate::solving::{SolveOptions, Solved};
use crate::status::Status;
use crate::task::{Fold, PuzzleContext, Row, Task, WriteRow, totals};

/// Gives a row for each solution, as soon as that is found. It needs the fold [`Listing`].
#[derive(Serialize, Deserialize)]
pub struct List(pub SolveOptions);

/// Does the searches, until its switch is thrown. It is a fold because there may be no end to a puzzle's
/// solutions, and writing them takes longer than finding them.
pub struct Listing(pub Cancel);

/// How far a puzzle's listing has got.
#[derive(Default)]
pub struct Listed {
    solver: Option<SolverName>,
    /// The solution that is being shown.
    pub solution: Option<Grid>,
    /// Its number, from 1.
    pub number: u64,
}

totals! {
    /// What has been listed.
    ListTotals {
        /// The solutions.
        solutions: u64,
        /// The puzzles that may have more.
        at_the_limit: u64,
    }
}

impl Task for List {
    const NAME: &'static str = "list";
    const SOLVES: bool = false;
    type Prepared = Option<SolverName>;
    type Finding = Listed;
    type Totals = ListTotals;

    fn solving(&self) -> SolveOptions {
        self.0
    }

    fn profile(&self) -> WorkProfile {
        WorkProfile { most_items: 1, ..WorkProfile::ONE_AT_A_TIME }
    }

    /// Chooses each puzzle's solver.
    fn prepare(
        &self,
        puzzles: &[Puzzle],
        solved: &mut Solved,
        limits: &Limits,
    ) -> Vec<Option<SolverName>> {
        let choose = |puzzle| {
            let fastest = || Fastest::for_listing(puzzle, limits);
            let solver = self.0.solver.map_or_else(fastest, SolverName::solver);
            solved.note(solver);
            Some(SolverName::of(solver))
        };
        puzzles.iter().map(choose).collect()
    }

    fn examine(&self, context: PuzzleContext<'_, Self>) -> Listed {
        Listed { solver: context.prepared, ..Listed::default() }
    }

    fn count(row: &Row<'_, Self>, totals: &mut ListTotals) {
        totals.solutions += row.answer.solutions;
        totals.at_the_limit += u64::from(row.answer.solutions >= row.task.0.solutions);
    }
}

impl Fold<List> for Listing {
    fn fold(
        &mut self,
        row: &mut Row<'_, List>,
        write: &mut dyn WriteRow<List>,
    ) -> Result<(), RunError> {
        let Some((puzzle, name)) = row.puzzle.zip(row.finding.solver) else { return Ok(()) };
        let limits = &row.task.0.limits(&self.0);
        // Solutions once shown cannot be taken back.
        if puzzle.has_unread_rule() {
            let proof = Fastest.solve(puzzle, &limits.clone().with_solutions(2));
            row.answer.set(puzzle, &proof, limits);
        }
        if matches!(row.answer.status, Status::Valid | Status::Conditional) {
            let outcome = name.solver().for_each_solution(puzzle, limits, &mut |cells| {
                row.finding.solution = Some(cells.into());
                row.finding.number += 1;
                write(row)
            });
            row.answer.set(puzzle, &outcome, limits);
        }
        // The puzzle may have no row at all, so what cut it short becomes a fault.
        let Answer { status, faults, .. } = row.answer;
        if matches!(status, Status::Unsolvable | Status::Timeout) && faults.is_empty() {
            faults.push(Fault::Status(*status));
        }
        Ok(())
    }
}
