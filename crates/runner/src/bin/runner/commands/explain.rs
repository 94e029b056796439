//! `runner explain`.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sudoku_core::Cancel;
use sudoku_runner::Plan;

use super::teller::{Detail, Teller, layout};
use crate::Exit;
use crate::cli::BatchArgs;
use crate::difficulty::{self, Place};
use crate::input::Chunk;
use crate::pipeline::{Job, Report, Run};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner explain --grids puzzle.txt
  runner explain --techniques hidden-single,naked-single,pointing puzzle.txt")]
pub struct ExplainArgs {
    /// Draw the candidates at each step, with the pattern and the removals marked
    #[arg(long)]
    grids: bool,
    /// Use only these techniques, with commas between; a hypothesis follows where they are stuck
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = difficulty::technique())]
    #[arg(ignore_case = true)]
    techniques: Vec<Place>,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &ExplainArgs) -> Result<Exit> {
    let run = Run::open(&args.batch, layout())?;
    let teller = Teller::new(&args.batch, run.printer.style(), args.grids, &args.techniques);
    run.run(&Explain(teller), args.batch.mode)
}

#[derive(Serialize, Deserialize)]
pub struct Explain(Teller);

impl Job for Explain {
    const NAME: &'static str = "explain";
    type Input = Chunk;
    type Output = Report;

    fn plan(&self, plan: Plan) -> Plan {
        Teller::plan(plan)
    }

    fn run(&self, chunk: Chunk, worker: usize, cancel: &Cancel) -> Report {
        self.0.tell(&chunk, worker, cancel, Detail::Step, |mut study, told| {
            while let Some(step) = study.next_step()? {
                told(&study, &step);
                study.apply(&step);
            }
            Ok(())
        })
    }
}
