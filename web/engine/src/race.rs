//! The solvers' part of the race. The page shares the work out.

use std::time::Duration;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde::Serialize;
use sudoku_core::read::Cause;
use sudoku_core::{End, Instant, Limits, Outcome, Puzzle, Solver, shuffle, validate};
use sudoku_gpu::{program, record};
use sudoku_kit::{Fastest, SolverName};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Result;

/// How many puzzles make a lap, and how long one may take. The message `race-method` names both.
const LAP: usize = 100;
const LONGEST_LAP: Duration = Duration::from_secs(2);

#[derive(Serialize, Tsify)]
pub struct Entrant {
    name: String,
    /// How many puzzles it works on at once.
    lanes: usize,
}

/// The solvers that run on the processor.
#[wasm_bindgen]
pub fn entrants() -> Result<Vec<Ts<Entrant>>> {
    let solvers = SolverName::all().map(SolverName::solver);
    let entrant = |solver: &dyn Solver| {
        Ok(Entrant { name: solver.name().to_owned(), lanes: solver.lanes() }.into_ts()?)
    };
    solvers.filter(|solver| solver.start().is_ok()).map(entrant).collect()
}

/// A sample of proper classic puzzles, which every solver goes round a whole number of times.
#[wasm_bindgen]
pub struct Course(Vec<Puzzle>);

fn is_right(puzzle: &Puzzle, outcome: &Outcome) -> bool {
    let solution = outcome.solution.as_ref().filter(|_| outcome.is_unique());
    solution.is_some_and(|solution| validate::solution(puzzle, solution).is_empty())
}

fn require_right(are_right: bool, solver: &str) -> Result<()> {
    if are_right { Ok(()) } else { Err(JsError::new(&format!("{solver} gave a wrong answer"))) }
}

#[wasm_bindgen]
impl Course {
    /// Takes as many from each list, in a shuffled order and each in a disguise, so that no solver gains by how a
    /// list is written. The lists stay one after another.
    #[wasm_bindgen(constructor)]
    pub fn new(lists: Vec<String>) -> Result<Self> {
        let (mut random, mut lap) = (ChaCha8Rng::seed_from_u64(1), Vec::new());
        for list in &lists {
            let lines = Vec::from_iter(list.lines().filter(|line| !line.starts_with('#')));
            lines.first().ok_or(Cause::NoPuzzle)?;
            for line in lines.choose_multiple(&mut random, LAP / lists.len()) {
                lap.push(shuffle(&line.parse()?, lap.len() as u64));
            }
        }
        Ok(Self(lap))
    }

    /// Verifies a solver's answers and warms it up. Returns how many puzzles, in whole laps, it solves in about
    /// so many milliseconds; 0 if it is too slow.
    pub fn trial(&self, name: &str, milliseconds: f64) -> Result<usize> {
        let (solver, started) = (name.parse::<SolverName>()?.solver(), Instant::now());
        for batch in self.0.chunks(solver.lanes()) {
            let left = LONGEST_LAP.saturating_sub(started.elapsed());
            let outcomes = solver.solve_batch(batch, &Limits::default().with_timeout(Some(left)));
            if left.is_zero() || outcomes.iter().any(|outcome| outcome.end == End::TimedOut) {
                return Ok(0);
            }
            require_right(batch.iter().zip(&outcomes).all(|(own, end)| is_right(own, end)), name)?;
        }
        let (mut laps, mut time) = (1, started.elapsed().as_secs_f64() * 1000.0);
        while time < milliseconds / 2.0 {
            laps *= 2;
            time = self.solve(name, laps * self.0.len(), 0, laps * self.0.len())?;
        }
        Ok(((laps as f64 * milliseconds / time).round() as usize).max(1) * self.0.len())
    }

    /// Solves `count` puzzles from `start`, of a `total` of whole laps. Each half of the lap is repeated in its
    /// turn, so that an uneven one stays uneven. Returns the milliseconds.
    pub fn solve(&self, name: &str, total: usize, start: usize, count: usize) -> Result<f64> {
        let (solver, started) = (name.parse::<SolverName>()?.solver(), Instant::now());
        let (first, second) = self.0.split_at(self.0.len().div_ceil(2));
        let puzzle = |at: usize| {
            let half = if at < total / self.0.len() * first.len() { first } else { second };
            half[at % half.len()].clone()
        };
        let batch = Vec::from_iter((start..start + count).map(puzzle));
        let outcomes = solver.solve_batch(&batch, &Limits::default());
        require_right(outcomes.iter().all(Outcome::is_unique), name)?;
        Ok(started.elapsed().as_secs_f64() * 1000.0)
    }

    pub fn length(&self) -> usize {
        self.0.len()
    }

    /// So many puzzles as the shader takes them, going round the list.
    pub fn records(&self, count: usize) -> Vec<u8> {
        let mut records = vec![record::CLASHING; count];
        for (record, puzzle) in records.iter_mut().zip(self.0.iter().cycle()) {
            record::pack(puzzle, record);
        }
        records.into_flattened()
    }

    /// Takes the records back from the shader, and solves any puzzle that it has left. The first lap's
    /// answers are verified.
    pub fn finish(&self, records: &[u8]) -> Result<()> {
        for (at, (record, puzzle)) in
            records.as_chunks().0.iter().zip(self.0.iter().cycle()).enumerate()
        {
            let mut cells = [0; 81];
            record::unpack(record, &mut cells);
            let is_right = match record::account(record).solutions {
                Some(1) => at >= self.0.len() || validate::solution(puzzle, &cells).is_empty(),
                Some(_) => false,
                None => Fastest.solve(puzzle, &Limits::default()).is_unique(),
            };
            require_right(is_right, "gpu")?;
        }
        Ok(())
    }
}

/// The shader's two sources, and the sizes that its host has to know.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Shader {
    search: String,
    convert: String,
    group: usize,
    trays: usize,
    tray_size: usize,
    planes_bytes: usize,
    stack_bytes: usize,
    most_sweeps: u32,
}

#[wasm_bindgen]
pub fn shader() -> Result<Ts<Shader>> {
    let shader = Shader {
        search: program::search(),
        convert: program::convert(),
        group: program::GROUP,
        trays: program::MOST_TRAYS,
        tray_size: program::TRAY_SIZE,
        planes_bytes: program::PLANES_BYTES,
        stack_bytes: program::STACK_BYTES,
        most_sweeps: program::MOST_SWEEPS,
    };
    Ok(shader.into_ts()?)
}
