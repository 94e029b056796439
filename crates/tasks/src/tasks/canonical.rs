//! The canonical form of a puzzle, which all its equivalents share.

use std::hash::{DefaultHasher, Hasher};

use serde::{Deserialize, Serialize};
use sudoku_core::{Instant, Puzzle, Shape, validate};
use sudoku_modes::WorkProfile;

use crate::fault::Fault;
use crate::status::Status;
use crate::task::{PuzzleContext, Task};

/// Finds each classic puzzle's canonical form.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Canonical;

/// Stands for a canonical form in 128 bits. Among a billion different forms, the chance that any two share
/// one is under 1 in 10²⁰.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fingerprint([u64; 2]);

impl Fingerprint {
    pub(super) fn of(form: &Puzzle) -> Self {
        Self([0, 1].map(|half| {
            let mut hasher = DefaultHasher::new();
            hasher.write_u64(half);
            hasher.write(form.clues());
            hasher.finish()
        }))
    }
}

pub(super) fn canonical_form(puzzle: &Puzzle) -> Result<Puzzle, Fault> {
    let clues = puzzle.clues().first_chunk().filter(|_| puzzle.shape().is_classic());
    let clues = clues.ok_or_else(|| Fault::NoLeastForm(puzzle.shape().clone()))?;
    if let Some(rule) = puzzle.rules().first() {
        return Err(Fault::ClassicRulesOnly(rule.kind));
    } else if puzzle.marks().is_some() {
        return Err(Fault::PencilMarks);
    }
    let form = sudoku_canonical::canonical_form(clues)
        .ok_or_else(|| Fault::Clashes(validate::clues(puzzle)))?;
    Ok(Puzzle::new(Shape::classic(), form).expect("a form has its puzzle's cells and digits"))
}

impl Task for Canonical {
    const NAME: &'static str = "canonical";
    const SOLVES: bool = false;
    type Prepared = ();
    type Finding = Option<Puzzle>;
    type Totals = ();

    /// A form takes microseconds, so a small batch is not worth handing over, and batches may grow large.
    fn profile(&self) -> WorkProfile {
        WorkProfile { lanes: 256, most_items: 4096, ..WorkProfile::ONE_AT_A_TIME }
    }

    fn examine(
        &self,
        PuzzleContext { puzzle, answer, .. }: PuzzleContext<'_, Self>,
    ) -> Option<Puzzle> {
        let started = (answer.status == Status::Valid).then(Instant::now)?;
        let form = canonical_form(puzzle);
        answer.time = started.elapsed();
        form.map_err(|fault| answer.refuse(fault)).ok()
    }
}
