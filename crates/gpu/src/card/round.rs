//! What the host and the card tell each other about a round, and how long the next may be.

use std::time::Duration;

use bytemuck::{Pod, Zeroable};

use super::adapter::Size;
use crate::program::MOST_TRAYS;

/// Few enough for the weakest card, until one has been timed.
const SHORTEST: u32 = 8;
/// lavapipe ends a loop in silence after 65,535 turns.
const LONGEST: u32 = 2048;

/// These two are laid out as in `search.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Round {
    /// How many sweeps each thread may make, and how many all have made. One that a thread sits out, as it waits
    /// to guess, counts in both.
    pub length: u32,
    pub sweeps: u32,
    pub queued: u32,
    pub queue: [u32; MOST_TRAYS],
    pub trays: [Tray; MOST_TRAYS],
    /// How many searches it has ended.
    pub ended: u32,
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

impl Round {
    /// How many puzzles are open in all its trays.
    pub fn open(&self) -> usize {
        self.trays.iter().map(|tray| tray.open() as usize).sum()
    }
}

impl Tray {
    /// How many of its puzzles are parked, or not yet begun.
    pub fn open(&self) -> u32 {
        self.count.saturating_sub(self.next) + self.parked
    }
}

/// How long a round may be, going by the rounds so far.
///
/// With fewer busy threads a round is no slower, and with more it is slower by at most their ratio. So a round
/// of a few threads shows how long another such may be, but little about one that fills the card.
pub struct Pace {
    size: Size,
    /// A length that is safe with every thread busy.
    full: u32,
    /// The last round's length and busy threads, and the sweeps that it would have made in the time allowed.
    length: u32,
    busy: usize,
    sweeps_in_time: f64,
}

impl Pace {
    pub fn new(size: Size) -> Self {
        Self { size, full: SHORTEST, length: SHORTEST, busy: 1, sweeps_in_time: 0.0 }
    }

    /// The length of a round over this many open puzzles.
    pub fn length(&self, open: usize) -> u32 {
        let threads = open.min(self.size.threads).max(self.busy);
        let proven = (self.sweeps_in_time / threads as f64) as u32;
        proven.min(4 * self.length).clamp(self.full, LONGEST)
    }

    /// Takes note of a round of this `length` over `open` puzzles, which made `sweeps` in all.
    pub fn note(&mut self, length: u32, open: usize, sweeps: u32, took: Duration) {
        let share = self.size.round.as_secs_f64() / took.as_secs_f64().max(1e-6);
        (self.length, self.busy) = (length, open.clamp(1, self.size.threads));
        self.sweeps_in_time = f64::from(sweeps) * share;
        self.full =
            if share < 0.25 { SHORTEST.max(self.full / 2) } else { self.length(self.size.threads) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CARD: Size = Size { trays: 1, threads: 1 << 17, round: Duration::from_millis(8) };

    /// The lengths of some rounds on a card that takes `micros` for a sweep, and runs 8,192 threads at once.
    fn lengths(pace: &mut Pace, open: usize, micros: u64) -> [u32; 6] {
        [(); 6].map(|()| {
            let (length, busy) = (pace.length(open), open.min(CARD.threads));
            let took = micros * u64::from(length) * busy.div_ceil(8192) as u64;
            pace.note(length, open, length * busy as u32, Duration::from_micros(took));
            length
        })
    }

    #[test]
    fn the_gpus_rounds_grow_for_a_few_puzzles_and_stay_short_enough_for_many() {
        let pace = &mut Pace::new(CARD);
        assert_eq!(lengths(pace, 95, 8), [8, 32, 128, 512, 1000, 1000]);
        assert_eq!(lengths(pace, 1_000_000, 8), [8, 32, 62, 62, 62, 62]);
        assert_eq!(lengths(pace, 95, 8)[2..], [992, 1000, 1000, 1000]);
        assert_eq!(lengths(pace, 1_000_000, 8), [62; 6]);
    }

    #[test]
    fn the_gpus_rounds_shrink_when_they_run_long() {
        let pace = &mut Pace::new(CARD);
        lengths(pace, 1_000_000, 2);
        assert_eq!(lengths(pace, 1_000_000, 40), [250, 125, 62, 31, 31, 31]);
    }
}
