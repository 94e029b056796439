//! The candidates of a position, numbered, and the links that chains follow between them.

use sudoku_core::{Digits, HouseKind};
use sudoku_deduction::{Board, Candidate};

/// The number of a candidate.
pub type Id = u32;

pub struct Links<'a> {
    pub board: &'a Board,
    /// Row by row, digits ascending.
    pub candidates: Vec<Candidate>,
    ids: Vec<Id>,
    /// Each candidate's rivals: those in its cell, then those in its houses.
    rivals: Lists<Id>,
    /// How many of them are in its cell.
    in_cell: Vec<usize>,
    /// Each cell's houses in the order that Sudoku Explainer follows them: box, row, column.
    houses: Lists<usize>,
}

impl<'a> Links<'a> {
    pub fn new(board: &'a Board) -> Self {
        let (shape, size) = (board.shape(), board.shape().size());
        let (mut candidates, mut ids) =
            (Vec::with_capacity(4 * board.blanks()), vec![0; shape.cell_count() * size]);
        let mut in_cell = Vec::with_capacity(candidates.capacity());
        let slot = |cell: usize, digit: u8| cell * size + usize::from(digit) - 1;
        for cell in board.blank_cells() {
            for digit in board.candidates(cell) {
                ids[slot(cell, digit)] = candidates.len() as Id;
                candidates.push(Candidate { cell, digit });
            }
            in_cell.resize(candidates.len(), board.candidates(cell).len().saturating_sub(1));
        }
        let houses = Lists::build(shape.cell_count(), |cell, houses, start| {
            houses.extend(shape.houses_of(cell));
            houses[start..]
                .sort_by_key(|&house: &usize| shape.houses()[house].kind() == HouseKind::Column);
        });
        // For each cell, the last candidate that listed it, since a peer may share two houses.
        let mut listed_by = vec![usize::MAX; shape.cell_count()];
        let rivals = Lists::build(candidates.len(), |id, rivals, _| {
            let Candidate { cell, digit } = candidates[id];
            (board.candidates(cell) - Digits::only(digit))
                .for_each(|other| rivals.push(ids[slot(cell, other)]));
            listed_by[cell] = id;
            for &house in houses.get(cell) {
                let new = board
                    .cells(house, board.places(house, digit))
                    .filter(|&peer| std::mem::replace(&mut listed_by[peer], id) != id);
                new.for_each(|peer| rivals.push(ids[slot(peer, digit)]));
            }
        });
        Self { board, candidates, ids, rivals, in_cell, houses }
    }

    #[inline]
    pub fn houses_of(&self, cell: usize) -> &[usize] {
        self.houses.get(cell)
    }

    #[inline]
    pub fn id(&self, cell: usize, digit: u8) -> Id {
        self.ids[cell * self.board.shape().size() + usize::from(digit) - 1]
    }

    #[inline]
    pub fn candidate(&self, id: Id) -> Candidate {
        self.candidates[id as usize]
    }

    pub fn all(&self) -> std::ops::Range<Id> {
        0..self.candidates.len() as Id
    }

    /// The candidates that are false if this one is true: in its houses and, if `in_cell`, in its
    /// cell.
    #[inline]
    pub fn rivals(&self, id: Id, in_cell: bool) -> &[Id] {
        &self.rivals.get(id as usize)[if in_cell { 0 } else { self.in_cell[id as usize] }..]
    }

    /// The candidates that are false if any of these is true.
    pub fn common_rivals(&self, ids: &[Id]) -> impl Iterator<Item = Candidate> {
        let rivals = ids.first().map_or(&[][..], |&first| self.rivals(first, true));
        let is_common = |rival: &&Id| ids.iter().all(|&id| self.rivals(id, true).contains(rival));
        rivals.iter().filter(is_common).map(|&rival| self.candidate(rival))
    }

    /// On `board`, the candidate that is true if this one is false because its cell has no third.
    #[inline]
    pub fn partner_in_cell(&self, board: &Board, id: Id) -> Option<Id> {
        let Candidate { cell, digit } = self.candidate(id);
        (board.candidates(cell) - Digits::only(digit)).single().map(|other| self.id(cell, other))
    }

    /// The same for a house in which the digit has no third place.
    #[inline]
    pub fn partner_in_house(&self, board: &Board, id: Id, house: usize) -> Option<Id> {
        let Candidate { cell, digit } = self.candidate(id);
        board.conjugates(house, digit).map(|[a, b]| self.id(if a == cell { b } else { a }, digit))
    }
}

/// Many short lists, stored end to end.
pub struct Lists<T> {
    items: Vec<T>,
    starts: Vec<usize>,
}

impl<T> Lists<T> {
    /// `fill` appends list `n`, given where it starts.
    pub fn build(count: usize, mut fill: impl FnMut(usize, &mut Vec<T>, usize)) -> Self {
        let mut lists =
            Self { items: Vec::with_capacity(8 * count), starts: Vec::with_capacity(count + 1) };
        for list in 0..count {
            let start = lists.items.len();
            lists.starts.push(start);
            fill(list, &mut lists.items, start);
        }
        lists.starts.push(lists.items.len());
        lists
    }

    #[inline]
    pub fn get(&self, list: usize) -> &[T] {
        &self.items[self.starts[list]..self.starts[list + 1]]
    }
}
