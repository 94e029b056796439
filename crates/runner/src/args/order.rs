//! The flags that say what to generate.

use std::hash::{BuildHasher, RandomState};

use anyhow::Result;
use clap::builder::TypedValueParser;
use sudoku_generate::{Order, Symmetry};
use sudoku_logic::Technique;

use super::{DifficultyArgs, LayoutArgs, values};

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
    #[command(flatten)]
    pub layout: LayoutArgs,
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
        (order.layout, order.symmetry, order.clues) =
            (self.layout.layout()?, self.symmetry, self.clues);
        (order.levels, order.ratings, order.technique) =
            (filter.levels, filter.ratings, self.technique);
        Ok(order)
    }
}
