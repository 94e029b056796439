//! Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use sudoku_core::Cancel;

use super::say;
use crate::exit::Exit;

/// How long the work has to wind down, before the process ends regardless.
const GRACE: Duration = Duration::from_millis(800);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// A switch that Ctrl-C throws. Call it once.
pub fn watch() -> anyhow::Result<Cancel> {
    let cancel = Cancel::default();
    let switch = cancel.clone();
    ctrlc::set_handler(move || {
        INTERRUPTED.store(true, Ordering::Relaxed);
        switch.cancel();
        std::thread::sleep(GRACE);
        // Standard error may be as stuck as the output, so the message gets a thread of its own.
        std::thread::spawn(|| say!("interrupted while waiting to read or write"));
        std::thread::sleep(GRACE / 16);
        std::process::exit(Exit::Interrupted as i32);
    })?;
    Ok(cancel)
}

pub fn happened() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}
