//! The tables and the sentences that the terminal, Markdown and the page share.

use sudoku_report::text::escape_controls;
use sudoku_report::units::{self, percent};

use crate::comparison::Comparison;
use crate::entry::{self, Entry};
use crate::option_names::OptionNames;
use crate::workload::Arrangement;

/// Its first two columns are names, and the rest are figures.
pub struct Table {
    pub headings: Vec<&'static str>,
    pub rows: Vec<Vec<String>>,
}

const HEADINGS: [&str; 14] = [
    "solver", "mode", "wall", "±", "per s", "p50", "p90", "p99", "max", "guess", "none",
    "speed-up", "eff.", "busy",
];
const MAIN_HEADINGS: [&str; 7] = ["solver", "mode", "wall", "±", "per s", "speed-up", "busy"];

pub fn all_figures(entries: &[&Entry]) -> Table {
    Table {
        headings: HEADINGS.into(),
        rows: entries.iter().map(|entry| cells(entry).into()).collect(),
    }
}

pub fn main_figures(entries: &[&Entry]) -> Table {
    let row = |entry: &&Entry| {
        let main = HEADINGS
            .iter()
            .zip(cells(entry))
            .filter(|(heading, _)| MAIN_HEADINGS.contains(heading));
        main.map(|(_, cell)| cell).collect()
    };
    Table { headings: MAIN_HEADINGS.into(), rows: entries.iter().map(row).collect() }
}

/// A row for each program with its most workers, if there are any. Only the peers get a place.
pub fn leaderboard(comparison: &Comparison) -> Option<Table> {
    let programs = entry::leaderboard(&comparison.entries);
    let mut table = main_figures(&programs);
    table.headings.splice(..2, ["place", "peer", "workers"]);
    for ((row, entry), place) in table.rows.iter_mut().zip(&programs).zip(1..) {
        let place =
            if entry.is_peer() && entry.is_complete() { place.to_string() } else { "-".to_owned() };
        row.splice(
            ..2,
            [place, entry.solver.clone(), format!("{}{}", entry.threads, entry.marks())],
        );
    }
    (!programs.is_empty()).then_some(table)
}

/// An entry's figures under [`HEADINGS`].
fn cells(entry: &Entry) -> [String; 14] {
    let time = |nanos: u64| {
        if nanos == 0 { "-".to_owned() } else { units::time(nanos as f64).replace(' ', "") }
    };
    // A peer may have further threads beside its workers.
    let mut busy = entry.busy.clone();
    busy.sort_by(|a, b| b.total_cmp(a));
    busy.truncate(entry.threads);
    let mark = match (entry.rank, entry.ties_with_best) {
        (Some(1), _) => "*",
        (_, true) => "≈",
        _ => "",
    };
    let or_dash = |text: Option<String>| text.unwrap_or("-".to_owned());
    let done = entry.answered as f64 / entry.puzzles as f64;
    [
        entry.solver.clone(),
        entry.mode_label() + mark,
        if entry.is_complete() { time(entry.wall_nanos) } else { entry.status.to_owned() },
        if entry.is_complete() {
            or_dash((entry.runs > 1).then(|| percent(entry.spread)))
        } else {
            or_dash(entry.mode.map(|_| percent(done.min(0.99))))
        },
        or_dash((entry.answered > 0).then(|| units::short(entry.puzzles_per_second))),
        time(entry.p50_nanos.unwrap_or(0)),
        time(entry.p90_nanos.unwrap_or(0)),
        time(entry.p99_nanos.unwrap_or(0)),
        time(entry.max_nanos.unwrap_or(0)),
        or_dash(entry.guesses_per_puzzle.map(units::short)),
        or_dash(entry.no_guess_share.map(percent)),
        or_dash(entry.speedup.map(|speedup| units::figures(speedup) + "x")),
        or_dash(entry.efficiency.map(percent)),
        match busy[..] {
            [] => "-".to_owned(),
            [only] => percent(only),
            [most, .., least] => format!("{:.0}-{}", (100.0 * least).min(99.0), percent(most)),
        },
    ]
}

/// What was run, and on what.
pub fn subject(comparison: &Comparison) -> String {
    let (input, machine) = (&comparison.input, &comparison.machine);
    let shuffled =
        input.shuffle.map(|seed| format!(", shuffled with seed {seed}")).unwrap_or_default();
    let (puzzles, cores) = (
        units::plural(input.puzzles as u64, "puzzle"),
        units::plural(machine.cores as u64, "core"),
    );
    let repeated = input.repeat.map(|times| format!(" taken {times} times")).unwrap_or_default();
    let sources = input.sources.join(", ") + &repeated;
    let order = input.arrange.map_or("", |order| match order {
        Arrangement::Shuffled => ", in a random order",
        Arrangement::HardFirst => ", the hard ones first",
        Arrangement::HardLast => ", the hard ones last",
    });
    let weak = if input.weak { ", once for each worker" } else { "" };
    escape_controls(&format!(
        "{puzzles} from {sources}{shuffled}{order}{weak}; {}, {cores}, {}",
        machine.processor, machine.instruction_set
    ))
    .into_owned()
}

/// What the columns of [`all_figures`] mean, and the marks of these entries.
pub fn key(comparison: &Comparison, entries: &[&Entry]) -> String {
    let programs = match entries.iter().any(|entry| entry.mode.is_none()) {
        true => " program: timed whole, with starting, reading and writing.",
        false => "",
    };
    format!(
        "{} p50 to max: percentiles of the time per puzzle, each from its quickest run (for simd and gpu, its \
         share of the lanes). guess: guesses per puzzle. none: the share solved with no guess. eff.: speed-up \
         per worker.{programs}",
        short_key(comparison, entries)
    )
}

/// The same for [`main_figures`].
pub fn short_key(comparison: &Comparison, entries: &[&Entry]) -> String {
    let OptionNames { budget, timeout, .. } = comparison.option_names;
    let any = |is_so: fn(&Entry) -> bool| entries.iter().any(|entry| is_so(entry));
    let stopped =
        |status, limit| format!(" {status}: stopped by {limit}, with the share answered.");
    let notes = [
        (true, "wall: the median run. busy: the least and the most busy worker."),
        (any(|entry| entry.mode.is_some() && entry.rank == Some(1)), " *: the best."),
        (any(|entry| entry.mode.is_some() && entry.ties_with_best), " ≈: within noise of it."),
        (any(|entry| entry.contended), " ?: other programs kept it from the cores."),
        (any(|entry| entry.oversubscribed), " !: more workers than cores."),
        (any(|entry| entry.batch_size.is_some()), " /N: batches of N."),
        (
            any(|entry| entry.mode.is_some() && entry.status == "partial"),
            &stopped("partial", budget),
        ),
        (any(|entry| entry.status == "timeout"), &stopped("timeout", timeout)),
    ];
    notes.iter().filter(|note| note.0).map(|note| note.1).collect()
}

const SCALING_HEADINGS: [&str; 10] =
    ["solver", "mode", "cpu", "serial", "miss", "→4", "→16", "→32", "→64", "→256"];
pub const SCALING_KEY: &str = "cpu: processor time. serial: the serial fraction that would explain \
    the speed-up, if any would. →N: the range of speed-up projected for N cores, by replaying each \
    puzzle's processor time through the mode; it is not measured, and stops where the puzzles are too \
    few. miss: how far that replay is from the measured speed-up.";

fn span([low, high]: [f64; 2]) -> String {
    let [low, high] = [low, high].map(|end| format!("{end:.*}", usize::from(end < 9.95)));
    if low == high { low + "x" } else { format!("{low}-{high}x") }
}

/// Processor times and projections, if anything has run or is projected in parallel.
pub fn scaling(comparison: &Comparison) -> Option<Table> {
    let row = |entry: &Entry| {
        let projected = |workers| {
            let mut own = comparison.projections.iter().filter(|each| each.is_of(entry));
            own.find(|each| each.threads == workers).map(|each| span(each.speedup_range))
        };
        [
            Some(entry.solver.clone()),
            Some(entry.mode_label()),
            entry.cpu_nanos.map(|nanos| units::time(nanos as f64).replace(' ', "")),
            entry.serial_fraction.map(percent),
            entry.replay_miss.map(|share| format!("{:+.0}%", 100.0 * share)),
            projected(4),
            projected(16),
            projected(32),
            projected(64),
            projected(256),
        ]
        .map(|cell| cell.unwrap_or("-".to_owned()))
        .into()
    };
    let complete = || comparison.entries.iter().filter(|entry| entry.is_complete());
    let is_parallel =
        complete().any(|entry| entry.threads > 1) || !comparison.projections.is_empty();
    is_parallel
        .then(|| Table { headings: SCALING_HEADINGS.into(), rows: complete().map(row).collect() })
}

/// What the baseline and the required speed-up show, with the failures first.
pub fn gates(comparison: &Comparison) -> Vec<String> {
    let passed = comparison.changes.iter().flatten().filter(|change| !change.regression);
    let mut lines = comparison.failures();
    if comparison.shortfalls.as_ref().is_some_and(Vec::is_empty) && comparison.faults().is_empty() {
        let is_contended = comparison.programs().iter().any(|entry| entry.contended);
        let waiting =
            if is_contended { ", once waiting for a core is taken off its times" } else { "" };
        lines.push(format!("every peer reaches the required speed-up{waiting}"));
    }
    lines.extend(passed.map(ToString::to_string).chain(comparison.not_compared()));
    lines
}
