//! What the benchmarks and the cross-checks share: the solvers, the datasets, and a check of
//! answers.

use sudoku_core::{Outcome, Puzzle, Solver, shuffle, validate};
use sudoku_kit::SolverName;

/// Every solver that is available, `naive` first.
pub fn solvers() -> Vec<&'static dyn Solver> {
    SolverName::all().map(SolverName::solver).filter(|solver| solver.start().is_ok()).collect()
}

/// Whether it works on a real card, which needs many puzzles to show its speed.
pub fn is_on_a_card(solver: &dyn Solver) -> bool {
    solver.device().is_some_and(|device| !device.is_software)
}

/// `count` puzzles from a file of `datasets/`, going round it if need be, each shuffled
/// differently.
pub fn dataset(name: &str, count: usize) -> Vec<Puzzle> {
    let path = format!("{}/../datasets/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    let puzzles: Vec<Puzzle> =
        lines.take(count).map(|line| line.parse().expect("a puzzle")).collect();
    puzzles
        .iter()
        .cycle()
        .take(count)
        .zip(0..)
        .map(|(puzzle, seed)| shuffle(puzzle, seed))
        .collect()
}

/// Panics unless each puzzle was proved unique and its solution is right.
pub fn verify(puzzles: &[Puzzle], outcomes: &[Outcome]) {
    assert_eq!(puzzles.len(), outcomes.len());
    for (puzzle, outcome) in puzzles.iter().zip(outcomes) {
        assert!(outcome.is_unique(), "{puzzle}: {outcome:?}");
        assert_eq!(
            validate::solution(puzzle, outcome.solution.as_deref().unwrap_or_default()),
            [],
            "{puzzle}"
        );
    }
}
