//! How a thread waits for its workers.

use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, TryRecvError};
use sudoku_core::Cancel;

const ASK_EVERY: Duration = Duration::from_millis(50);

/// The messages of a channel, until its senders are gone. It keeps asking the switch meanwhile, since that may
/// [watch something](Cancel::when) that only this thread can see.
pub fn messages<T>(receiver: Receiver<T>, cancel: &Cancel) -> impl Iterator<Item = T> {
    std::iter::from_fn(move || {
        loop {
            cancel.is_cancelled();
            // A browser has no clock for a timed wait, and no workers to wait for.
            let received = receiver.try_recv().or_else(|error| match error {
                TryRecvError::Empty => receiver.recv_timeout(ASK_EVERY),
                TryRecvError::Disconnected => Err(RecvTimeoutError::Disconnected),
            });
            if !matches!(received, Err(RecvTimeoutError::Timeout)) {
                return received.ok();
            }
        }
    })
}
