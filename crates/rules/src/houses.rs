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
    /// The digits that are not placed, and have one place or none.
    #[inline]
    fn singles(&mut self, size: usize) -> Lanes {
        let [mut once, mut twice, mut placed] = [[0; LANES]; 3];
        for digits in &self.places[..size] {
            for lane in 0..LANES {
                placed[lane] |= digits[lane] & all_if(is_single(digits[lane]));
                twice[lane] |= once[lane] & digits[lane];
                once[lane] |= digits[lane];
            }
        }
        std::array::from_fn(|lane| between(1, size as i32) & !twice[lane] & !placed[lane])
    }

    /// The digits that have come down to two places, or to three, since the last call.
    #[inline]
    fn few(&mut self, size: usize) -> Lanes {
        let [mut once, mut twice, mut thrice, mut more] = [[0; LANES]; 4];
        for digits in &self.places[..size] {
            for lane in 0..LANES {
                more[lane] |= thrice[lane] & digits[lane];
                thrice[lane] |= twice[lane] & digits[lane];
                twice[lane] |= once[lane] & digits[lane];
                once[lane] |= digits[lane];
            }
        }
        let (two, three) = (self.two, self.three);
        self.two = std::array::from_fn(|lane| twice[lane] & !thrice[lane]);
        self.three = std::array::from_fn(|lane| thrice[lane] & !more[lane]);
        std::array::from_fn(|lane| self.two[lane] & !two[lane] | self.three[lane] & !three[lane])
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
            block.few(self.size);
        }
    }

    /// Places the hidden singles. The error is a house that has no place for a digit.
    #[inline]
    pub fn place_singles(&mut self, board: &mut Board<'_>) -> Result<(), &'a [Cell]> {
        self.require(board, Block::singles)
    }

    /// Takes each digit that has few places from the cells that see them all.
    #[inline]
    pub fn lock_candidates(&mut self, board: &mut Board<'_>) -> Result<(), &'a [Cell]> {
        self.require(board, Block::few)
    }

    #[inline]
    fn require(
        &mut self,
        board: &mut Board<'_>,
        digits: impl Fn(&mut Block, usize) -> Lanes,
    ) -> Result<(), &'a [Cell]> {
        for (at, block) in self.blocks.iter_mut().enumerate() {
            let news = digits(block, self.size);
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
