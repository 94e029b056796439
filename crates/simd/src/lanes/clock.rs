//! Prices a puzzle's work. Lanes run together, so no clock can be read for one puzzle alone.

use std::time::Duration;

use sudoku_core::Instant;

use super::bits::LANES;

/// The median is taken over this many rounds of each kind.
const SAMPLES: usize = 64;

/// Times the rounds of a batch.
pub struct Clock {
    last: Instant,
    openings: Vec<Duration>,
    searches: Vec<Duration>,
}

impl Clock {
    pub fn start() -> Self {
        Self { last: Instant::now(), openings: Vec::new(), searches: Vec::new() }
    }

    /// Ends a round, and returns how many picoseconds it took.
    pub fn lap(&mut self, is_opening: bool) -> u64 {
        let began = std::mem::replace(&mut self.last, Instant::now());
        let rounds = if is_opening { &mut self.openings } else { &mut self.searches };
        if rounds.len() < SAMPLES {
            rounds.push(self.last - began);
        }
        picoseconds(self.last - began)
    }

    /// The time of a puzzle that has had a lane so many times, of which the first was in an opening.
    /// A lane costs its part of the median round: a puzzle pays neither for idle lanes beside it nor
    /// for an interruption.
    pub fn price(self) -> impl Fn(u64) -> Duration {
        let [opening, search] = [self.openings, self.searches].map(|mut rounds| {
            rounds.sort_unstable();
            rounds.get(rounds.len().saturating_sub(1) / 2).map_or(0, |&round| picoseconds(round))
                / LANES as u64
        });
        move |lanes| Duration::from_nanos((opening + search * lanes.saturating_sub(1)) / 1000)
    }
}

pub fn picoseconds(time: Duration) -> u64 {
    u64::try_from(time.as_nanos() * 1000).unwrap_or(u64::MAX)
}
