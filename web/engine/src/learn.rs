//! The whole solution, step by step.

use serde::Serialize;
use sudoku_core::{Limits, Puzzle, Solver};
use sudoku_game::when_full;
use sudoku_kit::Fastest;
use sudoku_language::phrase;
use sudoku_logic::{Step, Study, Technique};
use sudoku_print::{Item, position_figure};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::stages::{Stage, stages};
use crate::words::language;

/// A puzzle's steps. It stays in the worker, since the pictures of all of them could take megabytes.
#[wasm_bindgen]
pub struct Lesson {
    puzzle: Puzzle,
    start: Study,
    steps: Vec<Step>,
    is_unique: bool,
}

#[derive(Serialize, Tsify)]
pub struct Heading {
    title: String,
    level: String,
}

/// A step, and the position before it.
#[derive(Serialize, Tsify)]
pub struct Drawn {
    /// After the last step there is one stage, which is the solution.
    stages: Vec<Stage>,
    values: Vec<u8>,
    candidates: Vec<Vec<u8>>,
}

#[wasm_bindgen]
impl Lesson {
    /// Fails, in that language, if the puzzle has no solution.
    #[wasm_bindgen(constructor)]
    pub fn new(line: &str, code: &str) -> Result<Self> {
        let puzzle: Puzzle = line.parse()?;
        let outcome = Fastest.solve(&puzzle, &Limits::default());
        let start = Study::new(&puzzle, &outcome)
            .ok_or_else(|| JsError::new(&language(code).words("hint-unsolvable")))?;
        let steps = start.steps().unwrap_or_else(|(_, found)| found);
        Ok(Self { puzzle, start, steps, is_unique: outcome.is_unique() })
    }

    /// The steps show no ratings. They are taken in the order that teaches best, in which one may rate above
    /// the puzzle.
    pub fn headings(&self, code: &str) -> Result<Vec<Ts<Heading>>> {
        let heading = |step: &Step| {
            let level = step.technique.level().name().to_owned();
            Ok(Heading { title: language(code).say(&step.technique), level }.into_ts()?)
        };
        self.steps.iter().map(heading).collect()
    }

    /// The first of the hardest steps.
    pub fn hardest(&self) -> Option<usize> {
        let hardness = |Step { technique, rating, .. }: &Step| {
            (technique.level(), *technique == Technique::Hypothesis, *rating)
        };
        (0..self.steps.len()).rev().max_by_key(|&at| hardness(&self.steps[at]))
    }

    /// The level and any rating in words, or why it has none.
    pub fn difficulty(&self, code: &str) -> String {
        let language = language(code);
        if self.is_unique && self.puzzle.has_unread_rule() {
            return language.words("conditional");
        }
        let Some(Ok(found)) = self.is_unique.then(|| self.start.rate()) else {
            return language.words("several-solutions");
        };
        language.say(&match (found.level, found.rating) {
            (level, Some(rating)) => phrase!("rated", level, rating = rating.to_string()),
            (level, None) if found.is_above() => phrase!("rated-above", level),
            (level, None) => phrase!("chapter-level", level),
        })
    }

    pub fn draw(&self, index: usize, code: &str) -> Result<Ts<Drawn>> {
        let (mut study, language) = (self.start.clone(), language(code));
        self.steps.iter().take(index).for_each(|step| study.apply(step));
        let position = Item::of_position(&self.puzzle, &study)?;
        let stages = match self.steps.get(index) {
            Some(step) => stages(&position, step, language),
            None => {
                let heading = language.words(when_full(&self.puzzle));
                vec![Stage {
                    heading,
                    lines: Vec::new(),
                    picture: position_figure(&position),
                    cell: None,
                }]
            }
        };
        let values = study.values().to_vec();
        let candidates = (0..values.len()).map(|cell| study.candidates(cell).collect()).collect();
        Ok(Drawn { stages, values, candidates }.into_ts()?)
    }
}
