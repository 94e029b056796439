//! The colours of the charts. A mode or a program has the same one in every chart.

use plotters::prelude::*;
use sudoku_modes::Mode;

use crate::entry::Entry;

pub const GRID: RGBColor = RGBColor(228, 228, 228);
pub const GREY: RGBColor = RGBColor(150, 150, 150);
/// Okabe and Ito's colours, which colour-blind readers can tell apart.
const COLOURS: [RGBColor; 8] = [
    RGBColor(213, 94, 0),
    RGBColor(230, 159, 0),
    RGBColor(0, 158, 115),
    RGBColor(0, 114, 178),
    RGBColor(204, 121, 167),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
    RGBColor(190, 175, 20),
];

/// A colour for each series, however many there are.
pub fn colours() -> impl Iterator<Item = RGBColor> {
    COLOURS.into_iter().cycle()
}

pub fn of_mode(mode: Mode) -> RGBColor {
    COLOURS[match mode {
        Mode::Rayon => 0,
        Mode::Processes => 1,
        Mode::Chunks => 2,
        Mode::Threads => 3,
        Mode::Spawn => 4,
        Mode::Stealing => 5,
        Mode::Sequential => 6,
        Mode::Split => 7,
    }]
}

/// The programs have charts of their own, so the first few may take the colours of modes.
pub fn of_entry(entry: &Entry) -> RGBColor {
    const FIRST_PEERS: [usize; 6] = [3, 0, 2, 4, 1, 5];
    // A turn by the golden angle never comes back to the same hue.
    const TURN: f64 = 0.381_966;
    match (entry.mode, entry.peer_number) {
        (Some(mode), _) => of_mode(mode),
        (None, None) => COLOURS[6],
        (None, Some(number)) if number < FIRST_PEERS.len() => COLOURS[FIRST_PEERS[number]],
        (None, Some(number)) => {
            let lightness = [0.35, 0.6][number % 2];
            let (red, green, blue) = HSLColor((number as f64 * TURN).fract(), 0.6, lightness).rgb();
            RGBColor(red, green, blue)
        }
    }
}
