//! One attempt's search, and the steps that all kinds of search take.

use rand_chacha::ChaCha8Rng;
use sudoku_core::{End, Limits, Puzzle, Solver};
use sudoku_logic::Rating;

use super::cells::{ALL_CELLS, Clues, Proper, filled, puzzle_of};
use super::completion::{Completion, complete};
use super::neighbours::without_any;
use crate::made::Made;
use crate::order::Order;
use crate::reduce::{self, Reduction};
use crate::symmetry::Symmetry;

/// The nearest that a search has come to what was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Best {
    /// A proper puzzle.
    pub puzzle: Puzzle,
    /// Its rating, if a high one is sought. If not, few clues are.
    pub rating: Option<Rating>,
}

impl Best {
    /// Whether it has a higher rating, or else fewer clues.
    pub fn beats(&self, other: &Self) -> bool {
        (self.rating, other.puzzle.clue_count()) > (other.rating, self.puzzle.clue_count())
    }
}

/// What a search works with. Its course depends on nothing but the options and `rng`.
pub struct Walk<'a> {
    pub order: &'a Order,
    pub orbits: &'a [Vec<usize>],
    pub attempt: u64,
    pub rng: ChaCha8Rng,
    pub solver: &'a dyn Solver,
    pub limits: &'a Limits,
    pub on_best: &'a dyn Fn(Best),
}

impl Proper {
    pub(super) fn of(made: &Made) -> Self {
        let cells = |grid: &[u8]| *grid.first_chunk().expect("only classic puzzles are searched");
        Self { clues: cells(made.puzzle.clues()), solution: cells(&made.solution) }
    }
}

impl Walk<'_> {
    /// The neighbours of all the `parents` that keep to the pattern or the symmetry.
    pub(super) fn neighbours(&self, parents: &[Clues]) -> Result<Vec<Proper>, End> {
        let bases = parents.iter().flat_map(|&parent| self.bases(parent));
        Ok(complete(bases.collect(), self.solver, self.limits)?.concat())
    }

    fn bases(&self, parent: Clues) -> Vec<Completion> {
        let exchange = |count, cells| {
            without_any(count, parent)
                .into_iter()
                .map(|base| Completion::new(base, cells, count))
                .collect()
        };
        if self.order.has_fixed_cells() {
            // In its own cell, a single clue can seldom change.
            return exchange(2, filled(&parent));
        } else if self.order.symmetry == Symmetry::None {
            return exchange(1, ALL_CELLS);
        }
        let mut bases = Vec::new();
        for gone in self.orbits.iter().filter(|orbit| parent[orbit[0]] != 0) {
            let mut base = parent;
            gone.iter().for_each(|&cell| base[cell] = 0);
            for new in self.orbits.iter().filter(|orbit| base[orbit[0]] == 0) {
                bases.push(Completion::new(
                    base,
                    new.iter().map(|cell| 1 << cell).sum(),
                    new.len(),
                ));
            }
        }
        bases
    }

    /// Each puzzle without its spare clues, or under a symmetry its spare groups of them.
    pub(super) fn minimised(&mut self, puzzles: &[Proper]) -> Result<Vec<Proper>, End> {
        let begin = |each: &Proper| {
            Reduction::of(
                &puzzle_of(each.clues),
                puzzle_of(each.solution),
                self.orbits,
                &mut self.rng,
            )
        };
        let made = reduce::all(puzzles.iter().map(begin).collect(), self.solver, self.limits);
        if made.len() == puzzles.len() {
            Ok(made.iter().map(Proper::of).collect())
        } else {
            Err(End::Cancelled)
        }
    }

    pub(super) fn made(&self, found: &Proper) -> Made {
        let (puzzle, solution) = (puzzle_of(found.clues), found.solution.into());
        Made { attempt: self.attempt, puzzle, solution, is_minimal: false }
    }

    pub(super) fn admits(&self, found: &Proper) -> Result<bool, End> {
        self.order.admits(&self.made(found), self.limits)
    }

    pub(super) fn report(&self, found: &Proper, rating: Option<Rating>) {
        (self.on_best)(Best { puzzle: puzzle_of(found.clues), rating });
    }

    pub(super) fn finish(&mut self, found: Proper) -> Result<Made, End> {
        Ok(Made { is_minimal: self.minimised(&[found])? == [found], ..self.made(&found) })
    }
}
