//! A model laid out for speed: what each cell sets off when it loses a candidate.

use std::collections::HashMap;

use crate::bits::{Cell, Mask, between, is_single};
use crate::board::Board;
use crate::constraints::{Constraint, Relation, reversed};
use crate::houses::Houses;
use crate::model::{Grounded, Model, Origin};

/// A derived sum that has been run so often is dropped if fewer than one run in so many were of use.
const TRIAL_RUNS: u64 = 500;
const RUNS_FOR_A_USE: u64 = 8;

/// What a relation leaves one cell, for each low byte and each high byte of the other's candidates.
type Supports = [[Mask; 256]; 2];

pub struct Network<'a> {
    pub houses: Houses<'a>,
    has_combined_sums: bool,
    /// For each cell, those that it is related to, and the index of their `supports`.
    links: Vec<Vec<(Cell, usize)>>,
    supports: Vec<Supports>,
    /// The cheap ones first.
    constraints: Vec<Listed<'a>>,
    /// For each cell, a bit for each constraint that it is in.
    watchers: Vec<u64>,
    /// A bit for each constraint that waits to be run. This queue never allocates.
    waiting: Vec<u64>,
}

struct Listed<'a> {
    constraint: &'a Constraint,
    /// Whether the others imply it, so that it can go.
    is_derived: bool,
    /// How often it has been run, and how often that was of use.
    runs: u64,
    uses: u64,
}

/// The cells of what could not be met.
pub enum Conflict<'a> {
    Between([Cell; 2]),
    In(&'a [Cell]),
}

impl Conflict<'_> {
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Between(cells) => cells,
            Self::In(cells) => cells,
        }
    }
}

impl<'a> Network<'a> {
    /// `sums` are the model's combined sums, if those have been worked out.
    pub fn new(model: &'a Model, sums: Option<&'a [Grounded]>) -> Self {
        let (count, size) = (model.cell_count(), model.size());
        let all = between(1, size as i32);
        let houses = Houses::new(&model.houses, size);
        let (mut links, mut supports, mut known) =
            (vec![Vec::new(); count], Vec::new(), HashMap::new());
        let mut constraints = Vec::new();
        let differing: Relation =
            std::array::from_fn(
                |digit| if all >> digit & 1 == 1 { all & !(1 << digit) } else { 0 },
            );
        let stated = model
            .constraints
            .iter()
            .map(|(origin, each)| (each, !matches!(origin, Origin::Rule(_))));
        for (constraint, is_derived) in
            stated.chain(sums.into_iter().flatten().map(|(_, each)| (each, true)))
        {
            match *constraint {
                Constraint::Distinct(_) | Constraint::House(_) => {}
                Constraint::Pair(_, relation) if relation == differing => {}
                Constraint::Pair([a, b], mut relation) => {
                    if model.peers[usize::from(a)].contains(b) {
                        relation = std::array::from_fn(|digit| relation[digit] & differing[digit]);
                    }
                    let forward = *known.entry(relation).or_insert_with(|| {
                        supports
                            .extend([relation, reversed(&relation)].map(|each| tabled(&each, all)));
                        supports.len() - 2
                    });
                    links[usize::from(a)].push((b, forward));
                    links[usize::from(b)].push((a, forward + 1));
                }
                _ => constraints.push(Listed { constraint, is_derived, runs: 0, uses: 0 }),
            }
        }
        constraints.sort_by_key(|listed| match listed.constraint {
            Constraint::Sum(sum) => 2 * sum.cells.len(),
            other => other.cells().len(),
        });
        let words = constraints.len().div_ceil(64);
        let mut watchers = vec![0; count * words];
        for (index, Listed { constraint, .. }) in constraints.iter().enumerate() {
            constraint.cells().iter().for_each(|&cell| {
                watchers[usize::from(cell) * words + index / 64] |= 1 << (index % 64)
            });
        }
        Self {
            houses,
            has_combined_sums: sums.is_some(),
            links,
            supports,
            constraints,
            watchers,
            waiting: vec![0; words],
        }
    }

    pub fn has_combined_sums(&self) -> bool {
        self.has_combined_sums
    }

    /// No cell sets them off any more.
    pub fn drop_idle_sums(&mut self) {
        let words = self.waiting.len();
        for (index, Listed { constraint, is_derived, runs, uses }) in
            self.constraints.iter().enumerate()
        {
            if *is_derived && *runs > TRIAL_RUNS.max(uses * RUNS_FOR_A_USE) {
                for &cell in constraint.cells() {
                    self.watchers[usize::from(cell) * words + index / 64] &= !(1 << (index % 64));
                }
            }
        }
    }

    /// Runs every constraint, and follows that up.
    pub fn start(&mut self, board: &mut Board<'_>) -> Result<(), Conflict<'a>> {
        // No change would ever set off one without a cell.
        for constraint in self
            .constraints
            .iter()
            .map(|each| each.constraint)
            .filter(|each| each.cells().is_empty())
        {
            constraint.narrow(board).map_err(|_| Conflict::In(&[]))?;
        }
        board.changed = (0..=Cell::MAX).take(self.links.len()).collect();
        self.propagate(board)
    }

    /// Follows up the board's changes until nothing more follows.
    pub fn propagate(&mut self, board: &mut Board<'_>) -> Result<(), Conflict<'a>> {
        self.waiting.fill(0);
        let mut next = 0;
        loop {
            while !board.changed.is_empty() {
                self.pass_on_all(board)?;
            }
            // Going round, and not back to the cheapest each time, lets changes gather before each is run.
            let Some(index) = self.first_waiting(next) else {
                self.houses.place_singles(board).map_err(Conflict::In)?;
                if board.changed.is_empty() && self.first_waiting(0).is_none() {
                    // Most digits that have few places are soon placed, so this waits until nothing else follows.
                    self.houses.lock_candidates(board).map_err(Conflict::In)?;
                    if board.changed.is_empty() {
                        return Ok(());
                    }
                }
                next = 0;
                continue;
            };
            let (listed, others) = (&mut self.constraints[index], !(1 << (index % 64)));
            self.waiting[index / 64] &= others;
            let (constraint, narrowed) = (listed.constraint, listed.constraint.narrow(board));
            listed.runs += 1;
            listed.uses += u64::from(narrowed.is_err() | !board.changed.is_empty());
            narrowed.map_err(|_| Conflict::In(constraint.cells()))?;
            // A cage has nothing to add to its own changes.
            if matches!(constraint, Constraint::Cage(_)) && !board.changed.is_empty() {
                self.pass_on_all(board)?;
                self.waiting[index / 64] &= others;
            }
            next = index + 1;
        }
    }

    #[inline]
    fn first_waiting(&self, from: usize) -> Option<usize> {
        let (mut at, mut word) = (from / 64, self.waiting.get(from / 64)? & !0 << (from % 64));
        while word == 0 {
            (at, word) = (at + 1, *self.waiting.get(at + 1)?);
        }
        Some(64 * at + word.trailing_zeros() as usize)
    }

    /// Passes on the changes so far, and leaves those that follow from them.
    #[inline]
    fn pass_on_all(&mut self, board: &mut Board<'_>) -> Result<(), Conflict<'a>> {
        std::mem::take(&mut board.changed).cells().try_for_each(|cell| self.pass_on(board, cell))
    }

    #[inline(always)]
    fn pass_on(&mut self, board: &mut Board<'_>, cell: Cell) -> Result<(), Conflict<'a>> {
        let (digits, index, words) = (board.at(cell), usize::from(cell), self.waiting.len());
        if is_single(digits) {
            board
                .strike(board.peers[index], digits)
                .map_err(|other| Conflict::Between([cell, other]))?;
        }
        self.houses.set(cell, digits);
        let [low, high] = digits.to_le_bytes().map(usize::from);
        for &(other, table) in &self.links[index] {
            let [by_low, by_high] = &self.supports[table];
            board
                .keep(other, by_low[low] | by_high[high])
                .map_err(|_| Conflict::Between([cell, other]))?;
        }
        self.waiting
            .iter_mut()
            .zip(&self.watchers[index * words..])
            .for_each(|(waiting, own)| *waiting |= own);
        Ok(())
    }
}

fn tabled(relation: &Relation, all: Mask) -> Supports {
    let mut supports = [[0; 256]; 2];
    for ((table, partners), most) in
        supports.iter_mut().zip(relation.chunks(8)).zip(all.to_le_bytes())
    {
        for byte in 1..=usize::from(most) {
            table[byte] = table[byte & (byte - 1)] | partners[byte.trailing_zeros() as usize];
        }
    }
    supports
}
