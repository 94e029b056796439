//! What the solver, the validator and the drawings work out from a rule.
//!
//! It is a trait so that it stays out of the interface that `sudoku-kit` promises.

use super::general::Body;
use super::{ExhaustiveKind, KindDetails, Rule, RuleKind, rare};
use crate::{Coordinates, Shape};

/// What follows from a rule in a grid of some side.
pub trait RuleDetails {
    /// The windows of a Windoku of this side, as extra regions.
    fn windows(size: usize) -> Vec<Rule>;

    /// Its value, or else the usual one in a grid of this side. A cage without a sum has none.
    fn value(&self, size: usize) -> Option<u16>;

    /// What a general rule says beyond its cells.
    fn body(&self) -> &Body;

    /// The general rules that a rare rule comes to. `None` for any other, or if they would be too large.
    fn in_general_rules(&self, size: usize) -> Option<Vec<Rule>>;

    /// The indices of its cells in a grid of this side.
    fn indices(&self, size: usize) -> Vec<usize>;

    /// Whether it says no more than that some cells differ.
    fn only_keeps_cells_apart(&self) -> bool;

    /// If so, the groups of cells that have no repeats.
    fn distinct_groups(&self, shape: &Shape) -> Option<Vec<Vec<usize>>>;

    /// Whether f-puzzles, with its users' scripts, has no way to state it.
    fn is_beyond_fpuzzles(&self) -> bool;

    /// Whether its line ends on the cell where it began.
    fn is_loop(&self) -> bool;

    /// An arrow's bulb, and its line from the nearest cell of that.
    fn arrow(&self, size: usize) -> (&[Coordinates], Vec<Coordinates>);

    /// The row and the column of an outside clue, counted from 1, and the step with which it looks inward.
    fn viewpoint(&self, size: usize) -> Option<([isize; 2], [isize; 2])>;
}

impl RuleDetails for Rule {
    fn windows(size: usize) -> Vec<Self> {
        let side = size.isqrt();
        let window = |nth: usize| {
            let [top, left] = [nth / (side - 1), nth % (side - 1)].map(|at| 1 + at * (side + 1));
            let cells = (0..size).map(|at| (top + at / side, left + at % side).into());
            Self::new(RuleKind::Extra, None, cells)
        };
        (0..(side - 1).pow(2)).filter(|_| side * side == size).map(window).collect()
    }

    fn value(&self, size: usize) -> Option<u16> {
        use ExhaustiveKind::*;
        self.values.first().copied().or(match self.kind.exhaustive() {
            Difference | Arrow => Some(1),
            Ratio => Some(2),
            X => Some(10),
            V => Some(5),
            Whisper => Some(size.div_ceil(2) as u16),
            Lockout => Some(size as u16 / 2),
            AntiKnight | AntiKing | Disjoint | Windoku | RisingDiagonal | FallingDiagonal
            | NonConsecutive | AllRatios | AllXv | Unread | Odd | Even | Minimum | Maximum
            | RowIndex | ColumnIndex | BoxIndex | Cage | Extra | Quadruple | Clone | Thermo
            | SlowThermo | Palindrome | Between | Renban | Nabner | RegionSum | Entropic
            | Modular | Zipper | DoubleArrow | Sandwich | XSum | Skyscraper | LittleKiller
            | GreaterThan | CountingCircles | SumLine | NumberedRoom | Sum | Relation
            | AllPairs | Regex | Automaton | Either | Rare(_) => None,
        })
    }

    fn body(&self) -> &Body {
        &self.body
    }

    fn in_general_rules(&self, size: usize) -> Option<Vec<Rule>> {
        let ExhaustiveKind::Rare(kind) = self.kind.exhaustive() else { return None };
        rare::in_general_rules(kind, self, size)
    }

    fn indices(&self, size: usize) -> Vec<usize> {
        self.cells.iter().map(|cell| cell.row * size + cell.column).collect()
    }

    fn only_keeps_cells_apart(&self) -> bool {
        use RuleKind::*;
        matches!(
            self.kind,
            AntiKnight | AntiKing | Disjoint | Windoku | RisingDiagonal | FallingDiagonal | Extra
        )
    }

    fn distinct_groups(&self, shape: &Shape) -> Option<Vec<Vec<usize>>> {
        use ExhaustiveKind::*;
        let size = shape.size();
        let pairs = |steps| cells_a_move_apart(steps, size).into_iter().map(Vec::from).collect();
        let houses = |house_of: &dyn Fn(usize) -> usize| {
            let mut houses = vec![Vec::new(); size];
            (0..size * size).for_each(|cell| houses[house_of(cell)].push(cell));
            houses
        };
        // The cells between a Windoku's windows make houses too.
        let period = size.isqrt() + 1;
        let strip = |at: usize| if at.is_multiple_of(period) { 0 } else { 1 + at / period };
        let place =
            |cell| shape.houses()[shape.region_of(cell)].cells().partition_point(|&own| own < cell);
        Some(match self.kind.exhaustive() {
            AntiKnight => pairs(&[[1, 2], [1, -2], [2, 1], [2, -1]]),
            AntiKing => pairs(&[[1, 1], [1, -1]]),
            Disjoint => houses(&place),
            Windoku => houses(&|cell| strip(cell / size) * (period - 1) + strip(cell % size)),
            RisingDiagonal => vec![(1..=size).map(|row| row * size - row).collect()],
            FallingDiagonal => vec![(0..size).map(|row| row * size + row).collect()],
            Extra => vec![self.indices(size)],
            NonConsecutive | AllRatios | AllXv | Unread | Odd | Even | Minimum | Maximum
            | RowIndex | ColumnIndex | BoxIndex | Difference | Ratio | X | V | Cage | Quadruple
            | Clone | Arrow | Thermo | SlowThermo | Palindrome | Between | Lockout | Renban
            | Nabner | Whisper | RegionSum | Entropic | Modular | Zipper | DoubleArrow
            | Sandwich | XSum | Skyscraper | LittleKiller | GreaterThan | CountingCircles
            | SumLine | NumberedRoom | Sum | Relation | AllPairs | Regex | Automaton | Either
            | Rare(_) => return None,
        })
    }

    fn is_beyond_fpuzzles(&self) -> bool {
        self.kind >= RuleKind::GreaterThan
            || self.kind == RuleKind::Lockout && !self.values.is_empty()
    }

    fn is_loop(&self) -> bool {
        matches!(&self.cells[..], [first, _, .., last] if first == last)
    }

    fn arrow(&self, size: usize) -> (&[Coordinates], Vec<Coordinates>) {
        let (bulb, shaft) = self.cells.split_at(self.value(size).map_or(1, usize::from));
        let distance = |cell: &&Coordinates| {
            cell.row.abs_diff(shaft[0].row) + cell.column.abs_diff(shaft[0].column)
        };
        (bulb, bulb.iter().min_by_key(distance).into_iter().chain(shaft).copied().collect())
    }

    fn viewpoint(&self, size: usize) -> Option<([isize; 2], [isize; 2])> {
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
}

/// The cells that a clue sees from a row and a column outside the grid, which are counted from 1.
pub fn seen_from(start: [isize; 2], step: [isize; 2], size: usize) -> Vec<Coordinates> {
    let index = |at: isize| usize::try_from(at - 1).ok().filter(|&index| index < size);
    let cell = |steps: isize| {
        Some((index(start[0] + steps * step[0])?, index(start[1] + steps * step[1])?).into())
    };
    (1..=size as isize).map_while(cell).collect()
}

/// The pairs of cells that one of the `steps`, each down and across, leads between.
pub fn cells_a_move_apart(steps: &[[isize; 2]], size: usize) -> Vec<[usize; 2]> {
    let moved = |at: usize, by| at.checked_add_signed(by).filter(|&to| to < size);
    let from = |cell: usize| {
        steps.iter().filter_map(move |&[down, across]| {
            Some([cell, moved(cell / size, down)? * size + moved(cell % size, across)?])
        })
    };
    (0..size * size).flat_map(from).collect()
}
