//! A value of a document, and what grids it holds.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::one_line::plain_cells;
use crate::read::draft::Variant;
use crate::read::error::excerpt;
use crate::read::forms::fields::{self, LONGEST_ROW, cell_share};
use crate::read::forms::grid::Row;
use crate::read::forms::names::Role;
use crate::read::forms::tokens;
use crate::read::notation::{characters, is_blank, is_blank_or_zero, is_cell_character, number};
use crate::read::spool::{Shelf, Spool};
use crate::read::tidy::tidy;
use crate::read::{Cause, variants};

/// A record has no more fields than this. With more, it is a list.
pub const MOST_FIELDS: usize = 1000;

/// The emptiest grid in a value.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Holds {
    #[default]
    Nothing,
    Filled,
    NearlyFilled,
    Open,
}

/// A text, or else a list or a record.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Node {
    pub line: u64,
    pub name: String,
    pub role: Role,
    pub text: Option<String>,
    pub is_quoted: bool,
    /// A value without quotes as it was written, if any are to be kept. `text` has `5` for `5.0`.
    pub word: Option<String>,
    pub children: Spool<Arc<Node>>,
    pub has_keys: bool,
    /// Whether it is itself one grid, as a text or as lists.
    pub is_grid: bool,
    pub holds: Holds,
    pub holds_filled: bool,
    /// A hash of its open grids if they are all the same, and 0 if they differ.
    pub puzzle: Option<u64>,
    /// Whether something inside it is called a puzzle in so many words.
    pub holds_records: bool,
    /// What it has been read as, if it was a variant in the JSON of f-puzzles.
    pub variant: Option<Box<Result<Variant, Cause>>>,
}

impl Node {
    pub fn named(line: u64, name: String, role: Role) -> Self {
        Self { line, name, role, ..Self::default() }
    }

    pub fn with_text(mut self, text: String, is_quoted: bool) -> Self {
        self.is_quoted = is_quoted;
        if let Some(cells) = plain_cells(text.as_bytes()) {
            self.set_grid(&cells);
        } else if self.is_variant(&text) {
            self.set_variant();
        } else if text.len() >= 8 && self.may_be_grid(&tidy(&text)) {
            let text = tidy(&text);
            let bare = tokens::without_prose(tokens::unwrapped(&text));
            self.set_cells(&tokens::split(tokens::split_annotations(&bare).0));
        }
        Self { text: Some(text), ..self }
    }

    /// Under any other name than a puzzle's, a short link only says where the puzzle is from.
    fn is_variant(&self, text: &str) -> bool {
        let is_named = self.role.rank().is_some();
        (is_named || text.len() > 80)
            && variants::read(text, true)
                .is_some_and(|read| is_named || !matches!(read, Err(Cause::ShortLink(_))))
    }

    /// Whether a text is meant as a grid. The better its name, the less it need look like one.
    fn may_be_grid(&self, text: &str) -> bool {
        if text.len() < 16 {
            return self.name.is_empty() && tokens::is_scientific(text);
        }
        let cells = text.replace([',', ';', '|', '\n', '\r', '\t', ' ', '[', ']'], "");
        let (length, share) = (cells.chars().count(), cell_share(&cells.replace('O', "0")));
        let is_one_word = !text.contains([' ', '/']);
        let is_wordoku = matches!(length, 81 | 256) && is_one_word && text.contains(['.', '*']);
        let is_long = is_wordoku || share > 0.6 && fields::is_run_of_cells(&cells);
        let is_small = matches!(length, 16 | 36)
            && share == 1.0
            && cells
                .bytes()
                .all(|cell| !cell.is_ascii_digit() || usize::from(cell - b'0') <= length.isqrt())
            && !cells.contains('-');
        let is_annotated = || tokens::split_annotations(text).1.is_ok_and(|stated| stated.any());
        match self.role {
            _ if is_small && self.is_quoted => true,
            Role::Puzzle(rank) => {
                let in_prose =
                    || tokens::without_prose(text).matches(is_cell_character).count() >= 16;
                is_long
                    || self.is_quoted
                        && (share > 0.6
                            || is_annotated()
                            || text != tokens::without_prose(text) && in_prose())
                    || rank == 0 && is_one_word && length > LONGEST_ROW
            }
            _ if self.name.is_empty() => is_long || tokens::is_scientific(text) || is_annotated(),
            _ => is_long && length >= 70 || text.contains("...") && share > 0.95,
        }
    }

    /// Whatever its clues, it is an open puzzle, and no copy of another.
    pub fn set_variant(&mut self) {
        (self.is_grid, self.holds, self.puzzle) = (true, Holds::Open, Some(0));
    }

    fn set_cells(&mut self, cells: &[&str]) {
        let value = |cell: &&str| {
            if is_blank_or_zero(cell) {
                0
            } else {
                number(cell).map_or(cell.as_bytes()[0], |value| value as u8)
            }
        };
        self.set_grid(&Vec::from_iter(cells.iter().map(value)));
    }

    fn set_grid(&mut self, cells: &[u8]) {
        let blanks = cells.iter().filter(|&&cell| cell == 0).count();
        self.holds = match blanks {
            0 => Holds::Filled,
            _ if 5 * blanks <= cells.len() => Holds::NearlyFilled,
            _ => Holds::Open,
        };
        (self.is_grid, self.holds_filled) = (true, blanks == 0);
        self.puzzle = (self.holds == Holds::Open)
            .then(|| BuildHasherDefault::<DefaultHasher>::new().hash_one(cells));
    }

    pub fn push(&mut self, child: Arc<Self>, shelf: &Shelf) -> Result<(), Cause> {
        self.holds = self.holds.max(child.holds);
        self.holds_filled |= child.holds_filled;
        self.puzzle = self
            .puzzle
            .into_iter()
            .chain(child.puzzle)
            .reduce(|own, new| if own == new { own } else { 0 });
        self.holds_records |=
            child.holds_records || child.has_grids() && matches!(child.role, Role::Puzzle(..=1));
        let own = size_of::<Self>() + child.name.len() + child.text.as_ref().map_or(0, String::len);
        let weight = own + child.children.weight;
        self.children.push(child, weight, shelf)
    }

    /// The node once it has all its children.
    pub fn closed(mut self, shelf: &Shelf) -> Result<Self, Cause> {
        if !self.children.is_all_held() {
            self.children.shelve(shelf)?;
        } else if let Some(rows) = self.as_grid(self.role.rank().is_some()) {
            self.set_cells(&Vec::from_iter(
                rows.iter().flat_map(|row| &row.cells).map(String::as_str),
            ));
        }
        Ok(self)
    }

    pub fn has_grids(&self) -> bool {
        self.holds != Holds::Nothing
    }

    pub fn members(&self, shelf: &Shelf) -> impl Iterator<Item = Result<Arc<Self>, Cause>> + use<> {
        self.children.clone().into_items(shelf)
    }

    pub fn stem(&self) -> &str {
        self.name.trim_end_matches(char::is_numeric)
    }

    /// Its own text, or that of its only child: `np.int64(5)`, `<row>…</row>`, `{"value": 5}`.
    pub fn content(&self) -> Option<&str> {
        let is_value = |child: &&Arc<Self>| ["", "value", "text"].contains(&child.name.as_str());
        let mut values = self.children.held.iter().filter(is_value);
        self.text
            .as_deref()
            .or_else(|| values.next().filter(|_| values.next().is_none())?.content())
    }

    /// All the text in it, which is how an answer or a map is read whatever its layout.
    pub fn flattened(&self) -> String {
        let parts =
            || Vec::from_iter(self.children.held.iter().map(|child| child.flattened())).join(" ");
        let cell = |text: &str| {
            if text.is_empty() && self.name.is_empty() { "." } else { text }.to_owned()
        };
        self.content().map_or_else(parts, cell)
    }

    /// Its rows if it is a list of rows, or one long row if it is a list of cells.
    pub fn as_grid(&self, is_named: bool) -> Option<Vec<Row>> {
        let children = &self.children.held;
        let count = children.len();
        // The rows of a 16x16 are each as long as a whole 4x4.
        if count < 3 || self.has_grids() && !self.is_grid && !matches!(count, 16 | 25 | 36) {
            return None;
        }
        if let Some(cells) = self.as_cells() {
            // Other numbers, such as a data frame's index, soon outgrow the digits of any grid.
            let is_small = |cell: &&String| {
                number(cell).is_none_or(|value| value <= count.isqrt().max(9) || cell.len() > 2)
            };
            let small = cells.iter().filter(is_small).count();
            let is_whole =
                count > LONGEST_ROW && (is_named || 10 * small > 9 * count && count < 2000);
            let is_low =
                cells.iter().all(|cell| number(cell).is_none_or(|value| value <= count.isqrt()));
            let all = Row { line: self.line, cells };
            let is_small = matches!(count, 16 | 36)
                && (is_named || is_low && self.name.is_empty() && all.has_repeat());
            return (is_whole || is_small).then(|| vec![all]);
        }
        let is_row =
            |row: &Arc<Self>| row.as_row().filter(|cells| !(row.is_grid && cells.has_repeat()));
        let rows = Vec::from_iter(
            children.iter().take(101).filter(|_| is_list(children)).filter_map(is_row),
        );
        let width = rows.iter().map(|row| row.cells.len()).max()?;
        let is_grid = width == 9
            || rows.len() >= 3 && (is_named || width.abs_diff(count) <= 2 || count == 21);
        (is_grid && rows.len() > 1 && 2 * rows.len() > count.min(101)).then_some(rows)
    }

    /// Its children's texts, if most of them are cells or lists of candidates.
    fn as_cells(&self) -> Option<Vec<String>> {
        let is_cell = |cell: &&String| {
            let is_candidates = cell.bytes().is_sorted_by(|a, b| a < b) && number(cell).is_some();
            cell.chars().count() == 1
                || is_blank(cell)
                || is_candidates
                || number(cell).is_some_and(|value| value < 100)
        };
        let each = |child: &Arc<Self>| Some(tidy(child.content()?).trim().to_owned());
        let cells: Vec<_> = self.children.held.iter().map(each).collect::<Option<_>>()?;
        (2 * cells.iter().filter(is_cell).count() > cells.len()).then_some(cells)
    }

    fn as_row(&self) -> Option<Row> {
        // A record with a puzzle in one field is no row, however many small numbers the others hold.
        if self.has_grids() && !self.is_grid {
            return None;
        }
        let cells = self.as_cells().filter(|cells| cells.len() > 1).or_else(|| {
            let text = tidy(self.content().filter(|_| self.is_quoted || self.text.is_none())?);
            let words = text.split([' ', ',']).filter(|word| !word.is_empty());
            let cells = if text.len() > 9 && words.clone().count() > 3 {
                Vec::from_iter(words)
            } else {
                characters(&text).collect()
            };
            (cell_share(&text) > 0.6)
                .then(|| cells.iter().map(|cell| cell.trim().to_owned()).collect())
        })?;
        (3..=LONGEST_ROW).contains(&cells.len()).then_some(Row { line: self.line, cells })
    }

    /// Why it is no puzzle, where one should be.
    pub fn objection(&self) -> Cause {
        match self.content().map(tidy).as_deref().map(str::trim) {
            None if self.children.count == 0 => Cause::EmptyValue,
            None => Cause::RecordWithoutPuzzle,
            Some("") => Cause::EmptyValue,
            Some(text) if tokens::is_scientific(text) => Cause::PuzzleAsNumber(excerpt(text)),
            Some(text) if fields::is_truncated_puzzle(text) => {
                Cause::CellCount { found: text.len(), expected: 81 }
            }
            Some(text) => Cause::InPlaceOfPuzzle(excerpt(text)),
        }
    }
}

/// Whether values have no names, or only numbers, or the same but for a number.
pub fn is_list(children: &[Arc<Node>]) -> bool {
    let is_repeated = |child: &Arc<Node>| children.len() > 1 && child.stem() == children[0].stem();
    children.iter().all(|child| child.name.is_empty() || number(&child.name).is_some())
        || children.iter().all(is_repeated)
}
