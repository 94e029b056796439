//! Holds entries back while a later one may yet change what they mean, so that their order does not.

use std::collections::{HashSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::draft::GivenAnswer;
use super::kept::Kept;
use super::spool::{Shelf, Spool};
use super::{Cause, ReadError};
use crate::Puzzle;

const MOST_COLUMNS: usize = 1000;

#[derive(Serialize, Deserialize)]
pub enum Ready {
    Entry(u64, Result<Puzzle, ReadError>, Vec<GivenAnswer>, Vec<Option<String>>),
    Warning(ReadError),
}

enum Released {
    One(Ready),
    Many(Box<dyn Iterator<Item = Result<Ready, Cause>> + Send>),
}

#[derive(Default)]
pub struct Backlog {
    waiting: Spool<Ready>,
    shelf: Shelf,
    released: VecDeque<Released>,
    /// The columns that have held an answer, and those that have only held something else.
    sure: HashSet<String>,
    unsure: HashSet<String>,
    /// The names to keep that no record has had, and the first puzzle's line and keys.
    lacking: Vec<String>,
    first_keys: Option<(u64, Vec<String>)>,
    /// Whether any puzzle has been read. Until then: by how many the things that were not understood at all
    /// outnumber the near misses, and the first of them.
    pub has_understood: bool,
    has_faults: bool,
    more_riddles: i64,
    first_riddle: Option<ReadError>,
    /// Each column is warned of once.
    warned: HashSet<String>,
    pub refusal: Option<ReadError>,
}

impl Backlog {
    pub fn new(keep: &[String]) -> Self {
        Self { lacking: keep.to_vec(), ..Self::default() }
    }

    pub fn has_doubts(&self) -> bool {
        !self.unsure.is_empty()
            || !self.lacking.is_empty()
            || !self.has_understood && self.has_faults
    }

    pub fn has_news(&self) -> bool {
        !self.released.is_empty()
    }

    pub fn note_answers(&mut self, name: &str) {
        if !self.sure.contains(name) {
            self.unsure.remove(name);
            self.sure.insert(name.to_owned());
        }
    }

    pub fn push_entry(
        &mut self,
        line: u64,
        puzzle: Result<Puzzle, ReadError>,
        answers: Vec<GivenAnswer>,
        kept: Kept,
    ) {
        match &puzzle {
            Ok(_) => self.has_understood = true,
            Err(fault) if fault.cause().is_riddle() => {
                self.first_riddle.get_or_insert_with(|| fault.clone());
                self.more_riddles += 1;
            }
            Err(_) => self.more_riddles -= 1,
        }
        self.has_faults |= puzzle.is_err();
        for GivenAnswer { name, is_sure, .. } in &answers {
            if *is_sure {
                self.note_answers(name);
            } else if !self.sure.contains(name) && self.unsure.len() <= MOST_COLUMNS {
                self.unsure.insert(name.clone());
            }
        }
        if !kept.values.is_empty() {
            self.lacking.retain(|name| kept.missing.contains(name));
        }
        if puzzle.is_ok() && !self.lacking.is_empty() {
            let is_hopeless = self.first_keys.get_or_insert((line, kept.others)).1.is_empty();
            self.refusal = self.refusal.take().or(self.lack().filter(|_| is_hopeless));
        }
        if self.sure.len().max(self.unsure.len()) > MOST_COLUMNS {
            self.refusal = Some(ReadError::new(line, Cause::ManyColumns(MOST_COLUMNS)));
        }
        let bytes: usize = kept.values.iter().flatten().map(String::len).sum();
        let grids: usize = answers.iter().map(|given| 1 + given.grids.len()).sum();
        let own = puzzle
            .as_ref()
            .map_or(0, |puzzle| if puzzle.is_plain() { 0 } else { 64 * puzzle.clues().len() });
        self.push(
            line,
            Ready::Entry(line, puzzle, answers, kept.values),
            bytes + 256 * grids + own,
        );
    }

    pub fn warn(&mut self, warning: ReadError) {
        if let Cause::OtherGrids(name) | Cause::UnpairedAnswers(name) = warning.cause()
            && (self.warned.contains(name)
                || self.warned.len() < MOST_COLUMNS && !self.warned.insert(name.clone()))
        {
            return;
        }
        self.push(warning.line, Ready::Warning(warning), 0);
    }

    fn push(&mut self, line: u64, ready: Ready, weight: usize) {
        if !self.has_doubts() {
            self.release();
            self.released.push_back(Released::One(ready));
        } else if let Err(cause) = self.waiting.push(ready, weight, &self.shelf) {
            self.refusal = Some(ReadError::new(line, cause));
        }
    }

    fn release(&mut self) {
        if self.waiting.count > 0 {
            let items =
                std::mem::take(&mut self.waiting).into_items(&std::mem::take(&mut self.shelf));
            self.released.push_back(Released::Many(Box::new(items)));
        }
    }

    fn lack(&self) -> Option<ReadError> {
        let (name, (line, keys)) = (self.lacking.first()?.clone(), self.first_keys.clone()?);
        let cause = if keys.is_empty() {
            Cause::NoSuchColumn { name, titles: keys }
        } else {
            Cause::NoKeyToKeep { name, keys }
        };
        Some(ReadError::new(line, cause))
    }

    /// The input has paused, and whoever types it should hear what was not understood.
    pub fn pause(&mut self) {
        self.has_understood |= self.has_faults;
        if !self.has_doubts() {
            self.release();
        }
    }

    /// The input has ended. If nothing in it was understood, it gets one refusal.
    pub fn finish(&mut self) {
        let riddle =
            self.first_riddle.take().filter(|_| !self.has_understood && self.more_riddles > 0);
        self.refusal = self.refusal.take().or(self.lack()).or(riddle);
        if self.refusal.is_none() {
            self.release();
        }
    }

    pub fn pop(&mut self) -> Option<Ready> {
        loop {
            let mut ready = match self.released.pop_front()? {
                Released::One(ready) => ready,
                Released::Many(mut items) => match items.next() {
                    Some(Ok(ready)) => {
                        self.released.push_front(Released::Many(items));
                        ready
                    }
                    Some(Err(cause)) => {
                        (self.released, self.refusal) =
                            (VecDeque::new(), Some(ReadError::new(1, cause)));
                        continue;
                    }
                    None => continue,
                },
            };
            if let Ready::Entry(_, _, answers, _) = &mut ready {
                answers.retain(|given| given.is_sure || self.sure.contains(&given.name));
            }
            return Some(ready);
        }
    }
}
