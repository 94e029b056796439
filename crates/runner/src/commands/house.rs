//! `runner house`.

use std::collections::BTreeSet;
use std::io::IsTerminal;

use anyhow::{Context, Result, bail, ensure};
use sudoku_core::{Digits, Symbols};
use sudoku_generate::house_exercise;
use sudoku_logic::house;
use sudoku_report::HouseWriter;

use crate::args::{LanguageArgs, random_seed};
use crate::exit::Exit;
use crate::output::Destination;
use crate::terminal::say;

/// The search takes twice as long for each cell.
const MOST_CELLS: usize = 16;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner house 12 23 13 1234 2456 567 678 789 189
  runner house --practice")]
pub struct HouseArgs {
    /// Each cell's candidates, in digits or letters; filled cells may be left out
    #[arg(required_unless_present = "practice")]
    candidates: Vec<String>,
    /// Ask for a subset, and mark the answer; without candidates, it makes some
    #[arg(long)]
    practice: bool,
    /// The seed of the exercise
    #[arg(long, requires = "practice", conflicts_with = "candidates")]
    seed: Option<u64>,
    #[command(flatten)]
    language: LanguageArgs,
}

pub fn run(args: &HouseArgs) -> Result<Exit> {
    let (cells, symbols) = match &args.candidates[..] {
        [] => (house_exercise(args.seed.unwrap_or_else(random_seed)), Symbols::NUMBERS),
        typed => read_cells(&typed.join(" "))?,
    };
    let language = args.language.or_english();
    let (writer, mut out) =
        (HouseWriter { symbols: &symbols, language }, Destination::open(None, &[])?);
    let steps = match house::steps(&cells) {
        Ok(steps) => steps,
        Err(shortage) => {
            say!("{}", writer.shortage(&shortage));
            return Ok(Exit::Shortfall);
        }
    };
    out.write(writer.cells(&cells).as_bytes())?;
    let mut is_right = true;
    if args.practice && !steps.is_empty() {
        out.write(format!("{}\n", language.words("house-question")).as_bytes())?;
        is_right = house::is_useful(&cells, &await_answer(cells.len())?);
        out.write(
            format!("{}\n", language.words(if is_right { "house-right" } else { "house-wrong" }))
                .as_bytes(),
        )?;
    }
    out.write(writer.lesson(&cells, &steps).as_bytes())?;
    Ok(Exit::shortfall_if(!is_right))
}

/// Spaces part the cells. So do commas, unless they stand between a cell's candidates.
fn read_cells(text: &str) -> Result<(Vec<Digits>, Symbols)> {
    let is_spaced = text.trim().contains(char::is_whitespace);
    for list in
        text.split_whitespace().filter(|word| is_spaced && word.trim_matches(',').contains(','))
    {
        ensure!(
            list.split(',').all(|candidate| candidate.chars().count() <= 1),
            "in `{list}`, a candidate must be one character; write A for 10, B for 11 and so on"
        );
    }
    let text = text.replace(',', if is_spaced { "" } else { " " });
    let words = Vec::from_iter(text.split_whitespace());
    ensure!(
        (2..=MOST_CELLS).contains(&words.len()),
        "a house has 2 to {MOST_CELLS} cells, with spaces between; this has {}",
        words.len()
    );
    for (number, word) in (1..).zip(&words) {
        ensure!(
            word.chars().all(char::is_alphanumeric),
            "cell {number} is `{word}`; candidates are digits or letters"
        );
    }
    let alphabet = Vec::from_iter(BTreeSet::from_iter(words.concat().chars()));
    ensure!(
        alphabet.len() <= words.len(),
        "{} cells have {} digits between them; a house has as many of each, so a cell is missing",
        words.len(),
        alphabet.len()
    );
    let cell = |word: &&str| {
        (1..)
            .zip(&alphabet)
            .filter(|(_, symbol)| word.contains(**symbol))
            .map(|(digit, _)| digit)
            .collect()
    };
    Ok((
        words.iter().map(cell).collect(),
        Symbols::alphabet(alphabet.clone()).context("not an alphabet")?,
    ))
}

/// Somebody at a terminal may mend a slip of the finger.
fn await_answer(cells: usize) -> Result<Vec<usize>> {
    let is_typed = std::io::stdin().is_terminal();
    for line in std::io::stdin().lines() {
        match read_answer(&line?, cells) {
            Err(slip) if is_typed => say!("{slip}"),
            answer => return answer,
        }
    }
    bail!("no answer was given")
}

/// The cells' numbers, which may run together if there are no more than nine.
fn read_answer(text: &str, cells: usize) -> Result<Vec<usize>> {
    let text = if cells <= 9 {
        String::from_iter(text.chars().flat_map(|typed| [typed, ' ']))
    } else {
        text.to_owned()
    };
    let cell = |word: &str| {
        word.parse()
            .ok()
            .filter(|number| (1..=cells).contains(number))
            .map(|number: usize| number - 1)
    };
    let chosen: Option<Vec<usize>> = text.replace(',', " ").split_whitespace().map(cell).collect();
    chosen
        .filter(|chosen| !chosen.is_empty())
        .with_context(|| format!("an answer is cells' numbers from 1 to {cells}, such as 1 4 7"))
}
