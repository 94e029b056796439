//! Reading for many workers. Once the layout is known, the reading thread only cuts blocks, and each worker parses
//! its own. The [`Reader`] takes over for a record that is longer than a block, and for the end of the input.

mod block;
mod cutter;

use std::fs::File;
use std::sync::Arc;

use self::block::Block;
use self::cutter::Cutter;
use super::batch::{Batch, Start};
use super::error::{Cause, ReadError};
use super::options::Options;
use super::reader::Reader;
use crate::Puzzle;

/// A smaller batch is not worth parsing elsewhere.
const SMALLEST_BLOCK: usize = 256;
/// These are enough to show whether the workers can parse the rest.
const LONGEST_FIRST_BATCH: usize = 4096;

/// When a batch gets to the thread that will work on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Handover {
    /// There is no other thread, or no block may be cut.
    #[default]
    Never,
    /// As soon as it is read.
    AtOnce,
    /// Only after others have been read, so the reader cannot wait for it to be parsed.
    Later,
}

/// Reads one of a run's inputs, and leaves all that is cut by lines for the workers to parse.
pub struct BlockReader {
    reader: Reader<'static>,
    start: Start,
    handover: Handover,
    /// The input, if the workers can read ranges of it for themselves.
    file: Option<Arc<File>>,
    cutter: Option<Cutter>,
    has_failed: bool,
}

/// A batch that may still have to be parsed. Turning it into a [`Batch`] does that.
pub struct Pending {
    batch: Batch,
    block: Option<(Arc<Block>, Start)>,
    /// About how many entries it has.
    pub entries: usize,
}

impl BlockReader {
    /// A reader of a stream.
    pub fn new(reader: Reader<'static>, start: Start, handover: Handover) -> Self {
        Self { reader, start, handover, file: None, cutter: None, has_failed: false }
    }

    /// A reader of a whole regular file.
    pub fn of_file(file: File, options: Options, start: Start, handover: Handover) -> Self {
        let file = Arc::new(file);
        Self { file: Some(file.clone()), ..Self::new(Reader::new(file, options), start, handover) }
    }

    /// About `most` more entries; `None` at the end. If the rest cannot be read, or the input turns out to
    /// have no puzzle, the last batch has that as its [`Batch::failure`].
    pub fn next_batch(&mut self, most: usize) -> Option<Pending> {
        let may_cut = self.handover != Handover::Never
            && most >= SMALLEST_BLOCK
            && self.reader.is_between_records();
        if may_cut && self.reader.surplus() > 0 {
            return self.next_parsed(most.min(self.reader.surplus())).map(Pending::from);
        } else if may_cut && self.cutter.is_none() && !self.has_failed {
            self.cutter = Some(Cutter::new(
                self.file.clone().filter(|_| self.reader.input.is_verbatim && cfg!(unix)),
            ));
        }
        if let Some(mut cutter) = self.cutter.take() {
            if let Some((block, entries)) = cutter.next(&mut self.reader, most) {
                self.cutter = Some(cutter);
                let start = Start { entries: self.entries_in_run(), ..self.start.clone() };
                return Some(Pending {
                    batch: Batch::default(),
                    block: Some((block, start)),
                    entries,
                });
            }
            self.has_failed |=
                cutter.finish(&mut self.reader, self.handover == Handover::AtOnce).has_failed;
        }
        let is_probing = self.handover != Handover::Never && self.entries() == 0;
        self.next_parsed(if is_probing { most.min(LONGEST_FIRST_BATCH) } else { most })
            .map(Pending::from)
    }

    /// The same, parsed here. It may come before the first [`BlockReader::next_batch`], but not after.
    pub fn next_parsed(&mut self, most: usize) -> Option<Batch> {
        match (!self.has_failed).then(|| self.reader.next_batch(most))? {
            Ok(Some(batch)) => Some(batch.moved_to(&self.start)),
            Ok(None) if self.entries() > 0 || self.reader.is_part => None,
            Ok(None) => Some(self.fail(Cause::NoPuzzle)),
            Err(error) => Some(self.fail_at(error)),
        }
    }

    /// Gives the input up, and returns the batch that says why.
    pub fn fail(&mut self, cause: Cause) -> Batch {
        self.fail_at(cause.at(1))
    }

    fn fail_at(&mut self, error: ReadError) -> Batch {
        self.has_failed = true;
        let mut batch = Batch::default();
        batch.failure = Some(error);
        batch.moved_to(&self.start)
    }

    /// How many entries of this input have been read. Those of blocks count once the cutting has ended.
    pub fn entries(&self) -> u64 {
        self.reader.entries
    }

    /// The same, with the entries of the inputs before it.
    pub fn entries_in_run(&self) -> u64 {
        self.start.entries + self.entries()
    }

    /// Whether what has been read is marked as a saved game, which is read as its position.
    pub fn is_saved_game(&self) -> bool {
        self.reader.is_saved_game
    }

    /// How many bytes of text have been read or cut.
    pub fn bytes_read(&self) -> u64 {
        self.reader.bytes_read()
    }

    /// How many entries of those bytes have yet to be handed out.
    pub fn surplus(&self) -> u64 {
        self.reader.surplus() as u64
    }

    /// Whether there is more to read now, as there is not from a pipe that has paused.
    pub fn is_ready(&self) -> bool {
        self.reader.is_ready()
    }
}

impl Pending {
    /// Sets [`Batch::game_start`].
    pub fn set_game_start(&mut self, start: Puzzle) {
        self.batch.game_start = Some(start.into());
    }

    /// The batch, if it has been parsed.
    pub fn parsed(&self) -> Option<&Batch> {
        self.block.is_none().then_some(&self.batch)
    }
}

impl From<Batch> for Pending {
    fn from(batch: Batch) -> Self {
        Self { entries: batch.len(), batch, block: None }
    }
}

impl From<Pending> for Batch {
    fn from(pending: Pending) -> Self {
        let Some((block, mut start)) = pending.block else { return pending.batch };
        let (batch, before) = block.open();
        start.entries += before.entries;
        start.lines += before.lines;
        batch.moved_to(&start)
    }
}
