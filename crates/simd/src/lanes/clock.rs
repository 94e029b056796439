//! Prices a puzzle's work. Lanes run together, so no clock can be read for one puzzle alone.

use std::time::Duration;

use sudoku_core::Instant;

/// The median is taken over the first so many rounds of each kind.
const SAMPLES: usize = 64;

/// Times the rounds of a batch.
pub struct Clock {
    last: Instant,
    openings: Rounds,
    searches: Rounds,
}

/// The rounds of one kind, in picoseconds.
#[derive(Default)]
struct Rounds {
    /// What a lane has cost in each of the first.
    samples: Vec<u64>,
    /// What they have all taken, and how many lanes have paid for that.
    time: u64,
    lanes: u64,
}

impl Rounds {
    /// The median keeps a puzzle from paying for an interruption, and the mean from paying for the first rounds of a
    /// lone search, in which few lanes share the cost.
    fn price(mut self) -> u64 {
        self.samples.sort_unstable();
        let median = self.samples.get(self.samples.len().saturating_sub(1) / 2);
        median.map_or(0, |&median| median.min(self.time / self.lanes))
    }
}

impl Clock {
    pub fn start() -> Self {
        Self { last: Instant::now(), openings: Rounds::default(), searches: Rounds::default() }
    }

    /// Ends a round for which so many lanes pay, and returns how many picoseconds it took.
    pub fn lap(&mut self, is_opening: bool, lanes: usize) -> u64 {
        let began = std::mem::replace(&mut self.last, Instant::now());
        let (time, lanes) = (picoseconds(self.last - began), lanes.max(1) as u64);
        let rounds = if is_opening { &mut self.openings } else { &mut self.searches };
        (rounds.time, rounds.lanes) = (rounds.time.saturating_add(time), rounds.lanes + lanes);
        if rounds.samples.len() < SAMPLES {
            rounds.samples.push(time / lanes);
        }
        time
    }

    /// The time of a puzzle that has had a lane so many times, of which the first was in an opening.
    pub fn price(self) -> impl Fn(u64) -> Duration {
        let (opening, search) = (self.openings.price(), self.searches.price());
        move |lanes| Duration::from_nanos((opening + search * lanes.saturating_sub(1)) / 1000)
    }
}

pub fn picoseconds(time: Duration) -> u64 {
    u64::try_from(time.as_nanos() * 1000).unwrap_or(u64::MAX)
}
