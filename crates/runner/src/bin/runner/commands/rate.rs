//! `runner rate`.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sudoku_core::Cancel;
use sudoku_deduction::{Difficulty, Level};

use crate::Exit;
use crate::cli::BatchArgs;
use crate::difficulty::DifficultyArgs;
use crate::input::Chunk;
use crate::output::{Format, Value, units};
use crate::pipeline::{Job, Layout, Page, Report, Row, Run, Style, Summary, fields};
use crate::solvers::Solving;
use crate::status::Status;

const FIELDS: &[&str] = fields!["rating", "level", "technique", "above"];
const ABOVE: &str = "above";

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner rate datasets/minimal1000.txt
  runner rate --level expert --format line all.txt | runner print --output expert.pdf")]
pub struct RateArgs {
    #[command(flatten)]
    filter: DifficultyArgs,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &RateArgs) -> Result<Exit> {
    args.filter.check()?;
    let headings = format!("rating  {:<10}  {:<26}  puzzle", "level", "technique");
    let run =
        Run::open(&args.batch, Layout { epilogue: histogram, ..Layout::new(FIELDS, &headings) })?;
    let solving = Solving { solver: None, solutions: 2, timeout: args.batch.limit.timeout };
    let job = Rate { solving, style: run.printer.style(), filter: args.filter.clone() };
    run.run(&job, args.batch.mode)
}

#[derive(Serialize, Deserialize)]
pub struct Rate {
    solving: Solving,
    style: Style,
    filter: DifficultyArgs,
}

/// A level, and for a classic puzzle a rating.
type Rated = (Level, Option<Difficulty>);

impl Job for Rate {
    const NAME: &'static str = "rate";
    type Input = Chunk;
    type Output = Report;

    fn run(&self, chunk: Chunk, worker: usize, cancel: &Cancel) -> Report {
        Page::new(&chunk, worker, self.style).solve(self.solving, cancel, |page, row| {
            let is_classic = row.puzzle().is_some_and(|puzzle| puzzle.shape().is_classic());
            let rated = match row.verdict.status {
                Status::Unique => row.study(&self.solving.limits(cancel), |study| {
                    Ok((study.level()?, is_classic.then(|| study.rate()).transpose()?))
                })?,
                _ => None,
            };
            if let Some((level, difficulty)) = rated {
                page.report.tally.count(level.name(), 1);
                difficulty.inspect(|found| {
                    page.report.tally.count(
                        &found.rating.map_or(ABOVE.to_owned(), |rating| band(rating.value() as u8)),
                        1,
                    )
                });
            }
            let passes = |(level, difficulty): Rated| {
                self.filter.admits_level(level)
                    && difficulty.map_or(!self.filter.limits_rating(), |found| {
                        self.filter.admits_rating(found.rating)
                    })
            };
            if !self.filter.is_set() || rated.is_some_and(passes) {
                write(page, row, rated);
            } else {
                page.report.tally.count("filtered out", 1);
            }
            Some(row.verdict.status.has_solution())
        })
    }
}

fn write(page: &mut Page<'_>, row: &Row<'_>, rated: Option<Rated>) {
    let (level, difficulty) =
        (rated.map(|(level, _)| level.name()), rated.and_then(|(_, difficulty)| difficulty));
    let technique = difficulty.map(|found| found.technique.name());
    let rating =
        difficulty.map(|found| found.rating.map_or(ABOVE.to_owned(), |rating| rating.to_string()));
    let puzzle = || row.puzzle().map_or("-".to_owned(), ToString::to_string);
    let in_words = || {
        Vec::from_iter(
            [rating.as_deref(), level.or(Some(row.verdict.status.word())), technique]
                .into_iter()
                .flatten(),
        )
        .join(" ")
    };
    match page.style.format {
        None => {}
        Some(Format::Line) if row.puzzle().is_none() => page.line(format_args!("invalid")),
        // The `#` makes the rest a comment, where a bare word might be read as a part of the
        // puzzle.
        Some(Format::Line) if row.puzzle().is_some_and(|puzzle| !puzzle.is_plain()) => {
            page.line(format_args!("{} # {}", puzzle(), in_words()))
        }
        Some(Format::Line) => page.line(format_args!("{} {}", puzzle(), in_words())),
        Some(Format::Table) => {
            let [rating, level, technique] =
                [rating.as_deref(), level, technique].map(|text| text.unwrap_or("-"));
            page.table_row(
                row,
                format_args!("{rating:>6}  {level:<10}  {technique:<26}  {}", puzzle()),
            );
        }
        Some(Format::Grid) => page.grid(row, &in_words(), None),
        Some(_) => {
            let number = difficulty
                .and_then(|found| found.rating)
                .map_or(Value::Null, |rating| Value::Number(rating.value()));
            let [level, technique] =
                [level, technique].map(|text| text.map_or(Value::Null, Value::Text));
            page.record(
                row,
                FIELDS,
                [number, level, technique, Value::Boolean(rating.as_deref() == Some(ABOVE))],
            );
        }
    }
}

fn band(whole: u8) -> String {
    format!("{whole}.0-{whole}.9")
}

fn histogram(summary: &Summary) -> String {
    const LONGEST_BAR: u64 = 40;
    let chart = |names: Vec<String>| {
        let most = names.iter().map(|name| summary.count(name)).max().unwrap_or(0);
        let bar =
            |name: &String| "█".repeat((summary.count(name) * LONGEST_BAR).div_ceil(most) as usize);
        let rows = names.iter().filter(|name| summary.count(name) > 0);
        String::from_iter(rows.map(|name| {
            format!("{name:>10} {:>10} {}\n", units::count(summary.count(name)), bar(name))
        }))
    };
    let charts = [
        chart(Level::ALL.map(|level| level.name().to_owned()).to_vec()),
        chart((1..=12).map(band).chain([ABOVE.to_owned()]).collect()),
    ];
    let filtered = Some(summary.count("filtered out"))
        .filter(|&count| count > 0)
        .map(|count| format!("{} filtered out\n", units::count(count)));
    String::from_iter(
        charts
            .into_iter()
            .filter(|chart| !chart.is_empty())
            .map(|chart| chart + "\n")
            .chain(filtered),
    )
}
