//! Chains in which a node may be a *group*: a digit's places where two houses cross, of which one is true
//! or none is.

use std::ops::ControlFlow;

use sudoku_core::Digits;
use sudoku_deduction::{Board, Candidate};

use super::length_bonus;
use crate::reason::{Argument, Focus, GroupClaim};
use crate::technique::Technique::GroupedChain;
use crate::techniques::cell_set::CellSet;
use crate::techniques::report::{Effect, Reason, Report};

/// A digit in one of some cells.
struct Node {
    digit: u8,
    cells: CellSet,
    /// The cell, if there is just one.
    only: Option<usize>,
    /// The candidates for its digit that see all its cells.
    rivals: CellSet,
    /// The nodes that are true if it is false.
    partners: Vec<usize>,
}

impl Node {
    /// Whether the two cannot both be true.
    fn excludes(&self, other: &Self) -> bool {
        match self.digit == other.digit {
            true => (other.cells - self.rivals).is_empty(),
            false => self.only.is_some() && self.only == other.only,
        }
    }

    /// The candidates that both nodes exclude.
    fn rivals_with(&self, other: &Self, board: &Board) -> Vec<Candidate> {
        let at = |digit| move |cell| Candidate { cell, digit };
        if self.digit == other.digit {
            return (self.rivals & other.rivals).iter().map(at(self.digit)).collect();
        }
        if let Some(cell) = self.only.filter(|_| self.only == other.only) {
            let others = board.candidates(cell) - Digits::from_iter([self.digit, other.digit]);
            return others.map(|digit| Candidate { cell, digit }).collect();
        }
        let lone =
            [(self, other), (other, self)].into_iter().filter(|(lone, _)| lone.only.is_some());
        lone.flat_map(|(lone, seer)| (lone.cells & seer.rivals).iter().map(at(seer.digit)))
            .collect()
    }
}

pub fn find(board: &Board, report: &mut Report<'_>) -> ControlFlow<()> {
    let nodes = linked_nodes(board);
    let excluded = |node: &Node| {
        Vec::from_iter((0..nodes.len()).filter(|&other| node.excludes(&nodes[other])))
    };
    let (rivals, mut found) = (Vec::from_iter(nodes.iter().map(excluded)), Vec::new());
    for start in 0..nodes.len() {
        if (report.is_overdue)() {
            return ControlFlow::Break(());
        }
        found.extend(shortest_from(start, &nodes, &rivals, board));
    }
    found.sort_by_key(|(path, _)| path.len());
    found.into_iter().try_for_each(|(path, removed)| {
        let effect = Effect::remove(GroupedChain, removed)
            .rated(GroupedChain.tenths() + length_bonus(path.len() + 2));
        let path = Vec::from_iter(path.into_iter().map(|node| &nodes[node]));
        report.step(effect, |names| {
            let claim = |(at, node): (usize, &&Node)| GroupClaim {
                cells: names.cells(node.cells.iter()),
                digit: names.digit(node.digit),
                holds: at % 2 == 1,
            };
            let claims = Vec::from_iter(path.iter().enumerate().map(claim));
            Reason {
                pattern: path
                    .iter()
                    .flat_map(|node| node.cells.iter().map(|cell| Candidate::new(cell, node.digit)))
                    .collect(),
                focus: Focus::LinksFrom(claims[0].cells[0]),
                argument: Argument::Either(claims),
            }
        })
    })
}

/// The first chain with a group that leads from "`start` is false" to a true node with rivals in common.
fn shortest_from(
    start: usize,
    nodes: &[Node],
    rivals: &[Vec<usize>],
    board: &Board,
) -> Option<(Vec<usize>, Vec<Candidate>)> {
    let mut is_reached = vec![false; nodes.len()];
    is_reached[start] = true;
    // Each true node, the false one before it, and where in this list the true one before that is.
    let mut queue =
        Vec::from_iter(nodes[start].partners.iter().map(|&partner| (partner, start, None)));
    let mut next = 0;
    while let Some(&(end, ..)) = queue.get(next) {
        let removed = nodes[start].rivals_with(&nodes[end], board);
        if !removed.is_empty() {
            let steps =
                std::iter::successors(Some(queue[next]), |step| step.2.map(|before| queue[before]));
            let mut path = Vec::from_iter(steps.flat_map(|(node, through, _)| [node, through]));
            path.reverse();
            if path.len() > 2 && path.iter().any(|&node| nodes[node].only.is_none()) {
                return Some((path, removed));
            }
        }
        for &through in &rivals[end] {
            for &to in nodes[through].partners.iter().filter(|&&to| to != end) {
                if !std::mem::replace(&mut is_reached[to], true) {
                    queue.push((to, through, Some(next)));
                }
            }
        }
        next += 1;
    }
    None
}

/// The nodes that have a partner.
fn linked_nodes(board: &Board) -> Vec<Node> {
    let (peers, mut nodes) = (CellSet::peers(board), Vec::<Node>::new());
    let mut link = |ends: [(u8, CellSet); 2]| {
        let [a, b] = ends.map(|(digit, cells)| {
            nodes.iter().position(|node| (node.digit, node.cells) == (digit, cells)).unwrap_or_else(
                || {
                    let rivals = cells
                        .iter()
                        .fold(CellSet::holding(board, digit), |rivals, cell| rivals & peers[cell]);
                    let only = cells.iter().next().filter(|_| cells.iter().count() == 1);
                    nodes.push(Node { digit, cells, only, rivals, partners: Vec::new() });
                    nodes.len() - 1
                },
            )
        });
        if !nodes[a].partners.contains(&b) {
            nodes[a].partners.push(b);
            nodes[b].partners.push(a);
        }
    };
    for cell in board.blank_cells() {
        if let [a, b] = Vec::from_iter(board.candidates(cell))[..] {
            link([a, b].map(|digit| (digit, CellSet::from_iter([cell]))));
        }
    }
    for house in board.houses() {
        let crossings = &board.tables().crossings[house];
        let is_node = |places: u64| {
            places.is_power_of_two()
                || places != 0 && crossings.iter().any(|crossing| places & !crossing.here == 0)
        };
        for (digit, &places) in
            (1..).zip(board.places_in(house)).filter(|(_, places)| **places != 0)
        {
            let lowest = 1 << places.trailing_zeros();
            for part in crossings.iter().map(|crossing| places & crossing.here).chain([lowest]) {
                if is_node(part) && is_node(places & !part) {
                    link(
                        [part, places & !part]
                            .map(|side| (digit, board.cells(house, side).collect())),
                    );
                }
            }
        }
    }
    nodes
}
