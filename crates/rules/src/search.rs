//! The search: propagate, guess where the conflicts have been, and take the guess back.

use std::ops::ControlFlow;

use sudoku_core::{Puzzle, Search};

use crate::bits::{Cell, CellSet, Mask, lowest};
use crate::board::Board;
use crate::choice::{Choice, Chooser};
use crate::model::Model;
use crate::network::Network;

struct Explorer<'a, 'search> {
    network: Network<'a>,
    chooser: Chooser<'a>,
    board: Board<'a>,
    cell_count: usize,
    search: &'a mut Search<'search>,
}

pub fn run(puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
    let (model, cell_count) = (Model::new(puzzle).with_surroundings(), puzzle.clues().len());
    let mut board =
        Board { candidates: [0; 256], changed: CellSet::default(), peers: &model.peers };
    for cell in 0..cell_count {
        board.candidates[cell] = puzzle.allowed(cell).bits() as Mask;
        board.changed.insert(cell as Cell);
    }
    let mut network = Network::new(&model, puzzle.shape());
    let is_alive = !board.candidates[..cell_count].contains(&0)
        && network.is_possible(&mut board)
        && network.propagate(&mut board).is_ok();
    if !is_alive {
        return ControlFlow::Continue(());
    }
    Explorer { network, chooser: Chooser::new(&model, cell_count), board, cell_count, search }
        .explore()
}

impl Explorer<'_, '_> {
    fn explore(&mut self) -> ControlFlow<()> {
        loop {
            let before = self.board.candidates;
            let Some(choice) = self.chooser.choose(&self.board) else {
                let digits = before.map(|digit| lowest(digit) as u8);
                return self.search.solution(&digits[..self.cell_count]);
            };
            // The last alternative is no guess, and needs no way back.
            let is_alive = match choice {
                Choice::Digit(cell, digit) => {
                    self.guess(&[cell], digit, &before)?;
                    self.assume(&[cell], !digit)
                }
                Choice::Set(cage) => {
                    let mut sets = cage.open_sets(&self.board);
                    let last = sets.next_back();
                    sets.try_for_each(|set| self.guess(&cage.cells, set, &before))?;
                    last.is_some_and(|set| self.assume(&cage.cells, set))
                }
            };
            if !is_alive {
                return ControlFlow::Continue(());
            }
        }
    }

    fn guess(&mut self, cells: &[Cell], digits: Mask, before: &[Mask; 256]) -> ControlFlow<()> {
        self.search.guessed(1);
        self.search.poll()?;
        if self.assume(cells, digits) {
            self.explore()?;
        }
        self.board.candidates = *before;
        ControlFlow::Continue(())
    }

    /// Leaves the cells only these digits. Returns whether that may be possible.
    fn assume(&mut self, cells: &[Cell], digits: Mask) -> bool {
        self.board.changed = CellSet::default();
        if cells.iter().any(|&cell| self.board.keep(cell, digits).is_err()) {
            return false;
        }
        let Err(conflict) = self.network.propagate(&mut self.board) else { return true };
        self.chooser.blame([cells, conflict.cells()]);
        false
    }
}
