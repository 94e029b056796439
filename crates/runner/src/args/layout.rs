//! The flags that say what shape a new puzzle has.

use anyhow::{Result, anyhow, bail, ensure};
use sudoku_core::read;
use sudoku_generate::{Layout, LayoutKind, OrderError};

use super::ShapeArgs;

#[derive(clap::Args)]
pub struct LayoutArgs {
    /// The side of a grid [default: 9]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(4..=36))]
    size: Option<u8>,
    /// Irregular regions in place of boxes
    #[arg(long, group = "layout", conflicts_with = "box_size")]
    jigsaw: bool,
    /// Two grids that share a box
    #[arg(long, group = "layout")]
    twin: bool,
    /// Five grids, the middle one sharing its corner boxes
    #[arg(long, group = "layout")]
    samurai: bool,
    #[command(flatten)]
    pub shape: ShapeArgs,
}

impl LayoutArgs {
    pub fn layout(&self) -> Result<Layout> {
        let ShapeArgs { box_size, diagonal, symbols } = &self.shape;
        let stated = [
            self.size.map(usize::from),
            box_size.map(|(rows, columns)| rows * columns),
            symbols.as_ref().map(|alphabet| alphabet.size),
        ];
        let size = stated.into_iter().flatten().next().unwrap_or(9);
        ensure!(
            stated.into_iter().flatten().all(|other| other == size),
            "--size, --box and --symbols disagree on the size"
        );
        if let Some(symbol) = self.shape.symbols().characters().and_then(unreadable) {
            bail!(
                "a puzzle with the symbol `{symbol}` could not be read back; choose other --symbols"
            );
        }
        let kind = match (self.jigsaw, self.twin, self.samurai) {
            (true, ..) => LayoutKind::Jigsaw,
            (_, true, _) => LayoutKind::Twin,
            (.., true) => LayoutKind::Samurai,
            _ => LayoutKind::Single,
        };
        Layout::new(kind, Some(size), *box_size, *diagonal).map_err(|error| match error {
            OrderError::NoBoxes(_) => anyhow!("{error}; add --jigsaw"),
            _ => error.into(),
        })
    }
}

/// A symbol that parts fields, begins a comment, or is what a word processor makes of another.
fn unreadable(alphabet: &[char]) -> Option<char> {
    alphabet.iter().copied().find(|&symbol| !read::can_be_symbol(symbol))
}
