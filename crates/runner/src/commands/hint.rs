//! `runner hint`.

use anyhow::Result;
use clap::builder::{PossibleValue, TypedValueParser};
use sudoku_core::Coordinates;
use sudoku_logic::Technique;
use sudoku_report::{Detail, Epilogue};
use sudoku_tasks::{Explain, Scope};

use crate::args::{BatchArgs, LanguageArgs, values};
use crate::exit::Exit;
use crate::pipeline::Run;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner hint --show where position.txt            a nudge
  runner hint --until-digit position.txt           the way to the next digit
  runner hint --format html position.txt > h.html  a page with the step drawn
  runner hint --all --technique x-wing marks.txt   every X-wing among the pencil marks")]
pub struct HintArgs {
    /// How much to give away
    #[arg(long, value_parser = detail(), default_value = "step")]
    show: Detail,
    /// List the available steps: the simplest kinds in full, and a count of the others
    #[arg(long)]
    all: bool,
    /// Give the steps that are needed to place the next digit
    #[arg(long, conflicts_with = "all")]
    until_digit: bool,
    /// Give the steps that are needed to settle this cell, such as r4c7
    #[arg(long, conflicts_with_all = ["all", "until_digit"], value_parser = cell)]
    cell: Option<Coordinates>,
    /// Look only for these techniques, with commas between
    #[arg(long, alias = "techniques", value_name = "NAME", value_delimiter = ',')]
    #[arg(value_parser = values::technique(), ignore_case = true)]
    technique: Vec<Technique>,
    /// Draw the candidates, with the pattern and the removals marked
    #[arg(long)]
    grids: bool,
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    batch: BatchArgs,
}

fn detail() -> impl TypedValueParser<Value = Detail> {
    values::one_of([
        (PossibleValue::new("where").help("Only where to look"), Detail::Where),
        (PossibleValue::new("technique").help("Only the technique"), Detail::Technique),
        (PossibleValue::new("step").help("The whole step"), Detail::Step),
    ])
}

fn cell(text: &str) -> Result<Coordinates, &'static str> {
    Coordinates::named(&text.to_lowercase())
        .ok_or("expected a row and a column from 1, such as r4c7")
}

pub fn run(args: &HintArgs) -> Result<Exit> {
    let (solving, techniques) = (args.batch.limit.solving(None), args.technique.clone());
    let scope = match (args.all, args.until_digit, args.cell) {
        (true, ..) => Scope::Available,
        (_, true, _) => Scope::ToADigit,
        (.., Some(cell)) => Scope::ToACell(cell),
        _ => Scope::Next,
    };
    let mut options = args.batch.options();
    options.output.writing.style.language = args.language.or_english();
    (options.output.writing.style.detail, options.output.writing.style.grids) =
        (args.show, args.grids);
    Run::open(options)?
        .answer(Explain { solving, scope, techniques, nesting: None }, Epilogue::of_steps)
}
