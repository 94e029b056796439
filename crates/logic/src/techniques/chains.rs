//! Chains and cycles: one line of implications, in which "true" and "false" alternate.
//!
//! A *jump* goes from a true candidate, through a rival that is therefore false, to the partner
//! that is therefore true. The search is breadth first over jumps, so each chain is a shortest one.

use std::ops::ControlFlow;

use sudoku_deduction::{Board, Candidate};

use super::length_bonus;
use crate::reason::{Argument, Claim, Focus, GroupClaim, Names};
use crate::technique::Technique::{self, *};
use crate::technique::Techniques;
use crate::techniques::links::{Id, Links, Lists};
use crate::techniques::report::{Effect, Purpose, Reason, Report};

/// Which links a search follows. Partners are sought in cells, in houses, or in both.
#[derive(Clone, Copy)]
struct Pass {
    in_cells: bool,
    in_houses: bool,
    cycle: Technique,
    chain: Technique,
}

const PASSES: [Pass; 3] = [
    Pass { in_cells: false, in_houses: true, cycle: XCycle, chain: XChain },
    Pass { in_cells: true, in_houses: false, cycle: XyCycle, chain: XyChain },
    Pass { in_cells: true, in_houses: true, cycle: MixedCycle, chain: MixedChain },
];

/// The rating in tenths and the number of nodes: the lower, the sooner a chain is taken.
type Cost = (usize, usize);

struct Chain {
    cost: Cost,
    effect: Effect,
    /// From the assumption on, each with whether it is true. A cycle does not repeat its start.
    nodes: Vec<(Candidate, bool)>,
}

struct Finder<'a> {
    links: &'a Links<'a>,
    pass: Pass,
    /// For each candidate, those that are true if it is false.
    partners: &'a Lists<Id>,
    /// For each candidate, its jumps as (through, to).
    jumps: &'a Lists<(Id, Id)>,
    /// For each candidate reached: by which search, from where, and through what.
    reached: Vec<(u32, Id, Id)>,
    search: u32,
    queue: Vec<Id>,
    found: &'a mut Vec<Chain>,
    /// What a chain must cost less than.
    bound: &'a mut Cost,
    wanted: Techniques,
    list_all_up_to: usize,
}

pub fn find(board: &Board, report: &mut Report<'_>) -> ControlFlow<()> {
    let links = Links::new(board);
    let (mut found, mut bound) = (Vec::new(), (usize::MAX, 0));
    for pass in PASSES {
        let shortest = |technique| report.wanted.contains(technique) && cost(technique, 4) < bound;
        if !shortest(pass.cycle) && !shortest(pass.chain) {
            continue;
        }
        let partners = &partners(&links, pass);
        let jumps = &Lists::build(links.candidates.len(), |id, jumps, _| {
            for &rival in links.rivals(id as Id, pass.in_cells) {
                partners
                    .get(rival as usize)
                    .iter()
                    .filter(|&&to| to != id as Id)
                    .for_each(|&to| jumps.push((rival, to)));
            }
        });
        let reached = vec![(0, 0, 0); links.candidates.len()];
        let (found, bound, queue) = (&mut found, &mut bound, Vec::new());
        let (wanted, list_all_up_to) = (report.wanted, report.purpose.all_up_to());
        let mut finder = Finder {
            links: &links,
            pass,
            partners,
            jumps,
            reached,
            search: 0,
            queue,
            found,
            bound,
            wanted,
            list_all_up_to,
        };
        for start in links.all() {
            if (report.is_overdue)() {
                return ControlFlow::Break(());
            }
            finder.assume(start, true);
            finder.assume(start, false);
        }
    }
    found.sort_by_key(|chain| chain.cost);
    let is_for_a_player = matches!(report.purpose, Purpose::Teaching { .. });
    found.into_iter().try_for_each(|Chain { mut effect, nodes, .. }| match &nodes[..] {
        _ if matches!(effect.technique, XCycle | XyCycle | MixedCycle) => {
            report.step(effect, |names| reason(&nodes, names, Argument::Cycle))
        }
        // A refuted candidate conflicts with both ends of what lies between, and others may too.
        [(_, true), between @ .., _]
            if is_for_a_player && between[0].0 != between[between.len() - 1].0 =>
        {
            let ends = [0, between.len() - 1]
                .map(|end| links.id(between[end].0.cell, between[end].0.digit));
            effect.eliminations =
                Effect::remove(effect.technique, links.common_rivals(&ends)).eliminations;
            report.step(effect, |names| reason(between, names, either))
        }
        _ => report.step(effect, |names| reason(&nodes, names, Argument::Chain)),
    })
}

fn cost(technique: Technique, nodes: usize) -> Cost {
    (technique.tenths() + length_bonus(nodes), nodes)
}

fn partners(links: &Links<'_>, pass: Pass) -> Lists<Id> {
    Lists::build(links.candidates.len(), |id, partners, start| {
        let id = id as Id;
        partners.extend(links.partner_in_cell(links.board, id).filter(|_| pass.in_cells));
        for &house in links.houses_of(links.candidate(id).cell).iter().filter(|_| pass.in_houses) {
            partners.extend(
                links
                    .partner_in_house(links.board, id, house)
                    .filter(|partner| !partners[start..].contains(partner)),
            );
        }
    })
}

impl Finder<'_> {
    fn is_worthwhile(&self, technique: Technique, nodes: usize) -> bool {
        self.wanted.contains(technique) && cost(technique, nodes) < *self.bound
    }

    /// Follows "`start` is true", or "is false", until it contradicts itself or nothing short
    /// enough is left.
    fn assume(&mut self, start: Id, holds: bool) {
        let Pass { in_cells, cycle, chain, .. } = self.pass;
        self.search += 1;
        self.queue.clear();
        if holds {
            self.reach(start, start, start);
        } else {
            self.partners
                .get(start as usize)
                .iter()
                .for_each(|&partner| self.reach(partner, start, start));
        }
        let mut may_cycle = holds && !self.partners.get(start as usize).is_empty();
        let mut may_refute = true;
        // How many nodes lead up to and include a true candidate of the current level.
        let (mut nodes, mut level) = (if holds { 1 } else { 2 }, 0..self.queue.len());
        while !level.is_empty() {
            may_cycle &= self.is_worthwhile(cycle, nodes + 1);
            may_refute &= self.is_worthwhile(chain, nodes + if holds { 1 } else { 2 });
            if !may_cycle && !may_refute {
                return;
            }
            // A rival of the start that is true refutes it. Any such rival is of this level.
            if holds && may_refute {
                let reached = self
                    .links
                    .rivals(start, in_cells)
                    .iter()
                    .filter(|&&rival| self.reached[rival as usize].0 == self.search);
                if let Some(&first) = reached
                    .min_by_key(|&&rival| self.queue.iter().position(|&queued| queued == rival))
                {
                    self.refute(self.path(first, start, holds), start, holds);
                    may_refute = false;
                }
            }
            for at in level.clone() {
                let from = self.queue[at];
                for &(through, to) in self.jumps.get(from as usize) {
                    if to != start {
                        self.reach(to, from, through);
                    } else if may_cycle || (may_refute && !holds) {
                        let (mut path, closing) =
                            (self.path(from, start, holds), (self.links.candidate(through), false));
                        let is_new = !path.contains(&closing);
                        path.push(closing);
                        if !holds {
                            return self.refute(path, start, holds);
                        } else if is_new {
                            self.close(path);
                        }
                    }
                }
            }
            (nodes, level) = (nodes + 2, level.end..self.queue.len());
        }
    }

    #[inline]
    fn reach(&mut self, to: Id, from: Id, through: Id) {
        if self.reached[to as usize].0 != self.search {
            self.reached[to as usize] = (self.search, from, through);
            self.queue.push(to);
        }
    }

    /// The nodes from the assumption to the true candidate `end`.
    fn path(&self, mut end: Id, start: Id, holds: bool) -> Vec<(Candidate, bool)> {
        let mut path = Vec::new();
        while end != start {
            let (_, from, through) = self.reached[end as usize];
            path.extend([
                (self.links.candidate(end), true),
                (self.links.candidate(through), false),
            ]);
            end = from;
        }
        path.extend(holds.then_some((self.links.candidate(start), true)));
        path.reverse();
        path
    }

    fn refute(&mut self, mut nodes: Vec<(Candidate, bool)>, start: Id, holds: bool) {
        let (candidate, technique) = (self.links.candidate(start), self.pass.chain);
        nodes.push((candidate, !holds));
        self.keep(Effect::proving(technique, candidate, !holds), nodes);
    }

    /// Either all of a cycle's true nodes hold or all of its false ones, so a cell that sees one of
    /// each loses their digit.
    fn close(&mut self, nodes: Vec<(Candidate, bool)>) {
        let board = self.links.board;
        let sees_a_false_node = |other: Candidate| {
            nodes.iter().any(|&(node, holds)| {
                !holds && node.digit == other.digit && board.tables().sees(node.cell, other.cell)
            })
        };
        let is_new = |other: &Candidate| nodes.iter().all(|(node, _)| node.cell != other.cell);
        let rivals = nodes
            .iter()
            .step_by(2)
            .flat_map(|(node, _)| self.links.rivals(self.links.id(node.cell, node.digit), false));
        let removed = rivals
            .map(|&rival| self.links.candidate(rival))
            .filter(|other| is_new(other) && sees_a_false_node(*other));
        let effect = Effect::remove(self.pass.cycle, removed);
        if !effect.eliminations.is_empty() {
            self.keep(effect, nodes);
        }
    }

    fn keep(&mut self, effect: Effect, nodes: Vec<(Candidate, bool)>) {
        let cost = cost(effect.technique, nodes.len());
        if cost < *self.bound {
            *self.bound = cost.max((self.list_all_up_to, usize::MAX));
            self.found.push(Chain { cost, effect: effect.rated(cost.0), nodes });
        }
    }
}

fn reason(
    nodes: &[(Candidate, bool)],
    names: Names<'_>,
    argument: fn(Vec<Claim>) -> Argument,
) -> Reason {
    let claims = nodes.iter().map(|&(candidate, holds)| names.claim(candidate, holds)).collect();
    Reason {
        pattern: nodes.iter().map(|node| node.0).collect(),
        focus: Focus::LinksFrom(names.cell(nodes[0].0.cell)),
        argument: argument(claims),
    }
}

fn either(claims: Vec<Claim>) -> Argument {
    let group = |Claim { cell, digit, holds }| GroupClaim { cells: vec![cell], digit, holds };
    Argument::Either(claims.into_iter().map(group).collect())
}
