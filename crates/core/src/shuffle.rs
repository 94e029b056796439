//! Turns a puzzle into an equivalent one: for a data set, or so that no solver profits from a file's orientation.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::rules::symmetry::{Freedom, Labels, Turn};
use crate::{Grid, Puzzle, PuzzleError, RuleKind, Shape};

/// An equivalent puzzle, with as many solutions. A seed gives the same one on every machine.
///
/// The digits are relabelled. In a single grid of boxes without diagonals, the bands, the stacks
/// and the lines inside them are permuted too, and a grid of square boxes may be transposed. A variant
/// stays as it is, since its rules would not survive that.
pub fn shuffle(puzzle: &Puzzle, seed: u64) -> Puzzle {
    if puzzle.is_variant() {
        return puzzle.clone();
    }
    Symmetries::of_houses(puzzle).choose(seed).of_puzzle(puzzle)
}

/// The ways to make an equivalent of one puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Symmetries<'a> {
    shape: &'a Shape,
    /// What the rules of a variant allow.
    freedom: Option<Freedom>,
}

impl<'a> Symmetries<'a> {
    /// Those of [`shuffle`]. A variant is turned or mirrored with its rules, and relabelled, as far as they allow.
    ///
    /// # Errors
    ///
    /// The rule that leaves none.
    #[inline]
    pub fn of(puzzle: &'a Puzzle) -> Result<Self, RuleKind> {
        let mut found = Self::of_houses(puzzle);
        for rule in puzzle.rules() {
            let left =
                found.freedom.unwrap_or(Freedom::of_shape(found.shape)).under(rule, found.shape);
            found.freedom =
                Some(Some(left).filter(|&left| left != Freedom::NONE).ok_or(rule.kind)?);
        }
        Ok(found)
    }

    fn of_houses(puzzle: &'a Puzzle) -> Self {
        Self { shape: puzzle.shape(), freedom: None }
    }

    /// The one that a seed gives.
    pub fn choose(self, seed: u64) -> Permutation {
        let (rng, size) = (&mut ChaCha8Rng::seed_from_u64(seed), self.shape.size());
        let mut labels = std::array::from_fn(|digit| digit as u8);
        match self.freedom.map_or(Labels::Free, |freedom| freedom.labels) {
            Labels::Free => labels[1..=size].shuffle(rng),
            Labels::Reversible if rng.random() => labels[1..=size].reverse(),
            Labels::Reversible | Labels::Fixed => {}
        }
        let (mut turn, is_free) =
            (Turn::default(), self.shape.origins().len() == 1 && !self.shape.has_diagonals());
        let orders = if let Some(freedom) = self.freedom {
            let [transposes, flips_rows, flips_columns] = rng.random();
            turn = freedom.turn.and(Turn { transposes, flips_rows, flips_columns });
            Some([turn.flips_rows, turn.flips_columns].map(|flips| straight_order(size, flips)))
        } else {
            self.shape.box_size().filter(|_| is_free).map(|(box_rows, box_columns)| {
                let orders = [box_rows, box_columns].map(|group| random_order(size, group, rng));
                turn.transposes = box_rows == box_columns && rng.random();
                orders
            })
        };
        let (down, across) = if turn.transposes { (1, size as u16) } else { (size as u16, 1) };
        let lines = orders.map(|[rows, columns]| {
            [rows.map(|row| row * down), columns.map(|column| column * across)]
        });
        Permutation {
            labels,
            lines,
            turn,
            size: size as u16,
            cell_count: self.shape.cell_count() as u16,
        }
    }
}

/// How the cells and the digits of a puzzle become those of an equivalent: its cell `n` holds
/// `digits[grid[cells[n]]]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Permutation {
    /// The new name of each digit.
    labels: [u8; 64],
    /// For each row and each column, how far into the grid the one that moves there starts. `None` if none moves.
    lines: Option<[[u16; 36]; 2]>,
    /// What becomes of a variant's rules.
    turn: Turn,
    size: u16,
    cell_count: u16,
}

impl Permutation {
    /// For each cell of the equivalent, the cell of the original that has moved there.
    pub fn cells(&self) -> Vec<u16> {
        let mut sources = vec![0; self.cell_count.into()];
        self.fill(&mut sources, |cell| cell as u16);
        sources
    }

    /// What each digit has become. A blank comes first, and stays 0.
    pub fn digits(&self) -> &[u8] {
        &self.labels[..=self.size.into()]
    }

    /// Moves and relabels any grid of the puzzle, such as a solution or a prediction.
    ///
    /// # Panics
    ///
    /// It has fewer cells than the puzzle.
    pub fn of_cells(&self, cells: &[u8]) -> Grid {
        let mut moved = Grid::blank(self.cell_count.into());
        self.fill(&mut moved, |cell| self.label(cells[cell]));
        moved
    }

    /// The same for the puzzle itself, with its pencil marks and its rules.
    ///
    /// # Panics
    ///
    /// It is not the puzzle that this permutation was chosen for.
    pub fn of_puzzle(&self, puzzle: &Puzzle) -> Puzzle {
        let clues = self.of_cells(puzzle.clues());
        let moved = if puzzle.is_variant() {
            self.of_variant(puzzle, clues)
        } else {
            puzzle.with_clues(clues)
        };
        let marked = moved.and_then(|moved| {
            let Some(marks) = puzzle.marks() else { return Ok(moved) };
            let mut own = marks.to_vec();
            self.fill(&mut own, |cell| marks[cell].map(|digit| self.label(digit)).collect());
            moved.with_marks(own)
        });
        marked.expect("permuted cells, digits and rules still fit the shape")
    }

    fn of_variant(&self, puzzle: &Puzzle, clues: Grid) -> Result<Puzzle, PuzzleError> {
        let shape = puzzle.shape();
        let jigsaw = shape.region_labels().and_then(|labels| {
            let labels = Vec::from_iter(labels.chars());
            let moved = Shape::jigsaw(&Vec::from_iter(
                self.cells().into_iter().map(|cell| labels[usize::from(cell)]),
            ))
            .ok()?;
            Some(if shape.has_diagonals() { moved.with_diagonals() } else { moved })
        });
        let rules = puzzle.rules().iter().map(|rule| self.turn.of_rule(rule, shape.size()));
        Puzzle::new(jigsaw.as_ref().unwrap_or(shape), clues)?
            .with_symbols(puzzle.symbols().clone())?
            .with_rules(rules.collect())
    }

    #[inline(always)]
    fn label(&self, digit: u8) -> u8 {
        self.labels[usize::from(digit % 64)]
    }

    /// Gives each cell the value that goes with the cell that moves there.
    #[inline(always)]
    fn fill<T>(&self, cells: &mut [T], value: impl Fn(usize) -> T) {
        let Some([rows, columns]) = &self.lines else {
            return cells.iter_mut().enumerate().for_each(|(at, cell)| *cell = value(at));
        };
        for (cells, row) in cells.chunks_mut(self.size.into()).zip(rows) {
            for (cell, column) in cells.iter_mut().zip(columns) {
                *cell = value(usize::from(row + column));
            }
        }
    }
}

/// `size` lines, forward or backward.
fn straight_order(size: usize, is_backward: bool) -> [u16; 36] {
    std::array::from_fn(
        |line| if is_backward { size.saturating_sub(line + 1) } else { line } as u16,
    )
}

/// A permutation of `size` lines that keeps each group of `group` together.
fn random_order(size: usize, group: usize, rng: &mut impl Rng) -> [u16; 36] {
    let mut firsts: [u16; 18] = std::array::from_fn(|at| (at * group) as u16);
    firsts[..size / group].shuffle(rng);
    let mut order = [0; 36];
    for (lines, first) in order[..size].chunks_mut(group).zip(firsts) {
        lines.iter_mut().zip(first..).for_each(|(line, own)| *line = own);
        lines.shuffle(rng);
    }
    order
}
