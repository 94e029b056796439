//! Times in buckets of about three figures.
//!
//! A worker counts its batch's times, and the one thread that sums a run up has only to add the few
//! buckets that were hit. A general histogram would have it add all of them.

use serde::{Deserialize, Serialize};

/// Each doubling of the time has `1 << PRECISION` buckets.
const PRECISION: u32 = 9;

/// Buckets, each with how many times fell into it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Times(Vec<(u16, u32)>);

/// The count of every bucket up to the highest that was hit.
#[derive(Clone, Debug, Default)]
pub struct Histogram(Vec<u64>);

#[inline]
fn bucket(nanos: u64) -> u16 {
    let shift = (nanos | 1).ilog2().saturating_sub(PRECISION);
    ((shift << PRECISION) + (nanos >> shift) as u32) as u16
}

/// The longest time that falls into a bucket.
fn longest(bucket: usize) -> u64 {
    let shift = (bucket >> PRECISION).saturating_sub(1);
    ((bucket - (shift << PRECISION)) as u64) << shift | ((1 << shift) - 1)
}

impl Times {
    pub fn reserve(&mut self, times: usize) {
        self.0.reserve(times);
    }

    #[inline]
    pub fn push(&mut self, nanos: u64) {
        self.0.push((bucket(nanos), 1));
    }

    /// Lists each bucket once, if there are enough times for that to pay.
    pub fn merge_repeats(&mut self) {
        if self.0.len() >= 1 << PRECISION {
            let mut counts = Histogram::default();
            counts.add(self);
            let hit = counts.0.into_iter().zip(0..).filter(|&(count, _)| count > 0);
            self.0 = hit.map(|(count, bucket)| (bucket, count as u32)).collect();
        }
    }
}

impl Histogram {
    pub fn add(&mut self, times: &Times) {
        for &(bucket, count) in &times.0 {
            if self.0.len() <= bucket.into() {
                self.0.resize(usize::from(bucket) + 1, 0);
            }
            self.0[usize::from(bucket)] += u64::from(count);
        }
    }

    /// The nanoseconds within which `percent` of the times lie; 0 if there are none.
    pub fn percentile(&self, percent: f64) -> u64 {
        let total: u64 = self.0.iter().sum();
        let wanted = ((percent / 100.0 * total as f64).ceil() as u64).clamp(1, total.max(1));
        let mut seen = 0;
        let reaches = |&count: &u64| {
            seen += count;
            seen >= wanted
        };
        self.0.iter().position(reaches).map_or(0, longest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bucket_holds_its_times_to_three_figures() {
        for nanos in (0..5000).chain((12..64).map(|power| (1 << power) + 77)).chain([u64::MAX]) {
            let end = longest(bucket(nanos).into());
            assert!(nanos <= end && end - nanos <= nanos / 500, "{nanos}: {end}");
        }
    }

    #[test]
    fn percentiles_are_the_same_however_the_times_are_merged() {
        let (mut times, mut histogram) = (Times::default(), Histogram::default());
        (0..3000).for_each(|at| times.push(at % 1000 + 1));
        histogram.add(&times);
        times.merge_repeats();
        histogram.add(&times);
        assert_eq!(times.0.len(), 1000);
        assert_eq!(
            [0.0, 50.0, 99.0, 100.0].map(|at| histogram.percentile(at)),
            [1, 500, 990, 1000]
        );
    }
}
