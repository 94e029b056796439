//! `--shard K/N`: one contiguous part of the input.
//!
//! A single file of plain lines is parted by bytes, so a part is reached by seeking. Anything else
//! is counted first, and parted by entries.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result};
use sudoku_core::Cancel;
use sudoku_core::read::{Options, Reader, starts_plain};

use super::opened::Opened;
use super::origin::Origin;

/// How much of a file's head must be plain lines for it to be parted by bytes.
const HEAD: u64 = 1 << 16;

#[derive(Clone, Copy)]
pub struct Shard {
    /// From 0.
    index: u64,
    count: u64,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text
            .split_once('/')
            .and_then(|(part, count)| part.parse().ok().zip(count.parse().ok()));
        let (part, count) = numbers
            .filter(|(part, count)| (1..=*count).contains(part))
            .ok_or("expected K/N with K from 1 to N, such as 2/8")?;
        Ok(Self { index: part - 1, count })
    }
}

/// An input, or a stretch of one.
#[derive(Clone)]
pub struct Part {
    pub origin: Origin,
    /// The bytes to read, if not all.
    window: Option<Range<u64>>,
    /// The entries to keep, counted within those bytes.
    pub entries: Range<u64>,
    pub is_shard: bool,
}

impl Part {
    pub fn whole(origin: Origin) -> Self {
        Self { origin, window: None, entries: 0..u64::MAX, is_shard: false }
    }

    pub fn bytes(&self) -> Option<u64> {
        match &self.window {
            Some(window) => Some(window.end - window.start),
            None => self.origin.bytes().filter(|_| !self.is_shard),
        }
    }

    pub fn open(&self, options: &Options, cancel: &Cancel) -> Reader<'static> {
        match (&self.window, self.origin.file()) {
            (Some(window), Some(path)) => {
                Reader::new(Opened(open_window(path, window.clone())), options.clone()).as_part()
            }
            _ => self.origin.reader(options, cancel),
        }
    }

    /// What to add to a line number in this part. It reads the file up to here.
    pub fn lines_before(&self) -> io::Result<u64> {
        let (Some(window), Some(path)) = (&self.window, self.origin.file()) else { return Ok(0) };
        let (mut before, mut lines) =
            (BufReader::with_capacity(1 << 17, open_window(path, 0..window.start)?), 0);
        let mut is_after_cr = false;
        while let bytes @ [_, ..] = before.fill_buf()? {
            let length = bytes.len();
            let lone_crs =
                memchr::memchr_iter(b'\r', bytes).filter(|&at| bytes.get(at + 1) != Some(&b'\n'));
            lines += (memchr::memchr_iter(b'\n', bytes).count() + lone_crs.count()) as u64;
            // A CRLF that two reads have parted is one break.
            lines -= u64::from(is_after_cr && bytes[0] == b'\n');
            is_after_cr = bytes[length - 1] == b'\r';
            before.consume(length);
        }
        Ok(lines)
    }
}

impl Shard {
    pub fn is_first(self) -> bool {
        self.index == 0
    }

    /// This shard's share of `total` things.
    pub fn of(self, total: u64) -> Range<u64> {
        let border =
            |index: u64| (u128::from(total) * u128::from(index) / u128::from(self.count)) as u64;
        border(self.index)..border(self.index + 1)
    }

    /// How many entries come before this shard (0 unless `numbered`), and what it consists of.
    pub fn parts(
        self,
        origins: &[Origin],
        options: &Options,
        numbered: bool,
        cancel: &Cancel,
    ) -> Result<(u64, Vec<Part>)> {
        let origins =
            origins.iter().map(|origin| origin.rereadable(cancel)).collect::<Result<Vec<_>>>()?;
        // A border between two lines could part a puzzle from its answer.
        if let [origin] = &origins[..]
            && !options.scores
            && let Some(path) = origin.file()
            && let Some(window) = self.window(path).with_context(|| origin.name())?
        {
            let part = |window| Part {
                window: Some(window),
                is_shard: true,
                ..Part::whole(origin.clone())
            };
            let before = if numbered {
                count_entries(part(0..window.start).open(options, cancel), cancel)
            } else {
                0
            };
            return Ok((before, vec![part(window)]));
        }
        let counts: Vec<u64> = origins
            .iter()
            .map(|origin| count_entries(origin.reader(options, cancel), cancel))
            .collect();
        let total = counts.iter().sum();
        let (share, is_last) = (self.of(total), self.index + 1 == self.count);
        let mut parts = Vec::new();
        let mut first = 0;
        for (origin, count) in origins.into_iter().zip(counts) {
            // The shard in which an input ends reads on to that end, and so meets whatever is wrong
            // there.
            let has_end = share.contains(&(first + count)) || (is_last && first + count == total);
            if has_end || (share.start < first + count && first < share.end) {
                let entries = share.start.saturating_sub(first)..if has_end {
                    u64::MAX
                } else {
                    share.end - first
                };
                parts.push(Part { entries, is_shard: count > 0, ..Part::whole(origin) });
            }
            first += count;
        }
        Ok((share.start, parts))
    }

    /// The shard's bytes, if the file starts with plain lines.
    fn window(self, path: &Path) -> io::Result<Option<Range<u64>>> {
        let length = path.metadata()?.len();
        let mut head = Vec::new();
        open_window(path, 0..HEAD)?.read_to_end(&mut head)?;
        let mut lines = head
            .split_inclusive(|&byte| byte == b'\n')
            .filter(|line| line.ends_with(b"\n") && !line.starts_with(b"#"));
        let is_count = |line: &[u8]| line.trim_ascii().iter().all(u8::is_ascii_digit);
        if length <= HEAD
            || !lines.next().is_some_and(|first| starts_plain(first) || is_count(first))
            || !lines.all(starts_plain)
        {
            return Ok(None);
        }
        let share = self.of(length);
        Ok(Some(border(path, share.start, length)?..border(path, share.end, length)?))
    }
}

fn open_window(path: &Path, window: Range<u64>) -> io::Result<io::Take<File>> {
    let mut file = File::open(path)?;
    file.seek(SeekFrom::Start(window.start))?;
    Ok(file.take(window.end - window.start))
}

/// The first point after `offset` that lies between two plain lines, where no grid or title is cut.
fn border(path: &Path, offset: u64, length: u64) -> io::Result<u64> {
    if offset == 0 {
        return Ok(0);
    }
    let mut rest = BufReader::new(open_window(path, offset..length)?);
    let mut start = offset + rest.skip_until(b'\n')? as u64;
    let (mut line, mut after_plain) = (Vec::new(), false);
    while rest.by_ref().take(HEAD).read_until(b'\n', &mut line)? > 0 {
        if after_plain && starts_plain(&line) {
            break;
        }
        after_plain = starts_plain(&line) && line.ends_with(b"\n");
        start += line.len() as u64;
        line.clear();
    }
    Ok(start)
}

/// Up to the end or the first error, which the shard that it falls in reports.
fn count_entries(mut reader: Reader<'_>, cancel: &Cancel) -> u64 {
    let batches = std::iter::from_fn(|| {
        reader.next_batch(1024).ok().flatten().filter(|_| !cancel.is_cancelled())
    });
    batches.map(|batch| batch.len() as u64).sum()
}
