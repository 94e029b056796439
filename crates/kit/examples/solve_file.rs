//! Solves every puzzle of a file, in any form that the reader knows, and sums them up.
//!
//! ```sh
//! cargo run --release --example solve_file datasets/hard1000.txt
//! ```

use std::error::Error;
use std::fs::File;

use sudoku_kit::read::{Options, Reader};
use sudoku_kit::{Status, Summary};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a file of puzzles")?;
    let (mut reader, mut puzzles) =
        (Reader::new(File::open(&path)?, Options::default()), Vec::new());
    while let Some(batch) = reader.next_batch(10_000)? {
        for entry in batch.entries() {
            match entry.puzzle {
                Ok(puzzle) => puzzles.push(puzzle.clone()),
                Err(error) => eprintln!("{path}:{}: {error}", error.line()),
            }
        }
    }

    let summary = Summary::of(&sudoku_kit::solve_all(&puzzles));
    println!("{} of {} are unique", summary.with_status(Status::Unique), summary.puzzles());
    println!("median {:?}, p99 {:?}", summary.percentile(50.0), summary.percentile(99.0));
    Ok(())
}
