//! Processor time.

use std::time::Duration;

/// What this process and its ended children have used so far.
#[cfg(unix)]
fn used() -> Option<Duration> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    let used = |who| {
        let usage = getrusage(who).ok()?;
        u64::try_from((usage.user_time() + usage.system_time()).num_microseconds()).ok()
    };
    Some(Duration::from_micros(used(UsageWho::RUSAGE_SELF)? + used(UsageWho::RUSAGE_CHILDREN)?))
}

#[cfg(not(unix))]
fn used() -> Option<Duration> {
    None
}

/// The result of `work` and the processor time that it took, where the system tells.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Option<Duration>) {
    let (before, result) = (used(), work());
    (result, used().zip(before).map(|(after, before)| after.saturating_sub(before)))
}
