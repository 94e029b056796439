//! Clues being typed in, and what the solver says of them.

use std::ops::ControlFlow;
use std::time::Duration;

use sudoku_core::validate::Breach;
use sudoku_core::{End, Grid, Limits, Puzzle, Shape, Solver, validate};
use sudoku_language::phrase::Phrase;
use sudoku_language::{Language, phrase};

const MOST_SOLUTIONS: u64 = 50;
/// Once it is known that there are several solutions, the list of them gets this long.
const LISTING_TIME: Duration = Duration::from_millis(500);

/// Clues, with their first few solutions.
pub struct Entry {
    /// The clues.
    pub puzzle: Puzzle,
    solutions: Vec<Grid>,
    /// How many are known to exist, which may be one more than are listed.
    count: usize,
    end: End,
    /// Which solution is on the screen, if any. After a change of the clues it is the first, once there is one.
    pub shown: Option<usize>,
}

impl Entry {
    /// Solves the puzzle.
    pub fn new(puzzle: Puzzle, solver: &dyn Solver, limits: &Limits) -> Self {
        // A listing is far slower than this on a large grid that is hard.
        let first = solver.solve(&puzzle, limits);
        let (mut solutions, mut end) = (Vec::new(), first.end);
        if first.solutions > 1 {
            let limits = limits.clone().with_timeout(Some(LISTING_TIME));
            let keep = &mut |cells: &[u8]| {
                solutions.push(cells.into());
                ControlFlow::Continue(())
            };
            end =
                solver.for_each_solution(&puzzle, &limits.with_solutions(MOST_SOLUTIONS), keep).end;
        }
        if solutions.is_empty() {
            solutions.extend(first.solution);
        }
        let count = solutions.len().max(first.solutions as usize);
        Self { puzzle, solutions, count, end, shown: None }
    }

    /// Changes a clue, and solves the puzzle again.
    pub fn set(&mut self, cell: usize, digit: u8, solver: &dyn Solver, limits: &Limits) {
        let mut clues = self.puzzle.clues().clone();
        if std::mem::replace(&mut clues[cell], digit) != digit
            && let Ok(puzzle) = self.puzzle.with_clues(clues)
        {
            *self = Self { shown: self.shown.map(|_| 0), ..Self::new(puzzle, solver, limits) };
        }
    }

    /// Shows the next solution, and after the last none.
    pub fn step(&mut self) {
        self.shown = Some(self.shown.map_or(0, |shown| shown + 1))
            .filter(|&next| next < self.solutions.len());
    }

    /// The one that is shown.
    pub fn solution(&self) -> Option<&Grid> {
        self.solutions.get(self.shown?)
    }

    /// The solutions that have been found.
    pub fn solutions(&self) -> &[Grid] {
        &self.solutions
    }

    /// Whether it is proved to have exactly one solution.
    pub fn is_proper(&self) -> bool {
        self.count == 1 && self.end == End::Exhausted && !self.puzzle.has_unread_rule()
    }

    /// Whether it may have a solution.
    pub fn is_playable(&self) -> bool {
        self.count > 0 || self.end != End::Exhausted
    }

    /// How many solutions there are, in words.
    pub fn verdict(&self, language: Language) -> String {
        let is_unread = self.puzzle.has_unread_rule();
        let verdict = match (self.count, self.end) {
            (0, End::Exhausted) => {
                clash("entry-clash", &self.puzzle).unwrap_or(phrase!("entry-none"))
            }
            (1, End::Exhausted) if is_unread => phrase!("conditional"),
            (1, End::Exhausted) => phrase!("entry-one"),
            (count, End::Exhausted) => phrase!("entry-several", count),
            (0 | 1, _) => phrase!("entry-too-hard"),
            (count, _) => phrase!("entry-many", count),
        };
        let shown =
            self.solution().and(self.shown).map(|shown| phrase!("entry-shown", number = shown + 1));
        let needs_remark = is_unread && (self.count, self.end) != (1, End::Exhausted);
        let parts = [Some(verdict), needs_remark.then(|| phrase!("variant-unread")), shown];
        language.say(&phrase::joined(parts.into_iter().flatten(), " "))
    }
}

/// The message `id` about the first two digits that clash, or one about the first rule that is broken.
pub fn clash(id: &'static str, position: &Puzzle) -> Option<Phrase> {
    let violation = validate::clues(position).into_iter().next()?;
    let cells = violation.cells().iter().map(|&cell| position.shape().coordinates(cell));
    Some(match violation.breach() {
        Breach::Clash { first, second, digit } => phrase!(id, first, second, digit),
        _ => phrase!("game-broken", cells = phrase::and(cells)),
    })
}

/// A pasted puzzle in the shape of the grid that it is pasted into, since its cells alone cannot say that
/// there are diagonals, or which way the boxes lie. One that says more than its cells stays as it is.
pub fn in_shape_of(grid: &Puzzle, pasted: Puzzle) -> Puzzle {
    let (shape, own) = (grid.shape(), pasted.shape());
    let is_bare = own.box_size() == Shape::default_box(own.size())
        && own.box_size().is_some()
        && !own.has_diagonals()
        && !pasted.is_variant()
        && pasted.marks().is_none();
    let fits = is_bare && shape.box_size().is_some() && shape.origins() == own.origins();
    pasted.with_shape(shape).ok().filter(|_| fits).unwrap_or(pasted)
}
