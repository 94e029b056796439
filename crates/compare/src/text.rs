//! A comparison as a terminal table, Markdown or CSV.

use serde_json::json;
use sudoku_report::text::{escape_controls, wrap};
use sudoku_report::units::percent;
use sudoku_report::{Value, csv_line, units};

use crate::comparison::Comparison;
use crate::entry::Entry;
use crate::option_names::OptionNames;
use crate::workload::Arrangement;

const WIDTH: usize = 100;
pub const HEADINGS: [&str; 14] = [
    "solver", "mode", "wall", "±", "per s", "p50", "p90", "p99", "max", "guess", "none",
    "speed-up", "eff.", "busy",
];
pub const KEY: &str = "wall: the median time of the runs. p50 to max: percentiles of the time per \
    puzzle, each from its quickest run (for simd and gpu, its share of the lanes). guess: guesses per puzzle. \
    none: the share solved with no guess. speed-up: over the same solver's sequential run. eff.: \
    speed-up per worker. busy: the least and the most busy worker. * is the best, and ≈ is within \
    noise of it.";

/// An entry's figures under [`HEADINGS`].
pub fn cells(entry: &Entry) -> [String; 14] {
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
            or_dash((!entry.is_wrong()).then(|| percent(done.min(0.99))))
        },
        units::short(entry.puzzles_per_second),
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

/// The key, and what stands in an unfinished entry's columns if there is one.
pub fn key(comparison: &Comparison) -> String {
    let OptionNames { budget, timeout, .. } = comparison.option_names;
    let unfinished = &format!(
        " partial, timeout: stopped by {budget} or {timeout}, with the share answered; its figures \
         cover only those."
    );
    let any = |is_so: fn(&Entry) -> bool| comparison.entries.iter().any(is_so);
    let notes = [
        (any(|entry| entry.contended), " ? contended: other programs kept it from the cores."),
        (any(|entry| !entry.is_complete() && !entry.is_wrong()), unfinished.as_str()),
        (any(|entry| entry.batch_size.is_some()), " /N: batches of N."),
        (any(|entry| entry.oversubscribed), " ! more workers than cores."),
        (
            any(|entry| entry.mode.is_none()),
            " program: timed whole, with starting, reading and writing; its speed-up is over its own first entry.",
        ),
    ];
    KEY.to_owned() + &String::from_iter(notes.iter().filter(|note| note.0).map(|note| note.1))
}

pub const SCALING_HEADINGS: [&str; 10] =
    ["solver", "mode", "cpu", "serial", "miss", "→4", "→16", "→32", "→64", "→256"];
pub const SCALING_KEY: &str = "cpu: processor time. serial: the serial fraction that would explain \
    the speed-up, if any would. →N: the range of speed-up projected for N cores, by replaying each \
    puzzle's processor time through the mode; it is not measured, and stops where the puzzles are too \
    few. miss: how far that replay is from the measured speed-up.";

fn span([low, high]: [f64; 2]) -> String {
    let [low, high] = [low, high].map(|end| format!("{end:.*}", usize::from(end < 9.95)));
    if low == high { low + "x" } else { format!("{low}-{high}x") }
}

/// The figures under [`SCALING_HEADINGS`] of each complete entry.
pub fn scaling_rows<'a>(
    comparison: &Comparison,
    entries: impl IntoIterator<Item = &'a Entry>,
) -> Vec<[String; 10]> {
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
    };
    entries.into_iter().filter(|entry| entry.is_complete()).map(row).collect()
}

/// What the baseline shows, apart from the failures.
pub fn changes(comparison: &Comparison) -> Vec<String> {
    let passed = comparison.changes.iter().flatten().filter(|change| !change.regression);
    passed.map(ToString::to_string).chain(comparison.not_compared()).collect()
}

pub fn verdict(comparison: &Comparison) -> String {
    wrap(&format!("Verdict: {}", comparison.verdict.join(" ")), WIDTH, "")
}

fn aligned<const N: usize>(headings: [&str; N], rows: Vec<[String; N]>) -> String {
    let rows = Vec::from_iter([headings.map(str::to_owned)].into_iter().chain(rows));
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0)
    });
    // With long names the columns outgrow the line, and the solver gets one of its own.
    let skipped = usize::from(widths.iter().sum::<usize>() + N - 1 > WIDTH);
    let mut text = String::new();
    for (at, row) in rows.iter().enumerate() {
        if skipped == 1 && at > 0 && row[0] != rows[at - 1][0] {
            text += &format!("{}:\n", row[0]);
        }
        let pad = |(column, (cell, &width)): (usize, (&String, &usize))| {
            if column < 2 { format!("{cell:<width$}") } else { format!("{cell:>width$}") }
        };
        text += &(Vec::from_iter(row.iter().zip(&widths).enumerate().skip(skipped).map(pad))
            .join(" ")
            + "\n");
    }
    text
}

pub fn table(comparison: &Comparison) -> String {
    let (shown, mut key) = (comparison.shown(), key(comparison));
    let rows = shown.iter().map(|entry| cells(entry)).collect();
    if let hidden @ 1.. = comparison.entries.len() - shown.len() {
        key += &format!(" {hidden} more entries are in the other formats and the report.");
    }
    let mut text = format!(
        "{}\n\n{}\n{}\n\n",
        wrap(&subject(comparison), WIDTH, ""),
        aligned(HEADINGS, rows),
        wrap(&key, WIDTH, "")
    );
    if comparison.entries.iter().any(|entry| entry.threads > 1)
        || !comparison.projections.is_empty()
    {
        let rows = scaling_rows(comparison, shown);
        text +=
            &format!("{}\n{}\n\n", aligned(SCALING_HEADINGS, rows), wrap(SCALING_KEY, WIDTH, ""));
    }
    if comparison.changes.is_some() {
        text += &format!(
            "Against the baseline:\n{}\n",
            String::from_iter(
                [comparison.failures(), changes(comparison)]
                    .concat()
                    .iter()
                    .map(|change| format!("  {change}\n"))
            )
        );
    }
    text + &verdict(comparison) + "\n"
}

pub fn markdown(comparison: &Comparison) -> String {
    let escape = |text: &str| {
        String::from_iter(
            text.chars()
                .flat_map(|c| "\\`*_[]<>|&!#~".contains(c).then_some('\\').into_iter().chain([c])),
        )
    };
    let mut text = format!(
        "{}\n\n| {} |\n|---|---{}|\n",
        escape(&subject(comparison)),
        HEADINGS.join(" | "),
        "|--:".repeat(12)
    );
    for entry in &comparison.entries {
        text += &format!("| {} |\n", cells(entry).map(|cell| escape(&cell)).join(" | "));
    }
    text += &format!("\n{}\n\n", escape(&key(comparison)));
    text.extend(
        [comparison.failures(), changes(comparison)]
            .concat()
            .iter()
            .map(|change| format!("- {}\n", escape(change))),
    );
    text + &format!(
        "{}**Verdict:** {}\n",
        if comparison.changes.is_some() { "\n" } else { "" },
        escape(&comparison.verdict.join(" "))
    )
}

/// Each but `slowdown_percent` is a field of an entry in the JSON.
const CSV_COLUMNS: &str = "solver,mode,threads,status,rank,answered,runs,wall_nanos,spread,\
    puzzles_per_second,p50_nanos,p90_nanos,p99_nanos,max_nanos,guesses_per_puzzle,no_guess_share,\
    speedup,efficiency,busy,ties_with_best,slowdown_percent,batch_size,oversubscribed,cpu_nanos,\
    serial_fraction,replay_miss,contended,waiting,note";

pub fn csv(comparison: &Comparison) -> Vec<u8> {
    let mut text = format!("{CSV_COLUMNS}\n").into_bytes();
    for entry in &comparison.entries {
        let change = comparison.changes.iter().flatten().find(|each| each.entry == entry.name());
        let busy = Vec::from_iter(entry.busy.iter().map(|busy| format!("{busy:.3}")));
        let mut fields = json!(entry);
        fields["busy"] = json!(busy.join(" "));
        fields["slowdown_percent"] = json!(change.and_then(|change| change.slowdown_percent));
        text.extend(csv_line(CSV_COLUMNS.split(',').map(|name| match &fields[name] {
            serde_json::Value::Null => Value::Null,
            serde_json::Value::String(words) => Value::Text(words),
            other => Value::Json(other),
        })));
    }
    text
}
