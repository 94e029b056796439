//! Turns the text of a flag into the value that the libraries take.

use std::path::Path;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use sudoku_core::read::InputFormat;
use sudoku_core::{Shape, Symbols};
use sudoku_logic::{Level, Technique};
use sudoku_modes::Mode;
use sudoku_report::Format;
use sudoku_tasks::{SolverName, Status};

pub const MOST_THREADS: usize = 1024;

/// One of some named values, which `--help` and the completions then list.
pub fn one_of<N: Into<PossibleValue>, T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (N, T)>,
) -> impl TypedValueParser<Value = T> {
    let (names, values): (Vec<PossibleValue>, Vec<T>) =
        choices.into_iter().map(|(name, value)| (name.into(), value)).unzip();
    PossibleValuesParser::new(names.clone()).try_map(move |given| {
        let found = names.iter().position(|name| name.matches(&given, true));
        found.map(|at| values[at]).ok_or("not one of the possible values")
    })
}

/// The choice that a file's name ends in, before any `.gz`.
pub fn by_ending<T: Copy>(file: &Path, choices: &[(&str, T)]) -> Option<T> {
    let name = file.to_string_lossy().to_lowercase();
    let (_, ending) = name.strip_suffix(".gz").unwrap_or(&name).rsplit_once('.')?;
    choices.iter().find(|(known, _)| *known == ending).map(|choice| choice.1)
}

pub fn solver() -> impl TypedValueParser<Value = SolverName> {
    one_of(SolverName::all().map(|solver| (solver.as_str(), solver)))
}

pub fn mode() -> impl TypedValueParser<Value = Mode> {
    one_of(Mode::ALL.iter().map(|&mode| (mode.name(), mode)))
}

pub fn format() -> impl TypedValueParser<Value = Format> {
    one_of(Format::ALL.iter().copied())
}

pub fn input_format() -> impl TypedValueParser<Value = InputFormat> {
    one_of([
        (PossibleValue::new("text"), InputFormat::Text),
        (PossibleValue::new("csv").alias("tsv"), InputFormat::Csv),
        (PossibleValue::new("json").alias("jsonl"), InputFormat::Json),
        (PossibleValue::new("xml"), InputFormat::Xml),
    ])
}

pub fn status() -> impl TypedValueParser<Value = Status> {
    one_of(Status::ALL.iter().map(|&status| (status.name(), status)))
}

pub fn level() -> impl TypedValueParser<Value = Level> {
    one_of(Level::ALL.map(|level| (level.name(), level)))
}

pub fn technique() -> impl TypedValueParser<Value = Technique> {
    let usual = Technique::ALL.iter().filter(|technique| !technique.is_nested());
    one_of(usual.map(|&technique| (technique.name(), technique)))
}

pub fn threads(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|count| (1..=MOST_THREADS).contains(count));
    count.ok_or(format!("expected 1 to {MOST_THREADS}"))
}

pub fn batch_size(text: &str) -> Result<usize, String> {
    const LARGEST: usize = 1_000_000;
    let size = text.parse().ok().filter(|size| (1..=LARGEST).contains(size));
    size.ok_or(format!("expected 1 to {LARGEST}"))
}

pub fn duration(text: &str) -> Result<Duration, &'static str> {
    const LONGEST: Duration = Duration::from_secs(100 * 365 * 24 * 3600);
    let time = humantime::parse_duration(text).ok().filter(|time| !time.is_zero());
    time.map(|time| time.min(LONGEST))
        .ok_or("expected a time above zero with its unit, such as 200ms or 5s")
}

pub fn box_size(text: &str) -> Result<(usize, usize), String> {
    let sides = text
        .split_once(['x', 'X'])
        .and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok()));
    let (rows, columns) = sides.ok_or("expected rows and columns, such as 3x2")?;
    Shape::boxed(rows, columns).map(|_| (rows, columns)).map_err(|error| error.to_string())
}

/// The symbols, and how many they are, which the digits `1234` would not show.
#[derive(Clone)]
pub struct Alphabet {
    pub symbols: Symbols,
    pub size: usize,
}

pub fn alphabet(text: &str) -> Result<Alphabet, &'static str> {
    let size = text.chars().count();
    let symbols = Symbols::alphabet(text.chars()).filter(|_| (4..=36).contains(&size));
    symbols
        .map(|symbols| Alphabet { symbols, size })
        .ok_or("expected 4 to 36 different characters, none of them a dot or a space")
}

pub fn rating(text: &str) -> Result<f64, &'static str> {
    let rating = text.parse().ok().filter(|rating| (0.0..=20.0).contains(rating));
    rating.ok_or("expected a rating such as 6.5")
}

pub fn limit(text: &str) -> Result<u64, &'static str> {
    let most = if text == "none" { Some(u64::MAX) } else { text.parse().ok() };
    most.filter(|&most| most > 0).ok_or("expected a number from 1, or `none`")
}

pub fn percent(text: &str) -> Result<f64, &'static str> {
    amount(text.trim_end_matches('%')).ok_or("expected a percentage, such as 10")
}

pub fn speedup(text: &str) -> Result<f64, &'static str> {
    amount(text.trim_end_matches(['x', '×'])).ok_or("expected a number, such as 1.5")
}

fn amount(text: &str) -> Option<f64> {
    text.parse().ok().filter(|amount: &f64| amount.is_finite() && *amount >= 0.0)
}
