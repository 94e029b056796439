//! Has the entries take turns, so that noise falls on all alike.

use std::time::Duration;

use sudoku_kit::SolverName;
use sudoku_modes::{Mode, cores};

use crate::comparison::Comparison;
use crate::entry::Entry;
use crate::error::CompareError;
use crate::race::Entrant;
use crate::referee::Referee;
use crate::settings::Settings;
use crate::workload::Workload;

/// An entry that has used up its budget still gets this many timed runs.
const FEWEST_RUNS: usize = 3;

/// The run that is about to start.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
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
    let total = count * (settings.runs + 1);
    for done in 0..total {
        let entrant = &mut entrants[done % count];
        let name = entrant.name();
        watch(Turn { entry: &name, done: done as u64, total: total as u64 });
        let is_spent = entrant.runs.len() > FEWEST_RUNS
            && entrant.runs.iter().map(|run| run.wall).sum::<Duration>() > settings.budget;
        if !is_spent && entrant.runs.iter().all(|run| run.answered == puzzles.len()) {
            let (run, outcomes) = entrant.race(puzzles, settings.budget)?;
            referee.review(&name, &outcomes)?;
            entrant.runs.push(run);
        }
        if settings.plan.cancel.is_cancelled() {
            return Err(CompareError::Cancelled(name));
        }
    }
    let entries = entrants.iter().map(|entrant| Entry::new(entrant, &workload.places));
    Ok(Comparison::new(entries.collect(), workload, settings.limit_names))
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
    let mut entrants = Vec::new();
    for solver in or_usual(&settings.solvers, &Vec::from_iter(SolverName::all())) {
        let mut shapes = workload.puzzles.iter().map(|puzzle| puzzle.shape());
        match shapes.find(|shape| !solver.solver().supports(shape)) {
            Some(_) if settings.solvers.is_empty() => continue,
            Some(shape) => return Err(CompareError::Unsupported(solver, shape.clone())),
            None => {}
        }
        for mode in or_usual(&settings.modes, Mode::ALL) {
            for &workers in if mode == Mode::Sequential { &[1] } else { &threads[..] } {
                let mut plan = settings.plan.clone();
                (plan.mode, plan.workers) = (mode, workers.max(1));
                entrants.push(Entrant::new(solver, settings.solving, plan));
            }
        }
    }
    Ok(entrants)
}
