//! One forcing chain, and how it is told.

use sudoku_deduction::Candidate;

use super::rule_links::RuleLinks;
use super::spread::{Node, Spread};
use crate::reason::{Argument, Branch, Cases, Claim, Inference, InnerPattern, Names};
use crate::techniques::links::{Id, Links};
use crate::techniques::report::Reason;

/// What the branches cover between them. Of two equally long proofs, the earlier kind is taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    BothWays,
    Cell,
    House,
    Contradiction,
}

pub struct Proof<'a> {
    pub size: usize,
    pub kind: Kind,
    pub house: usize,
    /// Each spread, and the node of it that the branch ends in.
    pub branches: Vec<(&'a Spread, Node)>,
    pub conclusion: Node,
}

impl Proof<'_> {
    /// The candidates besides the conclusion's that the last step of every branch removes too.
    pub fn also_removed(&self, links: &Links<'_>) -> Vec<Candidate> {
        let last_true = |&(spread, end): &(&Spread, Node)| match spread.parents(end) {
            [parent] if parent.holds() && self.kind != Kind::Contradiction => Some(parent.id()),
            _ => None,
        };
        let ends =
            Option::<Vec<Id>>::from_iter(self.branches.iter().map(last_true)).unwrap_or_default();
        links
            .common_rivals(&ends)
            .filter(|&rival| rival != links.candidate(self.conclusion.id()))
            .collect()
    }

    pub fn reason(
        &self,
        links: &Links<'_>,
        rule_links: Option<&RuleLinks<'_>>,
        also: &[Candidate],
        names: Names<'_>,
    ) -> Reason {
        let claim = |node: Node| names.claim(links.candidate(node.id()), node.holds());
        let (mut ids, mut groups): (Vec<Id>, Vec<usize>) = Default::default();
        let mut rule = |(group, rule_links): (usize, &RuleLinks<'_>)| {
            groups.extend((!groups.contains(&group)).then_some(group));
            let number = 1 + groups.iter().take_while(|&&known| known != group).count();
            InnerPattern::Rule(number, Box::new(rule_links.ground(group, names)))
        };
        // The two branches of a contradiction have one assumption, and make one tree.
        let branch = |same: &[(&Spread, Node)]| {
            let (spread, mut inferences) = (same[0].0, Vec::<Inference>::new());
            for &(_, end) in same {
                for (node, parents) in spread.ancestry(end, &mut Vec::new()) {
                    ids.push(node.id());
                    if inferences.iter().all(|known| known.claim != claim(node)) {
                        inferences.push(Inference {
                            from: parents.iter().map(|&parent| claim(parent)).collect(),
                            claim: claim(node),
                            pattern: spread
                                .pattern_behind(node)
                                .map(|pattern| pattern.named(names))
                                .or_else(|| {
                                    spread.group_behind(node).zip(rule_links).map(&mut rule)
                                }),
                        });
                    }
                }
            }
            Branch::new(inferences)
        };
        let branches = self.branches.chunk_by(|a, b| std::ptr::eq(a.0, b.0)).map(branch).collect();
        let (assumption, outcome) =
            (claim(self.branches[0].0.assumption()), claim(self.branches[0].1));
        let Claim { cell, digit, .. } = assumption;
        let cases = match self.kind {
            Kind::Contradiction => Cases::Contradiction { assumption, outcome },
            Kind::BothWays => Cases::BothWays { assumption, outcome },
            Kind::Cell => Cases::Cell { cell, outcome },
            Kind::House => Cases::House { house: names.house(self.house), digit, outcome },
        };
        ids.sort_unstable();
        ids.dedup();
        Reason {
            pattern: ids.into_iter().map(|id| links.candidate(id)).collect(),
            focus: cases.focus(),
            argument: Argument::Forcing {
                cases,
                branches,
                also: also.iter().map(|&removed| names.claim(removed, false)).collect(),
            },
        }
    }
}
