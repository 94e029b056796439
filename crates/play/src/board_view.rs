//! Draws a grid of any shape. Every state shows by a sign or an attribute, never by colour alone.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use sudoku_core::{Digits, HouseKind, Puzzle};
use sudoku_game::NUMBER_KEYS;
use sudoku_logic::{Candidate, Step};

use crate::metrics::Metrics;

/// Indexed by the walls that meet: up, down, left and right as the bits 8, 4, 2 and 1.
const WALLS: [&str; 16] =
    [" ", "╺", "╸", "━", "╻", "┏", "┓", "┳", "╹", "┗", "┛", "┻", "┃", "┣", "┫", "╋"];
const MARKERS: [Color; 4] =
    [Color::LightYellow, Color::LightCyan, Color::LightGreen, Color::LightMagenta];

/// What stands before and after a digit, and its style.
type Signs = (&'static str, &'static str, Style);

/// What one cell shows.
#[derive(Clone, Copy, Default)]
pub struct CellContent {
    pub value: u8,
    pub is_clue: bool,
    pub is_wrong: bool,
    pub marks: Digits,
    /// The highlighted digit, if the cell holds it or may.
    pub focus: u8,
    pub marker: u8,
    pub is_cursor: bool,
    pub is_selected: bool,
}

pub struct BoardView<'a> {
    pub puzzle: &'a Puzzle,
    pub looks: Vec<CellContent>,
    pub step: Option<&'a Step>,
    pub metrics: Metrics,
    pub colour: bool,
}

impl BoardView<'_> {
    /// Draws at the buffer's top left, which must have room, and returns where each cell is.
    pub fn draw(&self, buffer: &mut Buffer) -> Vec<Rect> {
        let shape = self.puzzle.shape();
        let [xs, ys] = self.metrics.starts(shape);
        self.draw_lines(buffer, &xs, &ys);
        self.draw_labels(buffer, &xs, &ys);
        let area = |cell| {
            Rect::new(
                xs[shape.position(cell).1],
                ys[shape.position(cell).0],
                self.metrics.width,
                self.metrics.height,
            )
        };
        let areas = Vec::from_iter((0..self.looks.len()).map(area));
        areas.iter().enumerate().for_each(|(cell, &area)| self.draw_cell(buffer, cell, area));
        areas
    }

    fn draw_labels(&self, buffer: &mut Buffer, xs: &[u16], ys: &[u16]) {
        let (Metrics { width, height, .. }, faint) =
            (self.metrics, Style::new().add_modifier(Modifier::DIM));
        for (number, &x) in (1..xs.len()).zip(xs) {
            let label = number.to_string();
            buffer.set_string(x + (width - label.len() as u16) / 2, 0, label, faint);
        }
        for (number, &y) in (1..ys.len()).zip(ys) {
            buffer.set_string(0, y + (height - 1) / 2, format!("{number:>2}"), faint);
        }
    }

    fn draw_lines(&self, buffer: &mut Buffer, xs: &[u16], ys: &[u16]) {
        let (shape, faint) = (self.puzzle.shape(), Style::new().add_modifier(Modifier::DIM));
        // Shifted by one, so that row 0 and column 0 lie outside.
        let region = |row: usize, column: usize| {
            shape
                .cell_at(row.checked_sub(1)?, column.checked_sub(1)?)
                .map(|cell| shape.region_of(cell))
        };
        let is_line =
            |starts: &[u16], at: usize, step: u16| at == 0 || starts[at] - starts[at - 1] > step;
        for (row, column) in
            (0..ys.len()).flat_map(|row| (0..xs.len()).map(move |column| (row, column)))
        {
            let [a, b, c, d] = [(0, 0), (0, 1), (1, 0), (1, 1)]
                .map(|(down, across)| region(row + down, column + across));
            let (x, y, under_row, after_column) = (
                xs[column] - 1,
                ys[row] - 1,
                is_line(ys, row, self.metrics.height),
                is_line(xs, column, self.metrics.width),
            );
            let stroke = |is_wall: bool, wall, line| {
                if is_wall { (wall, Style::new()) } else { (line, faint) }
            };
            if under_row && b.or(d).is_some() {
                let (sign, style) = stroke(b != d, "━", "─");
                buffer.set_string(x + 1, y, sign.repeat(self.metrics.width.into()), style);
            }
            if after_column && c.or(d).is_some() {
                let (sign, style) = stroke(c != d, "┃", "│");
                (1..=self.metrics.height)
                    .for_each(|down| buffer.set_string(x, y + down, sign, style));
            }
            if under_row && after_column && a.or(b).or(c).or(d).is_some() {
                let walls = [a != b, c != d, a != c, b != d]
                    .iter()
                    .fold(0, |index, &wall| 2 * index + usize::from(wall));
                let (sign, style) = stroke(walls != 0, WALLS[walls], "┼");
                buffer.set_string(x, y, sign, style);
            }
        }
    }

    fn tinted(&self, colour: Color) -> Style {
        if self.colour { Style::new().fg(colour) } else { Style::new() }
    }

    /// The signs before and after a candidate that the hint or the highlight picks out.
    fn emphasis(&self, candidate: Candidate) -> Option<Signs> {
        let bold = |colour| self.tinted(colour).add_modifier(Modifier::BOLD);
        match self.step {
            Some(step) if step.placements.contains(&candidate) => {
                Some(("[", "]", bold(Color::Green)))
            }
            Some(step) if step.eliminations.contains(&candidate) => {
                Some(("x", "", bold(Color::Red)))
            }
            Some(step) => {
                step.pattern.contains(&candidate).then(|| ("(", ")", bold(Color::Magenta)))
            }
            None => (self.looks[candidate.cell].focus == candidate.digit)
                .then(|| ("(", ")", bold(Color::Magenta))),
        }
    }

    /// A digit between its signs, as far as the cell has room for them.
    fn put(
        &self,
        buffer: &mut Buffer,
        area: Rect,
        (x, y): (u16, u16),
        digit: u8,
        (before, after, style): Signs,
    ) {
        let text = format!(
            "{before}{:>1$}{after}",
            self.puzzle.symbols().name(digit),
            self.metrics.symbol.into()
        );
        let x = (x - before.len() as u16).max(area.x);
        buffer.set_stringn(x, y, text, (area.right() - x).into(), style);
    }

    fn draw_value(&self, buffer: &mut Buffer, look: CellContent, area: Rect) {
        let style = if look.is_clue {
            Style::new().add_modifier(Modifier::BOLD)
        } else {
            self.tinted(Color::Cyan)
        };
        let signs = match () {
            () if look.is_wrong => ("!", "!", style.patch(self.tinted(Color::Red))),
            () if look.focus != 0 => (">", "<", style),
            // Among pencil marks, a lone digit needs something to set it apart.
            () if self.sets_values_apart() && look.is_clue => ("=", "=", style),
            () if self.sets_values_apart() => ("-", "-", style),
            () => ("", "", style),
        };
        self.put(buffer, area, self.middle(area), look.value, signs);
    }

    /// Without lines between the cells, their signs would run together.
    fn sets_values_apart(&self) -> bool {
        self.metrics.ruled.1
            && self.looks.iter().any(|look| look.value == 0 && !look.marks.is_empty())
    }

    fn middle(&self, area: Rect) -> (u16, u16) {
        // With no line between two cells, the gap is on the right, as it is for marks.
        let spare = area.width - self.metrics.symbol + u16::from(self.metrics.ruled.1);
        (area.x + spare / 2, area.y + (area.height - 1) / 2)
    }

    fn draw_marks(&self, buffer: &mut Buffer, cell: usize, area: Rect) {
        let (marks, size, metrics) =
            (self.looks[cell].marks, self.puzzle.shape().size(), self.metrics);
        let faint = Style::new().add_modifier(Modifier::DIM);
        let mut picked = Vec::from_iter(
            Digits::up_to(size)
                .filter_map(|digit| Some((digit, self.emphasis(Candidate { cell, digit })?))),
        );
        let at = |place: u16, step: u16| {
            (area.x + place % metrics.across() * step, area.y + place / metrics.across())
        };
        // A colour picks out the highlighted mark and leaves the others in view.
        let focus = self.looks[cell].focus;
        let is_tinted = self.colour
            && self.step.is_none()
            && marks.take(metrics.capacity().saturating_sub(1).into()).any(|digit| digit == focus);
        if metrics.is_spaced {
            for (digit, signs) in marks.map(|digit| (digit, ("", "", faint))).chain(picked) {
                let (x, y) = at(u16::from(digit - 1), metrics.symbol + 1);
                self.put(buffer, area, (x + 1, y), digit, signs);
            }
        } else if !picked.is_empty() && !is_tinted {
            // Signs take the room of the other marks. What the step changes comes first.
            picked.sort_by_key(|(_, signs)| signs.0 == "(");
            for (y, alike) in area.rows().map(|row| row.y).zip(picked.chunk_by(|a, b| a.1 == b.1)) {
                let ((before, after, style), digits) =
                    (alike[0].1, alike.iter().map(|each| self.mark(each.0)));
                let digits = String::from_iter(digits);
                let text = format!("{before}{digits}{after}");
                let is_tight = text.chars().count() > area.width.into() && before == "(";
                buffer.set_stringn(
                    area.x,
                    y,
                    if is_tight { digits } else { text },
                    area.width.into(),
                    style,
                );
            }
        } else {
            // With room for all, each mark keeps its own place.
            let (capacity, has_places) =
                (metrics.capacity(), usize::from(metrics.capacity()) >= size);
            for (nth, digit) in (0..capacity).zip(marks) {
                let (x, y) = at(if has_places { u16::from(digit - 1) } else { nth }, 1);
                let style = self.emphasis(Candidate { cell, digit }).map_or(faint, |signs| signs.2);
                buffer.set_string(x, y, self.mark(digit), style);
            }
            // This takes the gap between two cells if there is one, or else the last mark's place.
            if marks.len() > capacity.into() {
                buffer.set_string(area.right() - 1, area.bottom() - 1, "…", faint);
            }
            if marks.is_empty() && !metrics.ruled.0 {
                buffer.set_string(self.middle(area).0, self.middle(area).1, "·", faint);
            }
        }
    }

    /// A mark in one column: above 9, the capital that types it.
    fn mark(&self, digit: u8) -> String {
        match self.puzzle.symbols().characters() {
            Some(_) => self.puzzle.symbols().name(digit),
            None => NUMBER_KEYS[usize::from(digit) - 1..][..1].to_owned(),
        }
    }

    fn draw_cell(&self, buffer: &mut Buffer, cell: usize, area: Rect) {
        let (look, shape) = (self.looks[cell], self.puzzle.shape());
        if look.value != 0 {
            self.draw_value(buffer, look, area);
        } else {
            self.draw_marks(buffer, cell, area);
        }
        // An underline parts rows that have no line between them, and takes no room.
        if !self.metrics.ruled.0 && area.height > 1 {
            buffer
                .set_style(Rect { y: area.bottom() - 1, height: 1, ..area }, Modifier::UNDERLINED);
        }

        let is_on_diagonal = shape
            .houses_of(cell)
            .iter()
            .any(|&house| shape.houses()[house].kind() == HouseKind::Diagonal);
        let left = if look.is_wrong && (look.value == 0 || self.metrics.is_spaced) {
            "!"
        } else if look.is_selected {
            "*"
        } else if is_on_diagonal {
            "'"
        } else {
            " "
        };
        // Packed marks fill a cell from the top.
        let y = if self.metrics.is_spaced { area.y } else { area.bottom() - 1 };
        if buffer[(area.x, y)].symbol() == " " || look.is_selected {
            buffer.set_string(area.x, y, left, Style::new());
        }
        if let Some(&colour) = MARKERS.get(usize::from(look.marker).wrapping_sub(1)) {
            buffer.set_string(
                area.right() - 1,
                y,
                char::from(b'a' + look.marker - 1).to_string(),
                Style::new(),
            );
            buffer.set_style(
                area,
                if self.colour { Style::new().fg(Color::Black).bg(colour) } else { Style::new() },
            );
        }
        if look.is_cursor {
            buffer.set_style(
                area,
                Style::new().add_modifier(Modifier::REVERSED).remove_modifier(Modifier::DIM),
            );
        }
    }
}
