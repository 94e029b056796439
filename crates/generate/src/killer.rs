//! Draws cages on a solved grid. Each cell starts as a cage of its own, and neighbours merge for as long as the
//! puzzle stays proper and easy enough.

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};
use sudoku_core::{Digits, End, Limits, Puzzle, Rule, RuleKind, Solver};
use sudoku_logic::{Level, Technique};

use crate::made::Made;
use crate::order::Order;

const LARGEST_CAGE: usize = 5;
/// Merging ends when the cages have so many cells in the mean, unless the puzzle is then too easy.
const USUAL_CAGE: f64 = 2.75;
const MOST_ROUNDS: usize = 200;
/// Where a proof would take more guesses than this, the cages stay apart.
const MOST_GUESSES: u64 = 300;

type Cage = Vec<usize>;

/// No cage of one cell may be left, which would be a clue in all but name. `None` if it gives up.
pub fn caged(
    attempt: u64,
    solved: &Puzzle,
    order: &Order,
    solver: &dyn Solver,
    limits: &Limits,
    rng: &mut impl Rng,
) -> Result<Option<Made>, End> {
    let (size, solution) = (solved.shape().size(), solved.clues());
    let wanted =
        Vec::from_iter(order.levels.iter().copied().chain(order.technique.map(Technique::level)));
    let (lowest, highest) = (wanted.iter().min(), wanted.iter().max());
    let across = (0..solution.len()).filter(|cell| cell % size > 0).map(|cell| [cell - 1, cell]);
    let all = Vec::from_iter(across.chain((size..solution.len()).map(|cell| [cell - size, cell])));
    let (mut cages, mut borders) =
        (Vec::from_iter((0..solution.len()).map(|cell| vec![cell])), all.clone());
    let (mut level, proving) =
        (Level::Easy, limits.clone().with_solutions(2).with_guesses(MOST_GUESSES));
    for _ in 0..MOST_ROUNDS {
        borders.shuffle(rng);
        if highest.is_some_and(|&highest| highest <= Level::Medium) {
            // Low digits together, or high ones, make a sum with few combinations.
            let distance = |border: &[usize; 2]| {
                usize::from(solution[border[0]] + solution[border[1]]).abs_diff(size + 1)
            };
            borders.sort_by_key(|border| Reverse(distance(border) / 2));
        }
        while let Some(border) = next_border(&mut borders, &cages) {
            let Some(fewer) = merged(&cages, border, solution) else { continue };
            let tried = killer(attempt, solved, &fewer);
            match solver.solve(&tried.puzzle, &proving).end {
                End::Exhausted => {}
                End::Cancelled => return Err(End::Cancelled),
                _ => continue,
            }
            let own = highest.map_or(Ok(level), |_| tried.study(limits).level())?;
            if highest.is_some_and(|&highest| own > highest) {
                continue;
            }
            (cages, level) = (fewer, own);
            let has_few = solution.len() as f64 >= USUAL_CAGE * cages.len() as f64;
            if has_few
                && lowest.is_none_or(|&lowest| level >= lowest)
                && cages.iter().all(|cage| cage.len() > 1)
            {
                return Ok(Some(tried));
            }
        }
        // It is stuck, so the cages round a lone cell, or else round any, fall apart again.
        let lone = cages.iter().filter(|cage| cage.len() == 1).choose(rng);
        let centre = lone.map_or_else(|| rng.random_range(0..solution.len()), |cage| cage[0]);
        let near = Vec::from_iter(all.iter().filter(|border| border.contains(&centre)).flatten());
        let freed = Vec::from_iter(
            cages.extract_if(.., |cage| cage.iter().any(|cell| near.contains(&cell))).flatten(),
        );
        borders.extend(all.iter().filter(|border| border.iter().any(|cell| freed.contains(cell))));
        cages.extend(freed.into_iter().map(|cell| vec![cell]));
    }
    Ok(None)
}

/// Takes out the first border of a lone cell, or just the first if no cell is alone.
fn next_border(borders: &mut Vec<[usize; 2]>, cages: &[Cage]) -> Option<[usize; 2]> {
    let lone = Vec::from_iter(cages.iter().filter(|cage| cage.len() == 1).map(|cage| cage[0]));
    let is_next =
        |border: &[usize; 2]| lone.is_empty() || border.iter().any(|cell| lone.contains(cell));
    borders.iter().position(is_next).map(|at| borders.remove(at))
}

/// The cages without a border; `None` if that makes no cage.
fn merged(cages: &[Cage], border: [usize; 2], solution: &[u8]) -> Option<Vec<Cage>> {
    let (joined, mut cages): (Vec<_>, Vec<_>) =
        cages.iter().cloned().partition(|cage| border.iter().any(|cell| cage.contains(cell)));
    let mut cells = joined.concat();
    cells.sort_unstable();
    let digits = Digits::from_iter(cells.iter().map(|&cell| solution[cell]));
    (joined.len() == 2 && cells.len() <= LARGEST_CAGE && digits.len() == cells.len())
        .then_some(())?;
    cages.push(cells);
    cages.sort_unstable();
    Some(cages)
}

fn killer(attempt: u64, solved: &Puzzle, cages: &[Cage]) -> Made {
    let (shape, solution) = (solved.shape(), solved.clues().clone());
    let rule = |cage: &Cage| {
        let sum = cage.iter().map(|&cell| u16::from(solution[cell])).sum();
        Rule::new(RuleKind::Cage, Some(sum), cage.iter().map(|&cell| shape.coordinates(cell)))
    };
    let rules = solved.rules().iter().cloned().chain(cages.iter().map(rule)).collect();
    let puzzle = crate::fill::empty(shape).with_rules(rules).expect("the order has been checked");
    Made { attempt, puzzle, solution, is_minimal: false }
}
