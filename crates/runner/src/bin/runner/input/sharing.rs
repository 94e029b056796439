//! Decides when the workers parse an input themselves, and when its reader has to.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;

use sudoku_core::read::Reader;
use sudoku_modes::Plan;

use super::block::Block;
use super::cutter::{Cutter, is_verbatim};

/// A smaller batch is not worth parsing elsewhere.
const SMALLEST_BLOCK: usize = 512;

pub struct Sharing {
    /// Whether a chunk goes to a worker at once, rather than when a window is full.
    is_queued: bool,
    /// How many simple lines in a row it takes to begin. It grows with each wrong guess.
    patience: u64,
    /// The open input, if it is a file whose bytes are the text.
    file: Option<Arc<File>>,
    cutter: Option<Cutter>,
}

pub enum Turn {
    /// A block for a worker, and about how many entries it has.
    Worker(Arc<Block>, usize),
    /// The reader goes on, after this many entries that blocks have taken.
    Reader(u64),
}

impl Sharing {
    /// `None` if the plan has nobody to share with.
    pub fn new(plan: &Plan) -> Option<Self> {
        let is_queued = !plan.mode.takes_windows();
        (plan.workers > 1).then_some(Self { is_queued, patience: 256, file: None, cutter: None })
    }

    /// Begins an input. If workers can fetch ranges of it, returns the file that its reader must use.
    pub fn open(&mut self, path: Option<&Path>) -> Option<Arc<File>> {
        self.file = path.and_then(|path| File::open(path).ok()).filter(is_verbatim).map(Arc::new);
        self.file.clone()
    }

    /// Who parses the next `most` entries, after the `seen` so far.
    pub fn turn(&mut self, reader: &mut Reader<'_>, most: usize, seen: u64) -> io::Result<Turn> {
        let start = || {
            let quick = (most >= SMALLEST_BLOCK).then(|| reader.quick_lines(self.patience))??;
            Some(Cutter::new(quick, self.file.clone(), reader.bytes_read(), seen))
        };
        let Some(mut cutter) = self.cutter.take().or_else(start) else {
            return Ok(Turn::Reader(0));
        };
        if let Some((block, entries)) = cutter.next(reader, most) {
            self.cutter = Some(cutter);
            return Ok(Turn::Worker(block, entries));
        }
        let reach = cutter.finish(reader, self.is_queued)?;
        self.patience = self.patience.saturating_mul(if reach.is_stopped { 8 } else { 1 });
        Ok(Turn::Reader(reach.extent.lines))
    }

    /// By how many bytes the blocks are ahead of the reader.
    pub fn ahead(&self) -> u64 {
        self.cutter.as_ref().map_or(0, Cutter::ahead)
    }
}
