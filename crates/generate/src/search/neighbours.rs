//! The {-n+m} move: take n clues out, put m in, and keep what is proper.

use sudoku_core::{End, Limits, Solver};

use super::cells::{ALL_CELLS, Cells, Clues, Proper, after, clue_count, each_cell, filled};
use super::completion::{Completion, complete};
use crate::order::FEWEST_CLUES;

/// How many clues to take from a classic puzzle, and how many to put in afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Exchange {
    remove: usize,
    add: usize,
}

/// An [`Exchange`] of more clues than the search takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "up to {} clues can be removed, and up to {} added",
    Exchange::MOST_REMOVED,
    Exchange::MOST_ADDED
)]
pub struct TooFar;

impl Exchange {
    /// The most clues that can be removed.
    pub const MOST_REMOVED: usize = 3;
    /// The most clues that can be added.
    pub const MOST_ADDED: usize = 2;

    /// # Errors
    ///
    /// Either number is above its limit.
    pub fn new(remove: usize, add: usize) -> Result<Self, TooFar> {
        (remove <= Self::MOST_REMOVED && add <= Self::MOST_ADDED)
            .then_some(Self { remove, add })
            .ok_or(TooFar)
    }
}

/// The parts of an [`Exchange`]'s search, for whoever shares them out.
#[derive(Clone, Copy, Debug)]
pub struct ExchangeSearch(pub Exchange);

impl ExchangeSearch {
    /// How many bases keep a solver's lanes full.
    pub fn bases_per_batch(self, solver: &dyn Solver) -> usize {
        if self.0.add == 2 {
            (solver.lanes() / 128).clamp(1, 64)
        } else {
            solver.lanes().clamp(16, 4096)
        }
    }

    /// Whether a puzzle of so many clues is searched in a few milliseconds.
    pub fn is_quick(self, clues: usize) -> bool {
        self.0.add < 2 && clues.pow(self.0.remove as u32) < 1000
    }

    /// The *bases* of a puzzle: what is left of it after each way of taking the clues out.
    pub fn bases(self, clues: Clues) -> Vec<Clues> {
        let has_enough = clue_count(&clues) + self.0.add >= FEWEST_CLUES + self.0.remove;
        if has_enough { without_any(self.0.remove, clues) } else { Vec::new() }
    }

    /// For each base, every proper puzzle that results from putting the clues in.
    ///
    /// # Errors
    ///
    /// A limit ends the work.
    pub fn complete(
        self,
        bases: &[Clues],
        solver: &dyn Solver,
        limits: &Limits,
    ) -> Result<Vec<Vec<Proper>>, End> {
        complete(
            bases.iter().map(|&base| Completion::new(base, ALL_CELLS, self.0.add)).collect(),
            solver,
            limits,
        )
    }
}

/// What is left after each way of taking `count` clues out.
pub(super) fn without_any(count: usize, clues: Clues) -> Vec<Clues> {
    let one_fewer = |(clues, removable): (Clues, Cells)| {
        each_cell(removable).map(move |cell| {
            let mut rest = clues;
            rest[cell] = 0;
            (rest, after(cell, removable))
        })
    };
    let mut bases = vec![(clues, filled(&clues))];
    for _ in 0..count {
        bases = bases.into_iter().flat_map(one_fewer).collect();
    }
    bases.into_iter().map(|(clues, _)| clues).collect()
}
