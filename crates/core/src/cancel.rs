//! Stopping a whole run, on request or when its time is up.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use crate::Instant;

/// A switch that one thread throws to stop work on others. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<Switch>);

#[derive(Debug, Default)]
struct Switch {
    is_thrown: AtomicBool,
    outer: Option<Cancel>,
    timer: Option<Timer>,
    condition: Option<Condition>,
}

struct Condition(Box<dyn Fn() -> bool + Send + Sync + RefUnwindSafe>);

impl fmt::Debug for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Condition")
    }
}

#[derive(Debug)]
struct Timer {
    limit: Duration,
    created: Instant,
    /// How many microseconds later it was last restarted.
    restarted: AtomicU64,
}

impl Timer {
    fn is_up(&self) -> bool {
        let restarted = Duration::from_micros(self.restarted.load(Ordering::Relaxed));
        self.created.elapsed().saturating_sub(restarted) >= self.limit
    }
}

impl Cancel {
    /// A switch that is also thrown once `condition` holds. All threads of a call ask it often, so it must be
    /// quick. The caller's own thread is always among them, so the condition may be one that only it can see,
    /// such as a signal to an interpreter.
    pub fn when(condition: impl Fn() -> bool + Send + Sync + RefUnwindSafe + 'static) -> Self {
        let condition = Some(Condition(Box::new(condition)));
        Self(Arc::new(Switch { condition, ..Switch::default() }))
    }

    /// Asks everything that holds this switch to stop.
    pub fn cancel(&self) {
        self.0.is_thrown.store(true, Ordering::Relaxed);
    }

    /// Whether the switch has been thrown.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        let Switch { is_thrown, outer, condition, .. } = &*self.0;
        is_thrown.load(Ordering::Relaxed)
            || (outer.is_some() || condition.is_some()) && self.is_overdue()
    }

    /// Once it is, the switch stays thrown, so a restart cannot revive work that has been dropped.
    fn is_overdue(&self) -> bool {
        let Switch { outer, timer, condition, .. } = &*self.0;
        let is_overdue = outer.iter().any(Self::is_cancelled)
            || timer.iter().any(Timer::is_up)
            || condition.iter().any(|Condition(holds)| holds());
        if is_overdue {
            self.cancel();
        }
        is_overdue
    }
}

/// A switch that is thrown when the time is up, or when an outer one is. Whoever asks it reads the
/// clock, so no thread has to watch that.
#[derive(Debug)]
pub struct Deadline {
    /// The switch.
    pub cancel: Cancel,
}

impl Deadline {
    /// Starts the clock. With no `limit`, only `outer` throws the switch.
    pub fn set(limit: Option<Duration>, outer: &Cancel) -> Self {
        let timer = |limit| Timer { limit, created: Instant::now(), restarted: 0.into() };
        let switch =
            Switch { outer: Some(outer.clone()), timer: limit.map(timer), ..Switch::default() };
        Self { cancel: Cancel(Arc::new(switch)) }
    }

    /// Grants the whole time again.
    pub fn restart(&self) {
        if let Some(Timer { created, restarted, .. }) = &self.cancel.0.timer {
            restarted.store(created.elapsed().as_micros() as u64, Ordering::Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deadline_follows_its_outer_switch_and_never_throws_it() {
        let outer = Cancel::default();
        let [thrown, other] = [None, Some(Duration::MAX)].map(|limit| Deadline::set(limit, &outer));
        thrown.cancel.cancel();
        assert!(!outer.is_cancelled() && !other.cancel.is_cancelled());
        outer.cancel();
        assert!(other.cancel.is_cancelled());
    }

    #[test]
    fn a_deadline_that_has_passed_stays_so() {
        let deadline = Deadline::set(Some(Duration::from_millis(1)), &Cancel::default());
        std::thread::sleep(Duration::from_millis(2));
        assert!(deadline.cancel.is_cancelled());
        deadline.restart();
        assert!(deadline.cancel.is_cancelled());
    }
}
