//! `runner print`.

mod proofreader;

use std::collections::BTreeSet;
use std::io::IsTerminal;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use clap::ValueEnum;
use clap::builder::TypedValueParser;
use proofreader::Proofreader;
use sudoku_game::Game;
use sudoku_print::{Book, Document, Item, Paper, is_in_pdf_fonts};
use sudoku_report::units;
use sudoku_tasks::SolveOptions;

use crate::args::{InputArgs, LanguageArgs, values};
use crate::exit::Exit;
use crate::input::Inputs;
use crate::output::Destination;
use crate::terminal::{interrupt, say};

/// The whole book is held in memory.
const MOST_PUZZLES: usize = 10_000;
/// Where each puzzle's number goes in the name of its file.
const NUMBER: &str = "{n}";
const BOOK_GUTTER: f32 = 8.0;
/// Hebrew, Arabic and the scripts beside them in Unicode, and their joined forms.
const RIGHT_TO_LEFT: [RangeInclusive<char>; 3] =
    ['\u{590}'..='\u{8ff}', '\u{fb1d}'..='\u{fdff}', '\u{fe70}'..='\u{fefc}'];

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Pdf,
    Svg,
}

impl Format {
    /// The characters of a text that it cannot show, by name; `None` if there are none.
    fn lacks(self, text: impl IntoIterator<Item = char>) -> Option<String> {
        let is_lacking =
            |&each: &char| self == Self::Pdf && !each.is_control() && !is_in_pdf_fonts(each);
        let lacking = BTreeSet::from_iter(text.into_iter().filter(is_lacking));
        let names = Vec::from_iter(
            lacking
                .into_iter()
                .map(|each| format!("{} (U+{:04X})", each.escape_debug(), u32::from(each))),
        );
        (!names.is_empty()).then(|| names.join(", "))
    }

    fn write(self, document: &Document<'_>, mut destination: Destination) -> Result<()> {
        let is_pdf = self == Self::Pdf;
        destination.write(&if is_pdf { document.to_pdf() } else { document.to_svg().into() })?;
        destination.commit()
    }
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner generate --count 12 --level hard | runner print --solutions --output book.pdf
  runner print --book --paper a5 --language ru --output book.pdf puzzles.txt
  runner print --candidates --title Practice --output sheet.svg position.txt")]
pub struct PrintArgs {
    /// The file to write, which is replaced only on success; with {n} in its name, a file for each grid
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The form of the sheets; an SVG has its pages one below another [default: by the file's
    /// ending, or else pdf]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// The size of the pages: a4, a5, letter, 6x9, or a width and a height such as 7x10in or 170x240mm
    #[arg(long, default_value = "a4")]
    paper: Paper,
    /// Puzzles on a page [default: by their size]
    #[arg(long, value_name = "N", value_parser = per_page())]
    per_page: Option<usize>,
    /// The heading of each page [default: Sudoku]
    #[arg(long)]
    title: Option<String>,
    /// The name on a book's title page, and in a PDF's properties
    #[arg(long, value_name = "NAME")]
    author: Option<String>,
    /// The number of the first page; an odd page is a right-hand one
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    first_page: u16,
    /// Make a book: a title page, contents, a chapter for each kind and level, and solutions
    #[arg(long)]
    book: bool,
    /// Millimetres added to the inner margin, for binding [default: 0; 8 with --book]
    #[arg(long, value_name = "MM", value_parser = gutter)]
    gutter: Option<f32>,
    /// Add pages of solutions
    #[arg(long)]
    solutions: bool,
    /// Show the candidates of blank cells
    #[arg(long)]
    candidates: bool,
    /// A time limit for each puzzle's solution and level
    #[arg(long, value_name = "TIME", default_value = "60s", value_parser = values::duration)]
    timeout: Duration,
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    input: InputArgs,
}

fn per_page() -> impl TypedValueParser<Value = usize> {
    values::one_of([("1", 1), ("2", 2), ("4", 4), ("6", 6)])
}

fn gutter(text: &str) -> Result<f32, &'static str> {
    let millimetres = text.trim_end_matches("mm").parse().ok();
    millimetres.filter(|length| (0.0..=30.0).contains(length)).ok_or("expected 0 to 30 millimetres")
}

pub fn run(args: &PrintArgs) -> Result<Exit> {
    let format = args.format.map_or_else(|| format_of(args.output.as_deref()), Ok)?;
    let input = args.input.options();
    let origins = input.origins()?;
    let cancel = interrupt::watch()?;
    let output = args.output.as_deref();
    let pattern = output.and_then(Path::to_str).filter(|name| name.contains(NUMBER));
    ensure!(pattern.is_none() || !args.book, "a book is one file; take {NUMBER} out of its name");
    let open = |number: &str| {
        let numbered = pattern.map(|name| PathBuf::from(name.replace(NUMBER, number)));
        Destination::open(numbered.as_deref().or(output), &origins)
    };
    let destination = open("1")?;
    ensure!(
        format == Format::Svg || !destination.is_stdout() || !std::io::stdout().is_terminal(),
        "name a file for the PDF with --output"
    );
    let is_right_to_left =
        |letter: char| RIGHT_TO_LEFT.iter().any(|script| script.contains(&letter));
    ensure!(
        format != Format::Pdf
            || !args.title.iter().chain(&args.author).any(|text| text.contains(is_right_to_left)),
        "a PDF sets text from left to right, and would have this title or name backwards; use --format svg"
    );
    let mut puzzles = Vec::new();
    let mut inputs = Inputs::new(&origins, &input, true, &cancel)?;
    let damaged = inputs.read_all(MOST_PUZZLES, |puzzle, place| puzzles.push((puzzle, place)))?;

    let mut book = Book::default();
    (book.paper, book.language) = (args.paper, args.language.or_english());
    book.title = args.title.clone().unwrap_or_else(|| book.language.words("sheet-title"));
    book.author = args.author.clone().unwrap_or_default();
    book.pages_before = usize::from(args.first_page) - 1;
    (book.is_bound, book.gutter) =
        (args.book, args.gutter.unwrap_or(if args.book { BOOK_GUTTER } else { 0.0 }));
    (book.per_page, book.candidates) = (args.per_page, args.candidates);
    let solving = SolveOptions { timeout: Some(args.timeout), ..SolveOptions::default() };
    let mut proofreader = Proofreader::new(solving, cancel, args.solutions, args.book);
    for (puzzle, place) in puzzles {
        if let Some(names) =
            format.lacks(puzzle.symbols().characters().unwrap_or_default().to_vec())
        {
            bail!("{place}: the PDF's font lacks {names}; use --format svg");
        }
        let is_blank = puzzle.clue_count() == 0 && puzzle.marks().is_none() && !puzzle.is_variant();
        let mut item = Item::new(puzzle);
        let start = inputs.games.get(&*place.source).map(Game::puzzle);
        item.givens = start.map(|start| start.clues().clone());
        let start = start.unwrap_or(&item.puzzle).clone();
        if !is_blank && !proofreader.complete(&mut item, &start, &place) {
            continue;
        }
        if !is_blank && args.book {
            proofreader.note_repeat(&start, &place);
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
    proofreader.diagnostics.finish();
    if let Some(names) = format.lacks(book.title.chars().chain(book.author.chars())) {
        say!(
            "warning: the PDF's font lacks {names}, so an empty box is printed there; --format svg has it all"
        );
    }
    if pattern.is_none() {
        format.write(&book.document(), destination)?;
    } else {
        drop(destination);
        for (item, number) in book.items.iter().zip(1..) {
            format.write(&book.cutout(item, None), open(&format!("{number}"))?)?;
            if let Some(solution) = &item.solution {
                let destination = open(&format!("{number}-solution"))?;
                format.write(&book.cutout(item, Some(solution)), destination)?;
            }
        }
    }
    Ok(Exit::shortfall_if(damaged > 0 || proofreader.has_shortfall))
}

fn format_of(file: Option<&Path>) -> Result<Format> {
    let Some(ending) = file.and_then(Path::extension) else { return Ok(Format::Pdf) };
    Format::from_str(&ending.to_string_lossy(), true)
        .map_err(|_| anyhow!("sheets are .pdf or .svg; for a file of another name, give --format"))
}
