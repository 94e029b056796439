//! Cuts an input into [blocks](Block) without parsing more than the end of each, and without knowing its form.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::sync::Arc;

use super::block::{Block, Body, Progress, read_at};
use crate::read::batch::Batch;
use crate::read::container;
use crate::read::lines::Chunk;
use crate::read::reader::{BATCH_WAIT, Reader};

/// How much of a block's end is parsed, to guess what the block will leave. More is tried where records are long.
const SMALLEST_WINDOW: usize = 1 << 9;
const LARGEST_WINDOW: usize = 1 << 16;

pub struct Cutter {
    /// The input, if the workers can read ranges of it for themselves.
    file: Option<Arc<File>>,
    /// What the last block is expected to leave.
    guess: Vec<u8>,
    window: usize,
    /// The last block, and the earlier ones whose progress has not been looked at.
    open: VecDeque<Arc<Block>>,
}

impl Cutter {
    pub fn new(file: Option<Arc<File>>) -> Self {
        Self { file, guess: Vec::new(), window: SMALLEST_WINDOW, open: VecDeque::new() }
    }

    /// A block of about this weight, and its weight; `None` when the reader has to go on.
    pub fn next(&mut self, reader: &mut Reader<'_>, weight: usize) -> Option<(Arc<Block>, usize)> {
        while let Some(progress) = self.open.front().and_then(|first| first.known_progress()) {
            if progress.is_stuck || progress.has_failed {
                return None;
            } else if self.open.len() == 1 {
                break;
            }
            self.open.pop_front();
        }
        let (wanted, start) =
            (weight.saturating_mul(reader.bytes_per_weight).min(1 << 26), reader.input.position);
        let length = match &self.file {
            Some(file) => {
                (file.metadata().ok()?.len().saturating_sub(start)).min(wanted as u64) as usize
            }
            None => {
                reader.input.fill(wanted, BATCH_WAIT);
                reader.input.unread().len().min(wanted)
            }
        };
        let guess = self.guess_rest(reader, length)?;
        let body = match &self.file {
            Some(file) => Body::Range { file: file.clone(), start, length },
            None => Body::Bytes(reader.input.unread()[..length].to_vec()),
        };
        let unbuffered = reader.input.skip(length);
        if let Some(Err(error)) = self.file.as_ref().map(|file| pass_over(file, unbuffered)) {
            reader.input.fail(&error);
        }
        let guess = std::mem::replace(&mut self.guess, guess);
        let block = Arc::new(Block::new(
            guess,
            body,
            reader.layout.clone(),
            reader.line,
            self.open.back().cloned(),
        ));
        self.open.push_back(block.clone());
        Some((block, (weight * length).div_ceil(wanted)))
    }

    /// What a parser would leave of the next `length` bytes, going by their end alone.
    fn guess_rest(&mut self, reader: &mut Reader<'_>, length: usize) -> Option<Vec<u8>> {
        while 4 * self.window <= length && self.window <= LARGEST_WINDOW {
            let (start, mut end) = (length - self.window, Vec::new());
            match &self.file {
                Some(file) => {
                    read_at(file, reader.input.position + start as u64, self.window, &mut end)
                        .ok()?
                }
                None => end.extend(&reader.input.unread()[start..length]),
            }
            let bytes = &end[memchr::memchr(b'\n', &end).map_or(end.len(), |at| at + 1)..];
            let (chunk, mut batch) =
                (Chunk { bytes, first_line: reader.line, is_last: false }, Batch::default());
            let parsed = container::parse(chunk, &reader.layout, &mut batch, None).ok()?;
            // The first records of the window may have lost their beginnings.
            if batch.len() >= 3 {
                let usual = reader.bytes_per_weight;
                let own = parsed.bytes / batch.weight();
                reader.bytes_per_weight =
                    if (usual / 2..2 * usual).contains(&own) { usual } else { own.max(1) };
                return Some(bytes[parsed.bytes..].to_vec());
            }
            self.window *= 2;
        }
        None
    }

    /// Sets the reader after the last record that the blocks have taken. `may_wait` says that they are with workers
    /// already, who will parse them.
    pub fn finish(self, reader: &mut Reader<'_>, may_wait: bool) -> Progress {
        let progress =
            self.open.back().map(|last| last.progress(may_wait).clone()).unwrap_or_default();
        reader.line += progress.lines;
        reader.entries += progress.entries;
        reader.input.put_back(&progress.rest);
        progress
    }
}

fn pass_over(mut file: &File, bytes: usize) -> io::Result<u64> {
    file.seek(SeekFrom::Current(bytes as i64))
}
