//! A puzzle as *groups*, of whose candidates exactly one is right: those of a cell, and those of a
//! digit in a house.
//!
//! An *atom* is a claim that a group's right candidate is among some of its members. Each candidate
//! is one, and so is each *segment*: a digit's candidates in the cells that a line shares with a box.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use sudoku_core::{Digits, HouseKind, Search, Shape};

use crate::crossing;

/// The candidates come first, and then the segments.
pub type Atom = u32;

/// Some members of a group, a bit for each.
#[derive(Clone, Copy)]
pub struct Part {
    pub group: u32,
    pub members: u64,
}

/// Lists that lie one after another in memory.
pub struct Lists<T> {
    items: Vec<T>,
    starts: Vec<u32>,
}

impl<T> Lists<T> {
    fn new(lists: Vec<Vec<T>>) -> Self {
        let ends = lists.iter().scan(0, |end, list| {
            *end += list.len() as u32;
            Some(*end)
        });
        Self {
            starts: [0].into_iter().chain(ends).collect(),
            items: lists.into_iter().flatten().collect(),
        }
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline(always)]
    pub fn get(&self, list: u32) -> &[T] {
        &self.items[self.starts[list as usize] as usize..self.starts[list as usize + 1] as usize]
    }
}

/// The groups and atoms of one puzzle, with the lists that lead from each to the other.
pub struct GroupTables {
    /// The cell and the digit of each candidate.
    pub candidates: Vec<(usize, u8)>,
    /// The candidates of each group.
    pub members: Lists<Atom>,
    /// What each atom is in each of its groups.
    pub parts: Lists<Part>,
    /// The segments of each group, with their members.
    pub segments: Lists<(Atom, u64)>,
    /// The segments that each atom lies in.
    pub wider: Lists<Atom>,
}

/// For each line or box that crosses a house in two or more of these cells, their places among them.
fn crossings(shape: &Shape, kind: HouseKind, cells: &[usize]) -> Vec<u64> {
    let mut found = Vec::new();
    for key in crossing::of(kind) {
        let mut places = Vec::from_iter(
            cells.iter().enumerate().map(|(place, &cell)| (key(shape, cell), 1 << place)),
        );
        places.sort_unstable();
        let runs = places.chunk_by(|a, b| a.0 == b.0).filter(|run| run.len() > 1);
        found.extend(runs.map(|run| run.iter().map(|place| place.1).sum::<u64>()));
    }
    found
}

/// The items at the places of some bits.
#[inline(always)]
fn pick<T: Copy>(all: &[T], mut bits: u64) -> impl Iterator<Item = T> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(all[place])
    })
}

impl GroupTables {
    /// The tables for the cells that have several of the `options`. No single may be left among those.
    pub fn new(
        shape: &Shape,
        options: &[Digits],
        search: &mut Search<'_>,
    ) -> ControlFlow<(), Self> {
        let (mut candidates, mut groups, mut first) =
            (Vec::new(), Vec::new(), vec![0; options.len()]);
        let is_open = |cell: &usize| options[*cell].single().is_none();
        for cell in (0..options.len()).filter(is_open) {
            first[cell] = candidates.len() as Atom;
            candidates.extend(options[cell].map(|digit| (cell, digit)));
            groups.push(Vec::from_iter(first[cell]..candidates.len() as Atom));
        }
        // Each set of candidates that lies in a crossing, with the groups that have it.
        let mut shares = BTreeMap::<Vec<Atom>, Vec<Part>>::new();
        for house in shape.houses() {
            search.check()?;
            let open = Vec::from_iter(house.cells().iter().copied().filter(is_open));
            for digit in open.iter().fold(Digits::NONE, |missing, &cell| missing | options[cell]) {
                let cells = Vec::from_iter(
                    open.iter().copied().filter(|&cell| options[cell].contains(digit)),
                );
                let lower = Digits::up_to(usize::from(digit) - 1);
                let atoms = Vec::from_iter(
                    cells.iter().map(|&cell| first[cell] + (options[cell] & lower).len() as Atom),
                );
                for members in crossings(shape, house.kind(), &cells) {
                    let part = Part { group: groups.len() as u32, members };
                    shares.entry(pick(&atoms, members).collect()).or_default().push(part);
                }
                groups.push(atoms);
            }
        }
        shares.retain(|_, parts| parts.len() > 1);
        ControlFlow::Continue(Self::index(candidates, groups, shares))
    }

    fn index(
        candidates: Vec<(usize, u8)>,
        groups: Vec<Vec<Atom>>,
        shares: BTreeMap<Vec<Atom>, Vec<Part>>,
    ) -> Self {
        let mut parts = vec![Vec::new(); candidates.len()];
        for (group, members) in (0..).zip(&groups) {
            for (place, &member) in members.iter().enumerate() {
                parts[member as usize].push(Part { group, members: 1 << place });
            }
        }
        let mut segments = vec![Vec::new(); groups.len()];
        let mut wider = vec![Vec::new(); candidates.len() + shares.len()];
        for (segment, (members, own)) in (candidates.len() as Atom..).zip(shares) {
            members.iter().for_each(|&member| wider[member as usize].push(segment));
            own.iter().for_each(|part| segments[part.group as usize].push((segment, part.members)));
            parts.push(own);
        }
        let (members, parts) = (Lists::new(groups), Lists::new(parts));
        Self {
            candidates,
            members,
            parts,
            segments: Lists::new(segments),
            wider: Lists::new(wider),
        }
    }

    /// An atom as a part of its first group.
    #[inline(always)]
    pub fn part(&self, atom: Atom) -> Part {
        self.parts.get(atom)[0]
    }

    /// Shows `visit` a candidate's parts. Nearly always they are four, and that loop is unrolled.
    #[inline(always)]
    pub fn for_each_part(&self, candidate: Atom, mut visit: impl FnMut(Part)) {
        match self.parts.get(candidate) {
            &[cell, first, second, third] => {
                visit(cell);
                visit(first);
                visit(second);
                visit(third);
            }
            parts => parts.iter().copied().for_each(visit),
        }
    }

    /// The candidates of a part.
    #[inline(always)]
    pub fn each(&self, part: Part) -> impl Iterator<Item = Atom> {
        pick(self.members.get(part.group), part.members)
    }

    /// A bit for each member of a group.
    #[inline(always)]
    pub fn whole(&self, group: u32) -> u64 {
        (1 << self.members.get(group).len()) - 1
    }
}
