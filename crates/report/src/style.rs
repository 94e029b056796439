//! How results are to look.

use serde::{Deserialize, Serialize};
use sudoku_language::Language;

/// The form of the results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// Columns for people.
    Table,
    /// The bare answer, a line for each puzzle.
    Line,
    /// Drawn grids.
    Grid,
    /// Comma-separated values under a header.
    Csv,
    /// One JSON document.
    Json,
    /// A JSON object on each line.
    Jsonl,
    /// The puzzle alone, a line for each, as another command reads it.
    Puzzle,
    /// One page with pictures, for the records that [have them](crate::Record::HAS_PICTURES).
    Html,
    /// The puzzle as a SudokuPad link, a line for each.
    Fpuzzles,
}

impl Format {
    /// Every format, with its name.
    pub const ALL: &[(&str, Self)] = &[
        ("table", Self::Table),
        ("line", Self::Line),
        ("grid", Self::Grid),
        ("csv", Self::Csv),
        ("json", Self::Json),
        ("jsonl", Self::Jsonl),
        ("puzzle", Self::Puzzle),
        ("html", Self::Html),
        ("fpuzzles", Self::Fpuzzles),
    ];

    /// Whether it shows each puzzle's number or line.
    pub fn is_numbered(self) -> bool {
        !matches!(self, Self::Line | Self::Puzzle | Self::Fpuzzles)
    }

    /// Whether it has named fields, to which the input's own can be added.
    pub fn has_fields(self) -> bool {
        matches!(self, Self::Csv | Self::Json | Self::Jsonl)
    }

    /// About how many bytes a classic puzzle's result takes.
    pub fn bytes_per_puzzle(self) -> usize {
        match self {
            Self::Line | Self::Puzzle => 82,
            Self::Table => 144,
            Self::Csv | Self::Json | Self::Jsonl => 320,
            Self::Grid | Self::Html | Self::Fpuzzles => 640,
        }
    }
}

/// How much of a step is given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Detail {
    /// Only where to look.
    Where,
    /// Only the technique.
    Technique,
    /// The whole step.
    Step,
}

/// How results are to look.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct OutputStyle {
    /// `None` if they are not shown at all.
    pub format: Option<Format>,
    /// Whether a terminal's colours may be used.
    pub colour: bool,
    /// How much of a step is shown.
    pub detail: Detail,
    /// Whether a step comes with a drawing of the candidates.
    pub grids: bool,
    /// The language of steps, and of the names of techniques and levels in a table.
    pub language: Language,
}

impl OutputStyle {
    /// Whole steps, with no colour and no drawings beyond the format's own.
    pub fn new(format: impl Into<Option<Format>>) -> Self {
        Self {
            format: format.into(),
            colour: false,
            detail: Detail::Step,
            grids: false,
            language: Language::ENGLISH,
        }
    }
}
