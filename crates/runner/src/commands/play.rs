//! `runner play`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use sudoku_core::{Cancel, Puzzle, RuleKind, Symbols};
use sudoku_game::Game;
use sudoku_generate::{LARGEST_JIGSAW, Layout, Order, Symmetry};
use sudoku_language::Language;
use sudoku_logic::Level;
use sudoku_modes::{Mode, Plan, cores};
use sudoku_play::{Start, play};
use sudoku_tasks::{Fastest, Generation};

use crate::advice::ON_UNREAD;
use crate::args::{LanguageArgs, LayoutArgs, random_seed, values};
use crate::exit::Exit;
use crate::input::{InputOptions, Inputs};
use crate::output::{Destination, SaveSlot, unused_name};
use crate::terminal::{interrupt, say, say_escaped};

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("new").args(["size", "jigsaw", "twin", "samurai"]).multiple(true).conflicts_with("input")))]
#[command(after_help = "Examples:
  runner play --level hard        a new puzzle
  runner play sudoku-game.json    resume
  runner play --enter             type in a newspaper's puzzle")]
pub struct PlayArgs {
    /// A saved game, or any input; of several puzzles, the first is played
    input: Option<PathBuf>,
    /// The level of a new puzzle [default: easy]
    #[arg(long, conflicts_with_all = ["input", "enter"], value_parser = values::level())]
    #[arg(ignore_case = true)]
    level: Option<Level>,
    /// The seed of a new puzzle
    #[arg(long, conflicts_with_all = ["input", "enter"])]
    seed: Option<u64>,
    /// Type or paste clues, and see at once how many solutions they have
    #[arg(long)]
    enter: bool,
    /// Where to save [default: the game's own file, or a new sudoku-game.json]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Take what is only drawn or told in words to add no rule
    #[arg(long)]
    ignore_unread: bool,
    #[command(flatten)]
    layout: LayoutArgs,
    #[command(flatten)]
    language: LanguageArgs,
}

pub fn run(args: &PlayArgs) -> Result<Exit> {
    let cancel = interrupt::watch()?;
    let is_piped = !std::io::stdin().is_terminal()
        && args.level.is_none()
        && args.seed.is_none()
        && !args.enter;
    let (given, resumed) = if args.input.is_some() || is_piped {
        let paths = Vec::from_iter(args.input.clone());
        let mut input = InputOptions { paths, shard: None, reading: args.layout.shape.options() };
        input.reading.ignores_unread = args.ignore_unread;
        let first = Inputs::new(&input.origins()?, &input, true, &cancel)?.read_first()?;
        let Some((puzzle, game)) = first else { return Ok(Exit::Interrupted) };
        if let Some(rule) = puzzle.rules().first() {
            ensure!(
                rule.kind != RuleKind::Unread,
                "the game cannot show a rule that is only drawn or told in words; {ON_UNREAD}"
            );
            bail!(
                "the game cannot show the rule `{}`; use `runner print`, or a link from --format fpuzzles",
                rule.kind
            );
        }
        (Some(puzzle), game)
    } else {
        (None, None)
    };
    // Editing the clues begins a new game, which must not replace one that has been played.
    let own_file = args
        .input
        .as_deref()
        .filter(|_| resumed.as_ref().is_some_and(|game| !(args.enter && game.is_begun())));
    let new_file = || unused_name(Path::new("sudoku-game.json"));
    let save_to = args.save.clone().or(own_file.map(Path::to_owned)).unwrap_or_else(new_file);
    let is_own =
        own_file.is_some_and(|own| same_file::is_same_file(own, &save_to).unwrap_or(false));
    ensure!(
        is_own || !save_to.exists(),
        "{} exists; resume it as the input, without --enter, or --save elsewhere",
        save_to.display()
    );
    Destination::open(Some(&save_to), &[])?;
    let mut slot = SaveSlot::new(save_to);

    let Some(puzzle) = given.map_or_else(|| new_puzzle(args, &cancel), |given| Ok(Some(given)))?
    else {
        return Ok(Exit::Interrupted);
    };
    let mut start = match args.enter {
        true => Start::Entry(puzzle),
        false => Start::Game(Box::new(resumed.unwrap_or_else(|| Game::new(puzzle)))),
    };
    ensure!(
        std::io::stdout().is_terminal(),
        "play needs a terminal; `runner hint` and `runner explain` work without one"
    );
    let of_system = || Language::named(&sys_locale::get_locale()?);
    let language = args.language.chosen().or_else(of_system).unwrap_or_default();
    loop {
        let ending = play(start, &Fastest, &|game| slot.save(game), language, &cancel)
            .context("cannot play")?;
        if let Some(file) = ending.saved {
            let flag = if ending.entering { "--enter " } else { "" };
            say_escaped(format!("saved; resume with: runner play {flag}{}", file.display()));
        }
        let Some((last, level)) = ending.another_like else {
            return Ok(if ending.interrupted { Exit::Interrupted } else { Exit::Success });
        };
        let Some(next) = successor(&last, level.unwrap_or(Level::Easy), &cancel)? else {
            return Ok(Exit::Interrupted);
        };
        // The last game keeps its file.
        (start, slot) = (Start::Game(Box::new(Game::new(next))), SaveSlot::new(new_file()));
    }
}

/// A new puzzle of the same shape and symbols. A jigsaw gets new regions, if those can be made.
fn successor(last: &Puzzle, level: Level, cancel: &Cancel) -> Result<Option<Puzzle>> {
    let shape = last.shape();
    let layout = match shape.box_size() {
        None if shape.size() <= LARGEST_JIGSAW => {
            Layout::Jigsaw { size: shape.size(), diagonal: shape.has_diagonals() }
        }
        _ => Layout::Fixed(shape.clone()),
    };
    let made = fresh(layout, level, random_seed(), cancel)?;
    Ok(made.map(|puzzle| puzzle.with_symbols(last.symbols().clone())).transpose()?)
}

/// An empty grid to fill in, or a generated puzzle. `None` if interrupted.
fn new_puzzle(args: &PlayArgs, cancel: &Cancel) -> Result<Option<Puzzle>> {
    let puzzle = match args.layout.layout()? {
        Layout::Fixed(shape) if args.enter => {
            Some(Puzzle::new(&shape, vec![0; shape.cell_count()].as_slice())?)
        }
        _ if args.enter => {
            bail!("a jigsaw's regions cannot be typed in; give a file that has them")
        }
        layout => fresh(
            layout,
            args.level.unwrap_or(Level::Easy),
            args.seed.unwrap_or_else(random_seed),
            cancel,
        )?,
    };
    Ok(puzzle.map(|puzzle| puzzle.with_symbols(args.layout.shape.symbols())).transpose()?)
}

fn fresh(layout: Layout, level: Level, seed: u64, cancel: &Cancel) -> Result<Option<Puzzle>> {
    let mut order = Order::default();
    if !matches!(&layout, Layout::Fixed(shape) if shape.is_classic()) {
        say!("making a puzzle...");
    }
    // Overlapping grids from a file need not be symmetric.
    let is_one_grid = !matches!(&layout, Layout::Fixed(shape) if shape.origins().len() > 1);
    (order.layout, order.levels) = (layout, vec![level]);
    order.symmetry = if is_one_grid { Symmetry::Rotate180 } else { Symmetry::None };
    let (plan, mut made) = (Plan::new(Mode::Threads, cores()).with_cancel(cancel), None);
    Generation::new(order, seed, Symbols::NUMBERS)?.make(0..1, &plan, None, |batch| {
        made = batch.puzzles.into_iter().next().map(|(_, made)| made.puzzle);
        anyhow::Ok(())
    })?;
    Ok(made)
}
