//! One big count, shared among the workers.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::time::Instant;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sudoku_core::{Cancel, End, Outcome, Puzzle};
use sudoku_runner::Plan;

use crate::cli::ModeArgs;
use crate::pipeline::{Alarm, Items, Job, execute};
use crate::solvers::{self, Solving};

/// Pieces differ much in size, so each worker needs many for the shares to even out.
const PIECES_A_WORKER: usize = 32;

/// Counts each piece with all of a solver's lanes.
#[derive(Serialize, Deserialize)]
pub struct Pieces(Solving);

impl Job for Pieces {
    const NAME: &'static str = "pieces";
    type Input = Vec<Puzzle>;
    type Output = Vec<Outcome>;

    fn plan(&self, mut plan: Plan) -> Plan {
        plan.largest_batch = 1;
        plan
    }

    fn run(&self, pieces: Vec<Puzzle>, _worker: usize, cancel: &Cancel) -> Vec<Outcome> {
        pieces
            .iter()
            .map(|piece| solvers::get(self.0.solver).solve(piece, &self.0.limits(cancel)))
            .collect()
    }
}

/// Replaces the count of `outcome`, a first look at the puzzle, with the whole one.
pub fn count(
    puzzle: &Puzzle,
    outcome: &mut Outcome,
    solving: Solving,
    mode: ModeArgs,
    cancel: &Cancel,
) -> Result<()> {
    let started = Instant::now();
    let alarm =
        Alarm::set(solving.timeout.map(|timeout| timeout.saturating_sub(outcome.time)), cancel);
    let pieces = split(puzzle, PIECES_A_WORKER * mode.workers());
    let (mut solutions, mut explored) = (0u64, 0);
    execute(
        &Pieces(Solving { timeout: None, ..solving }),
        mode,
        &mut Items(&pieces),
        &alarm.cancel,
        |_, counted| {
            for piece in counted {
                solutions = solutions.saturating_add(piece.solutions);
                outcome.guesses += piece.guesses;
                explored += usize::from(piece.end == End::Exhausted);
            }
            Ok(if solutions >= solving.solutions {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            })
        },
    )?;
    outcome.end = match () {
        () if solutions >= solving.solutions => End::Enough,
        () if explored == pieces.len() => End::Exhausted,
        () if cancel.is_cancelled() => End::Cancelled,
        () => End::TimedOut,
    };
    outcome.solutions = solutions.clamp(outcome.solutions, solving.solutions);
    outcome.time += started.elapsed();
    Ok(())
}

/// About `wanted` puzzles that between them have each solution of `puzzle` once.
fn split(puzzle: &Puzzle, wanted: usize) -> Vec<Puzzle> {
    let (mut open, mut filled) = (VecDeque::from([puzzle.clone()]), Vec::new());
    while open.len() + filled.len() < wanted {
        let Some(piece) = open.pop_front() else { break };
        let clues = piece.clues();
        let options = |cell| piece.candidates(cell);
        match (0..clues.len())
            .filter(|&cell| clues[cell] == 0)
            .min_by_key(|&cell| options(cell).len())
        {
            Some(cell) => open.extend(options(cell).filter_map(|digit| {
                let mut clues = clues.clone();
                clues[cell] = digit;
                piece.with_clues(clues).ok()
            })),
            None => filled.push(piece),
        }
    }
    filled.into_iter().chain(open).collect()
}
