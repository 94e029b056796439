//! Everything that the commands write.

mod destination;
mod diagnostics;
pub mod draw;
mod progress;
mod record;
pub mod steps;
pub mod terminal;
pub mod units;

pub use destination::Destination;
pub use diagnostics::Diagnostics;
pub use progress::Progress;
pub use record::{Record, Value, csv_line};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize,
)]
pub enum Format {
    Table,
    Line,
    Grid,
    Csv,
    Json,
    Jsonl,
}
