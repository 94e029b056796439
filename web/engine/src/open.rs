//! Reading what is pasted, dropped or in the address.

use serde::Serialize;
use sudoku_core::read::{Cause, Options, ReadError, Reader, is_saved_game};
use sudoku_game::{Game, in_shape_of};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Result;

/// The page offers no more of a list, and reads no further.
const MOST_ENTRIES: usize = 1000;

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Opened {
    /// There is at least one.
    entries: Vec<Found>,
    /// Whether the input has more.
    is_cut: bool,
    warnings: Vec<String>,
    /// If the input is a saved game, whose puzzle is then the one entry.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<SavedGame>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Found {
    Line(String),
    Error(String),
}

#[derive(Serialize, Tsify)]
pub struct SavedGame {
    saved: String,
    seconds: u64,
}

/// Reads an input in any form. Its puzzles take the shape of `chosen`, an empty grid, if they fit it.
#[wasm_bindgen]
pub fn open(bytes: &[u8], name: &str, chosen: Option<String>) -> Result<Ts<Opened>> {
    let chosen = chosen.map(|line| line.parse()).transpose()?;
    let located = |error: &ReadError| format!("{name}, line {}: {error}", error.line());
    let (mut reader, mut opened) = (Reader::new(bytes, Options::default()), Opened::default());
    while opened.entries.len() <= MOST_ENTRIES {
        let batch = match reader.next_batch(MOST_ENTRIES) {
            Ok(Some(batch)) => batch,
            Ok(None) => break,
            Err(error) => {
                opened.entries.push(Found::Error(located(&error)));
                break;
            }
        };
        opened.warnings.extend(batch.warnings().iter().map(located));
        opened.entries.extend(batch.entries().map(|entry| match (entry.puzzle, &chosen) {
            (Ok(puzzle), Some(chosen)) => {
                Found::Line(in_shape_of(chosen, puzzle.clone()).to_string())
            }
            (Ok(puzzle), None) => Found::Line(puzzle.to_string()),
            (Err(error), _) => Found::Error(located(error)),
        }));
    }
    if is_saved_game(&reader) {
        let game = Game::read(bytes).map_err(|error| JsError::new(&format!("{name}: {error}")))?;
        opened.entries = vec![Found::Line(game.puzzle().to_string())];
        opened.game = Some(SavedGame { saved: game.to_json(), seconds: game.seconds });
    } else if opened.entries.is_empty() {
        opened.entries.push(Found::Error(format!("{name}: {}", Cause::NoPuzzle)));
    }
    opened.is_cut = opened.entries.len() > MOST_ENTRIES;
    opened.entries.truncate(MOST_ENTRIES);
    Ok(opened.into_ts()?)
}
