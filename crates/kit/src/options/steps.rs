//! The calls that give a player's steps.

use sudoku_core::Puzzle;
use sudoku_language::Language;
use sudoku_logic::Technique;
use sudoku_tasks::{Answer, Explain, Scope, Steps};

use super::{Options, WithAnswers, without_answers};
use crate::error::Error;
use crate::step::Step;

#[derive(Clone, Debug, Default)]
pub struct StepOptions {
    techniques: Vec<Technique>,
    wants_candidates: bool,
    language: Language,
}

impl Options {
    /// Makes explanations and hints use no techniques but these. Where they are stuck, a hypothesis follows.
    pub fn with_techniques(mut self, techniques: &[Technique]) -> Self {
        self.steps.techniques = techniques.to_vec();
        self
    }

    /// Makes each step carry the [candidates](Step::candidates) before it.
    pub fn with_step_candidates(mut self) -> Self {
        self.steps.wants_candidates = true;
        self
    }

    /// Puts the words of steps in the language of a code, such as `fr`. `None` if there is no such language.
    pub fn in_language(mut self, code: &str) -> Option<Self> {
        self.steps.language = Language::named(code)?;
        Some(self)
    }

    /// # Errors
    ///
    /// See [`explain`](crate::explain).
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Vec<Step>, Error> {
        let (answer, found) = self.one(&self.explaining(Scope::ToTheEnd), puzzle);
        self.told(puzzle, answer, &found)
    }

    /// See [`explain_all`](crate::explain_all).
    pub fn explain_all(&self, puzzles: &[Puzzle]) -> Vec<Result<Vec<Step>, Error>> {
        without_answers(self.steps_all(puzzles, Scope::ToTheEnd))
    }

    /// # Errors
    ///
    /// See [`hint`](crate::hint).
    pub fn hint(&self, puzzle: &Puzzle) -> Result<Option<Step>, Error> {
        let (answer, found) = self.one(&self.explaining(Scope::Next), puzzle);
        Ok(self.told(puzzle, answer, &found)?.pop())
    }

    /// See [`steps_all`](crate::steps_all).
    pub fn steps_all(&self, puzzles: &[Puzzle], scope: Scope) -> WithAnswers<Vec<Step>> {
        self.many_with_answers(&self.explaining(scope), puzzles, |at, answer, found| {
            self.told(&puzzles[at], answer, &found)
        })
    }

    fn explaining(&self, scope: Scope) -> Explain {
        Explain {
            solving: self.solving,
            scope,
            techniques: self.steps.techniques.clone(),
            nesting: self.nesting(),
        }
    }

    fn told(&self, puzzle: &Puzzle, answer: Answer, found: &Steps) -> Result<Vec<Step>, Error> {
        if !answer.status.has_solution() {
            return Err(Error::of(answer));
        }
        let mut steps = Vec::new();
        found.replay(usize::MAX, |position, step| {
            let candidates =
                || (0..puzzle.clues().len()).map(|cell| position.candidates(cell)).collect();
            let candidates = self.steps.wants_candidates.then(candidates);
            steps.push(Step::new(step, puzzle.shape(), candidates, self.steps.language));
        });
        Ok(steps)
    }
}
