//! The constraints that a player takes in at one look: a line, a cage, or one part of a rule for the whole grid.

use crate::bits::{Cell, CellSet, Mask, all_if, count, each, is_single};
use crate::board::{Board, Narrowed};
use crate::constraints::Constraint;
use crate::model::Origin;

/// A search for ways to fill a group gives up after so many digits.
const MOST_TRIES: usize = 200;

#[derive(Clone)]
pub struct Group<'a> {
    pub origin: &'a Origin,
    pub constraints: Vec<&'a Constraint>,
    pub cells: CellSet,
}

impl<'a> Group<'a> {
    pub fn new(origin: &'a Origin, constraints: Vec<&'a Constraint>) -> Self {
        let cells = constraints.iter().flat_map(|each| each.cells()).copied().collect();
        Self { origin, constraints, cells }
    }

    /// Applies the constraints until nothing changes, since a line passes its limits on from cell to cell.
    pub fn narrow(&self, board: &mut Board<'_>) -> Narrowed {
        self.narrow_by(board, &mut |constraint, board| constraint.narrow(board))
    }

    /// The same, through `apply`. If the board has changed by an assumption, no step stands between the group's
    /// cells: one that is left with a single digit takes it from those that it sees.
    pub fn narrow_by(
        &self,
        board: &mut Board<'_>,
        apply: &mut impl FnMut(&Constraint, &mut Board<'_>) -> Narrowed,
    ) -> Narrowed {
        let (mut changed, mut fresh) = (board.changed, board.changed);
        let followed = if changed.is_empty() { changed } else { self.cells };
        loop {
            board.changed = CellSet::default();
            for cell in (fresh & followed).cells() {
                let (digit, seen) = (board.at(cell), board.peers[usize::from(cell)] & self.cells);
                seen.cells()
                    .filter(|_| is_single(digit))
                    .try_for_each(|other| board.keep(other, !digit))?;
            }
            self.constraints.iter().try_for_each(|constraint| apply(constraint, board))?;
            (fresh, changed) = (board.changed, changed | board.changed);
            if (fresh & self.cells).is_empty() {
                board.changed = changed;
                return Ok(());
            }
        }
    }

    /// A board of its own cells alone, on which nothing but the group can fail.
    pub fn isolated<'b>(&self, board: &Board<'b>) -> Board<'b> {
        let own = |cell| board.at(cell) & all_if(self.cells.contains(cell));
        Board::new((0..=Cell::MAX).map(own), board.peers)
    }

    pub fn open_cells(&self, board: &Board<'_>) -> Vec<Cell> {
        self.cells.cells().filter(|&cell| !is_single(board.at(cell))).collect()
    }

    /// Each way to fill the open cells, unless there are more than `most`.
    pub fn ways(&self, board: &Board<'_>, most: usize) -> Option<Vec<Vec<Mask>>> {
        let (open, mut ways, mut waiting) =
            (self.open_cells(board), Vec::new(), vec![self.isolated(board)]);
        for _ in 0..MOST_TRIES {
            let Some(mut next) = waiting.pop() else {
                ways.sort_unstable();
                return Some(ways);
            };
            if self.narrow(&mut next).is_err() {
                continue;
            }
            let still_open = open.iter().filter(|&&cell| !is_single(next.at(cell)));
            match still_open.min_by_key(|&&cell| count(next.at(cell))) {
                None if ways.len() == most => return None,
                None => ways.push(open.iter().map(|&cell| next.at(cell)).collect()),
                Some(&cell) => waiting.extend(each(next.at(cell)).filter_map(|digit| {
                    let mut with = next.clone();
                    with.keep(cell, digit).ok().map(|()| with)
                })),
            }
        }
        None
    }
}
