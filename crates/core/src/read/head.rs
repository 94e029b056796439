//! Reads the start of an input to decide its layout, and refuses an input that is not what the caller expects.

use super::batch::Batch;
use super::container::{self, Opening};
use super::error::{Cause, ReadError, excerpt};
use super::layout::{Container, Layout, SAMPLE, Survey};
use super::lines::{Chunk, Extent};
use super::options::Options;
use super::words::names::place_of;

/// A first puzzle, or a key to keep, is looked for in so many bytes.
const LONGEST_SEARCH: usize = 1 << 25;

/// What the start of an input has shown.
pub struct Head {
    pub layout: Layout,
    pub is_saved_game: bool,
    /// What comes before the first record, and the warnings about that.
    pub start: Extent,
    pub warnings: Vec<ReadError>,
    /// The records after the start, and how far they go or why they end there.
    pub batch: Batch,
    pub parsed: Result<Extent, ReadError>,
    pub survey: Survey,
}

impl Head {
    /// A part of an input is lines of text, since it is cut between two of them.
    pub fn read(chunk: Chunk<'_>, options: &Options, is_part: bool) -> Result<Self, ReadError> {
        let opening = if is_part { Opening::default() } else { container::open(chunk, options)? };
        let (mut layout, mut survey, mut batch) =
            (Layout::new(options.clone(), Container::Text), Survey::default(), Batch::default());
        let preamble =
            Chunk { bytes: &chunk.bytes[..opening.preamble.bytes], is_last: true, ..chunk };
        container::parse(preamble, &layout, &mut batch, Some(&mut survey))?;
        let (warnings, start) =
            (std::mem::take(&mut batch).warnings, opening.preamble + opening.header);
        layout.container = opening.container;
        let parsed = container::parse(chunk.after(start), &layout, &mut batch, Some(&mut survey));
        Ok(Self {
            layout,
            is_saved_game: opening.is_saved_game,
            start,
            warnings,
            batch,
            parsed,
            survey,
        })
    }

    /// Whether more of the input could not make the layout better.
    pub fn is_enough(&self, bytes: usize) -> bool {
        let has_sample = self.batch.len() >= SAMPLE || !self.layout.options.scores;
        self.parsed.is_err()
            || !self.batch.is_empty() && bytes >= LONGEST_SEARCH
            || self.is_understood() && has_sample && !self.may_yet_find_kept()
    }

    /// The same for an input that has paused, and whose writer may be waiting for an answer.
    pub fn has_whole_record(&self) -> bool {
        let is_whole = |puzzle: Result<_, &ReadError>| {
            puzzle.err().is_none_or(|fault| !fault.cause.may_be_unfinished())
        };
        let is_document = matches!(self.layout.container, Container::Json | Container::Xml);
        self.batch.entries().any(|entry| is_whole(entry.puzzle))
            && !self.may_yet_find_kept()
            && !(is_document && self.parsed.is_err())
    }

    fn may_yet_find_kept(&self) -> bool {
        let has_keys = self.survey.first_record.is_some()
            && !matches!(self.layout.container, Container::Csv(_));
        has_keys && self.lacking_kept().is_some()
    }

    fn lacking_kept(&self) -> Option<&String> {
        let options = &self.layout.options;
        options.keep.iter().find(|name| !options.may_lack_kept && !self.survey.kept.contains(name))
    }

    fn vague_faults(&self) -> impl Iterator<Item = &ReadError> {
        let faults = self.batch.entries().filter_map(|entry| entry.puzzle.err());
        faults.filter(|fault| fault.cause.is_vague())
    }

    /// Whether there is a puzzle, or else mostly near misses.
    fn is_understood(&self) -> bool {
        !self.batch.puzzles().is_empty()
            || !self.batch.is_empty() && 2 * self.vague_faults().count() <= self.batch.len()
    }

    /// Why none of the input is to be read: nothing in it is understood, or it lacks a name that was asked for.
    pub fn refusal(&self) -> Option<ReadError> {
        let as_fault = |warning: &ReadError| match &warning.cause {
            Cause::SkippedText(text) => Cause::NotUnderstood(text.clone()).at(warning.line),
            _ => warning.clone(),
        };
        let skipped = self.warnings.iter().chain(self.batch.warnings()).map(as_fault);
        // What ended the input says more than what was not understood before it.
        let mut faults = self
            .parsed
            .clone()
            .err()
            .into_iter()
            .chain(self.vague_faults().cloned())
            .chain(skipped);
        self.lacking_name().or_else(|| (!self.is_understood()).then(|| faults.next())?)
    }

    fn lacking_name(&self) -> Option<ReadError> {
        let (options, survey) = (&self.layout.options, &self.survey);
        let is_among = |name: &str, names: &[String]| {
            place_of(name, names.iter().map(String::as_str)).is_some()
        };
        let kept = options.keep.iter().filter(|_| !options.may_lack_kept).map(String::as_str);
        let answers = options.answer_names().filter(|name| !is_among(name, &survey.answers));
        let mut wanted = options.column.as_deref().into_iter().chain(answers).chain(kept);
        let (line, titles) = match (&self.layout.container, &survey.first_record) {
            (Container::Csv(header), _) if !header.titles.is_empty() => {
                (self.start.lines, &header.titles[..])
            }
            (Container::Text, None) => (self.batch.entries().next()?.line, &[][..]),
            (_, first) => {
                let ((line, keys), name) = (first.clone()?, self.lacking_kept()?.clone());
                return Some(Cause::NoKeyToKeep { name, keys }.at(line));
            }
        };
        let name = wanted.find(|name| !is_among(name, titles))?.to_owned();
        let titles = titles.iter().take(20).map(|title| excerpt(title)).collect();
        Some(Cause::NoSuchColumn { name, titles }.at(line))
    }
}
