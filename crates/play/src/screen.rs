//! The whole screen: the grid, and a panel beside it.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::widgets::{Paragraph, Wrap};
use sudoku_core::{Puzzle, validate};
use sudoku_language::phrase;

use crate::app::{App, Mode};
use crate::board_view::{BoardView, Look};
use crate::hint::Hint;
use crate::metrics::Metrics;
use crate::panel;

/// The panel is narrowed only for a grid that would not fit otherwise.
const PANEL_WIDTHS: [u16; 2] = [36, 25];
const PANEL_HEIGHT: u16 = 20;

pub fn draw(app: &mut App<'_>, frame: &mut Frame<'_>) {
    let (area, shape, choices) = (frame.area(), app.puzzle().shape(), Metrics::all(app.puzzle()));
    let needs = |metrics: Metrics, panel| {
        (metrics.size(shape).0 + 2 + panel, metrics.size(shape).1.max(PANEL_HEIGHT))
    };
    let fits = |(width, height)| width <= area.width && height <= area.height;
    let beside = |panel| choices.iter().copied().find(|&metrics| fits(needs(metrics, panel)));
    let Some(metrics) = PANEL_WIDTHS.into_iter().find_map(beside) else {
        let [needed, actual] =
            [needs(choices[choices.len() - 1], PANEL_WIDTHS[1]), (area.width, area.height)]
                .map(|(x, y)| format!("{x}x{y}"));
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
    let (looks, (width, height)) = (looks(app, &position), metrics.size(shape));
    let beside =
        Rect::new(width + 2, 0, (area.width - width - 2).min(72), height.max(24).min(area.height));
    let pad = panel::draw(app, &position, looks[app.cursor].marks, beside, frame);
    let step = app.hint.as_ref().and_then(Hint::drawn);
    let view = BoardView { puzzle: app.puzzle(), looks, step, metrics, colour: app.colour };
    (app.areas, app.pad, app.is_hidden) = (view.draw(frame.buffer_mut()), pad, false);
}

fn looks(app: &App<'_>, position: &Puzzle) -> Vec<Look> {
    let mut wrong =
        Vec::from_iter(validate::clues(position).iter().flat_map(|clash| clash.cells().to_vec()));
    if let Some(Hint::Mistakes(cells)) = &app.hint {
        wrong.extend(cells);
    }
    let look = |(cell, &value): (usize, &u8)| {
        let mut look = Look {
            value,
            is_clue: app.puzzle().clues()[cell] != 0,
            is_wrong: wrong.contains(&cell),
            ..Look::default()
        };
        (look.is_cursor, look.is_selected) = (cell == app.cursor, app.selection.contains(&cell));
        match &app.mode {
            Mode::Playing(game) => {
                (look.marks, look.marker) = (game.marks(position, cell), game.cells[cell].marker)
            }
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
