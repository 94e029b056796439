//! Finds a few clues and rules that cannot all hold, by leaving out all that a puzzle has no solution without.

use std::fmt;

use serde::{Deserialize, Serialize};
use sudoku_core::{Digits, End, Instant, Limits, Puzzle, Solver};
use sudoku_rules::SomeRules;

use crate::fastest::Fastest;

/// A trial may take so many guesses, beside a multiple of those that the whole puzzle took.
const TRIAL_GUESSES: u64 = 20_000;
/// All trials together may take as many as so many of the longest.
const LONG_TRIALS: u64 = 15;
/// More culprits than these point at nothing.
const MOST_CULPRITS: usize = 3;

/// Clues and rules that cannot all hold. It displays as a clause that names them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Conflict {
    /// Clues such as `r1c1=5`, pencil marks such as `r1c2=3/4`, and the words of rules.
    pub parts: Vec<String>,
    /// Whether each is proved to be needed. That can take too long.
    pub is_minimal: bool,
    /// The parts whose loss alone would give the whole puzzle a solution, if there are only a few such.
    pub culprits: Vec<String>,
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.parts[..] {
            [] => f.write_str("the empty grid cannot be filled")?,
            [only] => write!(f, "{only} cannot hold")?,
            parts => write!(f, "these cannot all hold: {}", parts.join(", "))?,
        }
        if !self.is_minimal {
            f.write_str(", though some may play no part")?;
        }
        if self.culprits.is_empty() {
            Ok(())
        } else {
            write!(f, "; without {} it has a solution", self.culprits.join(" or "))
        }
    }
}

/// The words of a puzzle's rules, in its order. Its diagonals count as one.
pub fn rule_words(puzzle: &Puzzle) -> Vec<String> {
    let diagonals = puzzle.shape().has_diagonals().then(|| "diagonal".to_owned());
    diagonals.into_iter().chain(puzzle.rules().iter().map(ToString::to_string)).collect()
}

/// A puzzle's parts are the cells that have a clue or marks, and then the words of its rules.
struct Trials<'a> {
    puzzle: &'a Puzzle,
    cells: Vec<usize>,
    limits: Limits,
    started: Instant,
    guesses_left: u64,
}

/// The puzzle must have no solution, which took so many `guesses` to prove.
pub fn find(puzzle: &Puzzle, guesses: u64, limits: &Limits) -> Conflict {
    let (shape, all) = (puzzle.shape(), Digits::up_to(puzzle.shape().size()));
    let cells = Vec::from_iter((0..shape.cell_count()).filter(|&cell| puzzle.allowed(cell) != all));
    let cell_word = |&cell: &usize| {
        let digits = Vec::from_iter(puzzle.allowed(cell).map(|digit| puzzle.symbols().name(digit)));
        format!("{}={}", shape.coordinates(cell), digits.join("/"))
    };
    let words = Vec::from_iter(cells.iter().map(cell_word).chain(rule_words(puzzle)));
    let limits = limits
        .clone()
        .with_solutions(1)
        .with_guesses(limits.guesses.min(TRIAL_GUESSES + 4 * guesses));
    let mut trials = Trials {
        puzzle,
        cells,
        guesses_left: LONG_TRIALS * limits.guesses,
        limits,
        started: Instant::now(),
    };
    let mut kept = vec![true; words.len()];
    let is_minimal = trials.leave_out(&Vec::from_iter(0..words.len()), &mut kept);
    let parts = Vec::from_iter((0..words.len()).filter(|&part| kept[part]));
    let (mut culprits, mut is_sure) = (Vec::new(), true);
    for &part in &parts {
        let verdict =
            trials.has_solution(&Vec::from_iter((0..words.len()).map(|other| other != part)));
        culprits.extend((verdict == Some(true)).then_some(part));
        is_sure = verdict.is_some() && culprits.len() <= MOST_CULPRITS.min(parts.len() - 1);
        if !is_sure {
            break;
        }
    }
    let named = |parts: &[usize]| parts.iter().map(|&part| words[part].clone()).collect();
    Conflict {
        parts: named(&parts),
        is_minimal,
        culprits: named(if is_sure { &culprits } else { &[] }),
    }
}

impl Trials<'_> {
    /// Leaves out as many of `parts` as it can: all at once, or else half by half. Returns whether each that stays is
    /// proved to be needed.
    fn leave_out(&mut self, parts: &[usize], kept: &mut [bool]) -> bool {
        parts.iter().for_each(|&part| kept[part] = false);
        let verdict = self.has_solution(kept);
        if verdict == Some(false) {
            return true;
        }
        parts.iter().for_each(|&part| kept[part] = true);
        if parts.len() <= 1 {
            return verdict.is_some();
        }
        let (first, second) = parts.split_at(parts.len() / 2);
        self.leave_out(first, kept) & self.leave_out(second, kept)
    }

    /// Whether just these parts have a solution; `None` if that takes too long.
    fn has_solution(&mut self, kept: &[bool]) -> Option<bool> {
        let (puzzle, (of_cells, mut of_rules)) = (self.puzzle, kept.split_at(self.cells.len()));
        let limits = self.limits.after(self.started.elapsed());
        (self.guesses_left > 0 && limits.timeout.is_none_or(|left| !left.is_zero()))
            .then_some(())?;
        let (mut clues, mut marks) = (puzzle.clues().clone(), puzzle.marks().map(<[_]>::to_vec));
        for (&cell, _) in self.cells.iter().zip(of_cells).filter(|(_, is_kept)| !**is_kept) {
            clues[cell] = 0;
            marks.iter_mut().for_each(|marks| marks[cell] = Digits::up_to(puzzle.shape().size()));
        }
        let mut trial =
            marks.into_iter().try_fold(puzzle.with_clues(clues).ok()?, Puzzle::with_marks).ok()?;
        if puzzle.shape().has_diagonals() && of_rules.split_off_first() == Some(&false) {
            trial = trial.without_diagonals();
        }
        let outcome = if trial.is_variant() {
            SomeRules(of_rules).solve(&trial, &limits)
        } else {
            Fastest.solve(&trial, &limits)
        };
        self.guesses_left = self.guesses_left.saturating_sub(outcome.guesses);
        (outcome.solutions > 0 || outcome.end == End::Exhausted).then_some(outcome.solutions > 0)
    }
}
