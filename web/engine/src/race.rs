//! The solvers' part of the race. The page shares the work out.

use std::time::Duration;

use serde::Serialize;
use sudoku_core::{End, Instant, Limits, Outcome, Puzzle, Solver, validate};
use sudoku_gpu::{program, record};
use sudoku_kit::{Fastest, SolverName};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Result;

/// A solver races on as much of the list as it solves in about this time.
const TRIAL: Duration = Duration::from_millis(400);
const PUZZLE_TIMEOUT: Duration = Duration::from_secs(3);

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

/// A list of proper classic puzzles.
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
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self> {
        let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        Ok(Self(lines.map(|line| Ok(line.parse()?)).collect::<Result<_>>()?))
    }

    /// Warms a solver up and verifies its answers. Returns how many of the first puzzles it has solved.
    pub fn trial(&self, name: &str) -> Result<usize> {
        let (solver, started) = (name.parse::<SolverName>()?.solver(), Instant::now());
        let (limits, mut solved) = (Limits::default().with_timeout(Some(PUZZLE_TIMEOUT)), 0);
        for batch in self.0.chunks(solver.lanes()).take_while(|_| started.elapsed() < TRIAL) {
            for (puzzle, outcome) in batch.iter().zip(solver.solve_batch(batch, &limits)) {
                if outcome.end == End::TimedOut {
                    return Ok(solved);
                }
                require_right(is_right(puzzle, &outcome), name)?;
                solved += 1;
            }
        }
        Ok(solved)
    }

    /// Solves `count` puzzles from `start`, of a `total` that is made of the list's first `lap`. Each half
    /// of those is repeated in its turn, so that an uneven list stays uneven. Returns the milliseconds.
    pub fn solve(
        &self,
        name: &str,
        lap: usize,
        total: usize,
        start: usize,
        count: usize,
    ) -> Result<f64> {
        let (solver, started) = (name.parse::<SolverName>()?.solver(), Instant::now());
        let (first, second) = self.0[..lap].split_at(lap.div_ceil(2));
        let puzzle = |at: usize| {
            let half = if at < total / lap * first.len() { first } else { second };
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
