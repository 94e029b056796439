//! Turns a puzzle into an equivalent one, so that no solver profits from a file's orientation.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Grid, Puzzle, Shape};

/// An equivalent puzzle, with as many solutions. A seed gives the same one on every machine.
///
/// The digits are relabelled. In a single grid of boxes without diagonals, the bands, the stacks
/// and the lines inside them are permuted too, and a grid of square boxes may be transposed. A variant
/// stays as it is, since its rules would not survive that.
pub fn shuffle(puzzle: &Puzzle, seed: u64) -> Puzzle {
    if !puzzle.rules().is_empty() {
        return puzzle.clone();
    }
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut labels: Vec<u8> = (0..=puzzle.shape().size() as u8).collect();
    labels[1..].shuffle(&mut rng);
    let relabel = |digit: u8| labels[usize::from(digit)];
    let sources = source_cells(puzzle.shape(), &mut rng);

    let clues: Grid = sources.iter().map(|&cell| relabel(puzzle.clues()[cell])).collect();
    let shuffled = puzzle.with_clues(clues).and_then(|shuffled| match puzzle.marks() {
        Some(marks) => shuffled
            .with_marks(sources.iter().map(|&cell| marks[cell].map(relabel).collect()).collect()),
        None => Ok(shuffled),
    });
    shuffled.expect("permuted cells and digits still fit the shape")
}

/// For each cell, the cell whose contents move there.
fn source_cells(shape: &Shape, rng: &mut impl Rng) -> Vec<usize> {
    let free = shape.origins().len() == 1 && !shape.has_diagonals();
    let Some((box_rows, box_columns)) = shape.box_size().filter(|_| free) else {
        return (0..shape.cell_count()).collect();
    };
    let size = shape.size();
    let (rows, columns) = (line_order(size, box_rows, rng), line_order(size, box_columns, rng));
    let (down, across) =
        if box_rows == box_columns && rng.random() { (1, size) } else { (size, 1) };
    rows.iter()
        .flat_map(|row| columns.iter().map(move |column| row * down + column * across))
        .collect()
}

/// A permutation of `size` lines that keeps each group of `group` together.
fn line_order(size: usize, group: usize, rng: &mut impl Rng) -> Vec<usize> {
    let mut groups: Vec<Vec<usize>> =
        (0..size).step_by(group).map(|first| (first..first + group).collect()).collect();
    groups.shuffle(rng);
    groups.iter_mut().for_each(|lines| lines.shuffle(rng));
    groups.concat()
}
