//! `runner compare`: solvers by modes by thread counts, taking turns.

mod baseline;
mod charts;
mod html;
mod race;
mod results;
mod text;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::ValueEnum;
use sudoku_core::shuffle;

pub use race::Race;

use crate::cli::{self, InputArgs, ModeArgs, ModeName, TimeoutArgs, name_of};
use crate::input::{self, Inputs, Located, Origin};
use crate::output::terminal::{harmless, say};
use crate::output::{Destination, Progress};
use crate::solvers::{self, SolverName, Solving};
use crate::{Exit, interrupt};
use baseline::Baseline;
use race::{Entrant, Referee};
use results::{Comparison, Entry};

/// The puzzles and their answers are all held in memory.
const MOST_PUZZLES: usize = 5_000_000;
/// An entry that has used up its budget still gets this many timed runs.
const FEWEST_RUNS: usize = 3;

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Table,
    Json,
    Csv,
    #[value(alias = "md")]
    Markdown,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner compare datasets/top95.txt --report report.html
  runner compare big.txt --solver simd --mode sequential,rayon --threads 2,4,8
  runner compare big.txt --format json > old.json
  runner compare big.txt --baseline old.json --max-slowdown 10")]
pub struct CompareArgs {
    /// The solvers, with commas between [default: all that take the puzzles]
    #[arg(long, value_enum, value_delimiter = ',')]
    solver: Vec<SolverName>,
    /// The modes, with commas between [default: all]
    #[arg(long, value_enum, value_delimiter = ',')]
    mode: Vec<ModeName>,
    /// The numbers of workers, with commas between [default: 1, 2, half the cores and all]
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = cli::threads)]
    threads: Vec<usize>,
    /// Timed runs of each entry, after one to warm up
    #[arg(long, value_name = "N", default_value_t = 7)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// The longest that one run may take; an entry that needs more is marked partial
    #[arg(long, value_name = "TIME", default_value = "2s", value_parser = cli::duration)]
    budget: Duration,
    /// Turn each puzzle into a random equivalent first
    #[arg(long, value_name = "SEED")]
    shuffle: Option<u64>,
    /// Stop at the first solution, proving nothing
    #[arg(long)]
    first: bool,
    #[command(flatten)]
    limit: TimeoutArgs,
    /// An earlier `--format json` to show the changes from
    #[arg(long, value_name = "OLD.json")]
    baseline: Option<PathBuf>,
    /// Exit with 1 if an entry takes this much longer than in the baseline
    #[arg(long, value_name = "PERCENT", requires = "baseline", default_value = "10")]
    #[arg(value_parser = percent)]
    max_slowdown: f64,
    /// Also write a page of charts that works offline
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// The form of the results
    #[arg(long, value_enum, default_value_t = Format::Table)]
    format: Format,
    /// Write the results to a file, which is replaced only on success
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print the verdict alone
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    input: InputArgs,
}

fn percent(text: &str) -> Result<f64, &'static str> {
    text.trim_end_matches('%')
        .parse()
        .ok()
        .filter(|percent: &f64| percent.is_finite() && *percent >= 0.0)
        .ok_or("expected a percentage, such as 10")
}

pub fn run(args: &CompareArgs) -> Result<Exit> {
    let origins = input::origins(&args.input)?;
    let baseline = args.baseline.as_deref().map(Baseline::load).transpose()?;
    if args.report.is_some() && args.report == args.output {
        bail!("--report and --output name the same file");
    }
    let mut destination = Destination::open(args.output.as_deref(), &origins)?;
    let kept =
        Vec::from_iter(origins.iter().cloned().chain(args.baseline.clone().map(Origin::File)));
    let page =
        args.report.as_deref().map(|path| Destination::open(Some(path), &kept)).transpose()?;
    let cancel = interrupt::watch()?;
    let (located, damaged) =
        Inputs::new(&origins, &args.input, true, &cancel)?.read_all(MOST_PUZZLES)?;
    let arranged = |(Located { puzzle, place }, index)| {
        (
            args.shuffle.map(|seed| shuffle(&puzzle, seed.wrapping_add(index))).unwrap_or(puzzle),
            place,
        )
    };
    let (puzzles, places): (Vec<_>, Vec<_>) = located.into_iter().zip(0u64..).map(arranged).unzip();

    let mut entrants = entrants(args, &puzzles)?;
    let mut referee = Referee::new(&puzzles, &places);
    let turns = entrants.len() as u64 * (u64::from(args.runs) + 1);
    let progress = Progress::start("runs", move || turns);
    for _ in 0..=args.runs {
        for entrant in &mut entrants {
            progress.note(entrant.name());
            let is_spent = entrant.runs.len() > FEWEST_RUNS
                && entrant.runs.iter().map(|run| run.wall).sum::<Duration>() > args.budget;
            if !is_spent && entrant.runs.iter().all(|run| run.answered == puzzles.len()) {
                let (run, outcomes) = entrant.race(&puzzles, args.budget, &cancel)?;
                if let Err(dispute) = referee.review(&entrant.name(), &outcomes) {
                    progress.aside(|| say!("{}", harmless(&dispute)));
                    return Ok(Exit::Shortfall);
                }
                entrant.runs.push(run);
            }
            if interrupt::happened() {
                progress
                    .aside(|| say!("interrupted during {}; nothing is reported", entrant.name()));
                return Ok(Exit::Interrupted);
            }
            progress.advance(1);
        }
    }
    drop(progress);

    let sources = origins.iter().map(Origin::name).collect();
    let mut comparison = Comparison::new(&entrants, sources, &puzzles, &places, args.shuffle);
    comparison.changes =
        baseline.map(|old| old.changes(&comparison, args.max_slowdown)).transpose()?;
    if args.quiet {
        say!("{}", text::verdict(&comparison));
    }
    if !args.quiet || !destination.is_stdout() {
        destination.write(&match args.format {
            Format::Table => text::table(&comparison).into_bytes(),
            Format::Markdown => text::markdown(&comparison).into_bytes(),
            Format::Csv => text::csv(&comparison),
            Format::Json => (serde_json::to_string_pretty(&comparison)? + "\n").into_bytes(),
        })?;
    }
    if let Some(mut page) = page {
        page.write(html::page(&comparison)?.as_bytes())?;
        page.commit()?;
    }
    let regressions =
        Vec::from_iter(comparison.changes.iter().flatten().filter(|change| change.regression));
    regressions.iter().for_each(|change| say!("regression: {change}"));
    let is_baseline = |path: &PathBuf| {
        args.baseline
            .as_ref()
            .is_some_and(|old| same_file::is_same_file(old, path).unwrap_or(false))
    };
    // A regression must not become the baseline that the next run is held to.
    if !regressions.is_empty() && args.output.as_ref().is_some_and(is_baseline) {
        destination.keep_partial()
    } else {
        destination.commit()
    }?;
    let has_winner = comparison.entries.iter().any(Entry::is_complete);
    Ok(if damaged > 0 || !has_winner || !regressions.is_empty() {
        Exit::Shortfall
    } else {
        Exit::Success
    })
}

fn entrants(args: &CompareArgs, puzzles: &[sudoku_core::Puzzle]) -> Result<Vec<Entrant>> {
    fn or_all<T: Copy + PartialEq>(given: &[T], all: &[T]) -> Vec<T> {
        let list = if given.is_empty() { all } else { given };
        list.iter()
            .enumerate()
            .filter(|(at, item)| !list[..*at].contains(item))
            .map(|(_, &item)| item)
            .collect()
    }
    let cores = cli::cores();
    let mut threads = or_all(&args.threads, &[1, cores.min(2), cores.div_ceil(2), cores]);
    threads.sort_unstable();
    let mut entrants = Vec::new();
    for solver in or_all(&args.solver, SolverName::value_variants()) {
        if let Some(refused) =
            puzzles.iter().find(|puzzle| !solvers::get(Some(solver)).supports(puzzle.shape()))
        {
            if args.solver.is_empty() {
                continue;
            }
            bail!(
                "{} takes classic 9x9 only; for a {}, use deduction or sat",
                name_of(solver),
                refused.shape()
            );
        }
        let solving = Solving {
            solver: Some(solver),
            solutions: if args.first { 1 } else { 2 },
            timeout: args.limit.timeout,
        };
        for mode in or_all(&args.mode, ModeName::value_variants()) {
            let counts = if mode == ModeName::Sequential { &[1] } else { &threads[..] };
            entrants.extend(counts.iter().map(|&count| {
                Entrant::new(solver, solving, ModeArgs { mode, threads: Some(count) })
            }));
        }
    }
    Ok(entrants)
}
