//! Tables of records, whether they are written as CSV, JSON, XML or a program's literals.
//!
//! Each container's parser gives [`Field`]s. `rows` goes down through them to each puzzle, with `choice` to say
//! which fields hold puzzles, and `record` makes an entry of a puzzle and the fields round it.

mod answers;
mod choice;
mod context;
pub mod csv;
mod csv_row;
mod disguises;
mod field;
pub mod header;
mod inspect;
pub mod json;
pub mod json_repair;
mod list;
pub mod literal;
mod pairing;
mod record;
mod rows;
pub mod xml;

pub use field::{Field, Value};
pub use inspect::Inspector;
pub use record::Table;
