//! Explaining: the steps that a solution needs, and the subsets of a single house.

mod cell;
pub mod house;
mod premises;
mod walk;
