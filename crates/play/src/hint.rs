//! Asks the solver and the techniques what to tell the player.

use std::time::Duration;

use sudoku_core::{End, Limits, Solver};
use sudoku_deduction::{Step, Study};

use crate::game::Game;

/// The screen stands still while the solver thinks, so this is all that it gets.
pub fn patience() -> Limits {
    Limits::default().with_timeout(Some(Duration::from_secs(2)))
}

pub enum Hint {
    /// A step, and how many of its three stages have been shown.
    Step(Box<Step>, u8),
    /// Cells with a wrong digit, or with the right one ruled out.
    Mistakes(Vec<usize>),
    Nothing(&'static str),
}

impl Hint {
    pub fn new(game: &Game, solver: &dyn Solver) -> Self {
        const TOO_HARD: &str = "No hint was found in time.";
        let (position, start) = (game.position(), solver.solve(&game.puzzle, &patience()));
        let Some(solution) = &start.solution else {
            return Self::Nothing(if start.end == End::Exhausted {
                "This puzzle has no solution."
            } else {
                TOO_HARD
            });
        };
        let mistakes = Vec::from_iter(
            (0..solution.len()).filter(|&cell| !position.allowed(cell).contains(solution[cell])),
        );
        // With several solutions, the player may be on the way to another one.
        let now = if mistakes.is_empty() || start.is_unique() {
            start.clone()
        } else {
            solver.solve(&position, &patience())
        };
        if !mistakes.is_empty() && (start.is_unique() || now.solutions == 0) {
            return Self::Mistakes(mistakes);
        }
        match Study::new(&position, &now).map(|study| study.with_limits(&patience()).next_step()) {
            Some(Ok(Some(step))) => Self::Step(Box::new(step), 1),
            Some(Ok(None)) => Self::Nothing("The grid is full and right."),
            _ => Self::Nothing(TOO_HARD),
        }
    }

    pub fn text(&self, game: &Game) -> String {
        match self {
            Self::Step(step, 1) => format!("Look at {}. (h: the technique)", step.place),
            Self::Step(step, 2) => {
                format!("Look at {}. {}. (h: the step)", step.place, step.technique)
            }
            Self::Step(step, _) => format!("{}. {} (h: do it)", step.technique, step.text),
            Self::Mistakes(cells) => {
                let names =
                    Vec::from_iter(cells.iter().map(|&cell| game.puzzle.shape().cell_name(cell)))
                        .join(", ");
                format!(
                    "You have gone wrong at {names}: a wrong digit, or the right one ruled out."
                )
            }
            Self::Nothing(why) => (*why).to_owned(),
        }
    }

    /// The step, once it is to be drawn on the grid.
    pub fn drawn(&self) -> Option<&Step> {
        match self {
            Self::Step(step, 3..) => Some(step),
            _ => None,
        }
    }
}
