//! The constraints one at a time, as a player would take them, for those who explain a solution.

mod cases;
mod deduction;
mod evidence;
mod group;

use sudoku_core::{Digits, KindDetails, Puzzle, Rule, Scope};

pub use self::cases::Link;
pub use self::deduction::{Case, Loss, RuleDeduction};
use self::deduction::{applied, losses};
pub use self::evidence::{Detail, Evidence};
use self::group::Group;
use crate::bits::{Mask, is_single};
use crate::board::Board;
use crate::constraints::Constraint;
use crate::model::{Grounded, Model, Origin};

/// Where deductions are sought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// What each rule forbids.
    Rules,
    /// What the rule of 45 leaves of the cages.
    Totals,
    /// What is left when the houses' sums are combined with those of any rules.
    CombinedSums,
    /// A digit that a rule's cells, or a house, cannot do without.
    RequiredDigits,
    /// A candidate with which its rule cannot be kept.
    Cases,
}

/// A variant's rules, ready to be applied to positions. In those, a filled cell has its digit as its candidate.
pub struct Reasoner {
    rules: Vec<Rule>,
    model: Model,
    /// The constraints that make one step, by their indices.
    groups: Vec<Vec<usize>>,
    houses: Vec<Grounded>,
}

impl Reasoner {
    /// The puzzle's side must be at most 16, as that of any variant is.
    pub fn new(puzzle: &Puzzle) -> Self {
        let (model, rules) = (Model::new(puzzle), puzzle.rules().to_vec());
        // A drawn rule is taken whole. One for the whole grid, or for each of many cells, is taken in its parts.
        let mut groups = vec![Vec::new(); rules.len()];
        for (index, (origin, _)) in model.constraints.iter().enumerate() {
            match *origin {
                Origin::Rule(rule)
                    if !matches!(rules[rule].kind.scope(), Scope::Everywhere | Scope::Each) =>
                {
                    groups[rule].push(index)
                }
                _ => groups.push(vec![index]),
            }
        }
        groups.retain(|group| !group.is_empty());
        let house =
            |index: usize| (Origin::House(index), Constraint::House(model.houses[index].clone()));
        let houses = (0..model.shape().houses().len()).map(house).collect();
        Self { rules, model, groups, houses }
    }

    /// The rules that an [`Origin`] counts.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    fn board(&self, position: &[Digits]) -> Board<'_> {
        Board::new(position.iter().map(|digits| digits.bits() as Mask), &self.model.peers)
    }

    /// The rules' groups, and then the totals.
    fn groups(&self) -> impl Iterator<Item = Group<'_>> {
        let all = &self.model.constraints;
        self.groups
            .iter()
            .map(|own| Group::new(&all[own[0]].0, own.iter().map(|&at| &all[at].1).collect()))
    }

    /// The deductions that each remove a candidate.
    pub fn deductions(&self, position: &[Digits], source: Source) -> Vec<RuleDeduction<'_>> {
        let before = self.board(position);
        let is_total = |group: &Group<'_>| matches!(group.origin, Origin::Totals { .. });
        let applied = |group| applied(group, &before);
        match source {
            Source::Rules => {
                let groups = self.groups().filter(|group| !is_total(group));
                groups.map(|group| self.fanned_out(group, &before)).filter_map(applied).collect()
            }
            Source::Totals => self.groups().filter(is_total).filter_map(applied).collect(),
            Source::CombinedSums => {
                let sums = self.model.combined_sums().unwrap_or_default();
                sums.iter().map(alone).filter_map(applied).collect()
            }
            Source::RequiredDigits => {
                let groups = self.groups().chain(self.houses.iter().map(alone));
                groups.flat_map(|group| cases::required_digits(&group, &before)).collect()
            }
            Source::Cases => {
                self.groups().flat_map(|group| cases::failing(&group, &before)).collect()
            }
        }
    }

    /// If a group is a pair with a filled cell: all the pairs of that rule in which that cell limits the other.
    fn fanned_out<'a>(&'a self, group: Group<'a>, before: &Board<'_>) -> Group<'a> {
        let has_effect = |constraint: &&Constraint| {
            let mut board = before.clone();
            constraint.narrow(&mut board).is_ok() && !board.changed.is_empty()
        };
        let [only @ Constraint::Pair(pair, _)] = group.constraints[..] else { return group };
        let filled = pair.iter().find(|&&cell| is_single(before.at(cell)));
        let Some(filled) = filled.filter(|_| has_effect(&only)) else { return group };
        let own = self.model.constraints.iter().filter(|(origin, _)| origin == group.origin);
        let near = own.map(|(_, each)| each).filter(|each| each.cells().contains(filled));
        Group::new(group.origin, near.filter(has_effect).collect())
    }

    /// What one pass over the rules, and perhaps the totals, takes away.
    ///
    /// # Errors
    ///
    /// The cells of a constraint that cannot be met.
    pub fn sweep(&self, position: &[Digits], with_totals: bool) -> Result<Vec<Loss>, Vec<usize>> {
        let before = self.board(position);
        let mut board = before.clone();
        for (origin, constraint) in &self.model.constraints {
            if (with_totals || matches!(origin, Origin::Rule(_)))
                && constraint.narrow(&mut board).is_err()
            {
                return Err(constraint.cells().iter().map(|&cell| cell.into()).collect());
            }
        }
        Ok(losses(&before, &board))
    }

    /// All that follows by one rule or total from one candidate's being true, or false.
    pub fn links(&self, position: &[Digits]) -> Vec<Link> {
        let before = self.board(position);
        self.groups()
            .enumerate()
            .flat_map(|(at, group)| cases::links(&group, at, &before))
            .collect()
    }

    /// Why a [`Link`] holds, and the cells that it rests on.
    pub fn ground_of(&self, group: usize) -> (&Origin, Vec<usize>) {
        let Group { origin, cells, .. } = self.groups().nth(group).expect("a link has its group");
        (origin, cells.cells().map(usize::from).collect())
    }

    /// What a player needs to see that a deduction holds in its position.
    pub fn evidence(&self, position: &[Digits], deduction: &RuleDeduction<'_>) -> Evidence {
        let kind = if let Origin::Rule(rule) = deduction.origin() {
            Some(self.rules[*rule].kind)
        } else {
            None
        };
        evidence::of(deduction, kind, &self.board(position), self.model.size())
    }
}

fn alone((origin, constraint): &Grounded) -> Group<'_> {
    Group::new(origin, vec![constraint])
}
