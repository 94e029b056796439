//! Has the entries take turns, so that noise falls on all alike.

use std::borrow::Cow;
use std::time::{Duration, Instant};

use sudoku_core::Puzzle;
use sudoku_modes::{Mode, cores};
use sudoku_report::units::plural;

use crate::activity::Activity;
use crate::baseline::Baseline;
use crate::comparison::{Comparison, Input};
use crate::contention::Contention;
use crate::entry::Entry;
use crate::error::{CompareError, Dispute};
use crate::peer::{Peer, PeerRun, PuzzleFile};
use crate::peer_referee::PeerReferee;
use crate::race::{Entrant, EntrantKind, RunStats};
use crate::referee::Referee;
use crate::settings::Settings;
use crate::workload::Workload;
use crate::{field, gate, processor, projection, sampler};

/// An entry that has used up its budget still gets this many timed runs.
const FEWEST_RUNS: usize = 3;
/// A shared machine is slow for seconds at a time, so an entry that looks slower is tried again for this long.
const SECOND_CHANCE: Duration = Duration::from_secs(5);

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

struct Tournament<'a> {
    workload: &'a Workload,
    settings: &'a Settings,
    referee: Referee<'a>,
    peer_referee: PeerReferee<'a>,
    contention: Contention,
}

/// Races every entry that the settings name, and tells `watch` of each turn.
///
/// # Errors
///
/// One of our answers is wrong, two solvers disagree, a chosen solver does not take the puzzles, the baseline does not
/// fit, the workers fail, or the comparison is cancelled.
pub fn compare(
    workload: &Workload,
    settings: &Settings,
    mut watch: impl FnMut(Turn<'_>),
) -> Result<Comparison, CompareError> {
    let (input, puzzles) = (
        Input::new(workload, settings.is_weak, settings.solving.solutions < 2),
        workload.puzzles.len(),
    );
    settings.baseline.iter().try_for_each(|(baseline, _)| baseline.fits(&input))?;
    let mut entrants = field::entrants(workload, settings)?;
    // A peer may use more threads than it is told of.
    let workers =
        entrants.iter().map(|entrant| entrant.plan().map_or(cores(), |plan| plan.workers));
    let threads = workers.max().unwrap_or(1).min(cores());
    let contention = Contention { threads, ..Contention::default() };
    let limits = settings.solving.limits(&settings.plan.cancel);
    let mut tournament = Tournament {
        workload,
        settings,
        referee: Referee::new(workload),
        peer_referee: PeerReferee::new(workload, settings.peers_prove, limits),
        contention,
    };
    if settings.is_abridged() && settings.solvers.is_empty() {
        let is_alone = |entrant: &&mut Entrant| {
            entrant.plan().is_some_and(|plan| plan.mode == Mode::Sequential)
        };
        entrants.iter_mut().filter(is_alone).try_for_each(|entrant| tournament.run(entrant))?;
        field::thin_out(&mut entrants, puzzles);
    }
    let (count, total) = (entrants.len(), (entrants.len() * (settings.runs + 1)) as u64);
    for round in 0..=settings.runs {
        tournament.contention.probe();
        for (entrant, done) in entrants.iter_mut().zip((round * count) as u64..) {
            watch(Turn { entry: &entrant.name(), done, total });
            let spent: Duration = entrant.runs.iter().map(|run| run.wall).sum();
            let is_spent = entrant.runs.len() > FEWEST_RUNS && spent > settings.budget;
            if entrant.runs.len() <= round && !is_spent {
                tournament.run(entrant)?;
            }
        }
    }
    if let Some((baseline, limit)) = &settings.baseline {
        for entrant in &mut entrants {
            watch(Turn { entry: &entrant.name(), done: total, total });
            tournament.measure_again(entrant, baseline, *limit)?;
        }
    }
    if let Some(least) = settings.min_speedup {
        tournament.measure_gains_again(&mut entrants, least)?;
    }
    for entrant in &mut entrants {
        watch(Turn { entry: &entrant.name(), done: total, total });
        tournament.watch_threads(entrant)?;
    }
    // A program that is wrong with some number of workers may only have been lucky with another.
    for own in entrants.chunk_by_mut(|a, b| a.solver == b.solver) {
        let fault = own.iter().find_map(|entrant| entrant.fault.clone());
        own.iter_mut().for_each(|entrant| entrant.fault.clone_from(&fault));
    }
    let entries = entrants.iter().map(|entrant| tournament.entry(entrant));
    let mut comparison =
        Comparison::new(entries.collect(), input, settings.option_names, settings.is_abridged());
    comparison.shortfalls =
        settings.min_speedup.map(|least| gate::shortfalls(&comparison.entries, least));
    if !settings.is_weak {
        comparison.projections = projection::project(&entrants, &mut comparison.entries)?;
    }
    if let Some((baseline, limit)) = &settings.baseline {
        baseline.note_changes(&mut comparison, &settings.peers, *limit)?;
    }
    Ok(comparison)
}

impl Tournament<'_> {
    fn entry(&self, entrant: &Entrant) -> Entry {
        Entry::new(entrant, &self.workload.places, &self.contention)
    }

    /// A gate fails an entry that does not finish, so there the budget allows for waiting for a core.
    fn budget(&self) -> Duration {
        match self.settings.baseline.is_some() || self.settings.min_speedup.is_some() {
            true => self.settings.budget.saturating_mul(self.contention.slowdown_now()),
            false => self.settings.budget,
        }
    }

    /// More runs can only clear an entry, so just those that fail get any.
    fn measure_again(
        &mut self,
        entrant: &mut Entrant,
        baseline: &Baseline,
        limit: f64,
    ) -> Result<(), CompareError> {
        let started = Instant::now();
        while entrant.is_fit(self.workload.puzzles.len())
            && baseline.change(&self.entry(entrant), limit).is_some_and(|change| change.regression)
            && started.elapsed() < SECOND_CHANCE
        {
            self.contention.probe();
            (0..FEWEST_RUNS).try_for_each(|_| self.run(entrant))?;
        }
        Ok(())
    }

    /// Gives the peers that gain too little more runs, in case the machine was slow for a while.
    fn measure_gains_again(
        &mut self,
        entrants: &mut [Entrant],
        least: f64,
    ) -> Result<(), CompareError> {
        let (started, mut is_settled) = (Instant::now(), false);
        while !is_settled && started.elapsed() < SECOND_CHANCE {
            is_settled = true;
            for own in entrants
                .chunk_by_mut(|a, b| a.solver == b.solver)
                .filter(|own| own[0].plan().is_none())
            {
                let entries = Vec::from_iter(own.iter().map(|entrant| self.entry(entrant)));
                if gate::could_pass(&entries, least) {
                    is_settled = false;
                    self.contention.probe();
                    own.iter_mut().try_for_each(|entrant| self.run(entrant))?;
                }
            }
        }
        Ok(())
    }

    /// An entrant that has been wrong or unfinished is not run again, so that a lucky run cannot hide it.
    fn run(&mut self, entrant: &mut Entrant) -> Result<(), CompareError> {
        if entrant.is_fit(self.workload.puzzles.len()) {
            // Only on a busy machine is there any waiting to excuse.
            let run = self.time(entrant, self.contention.is_busy_now())?;
            entrant.runs.push(run);
        }
        Ok(())
    }

    /// Sampling would lower a program's speed-up, so its picture comes from a run that does not count.
    fn watch_threads(&mut self, entrant: &mut Entrant) -> Result<(), CompareError> {
        if sampler::IS_AVAILABLE
            && entrant.plan().is_none()
            && entrant.is_fit(self.workload.puzzles.len())
        {
            entrant.watched = Some(self.time(entrant, true)?);
        }
        Ok(())
    }

    fn time(&mut self, entrant: &mut Entrant, is_sampled: bool) -> Result<RunStats, CompareError> {
        let (once, copies, name) = (&self.workload.puzzles[..], entrant.copies, entrant.name());
        let puzzles: Cow<'_, [Puzzle]> =
            if copies == 1 { once.into() } else { vec![once; copies].concat().into() };
        let run = match &entrant.kind {
            EntrantKind::Mode(job, plan) => {
                let (run, outcomes) = job.time(plan, &puzzles, self.budget(), is_sampled)?;
                self.referee.review(&name, &outcomes)?;
                entrant.keep_least_times(&outcomes, once.len());
                run
            }
            EntrantKind::Program(peer, workers) => {
                let (run, fault) = self.run_peer(peer, *workers, &puzzles, is_sampled)?;
                entrant.fault = fault;
                run
            }
        };
        if self.settings.plan.cancel.is_cancelled() {
            Err(CompareError::Cancelled(name))
        } else {
            Ok(run)
        }
    }

    fn run_peer(
        &mut self,
        peer: &Peer,
        workers: usize,
        puzzles: &[Puzzle],
        is_sampled: bool,
    ) -> Result<(RunStats, Option<Box<Dispute>>), CompareError> {
        let (Settings { budget, plan, .. }, file) = (self.settings, PuzzleFile::write(puzzles)?);

        let (ran, processor) = processor::in_children(|| {
            peer.run(&file, workers, self.budget(), is_sampled, &plan.cancel)
        });
        let PeerRun { started, wall, samples, ended } = ran?;
        let mut run = RunStats { wall, ..RunStats::default() };
        let Some(ended) = ended else { return Ok((run, None)) };
        let name = match peer.takes_threads() {
            true => format!("{} with {}", peer.name, plural(workers as u64, "worker")),
            false => peer.name.clone(),
        };
        let fault = self.peer_referee.review(&name, &ended, puzzles.len()).err();
        let activity = Activity::new(&samples, started, wall, processor.unwrap_or_default());
        run.excused = activity.lost_to_waiting(cores());
        if fault.is_none() && run.net() <= *budget {
            (run.processor, run.answered, run.batches) =
                (processor.map(|_| activity.processor), puzzles.len(), activity.rows(workers));
        }
        Ok((run, fault))
    }
}
