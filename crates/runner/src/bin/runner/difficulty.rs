//! The flags that choose by difficulty, which `rate` and `generate` share.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::{Deserialize, Serialize};
use sudoku_deduction::{Level, Rating, Technique};

/// Levels and techniques travel to worker processes as their places in the lists of all.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place(usize);

impl Place {
    pub fn level(self) -> Level {
        Level::ALL[self.0]
    }

    pub fn technique(self) -> Technique {
        Technique::ALL[self.0]
    }
}

fn place_among(names: Vec<&'static str>) -> impl TypedValueParser<Value = Place> {
    PossibleValuesParser::new(names.clone()).map(move |name| {
        Place(names.iter().take_while(|known| !known.eq_ignore_ascii_case(&name)).count())
    })
}

pub fn level() -> impl TypedValueParser<Value = Place> {
    place_among(Level::ALL.map(Level::name).to_vec())
}

pub fn technique() -> impl TypedValueParser<Value = Place> {
    place_among(Technique::ALL.iter().map(|technique| technique.name()).collect())
}

#[derive(clap::Args, Clone, Serialize, Deserialize)]
pub struct DifficultyArgs {
    /// Only puzzles of these levels, with commas between
    #[arg(long, value_delimiter = ',', value_parser = level(), ignore_case = true)]
    pub level: Vec<Place>,
    /// Only puzzles rated this or higher, such as 6.5
    #[arg(long, value_name = "RATING", value_parser = rating)]
    pub min_rating: Option<f64>,
    /// Only puzzles rated this or lower
    #[arg(long, value_name = "RATING", value_parser = rating)]
    pub max_rating: Option<f64>,
}

fn rating(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|rating| (0.0..=20.0).contains(rating))
        .ok_or("expected a rating such as 6.5")
}

impl DifficultyArgs {
    pub fn check(&self) -> anyhow::Result<()> {
        anyhow::ensure!(
            self.min_rating.zip(self.max_rating).is_none_or(|(least, most)| least <= most),
            "--min-rating is above --max-rating"
        );
        Ok(())
    }

    pub fn limits_rating(&self) -> bool {
        self.min_rating.or(self.max_rating).is_some()
    }

    pub fn is_set(&self) -> bool {
        self.limits_rating() || !self.level.is_empty()
    }

    pub fn admits_level(&self, level: Level) -> bool {
        self.level.is_empty() || self.level.iter().any(|place| place.level() == level)
    }

    /// `None` is above the last technique, and so above any minimum and any maximum.
    pub fn admits_rating(&self, rating: Option<Rating>) -> bool {
        let value = rating.map_or(f64::INFINITY, Rating::value);
        self.min_rating.is_none_or(|least| value >= least)
            && self.max_rating.is_none_or(|most| value <= most)
    }
}
