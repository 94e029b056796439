//! Starts a run in the mode that its plan names.

use std::ops::ControlFlow;

use crate::job::Job;
use crate::plan::{Mode, Plan};
use crate::processes::Children;
use crate::sizing::WorkProfile;
use crate::source::Source;
use crate::work::{Assignment, Assignments, Done, Output, RunError, Sink};
use crate::{chunks, parallel, pool, sequential, spawn, stealing, threads};

/// Gives each batch of `source` to `work`, with the worker's number, and the results to `sink` in
/// the source's order. `sink` runs on the calling thread, and may end the run.
///
/// # Errors
///
/// The work panics, the threads cannot be started, or the mode is [`Mode::Processes`].
pub fn run<S: Source, T: Send + 'static>(
    plan: &Plan,
    profile: WorkProfile,
    source: &mut S,
    work: impl Fn(usize, S::Batch) -> T + Sync,
    mut sink: impl FnMut(Done<T>) -> ControlFlow<()>,
) -> Result<(), RunError> {
    let mut unbox = |Done { output, worker, started, elapsed }: Done<Output>| {
        let output = *output.downcast().expect("only `work` makes outputs");
        sink(Done { output, worker, started, elapsed })
    };
    schedule(plan, profile, &mut Boxed { source, work: &work }, &mut unbox)
}

/// It knows no type of any work, so the modes are compiled once.
fn schedule(
    plan: &Plan,
    profile: WorkProfile,
    assignments: &mut Assignments<'_>,
    sink: Sink<'_>,
) -> Result<(), RunError> {
    let serve = match plan.mode {
        Mode::Sequential | Mode::Split => return sequential::run(plan, profile, assignments, sink),
        Mode::Threads => threads::serve,
        Mode::Rayon => pool::serve,
        Mode::Chunks => chunks::serve,
        Mode::Stealing => stealing::serve,
        Mode::Spawn => spawn::serve,
        Mode::Processes => {
            return Err(RunError::Spawn("only a job can be sent to a process".to_owned()));
        }
    };
    parallel::run(plan, profile, assignments, sink, serve)
}

/// Makes an assignment of each batch.
struct Boxed<'a, S, W> {
    source: &'a mut S,
    work: &'a W,
}

impl<'a, S: Source, T: Send + 'static, W: Fn(usize, S::Batch) -> T + Sync> Source
    for Boxed<'a, S, W>
{
    type Batch = Assignment<'a>;

    fn next_batch(&mut self, most: usize) -> Option<(Assignment<'a>, usize)> {
        let ((batch, items), work) = (self.source.next_batch(most)?, self.work);
        Some((Box::new(move |worker| Box::new(work(worker, batch))), items))
    }

    fn remaining(&self) -> Option<u64> {
        self.source.remaining()
    }

    fn is_ready(&self) -> bool {
        self.source.is_ready()
    }
}

/// Like [`run`], in any mode, and `sink` may fail. A batch becomes the job's input on its worker's
/// thread, so that any parsing or copying is parallel too.
///
/// # Errors
///
/// The first error of `sink`; or the job panics, or the workers cannot be started or kept alive.
pub fn run_job<J: Job, S: Source<Batch: Into<J::Input>>, E: From<RunError>>(
    job: &J,
    plan: &Plan,
    source: &mut S,
    mut sink: impl FnMut(Done<J::Output>) -> Result<ControlFlow<()>, E>,
) -> Result<(), E> {
    let (mut plan, profile) = (plan.clone(), job.profile());
    let children = (plan.mode == Mode::Processes).then(|| Children::new(job, &plan)).transpose()?;
    if children.is_some() {
        // Each process has a thread here that feeds it and waits for it.
        plan.mode = Mode::Threads;
    }
    let work = |worker, batch: S::Batch| -> Result<_, RunError> {
        let input = batch.into();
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
