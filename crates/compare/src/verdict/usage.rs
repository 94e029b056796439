//! Where the time of an entry's workers went.

use std::cmp::Reverse;
use std::time::Duration;

use sudoku_report::units::percent;

use crate::activity::work;
use crate::entry::Entry;

/// Smaller losses are not worth a word.
const LEAST_LOSS: f64 = 0.05;
/// A worker with this many times an even share of the work holds the others up.
const UNEVEN: f64 = 1.25;

/// Shares of the workers' time in the median run, which add up to one.
pub struct Usage {
    pub busy: f64,
    pub before: f64,
    waiting: f64,
    pub between: f64,
    pub after: f64,
    workers: usize,
    /// The busiest worker's share of the work.
    pub largest_part: f64,
}

impl Usage {
    /// `None` if no work was seen. A peer's workers are its busiest threads.
    pub fn of(entry: &Entry) -> Option<Self> {
        let (run, workers) = (&entry.stats, entry.threads);
        let mut rows = Vec::from_iter(&run.batches);
        rows.sort_by_key(|row| Reverse(work(row)));
        rows.truncate(workers);
        let busy = Some(rows.iter().map(|row| work(row)).sum::<Duration>())
            .filter(|all| !all.is_zero())?;
        let before = rows.iter().map(|row| row.first().map_or(run.wall, |first| first.start));
        let after = rows.iter().filter_map(|row| Some(run.wall.saturating_sub(row.last()?.end)));
        let inside = rows.iter().copied().flatten().map(|span| span.end - span.start);
        let largest_part = work(rows[0]).div_duration_f64(busy);
        let [busy, before, after, inside] = [busy, before.sum(), after.sum(), inside.sum()]
            .map(|time: Duration| time.div_duration_f64(run.wall) / workers as f64);
        let (waiting, between) = (inside - busy, 1.0 - inside - before - after);
        Some(Self { busy, before, waiting, between, after, workers, largest_part })
    }

    pub fn is_uneven(&self) -> bool {
        self.largest_part > UNEVEN / self.workers as f64
    }

    /// Such as "80% of the work, where an even share is 50%".
    pub fn describe_largest_part(&self) -> String {
        let even = percent(1.0 / self.workers as f64);
        format!("{} of the work, where an even share is {even}", percent(self.largest_part))
    }

    /// Such as "busy 80% of the time; they lose 20% between batches". `moments` names the losses before, between and
    /// after their work.
    pub fn describe(&self, [before, between, after]: [&str; 3]) -> String {
        let losses = [
            (self.before, before),
            (self.waiting, "waiting for a core"),
            (self.between, between),
            (self.after, after),
        ];
        let losses = losses.iter().filter(|loss| loss.0 >= LEAST_LOSS);
        let losses =
            Vec::from_iter(losses.map(|(lost, when)| format!("{} {when}", percent(*lost))));
        let lose = if losses.is_empty() { "" } else { "; they lose " };
        format!("busy {} of the time{lose}{}", percent(self.busy.min(1.0)), losses.join(", "))
    }
}
