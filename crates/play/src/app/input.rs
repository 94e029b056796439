//! What keys and the mouse do.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use sudoku_core::{Digits, Puzzle};
use sudoku_game::{Entry, Game, Hint, NUMBER_KEYS, in_shape_of};
use sudoku_language::phrase;

use super::{App, Mode, time_limit, tutor};

/// Fewer lines than the lowest panel shows, so that paging skips none.
const PAGE: u16 = 6;

impl App<'_> {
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
        let code = if self.digit(code).is_some() { code } else { in_latin(code) };
        let awaited = self.awaited.take();
        let extends = modifiers.contains(KeyModifiers::SHIFT);
        match code {
            KeyCode::Char('c') if modifiers.contains(KeyModifiers::CONTROL) => {
                (self.is_over, self.interrupted) = (true, true)
            }
            KeyCode::Char(_) if modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT) => {
            }
            KeyCode::Char('q') => self.leave(),
            KeyCode::Char('s') => self.say(match self.save() {
                Ok(None) => return,
                Ok(Some(file)) => phrase!("game-saved", file = file.display().to_string()),
                Err(error) => phrase!("game-not-saved", cause = error.to_string()),
            }),
            _ if self.is_hidden => {}
            KeyCode::Up => self.step((-1, 0), extends),
            KeyCode::Down => self.step((1, 0), extends),
            KeyCode::Left => self.step((0, -1), extends),
            KeyCode::Right => self.step((0, 1), extends),
            KeyCode::PageUp => self.scroll = self.scroll.saturating_sub(PAGE),
            KeyCode::PageDown => self.scroll = self.scroll.saturating_add(PAGE),
            KeyCode::Esc => {
                (self.selection, self.hint, self.focus, self.scroll) = (Vec::new(), None, 0, 0);
                if let Mode::Entering(entry) = &mut self.mode {
                    entry.shown = None;
                }
            }
            _ if awaited == Some('f') && (self.digit(code).is_some() || code.is_char('f')) => {
                self.focus = self.digit(code).unwrap_or(0)
            }
            KeyCode::Char('n') if awaited == Some('n') => {
                self.leave();
                self.wants_new_game = self.is_over;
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
        let digit = by_symbol.or(NUMBER_KEYS.find(key))? as u8 + 1;
        Digits::up_to(puzzle.shape().size()).contains(digit).then_some(digit)
    }

    fn play(&mut self, code: KeyCode) {
        let (digit, language) = (self.digit(code), self.language);
        let mut cells = vec![self.cursor];
        cells.extend(self.selection.iter().filter(|&&cell| cell != self.cursor));
        let Mode::Playing(game) = &mut self.mode else { return };
        let hint = self.hint.take();
        self.scroll = 0;
        let mut report = |is_done: bool, otherwise: &str| {
            self.message = if is_done { String::new() } else { language.words(otherwise) }
        };
        match (digit, code) {
            (Some(_), _) if cells.iter().all(|&cell| game.is_clue(cell)) => {
                report(false, "game-locked")
            }
            (Some(digit), _) if self.pencil || cells.len() > 1 => game.toggle_mark(&cells, digit),
            (Some(digit), _) => game.enter(&cells, digit),
            (_, KeyCode::Backspace | KeyCode::Delete | KeyCode::Char('0' | '.')) => {
                game.erase(&cells)
            }
            (_, KeyCode::Char('u')) => report(game.undo(), "game-no-undo"),
            (_, KeyCode::Char('r')) => report(game.redo(), "game-no-redo"),
            (_, KeyCode::Char('g')) => report(game.return_to_bookmark(), "game-no-bookmark"),
            (_, KeyCode::Char('b')) => {
                game.set_bookmark();
                self.say(phrase!("game-bookmarked"));
            }
            (_, KeyCode::Char('z')) => {
                game.restart();
                self.say(phrase!("game-restarted"));
            }
            (_, KeyCode::Char('c')) => game.cycle_marker(&cells),
            (_, KeyCode::Char('h')) => match hint {
                Some(Hint::Step(step, 3..)) => {
                    game.apply(&step.placements, &step.eliminations);
                    self.say(phrase!("game-done", step = step.conclusion));
                }
                Some(Hint::Step(step, stage)) => self.hint = Some(Hint::Step(step, stage + 1)),
                _ => self.hint = Some(tutor(game.puzzle(), self.solver).hint(game)),
            },
            _ => {
                self.hint = hint;
                match code.as_char() {
                    Some('p') => self.pencil = !self.pencil,
                    Some('a') => game.automatic_marks = !game.automatic_marks,
                    Some('f') => {
                        (self.awaited, self.message) =
                            (Some('f'), language.words("game-which-digit"))
                    }
                    Some('n') => {
                        (self.awaited, self.message) =
                            (Some('n'), language.words("game-confirm-new"))
                    }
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
                entry.set(self.cursor, digit, self.solver, &time_limit());
                self.cursor = last.min(self.cursor + 1);
            }
            (_, KeyCode::Delete) => entry.set(self.cursor, 0, self.solver, &time_limit()),
            (_, KeyCode::Backspace) => {
                self.cursor -=
                    usize::from(self.cursor > 0 && entry.puzzle.clues()[self.cursor] == 0);
                entry.set(self.cursor, 0, self.solver, &time_limit());
            }
            (_, KeyCode::Char('n')) => entry.step(),
            (_, KeyCode::Enter) if entry.is_playable() => {
                self.level = tutor(&entry.puzzle, self.solver).level();
                (self.mode, self.cursor) =
                    (Mode::Playing(Box::new(Game::new(entry.puzzle.clone()))), 0)
            }
            (_, KeyCode::Enter) => self.say(phrase!("entry-mend")),
            _ => {}
        }
    }

    /// A whole puzzle replaces the clues; a few cells are typed in at the cursor.
    fn paste(&mut self, text: &str) {
        let Mode::Entering(entry) = &mut self.mode else { return };
        self.message.clear();
        let keys = Vec::from_iter(text.chars().filter(|key| !key.is_whitespace()));
        match text.parse::<Puzzle>() {
            Ok(pasted) if pasted.is_variant() => self.say(phrase!("entry-variant")),
            Ok(pasted) => {
                let pasted = in_shape_of(&entry.puzzle, pasted);
                let shown = entry.shown.map(|_| 0);
                (**entry, self.cursor, self.selection) =
                    (Entry::new(pasted, self.solver, &time_limit()), 0, Vec::new());
                entry.shown = shown;
            }
            Err(_)
                if keys.len() < 40
                    && keys.iter().all(|&key| key.is_ascii_digit() || key == '.') =>
            {
                keys.into_iter().for_each(|key| self.type_in(KeyCode::Char(key)));
            }
            Err(error) => self.say(phrase!("entry-not-pasted", cause = error.to_string())),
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
        let button = self.pad.iter().find(|(area, _)| area.contains((column, row).into()));
        if let (Some(&(_, key)), MouseEventKind::Down(MouseButton::Left)) = (button, kind) {
            return self.press(key.into());
        }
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

/// The letter that a key has on a Latin keyboard, so that commands work while the Russian layout is on.
fn in_latin(code: KeyCode) -> KeyCode {
    let mut keys = "йцукенгшщзфывапролдячсмить".chars().zip("qwertyuiopasdfghjklzxcvbnm".chars());
    keys.find(|&(russian, _)| code.is_char(russian)).map_or(code, |(_, latin)| KeyCode::Char(latin))
}
