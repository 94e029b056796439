//! Standard threads that take their tasks from one shared queue.

use std::thread;

use crate::parallel::{Feed, Perform};
use crate::work::RunError;

pub fn serve<Task: Send>(
    feed: &mut dyn Feed<Task>,
    perform: Perform<'_, Task>,
) -> Result<(), RunError> {
    thread::scope(|scope| {
        let ((queue, tasks), mut started) = (crossbeam_channel::unbounded(), 0);
        while let Some(task) = feed.next() {
            if started < feed.workers_needed() {
                let (tasks, worker) = (tasks.clone(), started);
                let serve = move || tasks.into_iter().for_each(|task| perform(worker, task));
                thread::Builder::new().spawn_scoped(scope, serve)?;
                started += 1;
            }
            // It cannot fail while `tasks` is here to receive.
            let _ = queue.send(task);
        }
        Ok(())
    })
}
