//! A step as a program gets it: with its words, and without the structure of its argument, which changes
//! as techniques are added.

use std::fmt;

use sudoku_language::Language;
use sudoku_logic::{Candidate, Rating, Technique};

/// One use of a technique. It displays as its `text`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The technique.
    pub technique: Technique,
    /// How hard it is; `None` for a hypothesis.
    pub rating: Option<Rating>,
    /// The digits that it places. Their peers lose them too, which `eliminations` does not list.
    pub placements: Vec<Candidate>,
    /// The candidates that it removes.
    pub eliminations: Vec<Candidate>,
    /// The candidates that the argument rests on.
    pub pattern: Vec<Candidate>,
    /// Where to look, in English: `box 5`, or `the places for 7`.
    pub place: String,
    /// The argument and the conclusion in English.
    pub text: String,
}

impl Step {
    pub(crate) fn new(step: sudoku_logic::Step) -> Self {
        let (place, text) = (Language::ENGLISH.say(&step.focus), step.to_string());
        let sudoku_logic::Step { technique, rating, placements, eliminations, pattern, .. } = step;
        Self { technique, rating, placements, eliminations, pattern, place, text }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
