//! The solvers in the race. Each proves uniqueness, on one thread.

use std::time::{Duration, Instant};

use anyhow::Result;
use sudoku_core::{Limits, Outcome, Puzzle, Solver};
use sudoku_deduction::Deduction;
use sudoku_simd::{Bands, Simd};

/// The runner's largest batch.
const BATCH: usize = 4096;

pub enum Entrant {
    Batch,
    Bands,
    OneAtATime,
    Deduction,
    SudokuCrate,
}

impl Entrant {
    pub fn name(&self) -> &str {
        match self {
            Self::Batch => "simd",
            Self::Bands => "bands",
            Self::OneAtATime => "simd, one call each",
            Self::Deduction => "deduction",
            Self::SudokuCrate => "`sudoku` crate",
        }
    }

    /// The time taken, and each answer as `--format line` gives it.
    pub fn solve(&self, puzzles: &[Puzzle]) -> Result<(Duration, Vec<String>)> {
        let (simd, limits) = (Simd::new(), Limits::default());
        Ok(match self {
            Self::Batch => ours(puzzles, |batch| simd.solve_batch(batch, &limits)),
            Self::Bands => ours(puzzles, |batch| Bands::new().solve_batch(batch, &limits)),
            Self::OneAtATime => ours(puzzles, |batch| {
                batch.iter().map(|puzzle| simd.solve(puzzle, &limits)).collect()
            }),
            Self::Deduction => ours(puzzles, |batch| Deduction.solve_batch(batch, &limits)),
            Self::SudokuCrate => sudoku_crate(puzzles)?,
        })
    }
}

fn answer(puzzle: &Puzzle, solutions: u64, cells: &[u8]) -> String {
    match solutions {
        0 => "unsolvable".to_owned(),
        1 => puzzle.format_cells(cells),
        _ => "multiple".to_owned(),
    }
}

fn ours(puzzles: &[Puzzle], solve: impl Fn(&[Puzzle]) -> Vec<Outcome>) -> (Duration, Vec<String>) {
    let (mut time, mut answers) = (Duration::ZERO, Vec::new());
    for batch in puzzles.chunks(BATCH) {
        let started = Instant::now();
        let outcomes = solve(batch);
        time += started.elapsed();
        let answered = batch.iter().zip(&outcomes);
        answers.extend(answered.map(|(puzzle, found)| {
            answer(puzzle, found.solutions, found.solution.as_deref().unwrap_or_default())
        }));
    }
    (time, answers)
}

fn sudoku_crate(puzzles: &[Puzzle]) -> Result<(Duration, Vec<String>)> {
    let theirs = puzzles
        .iter()
        .map(|puzzle| sudoku::Sudoku::from_bytes_slice(puzzle.clues()))
        .collect::<Result<Vec<_>, _>>()?;
    let mut found = vec![(1, [[1; 81]]); puzzles.len()];
    let started = Instant::now();
    for (puzzle, (count, solution)) in theirs.iter().zip(&mut found) {
        *count = puzzle.solutions_up_to_buffer(solution, 2);
    }
    let time = started.elapsed();
    Ok((
        time,
        puzzles
            .iter()
            .zip(found)
            .map(|(puzzle, (count, [cells]))| answer(puzzle, count as u64, &cells))
            .collect(),
    ))
}
