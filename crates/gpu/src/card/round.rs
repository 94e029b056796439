//! What the host and the card tell each other about a round, and how long the next may be.

use std::time::Duration;

use bytemuck::{Pod, Zeroable};

use crate::program::MOST_TRAYS;

/// Few enough for the weakest card, until one has been timed.
const SHORTEST: u32 = 8;
/// lavapipe ends a loop in silence after 65,535 turns.
const LONGEST: u32 = 2048;

/// These two are laid out as in `search.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Round {
    /// How many sweeps each thread may make, and how many all have made.
    pub length: u32,
    pub sweeps: u32,
    pub queued: u32,
    pub queue: [u32; MOST_TRAYS],
    pub trays: [Tray; MOST_TRAYS],
    /// It lies past what the shader sees, and only has to come back.
    pub serial: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Tray {
    pub count: u32,
    pub next: u32,
    pub parked: u32,
    pub solutions: u32,
    pub most_sweeps: u32,
}

impl Tray {
    pub fn is_done(&self) -> bool {
        self.next >= self.count && self.parked == 0
    }
}

/// The length of the next round, after one that made `sweeps` in `took`.
///
/// A round in which few threads had work says little about a full one, except that it cannot be much slower. So the
/// length grows only as far as the measured rate would carry every thread, and shrinks only if a round ran long.
pub fn next_length(
    length: u32,
    sweeps: u32,
    took: Duration,
    threads: usize,
    target: Duration,
) -> u32 {
    let share = target.as_secs_f64() / took.as_secs_f64().max(1e-6);
    let proven = (f64::from(sweeps) * share / threads as f64) as u32;
    let length = if share < 0.25 { length / 2 } else { length.max(proven.min(4 * length)) };
    length.clamp(SHORTEST, LONGEST)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gpu_round_grows_only_on_proof_and_shrinks_when_it_runs_long() {
        let next = |sweeps, took| {
            next_length(100, sweeps, Duration::from_millis(took), 1000, Duration::from_millis(8))
        };
        assert_eq!(
            [next(100_000, 4), next(100_000, 1), next(500, 1), next(100_000, 40)],
            [200, 400, 100, 50]
        );
    }
}
