//! Counting circles: each digit that is in the cells is in as many of them. So the digits sum to the number of cells.

use super::combinations::combinations;
use super::groups::groups_that_differ;
use crate::bits::{Cell, CellSet, Mask, between, each, is_single, lowest};
use crate::board::{Board, Narrowed, Peers};

pub struct Circles {
    pub cells: Vec<Cell>,
    /// The cells, parted so that each group can hold a digit once.
    groups: Vec<Vec<Cell>>,
    sets: Vec<Mask>,
}

impl Circles {
    pub fn new(cells: Vec<Cell>, size: usize, peers: &Peers) -> Self {
        let sets = (1..=size).flat_map(|count| combinations(size, count, cells.len() as i32));
        let sets = sets.copied().filter(|set| set & !between(1, size as i32) == 0).collect();
        let groups = groups_that_differ(CellSet::from_iter(cells.iter().copied()), size, peers);
        Self { cells, groups, sets }
    }

    pub fn narrow(&self, board: &mut Board<'_>) -> Narrowed {
        // For each digit, the cells that hold it and the groups that may.
        let (mut placed, mut room) = ([0; 17], [0; 17]);
        for group in &self.groups {
            let digits = || group.iter().map(|&cell| board.at(cell));
            digits()
                .filter(|&own| is_single(own))
                .for_each(|own| placed[lowest(own) as usize] += 1);
            each(digits().fold(0, |all, own| all | own))
                .for_each(|own| room[lowest(own) as usize] += 1);
        }
        let digits_where = |holds: &dyn Fn(usize) -> bool| -> Mask {
            (1..=16).map(|digit| Mask::from(holds(digit)) << (digit - 1)).sum()
        };
        let possible = digits_where(&|digit| (placed[digit]..=room[digit]).contains(&digit));
        let used = digits_where(&|digit| placed[digit] > 0);
        let sets = self.sets.iter().filter(|&set| set & !possible | used & !set == 0);
        let (some, all) = sets.fold((0, !0), |(some, all), set| (some | set, all & set));
        let complete = digits_where(&|digit| placed[digit] == digit);
        for &cell in &self.cells {
            board.keep(cell, if is_single(board.at(cell)) { some } else { some & !complete })?;
        }
        // A digit that has just enough groups is in each of them.
        let tight = all & !complete & digits_where(&|digit| room[digit] == digit);
        self.groups.iter().try_for_each(|group| {
            let own = group.iter().fold(0, |all, &cell| all | board.at(cell));
            board.require(group, tight & own)
        })
    }
}
