//! Where results go.

mod batch;
mod destination;
mod draft;
mod flusher;
mod gzip;
mod printer;
mod save_slot;
mod trace;
mod writing;

pub use batch::BatchOutput;
pub use destination::Destination;
pub use printer::{OutputOptions, Printer};
pub use save_slot::{SaveSlot, unused_name};
pub use trace::{Trace, Traced};
pub use writing::Writing;
