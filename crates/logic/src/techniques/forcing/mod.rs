//! Forcing chains: spread every consequence of an assumption. Then either it contradicts itself,
//! or all the alternatives for a candidate, a cell or a house agree on something.

mod patterns;
mod proof;
mod rule_links;
mod spread;

use std::ops::ControlFlow;

use proof::{Kind, Proof};
use rule_links::RuleLinks;
use spread::{Node, Spread, Spreader};
use sudoku_deduction::Board;

use super::length_bonus;
use crate::technique::Technique::{self, *};
use crate::techniques::links::Links;
use crate::techniques::report::{Effect, Purpose, Report};

/// Proofs of this size are of no use to a player, and are given only for want of any other.
const MOST_NODES: usize = 260;
/// A chain through the rules is never as large as this.
const MOST_NODES_WITH_RULES: usize = 24;

/// How far consequences are followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// Within one digit, using what has been removed on the way.
    OneDigit,
    /// By the links of the position as it stands.
    Static,
    /// Using what has been removed on the way.
    Dynamic,
    /// And intersections, pairs and X-wings too.
    Patterns,
    /// By the links of the position as it stands, and those that a variant's rules add.
    Rules,
}

struct Proofs<'a> {
    all: Vec<Proof<'a>>,
    /// A proof is kept if it is smaller than `keep_all_below` or the easiest so far, and the best of its
    /// conclusion.
    keep_all_below: usize,
    easiest: (usize, Kind),
    best: Vec<(usize, Kind)>,
    /// Whether a proof must have a link from a rule.
    needs_rule: bool,
    scratch: Vec<bool>,
}

pub fn find(board: &Board, depth: Depth, report: &mut Report<'_>) -> ControlFlow<()> {
    let links = Links::new(board);
    let rules = report.rules.filter(|_| depth == Depth::Rules);
    let rule_links = rules.map(|rules| RuleLinks::new(rules, &links));
    let mut spreader = Spreader::new(&links, rule_links.as_ref(), depth);
    let (mut if_true, mut if_false) = (Vec::new(), Vec::new());
    for id in links.all() {
        if (report.is_overdue)() {
            return ControlFlow::Break(());
        }
        if_true.push(spreader.spread(Node::new(id, true)));
        if_false.extend((depth != Depth::Static).then(|| spreader.spread(Node::new(id, false))));
    }

    let base = technique(depth, Kind::Cell).tenths();
    let keep_all_below = (0..MOST_NODES)
        .take_while(|&size| base + length_bonus(size) <= report.purpose.all_up_to())
        .count();
    let unproved = (usize::MAX, Kind::BothWays);
    let best = vec![unproved; 2 * links.candidates.len()];
    let easiest = if rules.is_some() { (MOST_NODES_WITH_RULES, Kind::BothWays) } else { unproved };
    let keep_all_below = keep_all_below.min(easiest.0);
    let needs_rule = rules.is_some();
    let mut proofs =
        Proofs { all: Vec::new(), keep_all_below, easiest, best, needs_rule, scratch: Vec::new() };
    let is_wanted =
        |kind| depth != Depth::OneDigit && report.wanted.contains(technique(depth, kind));
    for cell in board
        .blank_cells()
        .filter(|&cell| board.candidates(cell).len() > if depth == Depth::Static { 2 } else { 1 })
    {
        let digits = board.candidates(cell);
        let spread_of = |cell, digit| &if_true[links.id(cell, digit) as usize];
        for digit in digits {
            if let Some(opposite) = if_false.get(links.id(cell, digit) as usize) {
                let both = [spread_of(cell, digit), opposite];
                both.iter().for_each(|spread| proofs.contradiction(spread));
                if digits.len() > 2 && is_wanted(Kind::BothWays) {
                    proofs.agreements(&both, Kind::BothWays, 0);
                }
            }
            for &house in links.houses_of(cell).iter().filter(|_| is_wanted(Kind::House)) {
                let places = board.cells(house, board.places(house, digit));
                if places.clone().next() == Some(cell) && places.clone().count() > 1 {
                    proofs.agreements(
                        &Vec::from_iter(places.map(|place| spread_of(place, digit))),
                        Kind::House,
                        house,
                    );
                }
            }
        }
        if is_wanted(Kind::Cell) {
            proofs.agreements(
                &Vec::from_iter(digits.map(|digit| spread_of(cell, digit))),
                Kind::Cell,
                0,
            );
        }
    }

    proofs.all.sort_by_key(|proof| (proof.size, proof.kind));
    proofs.all.iter().try_for_each(|proof| {
        let (technique, candidate) =
            (technique(depth, proof.kind), links.candidate(proof.conclusion.id()));
        let is_for_a_player = matches!(report.purpose, Purpose::Teaching { .. });
        let also = if is_for_a_player { proof.also_removed(&links) } else { Vec::new() };
        let mut effect = Effect::proving(technique, candidate, proof.conclusion.holds());
        effect.eliminations.extend(&also);
        effect.eliminations.sort_unstable();
        if effect.rating.is_some() {
            effect = effect.rated(technique.tenths() + length_bonus(proof.size));
        }
        report.step(effect, |names| proof.reason(&links, rule_links.as_ref(), &also, names))
    })
}

fn technique(depth: Depth, kind: Kind) -> Technique {
    match (depth, kind) {
        (Depth::OneDigit, _) => Nishio,
        (Depth::Static, Kind::Cell) => CellForcingChain,
        (Depth::Static, _) => RegionForcingChain,
        (Depth::Rules, _) => RuleChain,
        (Depth::Dynamic, _) => DynamicForcingChain,
        (Depth::Patterns, _) => DynamicForcingChainPlus,
    }
}

impl<'a> Proofs<'a> {
    fn contradiction(&mut self, spread: &'a Spread) {
        if let Some(id) = spread.clash {
            let branches = [true, false].map(|holds| (spread, Node::new(id, holds)));
            self.offer(
                branches.into_iter(),
                Kind::Contradiction,
                0,
                spread.assumption().opposite(),
            );
        }
    }

    fn agreements(&mut self, spreads: &[&'a Spread], kind: Kind, house: usize) {
        for holds in [true, false] {
            for node in spreads[0].consequences().filter(|&node| {
                node.holds() == holds && spreads[1..].iter().all(|other| other.implies(node))
            }) {
                self.offer(spreads.iter().map(|&spread| (spread, node)), kind, house, node);
            }
        }
    }

    fn offer(
        &mut self,
        branches: impl Iterator<Item = (&'a Spread, Node)> + Clone,
        kind: Kind,
        house: usize,
        conclusion: Node,
    ) {
        let bound = self.best[conclusion.index()]
            .min(self.easiest.max((self.keep_all_below, Kind::BothWays)));
        // A branch has at least as many nodes as it is deep, which is much quicker to tell.
        if (branches.clone().map(|(spread, end)| spread.depth(end)).sum(), kind) >= bound {
            return;
        }
        let size = branches
            .clone()
            .map(|(spread, end)| spread.ancestry(end, &mut self.scratch).count())
            .sum();
        let mut has_rule = |(spread, end): (&Spread, Node)| {
            let mut nodes = spread.ancestry(end, &mut self.scratch);
            nodes.any(|(node, _)| spread.group_behind(node).is_some())
        };
        if (size, kind) < bound && (!self.needs_rule || branches.clone().any(&mut has_rule)) {
            self.best[conclusion.index()] = (size, kind);
            self.easiest = self.easiest.min((size, kind));
            self.all.push(Proof { size, kind, house, branches: branches.collect(), conclusion });
        }
    }
}
