//! `runner neighbours`.

use std::cell::Cell;
use std::rc::Rc;

use anyhow::{Result, ensure};
use sudoku_generate::Exchange;
use sudoku_report::{Epilogue, Format, units};
use sudoku_tasks::{Classes, Neighbour, Neighbours, Status};

use crate::args::{AgainstArgs, BatchArgs, SolverArgs};
use crate::exit::Exit;
use crate::pipeline::Run;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner neighbours --remove 2 --add 2 hard.txt | runner rate --min-rating 10.5 --format line
  runner neighbours --remove 2 --add 1 --against known.txt 18-clue.txt     new ones of 17 clues
  runner neighbours --rounds all --format csv start.txt                    all that {-1+1} can reach")]
pub struct NeighboursArgs {
    /// How many clues to take out, up to 3
    #[arg(long, value_name = "N", default_value_t = 1)]
    remove: usize,
    /// How many to put in afterwards, up to 2
    #[arg(long, value_name = "M", default_value_t = 1)]
    add: usize,
    /// Go on from the finds, for this many rounds in all; `all` goes on until none is new
    #[arg(long, value_name = "N", default_value = "1", value_parser = rounds)]
    rounds: u32,
    #[command(flatten)]
    against: AgainstArgs,
    #[command(flatten)]
    solver: SolverArgs,
    #[command(flatten)]
    batch: BatchArgs,
}

fn rounds(text: &str) -> Result<u32, &'static str> {
    let number = if text.eq_ignore_ascii_case("all") { Some(u32::MAX) } else { text.parse().ok() };
    number.filter(|&rounds| rounds > 0).ok_or("expected a number from 1, or `all`")
}

pub fn run(args: &NeighboursArgs) -> Result<Exit> {
    let exchange = Exchange::new(args.remove, args.add)?;
    let solving = args.batch.limit.solving(args.solver.choose()?);
    let options = args.batch.options_with(Format::Line);
    ensure!(
        options.output.writing.statuses.iter().all(|&status| status == Status::Unique),
        "every neighbour is unique, so --status has nothing to choose from"
    );
    let known = args.against.checked(&options)?;
    let mut run = Run::open(options)?;
    // Counted here, since a start that Ctrl-C cuts short adds nothing to a task's totals.
    let (found, note) = (Rc::new(Cell::new(0)), run.noter());
    let counted = found.clone();
    let mut classes = Classes::new(&run.plan, move |Neighbour { round, .. }| {
        counted.set(counted.get() + 1);
        note.iter().for_each(|note| {
            note(format!("({} found, round {round})", units::count(counted.get())))
        });
    });
    run.preload(
        Neighbours { solving, exchange, rounds: 0 },
        &mut classes,
        known(&run.plan.cancel)?,
    )?;
    run.with_fold(classes).answer(Neighbours { solving, exchange, rounds: args.rounds }, |()| {
        let text = format!("{} found\n", units::plural(found.get(), "neighbour"));
        Epilogue::new(text, &[("neighbours", found.get())])
    })
}
