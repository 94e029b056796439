//! Some lines of an input that a worker parses for itself.
//!
//! It is cut on the guess that every line is a simple one. If one is not, the block ends before that
//! line, and the blocks that were cut after it are void.

use std::fs::File;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use crate::read::Batch;
use crate::read::quick::QuickLines;

pub struct Block {
    /// Where the bytes are, unless they are here already.
    place: Option<(Arc<File>, u64)>,
    pub length: usize,
    quick: QuickLines,
    /// Its lines are numbered as if it came straight after what the reader has read.
    first_line: u64,
    held: Mutex<Held>,
    parsed: OnceLock<Extent>,
    reach: OnceLock<Span>,
}

#[derive(Default)]
struct Held {
    bytes: Vec<u8>,
    batch: Batch,
    /// Kept until this block's reach is known.
    previous: Option<Arc<Block>>,
}

#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub lines: u64,
    pub bytes: u64,
}

/// How far a block and all those before it go.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    pub extent: Extent,
    /// Whether a line that needs the reader comes next.
    pub is_stopped: bool,
}

struct Span {
    before: Reach,
    after: Reach,
}

pub enum Content {
    Bytes(Vec<u8>),
    Range { file: Arc<File>, start: u64, length: usize },
}

impl Block {
    pub fn new(
        content: Content,
        quick: QuickLines,
        first_line: u64,
        previous: Option<Arc<Self>>,
    ) -> Self {
        let (place, length, bytes) = match content {
            Content::Bytes(bytes) => (None, bytes.len(), bytes),
            Content::Range { file, start, length } => (Some((file, start)), length, Vec::new()),
        };
        let held = Mutex::new(Held { bytes, previous, ..Held::default() });
        Self {
            place,
            length,
            quick,
            first_line,
            held,
            parsed: OnceLock::new(),
            reach: OnceLock::new(),
        }
    }

    fn held(&self) -> MutexGuard<'_, Held> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Its puzzles, and how many the blocks before it have; `None` if it is void.
    pub fn open(&self) -> Option<(Batch, u64)> {
        self.parse();
        let (before, batch) = (self.before(), std::mem::take(&mut self.held().batch));
        self.resolve(before);
        (!before.is_stopped).then_some((batch, before.extent.lines))
    }

    fn parse(&self) -> Extent {
        *self.parsed.get_or_init(|| {
            let mut held = self.held();
            // After a failure the reader tries these bytes again, and reports it.
            let mut fetched = self
                .place
                .as_ref()
                .map(|(file, start)| read_at(file, *start, self.length).unwrap_or_default());
            let (batch, taken) =
                self.quick.read(fetched.as_mut().unwrap_or(&mut held.bytes), self.first_line);
            held.batch = batch;
            Extent { lines: held.batch.len() as u64, bytes: taken as u64 }
        })
    }

    /// Rather than wait for the earlier blocks, this parses those that nobody has, nearest first.
    fn before(&self) -> Reach {
        let (mut earlier, mut next) = (Vec::new(), self.held().previous.clone());
        while let Some(block) = next.take() {
            if block.reach.get().is_none() {
                block.parse();
                next = block.held().previous.clone();
            }
            earlier.push(block);
        }
        let reach =
            earlier.iter().rev().fold(Reach::default(), |before, block| block.resolve(before));
        // Another worker may have resolved this block meanwhile, and cut it loose.
        self.reach.get().map_or(reach, |known| known.before)
    }

    fn resolve(&self, before: Reach) -> Reach {
        let own = if before.is_stopped { Extent::default() } else { self.parse() };
        let extent = Extent {
            lines: before.extent.lines + own.lines,
            bytes: before.extent.bytes + own.bytes,
        };
        let after = Reach { extent, is_stopped: own.bytes < self.length as u64 };
        let known = self.reach.get_or_init(|| Span { before, after });
        self.held().previous = None;
        known.after
    }

    /// `None` while no worker has got this far.
    pub fn known_reach(&self) -> Option<Reach> {
        self.reach.get().map(|known| known.after)
    }

    pub fn reach(&self, may_wait: bool) -> Reach {
        if may_wait { self.reach.wait().after } else { self.resolve(self.before()) }
    }

    /// The bytes that were cut for it; none if it is a range of a file.
    pub fn take_bytes(&self) -> Vec<u8> {
        self.parse();
        std::mem::take(&mut self.held().bytes)
    }
}

/// Up to `length` bytes. It leaves the file's own position alone, for the reader's sake.
#[cfg(unix)]
pub fn read_at(file: &File, start: u64, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(length);
    rustix::io::pread(file, rustix::buffer::spare_capacity(&mut bytes), start)?;
    bytes.truncate(length);
    Ok(bytes)
}

/// Other systems cannot, and so their files are cut as pipes are.
#[cfg(not(unix))]
pub fn read_at(_: &File, _: u64, _: usize) -> io::Result<Vec<u8>> {
    Err(io::ErrorKind::Unsupported.into())
}
