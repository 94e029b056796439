//! What the searches for a puzzle's true candidates have found out between them.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use sudoku_core::{Digits, Grid};

pub struct Ledger {
    /// In how many solutions a candidate must be seen to be settled: 1, or 2 to tell which are in only one.
    pub needed: u64,
    entries: Mutex<Entries>,
}

/// Each list has a set of digits for each cell.
pub struct Entries {
    /// The candidates that are not settled.
    pub open: Vec<Digits>,
    /// Those whose solutions are not all known. A search can do without the others.
    pub unexhausted: Vec<Digits>,
    pub seen: Vec<Digits>,
    pub seen_twice: Vec<Digits>,
    pub first_solution: Option<Grid>,
    solutions: HashSet<Grid>,
}

impl Ledger {
    pub fn new(candidates: Vec<Digits>, needed: u64) -> Self {
        let none = vec![Digits::NONE; candidates.len()];
        let entries = Entries {
            open: candidates.clone(),
            unexhausted: candidates,
            seen: none.clone(),
            seen_twice: none,
            first_solution: None,
            solutions: HashSet::new(),
        };
        Self { needed, entries: entries.into() }
    }

    pub fn entries(&self) -> MutexGuard<'_, Entries> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes a solution, which may have been found before.
    pub fn add(&self, solution: &[u8]) {
        let Entries { open, seen, seen_twice, first_solution, solutions, .. } =
            &mut *self.entries();
        first_solution.get_or_insert_with(|| solution.into());
        if self.needed > 1 && !solutions.insert(solution.into()) {
            return;
        }
        for (cell, digit) in solution.iter().copied().map(Digits::only).enumerate() {
            seen_twice[cell] |= seen[cell] & digit;
            seen[cell] |= digit;
            open[cell] -= if self.needed > 1 { seen_twice[cell] } else { digit };
        }
    }

    /// Notes that no solution that matters is left outside these candidates of each cell.
    pub fn keep(&self, candidates: impl Fn(usize) -> Digits) {
        let Entries { open, unexhausted, .. } = &mut *self.entries();
        for cell in 0..open.len() {
            unexhausted[cell] &= candidates(cell);
            open[cell] &= unexhausted[cell];
        }
    }

    pub fn is_settled(&self) -> bool {
        self.entries().open.iter().all(|digits| digits.is_empty())
    }
}
