//! Looks at all the houses at once, with one house in each lane of a vector, for the digits that have few places left.

use crate::bits::{Cell, CellSet, Mask, all_if, between, each, is_single};
use crate::board::Board;

const LANES: usize = 16;
type Lanes = [Mask; LANES];

/// As many houses as there are lanes.
struct Block {
    /// For each place in a house, the candidates there. A lane that has no house holds a solved one.
    places: [Lanes; 16],
    /// The digits that had just two places when it was last looked at, and just three.
    two: Lanes,
    three: Lanes,
    is_stale: bool,
}

pub struct Houses<'a> {
    houses: &'a [Vec<Cell>],
    sets: Vec<CellSet>,
    blocks: Vec<Block>,
    /// For each cell, its houses and its place in each.
    slots: Vec<Vec<(u16, u8)>>,
    size: usize,
}

impl Block {
    /// Returns the digits that have newly come down to three places or fewer, less those that are placed.
    #[inline]
    fn count(&mut self, size: usize) -> Lanes {
        let [mut once, mut twice, mut thrice, mut more, mut placed] = [[0; LANES]; 5];
        for digits in &self.places[..size] {
            for lane in 0..LANES {
                let own = digits[lane];
                placed[lane] |= own & all_if(is_single(own));
                more[lane] |= thrice[lane] & own;
                thrice[lane] |= twice[lane] & own;
                twice[lane] |= once[lane] & own;
                once[lane] |= own;
            }
        }
        let (all, mut news) = (between(1, size as i32), [0; LANES]);
        for lane in 0..LANES {
            let (two, three) = (twice[lane] & !thrice[lane], thrice[lane] & !more[lane]);
            news[lane] = all & !twice[lane] & !placed[lane]
                | two & !self.two[lane]
                | three & !self.three[lane];
            (self.two[lane], self.three[lane]) = (two, three);
        }
        self.is_stale = false;
        news
    }
}

impl<'a> Houses<'a> {
    pub fn new(houses: &'a [Vec<Cell>], size: usize) -> Self {
        let mut slots = vec![Vec::new(); size * size];
        for (house, cells) in (0..).zip(houses) {
            (0..)
                .zip(cells)
                .for_each(|(place, &cell)| slots[usize::from(cell)].push((house, place)));
        }
        let block = |_| Block {
            places: std::array::from_fn(|place| [1 << place; LANES]),
            two: [0; LANES],
            three: [0; LANES],
            is_stale: true,
        };
        let sets = houses.iter().map(|cells| cells.iter().copied().collect()).collect();
        Self { houses, sets, blocks: houses.chunks(LANES).map(block).collect(), slots, size }
    }

    /// Takes note of a cell's candidates.
    #[inline]
    pub fn set(&mut self, cell: Cell, digits: Mask) {
        for &(house, place) in &self.slots[usize::from(cell)] {
            let block = &mut self.blocks[usize::from(house) / LANES];
            block.places[usize::from(place) % 16][usize::from(house) % LANES] = digits;
            block.is_stale = true;
        }
    }

    /// Takes up a position in which the houses have nothing more to say.
    pub fn load(&mut self, board: &Board<'_>) {
        for (block, houses) in self.blocks.iter_mut().zip(self.houses.chunks(LANES)) {
            for (lane, cells) in houses.iter().enumerate() {
                block
                    .places
                    .iter_mut()
                    .zip(cells)
                    .for_each(|(place, &cell)| place[lane] = board.at(cell));
            }
            block.count(self.size);
        }
    }

    /// Finds the hidden singles and the locked candidates. The error is a house that has no place for a digit.
    #[inline]
    pub fn narrow(&mut self, board: &mut Board<'_>) -> Result<(), &'a [Cell]> {
        for (at, block) in self.blocks.iter_mut().enumerate().filter(|(_, block)| block.is_stale) {
            let news = block.count(self.size);
            let lanes = (0..LANES).fold(0, |all, lane| all | all_if(news[lane] != 0) & 1 << lane);
            for lane in each(lanes).map(|lane| lane.trailing_zeros() as usize) {
                let house = LANES * at + lane;
                let required = each(news[lane])
                    .try_for_each(|digit| board.require_one(self.sets[house], digit));
                required.map_err(|_| &self.houses[house][..])?;
            }
        }
        Ok(())
    }

    /// Each house's cells, and the digits that have just two places among them.
    #[inline]
    pub fn with_two_places(&self) -> impl Iterator<Item = (CellSet, Mask)> {
        self.sets.iter().copied().zip(self.blocks.iter().flat_map(|block| block.two))
    }
}
