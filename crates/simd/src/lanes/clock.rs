//! Prices a puzzle's work. Lanes run together, so no clock can be read for one puzzle alone.

use std::time::Duration;

use sudoku_core::Instant;

/// The median is taken over this many rounds of each kind.
const SAMPLES: usize = 64;

/// Times the rounds of a batch.
pub struct Clock {
    last: Instant,
    /// The picoseconds that a lane has cost in rounds of each kind.
    openings: Vec<u64>,
    searches: Vec<u64>,
}

impl Clock {
    pub fn start() -> Self {
        Self { last: Instant::now(), openings: Vec::new(), searches: Vec::new() }
    }

    /// Ends a round for which so many lanes pay, and returns how many picoseconds it took.
    pub fn lap(&mut self, is_opening: bool, lanes: usize) -> u64 {
        let began = std::mem::replace(&mut self.last, Instant::now());
        let round = picoseconds(self.last - began);
        let samples = if is_opening { &mut self.openings } else { &mut self.searches };
        if samples.len() < SAMPLES {
            samples.push(round / lanes.max(1) as u64);
        }
        round
    }

    /// The time of a puzzle that has had a lane so many times, of which the first was in an opening.
    /// A lane costs what it did in the median round, so a puzzle does not pay for an interruption.
    pub fn price(self) -> impl Fn(u64) -> Duration {
        let [opening, search] = [self.openings, self.searches].map(|mut samples| {
            samples.sort_unstable();
            samples.get(samples.len().saturating_sub(1) / 2).copied().unwrap_or(0)
        });
        move |lanes| Duration::from_nanos((opening + search * lanes.saturating_sub(1)) / 1000)
    }
}

pub fn picoseconds(time: Duration) -> u64 {
    u64::try_from(time.as_nanos() * 1000).unwrap_or(u64::MAX)
}
