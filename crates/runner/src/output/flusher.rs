//! Sends a file to the disk while it is still being written.
//!
//! A file must be on the disk before it replaces another. Left to the end, that wait is serial, and
//! takes a fifth as long as solving easy puzzles on one core.

use std::fs::File;
use std::io;
use std::thread::{self, JoinHandle};

/// How many bytes are worth a flush.
const STEP: usize = 1 << 23;

#[derive(Default)]
pub struct Flusher {
    unflushed: usize,
    running: Option<JoinHandle<io::Result<()>>>,
}

impl Flusher {
    /// Takes note of more bytes in `file`. It fails if an earlier flush has.
    pub fn wrote(&mut self, file: &File, bytes: usize) -> io::Result<()> {
        self.unflushed += bytes;
        if self.unflushed >= STEP && self.running.as_ref().is_none_or(JoinHandle::is_finished) {
            self.wait()?;
            // With no thread or descriptor to be had, `finish` does the work.
            let start = |file: File| thread::Builder::new().spawn(move || file.sync_data());
            (self.running, self.unflushed) = (file.try_clone().and_then(start).ok(), 0);
        }
        Ok(())
    }

    /// Returns when all of `file` is on the disk.
    pub fn finish(&mut self, file: &File) -> io::Result<()> {
        file.sync_all().and(self.wait())
    }

    /// The system reports a disk's failure only once, so no flush's result may be dropped.
    fn wait(&mut self) -> io::Result<()> {
        let result = self.running.take().map_or(Ok(Ok(())), JoinHandle::join);
        result.unwrap_or_else(|_| Err(io::ErrorKind::Other.into()))
    }
}
