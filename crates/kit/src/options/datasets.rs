//! The calls for building and cleaning data sets.

use std::collections::HashMap;

use sudoku_core::Puzzle;
use sudoku_tasks::{Canonical, Check, Fingerprint, Minimise, Minimised, Shuffled, copies};

use super::Options;
use crate::error::Error;

/// Whether a puzzle, or an equivalent of it, has been met before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occurrence {
    /// It has not.
    First,
    /// It repeats the earlier puzzle at this index.
    Repeats(usize),
    /// It repeats the puzzle at this index of those that it is held against.
    Excluded(usize),
}

impl Options {
    /// # Errors
    ///
    /// See [`canonical`](crate::canonical).
    pub fn canonical(&self, puzzle: &Puzzle) -> Result<Puzzle, Error> {
        let (answer, form) = self.one(&Canonical, puzzle);
        form.ok_or_else(|| Error::of(answer))
    }

    /// See [`canonical_all`](crate::canonical_all).
    pub fn canonical_all(&self, puzzles: &[Puzzle]) -> Vec<Result<Puzzle, Error>> {
        self.many(&Canonical, puzzles, |_, answer, form| form.ok_or_else(|| Error::of(answer)))
    }

    /// See [`dedupe`](crate::dedupe).
    pub fn dedupe(&self, puzzles: &[Puzzle], against: &[Puzzle]) -> Vec<Result<Occurrence, Error>> {
        let fingerprints = |puzzles| {
            let each = |_, answer, form: Option<_>| {
                form.as_ref().map(Fingerprint::of).ok_or_else(|| Error::of(answer))
            };
            self.many(&Canonical, puzzles, each).into_iter().enumerate()
        };
        let mut met = HashMap::new();
        for (at, fingerprint) in fingerprints(against) {
            fingerprint
                .into_iter()
                .for_each(|known| _ = met.entry(known).or_insert(Occurrence::Excluded(at)));
        }
        let judge = |(at, fingerprint): (usize, Result<_, Error>)| {
            let earlier = *met.entry(fingerprint?).or_insert(Occurrence::Repeats(at));
            Ok(if earlier == Occurrence::Repeats(at) { Occurrence::First } else { earlier })
        };
        fingerprints(puzzles).map(judge).collect()
    }

    /// See [`shuffle_all`](crate::shuffle_all).
    pub fn shuffle_all(
        &self,
        puzzles: &[Puzzle],
        count: usize,
        seed: u64,
    ) -> Vec<Result<Vec<Shuffled>, Error>> {
        self.many(&self.proving(), puzzles, |at, answer, ()| match &answer.solution {
            Some(solution) => {
                Ok(copies(&puzzles[at], solution, seed, at as u64 + 1).take(count).collect())
            }
            None => Err(Error::of(answer)),
        })
    }

    /// # Errors
    ///
    /// See [`minimise`](crate::minimise).
    pub fn minimise(&self, puzzle: &Puzzle, seed: u64) -> Result<Minimised, Error> {
        let (answer, found) = self.one(&Minimise { solving: self.solving, seed }, puzzle);
        found.ok_or_else(|| Error::of(answer))
    }

    /// See [`minimise_all`](crate::minimise_all).
    pub fn minimise_all(&self, puzzles: &[Puzzle], seed: u64) -> Vec<Result<Minimised, Error>> {
        let task = Minimise { solving: self.solving, seed };
        self.many(&task, puzzles, |_, answer, found| found.ok_or_else(|| Error::of(answer)))
    }

    /// # Errors
    ///
    /// See [`spare_clues`](crate::spare_clues).
    pub fn spare_clues(&self, puzzle: &Puzzle) -> Result<Vec<usize>, Error> {
        let task = Check { solving: self.solving, needs_answers: false, needs_minimal: true };
        let (answer, score) = self.one(&task, puzzle);
        score.spare.ok_or_else(|| Error::of(answer))
    }
}
