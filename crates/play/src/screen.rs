//! The whole screen: the grid, and a panel.

use ratatui::Frame;
use ratatui::widgets::{Paragraph, Wrap};
use sudoku_core::{Puzzle, validate};
use sudoku_game::Hint;
use sudoku_language::phrase;

use crate::app::{App, Mode};
use crate::board_view::{BoardView, CellContent};
use crate::layout::ScreenLayout;
use crate::panel;

pub fn draw(app: &mut App<'_>, frame: &mut Frame<'_>) {
    let (area, shape) = (frame.area(), app.puzzle().shape());
    let Some(layout) = ScreenLayout::fitting(app.puzzle(), area.as_size()) else {
        let [needed, actual] =
            [ScreenLayout::least_window(app.puzzle()), area.as_size()].map(|size| size.to_string());
        let text = app.language.say(&phrase!(
            "game-too-small",
            shape = app.language.shape(shape),
            needed,
            actual
        ));
        frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), area);
        (app.is_hidden, app.areas, app.pad) = (true, Vec::new(), Vec::new());
        return;
    };
    let position = match &app.mode {
        Mode::Playing(game) => game.position(),
        Mode::Entering(entry) => entry.puzzle.clone(),
    };
    let (looks, metrics) = (looks(app, &position), layout.metrics);
    let panel = panel::draw(app, &position, looks[app.cursor].marks, layout.panel, frame);
    let step = app.hint.as_ref().and_then(Hint::drawn);
    let view = BoardView { puzzle: app.puzzle(), looks, step, metrics, colour: app.colour };
    app.areas = view.draw(frame.buffer_mut());
    (app.pad, app.scroll, app.is_hidden) = (panel.pad, panel.scroll, false);
}

fn looks(app: &App<'_>, position: &Puzzle) -> Vec<CellContent> {
    let mut wrong =
        Vec::from_iter(validate::clues(position).iter().flat_map(|clash| clash.cells().to_vec()));
    if let Some(Hint::Mistakes(cells)) = &app.hint {
        wrong.extend(cells);
    }
    let marks = if let Mode::Playing(game) = &app.mode { game.marks() } else { Vec::new() };
    let look = |(cell, &value): (usize, &u8)| {
        let mut look = CellContent {
            value,
            is_clue: app.puzzle().clues()[cell] != 0,
            is_wrong: wrong.contains(&cell),
            ..CellContent::default()
        };
        (look.is_cursor, look.is_selected) = (cell == app.cursor, app.selection.contains(&cell));
        match &app.mode {
            Mode::Playing(game) => (look.marks, look.marker) = (marks[cell], game.marker(cell)),
            Mode::Entering(entry) => {
                look.value = entry.solution().map_or(value, |solution| solution[cell])
            }
        }
        if value == app.focus || (value == 0 && position.candidates(cell).contains(app.focus)) {
            look.focus = app.focus;
        }
        look
    };
    position.clues().iter().enumerate().map(look).collect()
}
