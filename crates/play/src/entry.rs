//! The entry mode: clues being typed in, and what the solver says of them.

use std::ops::ControlFlow;

use sudoku_core::validate::Breach;
use sudoku_core::{End, Grid, Puzzle, Solver, validate};
use sudoku_language::phrase::Phrase;
use sudoku_language::{Language, phrase};

use crate::hint::time_limit;

const MOST_SOLUTIONS: u64 = 50;

pub struct Entry {
    pub puzzle: Puzzle,
    solutions: Vec<Grid>,
    end: End,
    /// Which solution is on the screen, if any. After a change of the clues it is the first, once there is one.
    pub shown: Option<usize>,
}

impl Entry {
    pub fn new(puzzle: Puzzle, solver: &dyn Solver) -> Self {
        let mut solutions = Vec::new();
        let outcome = solver.for_each_solution(
            &puzzle,
            &time_limit().with_solutions(MOST_SOLUTIONS),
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
            *self = Self { shown: self.shown.map(|_| 0), ..Self::new(puzzle, solver) };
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

    pub fn verdict(&self, language: Language) -> String {
        let verdict = match (self.solutions.len(), self.end) {
            (0, End::Exhausted) => {
                clash("entry-clash", &self.puzzle).unwrap_or(phrase!("entry-none"))
            }
            (1, End::Exhausted) => phrase!("entry-one"),
            (count, End::Exhausted) => phrase!("entry-several", count),
            (0 | 1, _) => phrase!("entry-too-hard"),
            (count, _) => phrase!("entry-many", count),
        };
        let shown =
            self.solution().and(self.shown).map(|shown| phrase!("entry-shown", number = shown + 1));
        language.say(&phrase::joined([verdict].into_iter().chain(shown), " "))
    }
}

/// A message about the first two digits that clash.
pub fn clash(id: &'static str, position: &Puzzle) -> Option<Phrase> {
    let Breach::Clash { first, second, digit } = validate::clues(position).first()?.breach() else {
        return None;
    };
    Some(phrase!(id, first, second, digit))
}
