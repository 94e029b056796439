//! What the forest asks of the vector code.

use sudoku_core::{Grid, Puzzle};

use super::lane_set::LaneSet;

/// How many lanes a round has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    Narrow = 256,
    Wide = 512,
}

/// One cache line. A *position*, which is a node of a search, waits for its lane in one or more of these.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Line {
    pub bytes: [u8; 64],
}

impl Line {
    pub const EMPTY: Self = Self { bytes: [0; 64] };
}

/// What is in a lane: a position of the pool, and the tree that it belongs to.
#[derive(Clone, Copy, Default)]
pub struct Lane {
    pub position: u32,
    pub tree: u32,
}

/// The lanes of a round. Those that are not in use name a position that may be overwritten.
pub type Lanes = [Lane; Width::Wide as usize];

/// What a round's positions are. Each kind has a fixed number of sweeps, so what becomes of a
/// position never depends on its neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Round {
    /// Puzzles as given, where many singles are waiting.
    Opening,
    /// Positions after a guess or an earlier round.
    Search,
}

/// What is to become of each lane's position.
#[derive(Default)]
pub struct LaneResults {
    pub dead: LaneSet,
    pub solved: LaneSet,
    /// Still settling cells, so it is too early to guess.
    pub moving: LaneSet,
    pub stuck: LaneSet,
}

/// Vector code for some kind of puzzle, with its own way of storing a position.
pub trait Kernel {
    /// A question with two answers, to branch on.
    type Guess: Copy;

    fn width(&self) -> Width;

    /// How many lines a position takes.
    fn lines(&self) -> usize;

    /// Among how many lanes the time of a round is shared, if it has used so many.
    fn paying_lanes(&self, used: usize) -> usize;

    /// How many more lanes a round of so many could have at no cost.
    fn free_lanes(&self, used: usize) -> usize;

    /// Writes the position from which a puzzle's search starts.
    fn start(&self, puzzle: &Puzzle, position: &mut [Line]);

    /// Advances the positions named in the first `used` lanes, and judges them.
    fn run(&mut self, round: Round, pool: &mut [Line], lanes: &Lanes, used: usize) -> LaneResults;

    /// The digits of a position that is solved.
    fn solution(&self, position: &[Line]) -> Grid;

    /// What to ask of a position that is stuck.
    fn guess(&self, position: &[Line]) -> Self::Guess;

    /// Further questions, for a lone search that would otherwise leave lanes idle.
    fn more_guesses(&self, _position: &[Line]) -> impl Iterator<Item = Self::Guess> {
        std::iter::empty()
    }

    /// Keeps the side of a guess that is to be searched first, and makes `other` the other side.
    fn split(&self, guess: Self::Guess, position: &mut [Line], other: &mut [Line]);
}
