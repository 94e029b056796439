//! The puzzles that a walk may go on from.

use std::collections::{BinaryHeap, HashSet};

use sudoku_canonical::canonical_form;

use super::cells::Clues;

/// Puzzles whose neighbours have not been searched, the most promising first, and of equals the newest.
#[derive(Default)]
pub struct Frontier {
    waiting: BinaryHeap<(u32, usize, Clues)>,
    seen: HashSet<Clues>,
    searched_forms: HashSet<Option<Clues>>,
}

impl Frontier {
    /// Records these clues, and returns whether the walk had not seen them before.
    pub fn mark_seen(&mut self, clues: &Clues) -> bool {
        self.seen.insert(*clues)
    }

    pub fn push(&mut self, promise: u32, clues: Clues) {
        self.waiting.push((promise, self.seen.len(), clues));
    }

    pub fn best_promise(&self) -> u32 {
        self.waiting.peek().map_or(0, |&(promise, ..)| promise)
    }

    /// Up to `count` puzzles. Without the canonical form, a walk would circle among the disguises of one.
    pub fn take(&mut self, count: usize) -> Vec<Clues> {
        let waiting = std::iter::from_fn(|| self.waiting.pop()).map(|(.., clues)| clues);
        waiting
            .filter(|clues| self.searched_forms.insert(canonical_form(clues)))
            .take(count)
            .collect()
    }
}
