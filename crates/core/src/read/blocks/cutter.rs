//! Cuts a run of simple lines into [blocks](Block), and hands the input back to its reader where
//! that run ends.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{Seek, SeekFrom};
use std::sync::Arc;

use super::block::{Block, Content, Reach, read_at};
use crate::read::quick::QuickLines;
use crate::read::{BATCH_WAIT, Reader};

/// How far past its size a block may go to end with a line.
const OVERHANG: usize = 2048;

pub struct Cutter {
    quick: QuickLines,
    first_line: u64,
    /// The file, if its bytes are the text, and where in it the first block starts.
    file: Option<(Arc<File>, u64)>,
    bytes_per_line: usize,
    /// The bytes of the blocks so far.
    cut: u64,
    /// The last block, and the earlier ones that may yet turn out to be void.
    open: VecDeque<Arc<Block>>,
}

impl Cutter {
    /// `None` unless the last `run` lines have been simple, and the next may be.
    pub fn start(reader: &Reader<'_>, file: Option<&Arc<File>>, run: u64) -> Option<Self> {
        let (form, read) = (&reader.container.form, reader.bytes_read());
        let is_quick = reader.quick_run >= run && reader.ended.is_none() && reader.is_at_rest();
        let skimmer = is_quick.then(|| form.skimmer())??;
        let (takes_plain, scores) = (form.takes_plain_lines(), reader.collector.options.scores);
        Some(Self {
            quick: QuickLines { takes_plain, scores, skimmer },
            first_line: reader.lines.number,
            file: file.filter(|_| reader.lines.is_verbatim).map(|file| (file.clone(), read)),
            bytes_per_line: (read / reader.entries.max(1)).clamp(82, OVERHANG as u64) as usize,
            cut: 0,
            open: VecDeque::new(),
        })
    }

    /// By how many bytes the blocks are ahead of the reader.
    pub fn ahead(&self) -> u64 {
        if self.file.is_some() { self.cut } else { 0 }
    }

    /// A block of about `lines` lines, and that number; `None` when the reader has to go on.
    pub fn next(&mut self, reader: &mut Reader<'_>, lines: usize) -> Option<(Arc<Block>, usize)> {
        while let Some(reach) = self.open.front().and_then(|first| first.known_reach()) {
            if reach.is_stopped {
                return None;
            } else if self.open.len() == 1 {
                break;
            }
            self.open.pop_front();
        }
        let size = lines * self.bytes_per_line;
        let content = match &self.file {
            Some((file, first)) => {
                let start = first + self.cut;
                let tail = read_at(file, start + size as u64 - 1, OVERHANG).ok()?;
                let length = size + memchr::memchr(b'\n', &tail)?;
                Content::Range { file: file.clone(), start, length }
            }
            None => {
                let bytes = reader.lines.take_block(size, || (reader.wait)(BATCH_WAIT));
                Content::Bytes(Some(bytes).filter(|bytes| !bytes.is_empty())?)
            }
        };
        let block = Arc::new(Block::new(
            content,
            self.quick.clone(),
            self.first_line,
            self.open.back().cloned(),
        ));
        self.cut += block.length as u64;
        self.open.push_back(block.clone());
        let lines = block.length.div_ceil(self.bytes_per_line);
        Some((block, lines))
    }

    /// Sets the reader after the last line that the blocks have taken. `may_wait` says that they are
    /// with workers already, who will parse them.
    pub fn finish(self, reader: &mut Reader<'_>, may_wait: bool) -> std::io::Result<Reach> {
        let reach = self.open.back().map_or_else(Reach::default, |last| last.reach(may_wait));
        reader.lines.number += reach.extent.lines;
        reader.entries += reach.extent.lines;
        reader.collector.count_more(reach.extent.lines);
        if let Some((file, _)) = &self.file {
            let beyond = reader.lines.skip(reach.extent.bytes);
            (&**file).seek(SeekFrom::Current(beyond as i64))?;
        } else if reach.is_stopped {
            let bytes = Vec::from_iter(self.open.iter().map(|block| block.take_bytes())).concat();
            reader.lines.put_back(&bytes[bytes.len() - (self.cut - reach.extent.bytes) as usize..]);
        }
        Ok(reach)
    }
}
