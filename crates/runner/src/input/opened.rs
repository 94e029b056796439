//! A file that may have failed to open.

use std::io::{self, Read};

/// A file, or the failure to open it, which then surfaces in its place among the results.
pub struct Opened<R>(pub io::Result<R>);

impl<R: Read> Read for Opened<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0
            .as_mut()
            .map_err(|error| io::Error::new(error.kind(), error.to_string()))?
            .read(buffer)
    }
}
