//! Many positions at once. There is one bit for each candidate of 256 positions side by side, so that
//! a vector instruction advances all of them, without a branch.

pub mod batch;
mod bits;
mod cells;
mod clock;
mod forest;
mod kernel;
pub mod lone;
mod position;
mod propagate;
mod transpose;
mod verdict;

pub use bits::LANES;
pub use position::fitting_clues;
