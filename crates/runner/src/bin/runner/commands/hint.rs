//! `runner hint`.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sudoku_core::Cancel;
use sudoku_deduction::Technique;
use sudoku_runner::Plan;

use super::teller::{Detail, Teller, layout};
use crate::Exit;
use crate::cli::BatchArgs;
use crate::difficulty::{self, Place};
use crate::input::Chunk;
use crate::pipeline::{Job, Report, Run};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner hint --show where position.txt            a nudge
  runner hint --all --technique x-wing marks.txt   every X-wing among the pencil marks")]
pub struct HintArgs {
    /// How much to give away
    #[arg(long, value_enum, default_value_t = Detail::Step)]
    show: Detail,
    /// List every available step, not just the simplest
    #[arg(long)]
    all: bool,
    /// Look only for these techniques, with commas between
    #[arg(long, alias = "techniques", value_name = "NAME", value_delimiter = ',')]
    #[arg(value_parser = difficulty::technique(), ignore_case = true)]
    technique: Vec<Place>,
    /// Draw the candidates, with the pattern and the removals marked
    #[arg(long)]
    grids: bool,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &HintArgs) -> Result<Exit> {
    let run = Run::open(&args.batch, layout())?;
    let teller = Teller::new(&args.batch, run.printer.style(), args.grids, &args.technique);
    let may_guess = args.technique.is_empty()
        || args.technique.iter().any(|place| place.technique() == Technique::Hypothesis);
    run.run(&Hint { teller, detail: args.show, all: args.all, may_guess }, args.batch.mode)
}

#[derive(Serialize, Deserialize)]
pub struct Hint {
    teller: Teller,
    detail: Detail,
    all: bool,
    may_guess: bool,
}

impl Job for Hint {
    const NAME: &'static str = "hint";
    type Input = Chunk;
    type Output = Report;

    fn plan(&self, plan: Plan) -> Plan {
        Teller::plan(plan)
    }

    fn run(&self, chunk: Chunk, worker: usize, cancel: &Cancel) -> Report {
        self.teller.tell(&chunk, worker, cancel, self.detail, |study, told| {
            let mut steps = if self.all { study.all_steps()? } else { Vec::new() };
            if steps.is_empty() {
                steps.extend(
                    study
                        .next_step()?
                        .filter(|step| self.may_guess || step.technique != Technique::Hypothesis),
                );
            }
            steps.iter().for_each(|step| told(&study, step));
            Ok(())
        })
    }
}
