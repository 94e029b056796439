//! The puzzles that every entry solves.

use sudoku_core::{Puzzle, shuffle};
use sudoku_report::Place;

/// The puzzles that every entry solves, each with where it is from.
#[derive(Clone, Debug, Default)]
pub struct Workload {
    pub(crate) puzzles: Vec<Puzzle>,
    pub(crate) places: Vec<Place>,
    pub(crate) sources: Vec<String>,
    pub(crate) shuffle: Option<u64>,
}

impl Workload {
    /// An empty one, for the inputs of these names. With a seed, each puzzle is turned into a random equivalent as it is added.
    pub fn new(sources: Vec<String>, shuffle: Option<u64>) -> Self {
        Self { sources, shuffle, ..Self::default() }
    }

    /// Adds a puzzle.
    pub fn push(&mut self, puzzle: Puzzle, place: Place) {
        let seed = self.shuffle.map(|seed| seed.wrapping_add(self.puzzles.len() as u64));
        self.puzzles.push(seed.map(|seed| shuffle(&puzzle, seed)).unwrap_or(puzzle));
        self.places.push(place);
    }

    /// CRC-32 of the clues, to tell whether a baseline is of the same puzzles.
    pub(crate) fn checksum(&self) -> u32 {
        let mut checksum = crc32fast::Hasher::new();
        self.puzzles.iter().for_each(|puzzle| checksum.update(puzzle.clues()));
        checksum.finalize()
    }
}
