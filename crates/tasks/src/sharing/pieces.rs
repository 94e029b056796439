//! Cuts one search into pieces, by guessing ahead. SAT solvers call these *cubes*.

use std::collections::VecDeque;

use sudoku_core::{Instant, Limits, Outcome, Puzzle, Solver};
use sudoku_modes::SpareThreads;
use sudoku_sat::Learning;

use super::findings::Findings;

/// Pieces differ much in size, so each worker needs many for the shares to even out.
const PIECES_PER_WORKER: usize = 32;
const LEARNING_PIECES_PER_WORKER: usize = 3;
/// With fewer dead ends to go by, the cuts are worse by more than the time saved.
const SCOUTING_GUESSES: u64 = 1500;

/// Enough puzzles for so many workers, which between them have each solution of `puzzle` once.
pub fn of(puzzle: &Puzzle, workers: usize) -> Vec<Puzzle> {
    let (mut open, mut filled) = (VecDeque::from([puzzle.clone()]), Vec::new());
    while open.len() + filled.len() < PIECES_PER_WORKER * workers {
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

/// Pieces for a solver that learns but cannot be split as it goes. It would have to learn the same things again in each piece. So there are
/// only a few, cut where a short search meets most dead ends, and the largest comes first.
pub fn for_learning(puzzle: &Puzzle, threads: &SpareThreads, limits: &Limits) -> Vec<Puzzle> {
    let (started, workers) = (Instant::now(), threads.idle() + 1);
    let (mut open, mut easy) = (vec![(0, puzzle.clone())], Vec::new());
    while let (missing @ 1.., false) =
        ((LEARNING_PIECES_PER_WORKER * workers).saturating_sub(open.len()), open.is_empty())
    {
        let largest = open.split_off(open.len() - missing.min(workers).min(open.len().div_ceil(2)));
        let scouting =
            &limits.after(started.elapsed()).with_solutions(2).with_guesses(SCOUTING_GUESSES);
        let mut cuts = vec![None; largest.len()];
        let jobs = largest
            .iter()
            .zip(&mut cuts)
            .map(|((_, piece), cut)| move || *cut = Learning::cut(piece, scouting));
        threads.run(jobs.collect(), &limits.cancel);
        for (piece, cut) in largest.into_iter().zip(cuts) {
            match cut {
                Some(parts) => open.extend(parts),
                None => easy.push(piece),
            }
        }
        open.sort_by_key(|&(size, _)| size);
    }
    open.into_iter().rev().chain(easy).map(|(_, piece)| piece).collect()
}

/// Has the threads search a piece each until the answer is known. Its guesses are those of them all.
pub fn solve(
    solver: &dyn Solver,
    pieces: &[Puzzle],
    limits: &Limits,
    threads: &SpareThreads,
) -> Outcome {
    let findings = Findings::new(limits);
    let search = &|piece| findings.add(solver.solve(piece, &findings.part_limits));
    threads.run(pieces.iter().map(|piece| move || search(piece)).collect(), &limits.cancel);
    findings.outcome()
}
