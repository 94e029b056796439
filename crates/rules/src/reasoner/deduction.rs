//! What one look at a rule takes away.

use sudoku_core::Digits;

use super::group::Group;
use crate::bits::{Cell, CellSet, only};
use crate::board::{Board, Dead, Narrowed};
use crate::constraints::Constraint;
use crate::model::Origin;

/// A cell, and the digits that it loses.
pub type Loss = (usize, Digits);

/// Something with which a rule cannot be kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Case {
    /// A cell has a digit.
    Holds(usize, u8),
    /// None of these cells has it.
    Lacks(Vec<usize>, u8),
}

impl Case {
    pub(super) fn assume(&self, board: &mut Board<'_>) -> Narrowed {
        match self {
            Self::Holds(cell, digit) => board.keep(*cell as Cell, only((*digit).into())),
            Self::Lacks(cells, digit) => {
                let cells = CellSet::from_iter(cells.iter().map(|&cell| cell as Cell));
                board.strike(cells, only((*digit).into())).map_err(|_| Dead)
            }
        }
    }

    /// The board is [`Group::isolated`].
    pub(super) fn breaks(&self, group: &Group<'_>, isolated: &Board<'_>) -> bool {
        let mut board = isolated.clone();
        self.assume(&mut board).and_then(|()| group.narrow(&mut board)).is_err()
    }
}

/// What one rule, or one total, makes of a position.
pub struct RuleDeduction<'a> {
    pub(super) group: Group<'a>,
    /// What the rule cannot be kept with, if that is the argument.
    pub case: Option<Case>,
    /// What goes. A cell that is not among its cells sees every place of a digit that they must have.
    pub losses: Vec<Loss>,
}

impl<'a> RuleDeduction<'a> {
    /// Why it holds.
    pub fn origin(&self) -> &'a Origin {
        self.group.origin
    }

    /// The cells whose candidates it rests on.
    pub fn cells(&self) -> Vec<usize> {
        self.group.cells.cells().map(usize::from).collect()
    }
}

pub fn applied<'a>(group: Group<'a>, before: &Board<'_>) -> Option<RuleDeduction<'a>> {
    let mut board = before.clone();
    if group
        .constraints
        .iter()
        .all(|each| matches!(each, Constraint::Distinct(_) | Constraint::House(_)))
    {
        // As in any house, the digits that are placed make one step, and a digit's last place another.
        for constraint in group.constraints.iter().rev() {
            if board.changed.is_empty() {
                constraint.narrow(&mut board).ok()?;
            }
        }
    } else {
        group.narrow(&mut board).ok()?;
    }
    (!board.changed.is_empty()).then(|| RuleDeduction {
        group,
        case: None,
        losses: losses(before, &board),
    })
}

pub fn losses(before: &Board<'_>, after: &Board<'_>) -> Vec<Loss> {
    let lost = |cell| Digits::from_bits((before.at(cell) & !after.at(cell)).into());
    after.changed.cells().map(|cell| (cell.into(), lost(cell))).collect()
}
