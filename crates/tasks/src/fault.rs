//! What can be wrong with a puzzle, or with the solution given for it.

use serde::{Deserialize, Serialize};
use sudoku_core::read::ReadError;
use sudoku_core::validate::{Violation, describe};
use sudoku_core::{Coordinates, RuleKind, Shape};

use crate::conflict::Conflict;
use crate::status::Status;

/// Something to be said about a puzzle beyond its status. Several read as one sentence if they are
/// joined by semicolons.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Fault {
    /// The puzzle cannot be read.
    #[error("{0}")]
    Unreadable(ReadError),
    /// The chosen solver does not take this shape.
    #[error("this solver does not take the shape")]
    UnsupportedShape(Shape),
    /// The chosen solver knows only houses, and the puzzle has this rule.
    #[error("this solver does not know the rule `{0}`")]
    UnsupportedRule(RuleKind),
    /// The task rests on the classic rules, and the puzzle has this one too.
    #[error("it has the rule `{0}`, and this works on the classic rules alone")]
    ClassicRulesOnly(RuleKind),
    /// Nothing but the puzzle itself is an equivalent that keeps this rule and those before it.
    #[error("it has the rule `{0}`, which leaves no way to turn or relabel it")]
    NoSymmetry(RuleKind),
    /// The input has a drawing or words that may be a rule, and the puzzle is not proper without that.
    #[error("it has a rule that is only drawn or told in words, and is not proper without it")]
    UnreadRule,
    /// The input has a drawing or words that may be a rule, and the puzzle has one solution without that.
    #[error("it has a rule that is only drawn or told in words, which its one solution may break")]
    Conditional,
    /// Clues clash.
    #[error("clues clash: {}", describe(.0))]
    Clashes(Vec<Violation>),
    /// The status is itself what is wrong.
    #[error("{0}")]
    Status(Status),
    /// The puzzle does better with other boxes.
    #[error("with boxes of {rows}x{columns} it has {}", solutions_in_words(*is_proper))]
    TurnedBoxes {
        /// The rows of such a box.
        rows: usize,
        /// Its columns.
        columns: usize,
        /// Whether it then has exactly one solution.
        is_proper: bool,
    },
    /// There is no solution.
    #[error("no solution, though no clues clash")]
    NoSolution,
    /// There is no solution, and this is why.
    #[error("no solution; {0}")]
    Conflict(Box<Conflict>),
    /// A player has put a wrong digit in these cells, or ruled the right one out.
    #[error("the game has gone wrong at {}", listed(.0))]
    Mistakes(Vec<Coordinates>),
    /// The cell that was asked about is filled, or outside the grid.
    #[error("{0} is not a blank cell of this puzzle")]
    NoSuchBlank(Coordinates),
    /// There is more than one solution.
    #[error("more than one solution")]
    SeveralSolutions,
    /// No solution is given with the puzzle, where one should be.
    #[error("the given solution is missing")]
    MissingSolution,
    /// The solution given with the puzzle breaks the rules.
    #[error("the given solution is wrong: {}", describe(.0))]
    WrongSolution(Vec<Violation>),
    /// The solution given with the puzzle is only part filled, and wrong in these cells.
    #[error("the given solution is wrong in {}, and leaves {} blank", listed(.0), .1)]
    WrongDigits(Vec<Coordinates>, usize),
    /// The answer should be moves, and none can be found in it.
    #[error("the given solution has no move, such as r1c1=5")]
    NoMoves,
    /// This is the first wrong move of the answer.
    #[error("move {number}, {written}, is {}", if *is_outside { "outside the grid" } else { "wrong" })]
    WrongMove {
        /// Its place among the moves, from 1.
        number: usize,
        /// The move, as in `r1c1=5`.
        written: String,
        /// Whether the grid has no such cell.
        is_outside: bool,
    },
    /// The moves are right as far as they go, and leave so many cells.
    #[error("the moves leave {0} blank")]
    TooFewMoves(u64),
    /// A fault in one of several columns of answers.
    #[error("under `{}`, {}", .0.escape_debug(), .1)]
    InColumn(String, Box<Fault>),
    /// The solution given with the puzzle cannot be read.
    #[error("the given solution is wrong: {0}")]
    UnreadableSolution(ReadError),
    /// Canonical forms are defined for the classic shape alone.
    #[error("a {0} has no canonical form; only a classic 9x9 does")]
    NoLeastForm(Shape),
    /// Neighbours are found for the classic shape alone.
    #[error("this is a {0}; neighbours are found for classic 9x9 only")]
    NoNeighbours(Shape),
    /// The task goes by the clues alone, and would lose the puzzle's pencil marks.
    #[error("it has pencil marks, and this works on clues alone")]
    PencilMarks,
    /// The puzzle is written as a link, whose format lacks these kinds of rule.
    #[error("f-puzzles lacks {}, so the link only draws that, and relies on its rules text", quoted(.0))]
    OnlyDrawn(Vec<RuleKind>),
    /// Any one of these clues can go, and the solution is still the only one.
    #[error("not minimal; spare clues: {}", listed(.0))]
    SpareClues(Vec<Coordinates>),
    /// Any one of the rules with these words can go, and the solution is still the only one.
    #[error("not minimal; spare rules: {}", .0.join(", "))]
    SpareRules(Vec<String>),
}

fn listed(cells: &[Coordinates]) -> String {
    Vec::from_iter(cells.iter().map(Coordinates::to_string)).join(", ")
}

fn quoted(words: &[impl ToString]) -> String {
    Vec::from_iter(words.iter().map(|word| format!("`{}`", word.to_string()))).join(", ")
}

fn solutions_in_words(is_proper: bool) -> &'static str {
    if is_proper { "exactly one solution" } else { "solutions" }
}
