//! Every static chain and cycle of a position, as a stalled branch asks for them.

use super::cover::{CANDIDATES, Constraint, Id, Position, Set, rivals, slots};
use super::graph::{Graph, Jump, partners_of};
use super::hit::{Chain, Hits, Node, as_it_is};
use crate::techniques::length_bonus;

/// Which links a search follows. Of two equal chains, that of the earlier pass is taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Pass {
    /// The chains of one digit.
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

pub struct Found {
    /// `None` for a cycle.
    pub conclusion: Option<Node>,
    /// The last jump first.
    path: Vec<Jump>,
    removals: Vec<Id>,
    pass: Pass,
}

impl Found {
    /// From the assumption on. A cycle does not repeat its start.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        let jumps = self.path.iter().rev();
        let nodes = jumps.flat_map(|jump| {
            [Node { id: jump.through, holds: false }, Node { id: jump.to, holds: true }]
        });
        let refuted = self.conclusion.filter(|conclusion| !conclusion.holds);
        refuted.map(|node| Node { holds: true, ..node }).into_iter().chain(nodes).chain(refuted)
    }

    fn size(&self) -> usize {
        2 * (self.path.len() + usize::from(self.conclusion.is_some_and(|node| !node.holds)))
    }

    /// Explainer adds tenths one by one and compares the sums, so their rounding decides ties.
    fn rating(&self) -> f64 {
        let base = match (self.pass, self.conclusion) {
            (Pass::Mixed, _) => 7.0,
            (_, Some(_)) => 6.6,
            (_, None) => 6.5,
        };
        base + (0..length_bonus(self.size())).fold(0.0, |bonus, _| bonus + 0.1)
    }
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

pub fn hits(position: &Position, graph: &Graph) -> Hits {
    let mut hits = Hits::default();
    for found in all(position, graph) {
        let identity =
            found.nodes().fold(0, |hash: u64, node| hash.rotate_left(7) ^ node.fingerprint());
        // A cycle is also walked backwards, when its weak links are the strong ones.
        let weak = found.path.iter().map(|jump| jump.weak).filter(|_| found.conclusion.is_none());
        let links = found.path.iter().map(|jump| jump.strong).chain(weak);
        let chain = Chain { identity, size: found.size() as u32 };
        hits.push(
            (chain, found.conclusion),
            found.removals.iter().copied(),
            links.map(|link| as_it_is(position, link)),
        );
    }
    hits
}

/// In the order of use.
pub fn all(position: &Position, graph: &Graph) -> Vec<Found> {
    let doomed = Set::from_iter(graph.open.iter().copied().filter(|&id| graph.denies(id, id)));
    if doomed.is_empty() {
        return Vec::new();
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
    finder.found.sort_by_cached_key(|found| (found.rating().to_bits(), found.size(), found.pass));
    finder.found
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
        let removals = conclusion.removals(self.position).collect();
        self.found.push(Found {
            conclusion: Some(conclusion),
            path: self.path.clone(),
            removals,
            pass,
        });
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
            self.found.push(Found { conclusion: None, path: self.path.clone(), removals, pass });
        }
    }
}
