//! Which puzzles are equivalent to earlier ones. The workers find the canonical forms, and which puzzle of a
//! form came first is told in order.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sudoku_core::Limits;
use sudoku_modes::{RunError, WorkProfile};

use super::canonical::{Canonical, Fingerprint};
use crate::task::{Case, Ordered, Row, Show, Task, totals};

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
#[derive(Default, Serialize, Deserialize)]
pub struct Sighting {
    fingerprint: Option<Fingerprint>,
    /// The first puzzle of the same form, unless this is it.
    #[serde(skip)]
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
        /// Those that are the first of their form.
        kept: u64,
        /// Those that repeat one that was kept.
        repeated: u64,
        /// Those that repeat one that is excluded.
        excluded: u64,
    }
}

/// Where each form was first seen.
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
    type Finding = Sighting;
    type Totals = DedupeTotals;

    fn profile(&self) -> WorkProfile {
        Canonical.profile()
    }

    fn examine(&self, case: Case<'_>) -> Sighting {
        let form = Canonical.examine(case);
        Sighting { fingerprint: form.as_ref().map(Fingerprint::of), earlier: None }
    }

    fn show(&self, row: &mut Row<'_, Self>, _: &Limits, show: &mut impl Show<Self>) {
        if self.0 == Selection::All || row.finding.is_kept() == (self.0 == Selection::Kept) {
            let _ = show(row);
        }
    }

    fn is_success(row: &Row<'_, Self>) -> bool {
        row.finding.fingerprint.is_some()
    }

    fn count(row: &Row<'_, Self>, totals: &mut DedupeTotals) {
        match &row.finding.earlier {
            Some(earlier) if earlier.is_excluded => totals.excluded += 1,
            Some(_) => totals.repeated += 1,
            None => totals.kept += u64::from(row.finding.is_kept()),
        }
    }
}

impl Ordered for Dedupe {
    type State = FirstPlaces;

    fn in_order(&self, seen: &mut FirstPlaces, row: &mut Row<'_, Self>) -> Result<(), RunError> {
        let form = row.finding.fingerprint;
        row.finding.earlier = form.and_then(|form| seen.visit(form, row.source, row.line));
        Ok(())
    }
}
