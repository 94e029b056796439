//! A puzzle with the right digits that an answer has put in so far.

use sudoku_core::{End, Grid, Instant, Limits, Outcome, Puzzle, Solver};

use crate::answer::Answer;
use crate::fastest::Fastest;
use crate::status::Status;

/// A position that has a solution. A digit is right if it still has one then, so where the puzzle has several, a
/// mark does not depend on which of them the solver came to first.
pub struct Position<'a> {
    puzzle: &'a Puzzle,
    cells: Grid,
    solution: Grid,
    is_unique: bool,
    limits: &'a Limits,
    started: Instant,
}

impl<'a> Position<'a> {
    /// `None` if the puzzle has no solution.
    pub fn new(puzzle: &'a Puzzle, answer: &Answer, limits: &'a Limits) -> Option<Self> {
        let (cells, solution) = (puzzle.clues().clone(), answer.solution.clone()?);
        let is_unique = matches!(answer.status, Status::Unique | Status::Conditional);
        Some(Self { puzzle, cells, solution, is_unique, limits, started: Instant::now() })
    }

    pub fn cells(&self) -> &Grid {
        &self.cells
    }

    /// Whether it is known to have only one solution.
    pub fn is_unique(&self) -> bool {
        self.is_unique
    }

    /// Puts a digit in if it is right, and returns whether it is.
    pub fn play(&mut self, cell: usize, digit: u8) -> Result<bool, End> {
        if digit != self.solution[cell] {
            let Some(other) = self.other_solution(cell, digit)? else { return Ok(false) };
            self.solution = other;
        }
        self.cells[cell] = digit;
        Ok(true)
    }

    /// Whether more than one digit would be right in a cell.
    pub fn is_open(&self, cell: usize) -> Result<bool, End> {
        for digit in self.puzzle.allowed(cell).filter(|&digit| digit != self.solution[cell]) {
            if self.other_solution(cell, digit)?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The position as a puzzle, and what a solver makes of it.
    pub fn solved(&mut self) -> Result<(Puzzle, Outcome), End> {
        let (puzzle, outcome) = self.solve(self.cells.clone(), 2)?;
        self.is_unique = outcome.is_unique();
        Ok((puzzle, outcome))
    }

    /// The limits, for what is left of the time.
    pub fn limits(&self) -> Limits {
        self.limits.after(self.started.elapsed())
    }

    fn other_solution(&self, cell: usize, digit: u8) -> Result<Option<Grid>, End> {
        let is_allowed = || self.puzzle.allowed(cell).any(|allowed| allowed == digit);
        let clashes =
            || self.puzzle.shape().peers(cell).iter().any(|&peer| self.cells[peer] == digit);
        if self.is_unique || self.cells[cell] != 0 || !is_allowed() || clashes() {
            return Ok(None);
        }
        let mut cells = self.cells.clone();
        cells[cell] = digit;
        Ok(self.solve(cells, 1)?.1.solution)
    }

    fn solve(&self, cells: Grid, solutions: u64) -> Result<(Puzzle, Outcome), End> {
        let puzzle = self.puzzle.with_clues(cells).expect("allowed digits fit their puzzle");
        let outcome = Fastest.solve(&puzzle, &self.limits().with_solutions(solutions));
        match outcome.end {
            End::Exhausted | End::Enough => Ok((puzzle, outcome)),
            end => Err(end),
        }
    }
}
