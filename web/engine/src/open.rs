//! Reading what is pasted, dropped or in the address.

use serde::Serialize;
use sudoku_core::read::{Cause, Options, ReadError, Reader, is_saved_game};
use sudoku_core::{End, Limits, Puzzle, Solver};
use sudoku_game::{Game, in_shape_of};
use sudoku_kit::Fastest;
use sudoku_language::phrase;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::enter::Offer;
use crate::words::language;

/// The page offers no more of a list, and reads no further.
const MOST_ENTRIES: usize = 1000;
/// A puzzle that takes more to refute in a shape may well be of that shape.
const TRIAL_GUESSES: u64 = 2000;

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

/// Reads an input in any form.
#[wasm_bindgen]
pub fn open(bytes: &[u8], name: &str, code: &str) -> Result<Ts<Opened>> {
    let language = language(code);
    let of_all = |cause: String| language.say(&phrase!("in-input", name, cause));
    let located = |error: &ReadError| {
        let (line, cause) = (error.line().to_string(), language.error(error.cause()));
        language.say(&phrase!("in-line", name, line, cause))
    };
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
        opened.entries.extend(batch.entries().map(|entry| match entry.puzzle {
            Ok(puzzle) => Found::Line(puzzle.to_string()),
            Err(error) => Found::Error(located(error)),
        }));
    }
    if is_saved_game(&reader) {
        let game =
            Game::read(bytes).map_err(|error| JsError::new(&of_all(language.error(&error))))?;
        opened.entries = vec![Found::Line(game.puzzle().to_string())];
        opened.game = Some(SavedGame { saved: game.to_json(), seconds: game.seconds });
    } else if opened.entries.is_empty() {
        opened.entries.push(Found::Error(of_all(language.error(&Cause::NoPuzzle))));
    }
    opened.is_cut = opened.entries.len() > MOST_ENTRIES;
    opened.entries.truncate(MOST_ENTRIES);
    Ok(opened.into_ts()?)
}

/// A puzzle as it is taken, and the other way to take it.
#[derive(Serialize, Tsify)]
pub struct Reading {
    line: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    doubt: Option<(String, Offer)>,
}

/// Bare cells take the shape of the `grid` that they are pasted into. If that held another puzzle, they may as well
/// be of the usual shape, and are taken so if they have no solution otherwise.
#[wasm_bindgen]
pub fn reading(line: &str, grid: &str, code: &str) -> Result<Ts<Reading>> {
    let (bare, grid, language) = (line.parse::<Puzzle>()?, grid.parse::<Puzzle>()?, language(code));
    let shaped = in_shape_of(&grid, bare.clone());
    if shaped == bare || grid.clue_count() == 0 && !grid.is_variant() {
        return Ok(Reading { line: shaped.to_string(), doubt: None }.into_ts()?);
    }
    let trial = Fastest.solve(&shaped, &Limits::default().with_guesses(TRIAL_GUESSES));
    let is_refuted = (trial.solutions, trial.end) == (0, End::Exhausted);
    let (taken, other) = if is_refuted { (bare, shaped) } else { (shaped, bare) };
    let remark = language.say(&phrase!("taken-as", shape = language.shape(taken.shape())));
    let doubt = Some((remark, Offer::of_shape(&other, language)));
    Ok(Reading { line: taken.to_string(), doubt }.into_ts()?)
}
