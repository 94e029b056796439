//! Static scheduling: the input is cut into one contiguous part for each worker, before any starts.
//!
//! Nothing is shared afterwards, so nothing is cheaper. But the run lasts as long as its dearest part.

use std::thread;

use crate::parallel::{Feed, Perform};
use crate::work::RunError;

pub fn serve<Task: Send>(
    feed: &mut dyn Feed<Task>,
    perform: Perform<'_, Task>,
) -> Result<(), RunError> {
    while let Some(tasks) = feed.next_window() {
        thread::scope(|scope| {
            for (worker, part) in parts(tasks, feed.workers()).enumerate() {
                let serve = move || part.into_iter().for_each(|task| perform(worker, task));
                thread::Builder::new().spawn_scoped(scope, serve)?;
            }
            Ok::<_, RunError>(())
        })?;
    }
    Ok(())
}

/// At most `workers` runs of tasks, whose lengths differ by one at most.
pub fn parts<Task>(tasks: Vec<Task>, workers: usize) -> impl Iterator<Item = Vec<Task>> {
    let mut tasks = tasks.into_iter();
    (1..=workers.min(tasks.len())).rev().map(move |parts_left| {
        let length = tasks.len().div_ceil(parts_left);
        tasks.by_ref().take(length).collect()
    })
}
