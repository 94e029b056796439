//! How much room each cell of the grid gets.

use ratatui::layout::Size;
use sudoku_core::{Puzzle, Shape};

/// The room for the numbers of the rows.
const LABEL_WIDTH: u16 = 2;
/// A digit and a sign on either side.
const NARROWEST: u16 = 3;

#[derive(Clone, Copy)]
pub struct Metrics {
    /// The width of a digit.
    pub symbol: u16,
    pub width: u16,
    pub height: u16,
    /// Whether marks have room for signs between them.
    pub is_spaced: bool,
    /// Whether there is a line between every two rows, and every two columns, or only between boxes.
    pub ruled: (bool, bool),
    /// Whether the numbers of the columns have a row of their own, or stand in the top line.
    pub has_label_row: bool,
}

impl Metrics {
    /// The ways to draw a puzzle, from the one that shows the most to the smallest.
    pub fn all(puzzle: &Puzzle) -> Vec<Self> {
        let (size, is_jigsaw) = (puzzle.shape().size() as u16, puzzle.shape().box_size().is_none());
        let symbol = if puzzle.symbols().characters().is_none() && size > 9 { 2 } else { 1 };
        let across = (size - 1).isqrt() + 1;
        let rows = size.div_ceil(across);
        let spaced = Self {
            symbol,
            width: across * (symbol + 1) + 1,
            height: rows,
            is_spaced: true,
            ruled: (true, true),
            has_label_row: true,
        };
        let mut all = vec![spaced, Self { ruled: (is_jigsaw, true), ..spaced }];
        for (width, height) in (NARROWEST..=size.max(NARROWEST))
            .flat_map(|width| (1..=rows).map(move |height| (width, height)))
        {
            let packed = Self { width, height, is_spaced: false, ..spaced };
            all.extend([packed, Self { ruled: (is_jigsaw, true), ..packed }]);
        }
        all.extend(all.clone().into_iter().map(|each| Self { has_label_row: false, ..each }));
        // The most marks first, then a row for the labels, then ruled rows, then cells that look square.
        all.sort_by_key(|each| {
            (
                !each.is_spaced,
                size - each.capacity().min(size),
                !each.has_label_row,
                !each.ruled.0,
                each.width.abs_diff(2 * each.height + 1),
            )
        });
        all.push(Self {
            width: NARROWEST,
            height: 1,
            is_spaced: false,
            ruled: (is_jigsaw, is_jigsaw),
            ..spaced
        });
        all
    }

    /// How many marks stand in a row. Cells with no line between them need a gap.
    pub fn across(self) -> u16 {
        if self.is_spaced {
            (self.width - 1) / (self.symbol + 1)
        } else {
            self.width - u16::from(!self.ruled.1)
        }
    }

    pub fn capacity(self) -> u16 {
        self.across() * self.height
    }

    /// Where each column's and each row's cells start; last, the width and the height.
    pub fn starts(self, shape: &Shape) -> [Vec<u16>; 2] {
        let ((height, width), (box_rows, box_columns)) =
            (shape.extent(), shape.box_size().unwrap_or((1, 1)));
        let along = |count: usize, step: u16, group: usize, margin: u16| {
            (0..=count).map(|at| margin + at as u16 * step + (at / group) as u16 + 1).collect()
        };
        [
            along(width, self.width, if self.ruled.1 { 1 } else { box_columns }, LABEL_WIDTH),
            along(
                height,
                self.height,
                if self.ruled.0 { 1 } else { box_rows },
                self.has_label_row.into(),
            ),
        ]
    }

    pub fn size(self, shape: &Shape) -> Size {
        let [xs, ys] = self.starts(shape);
        Size::new(xs[xs.len() - 1], ys[ys.len() - 1])
    }
}
