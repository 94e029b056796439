//! Dynamic forcing chains, and chains within them, on the classic grid.
//!
//! A proof's size depends on the order in which its nodes are found, so every search here keeps Sudoku
//! Explainer's order. It knows one shape and keeps no reasons, which makes it quick enough to nest.

mod chains;
mod cover;
mod crew;
mod explain;
mod graph;
mod hit;
mod memory;
mod patterns;
mod proofs;
mod search;
mod spread;

use std::fmt;
use std::sync::Arc;

use sudoku_deduction::Board;

use self::cover::{Position, candidate};
use self::explain::Explainer;
use self::hit::Help;
use self::hit::Helper::{Chains, Dynamic, Multiple};
use self::memory::Memory;
use self::proofs::Prover;
use self::search::{Searcher, assumptions};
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

/// How to search for nested chains, which can take many seconds.
#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Deep {
    threads: usize,
    #[cfg_attr(feature = "serde", serde(skip))]
    progress: Option<Arc<dyn Fn(Technique, usize) + Send + Sync>>,
}

impl Deep {
    /// Up to `threads` threads share a search, less those that other searches in this process are using.
    /// The result is the same for any number.
    pub fn new(threads: usize) -> Self {
        Self { threads, progress: None }
    }

    /// Before each long search, tells `progress` the technique sought and how many blanks are left.
    pub fn with_progress(
        self,
        progress: impl Fn(Technique, usize) + Send + Sync + 'static,
    ) -> Self {
        Self { progress: Some(Arc::new(progress)), ..self }
    }
}

impl fmt::Debug for Deep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Deep").field("threads", &self.threads).finish_non_exhaustive()
    }
}

/// What the searches of one puzzle keep from step to step.
#[derive(Default)]
pub struct Nested {
    prover: Prover,
    memory: Memory,
}

/// What a caller wants of a search.
pub struct Request<'a> {
    pub is_wanted: &'a dyn Fn(Technique) -> bool,
    /// `None` if chains may not nest.
    pub deep: Option<&'a Deep>,
    /// `None` if no reason is wanted.
    pub names: Option<Names<'a>>,
    pub is_overdue: &'a (dyn Fn() -> bool + Sync),
}

impl Nested {
    /// The smallest proof of the first pass that has any; `None` also once time is up.
    pub fn step(&mut self, board: &Board, request: &Request<'_>) -> Option<Finding> {
        let (position, is_overdue) = (Position::of(board), request.is_overdue);
        self.memory.age();
        for (technique, help) in PASSES.into_iter().filter(|pass| (request.is_wanted)(pass.0)) {
            let deep = if technique.is_nested() { Some(request.deep?) } else { None };
            if let Some(progress) = deep.and_then(|deep| deep.progress.as_ref()) {
                progress(technique, board.blanks());
            }
            crew::share(
                self.prover.assume(assumptions(&position)),
                deep.map_or(1, |deep| deep.threads),
                || Searcher::new(is_overdue),
                |searcher, spread| searcher.follow(spread, &position, help, Some(&self.memory)),
            );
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
