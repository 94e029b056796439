//! Forcing chains: spread every consequence of an assumption. Then either it contradicts itself,
//! or all the alternatives for a candidate, a cell or a house agree on something.

mod patterns;
mod proof;
mod spread;

use std::ops::ControlFlow;

use proof::{Kind, Proof};
use spread::{Node, Spread, Spreader};
use sudoku_deduction::Board;

use super::length_bonus;
use crate::technique::Technique::{self, *};
use crate::techniques::links::Links;
use crate::techniques::report::{Effect, Purpose, Report};

/// Proofs of this size are of no use to a player, and are given only for want of any other.
const MOST_NODES: usize = 260;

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
}

struct Proofs<'a> {
    all: Vec<Proof<'a>>,
    /// A proof is kept if it is smaller than `keep_all_below` or the easiest so far, and the best of its
    /// conclusion.
    keep_all_below: usize,
    easiest: (usize, Kind),
    best: Vec<(usize, Kind)>,
    scratch: Vec<bool>,
}

pub fn find(board: &Board, depth: Depth, report: &mut Report<'_>) -> ControlFlow<()> {
    let links = Links::new(board);
    let mut spreader = Spreader::new(&links, depth);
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
    let mut proofs =
        Proofs { all: Vec::new(), keep_all_below, easiest: unproved, best, scratch: Vec::new() };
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
        let tenths = technique.tenths() + length_bonus(proof.size);
        report.step(effect.rated(tenths), |names| proof.reason(&links, &also, names))
    })
}

fn technique(depth: Depth, kind: Kind) -> Technique {
    match (depth, kind) {
        (Depth::OneDigit, _) => Nishio,
        (Depth::Static, Kind::Cell) => CellForcingChain,
        (Depth::Static, _) => RegionForcingChain,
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
        if (size, kind) < bound {
            self.best[conclusion.index()] = (size, kind);
            self.easiest = self.easiest.min((size, kind));
            self.all.push(Proof { size, kind, house, branches: branches.collect(), conclusion });
        }
    }
}
