//! The clauses of more than two literals. Each is watched at its first two, and looked at only when one of those
//! becomes false.

use std::mem::take;

use super::trail::{Conflict, Reason, Trail};
use crate::formula::Literal;

/// How many learnt clauses are kept at first, and how many more after each clearing.
const FIRST_ROOM: usize = 10_000;
const MORE_ROOM: usize = 200;
/// What a use counts for, against one in the next conflict.
const DECAY: f64 = 0.9995;
/// The watches of so many literals are sifted together.
const SIFTED_AT_ONCE: usize = 64;

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another of its literals. While that is true, the clause need not be fetched.
    blocker: Literal,
}

#[derive(Clone, Copy)]
struct Clause {
    /// Where its literals lie.
    start: u32,
    len: u32,
    /// Where the last search for a literal to watch ended.
    cursor: u32,
    /// How many levels its literals had. Few make a useful clause, and 0 one that must stay.
    levels: u32,
}

#[derive(Clone)]
pub struct Clauses {
    all: Vec<Clause>,
    literals: Vec<Literal>,
    /// For each clause, how much it has had to do with conflicts, and what a use counts for now.
    activity: Vec<f64>,
    step: f64,
    /// For each literal.
    watches: Vec<Vec<Watch>>,
    /// How many literals of the trail have had their watches looked at.
    followed: usize,
    /// Room for the watches that are not blocked, each as its literal and its place.
    sifted: Vec<(Literal, u32)>,
    /// How many clauses were learnt, and how many may be.
    learnt: usize,
    room: usize,
}

impl Clauses {
    pub fn new(variables: usize) -> Self {
        Self {
            all: Vec::new(),
            literals: Vec::new(),
            activity: Vec::new(),
            step: 1.0,
            watches: vec![Vec::new(); 2 * variables],
            followed: 0,
            sifted: Vec::new(),
            learnt: 0,
            room: FIRST_ROOM,
        }
    }

    #[inline(always)]
    pub fn literals(&self, clause: u32) -> &[Literal] {
        let Clause { start, len, .. } = self.all[clause as usize];
        &self.literals[start as usize..][..len as usize]
    }

    /// Adds a clause, and returns the reason that it would be for its first literal.
    pub fn add(&mut self, literals: &[Literal], levels: u32, trail: &mut Trail) -> Reason {
        match *literals {
            [] | [_] => Reason::None,
            [first, second] => {
                trail.add_pair(first, second);
                Reason::Pair(second)
            }
            [first, second, ..] => {
                let (clause, start) = (self.all.len() as u32, self.literals.len() as u32);
                self.all.push(Clause { start, len: literals.len() as u32, cursor: 2, levels });
                self.literals.extend(literals);
                self.activity.push(self.step);
                self.watches[first.index()].push(Watch { clause, blocker: second });
                self.watches[second.index()].push(Watch { clause, blocker: first });
                self.learnt += usize::from(levels > 0);
                Reason::Clause(clause)
            }
        }
    }

    /// Notes a clause's part in this conflict.
    pub fn bump(&mut self, clause: u32) {
        self.activity[clause as usize] += self.step;
    }

    /// Goes on to the next conflict.
    pub fn age(&mut self) {
        const LARGEST: f64 = 1e100;
        self.step /= DECAY;
        if self.step > LARGEST {
            self.step /= LARGEST;
            self.activity.iter_mut().for_each(|activity| *activity /= LARGEST);
        }
    }

    /// Takes note that the trail has been cut back to so many literals.
    pub fn back_to(&mut self, literals: usize) {
        self.followed = self.followed.min(literals);
    }

    /// Draws all consequences of the trail.
    pub fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        while self.followed < trail.literals.len() {
            for at in 0..self.sift(trail) {
                let (literal, place) = self.sifted[at];
                self.visit(literal, place as usize, trail)?;
            }
        }
        Ok(())
    }

    /// Lists the next watches that are not blocked, without a branch for each, and returns how many they are. A
    /// literal's come last first, so that removing one moves none of the others.
    #[inline(always)]
    fn sift(&mut self, trail: &Trail) -> usize {
        let mut count = 0;
        for &literal in trail.literals[self.followed..].iter().take(SIFTED_AT_ONCE) {
            let watches = &self.watches[(!literal).index()];
            if self.sifted.len() <= count + watches.len() {
                self.sifted.resize(2 * (count + watches.len() + 1), (literal, 0));
            }
            for (place, watch) in watches.iter().enumerate().rev() {
                self.sifted[count] = (!literal, place as u32);
                count += usize::from(!trail.is_true(watch.blocker));
            }
            self.followed += 1;
        }
        count
    }

    /// Looks at a clause whose watched literal is false. It watches another, or else makes its last one true.
    #[inline(always)]
    fn visit(&mut self, literal: Literal, place: usize, trail: &mut Trail) -> Result<(), Conflict> {
        let watch = &mut self.watches[literal.index()][place];
        if trail.is_true(watch.blocker) {
            return Ok(());
        }
        let Clause { start, len, cursor, .. } = &mut self.all[watch.clause as usize];
        let literals = &mut self.literals[*start as usize..][..*len as usize];
        let other = Literal(literals[0].0 ^ literals[1].0 ^ literal.0);
        watch.blocker = other;
        if trail.is_true(other) {
            return Ok(());
        }
        let open = |from: usize, to: usize| {
            Some(from + literals[from..to].iter().position(|&own| !trail.is_false(own))?)
        };
        let Some(at) = open(*cursor as usize, literals.len()).or_else(|| open(2, *cursor as usize))
        else {
            return trail.assert(other, Reason::Clause(watch.clause));
        };
        *cursor = at as u32;
        let next = literals[at];
        if trail.is_true(next) {
            watch.blocker = next;
        } else {
            (literals[0], literals[1], literals[at]) = (other, next, literal);
            let moved = self.watches[literal.index()].swap_remove(place);
            self.watches[next.index()].push(moved);
        }
        Ok(())
    }

    pub fn is_full(&self) -> bool {
        self.learnt > self.room
    }

    /// Drops the less useful half, and whatever is settled for good. No guess may stand, since the clauses are
    /// renumbered.
    pub fn make_room(&mut self, trail: &mut Trail) {
        let (all, literals, activity) =
            (take(&mut self.all), take(&mut self.literals), take(&mut self.activity));
        let (mut kept, mut others): (Vec<usize>, Vec<usize>) =
            (0..all.len()).partition(|&clause| all[clause].levels == 0);
        let worth = |clause: usize| activity[clause] / f64::from(all[clause].levels.pow(2));
        others.sort_by(|&a, &b| worth(b).total_cmp(&worth(a)));
        kept.extend(&others[..others.len() / 2]);
        self.watches.iter_mut().for_each(Vec::clear);
        self.learnt = 0;
        let mut open = Vec::new();
        for clause in kept {
            let Clause { start, len, levels, .. } = all[clause];
            open.clear();
            open.extend(
                literals[start as usize..][..len as usize]
                    .iter()
                    .filter(|&&own| !trail.is_false(own)),
            );
            if !open.iter().any(|&own| trail.is_true(own))
                && let Reason::Clause(new) = self.add(&open, levels, trail)
            {
                self.activity[new as usize] = activity[clause];
            }
        }
        self.room += MORE_ROOM;
    }
}
