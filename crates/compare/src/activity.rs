//! What a run's samples say: when each thread worked, and how long the run would have taken on an idle machine.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::sampler::{Reading, Sample};

/// Samples that explain less of the processor time have missed threads that were too short-lived.
const LEAST_SEEN: f64 = 0.8;
/// A thread beyond the number of workers is left out if it worked for less than this share of the run, as a shell does.
const LEAST_BUSY: f64 = 0.02;

/// When some work began and ended, and for how much of that time its thread had a core.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub start: Duration,
    pub end: Duration,
    pub own: Duration,
}

pub fn work(spans: &[Span]) -> Duration {
    spans.iter().map(|span| span.own).sum()
}

/// A run that was sampled.
pub struct Activity<'a> {
    /// Each with its time since the start.
    samples: Vec<(Duration, &'a Sample)>,
    wall: Duration,
    /// The processor time of all threads.
    pub processor: Duration,
}

/// One thread's spans, with the indices of the first and the last sample that have it.
struct Track {
    spans: Vec<Span>,
    first: usize,
    last: usize,
    reading: Reading,
}

impl<'a> Activity<'a> {
    pub fn new(
        samples: &'a [Sample],
        started: Instant,
        wall: Duration,
        processor: Duration,
    ) -> Self {
        let within = samples.iter().filter(|sample| (started..started + wall).contains(&sample.at));
        let samples = within.map(|sample| (sample.at - started, sample)).collect();
        let seen = Self { samples, wall, processor };
        // The system's sum lacks any process that nobody has waited for.
        Self {
            processor: processor.max(seen.thread_times().iter().map(|time| time.1).sum()),
            ..seen
        }
    }

    /// How much sooner the run would have ended with so many cores to itself.
    ///
    /// Time in which every thread is blocked stays as it is. The processor time is spread over the threads that wanted a
    /// core, sample by sample. So neither sleeping nor doing on one thread what several did is taken for waiting.
    pub fn lost_to_waiting(&self, cores: usize) -> Duration {
        let (mut blocked, mut wanted, mut shared) = (Duration::ZERO, 0.0, 0.0);
        let (weights, mut from) = (self.weights(), Duration::ZERO);
        for (index, &(now, Sample { readings, allowed_cores, .. })) in
            self.samples.iter().enumerate()
        {
            let to = self.samples.get(index + 1).map_or(self.wall, |next| (now + next.0) / 2);
            let runnable = readings.iter().filter(|reading| reading.is_runnable);
            match runnable
                .map(|reading| weights[&reading.thread])
                .reduce(|sum, weight| sum + weight)
            {
                None => blocked += to - from,
                Some(threads) => {
                    let demand = (to - from).as_secs_f64() * threads;
                    wanted += demand;
                    // Threads that are bound to one core would wait for each other on any machine.
                    shared += demand / threads.min(cores.min(*allowed_cores) as f64).max(1.0);
                }
            }
            from = to;
        }
        if wanted == 0.0 {
            return Duration::ZERO;
        }
        self.wall.saturating_sub(blocked + self.processor.mul_f64(shared / wanted))
    }

    /// Each thread, with its processor time and its runnable time from its first sample to its last.
    fn thread_times(&self) -> Vec<(i32, Duration, Duration)> {
        let mut ends = HashMap::new();
        for reading in self.samples.iter().flat_map(|sample| &sample.1.readings) {
            ends.entry(reading.thread).or_insert((reading, reading)).1 = reading;
        }
        Vec::from_iter(ends.into_iter().map(|(thread, (first, last))| {
            let own = last.clock.saturating_sub(first.clock);
            (thread, own, own + last.waited.saturating_sub(first.waited))
        }))
    }

    /// For how much of a worker each thread counts. One that waits long only to hand over a batch counts for little.
    fn weights(&self) -> HashMap<i32, f64> {
        let times = self.thread_times();
        let (all_own, all_runnable): (Duration, Duration) =
            (times.iter().map(|time| time.1).sum(), times.iter().map(|time| time.2).sum());
        // Half the usual share of a core makes a whole worker. So does a thread whose clock has not moved yet.
        let weight = |own: Duration, runnable| match own.is_zero() {
            true => 1.0,
            false => (2.0 * own.div_duration_f64(runnable)
                / all_own.div_duration_f64(all_runnable))
            .min(1.0),
        };
        times.into_iter().map(|(thread, own, runnable)| (thread, weight(own, runnable))).collect()
    }

    /// Each thread's spans, with at least a row for each worker; nothing if the samples have missed too much.
    ///
    /// A thread that starts after another has ended goes on in its row.
    pub fn rows(&self, workers: usize) -> Vec<Vec<Span>> {
        let mut rows: Vec<Track> = Vec::new();
        for mut track in self.tracks() {
            match rows.iter_mut().find(|row| row.last < track.first) {
                Some(row) => {
                    row.spans.append(&mut track.spans);
                    row.last = track.last;
                }
                None => rows.push(track),
            }
        }
        let mut rows = Vec::from_iter(rows.into_iter().map(|row| row.spans));
        let mut shares = Vec::from_iter(rows.iter().map(|row| work(row)));
        if rows.is_empty() || shares.iter().sum::<Duration>() < self.processor.mul_f64(LEAST_SEEN) {
            return Vec::new();
        }
        shares.sort_unstable_by_key(|&share| Reverse(share));
        let least =
            shares.get(workers - 1).copied().unwrap_or_default().min(self.wall.mul_f64(LEAST_BUSY));
        rows.retain(|row| !row.is_empty() && work(row) >= least);
        rows.iter_mut().for_each(|row| row.sort_unstable());
        rows.resize(rows.len().max(workers), Vec::new());
        rows
    }

    fn tracks(&self) -> Vec<Track> {
        let (mut tracks, mut places) = (Vec::new(), HashMap::new());
        let mut before = Duration::ZERO;
        for (index, &(now, Sample { readings, .. })) in self.samples.iter().enumerate() {
            for &reading in readings {
                let place = *places.entry(reading.thread).or_insert_with(|| {
                    tracks.push(Track::new(index, reading.thread));
                    tracks.len() - 1
                });
                tracks[place].advance(index, before..now, reading);
            }
            before = now;
        }
        // A thread's clock is gone once it ends. What the clocks lack is shared by those that were last seen at work.
        let seen = tracks.iter().map(|track| track.reading.clock).sum();
        let at_work = Vec::from_iter(tracks.iter_mut().filter(|track| track.reading.is_runnable));
        let share = self.processor.saturating_sub(seen) / at_work.len().max(1) as u32;
        for track in at_work {
            let gone = self.samples.get(track.last + 1).map_or(self.wall, |sample| sample.0);
            if let Some(span) = track.spans.last_mut() {
                let more = share.min(gone.saturating_sub(span.end));
                (span.end, span.own) = (span.end + more, span.own + more);
            }
        }
        tracks
    }
}

impl Track {
    fn new(index: usize, thread: i32) -> Self {
        let (clock, waited) = (Duration::ZERO, Duration::ZERO);
        let reading = Reading { thread, is_runnable: false, clock, waited };
        Self { spans: Vec::new(), first: index, last: index, reading }
    }

    /// The clocks move in steps, so a span goes on for as long as the thread is seen to be runnable.
    fn advance(&mut self, index: usize, interval: std::ops::Range<Duration>, reading: Reading) {
        let own = reading.clock.saturating_sub(self.reading.clock);
        let length = own + reading.waited.saturating_sub(self.reading.waited);
        match self.spans.last_mut() {
            Some(span) if self.reading.is_runnable => {
                (span.end, span.own) = (span.end + length, span.own + own)
            }
            last if reading.is_runnable || !own.is_zero() => {
                let start =
                    interval.end.saturating_sub(length).min((interval.start + interval.end) / 2);
                let start = start.max(last.map_or(Duration::ZERO, |last| last.end));
                self.spans.push(Span { start, end: start + length, own });
            }
            _ => {}
        }
        (self.last, self.reading) = (index, reading);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STEP: Duration = Duration::from_millis(10);

    /// Samples of threads that are drawn with a letter for each 10 ms: `R` running, `w` waiting for a core, `s` asleep,
    /// and a space where it does not exist.
    fn observe<T>(threads: &[&str], look: impl Fn(&Activity<'_>) -> T) -> T {
        let (started, steps) = (Instant::now(), threads[0].len());
        let time = |drawn: &str, letter| STEP * drawn.matches(letter).count() as u32;
        let sample = |step: usize| {
            let alive = threads.iter().zip(1..).filter(|(drawn, _)| &drawn[step..=step] != " ");
            let readings = alive.map(|(drawn, thread)| {
                let so_far =
                    |letter| (time(&drawn[..step], letter) + time(&drawn[..=step], letter)) / 2;
                Reading {
                    thread,
                    is_runnable: &drawn[step..=step] != "s",
                    clock: so_far('R'),
                    waited: so_far('w'),
                }
            });
            Sample {
                at: started + STEP * step as u32 + STEP / 2,
                readings: readings.collect(),
                allowed_cores: 2,
                cost: Duration::ZERO,
            }
        };
        let processor = threads.iter().map(|drawn| time(drawn, 'R')).sum();
        look(&Activity::new(
            &Vec::from_iter((0..steps).map(sample)),
            started,
            STEP * steps as u32,
            processor,
        ))
    }

    /// The start, the end and the own time of each span, in milliseconds.
    fn rows(threads: &[&str], workers: usize) -> Vec<Vec<[u128; 3]>> {
        let millis = |span: &Span| [span.start, span.end, span.own].map(|time| time.as_millis());
        let rows = observe(threads, |activity| activity.rows(workers));
        rows.iter().map(|row| row.iter().map(millis).collect()).collect()
    }

    #[test]
    fn only_waiting_for_a_core_is_excused() {
        let lost = |threads: &[&str]| {
            observe(threads, |activity| activity.lost_to_waiting(2).as_secs_f64())
        };
        for (threads, seconds, what) in [
            (&["RwwRww", "wRwwRw"][..], 0.04, "two threads beside other programs"),
            (&["sssRwwRww", "   wRwwRw"], 0.04, "the same after a sleep"),
            (&["RwwsssRww", "sssRwwsss"], 0.06, "two that take turns at a lock"),
            (&["RRRRss", "RRssss"], 0.0, "an idle machine"),
            (&["RwRw", "RwRw", "wRwR", "wRwR"], 0.0, "more threads than cores"),
            (&["ssss"], 0.0, "nothing but sleep"),
        ] {
            assert!((lost(threads) - seconds).abs() < 1e-6, "{what}");
        }
    }

    #[test]
    fn a_thread_that_hardly_works_does_not_halve_the_time() {
        let (worker, helper) = ("R".repeat(100), format!("{0}R{0}w", "w".repeat(49)));
        assert!(observe(&[&worker, &helper], |activity| activity.lost_to_waiting(2)) < 5 * STEP);
    }

    #[test]
    fn work_that_the_system_has_not_added_up_is_not_taken_for_waiting() {
        let lost = observe(&[&"R".repeat(50)], |seen| {
            let samples = Vec::from_iter(seen.samples.iter().map(|sample| sample.1.clone()));
            Activity::new(&samples, samples[0].at - STEP / 2, seen.wall, Duration::ZERO)
                .lost_to_waiting(2)
        });
        assert!(lost < 2 * STEP);
    }

    #[test]
    fn threads_that_are_bound_to_one_core_are_not_excused() {
        let lost = observe(&["RwRw", "wRwR"], |seen| {
            let samples = Vec::from_iter(
                seen.samples.iter().map(|sample| Sample { allowed_cores: 1, ..sample.1.clone() }),
            );
            Activity::new(&samples, samples[0].at - STEP / 2, seen.wall, seen.processor)
                .lost_to_waiting(2)
        });
        assert!(lost < STEP / 10);
    }

    #[test]
    fn a_row_shows_when_its_thread_worked_and_an_idle_shell_has_none() {
        let threads = ["ssssssssss", "RRsssssRRs", " RRwwRRRRR"];
        assert_eq!(rows(&threads, 2), [vec![[0, 20, 20], [70, 90, 20]], vec![[10, 100, 70]]]);
    }

    #[test]
    fn a_thread_takes_the_row_of_one_that_has_ended_and_a_missing_worker_is_idle() {
        assert_eq!(rows(&["RRR   ", "   RRR"], 2), [vec![[0, 30, 30], [30, 60, 30]], vec![]]);
    }

    #[test]
    fn samples_that_miss_most_of_the_work_give_no_rows() {
        let rows = observe(&["ssss"], |seen| {
            Activity { processor: STEP, samples: seen.samples.clone(), ..*seen }.rows(1)
        });
        assert!(rows.is_empty());
    }
}
