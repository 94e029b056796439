//! Puts a proof into words. The search keeps no reasons, so each helper that the proof used is asked again.

use sudoku_core::HouseName;

use super::chains;
use super::cover::{Constraint, Id, Position, Set, candidate, house_of, slots};
use super::hit::{Help, Helper, Hits, Node};
use super::patterns::PATTERNS;
use super::proofs::{Cases, Prover};
use super::search::Searcher;
use super::spread::{HitIndex, Spread};
use crate::reason::{self, Argument, Branch, Claim, Inference, InnerPattern, Names};
use crate::techniques::report::Reason;

pub struct Explainer<'a> {
    names: Names<'a>,
    searcher: Searcher<'a>,
    /// The candidates that have been spoken of.
    claimed: Set,
}

impl<'a> Explainer<'a> {
    pub fn new(names: Names<'a>, is_overdue: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { names, searcher: Searcher::new(is_overdue), claimed: Set::EMPTY }
    }

    /// The proof of a claim that `prover` has just made in `position`; `None` if time is up.
    pub fn reason(
        &mut self,
        prover: &Prover,
        position: &Position,
        help: Help,
        conclusion: Node,
    ) -> Option<Reason> {
        let argument = self.argument(prover, position, help, conclusion)?;
        let Argument::Forcing { cases, .. } = argument else { return None };
        Some(Reason {
            pattern: self.claimed.iter().map(candidate).collect(),
            focus: cases.focus(),
            argument,
        })
    }

    fn argument(
        &mut self,
        prover: &Prover,
        position: &Position,
        help: Help,
        conclusion: Node,
    ) -> Option<Argument> {
        let cases = prover.cases_of(conclusion)?;
        let ends = Vec::from_iter(prover.branches(position, cases, conclusion));
        let (assumption, outcome) = (self.claim(ends[0].0), self.claim(ends[0].1));
        let cases = match cases {
            Cases::Refuted(_) => reason::Cases::Contradiction { assumption, outcome },
            Cases::BothWays(_) => reason::Cases::BothWays { assumption, outcome },
            Cases::Each(..81) => reason::Cases::Cell { cell: assumption.cell, outcome },
            Cases::Each(constraint) => reason::Cases::House {
                house: self.house(constraint),
                digit: assumption.digit,
                outcome,
            },
        };
        let branches = ends.chunk_by(|a, b| a.0 == b.0).map(|same| {
            self.branch(
                prover.spread(same[0].0),
                position,
                help,
                same.iter().map(|branch| branch.1).collect(),
            )
        });
        Some(Argument::Forcing {
            cases,
            branches: branches.collect::<Option<_>>()?,
            also: Vec::new(),
        })
    }

    fn branch(
        &mut self,
        spread: &Spread,
        start: &Position,
        help: Help,
        mut nodes: Vec<Node>,
    ) -> Option<Branch> {
        let mut inferences = Vec::new();
        while let Some(&node) = nodes.get(inferences.len()) {
            let parents = spread.parents(node, start);
            let pattern = match spread.source(node, start) {
                Some((source, stall)) => Some(self.inner(source, &stall, help?, node.id)?),
                None => None,
            };
            let from = parents.iter().map(|&parent| self.claim(parent)).collect();
            inferences.push(Inference { from, claim: self.claim(node), pattern });
            for parent in parents {
                nodes.extend(Some(parent).filter(|parent| !nodes.contains(parent)));
            }
        }
        let assumption = inferences.iter().position(|inference| inference.from.is_empty())?;
        inferences.swap(0, assumption);
        Some(Branch::new(inferences))
    }

    /// What removed a candidate where a branch had stalled.
    fn inner(
        &mut self,
        source: HitIndex,
        stall: &Position,
        helpers: &[Helper],
        removed: Id,
    ) -> Option<InnerPattern> {
        let Some(&helper) =
            source.rung.checked_sub(PATTERNS.len()).and_then(|rung| helpers.get(rung))
        else {
            return self.pattern(source, stall, removed);
        };
        let mut prover = Prover::default();
        let hits = self.searcher.hits_with(stall, helper, &mut prover);
        let argument = match helper {
            Helper::Chains => {
                let found = chains::all(stall, self.searcher.graph_of(stall))
                    .into_iter()
                    .nth(source.index)?;
                let claims = found.nodes().map(|node| self.claim(node)).collect();
                if found.conclusion.is_some() {
                    Argument::Chain(claims)
                } else {
                    Argument::Cycle(claims)
                }
            }
            Helper::Multiple => {
                self.argument(&prover, stall, None, hits.all.get(source.index)?.conclusion?)?
            }
            Helper::Dynamic(help) => {
                self.argument(&prover, stall, help, hits.all.get(source.index)?.conclusion?)?
            }
        };
        Some(InnerPattern::Chain(Box::new(argument)))
    }

    fn pattern(&self, source: HitIndex, stall: &Position, removed: Id) -> Option<InnerPattern> {
        let mut hits = Hits::default();
        PATTERNS[source.rung](stall, &mut hits);
        let truths = Vec::from_iter(hits.constraints(hits.all.get(source.index)?));
        let members = Vec::from_iter(truths.iter().flat_map(|&truth| stall.left(truth)));
        let digits = self.names.digits(members.iter().map(|&id| candidate(id).digit).collect());
        // The house in which the removed candidate sees the pattern's candidates for its digit.
        let shared = (1..4).find(|&slot| {
            let mut same_digit = members.iter().filter(|&&id| id % 9 == removed % 9);
            same_digit.all(|&id| slots(id)[slot].constraint == slots(removed)[slot].constraint)
        });
        let shared = shared.map(|slot| self.house(slots(removed)[slot].constraint));
        Some(match truths[..] {
            [base] => InnerPattern::Intersection {
                digit: digits[0],
                house: self.house(base),
                other: shared?,
            },
            [a @ ..81, b] => InnerPattern::NakedPair {
                cells: self.names.cells([a, b].map(usize::from)),
                digits,
                house: shared?,
            },
            [a, b] if digits.len() == 1 => {
                InnerPattern::XWing { digit: digits[0], lines: [a, b].map(|line| self.house(line)) }
            }
            _ => InnerPattern::HiddenPair { digits, house: self.house(truths[0]) },
        })
    }

    fn claim(&mut self, node: Node) -> Claim {
        self.claimed.insert(node.id);
        self.names.claim(candidate(node.id), node.holds)
    }

    fn house(&self, constraint: Constraint) -> HouseName {
        let house = house_of(constraint);
        [HouseName::Box, HouseName::Row, HouseName::Column][house / 9](house % 9 + 1)
    }
}
