//! Draws a grid of any shape. Every state shows by a sign or an attribute, never by colour alone.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use sudoku_core::{Digits, HouseKind, Puzzle, Shape};
use sudoku_deduction::{Candidate, Step};

/// Indexed by the walls that meet: up, down, left and right as the bits 8, 4, 2 and 1.
const WALLS: [&str; 16] =
    [" ", "╺", "╸", "━", "╻", "┏", "┓", "┳", "╹", "┗", "┛", "┻", "┃", "┣", "┫", "╋"];
const MARKERS: [Color; 4] =
    [Color::LightYellow, Color::LightCyan, Color::LightGreen, Color::LightMagenta];

/// What one cell shows.
#[derive(Clone, Copy, Default)]
pub struct Look {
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

/// How much room a cell takes.
#[derive(Clone, Copy)]
pub struct Metrics {
    /// The width of a digit, and how many pencil marks stand in a row; 1 if they are not shown.
    symbol: u16,
    across: u16,
    height: u16,
    /// Whether there is a line between every two rows, and every two columns, or only between
    /// boxes.
    ruled: (bool, bool),
}

impl Metrics {
    /// The ways to draw a puzzle, largest first.
    pub fn all(puzzle: &Puzzle) -> [Self; 4] {
        let (size, is_jigsaw) = (puzzle.shape().size() as u16, puzzle.shape().box_size().is_none());
        let (symbol, across) = (
            if puzzle.symbols().characters().is_none() && size > 9 { 2 } else { 1 },
            (size - 1).isqrt() + 1,
        );
        let (marked, plain) = (
            Self { symbol, across, height: size.div_ceil(across), ruled: (true, true) },
            Self { symbol, across: 1, height: 1, ruled: (true, true) },
        );
        [
            marked,
            Self { ruled: (is_jigsaw, true), ..marked },
            plain,
            Self { ruled: (is_jigsaw, is_jigsaw), ..plain },
        ]
    }

    fn width(self) -> u16 {
        self.across * (self.symbol + 1) + 1
    }

    pub fn shows_marks(self) -> bool {
        self.across > 1
    }

    /// Where each column's and each row's cells start; last, the width and the height.
    fn starts(self, shape: &Shape) -> [Vec<u16>; 2] {
        let ((height, width), (box_rows, box_columns)) =
            (shape.extent(), shape.box_size().unwrap_or((1, 1)));
        let along = |count: usize, step: u16, group: usize| {
            (0..=count).map(|at| at as u16 * step + (at / group) as u16 + 1).collect()
        };
        [
            along(width, self.width(), if self.ruled.1 { 1 } else { box_columns }),
            along(height, self.height, if self.ruled.0 { 1 } else { box_rows }),
        ]
    }

    pub fn size(self, shape: &Shape) -> (u16, u16) {
        let [xs, ys] = self.starts(shape);
        (xs[xs.len() - 1], ys[ys.len() - 1])
    }
}

pub struct BoardView<'a> {
    pub puzzle: &'a Puzzle,
    pub looks: Vec<Look>,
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
        let area = |cell| {
            Rect::new(
                xs[shape.position(cell).1],
                ys[shape.position(cell).0],
                self.metrics.width(),
                self.metrics.height,
            )
        };
        let areas = Vec::from_iter((0..self.looks.len()).map(area));
        areas.iter().enumerate().for_each(|(cell, &area)| self.draw_cell(buffer, cell, area));
        areas
    }

    fn draw_lines(&self, buffer: &mut Buffer, xs: &[u16], ys: &[u16]) {
        let (shape, faint) = (self.puzzle.shape(), Style::new().add_modifier(Modifier::DIM));
        // Shifted by one, so that row 0 and column 0 lie outside.
        let region = |row: usize, column: usize| {
            shape
                .cell_at(row.checked_sub(1)?, column.checked_sub(1)?)
                .map(|cell| shape.houses_of(cell)[0])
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
                is_line(xs, column, self.metrics.width()),
            );
            let stroke = |is_wall: bool, wall, line| {
                if is_wall { (wall, Style::new()) } else { (line, faint) }
            };
            if under_row && b.or(d).is_some() {
                let (sign, style) = stroke(b != d, "━", "─");
                buffer.set_string(x + 1, y, sign.repeat(self.metrics.width().into()), style);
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
    fn emphasis(&self, candidate: Candidate) -> Option<(&'static str, &'static str, Style)> {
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

    fn draw_cell(&self, buffer: &mut Buffer, cell: usize, area: Rect) {
        let (look, shape, Metrics { symbol, across, .. }) =
            (self.looks[cell], self.puzzle.shape(), self.metrics);
        let name = |digit| format!("{:>1$}", self.puzzle.symbols().name(digit), symbol.into());
        let (middle, centre) = (area.y + (area.height - 1) / 2, area.x + (area.width - symbol) / 2);
        let put =
            |buffer: &mut Buffer, x: u16, y, digit, (before, after, style): (&str, &str, Style)| {
                buffer.set_string(
                    x - before.len() as u16,
                    y,
                    format!("{before}{}{after}", name(digit)),
                    style,
                );
            };
        let mut picked = Digits::up_to(shape.size())
            .filter_map(|digit| Some((digit, self.emphasis(Candidate { cell, digit })?)));
        if look.value != 0 {
            let style = if look.is_clue {
                Style::new().add_modifier(Modifier::BOLD)
            } else {
                self.tinted(Color::Cyan)
            };
            let signs = match () {
                () if look.is_wrong => ("!", "!", style.patch(self.tinted(Color::Red))),
                () if look.focus != 0 => (">", "<", style),
                // Among pencil marks, a lone digit needs something to set it apart.
                () if self.metrics.shows_marks() => {
                    if look.is_clue {
                        ("=", "=", style)
                    } else {
                        ("-", "-", style)
                    }
                }
                () => ("", "", style),
            };
            put(buffer, centre, middle, look.value, signs);
        } else if self.metrics.shows_marks() {
            let plain =
                look.marks.map(|digit| (digit, ("", "", Style::new().add_modifier(Modifier::DIM))));
            for (digit, signs) in plain.chain(picked) {
                let place = u16::from(digit - 1);
                put(
                    buffer,
                    area.x + 1 + place % across * (symbol + 1),
                    area.y + place / across,
                    digit,
                    signs,
                );
            }
        } else if let Some((digit, signs)) = picked.by_ref().min_by_key(|(_, signs)| signs.0 == "(")
        {
            put(buffer, centre, middle, digit, signs);
        } else if !look.marks.is_empty() || !self.metrics.ruled.0 {
            buffer.set_string(
                centre + symbol - 1,
                middle,
                if look.marks.is_empty() { "·" } else { "…" },
                Style::new().add_modifier(Modifier::DIM),
            );
        }

        let is_on_diagonal = shape
            .houses_of(cell)
            .iter()
            .any(|&house| shape.houses()[house].kind() == HouseKind::Diagonal);
        let left = if look.is_wrong {
            "!"
        } else if look.is_selected {
            "*"
        } else if is_on_diagonal {
            "'"
        } else {
            " "
        };
        if buffer[(area.x, area.y)].symbol() == " " || look.is_selected {
            buffer.set_string(area.x, area.y, left, Style::new());
        }
        if let Some(&colour) = MARKERS.get(usize::from(look.marker).wrapping_sub(1)) {
            buffer.set_string(
                area.right() - 1,
                area.y,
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
