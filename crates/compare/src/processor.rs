//! Processor time.

use std::time::Duration;

use cpu_time::ProcessTime;

/// What this process's ended children have used so far. Windows keeps no such sum.
#[cfg(unix)]
fn of_children() -> Option<Duration> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?;
    let micros = (usage.user_time() + usage.system_time()).num_microseconds();
    micros.try_into().ok().map(Duration::from_micros)
}

#[cfg(not(unix))]
fn of_children() -> Option<Duration> {
    None
}

/// The result of `work` and the processor time that it took, where the system tells.
pub fn timed<T>(starts_processes: bool, work: impl FnOnce() -> T) -> (T, Option<Duration>) {
    let used = || {
        let children = if starts_processes { of_children()? } else { Duration::ZERO };
        Some(ProcessTime::try_now().ok()?.as_duration() + children)
    };
    let (before, result) = (used(), work());
    (result, used().zip(before).map(|(after, before)| after.saturating_sub(before)))
}
