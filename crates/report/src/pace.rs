//! Speeds that were measured several times, and what their noise lets one say of them.

use std::time::Duration;

/// Differences smaller than this are never trusted.
const LEAST_DIFFERENCE: f64 = 0.02;
/// No amount of noise makes a tie of a larger one.
const LARGEST_TIE: f64 = 0.1;

/// The speed of some runs of the same work.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// Puzzles a second, in the median run.
    pub rate: f64,
    /// Half the interquartile range of the times, as a share of their median.
    pub spread: f64,
}

/// How the fastest of some entries stands to the others.
#[derive(Debug, PartialEq, Eq)]
pub enum Lead {
    /// It wins.
    Clear,
    /// It leads the second by too much for a tie, but their runs vary by more than that.
    Doubtful,
    /// It ties with those at these places.
    Tied(Vec<usize>),
}

impl Pace {
    /// The `times` are sorted.
    pub fn of(puzzles: usize, times: &[Duration]) -> Self {
        let median = times.get(times.len() / 2).map_or(0.0, Duration::as_secs_f64).max(1e-9);
        let quartiles = times.get(times.len() / 4).zip(times.iter().nth_back(times.len() / 4));
        let range = quartiles.map_or(0.0, |(&low, &high)| (high - low).as_secs_f64());
        Self { rate: puzzles as f64 / median, spread: range / 2.0 / median }
    }

    /// Whether noise could explain the distance between them.
    pub fn ties_with(self, other: Self) -> bool {
        self.distance_from(other) <= self.noise_with(other).clamp(LEAST_DIFFERENCE, LARGEST_TIE)
    }

    /// By what share the faster of the two is faster.
    pub fn distance_from(self, other: Self) -> f64 {
        (self.rate / other.rate).ln().abs().exp_m1()
    }

    /// The largest such share that their noise could make.
    pub fn noise_with(self, other: Self) -> f64 {
        2.0 * (self.spread + other.spread)
    }

    /// The speed-up over `base` at either end of the two spreads.
    pub fn speedup_range(self, base: Self) -> [f64; 2] {
        let (speedup, doubt) = (self.rate / base.rate, 1.0 + base.spread + self.spread);
        [speedup / doubt, speedup * doubt]
    }
}

impl Lead {
    /// `ranked` has the fastest first.
    pub fn of(ranked: &[Pace]) -> Self {
        let ties = Vec::from_iter((1..ranked.len()).filter(|&at| ranked[at].ties_with(ranked[0])));
        match ranked {
            _ if !ties.is_empty() => Self::Tied(ties),
            [best, next, ..] if best.distance_from(*next) <= best.noise_with(*next) => {
                Self::Doubtful
            }
            _ => Self::Clear,
        }
    }
}
