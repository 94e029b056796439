//! One move of a solution, and the reason for it.

use std::fmt;

use sudoku_deduction::Candidate;
use sudoku_language::Language;
use sudoku_language::phrase::{Phrase, ToPhrase, joined};

use crate::reason::{Argument, Conclusion, Focus, Line};
use crate::technique::{Rating, Technique};

/// One use of a technique. It holds no words: a [`Language`] says it, and it displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The technique.
    pub technique: Technique,
    /// How hard it is; `None` for a hypothesis, and for a variant's techniques.
    pub rating: Option<Rating>,
    /// The digits that it places. Their peers lose them too, which `eliminations` does not list.
    pub placements: Vec<Candidate>,
    /// The candidates that it removes.
    pub eliminations: Vec<Candidate>,
    /// The candidates that the argument rests on.
    pub pattern: Vec<Candidate>,
    /// Where to look, without giving the step away.
    pub focus: Focus,
    /// Why it holds.
    pub argument: Argument,
    /// Its placements or eliminations, as players name them.
    pub conclusion: Conclusion,
}

impl Step {
    /// Its technique, and any rating.
    pub fn title(&self, language: Language) -> String {
        let name = language.say(&self.technique);
        self.rating.map_or_else(|| name.clone(), |rating| format!("{name} ({rating})"))
    }

    /// The argument and the conclusion in lines, which are indented where the argument branches.
    pub fn lines(&self) -> Vec<Line> {
        let (mut lines, conclusion) = (self.argument.lines(), self.conclusion.phrase());
        let is_one_line = lines.len() == 1;
        let last = match lines.pop_if(|_| is_one_line) {
            Some(Line { depth, words }) => Line { depth, words: joined([words, conclusion], " ") },
            None => Line { depth: 0, words: conclusion },
        };
        lines.push(last);
        lines
    }
}

impl ToPhrase for Step {
    fn phrase(&self) -> Phrase {
        Phrase::Joined(" ", self.lines().into_iter().map(|line| line.words).collect())
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::ENGLISH.say(self))
    }
}
