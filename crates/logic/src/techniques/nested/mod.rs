//! Dynamic forcing chains, and chains within them, on the classic grid.
//!
//! A proof's size depends on the order in which its nodes are found, so every search here keeps Sudoku
//! Explainer's order.
//!
//! `forcing` has dynamic chains too, and neither engine can replace the other. This one knows one shape and
//! keeps no reasons, which makes it quick enough to nest. That one takes every shape and cannot nest; on
//! classic puzzles it gives the same ratings, and takes a quarter longer above 9.0.

mod cache;
mod chains;
mod cover;
mod explain;
mod graph;
mod hit;
mod nesting;
mod patterns;
mod proofs;
mod search;
mod spread;

use std::sync::{Mutex, PoisonError};

use sudoku_deduction::Board;

use self::cache::HitCache;
use self::cover::{Position, candidate};
use self::explain::Explainer;
use self::hit::Help;
use self::hit::Helper::{Chains, Dynamic, Multiple};
pub use self::nesting::{BranchSearch, NestedSearch};
use self::proofs::Prover;
use self::search::{Searcher, assumptions};
use self::spread::Spread;
use crate::reason::Names;
use crate::technique::Technique::{self, *};
use crate::techniques::length_bonus;
use crate::techniques::report::{Effect, Finding};

/// Each pass runs only if those before it find nothing.
const PASSES: [(Technique, Help); 8] = [
    (DynamicForcingChain, None),
    (DynamicForcingChainPlus, Some(&[])),
    (NestedChain, Some(&[Chains])),
    (NestedMultipleChain, Some(&[Chains, Multiple])),
    (NestedDynamicChain, Some(&[Dynamic(None)])),
    (NestedDynamicChain, Some(&[Dynamic(Some(&[]))])),
    (NestedDynamicChain, Some(&[Dynamic(Some(&[Chains]))])),
    (NestedDynamicChain, Some(&[Dynamic(Some(&[Chains, Multiple]))])),
];

/// What the searches of one puzzle keep from step to step.
#[derive(Default)]
pub struct Nested {
    prover: Prover,
    cache: HitCache,
}

/// What a caller wants of a search.
pub struct Request<'a> {
    pub is_wanted: &'a dyn Fn(Technique) -> bool,
    /// `None` if chains may not nest.
    pub nesting: Option<&'a NestedSearch>,
    /// `None` if no reason is wanted.
    pub names: Option<Names<'a>>,
    pub is_overdue: &'a (dyn Fn() -> bool + Sync),
}

impl Nested {
    /// The smallest proof of the first pass that has any; `None` also once time is up.
    pub fn step(&mut self, board: &Board, request: &Request<'_>) -> Option<Finding> {
        let (position, is_overdue) = (Position::of(board), request.is_overdue);
        self.cache.age();
        for (technique, help) in PASSES.into_iter().filter(|pass| (request.is_wanted)(pass.0)) {
            let nesting = if technique.is_nested() { Some(request.nesting?) } else { None };
            let spreads = self.prover.assume(assumptions(&position));
            // A searcher's memory is dear to set up, so each branch borrows an idle one.
            let idle = Mutex::new(Vec::new());
            let idle = || idle.lock().unwrap_or_else(PoisonError::into_inner);
            let follow = |spread: &mut Spread| {
                let mut searcher =
                    idle().pop().unwrap_or_else(|| Box::new(Searcher::new(is_overdue)));
                searcher.follow(spread, &position, help, Some(&self.cache));
                idle().push(searcher);
            };
            match nesting {
                Some(nesting) => nesting.map(spreads, &follow, board.blanks()),
                None => spreads.iter_mut().for_each(follow),
            }
            if is_overdue() {
                return None;
            }
            let hits = self.prover.dynamic(&position);
            let Some((hit, conclusion)) =
                hits.all.first().and_then(|hit| Some((hit, hit.conclusion?)))
            else {
                continue;
            };
            let effect = Effect::proving(technique, candidate(conclusion.id), conclusion.holds);
            let effect = effect.rated(technique.tenths() + length_bonus(hit.chain.size as usize));
            let reason = match request.names {
                Some(names) => {
                    let mut explainer = Explainer::new(names, is_overdue);
                    Some(Box::new(explainer.reason(&self.prover, &position, help, conclusion)?))
                }
                None => None,
            };
            return Some(Finding { effect, reason });
        }
        None
    }
}
