//! Which puzzles are equivalent to earlier ones. The workers find the canonical forms, and a fold tells which
//! puzzle of a form came first.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_core::{Instant, Limits, Puzzle};
use sudoku_modes::{RunError, WorkProfile};

use super::canonical::{Canonical, Fingerprint, canonical_form};
use crate::fault::Fault;
use crate::solving::Solved;
use crate::task::{Fold, PuzzleContext, Row, Task, WriteRow, totals};

/// Holds each classic puzzle against those before it, and shows a selection.
#[derive(Serialize, Deserialize)]
pub struct Dedupe(pub Selection);

/// Which puzzles to show.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Selection {
    /// The first of each form.
    Kept,
    /// The others, and those that have no form.
    Dropped,
    /// Both.
    All,
}

/// A puzzle's form, and where that was seen before.
#[derive(Default)]
pub struct Sighting {
    fingerprint: Option<Fingerprint>,
    /// The first puzzle of the same form, unless this is it.
    pub earlier: Option<Earlier>,
}

impl Sighting {
    /// Whether the puzzle is the first of its form.
    pub fn is_kept(&self) -> bool {
        self.fingerprint.is_some() && self.earlier.is_none()
    }
}

/// Where a form was first seen.
pub struct Earlier {
    /// The name of the input.
    pub source: Arc<str>,
    /// The line.
    pub line: u64,
    /// Whether that was before [`FirstPlaces::exclude_all`].
    pub is_excluded: bool,
}

totals! {
    /// What became of the puzzles that have a form.
    DedupeTotals {
        /// The puzzles that are the first of their form.
        kept: u64,
        /// The puzzles that repeat one that was kept.
        repeated: u64,
        /// The puzzles that repeat one that is excluded.
        excluded: u64,
    }
}

/// The fold, which remembers where each form was first seen.
#[derive(Default)]
pub struct FirstPlaces {
    /// The source's number above [`Self::LINE_BITS`] of the line, so that an entry takes 24 bytes.
    places: HashMap<Fingerprint, u64>,
    sources: Vec<Arc<str>>,
    excluded_sources: usize,
}

impl FirstPlaces {
    const LINE_BITS: u32 = 44;

    /// Marks the forms so far as those to be excluded, such as a test set's.
    pub fn exclude_all(&mut self) {
        self.excluded_sources = self.sources.len();
    }

    /// Where a form was seen before. If it never was, this becomes its place.
    fn visit(&mut self, form: Fingerprint, source: &str, line: u64) -> Option<Earlier> {
        if self.sources[self.excluded_sources..].last().is_none_or(|last| **last != *source) {
            self.sources.push(source.into());
        }
        let first = match self.places.entry(form) {
            Entry::Occupied(first) => *first.get(),
            Entry::Vacant(place) => {
                place.insert((self.sources.len() as u64 - 1) << Self::LINE_BITS | line);
                return None;
            }
        };
        let (number, line) = ((first >> Self::LINE_BITS) as usize, first % (1 << Self::LINE_BITS));
        let is_excluded = number < self.excluded_sources;
        Some(Earlier { source: self.sources[number].clone(), line, is_excluded })
    }
}

impl Task for Dedupe {
    const NAME: &'static str = "dedupe";
    const SOLVES: bool = false;
    /// A puzzle's form, and the time that it took.
    type Prepared = Option<(Result<Fingerprint, Fault>, Duration)>;
    type Finding = Sighting;
    type Totals = DedupeTotals;

    fn profile(&self) -> WorkProfile {
        Canonical.profile()
    }

    fn prepare(&self, puzzles: &[Puzzle], _: &mut Solved, limits: &Limits) -> Vec<Self::Prepared> {
        let each = |puzzle| {
            let started = Instant::now();
            Some((canonical_form(puzzle).map(|form| Fingerprint::of(&form)), started.elapsed()))
        };
        puzzles.iter().take_while(|_| !limits.cancel.is_cancelled()).map(each).collect()
    }

    fn examine(&self, PuzzleContext { answer, prepared, .. }: PuzzleContext<'_, Self>) -> Sighting {
        let Some((form, time)) = prepared else { return Sighting::default() };
        answer.time = time;
        Sighting { fingerprint: form.map_err(|fault| answer.refuse(fault)).ok(), earlier: None }
    }

    fn count(row: &Row<'_, Self>, totals: &mut DedupeTotals) {
        match &row.finding.earlier {
            Some(earlier) if earlier.is_excluded => totals.excluded += 1,
            Some(_) => totals.repeated += 1,
            None => totals.kept += u64::from(row.finding.is_kept()),
        }
    }
}

impl Fold<Dedupe> for FirstPlaces {
    fn fold(
        &mut self,
        row: &mut Row<'_, Dedupe>,
        write: &mut dyn WriteRow<Dedupe>,
    ) -> Result<(), RunError> {
        let (form, selection) = (row.finding.fingerprint, row.task.0);
        row.finding.earlier = form.and_then(|form| self.visit(form, row.source, row.line));
        if selection == Selection::All || row.finding.is_kept() == (selection == Selection::Kept) {
            let _ = write(row);
        }
        Ok(())
    }
}
