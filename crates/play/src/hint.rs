//! Asks the solver and the techniques what to tell the player.

use std::time::Duration;

use sudoku_core::{End, Limits, Puzzle, Solver, validate};
use sudoku_language::{Language, phrase};
use sudoku_logic::{Level, Step, Study};

use crate::game::Game;

/// The screen stands still while the solver thinks, so this is all that it gets.
pub fn time_limit() -> Limits {
    Limits::default().with_timeout(Some(Duration::from_secs(2)))
}

/// That of a proper puzzle, if it can be told in time.
pub fn level(puzzle: &Puzzle, solver: &dyn Solver) -> Option<Level> {
    let outcome =
        Some(solver.solve(puzzle, &time_limit())).filter(|outcome| outcome.is_unique())?;
    Study::new(puzzle, &outcome)?.with_limits(&time_limit()).level().ok()
}

pub enum Hint {
    /// A step, and how many of its three stages have been shown.
    Step(Box<Step>, u8),
    /// Cells with a wrong digit, or with the right one ruled out.
    Mistakes(Vec<usize>),
    /// The message that says why.
    Nothing(&'static str),
}

impl Hint {
    pub fn new(game: &Game, solver: &dyn Solver) -> Self {
        const TOO_HARD: &str = "hint-too-hard";
        let (position, start) = (game.position(), solver.solve(&game.puzzle, &time_limit()));
        let Some(solution) = &start.solution else {
            return Self::Nothing(if start.end == End::Exhausted {
                "hint-unsolvable"
            } else {
                TOO_HARD
            });
        };
        let mistakes = validate::mistakes(&position, solution);
        // With several solutions, the player may be on the way to another one.
        let now = if mistakes.is_empty() || start.is_unique() {
            start.clone()
        } else {
            solver.solve(&position, &time_limit())
        };
        if !mistakes.is_empty() && (start.is_unique() || now.solutions == 0) {
            return Self::Mistakes(mistakes);
        }
        match Study::new(&position, &now).map(|study| study.with_limits(&time_limit()).next_step())
        {
            Some(Ok(Some(step))) => Self::Step(Box::new(step), 1),
            Some(Ok(None)) => Self::Nothing("grid-full"),
            _ => Self::Nothing(TOO_HARD),
        }
    }

    pub fn text(&self, game: &Game, language: Language) -> String {
        language.say(&match self {
            Self::Step(step, stage) => {
                let (place, technique) = (&step.focus, language.say(&step.technique));
                match stage {
                    1 => phrase!("hint-where", place),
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
