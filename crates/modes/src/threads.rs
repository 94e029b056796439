//! Standard threads that take their tasks from one bounded channel.

use std::thread;

use crate::work::RunError;

pub fn serve<Task: Send>(
    workers: usize,
    tasks: &mut dyn Iterator<Item = Task>,
    perform: &(dyn Fn(usize, Task) + Sync),
) -> Result<(), RunError> {
    thread::scope(|scope| {
        let (sender, receiver) = crossbeam_channel::bounded(workers);
        for worker in 0..workers {
            let receiver = receiver.clone();
            let serve = move || receiver.into_iter().for_each(|task| perform(worker, task));
            thread::Builder::new()
                .spawn_scoped(scope, serve)
                .map_err(|error| RunError::Spawn(error.to_string()))?;
        }
        // Sending fails only if every worker is gone, and the scope then says why.
        let _ = tasks.map(|task| sender.send(task)).find(Result::is_err);
        Ok(())
    })
}
