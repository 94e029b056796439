//! Tells whether other programs have taken cores from the entries.

use crate::processor;

/// An idle machine gives its threads more than this share of their time.
const IDLE_SHARE: f64 = 0.85;
/// With less than this share, even a run that is too short to be interrupted is slowed.
const CROWDED_SHARE: f64 = 0.6;
/// Workers that wait for a core for more than this share of their batches are held up.
const MOST_WAITING: f64 = 0.1;
/// A probe that never got a core must not lift all limits.
const MOST_SLOWDOWN: f64 = 10.0;

/// What some spinning threads were given, before each round of runs. It is how waiting for other programs is told
/// from waiting for our own threads.
#[derive(Debug, Default)]
pub struct Contention {
    pub threads: usize,
    pub free_cores: Vec<f64>,
}

impl Contention {
    pub fn probe(&mut self) {
        self.free_cores.push(processor::free_cores(self.threads));
    }

    /// Whether the last probe met other programs.
    pub fn is_busy_now(&self) -> bool {
        self.free_cores.last().is_some_and(|free| free / (self.threads as f64) < IDLE_SHARE)
    }

    /// How many times as long a run may take beside them, at most.
    pub fn slowdown_now(&self) -> u32 {
        let free = self.free_cores.last().filter(|_| self.is_busy_now());
        free.map_or(1, |free| (self.threads as f64 / free).ceil().min(MOST_SLOWDOWN) as u32 + 1)
    }

    /// Whether other programs have held up so many workers, which waited for this share of their batches.
    pub fn hold_up(&self, workers: usize, waiting: f64) -> bool {
        let mut probes = self.free_cores.clone();
        probes.sort_by(f64::total_cmp);
        let Some(&free) = probes.get(probes.len() / 2) else { return false };
        let (share, wanted) = (free / self.threads as f64, workers.min(self.threads) as f64);
        share < CROWDED_SHARE
            || share < IDLE_SHARE && (waiting > MOST_WAITING || wanted > free + 0.5)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waiting_counts_only_where_others_are_at_work() {
        let with = |free| Contention { threads: 16, free_cores: vec![free] };
        assert!(!with(15.8).hold_up(32, 0.5));
        assert!(
            !with(12.0).hold_up(2, 0.0)
                && with(12.0).hold_up(2, 0.2)
                && with(12.0).hold_up(16, 0.0)
        );
        assert!(with(6.0).hold_up(1, 0.0));
    }
}
