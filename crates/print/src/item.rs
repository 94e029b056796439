//! A puzzle as it is to be drawn.

use sudoku_core::{Grid, Puzzle, PuzzleError};
use sudoku_language::Language;
use sudoku_logic::{Level, Rating, Study};

/// One puzzle of a book.
#[derive(Clone, Debug)]
pub struct Item {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The clues that it began with, if a player has since added digits; those are printed
    /// lighter.
    pub givens: Option<Grid>,
    /// Its level, which stands beside its number, and chooses its chapter in a bound book.
    pub level: Option<Level>,
    /// Whether it is an easy one for beginners, which a bound book keeps apart.
    pub is_gentle: bool,
    /// Its place within its chapter.
    pub rating: Option<Rating>,
    /// What stands beside its number in place of the level.
    pub caption: String,
    /// Its entry on the solution pages, which follow the puzzles; `None` for no entry.
    pub solution: Option<Grid>,
}

impl Item {
    /// A puzzle with no caption and no solution.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            givens: None,
            level: None,
            is_gentle: false,
            rating: None,
            caption: String::new(),
            solution: None,
        }
    }

    /// A puzzle as far as a study of it has got, with the candidates that are left.
    ///
    /// # Errors
    ///
    /// The study is of another shape.
    pub fn of_position(puzzle: &Puzzle, study: &Study) -> Result<Self, PuzzleError> {
        let marks = (0..study.values().len()).map(|cell| study.candidates(cell)).collect();
        let position = puzzle.with_clues(study.values())?.with_marks(marks)?;
        Ok(Self { givens: Some(puzzle.clues().clone()), ..Self::new(position) })
    }

    pub(crate) fn level_name(&self, language: Language) -> Option<String> {
        let level = self.level?;
        Some(if self.is_gentle { language.words("level-gentle") } else { language.say(&level) })
    }

    pub(crate) fn is_wordoku(&self) -> bool {
        let symbols = self.puzzle.symbols().characters();
        symbols.is_some_and(|all| all.iter().all(|symbol| symbol.is_alphabetic()))
    }

    /// What its cells may hold: `1–9`, or each symbol.
    pub(crate) fn symbols(&self) -> String {
        self.puzzle.symbols().characters().map_or_else(
            || format!("1–{}", self.puzzle.shape().size()),
            |all| Vec::from_iter(all.iter().map(char::to_string)).join(" "),
        )
    }
}
