//! Static scheduling: the input is cut into one contiguous part for each worker, before any starts.
//!
//! Nothing is shared afterwards, so nothing is cheaper. But the run lasts as long as its dearest part.

use std::thread;

use crate::parallel::{Feed, Perform};
use crate::work::RunError;

pub fn serve<Assignment: Send>(
    feed: &mut dyn Feed<Assignment>,
    perform: Perform<'_, Assignment>,
) -> Result<(), RunError> {
    while let Some(assignments) = feed.next_window() {
        thread::scope(|scope| {
            for (worker, part) in parts(assignments, feed.workers()).enumerate() {
                let serve =
                    move || part.into_iter().for_each(|assignment| perform(worker, assignment));
                thread::Builder::new().spawn_scoped(scope, serve)?;
            }
            Ok::<_, RunError>(())
        })?;
    }
    Ok(())
}

/// At most `workers` runs of assignments, whose lengths differ by one at most.
pub fn parts<Assignment>(
    assignments: Vec<Assignment>,
    workers: usize,
) -> impl Iterator<Item = Vec<Assignment>> {
    let mut assignments = assignments.into_iter();
    (1..=workers.min(assignments.len())).rev().map(move |parts_left| {
        let length = assignments.len().div_ceil(parts_left);
        assignments.by_ref().take(length).collect()
    })
}
