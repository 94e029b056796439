//! The flags that several commands share. Each group turns itself into a plain option type, so that
//! nothing below the commands sees clap.

mod against;
mod difficulty;
mod language;
mod layout;
mod order;
mod shape;
pub mod values;

use std::path::PathBuf;
use std::time::Duration;

pub use against::AgainstArgs;
use anyhow::{Result, ensure};
use clap::Args;
pub use difficulty::DifficultyArgs;
pub use language::LanguageArgs;
pub use layout::LayoutArgs;
pub use order::{OrderArgs, random_seed};
pub use shape::ShapeArgs;
use sudoku_core::read::{Credits, Encoding, InputFormat};
use sudoku_modes::{Mode, Plan, cores};
use sudoku_report::{Format, OutputStyle};
use sudoku_tasks::{
    ADAPTER_VARIABLE, SolveOptions, SolverName, Status, choose_adapter, chosen_adapter,
};

use crate::input::{InputOptions, Shard};
use crate::output::{OutputOptions, Writing};
use crate::pipeline::BatchOptions;
use crate::terminal::say;

#[derive(Args)]
pub struct InputArgs {
    /// A file, `-` for standard input, or a puzzle typed in place
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    /// Take only the K-th of N contiguous parts of the input
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// What the input is [default: told from the content]
    #[arg(long, value_name = "FORMAT", value_parser = values::input_format(), ignore_case = true)]
    input_format: Option<InputFormat>,
    /// The encoding of a file that is not UTF-8 and has no byte order mark, such as windows-1252
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    /// The column or key that holds the puzzle [default: told from the names and the content]
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    /// Leave out every rule but regions and diagonals, whether it is known or not
    #[arg(long)]
    ignore_rules: bool,
    /// Take what is only drawn or told in words to add no rule
    #[arg(long)]
    ignore_unread: bool,
    #[command(flatten)]
    shape: ShapeArgs,
}

impl InputArgs {
    pub fn options(&self) -> InputOptions {
        let mut reading = self.shape.options();
        (reading.format, reading.column) = (self.input_format, self.column.clone());
        (reading.encoding, reading.ignores_rules) = (self.encoding, self.ignore_rules);
        reading.ignores_unread = self.ignore_unread;
        InputOptions { paths: self.inputs.clone(), shard: self.shard, reading }
    }
}

#[derive(Args)]
pub struct SolverArgs {
    /// The algorithm [default: the fastest for the shape and the rules]
    #[arg(long, value_parser = values::solver())]
    solver: Option<SolverName>,
    #[command(flatten)]
    adapter: AdapterArgs,
}

impl SolverArgs {
    /// Call this before making a plan, since a plan passes the adapter on to its worker processes.
    pub fn choose(&self) -> Result<Option<SolverName>> {
        self.adapter.choose_for(self.solver).map(|()| self.solver)
    }
}

#[derive(Args)]
pub struct AdapterArgs {
    /// For `--solver gpu`: a part of the card's name [default: the strongest]
    #[arg(long, value_name = "NAME")]
    adapter: Option<String>,
}

impl AdapterArgs {
    pub fn choose_for(&self, solvers: impl IntoIterator<Item = SolverName>) -> Result<()> {
        if let Some(name) = &self.adapter {
            ensure!(
                solvers.into_iter().any(|solver| solver.as_str() == "gpu"),
                "--adapter needs --solver gpu"
            );
            choose_adapter(name);
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct ModeArgs {
    /// How the work is shared out [default: rayon]
    #[arg(long, value_parser = values::mode())]
    mode: Option<Mode>,
    /// Workers; ignored by `sequential` [default: the cores available]
    #[arg(long, value_name = "N", value_parser = values::threads)]
    threads: Option<usize>,
    /// Puzzles handed to a worker at once [default: the mode's own choice]
    #[arg(long, value_name = "N", value_parser = values::batch_size)]
    batch_size: Option<usize>,
}

impl ModeArgs {
    pub fn plan(&self, limit: &TimeoutArgs) -> Plan {
        let workers = self.threads.unwrap_or_else(|| cores().min(values::MOST_THREADS));
        let mode = self.mode.unwrap_or(Mode::Rayon);
        let mut plan = limit.plan(mode, if mode == Mode::Sequential { 1 } else { workers });
        plan.batch_size = self.batch_size;
        plan
    }
}

#[derive(Args)]
pub struct TimeoutArgs {
    /// A time limit for each puzzle, such as 200ms or 5s
    #[arg(long, value_name = "TIME", value_parser = values::duration)]
    pub timeout: Option<Duration>,
}

impl TimeoutArgs {
    /// A plan that tells the user of any worker that has to be replaced.
    pub fn plan(&self, mode: Mode, workers: usize) -> Plan {
        /// A busy machine may keep a sound worker waiting for this long.
        const LEAST_SILENCE: Duration = Duration::from_secs(3);
        let mut plan = Plan::new(mode, workers);
        plan.longest_silence = self.timeout.map(|timeout| timeout.max(LEAST_SILENCE));
        plan.worker_environment.extend(chosen_adapter().map(|name| (ADAPTER_VARIABLE, name)));
        plan.on_replacement = |worker, end| {
            say!("worker {worker} died or stopped answering ({end}); its batch is run again")
        };
        plan
    }

    pub fn solving(&self, solver: Option<SolverName>) -> SolveOptions {
        SolveOptions { solver, timeout: self.timeout, ..SolveOptions::default() }
    }
}

#[derive(Args)]
pub struct OutputArgs {
    /// The form of the results; html is for explain and hint [default: by the ending of --output, or table; line for the commands that make puzzles; csv with --keep]
    #[arg(long, value_parser = values::format())]
    format: Option<Format>,
    /// Write the results to a file, which is replaced only on success
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print the summary alone
    #[arg(short, long)]
    quiet: bool,
    /// Give this shard the heading too, which otherwise only the first has
    #[arg(long)]
    header: bool,
    /// For `--format fpuzzles`: the title [default: the input's own]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// For `--format fpuzzles`: the setter's name [default: the input's own]
    #[arg(long, value_name = "NAME")]
    author: Option<String>,
    /// For `--format fpuzzles`: the rules in words [default: the input's own, or a sentence for each rule]
    #[arg(long, value_name = "TEXT")]
    rules_text: Option<String>,
}

impl OutputArgs {
    pub fn options(&self, default: Format, shard: Option<Shard>) -> OutputOptions {
        let by_name = || {
            values::by_ending(
                self.output.as_deref()?,
                &[
                    ("csv", Format::Csv),
                    ("json", Format::Json),
                    ("jsonl", Format::Jsonl),
                    ("ndjson", Format::Jsonl),
                    ("html", Format::Html),
                ],
            )
        };
        let style = OutputStyle::new(self.format.or_else(by_name).unwrap_or(default));
        let [title, author, rules] = [&self.title, &self.author, &self.rules_text]
            .map(|text| text.clone().unwrap_or_default());
        OutputOptions {
            path: self.output.clone(),
            writing: Writing {
                credits: Credits { title, author, rules, solution: None },
                ..Writing::new(style)
            },
            is_quiet: self.quiet,
            // Only the first shard has headings, so that the shards' outputs join up.
            has_headings: self.header || shard.is_none_or(Shard::is_first),
            checks_answers: false,
        }
    }
}

/// The flags of every command that reads puzzles and answers each.
#[derive(Args)]
pub struct BatchArgs {
    #[command(flatten)]
    mode: ModeArgs,
    #[command(flatten)]
    pub limit: TimeoutArgs,
    #[command(flatten)]
    output: OutputArgs,
    /// Write only the puzzles of these statuses, with commas between
    #[arg(long, value_delimiter = ',', value_parser = values::status(), ignore_case = true)]
    status: Vec<Status>,
    /// Columns or keys of the input to write too, with commas between, or `all`
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    keep: Vec<String>,
    /// Also write what each thread did, as Chrome trace events for Perfetto
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    #[command(flatten)]
    pub input: InputArgs,
}

impl BatchArgs {
    pub fn options(&self) -> BatchOptions {
        self.options_with(Format::Table)
    }

    pub fn options_with(&self, default: Format) -> BatchOptions {
        let default = if self.keep.is_empty() { default } else { Format::Csv };
        let (mut input, mut output) =
            (self.input.options(), self.output.options(default, self.input.shard));
        let is_first = |&(at, name): &(usize, &String)| !self.keep[..at].contains(name);
        input.reading.keep =
            self.keep.iter().enumerate().filter(is_first).map(|(_, name)| name.clone()).collect();
        (output.writing.statuses, output.writing.kept) =
            (self.status.clone(), input.reading.keep.clone());
        let (plan, lends_workers) = (self.mode.plan(&self.limit), self.mode.mode.is_none());
        BatchOptions {
            input,
            output,
            plan,
            trace: self.trace.clone(),
            lends_workers,
            needs_numbers: false,
        }
    }
}
