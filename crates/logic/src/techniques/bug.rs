//! The bivalue universal grave. If every blank had two candidates and every digit two places in
//! each house, solutions would come in pairs. So one of the candidates that spoil this is true.

use std::ops::ControlFlow;

use sudoku_core::Digits;
use sudoku_deduction::{Board, Candidate};

use super::unique::naked_sets_with;
use super::{places_of, shared_houses};
use crate::reason::{Argument, Consequence, Focus, Names};
use crate::technique::Technique::Bug;
use crate::techniques::report::{Effect, Reason, Report};

pub fn find(board: &Board, report: &mut Report<'_>) -> ControlFlow<()> {
    let Some(extras) = extra_candidates(board) else { return ControlFlow::Continue(()) };
    let mut cells = Vec::from_iter(extras.iter().map(|extra| extra.cell));
    cells.dedup();
    let digits: Digits = extras.iter().map(|extra| extra.digit).collect();
    let usual = |cell: usize| {
        board.candidates(cell)
            - extras.iter().filter(|extra| extra.cell == cell).map(|extra| extra.digit).collect()
    };
    let reason = |names: Names<'_>, consequence| Reason {
        pattern: extras.clone(),
        focus: Focus::CellsWithExtras,
        argument: Argument::Grave {
            extras: extras.iter().map(|&extra| names.claim(extra, true)).collect(),
            consequence,
        },
    };
    if let [only] = cells[..] {
        return report.step(Effect::remove(Bug, board.among([only], usual(only))), |names| {
            reason(names, Consequence::OneCell)
        });
    }
    if let Some(digit) = digits.single() {
        let effect = Effect::remove(Bug, board.seen_by_all(&cells, digit)).rated(57);
        report.step(effect, |names| reason(names, Consequence::OneDigit))?;
    }
    if let [a, b] = cells[..]
        && let Some(common) = ((usual(a) & usual(b)) - digits).single()
        && let Some(house) = shared_houses(board, &cells).next()
    {
        let removed = [a, b]
            .into_iter()
            .flat_map(|cell| board.among([cell], usual(cell) - Digits::only(common)));
        report.step(Effect::remove(Bug, removed).rated(57), |names| {
            reason(
                names,
                Consequence::LockedDigit { house: names.house(house), digit: names.digit(common) },
            )
        })?;
    }
    for (size, house) in
        (2..=6).flat_map(|size| shared_houses(board, &cells).map(move |house| (size, house)))
    {
        let mut sets = Vec::new();
        naked_sets_with(board, house, &cells, digits, size, &mut |places, digits| {
            sets.push((places, Digits::from_bits(digits)))
        });
        for (places, digits) in sets {
            let rest = board
                .cells(house, !(places | places_of(board, house, &cells)) & board.digits().bits());
            report.step(
                Effect::remove(Bug, board.among(rest, digits)).rated(56 + size),
                |names| {
                    let (cells, digits) =
                        (names.cells(board.cells(house, places)), names.digits(digits));
                    reason(
                        names,
                        Consequence::NakedSubset { house: names.house(house), cells, digits },
                    )
                },
            )?;
        }
    }
    ControlFlow::Continue(())
}

/// The candidates without which the position would be a grave, in order.
fn extra_candidates(board: &Board) -> Option<Vec<Candidate>> {
    let is_off =
        |board: &Board, house, digit| !matches!(board.places(house, digit).count_ones(), 0 | 2);
    let (mut sure, mut possible) = (Vec::new(), Vec::new());
    for (house, digit) in
        board.houses().flat_map(|house| board.digits().map(move |digit| (house, digit)))
    {
        if is_off(board, house, digit) {
            let roomy = board
                .cells(house, board.places(house, digit))
                .filter(|&cell| board.candidates(cell).len() > 2);
            let suspects = Vec::from_iter(roomy.map(|cell| Candidate { cell, digit }));
            suspects.first()?;
            sure.extend(suspects.first().filter(|_| suspects.len() == 1));
            possible.extend(suspects);
        }
    }
    let first = *possible.first()?;
    let mut extras =
        if possible.iter().all(|extra| extra.digit == first.digit) { possible } else { sure };
    extras.sort_unstable();
    extras.dedup();
    let mut grave = board.clone();
    extras.iter().for_each(|&extra| grave.toggle(extra));
    let is_grave = grave.blank_cells().all(|cell| grave.candidates(cell).len() == 2)
        && grave.houses().all(|house| grave.digits().all(|digit| !is_off(&grave, house, digit)));
    (is_grave && !extras.is_empty()).then_some(extras)
}
