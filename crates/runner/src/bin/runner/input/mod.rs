//! The INPUT arguments, read one after another as one stream of numbered entries.

mod background;
mod block;
mod cutter;
mod opened;
mod origin;
mod shard;
mod sharing;
mod whole;

use std::collections::VecDeque;
use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Result, bail};
use block::Block;
pub use origin::Origin;
use serde::{Deserialize, Serialize};
use shard::Part;
pub use shard::Shard;
use sharing::{Sharing, Turn};
use sudoku_core::Cancel;
use sudoku_core::read::{Batch, Cause, Options, Reader};
use sudoku_modes::{Plan, Source};

/// Consecutive entries of one input.
#[derive(Default, Serialize, Deserialize)]
pub struct Chunk {
    pub source: String,
    /// How many entries precede it, over all inputs.
    pub entries_before: u64,
    /// What to add to the batch's line numbers.
    pub lines_before: u64,
    pub batch: Batch,
    /// Why the rest of this input cannot be read: the line and the cause.
    pub failure: Option<(u64, Cause)>,
    /// The batch's lines, until its worker has parsed them.
    #[serde(skip)]
    block: Option<Arc<Block>>,
}

/// How far the reading has got, for the progress bar.
#[derive(Default)]
struct Gauge {
    entries: AtomicU64,
    /// How many entries there will be, about; 0 if unknown.
    expected: AtomicU64,
}

pub struct Inputs {
    waiting: VecDeque<Part>,
    open: Option<(Part, Reader<'static>)>,
    options: Options,
    cancel: Cancel,
    entries_before: u64,
    lines_before: u64,
    /// A shard whose preceding lines are counted only if a diagnostic needs them.
    uncounted: Option<Part>,
    /// Entries so far in the open input, skipped ones included.
    seen: u64,
    /// The bytes of the inputs that are finished, and of all if that is known.
    finished_bytes: u64,
    total_bytes: Option<u64>,
    gauge: Arc<Gauge>,
    sharing: Option<Sharing>,
}

pub struct InputOptions {
    /// None means standard input.
    pub paths: Vec<PathBuf>,
    pub shard: Option<Shard>,
    pub reading: Options,
}

impl InputOptions {
    /// The inputs, each checked to be there.
    pub fn origins(&self) -> Result<Vec<Origin>> {
        match self.paths[..] {
            [] if std::io::stdin().is_terminal() => {
                bail!("no input: name a file, type a puzzle, or pipe some in (see --help)")
            }
            [] => Ok(vec![Origin::Stdin]),
            _ => self.paths.iter().map(|path| Origin::new(path)).collect(),
        }
    }
}

impl Inputs {
    /// `numbered` says whether the output shows indices and lines, which a shard then has to count.
    pub fn new(
        origins: &[Origin],
        input: &InputOptions,
        numbered: bool,
        cancel: &Cancel,
    ) -> Result<Self> {
        let options = input.reading.clone();
        let (entries_before, parts) = match input.shard {
            Some(shard) => shard.parts(origins, &options, numbered, cancel)?,
            None => (0, origins.iter().cloned().map(Part::whole).collect()),
        };
        let (lines_before, uncounted) = match parts.first() {
            Some(first) if numbered => (first.lines_before()?, None),
            first => (0, first.filter(|first| first.is_shard).cloned()),
        };
        let total_bytes = parts.iter().map(Part::bytes).sum();
        let (cancel, gauge) = (cancel.clone(), Arc::default());
        Ok(Self {
            waiting: parts.into(),
            open: None,
            options,
            cancel,
            entries_before,
            lines_before,
            uncounted,
            seen: 0,
            finished_bytes: 0,
            total_bytes,
            gauge,
            sharing: None,
        })
    }

    /// Leaves simple lines to the workers of this plan.
    pub fn share_parsing(&mut self, plan: &Plan) {
        self.sharing = Sharing::new(plan);
    }

    fn open_next(&mut self) -> Option<()> {
        self.finished_bytes += self.open.take().and_then(|(part, _)| part.bytes()).unwrap_or(0);
        let part = self.waiting.pop_front()?;
        let path = part.origin.file().filter(|_| !part.is_shard);
        let reader = match self.sharing.as_mut().and_then(|sharing| sharing.open(path)) {
            Some(file) => Reader::new(file, self.options.clone()),
            None => part.open(&self.options, &self.cancel),
        };
        (self.open, self.seen) = (Some((part, reader)), 0);
        Some(())
    }

    /// The next chunk of the open input, unparsed, and about how many entries it has.
    fn cut(&mut self, most: usize) -> Option<(Chunk, usize)> {
        let (part, reader) = self.open.as_mut().filter(|(part, _)| part.entries.end == u64::MAX)?;
        let turn = self.sharing.as_mut()?.turn(reader, most, self.seen);
        let chunk = Chunk {
            source: part.origin.name(),
            entries_before: self.entries_before,
            lines_before: self.lines_before,
            ..Chunk::default()
        };
        match turn {
            Ok(Turn::Worker(block, entries)) => {
                Some((Chunk { block: Some(block), ..chunk }, entries))
            }
            Ok(Turn::Reader(taken)) => {
                self.entries_before += taken;
                self.seen += taken;
                None
            }
            Err(error) => {
                self.open = None;
                Some((Chunk { failure: Some((1, Cause::Io(error.to_string()))), ..chunk }, 0))
            }
        }
    }

    /// What must still be added to a diagnostic's line number. Finding out may take a while.
    pub fn line_correction(&self) -> impl FnOnce() -> u64 + 'static {
        let part = self.uncounted.clone();
        move || part.and_then(|part| part.lines_before().ok()).unwrap_or(0)
    }

    pub fn has_true_numbers(&self) -> bool {
        self.uncounted.is_none()
    }

    /// A function that says about how many entries there will be; 0 if that is unknown.
    pub fn expected(&self) -> impl Fn() -> u64 + Send + 'static {
        let gauge = self.gauge.clone();
        move || gauge.expected.load(Ordering::Relaxed)
    }

    /// The next chunk of the open input; `None` at its end.
    fn read(&mut self, most: usize) -> Option<Chunk> {
        let (part, reader) = self.open.as_mut()?;
        let mut chunk = Chunk {
            source: part.origin.name(),
            entries_before: self.entries_before,
            ..Chunk::default()
        };
        let result = loop {
            let skipping = self.seen < part.entries.start;
            let left = if skipping { part.entries.start } else { part.entries.end } - self.seen;
            let most = if skipping { 4096 } else { most };
            let result = if left == 0 {
                Ok(None)
            } else {
                reader.next_batch(left.min(most as u64) as usize)
            };
            self.seen +=
                result.as_ref().map_or(0, |batch| batch.as_ref().map_or(0, Batch::len)) as u64;
            if !skipping || !matches!(result, Ok(Some(_))) {
                break result;
            }
        };
        match result {
            Ok(Some(batch)) => chunk.batch = batch,
            _ if self.cancel.is_cancelled() => return None,
            Ok(None) if self.seen > 0 || part.is_shard => return None,
            Ok(None) => chunk.failure = Some((1, Cause::NoPuzzle)),
            Err(error) => chunk.failure = Some((error.line(), error.cause().clone())),
        }
        self.entries_before += chunk.batch.len() as u64;
        self.seen = self.seen.max(u64::from(chunk.failure.is_some()));
        chunk.lines_before = self.lines_before;
        Some(chunk)
    }
}

impl Source for Inputs {
    type Batch = Chunk;

    fn next_batch(&mut self, most: usize) -> Option<(Chunk, usize)> {
        while !self.cancel.is_cancelled() {
            let read = |inputs: &mut Self| {
                inputs.read(most).map(|chunk| {
                    let entries = chunk.batch.len();
                    (chunk, entries)
                })
            };
            let Some((chunk, entries)) = self.cut(most).or_else(|| read(self)) else {
                self.open_next()?;
                continue;
            };
            let so_far =
                self.gauge.entries.fetch_add(entries as u64, Ordering::Relaxed) + entries as u64;
            self.gauge
                .expected
                .store(self.remaining().map_or(0, |left| so_far + left), Ordering::Relaxed);
            // Other shapes fill a batch with fewer entries, since each takes more memory.
            let is_heavy = chunk.batch.puzzles().first().is_some_and(|puzzle| !puzzle.is_plain());
            return Some((chunk, if is_heavy { most } else { entries }));
        }
        None
    }

    fn prepare(mut chunk: Chunk) -> Chunk {
        if let Some((batch, before)) = chunk.block.take().and_then(|block| block.open()) {
            chunk.batch = batch;
            chunk.entries_before += before;
            chunk.lines_before += before;
        }
        chunk
    }

    fn is_ready(&self) -> bool {
        self.open.as_ref().is_none_or(|(_, reader)| reader.is_ready())
    }

    fn remaining(&self) -> Option<u64> {
        const PLAIN_LINE: u64 = 82;
        let read = self.finished_bytes
            + self.open.as_ref().map_or(0, |(_, reader)| reader.bytes_read())
            + self.sharing.as_ref().map_or(0, Sharing::ahead);
        // Compressed input yields more bytes than the file has, and then nothing is known.
        let left = self.total_bytes?.checked_sub(read)?;
        let each =
            read.checked_div(self.gauge.entries.load(Ordering::Relaxed)).unwrap_or(PLAIN_LINE);
        Some(left.div_ceil(each.max(1)))
    }
}
