//! Reads an input on one thread: fills a buffer, has the container's parser take the whole records in it, and hands
//! those out in batches.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::Arc;
use std::time::Duration;

use super::batch::{Batch, OwnedEntry};
use super::container;
use super::error::{Cause, ReadError};
use super::head::Head;
use super::input::Input;
use super::layout::{Container, Layout};
use super::lines::{Chunk, Extent, Lines, count_breaks, decoded};
use super::options::Options;
use crate::one_line::plain_cells;

/// How long a batch waits for more input before it goes out part full.
pub(super) const BATCH_WAIT: Duration = Duration::from_millis(2);
/// How long a complete grid waits for what may still belong to it, such as a map of regions.
const GRID_WAIT: Duration = Duration::from_millis(250);

/// How many bytes are parsed at once. The largest still fits a core's cache.
const SMALLEST_CHUNK: usize = 1 << 12;
const FIRST_CHUNK: usize = 1 << 17;
const LARGEST_CHUNK: usize = 1 << 18;
/// A chunk that has no whole record is tried again with so many times the bytes.
const GROWTH: usize = 16;

/// Reads a stream of any length. It holds one record at a time, which may be a whole stack of grids or a document.
pub struct Reader<'a> {
    pub(super) input: Input<'a>,
    /// Until the input is opened, it has only the options.
    pub(super) layout: Arc<Layout>,
    is_open: bool,
    pub(super) is_part: bool,
    pub(super) is_saved_game: bool,
    /// The line of the first unread byte, and how many entries have been handed out.
    pub(super) line: u64,
    pub(super) entries: u64,
    /// About how many bytes of text make a classic puzzle's worth of entries.
    pub(super) bytes_per_weight: usize,
    /// The length of the last chunk, if it had no whole record.
    fruitless: usize,
    /// What has been parsed but did not fit into a batch, in reverse, and the warnings that go with it.
    surplus: Batch,
    warnings: VecDeque<ReadError>,
    /// The entries that were handed out during a pause, though their text has to be parsed again.
    early: VecDeque<OwnedEntry>,
    /// The line and the value of a count at the top.
    count: Option<(u64, u64)>,
    /// Set once all is parsed: the error that ended the input, until that is reported.
    ended: Option<Option<ReadError>>,
}

impl<'a> Reader<'a> {
    /// A reader of `input`, which may be gzipped. It needs no buffering.
    pub fn new(input: impl Read + Send + 'a, options: Options) -> Self {
        Self {
            input: Input::new(Box::new(input), options.encoding),
            layout: Layout::new(options, Container::Text).into(),
            is_open: false,
            is_part: false,
            is_saved_game: false,
            line: 1,
            entries: 0,
            bytes_per_weight: 82,
            fruitless: 0,
            surplus: Batch::default(),
            warnings: VecDeque::new(),
            early: VecDeque::new(),
            count: None,
            ended: None,
        }
    }

    /// For input that may pause, such as a pipe. `wait` blocks for at most the given time and says
    /// whether a read would now return; if not, the puzzles read so far are handed over.
    pub fn with_wait(mut self, wait: impl Fn(Duration) -> bool + Send + 'a) -> Self {
        self.input.wait = Box::new(wait);
        self
    }

    /// For one part of a longer input: a count on the first line is not held against it.
    pub fn as_part(self) -> Self {
        Self { is_part: true, ..self }
    }

    /// How many bytes of text have been taken in, after any decompression and decoding.
    pub fn bytes_read(&self) -> u64 {
        self.input.position
    }

    /// The next entries, up to `most` classic puzzles' worth; `None` at the end.
    ///
    /// A damaged puzzle is an entry like any other. An error means that nothing more can be read,
    /// and comes after every entry before it.
    pub fn next_batch(&mut self, most: usize) -> Result<Option<Batch>, ReadError> {
        let most = most.max(1);
        let mut batch = Batch::with_capacity(if self.is_open { most.min(1 << 14) + 64 } else { 0 });
        self.fill(&mut batch, most);
        self.warnings.extend(std::mem::take(&mut batch.warnings));
        if batch.len() > most.saturating_mul(2).max(1 << 12) {
            // One long record has given very many entries, and a copy of them would double their memory.
            batch.reverse();
            self.surplus = std::mem::take(&mut batch);
            self.take_surplus(&mut batch, most);
        }
        while batch.weight() > most
            && batch.len() > 1
            && let Some(entry) = batch.pop()
        {
            self.surplus.push(entry);
        }
        let next_line = self.surplus.last_line().unwrap_or(u64::MAX);
        batch.warnings.extend(std::iter::from_fn(|| {
            self.warnings.pop_front_if(|warning| warning.line < next_line)
        }));
        batch.entries_before = self.entries;
        self.entries += batch.len() as u64;
        if batch.has_news() {
            Ok(Some(batch))
        } else {
            self.ended.as_mut().and_then(Option::take).map_or(Ok(None), Err)
        }
    }

    /// Stops when the batch is full, or when it has something and the input has paused.
    fn fill(&mut self, batch: &mut Batch, most: usize) {
        if !self.is_open {
            self.open(batch);
        }
        self.take_surplus(batch, most);
        while batch.weight() < most && self.ended.is_none() {
            let wanted = ((most - batch.weight()).saturating_mul(self.bytes_per_weight))
                .clamp(SMALLEST_CHUNK, LARGEST_CHUNK);
            // What is in the buffer goes first, since reading more would move it.
            let buffered = self.input.unread().len();
            let wanted = if buffered < SMALLEST_CHUNK { wanted } else { wanted.min(buffered) };
            let wanted = wanted.max(self.after_fruitless(self.fruitless));
            let is_paused = !self.input.fill(wanted, BATCH_WAIT);
            // A long record that comes slowly is not parsed again at each pause.
            if !is_paused
                || self.input.unread().len() < FIRST_CHUNK
                || self.input.unread().len() > 2 * self.fruitless
            {
                self.parse(wanted, batch);
            }
            if is_paused && self.ended.is_none() && self.pause(batch) {
                return;
            }
        }
    }

    fn take_surplus(&mut self, batch: &mut Batch, most: usize) {
        while batch.weight() < most
            && let Some(entry) = self.surplus.pop()
        {
            batch.push(entry);
        }
    }

    /// How many bytes to try after so many had no whole record.
    fn after_fruitless(&self, length: usize) -> usize {
        length.saturating_mul(GROWTH).min(most_held(&self.layout) + 1)
    }

    /// Up to `length` of the unread bytes. After a failure, a last line that is unfinished is left out.
    fn chunk(&self, length: usize) -> Chunk<'_> {
        let unread = self.input.unread();
        let is_last = self.input.has_ended && length >= unread.len();
        let chunk = Chunk {
            bytes: &unread[..length.min(unread.len())],
            first_line: self.line,
            is_last: false,
        };
        let bytes =
            if is_last && self.input.failure.is_some() { chunk.whole_lines() } else { chunk.bytes };
        Chunk { bytes, is_last, ..chunk }
    }

    /// The whole lines that have come, as if the input ended with them.
    fn chunk_before_pause(&self) -> Chunk<'_> {
        let chunk = self.chunk(usize::MAX);
        Chunk { bytes: chunk.whole_lines(), is_last: true, ..chunk }
    }

    /// Decides the layout, and takes the entries that it was decided from where it leaves them as they are.
    fn open(&mut self, batch: &mut Batch) {
        self.is_open = true;
        let (mut head, length) = match self.read_head() {
            Ok(found) => found,
            Err(error) => return self.end(Some(error), batch),
        };
        self.is_saved_game = head.is_saved_game;
        if let Some(refusal) = head.refusal().filter(|_| !self.is_part) {
            return self.end(Some(refusal), batch);
        }
        let is_outdated = head.layout.learn(&head.survey);
        (self.layout, self.count) = (head.layout.into(), head.survey.count);
        self.warnings.extend(head.warnings);
        self.advance(head.start);
        if let Some(length) = length.filter(|_| !is_outdated) {
            *batch = head.batch;
            self.account(head.parsed, length - head.start.bytes, batch.weight(), batch);
        }
    }

    /// It comes with the length of its chunk, unless it was read before a pause.
    fn read_head(&mut self) -> Result<(Head, Option<usize>), ReadError> {
        let (options, mut wanted, mut tried) = (self.layout.options.clone(), FIRST_CHUNK, 0);
        self.input.read_more();
        loop {
            let is_plain =
                self.input.unread().get(..81).and_then(plain_cells).is_some() && !options.scores;
            if self.input.fill(wanted, if is_plain { BATCH_WAIT } else { GRID_WAIT }) {
                let chunk = self.chunk(wanted);
                let head = Head::read(chunk, &options, self.is_part)?;
                if chunk.is_last || head.is_enough(wanted) || wanted > most_held(&head.layout) {
                    return Ok((head, Some(wanted)));
                }
                let growth = if head.batch.is_empty() { GROWTH } else { 2 };
                wanted = wanted.saturating_mul(growth).min(most_held(&head.layout) + 1);
                continue;
            }
            let length = self.input.unread().len();
            if length < FIRST_CHUNK || length > 2 * tried {
                let head = Head::read(self.chunk_before_pause(), &options, self.is_part)?;
                if head.has_whole_record() {
                    return Ok((head, None));
                }
                tried = length;
            }
            self.input.read_more();
        }
    }

    fn parse(&mut self, length: usize, batch: &mut Batch) {
        let (before, weight) = (batch.len(), batch.weight());
        let parsed = container::parse(self.chunk(length), &self.layout, batch, None);
        let gained = batch.weight() - weight;
        if !self.early.is_empty() {
            for entry in batch.pop_to(before).into_iter().rev() {
                if !self.early.pop_front().is_some_and(|early| self.is_same(&early, &entry)) {
                    batch.push(entry);
                }
            }
        }
        self.account(parsed, length, gained, batch);
    }

    /// Goes past what has been parsed of a chunk of this `length`, which has given entries of this `weight`.
    fn account(
        &mut self,
        parsed: Result<Extent, ReadError>,
        length: usize,
        weight: usize,
        batch: &mut Batch,
    ) {
        let (Chunk { bytes, is_last, .. }, limit) = (self.chunk(length), most_held(&self.layout));
        let length = bytes.len();
        match parsed {
            Err(error) => self.end(Some(error), batch),
            Ok(_) if is_last => {
                // Only a failure to read needs the last line's number.
                let lines = if self.input.failure.is_some() { count_breaks(bytes) } else { 0 };
                self.advance(Extent { bytes: length, lines });
                self.end(None, batch);
            }
            Ok(extent) if extent.bytes == 0 && length > limit => {
                self.end(Some(Cause::TooMuchToHold(limit >> 20).at(self.line)), batch)
            }
            Ok(extent) => {
                self.fruitless = if extent.bytes == 0 { length } else { 0 };
                self.bytes_per_weight =
                    extent.bytes.checked_div(weight).unwrap_or(self.bytes_per_weight).max(1);
                self.advance(extent);
            }
        }
    }

    fn advance(&mut self, extent: Extent) {
        self.input.skip(extent.bytes);
        self.line += extent.lines;
    }

    /// A failure to read says more than whatever the parser made of the broken end.
    pub(super) fn end(&mut self, error: Option<ReadError>, batch: &mut Batch) {
        let found = self.entries + batch.len() as u64;
        let failure = self.input.failure.take().map(|cause| cause.at(self.line));
        let error = failure.or(error);
        if let Some((line, announced)) =
            self.count.filter(|&(_, count)| error.is_none() && !self.is_part && count != found)
        {
            batch.warnings.push(Cause::WrongCount { announced, found }.at(line));
        }
        self.ended = Some(error);
    }

    /// Waits for more input, unless there is something to hand out first. Returns whether there is.
    fn pause(&mut self, batch: &mut Batch) -> bool {
        let is_one_line = !self.layout.options.scores
            && self.fruitless < FIRST_CHUNK
            && count_breaks(self.input.unread()) == 1;
        if is_one_line || !batch.has_news() && !(self.input.wait)(GRID_WAIT) {
            self.answer_early(batch);
        }
        if !batch.has_news() {
            self.input.read_more();
        }
        batch.has_news()
    }

    /// Hands out a last puzzle that is complete, though more might yet belong to it. If more does, it comes again.
    fn answer_early(&mut self, batch: &mut Batch) {
        let (chunk, mut trial) = (self.chunk_before_pause(), Batch::default());
        if chunk.bytes.len() < FIRST_CHUNK
            && container::parse(chunk, &self.layout, &mut trial, None).is_ok()
            && let new = trial.pop_to(self.early.len())
            && new.iter().all(|entry| {
                entry.puzzle.as_ref().err().is_none_or(|fault| !fault.cause.may_be_unfinished())
            })
            && !is_stack(&new, chunk)
        {
            for entry in new.into_iter().rev() {
                self.early.push_back(entry.clone());
                batch.push(entry);
            }
        }
    }

    fn is_same(&self, early: &OwnedEntry, entry: &OwnedEntry) -> bool {
        early.puzzle == entry.puzzle
            && (!self.layout.options.scores || early.answers == entry.answers)
    }

    /// Whether there is more to read now, as there is not from a pipe that has paused.
    pub(super) fn is_ready(&self) -> bool {
        !self.surplus.is_empty()
            || self.input.unread().len() > SMALLEST_CHUNK
            || (self.input.wait)(BATCH_WAIT)
    }

    /// How much has been parsed and waits to be handed out.
    pub(super) fn surplus(&self) -> usize {
        self.surplus.len()
    }

    /// Whether the unread text is all that is left, and begins with a record that is cut by lines.
    pub(super) fn is_between_records(&self) -> bool {
        let is_cut_by_lines = matches!(
            self.layout.container,
            Container::Text | Container::Csv(_) | Container::JsonLines
        );
        is_cut_by_lines
            && self.entries > 0
            && self.ended.is_none()
            && self.fruitless == 0
            && self.early.is_empty()
    }
}

/// Whether some entries are several with no blank line among them, so that a row may yet turn out to be missing.
fn is_stack(entries: &[OwnedEntry], chunk: Chunk<'_>) -> bool {
    let blank_lines =
        Lines::new(&decoded(chunk.bytes), 0).filter(|(_, line)| line.trim().is_empty()).count();
    entries.len() > 1 + blank_lines
}

/// The most bytes that one record may have. Rows take several times their size in memory, and a document little.
fn most_held(layout: &Layout) -> usize {
    if layout.container == Container::Text { 256 << 20 } else { 2048 << 20 }
}
