//! Makes three expert puzzles, and shows the hardest step of each.
//!
//! ```sh
//! cargo run --release --example make_and_explain
//! ```

use sudoku_kit::{Error, Level, Order, Symmetry};

fn main() -> Result<(), Error> {
    let mut order = Order::default();
    order.levels = vec![Level::Expert];
    order.symmetry = Symmetry::Rotate180;

    for made in sudoku_kit::generate(&order, 3, 2026)? {
        println!("{} {}", made.puzzle, sudoku_kit::rate(&made.puzzle)?);
        let steps = sudoku_kit::explain(&made.puzzle)?;
        if let Some(hardest) = steps.iter().max_by_key(|step| step.rating) {
            println!("{}. {hardest}\n", hardest.technique);
        }
    }
    Ok(())
}
