//! The general rules, with which a setter can state any other: a sum, a relation, an automaton and a choice.

use std::sync::Arc;

use super::automaton::{Automaton, signs_of};
use super::{Rule, RuleKind, regex};
use crate::Coordinates;

/// What a general rule says beyond its cells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Body {
    /// Nothing, as for every rule that has a name of its own.
    #[default]
    None,
    /// The digits, each times its factor, add up to the total.
    Sum {
        /// One for each cell.
        factors: Vec<i16>,
        /// What they add up to.
        total: i32,
    },
    /// What the digits may read.
    Pattern {
        /// What accepts them.
        automaton: Arc<Automaton>,
        /// The regular expression that it was typed as, if any.
        regex: Option<Arc<str>>,
    },
    /// Groups of rules, of which at least one holds whole.
    Alternatives(Vec<Vec<Rule>>),
}

impl Body {
    /// `None` if it makes no sense, or is too large.
    pub(crate) fn regex(pattern: &str) -> Option<Self> {
        let pattern = pattern.to_ascii_lowercase();
        Some(Self::Pattern {
            automaton: regex::compile(&pattern)?.into(),
            regex: Some(pattern.into()),
        })
    }

    /// The pattern of the pairs of digits for which a relation holds.
    pub(crate) fn pairs(size: usize, holds: impl Fn(usize, usize) -> bool) -> Self {
        let partners = |a| (1..=size).map(|b| u16::from(holds(a, b)) << (b - 1)).sum();
        let rows = (1..=size).filter(|&a| partners(a) != 0);
        let rows = Vec::from_iter(rows.map(|a| class(1 << (a - 1)) + &class(partners(a))));
        let pattern = if rows.is_empty() { class(0) } else { rows.join("|") };
        Self::regex(&pattern).expect("sixteen pairs of classes are a small pattern")
    }
}

impl From<Automaton> for Body {
    fn from(automaton: Automaton) -> Self {
        Self::Pattern { automaton: automaton.into(), regex: None }
    }
}

/// The regular expression for any one of some digits, of which bit 0 is the 1.
pub fn class(digits: u16) -> String {
    match digits.count_ones() {
        0 => "[^1-g]".to_owned(),
        1 => signs_of(digits),
        _ => format!("[{}]", signs_of(digits)),
    }
}

impl Rule {
    pub(crate) fn general(kind: RuleKind, body: Body, cells: &[Coordinates]) -> Self {
        Self { body, ..Self::new(kind, None, cells.iter().copied()) }
    }

    pub(crate) fn sum(terms: impl IntoIterator<Item = (i16, Coordinates)>, total: i32) -> Self {
        let (factors, cells): (_, Vec<_>) = terms.into_iter().unzip();
        Self::general(RuleKind::Sum, Body::Sum { factors, total }, &cells)
    }

    /// Two groups of cells have the same sum.
    pub(crate) fn equal_sums(first: &[Coordinates], second: &[Coordinates]) -> Self {
        let added = first.iter().map(|&cell| (1, cell));
        Self::sum(added.chain(second.iter().map(|&cell| (-1, cell))), 0)
    }

    /// Its cells are all those of the alternatives, in reading order.
    pub(crate) fn either(alternatives: Vec<Vec<Rule>>) -> Self {
        let mut cells =
            Vec::from_iter(alternatives.iter().flatten().flat_map(|rule| &rule.cells).copied());
        cells.sort_unstable_by_key(|cell| (cell.row, cell.column));
        cells.dedup();
        Self::general(RuleKind::Either, Body::Alternatives(alternatives), &cells)
    }
}
