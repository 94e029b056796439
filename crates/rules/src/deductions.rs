//! The constraints one at a time, as a player would take them, for those who explain a solution.

use sudoku_core::{Digits, KindDetails, Puzzle, Rule, Scope};

use crate::bits::{Cell, CellSet, Mask, is_single};
use crate::board::Board;
use crate::constraints::Constraint;
use crate::model::{Model, Origin};

/// A cell, and the digits that it loses.
pub type Loss = (usize, Digits);

/// What one rule, or one total, makes of a position.
#[derive(Clone, Debug)]
pub struct RuleDeduction<'a> {
    /// Why it holds.
    pub origin: &'a Origin,
    /// The cells whose candidates it rests on.
    pub cells: Vec<usize>,
    /// For a cage, the sets of digits that fit.
    pub sets: Vec<Digits>,
    /// What goes. A cell that is not among `cells` sees every place of a digit that they must have.
    pub losses: Vec<Loss>,
}

/// A variant's rules, ready to be applied to positions. In those, a filled cell has its digit as its candidate.
pub struct Reasoner {
    rules: Vec<Rule>,
    model: Model,
    /// The constraints that make one step, by their indices.
    groups: Vec<Vec<usize>>,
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
        Self { rules, model, groups }
    }

    /// The rules that an [`Origin`] counts.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    fn board(&self, position: &[Digits]) -> Board<'_> {
        Board::new(position.iter().map(|digits| digits.bits() as Mask), &self.model.peers)
    }

    /// The deductions that each remove a candidate, from the totals if `by_totals` and otherwise from the rules.
    pub fn deductions(
        &self,
        position: &[Digits],
        by_totals: bool,
    ) -> impl Iterator<Item = RuleDeduction<'_>> {
        let before = self.board(position);
        self.groups.iter().filter_map(move |group| {
            let (origin, first) = &self.model.constraints[group[0]];
            (matches!(origin, Origin::Totals { .. }) == by_totals).then_some(())?;
            let (mut board, mut cells) = (before.clone(), CellSet::default());
            let mut constraints =
                Vec::from_iter(group.iter().map(|&index| &self.model.constraints[index].1));
            if let (Constraint::Pair(pair, _), [_]) = (first, &group[..]) {
                constraints = self.fanned_out(origin, *pair, &before).unwrap_or(constraints);
            }
            // A line passes its limits on from cell to cell.
            loop {
                let was = board.position.candidates;
                for constraint in &constraints {
                    constraint.narrow(&mut board).ok()?;
                    cells = cells | constraint.cells().iter().copied().collect();
                }
                if board.position.candidates == was {
                    break;
                }
            }
            let sets = constraints.iter().filter_map(|each| match each {
                Constraint::Cage(cage) => Some(cage.fitting_sets(&before)),
                _ => None,
            });
            (!board.changed.is_empty()).then(|| RuleDeduction {
                origin,
                cells: cells.cells().map(usize::from).collect(),
                sets: sets.take(1).flatten().map(|set| Digits::from_bits(set.into())).collect(),
                losses: losses(&before, &board),
            })
        })
    }

    /// If one of a pair is filled, and limits the other: all the pairs of that rule in which it does so.
    fn fanned_out(
        &self,
        origin: &Origin,
        pair: [Cell; 2],
        before: &Board<'_>,
    ) -> Option<Vec<&Constraint>> {
        let filled = pair.into_iter().find(|&cell| is_single(before.at(cell)))?;
        let has_effect = |constraint: &&Constraint| {
            let mut board = before.clone();
            constraint.narrow(&mut board).is_ok() && !board.changed.is_empty()
        };
        let own = self
            .model
            .constraints
            .iter()
            .filter(|(other, _)| other == origin)
            .map(|(_, each)| each);
        Some(own.filter(|each| each.cells().contains(&filled)).filter(has_effect).collect())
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
}

fn losses(before: &Board<'_>, after: &Board<'_>) -> Vec<Loss> {
    let lost = |cell| Digits::from_bits((before.at(cell) & !after.at(cell)).into());
    after.changed.cells().map(|cell| (cell.into(), lost(cell))).collect()
}
