//! The parts of a variant's arguments.

use sudoku_core::{Coordinates, HouseName, Rule};

use super::{Cells, Claim, GroupClaim, Symbols};

/// Cells, each times its factor, and their sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Equation {
    pub terms: Vec<(Coordinates, i32)>,
    pub total: i32,
}

/// The sum of a house's digits, or one that a rule states.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KnownSum {
    House(HouseName, i32),
    Stated(Equation),
}

/// What a variant's step rests on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ground {
    /// A rule of a grid of this side, as it bears on `cells`.
    Rule { rule: Rule, size: usize, cells: Cells },
    /// A house and its cells, which see more than usual through the rules.
    House(HouseName, Cells),
    /// The digits of the `houses` make `whole`, and some cages make `caged`. That leaves the `rest`.
    Totals { houses: Vec<HouseName>, whole: i32, caged: i32, rest: Equation },
    /// The `parts`, each times its factor, add up to the `rest`.
    Combined { parts: Vec<(KnownSum, i32)>, rest: Equation },
}

impl Ground {
    /// The cells whose candidates it bears on.
    pub fn cells(&self) -> Cells {
        match self {
            Self::Rule { cells, .. } | Self::House(_, cells) => cells.clone(),
            Self::Totals { rest, .. } | Self::Combined { rest, .. } => {
                rest.terms.iter().map(|term| term.0).collect()
            }
        }
    }
}

/// What a [`Ground`] comes to in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evidence {
    /// The cells that matter, with the digits that they keep within and the rest.
    pub givens: Vec<(Cells, [Symbols; 2])>,
    /// What is supposed, and turns out to break the rule.
    pub case: Option<GroupClaim>,
    /// What follows from the case on the way.
    pub forced: Vec<Claim>,
    /// Two cells of those that see each other, and cannot have the same digit.
    pub clash: Option<[Coordinates; 2]>,
    pub details: Vec<Detail>,
    /// The digits that the cells cannot do without, which so go from those that see all their places.
    pub needed: Symbols,
}

/// What one sum or set of cells comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The cells differ, and hold one of these sets.
    Sets(Cells, Vec<Symbols>),
    /// The sum of a sandwich or an X-sum is made by one of these sets.
    Addends(Vec<Symbols>),
    /// The least and the most of the terms that are added, and of those that are taken away.
    Bounds(Equation, [[i32; 2]; 2]),
    /// Each way to fill the cells.
    Ways(Cells, Vec<Symbols>),
}
