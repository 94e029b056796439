//! Which candidates have to be gone for a step to hold.

use std::collections::BTreeSet;

use sudoku_core::{Coordinates, Digits, HouseName, Symbol};
use sudoku_deduction::{Board, Candidate};

use crate::reason::{Argument, Consequence, InnerPattern};
use crate::step::Step;

/// Somewhere that must take a digit. An argument from it rests on its having no further candidates.
#[derive(Clone, Copy)]
enum Truth {
    Cell(usize),
    Digit { house: usize, digit: u8 },
}

impl Truth {
    fn candidates(self, board: &Board) -> Vec<Candidate> {
        match self {
            Self::Cell(cell) => {
                board.candidates(cell).map(|digit| Candidate { cell, digit }).collect()
            }
            Self::Digit { house, digit } => board
                .cells(house, board.places(house, digit))
                .map(|cell| Candidate { cell, digit })
                .collect(),
        }
    }
}

/// The candidates of `start` that are gone from `now`, and without whose going `step` would not hold there.
pub fn of(step: &Step, start: &Board, now: &Board) -> Vec<Candidate> {
    let candidates = truths(step, now).into_iter().flat_map(|truth| truth.candidates(start));
    let own = room_of_subset(step);
    candidates
        .filter(|gone| !now.candidates(gone.cell).contains(gone.digit) && !own.contains(gone))
        .collect()
}

/// Each digit of a subset in each of its cells. The subset holds whichever of those are left.
pub fn room_of_subset(step: &Step) -> Vec<Candidate> {
    let is_subset =
        matches!(step.argument, Argument::NakedSubset { .. } | Argument::HiddenSubset { .. });
    let pattern = step.pattern.iter().filter(|_| is_subset);
    let room = pattern
        .clone()
        .flat_map(|at| pattern.clone().map(|each| Candidate::new(at.cell, each.digit)));
    BTreeSet::from_iter(room).into_iter().collect()
}

fn truths(step: &Step, board: &Board) -> Vec<Truth> {
    let shape = board.shape();
    // A truth that an argument uses has all its candidates in the pattern.
    let is_used =
        |truth: &Truth| truth.candidates(board).iter().all(|each| step.pattern.contains(each));
    let cells = || step.pattern.iter().map(|each| Truth::Cell(each.cell));
    let houses = || {
        let around = |&Candidate { cell, digit }| {
            shape.houses_of(cell).iter().map(move |&house| Truth::Digit { house, digit })
        };
        step.pattern.iter().flat_map(around).filter(is_used)
    };
    let pattern_digits = Digits::from_iter(step.pattern.iter().map(|each| each.digit));
    let named = |names: &[HouseName], digits: Digits| {
        let houses = board.houses().filter(|&house| names.contains(&shape.houses()[house].name()));
        Vec::from_iter(
            houses.flat_map(|house| digits.map(move |digit| Truth::Digit { house, digit })),
        )
    };
    let cell = |at: &Coordinates| shape.cell_of(*at).map(Truth::Cell);
    let digits = |symbols: &[Symbol]| symbols.iter().map(|symbol| symbol.digit()).collect();
    match &step.argument {
        Argument::FullHouse { house, digit, .. } | Argument::HiddenSingle { house, digit, .. } => {
            named(&[*house], digits(&[*digit]))
        }
        Argument::NakedSingle { cell: at, .. } => Vec::from_iter(cell(at)),
        Argument::Intersection { house, .. } | Argument::HiddenSubset { house, .. } => {
            named(&[*house], pattern_digits)
        }
        Argument::FullIntersection { houses, .. } => {
            houses.iter().flat_map(|(house, locked)| named(&[*house], digits(locked))).collect()
        }
        Argument::Fish { bases, .. } | Argument::FinnedFish { bases, .. } => {
            named(bases, pattern_digits)
        }
        Argument::Turbot { lines, .. } => named(lines, pattern_digits),
        Argument::NakedSubset { .. }
        | Argument::Wing { .. }
        | Argument::Aligned { .. }
        | Argument::RemotePair { .. }
        | Argument::SueDeCoq { .. }
        | Argument::AlmostLocked { .. } => cells().collect(),
        Argument::Variant(parts) => parts.0.cells().iter().filter_map(cell).collect(),
        Argument::UniqueRing { consequence, pair, .. } => {
            let more = match consequence {
                Consequence::OneCell | Consequence::OneDigit => Vec::new(),
                Consequence::NakedSubset { cells, .. } => cells.iter().filter_map(cell).collect(),
                Consequence::HiddenSubset { house, digits: set, .. } => {
                    named(&[*house], digits(set))
                }
                Consequence::LockedDigit { house, .. } => named(&[*house], digits(pair)),
            };
            cells().chain(more).collect()
        }
        Argument::Grave { .. }
        | Argument::DirectIntersection { .. }
        | Argument::DirectSubset { .. } => board.blank_cells().map(Truth::Cell).collect(),
        // Its trials are made anew in whatever position it comes to stand in.
        Argument::Hypothesis { .. } => {
            step.placements.iter().map(|each| Truth::Cell(each.cell)).collect()
        }
        argument => {
            let inner = argument.inferences().into_iter().filter_map(|each| each.pattern.as_ref());
            let inner = inner.flat_map(|pattern| match pattern {
                InnerPattern::Intersection { house, digit, .. } => {
                    named(&[*house], digits(&[*digit]))
                }
                InnerPattern::HiddenPair { house, digits: pair } => named(&[*house], digits(pair)),
                InnerPattern::NakedPair { cells, .. } => cells.iter().filter_map(cell).collect(),
                InnerPattern::XWing { digit, lines } => named(lines, digits(&[*digit])),
                InnerPattern::Rule(_, ground) => ground.cells().iter().filter_map(cell).collect(),
                InnerPattern::Chain(_) => Vec::new(),
            });
            cells().filter(is_used).chain(houses()).chain(inner).collect()
        }
    }
}
