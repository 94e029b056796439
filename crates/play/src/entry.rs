//! The entry mode: clues being typed in, and what the solver says of them.

use std::ops::ControlFlow;

use sudoku_core::{End, Grid, Puzzle, Solver, validate};

use crate::hint::patience;

const MOST_SOLUTIONS: u64 = 50;

pub struct Entry {
    pub puzzle: Puzzle,
    solutions: Vec<Grid>,
    end: End,
    /// Which solution is on the screen, if any.
    shown: Option<usize>,
}

impl Entry {
    pub fn new(puzzle: Puzzle, solver: &dyn Solver) -> Self {
        let mut solutions = Vec::new();
        let outcome = solver.for_each_solution(
            &puzzle,
            &patience().with_solutions(MOST_SOLUTIONS),
            &mut |cells| {
                solutions.push(cells.into());
                ControlFlow::Continue(())
            },
        );
        Self { puzzle, solutions, end: outcome.end, shown: None }
    }

    pub fn set(&mut self, cell: usize, digit: u8, solver: &dyn Solver) {
        let mut clues = self.puzzle.clues().clone();
        if std::mem::replace(&mut clues[cell], digit) != digit
            && let Ok(puzzle) = self.puzzle.with_clues(clues)
        {
            *self = Self::new(puzzle, solver);
        }
    }

    /// Shows the next solution, and after the last none.
    pub fn step(&mut self) {
        self.shown = Some(self.shown.map_or(0, |shown| shown + 1))
            .filter(|&next| next < self.solutions.len());
    }

    pub fn solution(&self) -> Option<&Grid> {
        self.solutions.get(self.shown?)
    }

    pub fn is_playable(&self) -> bool {
        !self.solutions.is_empty() || self.end != End::Exhausted
    }

    pub fn verdict(&self) -> String {
        let verdict = match (self.solutions.len(), self.end) {
            (0, End::Exhausted) => validate::clues(&self.puzzle)
                .first()
                .map_or("No solution.".to_owned(), |clash| format!("No solution: {clash}.")),
            (1, End::Exhausted) => "Exactly one solution.".to_owned(),
            (count, End::Exhausted) => format!("{count} solutions."),
            (0 | 1, _) => "Too hard to tell at once.".to_owned(),
            (count, _) => format!("At least {count} solutions."),
        };
        self.shown
            .into_iter()
            .fold(verdict, |verdict, shown| format!("{verdict} This is number {}.", shown + 1))
    }
}
