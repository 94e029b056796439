//! Many searches of one puzzle, which share its constraints and what the earlier ones have learnt of it.

use std::ops::ControlFlow;

use sudoku_core::{Digits, Puzzle};

use crate::bits::{Cell, Mask};
use crate::board;
use crate::model::Model;
use crate::search::{Explorer, Goal, Progress};

/// A puzzle's constraints. Several threads can probe them at once.
pub struct Constraints<'a> {
    model: Model,
    puzzle: &'a Puzzle,
}

impl<'a> Constraints<'a> {
    /// The puzzle must be one that [`Rules`](crate::Rules) takes.
    pub fn of(puzzle: &'a Puzzle) -> Self {
        Self { model: Model::new(puzzle).with_surroundings(), puzzle }
    }

    /// A prober, and the position of the clues. `None` if that shows that there is no solution.
    pub fn prober(&self) -> Option<(Prober<'_>, Position)> {
        let explorer = Explorer::new(&self.model, self.puzzle)?;
        let start = Position(explorer.board.position);
        Some((Prober(explorer), start))
    }
}

/// The candidates that are left once the constraints have no more to say.
#[derive(Clone)]
pub struct Position(board::Position);

impl Position {
    /// A filled cell has its digit.
    pub fn candidates(&self, cell: usize) -> Digits {
        Digits::from_bits(self.0.candidates[cell].into())
    }
}

/// How far one search has come, so that it can go on later, with any prober of the same constraints.
#[derive(Clone, Default)]
pub struct Bookmark<'a>(Progress<'a>);

/// What a steered search reports to.
pub trait Watcher {
    /// Takes a solution, and strikes the digits that are no longer wanted.
    fn solution(&mut self, digits: &[u8], wanted: &mut [u16]) -> ControlFlow<()>;

    /// Counts a guess.
    fn guess(&mut self) -> ControlFlow<()>;
}

struct Steered<'a, W> {
    wanted: Vec<Mask>,
    watcher: &'a mut W,
}

impl<W: Watcher> Goal for Steered<'_, W> {
    fn solution(&mut self, digits: &[u8]) -> ControlFlow<()> {
        self.watcher.solution(digits, &mut self.wanted)
    }

    fn guess(&mut self) -> ControlFlow<()> {
        self.watcher.guess()
    }

    fn wanted(&self) -> Option<&[Mask]> {
        Some(&self.wanted)
    }
}

/// Narrows positions, and searches from them.
pub struct Prober<'a>(Explorer<'a>);

impl<'a> Prober<'a> {
    /// The position in which some cells keep to some digits; `None` if it is seen to have no solution.
    pub fn narrowed(
        &mut self,
        from: &Position,
        limits: impl IntoIterator<Item = (usize, Digits)>,
    ) -> Option<Position> {
        self.0.restore(&from.0);
        let mut last = Vec::new();
        for (cell, digits) in limits {
            self.0.board.keep(cell as Cell, digits.bits() as Mask).ok()?;
            last = vec![cell as Cell];
        }
        self.0.settle(&last).then_some(Position(self.0.board.position))
    }

    /// Looks for the solutions of a position that have any of the `wanted` digits, of which bit 0 is the 1, and tries
    /// those first. `Break` says that the watcher stopped it.
    pub fn search(
        &mut self,
        from: &Position,
        wanted: Vec<u16>,
        bookmark: &mut Bookmark<'a>,
        watcher: &mut impl Watcher,
    ) -> ControlFlow<()> {
        self.0.restore(&from.0);
        self.0.search(&mut bookmark.0, &mut Steered { wanted, watcher })
    }

    /// How much a cell has lately had to do with conflicts, or at first with tight constraints.
    pub fn blame(&self, cell: usize) -> f32 {
        self.0.chooser.blame_of(cell as Cell)
    }
}
