//! A time limit for a whole run.

use std::time::{Duration, Instant};

use crossbeam_channel::{RecvTimeoutError, Sender};
use sudoku_core::Cancel;

const LOOK_EVERY: Duration = Duration::from_millis(10);

/// A switch that is thrown when the time is up, or when an outer one is. Dropping it disarms it.
pub struct Alarm {
    pub cancel: Cancel,
    _armed: Sender<()>,
}

impl Alarm {
    pub fn set(limit: Option<Duration>, outer: &Cancel) -> Self {
        let (armed, disarmed) = crossbeam_channel::bounded(0);
        let alarm = Self { cancel: Cancel::default(), _armed: armed };
        let (inner, outer, started) = (alarm.cancel.clone(), outer.clone(), Instant::now());
        std::thread::spawn(move || {
            let left = || {
                limit.map_or(LOOK_EVERY, |limit| {
                    limit.saturating_sub(started.elapsed()).min(LOOK_EVERY)
                })
            };
            while disarmed.recv_timeout(left()) == Err(RecvTimeoutError::Timeout) {
                if outer.is_cancelled() || left().is_zero() {
                    return inner.cancel();
                }
            }
        });
        alarm
    }
}
