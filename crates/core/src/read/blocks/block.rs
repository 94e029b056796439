//! A stretch of an input that a worker parses for itself.
//!
//! Each block leaves the end of its text unparsed, since that record may go on. The next block begins with a guess
//! of what is left, and so need not wait. If the guess turns out wrong, that block is parsed again.

use std::fs::File;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use crate::read::batch::Batch;
use crate::read::container;
use crate::read::error::Cause;
use crate::read::layout::Layout;
use crate::read::lines::{Chunk, Extent};

/// The part of a block's text that the block before it does not have.
pub enum Body {
    Bytes(Vec<u8>),
    Range { file: Arc<File>, start: u64, length: usize },
}

/// How far a block and all those before it go.
#[derive(Clone, Default)]
pub struct Progress {
    pub entries: u64,
    pub lines: u64,
    /// The text that is left for the next block.
    pub rest: Vec<u8>,
    /// Whether a record is longer than a block, so that the reader should take over.
    pub is_stuck: bool,
    pub has_failed: bool,
}

pub struct Block {
    layout: Arc<Layout>,
    /// Its lines are numbered as if it came straight after what the reader has read.
    first_line: u64,
    /// The length of the guess that its text begins with.
    guess: usize,
    state: Mutex<State>,
    /// The progress before this block and after it.
    known: OnceLock<(Progress, Progress)>,
}

#[derive(Default)]
struct State {
    text: Vec<u8>,
    /// The rest of the text, until the block is parsed.
    body: Option<Body>,
    batch: Batch,
    parsed: Extent,
    /// It is kept until this block's progress is known.
    previous: Option<Arc<Block>>,
}

impl Block {
    pub fn new(
        guess: Vec<u8>,
        body: Body,
        layout: Arc<Layout>,
        first_line: u64,
        previous: Option<Arc<Self>>,
    ) -> Self {
        let (length, state) =
            (guess.len(), State { text: guess, body: Some(body), previous, ..State::default() });
        Self { layout, first_line, guess: length, state: Mutex::new(state), known: OnceLock::new() }
    }

    /// Its entries, and the progress before them.
    pub fn open(&self) -> (Batch, &Progress) {
        let (before, _) = self.resolve();
        (std::mem::take(&mut self.parsed().batch), before)
    }

    /// `None` while no worker has got this far.
    pub fn known_progress(&self) -> Option<&Progress> {
        self.known.get().map(|(_, after)| after)
    }

    /// `may_wait` says that the block is with a worker, who will parse it.
    pub fn progress(&self, may_wait: bool) -> &Progress {
        if may_wait { &self.known.wait().1 } else { &self.resolve().1 }
    }

    /// The state, once the text has been parsed on the guess.
    fn parsed(&self) -> MutexGuard<'_, State> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let fetched = match state.body.take() {
            None => return state,
            Some(Body::Bytes(bytes)) => {
                state.text.extend(bytes);
                Ok(())
            }
            Some(Body::Range { file, start, length }) => {
                read_at(&file, start, length, &mut state.text)
            }
        };
        self.parse(&mut state);
        if let Err(error) = fetched {
            state.batch.failure =
                Some(Cause::Io(error.to_string()).at(self.first_line + state.parsed.lines));
        }
        state
    }

    fn parse(&self, state: &mut State) {
        state.batch = Batch::with_capacity(state.text.len() / 82 + 1);
        let chunk = Chunk { bytes: &state.text, first_line: self.first_line, is_last: false };
        match container::parse(chunk, &self.layout, &mut state.batch, None) {
            Ok(parsed) => state.parsed = parsed,
            Err(failure) => state.batch.failure = Some(failure),
        }
    }

    /// Rather than wait for the earlier blocks, this parses those that nobody has, the nearest first.
    fn resolve(&self) -> &(Progress, Progress) {
        let (mut earlier, mut next) = (Vec::new(), self.parsed().previous.clone());
        while let Some(block) = next.take() {
            next = block.known.get().map_or_else(|| block.parsed().previous.clone(), |_| None);
            earlier.push(block);
        }
        let start = Progress::default();
        self.follow(earlier.iter().rev().fold(&start, |before, block| &block.follow(before).1))
    }

    /// Checks the guess against what the block before has left, unless another worker has done so.
    fn follow(&self, before: &Progress) -> &(Progress, Progress) {
        let known = self.known.get_or_init(|| {
            let mut state = self.parsed();
            if before.has_failed {
                state.batch = Batch::default();
                return (before.clone(), before.clone());
            } else if before.rest.len() != self.guess {
                state.text.splice(..self.guess, before.rest.iter().copied());
                self.parse(&mut state);
            }
            let after = Progress {
                entries: before.entries + state.batch.len() as u64,
                lines: before.lines + state.parsed.lines,
                rest: std::mem::take(&mut state.text)[state.parsed.bytes..].to_vec(),
                is_stuck: before.is_stuck || state.parsed.bytes == 0,
                has_failed: state.batch.failure.is_some(),
            };
            (Progress { rest: Vec::new(), ..*before }, after)
        });
        self.parsed().previous = None;
        known
    }
}

/// Appends `length` bytes, or as many as the file has. It leaves the file's own position alone, for the reader's sake.
#[cfg(unix)]
pub fn read_at(file: &File, start: u64, length: usize, bytes: &mut Vec<u8>) -> io::Result<()> {
    let (before, mut read) = (bytes.len(), 1);
    bytes.reserve_exact(length);
    while bytes.len() < before + length && read > 0 {
        let offset = start + (bytes.len() - before) as u64;
        read = rustix::io::retry_on_intr(|| {
            rustix::io::pread(file, rustix::buffer::spare_capacity(bytes), offset)
        })?;
    }
    bytes.truncate(before + length);
    Ok(())
}

/// Other systems cannot, and so their files are cut as pipes are.
#[cfg(not(unix))]
pub fn read_at(_: &File, _: u64, _: usize, _: &mut Vec<u8>) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
