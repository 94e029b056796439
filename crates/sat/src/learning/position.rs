//! The candidates that are left, and the events that removed the others.
//!
//! A general SAT solver would record each removal, ten or more for every digit placed. Here a removed
//! candidate only remembers its event.

use super::groups::{Atom, GroupTables, Part};

/// The number of an event, counted from the oldest.
pub type Time = u32;
const NEVER: Time = Time::MAX;

#[derive(Clone, Copy)]
pub enum Reason {
    /// The atom is guessed to be true.
    Guess,
    /// It is true since the rest of this group is gone.
    Rest(Part),
    /// It is a segment of the candidate that this event placed.
    Narrower(Time),
    /// It is false since the rest of this nogood is true.
    Nogood(u32),
}

#[derive(Clone, Copy)]
pub struct Event {
    pub atom: Atom,
    pub reason: Reason,
    /// How many guesses stood then.
    pub level: u32,
}

impl Event {
    pub fn is_denial(self) -> bool {
        matches!(self.reason, Reason::Nogood(_))
    }
}

pub struct Position<'a> {
    pub tables: &'a GroupTables,
    /// The members that each group has left.
    pub left: Vec<u64>,
    pub events: Vec<Event>,
    /// How many of them [`Position::next_affirmed`] has been through.
    followed: usize,
    /// For each guess, how many events and removals came before it.
    pub guesses: Vec<(usize, usize)>,
    /// When each atom became true, and when each candidate that is gone went.
    pub true_since: Vec<Time>,
    pub removed_at: Vec<Time>,
    removals: Vec<Atom>,
    /// A queue of the groups that have one member left or none: the first `queued`, of which `seen` are
    /// dealt with.
    queue: Vec<u32>,
    queued: usize,
    seen: usize,
    /// A bit for each group that has shrunk since its segments were looked at.
    shrunk: Vec<u64>,
}

impl<'a> Position<'a> {
    pub fn new(tables: &'a GroupTables) -> Self {
        let groups = tables.members.len();
        let mut shrunk = vec![0; groups.div_ceil(64)];
        (0..groups).for_each(|group| shrunk[group / 64] |= 1 << (group % 64));
        Self {
            tables,
            left: (0..groups as u32).map(|group| tables.whole(group)).collect(),
            events: Vec::new(),
            followed: 0,
            guesses: Vec::new(),
            true_since: vec![NEVER; tables.parts.len()],
            removed_at: vec![NEVER; tables.candidates.len()],
            removals: Vec::new(),
            queue: vec![0; 2 * groups + 1],
            queued: 0,
            seen: 0,
            shrunk,
        }
    }

    pub fn level(&self) -> u32 {
        self.guesses.len() as u32
    }

    #[inline(always)]
    pub fn is_true(&self, atom: Atom) -> bool {
        self.true_since[atom as usize] != NEVER
    }

    #[inline(always)]
    pub fn is_false(&self, part: Part) -> bool {
        self.left[part.group as usize] & part.members == 0
    }

    /// The cell and digit of each candidate that is true.
    pub fn placed(&self) -> impl Iterator<Item = (usize, u8)> {
        self.tables
            .candidates
            .iter()
            .zip(0..)
            .filter(|&(_, atom)| self.is_true(atom))
            .map(|(&placed, _)| placed)
    }

    pub fn guessed(&self) -> impl DoubleEndedIterator<Item = Atom> {
        self.guesses.iter().map(|&(time, _)| self.events[time].atom)
    }

    /// The level at which a true atom became so.
    pub fn level_of(&self, atom: Atom) -> u32 {
        self.events[self.true_since[atom as usize] as usize].level
    }

    /// Gives each atom once after it has come true.
    #[inline]
    pub fn next_affirmed(&mut self) -> Option<Atom> {
        loop {
            let event = *self.events.get(self.followed)?;
            self.followed += 1;
            if !event.is_denial() {
                return Some(event.atom);
            }
        }
    }

    pub fn guess(&mut self, atom: Atom) {
        self.guesses.push((self.events.len(), self.removals.len()));
        self.affirm(atom, Reason::Guess);
    }

    /// A segment takes the blame for what it removes, since a nogood of segments applies more often.
    #[inline]
    fn affirm(&mut self, atom: Atom, reason: Reason) {
        let time = self.record(atom, reason);
        for &segment in self.tables.wider.get(atom) {
            if !self.is_true(segment) {
                let time = self.record(segment, Reason::Narrower(time));
                self.remove_rivals(segment, time);
            }
        }
        self.remove_rivals(atom, time);
    }

    pub fn deny(&mut self, atom: Atom, nogood: u32) {
        let time = self.record(atom, Reason::Nogood(nogood));
        self.remove(self.tables.part(atom), time);
    }

    #[inline(always)]
    fn record(&mut self, atom: Atom, reason: Reason) -> Time {
        self.events.push(Event { atom, reason, level: self.level() });
        self.events.len() as Time - 1
    }

    #[inline(always)]
    fn remove_rivals(&mut self, atom: Atom, time: Time) {
        self.true_since[atom as usize] = time;
        for part in self.tables.parts.get(atom) {
            self.remove(Part { members: !part.members, ..*part }, time);
        }
    }

    /// Removes what is left of a part, on account of an event.
    #[inline(always)]
    fn remove(&mut self, part: Part, time: Time) {
        let (left, queue, shrunk) = (&mut self.left[..], &mut self.queue[..], &mut self.shrunk[..]);
        let mut queued = self.queued;
        for candidate in
            self.tables.each(Part { members: part.members & left[part.group as usize], ..part })
        {
            self.removed_at[candidate as usize] = time;
            self.removals.push(candidate);
            self.tables.for_each_part(candidate, |Part { group, members }| {
                let rest = left[group as usize] ^ members;
                left[group as usize] = rest;
                shrunk[group as usize / 64] |= 1 << (group % 64);
                // A branch here could not be predicted.
                queue[queued] = group;
                queued += usize::from(rest & rest.wrapping_sub(1) == 0);
            });
        }
        self.queued = queued;
    }

    /// Places singles until there are none. Fails with a group that has no member left.
    pub fn place_singles(&mut self) -> Result<(), u32> {
        while self.seen < self.queued {
            let group = self.queue[self.seen];
            self.seen += 1;
            let members = self.left[group as usize];
            let only = self.tables.each(Part { group, members }).next().ok_or(group)?;
            if !self.is_true(only) {
                self.affirm(only, Reason::Rest(Part { group, members: !members }));
            }
        }
        (self.seen, self.queued) = (0, 0);
        Ok(())
    }

    /// Pointing and claiming: affirms each segment that holds all that a group has left. Returns
    /// whether there was any.
    pub fn confine(&mut self) -> bool {
        let before = self.events.len();
        for word in 0..self.shrunk.len() {
            let mut groups = std::mem::take(&mut self.shrunk[word]);
            while groups != 0 {
                let group = 64 * word as u32 + groups.trailing_zeros();
                groups &= groups - 1;
                if self.left[group as usize].is_power_of_two() {
                    continue;
                }
                for &(segment, members) in self.tables.segments.get(group) {
                    if self.left[group as usize] & !members == 0 && !self.is_true(segment) {
                        self.affirm(segment, Reason::Rest(Part { group, members: !members }));
                    }
                }
            }
        }
        self.events.len() > before
    }

    /// Takes back all but the first `level` guesses, and what followed from them.
    pub fn back_to(&mut self, level: u32) {
        let Some(&(events, removals)) = self.guesses.get(level as usize) else { return };
        for event in self.events.drain(events..).filter(|event| !event.is_denial()) {
            self.true_since[event.atom as usize] = NEVER;
        }
        let left = &mut self.left[..];
        for candidate in self.removals.drain(removals..) {
            self.tables.for_each_part(candidate, |part| left[part.group as usize] |= part.members);
        }
        self.guesses.truncate(level as usize);
        (self.seen, self.queued, self.followed) = (0, 0, events);
        self.shrunk.fill(0);
    }
}
