//! `runner generate`.

mod order;

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::ops::{ControlFlow, Range};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sudoku_core::{Cancel, Grid, Puzzle};
use sudoku_generate::Generator;
use sudoku_runner::Plan;

use crate::cli::{ModeArgs, OutputArgs, TimeoutArgs};
use crate::input::Shard;
use crate::output::terminal::say;
use crate::output::{Format, Progress, Record, Value, draw, units};
use crate::pipeline::{Alarm, Job, Layout, Printer, Report, Summary, execute};
use crate::status::Status;
use crate::{Exit, interrupt};
use order::OrderArgs;

const FIELDS: &[&str] = &["index", "puzzle", "solution", "clues", "minimal"];
/// Where attempts may fail, each shard takes its own from this far apart.
const SHARD_SPACING: u64 = 1 << 32;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner generate --count 12 --level hard | runner print --solutions --output book.pdf
  runner generate --count 5 --technique x-wing --symmetry rotate180 --format csv
  runner generate --size 7 --jigsaw --format grid")]
pub struct GenerateArgs {
    /// How many puzzles
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// The same seed and order give the same puzzles everywhere [default: random, and reported]
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    order: OrderArgs,
    #[command(flatten)]
    mode: ModeArgs,
    #[command(flatten)]
    limit: TimeoutArgs,
    #[command(flatten)]
    output: OutputArgs,
    /// Make only the K-th of N parts of the count; with a filter, these are other puzzles than a
    /// whole run's
    #[arg(long, value_name = "K/N", requires = "seed")]
    shard: Option<Shard>,
}

pub fn random_seed() -> u64 {
    // Short enough to type again.
    RandomState::new().hash_one(0) % 1_000_000_000_000
}

pub fn run(args: &GenerateArgs) -> Result<Exit> {
    let job = Generate { order: args.order.clone(), seed: args.seed.unwrap_or_else(random_seed) };
    let order = job.order.order()?;
    let may_fail = order.limits_difficulty() || order.clues.is_some();
    let solver = Generator::new(order, job.seed)?.solver();
    let mut indices = args.shard.map_or(0..args.count.into(), |shard| shard.of(args.count.into()));
    let (wanted, end) = (indices.end - indices.start, indices.end);
    let mut attempts = if may_fail && wanted > 0 {
        indices.start * SHARD_SPACING..u64::MAX
    } else {
        indices.clone()
    };

    let layout =
        Layout { fields: FIELDS, heading: format!("{:>7}  clues  puzzle\n", "#"), epilogue };
    let mut printer = Printer::open(&args.output, Format::Line, layout, &[], args.shard)?;
    printer.progress = Some(Progress::start("puzzles", move || wanted));
    printer.summary.counts.insert("seed".to_owned(), job.seed);
    let alarm = Alarm::set(args.limit.timeout, &interrupt::watch()?);
    execute(&job, args.mode, &mut attempts, &alarm.cancel, |_, (tried, found)| {
        let mut report = Report::default();
        let mut last_attempt = tried.end;
        for (made, index) in found.iter().zip(&mut indices) {
            printer
                .style()
                .format
                .inspect(|&format| write(&mut report.text, format, index + 1, made));
            report.tally.statuses[Status::Unique as usize] += 1;
            report.tally.count(
                "short of minimal",
                u64::from(!made.is_minimal && job.order.clues.is_none()),
            );
            last_attempt = if index + 1 == end { made.attempt + 1 } else { tried.end };
            alarm.restart();
        }
        report.tally.count("attempts", last_attempt - tried.start);
        report.tally.note(&*solver);
        printer.progress.as_ref().inspect(|progress| {
            progress
                .note(format!("({})", units::plural(printer.summary.count("attempts"), "attempt")))
        });
        printer.print(report).map(|_| {
            if indices.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    })?;
    printer.progress = None;
    if !indices.is_empty() && !interrupt::happened() {
        printer.summary.shortfalls += 1;
        say!(
            "--timeout passed with no new puzzle; {} of {} were found",
            printer.summary.puzzles(),
            wanted
        );
    }
    printer.finish(args.mode)
}

#[derive(Serialize, Deserialize)]
pub struct Generate {
    order: OrderArgs,
    seed: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Found {
    attempt: u64,
    puzzle: Puzzle,
    solution: Grid,
    is_minimal: bool,
}

impl Generate {
    fn generator(&self) -> Option<Generator> {
        Generator::new(self.order.order().ok()?, self.seed).ok()
    }
}

impl Job for Generate {
    const NAME: &'static str = "generate";
    type Input = Range<u64>;
    type Output = (Range<u64>, Vec<Found>);

    fn plan(&self, plan: Plan) -> Plan {
        let lanes = self.generator().map_or(1, |generator| generator.solver().lanes());
        let mut plan = plan.with_lanes(lanes);
        // Judging difficulty takes far longer than reducing, and a large batch would overshoot the
        // count.
        let is_judged = self.order.order().is_ok_and(|order| order.limits_difficulty());
        (plan.smallest_batch, plan.largest_batch) = if is_judged {
            (lanes.min(64), lanes)
        } else {
            (lanes.pow(2).min(1024), plan.largest_batch.min(2048))
        };
        plan
    }

    fn run(&self, attempts: Range<u64>, _worker: usize, cancel: &Cancel) -> Self::Output {
        let made = self
            .generator()
            .map(|generator| generator.attempt(attempts.clone(), cancel))
            .unwrap_or_default();
        let symbols = self.order.shape.options().symbols.unwrap_or_default();
        let found = made.into_iter().filter_map(|made| {
            let puzzle = made.puzzle.with_symbols(symbols.clone()).ok()?;
            Some(Found {
                attempt: made.attempt,
                puzzle,
                solution: made.solution,
                is_minimal: made.is_minimal,
            })
        });
        (attempts, found.collect())
    }
}

fn write(
    text: &mut Vec<u8>,
    format: Format,
    index: u64,
    Found { puzzle, solution, is_minimal, .. }: &Found,
) {
    let clues = puzzle.clues().iter().filter(|&&clue| clue != 0).count() as u64;
    // Writing to memory cannot fail.
    let _ = match format {
        Format::Line => writeln!(text, "{puzzle}"),
        Format::Table => writeln!(text, "{index:>7}  {clues:>5}  {puzzle}"),
        Format::Grid => writeln!(
            text,
            "{}",
            draw::captioned(index, &units::plural(clues, "clue"), Some((puzzle, puzzle.clues())))
        ),
        _ => {
            let values = [
                Value::Integer(index),
                Value::Puzzle(puzzle),
                Value::Cells(puzzle, solution),
                Value::Integer(clues),
                Value::Boolean(*is_minimal),
            ];
            return Record::new(text, format, FIELDS).with(values).end();
        }
    };
}

fn epilogue(summary: &Summary) -> String {
    let short = match summary.count("short of minimal") {
        0 => String::new(),
        count => format!(
            "{} stopped short of minimal: fewer clues would take too long to prove, or be too \
             hard\n",
            units::plural(count, "puzzle")
        ),
    };
    format!(
        "{short}seed {}, {}\n",
        summary.count("seed"),
        units::plural(summary.count("attempts"), "attempt")
    )
}
