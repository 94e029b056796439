//! The links that a variant's rules add to those of the houses.

use sudoku_rules::{Link, Reasoner};

use crate::reason::{Ground, Names};
use crate::techniques::links::{Id, Links, Lists};
use crate::techniques::variant;

/// A candidate, whether it is true, and the group of rules that says so.
pub type Consequence = (Id, bool, usize);

pub struct RuleLinks<'a> {
    rules: &'a Reasoner,
    /// Two lists for each candidate: what follows if it is false, and if it is true.
    consequences: Lists<Consequence>,
}

impl<'a> RuleLinks<'a> {
    pub fn new(rules: &'a Reasoner, links: &Links<'_>) -> Self {
        let mut lists = vec![Vec::new(); 2 * links.candidates.len()];
        for Link { from, to, group } in rules.links(&variant::position(links.board)) {
            if [from.0, to.0].iter().all(|&cell| links.board.values()[cell] == 0) {
                let (first, second) = (links.id(from.0, from.1), links.id(to.0, to.1));
                lists[2 * first as usize + usize::from(from.2)].push((second, to.2, group));
            }
        }
        Self { rules, consequences: Lists::build(lists.len(), |at, all, _| all.extend(&lists[at])) }
    }

    pub fn from(&self, id: Id, holds: bool) -> &[Consequence] {
        self.consequences.get(2 * id as usize + usize::from(holds))
    }

    pub fn ground(&self, group: usize, names: Names<'_>) -> Ground {
        let (origin, cells) = self.rules.ground_of(group);
        variant::ground(self.rules, origin, cells, names)
    }
}
