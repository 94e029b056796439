//! Finds the level and the solution of each puzzle that is to be printed, and says what is wrong with it.

use std::collections::HashMap;

use sudoku_core::{Cancel, End, Outcome, Puzzle};
use sudoku_generate::is_gentle;
use sudoku_logic::Study;
use sudoku_print::Item;
use sudoku_report::Place;
use sudoku_tasks::{Canonical, Check, Fault, Pipeline, Sharing, SolveOptions, Status};

use crate::advice;
use crate::terminal::Diagnostics;

#[derive(Default)]
pub struct Proofreader {
    solving: SolveOptions,
    cancel: Cancel,
    /// Whether solutions are printed, so that a puzzle with several is a shortfall.
    needs_solutions: bool,
    /// Whether the puzzles are sorted by how hard they are.
    is_for_book: bool,
    pub diagnostics: Diagnostics,
    pub has_shortfall: bool,
    /// The first puzzle of each canonical form, or else of itself with its rules sorted, and its place.
    first: HashMap<Puzzle, (Puzzle, Place)>,
}

impl Proofreader {
    pub fn new(
        solving: SolveOptions,
        cancel: Cancel,
        has_solutions: bool,
        is_for_book: bool,
    ) -> Self {
        let needs_solutions = has_solutions || is_for_book;
        Self { solving, cancel, needs_solutions, is_for_book, ..Self::default() }
    }

    /// Gives an item the level and the solution of the puzzle that it started as. Returns whether to print it.
    pub fn complete(&mut self, item: &mut Item, start: &Puzzle, place: &Place) -> bool {
        let task = Check { solving: self.solving, ..Check::default() };
        let (answer, _) = Pipeline::new(&task, &Sharing::default(), &self.cancel).one(start);
        let cause = match (answer.status, &answer.faults[..]) {
            (Status::Cancelled, _) => return true,
            (_, [Fault::UnreadRule, ..]) => {
                self.diagnostics.faults(place, &answer.faults);
                self.has_shortfall = true;
                return false;
            }
            (Status::Unique, _) => {
                let mut proof = Outcome::default();
                (proof.solutions, proof.solution) = (1, answer.solution);
                let limits = self.solving.limits(&self.cancel);
                let study = Study::new(start, &proof).map(|study| study.with_limits(&limits));
                let level = study.as_ref().map(Study::level);
                item.level = level.and_then(Result::ok);
                if let Some(study) = study.filter(|_| self.is_for_book) {
                    item.is_gentle = is_gentle(start, &study);
                    item.rating = start.is_classic().then(|| study.rating().ok()?).flatten();
                }
                item.solution = proof.solution.filter(|_| self.needs_solutions);
                if level == Some(Err(End::TimedOut)) {
                    self.remark(
                        place,
                        "printed without a level: none was found within --timeout".into(),
                    );
                }
                return true;
            }
            (Status::Timeout, _) => "it was not solved within --timeout".to_owned(),
            (_, faults) => advice::on_faults(faults),
        };
        self.remark(place, format!("printed without a level or a solution: {cause}"));
        self.has_shortfall |= self.needs_solutions || !answer.status.has_solution();
        true
    }

    /// Warns if an earlier puzzle was the same. A classic one is known in any disguise.
    pub fn note_repeat(&mut self, puzzle: &Puzzle, place: &Place) {
        let (_, form) = Pipeline::new(&Canonical, &Sharing::default(), &self.cancel).one(puzzle);
        let mut rules = puzzle.rules().to_vec();
        rules.sort_by_cached_key(ToString::to_string);
        let form = form.or(puzzle.clone().with_rules(rules).ok()).unwrap_or_else(|| puzzle.clone());
        let Some((earlier, at)) = self.first.get(&form) else {
            self.first.insert(form, (puzzle.clone(), place.clone()));
            return;
        };
        let how = if earlier == puzzle { "" } else { ", in disguise" };
        self.remark(place, format!("warning: the book has this puzzle already, from {at}{how}"));
    }

    fn remark(&mut self, place: &Place, words: String) {
        self.diagnostics.remark(place, None, || words);
    }
}
