//! Ctrl-C, and on Unix SIGTERM and SIGHUP too.

use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{io, thread};

use anyhow::Context;
use sudoku_core::Cancel;

/// How long the work has to wind down, before the process ends regardless.
const GRACE: Duration = Duration::from_millis(800);
const SIGINT: u8 = 2;

type CleanUp = Box<dyn FnOnce() -> Option<String> + Send>;

/// The signal that came; 0 for none.
static SIGNAL: AtomicU8 = AtomicU8::new(0);
static CLEAN_UPS: Mutex<Vec<CleanUp>> = Mutex::new(Vec::new());

/// A switch that a signal throws. Call it once, before making any file.
pub fn watch() -> anyhow::Result<Cancel> {
    let cancel = Cancel::default();
    let switch = cancel.clone();
    listen(move |signal| {
        SIGNAL.store(signal, Ordering::Relaxed);
        switch.cancel();
        thread::sleep(GRACE);
        force_exit();
    })
    .context("cannot watch for Ctrl-C")?;
    Ok(cancel)
}

/// Has `clean_up` run, and its message shown, if the process has to end without unwinding.
pub fn on_forced_exit(clean_up: impl FnOnce() -> Option<String> + Send + 'static) {
    CLEAN_UPS.lock().unwrap_or_else(PoisonError::into_inner).push(Box::new(clean_up));
}

fn force_exit() {
    let clean_ups = std::mem::take(&mut *CLEAN_UPS.lock().unwrap_or_else(PoisonError::into_inner));
    let mut messages = vec!["interrupted while waiting to read or write".to_owned()];
    messages.extend(clean_ups.into_iter().filter_map(|clean_up| clean_up()));
    // Standard error may be as stuck as the output, so the messages get a thread of their own.
    let _ = thread::Builder::new().spawn(|| messages.into_iter().for_each(super::say_escaped));
    thread::sleep(GRACE / 16);
    die();
}

pub fn happened() -> bool {
    SIGNAL.load(Ordering::Relaxed) != 0
}

/// Dies of the signal that came, or of Ctrl-C's. A shell stops its loop only for that, not for an exit status.
pub fn die() -> ! {
    let signal = i32::from(if happened() { SIGNAL.load(Ordering::Relaxed) } else { SIGINT });
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    std::process::exit(128 + signal)
}

#[cfg(unix)]
fn listen(stop: impl Fn(u8) + Send + 'static) -> io::Result<()> {
    use std::io::IsTerminal;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};

    // `nohup` and a script's `&` start a program with signals ignored. Only Linux tells which without
    // unsafe code; elsewhere, `nohup` shows in that standard error is no terminal.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let is_heeded =
        |signal: &i32| match mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()) {
            Some(ignored) => ignored >> (signal - 1) & 1 == 0,
            None => *signal != SIGHUP || io::stderr().is_terminal(),
        };
    // Caught, it makes a write past `ulimit -f` fail as one to a full disk does.
    signal_hook::flag::register(SIGXFSZ, Default::default())?;
    let mut signals = signal_hook::iterator::Signals::new(
        [SIGINT, SIGTERM, SIGHUP].into_iter().filter(is_heeded),
    )?;
    thread::Builder::new()
        .spawn(move || signals.forever().for_each(|signal| stop(signal as u8)))
        .map(drop)
}

#[cfg(not(unix))]
fn listen(stop: impl Fn(u8) + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(move || stop(SIGINT)).map_err(io::Error::other)
}
