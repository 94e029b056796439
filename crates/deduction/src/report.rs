//! How a technique hands over what it finds. The words are made only if somebody will read them.

use std::ops::ControlFlow;

use sudoku_core::{Digits, Shape, Symbols};

use crate::step::{Candidate, Step};
use crate::technique::{Rating, Technique, Techniques};

/// What a step does.
pub struct Effect {
    pub technique: Technique,
    pub rating: Option<Rating>,
    pub placements: Vec<Candidate>,
    pub eliminations: Vec<Candidate>,
}

impl Effect {
    pub fn place(technique: Technique, candidate: Candidate) -> Self {
        Self {
            technique,
            rating: technique.rating(),
            placements: vec![candidate],
            eliminations: Vec::new(),
        }
    }

    pub fn remove(technique: Technique, candidates: impl IntoIterator<Item = Candidate>) -> Self {
        let mut eliminations = Vec::from_iter(candidates);
        eliminations.sort_unstable();
        eliminations.dedup();
        Self { technique, rating: technique.rating(), placements: Vec::new(), eliminations }
    }

    pub fn rated(self, tenths: usize) -> Self {
        Self { rating: Some(Rating(tenths as u8)), ..self }
    }
}

/// Why a step holds.
#[derive(Default)]
pub struct Reason {
    pub pattern: Vec<Candidate>,
    pub place: String,
    pub argument: String,
}

pub struct Report<'a> {
    pub words: Option<Words<'a>>,
    /// Every step of up to this many tenths is wanted. Of harder ones only the easiest is, so a
    /// search may pass over the rest.
    pub plenty: usize,
    pub wanted: Techniques,
    /// Whether a long search should give up.
    pub is_overdue: &'a dyn Fn() -> bool,
    pub visit: &'a mut dyn FnMut(Step) -> ControlFlow<()>,
}

impl<'a> Report<'a> {
    /// A report of every step, without words.
    pub fn bare(visit: &'a mut dyn FnMut(Step) -> ControlFlow<()>) -> Self {
        Self {
            words: None,
            plenty: usize::MAX,
            wanted: Techniques::ALL,
            is_overdue: &|| false,
            visit,
        }
    }

    /// Reports a step, unless it changes nothing or is not wanted.
    pub fn step(
        &mut self,
        effect: Effect,
        reason: impl FnOnce(Words<'_>) -> Reason,
    ) -> ControlFlow<()> {
        let Effect { technique, rating, placements, eliminations } = effect;
        if (placements.is_empty() && eliminations.is_empty()) || !self.wanted.contains(technique) {
            return ControlFlow::Continue(());
        }
        let Reason { pattern, place, argument } = self.words.map(reason).unwrap_or_default();
        let text = self
            .words
            .map(|words| format!("{argument} {}", words.result(&placements, &eliminations)))
            .unwrap_or_default();
        (self.visit)(Step { technique, rating, placements, eliminations, pattern, place, text })
    }
}

/// Names things as a player would.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub shape: &'a Shape,
    pub symbols: &'a Symbols,
}

impl Words<'_> {
    pub fn cell(self, cell: usize) -> String {
        self.shape.cell_name(cell)
    }

    pub fn cells(self, cells: impl IntoIterator<Item = usize>) -> String {
        list(cells.into_iter().map(|cell| self.cell(cell)), "and")
    }

    pub fn digit(self, digit: u8) -> String {
        self.symbols.name(digit)
    }

    /// `1, 4 and 7`, or `1, 4 or 7`.
    pub fn digits(self, digits: Digits, conjunction: &str) -> String {
        list(digits.map(|digit| self.digit(digit)), conjunction)
    }

    /// `r4c7=5`, or `r4c7≠5`.
    pub fn claim(self, candidate: Candidate, holds: bool) -> String {
        format!(
            "{}{}{}",
            self.cell(candidate.cell),
            if holds { '=' } else { '≠' },
            self.digit(candidate.digit)
        )
    }

    /// Where to look for a pattern of one digit.
    pub fn all_of(self, digit: u8) -> String {
        format!("the places for {}", self.digit(digit))
    }

    pub fn house(self, house: usize) -> String {
        self.shape.houses()[house].to_string()
    }

    fn result(self, placements: &[Candidate], eliminations: &[Candidate]) -> String {
        let placed = placements
            .iter()
            .map(|placed| format!("{} in {}", self.digit(placed.digit), self.cell(placed.cell)));
        let digits: Digits = eliminations.iter().map(|removed| removed.digit).collect();
        let removed = digits.map(|digit| {
            let cells = eliminations
                .iter()
                .filter(|removed| removed.digit == digit)
                .map(|removed| removed.cell);
            format!("{} from {}", self.digit(digit), self.cells(cells))
        });
        if eliminations.is_empty() {
            format!("Place {}.", list(placed, "and"))
        } else {
            format!("Remove {}.", Vec::from_iter(removed).join("; "))
        }
    }
}

pub fn list(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let items = Vec::from_iter(items);
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}
