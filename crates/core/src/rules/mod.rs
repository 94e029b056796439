//! The rules that a variant has beyond its houses, as data.
#![deny(clippy::wildcard_enum_match_arm)]

mod details;
mod kind;

use std::collections::HashSet;

pub use details::{RuleDetails, cells_a_move_apart, seen_from};
pub use kind::{ExhaustiveKind, KindDetails, RuleKind, Scope};

use crate::{Coordinates, Shape};

/// The largest side of a puzzle with rules.
pub const LARGEST_VARIANT: usize = 16;
const MOST_RULES: usize = 2000;
pub const MOST_CELLS: usize = 512;

/// A rule beyond the houses. It displays as a word of the one-line notation, such as `cage=12:r1c1+r1c2`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rule {
    /// What it says.
    pub kind: RuleKind,
    /// The numbers that go with it, such as a cage's sum.
    pub values: Vec<u16>,
    /// The cells that it is about.
    pub cells: Vec<Coordinates>,
}

/// Why rules do not fit a shape.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it and its fields are")]
pub enum RuleError {
    #[error("rules beyond the houses are for one grid, with a side of up to {LARGEST_VARIANT}")]
    Shape,
    #[error("more than {MOST_RULES} rules, or more than {MOST_CELLS} cells in one")]
    TooMany,
    #[error("the rule `{0}` has the cell {1}, which is outside the grid")]
    Outside(RuleKind, Coordinates),
    #[error("the rule `{0}` has {1} twice")]
    Repeated(RuleKind, Coordinates),
    #[error("the rule `{0}` needs {1}")]
    Needs(RuleKind, String),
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
        Self { kind, values: Vec::from_iter(value), cells }
    }

    /// A rule for the whole grid.
    pub fn everywhere(kind: RuleKind) -> Self {
        Self::new(kind, None, [])
    }

    fn check(&self, size: usize) -> Result<(), RuleError> {
        use RuleKind::*;
        let Self { kind, values, cells } = self;
        let needs = |holds: bool, what: &str| {
            holds.then_some(()).ok_or_else(|| RuleError::Needs(*kind, what.into()))
        };
        if let Some(&cell) = cells.iter().find(|cell| cell.row.max(cell.column) >= size) {
            return Err(RuleError::Outside(*kind, cell));
        }
        let repeated = (1..cells.len()).find(|&at| cells[..at].contains(&cells[at]));
        let is_set =
            matches!(kind.scope(), Scope::Pair | Scope::Group) || matches!(kind, Renban | Nabner);
        if let Some(at) = repeated.filter(|_| is_set) {
            return Err(RuleError::Repeated(*kind, cells[at]));
        }
        match kind.scope() {
            Scope::Everywhere => needs(cells.is_empty(), "no cells"),
            Scope::Each | Scope::Group => needs(!cells.is_empty(), "a cell"),
            Scope::Pair => needs(cells.len() == 2, "two cells"),
            Scope::Line => needs(cells.len() >= 2, "two cells or more"),
            Scope::Outside => {
                let is_slanted = self.viewpoint(size).map(|(_, step)| !step.contains(&0));
                let whole = if *kind == LittleKiller {
                    "a whole diagonal"
                } else {
                    "a whole row or column"
                };
                needs(is_slanted == Some(*kind == LittleKiller), whole)
            }
        }?;
        match kind {
            Quadruple => {
                let are_digits = values.iter().all(|&value| (1..=size).contains(&value.into()));
                needs(
                    cells.len() <= 4 && values.len() <= cells.len() && are_digits,
                    "up to four cells and their digits",
                )
            }
            Arrow => {
                let fits = |&bulb: &u16| (1..cells.len().min(4)).contains(&bulb.into());
                needs(
                    values.len() <= 1 && values.iter().all(fits),
                    "a bulb of up to three cells, and a shaft",
                )
            }
            Cage | Difference | Ratio | Whisper => needs(values.len() <= 1, "one number at most"),
            Sandwich | XSum | Skyscraper | LittleKiller => needs(values.len() == 1, "one number"),
            AntiKnight | AntiKing | Disjoint | Windoku | RisingDiagonal | FallingDiagonal
            | NonConsecutive | AllRatios | AllXv | Unread | Odd | Even | Minimum | Maximum
            | RowIndex | ColumnIndex | BoxIndex | X | V | Extra | Clone | Thermo | SlowThermo
            | Palindrome | Between | Lockout | Renban | Nabner | RegionSum | Entropic | Modular
            | Zipper | DoubleArrow => needs(values.is_empty(), "no number"),
        }?;
        needs(*kind != Cage || *values != [0], "a sum above 0")?;
        needs(*kind != Clone || cells.len() % 2 == 0, "an even number of cells")?;
        needs(*kind != Windoku || size.isqrt().pow(2) == size, "a side of 4, 9 or 16")
    }
}

/// Adds a rule that has been read. A list that is already too long stays as it is, for [`check`] to refuse.
pub fn add(rules: &mut Vec<Rule>, rule: Rule) {
    rules.extend((rules.len() <= MOST_RULES).then_some(rule));
}

/// Adds a rule, unless the list has it already.
pub fn add_once(rules: &mut Vec<Rule>, rule: Rule) {
    rules.extend((rules.len() <= MOST_RULES && !rules.contains(&rule)).then_some(rule));
}

pub fn check(rules: &[Rule], shape: &Shape) -> Result<(), RuleError> {
    if !rules.is_empty() && (shape.size() > LARGEST_VARIANT || shape.origins() != [(0, 0)]) {
        return Err(RuleError::Shape);
    }
    if rules.len() > MOST_RULES || rules.iter().any(|rule| rule.cells.len() > MOST_CELLS) {
        return Err(RuleError::TooMany);
    }
    rules.iter().try_for_each(|rule| rule.check(shape.size()))
}
