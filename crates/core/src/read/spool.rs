//! A list of any length in little memory, for whatever cannot be understood until its end is seen.

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Arc, Mutex, PoisonError};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tempfile::SpooledTempFile;

use super::Cause;

/// About how many bytes of a list stay in memory. The largest grid takes less.
const MOST_HELD: usize = 1 << 20;

/// Where spools put what they do not hold: past 4 MiB, a temporary file that has no name.
#[derive(Clone)]
pub struct Shelf(Arc<Mutex<SpooledTempFile>>);

impl Default for Shelf {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(SpooledTempFile::new(4 << 20))))
    }
}

impl Shelf {
    /// Leaves what is on it to the other owners, so that it does not grow from record to record.
    pub fn renew(&mut self) {
        if self.with(|file| file.stream_position()) != Ok(0) {
            *self = Self::default();
        }
    }

    fn with<T>(
        &self,
        work: impl FnOnce(&mut SpooledTempFile) -> io::Result<T>,
    ) -> Result<T, Cause> {
        work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
            .map_err(|error| Cause::Io(format!("cannot use a temporary file: {error}")))
    }

    fn load<T: DeserializeOwned>(&self, (start, length): (u64, usize)) -> Result<Vec<T>, Cause> {
        self.with(|file| {
            let mut bytes = vec![0; length];
            file.seek(SeekFrom::Start(start)).and_then(|_| file.read_exact(&mut bytes))?;
            postcard::from_bytes(&bytes).map_err(io::Error::other)
        })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Spool<T> {
    /// Where the earlier items are on the shelf, and how many bytes they take.
    shelved: Vec<(u64, usize)>,
    /// The items after those, and about how many bytes they take.
    pub held: Vec<T>,
    pub weight: usize,
    pub count: usize,
}

impl<T> Default for Spool<T> {
    fn default() -> Self {
        Self { shelved: Vec::new(), held: Vec::new(), weight: 0, count: 0 }
    }
}

impl<T: Serialize + DeserializeOwned> Spool<T> {
    pub fn push(&mut self, item: T, weight: usize, shelf: &Shelf) -> Result<(), Cause> {
        self.held.push(item);
        (self.count, self.weight) = (self.count + 1, self.weight + size_of::<T>() + weight);
        if self.weight > MOST_HELD { self.shelve(shelf) } else { Ok(()) }
    }

    pub fn shelve(&mut self, shelf: &Shelf) -> Result<(), Cause> {
        self.shelved.push(shelf.with(|file| {
            let bytes = postcard::to_stdvec(&self.held).map_err(io::Error::other)?;
            let start = file.seek(SeekFrom::End(0))?;
            file.write_all(&bytes).map(|()| (start, bytes.len()))
        })?);
        (self.held, self.weight) = (Vec::new(), 0);
        Ok(())
    }

    pub fn is_all_held(&self) -> bool {
        self.shelved.is_empty()
    }

    pub fn into_items(self, shelf: &Shelf) -> impl Iterator<Item = Result<T, Cause>> + use<T> {
        let shelf = shelf.clone();
        let shelved = self.shelved.into_iter().flat_map(move |place| {
            let loaded = shelf.load(place);
            let failure = loaded.as_ref().err().cloned();
            loaded.into_iter().flatten().map(Ok).chain(failure.map(Err))
        });
        shelved.chain(self.held.into_iter().map(Ok))
    }
}
