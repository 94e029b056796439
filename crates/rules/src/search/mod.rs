//! The search: propagate, guess, take the guess back, and start again if it has gone astray.

mod branch;
mod choice;
mod lookahead;

use std::ops::ControlFlow::{self, Break, Continue};

use branch::{Branch, Claim};
use choice::{Choice, Chooser};
use lookahead::Sizes;
use sudoku_core::{Puzzle, Search};

use crate::bits::{Cell, Mask, lowest};
use crate::board::{Board, Position};
use crate::model::Model;
use crate::network::Network;

/// After so many conflicts without a solution the search starts again, and then it waits so many times as long.
const FIRST_PATIENCE: u64 = 100;
const PATIENCE_GROWTH: u64 = 3;

/// What a search is for.
pub trait Goal {
    /// Takes a solution.
    fn solution(&mut self, digits: &[u8]) -> ControlFlow<()>;

    /// Counts a guess.
    fn guess(&mut self) -> ControlFlow<()>;

    /// For each cell, the digits to try first. With such a list, a position that has none of them is passed over.
    fn wanted(&self) -> Option<&[Mask]> {
        None
    }
}

impl Goal for Search<'_> {
    fn solution(&mut self, digits: &[u8]) -> ControlFlow<()> {
        Search::solution(self, digits)
    }

    fn guess(&mut self) -> ControlFlow<()> {
        self.guessed(1);
        self.poll()
    }
}

/// Why a search has not come to its end.
enum Stop {
    Asked,
    Astray,
}

/// How far a search has come. It can go on from there without doing anything twice.
#[derive(Clone, Default)]
pub struct Progress<'a> {
    /// The branches at which it has stopped.
    left_off: Vec<Branch<'a>>,
    restarts: u32,
}

/// A position in which all that follows has been followed up, and the means to search from it.
pub struct Explorer<'a> {
    pub board: Board<'a>,
    pub chooser: Chooser<'a>,
    model: &'a Model,
    network: Network<'a>,
    sizes: Sizes,
    /// The way from the search's start to the position.
    branch: Branch<'a>,
    progress: Progress<'a>,
    conflicts: u64,
    /// The number of conflicts at which it will start again.
    restart_at: u64,
}

pub fn run(model: &Model, puzzle: &Puzzle, search: &mut Search<'_>) -> ControlFlow<()> {
    let explorer = Explorer::new(model, puzzle);
    explorer.map_or(Continue(()), |mut explorer| explorer.search(&mut Progress::default(), search))
}

impl<'a> Explorer<'a> {
    /// `None` if the constraints alone show that there is no solution.
    pub fn new(model: &'a Model, puzzle: &Puzzle) -> Option<Self> {
        let cells = (0..model.cell_count()).map(|cell| puzzle.allowed(cell).bits() as Mask);
        cells.clone().all(|digits| digits != 0).then_some(())?;
        let (mut board, mut network) = (Board::new(cells, &model.peers), Network::new(model, None));
        network.start(&mut board).ok()?;
        Some(Self {
            board,
            chooser: Chooser::new(model),
            model,
            network,
            sizes: Sizes::default(),
            branch: Branch::default(),
            progress: Progress::default(),
            conflicts: 0,
            restart_at: 0,
        })
    }

    pub fn candidates(&self) -> &[Mask] {
        &self.board.position.candidates[..self.model.cell_count()]
    }

    /// Shows the goal each solution of the position that is not behind `progress`. The position is lost.
    pub fn search(&mut self, progress: &mut Progress<'a>, goal: &mut impl Goal) -> ControlFlow<()> {
        self.progress = std::mem::take(progress);
        let flow = self.search_with_restarts(goal);
        *progress = std::mem::take(&mut self.progress);
        flow
    }

    fn search_with_restarts(&mut self, goal: &mut impl Goal) -> ControlFlow<()> {
        while self.settle(&[]) {
            let start = self.board.position;
            self.renew_patience();
            let Break(stop) = self.explore(goal) else { break };
            self.progress.left_off.push(std::mem::take(&mut self.branch));
            if matches!(stop, Stop::Asked) {
                return Break(());
            }
            self.progress.restarts += 1;
            self.chooser.vary();
            self.restore(&start);
            if !self.revise_sums() {
                break;
            }
        }
        self.branch = Branch::default();
        Continue(())
    }

    fn renew_patience(&mut self) {
        self.restart_at =
            self.conflicts + FIRST_PATIENCE * PATIENCE_GROWTH.pow(self.progress.restarts);
    }

    /// Adds the combined sums the first time, and later drops the derived sums that have been of no use. Returns
    /// whether there may still be a solution.
    fn revise_sums(&mut self) -> bool {
        if self.network.has_combined_sums() {
            self.network.drop_idle_sums();
            return true;
        }
        let Some(sums) = self.model.combined_sums() else { return false };
        self.network = Network::new(self.model, Some(sums));
        self.network.start(&mut self.board).is_ok()
    }

    fn explore(&mut self, goal: &mut impl Goal) -> ControlFlow<Stop> {
        let Some(freedom) = self
            .sizes
            .are_kept(self.conflicts)
            .then(|| self.board.freedom(self.model.cell_count()))
        else {
            return self.guess_by_blame(goal);
        };
        let before = self.conflicts;
        let flow = if self.sizes.is_large(freedom, self.conflicts) {
            self.guess_by_lookahead(goal)
        } else {
            self.guess_by_blame(goal)
        };
        self.sizes.note(freedom, self.conflicts - before);
        flow
    }

    fn has_wanted(&self, goal: &impl Goal) -> bool {
        let common = |wanted: &[Mask]| {
            wanted.iter().zip(self.candidates()).fold(0, |any, (a, b)| any | a & b)
        };
        goal.wanted().is_none_or(|wanted| common(wanted) != 0)
    }

    fn guess_by_lookahead(&mut self, goal: &mut impl Goal) -> ControlFlow<Stop> {
        let Some(claims) = self.has_wanted(goal).then(|| self.look_ahead()).flatten() else {
            return Continue(());
        };
        if claims.is_empty() {
            return self.guess_by_blame(goal);
        }
        let before = self.board.position;
        claims.into_iter().try_for_each(|claim| self.guess(claim, &before, goal))
    }

    fn guess_by_blame(&mut self, goal: &mut impl Goal) -> ControlFlow<Stop> {
        while self.has_wanted(goal) {
            let Some(choice) =
                self.chooser.choose(&self.board, &self.network.houses, goal.wanted())
            else {
                let digits = self.board.position.candidates.map(|digit| lowest(digit) as u8);
                self.renew_patience();
                return goal
                    .solution(&digits[..self.model.cell_count()])
                    .map_break(|()| Stop::Asked);
            };
            let before = self.board.position;
            // The last alternative is no guess, and needs no way back.
            let is_alive = match choice {
                Choice::Digit(cell, digit) => {
                    self.guess(Claim::digit(cell, digit), &before, goal)?;
                    self.assume(&[cell], !digit)
                }
                Choice::Set(cage) => {
                    let mut sets = cage.open_sets(&self.board);
                    let last = sets.next_back();
                    sets.try_for_each(|set| {
                        self.guess(Claim::set(&cage.cells, set), &before, goal)
                    })?;
                    last.is_some_and(|set| self.assume(&cage.cells, set))
                }
            };
            if !is_alive {
                break;
            }
        }
        Continue(())
    }

    fn guess(
        &mut self,
        claim: Claim<'a>,
        before: &Position,
        goal: &mut impl Goal,
    ) -> ControlFlow<Stop> {
        if self.conflicts > self.restart_at {
            return Break(Stop::Astray);
        }
        goal.guess().map_break(|()| Stop::Asked)?;
        let place = self.branch.enter(claim);
        if self.assume(claim.cells(), claim.digits) {
            self.explore(goal)?;
        }
        self.branch.leave(place);
        self.restore(before);
        Continue(())
    }

    /// Goes back to an earlier position.
    pub fn restore(&mut self, position: &Position) {
        self.board.restore(position);
        self.network.houses.load(&self.board);
    }

    /// Leaves the cells only these digits. Returns whether that may be possible. If not, the position is lost.
    pub fn assume(&mut self, cells: &[Cell], digits: Mask) -> bool {
        cells.iter().all(|&cell| self.board.keep(cell, digits).is_ok()) && self.settle(cells)
    }

    /// Follows up the board's changes, which began with the `assumed` cells.
    pub fn settle(&mut self, assumed: &[Cell]) -> bool {
        loop {
            if let Err(conflict) = self.network.propagate(&mut self.board) {
                self.chooser.blame([assumed, conflict.cells()]);
                self.conflicts += 1;
                return false;
            } else if self
                .progress
                .left_off
                .iter()
                .any(|branch| branch.rule_out(&mut self.board).is_err())
            {
                return false;
            } else if self.board.changed.is_empty() {
                return true;
            }
        }
    }
}
