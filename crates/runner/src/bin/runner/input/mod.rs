//! The INPUT arguments, read one after another as one stream of numbered entries.

mod background;
mod block;
mod cutter;
mod opened;
mod origin;
mod shard;

use std::collections::VecDeque;
use std::fs::File;
use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};
use sudoku_core::read::{Batch, Cause, Options, Reader};
use sudoku_core::{Cancel, Puzzle};
use sudoku_kit::Fault;
use sudoku_modes::{Mode, Plan, Source};
use sudoku_report::Place;

pub use origin::Origin;
pub use shard::Shard;

use crate::advice;
use crate::terminal::{Diagnostics, say_escaped};
use block::Block;
use cutter::Cutter;
use shard::Part;

/// A smaller batch is not worth parsing elsewhere.
const SMALLEST_BLOCK: usize = 512;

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

/// The state of having the workers parse.
struct Sharing {
    /// Whether a chunk goes to a worker at once, rather than when a window is full.
    is_queued: bool,
    /// How many simple lines in a row it takes to begin. It grows with each wrong guess.
    patience: u64,
    /// The open input, if it is a file whose bytes are the text.
    file: Option<Arc<File>>,
    cutter: Option<Cutter>,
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
        let is_queued = !matches!(plan.mode, Mode::Chunks | Mode::Stealing);
        let sharing = Sharing { is_queued, patience: 256, file: None, cutter: None };
        self.sharing = (plan.workers > 1).then_some(sharing);
    }

    fn open_next(&mut self) -> Option<()> {
        self.finished_bytes += self.open.take().and_then(|(part, _)| part.bytes()).unwrap_or(0);
        let part = self.waiting.pop_front()?;
        let path = part.origin.file().filter(|_| self.sharing.is_some() && !part.is_shard);
        let file =
            path.and_then(|path| File::open(path).ok()).filter(cutter::is_verbatim).map(Arc::new);
        let reader = match file.clone() {
            Some(file) => Reader::new(file, self.options.clone()),
            None => part.open(&self.options, &self.cancel),
        };
        self.sharing.iter_mut().for_each(|sharing| sharing.file.clone_from(&file));
        (self.open, self.seen) = (Some((part, reader)), 0);
        Some(())
    }

    /// The next chunk of the open input, unparsed, and about how many entries it has.
    fn cut(&mut self, most: usize) -> Option<(Chunk, usize)> {
        let (part, reader) = self.open.as_mut().filter(|(part, _)| part.entries.end == u64::MAX)?;
        let sharing = self.sharing.as_mut()?;
        if sharing.cutter.is_none() && most >= SMALLEST_BLOCK {
            let (quick, file) = (reader.quick_lines(sharing.patience)?, sharing.file.clone());
            sharing.cutter = Some(Cutter::new(quick, file, reader.bytes_read(), self.seen));
        }
        let mut chunk = Chunk {
            source: part.origin.name(),
            entries_before: self.entries_before,
            lines_before: self.lines_before,
            ..Chunk::default()
        };
        if let Some((block, entries)) = sharing.cutter.as_mut()?.next(reader, most) {
            return Some((Chunk { block: Some(block), ..chunk }, entries));
        }
        match sharing.cutter.take()?.finish(reader, sharing.is_queued) {
            Ok(reach) => {
                self.entries_before += reach.extent.lines;
                self.seen += reach.extent.lines;
                sharing.patience =
                    sharing.patience.saturating_mul(if reach.is_stopped { 8 } else { 1 });
                None
            }
            Err(error) => {
                (chunk.failure, self.open) = (Some((1, Cause::Io(error.to_string()))), None);
                Some((chunk, 0))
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

    /// The first entry's puzzle; `None` if interrupted.
    pub fn read_first(mut self) -> Result<Option<Puzzle>> {
        while let Some((Chunk { source, batch, failure, .. }, _)) = self.next_batch(1) {
            match (batch.entries().next().map(|entry| entry.puzzle), failure) {
                (Some(Ok(puzzle)), _) => return Ok(Some(puzzle.clone())),
                (Some(Err(error)), _) => {
                    bail!("{source}:{}: {}", error.line(), advice::on_cause(error.cause()))
                }
                (None, Some((line, cause))) => bail!("{source}:{line}: {cause}"),
                (None, None) => {}
            }
        }
        Ok(None)
    }

    /// Hands every puzzle to `keep`, for commands that need them all at once. Damaged entries are
    /// reported; the count says how many there were.
    pub fn read_all(mut self, most: usize, mut keep: impl FnMut(Puzzle, Place)) -> Result<u64> {
        let (mut kept, mut damaged, mut diagnostics) = (0, 0, Diagnostics::default());
        while let Some((chunk, _)) = self.next_batch(4096) {
            let source: Arc<str> = chunk.source.into();
            let place =
                |line: u64| Place { source: source.clone(), line: chunk.lines_before + line };
            for entry in chunk.batch.entries() {
                match entry.puzzle {
                    Ok(puzzle) => keep(puzzle.clone(), place(entry.line)),
                    Err(error) => {
                        damaged += 1;
                        diagnostics
                            .faults(&place(error.line()), &[Fault::Unreadable(error.clone())]);
                    }
                }
            }
            for warning in chunk.batch.warnings() {
                if !matches!(warning.cause(), Cause::SeveralAnswers { .. }) {
                    diagnostics.warning(&place(warning.line()), warning);
                }
            }
            if let Some((line, cause)) = &chunk.failure {
                say_escaped(format!("{}: {}", place(*line), advice::on_cause(cause)));
                bail!("cannot read all of the input");
            }
            kept += chunk.batch.puzzles().len();
            if kept > most {
                bail!(
                    "this command takes at most {most} puzzles; take a part of the input with --shard"
                );
            }
        }
        diagnostics.finish();
        if kept == 0 {
            bail!("no readable puzzle in the input");
        }
        Ok(damaged)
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
        let cutter = self.sharing.as_ref().and_then(|sharing| sharing.cutter.as_ref());
        let read = self.finished_bytes
            + self.open.as_ref().map_or(0, |(_, reader)| reader.bytes_read())
            + cutter.map_or(0, Cutter::ahead);
        // Compressed input yields more bytes than the file has, and then nothing is known.
        let left = self.total_bytes?.checked_sub(read)?;
        let each =
            read.checked_div(self.gauge.entries.load(Ordering::Relaxed)).unwrap_or(PLAIN_LINE);
        Some(left.div_ceil(each.max(1)))
    }
}
