//! From a solver's outcome to the answer that a user gets.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_core::read::ReadError;
use sudoku_core::{End, Grid, Instant, Limits, Outcome, Puzzle, RuleDetails, Solver, validate};
use sudoku_logic::{NestedSearch, Study};

use crate::conflict::{self, Conflict};
use crate::fastest::Fastest;
use crate::fault::Fault;
use crate::status::Status;

/// How long to look for the advice to turn the boxes, where no time limit is set.
const ADVICE_TIMEOUT: Duration = Duration::from_secs(2);

/// What was found out about one puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Answer {
    /// What became of it.
    pub status: Status,
    /// A solution, if [`Status::has_solution`].
    pub solution: Option<Grid>,
    /// How many solutions were found.
    pub solutions: u64,
    /// Whether those are all that there are. A [conditional](Status::Conditional) puzzle may have none.
    pub is_exact: bool,
    /// How often the solver took one branch while another was still open.
    pub guesses: u64,
    /// The time spent on it. Where puzzles share the vector lanes, this is its share.
    pub time: Duration,
    /// Why it is invalid, and any other remarks.
    pub faults: Vec<Fault>,
}

impl Answer {
    /// Becomes the answer to another puzzle. Building a new one and moving it would take twice as long.
    #[inline(always)]
    pub(crate) fn set(&mut self, puzzle: &Puzzle, outcome: &Outcome, limits: &Limits) {
        let status = Status::of(outcome);
        (self.status, self.is_exact) = (status, outcome.end == End::Exhausted);
        (self.solutions, self.guesses, self.time) =
            (outcome.solutions, outcome.guesses, outcome.time);
        self.solution.clone_from(&outcome.solution);
        self.faults.clear();
        // A puzzle that has a solution has no clash, so the validator stays off the hot path.
        if !(status.has_solution() && puzzle.is_plain()) {
            self.find_faults(puzzle, limits);
        }
    }

    /// The answer of a task that does not solve.
    #[inline]
    pub(crate) fn unsolved(is_cancelled: bool) -> Self {
        let status = if is_cancelled { Status::Cancelled } else { Status::Valid };
        let (time, faults) = (Duration::ZERO, Vec::new());
        Self { status, solution: None, solutions: 0, is_exact: false, guesses: 0, time, faults }
    }

    pub(crate) fn unreadable(error: &ReadError) -> Self {
        let mut answer = Self::unsolved(false);
        answer.refuse(Fault::Unreadable(error.clone()));
        answer
    }

    /// Whether the puzzle is as its task wants it: solved or valid, with no fault other than advice.
    #[inline]
    pub(crate) fn is_success(&self) -> bool {
        // Most puzzles are unique and have no fault, which is quicker to tell.
        self.status == Status::Unique && self.faults.is_empty() || self.is_other_success()
    }

    #[inline(never)]
    fn is_other_success(&self) -> bool {
        let is_advice = |fault: &Fault| {
            matches!(fault, Fault::Status(_) | Fault::TurnedBoxes { .. } | Fault::OnlyDrawn(_))
        };
        (self.status.has_solution() || self.status == Status::Valid)
            && self.faults.iter().all(is_advice)
    }

    /// Marks the puzzle as one that the task cannot take.
    pub(crate) fn refuse(&mut self, fault: Fault) {
        (self.status, self.solution) = (Status::Invalid, None);
        self.faults.push(fault);
    }

    /// Makes it a fault not to be proved to have exactly one solution.
    pub(crate) fn demand_unique(&mut self) {
        match (self.status, &self.faults[..]) {
            (Status::Multiple, []) => self.faults.push(Fault::SeveralSolutions),
            (Status::Multiple, [Fault::Status(_), ..]) => self.faults[0] = Fault::SeveralSolutions,
            (Status::Unsolvable, []) => self.faults.push(Fault::NoSolution),
            (Status::Conditional, []) => self.faults.push(Fault::Conditional),
            _ => {}
        }
    }

    /// Finds out what cannot all hold, if the puzzle has no solution. Unless clues clash, that becomes a fault.
    #[inline]
    pub(crate) fn find_conflict(&mut self, puzzle: &Puzzle, limits: &Limits) -> Option<Conflict> {
        let has_clash =
            self.status == Status::Invalid && matches!(self.faults[..], [Fault::Clashes(_), ..]);
        (self.status == Status::Unsolvable || has_clash).then(|| self.conflict(puzzle, limits))
    }

    #[cold]
    fn conflict(&mut self, puzzle: &Puzzle, limits: &Limits) -> Conflict {
        let started = Instant::now();
        let found = conflict::find(puzzle, self.guesses, &limits.after(self.time));
        if self.status == Status::Unsolvable {
            self.faults.retain(|fault| !matches!(fault, Fault::Status(_)));
            self.faults.insert(0, Fault::Conflict(found.clone().into()));
        }
        self.time += started.elapsed();
        found
    }

    /// Takes note that a limit ended the work after the solving.
    pub(crate) fn cut_short(&mut self, end: End) {
        self.status = if end == End::Cancelled { Status::Cancelled } else { Status::Timeout };
        self.solution = None;
    }

    #[cold]
    #[inline(never)]
    fn find_faults(&mut self, puzzle: &Puzzle, limits: &Limits) {
        self.solution.take_if(|_| !self.status.has_solution());
        let turned = match self.status {
            Status::Cancelled => return,
            Status::Invalid => {
                // Some solvers know the rules that only keep cells apart.
                let unknown =
                    puzzle.rules().iter().min_by_key(|rule| rule.only_keeps_cells_apart());
                return self.faults.push(unknown.map_or_else(
                    || Fault::UnsupportedShape(puzzle.shape().clone()),
                    |rule| Fault::UnsupportedRule(rule.kind),
                ));
            }
            _ if puzzle.has_unread_rule() => return self.allow_for_unread_rule(puzzle, limits),
            Status::Unique => return,
            Status::Unsolvable | Status::Multiple => turned_boxes(puzzle, self.status, limits),
            _ => None,
        };
        let clashes = validate::clues(puzzle);
        if !clashes.is_empty() {
            self.status = Status::Invalid;
            self.faults.push(Fault::Clashes(clashes));
        } else if turned.is_some() {
            self.faults.push(Fault::Status(self.status));
        }
        self.faults.extend(turned);
    }

    /// A rule that was not read may forbid any of the solutions, so all that can be proved is that there is at
    /// most one.
    fn allow_for_unread_rule(&mut self, puzzle: &Puzzle, limits: &Limits) {
        if self.status == Status::Solved {
            let proof = Fastest.solve(puzzle, &limits.after(self.time).with_solutions(2));
            (self.status, self.time) = (Status::of(&proof), self.time + proof.time);
        }
        self.is_exact = false;
        if self.status == Status::Unique {
            self.status = Status::Conditional;
            return;
        }
        (self.solutions, self.solution) = (0, None);
        if !matches!(self.status, Status::Timeout | Status::Cancelled) {
            self.refuse(Fault::UnreadRule);
        }
    }

    /// Has `reason` work on the puzzle if it has a solution, in the time that is left, and adds
    /// that work to this answer's time. If a limit ends it, the status says so.
    pub(crate) fn study<T>(
        &mut self,
        puzzle: &Puzzle,
        limits: &Limits,
        nesting: Option<&NestedSearch>,
        reason: impl FnOnce(Study) -> Result<T, End>,
    ) -> Option<T> {
        let (started, mut proof) = (Instant::now(), Outcome::default());
        (proof.solutions, proof.solution) = (self.solutions, self.solution.clone());
        proof.end = if self.is_exact { End::Exhausted } else { End::Enough };
        let study = Study::new(puzzle, &proof)?.with_limits(&limits.after(self.time));
        let result = reason(nesting.cloned().into_iter().fold(study, Study::with_nesting));
        self.time += started.elapsed();
        result.map_err(|end| self.cut_short(end)).ok()
    }
}

/// The advice to turn the boxes, if that makes the puzzle proper, or gives it solutions where it has none.
fn turned_boxes(puzzle: &Puzzle, status: Status, limits: &Limits) -> Option<Fault> {
    let turned = puzzle.shape().with_turned_boxes()?;
    let (rows, columns) = turned.box_size()?;
    let timeout = limits.timeout.unwrap_or(ADVICE_TIMEOUT);
    let limits = limits.clone().with_solutions(2).with_timeout(Some(timeout));
    let outcome = Fastest.solve(&puzzle.with_shape(&turned).ok()?, &limits);
    let is_proper = outcome.is_unique();
    let is_better = is_proper || status == Status::Unsolvable && outcome.solutions > 0;
    is_better.then_some(Fault::TurnedBoxes { rows, columns, is_proper })
}
