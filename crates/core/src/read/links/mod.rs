//! The forms that variants are passed round in: those of f-puzzles, SudokuPad, Sudoku Maker and ISS, the links that
//! hold them, and the texts of killers. Each fills in `parts`, of which the puzzle is made.

mod address;
pub mod cages;
mod drawings;
pub mod fpuzzles;
pub mod iss;
mod killers;
mod lz_string;
mod maker;
mod metadata;
mod neighbours;
mod pad;
mod parts;
mod values;

pub use address::{find, is_setters_json, read_json, refusal};
pub use drawings::FURTHER_RULES;
pub use parts::Variant;
