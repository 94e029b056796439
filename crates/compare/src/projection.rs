//! What more cores would do: the processor time of the puzzles, replayed through each mode's own
//! scheduling with its measured overheads.

use std::collections::HashMap;
use std::collections::hash_map::Entry::{Occupied, Vacant};
use std::ops::Range;
use std::time::Duration;

use serde::Serialize;
use sudoku_modes::{Job, Mode, Overheads, Plan, RunError, cores, replay};

use crate::entry::Entry;
use crate::overheads;
use crate::race::{Entrant, EntrantKind, Race};

pub const WORKERS: [usize; 7] = [4, 8, 16, 32, 64, 128, 256];

#[derive(Debug, Serialize)]
pub struct Projection {
    pub solver: String,
    pub mode: Mode,
    pub batch_size: Option<usize>,
    pub threads: usize,
    pub speedup: f64,
    /// With high overheads and as much lost as in the measured run, and with low overheads.
    pub speedup_range: [f64; 2],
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
        Self { before: before.collect(), each_batch: idle / batches, alone: work }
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
    // More cores would not make a device faster, and a shared search cannot be replayed from its time.
    let is_projected = |&at: &usize| {
        entries[at].is_complete()
            && entries[at].gpu.is_none()
            && entries[at].mode.is_some()
            && !entries[at].splits_search
    };
    let complete = Vec::from_iter((0..entries.len()).filter(is_projected));
    for own in complete.chunk_by(|&a, &b| entrants[a].solver == entrants[b].solver) {
        // As for the measured speed-ups, the fastest sequential entry is the yardstick.
        let sharing = |&&at: &&usize| {
            (!entries[at].is_sequential(), entries[at].threads, entries[at].wall_nanos)
        };
        let Some(&alone) = own.iter().min_by_key(sharing) else { continue };
        let (costs, is_alone_contended) =
            (Costs::new(&entrants[alone], &entries[alone]), entries[alone].contended);
        for (nth, &at) in own.iter().enumerate() {
            let EntrantKind::Mode(job, plan) = &entrants[at].kind else { continue };
            if plan.mode == Mode::Sequential {
                continue;
            }
            let [low, usual, high] = match measured.entry(plan.mode) {
                Occupied(known) => *known.get(),
                Vacant(unknown) => *unknown.insert(overheads::measure(job, plan)?),
            };
            // Of entries that differ only in their workers, the last has the most.
            let is_last = own[nth + 1..].iter().all(|&later| {
                (entries[later].mode, entries[later].batch_size)
                    != (Some(plan.mode), plan.batch_size)
            });
            let entry = &mut entries[at];
            let copying = if plan.mode == Mode::Processes { copying(entry, usual) } else { 0.0 };
            let speedup =
                |workers, overheads| costs.speedup(job, plan, workers, overheads, copying);
            let real = entry
                .speedup
                .filter(|_| entry.threads <= cores() && !entry.contended && !is_alone_contended);
            entry.replay_miss = real.map(|real| speedup(entry.threads, usual) / real - 1.0);
            let dearer =
                (entry.stats.work().as_secs_f64() / costs.alone.as_secs_f64().max(1e-9)).max(1.0);
            // A worker needs a batch that fills its lanes.
            let fed = entry.answered.div_ceil(plan.batch_size.unwrap_or(job.profile().lanes));
            projections.extend(
                WORKERS.into_iter().filter(|&threads| is_last && threads <= fed).map(|threads| {
                    let [worst, speedup, best] =
                        [high, usual, low].map(|overheads| speedup(threads, overheads));
                    Projection {
                        solver: entry.solver.clone(),
                        mode: plan.mode,
                        batch_size: plan.batch_size,
                        threads,
                        speedup,
                        speedup_range: [
                            worst.min(speedup) / dearer.max(1.0 + entry.replay_miss.unwrap_or(0.0)),
                            best.max(speedup),
                        ],
                    }
                }),
            );
        }
    }
    Ok(projections)
}

/// Nanoseconds per puzzle that go on copying it to a process and back: the processor time that nothing else explains.
fn copying(entry: &Entry, overheads: Overheads) -> f64 {
    let batches = entry.stats.batches.iter().flatten().count() as u32;
    let explained =
        entry.stats.work() + overheads.start * entry.threads as u32 + overheads.handover * batches;
    let rest = entry.stats.processor.unwrap_or_default().saturating_sub(explained);
    rest.as_nanos() as f64 / entry.answered.max(1) as f64
}
