//! Has the entries take turns, so that noise falls on all alike.

use std::time::{Duration, Instant};

use sudoku_modes::{Mode, cores};
use sudoku_tasks::SolverName;

use crate::comparison::Comparison;
use crate::entry::Entry;
use crate::error::CompareError;
use crate::peer::PuzzleFile;
use crate::race::{Entrant, EntrantKind, RunStats, StartedDevice};
use crate::referee::Referee;
use crate::settings::Settings;
use crate::workload::Workload;
use crate::{processor, projection};

/// An entry that has used up its budget still gets this many timed runs.
const FEWEST_RUNS: usize = 3;

/// Workers only feed a device, so there is little to learn from the other modes.
const DEVICE_MODES: &[Mode] = &[Mode::Sequential, Mode::Threads];

/// The run that is about to start.
#[derive(Clone, Copy, Debug)]
pub struct Turn<'a> {
    /// The entry's name.
    pub entry: &'a str,
    /// How many turns came before.
    pub done: u64,
    /// How many there are in all.
    pub total: u64,
}

/// Races every entry that the settings name, and tells `watch` of each turn.
///
/// # Errors
///
/// An answer is wrong, two entries disagree, a chosen solver does not take the puzzles, the workers
/// fail, or the comparison is cancelled.
pub fn compare(
    workload: &Workload,
    settings: &Settings,
    mut watch: impl FnMut(Turn<'_>),
) -> Result<Comparison, CompareError> {
    let (mut entrants, mut referee) = (entrants(workload, settings)?, Referee::new(workload));
    let (puzzles, count) = (&workload.puzzles, entrants.len());
    let file = (!settings.peers.is_empty()).then(|| PuzzleFile::write(puzzles)).transpose()?;
    let total = count * (settings.runs + 1);
    for done in 0..total {
        let entrant = &mut entrants[done % count];
        let name = entrant.name();
        watch(Turn { entry: &name, done: done as u64, total: total as u64 });
        let is_spent = entrant.runs.len() > FEWEST_RUNS
            && entrant.runs.iter().map(|run| run.wall).sum::<Duration>() > settings.budget;
        if !is_spent && entrant.runs.iter().all(|run| run.answered == puzzles.len()) {
            match (&entrant.kind, &file) {
                (EntrantKind::Mode(job, plan), _) => {
                    let (run, outcomes) = job.time(plan, puzzles, settings.budget)?;
                    referee.review(&name, &outcomes)?;
                    entrant.keep_least_times(&outcomes);
                    entrant.runs.push(run);
                }
                (EntrantKind::Program(peer), Some(file)) => {
                    let cancel = &settings.plan.cancel;
                    let (ended, processor) =
                        processor::timed(true, || peer.run(file, settings.budget, cancel));
                    let mut run = RunStats { wall: settings.budget, ..RunStats::default() };
                    if let Some(ended) = ended? {
                        referee.review_lines(
                            &peer.name,
                            &ended,
                            &settings.solving.limits(cancel),
                        )?;
                        (run.wall, run.processor, run.answered) =
                            (ended.wall, processor, puzzles.len());
                    }
                    entrant.runs.push(run);
                }
                (EntrantKind::Program(_), None) => {}
            }
        }
        if settings.plan.cancel.is_cancelled() {
            return Err(CompareError::Cancelled(name));
        }
    }
    let entries = entrants.iter().map(|entrant| Entry::new(entrant, &workload.places));
    let mut comparison = Comparison::new(entries.collect(), workload, settings.limit_names);
    comparison.projections = projection::project(&entrants, &mut comparison.entries)?;
    comparison.is_abridged =
        settings.modes.is_empty() && settings.threads.is_empty() && settings.batch_sizes.is_empty();
    Ok(comparison)
}

/// `given` without repeats, or else the usual choice.
fn or_usual<T: Copy + PartialEq>(given: &[T], usual: &[T]) -> Vec<T> {
    let list = if given.is_empty() { usual } else { given };
    (0..list.len()).filter(|&at| !list[..at].contains(&list[at])).map(|at| list[at]).collect()
}

fn entrants(workload: &Workload, settings: &Settings) -> Result<Vec<Entrant>, CompareError> {
    let mut threads =
        or_usual(&settings.threads, &[1, cores().min(2), cores().div_ceil(2), cores()]);
    threads.sort_unstable();
    let mut sizes =
        or_usual(&Vec::from_iter(settings.batch_sizes.iter().copied().map(Some)), &[None]);
    sizes.sort_unstable();
    let mut entrants = Vec::new();
    for solver in or_usual(&settings.solvers, &Vec::from_iter(SolverName::all())) {
        let mut shapes = workload.puzzles.iter().map(|puzzle| puzzle.shape());
        match shapes.find(|shape| !solver.solver().supports(shape)) {
            Some(_) if settings.solvers.is_empty() => continue,
            Some(shape) => return Err(CompareError::Unsupported(solver, shape.clone())),
            None => {}
        }
        let (began, device) = (Instant::now(), solver.solver().device());
        if settings.solvers.is_empty() && device.as_ref().is_some_and(|device| device.is_software) {
            continue;
        }
        match solver.solver().start() {
            Err(_) if settings.solvers.is_empty() => continue,
            started => started?,
        }
        let device = device.map(|device| StartedDevice {
            adapter: device.name,
            software: device.is_software,
            start_nanos: began.elapsed().as_nanos() as u64,
            break_even_puzzles: None,
        });
        for mode in
            or_usual(&settings.modes, if device.is_some() { DEVICE_MODES } else { Mode::ALL })
        {
            let counts = match mode {
                Mode::Sequential => &[1],
                // Unless they are asked for, these run only with the most workers, to save time.
                Mode::Chunks | Mode::Stealing | Mode::Spawn
                    if settings.modes.is_empty() && settings.threads.is_empty() =>
                {
                    &threads[threads.len() - 1..]
                }
                _ => &threads[..],
            };
            for (&workers, &size) in
                counts.iter().flat_map(|workers| sizes.iter().map(move |size| (workers, size)))
            {
                let mut plan = settings.plan.clone();
                (plan.mode, plan.workers, plan.batch_size) = (mode, workers.max(1), size);
                entrants.push(Entrant {
                    device: device.clone(),
                    ..Entrant::new(solver, settings.solving, plan)
                });
            }
        }
    }
    entrants.extend(settings.peers.iter().cloned().map(Entrant::program));
    Ok(entrants)
}
