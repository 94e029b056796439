//! Sue de Coq: some cells where two houses cross, and some more in each, have between them just as many
//! digits as they need, counting a digit twice only if it could stand in both houses. So all are used.

use std::ops::ControlFlow;

use sudoku_core::Digits;
use sudoku_deduction::Board;
use sudoku_deduction::bits::{ones, unions};

use super::{open_places, sets_of};
use crate::reason::{Argument, Focus};
use crate::technique::Technique::SueDeCoq;
use crate::techniques::report::{Effect, Reason, Report};

/// The most cells of each of the three parts.
const LARGEST_PART: usize = 4;

/// Some cells, and the digits that they may hold.
#[derive(Clone)]
struct Part {
    cells: Vec<usize>,
    digits: Digits,
}

pub fn find(board: &Board, report: &mut Report<'_>) -> ControlFlow<()> {
    let mut found = Vec::new();
    for house in board.houses() {
        if (report.is_overdue)() {
            return ControlFlow::Break(());
        }
        for crossing in
            board.tables().crossings[house].iter().filter(|crossing| crossing.other > house)
        {
            let houses = [house, crossing.other];
            let cores = parts(board, house, crossing.here, board.shape().size());
            for core in cores
                .iter()
                .filter(|core| core.cells.len() > 1 && core.digits.len() >= core.cells.len() + 2)
            {
                let [firsts, seconds] = houses.map(|house| wings(board, house, core));
                for (first, first_gain) in &firsts {
                    let fits = |(second, gain): &&(Part, usize)| {
                        core.cells.len() + first_gain + gain == core.digits.len()
                            && (first.digits & second.digits & core.digits).is_empty()
                            && second.cells.iter().all(|cell| !first.cells.contains(cell))
                    };
                    for (second, _) in seconds.iter().filter(fits) {
                        let effect = effect(board, houses, core, [first, second]);
                        if !effect.eliminations.is_empty() {
                            found.push((effect, houses, [core, first, second].map(Part::clone)));
                        }
                    }
                }
            }
        }
    }
    found.sort_by_key(|(_, _, parts)| parts.iter().map(|part| part.cells.len()).sum::<usize>());
    found.into_iter().try_for_each(|(effect, houses, parts)| {
        report.step(effect, |names| {
            let [core, first, second] =
                parts.each_ref().map(|part| names.set(part.cells.iter().copied(), part.digits));
            Reason {
                pattern: board
                    .among(parts.iter().flat_map(|part| part.cells.clone()), board.digits())
                    .collect(),
                focus: Focus::Cells(core.cells.clone()),
                argument: Argument::SueDeCoq {
                    core,
                    wings: [(names.house(houses[0]), first), (names.house(houses[1]), second)],
                },
            }
        })
    })
}

/// The sets of open cells at some places of a house that hold no more than so many digits.
fn parts(board: &Board, house: usize, places: u64, most_digits: usize) -> Vec<Part> {
    let sets = unions(
        &sets_of(board, house),
        open_places(board, house) & places,
        1..=LARGEST_PART,
        most_digits,
    );
    let part = |(places, digits)| Part {
        cells: board.cells(house, places).collect(),
        digits: Digits::from_bits(digits),
    };
    sets.into_iter().map(part).collect()
}

/// The parts of a house beside the core, each with how many of the core's digits it must take.
fn wings(board: &Board, house: usize, core: &Part) -> Vec<(Part, usize)> {
    let beside = ones(open_places(board, house)).zip(board.cells(house, open_places(board, house)));
    let beside = beside.filter(|(_, cell)| {
        !core.cells.contains(cell) && !(board.candidates(*cell) & core.digits).is_empty()
    });
    let gain = |part: Part| {
        let gain = part.cells.len().saturating_sub((part.digits - core.digits).len());
        (gain > 0).then_some((part, gain))
    };
    let places = beside.fold(0, |places, (place, _)| places | 1 << place);
    parts(board, house, places, LARGEST_PART + 2).into_iter().filter_map(gain).collect()
}

fn effect(board: &Board, houses: [usize; 2], core: &Part, wings: [&Part; 2]) -> Effect {
    let removed = (0..2).flat_map(|side| {
        let (own, other) = (wings[side], wings[1 - side]);
        let rest = board.shape().houses()[houses[side]].cells().iter().copied();
        let rest = rest.filter(|cell| !core.cells.contains(cell) && !own.cells.contains(cell));
        board.among(rest, own.digits | (core.digits - other.digits))
    });
    Effect::remove(SueDeCoq, removed)
}
