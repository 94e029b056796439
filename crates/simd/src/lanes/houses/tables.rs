//! A puzzle's shape and rules as lists of cells, which is all that the kernel knows of them.

use std::cmp::Reverse;

use sudoku_core::{Puzzle, RuleDetails};

pub type Cell = u16;

/// Up to this side, a better guess saves less than it costs to find.
const LARGEST_UNWEIGHED: usize = 9;

pub struct Tables {
    /// How many digits there are.
    pub size: usize,
    /// The cells of one house after another.
    pub houses: Vec<Cell>,
    /// For each two houses that share several cells, the rest of the one and then the rest of the other.
    pub crossings: Vec<Cell>,
    /// How many cells such a rest has, for each crossing.
    pub rests: Vec<u8>,
    /// Cells that differ by a rule that makes no house.
    pub pairs: Vec<[Cell; 2]>,
    /// Whether a rule wants more cells to differ than there are digits.
    pub is_overfull: bool,
    /// Every cell, with those that see most others first.
    pub order: Vec<Cell>,
    /// For each cell, the peers by which a guess in it is weighed. Small grids have no lists.
    pub peers: Vec<Vec<Cell>>,
}

impl Tables {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (shape, size) = (puzzle.shape(), puzzle.shape().size());
        let ruled = puzzle.rules().iter().filter_map(|rule| rule.distinct_groups(shape)).flatten();
        let ruled = Vec::from_iter(ruled);
        let mut houses = Vec::from_iter(shape.houses().iter().map(|house| house.cells()));
        let mut seen = Vec::from_iter((0..shape.cell_count()).map(|cell| shape.peers(cell).len()));
        let mut pairs = Vec::new();
        for group in &ruled {
            group.iter().for_each(|&cell| seen[cell] += group.len() - 1);
            if group.len() >= size {
                houses.extend((group.len() == size).then_some(&group[..]));
                continue;
            }

            for (at, &cell) in group.iter().enumerate() {
                let others = group[..at].iter().filter(|other| !shape.peers(cell).contains(other));
                pairs.extend(others.map(|&other| [cell as Cell, other as Cell]));
            }
        }
        let mut order = Vec::from_iter(0..seen.len() as Cell);
        order.sort_by_key(|&cell| Reverse(seen[usize::from(cell)]));
        let weighed = if size > LARGEST_UNWEIGHED { seen.len() } else { 0 };
        let peers = (0..weighed).map(|cell| narrow(shape.peers(cell)).collect()).collect();
        let (crossings, rests) = crossings(&houses, seen.len());
        let houses = houses.into_iter().flat_map(narrow).collect();
        let is_overfull = ruled.iter().any(|group| group.len() > size);
        Self { size, houses, crossings, rests, pairs, is_overfull, order, peers }
    }
}

fn narrow(cells: &[usize]) -> impl Iterator<Item = Cell> {
    cells.iter().map(|&cell| cell as Cell)
}

/// [`Tables::crossings`] and [`Tables::rests`]. Each jigsaw has tables of its own, so this has to be quick.
fn crossings(houses: &[&[usize]], cells: usize) -> (Vec<Cell>, Vec<u8>) {
    let words = cells.div_ceil(64);
    let mut sets = vec![0u64; words * houses.len()];
    for (set, house) in sets.chunks_mut(words).zip(houses) {
        house.iter().for_each(|cell| set[cell / 64] |= 1 << (cell % 64));
    }
    let (mut crossings, mut rests) = (Vec::with_capacity(16 * cells), Vec::with_capacity(cells));
    let sets = sets.chunks(words).zip(houses);
    for (at, (first_set, first)) in sets.clone().enumerate() {
        for (second_set, second) in sets.clone().take(at) {
            let shared: u32 =
                first_set.iter().zip(second_set).map(|(a, b)| (a & b).count_ones()).sum();
            if (2..first.len()).contains(&(shared as usize)) {
                for (house, other) in [(first, second_set), (second, first_set)] {
                    let is_outside =
                        |cell: &Cell| other[usize::from(cell / 64)] >> (cell % 64) & 1 == 0;
                    crossings.extend(narrow(house).filter(is_outside));
                }
                rests.push(first.len() as u8 - shared as u8);
            }
        }
    }
    (crossings, rests)
}
