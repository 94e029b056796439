//! The puzzles that every entry solves.

use std::cmp::Reverse;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use sudoku_core::{Cancel, Limits, Puzzle, Solver, shuffle};
use sudoku_report::Place;
use sudoku_tasks::Fastest;

use crate::error::{CompareError, MOST_PUZZLES};

/// Puzzles that take more guesses count as equally hard, so that arranging large grids is quick.
const HARD_ENOUGH: u64 = 2000;

/// The puzzles that every entry solves, each with where it is from.
#[derive(Clone, Debug, Default)]
pub struct Workload {
    pub(crate) puzzles: Vec<Puzzle>,
    pub(crate) places: Vec<Place>,
    pub(crate) sources: Vec<String>,
    pub(crate) shuffle: Option<u64>,
    pub(crate) arrangement: Option<Arrangement>,
    pub(crate) repeat: Option<usize>,
    /// Of the clues in the input's order, to tell whether a baseline is of the same puzzles.
    pub(crate) checksum: crc32fast::Hasher,
    /// A checksum of the shapes and the pencil marks.
    pub(crate) rules_checksum: crc32fast::Hasher,
}

/// An order of the puzzles, which makes the work even or skewed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Arrangement {
    /// A random one, which is the same each time.
    Shuffled,
    /// By the default solver's guesses, and then by the blanks.
    HardFirst,
    /// The reverse of that.
    HardLast,
}

impl Workload {
    /// An empty one, for the inputs of these names. With a seed, each puzzle is turned into a random equivalent as it is added.
    pub fn new(sources: Vec<String>, shuffle: Option<u64>) -> Self {
        Self { sources, shuffle, ..Self::default() }
    }

    /// Adds a puzzle.
    pub fn push(&mut self, puzzle: Puzzle, place: Place) {
        if !puzzle.is_plain() {
            self.rules_checksum.update(format!("{puzzle:#}").as_bytes());
        }
        let seed = self.shuffle.map(|seed| seed.wrapping_add(self.puzzles.len() as u64));
        self.puzzles.push(seed.map(|seed| shuffle(&puzzle, seed)).unwrap_or(puzzle));
        self.places.push(place);
        self.puzzles.last().iter().for_each(|puzzle| self.checksum.update(puzzle.clues()));
    }

    /// Takes all the puzzles so far so many times. Under a seed, each copy is turned into an equivalent of its own.
    ///
    /// # Errors
    ///
    /// That would be more than [`MOST_PUZZLES`].
    pub fn repeat(&mut self, times: usize) -> Result<(), CompareError> {
        let once = self.puzzles.len();
        if times.saturating_mul(once) > MOST_PUZZLES {
            return Err(CompareError::TooMany { copies: times, puzzles: once });
        }
        for at in (0..once).cycle().take(once * times.saturating_sub(1)) {
            self.push(self.puzzles[at].clone(), self.places[at].clone());
        }
        self.repeat = Some(times).filter(|&times| times > 1);
        Ok(())
    }

    /// The puzzles.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// Puts the puzzles in another order.
    pub fn arrange(&mut self, arrangement: Arrangement, cancel: &Cancel) {
        let mut order = Vec::from_iter(0..self.puzzles.len());
        if arrangement == Arrangement::Shuffled {
            order.shuffle(&mut ChaCha8Rng::seed_from_u64(self.shuffle.unwrap_or(0)));
        } else {
            let limits = Limits::default().with_guesses(HARD_ENOUGH).with_cancel(cancel.clone());
            let outcomes =
                self.puzzles.chunks(4096).flat_map(|batch| Fastest.solve_batch(batch, &limits));
            let guesses = Vec::from_iter(outcomes.map(|outcome| outcome.guesses));
            order.sort_by_cached_key(|&at| (guesses[at], Reverse(self.puzzles[at].clue_count())));
        }
        if arrangement == Arrangement::HardFirst {
            order.reverse();
        }
        (self.puzzles, self.places) =
            order.iter().map(|&at| (self.puzzles[at].clone(), self.places[at].clone())).unzip();
        self.arrangement = Some(arrangement);
    }
}
