//! The forms that variants are passed round in: f-puzzles' JSON, the links that hold it, and the texts of killers.

mod address;
pub mod cages;
mod drawings;
pub mod fpuzzles;
mod killers;
mod lz_string;
mod metadata;
mod values;

pub use address::{find, read_json, refusal};
pub use drawings::FURTHER_RULES;
