//! `runner print`.

use std::collections::HashMap;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use sudoku_core::{End, Grid, Limits, Outcome, validate};
use sudoku_deduction::Study;
use sudoku_play::Game;
use sudoku_print::{Book, Item, Paper, is_in_pdf_fonts};

use crate::cli::{self, InputArgs};
use crate::input::{self, Inputs, Located, Origin};
use crate::output::terminal::say;
use crate::output::{Destination, Diagnostics, units};
use crate::status::describe;
use crate::{Exit, interrupt, solvers};

/// The whole book is held in memory.
const MOST_PUZZLES: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Pdf,
    Svg,
}

#[derive(Clone, Copy, ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner generate --count 12 --level hard | runner print --solutions --output book.pdf
  runner print --candidates --title Practice --output sheet.svg position.txt")]
pub struct PrintArgs {
    /// The file to write, which is replaced only on success
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The form of the sheets; an SVG has its pages one below another [default: by the file's
    /// ending, or else pdf]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// The size of the pages
    #[arg(long, value_enum, default_value_t = PaperName::A4, ignore_case = true)]
    paper: PaperName,
    /// Puzzles on a page [default: by their size]
    #[arg(long, value_name = "N", value_parser = per_page())]
    per_page: Option<usize>,
    /// The heading of each page
    #[arg(long, default_value = "Sudoku")]
    title: String,
    /// Add pages of solutions
    #[arg(long)]
    solutions: bool,
    /// Show the candidates of blank cells
    #[arg(long)]
    candidates: bool,
    /// A time limit for each puzzle's solution and level
    #[arg(long, value_name = "TIME", default_value = "60s", value_parser = cli::duration)]
    timeout: Duration,
    #[command(flatten)]
    input: InputArgs,
}

fn per_page() -> impl TypedValueParser<Value = usize> {
    PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|text| text.parse::<usize>())
}

pub fn run(args: &PrintArgs) -> Result<Exit> {
    let format = args.format.map_or_else(|| format_of(args.output.as_deref()), Ok)?;
    let origins = input::origins(&args.input)?;
    let mut destination = Destination::open(args.output.as_deref(), &origins)?;
    ensure!(
        format == Format::Svg || !destination.is_stdout() || !std::io::stdout().is_terminal(),
        "name a file for the PDF with --output"
    );
    let cancel = interrupt::watch()?;
    let (located, mut shortfalls) =
        Inputs::new(&origins, &args.input, true, &cancel)?.read_all(MOST_PUZZLES)?;

    let (mut book, givens) = (Book::default(), givens_of_games(&origins));
    (book.title, book.per_page, book.candidates) =
        (args.title.clone(), args.per_page, args.candidates);
    book.paper = if matches!(args.paper, PaperName::A4) { Paper::A4 } else { Paper::Letter };
    let (limits, mut diagnostics) = (
        Limits::default().with_timeout(Some(args.timeout)).with_cancel(cancel),
        Diagnostics::default(),
    );
    for Located { puzzle, place } in located {
        if format == Format::Pdf
            && !puzzle
                .symbols()
                .characters()
                .unwrap_or_default()
                .iter()
                .copied()
                .all(is_in_pdf_fonts)
        {
            bail!("{place}: a PDF's built-in fonts lack this puzzle's symbols; use --format svg");
        }
        let is_blank = puzzle.clues().iter().all(|&clue| clue == 0) && puzzle.marks().is_none();
        let mut item = Item::new(puzzle);
        item.givens = place.rsplit_once(':').and_then(|(name, _)| givens.get(name)).cloned();
        if !is_blank {
            let outcome = solvers::get(None).solve(&item.puzzle, &limits);
            if let Some(cause) = objection(&item, &outcome) {
                diagnostics
                    .show(&place, &format!("printed without a level or a solution: {cause}"));
                shortfalls += u64::from(outcome.solutions == 0);
            }
            let study = Study::new(&item.puzzle, &outcome).filter(|_| outcome.is_unique());
            item.caption = study
                .and_then(|study| study.with_limits(&limits).level().ok())
                .map_or("", |level| level.name())
                .to_owned();
            item.solution =
                outcome.solution.clone().filter(|_| args.solutions && outcome.is_unique());
        }
        if interrupt::happened() {
            say!(
                "interrupted after {}; nothing was written",
                units::plural(book.items.len() as u64, "puzzle")
            );
            return Ok(Exit::Interrupted);
        }
        book.items.push(item);
    }
    diagnostics.finish();
    if format == Format::Pdf && !args.title.chars().all(is_in_pdf_fonts) {
        say!(
            "warning: a PDF's built-in fonts lack some of the title, which shows as ?; --format \
             svg has it all"
        );
    }
    destination.write(&if format == Format::Pdf {
        book.to_pdf()
    } else {
        book.to_svg().into_bytes()
    })?;
    destination.commit()?;
    Ok(if shortfalls > 0 { Exit::Shortfall } else { Exit::Success })
}

fn format_of(file: Option<&Path>) -> Result<Format> {
    let Some(ending) = file.and_then(Path::extension) else { return Ok(Format::Pdf) };
    Format::from_str(&ending.to_string_lossy(), true)
        .map_err(|_| anyhow!("sheets are .pdf or .svg; for a file of another name, give --format"))
}

/// The clues that each saved game among the inputs began with, by its name.
fn givens_of_games(origins: &[Origin]) -> HashMap<String, Grid> {
    let givens = |origin: &Origin| {
        let game = Game::load(origin.file()?).ok()??;
        Some((origin.name(), game.puzzle().clues().clone()))
    };
    origins.iter().filter_map(givens).collect()
}

fn objection(item: &Item, outcome: &Outcome) -> Option<String> {
    match (outcome.end, outcome.solutions, validate::clues(&item.puzzle).as_slice()) {
        (End::Exhausted, 1, _) | (End::Cancelled, ..) => None,
        (End::TimedOut, ..) => Some("it was not solved within --timeout".to_owned()),
        (_, 0, []) => Some("it has no solution".to_owned()),
        (_, 0, clashes) => Some(describe(clashes)),
        _ => Some("it has more than one solution".to_owned()),
    }
}
