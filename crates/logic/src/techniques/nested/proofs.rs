//! From the spreads of a position to the smallest proof of each claim.

use sudoku_deduction::bits::at_most;

use super::cover::{CANDIDATES, Constraint, Id, Position, members, slots};
use super::hit::{Chain, Hits, Node, as_it_is};
use super::spread::{Ancestry, Derivation, Spread};

/// What a proof's branches cover between them. Of two equally large proofs, the earlier kind is taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    BothWays,
    Cell,
    House,
    Contradiction,
}

#[derive(Clone, Copy)]
pub enum Cases {
    /// The assumption ends in a clash.
    Refuted(Node),
    BothWays(Id),
    /// Each candidate of a constraint.
    Each(Constraint),
}

#[derive(Clone, Copy)]
struct Proof {
    /// Its size, its kind, and how many proofs were kept before it.
    rank: (u32, Kind, u32),
    cases: Cases,
    conclusion: Node,
}

const SIZES: usize = 4096;

/// The nodes of a branch, and those of the chains inside it.
#[derive(Clone, Copy, Default)]
struct Size {
    /// The search, the spread and the end.
    key: (u64, usize, Node),
    flat: u32,
    nested: u32,
}

/// The spreads of a position, by their assumptions, and the memory that the search through them needs.
pub struct Prover {
    spreads: Vec<Spread>,
    /// For each [`Node::index`], its place in `spreads`.
    places: Vec<u16>,
    best: Vec<Option<Proof>>,
    kept: u32,
    /// The proofs of the last search, in the order of its hits.
    proofs: Vec<Proof>,
    /// A cache of the branches that have been measured.
    sizes: Vec<Size>,
    search: u64,
    ancestry: Ancestry,
}

impl Default for Prover {
    fn default() -> Self {
        Self {
            spreads: Vec::new(),
            places: vec![0; 2 * CANDIDATES],
            best: vec![None; 2 * CANDIDATES],
            kept: 0,
            proofs: Vec::new(),
            sizes: vec![Size::default(); SIZES],
            search: 0,
            ancestry: Ancestry::default(),
        }
    }
}

impl Prover {
    /// Starts a spread from each assumption, for the caller to follow.
    pub fn assume(&mut self, assumptions: impl Iterator<Item = Node>) -> &mut [Spread] {
        let mut count = 0;
        for node in assumptions {
            if count == self.spreads.len() {
                self.spreads.push(Spread::default());
            }
            self.spreads[count].assume(node);
            self.places[node.index()] = count as u16;
            count += 1;
        }
        self.search += 1;
        &mut self.spreads[..count]
    }

    /// The proofs of every kind, from the spreads of each open candidate and its denial.
    pub fn dynamic(&mut self, position: &Position) -> Hits {
        for id in position.open() {
            for holds in [true, false] {
                let assumption = Node { id, holds };
                if self.spread(assumption).clash.is_some() {
                    self.offer(position, Cases::Refuted(assumption), Node { id, holds: !holds });
                }
            }
            if !at_most(position.places(id / 9).into(), 2) {
                self.agreements(position, Cases::BothWays(id));
            }
            for constraint in due(position, id) {
                self.agreements(position, Cases::Each(constraint));
            }
        }
        self.hits(position)
    }

    /// The proofs by these constraints, from the spreads of their candidates.
    pub fn multiple(&mut self, position: &Position, constraints: &[Constraint]) -> Hits {
        constraints.iter().for_each(|&each| self.agreements(position, Cases::Each(each)));
        self.hits(position)
    }

    /// How the last search has proved a claim.
    pub fn cases_of(&self, conclusion: Node) -> Option<Cases> {
        self.proofs.iter().find(|proof| proof.conclusion == conclusion).map(|proof| proof.cases)
    }

    fn place(&self, assumption: Node) -> usize {
        self.places[assumption.index()].into()
    }

    pub fn spread(&self, assumption: Node) -> &Spread {
        &self.spreads[self.place(assumption)]
    }

    fn agreements(&mut self, position: &Position, cases: Cases) {
        let mut spreads = cases.assumptions(position).map(|assumption| self.place(assumption));
        let Some(first) = spreads.next() else { return };
        let common = spreads.fold(self.spreads[first].sets, |[denied, held], other| {
            let sets = &self.spreads[other].sets;
            [denied.and(&sets[0]), held.and(&sets[1])]
        });
        for side in [1, 0].into_iter().filter(|&side| !common[side].is_empty()) {
            for at in 0..self.spreads[first].found[side].len() {
                let id = self.spreads[first].found[side][at];
                if common[side].contains(id) {
                    self.offer(position, cases, Node { id, holds: side == 1 });
                }
            }
        }
    }

    fn offer(&mut self, position: &Position, cases: Cases, conclusion: Node) {
        let bound = self.best[conclusion.index()].map(|best| (best.rank.0, best.rank.1));
        let is_better = |size| bound.is_none_or(|bound| (size, cases.kind()) < bound);
        let (mut flat, mut most_nested, mut nested) = (0, 0, 0);
        for (assumption, end) in self.branches(position, cases, conclusion) {
            let (own, inside) = self.branch_size(position, self.place(assumption), end);
            (flat, most_nested, nested) = (flat + own, most_nested.max(inside), nested + inside);
            if !is_better(flat + most_nested) {
                return;
            }
        }
        // Branches may share chains, which only a trace of them all can tell.
        let size = if nested == most_nested {
            flat + nested
        } else {
            self.trace(position, cases, conclusion).size
        };
        if is_better(size) {
            self.kept += 1;
            let rank = (size, cases.kind(), self.kept);
            self.best[conclusion.index()] = Some(Proof { rank, cases, conclusion });
        }
    }

    /// The assumption and the end of each branch.
    pub fn branches(
        &self,
        position: &Position,
        cases: Cases,
        conclusion: Node,
    ) -> impl Iterator<Item = (Node, Node)> + use<> {
        let clash = match cases {
            Cases::Refuted(assumption) => self.spread(assumption).clash.map(|(node, _)| node.id),
            _ => None,
        };
        cases.assumptions(position).enumerate().map(move |(index, assumption)| {
            (assumption, clash.map_or(conclusion, |id| Node { id, holds: index == 0 }))
        })
    }

    /// The nodes of one branch, and those of the chains inside it.
    fn branch_size(&mut self, position: &Position, place: usize, end: Node) -> (u32, u32) {
        let spread = &self.spreads[place];
        // Most ends are rivals of a few true nodes, whose sizes are worth keeping.
        let (end, beyond) = match spread.why(end) {
            Derivation::Rival(id) => (Node { id, holds: true }, 1),
            _ => (end, 0),
        };
        let known = &mut self.sizes[(place * 1459 + end.index()) % SIZES];
        if known.key != (self.search, place, end) {
            self.ancestry.clear();
            let flat = spread.trace(end, position, &mut self.ancestry);
            *known =
                Size { key: (self.search, place, end), flat, nested: self.ancestry.nested_size() };
        }
        (known.flat + beyond, known.nested)
    }

    /// Leaves the proof's links in `ancestry`.
    fn trace(&mut self, position: &Position, cases: Cases, conclusion: Node) -> Chain {
        self.ancestry.clear();
        let mut flat = 0;
        for (assumption, end) in self.branches(position, cases, conclusion) {
            self.ancestry.fingerprint = self.ancestry.fingerprint.rotate_left(7);
            flat += self.spreads[self.place(assumption)].trace(end, position, &mut self.ancestry);
        }
        Chain { size: flat + self.ancestry.nested_size(), identity: self.ancestry.fingerprint }
    }

    fn hits(&mut self, position: &Position) -> Hits {
        let mut hits = Hits::default();
        if std::mem::take(&mut self.kept) == 0 {
            return hits;
        }
        self.proofs = self.best.iter_mut().filter_map(Option::take).collect();
        self.proofs.sort_unstable_by_key(|proof| proof.rank);
        for at in 0..self.proofs.len() {
            let Proof { cases, conclusion, .. } = self.proofs[at];
            let chain = self.trace(position, cases, conclusion);
            if let Cases::Each(constraint) = cases {
                self.ancestry.links.push(constraint);
            }
            let premises = self.ancestry.links.iter().map(|&link| as_it_is(position, link));
            hits.push((chain, Some(conclusion)), conclusion.removals(position), premises);
        }
        hits
    }
}

/// The constraints that Explainer examines on meeting a candidate: each house in which it is the first,
/// and its cell if it is the last there.
pub fn due(position: &Position, id: Id) -> impl Iterator<Item = Constraint> {
    let [cell, houses @ ..] = *slots(id);
    let houses = houses.into_iter().filter(|slot| {
        let places = position.places(slot.constraint);
        places & (slot.bit - 1) == 0 && places != slot.bit
    });
    let cell = Some(cell).filter(|cell| position.places(cell.constraint) < 2 * cell.bit);
    houses.chain(cell).map(|slot| slot.constraint)
}

impl Cases {
    fn kind(self) -> Kind {
        match self {
            Self::Refuted(_) => Kind::Contradiction,
            Self::BothWays(_) => Kind::BothWays,
            Self::Each(..81) => Kind::Cell,
            Self::Each(_) => Kind::House,
        }
    }

    /// One for each branch.
    fn assumptions(self, position: &Position) -> impl Iterator<Item = Node> + use<> {
        let (pair, each) = match self {
            Self::Refuted(node) => (Some([node; 2]), (0, 0)),
            Self::BothWays(id) => (Some([true, false].map(|holds| Node { id, holds })), (0, 0)),
            Self::Each(constraint) => (None, (constraint, position.places(constraint))),
        };
        let each = members(each.0, each.1).map(|id| Node { id, holds: true });
        pair.into_iter().flatten().chain(each)
    }
}
