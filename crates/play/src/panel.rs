//! Beside or below the grid: the state, any message, a pad of digits for the mouse, and the keys.

use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use sudoku_core::{Digits, Puzzle};
use sudoku_game::{Game, Hint, clash, digit_keys};
use sudoku_language::{Language, phrase};

use crate::app::{App, Mode};

const LEAST_STATE_HEIGHT: u16 = 10;

pub struct PanelLayout {
    /// Where each button is, and the key that it stands for.
    pub pad: Vec<(Rect, KeyCode)>,
    /// How far the text is scrolled, which is no further than its end.
    pub scroll: u16,
}

/// `marks` are the cursor's.
pub fn draw(
    app: &App<'_>,
    position: &Puzzle,
    marks: Digits,
    area: Rect,
    frame: &mut Frame<'_>,
) -> PanelLayout {
    let is_drawing_a_hint = app.hint.as_ref().and_then(Hint::drawn).is_some();
    // Below the grid, the state takes the left half, and the pad and the keys the right.
    let is_below = area.y > 0;
    let [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).spacing(2).areas(area);
    let area = if is_below { right } else { area };
    let keys = packed(&keys(app, is_drawing_a_hint), area.width.into());
    let buttons = if is_drawing_a_hint { Vec::new() } else { buttons(position) };
    let pitch = buttons
        .iter()
        .map(|(label, _)| Line::from(label.as_str()).width() as u16)
        .max()
        .unwrap_or(1);
    let across = area.width / pitch;
    let pad_height = (buttons.len() as u16).div_ceil(across);
    // What is going on comes before the keys, where both do not fit.
    let kept = pad_height + if is_below { 0 } else { LEAST_STATE_HEIGHT };
    let keys_height = (keys.len() as u16).min(area.height.saturating_sub(kept));
    let top = if is_below { area.y } else { area.height.saturating_sub(keys_height + pad_height) };
    let state_area = if is_below { left } else { Rect { height: top.saturating_sub(1), ..area } };
    let scroll = draw_scrolled(state(app, position, marks), app.scroll, state_area, frame);
    frame.render_widget(
        Paragraph::new(keys.join("\n")),
        Rect { y: top + pad_height, height: keys_height, ..area },
    );
    let button = |(at, (label, key)): (u16, (String, KeyCode))| {
        let place =
            Rect::new(area.x + at % across * pitch, top + at / across, pitch, 1).intersection(area);
        frame.render_widget(label.bold(), place);
        (place, key)
    };
    PanelLayout { pad: (0..).zip(buttons).map(button).collect(), scroll }
}

/// Ends with an arrow if more text follows, and returns how far it could be scrolled.
fn draw_scrolled(text: Vec<Line<'_>>, scroll: u16, area: Rect, frame: &mut Frame<'_>) -> u16 {
    let wrap = |line: Line<'_>| {
        let words = line.to_string();
        let parts = textwrap::wrap(&words, usize::from(area.width));
        Vec::from_iter(parts.into_iter().map(|part| Line::styled(part.into_owned(), line.style)))
    };
    let mut lines = Vec::from_iter(text.into_iter().flat_map(wrap));
    lines.pop_if(|line| line.width() == 0);
    let hidden = (lines.len() as u16).saturating_sub(area.height);
    let scroll = scroll.min(hidden);
    if scroll < hidden && area.height > 0 {
        lines[usize::from(scroll + area.height - 1)] = Line::from("↓ pgdn").bold();
    }
    frame.render_widget(Paragraph::new(lines).scroll((scroll, 0)), area);
    scroll
}

fn buttons(puzzle: &Puzzle) -> Vec<(String, KeyCode)> {
    let digits = Digits::up_to(puzzle.shape().size()).zip(digit_keys(puzzle));
    let digits = digits.map(|(digit, key)| {
        (format!("[{}]", puzzle.symbols().name(digit)), KeyCode::Char(key.to_ascii_uppercase()))
    });
    digits.chain([("[ ]".to_owned(), KeyCode::Delete)]).collect()
}

fn state(app: &App<'_>, position: &Puzzle, marks: Digits) -> Vec<Line<'static>> {
    let language = app.language;
    let marks = marks
        .filter(|_| position.clues()[app.cursor] == 0)
        .map(|digit| position.symbols().name(digit));
    let place = Line::from(format!(
        "{}  {}",
        position.shape().cell_name(app.cursor),
        Vec::from_iter(marks).join(" ")
    ));
    let shape = language.shape(position.shape());
    let mut lines = match &app.mode {
        Mode::Entering(entry) => {
            let title = language.say(&phrase!("entry-title", shape, clues = position.clue_count()));
            vec![
                Line::from(title).bold(),
                place,
                Line::default(),
                Line::from(entry.verdict(language)).bold(),
            ]
        }
        Mode::Playing(game) => {
            let clash = || Some(language.say(&clash("game-clash", position)?));
            let news = app.hint.as_ref().map(|hint| with_key(hint, game, language)).or_else(clash);
            let lines = [
                Line::from(game.title(language)).bold(),
                status(app, game).into(),
                place,
                Line::default(),
            ];
            lines.into_iter().chain(news.map(Line::from)).collect()
        }
    };
    lines.push(Line::from(app.message.replace(char::is_control, " ")));
    lines
}

/// A hint, and what its key does next.
fn with_key(hint: &Hint, game: &Game, language: Language) -> String {
    let next = match hint {
        Hint::Step(_, 1) => "keys-to-technique",
        Hint::Step(_, 2) => "keys-to-step",
        Hint::Step(..) => "keys-to-move",
        _ => return hint.text(game, language),
    };
    format!("{} {}", hint.text(game, language), language.words(next))
}

/// The level, the time, and whatever is switched on.
fn status(app: &App<'_>, game: &Game) -> String {
    let (language, seconds) = (app.language, game.seconds);
    let time = match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    };
    let switches = [
        app.pencil.then(|| phrase!("game-pencil")),
        game.automatic_marks.then(|| phrase!("game-automatic")),
        (app.focus != 0).then(|| {
            phrase!("game-highlighting", digit = game.puzzle().symbols().symbol(app.focus))
        }),
        game.has_bookmark().then(|| phrase!("game-bookmark")),
    ];
    let switches = switches.into_iter().flatten().map(|switch| language.say(&switch));
    Vec::from_iter(
        app.level.map(|level| language.say(&level)).into_iter().chain([time]).chain(switches),
    )
    .join(", ")
}

fn keys(app: &App<'_>, is_drawing_a_hint: bool) -> String {
    let letters = match app.puzzle().symbols().characters() {
        Some(_) => Some("keys-letters"),
        None => (app.puzzle().shape().size() > 9).then_some("keys-numbers"),
    };
    let ids = match app.mode {
        Mode::Entering(_) => [letters, Some("keys-entering"), None],
        Mode::Playing(_) if is_drawing_a_hint => [None, Some("keys-hint"), None],
        Mode::Playing(_) => [letters, Some("keys-playing"), Some("keys-new")],
    };
    Vec::from_iter(ids.into_iter().flatten().map(|id| app.language.words(id))).join("; ")
}

/// As many keys to a line as fit.
fn packed(keys: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for key in keys.split("; ") {
        match lines
            .last_mut()
            .filter(|line| line.chars().count() + 3 + key.chars().count() <= width)
        {
            Some(line) => *line += &format!(" · {key}"),
            None => lines.push(key.to_owned()),
        }
    }
    lines
}
