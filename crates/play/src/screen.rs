//! The whole screen: the grid, and beside it the state, any message, and the keys.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Wrap};
use sudoku_core::{Puzzle, validate};

use crate::app::{App, Mode};
use crate::board_view::{BoardView, Look};
use crate::hint::Hint;
use crate::metrics::Metrics;

const PANEL_WIDTH: u16 = 36;
const PANEL_HEIGHT: u16 = 20;

const PLAYING_KEYS: &str = "\
arrows, click  move
shift, drag    select (space too)
1-9   digit    del  erase
p  pencil      a  automatic marks
f  highlight   c  colour marker
u  undo        r  redo
b  bookmark    g  go back to it
h  hint        esc  deselect
s  save        q  save and quit";
const ENTERING_KEYS: &str = "\
arrows, click  move
1-9  clue      0 . space  blank
del  erase     paste  a puzzle
n  next solution
enter  play it
s  save        q  save and quit";
const HINT_KEYS: &str = "(1) pattern  [1] place  x1 remove\npgup, pgdn  scroll    esc  close";

pub fn draw(app: &mut App<'_>, frame: &mut Frame<'_>) {
    let (area, shape) = (frame.area(), app.puzzle().shape());
    let needs = |metrics: Metrics| {
        (metrics.size(shape).0 + 2 + PANEL_WIDTH, metrics.size(shape).1.max(PANEL_HEIGHT))
    };
    let choices = Metrics::all(app.puzzle());
    let Some(metrics) = choices
        .iter()
        .copied()
        .find(|&metrics| needs(metrics).0 <= area.width && needs(metrics).1 <= area.height)
    else {
        let (width, height) = needs(choices[choices.len() - 1]);
        let text = format!(
            "A {shape} needs a window of {width}x{height}; this one is {}x{}. Enlarge it, or \
             press q to quit.",
            area.width, area.height
        );
        frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), area);
        app.is_hidden = true;
        return app.areas.clear();
    };
    let position = match &app.mode {
        Mode::Playing(game) => game.position(),
        Mode::Entering(entry) => entry.puzzle.clone(),
    };
    let (looks, left) = (looks(app, &position), metrics.size(shape).0 + 2);
    let (state, keys) = panel(app, &position, looks[app.cursor]);
    let keys_height = keys.lines().count() as u16;
    let bottom = metrics.size(shape).1.max(24).min(area.height);
    let text_area = Rect::new(left, 0, (area.width - left).min(72), bottom - keys_height - 1);
    frame.render_widget(
        Paragraph::new(state).wrap(Wrap { trim: true }).scroll((app.scroll, 0)),
        text_area,
    );
    frame.render_widget(
        Paragraph::new(keys),
        Rect::new(left, bottom - keys_height, PANEL_WIDTH, keys_height),
    );
    let view = BoardView {
        puzzle: app.puzzle(),
        looks,
        step: app.hint.as_ref().and_then(Hint::drawn),
        metrics,
        colour: app.colour,
    };
    (app.areas, app.is_hidden) = (view.draw(frame.buffer_mut()), false);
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

fn panel(app: &App<'_>, position: &Puzzle, look: Look) -> (Vec<Line<'static>>, String) {
    let (shape, symbols) = (position.shape(), position.symbols());
    let blanks = position.clues().iter().filter(|&&value| value == 0).count();
    let marks =
        Vec::from_iter(look.marks.filter(|_| look.value == 0).map(|digit| symbols.name(digit)))
            .join(" ");
    let place = Line::from(format!("{}  {marks}", shape.cell_name(app.cursor)));
    let (mut lines, keys) = match &app.mode {
        Mode::Entering(entry) => {
            let title = format!("Entering a {shape}: {} clues", shape.cell_count() - blanks);
            (
                vec![
                    Line::from(title).bold(),
                    place,
                    Line::default(),
                    Line::from(entry.verdict()).bold(),
                ],
                ENTERING_KEYS,
            )
        }
        Mode::Playing(game) => {
            let title = if game.is_solved() {
                "Solved!".to_owned()
            } else {
                format!("{shape}: {blanks} to go")
            };
            let highlight = format!("highlighting {}", symbols.name(app.focus));
            let switches = [
                (app.pencil, "pencil"),
                (game.automatic_marks, "automatic marks"),
                (app.focus != 0, &highlight),
                (game.bookmark.is_some(), "bookmark"),
            ];
            let switches = Vec::from_iter(
                switches.into_iter().filter(|(is_on, _)| *is_on).map(|(_, name)| name),
            )
            .join(", ");
            let clash = validate::clues(position).first().map(|clash| format!("Clash: {clash}."));
            let news = app.hint.as_ref().map(|hint| hint.text(game)).or(clash).unwrap_or_default();
            let keys = if app.hint.as_ref().and_then(Hint::drawn).is_some() {
                HINT_KEYS
            } else {
                PLAYING_KEYS
            };
            (
                vec![
                    Line::from(title).bold(),
                    place,
                    Line::from(switches),
                    Line::default(),
                    Line::from(news),
                ],
                keys,
            )
        }
    };
    lines.push(Line::from(app.message.replace(char::is_control, " ")));
    let letters = match symbols.characters() {
        Some(_) => "type letters as capitals\n",
        None if shape.size() > 9 => "capital A is 10, B is 11, ...\n",
        None => "",
    };
    (lines, format!("{letters}{keys}"))
}
