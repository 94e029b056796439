//! A new thread for each assignment, and no more alive than there are workers.
//!
//! It balances the load perfectly, and pays for a thread every time.

use std::thread::{self, ScopedJoinHandle};

use crate::parallel::{Feed, Perform};
use crate::work::RunError;

pub fn serve<Assignment: Send>(
    feed: &mut dyn Feed<Assignment>,
    perform: Perform<'_, Assignment>,
) -> Result<(), RunError> {
    // A thread needs a worker's number, and gives it back as it ends.
    let (give_back, free) = crossbeam_channel::unbounded();
    let give_back = &give_back;
    thread::scope(|scope| {
        let mut alive = Vec::from_iter((0..feed.workers()).map(|_| None));
        let mut numbers = (0..feed.workers()).chain(&free);
        while let Some((assignment, worker)) =
            feed.next().and_then(|assignment| Some((assignment, numbers.next()?)))
        {
            alive[worker].take().map(ScopedJoinHandle::join);
            let serve = move || {
                perform(worker, assignment);
                give_back.send(worker)
            };
            alive[worker] = Some(thread::Builder::new().spawn_scoped(scope, serve)?);
        }
        Ok(())
    })
}
