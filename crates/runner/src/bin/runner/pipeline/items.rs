//! Items in memory as a source of batches that can be sent to another process.

use sudoku_runner::Source;

pub struct Items<'a, T>(pub &'a [T]);

impl<T: Clone + Send + Sync> Source for Items<'_, T> {
    type Batch = Vec<T>;

    fn next_batch(&mut self, most: usize) -> Option<(Vec<T>, usize)> {
        self.0.next_batch(most).map(|(batch, items)| (batch.to_vec(), items))
    }

    fn remaining(&self) -> Option<u64> {
        self.0.remaining()
    }
}
