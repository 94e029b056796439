//! Shares a search of `learning` by splitting it whenever a thread is idle.

use sudoku_core::{Limits, Outcome, Puzzle};
use sudoku_modes::SpareThreads;
use sudoku_sat::Branch;

use super::findings::Findings;

/// After so many conflicts, which take some milliseconds, a thread looks whether another is idle.
const STRETCH: u64 = 200;

pub fn solve(puzzle: &Puzzle, limits: &Limits, threads: &SpareThreads) -> Outcome {
    let findings = Findings::new(limits);
    let advance = |branch| {
        let (found, rest) = Branch::advance(branch, STRETCH, &findings.part_limits);
        findings.add(found);
        rest
    };
    threads.run_splitting(Branch::of(puzzle), Branch::split, advance, &limits.cancel);
    findings.outcome()
}
