//! The true candidates: for each cell, the digits that it holds in some solution.

use serde::{Deserialize, Serialize};
use sudoku_core::{Deadline, Digits, End, Instant, Limits, Outcome, Puzzle, Solver};
use sudoku_logic::Candidate;
use sudoku_modes::WorkProfile;

use crate::fastest::Fastest;
use crate::setting::ledger::Ledger;
use crate::setting::true_candidates;
use crate::sharing::Sharing;
use crate::solving::SolveOptions;
use crate::status::Status;
use crate::task::{PuzzleContext, Task};

/// Finds each puzzle's true candidates.
#[derive(Serialize, Deserialize)]
pub struct Candidates {
    /// The limits for each puzzle.
    pub solving: SolveOptions,
    /// Whether to find the clues that would leave one solution, too.
    pub wants_proper: bool,
}

/// The digits that each cell holds in some solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TrueCandidates {
    /// For each cell, the digits that have been seen in a solution.
    pub cells: Vec<Digits>,
    /// For each cell, the digits that are neither seen nor ruled out. There are none unless a limit ended the work.
    pub open: Vec<Digits>,
    /// Each further clue that is proved to leave one solution, if that was asked.
    pub proper_with: Option<Vec<Candidate>>,
}

impl Task for Candidates {
    const NAME: &'static str = "candidates";
    /// The search for a variant's candidates shows its status too.
    const SOLVES: bool = false;
    type Prepared = ();
    type Finding = Option<TrueCandidates>;
    type Totals = ();

    fn solving(&self) -> SolveOptions {
        self.solving.with_solutions(2)
    }

    fn profile(&self) -> WorkProfile {
        WorkProfile { bytes_per_item: 2000, ..WorkProfile::ONE_AT_A_TIME }
    }

    fn examine(
        &self,
        PuzzleContext { puzzle, answer, limits, sharing, .. }: PuzzleContext<'_, Self>,
    ) -> Self::Finding {
        let (started, cells) = (Instant::now(), 0..puzzle.clues().len());
        let ledger = Ledger::new(
            cells.clone().map(|cell| puzzle.allowed(cell)).collect(),
            1 + u64::from(self.wants_proper),
        );
        let mut outcome = search(puzzle, &ledger, limits, sharing);
        outcome.time = started.elapsed();
        answer.set(puzzle, &outcome, limits);
        answer.find_conflict(puzzle, limits);
        (!matches!(answer.status, Status::Invalid | Status::Cancelled)).then_some(())?;
        let entries = ledger.entries();
        let in_one = |cell: usize| {
            (entries.seen[cell] - entries.seen_twice[cell] - entries.open[cell])
                .map(move |digit| Candidate { cell, digit })
        };
        let blanks = cells.clone().filter(|&cell| puzzle.clues()[cell] == 0);
        Some(TrueCandidates {
            cells: entries.seen.clone(),
            open: cells.map(|cell| entries.open[cell] - entries.seen[cell]).collect(),
            proper_with: self.wants_proper.then(|| blanks.flat_map(in_one).collect()),
        })
    }
}

/// Fills the ledger in, and returns what a solver would have made of the puzzle.
fn search(puzzle: &Puzzle, ledger: &Ledger, limits: &Limits, sharing: &Sharing) -> Outcome {
    let deadline = Deadline::set(limits.timeout, &limits.cancel);
    // Most such puzzles are proper, and their solvers are far quicker to see that.
    let first_look =
        (!puzzle.is_variant() || puzzle.has_unread_rule()).then(|| Fastest.solve(puzzle, limits));
    let mut outcome = first_look.clone().unwrap_or_default();
    outcome.solution.iter().for_each(|solution| ledger.add(solution));
    if first_look.is_some() && outcome.end == End::Exhausted {
        ledger.keep(|_| Digits::NONE);
    } else if !puzzle.has_unread_rule() {
        let guesses = limits.guesses.saturating_sub(outcome.guesses);
        outcome.guesses +=
            true_candidates::settle(puzzle, ledger, sharing.threads(), guesses, &deadline.cancel);
        let (is_settled, entries) = (ledger.is_settled(), ledger.entries());
        outcome.solution.clone_from(&entries.first_solution);
        outcome.solutions =
            entries.seen.iter().map(|digits| digits.len() as u64).max().unwrap_or(0).min(2);
        outcome.end = match (is_settled, outcome.solutions) {
            (true, 2) => End::Enough,
            (true, _) => End::Exhausted,
            _ if limits.cancel.is_cancelled() => End::Cancelled,
            _ => End::TimedOut,
        };
    }
    outcome
}
