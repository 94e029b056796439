//! How many solutions a puzzle has.
//!
//! Most puzzles have few solutions, and are counted many to a batch by a first look. One that turns
//! out to have more is split into pieces, which all the workers then share.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use sudoku_core::{Cancel, Deadline, End, Instant, Outcome, Puzzle};
use sudoku_modes::{Job, Plan, RunError, WorkProfile, run_job};

use crate::answer::Answer;
use crate::sharing::pieces;
use crate::solving::SolveOptions;
use crate::status::Status;
use crate::task::{Ordered, Row, Task};

/// A puzzle with this many solutions is worth splitting.
const WORTH_SPLITTING: u64 = 50_000;

/// Counts each puzzle's solutions.
#[derive(Serialize, Deserialize)]
pub struct Count(pub SolveOptions);

impl Task for Count {
    const NAME: &'static str = "count";
    type Finding = ();
    type Totals = ();

    /// The first look.
    fn solving(&self) -> SolveOptions {
        self.0.with_solutions(self.0.solutions.min(WORTH_SPLITTING))
    }
}

impl Ordered for Count {
    /// How to share out the pieces.
    type State = Plan;

    fn in_order(&self, plan: &mut Plan, row: &mut Row<'_, Self>) -> Result<(), RunError> {
        let Answer { status, is_exact, solutions, .. } = *row.answer;
        let has_more = status == Status::Multiple && !is_exact && solutions < self.0.solutions;
        let puzzle = row.puzzle.filter(|_| has_more);
        puzzle.map_or(Ok(()), |puzzle| count_in_pieces(puzzle, row.answer, self.0, plan))
    }
}

/// Counts each piece with all of a solver's lanes.
#[derive(Debug, Serialize, Deserialize)]
pub struct Pieces(SolveOptions);

impl Job for Pieces {
    const NAME: &'static str = "pieces";
    type Input = Vec<Puzzle>;
    type Output = Vec<Outcome>;

    fn profile(&self) -> WorkProfile {
        WorkProfile::ONE_AT_A_TIME
    }

    fn run(&self, pieces: Vec<Puzzle>, _worker: usize, cancel: &Cancel) -> Vec<Outcome> {
        pieces.iter().map(|piece| self.0.solver().solve(piece, &self.0.limits(cancel))).collect()
    }
}

/// Replaces the count of a first look with the whole one.
fn count_in_pieces(
    puzzle: &Puzzle,
    answer: &mut Answer,
    solving: SolveOptions,
    plan: &Plan,
) -> Result<(), RunError> {
    let started = Instant::now();
    let time_left = solving.timeout.map(|timeout| timeout.saturating_sub(answer.time));
    let deadline = Deadline::set(time_left, &plan.cancel);
    let pieces = pieces::of(puzzle, plan.workers);
    let (mut solutions, mut guesses, mut explored) = (0u64, answer.guesses, 0);
    let job = Pieces(SolveOptions { timeout: None, ..solving });
    let mut one_by_one = plan.for_pieces().with_cancel(&deadline.cancel);
    one_by_one.batch_size = Some(1);
    run_job::<_, _, RunError>(&job, &one_by_one, &mut pieces.as_slice(), |done| {
        for piece in done.output {
            solutions = solutions.saturating_add(piece.solutions);
            guesses += piece.guesses;
            explored += usize::from(piece.end == End::Exhausted);
        }
        let is_over = solutions >= solving.solutions || guesses > solving.guesses;
        Ok(if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;
    answer.is_exact = explored == pieces.len() && solutions < solving.solutions;
    if !answer.is_exact && solutions < solving.solutions {
        answer.cut_short(if plan.cancel.is_cancelled() { End::Cancelled } else { End::TimedOut });
    }
    answer.solutions = solutions.clamp(answer.solutions, solving.solutions);
    (answer.guesses, answer.time) = (guesses, answer.time + started.elapsed());
    Ok(())
}
