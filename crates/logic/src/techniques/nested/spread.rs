//! Everything that follows from one assumption, in the order in which Explainer finds it.

use std::ops::Range;

use super::cover::{CANDIDATES, Constraint, Id, Position, Set, slots};
use super::hit::{Chain, Hits, Node};

/// How a node came about. Each keeps its first derivation.
#[derive(Clone, Copy)]
pub enum Derivation {
    Assumed,
    /// It is false, since this rival is true.
    Rival(Id),
    /// It is true, since the rest of this constraint is false.
    Last(Constraint),
    /// It is false by this one of the spread's `uses`.
    Helped(u16),
}

/// A hit that a branch has used.
struct UsedHit {
    chain: Chain,
    causes: Range<usize>,
    source: HitIndex,
    /// How many false nodes there were at the stall.
    stall: usize,
}

/// Identifies a hit by the rung of its pattern or helper, and its index among the hits of that rung.
#[derive(Clone, Copy)]
pub struct HitIndex {
    pub rung: usize,
    pub index: usize,
}

pub struct Spread {
    /// The false candidates and the true ones, in the order found. Each list is also a queue.
    pub found: [Vec<Id>; 2],
    pub sets: [Set; 2],
    /// The node that ended the spread by contradicting an earlier one. It is in no list.
    pub clash: Option<(Node, Derivation)>,
    followed: [usize; 2],
    why: Box<[Derivation; CANDIDATES]>,
    uses: Vec<UsedHit>,
    causes: Vec<Id>,
}

/// What a node rests on. The lists are added to, so that a proof's branches can share them.
#[derive(Default)]
pub struct Ancestry {
    pub chains: Vec<Chain>,
    pub links: Vec<Constraint>,
    pub fingerprint: u64,
    stack: Vec<Id>,
}

impl Ancestry {
    pub fn clear(&mut self) {
        self.chains.clear();
        self.links.clear();
        self.fingerprint = 0;
    }

    /// The size of the distinct chains.
    pub fn nested_size(&mut self) -> u32 {
        self.chains.sort_unstable();
        self.chains.dedup_by_key(|chain| chain.identity);
        self.chains.iter().map(|chain| chain.size).sum()
    }
}

impl Default for Spread {
    fn default() -> Self {
        Self {
            found: Default::default(),
            sets: [Set::EMPTY; 2],
            clash: None,
            followed: [0; 2],
            why: Box::new([Derivation::Assumed; CANDIDATES]),
            uses: Vec::new(),
            causes: Vec::new(),
        }
    }
}

impl Spread {
    /// Forgets all but the memory, and begins again.
    pub fn assume(&mut self, node: Node) {
        self.found.iter_mut().for_each(Vec::clear);
        (self.sets, self.clash, self.followed) = ([Set::EMPTY; 2], None, [0; 2]);
        self.uses.clear();
        self.causes.clear();
        self.derive(node, Derivation::Assumed);
    }

    /// Adds a node unless it is known. Returns whether the spread can go on.
    #[inline(always)]
    fn derive(&mut self, node: Node, why: Derivation) -> bool {
        let side = usize::from(node.holds);
        if self.sets[1 - side].contains(node.id) {
            self.clash = Some((node, why));
            return false;
        }
        if !self.sets[side].contains(node.id) {
            self.sets[side].insert(node.id);
            self.found[side].push(node.id);
            self.why[usize::from(node.id)] = why;
        }
        true
    }

    /// Follows links until a clash or a stall. Any true node that waits comes before the next false one.
    /// If `IS_DYNAMIC`, false nodes leave `working`, so that new links appear.
    pub fn follow<const IS_DYNAMIC: bool>(&mut self, working: &mut Position) {
        loop {
            while let Some(&id) = self.found[1].get(self.followed[1]) {
                self.followed[1] += 1;
                for &slot in slots(id) {
                    for rival in working.others(slot) {
                        if !self.derive(Node { id: rival, holds: false }, Derivation::Rival(id)) {
                            return;
                        }
                    }
                }
            }
            let Some(&id) = self.found[0].get(self.followed[0]) else { return };
            self.followed[0] += 1;
            for &slot in slots(id) {
                if let Some(partner) = working.partner(slot)
                    && !self.derive(
                        Node { id: partner, holds: true },
                        Derivation::Last(slot.constraint),
                    )
                {
                    return;
                }
            }
            if IS_DYNAMIC {
                working.toggle(id);
            }
        }
    }

    /// Queues what some hits remove, and returns whether that is anything. A hit that was there at the
    /// `start` of the branch is passed over.
    pub fn take(&mut self, hits: &Hits, rung: usize, start: &Position) -> bool {
        let known = self.found[0].len();
        for (index, hit) in hits.all.iter().enumerate() {
            if hits.removals(hit).iter().all(|&id| self.sets[0].contains(id)) {
                continue;
            }
            let first = self.causes.len();
            self.causes.extend(hits.causes(hit, start));
            if self.causes.len() > first {
                let why = Derivation::Helped(self.uses.len() as u16);
                self.uses.push(UsedHit {
                    chain: hit.chain,
                    causes: first..self.causes.len(),
                    source: HitIndex { rung, index },
                    stall: known,
                });
                for &id in hits.removals(hit) {
                    self.derive(Node { id, holds: false }, why);
                }
            }
        }
        self.found[0].len() > known
    }

    pub fn why(&self, node: Node) -> Derivation {
        match self.clash {
            Some((clash, why)) if clash == node => why,
            _ => self.why[usize::from(node.id)],
        }
    }

    /// The nodes that gave this one.
    pub fn parents(&self, node: Node, start: &Position) -> Vec<Node> {
        let parents = match self.why(node) {
            Derivation::Assumed => Set::EMPTY,
            Derivation::Rival(id) => Set::from_iter([id]),
            Derivation::Last(constraint) => {
                start.left(constraint).filter(|&id| id != node.id).collect()
            }
            Derivation::Helped(index) => {
                self.causes[self.uses[usize::from(index)].causes.clone()].iter().copied().collect()
            }
        };
        parents.iter().map(|id| Node { id, holds: self.sets[1].contains(id) }).collect()
    }

    /// The hit that gave a node, if one did, and the position in which the branch had stalled.
    pub fn source(&self, node: Node, start: &Position) -> Option<(HitIndex, Position)> {
        let Derivation::Helped(index) = self.why(node) else { return None };
        let (used, mut position) = (&self.uses[usize::from(index)], start.clone());
        self.found[0][..used.stall].iter().for_each(|&id| position.toggle(id));
        Some((used.source, position))
    }

    /// Adds `end` and all that it rests on to `ancestry`, and returns how many nodes those are.
    pub fn trace(&self, end: Node, start: &Position, ancestry: &mut Ancestry) -> u32 {
        let Ancestry { chains, links, fingerprint, stack } = ancestry;
        let (mut seen, mut count) = (Set::EMPTY, 0);
        let mut next = Some((end, self.why(end)));
        while let Some((node, why)) = next {
            count += 1;
            *fingerprint = fingerprint.wrapping_add(node.fingerprint());
            let mut visit = |parent: Id| {
                if !seen.contains(parent) {
                    seen.insert(parent);
                    stack.push(parent);
                }
            };
            match why {
                Derivation::Assumed => {}
                Derivation::Rival(id) => visit(id),
                Derivation::Last(constraint) => {
                    links.push(constraint);
                    start.left(constraint).filter(|&id| id != node.id).for_each(visit);
                }
                Derivation::Helped(index) => {
                    let UsedHit { chain, causes, .. } = &self.uses[usize::from(index)];
                    chains.extend(Some(*chain).filter(|chain| chain.size > 0));
                    self.causes[causes.clone()].iter().copied().for_each(visit);
                }
            }
            next = stack.pop().map(|id| {
                (Node { id, holds: self.sets[1].contains(id) }, self.why[usize::from(id)])
            });
        }
        count
    }
}
