//! Saved games: a JSON file with a format version.

use std::io::{self, Read};

use serde::{Deserialize, Serialize};
use sudoku_core::{Digits, Puzzle, read};

use crate::game::{Cell, Game, MARKERS, Move};

const FORMAT: &str = read::SAVED_GAME.0;
const VERSION: u64 = read::SAVED_GAME.1;

/// Why a game cannot be loaded.
#[derive(Debug, thiserror::Error, Serialize)]
pub enum SaveError {
    /// The file cannot be read.
    #[error(transparent)]
    #[serde(skip)]
    Io(#[from] io::Error),
    /// A later release wrote the file.
    #[error(
        "the game was saved in format {0}, and this release reads up to {VERSION}; it is left as \
         it is"
    )]
    Newer(u64),
    /// The file is not a whole game.
    #[error("the saved game is damaged ({0}); it is left as it is")]
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
struct Saved {
    format: String,
    version: u64,
    /// The position as it stands, which is what the other commands read. Loading ignores it.
    puzzle: String,
    start: String,
    automatic_marks: bool,
    /// Here and in the bookmark, untouched cells are left out.
    cells: Vec<SavedCell>,
    bookmark: Option<Vec<SavedCell>>,
    undo: Vec<Vec<SavedCell>>,
    redo: Vec<Vec<SavedCell>>,
    seconds: u64,
}

#[derive(Serialize, Deserialize)]
struct SavedCell {
    cell: usize,
    value: u8,
    marks: Vec<u8>,
    struck: Vec<u8>,
    marker: u8,
}

fn saved(cells: impl IntoIterator<Item = (usize, Cell)>) -> Vec<SavedCell> {
    let each = |(cell, Cell { value, marks, struck, marker })| SavedCell {
        cell,
        value,
        marks: marks.collect(),
        struck: struck.collect(),
        marker,
    };
    cells.into_iter().map(each).collect()
}

fn restored(cells: Vec<SavedCell>, puzzle: &Puzzle) -> Result<Move, SaveError> {
    let digits = Digits::up_to(puzzle.shape().size());
    let each = |SavedCell { cell, value, marks, struck, marker }| {
        let is_free = puzzle
            .clues()
            .get(cell)
            .is_some_and(|&clue| value == 0 || (clue == 0 && digits.contains(value)));
        if !is_free
            || marker > MARKERS
            || !marks.iter().chain(&struck).all(|&digit| digits.contains(digit))
        {
            return Err(SaveError::Damaged(format!("cell {cell} does not fit the puzzle")));
        }
        Ok((
            cell,
            Cell {
                value,
                marks: marks.into_iter().collect(),
                struck: struck.into_iter().collect(),
                marker,
            },
        ))
    };
    cells.into_iter().map(each).collect()
}

impl Game {
    /// Resumes a saved game.
    ///
    /// # Errors
    ///
    /// The input cannot be read, is not a whole game, or is from a later release.
    pub fn read(input: impl Read + Send) -> Result<Self, SaveError> {
        let mut bytes = Vec::new();
        read::unpack(input)?.read_to_end(&mut bytes)?;
        let damaged = |error: &dyn std::fmt::Display| SaveError::Damaged(error.to_string());
        let mut document: serde_json::Value =
            serde_json::from_slice(&bytes).map_err(|error| damaged(&error))?;
        match document["version"].as_u64() {
            Some(VERSION) => {}
            // Version 1 kept no time.
            Some(1) => document["seconds"] = 0.into(),
            Some(newer) if newer > VERSION => return Err(SaveError::Newer(newer)),
            _ => return Err(damaged(&"it has no version")),
        }
        let saved: Saved = serde_json::from_value(document).map_err(|error| damaged(&error))?;
        let puzzle: Puzzle = saved.start.parse().map_err(|error| damaged(&error))?;
        let moves = |moves: Vec<Vec<SavedCell>>| {
            moves.into_iter().map(|cells| restored(cells, &puzzle)).collect::<Result<_, _>>()
        };
        let whole = |touched| {
            let mut cells = vec![Cell::default(); puzzle.clues().len()];
            restored(touched, &puzzle)?.into_iter().for_each(|(at, cell)| cells[at] = cell);
            Ok::<_, SaveError>(cells)
        };
        let (cells, bookmark) = (whole(saved.cells)?, saved.bookmark.map(whole).transpose()?);
        let (undo, redo) = (moves(saved.undo)?, moves(saved.redo)?);
        Ok(Self {
            puzzle,
            cells,
            automatic_marks: saved.automatic_marks,
            undo,
            redo,
            bookmark,
            seconds: saved.seconds,
        })
    }

    /// The game with its history, as it is saved.
    pub fn to_json(&self) -> String {
        let touched = |cells: &[Cell]| {
            saved(cells.iter().copied().enumerate().filter(|(_, cell)| *cell != Cell::default()))
        };
        let moves = |moves: &[Move]| moves.iter().cloned().map(saved).collect();
        let document = Saved {
            format: FORMAT.to_owned(),
            version: VERSION,
            puzzle: self.position().to_string(),
            start: self.puzzle.to_string(),
            automatic_marks: self.automatic_marks,
            cells: touched(&self.cells),
            bookmark: self.bookmark.as_deref().map(touched),
            undo: moves(&self.undo),
            redo: moves(&self.redo),
            seconds: self.seconds,
        };
        serde_json::to_string(&document).expect("JSON can hold numbers, texts and lists")
    }
}
