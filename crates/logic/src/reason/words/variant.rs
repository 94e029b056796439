//! The sentences of a variant's steps.

use sudoku_core::{Coordinates, KindDetails, RuleKind, Scope, Symbol};
use sudoku_language::phrase::{Phrase, ToPhrase, and, joined, or};
use sudoku_language::{phrase, rule_sentence};

use super::run;
use crate::reason::{Claim, Detail, Equation, Evidence, Ground, GroupClaim, KnownSum};

pub fn sentences(ground: &Ground, evidence: &Evidence) -> Phrase {
    let Evidence { givens, case, forced, clash, details, needed } = evidence;
    let mut all = vec![ground.phrase()];
    let (is_listed, is_house) =
        (matches!(details[..], [Detail::Ways(..)]), matches!(ground, Ground::House(..)));
    if !givens.is_empty() && !is_house {
        all.push(phrase!("givens", facts = joined(givens.iter().map(given), "; ")));
    }
    // A list of all the ways, or the places in a house, show at once what cannot be.
    let supposed = case.as_ref().filter(|_| !is_listed && !is_house);
    all.extend(supposed.map(|GroupClaim { cells, digit, holds }| match holds {
        true => {
            phrase!("suppose-holds", claim = Claim { cell: cells[0], digit: *digit, holds: true })
        }
        false => phrase!("suppose-lacks", cells = or(cells), digit),
    }));
    all.extend(details.iter().map(|detail| detail_sentence(detail, ground)));
    all.extend(supposed.map(|_| match (&forced[..], clash) {
        ([], _) => phrase!("case-fails"),
        (_, None) => phrase!("case-forces", claims = forced),
        (_, Some(cells)) => phrase!("case-clashes", claims = forced, cells = and(cells)),
    }));
    all.extend(case.iter().filter(|case| !case.holds).map(
        |GroupClaim { cells, digit, .. }| phrase!("digit-required", cells = or(cells), digit),
    ));
    all.extend((!needed.is_empty()).then(|| phrase!("digits-needed", digits = and(needed))));
    joined(all, " ")
}

impl ToPhrase for Ground {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Rule { rule, size, cells } => {
                let values = Vec::from_iter(rule.values.iter().map(|&value| usize::from(value)));
                let mut sentence = rule_sentence(rule, *size);
                if rule.kind.is_general_or_rare() && rule.kind.scope() != Scope::Everywhere {
                    // It has no drawing to show its pattern or its numbers.
                    sentence = run!(sentence, " (", Phrase::Text(rule.to_string()), ")");
                }
                // A line is named from its start, which its sentence may speak of.
                let own = Vec::from_iter(rule.cells.iter().copied());
                let is_whole =
                    own.len() == cells.len() && own.iter().all(|cell| cells.contains(cell));
                let cells = if is_whole { &own } else { cells };
                if values.is_empty() || rule.kind == RuleKind::Arrow {
                    phrase!("rule-at", sentence, cells)
                } else if rule.kind == RuleKind::Cage {
                    phrase!("cage-makes", cells, sum = values)
                } else {
                    phrase!("rule-with", sentence, cells, values)
                }
            }
            Self::House(house, _) => phrase!("house-has-all", house),
            Self::Totals { houses, whole, caged, rest } => {
                phrase!("rule-of-45", houses, whole = number(*whole), caged = number(*caged), rest)
            }
            Self::Combined { parts, rest } => {
                let part = |(sum, factor): &(KnownSum, i32)| {
                    let sum = match sum {
                        KnownSum::House(house, total) => run!(house, " = ", number(*total)),
                        KnownSum::Stated(equation) => equation.phrase(),
                    };
                    run!(times(factor.abs()), "[", sum, "]")
                };
                let [added, taken] = [1, -1].map(|sign| {
                    Vec::from_iter(parts.iter().filter(|own| own.1.signum() == sign).map(part))
                });
                match taken[..] {
                    [] => phrase!("sums-added", added, rest),
                    _ => phrase!("sums-combined", added, taken, rest),
                }
            }
        }
    }
}

/// What is known of some cells: their few digits, their bounds, or what they are not.
fn given((cells, [own, others]): &(Vec<Coordinates>, [Vec<Symbol>; 2])) -> Phrase {
    let count = cells.len();
    let (least, most) = (own[0], own[own.len() - 1]);
    let is_run = usize::from(most.digit() - least.digit()) + 1 == own.len();
    if is_run && own.len() > 2 && least.digit() == 1 {
        phrase!("cells-at-most", cells, count, most)
    } else if is_run && own.len() > 2 && usize::from(most.digit()) == own.len() + others.len() {
        phrase!("cells-at-least", cells, count, least)
    } else if own.len() <= others.len() {
        phrase!("cells-are", cells, count, digits = or(own))
    } else {
        phrase!("cells-are-not", cells, count, digits = or(others))
    }
}

fn detail_sentence(detail: &Detail, ground: &Ground) -> Phrase {
    let listed = |all: &[Vec<Symbol>], open: &str, close: &str| {
        or(all.iter().map(|digits| run!(open, joined(digits, ","), close)))
    };
    match detail {
        Detail::Sets(cells, sets) if cells.len() == ground.cells().len() => {
            phrase!("sets-fit", sets = listed(sets, "{", "}"))
        }
        Detail::Sets(cells, sets) => phrase!("sets-fit-in", cells, sets = listed(sets, "{", "}")),
        Detail::Addends(sets) => phrase!("addends", sets = listed(sets, "{", "}")),
        Detail::Ways(cells, ways) => phrase!("ways", cells, ways = listed(ways, "(", ")")),
        Detail::Bounds(equation, bounds) => {
            let (sides, constants) = equation.sides();
            let [left, right] = [0, 1].map(|at| {
                let [least, most] = bounds[at].map(|bound| bound + constants[at]);
                match (least == most, equation.has_cells_on(at)) {
                    (_, false) => number(least),
                    (true, _) => run!(sides[at], " (", number(least), ")"),
                    _ => phrase!(
                        "sum-range",
                        sum = sides[at].clone(),
                        least = number(least),
                        most = number(most)
                    ),
                }
            });
            phrase!("sum-bounds", left, right)
        }
    }
}

impl Equation {
    /// The left side has the terms that are added.
    fn has_cells_on(&self, side: usize) -> bool {
        self.terms.iter().any(|term| usize::from(term.1 < 0) == side)
    }

    /// Its two sides, with no minus in them, and the number that each ends with.
    fn sides(&self) -> ([Phrase; 2], [i32; 2]) {
        let constants = [(-self.total).max(0), self.total.max(0)];
        let side = |at: usize| {
            let own = self.terms.iter().filter(|term| usize::from(term.1 < 0) == at);
            let constant =
                (constants[at] != 0 || !self.has_cells_on(at)).then(|| number(constants[at]));
            joined(own.map(|(cell, factor)| run!(times(factor.abs()), cell)).chain(constant), " + ")
        };
        ([0, 1].map(side), constants)
    }
}

impl ToPhrase for Equation {
    fn phrase(&self) -> Phrase {
        let [left, right] = self.sides().0;
        let is_turned = !self.has_cells_on(0) || self.total < 0;
        if is_turned { run!(right, " = ", left) } else { run!(left, " = ", right) }
    }
}

fn number(value: i32) -> Phrase {
    Phrase::Text(value.to_string())
}

fn times(factor: i32) -> Phrase {
    Phrase::Text(if factor == 1 { String::new() } else { format!("{factor}×") })
}
