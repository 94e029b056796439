//! Looks at the threads of a process and its descendants while they run. Only Linux shows them.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::processor;

pub const IS_AVAILABLE: bool = cfg!(target_os = "linux");
const SHORTEST_PAUSE: Duration = Duration::from_micros(500);
/// A pause is at least the time so far divided by this, so that a long run has few samples.
const STEPS: u32 = 100;

/// A pause is also at least this many times what a sample costs.
const PAUSE_PER_COST: u32 = 15;

/// One thread at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub thread: i32,
    /// Whether it has a core or wants one, as opposed to being blocked.
    pub is_runnable: bool,
    /// For how long it has had a core, as of the scheduler's last tick.
    pub clock: Duration,
    /// For how long it has waited for one.
    pub waited: Duration,
}

/// All threads at one moment.
#[derive(Clone, Debug)]
pub struct Sample {
    pub at: Instant,
    pub readings: Vec<Reading>,
    /// On how many cores the runnable ones may run, between them.
    pub allowed_cores: usize,
    /// The processor time that taking it cost.
    pub cost: Duration,
}

/// The result of `work`, and the samples of `process`, if any is given, that another thread took meanwhile.
///
/// That slows a run that uses every core by several percent.
pub fn watch<T>(process: Option<u32>, work: impl FnOnce() -> T) -> (T, Vec<Sample>) {
    let Some(process) = process.filter(|_| IS_AVAILABLE) else { return (work(), Vec::new()) };
    let (working, ended) = mpsc::channel::<()>();
    let sample = move || {
        let (started, mut samples, mut pause) = (Instant::now(), Vec::new(), SHORTEST_PAUSE);
        while ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
            let (at, ((allowed_cores, readings), cost)) = (
                Instant::now(),
                processor::on_this_thread(|| {
                    let readings = read(process);
                    (allowed_cores(&readings), readings)
                }),
            );
            pause = SHORTEST_PAUSE.max(started.elapsed() / STEPS).max(cost * PAUSE_PER_COST);
            samples.extend((!readings.is_empty()).then_some(Sample {
                at,
                readings,
                allowed_cores,
                cost,
            }));
        }
        samples
    };
    thread::scope(|scope| {
        let sampler = thread::Builder::new().spawn_scoped(scope, sample);
        let result = work();
        drop(working);
        (result, sampler.ok().and_then(|sampler| sampler.join().ok()).unwrap_or_default())
    })
}

/// Leaves out the calling thread, and any that has ended.
#[cfg(target_os = "linux")]
fn read(root: u32) -> Vec<Reading> {
    let (mut readings, mut processes) = (Vec::new(), vec![root]);
    let sampler = nix::unistd::gettid().as_raw();
    while let Some(id) = processes.pop() {
        let tasks = procfs::process::Process::new(id as i32).and_then(|process| process.tasks());
        for task in tasks.into_iter().flatten().flatten().filter(|task| task.tid != sampler) {
            let (Ok(status), Ok(clocks)) = (task.stat(), task.schedstat()) else { continue };
            processes.extend(task.children().unwrap_or_default());
            readings.extend((!matches!(status.state, 'Z' | 'X')).then_some(Reading {
                thread: task.tid,
                is_runnable: status.state == 'R',
                clock: Duration::from_nanos(clocks.sum_exec_runtime),
                waited: Duration::from_nanos(clocks.run_delay),
            }));
        }
    }
    readings
}

#[cfg(not(target_os = "linux"))]
fn read(_root: u32) -> Vec<Reading> {
    Vec::new()
}

#[cfg(target_os = "linux")]
fn allowed_cores(readings: &[Reading]) -> usize {
    use nix::sched::{CpuSet, sched_getaffinity};
    let runnable = readings.iter().filter(|reading| reading.is_runnable);
    let sets = Vec::from_iter(
        runnable.flat_map(|reading| sched_getaffinity(nix::unistd::Pid::from_raw(reading.thread))),
    );
    let is_allowed = |&core: &usize| sets.iter().any(|set| set.is_set(core) == Ok(true));
    (0..CpuSet::count()).filter(is_allowed).count()
}

#[cfg(not(target_os = "linux"))]
fn allowed_cores(_readings: &[Reading]) -> usize {
    0
}
