//! The INPUT arguments, read one after another as one stream of numbered entries.

mod background;
mod opened;
mod origin;
mod shard;
mod survey;
mod whole;

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::fs::File;
use std::io::{IsTerminal, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Result, bail};
pub use origin::Origin;
use shard::Part;
pub use shard::Shard;
use sudoku_core::Cancel;
use sudoku_core::read::{BlockReader, Cause, Handover, Options, Pending, Start};
use sudoku_game::{Game, SaveError};
use sudoku_modes::{Plan, Source};
pub use survey::field_names;

/// How far the reading has got, for the progress bar.
#[derive(Default)]
struct EntryCounts {
    entries: AtomicU64,
    /// How many entries there will be, about; 0 if unknown.
    expected: AtomicU64,
}

#[derive(Default)]
pub struct Inputs {
    waiting: VecDeque<Part>,
    open: Option<(Part, BlockReader)>,
    options: Options,
    handover: Handover,
    cancel: Cancel,
    /// What comes before the first part, which may be the middle of a file.
    entries_before: u64,
    lines_before: u64,
    /// A shard whose preceding lines are counted only if a diagnostic needs them.
    uncounted: Option<Part>,
    /// The bytes of the inputs that are finished, and of all if that is known.
    finished_bytes: u64,
    total_bytes: Option<u64>,
    counts: Arc<EntryCounts>,
    /// The saved games among the files that have been read, by name.
    pub games: HashMap<String, Game>,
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
        let (waiting, cancel) = (parts.into(), cancel.clone());
        let unread = Self { waiting, options, cancel, total_bytes, ..Self::default() };
        Ok(Self { entries_before, lines_before, uncounted, ..unread })
    }

    /// Leaves simple lines to the workers of this plan.
    pub fn share_parsing(&mut self, plan: &Plan) {
        self.handover = match plan.batch_workers() {
            ..=1 => Handover::Never,
            _ if plan.mode.takes_windows() => Handover::Later,
            _ => Handover::AtOnce,
        };
    }

    fn open_next(&mut self) -> Option<()> {
        if let Some((part, reader)) = self.open.take() {
            self.finished_bytes += part.bytes().unwrap_or(0);
            self.entries_before = reader.entries_in_run();
        }
        let part = self.waiting.pop_front()?;
        let entries = self.entries_before.saturating_sub(part.entries.start);
        let start = Start { source: part.origin.name(), entries, lines: self.lines_before };
        // A block cannot be cut to end at a given entry.
        let handover = if part.entries.end == u64::MAX { self.handover } else { Handover::Never };
        let reader = match part.origin.file().filter(|_| !part.is_shard).map(File::open) {
            Some(Ok(file)) => BlockReader::of_file(file, self.options.clone(), start, handover),
            _ => BlockReader::new(part.open(&self.options, &self.cancel), start, handover),
        };
        self.open = Some((part, reader));
        Some(())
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
        let counts = self.counts.clone();
        move || counts.expected.load(Ordering::Relaxed)
    }

    /// The next batch of the open input; `None` at its end.
    fn read(&mut self, most: usize) -> Option<Pending> {
        let (Part { origin, entries: wanted, .. }, reader) = self.open.as_mut()?;
        while reader.entries() < wanted.start && !self.cancel.is_cancelled() {
            let skipped =
                reader.next_parsed((wanted.start - reader.entries()).min(4096) as usize)?;
            if skipped.failure().is_some() {
                return Some(skipped.into());
            }
        }
        let left = wanted.end.saturating_sub(reader.entries());
        let mut pending =
            (left > 0).then(|| reader.next_batch(left.min(most as u64) as usize))??;
        // The reader takes a saved game's position, but cannot tell whether the rest of it is damaged.
        if let (true, Origin::File(path)) = (reader.is_saved_game(), &*origin)
            && let Entry::Vacant(unknown) = self.games.entry(origin.name())
        {
            match load_game(path) {
                Ok(game) if self.options.ignores_unread => {
                    unknown.insert(game.without_unread_rule());
                }
                Ok(game) => drop(unknown.insert(game)),
                Err(error) => return Some(reader.fail(Cause::Io(error.to_string())).into()),
            }
        }
        if let Some(game) = reader.is_saved_game().then(|| self.games.get(&origin.name())).flatten()
        {
            pending.set_game_start(game.puzzle().clone());
        }
        Some(pending)
    }
}

fn load_game(path: &Path) -> Result<Game, SaveError> {
    let mut file = File::open(path)?;
    // On macOS, /dev/stdin opens at the position that its reader has reached.
    file.rewind()?;
    Game::read(file)
}

impl Source for Inputs {
    type Batch = Pending;

    fn next_batch(&mut self, most: usize) -> Option<(Pending, usize)> {
        while !self.cancel.is_cancelled() {
            // Ctrl-C breaks off the reading of a pipe, which is no failure of the input.
            let Some(pending) = self.read(most).filter(|_| !self.cancel.is_cancelled()) else {
                self.open_next()?;
                continue;
            };
            let entries = pending.entries;
            let so_far =
                self.counts.entries.fetch_add(entries as u64, Ordering::Relaxed) + entries as u64;
            self.counts
                .expected
                .store(self.remaining().map_or(0, |left| so_far + left), Ordering::Relaxed);
            // Other shapes fill a batch with fewer entries, since each takes more memory.
            let first = pending.parsed().and_then(|batch| batch.puzzles().first());
            let is_heavy = first.is_some_and(|puzzle| !puzzle.is_plain());
            return Some((pending, if is_heavy { most } else { entries }));
        }
        None
    }

    fn is_ready(&self) -> bool {
        self.open.as_ref().is_none_or(|(_, reader)| reader.is_ready())
    }

    fn remaining(&self) -> Option<u64> {
        const PLAIN_LINE: u64 = 82;
        let reader = self.open.as_ref().map(|(_, reader)| reader);
        let read = self.finished_bytes + reader.map_or(0, BlockReader::bytes_read);
        let surplus = reader.map_or(0, BlockReader::surplus);
        // Compressed input yields more bytes than the file has, and then nothing is known.
        let left = self.total_bytes?.checked_sub(read)?;
        let each = read
            .checked_div(self.counts.entries.load(Ordering::Relaxed) + surplus)
            .unwrap_or(PLAIN_LINE);
        Some(surplus + left.div_ceil(each.max(1)))
    }
}
