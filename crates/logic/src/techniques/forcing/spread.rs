//! Everything that follows from one assumption, and how.

use sudoku_core::Digits;
use sudoku_deduction::{Board, Candidate};

use super::Depth;
use super::patterns::{self, Pattern};
use super::rule_links::RuleLinks;
use crate::techniques::links::{Id, Links};

/// A chain through the rules has at most so many claims in a line, since a longer one is no easier than a trial.
const LONGEST_RULE_CHAIN: u32 = 12;

/// The claim that a candidate is true, or that it is false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Node(u32);

impl Node {
    pub fn new(id: Id, holds: bool) -> Self {
        Self(2 * id + u32::from(holds))
    }

    pub fn id(self) -> Id {
        self.0 / 2
    }

    pub fn holds(self) -> bool {
        self.0 % 2 == 1
    }

    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

struct Derived {
    node: Node,
    depth: u32,
    /// Where its parents end in [`Spread::parents`].
    parents_end: u32,
}

/// Each node keeps its first derivation.
pub struct Spread {
    /// In the order found; the assumption comes first.
    derived: Vec<Derived>,
    parents: Vec<Node>,
    /// For each node, its place in `derived` plus one, or 0.
    places: Vec<u16>,
    /// The nodes that a pattern gave.
    patterns: Vec<(Node, Pattern)>,
    /// For each node in `derived`, the group of rules that gave it. It is empty if there are no such links.
    groups: Vec<Option<u32>>,
    /// The candidate that came out both true and false. That ended the spread, with the last node.
    pub clash: Option<Id>,
}

impl Spread {
    pub fn assumption(&self) -> Node {
        self.derived[0].node
    }

    fn sound(&self) -> usize {
        self.derived.len() - usize::from(self.clash.is_some())
    }

    pub fn consequences(&self) -> impl Iterator<Item = Node> {
        self.derived[..self.sound()].iter().map(|derived| derived.node)
    }

    #[inline]
    pub fn implies(&self, node: Node) -> bool {
        (1..=self.sound()).contains(&usize::from(self.places[node.index()]))
    }

    pub fn pattern_behind(&self, node: Node) -> Option<Pattern> {
        self.patterns.iter().find(|(given, _)| *given == node).map(|&(_, pattern)| pattern)
    }

    pub fn group_behind(&self, node: Node) -> Option<usize> {
        self.groups.get(self.place(node)).copied().flatten().map(|group| group as usize)
    }

    fn place(&self, node: Node) -> usize {
        usize::from(self.places[node.index()]) - 1
    }

    /// How many nodes the longest line from the assumption to `node` has.
    pub fn depth(&self, node: Node) -> usize {
        self.derived[self.place(node)].depth as usize
    }

    pub fn parents(&self, node: Node) -> &[Node] {
        self.parents_of(self.place(node))
    }

    fn parents_of(&self, place: usize) -> &[Node] {
        let start = place.checked_sub(1).map_or(0, |before| self.derived[before].parents_end);
        &self.parents[start as usize..self.derived[place].parents_end as usize]
    }

    /// `end` and all that it rests on, in the order found, each with its parents.
    pub fn ancestry<'a>(
        &'a self,
        end: Node,
        needed: &'a mut Vec<bool>,
    ) -> impl Iterator<Item = (Node, &'a [Node])> {
        needed.clear();
        needed.resize(self.place(end), false);
        needed.push(true);
        for place in (0..needed.len()).rev() {
            if needed[place] {
                self.parents_of(place).iter().for_each(|&parent| needed[self.place(parent)] = true);
            }
        }
        needed
            .iter()
            .enumerate()
            .filter(|&(_, &is_needed)| is_needed)
            .map(|(place, _)| (self.derived[place].node, self.parents_of(place)))
    }

    /// Adds a node unless it is known. `Err` if that makes a contradiction.
    #[inline]
    fn derive(&mut self, node: Node, parents: impl IntoIterator<Item = Node>) -> Result<(), ()> {
        if self.places[node.index()] != 0 {
            return Ok(());
        }
        let start = self.parents.len();
        self.parents.extend(parents);
        let depth = self.parents[start..]
            .iter()
            .map(|&parent| self.depth(parent) as u32)
            .max()
            .unwrap_or(0)
            + 1;
        self.derived.push(Derived { node, depth, parents_end: self.parents.len() as u32 });
        self.places[node.index()] = self.derived.len() as u16;
        self.clash = (self.places[node.opposite().index()] != 0).then_some(node.id());
        self.clash.map_or(Ok(()), |_| Err(()))
    }
}

pub struct Spreader<'a> {
    links: &'a Links<'a>,
    rule_links: Option<&'a RuleLinks<'a>>,
    depth: Depth,
    /// The position less the candidates found false so far, which `hidden` lists.
    working: Board,
    hidden: Vec<Candidate>,
}

impl<'a> Spreader<'a> {
    pub fn new(links: &'a Links<'a>, rule_links: Option<&'a RuleLinks<'a>>, depth: Depth) -> Self {
        Self { links, rule_links, depth, working: links.board.clone(), hidden: Vec::new() }
    }

    pub fn spread(&mut self, assumption: Node) -> Spread {
        let nodes = 2 * self.links.candidates.len();
        let room = if self.depth == Depth::OneDigit { 32 } else { nodes / 2 };
        let mut spread = Spread {
            derived: Vec::with_capacity(room),
            parents: Vec::with_capacity(room),
            places: vec![0; nodes],
            patterns: Vec::new(),
            groups: Vec::new(),
            clash: None,
        };
        // A contradiction only ends the spread early, and `clash` records it.
        let _ = spread.derive(assumption, []).and_then(|()| match self.rule_links {
            Some(rule_links) => self.follow_with_rules(rule_links, &mut spread),
            None => self.follow(&mut spread),
        });
        self.hidden.drain(..).for_each(|candidate| self.working.toggle(candidate));
        spread
    }

    /// Follows the nodes in the order found, so that each has its shortest line.
    fn follow_with_rules(&mut self, rules: &RuleLinks<'_>, spread: &mut Spread) -> Result<(), ()> {
        for place in 0.. {
            let waiting = spread.derived.get(place).filter(|next| next.depth < LONGEST_RULE_CHAIN);
            let Some(&Derived { node, .. }) = waiting else { break };
            if node.holds() {
                self.follow_true(node, spread)?;
            } else {
                self.follow_false(node, spread)?;
            }
            for &(id, holds, group) in rules.from(node.id(), node.holds()) {
                if spread.places[Node::new(id, holds).index()] == 0 {
                    spread.groups.resize(spread.derived.len(), None);
                    spread.groups.push(Some(group as u32));
                    spread.derive(Node::new(id, holds), [node])?;
                }
            }
        }
        Ok(())
    }

    /// Any true node that waits is followed before the next false one.
    fn follow(&mut self, spread: &mut Spread) -> Result<(), ()> {
        let mut cursors = [0, 0];
        let mut next = |spread: &Spread, holds: bool| {
            let cursor = &mut cursors[usize::from(holds)];
            let waiting =
                spread.derived[*cursor..].iter().position(|derived| derived.node.holds() == holds);
            *cursor = waiting.map_or(spread.derived.len(), |offset| *cursor + offset + 1);
            waiting.map(|_| spread.derived[*cursor - 1].node)
        };
        loop {
            if let Some(node) = next(spread, true) {
                self.follow_true(node, spread)?;
            } else if let Some(node) = next(spread, false) {
                self.follow_false(node, spread)?;
            } else {
                let known = spread.derived.len();
                for (removed, causes, pattern) in (self.depth == Depth::Patterns)
                    .then(|| patterns::removals(self.links.board, &self.working))
                    .into_iter()
                    .flatten()
                {
                    let denial = |candidate: &Candidate| {
                        Node::new(self.links.id(candidate.cell, candidate.digit), false)
                    };
                    if spread.places[denial(&removed).index()] == 0 {
                        spread.patterns.push((denial(&removed), pattern));
                    }
                    spread.derive(denial(&removed), causes.iter().map(denial))?;
                }
                if spread.derived.len() == known {
                    return Ok(());
                }
            }
        }
    }

    #[inline]
    fn follow_true(&self, node: Node, spread: &mut Spread) -> Result<(), ()> {
        let rivals = self.links.rivals(node.id(), self.depth != Depth::OneDigit);
        rivals.iter().try_for_each(|&rival| spread.derive(Node::new(rival, false), [node]))
    }

    fn follow_false(&mut self, node: Node, spread: &mut Spread) -> Result<(), ()> {
        let (links, board, working) = (self.links, self.links.board, &self.working);
        let Candidate { cell, digit } = links.candidate(node.id());
        let denial = |cell, digit| Node::new(links.id(cell, digit), false);
        if let Some(partner) =
            links.partner_in_cell(working, node.id()).filter(|_| self.depth != Depth::OneDigit)
        {
            let gone: Digits = board.candidates(cell) - working.candidates(cell);
            spread.derive(
                Node::new(partner, true),
                [node].into_iter().chain(gone.map(|other| denial(cell, other))),
            )?;
        }
        for &house in links.houses_of(cell) {
            if let Some(partner) = links.partner_in_house(working, node.id(), house) {
                let gone =
                    board.cells(house, board.places(house, digit) & !working.places(house, digit));
                spread.derive(
                    Node::new(partner, true),
                    [node].into_iter().chain(gone.map(|other| denial(other, digit))),
                )?;
            }
        }
        if !matches!(self.depth, Depth::Static | Depth::Rules) {
            self.working.toggle(Candidate { cell, digit });
            self.hidden.push(Candidate { cell, digit });
        }
        Ok(())
    }
}
