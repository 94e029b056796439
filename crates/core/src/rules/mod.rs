//! The rules that a variant has beyond its houses, as data.

mod kind;

use std::collections::HashSet;

pub use kind::{RuleKind, Scope};

use crate::{Coordinates, Shape};

/// The largest side of a puzzle with rules.
pub const LARGEST_VARIANT: usize = 16;
const MOST_RULES: usize = 2000;
const MOST_CELLS: usize = 512;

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
        if matches!(kind, RuleKind::Renban | RuleKind::Nabner) {
            // Such a line is a set of cells, even if it is drawn as a loop.
            let mut seen = HashSet::new();
            cells.retain(|cell| seen.insert((cell.row, cell.column)));
        }
        Self { kind, values: Vec::from_iter(value), cells }
    }

    /// A rule for the whole grid.
    pub fn everywhere(kind: RuleKind) -> Self {
        Self::new(kind, None, [])
    }

    /// The windows of a Windoku of this side, as extra regions.
    pub fn windows(size: usize) -> Vec<Self> {
        let side = size.isqrt();
        let window = |nth: usize| {
            let [top, left] = [nth / (side - 1), nth % (side - 1)].map(|at| 1 + at * (side + 1));
            let cells = (0..size).map(|at| (top + at / side, left + at % side).into());
            Self::new(RuleKind::Extra, None, cells)
        };
        (0..(side - 1).pow(2)).filter(|_| side * side == size).map(window).collect()
    }

    /// Its value, or else the usual one in a grid of this side. A cage without a sum has none.
    pub fn value(&self, size: usize) -> Option<u16> {
        self.values.first().copied().or(match self.kind {
            RuleKind::Difference | RuleKind::Arrow => Some(1),
            RuleKind::Ratio => Some(2),
            RuleKind::X => Some(10),
            RuleKind::V => Some(5),
            RuleKind::Whisper => Some(size.div_ceil(2) as u16),
            _ => None,
        })
    }

    /// The indices of its cells in a grid of this side.
    pub fn indices(&self, size: usize) -> Vec<usize> {
        self.cells.iter().map(|cell| cell.row * size + cell.column).collect()
    }

    /// An arrow's bulb, and its line from the nearest cell of that.
    pub fn arrow(&self, size: usize) -> (&[Coordinates], Vec<Coordinates>) {
        let (bulb, shaft) = self.cells.split_at(self.value(size).map_or(1, usize::from));
        let distance = |cell: &&Coordinates| {
            cell.row.abs_diff(shaft[0].row) + cell.column.abs_diff(shaft[0].column)
        };
        (bulb, bulb.iter().min_by_key(distance).into_iter().chain(shaft).copied().collect())
    }

    /// The row and the column of an outside clue, counted from 1, and the step with which it looks inward.
    pub fn viewpoint(&self, size: usize) -> Option<([isize; 2], [isize; 2])> {
        let place = |cell: &Coordinates| [cell.row as isize + 1, cell.column as isize + 1];
        let first = place(self.cells.first()?);
        let inward = |at: isize| if at == 1 { 1 } else { -1 };
        // A diagonal of one cell cuts a corner.
        let step =
            self.cells.get(1).map(place).map_or([inward(first[0]), -inward(first[1])], |second| {
                [second[0] - first[0], second[1] - first[1]]
            });
        let start = [first[0] - step[0], first[1] - step[1]];
        let is_unit = step.iter().all(|each| each.abs() <= 1) && step != [0, 0];
        let is_outside = start.iter().any(|&at| at == 0 || at == size as isize + 1);
        (is_unit && is_outside && self.cells == seen_from(start, step, size))
            .then_some((start, step))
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
        if let Some(at) = repeated.filter(|_| matches!(kind.scope(), Scope::Pair | Scope::Group)) {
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
                    .and(needs(values.len() == 1, "one number"))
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
            _ if kind.scope() == Scope::Outside => Ok(()),
            _ => needs(values.is_empty(), "no number"),
        }?;
        needs(*kind != Cage || *values != [0], "a sum above 0")?;
        needs(*kind != Clone || cells.len() % 2 == 0, "an even number of cells")?;
        needs(*kind != Windoku || size.isqrt().pow(2) == size, "a side of 4, 9 or 16")
    }
}

/// The cells that a clue sees from a row and a column outside the grid, which are counted from 1.
pub fn seen_from(start: [isize; 2], step: [isize; 2], size: usize) -> Vec<Coordinates> {
    let index = |at: isize| usize::try_from(at - 1).ok().filter(|&index| index < size);
    let cell = |steps: isize| {
        Some((index(start[0] + steps * step[0])?, index(start[1] + steps * step[1])?).into())
    };
    (1..=size as isize).map_while(cell).collect()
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
