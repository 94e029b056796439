//! The flags that say what to generate.

use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result, ensure};
use clap::builder::TypedValueParser;
use sudoku_kit::{Layout, Order, Shape, Symmetry, Technique};

use super::{DifficultyArgs, ShapeArgs, values};

#[derive(clap::Args)]
pub struct OrderArgs {
    /// The pattern of the clues
    #[arg(long, value_parser = symmetry(), default_value = "none")]
    symmetry: Symmetry,
    /// Exactly this many clues [default: as few as will do]
    #[arg(long, value_name = "N")]
    clues: Option<usize>,
    #[command(flatten)]
    difficulty: DifficultyArgs,
    /// For practice: a technique that the puzzle must need, with none harder
    #[arg(long, value_name = "NAME", value_parser = values::technique(), ignore_case = true)]
    technique: Option<Technique>,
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

fn symmetry() -> impl TypedValueParser<Value = Symmetry> {
    values::one_of(Symmetry::ALL.iter().map(|&symmetry| (symmetry.name(), symmetry)))
}

pub fn random_seed() -> u64 {
    // Short enough to type again.
    RandomState::new().hash_one(0) % 1_000_000_000_000
}

impl OrderArgs {
    pub fn order(&self) -> Result<Order> {
        let (mut order, filter) = (Order::default(), self.difficulty.filter()?);
        (order.layout, order.symmetry, order.clues) = (self.layout()?, self.symmetry, self.clues);
        (order.levels, order.ratings, order.technique) =
            (filter.levels, filter.ratings, self.technique);
        Ok(order)
    }

    fn layout(&self) -> Result<Layout> {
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
