//! Random solved grids.

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};
use sudoku_core::{Cancel, Digits, Limits, Puzzle, Shape, Solver, shuffle};
use sudoku_deduction::Deduction;

use crate::{Layout, regions};

pub fn empty(shape: &Shape) -> Puzzle {
    Puzzle::new(shape, vec![0; shape.cell_count()].as_slice()).expect("blanks fit any shape")
}

/// A puzzle with every cell filled; `None` if cancelled.
pub fn solved_grid(layout: &Layout, rng: &mut impl Rng, cancel: &Cancel) -> Option<Puzzle> {
    while !cancel.is_cancelled() {
        let solved = match layout {
            Layout::Fixed(shape) => match shape
                .box_size()
                .filter(|_| shape.origins().len() == 1 && !shape.has_diagonals())
            {
                Some(_) if shape.size() <= 9 => cell_by_cell(shape, rng),
                Some(boxes) => stirred(shape, boxes, rng),
                None => from_scattered_clues(shape, rng, cancel),
            },
            &Layout::Jigsaw { size, diagonal } => {
                let shape = Shape::jigsaw(&regions::labels(&regions::random(size, rng))).ok()?;
                from_scattered_clues(
                    &if diagonal { shape.with_diagonals() } else { shape },
                    rng,
                    cancel,
                )
            }
        };
        // Whichever way it was filled favours some cells; a shuffle evens that out.
        if let Some(solved) = solved {
            return Some(shuffle(&solved, rng.random()));
        }
    }
    None
}

/// Backtracking with a random digit at each step, for small grids of boxes. It gives up on a long
/// dead end.
fn cell_by_cell(shape: &Shape, rng: &mut impl Rng) -> Option<Puzzle> {
    const STEP_LIMIT: usize = 400;
    let count = shape.cell_count();
    let (mut cells, mut untried, mut used) = ([0; 81], [Digits::NONE; 81], [Digits::NONE; 27]);
    let (all, mut cell) = (Digits::up_to(shape.size()), 0);
    untried[0] = all;
    for _ in 0..STEP_LIMIT {
        if untried[cell].is_empty() {
            cell = cell.checked_sub(1)?;
            shape
                .houses_of(cell)
                .iter()
                .for_each(|&house| used[house] -= Digits::only(cells[cell]));
            continue;
        }
        cells[cell] = untried[cell]
            .into_iter()
            .nth(rng.random_range(0..untried[cell].len() as u32) as usize)?;
        untried[cell] -= Digits::only(cells[cell]);
        shape.houses_of(cell).iter().for_each(|&house| used[house] |= Digits::only(cells[cell]));
        cell += 1;
        if cell == count {
            return Puzzle::new(shape, &cells[..count]).ok();
        }
        untried[cell] = shape.houses_of(cell).iter().fold(all, |left, &house| left - used[house]);
    }
    None
}

/// For large grids, where search is slow: a regular pattern, stirred by exchanges that keep it
/// solved. Each swaps some cells between two lines of a chute, and so leads to an essentially
/// different grid.
fn stirred(
    shape: &Shape,
    (box_rows, box_columns): (usize, usize),
    rng: &mut impl Rng,
) -> Option<Puzzle> {
    let size = shape.size();
    let pattern = |cell: usize| {
        ((cell / size % box_rows * box_columns + cell / size / box_rows + cell % size) % size + 1)
            as u8
    };
    let mut cells = Vec::from_iter((0..size * size).map(pattern));
    for _ in 0..40 * size * size {
        let (chute, down, along) =
            if rng.random() { (box_rows, size, 1) } else { (box_columns, 1, size) };
        let first = rng.random_range(0..size);
        let second = first / chute * chute + (first + rng.random_range(1..chute)) % chute;
        let mut next = Some(rng.random_range(0..size));
        // Each swap brings a digit into the first line twice, until the cycle closes.
        while let Some(place) = next {
            cells.swap(first * down + place * along, second * down + place * along);
            let arrived = cells[first * down + place * along];
            next = (0..size)
                .find(|&other| other != place && cells[first * down + other * along] == arrived);
        }
    }
    Puzzle::new(shape, cells.as_slice()).ok()
}

/// For any shape: a few random clues, completed by a solver if that goes quickly.
fn from_scattered_clues(shape: &Shape, rng: &mut impl Rng, cancel: &Cancel) -> Option<Puzzle> {
    let mut order = Vec::from_iter(0..shape.cell_count());
    order.shuffle(rng);
    // Tight shapes bear few clues, and loose ones need more to come out different each time.
    let scattered = rng.random_range(1..=order.len() / 5);
    let mut puzzle = empty(shape);
    for &cell in &order[..scattered] {
        let mut clues = puzzle.clues().clone();
        clues[cell] = puzzle.candidates(cell).choose(rng)?;
        puzzle = puzzle.with_clues(clues).ok()?;
    }
    let limits = Limits::default()
        .with_solutions(1)
        .with_guesses(3 * order.len() as u64)
        .with_cancel(cancel.clone());
    puzzle.with_clues(Deduction.solve(&puzzle, &limits).solution?).ok()
}
