//! The general rules: a sum, a relation, an automaton and a choice.

use sudoku_core::{Automaton, Body, KindDetails, Rule, RuleDetails, RuleKind, Scope};

use super::{Equation, Translation};
use crate::bits::{Cell, Mask, between, count, each, lowest, only};
use crate::constraints::{Constraint, Paths};

/// The digits with which a line can end, from a state.
fn last_digits(automaton: &Automaton, state: usize) -> Mask {
    let moves = automaton.states[state].moves.iter();
    moves.filter(|each| automaton.states[each.1].is_final).fold(0, |all, each| all | each.0)
}

/// Whether it accepts two digits.
fn accepts(automaton: &Automaton, a: i32, b: i32) -> bool {
    let mut moves = automaton.states[0].moves.iter();
    moves.any(|&(first, next)| first & only(a) != 0 && last_digits(automaton, next) & only(b) != 0)
}

impl Translation<'_> {
    pub(super) fn general(&mut self, rule: &Rule, cells: &[Cell]) {
        match (rule.body(), cells) {
            (Body::None, _) => {}
            (Body::Sum { factors, total }, _) => {
                let terms = cells.iter().zip(factors).map(|(&cell, &factor)| (cell, factor.into()));
                self.equations.push(Equation { terms: terms.collect(), total: *total });
            }
            (Body::Pattern { automaton, .. }, &[cell]) => {
                self.constraints.push(Constraint::Within(cell, last_digits(automaton, 0)))
            }
            (Body::Pattern { automaton, .. }, [_, _, _, ..]) if rule.kind == RuleKind::AllPairs => {
                self.all_pairs(automaton, cells)
            }
            (Body::Pattern { automaton, .. }, [_, _, _, ..])
                if rule.kind.scope() == Scope::List =>
            {
                self.constraints.push(Constraint::Paths(Paths::new(
                    automaton,
                    cells,
                    between(1, self.size as i32),
                )))
            }
            (Body::Pattern { automaton, .. }, _) => self
                .relate(cells.windows(2).map(|pair| [pair[0], pair[1]]), |a, b| {
                    accepts(automaton, a, b)
                }),
            (Body::Alternatives(all), _) => self
                .alternatives
                .push(all.iter().map(|rules| Self::of(rules, self.puzzle)).collect()),
        }
    }

    /// If the cells must differ and their order does not matter, they are a cage, which says more than the pairs.
    fn all_pairs(&mut self, automaton: &Automaton, cells: &[Cell]) {
        let (all, digits) = (between(1, self.size as i32), 1..=self.size as i32);
        let partners =
            Vec::from_iter(digits.clone().map(|a| {
                digits.clone().filter(|&b| accepts(automaton, a, b)).map(only).sum::<Mask>()
            }));
        let holds = |a: i32, b: i32| partners[a as usize - 1] & only(b) != 0;
        if digits
            .clone()
            .all(|a| !holds(a, a) && digits.clone().all(|b| holds(a, b) == holds(b, a)))
        {
            let fits = |&set: &Mask| {
                count(set) as usize == cells.len()
                    && each(set).all(|own| set & !own & !partners[lowest(own) as usize - 1] == 0)
            };
            return self.sets(cells, (0..=all).filter(fits));
        }
        let pairs = (0..cells.len())
            .flat_map(|at| cells[at + 1..].iter().map(move |&other| [cells[at], other]));
        self.relate(pairs, holds);
    }
}
