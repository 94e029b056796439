//! The calls for building and cleaning data sets.

use std::ops::ControlFlow;

use sudoku_core::{Puzzle, validate};
use sudoku_tasks::{
    Canonical, Dedupe, Fault, FirstPlaces, Fold, Minimise, Minimised, Row, Selection, Shuffle,
    Shuffled,
};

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

/// The copies that [`shuffle_all`](crate::shuffle_all) makes of the puzzle at this index, for one whose solution is known.
///
/// # Errors
///
/// The grid does not solve the puzzle, or the puzzle's rules allow no equivalent.
#[inline]
pub fn shuffle_solved<'a>(
    puzzle: &'a Puzzle,
    solution: &'a [u8],
    index: usize,
    count: usize,
    seed: u64,
) -> Result<impl Iterator<Item = Shuffled>, Error> {
    if !validate::is_solution(puzzle, solution) {
        return Err(Error::Puzzle(Fault::WrongSolution(validate::solution(puzzle, solution))));
    }
    Shuffle::copies(puzzle, solution, index as u64 + 1, seed)
        .map(|copies| copies.take(count))
        .map_err(Error::Puzzle)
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
        let (task, mut seen) = (&Dedupe(Selection::All), FirstPlaces::default());
        let judge = |seen: &mut FirstPlaces, puzzles: &[Puzzle]| {
            let found = self.many(task, puzzles, |_, answer, found| (answer, found));
            // A puzzle's index stands for its line.
            let each = |(line, (mut answer, found))| {
                let mut row = Row { line, ..Row::new(task, None, &mut answer, found) };
                seen.fold(&mut row, &mut |_: &mut Row<'_, Dedupe>| ControlFlow::Continue(()))?;
                match row.finding.earlier {
                    Some(first) if first.is_excluded => {
                        Ok(Occurrence::Excluded(first.line as usize))
                    }
                    Some(first) => Ok(Occurrence::Repeats(first.line as usize)),
                    None if row.finding.is_kept() => Ok(Occurrence::First),
                    None => Err(Error::of(answer)),
                }
            };
            Vec::from_iter((0..).zip(found).map(each))
        };
        judge(&mut seen, against);
        seen.exclude_all();
        judge(&mut seen, puzzles)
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
                shuffle_solved(&puzzles[at], solution, at, count, seed).map(Vec::from_iter)
            }
            None => Err(Error::of(answer)),
        })
    }

    /// # Errors
    ///
    /// See [`minimise`](crate::minimise).
    pub fn minimise(&self, puzzle: &Puzzle, seed: u64) -> Result<Minimised, Error> {
        let (answer, found) = self.one(
            &Minimise { solving: self.solving, seed, removes_rules: self.removes_rules },
            puzzle,
        );
        found.ok_or_else(|| Error::of(answer))
    }

    /// See [`minimise_all`](crate::minimise_all).
    pub fn minimise_all(&self, puzzles: &[Puzzle], seed: u64) -> Vec<Result<Minimised, Error>> {
        let task = Minimise { solving: self.solving, seed, removes_rules: self.removes_rules };
        self.many(&task, puzzles, |_, answer, found| found.ok_or_else(|| Error::of(answer)))
    }

    /// # Errors
    ///
    /// See [`spare_clues`](crate::spare_clues).
    pub fn spare_clues(&self, puzzle: &Puzzle) -> Result<Vec<usize>, Error> {
        let (answer, score) = self.one(&self.checking(true, false), puzzle);
        score.spare.ok_or_else(|| Error::of(answer))
    }
}
