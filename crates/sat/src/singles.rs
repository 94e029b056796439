//! Places the singles first, which finishes easy grids and shrinks the formula of the others.

use sudoku_core::{Digits, Puzzle};

/// Each cell's candidates once no single is left; `None` on a contradiction.
pub fn candidates(puzzle: &Puzzle) -> Option<Vec<Digits>> {
    let shape = puzzle.shape();
    let mut candidates = Vec::from_iter((0..shape.cell_count()).map(|cell| puzzle.allowed(cell)));
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for house in shape.houses() {
            let (mut placed, mut once, mut twice) = (Digits::NONE, Digits::NONE, Digits::NONE);
            for digits in house.cells().iter().map(|&cell| candidates[cell]) {
                if digits.single().is_some_and(|digit| placed.contains(digit)) || digits.is_empty()
                {
                    return None;
                }
                placed |= Digits::only(digits.single().unwrap_or(0));
                (once, twice) = (once | digits, twice | (once & digits));
            }
            if once != Digits::up_to(shape.size()) {
                return None;
            }
            for &cell in house.cells() {
                let before = candidates[cell];
                if before.single().is_none() {
                    candidates[cell] =
                        (before - twice).next().map_or(before - placed, Digits::only);
                    has_changed |= candidates[cell] != before;
                }
            }
        }
    }
    Some(candidates)
}
