//! The sentences of a variant's steps.

use sudoku_core::{Coordinates, RuleKind, Symbol};
use sudoku_language::phrase::{Phrase, ToPhrase, and, joined, or};
use sudoku_language::{phrase, rule_sentence};

use crate::reason::Ground;

/// Nobody would read a longer list of sets.
const MOST_SETS: usize = 6;

pub fn sentences(
    ground: &Ground,
    cells: &[Coordinates],
    sets: &[Vec<Symbol>],
    needed: &[Symbol],
) -> Phrase {
    let cells = and(cells);
    let opening = match ground {
        Ground::Rule { rule, size } => {
            let values = Vec::from_iter(rule.values.iter().map(|&value| usize::from(value)));
            let sentence = rule_sentence(rule, *size);
            if values.is_empty() || rule.kind == RuleKind::Arrow {
                phrase!("rule-at", sentence, cells)
            } else if rule.kind == RuleKind::Cage {
                phrase!("cage-makes", cells, sum = values)
            } else {
                phrase!("rule-with", sentence, cells, values)
            }
        }
        Ground::Totals { houses, whole, caged, innies, outies } => {
            let rest = whole.abs_diff(*caged);
            let (more, less) = if whole > caged { (innies, outies) } else { (outies, innies) };
            let result = match less[..] {
                [] => phrase!("leftover", cells = joined(more, " + "), rest),
                _ => phrase!(
                    "leftover-difference",
                    more = joined(more, " + "),
                    less = joined(less, " + "),
                    rest
                ),
            };
            phrase!("rule-of-45", houses, whole, caged, result)
        }
    };
    let is_listed = (1..=MOST_SETS).contains(&sets.len()) && sets[0].len() > 1;
    let sets =
        is_listed.then(|| phrase!("sets-fit", sets = or(sets.iter().map(|digits| set(digits)))));
    let needed = (!needed.is_empty()).then(|| phrase!("digits-needed", digits = and(needed)));
    joined([Some(opening), sets, needed].into_iter().flatten(), " ")
}

fn set(digits: &[Symbol]) -> Phrase {
    super::run!("{", joined(digits, ","), "}")
}
