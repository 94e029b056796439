//! Asks the solver and the techniques what to tell the player.

use sudoku_core::{End, Limits, Outcome, Puzzle, Solver, validate};
use sudoku_language::{Language, phrase};
use sudoku_logic::{Level, Step, Study};

use crate::game::Game;

const TOO_HARD: Hint = Hint::Nothing("hint-too-hard");

/// What a player is told.
pub enum Hint {
    /// A step, and how many of its three stages have been shown.
    Step(Box<Step>, u8),
    /// Cells with a wrong digit, or with the right one ruled out.
    Mistakes(Vec<usize>),
    /// The message that says why.
    Nothing(&'static str),
}

/// The message for a full grid in which nothing is found wrong.
pub fn when_full(puzzle: &Puzzle) -> &'static str {
    if puzzle.has_unread_rule() { "grid-full-conditional" } else { "grid-full" }
}

/// One who has solved a puzzle, and can advise on games of it.
pub struct Tutor<'a> {
    puzzle: Puzzle,
    solver: &'a dyn Solver,
    limits: Limits,
    start: Outcome,
}

impl<'a> Tutor<'a> {
    /// The limits hold for each search by itself.
    pub fn new(puzzle: &Puzzle, solver: &'a dyn Solver, limits: Limits) -> Self {
        Self { puzzle: puzzle.clone(), solver, start: solver.solve(puzzle, &limits), limits }
    }

    /// The level of a proper puzzle, if it can be found in time.
    pub fn level(&self) -> Option<Level> {
        let study = Study::new(&self.puzzle, &self.start)
            .filter(|_| self.start.proves_proper(&self.puzzle))?;
        study.with_limits(&self.limits).level().ok()
    }

    /// The outcome of a position that can still be solved, or else what to say of it.
    fn solved(&self, position: &Puzzle) -> Result<Outcome, Hint> {
        let Some(solution) = &self.start.solution else {
            let is_proved = self.start.end == End::Exhausted;
            return Err(if is_proved { Hint::Nothing("hint-unsolvable") } else { TOO_HARD });
        };
        let mistakes = validate::mistakes(position, solution);
        if mistakes.is_empty() {
            return Ok(self.start.clone());
        }
        // With several solutions, the player may be on the way to another one.
        let other = (!self.start.is_unique()).then(|| self.solver.solve(position, &self.limits));
        other.filter(|other| other.solutions > 0).ok_or(Hint::Mistakes(mistakes))
    }

    /// Where the player has gone wrong, or that they have not.
    pub fn check(&self, game: &Game) -> Hint {
        self.solved(&game.visible_position()).err().unwrap_or(Hint::Nothing("hint-no-mistakes"))
    }

    /// Takes moves back until nothing is wrong.
    pub fn undo_mistakes(&self, game: &mut Game) {
        while matches!(self.check(game), Hint::Mistakes(_)) && game.undo() {}
    }

    /// Where the player has gone wrong, or else the next step at its first stage.
    pub fn hint(&self, game: &Game) -> Hint {
        self.next_step(game).map_or_else(|hint| hint, |(_, step)| Hint::Step(Box::new(step), 1))
    }

    /// The first step that the player has not made, even in pencil, and the position before it.
    ///
    /// # Errors
    ///
    /// What to say in its place.
    pub fn next_step(&self, game: &Game) -> Result<(Study, Step), Hint> {
        let mut position = game.visible_position();
        let outcome = self.solved(&position)?;
        if game.automatic_marks {
            position = position.with_marks(game.marks()).map_err(|_| TOO_HARD)?;
        }
        let mut study = Study::new(&position, &outcome).ok_or(TOO_HARD)?.with_limits(&self.limits);
        loop {
            let step = study.next_step().map_err(|_| TOO_HARD)?;
            let step = step.ok_or(Hint::Nothing(when_full(&self.puzzle)))?;
            if !game.shows(&step.placements, &step.eliminations) {
                return Ok((study, step));
            }
            study.apply(&step);
        }
    }
}

impl Hint {
    /// As much as its stage gives away.
    pub fn text(&self, game: &Game, language: Language) -> String {
        language.say(&match self {
            Self::Step(step, stage) => {
                let (place, technique) = (&step.focus, language.say(&step.technique));
                match stage {
                    1 => phrase!("look-at", place),
                    2 => phrase!("hint-technique", place, technique),
                    _ => phrase!("hint-step", technique, step = **step),
                }
            }
            Self::Mistakes(cells) => {
                let names = cells.iter().map(|&cell| game.puzzle.shape().coordinates(cell));
                phrase!("hint-mistakes", cells = phrase::joined(names, ", "))
            }
            Self::Nothing(why) => phrase!(why),
        })
    }

    /// The step, once it is to be drawn on the grid.
    pub fn drawn(&self) -> Option<&Step> {
        match self {
            Self::Step(step, 3..) => Some(step),
            _ => None,
        }
    }
}
