//! Forcing chains whose branches call for help when they stall, and the helpers that they call.

use std::sync::Arc;

use sudoku_deduction::bits::at_most;

use super::cache::HitCache;
use super::chains;
use super::cover::{Position, Set};
use super::graph::Graph;
use super::hit::{Help, Helper, Hits, Node};
use super::patterns::PATTERNS;
use super::proofs::{Prover, due};
use super::spread::Spread;

/// One thread's means of following branches. The searches inside them reuse its memory.
pub struct Searcher<'a> {
    is_overdue: &'a (dyn Fn() -> bool + Sync),
    provers: Vec<Prover>,
    graph: Graph,
    /// The position that `graph` is of.
    graphed: Option<Position>,
}

/// Each open candidate, and its denial.
pub fn assumptions(position: &Position) -> impl Iterator<Item = Node> {
    position.open().flat_map(|id| [true, false].map(|holds| Node { id, holds }))
}

impl<'a> Searcher<'a> {
    pub fn new(is_overdue: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { is_overdue, provers: Vec::new(), graph: Graph::default(), graphed: None }
    }

    /// Takes a branch of `start` as far as it goes, or until time is up.
    pub fn follow(
        &mut self,
        spread: &mut Spread,
        start: &Position,
        help: Help,
        cache: Option<&HitCache>,
    ) {
        let mut working = start.clone();
        spread.follow::<true>(&mut working);
        let Some(helpers) = help else { return };
        while spread.clash.is_none() && self.assist(spread, start, &working, helpers, cache) {
            spread.follow::<true>(&mut working);
        }
    }

    /// Gives a stalled branch the hits of the first helper that has any for it.
    fn assist(
        &mut self,
        spread: &mut Spread,
        start: &Position,
        working: &Position,
        helpers: &[Helper],
        cache: Option<&HitCache>,
    ) -> bool {
        let has_pattern = PATTERNS.iter().enumerate().any(|(rung, find)| {
            let mut hits = Hits::default();
            find(working, &mut hits);
            spread.take(&hits, rung, start)
        });
        has_pattern
            || (PATTERNS.len()..).zip(helpers).any(|(rung, &helper)| {
                if (self.is_overdue)() {
                    return false;
                }
                let hits = match cache {
                    Some(cache) => cache.recall(working, helper, || self.hits(working, helper)),
                    None => Arc::new(self.hits(working, helper)),
                };
                spread.take(&hits, rung, start)
            })
    }

    fn hits(&mut self, position: &Position, helper: Helper) -> Hits {
        let mut prover = self.provers.pop().unwrap_or_default();
        let hits = self.hits_with(position, helper, &mut prover);
        self.provers.push(prover);
        hits
    }

    /// All that a helper finds. Its proofs stay in `prover`.
    pub fn hits_with(&mut self, position: &Position, helper: Helper, prover: &mut Prover) -> Hits {
        match helper {
            Helper::Chains => chains::hits(position, self.graph_of(position)),
            Helper::Multiple => multiple(position, self.graph_of(position), prover),
            Helper::Dynamic(help) => {
                for spread in prover.assume(assumptions(position)) {
                    self.follow(spread, position, help, None);
                }
                prover.dynamic(position)
            }
        }
    }

    pub fn graph_of(&mut self, position: &Position) -> &Graph {
        if self.graphed.as_ref() != Some(position) {
            self.graph.build(position);
            self.graphed = Some(position.clone());
        }
        &self.graph
    }
}

/// Spreads only from the constraints whose candidates all deny something.
fn multiple(position: &Position, graph: &Graph, prover: &mut Prover) -> Hits {
    let starts = graph.open.iter().filter(|&&id| !at_most(position.places(id / 9).into(), 2));
    let is_fruitful = |&constraint: &u16| {
        let denials = position.left(constraint).map(|id| graph.denied[usize::from(id)]);
        denials
            .reduce(|common, denied| common.and(&denied))
            .is_some_and(|common| !common.is_empty())
    };
    let constraints = Vec::from_iter(starts.flat_map(|&id| due(position, id)).filter(is_fruitful));
    let needed = Set::from_iter(constraints.iter().flat_map(|&each| position.left(each)));
    let mut working = position.clone();
    for spread in prover.assume(needed.iter().map(|id| Node { id, holds: true })) {
        spread.follow::<false>(&mut working);
    }
    prover.multiple(position, &constraints)
}
