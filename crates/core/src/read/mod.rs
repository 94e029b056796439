//! Reads puzzles in the forms that people have them in, telling the form from the content.
//!
//! ```text
//! bytes → text → records → entries
//!                   ↑ a layout, decided once
//! ```
//!
//! | modules | their job |
//! |---|---|
//! | `reader`, `blocks` | They hand out batches, parsed on this thread or on the workers. |
//! | `input`, `head`, `container` | They turn bytes into text, and decide the layout from its start. |
//! | `text`, `table` | They cut free text, or CSV, JSON and XML, into records, and make an entry of each. |
//! | `notation`, `links` | Each reads the cells of one puzzle, and hands back the rest. |
//! | `words` | It reads that rest, in which each word is a rule or a label. |
//! | `cells` | It splits text into cells, and says which digit each is. |
//!
//! ```
//! use sudoku_core::read::{Options, Reader};
//!
//! let text = format!("# two puzzles\n{}\n{}\n", ".".repeat(81), ".".repeat(80));
//! let batch = Reader::new(text.as_bytes(), Options::default()).next_batch(100)?.expect("a batch");
//! let damaged = batch.entries().last().expect("an entry");
//! assert_eq!((batch.len(), damaged.line), (2, 3));
//! assert_eq!(damaged.puzzle.unwrap_err().to_string(), "80 cells, expected 81");
//! # Ok::<(), sudoku_core::read::ReadError>(())
//! ```

mod batch;
mod blocks;
mod cells;
mod container;
mod credits;
mod draft;
mod error;
mod head;
mod input;
mod layout;
mod lines;
mod links;
mod notation;
mod options;
mod output;
mod plain_lines;
mod reader;
mod table;
mod text;
mod words;

use std::str::FromStr;

pub use batch::{Batch, Entry, GivenAnswer, Start};
pub use blocks::{BlockReader, Handover, Pending};
pub use container::SAVED_GAME;
pub use credits::Credits;
pub use error::{Cause, FileKind, Foreign, ReadError};
pub use input::{Encoding, unpack};
pub use links::FURTHER_RULES;
pub use notation::moves::{GivenMove, find_moves};
pub use notation::reply::find_answers;
pub use options::{InputFormat, Options};
pub use reader::Reader;

use crate::one_line::plain_cells;
use crate::{Puzzle, Shape};

/// Whether what has been read is marked as a saved game, which is read as its position.
pub fn is_saved_game(reader: &Reader<'_>) -> bool {
    reader.is_saved_game
}

/// Whether a line begins with a whole classic puzzle in digits and dots. An input can be cut
/// between two such lines, since neither can be part of a grid.
pub fn starts_plain(line: &[u8]) -> bool {
    let begins_at = |start: usize| line.get(start..start + 81).and_then(plain_cells).is_some();
    begins_at(0) && !begins_at(1) && !line.trim_ascii_end().contains(&b'\r')
}

/// Whether puzzles that are written with this symbol can be read in every form. Some signs part fields, quote or
/// begin a comment, and some are taken for what an editor has made of another.
pub fn can_be_symbol(symbol: char) -> bool {
    let text = symbol.to_string();
    !"\"#%'()+,/:;=[]`{|}„\u{fffd}".contains(symbol) && cells::tidy::tidy(&text) == text
}

/// Reads text that holds exactly one puzzle, in any form.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        if let Some(cells) = plain_cells(text.as_bytes()) {
            return Ok(Self::classic(cells));
        } else if let Some((clues, size)) = notation::numbers::whole(text)
            && let Some(Ok(shape)) =
                Shape::default_box(size).map(|(rows, columns)| Shape::boxed(rows, columns))
        {
            return Self::new(&shape, clues).map_err(|error| Cause::Puzzle(error).at(1));
        }
        let mut reader = Reader::new(text.as_bytes(), Options::default());
        let batch = reader.next_batch(usize::from(u8::MAX))?.unwrap_or_default();
        let mut entries = batch.entries();
        match (entries.next(), entries.next()) {
            (None, _) => Err(Cause::NoPuzzle.at(1)),
            (Some(only), None) => only.puzzle.cloned().map_err(ReadError::clone),
            (_, Some(second)) => Err(Cause::SeveralPuzzles.at(second.line)),
        }
    }
}
