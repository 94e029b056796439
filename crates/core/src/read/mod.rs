//! Reads puzzles in the forms that people have them in, telling the form from the content.
//!
//! ```
//! use sudoku_core::read::{Options, Reader};
//!
//! let text = format!("# two puzzles\n{}\n{}\n", ".".repeat(81), ".".repeat(80));
//! let batch = Reader::new(text.as_bytes(), Options::default()).next_batch(100)?.expect("a batch");
//! let damaged = batch.entries().last().expect("an entry");
//! assert_eq!((batch.len(), damaged.line), (2, 3));
//! assert_eq!(damaged.puzzle.unwrap_err().to_string(), "80 cells, expected 81");
//! # Ok::<(), sudoku_core::read::ReadError>(())
//! ```

mod backlog;
mod batch;
mod blocks;
mod collector;
mod container;
mod decode;
mod draft;
mod error;
mod forms;
mod gzip;
mod kept;
mod lines;
mod notation;
mod quick;
mod spool;
mod tidy;
mod variants;
mod wording;

use std::borrow::Cow;
use std::io::Read;
use std::str::FromStr;
use std::time::Duration;

pub use batch::{Batch, Entry, Start};
pub use blocks::{BlockReader, Handover, Pending};
pub use decode::{Encoding, unpack};
pub use draft::GivenAnswer;
pub use error::{Cause, FileKind, Foreign, ReadError};

use self::collector::Collector;
use self::container::Container;
use self::draft::Item;
use self::forms::Line;
use self::lines::Lines;
use self::quick::QuickLines;
use crate::one_line::plain_cells;
use crate::{Puzzle, Symbols};

/// How long a batch waits for more input before it goes out part full.
const BATCH_WAIT: Duration = Duration::from_millis(2);
/// How long a complete grid waits for what may still belong to it, such as a map of regions.
const GRID_WAIT: Duration = Duration::from_millis(250);

/// What cannot always be told from the input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The rows and columns of a box.
    pub box_size: Option<(usize, usize)>,
    /// Whether the diagonals are houses.
    pub diagonal: bool,
    /// The alphabet.
    pub symbols: Option<Symbols>,
    /// What the input is.
    pub format: Option<InputFormat>,
    /// The encoding, for text that is not UTF-8 and has no byte order mark.
    pub encoding: Option<Encoding>,
    /// The column or key that holds the puzzles.
    pub column: Option<String>,
    /// The column or key that holds the answers, or several with commas between.
    pub answers: Option<String>,
    /// Whether the answers are to be scored, so that [`Batch::answers`] must give them all. A filled grid then
    /// answers the puzzle before it, and entries wait until it is known which columns hold answers.
    pub scores: bool,
    /// Whether a variant is read without its rules, known or not.
    pub ignores_rules: bool,
    /// Whether what is only drawn or told in words adds no rule, so that no puzzle has [`RuleKind::Unread`](crate::RuleKind::Unread).
    pub ignores_unread: bool,
    /// Other columns or keys, whose values [`Batch::kept`] is to give. Each must be in some record.
    pub keep: Vec<String>,
    /// Whether the input may lack some of those altogether, as one of several may.
    pub may_lack_kept: bool,
    /// Whether [`Batch::kept`] gives the names that could be kept instead. Like rows may give them only once.
    pub lists_fields: bool,
}

impl Options {
    fn answer_names(&self) -> impl Iterator<Item = &str> {
        self.answers.iter().flat_map(|names| names.split(','))
    }
}

/// What an input is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputFormat {
    /// Lines, grids and lists, among titles and comments.
    Text,
    /// A table whose fields are parted by commas, semicolons, tabs or bars.
    Csv,
    /// One document, or one on each line.
    Json,
    /// One document.
    Xml,
}

/// The `format` that marks a saved game, and the latest `version` of it that this release reads.
pub const SAVED_GAME: (&str, u64) = ("sudoku-runner-game", 2);

/// Reads a stream of any length in bounded memory.
pub struct Reader<'a> {
    lines: Lines<'a>,
    container: Container,
    collector: Collector,
    wait: Box<dyn Fn(Duration) -> bool + Send + 'a>,
    /// Set once the input has ended: the error that ended it, until that is reported.
    ended: Option<Option<ReadError>>,
    /// How many lines in a row have been taken the quick way.
    quick_run: u64,
    /// How many entries have been handed over.
    entries: u64,
}

impl<'a> Reader<'a> {
    /// A reader of `input`, which may be gzipped. It needs no buffering.
    pub fn new(input: impl Read + Send + 'a, options: Options) -> Self {
        let (lines, container) =
            (Lines::new(Box::new(input), options.encoding), Container::new(&options));
        Self {
            lines,
            container,
            collector: Collector::new(options),
            wait: Box::new(|_| true),
            ended: None,
            quick_run: 0,
            entries: 0,
        }
    }

    /// For input that may pause, such as a pipe. `wait` blocks for at most the given time and says
    /// whether a read would now return; if not, the puzzles read so far are handed over.
    pub fn with_wait(self, wait: impl Fn(Duration) -> bool + Send + 'a) -> Self {
        Self { wait: Box::new(wait), ..self }
    }

    /// For one part of a longer input: a count on the first line is not held against it.
    pub fn as_part(mut self) -> Self {
        self.collector.is_part = true;
        self.container.settle();
        self
    }

    /// How many bytes of text have been taken in, after any decompression and decoding.
    pub fn bytes_read(&self) -> u64 {
        self.lines.consumed()
    }

    fn is_ready(&self) -> bool {
        (self.wait)(Duration::ZERO)
            || self.lines.unread().len() > 1 << 12
            || (self.wait)(BATCH_WAIT)
    }

    /// The next entries, up to `most` classic puzzles' worth; `None` at the end.
    ///
    /// A damaged puzzle is an entry like any other. An error means that nothing more can be read,
    /// and comes after every entry before it.
    pub fn next_batch(&mut self, most: usize) -> Result<Option<Batch>, ReadError> {
        let Some(mut batch) = self.fill_batch(most)? else { return Ok(None) };
        batch.entries_before = self.entries;
        self.entries += batch.len() as u64;
        Ok(Some(batch))
    }

    fn fill_batch(&mut self, most: usize) -> Result<Option<Batch>, ReadError> {
        let mut batch = Batch::with_capacity(most.clamp(1, 1 << 14));
        let mut room = most.max(1);
        loop {
            self.collector.drain_into(&mut batch, &mut room);
            if room == 0 {
                return Ok(Some(batch));
            }
            if let Some(refusal) = self.collector.backlog.refusal.take() {
                // What ended the input says more than what was not understood before it.
                self.ended = Some(self.ended.take().flatten().or(Some(refusal)));
            }
            if let Some(error) = &mut self.ended {
                return if batch.has_news() {
                    Ok(Some(batch))
                } else {
                    error.take().map_or(Ok(None), Err)
                };
            }
            if self.collector.options.scores
                && quick::is_open_line(self.lines.unread())
                && self.collector.end_line()
            {
                continue;
            }
            if self.is_at_rest()
                && let taken @ 1.. = self.take_quickly(&mut batch, room)
            {
                room -= taken;
                continue;
            }
            if let Some((number, break_before, text, continues)) = self.lines.next() {
                self.quick_run = 0;
                self.collector.has_undecodable_bytes |= matches!(text, Cow::Owned(_));
                let mut items = Vec::new();
                let line = Line { break_before, ..Line::new(number, &text, continues) };
                let read = self.container.read(&line, &mut items);
                self.collector.items.extend(items);
                read.unwrap_or_else(|error| self.end(Some(error)));
            } else if self.lines.is_exhausted() {
                self.end(None);
            } else if batch.has_news() && !(self.wait)(BATCH_WAIT) {
                return Ok(Some(batch));
            } else if !self.settle_if_paused() {
                self.lines.fill().unwrap_or_else(|error| self.end(Some(error)));
            }
        }
    }

    fn is_at_rest(&self) -> bool {
        self.container.is_at_rest() && self.collector.is_at_rest()
    }

    fn take_quickly(&mut self, batch: &mut Batch, most: usize) -> usize {
        let (form, scores) = (&self.container.form, self.collector.options.scores);
        let Some(skimmer) = form.skimmer() else { return 0 };
        let quick = QuickLines { takes_plain: form.takes_plain_lines(), scores, skimmer };
        let taken = quick.take(&mut self.lines, batch, most);
        if taken.lines > 0 {
            self.container.settle();
            self.collector.count_bypassed(taken);
            // A block's last line cannot see whether its answer follows.
            let looks_ahead = scores && quick.takes_plain && !taken.has_answers;
            self.quick_run = if looks_ahead { 0 } else { self.quick_run + taken.lines as u64 };
        }
        taken.lines
    }

    /// Returns whether a pause in the input let anything out.
    fn settle_if_paused(&mut self) -> bool {
        if self.is_at_rest() || (self.wait)(GRID_WAIT) {
            return false;
        }
        let mut items = Vec::new();
        self.container.form.pause(&mut items);
        self.collector.items.extend(items);
        self.collector.pause()
    }

    fn end(&mut self, error: Option<ReadError>) {
        let mut items = Vec::new();
        let error = error.or(self.container.finish(&mut items).err());
        self.collector.items.extend(items.into_iter().chain([Item::End(error.is_none())]));
        self.ended = Some(error);
    }
}

/// Whether what has been read is marked as a saved game, which is read as its position.
pub fn is_saved_game(reader: &Reader<'_>) -> bool {
    reader.container.is_saved_game
}

/// Whether a line begins with a whole classic puzzle in digits and dots. An input can be cut
/// between two such lines, since neither can be part of a grid.
pub fn starts_plain(line: &[u8]) -> bool {
    let begins_at = |start: usize| line.get(start..start + 81).and_then(plain_cells).is_some();
    begins_at(0) && !begins_at(1) && !line.trim_ascii_end().contains(&b'\r')
}

/// Whether puzzles that are written with this symbol can be read in every form. Some signs part fields, quote or
/// begin a comment, and some are taken for what an editor has made of another.
pub fn can_be_symbol(symbol: char) -> bool {
    let text = symbol.to_string();
    !"\"#%'()+,/:;=[]`{|}„\u{fffd}".contains(symbol) && tidy::tidy(&text) == text
}

/// Reads text that holds exactly one puzzle, in any form.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        if let Some(cells) = plain_cells(text.as_bytes()) {
            return Ok(Self::classic(cells));
        }
        let mut reader = Reader::new(text.as_bytes(), Options::default());
        let batch = reader.next_batch(usize::from(u8::MAX))?.unwrap_or_default();
        let mut entries = batch.entries();
        match (entries.next(), entries.next()) {
            (None, _) => Err(ReadError::new(1, Cause::NoPuzzle)),
            (Some(only), None) => only.puzzle.cloned().map_err(ReadError::clone),
            (_, Some(second)) => Err(ReadError::new(second.line, Cause::SeveralPuzzles)),
        }
    }
}
