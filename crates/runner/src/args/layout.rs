//! The flags that say what shape a new puzzle has.

use anyhow::{Context, Result, bail, ensure};
use sudoku_core::{Shape, read};
use sudoku_generate::Layout;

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
        if self.jigsaw {
            return Ok(Layout::Jigsaw { size, diagonal: *diagonal });
        }
        let (rows, columns) = box_size
            .or(Shape::default_box(size))
            .with_context(|| format!("a {size}x{size} grid has no boxes; add --jigsaw"))?;
        let shape = match (self.samurai, self.twin) {
            (true, _) => Shape::samurai(rows, columns),
            (_, true) => Shape::twin(rows, columns),
            _ => Shape::boxed(rows, columns),
        }?;
        Ok(Layout::Fixed(if *diagonal { shape.with_diagonals() } else { shape }))
    }
}

/// A symbol that parts fields, begins a comment, or is what a word processor makes of another.
fn unreadable(alphabet: &[char]) -> Option<char> {
    alphabet.iter().copied().find(|&symbol| !read::can_be_symbol(symbol))
}
