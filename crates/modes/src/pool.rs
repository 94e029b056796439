//! A rayon pool with a task for each batch.

use crate::work::RunError;

pub fn serve<Task: Send>(
    workers: usize,
    tasks: &mut dyn Iterator<Item = Task>,
    perform: &(dyn Fn(usize, Task) + Sync),
) -> Result<(), RunError> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(workers).build();
    // The feeding stays off the pool, where waiting for input would take up a worker.
    pool.map_err(|error| RunError::Spawn(error.to_string()))?.in_place_scope(|scope| {
        for task in tasks {
            scope.spawn(move |_| perform(rayon::current_thread_index().unwrap_or(0), task));
        }
    });
    Ok(())
}
