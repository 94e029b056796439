//! Cuts a run of simple lines into [blocks](Block), and hands the input back to its reader where
//! that run ends.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{Seek, SeekFrom};
use std::sync::Arc;

use sudoku_core::read::{QuickLines, Reader};

use super::block::{Block, Content, Reach, read_at};

/// How far past its size a block may go to end with a line.
const OVERHANG: usize = 512;

pub struct Cutter {
    quick: QuickLines,
    /// The file, if its bytes are the text, and where in it the first block starts.
    file: Option<(Arc<File>, u64)>,
    bytes_a_line: usize,
    /// The bytes of the blocks so far.
    cut: u64,
    /// The last block, and the earlier ones that may yet turn out to be void.
    open: VecDeque<Arc<Block>>,
}

/// Whether a file has no gzip, UTF-16 or byte order mark to undo.
pub fn is_verbatim(file: &File) -> bool {
    let is_text = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    read_at(file, 0, 4).is_ok_and(|head| head.iter().all(is_text))
}

impl Cutter {
    pub fn new(quick: QuickLines, file: Option<Arc<File>>, read: u64, entries: u64) -> Self {
        let bytes_a_line = (read / entries.max(1)).clamp(82, OVERHANG as u64) as usize;
        Self {
            quick,
            file: file.map(|file| (file, read)),
            bytes_a_line,
            cut: 0,
            open: VecDeque::new(),
        }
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
        let size = lines * self.bytes_a_line;
        let content = match &self.file {
            Some((file, first)) => {
                let start = first + self.cut;
                let tail = read_at(file, start + size as u64 - 1, OVERHANG).ok()?;
                let length = size + memchr::memchr(b'\n', &tail)?;
                Content::Range { file: file.clone(), start, length }
            }
            None => {
                Content::Bytes(Some(reader.take_block(size)).filter(|bytes| !bytes.is_empty())?)
            }
        };
        let block = Arc::new(Block::new(content, self.quick.clone(), self.open.back().cloned()));
        self.cut += block.length as u64;
        self.open.push_back(block.clone());
        let lines = block.length.div_ceil(self.bytes_a_line);
        Some((block, lines))
    }

    /// Sets the reader after the last line that the blocks have taken. `may_wait` says that they are
    /// with workers already, who will parse them.
    pub fn finish(self, reader: &mut Reader<'_>, may_wait: bool) -> std::io::Result<Reach> {
        let reach = self.open.back().map_or_else(Reach::default, |last| last.reach(may_wait));
        reader.count_quick_lines(reach.extent.lines);
        if let Some((file, _)) = &self.file {
            let beyond = reader.skip(reach.extent.bytes);
            (&**file).seek(SeekFrom::Current(beyond as i64))?;
        } else if reach.is_stopped {
            let bytes = Vec::from_iter(self.open.iter().map(|block| block.take_bytes())).concat();
            reader.put_back(&bytes[bytes.len() - (self.cut - reach.extent.bytes) as usize..]);
        }
        Ok(reach)
    }
}
