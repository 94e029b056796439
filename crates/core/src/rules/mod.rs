//! The rules that a variant has beyond its houses, as data.
#![deny(clippy::wildcard_enum_match_arm)]

mod automaton;
mod details;
pub mod fit;
mod general;
mod kind;
mod rare;
mod regex;
pub mod symmetry;

use std::collections::HashSet;

pub use automaton::{Automaton, State};
pub use details::{RuleDetails, cells_a_move_apart, seen_from};
pub use general::{Body, class};
pub use kind::{ExhaustiveKind, KindDetails, RareKind, RuleKind, Scope};
pub use rare::squares;

use crate::Coordinates;

/// The largest side of a puzzle with rules.
pub const LARGEST_VARIANT: usize = 16;
pub const MOST_RULES: usize = 2000;
pub const MOST_CELLS: usize = 512;
/// How many choices may stand one within another.
pub const DEEPEST_CHOICE: usize = 8;

/// A rule beyond the houses. It displays as a word of the one-line notation, such as `cage=12:r1c1+r1c2`,
/// and parses from one. That is the way to make a general rule, such as `regex=[1-3]+9:r1c1-r1c4`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rule {
    /// What it says.
    pub kind: RuleKind,
    /// The numbers that go with it, such as a cage's sum.
    pub values: Vec<u16>,
    /// The cells that it is about.
    pub cells: Vec<Coordinates>,
    pub(crate) body: Body,
}

impl Rule {
    /// A rule with a value, or none.
    pub fn new(
        kind: RuleKind,
        value: Option<u16>,
        cells: impl IntoIterator<Item = Coordinates>,
    ) -> Self {
        let mut cells = Vec::from_iter(cells);
        if matches!(kind, RuleKind::Renban | RuleKind::Nabner) && cells.len() <= MOST_CELLS {
            // Such a line is a set of cells, even if it is drawn as a loop. One that is too long stays so.
            let mut seen = HashSet::new();
            cells.retain(|cell| seen.insert((cell.row, cell.column)));
        }
        Self { kind, values: Vec::from_iter(value), cells, body: Body::None }
    }

    /// A rule for the whole grid.
    pub fn everywhere(kind: RuleKind) -> Self {
        Self::new(kind, None, [])
    }

    /// The same rule with these values, as a quadruple has several.
    #[must_use]
    pub fn with_values(self, values: Vec<u16>) -> Self {
        Self { values, ..self }
    }
}

/// Adds a rule, unless the list has it already. A list that is too long stays as it is, for [`fit::check`] to refuse.
pub fn add_once(rules: &mut Vec<Rule>, rule: Rule) {
    rules.extend((rules.len() <= MOST_RULES && !rules.contains(&rule)).then_some(rule));
}
