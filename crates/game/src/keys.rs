//! Which key types which digit.

use sudoku_core::Puzzle;

/// For numbers: `A` is 10, and `0` is 36.
pub const NUMBER_KEYS: &str = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ0";

/// The key of each digit, which is its symbol if the puzzle has symbols.
pub fn digit_keys(puzzle: &Puzzle) -> Vec<char> {
    let numbers = || NUMBER_KEYS.chars().take(puzzle.shape().size()).collect();
    puzzle.symbols().characters().map_or_else(numbers, <[char]>::to_vec)
}
