//! The list of what is stored.

use serde::Serialize;
use sudoku_core::Puzzle;
use sudoku_game::Game;
use sudoku_language::phrase;
use sudoku_print::{Item, sheet_figure};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::words::language;

#[derive(Serialize, Tsify)]
pub struct Preview {
    title: String,
    /// An SVG.
    picture: String,
}

/// Of a puzzle, or of a `saved` game of it.
#[wasm_bindgen]
pub fn preview(line: &str, saved: Option<String>, code: &str) -> Result<Ts<Preview>> {
    let (mut item, language) = (Item::new(line.parse::<Puzzle>()?), language(code));
    let title = if let Some(saved) = saved {
        let game = Game::read(saved.as_bytes())?;
        item.givens = Some(item.puzzle.clues().clone());
        item.puzzle = item.puzzle.with_clues(game.position().clues().clone())?;
        game.title(language)
    } else {
        let (shape, clues) = (language.shape(item.puzzle.shape()), item.puzzle.clue_count());
        language.say(&phrase!("entry-summary", shape, clues))
    };
    Ok(Preview { title, picture: sheet_figure(&item) }.into_ts()?)
}
