//! Standard threads that take their assignments from one shared queue.

use std::thread;

use crate::parallel::{Feed, Perform};
use crate::work::RunError;

pub fn serve<Assignment: Send>(
    feed: &mut dyn Feed<Assignment>,
    perform: Perform<'_, Assignment>,
) -> Result<(), RunError> {
    thread::scope(|scope| {
        let ((queue, assignments), mut started) = (crossbeam_channel::unbounded(), 0);
        while let Some(assignment) = feed.next() {
            if started < feed.workers_needed() {
                let (assignments, worker) = (assignments.clone(), started);
                let serve = move || {
                    assignments.into_iter().for_each(|assignment| perform(worker, assignment))
                };
                thread::Builder::new().spawn_scoped(scope, serve)?;
                started += 1;
            }
            // It cannot fail while `assignments` is here to receive.
            let _ = queue.send(assignment);
        }
        Ok(())
    })
}
