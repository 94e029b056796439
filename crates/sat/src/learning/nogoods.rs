//! What has been learnt: sets of atoms that cannot all be true. Each is watched at its first two
//! atoms, and looked at only when one of those comes true.

use super::groups::{Atom, GroupTables, Part};
use super::position::Position;

/// How many nogoods are kept at first, and how many more after each clearing.
const FIRST_ROOM: usize = 3000;
const MORE_ROOM: usize = 50;
/// A nogood of no more levels than this is never forgotten.
const CORE_LEVELS: u32 = 3;
/// In choosing which to forget, a level weighs as much as going unused for this many dead ends.
const AGE_PER_LEVEL: u64 = 500;

#[derive(Clone, Copy)]
struct Watch {
    nogood: u32,
    /// Another of its atoms. While that is false, the nogood need not be fetched.
    blocker: Part,
}

pub struct Nogood {
    atoms: Box<[Atom]>,
    /// How many levels its atoms had. Few make a useful nogood, and 0 one that must stay.
    levels: u32,
    /// How many had been learnt when it last took part in a dead end.
    last_used: u64,
}

impl Nogood {
    pub fn new(atoms: Box<[Atom]>, levels: u32) -> Self {
        Self { atoms, levels, last_used: 0 }
    }
}

pub struct Nogoods {
    all: Vec<Nogood>,
    /// For each atom.
    watches: Vec<Vec<Watch>>,
    learnt: u64,
    room: usize,
}

impl Nogoods {
    pub fn new(tables: &GroupTables) -> Self {
        Self {
            all: Vec::new(),
            watches: vec![Vec::new(); tables.parts.len()],
            learnt: 0,
            room: FIRST_ROOM,
        }
    }

    /// How many there have been, forgotten ones included.
    pub fn learnt(&self) -> u64 {
        self.learnt
    }

    pub fn is_full(&self) -> bool {
        self.all.len() > self.room
    }

    pub fn atoms(&self, nogood: u32) -> &[Atom] {
        &self.all[nogood as usize].atoms
    }

    pub fn note_use(&mut self, nogood: u32) {
        self.all[nogood as usize].last_used = self.learnt;
    }

    /// Adds a nogood whose atoms are all true, latest first. Goes back to where all but the first were,
    /// and denies that one.
    pub fn add(&mut self, nogood: Nogood, position: &mut Position<'_>) {
        let number = self.all.len() as u32;
        position.back_to(nogood.atoms.get(1).map_or(0, |&second| position.level_of(second)));
        position.deny(nogood.atoms[0], number);
        self.learnt += 1;
        self.all.push(Nogood { last_used: self.learnt, ..nogood });
        self.watch(number, position.tables);
    }

    fn watch(&mut self, nogood: u32, tables: &GroupTables) {
        if let [first, second, ..] = *self.atoms(nogood) {
            for (own, other) in [(first, second), (second, first)] {
                self.watches[own as usize].push(Watch { nogood, blocker: tables.part(other) });
            }
        }
    }

    /// Follows an atom that has come true.
    #[inline]
    pub fn propagate(&mut self, atom: Atom, position: &mut Position<'_>) {
        let mut watches = std::mem::take(&mut self.watches[atom as usize]);
        let part = |atom| position.tables.part(atom);
        watches.retain_mut(|watch| {
            if position.is_false(watch.blocker) {
                return true;
            }
            let atoms = &mut self.all[watch.nogood as usize].atoms;
            let other = atoms[0] ^ atoms[1] ^ atom;
            watch.blocker = part(other);
            if position.is_false(watch.blocker) {
                return true;
            }
            let Some(at) = atoms[2..].iter().position(|&atom| !position.is_true(atom)) else {
                position.deny(other, watch.nogood);
                return true;
            };
            let next = atoms[2 + at];
            if position.is_false(part(next)) {
                watch.blocker = part(next);
                return true;
            }
            (atoms[0], atoms[1], atoms[2 + at]) = (other, next, atom);
            self.watches[next as usize].push(*watch);
            false
        });
        self.watches[atom as usize] = watches;
    }

    /// If it is full, drops the less useful half. No guess may stand, since the rest are renumbered.
    pub fn make_room(&mut self, tables: &GroupTables) {
        if !self.is_full() {
            return;
        }
        let is_core = |nogood: &Nogood| nogood.levels <= CORE_LEVELS;
        self.all.sort_by_key(|nogood| {
            (
                !is_core(nogood),
                self.learnt - nogood.last_used + AGE_PER_LEVEL * u64::from(nogood.levels),
            )
        });
        self.all.truncate(self.all.partition_point(is_core).midpoint(self.all.len()));
        self.room = (self.room + MORE_ROOM).max(self.all.len() * 4 / 3);
        self.watches.iter_mut().for_each(Vec::clear);
        (0..self.all.len() as u32).for_each(|nogood| self.watch(nogood, tables));
    }
}
