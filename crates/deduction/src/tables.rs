//! What is worked out once for a shape, and then looked up.

use std::cell::RefCell;
use std::rc::Rc;

use sudoku_core::{House, HouseKind, Shape};

/// A cell's place in one of its houses.
#[derive(Clone, Copy)]
pub struct Slot {
    /// The house's index.
    pub house: usize,
    /// The place, as a bit.
    pub bit: u64,
}

/// Where one house shares two or more cells with another.
#[derive(Clone, Copy)]
pub struct Crossing {
    /// The other house.
    pub other: usize,
    /// The shared cells, as places in this house.
    pub here: u64,
    /// The same cells, as places in the other house.
    pub there: u64,
}

/// How the cells and houses of a shape meet.
pub struct Tables {
    /// The shape.
    pub shape: Shape,
    /// For each cell, its place in each of its houses.
    pub slots: Vec<Vec<Slot>>,
    /// For each house, where it crosses others.
    pub crossings: Vec<Vec<Crossing>>,
    /// For each grid, its columns and its rows, as houses.
    grids: Vec<[Vec<usize>; 2]>,
    sees: Vec<bool>,
}

impl Tables {
    /// The tables of a shape. Each thread keeps those that it used last.
    pub(crate) fn of(shape: &Shape) -> Rc<Self> {
        thread_local!(static LAST: RefCell<Option<Rc<Tables>>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| match last {
            Some(tables) if tables.shape == *shape => tables.clone(),
            _ => last.insert(Rc::new(Self::new(shape))).clone(),
        })
    }

    fn new(shape: &Shape) -> Self {
        let count = shape.cell_count();
        let mut slots = vec![Vec::new(); count];
        for (house, cells) in shape.houses().iter().map(|house| house.cells()).enumerate() {
            cells
                .iter()
                .enumerate()
                .for_each(|(place, &cell)| slots[cell].push(Slot { house, bit: 1 << place }));
        }
        let crossings_of = |house: usize| {
            let mut all: Vec<Crossing> = (0..shape.houses().len())
                .map(|other| Crossing { other, here: 0, there: 0 })
                .collect();
            for (place, &cell) in shape.houses()[house].cells().iter().enumerate() {
                for slot in &slots[cell] {
                    all[slot.house].here |= 1 << place;
                    all[slot.house].there |= slot.bit;
                }
            }
            all.retain(|crossing| crossing.other != house && crossing.here.count_ones() > 1);
            all
        };
        let crossings = (0..shape.houses().len()).map(crossings_of).collect();
        let mut sees = vec![false; count * count];
        for cell in 0..count {
            shape.peers(cell).iter().for_each(|&peer| sees[cell * count + peer] = true);
        }
        let lines = |kind, start: &dyn Fn(usize) -> (usize, usize)| {
            let begins_at = |house: &House, position| {
                house.kind() == kind && shape.position(house.cells()[0]) == position
            };
            (0..shape.size())
                .filter_map(|line| {
                    shape.houses().iter().position(|house| begins_at(house, start(line)))
                })
                .collect()
        };
        let grid = |&(top, left): &(usize, usize)| {
            [
                lines(HouseKind::Column, &|line| (top, left + line)),
                lines(HouseKind::Row, &|line| (top + line, left)),
            ]
        };
        Self {
            shape: shape.clone(),
            slots,
            crossings,
            grids: shape.origins().iter().map(grid).collect(),
            sees,
        }
    }

    /// For each grid, its columns and then its rows, each with the lines across them.
    pub fn orientations(&self) -> impl Iterator<Item = [&[usize]; 2]> {
        self.grids.iter().flat_map(|[columns, rows]| [[&columns[..], rows], [rows, columns]])
    }

    /// Whether two different cells share a house.
    #[inline]
    pub fn sees(&self, a: usize, b: usize) -> bool {
        self.sees[a * self.slots.len() + b]
    }
}
