//! Shares out the search of some puzzles' neighbours, as their *bases*: what is left of each once the clues are
//! taken out.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use sudoku_core::{Cancel, Grid, Limits, Puzzle, Shape};
use sudoku_generate::{Exchange, ExchangeSearch};
use sudoku_modes::{Job, Source, WorkProfile};

use crate::solving::SolveOptions;
use crate::tasks::canonical::{Fingerprint, canonical_form};

/// A neighbour, as a worker finds it.
#[derive(Serialize, Deserialize)]
pub struct Find {
    /// The index of the puzzle that it came from.
    pub(super) parent: usize,
    pub(super) form: Fingerprint,
    pub(super) clues: Grid,
    pub(super) solution: Grid,
}

/// Adds the clues to each base.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Completions {
    pub(super) solving: SolveOptions,
    pub(super) exchange: Exchange,
}

/// The bases of one puzzle after another, each after the index of its puzzle.
pub struct Bases<'a> {
    exchange: Exchange,
    parents: &'a [Grid],
    /// How many of the parents have been begun.
    begun: usize,
    current: std::vec::IntoIter<[u8; 81]>,
    per_parent: usize,
}

fn cells(classic: &Grid) -> [u8; 81] {
    *classic.first_chunk().expect("only a classic puzzle has a canonical form")
}

impl<'a> Bases<'a> {
    pub fn new(exchange: Exchange, parents: &'a [Grid]) -> Self {
        let per_parent =
            parents.first().map_or(0, |first| ExchangeSearch(exchange).bases(cells(first)).len());
        Self { exchange, parents, begun: 0, current: Vec::new().into_iter(), per_parent }
    }
}

impl Iterator for Bases<'_> {
    type Item = (usize, Grid);

    fn next(&mut self) -> Option<Self::Item> {
        while self.current.len() == 0 {
            self.current = ExchangeSearch(self.exchange)
                .bases(cells(self.parents.get(self.begun)?))
                .into_iter();
            self.begun += 1;
        }
        self.current.next().map(|base| (self.begun - 1, base.into()))
    }
}

impl Source for Bases<'_> {
    type Batch = Vec<(usize, Grid)>;

    fn next_batch(&mut self, most: usize) -> Option<(Self::Batch, usize)> {
        let batch = Vec::from_iter(self.take(most));
        let count = batch.len();
        (count > 0).then_some((batch, count))
    }

    fn remaining(&self) -> Option<u64> {
        Some((self.current.len() + (self.parents.len() - self.begun) * self.per_parent) as u64)
    }
}

impl Job for Completions {
    const NAME: &'static str = "completions";
    type Input = Vec<(usize, Grid)>;
    /// `None` if the work was cancelled.
    type Output = Option<Vec<Find>>;

    fn profile(&self) -> WorkProfile {
        let lanes = ExchangeSearch(self.exchange).bases_per_batch(self.solving.solver());
        WorkProfile { lanes, most_items: lanes, bytes_per_item: 1000, is_in_memory: false }
    }

    fn run(&self, bases: Self::Input, _worker: usize, cancel: &Cancel) -> Self::Output {
        let (clues, limits) =
            (Vec::from_iter(bases.iter().map(|(_, base)| cells(base))), Limits::default());
        let found = ExchangeSearch(self.exchange)
            .complete(&clues, self.solving.solver(), &limits.with_cancel(cancel.clone()))
            .ok()?;
        let (mut met, mut finds) = (HashSet::new(), Vec::new());
        for (&(parent, _), found) in bases.iter().zip(found) {
            // A clue that is taken out and put back leads to the same puzzle in many ways.
            for each in found.into_iter().filter(|each| met.insert((parent, each.clues))) {
                let puzzle =
                    Puzzle::new(Shape::classic(), each.clues).expect("it has a base's cells");
                let form = Fingerprint::of(&canonical_form(&puzzle).expect("it has a solution"));
                finds.push(Find {
                    parent,
                    form,
                    clues: each.clues.into(),
                    solution: each.solution.into(),
                });
            }
        }
        Some(finds)
    }
}
