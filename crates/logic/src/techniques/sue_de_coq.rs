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

/// Some cells of a house, by their places, and the digits that they may hold.
#[derive(Clone, Copy)]
struct Part {
    house: usize,
    places: u64,
    digits: Digits,
}

impl Part {
    fn len(self) -> usize {
        self.places.count_ones() as usize
    }

    fn cells(self, board: &Board) -> impl Iterator<Item = usize> + Clone {
        board.cells(self.house, self.places)
    }

    fn has(self, board: &Board, cell: usize) -> bool {
        self.cells(board).any(|own| own == cell)
    }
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
            let cores = parts(board, house, crossing.here, board.shape().size());
            for core in cores.filter(|core| core.len() > 1 && core.digits.len() >= core.len() + 2) {
                let [firsts, seconds] =
                    [house, crossing.other].map(|house| wings(board, house, core));
                let wanted = core.digits.len() - core.len();
                for &(first, first_gain) in &firsts {
                    let fits = |&&(second, gain): &&(Part, usize)| {
                        first_gain + gain == wanted
                            && (first.digits & second.digits & core.digits).is_empty()
                            && !second.cells(board).any(|cell| first.has(board, cell))
                    };
                    for &(second, _) in seconds.iter().filter(fits) {
                        let effect = effect(board, core, [first, second]);
                        if !effect.eliminations.is_empty() {
                            found.push((effect, [core, first, second]));
                        }
                    }
                }
            }
        }
    }
    found.sort_by_key(|(_, parts)| parts.iter().map(|part| part.len()).sum::<usize>());
    found.into_iter().try_for_each(|(effect, parts)| {
        report.step(effect, |names| {
            let [core, first, second] = parts.map(|part| names.set(part.cells(board), part.digits));
            Reason {
                pattern: board
                    .among(parts.iter().flat_map(|part| part.cells(board)), board.digits())
                    .collect(),
                focus: Focus::Cells(core.cells.clone()),
                argument: Argument::SueDeCoq {
                    core,
                    wings: [
                        (names.house(parts[1].house), first),
                        (names.house(parts[2].house), second),
                    ],
                },
            }
        })
    })
}

/// The sets of open cells at some places of a house that hold no more than so many digits.
fn parts(
    board: &Board,
    house: usize,
    places: u64,
    most_digits: usize,
) -> impl Iterator<Item = Part> {
    let places = open_places(board, house) & places;
    let sets = unions(&sets_of(board, house), places, 1..=LARGEST_PART, most_digits);
    sets.into_iter().map(move |(places, digits)| Part {
        house,
        places,
        digits: Digits::from_bits(digits),
    })
}

/// The parts of a house beside the core, each with how many of the core's digits it must take.
fn wings(board: &Board, house: usize, core: Part) -> Vec<(Part, usize)> {
    let holding = core.digits.fold(0, |places, digit| places | board.places(house, digit));
    let beside =
        ones(holding).zip(board.cells(house, holding)).filter(|&(_, cell)| !core.has(board, cell));
    let gain = |part: Part| {
        let gain = part.len().saturating_sub((part.digits - core.digits).len());
        (gain > 0).then_some((part, gain))
    };
    let places = beside.fold(0, |places, (place, _)| places | 1 << place);
    parts(board, house, places, LARGEST_PART + 2).filter_map(gain).collect()
}

fn effect(board: &Board, core: Part, wings: [Part; 2]) -> Effect {
    let removed = (0..2).flat_map(|side| {
        let (own, other) = (wings[side], wings[1 - side]);
        let rest = board.cells(own.house, open_places(board, own.house) & !own.places);
        let rest = rest.filter(move |&cell| !core.has(board, cell));
        board.among(rest, own.digits | (core.digits - other.digits))
    });
    Effect::remove(SueDeCoq, removed)
}
