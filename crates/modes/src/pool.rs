//! A rayon pool with an assignment for each batch.

use std::collections::VecDeque;
use std::thread;

use rayon::{ThreadBuilder, ThreadPool, ThreadPoolBuilder};

use crate::parallel::{Feed, Perform};
use crate::work::RunError;

pub fn serve<Assignment: Send>(
    feed: &mut dyn Feed<Assignment>,
    perform: Perform<'_, Assignment>,
) -> Result<(), RunError> {
    let (pool, mut unstarted) = unstarted_pool(feed.workers())?;
    // The feeding stays off the pool, where waiting for input would take up a worker.
    pool.in_place_scope(|scope| {
        while let Some(assignment) = feed.next() {
            unstarted.start_up_to(feed.unfinished())?;
            scope.spawn(move |_| perform(rayon::current_thread_index().unwrap_or(0), assignment));
        }
        Ok(())
    })
}

/// A pool's threads that have not been needed yet. Idle ones would keep trying to steal from each
/// other, which for a thousand of them takes seconds.
pub struct Unstarted(VecDeque<ThreadBuilder>);

pub fn unstarted_pool(workers: usize) -> Result<(ThreadPool, Unstarted), RunError> {
    let mut threads = VecDeque::new();
    let defer = |thread| {
        threads.push_back(thread);
        Ok(())
    };
    let pool = ThreadPoolBuilder::new().num_threads(workers).spawn_handler(defer).build();
    Ok((pool.map_err(|error| RunError::Spawn(error.to_string()))?, Unstarted(threads)))
}

impl Unstarted {
    pub fn start_up_to(&mut self, workers: usize) -> Result<(), RunError> {
        while let Some(next) = self.0.pop_front_if(|next| next.index() < workers) {
            thread::Builder::new().spawn(|| next.run())?;
        }
        Ok(())
    }
}
