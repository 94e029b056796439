//! The state of the screen: a game or an entry, the cursor, and what is being shown.

mod input;

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use sudoku_core::{Limits, Puzzle, Solver};
use sudoku_game::{Entry, Game, Hint, Tutor};
use sudoku_language::phrase::{Phrase, joined};
use sudoku_language::{Language, phrase};
use sudoku_logic::Level;

/// Writes a game to a file, whole or not at all, and returns that file.
pub type SaveFile<'a> = &'a dyn Fn(&[u8]) -> io::Result<PathBuf>;

/// The screen stands still while the solver thinks, so this is all that it gets.
fn time_limit() -> Limits {
    Limits::default().with_timeout(Some(Duration::from_secs(2)))
}

fn tutor<'a>(puzzle: &Puzzle, solver: &'a dyn Solver) -> Tutor<'a> {
    Tutor::new(puzzle, solver, time_limit())
}

/// What to open.
pub enum Start {
    /// A game, new or resumed.
    Game(Box<Game>),
    /// The entry mode, on these clues.
    Entry(Puzzle),
}

pub enum Mode {
    Playing(Box<Game>),
    Entering(Box<Entry>),
}

pub struct App<'a> {
    pub mode: Mode,
    solver: &'a dyn Solver,
    file: SaveFile<'a>,
    pub colour: bool,
    pub cursor: usize,
    /// Selected besides the cursor's cell.
    pub selection: Vec<usize>,
    pub pencil: bool,
    /// The digit whose candidates are highlighted, or 0.
    pub focus: u8,
    pub hint: Option<Hint>,
    pub message: String,
    /// How far the text beside the grid is scrolled.
    pub scroll: u16,
    /// Where each cell was last drawn.
    pub areas: Vec<Rect>,
    /// Whether the window is too small for the grid, so that moves would be made unseen.
    pub is_hidden: bool,
    pub is_over: bool,
    pub interrupted: bool,
    pub language: Language,
    pub wants_new_game: bool,
    pub level: Option<Level>,
    /// Where each button of the pad was last drawn, and the key that it stands for.
    pub pad: Vec<(Rect, KeyCode)>,
    /// The last key, if the next one answers it: `f` or `n`.
    awaited: Option<char>,
    /// The part of a second that the game's clock does not show yet.
    uncounted: Duration,
}

impl<'a> App<'a> {
    pub fn new(start: Start, solver: &'a dyn Solver, file: SaveFile<'a>, colour: bool) -> Self {
        let mode = match start {
            Start::Game(game) => Mode::Playing(game),
            Start::Entry(puzzle) => {
                Mode::Entering(Box::new(Entry::new(puzzle, solver, &time_limit())))
            }
        };
        let level = if let Mode::Playing(game) = &mode {
            tutor(game.puzzle(), solver).level()
        } else {
            None
        };
        let (selection, message, areas) = (Vec::new(), String::new(), Vec::new());
        Self {
            mode,
            solver,
            file,
            colour,
            cursor: 0,
            selection,
            pencil: false,
            focus: 0,
            hint: None,
            message,
            scroll: 0,
            areas,
            is_hidden: false,
            is_over: false,
            interrupted: false,
            language: Language::ENGLISH,
            wants_new_game: false,
            level,
            pad: Vec::new(),
            awaited: None,
            uncounted: Duration::ZERO,
        }
    }

    /// Runs the clock of an unsolved game, and returns whether it shows a new second.
    pub fn tick(&mut self, elapsed: Duration) -> bool {
        const SECOND: Duration = Duration::from_secs(1);
        let Mode::Playing(game) = &mut self.mode else { return false };
        // A longer gap is a machine asleep, or a wait for a hint.
        self.uncounted += elapsed.min(SECOND);
        let Some(rest) = self.uncounted.checked_sub(SECOND) else { return false };
        (self.uncounted, game.seconds) =
            (rest, game.seconds.saturating_add(u64::from(!game.is_solved())));
        true
    }

    fn say(&mut self, words: Phrase) {
        self.message = self.language.say(&words);
    }

    /// Ends the game, unless it cannot be saved.
    fn leave(&mut self) {
        match self.save() {
            Ok(_) => self.is_over = true,
            Err(error) => self.say(joined(
                [phrase!("game-not-saved", cause = error.to_string()), phrase!("game-quit-anyway")],
                " ",
            )),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        match &self.mode {
            Mode::Playing(game) => game.puzzle(),
            Mode::Entering(entry) => &entry.puzzle,
        }
    }

    /// Returns the file, if there was anything to save. Typed clues are saved as a game not yet begun.
    pub fn save(&self) -> io::Result<Option<PathBuf>> {
        let json = match &self.mode {
            Mode::Playing(game) => game.to_json(),
            Mode::Entering(entry) if entry.puzzle.clue_count() == 0 => return Ok(None),
            Mode::Entering(entry) => Game::new(entry.puzzle.clone()).to_json(),
        };
        (self.file)(json.as_bytes()).map(Some)
    }
}
