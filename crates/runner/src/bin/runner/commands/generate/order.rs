//! The flags that say what to generate.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use sudoku_core::Shape;
use sudoku_generate::{Layout, Order, Symmetry};

use crate::cli::ShapeArgs;
use crate::difficulty::{self, DifficultyArgs, Place};

#[derive(Clone, Copy, clap::ValueEnum, Serialize, Deserialize)]
enum SymmetryName {
    None,
    Rotate180,
    Rotate90,
    Mirror,
    Diagonal,
}

#[derive(clap::Args, Clone, Serialize, Deserialize)]
pub struct OrderArgs {
    /// The pattern of the clues
    #[arg(long, value_enum, default_value_t = SymmetryName::None)]
    symmetry: SymmetryName,
    /// Exactly this many clues [default: as few as will do]
    #[arg(long, value_name = "N")]
    pub clues: Option<usize>,
    #[command(flatten)]
    difficulty: DifficultyArgs,
    /// For practice: a technique that the puzzle must need, with none harder
    #[arg(long, value_name = "NAME", value_parser = difficulty::technique(), ignore_case = true)]
    technique: Option<Place>,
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

impl OrderArgs {
    pub fn order(&self) -> Result<Order> {
        let DifficultyArgs { level, min_rating, max_rating } = &self.difficulty;
        self.difficulty.check()?;
        let mut order = Order::default();
        (order.layout, order.clues, order.technique) =
            (self.layout()?, self.clues, self.technique.map(Place::technique));
        order.levels = level.iter().map(|place| place.level()).collect();
        order.ratings = self
            .difficulty
            .limits_rating()
            .then(|| min_rating.unwrap_or(0.0)..=max_rating.unwrap_or(f64::INFINITY));
        order.symmetry = match self.symmetry {
            SymmetryName::None => Symmetry::None,
            SymmetryName::Rotate180 => Symmetry::Rotate180,
            SymmetryName::Rotate90 => Symmetry::Rotate90,
            SymmetryName::Mirror => Symmetry::Mirror,
            SymmetryName::Diagonal => Symmetry::Diagonal,
        };
        Ok(order)
    }

    fn layout(&self) -> Result<Layout> {
        let ShapeArgs { box_size, diagonal, symbols } = &self.shape;
        let stated = [
            self.size.map(usize::from),
            box_size.map(|(rows, columns)| rows * columns),
            symbols.as_ref().map(|symbols| symbols.chars().count()),
        ];
        let size = stated.into_iter().flatten().next().unwrap_or(9);
        ensure!(
            stated.into_iter().flatten().all(|other| other == size),
            "--size, --box and --symbols disagree on the size"
        );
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
