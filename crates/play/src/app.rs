//! What keys and the mouse do.

use std::path::Path;

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;
use sudoku_core::{Digits, Puzzle, Solver};

use crate::entry::Entry;
use crate::game::Game;
use crate::hint::Hint;
use crate::{SaveError, Start};

pub enum Mode {
    Playing(Box<Game>),
    Entering(Box<Entry>),
}

pub struct App<'a> {
    pub mode: Mode,
    solver: &'a dyn Solver,
    save_to: &'a Path,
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
}

impl<'a> App<'a> {
    pub fn new(start: Start, solver: &'a dyn Solver, save_to: &'a Path, colour: bool) -> Self {
        let mode = match start {
            Start::Game(game) => Mode::Playing(game),
            Start::Entry(puzzle) => Mode::Entering(Box::new(Entry::new(puzzle, solver))),
        };
        let (selection, message, areas) = (Vec::new(), String::new(), Vec::new());
        Self {
            mode,
            solver,
            save_to,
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
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        match &self.mode {
            Mode::Playing(game) => &game.puzzle,
            Mode::Entering(entry) => &entry.puzzle,
        }
    }

    /// Returns whether there was anything to save. Typed clues are saved as a game not yet begun.
    pub fn save(&self) -> Result<bool, SaveError> {
        match &self.mode {
            Mode::Playing(game) => game.save(self.save_to).map(|()| true),
            Mode::Entering(entry) if entry.puzzle.clues().iter().all(|&clue| clue == 0) => {
                Ok(false)
            }
            Mode::Entering(entry) => {
                Game::new(entry.puzzle.clone()).save(self.save_to).map(|()| true)
            }
        }
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key),
            Event::Mouse(mouse) => self.point(mouse),
            Event::Paste(text) if !self.is_hidden => self.paste(&text),
            _ => {}
        }
    }

    /// Handles events that came all at once. On Windows, that is the only sign of a paste.
    pub fn handle_burst(&mut self, events: Vec<Event>) {
        let typed = |key: KeyEvent| match key.code {
            KeyCode::Enter => Some('\n'),
            KeyCode::Tab => Some('\t'),
            KeyCode::Char('j') if key.modifiers == KeyModifiers::CONTROL => Some('\n'),
            code => code.as_char(),
        };
        let text: Option<String> =
            events.iter().filter_map(Event::as_key_press_event).map(typed).collect();
        let is_entering = matches!(self.mode, Mode::Entering(_));
        match text.filter(|text| is_entering && text.parse::<Puzzle>().is_ok()) {
            Some(puzzle) => self.handle(Event::Paste(puzzle)),
            None => {
                for event in events {
                    if !self.is_over {
                        self.handle(event);
                    }
                }
            }
        }
    }

    fn press(&mut self, KeyEvent { code, modifiers, .. }: KeyEvent) {
        self.message.clear();
        let extends = modifiers.contains(KeyModifiers::SHIFT);
        match code {
            KeyCode::Char('c') if modifiers.contains(KeyModifiers::CONTROL) => {
                (self.is_over, self.interrupted) = (true, true)
            }
            KeyCode::Char(_) if modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT) => {
            }
            KeyCode::Char('q') => match self.save() {
                Ok(_) => self.is_over = true,
                Err(error) => self.message = format!("Not saved: {error}. Ctrl-C quits anyway."),
            },
            KeyCode::Char('s') => {
                self.message = self.save().map_or_else(
                    |error| format!("Not saved: {error}."),
                    |_| format!("Saved to {}.", self.save_to.display()),
                );
            }
            _ if self.is_hidden => {}
            KeyCode::Up => self.step((-1, 0), extends),
            KeyCode::Down => self.step((1, 0), extends),
            KeyCode::Left => self.step((0, -1), extends),
            KeyCode::Right => self.step((0, 1), extends),
            KeyCode::PageUp => self.scroll = self.scroll.saturating_sub(8),
            KeyCode::PageDown => self.scroll = self.scroll.saturating_add(8),
            KeyCode::Esc => {
                (self.selection, self.hint, self.focus, self.scroll) = (Vec::new(), None, 0, 0)
            }
            _ if matches!(self.mode, Mode::Playing(_)) => self.play(code),
            _ => self.type_in(code),
        }
    }

    /// The digit that a key stands for: its symbol, with letters in capitals, or its number in
    /// 1-9A-Z0.
    fn digit(&self, code: KeyCode) -> Option<u8> {
        let (key, puzzle) =
            (code.as_char().filter(|key| !key.is_ascii_lowercase())?, self.puzzle());
        let by_symbol = puzzle
            .symbols()
            .characters()
            .and_then(|all| all.iter().position(|symbol| symbol.eq_ignore_ascii_case(&key)));
        let digit = by_symbol.or("123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ0".find(key))? as u8 + 1;
        Digits::up_to(puzzle.shape().size()).contains(digit).then_some(digit)
    }

    fn play(&mut self, code: KeyCode) {
        let (digit, size) = (self.digit(code), self.puzzle().shape().size() as u8);
        let mut cells = vec![self.cursor];
        cells.extend(self.selection.iter().filter(|&&cell| cell != self.cursor));
        let Mode::Playing(game) = &mut self.mode else { return };
        let hint = self.hint.take();
        self.scroll = 0;
        let mut report = |is_done: bool, otherwise: &str| {
            self.message = if is_done { String::new() } else { otherwise.to_owned() }
        };
        match (digit, code) {
            (Some(_), _) if cells.iter().all(|&cell| game.is_clue(cell)) => {
                report(false, "Clues are locked.")
            }
            (Some(digit), _) if self.pencil || cells.len() > 1 => game.toggle_mark(&cells, digit),
            (Some(digit), _) => game.enter(&cells, digit),
            (_, KeyCode::Backspace | KeyCode::Delete | KeyCode::Char('0' | '.')) => {
                game.erase(&cells)
            }
            (_, KeyCode::Char('u')) => report(game.undo(), "Nothing to undo."),
            (_, KeyCode::Char('r')) => report(game.redo(), "Nothing to redo."),
            (_, KeyCode::Char('g')) => {
                report(game.return_to_bookmark(), "No bookmark yet: b sets one.")
            }
            (_, KeyCode::Char('b')) => {
                game.set_bookmark();
                self.message = "Bookmarked: g comes back here.".to_owned();
            }
            (_, KeyCode::Char('c')) => game.cycle_marker(&cells),
            (_, KeyCode::Char('h')) => match hint {
                Some(Hint::Step(step, 3..)) => game.apply(&step),
                Some(Hint::Step(step, stage)) => self.hint = Some(Hint::Step(step, stage + 1)),
                _ => self.hint = Some(Hint::new(game, self.solver)),
            },
            _ => {
                self.hint = hint;
                match code.as_char() {
                    Some('p') => self.pencil = !self.pencil,
                    Some('a') => game.automatic_marks = !game.automatic_marks,
                    Some('f') => self.focus = (self.focus + 1) % (size + 1),
                    Some(' ') if self.selection.contains(&self.cursor) => {
                        self.selection.retain(|&cell| cell != self.cursor)
                    }
                    Some(' ') => self.selection.push(self.cursor),
                    _ => {}
                }
            }
        }
    }

    fn type_in(&mut self, code: KeyCode) {
        let digit =
            self.digit(code).or(matches!(code.as_char(), Some('0' | '.' | ' ')).then_some(0));
        let Mode::Entering(entry) = &mut self.mode else { return };
        let last = entry.puzzle.clues().len() - 1;
        match (digit, code) {
            (Some(digit), _) => {
                entry.set(self.cursor, digit, self.solver);
                self.cursor = last.min(self.cursor + 1);
            }
            (_, KeyCode::Delete) => entry.set(self.cursor, 0, self.solver),
            (_, KeyCode::Backspace) => {
                self.cursor -=
                    usize::from(self.cursor > 0 && entry.puzzle.clues()[self.cursor] == 0);
                entry.set(self.cursor, 0, self.solver);
            }
            (_, KeyCode::Char('n')) => entry.step(),
            (_, KeyCode::Enter) if entry.is_playable() => {
                (self.mode, self.cursor) =
                    (Mode::Playing(Box::new(Game::new(entry.puzzle.clone()))), 0)
            }
            (_, KeyCode::Enter) => self.message = "Mend the clues first.".to_owned(),
            _ => {}
        }
    }

    /// A whole puzzle replaces the clues; a few cells are typed in at the cursor.
    fn paste(&mut self, text: &str) {
        let Mode::Entering(entry) = &mut self.mode else { return };
        self.message.clear();
        let keys = Vec::from_iter(text.chars().filter(|key| !key.is_whitespace()));
        match text.parse::<Puzzle>() {
            Ok(pasted) => {
                // The text cannot say that there are diagonals, or which way the boxes lie.
                let has_boxes = |puzzle: &Puzzle| puzzle.shape().box_size().is_some();
                let kept = entry.puzzle.with_clues(pasted.clues().clone()).ok().filter(|kept| {
                    !kept.shape().is_classic() && has_boxes(kept) && has_boxes(&pasted)
                });
                (**entry, self.cursor, self.selection) =
                    (Entry::new(kept.unwrap_or(pasted), self.solver), 0, Vec::new());
            }
            Err(_)
                if keys.len() < 40
                    && keys.iter().all(|&key| key.is_ascii_digit() || key == '.') =>
            {
                keys.into_iter().for_each(|key| self.type_in(KeyCode::Char(key)));
            }
            Err(error) => self.message = format!("Not pasted: {error}."),
        }
    }

    /// Moves to the next cell in a direction, over gaps and round the edge.
    fn step(&mut self, (down, across): (isize, isize), extends: bool) {
        let shape = self.puzzle().shape();
        let ((row, column), (height, width)) = (shape.position(self.cursor), shape.extent());
        let moved = |from: usize, by: isize, length: usize| {
            (from as isize + by).rem_euclid(length as isize) as usize
        };
        let next = (1..).find_map(|steps| {
            shape.cell_at(moved(row, down * steps, height), moved(column, across * steps, width))
        });
        self.move_to(next.unwrap_or(self.cursor), extends);
    }

    fn move_to(&mut self, cell: usize, extends: bool) {
        if extends && !self.selection.contains(&self.cursor) {
            self.selection.push(self.cursor);
        }
        self.cursor = cell;
    }

    fn point(&mut self, MouseEvent { kind, column, row, modifiers }: MouseEvent) {
        let Some(cell) = self.areas.iter().position(|area| area.contains((column, row).into()))
        else {
            return;
        };
        match kind {
            MouseEventKind::Down(MouseButton::Left) if modifiers.is_empty() => {
                (self.selection, self.cursor) = (Vec::new(), cell)
            }
            MouseEventKind::Down(_) | MouseEventKind::Drag(MouseButton::Left) => {
                self.move_to(cell, true)
            }
            _ => {}
        }
    }
}
