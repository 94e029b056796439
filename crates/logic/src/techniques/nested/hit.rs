//! What a pattern or a chain finds in a position, reduced to what a rating needs of it.

use std::ops::Range;

use super::cover::{Constraint, Id, Position, members, slots};

/// What a stalled branch may try after the patterns.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Helper {
    /// Static chains and cycles.
    Chains,
    /// Static cell and region chains.
    Multiple,
    /// A search of its own.
    Dynamic(Help),
}

/// The helpers of a search's branches; `None` if they may not even use the patterns.
pub type Help = Option<&'static [Helper]>;

/// The claim that a candidate is true, or that it is false.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Node {
    pub id: Id,
    pub holds: bool,
}

impl Node {
    pub fn index(self) -> usize {
        2 * usize::from(self.id) + usize::from(self.holds)
    }

    /// The candidates that are gone if the claim is true, not counting a true one's peers.
    pub fn removals(self, position: &Position) -> impl Iterator<Item = Id> + use<> {
        let cell = slots(self.id)[0];
        let gone = if self.holds { position.places(cell.constraint) & !cell.bit } else { cell.bit };
        members(cell.constraint, gone)
    }

    /// A term of a [`Chain::identity`].
    #[inline]
    pub fn fingerprint(self) -> u64 {
        let spread = (self.index() as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (spread ^ spread >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    }
}

/// A chain, as the proofs that use it count it. A pattern is free, and has the default.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chain {
    /// A hash of its nodes: a chain that is used twice counts once.
    pub identity: u64,
    /// Its nodes, and those of the chains inside it.
    pub size: u32,
}

pub struct Hit {
    pub chain: Chain,
    /// What it proves, if that is one claim.
    pub conclusion: Option<Node>,
    removals: Range<usize>,
    premises: Range<usize>,
}

/// All that one helper finds in one position, in the order of use.
#[derive(Default)]
pub struct Hits {
    pub all: Vec<Hit>,
    removals: Vec<Id>,
    premises: Vec<(Constraint, u16)>,
}

impl Hits {
    /// `premises` are constraints, each with the places that have to be gone from it. A hit that removes
    /// nothing is dropped.
    pub fn push(
        &mut self,
        (chain, conclusion): (Chain, Option<Node>),
        removals: impl IntoIterator<Item = Id>,
        premises: impl IntoIterator<Item = (Constraint, u16)>,
    ) {
        let (first_removal, first_premise) = (self.removals.len(), self.premises.len());
        self.removals.extend(removals);
        if self.removals.len() > first_removal {
            // Explainer keeps a hit's cells in a hash table of 16 buckets, and takes them in its order.
            self.removals[first_removal..].sort_by_key(|id| id / 9 % 16);
            self.premises.extend(premises);
            self.all.push(Hit {
                chain,
                conclusion,
                removals: first_removal..self.removals.len(),
                premises: first_premise..self.premises.len(),
            });
        }
    }

    pub fn removals(&self, hit: &Hit) -> &[Id] {
        &self.removals[hit.removals.clone()]
    }

    /// The constraints that the hit rests on.
    pub fn constraints(&self, hit: &Hit) -> impl Iterator<Item = Constraint> {
        self.premises[hit.premises.clone()].iter().map(|premise| premise.0)
    }

    /// The candidates of `start` whose loss has made the hit possible. Some may come twice.
    pub fn causes<'a>(&'a self, hit: &Hit, start: &'a Position) -> impl Iterator<Item = Id> + 'a {
        let premises = self.premises[hit.premises.clone()].iter();
        premises
            .flat_map(|&(constraint, gone)| members(constraint, start.places(constraint) & gone))
    }
}

/// The premise that a constraint has no more places than it has now.
pub fn as_it_is(position: &Position, constraint: Constraint) -> (Constraint, u16) {
    (constraint, !position.places(constraint))
}
