//! A step as a program gets it: with its words, and without the structure of its argument, which changes
//! as techniques are added.

use std::fmt;

use sudoku_core::{Digits, Shape};
use sudoku_language::Language;
use sudoku_logic::reason::{self, Argument, Claim, Ending};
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
    /// Where to look, such as `box 5`, or `the places for 7`.
    pub place: String,
    /// The argument and the conclusion in words.
    pub text: String,
    /// What a hypothesis tries. Each trial is followed by those inside it.
    pub trials: Vec<Trial>,
    /// What each cell may hold before the step, if that is [asked for](crate::Options::with_step_candidates). A filled
    /// cell has none.
    pub candidates: Option<Vec<Digits>>,
}

/// A digit that is tried, the singles that follow, and how that ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// How many trials it is inside.
    pub depth: usize,
    /// The digit.
    pub tried: Candidate,
    /// The singles.
    pub singles: Vec<Candidate>,
    /// `contradiction`, `solution`, `too-long` to show, or `split` into the deeper trials that follow.
    pub ending: &'static str,
}

impl Step {
    pub(crate) fn new(
        step: &sudoku_logic::Step,
        shape: &Shape,
        candidates: Option<Vec<Digits>>,
        language: Language,
    ) -> Self {
        let mut flat = Vec::new();
        if let Argument::Hypothesis { trials, .. } = &step.argument {
            flatten(trials, 0, shape, &mut flat);
        }
        Self {
            technique: step.technique,
            rating: step.rating,
            placements: step.placements.clone(),
            eliminations: step.eliminations.clone(),
            pattern: step.pattern.clone(),
            place: language.say(&step.focus),
            text: language.say(step),
            trials: flat,
            candidates,
        }
    }
}

fn flatten(trials: &[reason::Trial], depth: usize, shape: &Shape, flat: &mut Vec<Trial>) {
    let candidate = |Claim { cell, digit, .. }: &Claim| {
        Candidate::new(shape.cell_of(*cell).expect("a step names its own cells"), digit.digit())
    };
    for reason::Trial { assumption, singles, ending, .. } in trials {
        let (tried, singles) = (candidate(assumption), singles.iter().map(candidate).collect());
        flat.push(Trial { depth, tried, singles, ending: ending.name() });
        if let Ending::Split { trials, .. } = ending {
            flatten(trials, depth + 1, shape, flat);
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
