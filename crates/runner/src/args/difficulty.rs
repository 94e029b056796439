//! The flags that choose by difficulty, which `rate` and `generate` share.

use anyhow::{Result, ensure};
use sudoku_logic::Level;
use sudoku_tasks::DifficultyFilter;

use super::values;

#[derive(clap::Args)]
pub struct DifficultyArgs {
    /// Only puzzles of these levels, with commas between
    #[arg(long, value_delimiter = ',', value_parser = values::level(), ignore_case = true)]
    level: Vec<Level>,
    /// Only puzzles rated this or higher, such as 6.5
    #[arg(long, value_name = "RATING", value_parser = values::rating)]
    min_rating: Option<f64>,
    /// Only puzzles rated this or lower
    #[arg(long, value_name = "RATING", value_parser = values::rating)]
    max_rating: Option<f64>,
}

impl DifficultyArgs {
    pub fn filter(&self) -> Result<DifficultyFilter> {
        let ratings = self.min_rating.unwrap_or(0.0)..=self.max_rating.unwrap_or(f64::INFINITY);
        ensure!(!ratings.is_empty(), "--min-rating is above --max-rating");
        let ratings = self.min_rating.or(self.max_rating).map(|_| ratings);
        Ok(DifficultyFilter { levels: self.level.clone(), ratings })
    }
}
