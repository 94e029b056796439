//! A run as Chrome trace events, which Perfetto shows: a track for the reading, each worker and the writing.

use std::io::Write;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;
use sudoku_modes::Source;

use super::Destination;
use crate::input::Origin;
use crate::terminal::say;

/// They are held until the end, and viewers cannot show many more.
const MOST_EVENTS: usize = 1_000_000;
/// Tracks above those of any worker.
const READING: usize = 10_000;
const WRITING: usize = 10_001;
/// Perfetto takes thread 0 for the thread that has the process's number, so no other track may have that.
const PROCESS: usize = 10_002;
const ENDING: &[u8] = b"]}\n";

pub struct Trace {
    destination: Destination,
    began: Instant,
    pub events: Events,
}

#[derive(Clone, Default)]
pub struct Events(Arc<Mutex<Vec<Event>>>);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Event {
    track: usize,
    start: Instant,
    length: Duration,
    puzzles: u64,
}

/// A source whose reading is noted, if there is a trace.
pub struct Traced<'a, S>(pub &'a mut S, pub Option<Events>);

impl Events {
    /// A worker's batch, and its writing, which began at `written` and has just ended.
    pub fn batch(
        &self,
        worker: usize,
        (start, length): (Instant, Duration),
        written: Instant,
        puzzles: u64,
    ) {
        self.add(Event { track: worker, start, length, puzzles });
        self.add(Event { track: WRITING, start: written, length: written.elapsed(), puzzles });
    }

    fn add(&self, event: Event) {
        let mut events = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if events.len() < MOST_EVENTS {
            events.push(event);
        }
    }
}

impl<S: Source> Source for Traced<'_, S> {
    type Batch = S::Batch;

    fn next_batch(&mut self, most: usize) -> Option<(S::Batch, usize)> {
        let Some(events) = &self.1 else { return self.0.next_batch(most) };
        let (start, batch) = (Instant::now(), self.0.next_batch(most));
        events.add(Event { track: READING, start, length: start.elapsed(), puzzles: 0 });
        batch
    }

    fn remaining(&self) -> Option<u64> {
        self.0.remaining()
    }

    fn is_ready(&self) -> bool {
        self.0.is_ready()
    }
}

impl Trace {
    /// Fails now if it could not be saved, or would overwrite one of `kept`.
    pub fn open(path: &Path, kept: &[Origin]) -> Result<Self> {
        let destination = Destination::open(Some(path), kept)?;
        Ok(Self { destination, began: Instant::now(), events: Events::default() })
    }

    /// Whatever lies between two events of a track is a wait.
    pub fn save(mut self) -> Result<()> {
        let mut events =
            std::mem::take(&mut *self.events.0.lock().unwrap_or_else(PoisonError::into_inner));
        if events.len() == MOST_EVENTS {
            say!("warning: the trace has only the first {MOST_EVENTS} events");
        }
        events.sort_unstable();
        let micros = |time: Duration| time.as_nanos() as f64 / 1e3;
        let mut text = format!(
            r#"{{"traceEvents":[{{"ph":"M","pid":{PROCESS},"tid":0,"name":"process_name","args":{{"name":"runner"}}}}"#
        )
        .into_bytes();
        for own in events.chunk_by(|a, b| a.track == b.track) {
            let (track, mut free) = (own[0].track, Duration::ZERO);
            let (title, name) = match track {
                READING => ("reading".to_owned(), "read"),
                WRITING => ("writing".to_owned(), "write"),
                worker => (format!("worker {worker}"), "batch"),
            };
            let head = format!(",\n{{\"pid\":{PROCESS},\"tid\":{track}");
            write!(text, r#"{head},"ph":"M","name":"thread_name","args":{{"name":"{title}"}}}}"#)?;
            for event in own {
                // A worker process's batch is placed by an estimate, and may seem to overlap the one before.
                let start = (event.start - self.began).max(free);
                let [from, wait, to, length] =
                    [free, start - free, start, event.length].map(micros);
                let args = if track == READING {
                    String::new()
                } else {
                    format!(r#","args":{{"puzzles":{}}}"#, event.puzzles)
                };
                write!(text, r#"{head},"ph":"X","name":"wait","ts":{from},"dur":{wait}}}"#)?;
                write!(
                    text,
                    r#"{head},"ph":"X","name":"{name}","ts":{to},"dur":{length}{args}}}"#
                )?;
                free = start + event.length;
                if text.len() > 1 << 16 {
                    self.write(&std::mem::take(&mut text))?;
                }
            }
        }
        self.write(&text)?;
        self.destination.write(ENDING)?;
        self.destination.commit()
    }

    fn write(&mut self, events: &[u8]) -> Result<()> {
        let whole_length = |fitted: &[u8]| memchr::memmem::rfind(fitted, b",\n").unwrap_or(0);
        self.destination.write_records(events, ENDING, whole_length)
    }
}
