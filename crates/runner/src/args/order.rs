//! The flags that say what to generate.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, TypedValueParser};
use sudoku_core::RuleKind;
use sudoku_generate::{Order, Symmetry, clue_cells};
use sudoku_logic::Technique;

use super::{DifficultyArgs, LayoutArgs, values};

#[derive(clap::Args)]
pub struct OrderArgs {
    /// The symmetry of the clues
    #[arg(long, value_parser = symmetry(), default_value = "none")]
    symmetry: Symmetry,
    /// Exactly this many clues, or a range such as 24-30 [default: as few as will do]
    #[arg(long, value_name = "N", value_parser = clue_range)]
    clues: Option<(usize, usize)>,
    /// The cells of the clues: 81 of them, with `.` for a blank and anything else for a clue; or a file of that
    #[arg(long, value_name = "CELLS", value_parser = pattern)]
    pattern: Option<Pattern>,
    /// For beginners: 36 clues or more of 81, and every step a single that shows within one box
    #[arg(long)]
    gentle: bool,
    /// Cages with sums, and no clues
    #[arg(long)]
    killer: bool,
    /// Further rules for the whole grid, with commas between
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = rule(), ignore_case = true)]
    rule: Vec<RuleKind>,
    #[command(flatten)]
    difficulty: DifficultyArgs,
    /// For practice: a technique that the puzzle must need, with none harder
    #[arg(long, value_name = "NAME", value_parser = values::technique(), ignore_case = true)]
    technique: Option<Technique>,
    #[command(flatten)]
    pub layout: LayoutArgs,
}

#[derive(Clone)]
struct Pattern(Vec<bool>);

fn pattern(given: &str) -> Result<Pattern> {
    let is_file = Path::new(given).is_file();
    let text = if is_file { std::fs::read_to_string(given)? } else { given.to_owned() };
    let cells = clue_cells(&text);
    ensure!(
        is_file || cells.len() == 81,
        "there is no such file, and as a pattern it has {} of the 81 cells",
        cells.len()
    );
    Ok(Pattern(cells))
}

fn clue_range(text: &str) -> Result<(usize, usize), &'static str> {
    let (fewest, most) = text.split_once('-').unwrap_or((text, text));
    fewest.parse().ok().zip(most.parse().ok()).ok_or("expected a number, or a range such as 24-30")
}

fn symmetry() -> impl TypedValueParser<Value = Symmetry> {
    values::one_of(Symmetry::ALL.iter().map(|&symmetry| (symmetry.name(), symmetry)))
}

/// Each also goes by its word in the one-line notation.
fn rule() -> impl TypedValueParser<Value = RuleKind> {
    let names = [
        ("windoku", RuleKind::Windoku),
        ("anti-knight", RuleKind::AntiKnight),
        ("anti-king", RuleKind::AntiKing),
        ("non-consecutive", RuleKind::NonConsecutive),
        ("disjoint", RuleKind::Disjoint),
    ];
    values::one_of(names.map(|(name, kind)| (PossibleValue::new(name).alias(kind.name()), kind)))
}

pub fn random_seed() -> u64 {
    // Short enough to type again.
    RandomState::new().hash_one(0) % 1_000_000_000_000
}

impl OrderArgs {
    pub fn order(&self) -> Result<Order> {
        let (mut order, filter) = (Order::default(), self.difficulty.filter()?);
        (order.layout, order.symmetry) = (self.layout.layout()?, self.symmetry);
        (order.clues, order.most_clues) = self.clues.unzip();
        (order.levels, order.ratings, order.technique) =
            (filter.levels, filter.ratings, self.technique);
        (order.pattern, order.is_gentle) =
            (self.pattern.clone().map(|Pattern(cells)| cells), self.gentle);
        (order.is_killer, order.rules) = (self.killer, self.rule.clone());
        Ok(order)
    }
}
