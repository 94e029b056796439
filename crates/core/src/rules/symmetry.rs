//! Which ways of turning a grid and of relabelling its digits keep a rule, and where they take its cells.

use super::{Body, ExhaustiveKind, KindDetails, RareKind, Rule, RuleDetails, RuleKind};
use crate::{Coordinates, Shape};

/// One of the eight ways to turn or mirror a square: it is transposed first, and then flipped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    pub transposes: bool,
    pub flips_rows: bool,
    pub flips_columns: bool,
}

/// How digits may be relabelled, from least freely to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Labels {
    Fixed,
    /// The lowest may change places with the highest, and so on inward.
    Reversible,
    Free,
}

/// What may be done to a puzzle. Each part goes with any choice of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Freedom {
    /// Each thing that this turn does may be done or left.
    pub turn: Turn,
    pub labels: Labels,
}

const ANY_TURN: Turn = Turn { transposes: true, flips_rows: true, flips_columns: true };
const NO_TURN: Turn = Turn { transposes: false, flips_rows: false, flips_columns: false };

impl Freedom {
    pub const NONE: Self = Self { turn: NO_TURN, labels: Labels::Fixed };

    /// That of a single grid without rules, apart from exchanging its lines.
    pub fn of_shape(shape: &Shape) -> Self {
        let transposes = shape.box_size().is_none_or(|(rows, columns)| rows == columns);
        Self { turn: Turn { transposes, ..ANY_TURN }, labels: Labels::Free }
    }

    /// What is left of it under one more rule.
    pub fn under(self, rule: &Rule, shape: &Shape) -> Self {
        if let Body::Alternatives(alternatives) = &rule.body {
            return alternatives.iter().flatten().fold(self, |left, rule| left.under(rule, shape));
        }
        Self {
            turn: self.turn.and(turns_of(rule, shape)),
            labels: self.labels.min(labels_of(rule)),
        }
    }
}

fn turns_of(rule: &Rule, shape: &Shape) -> Turn {
    use ExhaustiveKind::*;
    use RareKind::*;
    match rule.kind.exhaustive() {
        Unread | BoxIndex => NO_TURN,
        Disjoint if shape.box_size().is_none() => NO_TURN,
        RowIndex | Rare(DutchFlatmates) => Turn { flips_columns: true, ..NO_TURN },
        ColumnIndex => Turn { flips_rows: true, ..NO_TURN },
        // A bulb of several cells is read to the right or downward.
        Arrow if rule.value(shape.size()) > Some(1) => Turn { transposes: true, ..NO_TURN },
        AntiKnight
        | AntiKing
        | Disjoint
        | Windoku
        | RisingDiagonal
        | FallingDiagonal
        | NonConsecutive
        | AllRatios
        | AllXv
        | Odd
        | Even
        | Minimum
        | Maximum
        | Difference
        | Ratio
        | X
        | V
        | Cage
        | Extra
        | Quadruple
        | Clone
        | Arrow
        | Thermo
        | SlowThermo
        | Palindrome
        | Between
        | Lockout
        | Renban
        | Nabner
        | Whisper
        | RegionSum
        | Entropic
        | Modular
        | Zipper
        | DoubleArrow
        | Sandwich
        | XSum
        | Skyscraper
        | LittleKiller
        | GreaterThan
        | CountingCircles
        | SumLine
        | NumberedRoom
        | Sum
        | Relation
        | AllPairs
        | Regex
        | Automaton
        | Either
        | Rare(
            HiddenSkyscraper | Lunchbox | CountDistinct | Contains | ContainsExactly | SameValues
            | ValueIndex | EqualityCage | RellikCage | GlobalEntropy | GlobalMod | AntiTaxicab,
        ) => ANY_TURN,
    }
}

/// It is always safe to leave the digits as they are, so a new kind of rule needs no entry here.
fn labels_of(rule: &Rule) -> Labels {
    use RuleKind::*;
    let tells_only_equal = rule.only_keeps_cells_apart()
        || [Clone, Palindrome, SameValues].contains(&rule.kind)
        || rule.kind == Cage && rule.values.is_empty();
    let goes_by_distance = [
        NonConsecutive,
        Difference,
        Between,
        Lockout,
        Renban,
        Nabner,
        Whisper,
        Entropic,
        Modular,
        GlobalEntropy,
        GlobalMod,
    ];
    match () {
        () if tells_only_equal => Labels::Free,
        () if goes_by_distance.contains(&rule.kind) => Labels::Reversible,
        () => Labels::Fixed,
    }
}

impl Turn {
    /// What both do.
    pub fn and(self, other: Self) -> Self {
        Self {
            transposes: self.transposes && other.transposes,
            flips_rows: self.flips_rows && other.flips_rows,
            flips_columns: self.flips_columns && other.flips_columns,
        }
    }

    /// The rule on the cells that its own come to.
    pub fn of_rule(self, rule: &Rule, size: usize) -> Rule {
        use RuleKind::*;
        if let Body::Alternatives(alternatives) = &rule.body {
            let each =
                |rules: &Vec<Rule>| rules.iter().map(|rule| self.of_rule(rule, size)).collect();
            return Rule::either(alternatives.iter().map(each).collect());
        }
        let mut turned = rule.clone();
        turned.cells.iter_mut().for_each(|cell| *cell = self.of_cell(*cell, size));
        if [Cage, Extra, Quadruple].contains(&rule.kind) {
            turned.cells.sort_unstable_by_key(|cell| (cell.row, cell.column));
        } else if self.flips_rows != self.flips_columns && rule.kind == RisingDiagonal {
            turned.kind = FallingDiagonal;
        } else if self.flips_rows != self.flips_columns && rule.kind == FallingDiagonal {
            turned.kind = RisingDiagonal;
        }
        turned
    }

    fn of_cell(self, Coordinates { row, column }: Coordinates, size: usize) -> Coordinates {
        let (row, column) = if self.transposes { (column, row) } else { (row, column) };
        let flipped = |line, flips| if flips { size - 1 - line } else { line };
        (flipped(row, self.flips_rows), flipped(column, self.flips_columns)).into()
    }
}
