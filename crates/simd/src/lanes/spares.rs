//! Keeps aligned memory from one batch for the next. Allocating it for each batch fragments glibc's heap, and keeping
//! it for each thread wastes it on those that wait for a core.

use std::sync::Mutex;

const MOST_SPARES: usize = 256;

/// Nobody waits for the lock, which a forked process may inherit closed.
pub struct Spares<T>(Mutex<Vec<T>>);

impl<T> Spares<T> {
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    /// The latest one that fits.
    pub fn take(&self, fits: impl Fn(&T) -> bool) -> Option<T> {
        let mut spares = self.0.try_lock().ok()?;
        spares.iter().rposition(fits).map(|at| spares.swap_remove(at))
    }

    pub fn keep(&self, spare: T) {
        if let Ok(mut spares) = self.0.try_lock()
            && spares.len() < MOST_SPARES
        {
            spares.push(spare);
        }
    }
}
