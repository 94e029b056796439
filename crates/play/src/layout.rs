//! Shares the window between the grid and the panel.

use ratatui::layout::{Rect, Size};
use sudoku_core::Puzzle;

use crate::metrics::Metrics;

/// Few cells have more candidates than this, so the panel is not squeezed to show more.
const ENOUGH_MARKS: u16 = 6;
const GAP: u16 = 2;
const WIDEST_PANEL: u16 = 72;

/// Where the panel goes, and the least room that it needs there.
#[derive(Clone, Copy)]
enum Place {
    Beside(Size),
    Below(Size),
}

/// The best first.
const PLACES: [Place; 3] = [
    Place::Beside(Size::new(36, 20)),
    Place::Below(Size::new(100, 8)),
    Place::Beside(Size::new(23, 20)),
];

impl Place {
    fn window_for(self, grid: Size) -> Size {
        match self {
            Self::Beside(panel) => {
                Size::new(grid.width + GAP + panel.width, grid.height.max(panel.height))
            }
            Self::Below(panel) => {
                Size::new(grid.width.max(panel.width), grid.height + panel.height)
            }
        }
    }

    fn panel(self, grid: Size, window: Size) -> Rect {
        match self {
            Self::Beside(_) => {
                let x = grid.width + GAP;
                Rect::new(
                    x,
                    0,
                    (window.width - x).min(WIDEST_PANEL),
                    grid.height.max(24).min(window.height),
                )
            }
            Self::Below(_) => Rect::new(0, grid.height, window.width, window.height - grid.height),
        }
    }
}

/// The grid stands at the top left.
pub struct ScreenLayout {
    pub metrics: Metrics,
    pub panel: Rect,
}

impl ScreenLayout {
    /// `None` if the window is too small.
    pub fn fitting(puzzle: &Puzzle, window: Size) -> Option<Self> {
        let (shape, choices) = (puzzle.shape(), Metrics::all(puzzle));
        let best_with = |place: Place| {
            let metrics = choices.iter().copied().find(|metrics| {
                let needed = place.window_for(metrics.size(shape));
                needed.width <= window.width && needed.height <= window.height
            })?;
            Some(Self { metrics, panel: place.panel(metrics.size(shape), window) })
        };
        let wanted = ENOUGH_MARKS.min(shape.size() as u16);
        PLACES
            .into_iter()
            .filter_map(best_with)
            .min_by_key(|layout| wanted.saturating_sub(layout.metrics.capacity()))
    }

    pub fn least_window(puzzle: &Puzzle) -> Size {
        let choices = Metrics::all(puzzle);
        PLACES[PLACES.len() - 1].window_for(choices[choices.len() - 1].size(puzzle.shape()))
    }
}
