//! Who takes part.

use std::time::Instant;

use sudoku_modes::{Mode, cores};
use sudoku_tasks::SolverName;

use crate::error::{CompareError, MOST_PUZZLES};
use crate::race::{Entrant, StartedDevice};
use crate::settings::Settings;
use crate::workload::Workload;

/// Workers only feed a device, so there is little to learn from the other modes.
const DEVICE_MODES: &[Mode] = &[Mode::Sequential, Mode::Threads];

/// `given` without repeats, or else the usual choice.
fn or_usual<T: Copy + PartialEq>(given: &[T], usual: &[T]) -> Vec<T> {
    let list = if given.is_empty() { usual } else { given };
    (0..list.len()).filter(|&at| !list[..at].contains(&list[at])).map(|at| list[at]).collect()
}

fn own_entrants(
    workload: &Workload,
    settings: &Settings,
    threads: &[usize],
) -> Result<Vec<Entrant>, CompareError> {
    let mut sizes =
        or_usual(&Vec::from_iter(settings.batch_sizes.iter().copied().map(Some)), &[None]);
    sizes.sort_unstable();
    let mut entrants = Vec::new();
    for solver in or_usual(&settings.solvers, &Vec::from_iter(SolverName::all())) {
        match workload.puzzles.iter().find(|puzzle| !solver.solver().takes(puzzle)) {
            Some(_) if settings.solvers.is_empty() => continue,
            Some(puzzle) if puzzle.is_variant() => return Err(CompareError::UnknownRules(solver)),
            Some(puzzle) => return Err(CompareError::Unsupported(solver, puzzle.shape().clone())),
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
                Mode::Threads | Mode::Rayon | Mode::Processes => threads,
                // Unless they are asked for, the others run only with the most workers, to save time.
                _ if settings.modes.is_empty() && settings.threads.is_empty() => {
                    &threads[threads.len() - 1..]
                }
                _ => threads,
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
    Ok(entrants)
}

/// The peers, and then our own solvers.
pub fn entrants(workload: &Workload, settings: &Settings) -> Result<Vec<Entrant>, CompareError> {
    let mut threads =
        or_usual(&settings.threads, &[1, cores().min(2), cores().div_ceil(2), cores()]);
    threads.sort_unstable();
    // A speed-up that is graded must be over one worker.
    let alone = settings.min_speedup.map(|_| 1).filter(|one| !threads.contains(one));
    let peer_threads = Vec::from_iter(alone.into_iter().chain(threads.iter().copied()));
    let mut entrants = Vec::new();
    for peer in &settings.peers {
        let counts = if peer.takes_threads() { &peer_threads[..] } else { &[1] };
        entrants.extend(counts.iter().map(|&workers| Entrant::program(peer.clone(), workers)));
    }
    if !settings.peers_only {
        entrants.extend(own_entrants(workload, settings, &threads)?);
    }
    for entrant in entrants.iter_mut().filter(|_| settings.is_weak) {
        entrant.copies = entrant.workers();
        if entrant.copies * workload.puzzles.len() > MOST_PUZZLES {
            return Err(CompareError::TooMany {
                copies: entrant.copies,
                puzzles: workload.puzzles.len(),
            });
        }
    }
    Ok(entrants)
}

/// Once each solver has run alone, keeps every mode for the fastest only. The others keep `sequential`, and
/// `threads` on all cores if they finished. That holds the time down, however many solvers and cores there are.
pub fn thin_out(entrants: &mut Vec<Entrant>, puzzles: usize) {
    let alone =
        || entrants.iter().filter(|entrant| entrant.device.is_none() && !entrant.runs.is_empty());
    let pace = |entrant: &&Entrant| {
        entrant.runs[0].work().as_nanos() * 1000 / entrant.runs[0].answered.max(1) as u128
    };
    let fastest = alone().min_by_key(pace).map(|entrant| entrant.solver.clone());
    let unfinished = Vec::from_iter(
        alone().filter(|entrant| !entrant.is_fit(puzzles)).map(|entrant| entrant.solver.clone()),
    );
    entrants.retain(|entrant| {
        let Some(plan) = entrant.plan().filter(|_| entrant.device.is_none()) else { return true };
        let is_widest = (plan.mode, plan.workers) == (Mode::Threads, cores())
            && !unfinished.contains(&entrant.solver);
        plan.mode == Mode::Sequential || is_widest || Some(&entrant.solver) == fastest.as_ref()
    });
}
