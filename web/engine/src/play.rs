//! The game.

use serde::{Deserialize, Serialize};
use sudoku_core::{Limits, Puzzle};
use sudoku_game::{Entry, Game, Hint, Tutor, clash};
use sudoku_kit::Fastest;
use sudoku_language::phrase;
use sudoku_logic::{Candidate, Step};
use sudoku_print::Item;
use sudoku_web_verdict::clashes;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::stages::{Stage, stages};
use crate::words::language;

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Move {
    Enter { cells: Vec<usize>, digit: u8 },
    Mark { cells: Vec<usize>, digit: u8 },
    Erase { cells: Vec<usize> },
    Colour { cells: Vec<usize> },
    Step { change: Change },
    AutomaticMarks,
    Undo,
    Redo,
    Restart,
}

/// What a step does: the cells and digits that it places, and those that it removes.
#[derive(Deserialize, Serialize, Tsify)]
pub struct Change([Vec<(usize, u8)>; 2]);

impl Change {
    fn of(step: &Step) -> Self {
        let pairs = |all: &Vec<Candidate>| all.iter().map(|each| (each.cell, each.digit)).collect();
        Self([&step.placements, &step.eliminations].map(pairs))
    }

    fn candidates(self) -> [Vec<Candidate>; 2] {
        self.0.map(|all| all.into_iter().map(|(cell, digit)| Candidate { cell, digit }).collect())
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Position {
    title: String,
    values: Vec<u8>,
    marks: Vec<Vec<u8>>,
    markers: Vec<u8>,
    clashes: Vec<usize>,
    /// The first clash in words; empty if there is none.
    clash: String,
    automatic_marks: bool,
    can_undo: bool,
    can_redo: bool,
    is_solved: bool,
}

#[wasm_bindgen(js_name = newGame)]
pub fn new_game(line: &str) -> Result<String> {
    Ok(Game::new(line.parse()?).to_json())
}

/// The game after a move.
#[wasm_bindgen]
pub fn play(saved: &str, next: Ts<Move>) -> Result<String> {
    let mut game = Game::read(saved.as_bytes())?;
    match next.to_rust()? {
        Move::Enter { cells, digit } => game.enter(&cells, digit),
        Move::Mark { cells, digit } => game.toggle_mark(&cells, digit),
        Move::Erase { cells } => game.erase(&cells),
        Move::Colour { cells } => game.cycle_marker(&cells),
        Move::Step { change } => {
            let [placements, eliminations] = change.candidates();
            game.apply(&placements, &eliminations);
        }
        Move::AutomaticMarks => game.automatic_marks = !game.automatic_marks,
        Move::Undo => _ = game.undo(),
        Move::Redo => _ = game.redo(),
        Move::Restart => game.restart(),
    }
    Ok(game.to_json())
}

/// The game as a file for the terminal.
#[wasm_bindgen(js_name = withTime)]
pub fn with_time(saved: &str, seconds: f64) -> Result<String> {
    let mut game = Game::read(saved.as_bytes())?;
    game.seconds = seconds as u64;
    Ok(game.to_json())
}

#[wasm_bindgen]
pub fn position(saved: &str, code: &str) -> Result<Ts<Position>> {
    let (game, language) = (Game::read(saved.as_bytes())?, language(code));
    let (now, cells) = (game.position(), 0..game.puzzle().clues().len());
    let position = Position {
        title: game.title(language),
        values: now.clues().to_vec(),
        marks: game.marks().into_iter().map(Vec::from_iter).collect(),
        markers: cells.map(|cell| game.marker(cell)).collect(),
        clashes: clashes(&now),
        clash: clash("game-clash", &now).map(|words| language.say(&words)).unwrap_or_default(),
        automatic_marks: game.automatic_marks,
        can_undo: game.can_undo(),
        can_redo: game.can_redo(),
        is_solved: game.is_solved(),
    };
    Ok(position.into_ts()?)
}

fn tutor(puzzle: &Puzzle) -> Tutor<'static> {
    Tutor::new(puzzle, &Fastest, Limits::default())
}

/// A puzzle's level in words, or why it has none.
#[wasm_bindgen]
pub fn level(line: &str, code: &str) -> Result<String> {
    let (puzzle, language) = (line.parse()?, language(code));
    Ok(match tutor(&puzzle).level() {
        Some(level) => language.say(&phrase!("chapter-level", level)),
        None => Entry::new(puzzle, &Fastest, &Limits::default()).verdict(language),
    })
}

#[derive(Default, Serialize, Tsify)]
pub struct Advice {
    /// Those of a step, if there is one. Otherwise there is `text`.
    stages: Vec<Stage>,
    #[serde(skip_serializing_if = "Option::is_none")]
    change: Option<Change>,
    text: String,
    mistakes: Vec<usize>,
    /// The game with the mistakes taken back.
    #[serde(skip_serializing_if = "Option::is_none")]
    corrected: Option<String>,
}

/// Where the player has gone wrong, or else the next step if that is wanted.
#[wasm_bindgen]
pub fn advise(saved: &str, wants_step: bool, code: &str) -> Result<Ts<Advice>> {
    let (mut game, language) = (Game::read(saved.as_bytes())?, language(code));
    let (tutor, mut advice) = (tutor(game.puzzle()), Advice::default());
    match if wants_step { tutor.next_step(&game) } else { Err(tutor.check(&game)) } {
        Ok((study, step)) => {
            advice.stages = stages(&Item::of_position(game.puzzle(), &study)?, &step, language);
            advice.change = Some(Change::of(&step));
        }
        Err(hint) => {
            advice.text = hint.text(&game, language);
            if let Hint::Mistakes(cells) = hint {
                tutor.undo_mistakes(&mut game);
                (advice.mistakes, advice.corrected) = (cells, Some(game.to_json()));
            }
        }
    }
    Ok(advice.into_ts()?)
}

/// Whether a game has the digits that it had when a step was `asked` for, and does not show that step yet.
#[wasm_bindgen(js_name = isStillToMake)]
pub fn is_still_to_make(change: Ts<Change>, asked: &str, saved: &str) -> Result<bool> {
    let (then, now) = (Game::read(asked.as_bytes())?, Game::read(saved.as_bytes())?);
    let [placements, eliminations] = change.to_rust()?.candidates();
    Ok(then.position().clues() == now.position().clues() && !now.shows(&placements, &eliminations))
}
