//! Where results go.

mod destination;
mod draft;
mod flusher;
mod printer;

pub use destination::Destination;
pub use printer::{BatchOutput, OutputOptions, Printer};
