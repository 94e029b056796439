//! Makes puzzles with exactly one solution.
//!
//! This crate's interface may change in any release, but for what `sudoku-kit` re-exports.
//!
//! An *attempt* fills a grid at random, takes clues away while the solution stays unique, and is
//! kept if the result meets the options, an [`Order`]. Where that
//! would hardly ever happen, it searches on from there. It depends on nothing but those, the seed and its number.
//!
//! ```
//! use sudoku_core::Cancel;
//! use sudoku_generate::{Generator, Order, Symmetry};
//!
//! let mut order = Order::default();
//! order.symmetry = Symmetry::Rotate180;
//! let made = Generator::new(order, 7)?.attempt(0..10, &Cancel::default());
//! assert_eq!(made.len(), 10);
//! println!("{}", made[0].puzzle);
//! # Ok::<(), sudoku_generate::OrderError>(())
//! ```

mod ease;
mod error;
mod exercise;
mod fill;
mod generator;
mod judge;
mod killer;
mod layout;
mod made;
mod minimise;
mod order;
mod pattern;
mod prover;
mod reduce;
mod regions;
mod ruled_grid;
mod search;
mod symmetry;

pub use error::OrderError;
pub use exercise::house_exercise;
pub use generator::Generator;
pub use judge::is_gentle;
pub use layout::{LARGEST_JIGSAW, Layout, LayoutKind};
pub use made::Made;
pub use minimise::minimise;
pub use order::Order;
pub use pattern::clue_cells;
pub use search::{Best, Exchange, ExchangeSearch, Proper, TooFar, yields_to_trials};
pub use symmetry::Symmetry;
