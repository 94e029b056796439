//! What more cores would do: the measured costs of the puzzles, replayed through each mode's own
//! scheduling with its measured overheads.

use std::collections::HashMap;
use std::collections::hash_map::Entry::{Occupied, Vacant};
use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};

use serde::Serialize;
use sudoku_core::Puzzle;
use sudoku_modes::{Job, Mode, Overheads, Plan, RunError, Source, cores, replay, run_job};

use crate::entry::Entry;
use crate::race::{Entrant, EntrantKind, Race};

pub const WORKERS: [usize; 7] = [4, 8, 16, 32, 64, 128, 256];
const TRIES: usize = 5;
const EMPTY_BATCHES: usize = 200;

#[derive(Debug, Serialize)]
pub struct Projection {
    pub solver: String,
    pub mode: Mode,
    pub batch_size: Option<usize>,
    pub threads: usize,
    pub speedup: f64,
}

impl Projection {
    pub fn is_of(&self, entry: &Entry) -> bool {
        (&self.solver, Some(self.mode), self.batch_size)
            == (&entry.solver, entry.mode, entry.batch_size)
    }
}

/// What one solver's batches cost a single worker.
struct Costs {
    /// Nanoseconds for all puzzles before each.
    before: Vec<f64>,
    /// What a batch costs beside its puzzles: the lanes that stand idle at its end.
    each_batch: f64,
    alone: Duration,
}

impl Costs {
    fn new(entrant: &Entrant, entry: &Entry) -> Self {
        let work = entry.stats.work();
        let sum = entrant.times.iter().map(|&time| f64::from(time)).sum::<f64>().max(1.0);
        let batches = entry.stats.batches.iter().map(Vec::len).sum::<usize>().max(1) as f64;
        let idle =
            if entry.times_apportioned { (work.as_nanos() as f64 - sum).max(0.0) } else { 0.0 };
        // The times are the least of each, and are scaled to add up to the median run's.
        let scale = (work.as_nanos() as f64 - idle) / sum;
        let before = [0.0].iter().chain(&entrant.times).scan(0.0, |total, &time| {
            *total += scale * f64::from(time);
            Some(*total)
        });
        let alone = if entry.is_sequential() { entry.stats.wall } else { work };
        Self { before: before.collect(), each_batch: idle / batches, alone }
    }

    fn speedup(
        &self,
        job: &Race,
        plan: &Plan,
        workers: usize,
        overheads: Overheads,
        copying: f64,
    ) -> f64 {
        let mut plan = plan.clone();
        plan.workers = workers;
        let cost = |batch: Range<usize>| {
            let puzzles = self.before[batch.end] - self.before[batch.start];
            Duration::from_nanos((puzzles + self.each_batch + copying * batch.len() as f64) as u64)
        };
        let wall = replay(&plan, job.profile(), self.before.len() - 1, cost, overheads);
        self.alone.as_secs_f64() / wall.as_secs_f64().max(1e-9)
    }
}

/// Projects each complete parallel mode, and notes in its entries how far the replay misses them.
pub fn project(entrants: &[Entrant], entries: &mut [Entry]) -> Result<Vec<Projection>, RunError> {
    let (mut projections, mut measured) = (Vec::new(), HashMap::new());
    // More cores would not make a device faster.
    let is_projected = |&at: &usize| entries[at].is_complete() && entries[at].gpu.is_none();
    let complete = Vec::from_iter((0..entries.len()).filter(is_projected));
    for own in complete.chunk_by(|&a, &b| entrants[a].solver == entrants[b].solver) {
        // As for the measured speed-ups, the fastest sequential entry is the yardstick.
        let sharing = |&&at: &&usize| {
            (!entries[at].is_sequential(), entries[at].threads, entries[at].wall_nanos)
        };
        let Some(&alone) = own.iter().min_by_key(sharing) else { continue };
        let costs = Costs::new(&entrants[alone], &entries[alone]);
        for (nth, &at) in own.iter().enumerate() {
            let EntrantKind::Mode(job, plan) = &entrants[at].kind else { continue };
            if plan.mode == Mode::Sequential {
                continue;
            }
            let overheads = match measured.entry(plan.mode) {
                Occupied(known) => *known.get(),
                Vacant(unknown) => *unknown.insert(overheads(job, plan)?),
            };
            // Of entries that differ only in their workers, the last has the most.
            let is_last = own[nth + 1..].iter().all(|&later| {
                (entries[later].mode, entries[later].batch_size)
                    != (Some(plan.mode), plan.batch_size)
            });
            let entry = &mut entries[at];
            let copying =
                if plan.mode == Mode::Processes { copying(entry, overheads) } else { 0.0 };
            let speedup = |workers| costs.speedup(job, plan, workers, overheads, copying);
            let real = entry.speedup.filter(|_| entry.threads <= cores());
            entry.replay_miss = real.map(|real| speedup(entry.threads) / real - 1.0);
            projections.extend(WORKERS.into_iter().filter(|_| is_last).map(|threads| Projection {
                solver: entry.solver.clone(),
                mode: plan.mode,
                batch_size: plan.batch_size,
                threads,
                speedup: speedup(threads),
            }));
        }
    }
    Ok(projections)
}

/// Nanoseconds per puzzle that go on copying it to a process and back: the gaps between batches.
fn copying(entry: &Entry, overheads: Overheads) -> f64 {
    let gaps = entry.stats.batches.iter().flat_map(|batches| batches.windows(2));
    let gaps =
        gaps.map(|pair| pair[1].0.saturating_sub(pair[0].1).saturating_sub(overheads.handover));
    gaps.sum::<Duration>().as_nanos() as f64 / entry.answered.max(1) as f64
}

/// So many batches with nothing in them.
struct Empty(usize);

impl Source for Empty {
    type Batch = Vec<Puzzle>;

    fn next_batch(&mut self, _most: usize) -> Option<(Vec<Puzzle>, usize)> {
        self.0 = self.0.checked_sub(1)?;
        Some((Vec::new(), 1))
    }
}

/// Times a mode on no work at all.
fn overheads(job: &Race, plan: &Plan) -> Result<Overheads, RunError> {
    let run = |workers, batches| {
        let mut plan = plan.clone();
        plan.workers = workers;
        median(|| run_job(job, &plan, &mut Empty(batches), |_| Ok(ControlFlow::Continue(()))))
    };
    let workers = cores().min(2);
    let mut overheads = Overheads::default();
    overheads.launch = median(|| Ok(std::thread::Builder::new().spawn(|| {}).map(drop)?))?;
    overheads.start = run(1, 1)?.saturating_sub(overheads.launch);
    overheads.handover =
        run(workers, EMPTY_BATCHES)?.saturating_sub(run(workers, workers)?) / EMPTY_BATCHES as u32;
    Ok(overheads)
}

fn median(work: impl Fn() -> Result<(), RunError>) -> Result<Duration, RunError> {
    let mut times = [Duration::ZERO; TRIES];
    for time in &mut times {
        let started = Instant::now();
        work()?;
        *time = started.elapsed();
    }
    times.sort_unstable();
    Ok(times[TRIES / 2])
}
