//! Why the generator's options are refused.

use sudoku_core::{PuzzleError, RuleKind, Shape, ShapeError};
use sudoku_logic::{Level, Technique};

/// Why no puzzle can meet the options.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it and its fields are")]
pub enum OrderError {
    #[error("jigsaws are made with sides from 4 to {largest}")]
    JigsawSize { largest: usize },
    #[error("a {0}x{0} grid has no boxes")]
    NoBoxes(usize),
    #[error("those boxes do not fit the size, or the grid is a jigsaw")]
    UnfitBoxes,
    #[error(transparent)]
    Shape(ShapeError),
    #[error("the range of clues is empty")]
    EmptyClueRange,
    #[error("the outline of a {0} does not have that symmetry")]
    AsymmetricShape(Shape),
    #[error("no {shape} with {clues} clues has just one solution; that takes at least {fewest}")]
    TooFewClues { shape: Shape, clues: usize, fewest: usize },
    #[error("a {0} has only {cells} cells", cells = .0.cell_count())]
    TooManyClues(Shape),
    #[error("no pattern of {0} clues has that symmetry")]
    AsymmetricClues(usize),
    #[error("ratings are for classic 9x9 only; other shapes and variants have a level")]
    UnratedShape,
    #[error("no rating lies in that range; the scale starts at 1.0")]
    EmptyRatingRange,
    #[error("only ratings use {}; ask for the technique without \"direct\", or a rating", .0.name())]
    DirectTechnique(Technique),
    #[error(
        "a puzzle whose hardest step is {} is {}{}",
        .0.name(),
        .0.level(),
        if .0.level() == Level::Medium { " or hard" } else { "" }
    )]
    TechniqueOfAnotherLevel(Technique),
    #[error("no puzzle of that level, or with that technique, has such a rating")]
    RatingOfAnotherLevel,
    #[error("singles alone solve every such puzzle, so it is always easy")]
    AlwaysEasy,
    #[error("puzzles that need a {} are too rare to be made by chance", .0.name())]
    NestedTechnique(Technique),
    #[error("{} is a technique for variants; ask for a level", .0.name())]
    VariantTechnique(Technique),
    #[error("no puzzle needs a remote pair: colouring, which is tried first, removes as much")]
    RemotePair,
    #[error("full houses alone fill at most one cell for each house, so ask for {0} clues or more")]
    TooManyBlanks(usize),
    #[error("no known puzzle is rated above 11.9")]
    UnheardOfRating,
    #[error("a gentle puzzle is an easy one, and takes no rating or technique")]
    GentleAndHard,
    #[error("the rule `{0}` has to be drawn, so no puzzles are made for it")]
    DrawnRule(RuleKind),
    #[error("a killer has no clues, and so no number or symmetry of them, and is never gentle")]
    KillerWithClues,
    #[error("killers are made with sides of up to {0}")]
    KillerSize(usize),
    #[error("random regions hardly ever go with further rules; a jigsaw can be a killer, though")]
    RuledJigsaw,
    #[error(transparent)]
    Rules(PuzzleError),
    #[error("no {0} can be filled under those rules")]
    NoGrid(Shape),
    #[error(
        "millions of guesses found no way to fill a {0} under those rules, though there may be one"
    )]
    NoGridFound(Shape),
    #[error("patterns are for classic 9x9 only")]
    PatternShape,
    #[error("the pattern has {0} cells, and needs 81")]
    PatternLength(usize),
    #[error("the pattern has no blank; write each as `.`")]
    FullPattern,
    #[error("the pattern has {0} clues, which is not the number asked for")]
    PatternClues(usize),
    #[error("the pattern does not have that symmetry")]
    AsymmetricPattern,
    #[error(
        "{0} {1} and {2} of the pattern have no clue, so they could change places in any solution"
    )]
    EmptyLines(&'static str, usize, usize),
}
