//! Work stealing: rayon halves the input again and again. A worker goes on with one half, and
//! whoever is idle steals the other.
//!
//! Even work is shared with a few steals, and uneven work with as many as it takes.

use rayon::prelude::*;

use crate::parallel::{Feed, Perform};
use crate::pool::unstarted_pool;
use crate::work::RunError;

pub fn serve<Assignment: Send>(
    feed: &mut dyn Feed<Assignment>,
    perform: Perform<'_, Assignment>,
) -> Result<(), RunError> {
    let (pool, mut unstarted) = unstarted_pool(feed.workers())?;
    while let Some(assignments) = feed.next_window() {
        unstarted.start_up_to(feed.workers_needed())?;
        // Left to itself, rayon stops halving early, and a run of slow assignments could not be stolen from.
        let halves = assignments.into_par_iter().with_max_len(1);
        pool.install(|| {
            halves.for_each(|assignment| {
                perform(rayon::current_thread_index().unwrap_or(0), assignment)
            });
        });
    }
    Ok(())
}
