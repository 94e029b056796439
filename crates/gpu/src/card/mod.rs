//! Shares one card among the workers. It has no thread of its own: a worker that waits for its tray runs the
//! rounds for all, and when that tray is done, another takes over.

mod adapter;
mod context;
mod round;
#[cfg(test)]
mod tests;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

pub use adapter::Adapter;
use adapter::Size;
use bytemuck::Zeroable;
use context::{Context, Staging};
use round::{Pace, Round, Tray};
use sudoku_core::{Cancel, Limits};
use wgpu::MapMode;

use crate::program::MOST_SWEEPS;
use crate::record::{CLASHING, Price, Record};

const FEWEST_THREADS: usize = 1 << 8;
/// How many records are packed in the cache, before they are copied to the card's slower memory.
const PIECE: usize = 256;

pub struct Card {
    context: Context,
    staging: Vec<OnceLock<Staging>>,
    state: Mutex<State>,
    changed: Condvar,
    /// A forked process inherits the device, and cannot use it.
    process: u32,
}

struct State {
    free: Vec<usize>,
    /// The batches on the card, oldest first.
    batches: Vec<Batch>,
    is_running: bool,
    pace: Pace,
}

struct Batch {
    number: usize,
    tray: Tray,
    cancel: Cancel,
    /// The time and the sweeps of the rounds that it has been in, which price a sweep.
    time: Duration,
    sweeps: u64,
    unloading: Option<wgpu::SubmissionIndex>,
}

impl Card {
    pub fn open(adapter: &Adapter) -> Result<Self, String> {
        Self::open_within(adapter, adapter.size())
    }

    /// An adapter that cannot give this much is asked for less.
    fn open_within(adapter: &Adapter, size: Size) -> Result<Self, String> {
        let context = match Context::open(adapter, size) {
            Err(_) if size.threads > FEWEST_THREADS => {
                let less =
                    Size { trays: size.trays.div_ceil(2), threads: size.threads / 4, ..size };
                return Self::open_within(adapter, less);
            }
            opened => opened?,
        };
        let state = State {
            free: (0..size.trays).collect(),
            batches: Vec::new(),
            is_running: false,
            pace: Pace::new(size),
        };
        let staging = (0..size.trays).map(|_| OnceLock::new()).collect();
        let (changed, process) = (Condvar::new(), std::process::id());
        let card = Self { context, staging, state: state.into(), changed, process };
        // Some drivers compile a program only when it first runs, which belongs to starting.
        card.solve(1, |_, record| *record = CLASHING, &Limits::default(), |_, _| {}).map(|()| card)
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Solves up to a tray of puzzles, and shows `take` their records with what a sweep cost.
    pub fn solve(
        &self,
        count: usize,
        pack: impl FnMut(usize, &mut Record),
        limits: &Limits,
        take: impl FnOnce(&[Record], Price),
    ) -> Result<(), String> {
        if self.process != std::process::id() {
            return Err("a forked process cannot use its parent's card".to_owned());
        }
        let waited = self.changed.wait_while(self.lock(), |state| state.free.is_empty());
        let number = waited.unwrap_or_else(PoisonError::into_inner).free.pop().unwrap_or_default();
        // wgpu treats some failures of a driver as fatal.
        let solved =
            catch_unwind(AssertUnwindSafe(|| self.solve_in(number, count, pack, limits, take)));
        let solved =
            solved.unwrap_or_else(|_| Err(self.context.fail("the card's driver has failed")));
        self.lock().free.push(number);
        self.changed.notify_all();
        solved
    }

    fn solve_in(
        &self,
        number: usize,
        count: usize,
        mut pack: impl FnMut(usize, &mut Record),
        limits: &Limits,
        take: impl FnOnce(&[Record], Price),
    ) -> Result<(), String> {
        let context = &self.context;
        let bytes = ..(count * size_of::<Record>()) as u64;
        context.check()?;
        let staging = self.staging[number].get_or_init(|| context.staging());
        context.map(&staging.upload, MapMode::Write, None)?;
        let mut view =
            staging.upload.get_mapped_range_mut(bytes).map_err(|error| context.fail(error))?;
        let mut piece = [CLASHING; PIECE];
        for start in (0..count).step_by(PIECE) {
            let piece = &mut piece[..PIECE.min(count - start)];
            piece.iter_mut().zip(start..).for_each(|(record, at)| pack(at, record));
            view.slice(start * size_of::<Record>()..(start + piece.len()) * size_of::<Record>())
                .copy_from_slice(piece.as_flattened());
        }
        drop(view);
        let serial = context.load(number, count, staging)?;

        let solutions = limits.solutions.clamp(1, 2) as u32;
        let tray =
            Tray { count: count as u32, solutions, most_sweeps: MOST_SWEEPS, ..Tray::zeroed() };
        let cancel = limits.cancel.clone();
        let done = self.await_batch(Batch {
            number,
            tray,
            cancel,
            time: Duration::ZERO,
            sweeps: 0,
            unloading: None,
        })?;

        context.map(&staging.download, MapMode::Read, done.unloading)?;
        let view = staging.download.get_mapped_range(bytes).map_err(|error| context.fail(error))?;
        let records = view.as_chunks().0;
        context.check_download(staging, serial, records)?;
        take(records, Price(1024 * done.time.as_nanos() as u64 / done.sweeps.max(1)));
        drop(view);
        staging.download.unmap();
        Ok(())
    }

    fn await_batch(&self, batch: Batch) -> Result<Batch, String> {
        let (number, mut state) = (batch.number, self.lock());
        state.batches.push(batch);
        loop {
            self.context.check()?;
            if let Some(at) = state
                .batches
                .iter()
                .position(|batch| batch.number == number && batch.unloading.is_some())
            {
                return Ok(state.batches.remove(at));
            }
            state = if state.is_running {
                self.changed.wait(state).unwrap_or_else(PoisonError::into_inner)
            } else {
                self.run_round(state)?
            };
        }
    }

    /// Others may add batches while the card works, and those join the next round.
    fn run_round<'a>(
        &'a self,
        mut state: MutexGuard<'a, State>,
    ) -> Result<MutexGuard<'a, State>, String> {
        let (mut round, mut open) = (Round::zeroed(), 0);
        for batch in state.batches.iter().filter(|batch| batch.unloading.is_none()) {
            // The searches of a cancelled batch end with their next sweep.
            let most_sweeps = if batch.cancel.is_cancelled() { 0 } else { MOST_SWEEPS };
            round.trays[batch.number] = Tray { parked: 0, most_sweeps, ..batch.tray };
            round.queue[round.queued as usize] = batch.number as u32;
            round.queued += 1;
            open += batch.tray.open() as usize;
        }
        round.length = state.pace.length(open);
        state.is_running = true;
        drop(state);
        let started = Instant::now();
        let report = self.context.run(&round, open)?;
        let (took, mut state) = (started.elapsed(), self.lock());
        state.is_running = false;
        state.pace.note(round.length, open, report.sweeps, took);
        for batch in state.batches.iter_mut().filter(|batch| round.trays[batch.number].count > 0) {
            (batch.tray, batch.time) = (report.trays[batch.number], batch.time + took);
            batch.sweeps += u64::from(report.sweeps);
            if let (0, Some(staging)) = (batch.tray.open(), self.staging[batch.number].get()) {
                batch.unloading =
                    Some(self.context.unload(batch.number, batch.tray.count as usize, staging)?);
                self.changed.notify_all();
            }
        }
        Ok(state)
    }
}
