//! `runner generate`.

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use sudoku_generate::Best;
use sudoku_logic::Level;
use sudoku_report::{Epilogue, Format, NewPuzzle, units};
use sudoku_tasks::{Generated, Generation, GenerationTotals, Totals};

use crate::args::{ModeArgs, OrderArgs, OutputArgs, SolverArgs, TimeoutArgs, random_seed};
use crate::exit::Exit;
use crate::input::Shard;
use crate::output::{BatchOutput, Printer};
use crate::terminal::{Progress, interrupt, say};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner generate --count 12 --level hard | runner print --solutions --output sheets.pdf
  runner generate --book gentle=10,easy=10,hard=5 | runner print --book --output book.pdf
  runner generate --killer --level medium
  runner generate --clues 18
  runner generate --min-rating 10
  runner generate --count 5 --technique x-wing --symmetry rotate180 --format csv
  runner generate --size 7 --jigsaw --format grid")]
pub struct GenerateArgs {
    /// How many puzzles
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// So many of each level, in this order, such as gentle=10,easy=20,hard=5
    #[arg(long, value_name = "LEVEL=N", value_delimiter = ',', value_parser = chapter)]
    #[arg(conflicts_with_all = ["count", "level", "gentle", "shard"])]
    book: Vec<Chapter>,
    /// The same seed and options give the same puzzles everywhere [default: random, and reported]
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    order: OrderArgs,
    #[command(flatten)]
    solver: SolverArgs,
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

/// So many puzzles of a level, or gentle ones.
#[derive(Clone)]
struct Chapter {
    level: Option<Level>,
    count: u32,
}

fn chapter(text: &str) -> Result<Chapter> {
    let (name, count) =
        text.split_once('=').context("expected a level and a count, such as easy=20")?;
    let name = name.trim().to_lowercase();
    let level = Level::ALL.into_iter().find(|level| level.name() == name);
    let names = Level::ALL.map(Level::name).join(", ");
    ensure!(level.is_some() || name == "gentle", "the levels are gentle, {names}");
    Ok(Chapter { level, count: count.trim().parse()? })
}

impl GenerateArgs {
    /// Each thing that is asked for, with the indices of its puzzles.
    fn parts(&self, seed: u64) -> Result<Vec<(Generation, Range<u64>)>> {
        let (order, solver) = (self.order.order()?, self.solver.choose()?);
        solver.map_or(Ok(()), |name| name.solver().start())?;
        let generation = |order, seed| {
            let usual = Generation::new(order, seed, self.order.layout.shape.symbols())?;
            solver
                .map_or(Some(usual.clone()), |name| usual.with_solver(name))
                .context("--solver is for classic 9x9 only")
        };
        if self.book.is_empty() {
            let indices =
                self.shard.map_or(0..self.count.into(), |shard| shard.of(self.count.into()));
            return Ok(vec![(generation(order, seed)?, indices)]);
        }
        // Each has a seed of its own, or a gentle puzzle might be an easy one with more clues.
        let part = |(&Chapter { level, count }, nth): (_, u64)| {
            let mut order = order.clone();
            (order.levels, order.is_gentle) = (Vec::from_iter(level), level.is_none());
            Ok((generation(order, seed ^ nth << 48)?, 0..count.into()))
        };
        self.book.iter().zip(0..).map(part).collect()
    }
}

pub fn run(args: &GenerateArgs) -> Result<Exit> {
    let seed = args.seed.unwrap_or_else(random_seed);
    let parts = args.parts(seed)?;
    let wanted = parts.iter().map(|(_, indices)| indices.end - indices.start).sum();
    let plan = args.mode.plan(&args.limit).with_cancel(&interrupt::watch()?);
    let mut printer =
        Printer::open::<NewPuzzle<'_>>(&args.output.options(Format::Line, args.shard), &[])?;
    printer.progress = Some(Progress::start("puzzles", move || wanted));
    let (mut all, mut best) = (GenerationTotals::default(), None);
    let ended = parts.into_iter().try_for_each(|(generation, indices)| {
        let note = printer.progress.as_ref().map(Progress::noter);
        let generation = generation.with_watcher(move |best| {
            note.iter().for_each(|note| note(format!("(best: {})", merit(best))))
        });
        let before = printer.summary.puzzles();
        let ended = generation.make(
            indices,
            &plan,
            args.limit.timeout,
            |Generated { puzzles, tally, totals, .. }| {
                let mut writer = printer.writing.writer(puzzles.len());
                puzzles.iter().for_each(|(index, made)| {
                    writer.push(&NewPuzzle { index: before + index, made })
                });
                all.add(totals);
                let note = |progress: &Progress| {
                    progress.note(format!("({})", units::plural(all.attempts, "attempt")))
                };
                printer.progress.iter().filter(|_| generation.best().is_none()).for_each(note);
                printer
                    .print(BatchOutput { text: writer.take(), tally, ..BatchOutput::default() })
                    .map(drop)
            },
        );
        best = generation.best();
        ended
    });
    printer.progress = None;
    let found = printer.summary.puzzles();
    if found < wanted && ended.is_ok() && !interrupt::happened() {
        printer.exit = Exit::Shortfall;
        say!("--timeout passed with no new puzzle; {found} of {wanted} were found");
    }
    if let Some(best) = best.filter(|_| found == 0) {
        let puzzle = best.puzzle.clone().with_symbols(args.order.layout.shape.symbols())?;
        say!("the nearest that the search came, {}: {puzzle}", merit(&best));
    }
    printer.finish(ended, &plan, Epilogue::of_generate(all, seed))
}

fn merit(Best { puzzle, rating }: &Best) -> String {
    rating.map_or_else(
        || units::plural(puzzle.clue_count() as u64, "clue"),
        |rating| format!("rated {rating}"),
    )
}
