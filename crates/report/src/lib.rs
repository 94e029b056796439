//! Turns the values that the tasks return into text.
//!
//! This crate's interface may change in any release. Programs should use `sudoku-kit`.
//!
//! A [`Record`] says once what a result consists of: its fields, its cells in a table, its bare
//! answer and its drawing. Each [`Format`] has one writer, which asks for the part that it needs.
//! So a new command adds a record and touches no format, and a new format touches no command.

mod candidates;
mod draw;
mod epilogue;
mod formats;
mod house;
mod pace;
mod picture;
mod place;
mod record;
mod records;
mod steps;
mod style;
mod summary;
pub mod text;
pub mod units;

pub use epilogue::Epilogue;
pub use formats::csv::line as csv_line;
pub use formats::fpuzzles::sudokupad_link;
pub use formats::{BatchWriter, Frame};
pub use house::HouseWriter;
pub use pace::{Lead, Pace};
pub use place::Place;
pub use record::{Align, Column, Drawing, Kept, Record, Sink, Value};
pub use records::NewPuzzle;
pub use style::{Detail, Format, OutputStyle};
pub use summary::RunSummary;
