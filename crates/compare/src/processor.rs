//! Processor time, which unlike wall time does not run while a thread waits for a core.

use std::thread;
use std::time::{Duration, Instant};

use cpu_time::{ProcessTime, ThreadTime};

/// Several of the scheduler's slices, so that a neighbour gets its turns.
const PROBE: Duration = Duration::from_millis(20);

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
    timed_by(used, work)
}

/// The result of `work` and the processor time of the processes that it waited for, where the system tells.
pub fn in_children<T>(work: impl FnOnce() -> T) -> (T, Option<Duration>) {
    timed_by(of_children, work)
}

fn timed_by<T>(
    clock: impl Fn() -> Option<Duration>,
    work: impl FnOnce() -> T,
) -> (T, Option<Duration>) {
    let (before, result) = (clock(), work());
    (result, clock().zip(before).map(|(after, before)| after.saturating_sub(before)))
}

/// What this thread has used so far. Windows counts that in steps of 16 ms, which is too coarse.
pub fn of_this_thread() -> Option<Duration> {
    ThreadTime::try_now().ok().filter(|_| !cfg!(windows)).map(|time| time.as_duration())
}

/// The result of `work` and the time that this thread spent on it; or the wall time, if it has no clock.
pub fn on_this_thread<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    let ((result, own), wall) = (timed_by(of_this_thread, work), started.elapsed());
    (result, own.unwrap_or(wall).min(wall))
}

/// How many cores' worth of time this many threads get, when they all want it.
pub fn free_cores(threads: usize) -> f64 {
    let started = Instant::now();
    let spin = || {
        let (began, ((), own)) =
            (Instant::now(), on_this_thread(|| while started.elapsed() < PROBE {}));
        // A thread that never got to spin has had no share.
        own.as_secs_f64() / began.elapsed().max(PROBE * 9 / 10).as_secs_f64()
    };
    thread::scope(|scope| {
        let others =
            Vec::from_iter((1..threads).map(|_| thread::Builder::new().spawn_scoped(scope, spin)));
        spin()
            + others
                .into_iter()
                .map(|other| other.ok().and_then(|other| other.join().ok()).unwrap_or(1.0))
                .sum::<f64>()
    })
}
