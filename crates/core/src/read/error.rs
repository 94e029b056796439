//! What can be wrong with an input.

use crate::one_line::{FROM_ONE, FROM_ZERO};
use crate::{PuzzleError, RuleKind, ShapeError};

/// Something wrong with the input. It displays as the cause, without the line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[error("{cause}")]
pub struct ReadError {
    pub(super) line: u64,
    pub(super) cause: Cause,
}

impl ReadError {
    /// The line at fault, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// What is wrong there.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }
}

/// Why some input cannot be read, or deserves a warning. A `String` is the start of the text at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[allow(missing_docs, reason = "each variant's message says what it and its fields are")]
pub enum Cause {
    // The input as a whole.
    #[error("{0}")]
    Io(String),
    #[error("{0}")]
    NotText(FileKind),
    #[error("bytes that are not UTF-8")]
    Undecodable,
    #[error("the compressed data is cut short")]
    CompressedDataCutShort,
    #[error("no puzzle found")]
    NoPuzzle,
    #[error("more than one puzzle")]
    SeveralPuzzles,
    #[error("this line announces {announced} puzzles, but there are {found}")]
    WrongCount { announced: u64, found: u64 },
    #[error("a line longer than 1 MiB; put each puzzle on a line of its own")]
    LongLine,
    #[error("a link that unpacks to over a million characters")]
    LongLink,
    #[error(
        "over {0} MiB that cannot be read until they end; put blank lines between grids, or write JSON Lines"
    )]
    TooMuchToHold(usize),
    #[error("a quoted field longer than 1 MiB; its closing quote may be missing")]
    LongQuote,
    #[error("not valid JSON: {0}")]
    BadJson(String),
    #[error("no column is called {}; the titles are: {}", quote(.name), listed(.titles))]
    NoSuchColumn { name: String, titles: Vec<String> },
    #[error("the game was saved in format {found}, and this runner reads up to {latest}")]
    LaterGame { found: u64, latest: u64 },
    #[error(
        "a sheet whose rows have lost their last tabs, so empty rows cannot be seen; save it as CSV"
    )]
    TrimmedTabs,
    #[error("brackets nested more than {0} deep")]
    DeepNesting(usize),

    // Text and records that hold no puzzle.
    #[error("{} is not a puzzle; start a comment with #", quote(.0))]
    NotAPuzzle(String),
    #[error("skipped the text {}", quote(.0))]
    SkippedText(String),
    #[error("{} in place of a puzzle", quote(.0))]
    InPlaceOfPuzzle(String),
    #[error("the puzzle is empty")]
    EmptyValue,
    #[error("{} is in no form that can be read", quote(.0))]
    NotUnderstood(String),
    #[error("{0}")]
    Foreign(Foreign),
    #[error("{found} fields, expected {expected}, so there is no telling which is in which column")]
    FieldCount { found: usize, expected: usize },
    #[error("a second grid on this line is passed over")]
    SecondGrid,
    #[error("the grids under {} are passed over", quote(.0))]
    OtherGrids(String),
    #[error("a record that holds no puzzle")]
    RecordWithoutPuzzle,
    #[error("no puzzle under the key {}", quote(.0))]
    NoSuchKey(String),
    #[error(
        "a data frame that may be written by rows or by columns; save it with orient=\"values\""
    )]
    UnclearOrientation,
    #[error("a game whose data is not of versions 1 to 5")]
    UnknownGameData,
    #[error("a game without a data attribute")]
    GameWithoutData,
    #[error("a quote that is never closed")]
    OpenQuote,
    #[error("a bracket that is never closed; the file may be cut short")]
    OpenBracket,
    #[error("a tag that is never closed; the file may be cut short")]
    OpenTag,

    // Too many or too few cells.
    #[error("{found} cells, expected {expected}")]
    CellCount { found: usize, expected: usize },
    #[error("{0} cells, expected 81; for a twin, add grids=r1c1+r7c7 to the line")]
    TwinWithoutGrids(usize),
    #[error("{} cells, expected 81", .size * .size)]
    UnstatedSize { size: usize },
    #[error("{cells} cells, expected 81; if it is a {size}x{size}, give it a file of its own")]
    SmallAmongClassic { cells: usize, size: usize },
    #[error("{0}; if leading zeros were lost, import the original file with this column as text")]
    LostZeros(Box<Cause>),
    #[error(
        "{} is a puzzle that a spreadsheet turned into a number, and its digits are lost; import \
         the original file with this column as text", quote(.0)
    )]
    PuzzleAsNumber(String),
    #[error("{} is no row, column and digit of a blank cell", quote(.0))]
    BadTriple(String),
    #[error("a lone row of a grid")]
    LoneRow,
    #[error("a row of {found} cells, expected {expected}")]
    RowLength { found: usize, expected: usize },
    #[error("a grid of {found} rows, expected {expected}")]
    RowCount { found: usize, expected: usize },
    #[error(
        "a stack of {rows} rows, which make no whole number of {size}x{size} grids; put a blank \
         line between grids"
    )]
    UnevenStack { rows: usize, size: usize },
    #[error("empty rows leave it open where the grid begins; it was taken to begin here")]
    UnclearStart,

    // Symbols.
    #[error("cell {0}: {1}")]
    InCell(usize, Box<Cause>),
    #[error("{} is neither a digit from 1 to {size} nor a blank", quote(.text))]
    NotADigit { text: String, size: usize },
    #[error("{} is not one of the symbols {alphabet}", quote(.text))]
    NotASymbol { text: String, alphabet: String },
    #[error("the letter {letter} where the digit {digit} was probably meant")]
    LetterForDigit { letter: String, digit: u8 },
    #[error("character {place} of the pencil marks is {}, expected {digit} or a blank", quote(.text))]
    MisplacedMark { place: usize, text: String, digit: usize },
    #[error("too few symbols for a {size}x{size} grid")]
    NoCustomaryAlphabet { size: usize },
    #[error("0 may be a blank or a value")]
    AmbiguousZero { size: usize },
    #[error(
        "the numbers seem to run from 0; write them from 1 to {size}, or with one character each"
    )]
    NumbersFromZero { size: usize },
    #[error("only {found} different letters are given, so the rest of the {size} cannot be known")]
    TooFewLetters { found: usize, size: usize },
    #[error("{found} different letters, expected {size}")]
    TooManyLetters { found: usize, size: usize },
    #[error("the symbols may be {} or {}", &FROM_ONE[..*.size], &FROM_ZERO[..*.size])]
    AmbiguousAlphabet { size: usize },
    #[error("these letters cannot be symbols")]
    UnusableLetters,

    // Shapes.
    #[error("{0}")]
    Shape(ShapeError),
    #[error("{0}")]
    Puzzle(PuzzleError),
    #[error("cannot make sense of {}", quote(.0))]
    BadAnnotation(String),
    #[error("cannot make sense of {}; write it as `sum=0:r1c1+2*r1c2-1*r1c3`, with a factor after each minus", quote(.0))]
    BadSum(String),
    #[error("{} stands apart from its rule; join a rule's cells with `+`, and no space", quote(.0))]
    StrayCell(String),
    #[error("boxes of {rows}x{columns} do not fit a {size}x{size} grid")]
    BoxesDoNotFit { rows: usize, columns: usize, size: usize },
    #[error("a {size}x{size} grid has no boxes, so a map of its regions must follow it")]
    MissingMap { size: usize },
    #[error("a map of regions with no grid beside it")]
    MapWithoutPuzzle,
    #[error("a map of regions alone; put it on its puzzle's line")]
    MapOnItsOwnLine,
    #[error("in the map of regions, {0}")]
    InMap(Box<Cause>),

    // Given solutions.
    #[error("in the solution, {0}")]
    InSolution(Box<Cause>),
    #[error("a spreadsheet turned the solution into the number {}", quote(.0))]
    SolutionAsNumber(String),
    #[error("a solution whose puzzle is missing or cut short")]
    SolutionWithoutPuzzle,
    #[error("the first answer under {} comes too late for the rows before it to be checked", quote(.0))]
    LateAnswer(String),
    #[error("the answers under {} cannot be paired with the puzzles", quote(.0))]
    UnpairedAnswers(String),
    #[error(
        "solutions in a section of their own are read as puzzles; put each straight after its puzzle"
    )]
    SectionOfSolutions,
    #[error("no grid in {}", quote(.0))]
    NoGridInAnswer(String),

    // Rules.
    #[error("it has the rule {}, which is not known in this form", quote(.0))]
    UnknownRule(String),
    #[error("the rule {} is stated on a line of its own, apart from any puzzle", quote(.0))]
    RuleApart(String),
    #[error("the rule {} is both true and false", quote(.0))]
    Contradiction(String),
    #[error("cannot make sense of what is under {}", quote(.0))]
    BadRule(String),
    #[error("the rule `{0}` goes by regions, and these do not fill the grid evenly")]
    PartialRegions(RuleKind),
    #[error("the cells of the cages may be counted from 0 or from 1; name them as r1c1")]
    UnclearCages,
    #[error("a killer without its cages")]
    KillerWithoutCages,
    #[error("a killer's text, but {0}")]
    BadKiller(String),
    #[error("the link is damaged or cut short")]
    DamagedLink,
    #[error("the short link {} needs its server; {}", quote(.name), way_to_data(.data.as_deref()))]
    ShortLink { name: String, data: Option<String> },
    #[error("its grid is oblong, padded or over 16x16, or has other digits than 1 to its side")]
    UnusualGrid,
    #[error("{} has no `End`", quote(.0))]
    NoEnd(String),
    #[error(
        "lines of ISS text are one puzzle up to a blank line; if each is a puzzle, put blank lines between them"
    )]
    JoinedLines,
    #[error(
        "this ISS text is a puzzle of its own; if it is for the grid before it, write that grid's clues as ISS text too"
    )]
    ItemsApart,
    #[error("a jigsaw without a map of its regions")]
    JigsawWithoutMap,
    #[error("the regions are no map of this grid")]
    UnreadableMap,

    // Columns to keep.
    #[error("no record has the key {}; those of the first are: {}", quote(.name), listed(.keys))]
    NoKeyToKeep { name: String, keys: Vec<String> },
}

impl Cause {
    /// Whether it says only that no puzzle was made out, and not what is wrong with one.
    pub(super) fn is_vague(&self) -> bool {
        matches!(
            self,
            Self::NotUnderstood(_)
                | Self::NotAPuzzle(_)
                | Self::Foreign(_)
                | Self::RecordWithoutPuzzle
                | Self::NoSuchKey(_)
        )
    }

    /// Whether more lines might have cured it.
    pub(super) fn may_be_unfinished(&self) -> bool {
        matches!(
            self,
            Self::NotUnderstood(_)
                | Self::NotAPuzzle(_)
                | Self::LoneRow
                | Self::RowCount { .. }
                | Self::UnevenStack { .. }
                | Self::MissingMap { .. }
                | Self::MapWithoutPuzzle
                | Self::OpenQuote
                | Self::OpenBracket
                | Self::OpenTag
        )
    }

    /// For text in which no puzzle can be made out.
    pub(super) fn not_understood(tokens: &[&str]) -> Self {
        let start = &tokens[..tokens.len().min(LONGEST_QUOTE + 1)];
        let gap = if start.iter().all(|token| token.chars().count() == 1) { "" } else { " " };
        Self::NotUnderstood(excerpt(&start.join(gap)))
    }

    pub(super) fn at(self, line: u64) -> ReadError {
        ReadError { line, cause: self }
    }
}

/// A form that is known, and not read.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize,
)]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum Foreign {
    #[error(
        "a link that packs its puzzle in its site's own code; export the puzzle from there as text"
    )]
    Link,
    #[error("a game ID, as of Solo or a killer solver; export the puzzle from there as text")]
    GameId,
    #[error("another program's saved game; export the puzzle from there as text")]
    SavedGame,
    #[error("a Jupyter notebook; copy the puzzle out of it as text")]
    Notebook,
    #[error("a grid with a side over 36, which is the limit")]
    LongSide,
}

/// What a file is, if it is not text.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize,
)]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum FileKind {
    #[error("a workbook, a document or a zip archive, not text; save it as CSV or unpack it")]
    Workbook,
    #[error("a PDF, not text; copy the puzzle out as text")]
    Pdf,
    #[error("rich text; save it as plain text")]
    RichText,
    #[error(
        "a Parquet file; read it in Python: sudoku_kit.solve(pandas.read_parquet(FILE)[COLUMN])"
    )]
    Parquet,
    #[error("UTF-32 text; save it as UTF-8")]
    Utf32,
    #[error("a picture, not text; type the puzzle in as 81 characters")]
    Picture,
    #[error("compressed twice, or with something other than gzip; unpack it first")]
    Archive,
    #[error("binary data, not text")]
    Binary,
    #[error("a NumPy array; read it in Python: sudoku_kit.solve(numpy.load(FILE))")]
    Numpy,
}

fn listed(titles: &[String]) -> String {
    let quoted = Vec::from_iter(titles.iter().map(|title| quote(title)));
    if quoted.is_empty() { "none, since there is no header".to_owned() } else { quoted.join(", ") }
}

fn way_to_data(address: Option<&str>) -> String {
    match address {
        Some(address) => format!("open {address} and give the text that it has"),
        None => "open it and give the long address that it leads to, or ask the setter for that"
            .to_owned(),
    }
}

const LONGEST_QUOTE: usize = 24;

/// As much of a text as a message needs.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(LONGEST_QUOTE + 1).collect()
}

/// A short piece of the input, with nothing in it that a terminal would act on.
fn quote(text: &str) -> String {
    let shown: String = text.chars().take(LONGEST_QUOTE).flat_map(char::escape_debug).collect();
    format!("`{shown}{}`", if text.chars().nth(LONGEST_QUOTE).is_some() { "…" } else { "" })
}
