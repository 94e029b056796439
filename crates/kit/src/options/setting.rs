//! The calls that answer a setter's questions.

use sudoku_core::Puzzle;
use sudoku_tasks::{Answer, Candidates, Check, Conflict, Estimate, Score, Status, TrueCandidates};

use super::{Options, WithAnswers};
use crate::error::Error;

impl Options {
    /// Makes [`Options::minimise`] and [`Options::minimise_all`] take spare rules away too, after the clues.
    pub fn removing_rules(self) -> Self {
        Self { removes_rules: true, ..self }
    }

    /// Makes [`Options::candidates`] and [`Options::candidates_all`] find [`TrueCandidates::proper_with`] too.
    pub fn with_proper_clues(self) -> Self {
        Self { wants_proper: true, ..self }
    }

    /// # Errors
    ///
    /// See [`candidates`](crate::candidates).
    pub fn candidates(&self, puzzle: &Puzzle) -> Result<TrueCandidates, Error> {
        let (answer, found) = self.one(&self.finding_candidates(), puzzle);
        with_answer(answer, found).1
    }

    /// See [`candidates_all`](crate::candidates_all).
    pub fn candidates_all(&self, puzzles: &[Puzzle]) -> WithAnswers<TrueCandidates> {
        self.many(&self.finding_candidates(), puzzles, |_, answer, found| {
            with_answer(answer, found)
        })
    }

    /// # Errors
    ///
    /// See [`estimate`](crate::estimate).
    pub fn estimate(&self, puzzle: &Puzzle, seed: u64) -> Result<Estimate, Error> {
        let (answer, found) = self.one(&self.counting(u64::MAX, Some(seed)), puzzle);
        with_answer(answer, found).1
    }

    /// See [`estimate_all`](crate::estimate_all).
    pub fn estimate_all(&self, puzzles: &[Puzzle], seed: u64) -> WithAnswers<Estimate> {
        self.many(&self.counting(u64::MAX, Some(seed)), puzzles, |_, answer, found| {
            with_answer(answer, found)
        })
    }

    /// # Errors
    ///
    /// See [`conflict`](crate::conflict).
    pub fn conflict(&self, puzzle: &Puzzle) -> Result<Option<Conflict>, Error> {
        let (answer, score) = self.one(&self.checking(false, false), puzzle);
        conflict_of(answer, score).1
    }

    /// See [`conflict_all`](crate::conflict_all).
    pub fn conflict_all(&self, puzzles: &[Puzzle]) -> WithAnswers<Option<Conflict>> {
        self.many(&self.checking(false, false), puzzles, |_, answer, score| {
            conflict_of(answer, score)
        })
    }

    /// # Errors
    ///
    /// See [`spare_rules`](crate::spare_rules).
    pub fn spare_rules(&self, puzzle: &Puzzle) -> Result<Vec<String>, Error> {
        let (answer, score) = self.one(&self.checking(true, true), puzzle);
        with_answer(answer, score.spare_rules).1
    }

    /// See [`spare_all`](crate::spare_all).
    pub fn spare_all(&self, puzzles: &[Puzzle]) -> WithAnswers<(Vec<usize>, Vec<String>)> {
        self.many(&self.checking(true, true), puzzles, |_, answer, score| {
            with_answer(answer, score.spare.zip(score.spare_rules))
        })
    }

    pub(super) fn checking(&self, needs_minimal: bool, counts_rules: bool) -> Check {
        Check { solving: self.solving, needs_minimal, counts_rules, ..Check::default() }
    }

    fn finding_candidates(&self) -> Candidates {
        Candidates { solving: self.solving, wants_proper: self.wants_proper }
    }
}

fn with_answer<T>(answer: Answer, found: Option<T>) -> (Answer, Result<T, Error>) {
    let found = found
        .filter(|_| answer.status != Status::Cancelled)
        .ok_or_else(|| Error::of(answer.clone()));
    (answer, found)
}

fn conflict_of(answer: Answer, score: Score) -> (Answer, Result<Option<Conflict>, Error>) {
    let is_known = score.conflict.is_some() || answer.status.has_solution();
    with_answer(answer, is_known.then(|| score.conflict.map(|conflict| *conflict)))
}
