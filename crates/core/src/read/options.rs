//! What the caller may say of an input.

use super::input::Encoding;
use crate::Symbols;

/// What cannot always be told from the input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The rows and columns of a box.
    pub box_size: Option<(usize, usize)>,
    /// Whether the diagonals are houses.
    pub diagonal: bool,
    /// The alphabet.
    pub symbols: Option<Symbols>,
    /// What the input is.
    pub format: Option<InputFormat>,
    /// The encoding, for text that is not UTF-8 and has no byte order mark.
    pub encoding: Option<Encoding>,
    /// The column or key that holds the puzzles.
    pub column: Option<String>,
    /// The column or key that holds the answers, or several with commas between.
    pub answers: Option<String>,
    /// Whether that column holds moves, which are then handed on as text.
    pub answers_are_moves: bool,
    /// Whether the answers are to be scored, so that [`Batch::answers`](super::Batch::answers) must give them all.
    /// A filled grid then answers the puzzle before it.
    pub scores: bool,
    /// Whether a variant is read without its rules, known or not.
    pub ignores_rules: bool,
    /// Whether what is only drawn or told in words adds no rule, so that no puzzle has
    /// [`RuleKind::Unread`](crate::RuleKind::Unread).
    pub ignores_unread: bool,
    /// Other columns or keys, whose values [`Batch::kept`](super::Batch::kept) is to give. Each must be in some
    /// record.
    pub keep: Vec<String>,
    /// Whether the input may lack some of those altogether, as one of several may.
    pub may_lack_kept: bool,
    /// Whether [`Batch::kept`](super::Batch::kept) gives the names of an entry's other fields, and not their values.
    pub lists_fields: bool,
}

impl Options {
    pub(super) fn answer_names(&self) -> impl Iterator<Item = &str> {
        self.answers.iter().flat_map(|names| names.split(','))
    }

    /// Whether 81 digits and dots are a classic puzzle, as they are unless an option gives another shape.
    pub(super) fn expects_classic(&self) -> bool {
        self.box_size.is_none() && !self.diagonal && self.symbols.is_none()
    }
}

/// What an input is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputFormat {
    /// Lines, grids and lists, among titles and comments.
    Text,
    /// A table whose fields are parted by commas, semicolons, tabs or bars.
    Csv,
    /// One document, or one on each line.
    Json,
    /// One document.
    Xml,
}
