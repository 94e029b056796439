//! Backtracking with a bitmask of candidates for each cell, always filling the cell with the
//! minimum of remaining values.
//!
//! ```
//! use sudoku_core::{Limits, Solver};
//!
//! let puzzle = "..86..1.2..9....4......7..6.....3.89....7.....7...6..3.1...5.2..97..28..6..1.....";
//! assert!(sudoku_mrv::Mrv.solve(&puzzle.parse()?, &Limits::default()).is_unique());
//! # Ok::<(), sudoku_core::read::ReadError>(())
//! ```

use std::ops::ControlFlow;

use sudoku_core::{Digits, Puzzle, Search, Shape, Solver};

/// The fewest-candidates-first solver, for any shape.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mrv;

impl Solver for Mrv {
    fn name(&self) -> &'static str {
        "mrv"
    }

    fn search(&self, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
        let Some(mut board) = Board::new(puzzle) else {
            return ControlFlow::Continue(());
        };
        let mut blanks: Vec<usize> =
            (0..board.cells.len()).filter(|&cell| board.cells[cell] == 0).collect();
        board.fill(&mut blanks, search)
    }
}

struct Board<'a> {
    shape: &'a Shape,
    cells: Vec<u8>,
    /// Empty for a filled cell.
    candidates: Vec<Digits>,
    /// The cells that lost a candidate, latest last, so that a placement can be undone.
    trail: Vec<usize>,
}

impl<'a> Board<'a> {
    /// `None` if clues clash.
    fn new(puzzle: &'a Puzzle) -> Option<Self> {
        let (shape, cells) = (puzzle.shape(), puzzle.clues().to_vec());
        let mut candidates: Vec<Digits> =
            (0..cells.len()).map(|cell| puzzle.allowed(cell)).collect();
        for house in shape.houses() {
            let mut given = Digits::NONE;
            for &cell in house.cells() {
                if given.contains(cells[cell]) {
                    return None;
                }
                given |= Digits::only(cells[cell]);
            }
            house.cells().iter().for_each(|&cell| candidates[cell] -= given);
        }
        Some(Self { shape, trail: Vec::with_capacity(4 * cells.len()), cells, candidates })
    }

    /// Tries every way to fill `blanks`, which it reorders.
    fn fill(&mut self, blanks: &mut [usize], search: &mut Search<'_>) -> ControlFlow<()> {
        search.poll()?;
        if blanks.is_empty() {
            return search.solution(&self.cells);
        }
        blanks.swap(0, self.most_constrained(blanks));
        let cell = blanks[0];
        let options = std::mem::take(&mut self.candidates[cell]);
        let mut untried = options;
        while let Some(digit) = untried.next() {
            search.guessed(u64::from(!untried.is_empty()));
            let mark = self.trail.len();
            if self.place(cell, digit) {
                self.fill(&mut blanks[1..], search)?;
            }
            for peer in self.trail.drain(mark..) {
                self.candidates[peer] |= Digits::only(digit);
            }
        }
        self.candidates[cell] = options;
        ControlFlow::Continue(())
    }

    /// The index in `blanks` of a cell with the fewest candidates.
    fn most_constrained(&self, blanks: &[usize]) -> usize {
        // Counting bits is slow in a portable build, and some cell nearly always has at most two.
        let drop_one = |bits: u64| bits & bits.wrapping_sub(1);
        let bits = |cell: &usize| self.candidates[*cell].bits();
        (blanks.iter().position(|cell| drop_one(bits(cell)) == 0))
            .or_else(|| blanks.iter().position(|cell| drop_one(drop_one(bits(cell))) == 0))
            .or_else(|| (0..blanks.len()).min_by_key(|&index| bits(&blanks[index]).count_ones()))
            .unwrap_or(0)
    }

    /// Returns whether every peer still has a candidate.
    fn place(&mut self, cell: usize, digit: u8) -> bool {
        self.cells[cell] = digit;
        let (peers, placed) = (self.shape.peers(cell), Digits::only(digit));
        let mut end = self.trail.len();
        self.trail.resize(end + peers.len(), 0);
        let mut alive = true;
        // Whether a peer holds the digit is unpredictable, so this loop does not branch on it.
        for &peer in peers {
            let before = self.candidates[peer];
            self.candidates[peer] = before - placed;
            self.trail[end] = peer;
            end += usize::from(!(before & placed).is_empty());
            alive &= before != placed;
        }
        self.trail.truncate(end);
        alive
    }
}
