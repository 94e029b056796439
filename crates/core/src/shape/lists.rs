//! A list for each cell. They lie in one run of memory, since each jigsaw builds its own.

use std::ops::Range;

use super::House;

pub struct Lists {
    items: Vec<usize>,
    /// Where each cell's list lies among them.
    places: Vec<Range<usize>>,
}

impl Lists {
    /// `starts` has the start of each list, and then the end of the last.
    fn new(items: Vec<usize>, starts: &[usize]) -> Self {
        Self { items, places: starts.windows(2).map(|pair| pair[0]..pair[1]).collect() }
    }

    /// For each of so many cells, the numbers of the houses that hold it.
    pub fn houses(houses: &[House], cells: usize) -> Self {
        let mut starts = vec![0; cells + 1];
        houses.iter().flat_map(House::cells).for_each(|&cell| starts[cell] += 1);
        (1..=cells).for_each(|cell| starts[cell] += starts[cell - 1]);
        // Each list is filled from its end, which leaves its start behind.
        let mut items = vec![0; starts[cells]];
        for (number, house) in houses.iter().enumerate().rev() {
            for &cell in house.cells() {
                starts[cell] -= 1;
                items[starts[cell]] = number;
            }
        }
        Self::new(items, &starts)
    }

    /// For each cell, the other cells of its houses, in order.
    pub fn peers(houses: &[House], houses_of: &Self) -> Self {
        let cells = houses_of.places.len();
        let mut items = Vec::with_capacity(houses_of.items.len() * houses[0].cells().len());
        let (mut starts, mut seen) = (vec![0], vec![0u64; cells.div_ceil(64)]);
        for cell in 0..cells {
            for &house in houses_of.of(cell) {
                houses[house].cells().iter().for_each(|peer| seen[peer / 64] |= 1 << (peer % 64));
            }
            seen[cell / 64] ^= 1 << (cell % 64);
            for (at, word) in seen.iter_mut().enumerate() {
                while *word != 0 {
                    items.push(64 * at + word.trailing_zeros() as usize);
                    *word &= *word - 1;
                }
            }
            starts.push(items.len());
        }
        Self::new(items, &starts)
    }

    #[inline]
    pub fn of(&self, cell: usize) -> &[usize] {
        &self.items[self.places[cell].clone()]
    }
}
