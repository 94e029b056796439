//! `runner generate`.

use anyhow::Result;
use sudoku_report::{BatchWriter, Epilogue, Format, NewPuzzle, units};
use sudoku_tasks::{Generated, Generation, GenerationTotals, Totals};

use crate::args::{ModeArgs, OrderArgs, OutputArgs, TimeoutArgs, random_seed};
use crate::exit::Exit;
use crate::input::Shard;
use crate::output::{BatchOutput, Printer};
use crate::terminal::{Progress, interrupt, say};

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
    /// The same seed and options give the same puzzles everywhere [default: random, and reported]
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

pub fn run(args: &GenerateArgs) -> Result<Exit> {
    let seed = args.seed.unwrap_or_else(random_seed);
    let generation = Generation::new(args.order.order()?, seed, args.order.layout.shape.symbols())?;
    let indices = args.shard.map_or(0..args.count.into(), |shard| shard.of(args.count.into()));
    let wanted = indices.end - indices.start;

    let plan = args.mode.plan(&args.limit).with_cancel(&interrupt::watch()?);
    let mut printer =
        Printer::open::<NewPuzzle<'_>>(&args.output.options(Format::Line, args.shard), &[])?;
    printer.progress = Some(Progress::start("puzzles", move || wanted));
    let mut all = GenerationTotals::default();
    let ended = generation.make(
        indices,
        &plan,
        args.limit.timeout,
        |Generated { puzzles, tally, totals, .. }| {
            let mut writer = BatchWriter::new(printer.writing.style, puzzles.len());
            puzzles
                .iter()
                .for_each(|(index, made)| writer.push(&NewPuzzle { index: *index, made }));
            all.add(totals);
            let attempts = units::plural(all.attempts, "attempt");
            printer.progress.iter().for_each(|progress| progress.note(format!("({attempts})")));
            printer
                .print(BatchOutput { text: writer.take(), tally, ..BatchOutput::default() })
                .map(drop)
        },
    );
    printer.progress = None;
    let found = printer.summary.puzzles();
    if found < wanted && ended.is_ok() && !interrupt::happened() {
        printer.exit = Exit::Shortfall;
        say!("--timeout passed with no new puzzle; {found} of {wanted} were found");
    }
    printer.finish(ended, &plan, Epilogue::of_generate(all, seed))
}
