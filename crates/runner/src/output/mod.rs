//! Where results go.

mod batch;
mod destination;
mod draft;
mod flusher;
mod printer;
mod writing;

pub use batch::BatchOutput;
pub use destination::{Destination, replace_file};
pub use printer::{OutputOptions, Printer};
pub use writing::Writing;
