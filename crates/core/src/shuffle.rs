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
    Permutation::new(puzzle.shape(), seed).of_puzzle(puzzle)
}

/// What [`shuffle`] does to the cells and the digits of one shape.
pub struct Permutation {
    /// The new name of each digit.
    labels: [u8; 64],
    /// For each row and each column, how far into the grid the one that moves there starts. `None` if none moves.
    lines: Option<[[u16; 36]; 2]>,
    size: usize,
}

impl Permutation {
    /// The one that a seed gives.
    pub fn new(shape: &Shape, seed: u64) -> Self {
        let (rng, size) = (&mut ChaCha8Rng::seed_from_u64(seed), shape.size());
        let mut labels = std::array::from_fn(|digit| digit as u8);
        labels[1..=size].shuffle(rng);
        let is_free = shape.origins().len() == 1 && !shape.has_diagonals();
        let lines = shape.box_size().filter(|_| is_free).map(|(box_rows, box_columns)| {
            let [rows, columns] = [box_rows, box_columns].map(|group| line_order(size, group, rng));
            let is_transposed = box_rows == box_columns && rng.random();
            let (down, across) = if is_transposed { (1, size as u16) } else { (size as u16, 1) };
            [rows.map(|row| row * down), columns.map(|column| column * across)]
        });
        Self { labels, lines, size }
    }

    /// The cells of a puzzle or a solution of that shape, moved and relabelled.
    pub fn of_cells(&self, cells: &[u8]) -> Grid {
        let mut moved = Grid::blank(cells.len());
        self.move_cells(cells, &mut moved, |digit| self.label(digit));
        moved
    }

    /// The same for a puzzle, with its pencil marks.
    pub fn of_puzzle(&self, puzzle: &Puzzle) -> Puzzle {
        let moved = puzzle.with_clues(self.of_cells(puzzle.clues())).and_then(|moved| {
            let Some(marks) = puzzle.marks() else { return Ok(moved) };
            let mut own = marks.to_vec();
            self.move_cells(marks, &mut own, |digits| {
                digits.map(|digit| self.label(digit)).collect()
            });
            moved.with_marks(own)
        });
        moved.expect("permuted cells and digits still fit the shape")
    }

    #[inline(always)]
    fn label(&self, digit: u8) -> u8 {
        self.labels[usize::from(digit % 64)]
    }

    #[inline(always)]
    fn move_cells<T: Copy>(&self, from: &[T], to: &mut [T], relabel: impl Fn(T) -> T) {
        let Some([rows, columns]) = &self.lines else {
            return to.iter_mut().zip(from).for_each(|(to, &from)| *to = relabel(from));
        };
        for (cells, row) in to.chunks_mut(self.size).zip(rows) {
            for (cell, column) in cells.iter_mut().zip(columns) {
                *cell = relabel(from[usize::from(row + column)]);
            }
        }
    }
}

/// A permutation of `size` lines that keeps each group of `group` together.
fn line_order(size: usize, group: usize, rng: &mut impl Rng) -> [u16; 36] {
    let mut firsts: [u16; 18] = std::array::from_fn(|at| (at * group) as u16);
    firsts[..size / group].shuffle(rng);
    let mut order = [0; 36];
    for (lines, first) in order[..size].chunks_mut(group).zip(firsts) {
        lines.iter_mut().zip(first..).for_each(|(line, own)| *line = own);
        lines.shuffle(rng);
    }
    order
}
