//! A value of a document, and what it might be.

use crate::read::Cause;
use crate::read::draft::Item;
use crate::read::error::excerpt;
use crate::read::forms::fields::{LONGEST_ROW, cell_share, is_truncated_puzzle};
use crate::read::forms::grid::Row;
use crate::read::forms::tokens;
use crate::read::notation::{characters, is_blank, number, whole_float};
use crate::read::tidy::tidy;

/// A text, or else a list or a record: a record's children have names.
#[derive(Default)]
pub struct Node {
    pub line: u64,
    pub name: String,
    pub text: Option<String>,
    pub is_quoted: bool,
    /// A value without quotes as it was written, if any are to be kept. `text` has `5` for `5.0`.
    pub word: Option<String>,
    pub children: Vec<Node>,
    /// Whether it is the rest of a list whose earlier puzzles have been handed over.
    pub is_piece: bool,
    /// Whether it lies under the key that was asked for, or none was.
    pub is_wanted: bool,
}

impl Node {
    pub fn set_word(&mut self, word: String) {
        self.text = Some(whole_float(&word).map_or(word, |digit| digit.to_string()));
    }

    /// The node as it stands once its bracket closes, inside the `open` ones.
    pub fn closed(mut self, open: &[Self]) -> Self {
        // pandas can name the columns once, and then list the rows as `data`.
        if let [.., table, rows] = open
            && let Some(columns) =
                table.children.iter().find(|child| child.name == "columns" && rows.name == "data")
        {
            let titles =
                columns.children.iter().map(|title| title.text.clone().unwrap_or_default());
            self.children.iter_mut().zip(titles).for_each(|(field, title)| field.name = title);
        }
        // A chat's message is its content under its speaker's name.
        let field = |names: [&str; 2]| {
            self.children.iter().position(|child| names.contains(&child.name.as_str()))
        };
        if let Some((speaker, content)) = field(["role", "from"])
            .zip(field(["content", "value"]).or(field(["parts"; 2])))
            .filter(|_| field(["puzzle"; 2]).is_none())
        {
            let name = match self.children[speaker].text.as_deref() {
                Some("user" | "human") => "puzzle",
                Some("assistant" | "gpt" | "model") => "answer",
                _ => return self,
            };
            return Self {
                name: name.to_owned(),
                line: self.line,
                ..self.children.swap_remove(content)
            };
        }
        self
    }

    pub fn stem(&self) -> &str {
        self.name.trim_end_matches(char::is_numeric)
    }

    pub fn size(&self) -> usize {
        1 + self.text.as_ref().map_or(0, |text| text.len() / 64)
            + self.children.iter().map(Self::size).sum::<usize>()
    }

    /// Whether its children have no names, or only numbers, or the same but for a number.
    pub fn is_list(&self) -> bool {
        let is_repeated =
            |child: &Self| self.children.len() > 1 && child.stem() == self.children[0].stem();
        self.children.iter().all(|child| child.name.is_empty() || number(&child.name).is_some())
            || self.children.iter().all(is_repeated)
    }

    /// Its own text, or that of its only child: `np.int64(5)`, `<row>…</row>`, `{"value": 5}`.
    pub fn content(&self) -> Option<&str> {
        let mut values = self
            .children
            .iter()
            .filter(|child| ["", "value", "text"].contains(&child.name.as_str()));
        self.text
            .as_deref()
            .or_else(|| values.next().filter(|_| values.next().is_none())?.content())
    }

    /// All the text in it, which is how an answer is read whatever its layout.
    pub fn flattened(&self) -> String {
        let parts = || Vec::from_iter(self.children.iter().map(Self::flattened)).join(" ");
        self.content().map_or_else(parts, str::to_owned)
    }

    /// Its children's texts, if most of them are cells or lists of candidates.
    pub fn as_cells(&self) -> Option<Vec<String>> {
        let is_cell = |cell: &&String| {
            let is_candidates = cell.bytes().is_sorted_by(|a, b| a < b) && number(cell).is_some();
            cell.chars().count() == 1
                || is_blank(cell)
                || is_candidates
                || number(cell).is_some_and(|value| value < 100)
        };
        let cells: Vec<_> = self
            .children
            .iter()
            .map(|child| Some(tidy(child.content()?).trim().to_owned()))
            .collect::<Option<_>>()?;
        (2 * cells.iter().filter(is_cell).count() > cells.len()).then_some(cells)
    }

    pub fn as_row(&self) -> Option<Row> {
        // A record with a puzzle in one field is no row, however many small numbers the others hold.
        let is_long =
            |child: &Node| child.is_quoted && child.content().is_some_and(|text| text.len() >= 16);
        if !self.is_list() && self.children.iter().any(is_long) {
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
    pub fn as_fault(&self) -> Item {
        let cause = match self.content().map(str::trim) {
            None if self.children.is_empty() => Cause::EmptyValue,
            None => Cause::RecordWithoutPuzzle,
            Some("") => Cause::EmptyValue,
            Some(text) if tokens::is_scientific(text) => Cause::PuzzleAsNumber(excerpt(text)),
            Some(text) if is_truncated_puzzle(text) => {
                Cause::CellCount { found: text.len(), expected: 81 }
            }
            Some(text) => Cause::InPlaceOfPuzzle(excerpt(text)),
        };
        Item::fault(self.line, cause)
    }
}
