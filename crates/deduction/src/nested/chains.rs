//! Every static chain and cycle of a position, as a stalled branch asks for them.

use super::cover::{CANDIDATES, Constraint, Id, Position, Set, rivals, slots};
use super::graph::{Graph, Jump, partners_of};
use super::hit::{Chain, Hits, Node, as_it_is};
use crate::techniques::length_bonus;

/// Which links a search follows. Of two equal chains, that of the earlier pass is taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Pass {
    /// Those of one digit.
    X,
    /// From false to true only in cells.
    Y,
    Mixed,
}

impl Pass {
    fn allows(self, weak: Constraint, strong: Constraint) -> bool {
        match self {
            Self::X => weak >= 81 && strong >= 81,
            Self::Y => strong < 81,
            Self::Mixed => true,
        }
    }
}

/// What a search from a candidate is after.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    Cycle,
    /// That it is false if true.
    Removal,
    /// That it is true if false.
    Placement,
}

struct Found {
    rating: f64,
    pass: Pass,
    chain: Chain,
    removals: Vec<Id>,
    links: Vec<Constraint>,
}

struct Finder<'a> {
    position: &'a Position,
    graph: &'a Graph,
    /// The candidates that deny themselves. No chain removes any other.
    doomed: Set,
    /// For each true candidate reached: from which, and how.
    reached: [(Id, Jump); CANDIDATES],
    queue: Vec<Id>,
    path: Vec<Jump>,
    found: Vec<Found>,
}

pub fn find(position: &Position, graph: &Graph) -> Hits {
    let doomed = Set::from_iter(graph.open.iter().copied().filter(|&id| graph.denies(id, id)));
    let mut hits = Hits::default();
    if doomed.is_empty() {
        return hits;
    }
    let reached = [(0, Jump { through: 0, to: 0, weak: 0, strong: 0 }); CANDIDATES];
    let (queue, path, found) = Default::default();
    let mut finder = Finder { position, graph, doomed, reached, queue, path, found };
    for &id in &graph.open {
        let partners = || partners_of(position, id).map(|(partner, _)| partner);
        let may_cycle =
            partners().next().is_some() && !graph.denied[usize::from(id)].and(&doomed).is_empty();
        let goals = [
            (Goal::Cycle, may_cycle),
            (Goal::Removal, doomed.contains(id)),
            (
                Goal::Placement,
                partners().any(|one| partners().any(|other| graph.denies(one, other))),
            ),
        ];
        for pass in [Pass::X, Pass::Y, Pass::Mixed] {
            for (goal, is_possible) in goals {
                if is_possible && (pass != Pass::Y || goal == Goal::Cycle) {
                    finder.search(id, pass, goal);
                }
            }
        }
    }
    let rank = |found: &Found| (found.rating.to_bits(), found.chain.size, found.pass);
    finder.found.sort_by_key(rank);
    for Found { chain, removals, links, .. } in finder.found {
        hits.push((chain, None), removals, links.into_iter().map(|link| as_it_is(position, link)));
    }
    hits
}

impl Finder<'_> {
    /// Breadth first, so that each chain is a shortest one, and only where the goal is within reach.
    fn search(&mut self, start: Id, pass: Pass, goal: Goal) {
        let (graph, mut seen) = (self.graph, Set::EMPTY);
        let partners = || partners_of(self.position, start).filter(|link| pass.allows(81, link.1));
        let ends = match goal {
            Goal::Removal => Set::from_iter([start]),
            _ => Set::from_iter(partners().map(|(partner, _)| partner)),
        };
        if ends.is_empty() {
            return;
        }
        self.queue.clear();
        if goal == Goal::Placement {
            for (to, strong) in partners() {
                self.reached[usize::from(to)] =
                    (start, Jump { through: start, to, weak: 0, strong });
                self.queue.push(to);
            }
        } else {
            self.queue.push(start);
        }
        self.queue.iter().for_each(|&id| seen.insert(id));
        let mut at = 0;
        while let Some(&from) = self.queue.get(at) {
            at += 1;
            let is_close =
                rivals(from).contains(start) && (pass != Pass::X || from % 9 == start % 9);
            if goal == Goal::Removal && is_close {
                self.trace_back(from, start);
                return self.refute(Node { id: start, holds: false }, pass);
            }
            for &jump in graph.jumps(from).iter().filter(|jump| pass.allows(jump.weak, jump.strong))
            {
                if jump.to == start && goal != Goal::Removal {
                    self.trace_back(from, start);
                    let is_new = self.path.iter().all(|other| other.through != jump.through);
                    self.path.insert(0, jump);
                    if goal == Goal::Placement {
                        return self.refute(Node { id: start, holds: true }, pass);
                    } else if is_new {
                        self.close(pass);
                    }
                } else if !seen.contains(jump.to) {
                    seen.insert(jump.to);
                    if !graph.denied[usize::from(jump.to)].and(&ends).is_empty() {
                        self.reached[usize::from(jump.to)] = (from, jump);
                        self.queue.push(jump.to);
                    }
                }
            }
        }
    }

    /// Lists the jumps that led to `end`, the last first.
    fn trace_back(&mut self, mut end: Id, start: Id) {
        self.path.clear();
        while end != start {
            let (from, jump) = self.reached[usize::from(end)];
            self.path.push(jump);
            end = from;
        }
    }

    fn refute(&mut self, conclusion: Node, pass: Pass) {
        // A removal's path lacks its first node and its last.
        let size = 2 * (self.path.len() + usize::from(!conclusion.holds));
        let links = self.path.iter().map(|jump| jump.strong).collect();
        let removals = conclusion.removals(self.position).collect();
        let base = if pass == Pass::X { 6.6 } else { 7.0 };
        self.keep(base, pass, (size, conclusion.fingerprint() << 1), removals, links);
    }

    /// Either all of a cycle's true nodes hold or all of its false ones, so a cell outside it that sees one of
    /// each loses their digit.
    fn close(&mut self, pass: Pass) {
        let seen_by = |end: fn(&Jump) -> Id| {
            self.path.iter().fold(Set::EMPTY, |set, jump| set.or(rivals(end(jump))))
        };
        let doomed = seen_by(|jump| jump.to).and(&seen_by(|jump| jump.through)).and(&self.doomed);
        let cell = |id| slots(id)[0].constraint;
        let is_outside = |&id: &Id| {
            self.path.iter().all(|jump| ![cell(jump.to), cell(jump.through)].contains(&cell(id)))
        };
        let removals = Vec::from_iter(doomed.iter().filter(is_outside));
        if !removals.is_empty() {
            let links = self.path.iter().flat_map(|jump| [jump.weak, jump.strong]).collect();
            let base = if pass == Pass::Mixed { 7.0 } else { 6.5 };
            self.keep(base, pass, (2 * self.path.len(), self.path[0].to.into()), removals, links);
        }
    }

    /// `mark` tells apart the chains that have the same path.
    fn keep(
        &mut self,
        base: f64,
        pass: Pass,
        (size, mark): (usize, u64),
        removals: Vec<Id>,
        links: Vec<Constraint>,
    ) {
        let identity = self.path.iter().fold(mark, |hash, jump| {
            let nodes = [(jump.to, true), (jump.through, false)];
            nodes
                .into_iter()
                .fold(hash, |hash, (id, holds)| hash.wrapping_add(Node { id, holds }.fingerprint()))
        });
        // Explainer adds tenths one by one and compares the sums, so their rounding decides ties.
        let rating = base + (0..length_bonus(size)).fold(0.0, |bonus, _| bonus + 0.1);
        self.found.push(Found {
            rating,
            pass,
            chain: Chain { identity, size: size as u32 },
            removals,
            links,
        });
    }
}
