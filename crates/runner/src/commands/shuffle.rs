//! `runner shuffle`.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sudoku_core::Cancel;
use sudoku_core::read::Batch;
use sudoku_modes::WorkProfile;
use sudoku_modes::internal::{Job, run_job};
use sudoku_report::{BatchWriter, Format, Row, ShuffledCopy, units};
use sudoku_tasks::{Solve, Summary, Tally, Task, copies};

use crate::advice;
use crate::args::{BatchArgs, SolverArgs, random_seed};
use crate::exit::Exit;
use crate::output::{BatchOutput, Writing};
use crate::pipeline::{
    BatchOptions, Run, {self},
};

/// The names of the summary's counts.
const SEED: &str = "seed";
const COPIES: &str = "copies";

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner shuffle --copies 10 --seed 1 train.txt     each line a puzzle and its solution
  runner shuffle --copies 10 --keep rating train.csv")]
pub struct ShuffleArgs {
    #[command(flatten)]
    solver: SolverArgs,
    /// How many equivalents of each puzzle, up to 100,000
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    copies: u32,
    /// The same seed and input give the same puzzles everywhere [default: random, and reported]
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &ShuffleArgs) -> Result<Exit> {
    let options = BatchOptions { needs_numbers: true, ..args.batch.options_with(Format::Line) };
    let Run { mut inputs, mut printer, plan } = Run::open::<ShuffledCopy<'_>>(options)?;
    let job = Shuffling {
        task: Solve(args.batch.limit.solving(args.solver.solver)),
        writing: printer.writing.clone(),
        copies: args.copies as usize,
        seed: args.seed.unwrap_or_else(random_seed),
    };
    let mut seeded = Tally::default();
    seeded.count(SEED, job.seed);
    printer.summary.add(seeded);
    let ended = run_job(&job, &plan, &mut inputs, |done| printer.print(done.output));
    printer.finish(ended, &plan, epilogue)
}

#[derive(Serialize, Deserialize)]
pub struct Shuffling {
    task: Solve,
    writing: Writing,
    copies: usize,
    seed: u64,
}

impl Job for Shuffling {
    const NAME: &'static str = "shuffle";
    type Input = Batch;
    type Output = BatchOutput;

    /// A batch is sized by the copies that it makes.
    fn profile(&self) -> WorkProfile {
        let usual = pipeline::with_text(self.task.profile(), &self.writing);
        WorkProfile {
            most_items: usual.most_items.div_ceil(self.copies),
            bytes_per_item: usual.bytes_per_item * self.copies,
            ..usual
        }
    }

    fn run(&self, batch: Batch, worker: usize, cancel: &Cancel) -> BatchOutput {
        let solved = self.task.solve(batch.puzzles(), cancel);
        let (mut writer, mut made) = (BatchWriter::new(self.writing.style, batch.len()), 0);
        let mut output = pipeline::examine(&self.task, &batch, solved, cancel, |answered| {
            let (index, puzzle, answer) = (answered.index, answered.puzzle, answered.answer);
            if !self.writing.admits(answer.status) {
                return;
            }
            let error = advice::on_answer(answer);
            let original = &Row {
                answered,
                source: batch.source(),
                worker,
                error: error.as_deref(),
                tip: None,
            };
            let Some((puzzle, solution)) = puzzle.zip(answer.solution.as_deref()) else {
                return self.writing.push(
                    &mut writer,
                    &ShuffledCopy { original, copy: None },
                    &batch,
                    index,
                );
            };
            for (copy, number) in
                copies(puzzle, solution, self.seed, index).take(self.copies).zip(1..)
            {
                self.writing.push(
                    &mut writer,
                    &ShuffledCopy { original, copy: Some((&copy, number)) },
                    &batch,
                    index,
                );
                made += 1;
            }
        });
        output.tally.count(COPIES, made);
        BatchOutput { text: writer.take(), ..output }
    }
}

fn epilogue(summary: &Summary) -> String {
    format!(
        "{} made, seed {}\n",
        units::plural(summary.count(COPIES), "equivalent"),
        summary.count(SEED)
    )
}
