//! A classic position as an exact cover: 729 candidates, and 324 constraints that each take one of nine.

use sudoku_deduction::bits::ones;
use sudoku_deduction::{Board, Candidate};

/// A candidate: nine times its cell, plus its digit from 0.
pub type Id = u16;
/// A cell, or from 81 on a digit in a house.
pub type Constraint = u16;

pub const CANDIDATES: usize = 729;
const CONSTRAINTS: usize = 324;

/// The first house of each kind.
pub const BOXES: usize = 0;
pub const ROWS: usize = 9;
pub const COLUMNS: usize = 18;

/// A candidate's place in one of its constraints.
#[derive(Clone, Copy)]
pub struct Slot {
    pub constraint: Constraint,
    pub bit: u16,
}

struct Tables {
    slots: [[Slot; 4]; CANDIDATES],
    members: [[Id; 16]; CONSTRAINTS],
    rivals: [Set; CANDIDATES],
}

static TABLES: Tables = {
    let mut tables = Tables {
        slots: [[Slot { constraint: 0, bit: 0 }; 4]; CANDIDATES],
        members: [[0; 16]; CONSTRAINTS],
        rivals: [Set::EMPTY; CANDIDATES],
    };
    let mut at = 0;
    while at < 4 * CANDIDATES {
        let (id, slot) = (at / 4, at % 4);
        let (row, column, digit) = (id / 81, id / 9 % 9, id % 9);
        let (constraint, place) = [
            ((id / 9) as Constraint, digit),
            (in_house(BOXES + row / 3 * 3 + column / 3, digit), row % 3 * 3 + column % 3),
            (in_house(ROWS + row, digit), column),
            (in_house(COLUMNS + column, digit), row),
        ][slot];
        tables.slots[id][slot] = Slot { constraint, bit: 1 << place };
        tables.members[constraint as usize][place] = id as Id;
        at += 1;
    }
    let mut at = 0;
    while at < 81 * CONSTRAINTS {
        let members = &tables.members[at / 81];
        let (id, rival) = (members[at / 9 % 9], members[at % 9]);
        if id != rival {
            tables.rivals[id as usize].insert(rival);
        }
        at += 1;
    }
    tables
};

pub const fn in_house(house: usize, digit: usize) -> Constraint {
    (81 + 9 * house + digit) as Constraint
}

pub fn house_of(constraint: Constraint) -> usize {
    usize::from(constraint - 81) / 9
}

/// A candidate's cell, box, row and column: the order in which Sudoku Explainer follows them.
#[inline]
pub fn slots(id: Id) -> &'static [Slot; 4] {
    &TABLES.slots[usize::from(id)]
}

/// The candidates at some places of a constraint.
#[inline]
pub fn members(constraint: Constraint, places: u16) -> impl Iterator<Item = Id> + Clone {
    let members = &TABLES.members[usize::from(constraint)];
    ones(places.into()).map(|place| members[place % 16])
}

/// The candidates that share a constraint with this one.
#[inline]
pub fn rivals(id: Id) -> &'static Set {
    &TABLES.rivals[usize::from(id)]
}

pub fn candidate(id: Id) -> Candidate {
    Candidate::new(usize::from(id / 9), (id % 9 + 1) as u8)
}

/// For each constraint, the places that are left.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position([u16; CONSTRAINTS]);

impl Position {
    pub fn of(board: &Board) -> Self {
        let mut position = Self([0; CONSTRAINTS]);
        for cell in board.blank_cells() {
            members(cell as Constraint, board.candidates(cell).bits() as u16)
                .for_each(|id| position.toggle(id));
        }
        position
    }

    #[inline]
    pub fn places(&self, constraint: Constraint) -> u16 {
        self.0[usize::from(constraint)]
    }

    #[inline]
    pub fn left(&self, constraint: Constraint) -> impl Iterator<Item = Id> + Clone + use<> {
        members(constraint, self.places(constraint))
    }

    /// What else is left in a candidate's constraint.
    #[inline]
    pub fn others(&self, slot: Slot) -> impl Iterator<Item = Id> + Clone + use<> {
        members(slot.constraint, self.places(slot.constraint) & !slot.bit)
    }

    /// The candidate that is true if this one is false, because the constraint has no third.
    #[inline]
    pub fn partner(&self, slot: Slot) -> Option<Id> {
        let others = self.places(slot.constraint) & !slot.bit;
        members(slot.constraint, others).next().filter(|_| others & others.wrapping_sub(1) == 0)
    }

    #[inline]
    pub fn toggle(&mut self, id: Id) {
        slots(id).iter().for_each(|slot| self.0[usize::from(slot.constraint)] ^= slot.bit);
    }

    /// The candidates of the cells that have a choice, row by row.
    pub fn open(&self) -> impl Iterator<Item = Id> {
        (0..81)
            .filter(|&cell| !self.places(cell).is_power_of_two())
            .flat_map(|cell| self.left(cell))
    }
}

/// A set of candidates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Set([u64; 12]);

impl Set {
    pub const EMPTY: Self = Self([0; 12]);

    #[inline]
    pub const fn insert(&mut self, id: Id) {
        self.0[id as usize / 64] |= 1 << (id % 64);
    }

    #[inline]
    pub fn contains(&self, id: Id) -> bool {
        self.0[usize::from(id) / 64] >> (id % 64) & 1 != 0
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn and(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline]
    pub fn or(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn iter(&self) -> impl Iterator<Item = Id> {
        (0..).zip(self.0).flat_map(|(word, bits)| ones(bits).map(move |bit| 64 * word + bit as Id))
    }
}

impl FromIterator<Id> for Set {
    fn from_iter<I: IntoIterator<Item = Id>>(ids: I) -> Self {
        let mut set = Self::EMPTY;
        ids.into_iter().for_each(|id| set.insert(id));
        set
    }
}
