//! What the threads that share a search have found between them.

use std::sync::{Mutex, PoisonError};

use sudoku_core::{Deadline, End, Limits, Outcome};

pub struct Findings<'a> {
    limits: &'a Limits,
    /// For each part of the search. They are cancelled once the answer is known, or a limit is passed.
    pub part_limits: Limits,
    deadline: Deadline,
    whole: Mutex<Outcome>,
}

impl<'a> Findings<'a> {
    pub fn new(limits: &'a Limits) -> Self {
        let deadline = Deadline::set(limits.timeout, &limits.cancel);
        let part_limits = limits.clone().with_timeout(None).with_cancel(deadline.cancel.clone());
        let mut whole = Outcome::default();
        whole.end = End::Exhausted;
        Self { limits, part_limits, deadline, whole: Mutex::new(whole) }
    }

    pub fn add(&self, part: Outcome) {
        let mut whole = self.whole.lock().unwrap_or_else(PoisonError::into_inner);
        whole.solutions = whole.solutions.saturating_add(part.solutions);
        whole.guesses += part.guesses;
        whole.solution = whole.solution.take().or(part.solution);
        if part.end != End::Exhausted {
            whole.end = part.end;
        }
        if whole.solutions >= self.limits.solutions.max(1) || whole.guesses > self.limits.guesses {
            self.deadline.cancel.cancel();
        }
    }

    /// The guesses are those of all parts.
    pub fn outcome(self) -> Outcome {
        let mut whole = self.whole.into_inner().unwrap_or_else(PoisonError::into_inner);
        let wanted = self.limits.solutions.max(1);
        whole.solutions = whole.solutions.min(wanted);
        whole.end = match whole.end {
            _ if whole.solutions == wanted => End::Enough,
            End::Exhausted => End::Exhausted,
            _ if self.limits.cancel.is_cancelled() => End::Cancelled,
            _ if whole.guesses > self.limits.guesses => End::OutOfGuesses,
            _ => End::TimedOut,
        };
        whole
    }
}
