//! The way out of a search that finds nothing for long.
//!
//! A sparse puzzle can have a contradiction that no sweep sees. A search that guesses elsewhere first meets it
//! again under each of those guesses, millions of times. Most such lie in one house, where `matching` finds them.
//! For the rest, the cells whose guesses fail at once are blamed, and are guessed first from then on.

use super::guess::{Cells, each_cell};

/// After this many guesses without a solution, a search goes by blame. Few hard puzzles get so far.
const PATIENCE: u32 = 1000;

#[derive(Default)]
pub struct Blame {
    /// The guesses since the last solution.
    pub fruitless: u32,
    /// The failures of each cell. It is empty until there are any, so that a short search pays nothing.
    failures: Vec<u32>,
}

impl Blame {
    #[inline(always)]
    pub fn is_due(&self) -> bool {
        self.fruitless > PATIENCE
    }

    pub fn add(&mut self, cell: u32) {
        self.failures.resize(Cells::BITS as usize, 0);
        self.failures[cell as usize] += 1;
    }

    /// The open cell with most failures for each of its candidates; `None` if none has any.
    pub fn culprit(&self, open: Cells, places: &[Cells; 9]) -> Option<u32> {
        let suspicion = |cell: u32| {
            let failures = *self.failures.get(cell as usize).filter(|&&failures| failures > 0)?;
            let candidates = places.iter().filter(|&&cells| cells >> cell & 1 == 1).count() as u64;
            Some(((u64::from(failures) << 8) / candidates, cell))
        };
        each_cell(open).filter_map(suspicion).max().map(|(_, cell)| cell)
    }
}
