//! Takes clues from a puzzle one by one, and counts its solutions within a time limit.
//!
//! ```sh
//! cargo run --release --example count_solutions
//! ```

use std::error::Error;
use std::time::Duration;

use sudoku_kit::{Options, Puzzle};

const PUZZLE: &str =
    ".1.79......28......5...1......6..9.5..5.....3.9..4...29..1.6....6...3.7...7....1.";

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::default().with_timeout(Duration::from_millis(500));
    let mut puzzle: Puzzle = PUZZLE.parse()?;
    while let Some(cell) = puzzle.clues().iter().position(|&clue| clue != 0) {
        let answer = options.count(&puzzle, u64::MAX);
        if !answer.is_exact {
            println!("{puzzle} at least {}", answer.solutions);
            break;
        }
        println!("{puzzle} {}", answer.solutions);
        let mut clues = puzzle.clues().clone();
        clues[cell] = 0;
        puzzle = puzzle.with_clues(clues)?;
    }
    Ok(())
}
