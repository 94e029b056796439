//! `runner compare`: solvers by modes by thread counts, taking turns.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValue, TypedValueParser};
use sudoku_compare::{
    Arrangement, Baseline, BaselineError, CompareError, Comparison, Format, MOST_PUZZLES,
    OptionNames, Peer, Settings, Workload,
};
use sudoku_core::Cancel;
use sudoku_modes::Mode;
use sudoku_tasks::SolverName;

use crate::advice;
use crate::args::{AdapterArgs, InputArgs, TimeoutArgs, values};
use crate::exit::Exit;
use crate::input::{Inputs, Origin};
use crate::output::Destination;
use crate::terminal::{Progress, interrupt, say, say_escaped};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  runner compare datasets/top95.txt --report report.html
  runner compare big.txt --solver simd --mode sequential,rayon --threads 2,4,8
  runner compare big.txt --solver mrv --mode threads --batch-size 1,10,100
  runner compare big.txt --solver simd --peer 'mine=./mine -t {threads} {}'
  runner compare big.txt --solver deduction --arrange hard-last
  runner compare big.txt --format json > old.json
  runner compare big.txt --baseline old.json --max-slowdown 10")]
pub struct CompareArgs {
    /// The solvers, with commas between [default: all that take the puzzles]
    #[arg(long, value_parser = values::solver(), value_delimiter = ',')]
    solver: Vec<SolverName>,
    #[command(flatten)]
    adapter: AdapterArgs,
    /// The modes, with commas between [default: all]
    #[arg(long, value_parser = values::mode(), value_delimiter = ',')]
    mode: Vec<Mode>,
    /// The numbers of workers, with commas between [default: 1, 2, half the cores and all]
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = values::threads)]
    threads: Vec<usize>,
    /// The sizes of batches, with commas between [default: each mode's own choice]
    #[arg(long, value_name = "N", value_delimiter = ',', value_parser = values::batch_size)]
    batch_size: Vec<usize>,
    /// Another program to race. The shell runs COMMAND with {} for a file of one-line puzzles, and it
    /// prints a line for each. With {threads} in it, it runs at each number of workers
    #[arg(long, value_name = "NAME=COMMAND", value_parser = peer)]
    peer: Vec<Peer>,
    /// Race the peers alone, and enter nothing of ours
    #[arg(long, requires = "peer", conflicts_with_all = ["solver", "mode", "batch_size"])]
    peers_only: bool,
    /// The peers tell one solution from several, so `runner` beside them does too
    #[arg(long, requires = "peer", conflicts_with = "first")]
    peers_prove: bool,
    /// Take the input so many times, to give quick solvers enough to do
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    repeat: u32,
    /// Reorder the puzzles, to make the work even or skewed
    #[arg(long, value_name = "ORDER", value_parser = arrangement())]
    arrange: Option<Arrangement>,
    /// Weak scaling: give each entry the puzzles once for each of its workers
    #[arg(long)]
    weak: bool,
    /// Timed runs of each entry, after one to warm up
    #[arg(long, value_name = "N", default_value_t = 7)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// The longest that one run may take; an entry that needs more is marked partial
    #[arg(long, value_name = "TIME", default_value = "2s", value_parser = values::duration)]
    budget: Duration,
    /// Turn each puzzle into a random equivalent first
    #[arg(long, value_name = "SEED")]
    shuffle: Option<u64>,
    /// Stop at the first solution, proving nothing
    #[arg(long)]
    first: bool,
    #[command(flatten)]
    limit: TimeoutArgs,
    /// An earlier `--format json` to show the changes from
    #[arg(long, value_name = "OLD.json")]
    baseline: Option<PathBuf>,
    /// Exit with 1 if an entry takes this much longer than in the baseline, beyond the noise
    #[arg(long, value_name = "PERCENT", requires = "baseline", default_value = "10")]
    #[arg(value_parser = values::percent)]
    max_slowdown: f64,
    /// Exit with 1 if a peer's speed-up with the most workers is lower, or if it does not finish
    #[arg(long, value_name = "X", requires = "peer", value_parser = values::speedup)]
    min_speedup: Option<f64>,
    /// Also write a page of charts that works offline
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// The form of the results [default: by the ending of --output, or table]
    #[arg(long, value_parser = format())]
    format: Option<Format>,
    /// Write the results to a file, which is replaced only on success
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Show every entry in the table, with the time per puzzle and the projections
    #[arg(long)]
    details: bool,
    /// Print the verdict alone
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    input: InputArgs,
}

impl CompareArgs {
    fn format(&self) -> Format {
        let endings = [("json", Format::Json), ("csv", Format::Csv), ("md", Format::Markdown)];
        match self.format.or_else(|| values::by_ending(self.output.as_deref()?, &endings)) {
            None | Some(Format::Table) if self.details => Format::Details,
            format => format.unwrap_or(Format::Table),
        }
    }
}

fn format() -> impl TypedValueParser<Value = Format> {
    values::one_of([
        (PossibleValue::new("table"), Format::Table),
        (PossibleValue::new("json"), Format::Json),
        (PossibleValue::new("csv"), Format::Csv),
        (PossibleValue::new("markdown").alias("md"), Format::Markdown),
    ])
}

fn arrangement() -> impl TypedValueParser<Value = Arrangement> {
    values::one_of([
        ("shuffled", Arrangement::Shuffled),
        ("hard-first", Arrangement::HardFirst),
        ("hard-last", Arrangement::HardLast),
    ])
}

fn peer(text: &str) -> Result<Peer, &'static str> {
    let (name, command) = text
        .split_once('=')
        .filter(|(_, command)| !command.trim().is_empty())
        .ok_or("expected NAME=COMMAND, such as 'mine=./mine {}'")?;
    let is_plain = |character: char| character.is_alphanumeric() || "-_.+".contains(character);
    if !(1..=16).contains(&name.chars().count()) || !name.chars().all(is_plain) {
        return Err("a name has 1 to 16 letters, digits, or any of -_.+");
    }
    Ok(Peer { name: name.into(), command: command.into(), note: None })
}

impl CompareArgs {
    /// The peers, and unless they race alone, this program beside them, so that there is a time of the same kind.
    fn peers(&self, workload: &Workload) -> Result<Vec<Peer>> {
        for (at, Peer { name, .. }) in self.peer.iter().enumerate() {
            let is_taken = name == Peer::OURS
                || name.parse::<SolverName>().is_ok() && !self.peers_only
                || self.peer[..at].iter().any(|other| other.name == *name);
            ensure!(!is_taken, "--peer: the name {name} is taken");
        }
        let mut peers = self.peer.clone();
        if !peers.is_empty() && !self.peers_only {
            peers.push(self.runner_as_peer(workload)?);
        }
        Ok(peers)
    }

    fn runner_as_peer(&self, workload: &Workload) -> Result<Peer> {
        let program = std::env::current_exe()?.display().to_string();
        let program = if cfg!(windows) {
            format!("\"{program}\"")
        } else {
            shell_words::quote(&program).into_owned()
        };
        let (first, job) = match self.peers_prove {
            true => ("", "proves each solution unique, as the peers do"),
            false => {
                (" --first", "stops at the first solution, which is all that a peer must give")
            }
        };
        let mode = if self.peer.iter().any(Peer::takes_threads) {
            "threads --threads {threads}"
        } else {
            "sequential"
        };
        let solvers = workload.puzzles().iter().take(1).flat_map(sudoku_tasks::default_solvers);
        let solvers = Vec::from_iter(solvers.map(SolverName::as_str)).join(", then ");
        Ok(Peer {
            name: Peer::OURS.into(),
            command: format!("{program} --mode {mode} --format line{first} --ignore-unread {{}}"),
            note: Some(format!(
                "runner is this program with its default solver, {solvers}. It {job}."
            )),
        })
    }

    fn settings(
        &self,
        workload: &Workload,
        baseline: Option<Baseline>,
        cancel: &Cancel,
    ) -> Result<Settings> {
        Ok(Settings {
            solvers: self.solver.clone(),
            modes: self.mode.clone(),
            threads: self.threads.clone(),
            batch_sizes: self.batch_size.clone(),
            peers: self.peers(workload)?,
            peers_only: self.peers_only,
            peers_prove: self.peers_prove,
            is_weak: self.weak,
            baseline: baseline.map(|baseline| (baseline, self.max_slowdown)),
            min_speedup: self.min_speedup,
            runs: self.runs.into(),
            budget: self.budget,
            solving: self.limit.solving(None).with_solutions(if self.first { 1 } else { 2 }),
            plan: self.limit.plan(Mode::Sequential, 1).with_cancel(cancel),
            option_names: OptionNames {
                budget: "--budget",
                timeout: "--timeout",
                solver: "--solver",
                repeat: "--repeat",
                details: "--details",
            },
        })
    }
}

pub fn run(args: &CompareArgs) -> Result<Exit> {
    args.adapter.choose_for(args.solver.iter().copied())?;
    let input = args.input.options();
    let origins = input.origins()?;
    let baseline = args.baseline.as_deref().map(load_baseline).transpose()?;
    ensure!(
        args.report.is_none() || args.report != args.output,
        "--report and --output name the same file"
    );
    let cancel = interrupt::watch()?;
    let destination = Destination::open(args.output.as_deref(), &origins)?;
    let kept =
        Vec::from_iter(origins.iter().cloned().chain(args.baseline.clone().map(Origin::File)));
    let page =
        args.report.as_deref().map(|path| Destination::open(Some(path), &kept)).transpose()?;

    let mut workload = Workload::new(origins.iter().map(Origin::name).collect(), args.shuffle);
    let damaged = Inputs::new(&origins, &input, true, &cancel)?
        .read_all(MOST_PUZZLES, |puzzle, place| workload.push(puzzle, place))?;
    workload.repeat(args.repeat as usize).context("--repeat")?;
    args.arrange.into_iter().for_each(|order| workload.arrange(order, &cancel));
    if baseline.as_ref().is_some_and(Baseline::is_from_another_machine) {
        say!("warning: the baseline is from another machine");
    }
    let comparison = match race(&workload, &args.settings(&workload, baseline, &cancel)?) {
        Ok(comparison) => comparison,
        Err(error) => return give_up(error),
    };
    publish(&comparison, args, destination, page)?;
    Ok(Exit::shortfall_if(damaged > 0 || !comparison.has_winner() || comparison.has_failed()))
}

fn load_baseline(path: &Path) -> Result<Baseline> {
    let read = || anyhow::Ok(Baseline::read(File::open(path)?)?);
    read().with_context(|| {
        format!(
            "{}: cannot be used as a baseline, which `compare --format json` writes",
            path.display()
        )
    })
}

fn race(workload: &Workload, settings: &Settings) -> Result<Comparison, CompareError> {
    let mut progress = None;
    sudoku_compare::compare(workload, settings, |turn| {
        let total = turn.total;
        let progress = progress.get_or_insert_with(|| Progress::start("runs", move || total));
        progress.advance(u64::from((1..total).contains(&turn.done)));
        progress.note(turn.entry.to_owned());
    })
}

fn give_up(error: CompareError) -> Result<Exit> {
    let exit = match &error {
        CompareError::Dispute(_) => Exit::Shortfall,
        CompareError::Cancelled(_) => Exit::Interrupted,
        CompareError::Unsupported(_, shape) => {
            bail!("{error}; for a {shape}, use {}", advice::solvers_for(shape))
        }
        CompareError::Baseline(BaselineError::NothingInCommon) => {
            bail!("{error}; use the same --solver, --mode and --threads")
        }
        CompareError::Baseline(_) => {
            bail!("{error}; use the same input, --first, --repeat, --shuffle, --arrange and --weak")
        }
        _ => return Err(error.into()),
    };
    say_escaped(error);
    Ok(exit)
}

fn publish(
    comparison: &Comparison,
    args: &CompareArgs,
    mut destination: Destination,
    page: Option<Destination>,
) -> Result<()> {
    if args.quiet {
        say!("{}", String::from_utf8_lossy(&comparison.write(Format::Verdict)?));
    }
    if !args.quiet || !destination.is_stdout() {
        destination.write(&comparison.write(args.format())?)?;
    }
    if let Some(mut page) = page {
        page.write(&comparison.write(Format::Html)?)?;
        page.commit()?;
    }
    comparison.faults().into_iter().for_each(|fault| say!("{fault}"));
    comparison.failures().iter().for_each(|line| say!("{line}"));
    let is_table = matches!(args.format(), Format::Table | Format::Details);
    if args.quiet || !destination.is_stdout() || !is_table {
        comparison.not_compared().iter().for_each(|line| say!("{line}"));
    }
    let files = args.baseline.as_ref().zip(args.output.as_ref());
    let is_baseline =
        files.is_some_and(|(old, new)| same_file::is_same_file(old, new).unwrap_or(false));
    // A failure must not become the baseline that the next run is held to, so it stays partial.
    if is_baseline && comparison.has_failed() { Ok(()) } else { destination.commit() }
}
