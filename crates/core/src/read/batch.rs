//! A run of consecutive entries, laid out so that a solver can take its puzzles as one slice.

use super::credits::Credits;
use super::error::ReadError;
use crate::{Grid, Puzzle, Rule, RuleDetails};

/// Consecutive entries of an input, which know their place in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Batch {
    source: String,
    pub(super) entries_before: u64,
    lines: Vec<u64>,
    #[serde(with = "crate::wire::packed")]
    puzzles: Vec<Puzzle>,
    // Most entries lack these, so each is stored with the index of its entry.
    faults: Vec<(usize, ReadError)>,
    solutions: Vec<(usize, Result<Grid, ReadError>)>,
    // These are stored for each entry up to the last that has any.
    kept: Vec<Vec<Option<String>>>,
    answers: Vec<Vec<GivenAnswer>>,
    credits: Vec<Option<Box<Credits>>>,
    pub(super) warnings: Vec<ReadError>,
    pub(super) failure: Option<ReadError>,
    pub(super) game_start: Option<Box<Puzzle>>,
    /// By how much its size in memory, as a number of classic puzzles, is above its length.
    extra_weight: usize,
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

/// What one column or key gives as the answer to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct GivenAnswer {
    /// The column's name. The first answer on a line of free text has none.
    pub name: String,
    /// None if the field is empty, and several if it is a list. They have not been checked.
    pub grids: Vec<Result<Grid, ReadError>>,
    /// The field as it was written, in place of its grids, if it [holds moves](super::Options::answers_are_moves).
    pub moves: String,
}

impl GivenAnswer {
    pub(super) fn new(name: impl Into<String>, grids: Vec<Result<Grid, ReadError>>) -> Self {
        Self { name: name.into(), grids, moves: String::new() }
    }
}

/// An entry on its way into a batch, or out of one.
#[derive(Clone)]
pub(super) struct OwnedEntry {
    pub line: u64,
    pub puzzle: Result<Puzzle, ReadError>,
    pub answers: Vec<GivenAnswer>,
    pub kept: Vec<Option<String>>,
    pub credits: Option<Box<Credits>>,
}

impl OwnedEntry {
    pub fn new(line: u64, puzzle: Result<Puzzle, ReadError>) -> Self {
        Self { line, puzzle, answers: Vec::new(), kept: Vec::new(), credits: None }
    }

    /// Adds an answer from free text, where they go by their places. A link's own solution has a name, and stays last.
    pub fn add_answer(&mut self, grids: Vec<Result<Grid, ReadError>>) {
        let place = self
            .answers
            .iter()
            .take_while(|given| !given.name.contains(char::is_alphabetic))
            .count();
        let name = if place == 0 { String::new() } else { (place + 1).to_string() };
        self.answers.insert(place, GivenAnswer::new(name, grids));
    }

    /// Its size in memory, as a number of classic puzzles.
    pub fn weight(&self) -> usize {
        let own = self.puzzle.as_ref().map_or(1, weight_of);
        let grids: usize = self.answers.iter().map(|given| given.grids.len()).sum();
        let moves = self.answers.iter().map(|given| &given.moves);
        let texts: usize = self.kept.iter().flatten().chain(moves).map(String::len).sum();
        own + grids / 2 + (texts + self.credits.as_deref().map_or(0, Credits::bytes)) / 256
    }
}

/// A puzzle's size, as a number of classic ones. Work grows faster than memory, and most where a puzzle cannot share
/// the lanes with others.
#[inline]
fn weight_of(puzzle: &Puzzle) -> usize {
    let (shape, is_common) =
        (puzzle.shape(), |rule: &Rule| rule.cells.is_empty() && rule.only_keeps_cells_apart());
    let has_own_tables = shape.box_size().is_none() || !puzzle.rules().iter().all(is_common);
    let factor = match () {
        () if has_own_tables => 64,
        () if shape.size() > 12 || puzzle.marks().is_some() => 4,
        () => 1,
    };
    factor * puzzle.clues().len().div_ceil(81).pow(2)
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
    pub(super) fn with_capacity(entries: usize) -> Self {
        let (lines, puzzles) = (Vec::with_capacity(entries), Vec::with_capacity(entries));
        Self { lines, puzzles, ..Self::default() }
    }

    /// Puts the entries in reverse order, so that they can be popped from the first on.
    pub(super) fn reverse(&mut self) {
        fn reverse_sparse<T>(sparse: &mut [(usize, T)], length: usize) {
            sparse.reverse();
            sparse.iter_mut().for_each(|(at, _)| *at = length - 1 - *at);
        }
        fn reverse_dense<T: Default>(dense: &mut Vec<T>, length: usize) {
            dense.resize_with(if dense.is_empty() { 0 } else { length }, T::default);
            dense.reverse();
        }
        let length = self.len();
        self.lines.reverse();
        self.puzzles.reverse();
        reverse_sparse(&mut self.faults, length);
        reverse_sparse(&mut self.solutions, length);
        reverse_dense(&mut self.kept, length);
        reverse_dense(&mut self.answers, length);
        reverse_dense(&mut self.credits, length);
    }

    pub(super) fn last_line(&self) -> Option<u64> {
        self.lines.last().copied()
    }

    /// The same entries, numbered as they are in an input that begins at `start`.
    pub(super) fn moved_to(mut self, start: &Start) -> Self {
        self.source.clone_from(&start.source);
        self.entries_before += start.entries;
        let faults = self.faults.iter_mut().map(|(_, fault)| fault);
        let solutions = self.solutions.iter_mut().map(|(_, given)| given);
        let answers = self.answers.iter_mut().flatten().flat_map(|given| &mut given.grids);
        let in_grids = solutions.chain(answers).filter_map(|grid| grid.as_mut().err());
        let errors = faults.chain(in_grids).chain(&mut self.warnings).chain(&mut self.failure);
        errors.for_each(|error| error.line += start.lines);
        self.lines.iter_mut().for_each(|line| *line += start.lines);
        self
    }

    /// The puzzle is built in its place. `Vec::push` would build it aside, and wait for those writes to move it.
    #[inline]
    pub(super) fn push_classic(&mut self, line: u64, clues: [u8; 81], solution: Option<[u8; 81]>) {
        let index = self.len();
        self.solutions.extend(solution.into_iter().map(|cells| (index, Ok(cells.into()))));
        self.lines.push(line);
        self.puzzles.extend(std::iter::once_with(|| Puzzle::classic(clues)));
    }

    #[inline(always)]
    pub(super) fn push_puzzle(&mut self, line: u64, puzzle: Puzzle, solution: Option<Grid>) {
        let index = self.len();
        self.extra_weight += weight_of(&puzzle) - 1;
        self.solutions.extend(solution.map(|cells| (index, Ok(cells))));
        self.lines.push(line);
        self.puzzles.push(puzzle);
    }

    pub(super) fn push(&mut self, entry: OwnedEntry) {
        self.extra_weight += entry.weight() - 1;
        let (OwnedEntry { line, puzzle, answers, kept, credits }, index) = (entry, self.len());
        let first = answers.iter().flat_map(|given| &given.grids).next();
        self.solutions.extend(first.map(|grid| (index, grid.clone())));
        // One answer without a name is no more than the solution.
        if !matches!(&answers[..], [only] if only.name.is_empty() && only.grids.len() == 1) {
            put(&mut self.answers, index, answers);
        }
        put(&mut self.kept, index, kept);
        put(&mut self.credits, index, credits);
        match puzzle {
            Ok(puzzle) => self.puzzles.push(puzzle),
            Err(fault) => self.faults.push((index, fault)),
        }
        self.lines.push(line);
    }

    pub(super) fn pop(&mut self) -> Option<OwnedEntry> {
        let (line, index) = (self.lines.pop()?, self.len());
        let puzzle = match self.faults.pop_if(|(at, _)| *at == index) {
            Some((_, fault)) => Err(fault),
            None => Ok(self.puzzles.pop()?),
        };
        let (answers, kept) = (take(&mut self.answers, index), take(&mut self.kept, index));
        let mut entry =
            OwnedEntry { line, puzzle, answers, kept, credits: take(&mut self.credits, index) };
        let solution = self.solutions.pop_if(|(at, _)| *at == index);
        if let Some((_, grid)) = solution.filter(|_| entry.answers.is_empty()) {
            entry.add_answer(vec![grid]);
        }
        self.extra_weight -= entry.weight() - 1;
        Some(entry)
    }

    /// The last entry's puzzle if it could be read, and whether free text has given it an answer.
    pub(super) fn last(&self) -> Option<(Option<&Puzzle>, bool)> {
        let index = self.len().checked_sub(1)?;
        let is_damaged = self.faults.last().is_some_and(|(at, _)| *at == index);
        let has_answer = self.solutions.last().is_some_and(|(at, _)| *at == index)
            && self.answers(index).first().is_none_or(|first| first.name.is_empty());
        Some((self.puzzles.last().filter(|_| !is_damaged), has_answer))
    }

    /// The last entry's puzzle and any answer, if they could be read and are all that it has.
    pub(super) fn last_in_full(&self) -> Option<(&Puzzle, Option<&Grid>)> {
        let (puzzle, index) = (self.last()?.0?, self.len() - 1);
        let answer = self.solutions.last().filter(|(at, _)| *at == index);
        let answer = answer.map(|(_, grid)| grid.as_ref()).transpose().ok()?;
        (self.answers(index).is_empty() && self.credits(index).is_none())
            .then_some((puzzle, answer))
    }

    /// Takes off the entries after the first `length`, and returns them in reverse.
    pub(super) fn pop_to(&mut self, length: usize) -> Vec<OwnedEntry> {
        (length..self.len()).map_while(|_| self.pop()).collect()
    }

    /// Its size in memory, as a number of classic puzzles.
    pub(super) fn weight(&self) -> usize {
        self.len() + self.extra_weight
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

    /// What an entry's setter says of it, if it is from a link or a setter's program.
    #[inline]
    pub fn credits(&self, entry: usize) -> Option<&Credits> {
        self.credits.get(entry)?.as_deref()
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

fn put<T: Default + PartialEq>(dense: &mut Vec<T>, index: usize, value: T) {
    if value != T::default() {
        dense.resize_with(index, T::default);
        dense.push(value);
    }
}

fn take<T: Default>(dense: &mut Vec<T>, index: usize) -> T {
    dense.drain(index.min(dense.len())..).next().unwrap_or_default()
}
