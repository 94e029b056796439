//! Work that can be sent to another process.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sudoku_core::Cancel;

use crate::sizing::WorkProfile;

/// Work that any mode can share out. Unlike a closure, it and its data can cross a pipe.
pub trait Job: Sync + Serialize + DeserializeOwned {
    /// What a worker process knows it by.
    const NAME: &'static str;
    /// A batch.
    type Input: Send + Serialize + DeserializeOwned;
    /// What comes of a batch.
    type Output: Send + Serialize + DeserializeOwned + 'static;

    /// What its batches are sized by.
    fn profile(&self) -> WorkProfile;

    /// Works on one batch, as the worker of this number.
    fn run(&self, input: Self::Input, worker: usize, cancel: &Cancel) -> Self::Output;
}
