//! A time limit for a whole run.

use std::time::Duration;

use crossbeam_channel::{RecvTimeoutError, Sender};
use sudoku_core::Cancel;
use web_time::Instant;

use crate::work::RunError;

const LOOK_EVERY: Duration = Duration::from_millis(10);

/// A switch that is thrown when the time is up, or when an outer one is. Dropping it disarms it.
#[derive(Debug)]
pub struct Deadline {
    /// The switch.
    pub cancel: Cancel,
    restarts: Sender<()>,
}

impl Deadline {
    /// Starts the clock. With no `limit`, only `outer` throws the switch.
    ///
    /// # Errors
    ///
    /// The thread that watches the clock cannot be started.
    pub fn set(limit: Option<Duration>, outer: &Cancel) -> Result<Self, RunError> {
        let (restarts, restarted) = crossbeam_channel::bounded(1);
        let deadline = Self { cancel: Cancel::default(), restarts };
        let (inner, outer, mut started) = (deadline.cancel.clone(), outer.clone(), Instant::now());
        std::thread::Builder::new().spawn(move || {
            loop {
                let left =
                    limit.map_or(LOOK_EVERY, |limit| limit.saturating_sub(started.elapsed()));
                match restarted.recv_timeout(left.min(LOOK_EVERY)) {
                    Err(RecvTimeoutError::Disconnected) => return,
                    _ if outer.is_cancelled() => return inner.cancel(),
                    Ok(()) => started = Instant::now(),
                    Err(RecvTimeoutError::Timeout) if left.is_zero() => return inner.cancel(),
                    Err(RecvTimeoutError::Timeout) => {}
                }
            }
        })?;
        Ok(deadline)
    }

    /// Grants the whole time again.
    pub fn restart(&self) {
        let _ = self.restarts.try_send(());
    }
}
