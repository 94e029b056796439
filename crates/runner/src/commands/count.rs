//! `runner count`.

use anyhow::Result;
use sudoku_modes::{Mode, Plan};
use sudoku_report::{Epilogue, units};
use sudoku_tasks::{Count, List, ListTotals, Listing};

use crate::args::{BatchArgs, SolverArgs, values};
use crate::exit::Exit;
use crate::pipeline::{BatchOptions, Run, no_epilogue};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner count --limit none sparse.txt                  exact counts, however long they take
  runner count --estimate draft.txt                     about how many, within a second or two
  runner count --list --limit 10 --format line one.txt  ten solutions")]
pub struct CountArgs {
    #[command(flatten)]
    solver: SolverArgs,
    /// Stop at this many solutions, and say "at least"; `none` counts them all
    #[arg(long, value_name = "N", default_value = "1000000", value_parser = values::limit)]
    limit: u64,
    /// Print the solutions themselves, as they are found, on one thread
    #[arg(long, conflicts_with = "status")]
    list: bool,
    /// Estimate a count that would take more than a second or so, with a 95% range
    #[arg(long, conflicts_with_all = ["list", "limit"])]
    estimate: bool,
    /// With --estimate: decides the random samples
    #[arg(long, default_value_t = 0, requires = "estimate")]
    seed: u64,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &CountArgs) -> Result<Exit> {
    let solving = args.batch.limit.solving(args.solver.choose()?).with_solutions(args.limit);
    if args.list {
        let options = BatchOptions { plan: Plan::new(Mode::Sequential, 1), ..args.batch.options() };
        let run = Run::open(options)?;
        let listing = Listing(run.plan.cancel.clone());
        return run.with_fold(listing).answer(List(solving), list_epilogue);
    }
    Run::open(args.batch.options())?
        .answer(Count { solving, estimate: args.estimate.then_some(args.seed) }, no_epilogue)
}

fn list_epilogue(ListTotals { solutions, at_the_limit }: ListTotals) -> Epilogue {
    let mut text = format!("{} listed", units::plural(solutions, "solution"));
    if at_the_limit > 0 {
        text += &format!(
            "; {} reached --limit and may have more",
            units::plural(at_the_limit, "puzzle")
        );
    }
    Epilogue::new(text + "\n", &[("solutions", solutions), ("at the limit", at_the_limit)])
}
