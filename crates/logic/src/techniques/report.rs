//! How a technique hands over what it finds. The reason is made only if somebody will read it.

use std::ops::ControlFlow;

use sudoku_core::Digits;
use sudoku_deduction::Candidate;
use sudoku_rules::Reasoner;

use crate::reason::{Argument, Focus, Names};
use crate::step::Step;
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

    /// Places a candidate that `holds`, and removes one that does not.
    pub fn proving(technique: Technique, candidate: Candidate, holds: bool) -> Self {
        if holds { Self::place(technique, candidate) } else { Self::remove(technique, [candidate]) }
    }

    pub fn rated(self, tenths: usize) -> Self {
        Self { rating: Some(Rating(tenths as u8)), ..self }
    }
}

/// Why a step holds.
pub struct Reason {
    pub pattern: Vec<Candidate>,
    pub focus: Focus,
    pub argument: Argument,
}

/// An effect, with its reason if somebody will read that.
pub struct Finding {
    pub effect: Effect,
    pub reason: Option<Box<Reason>>,
}

impl Finding {
    /// `None` without a reason.
    pub fn into_step(self, names: Names<'_>) -> Option<Step> {
        let Effect { technique, rating, placements, eliminations } = self.effect;
        let Reason { pattern, focus, argument } = *self.reason?;
        let conclusion = names.conclusion(&placements, &eliminations);
        Some(Step {
            technique,
            rating,
            placements,
            eliminations,
            pattern,
            focus,
            argument,
            conclusion,
        })
    }
}

/// What the steps are for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// They are as Sudoku Explainer's. Every step of up to so many tenths is wanted; of harder ones only
    /// the easiest is, so a search may pass over the rest.
    Rating { all_up_to: usize },
    /// They are for a player, who wants `all` or only the easiest.
    Teaching { all: bool },
}

impl Purpose {
    /// The most tenths of which every step is wanted.
    pub fn all_up_to(self) -> usize {
        match self {
            Self::Rating { all_up_to } => all_up_to,
            Self::Teaching { all: true } => usize::MAX,
            Self::Teaching { all: false } => 0,
        }
    }
}

pub struct Report<'a> {
    /// `None` if no reasons are wanted.
    pub names: Option<Names<'a>>,
    /// The rules, if the puzzle is a variant.
    pub rules: Option<&'a Reasoner>,
    pub purpose: Purpose,
    pub wanted: Techniques,
    /// The digits at which a technique of one digit is to look.
    pub digits: Digits,
    /// Whether a long search should give up.
    pub is_overdue: &'a dyn Fn() -> bool,
    pub visit: &'a mut dyn FnMut(Finding) -> ControlFlow<()>,
}

impl Report<'_> {
    /// Reports a step, unless it changes nothing or is not wanted.
    pub fn step(
        &mut self,
        effect: Effect,
        reason: impl FnOnce(Names<'_>) -> Reason,
    ) -> ControlFlow<()> {
        let is_idle = effect.placements.is_empty() && effect.eliminations.is_empty();
        if is_idle || !self.wanted.contains(effect.technique) {
            return ControlFlow::Continue(());
        }
        (self.visit)(Finding { effect, reason: self.names.map(reason).map(Box::new) })
    }
}
