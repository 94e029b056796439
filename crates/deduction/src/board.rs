//! A position: the digits placed and the candidates left, seen by cell and by house.

use std::rc::Rc;

use sudoku_core::{Digits, Puzzle, Shape};

use crate::bits::ones;
use crate::tables::Tables;

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// The cell, as an index into the shape.
    pub cell: usize,
    /// The digit, from 1.
    pub digit: u8,
}

impl Candidate {
    /// The digit in the cell.
    pub fn new(cell: usize, digit: u8) -> Self {
        Self { cell, digit }
    }
}

/// A position. Every change notes the singles that it leaves, and whether it breaks a rule.
///
/// A *place* is a cell's index within a house, and a set of places is the bits of a word.
#[derive(Clone)]
pub struct Board {
    tables: Rc<Tables>,
    size: usize,
    values: Vec<u8>,
    /// Empty for a filled cell.
    candidates: Vec<Digits>,
    /// For each house and digit, the places in the house that may hold it; none once it is placed.
    places: Vec<u64>,
    /// For each house, flags that any change sets and the solver clears as it looks the house
    /// over.
    unseen: Vec<u8>,
    /// Singles that have appeared and may not be placed yet.
    singles: Vec<Candidate>,
    blanks: usize,
    broken: bool,
}

impl Board {
    /// The clues of a puzzle, and the candidates that they and any pencil marks leave.
    pub fn new(puzzle: &Puzzle) -> Self {
        let (shape, values) = (puzzle.shape(), puzzle.clues().to_vec());
        let (size, houses) = (shape.size(), shape.houses());
        let mut candidates: Vec<Digits> =
            (0..values.len()).map(|cell| puzzle.allowed(cell)).collect();
        let given: Vec<Digits> = houses
            .iter()
            .map(|house| house.cells().iter().map(|&cell| values[cell]).collect())
            .collect();
        let mut broken = false;
        for (house, &given) in houses.iter().zip(&given) {
            broken |=
                house.cells().iter().filter(|&&cell| values[cell] != 0).count() != given.len();
            house.cells().iter().for_each(|&cell| candidates[cell] -= given);
        }
        let (tables, mut places) = (Tables::of(shape), vec![0; houses.len() * size]);
        for (slots, &digits) in tables.slots.iter().zip(&candidates) {
            for digit in digits {
                slots.iter().for_each(|slot| {
                    places[slot.house * size + usize::from(digit) - 1] |= slot.bit
                });
            }
        }
        let blanks = values.iter().filter(|&&value| value == 0).count();
        let unseen = vec![u8::MAX; houses.len()];
        let mut board = Self {
            tables,
            size,
            values,
            candidates,
            places,
            unseen,
            singles: Vec::new(),
            blanks,
            broken,
        };
        for cell in (0..board.values.len()).filter(|&cell| puzzle.clues()[cell] == 0) {
            board.review_cell(cell);
        }
        for (house, &given) in given.iter().enumerate() {
            (Digits::up_to(size) - given).for_each(|digit| board.review_house(house, digit));
        }
        board
    }

    /// What is looked up about the shape.
    #[inline]
    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    /// The shape.
    #[inline]
    pub fn shape(&self) -> &Shape {
        &self.tables.shape
    }

    /// Each cell's digit, with 0 for a blank.
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// What a cell may still hold; nothing if it is filled.
    #[inline]
    pub fn candidates(&self, cell: usize) -> Digits {
        self.candidates[cell]
    }

    /// The places of each digit in a house, the digit 1 first.
    #[inline]
    pub fn places_in(&self, house: usize) -> &[u64] {
        &self.places[house * self.size..][..self.size]
    }

    /// Where a digit may still go in a house.
    #[inline]
    pub fn places(&self, house: usize, digit: u8) -> u64 {
        self.places[house * self.size + usize::from(digit) - 1]
    }

    /// The cells at some places of a house.
    #[inline]
    pub fn cells(&self, house: usize, places: u64) -> impl Iterator<Item = usize> + Clone {
        let cells = self.shape().houses()[house].cells();
        ones(places).map(|place| cells[place])
    }

    /// The cells that are not filled.
    pub fn blank_cells(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.values.len()).filter(|&cell| self.values[cell] == 0)
    }

    /// The candidates that `cells` have among `digits`.
    pub fn among(
        &self,
        cells: impl IntoIterator<Item = usize>,
        digits: Digits,
    ) -> impl Iterator<Item = Candidate> {
        cells.into_iter().flat_map(move |cell| {
            (self.candidates(cell) & digits).map(move |digit| Candidate { cell, digit })
        })
    }

    /// The candidates for `digit` that see every one of `cells`.
    pub fn seen_by_all(&self, cells: &[usize], digit: u8) -> impl Iterator<Item = Candidate> {
        let peers = self
            .shape()
            .peers(cells[0])
            .iter()
            .filter(move |&&peer| self.candidates[peer].contains(digit));
        peers
            .filter(|&&peer| cells[1..].iter().all(|&cell| self.tables.sees(cell, peer)))
            .map(move |&cell| Candidate { cell, digit })
    }

    /// How many cells are not filled.
    pub fn blanks(&self) -> usize {
        self.blanks
    }

    /// Whether some cell, or some digit of a house, has run out of options.
    pub fn is_broken(&self) -> bool {
        self.broken
    }

    /// Whether a house has changed since this was last asked with the same flag.
    #[inline]
    pub(crate) fn take_unseen(&mut self, house: usize, flag: u8) -> bool {
        let unseen = self.unseen[house] & flag != 0;
        self.unseen[house] &= !flag;
        unseen
    }

    /// Takes a candidate away or puts it back, and notices nothing: for trying out an assumption.
    #[inline]
    pub fn toggle(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell] =
            Digits::from_bits(self.candidates[cell].bits() ^ Digits::only(digit).bits());
        for slot in &self.tables.slots[cell] {
            self.places[slot.house * self.size + usize::from(digit) - 1] ^= slot.bit;
        }
    }

    /// The two cells, if a digit has exactly two places in a house.
    #[inline]
    pub fn conjugates(&self, house: usize, digit: u8) -> Option<[usize; 2]> {
        let mut cells = self.cells(house, self.places(house, digit));
        let pair = [cells.next()?, cells.next()?];
        cells.next().is_none().then_some(pair)
    }

    /// The index of every house.
    pub fn houses(&self) -> std::ops::Range<usize> {
        0..self.unseen.len()
    }

    /// Every digit of the shape.
    pub fn digits(&self) -> Digits {
        Digits::up_to(self.size)
    }

    /// How many of a house's cells are blank.
    pub fn blanks_in(&self, house: usize) -> usize {
        self.places_in(house).iter().filter(|&&places| places != 0).count()
    }

    /// Makes some eliminations, and then some placements.
    pub fn apply(&mut self, placements: &[Candidate], eliminations: &[Candidate]) {
        eliminations.iter().for_each(|&candidate| self.eliminate(candidate));
        placements.iter().for_each(|&candidate| self.place(candidate));
    }

    /// Places every single, and those that this uncovers.
    pub fn place_singles(&mut self) {
        while let Some(single) = self.singles.pop().filter(|_| !self.broken) {
            self.place(single);
        }
    }

    /// Places the single that has waited longest, unless the position is broken.
    pub fn place_oldest_single(&mut self) -> Option<Candidate> {
        let is_due = |single: &Candidate| !self.broken && self.values[single.cell] == 0;
        let oldest = self.singles.iter().position(is_due)?;
        let single = self.singles.drain(..=oldest).next_back()?;
        self.place(single);
        Some(single)
    }

    /// Fills a cell, and takes its digit from its peers.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        if !self.candidates[cell].contains(digit) {
            self.broken |= self.values[cell] != digit;
            return;
        }
        (self.values[cell], self.blanks) = (digit, self.blanks - 1);
        for other in std::mem::take(&mut self.candidates[cell]) - Digits::only(digit) {
            self.remove_from_houses(cell, other);
        }
        let tables = Rc::clone(&self.tables);
        for slot in &tables.slots[cell] {
            let rivals =
                std::mem::take(&mut self.places[slot.house * self.size + usize::from(digit) - 1])
                    & !slot.bit;
            let cells = tables.shape.houses()[slot.house].cells();
            ones(rivals).for_each(|place| self.eliminate(Candidate { cell: cells[place], digit }));
            self.unseen[slot.house] = u8::MAX;
        }
    }

    /// Takes a candidate away, if it is still there.
    #[inline]
    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        if self.candidates[cell].contains(digit) {
            self.candidates[cell] -= Digits::only(digit);
            self.review_cell(cell);
            self.remove_from_houses(cell, digit);
        }
    }

    #[inline]
    fn remove_from_houses(&mut self, cell: usize, digit: u8) {
        for slot in &self.tables.slots[cell] {
            let places = &mut self.places[slot.house * self.size + usize::from(digit) - 1];
            let before = *places;
            *places &= !slot.bit;
            self.unseen[slot.house] = u8::MAX;
            if before != 0 && *places & places.wrapping_sub(1) == 0 {
                match self.tables.shape.houses()[slot.house]
                    .cells()
                    .get(places.trailing_zeros() as usize)
                {
                    Some(&cell) => self.singles.push(Candidate { cell, digit }),
                    None => self.broken = true,
                }
            }
        }
    }

    #[inline]
    fn review_cell(&mut self, cell: usize) {
        self.broken |= self.candidates[cell].is_empty();
        if let Some(digit) = self.candidates[cell].single() {
            self.singles.push(Candidate { cell, digit });
        }
    }

    fn review_house(&mut self, house: usize, digit: u8) {
        let places = self.places(house, digit);
        self.broken |= places == 0;
        if places.is_power_of_two() {
            let cell = self.shape().houses()[house].cells()[places.trailing_zeros() as usize];
            self.singles.push(Candidate { cell, digit });
        }
    }
}
