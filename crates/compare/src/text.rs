//! A comparison as a terminal table, Markdown or CSV.

use sudoku_report::text::{escape_controls, wrap};
use sudoku_report::{Value, csv_line, units};

use crate::comparison::Comparison;
use crate::entry::Entry;
use crate::race::mode_name;
use crate::settings::LimitNames;

const WIDTH: usize = 100;
pub const HEADINGS: [&str; 14] = [
    "solver", "mode", "wall", "±", "per s", "p50", "p90", "p99", "max", "guess", "none", "gain",
    "eff.", "busy",
];
pub const KEY: &str = "wall: median of the runs. p50 to max: time a puzzle (for simd, its share \
                       of the lanes' time). guess: guesses a puzzle. none: solved with no guess. \
                       gain: speed-up over sequential. eff.: gain a worker. busy: the least and \
                       most busy worker. * best, ≈ within noise of it.";

/// An entry's figures under [`HEADINGS`].
pub fn cells(entry: &Entry, puzzles: usize) -> [String; 14] {
    let time = |nanos: u64| {
        if entry.answered == 0 {
            "-".to_owned()
        } else {
            units::time(nanos as f64).replace(' ', "")
        }
    };
    let percent = |share: f64| format!("{:.0}%", 100.0 * share);
    let (least, most) = entry
        .busy
        .iter()
        .fold((1.0f64, 0.0f64), |(least, most), &busy| (least.min(busy), most.max(busy)));
    let mark = match (entry.rank, entry.ties_with_best) {
        (Some(1), _) => "*",
        (_, true) => "≈",
        _ => "",
    };
    let or_dash = |text: Option<String>| text.unwrap_or("-".to_owned());
    let done = entry.answered as f64 / puzzles as f64;
    [
        entry.solver.clone(),
        mode_name(entry.mode, entry.threads) + mark,
        if entry.is_complete() { time(entry.wall_nanos) } else { entry.status.to_owned() },
        if entry.is_complete() {
            or_dash((entry.runs > 1).then(|| percent(entry.spread)))
        } else {
            percent(done.min(0.99))
        },
        units::short(entry.puzzles_per_second),
        time(entry.p50_nanos),
        time(entry.p90_nanos),
        time(entry.p99_nanos),
        time(entry.max_nanos),
        units::short(entry.guesses_per_puzzle),
        percent(entry.no_guess_share),
        or_dash(entry.speedup.map(|speedup| units::figures(speedup) + "x")),
        or_dash(entry.efficiency.map(percent)),
        if entry.threads == 1 {
            percent(most)
        } else {
            format!("{:.0}-{}", (100.0 * least).min(99.0), percent(most))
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
    let sources = input.sources.join(", ");
    escape_controls(&format!(
        "{puzzles} from {sources}{shuffled}; {}, {cores}, {}",
        machine.processor, machine.instruction_set
    ))
    .into_owned()
}

/// The key, and what stands in an unfinished entry's columns if there is one.
pub fn key(comparison: &Comparison) -> String {
    let LimitNames { budget, timeout } = comparison.limit_names;
    let unfinished = &format!(
        " partial, timeout: stopped by {budget} or {timeout}, with the share answered; its figures \
         cover only those."
    );
    KEY.to_owned() + if comparison.entries.iter().all(Entry::is_complete) { "" } else { unfinished }
}

pub fn changes(comparison: &Comparison) -> impl Iterator<Item = String> {
    comparison
        .changes
        .iter()
        .flatten()
        .map(|change| format!("{change}{}", if change.regression { ": REGRESSION" } else { "" }))
}

pub fn verdict(comparison: &Comparison) -> String {
    wrap(&format!("Verdict: {}", comparison.verdict.join(" ")), WIDTH, "")
}

pub fn table(comparison: &Comparison) -> String {
    let rows = comparison.entries.iter().map(|entry| cells(entry, comparison.input.puzzles));
    let rows = Vec::from_iter([HEADINGS.map(str::to_owned)].into_iter().chain(rows));
    let widths: [usize; 14] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0)
    });
    // With very many threads the columns outgrow the line, and the solver gets one of its own.
    let skipped = usize::from(widths.iter().sum::<usize>() + widths.len() - 1 > WIDTH);
    let mut text = wrap(&subject(comparison), WIDTH, "") + "\n\n";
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
    text += &format!("\n{}\n\n", wrap(&key(comparison), WIDTH, ""));
    if comparison.changes.is_some() {
        text += &format!(
            "Against the baseline:\n{}\n",
            String::from_iter(changes(comparison).map(|change| format!("  {change}\n")))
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
        text += &format!(
            "| {} |\n",
            cells(entry, comparison.input.puzzles).map(|cell| escape(&cell)).join(" | ")
        );
    }
    text += &format!("\n{}\n\n", escape(&key(comparison)));
    text.extend(changes(comparison).map(|change| format!("- {change}\n")));
    text + &format!(
        "{}**Verdict:** {}\n",
        if comparison.changes.is_some() { "\n" } else { "" },
        comparison.verdict.join(" ")
    )
}

pub fn csv(comparison: &Comparison) -> Vec<u8> {
    let mut text = Vec::new();
    for entry in &comparison.entries {
        let (mode, busy) = (
            entry.mode.name(),
            Vec::from_iter(entry.busy.iter().map(|busy| format!("{busy:.3}"))).join(" "),
        );
        let slowdown = comparison
            .changes
            .iter()
            .flatten()
            .find(|change| change.entry == entry.name())
            .and_then(|change| change.slowdown_percent);
        let (integer, optional) = (
            |value: usize| Value::Integer(value as u64),
            |value: Option<f64>| value.map_or(Value::Null, Value::Number),
        );
        let fields = [
            ("solver", Value::Text(&entry.solver)),
            ("mode", Value::Text(mode)),
            ("threads", integer(entry.threads)),
            ("status", Value::Text(entry.status)),
            ("rank", entry.rank.map_or(Value::Null, integer)),
            ("answered", integer(entry.answered)),
            ("runs", integer(entry.runs)),
            ("wall_nanos", Value::Integer(entry.wall_nanos)),
            ("spread", Value::Number(entry.spread)),
            ("puzzles_per_second", Value::Number(entry.puzzles_per_second)),
            ("p50_nanos", Value::Integer(entry.p50_nanos)),
            ("p90_nanos", Value::Integer(entry.p90_nanos)),
            ("p99_nanos", Value::Integer(entry.p99_nanos)),
            ("max_nanos", Value::Integer(entry.max_nanos)),
            ("guesses_per_puzzle", Value::Number(entry.guesses_per_puzzle)),
            ("no_guess_share", Value::Number(entry.no_guess_share)),
            ("speedup", optional(entry.speedup)),
            ("efficiency", optional(entry.efficiency)),
            ("busy", Value::Text(&busy)),
            ("ties_with_best", Value::Boolean(entry.ties_with_best)),
            ("slowdown_percent", optional(slowdown)),
        ];
        if text.is_empty() {
            text = csv_line(fields.map(|(name, _)| Value::Text(name)));
        }
        text.extend(csv_line(fields.map(|(_, value)| value)));
    }
    text
}
