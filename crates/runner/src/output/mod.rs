//! Where results go.

mod destination;
mod draft;
mod flusher;
mod printer;
mod writing;

pub use destination::{Destination, replace_file};
pub use printer::{BatchOutput, OutputOptions, Printer};
pub use writing::Writing;
