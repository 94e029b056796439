//! Whether rules make sense in a shape, and keep within the limits.

use super::{
    Body, ExhaustiveKind, KindDetails, LARGEST_VARIANT, MOST_CELLS, MOST_RULES, RareKind, Rule,
    RuleDetails, RuleKind, Scope,
};
use crate::{Coordinates, Shape};

const MOST_SUM: u16 = 99;
/// A solver lays an automaton's moves out for each of its cells. A puzzle has room for so many in all.
const MOST_LAID_OUT: usize = 10_000_000;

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
    #[error("the rule `{0}` has too many states to follow, with the rules before it")]
    TooLarge(RuleKind),
    #[error("not a rule in the one-line notation")]
    Word,
}

pub fn check(rules: &[Rule], shape: &Shape) -> Result<(), RuleError> {
    if !rules.is_empty() && (shape.size() > LARGEST_VARIANT || shape.origins() != [(0, 0)]) {
        return Err(RuleError::Shape);
    }
    let (mut all, size) = (Vec::from_iter(rules), shape.size());
    let mut tally = Tally::default();
    while let Some(&rule) = all.get(tally.rules) {
        tally.add(rule)?;
        if let Body::Alternatives(alternatives) = &rule.body {
            all.extend(alternatives.iter().flatten());
        }
    }
    for rule in all {
        rule.check(size)?;
        if matches!(rule.kind.exhaustive(), ExhaustiveKind::Rare(_)) {
            let parts = rule.in_general_rules(size).ok_or(RuleError::TooLarge(rule.kind))?;
            tally.add_moves(rule.kind, parts.iter().map(Rule::moves_laid_out).sum())?;
        }
    }
    Ok(())
}

/// How much of a puzzle's limits its rules have used. A few letters may stand for a large rule, so a reader
/// adds each one as it is made, and makes no more after a fault.
#[derive(Clone, Default)]
pub struct Tally {
    rules: usize,
    moves: usize,
    fault: Option<RuleError>,
}

impl Tally {
    /// The first fault, if there has been one.
    pub fn check(&self) -> Result<(), RuleError> {
        self.fault.clone().map_or(Ok(()), Err)
    }

    /// Notes a fault, and returns the first.
    pub fn fail(&mut self, fault: RuleError) -> RuleError {
        self.fault.get_or_insert(fault).clone()
    }

    /// The rules within a choice are added by themselves.
    pub fn add(&mut self, rule: &Rule) -> Result<(), RuleError> {
        self.rules += 1;
        if self.rules > MOST_RULES || rule.cells.len() > MOST_CELLS {
            return Err(self.fail(RuleError::TooMany));
        }
        self.add_moves(rule.kind, rule.moves_laid_out())
    }

    fn add_moves(&mut self, kind: RuleKind, moves: usize) -> Result<(), RuleError> {
        self.moves = self.moves.saturating_add(moves);
        if self.moves > MOST_LAID_OUT { Err(self.fail(RuleError::TooLarge(kind))) } else { Ok(()) }
    }
}

impl Rule {
    fn moves_laid_out(&self) -> usize {
        let Body::Pattern { automaton, .. } = &self.body else { return 0 };
        let count = self.cells.len();
        let places = if self.kind == RuleKind::AllPairs { count * count } else { count };
        automaton.move_count().saturating_mul(places)
    }

    fn check(&self, size: usize) -> Result<(), RuleError> {
        use ExhaustiveKind::*;
        use RareKind::*;
        let Self { kind, values, cells, body } = self;
        let needs = |holds: bool, what: &str| {
            holds.then_some(()).ok_or_else(|| RuleError::Needs(*kind, what.into()))
        };
        if let Some(&cell) = cells.iter().find(|cell| cell.row.max(cell.column) >= size) {
            return Err(RuleError::Outside(*kind, cell));
        }
        let repeated = (1..cells.len()).find(|&at| cells[..at].contains(&cells[at]));
        let is_set = matches!(kind.scope(), Scope::Pair | Scope::Group)
            || matches!(kind.exhaustive(), Renban | Nabner);
        if let Some(at) = repeated.filter(|_| is_set) {
            return Err(RuleError::Repeated(*kind, cells[at]));
        }
        match kind.scope() {
            Scope::Everywhere => needs(cells.is_empty(), "no cells"),
            Scope::Each | Scope::Group | Scope::List => needs(!cells.is_empty(), "a cell"),
            Scope::Pair => needs(cells.len() == 2, "two cells"),
            Scope::Line => needs(cells.len() >= 2, "two cells or more"),
            Scope::Outside => {
                let is_slanted = self.viewpoint(size).map(|(_, step)| !step.contains(&0));
                let whole = if *kind == RuleKind::LittleKiller {
                    "a whole diagonal"
                } else {
                    "a whole row or column"
                };
                needs(is_slanted == Some(*kind == RuleKind::LittleKiller), whole)
            }
        }?;
        let are_digits = values.iter().all(|&value| (1..=size).contains(&value.into()));
        let is_regex = matches!(body, Body::Pattern { regex: Some(_), .. });
        match kind.exhaustive() {
            Quadruple => needs(
                cells.len() <= 4 && values.len() <= cells.len() && are_digits,
                "up to four cells and their digits",
            ),
            Arrow => {
                let fits = |&bulb: &u16| (1..cells.len().min(4)).contains(&bulb.into());
                needs(
                    values.len() <= 1 && values.iter().all(fits),
                    "a bulb of up to three cells, and a shaft",
                )
            }
            Cage | Difference | Ratio | Whisper | Lockout => {
                needs(values.len() <= 1, "one number at most")
            }
            Sandwich | XSum | Skyscraper | LittleKiller | Rare(Lunchbox) => {
                needs(values.len() == 1, "one number")
            }
            SumLine | Rare(RellikCage) => {
                needs(matches!(values[..], [1..=MOST_SUM]), "a sum from 1 to 99")
            }
            NumberedRoom | Rare(HiddenSkyscraper) => {
                needs(values.len() == 1 && are_digits, "one digit")
            }
            Rare(Contains | ContainsExactly) => {
                needs(!values.is_empty() && are_digits, "digits that the grid has")
            }
            Rare(SameValues) => needs(
                matches!(values[..], [runs] if runs > 1 && cells.len().is_multiple_of(runs.into())),
                "a number of runs that its cells can be parted into",
            ),
            Sum => needs(
                matches!(body, Body::Sum { factors, .. } if factors.len() == cells.len()),
                "a total",
            ),
            Relation | AllPairs | Regex => needs(is_regex, "a regular expression"),
            Automaton => needs(matches!(body, Body::Pattern { regex: None, .. }), "its states"),
            Either => {
                let is_drawn = |rule: &Rule| rule.kind.scope() != Scope::Everywhere;
                let is_fit = |rules: &Vec<Rule>| !rules.is_empty() && rules.iter().all(is_drawn);
                needs(
                    matches!(body, Body::Alternatives(all) if all.iter().all(is_fit)),
                    "alternatives whose rules have cells",
                )
            }
            AntiKnight
            | AntiKing
            | Disjoint
            | Windoku
            | RisingDiagonal
            | FallingDiagonal
            | NonConsecutive
            | AllRatios
            | AllXv
            | Unread
            | Odd
            | Even
            | Minimum
            | Maximum
            | RowIndex
            | ColumnIndex
            | BoxIndex
            | X
            | V
            | Extra
            | Clone
            | Thermo
            | SlowThermo
            | Palindrome
            | Between
            | Renban
            | Nabner
            | RegionSum
            | Entropic
            | Modular
            | Zipper
            | DoubleArrow
            | GreaterThan
            | CountingCircles
            | Rare(
                CountDistinct | ValueIndex | EqualityCage | GlobalEntropy | GlobalMod
                | DutchFlatmates | AntiTaxicab,
            ) => needs(values.is_empty(), "no number"),
        }?;
        let is = |other| kind.exhaustive() == other;
        needs(!is(Cage) || *values != [0], "a sum above 0")?;
        needs(
            !is(Clone) && !is(Rare(EqualityCage)) || cells.len() % 2 == 0,
            "an even number of cells",
        )?;
        needs(!is(Rare(ValueIndex)) || cells.len() >= 3, "three cells or more")?;
        let is_for_nine =
            is(Rare(GlobalEntropy)) || is(Rare(GlobalMod)) || is(Rare(DutchFlatmates));
        needs(!is_for_nine || size == 9, "a side of 9")?;
        needs(!is(Windoku) || size.isqrt().pow(2) == size, "a side of 4, 9 or 16")
    }
}
