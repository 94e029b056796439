//! Groups of constraints, of which at least one must hold whole.

use super::Constraint;
use crate::bits::{Cell, CellSet};
use crate::board::{Board, Narrowed};

pub struct Either {
    /// The cells of all the groups.
    pub cells: Vec<Cell>,
    groups: Vec<Vec<Constraint>>,
}

impl Either {
    pub fn new(groups: Vec<Vec<Constraint>>) -> Self {
        let cells = groups.iter().flatten().flat_map(Constraint::cells).copied();
        Self { cells: CellSet::from_iter(cells).cells().collect(), groups }
    }

    /// Keeps the candidates that some group leaves.
    pub fn narrow(&self, board: &mut Board<'_>) -> Narrowed {
        let mut supported = [0; 256];
        for group in &self.groups {
            let mut trial = board.clone();
            if group.iter().all(|constraint| constraint.narrow(&mut trial).is_ok()) {
                self.cells.iter().for_each(|&cell| supported[usize::from(cell)] |= trial.at(cell));
            }
        }
        self.cells.iter().try_for_each(|&cell| board.keep(cell, supported[usize::from(cell)]))
    }
}
