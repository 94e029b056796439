//! A run of consecutive entries, laid out so that a solver can take its puzzles as one slice.

use super::forms::skim::Skimmed;
use super::{GivenAnswer, ReadError};
use crate::{Grid, Puzzle};

/// Consecutive entries of an input, which know their place in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Batch {
    source: String,
    pub(super) entries_before: u64,
    lines: Vec<u64>,
    #[serde(with = "crate::wire::packed")]
    puzzles: Vec<Puzzle>,
    // These are rare, so each is stored with the index of its entry.
    faults: Vec<(usize, ReadError)>,
    solutions: Vec<(usize, Result<Grid, ReadError>)>,
    warnings: Vec<ReadError>,
    failure: Option<ReadError>,
    pub(super) game_start: Option<Box<Puzzle>>,
    /// For each entry up to the last that has any.
    kept: Vec<Vec<Option<String>>>,
    answers: Vec<Vec<GivenAnswer>>,
}

/// One puzzle of an input, or the damaged remains of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry<'a> {
    /// Its number, from 1.
    pub index: u64,
    /// The line on which it starts, from 1.
    pub line: u64,
    /// The puzzle, or why it cannot be read.
    pub puzzle: Result<&'a Puzzle, &'a ReadError>,
    /// The solution that the input gives for it, if any. It has not been checked.
    pub solution: Option<&'a Result<Grid, ReadError>>,
}

/// Where an input, or a part of one, begins in a run that may have several.
#[derive(Clone, Debug, Default)]
pub struct Start {
    /// The input's name.
    pub source: String,
    /// How many entries come before, over all inputs.
    pub entries: u64,
    /// How many lines of the same input come before.
    pub lines: u64,
}

impl Batch {
    pub(super) fn failed(error: ReadError) -> Self {
        Self { failure: Some(error), ..Self::default() }
    }

    /// The same entries, numbered as they are in an input that begins at `start`.
    pub(super) fn moved_to(mut self, start: &Start) -> Self {
        self.source.clone_from(&start.source);
        self.entries_before += start.entries;
        let faults = self.faults.iter_mut().map(|(_, fault)| fault);
        let of_solutions = self.solutions.iter_mut().filter_map(|(_, given)| given.as_mut().err());
        let grids = self.answers.iter_mut().flatten().flat_map(|given| &mut given.grids);
        let of_answers = grids.filter_map(|grid| grid.as_mut().err());
        let errors = faults
            .chain(of_solutions)
            .chain(of_answers)
            .chain(&mut self.warnings)
            .chain(&mut self.failure);
        errors.for_each(|error| error.line += start.lines);
        self.lines.iter_mut().for_each(|line| *line += start.lines);
        self
    }

    pub(super) fn with_capacity(entries: usize) -> Self {
        Self {
            lines: Vec::with_capacity(entries),
            puzzles: Vec::with_capacity(entries),
            ..Self::default()
        }
    }

    #[inline]
    pub(super) fn push(&mut self, line: u64, puzzle: Puzzle) {
        self.lines.push(line);
        self.puzzles.push(puzzle);
    }

    /// The puzzle is built in its place. `Vec::push` would build it aside, and wait for those writes to move it.
    #[inline]
    pub(super) fn push_plain(&mut self, line: u64, clues: [u8; 81]) {
        self.lines.push(line);
        self.puzzles.extend(std::iter::once_with(|| Puzzle::classic(clues)));
    }

    #[inline]
    pub(super) fn push_skimmed(&mut self, line: u64, found: Skimmed) {
        found.solution.into_iter().for_each(|cells| self.push_solution(Ok(cells.into())));
        self.push_kept(found.kept);
        self.push_plain(line, found.clues);
    }

    pub(super) fn push_fault(&mut self, line: u64, fault: ReadError) {
        self.faults.push((self.len(), fault));
        self.lines.push(line);
    }

    /// Gives a solution to the entry that is pushed next.
    fn push_solution(&mut self, solution: Result<Grid, ReadError>) {
        self.solutions.push((self.len(), solution));
    }

    /// Gives answers to the entry that is pushed next. Returns for how many puzzles their memory counts.
    pub(super) fn push_answers(&mut self, answers: Vec<GivenAnswer>, are_scored: bool) -> usize {
        let grids = || answers.iter().flat_map(|given| &given.grids);
        let weight = grids().count() / 2;
        grids().take(1).for_each(|first| self.push_solution(first.clone()));
        if are_scored && !answers.is_empty() {
            self.answers.resize(self.len(), Vec::new());
            self.answers.push(answers);
        }
        weight
    }

    /// Gives values to the entry that is pushed next. Returns for how many puzzles their memory counts.
    #[inline]
    pub(super) fn push_kept(&mut self, values: Vec<Option<String>>) -> usize {
        if values.is_empty() {
            return 0;
        }
        let bytes: usize = values.iter().flatten().map(String::len).sum();
        self.kept.resize(self.len(), Vec::new());
        self.kept.push(values);
        bytes / 256
    }

    pub(super) fn warn(&mut self, warning: ReadError) {
        self.warnings.push(warning);
    }

    pub(super) fn has_news(&self) -> bool {
        !self.is_empty() || !self.warnings.is_empty()
    }

    /// How many entries there are, damaged ones included.
    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// Whether there are no entries. There may still be warnings.
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// The puzzles of the entries that could be read, in order.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// What an entry has under each name of [`Options::keep`](super::Options::keep), as text. JSON's null,
    /// and a key that the record lacks, are `None`. An entry that is in no record may have no values at all.
    #[inline]
    pub fn kept(&self, entry: usize) -> &[Option<String>] {
        self.kept.get(entry).map_or(&[], Vec::as_slice)
    }

    /// An entry's answers by column, if [`Options::scores`](super::Options::scores) asks for them. Where there are none,
    /// [`Entry::solution`] may still have one.
    #[inline]
    pub fn answers(&self, entry: usize) -> &[GivenAnswer] {
        self.answers.get(entry).map_or(&[], Vec::as_slice)
    }

    /// Oddities that spoil no puzzle, such as a wrong count on the first line.
    pub fn warnings(&self) -> &[ReadError] {
        &self.warnings
    }

    /// The name of its input; empty if that has none, as with a [`Reader`](super::Reader).
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The puzzle from which the player began, if the input is a saved game.
    pub fn game_start(&self) -> Option<&Puzzle> {
        self.game_start.as_deref()
    }

    /// Why the rest of the input cannot be read. A [`Reader`](super::Reader) returns that as an error instead.
    pub fn failure(&self) -> Option<&ReadError> {
        self.failure.as_ref()
    }

    /// Every entry, in order.
    #[inline]
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let mut puzzles = self.puzzles.iter();
        let (mut faults, mut solutions) = (self.faults.as_slice(), self.solutions.as_slice());
        self.lines.iter().enumerate().map_while(move |(index, &line)| {
            let puzzle = match take_if_at(&mut faults, index) {
                Some(fault) => Err(fault),
                None => Ok(puzzles.next()?),
            };
            let solution = take_if_at(&mut solutions, index);
            Some(Entry { index: self.entries_before + 1 + index as u64, line, puzzle, solution })
        })
    }
}

#[inline]
fn take_if_at<'a, T>(sparse: &mut &'a [(usize, T)], index: usize) -> Option<&'a T> {
    let ((_, value), rest) = sparse.split_first().filter(|((at, _), _)| *at == index)?;
    *sparse = rest;
    Some(value)
}
