//! When a search should stop.

use std::time::Duration;

use crate::cancel::Cancel;

/// When to stop working on a puzzle. By default: at the second solution, which settles uniqueness.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// Stop once this many solutions are found. 0 counts as 1.
    pub solutions: u64,
    /// Give a puzzle up once it has had this much time.
    pub timeout: Option<Duration>,
    /// Give a puzzle up at about this many guesses. Unlike a timeout, it ends the same on every
    /// machine.
    pub guesses: u64,
    /// Give everything up once this is set.
    pub cancel: Cancel,
}

impl Default for Limits {
    fn default() -> Self {
        Self { solutions: 2, timeout: None, guesses: u64::MAX, cancel: Cancel::default() }
    }
}

impl Limits {
    /// Sets [`Limits::solutions`].
    pub fn with_solutions(self, solutions: u64) -> Self {
        Self { solutions, ..self }
    }

    /// Sets [`Limits::timeout`].
    pub fn with_timeout(self, timeout: Option<Duration>) -> Self {
        Self { timeout, ..self }
    }

    /// The same limits for the rest of a puzzle's work, once `spent` of its time has gone.
    pub fn after(&self, spent: Duration) -> Self {
        self.clone().with_timeout(self.timeout.map(|timeout| timeout.saturating_sub(spent)))
    }

    /// Sets [`Limits::guesses`].
    pub fn with_guesses(self, guesses: u64) -> Self {
        Self { guesses, ..self }
    }

    /// Sets [`Limits::cancel`].
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }
}
