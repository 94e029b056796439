//! Starts a run in the mode that its plan names.

use std::ops::ControlFlow;
use std::time::Instant;

use crate::job::Job;
use crate::plan::{Mode, Plan};
use crate::processes::Children;
use crate::sizing::WorkProfile;
use crate::source::Source;
use crate::work::{Done, RunError, caught};
use crate::{chunks, parallel, pool, sequential, spawn, stealing, threads};

/// Gives each batch of `source` to `work`, with the worker's number, and the results to `sink` in
/// the source's order. `sink` runs on the calling thread, and may end the run.
///
/// # Errors
///
/// The work panics, the threads cannot be started, or the mode is [`Mode::Processes`].
pub fn run<S: Source, T: Send>(
    plan: &Plan,
    profile: WorkProfile,
    source: &mut S,
    work: impl Fn(usize, S::Batch) -> T + Sync,
    mut sink: impl FnMut(Done<T>) -> ControlFlow<()>,
) -> Result<(), RunError> {
    let timed = |worker, batch| {
        let started = Instant::now();
        caught(|| work(worker, S::prepare(batch))).map(|output| Done {
            output,
            worker,
            started,
            elapsed: started.elapsed(),
        })
    };
    match plan.mode {
        Mode::Sequential => sequential::run(plan, profile, source, &timed, &mut sink),
        Mode::Threads => parallel::run(plan, profile, source, &timed, &mut sink, threads::serve),
        Mode::Rayon => parallel::run(plan, profile, source, &timed, &mut sink, pool::serve),
        Mode::Chunks => parallel::run(plan, profile, source, &timed, &mut sink, chunks::serve),
        Mode::Stealing => parallel::run(plan, profile, source, &timed, &mut sink, stealing::serve),
        Mode::Spawn => parallel::run(plan, profile, source, &timed, &mut sink, spawn::serve),
        Mode::Processes => Err(RunError::Spawn("only a job can be sent to a process".to_owned())),
    }
}

/// Like [`run`], in any mode. `sink` may fail.
///
/// # Errors
///
/// The first error of `sink`; or the job panics, or the workers cannot be started or kept alive.
pub fn run_job<J: Job, E: From<RunError>>(
    job: &J,
    plan: &Plan,
    source: &mut impl Source<Batch = J::Input>,
    mut sink: impl FnMut(Done<J::Output>) -> Result<ControlFlow<()>, E>,
) -> Result<(), E> {
    let (mut plan, profile) = (plan.clone(), job.profile());
    let children = (plan.mode == Mode::Processes).then(|| Children::new(job, &plan)).transpose()?;
    if children.is_some() {
        // Each process has a thread here that feeds it and waits for it.
        plan.mode = Mode::Threads;
    }
    let work = |worker, input| -> Result<_, RunError> {
        match &children {
            Some(children) => {
                Ok(children.run::<J>(worker, input)?.map(|(output, own)| (output, Some(own))))
            }
            None => Ok(Some((job.run(input, worker, &plan.cancel), None))),
        }
    };
    let mut result = Ok(());
    run(&plan, profile, source, work, |Done { output, worker, started, elapsed }| {
        let flow = match output {
            Ok(Some((output, own))) => {
                // Starting a process and copying to it are not work.
                let own = own.unwrap_or(elapsed).min(elapsed);
                sink(Done { output, worker, started: started + (elapsed - own), elapsed: own })
            }
            Ok(None) => Ok(ControlFlow::Break(())),
            Err(error) => Err(error.into()),
        };
        flow.unwrap_or_else(|error| {
            result = Err(error);
            ControlFlow::Break(())
        })
    })?;
    result
}
