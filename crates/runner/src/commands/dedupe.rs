//! `runner dedupe`.

use anyhow::{Result, ensure};
use sudoku_report::{Epilogue, Format, units};
use sudoku_tasks::{Dedupe, DedupeTotals, FirstPlaces, Selection};

use crate::args::{AgainstArgs, BatchArgs, values};
use crate::exit::Exit;
use crate::pipeline::Run;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner dedupe all.txt > distinct.txt
  runner dedupe --against test.txt train.txt > clean.txt    no puzzle of the test set, in any disguise
  runner dedupe --show dropped --format csv all.txt         which line does each repeat?")]
pub struct DedupeArgs {
    #[command(flatten)]
    against: AgainstArgs,
    /// Which puzzles to write
    #[arg(long, default_value = "kept")]
    #[arg(value_parser = values::one_of([("kept", Selection::Kept), ("dropped", Selection::Dropped), ("all", Selection::All)]))]
    show: Selection,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &DedupeArgs) -> Result<Exit> {
    let options = args.batch.options_with(Format::Line);
    ensure!(
        options.input.shard.is_none(),
        "a shard would miss the repeats of the others; dedupe the whole input"
    );
    let known = args.against.checked(&options)?;
    let (mut run, mut seen) = (Run::open(options)?, FirstPlaces::default());
    let others = known(&run.plan.cancel)?;
    run.preload(Dedupe(args.show), &mut seen, others)?;
    seen.exclude_all();
    run.with_fold(seen).answer(Dedupe(args.show), epilogue)
}

fn epilogue(DedupeTotals { kept, repeated, excluded }: DedupeTotals) -> Epilogue {
    let counts = [("kept", kept), ("repeated", repeated), ("excluded", excluded)];
    let [kept, repeated, excluded] = [kept, repeated, excluded].map(units::count);
    let dropped = format!("{repeated} repeating an earlier puzzle, {excluded} found in --against");
    Epilogue::new(format!("{kept} kept; dropped: {dropped}\n"), &counts)
}
