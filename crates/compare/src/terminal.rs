//! A comparison for a terminal: the verdict, and then a few rows or all.

use sudoku_report::text::wrap;

use crate::comparison::Comparison;
use crate::entry::Entry;
use crate::text::{self, Table};

const WIDTH: usize = 100;
/// So many entries are all shown.
const FEW: usize = 8;

pub fn verdict(comparison: &Comparison) -> String {
    wrap(&format!("Verdict: {}", comparison.verdict.join(" ")), WIDTH, "")
}

/// The peers' leaderboard, and those of our entries that tell the story.
pub fn summary(comparison: &Comparison) -> String {
    let (mut parts, ours) = (opening(comparison), telling_entries(comparison));
    parts.extend(text::leaderboard(comparison).as_ref().map(aligned));
    parts.extend((!ours.is_empty()).then(|| aligned(&text::main_figures(&ours))));
    let shown =
        Vec::from_iter(ours.into_iter().chain(crate::entry::leaderboard(&comparison.entries)));
    let key = text::short_key(comparison, &shown);
    let details = comparison.option_names.details;
    parts.push(wrap(&format!("{key} {details} shows every entry and figure."), WIDTH, ""));
    parts.join("\n\n") + "\n"
}

/// Every entry with every figure.
pub fn details(comparison: &Comparison) -> String {
    let (mut parts, entries) = (opening(comparison), Vec::from_iter(&comparison.entries));
    parts.push(aligned(&text::all_figures(&entries)));
    parts.push(wrap(&text::key(comparison, &entries), WIDTH, ""));
    if let Some(scaling) = text::scaling(comparison) {
        parts.extend([aligned(&scaling), wrap(text::SCALING_KEY, WIDTH, "")]);
    }
    parts.join("\n\n") + "\n"
}

fn opening(comparison: &Comparison) -> Vec<String> {
    let list = |title: &str, lines: &[String]| {
        let items =
            lines.iter().map(|line| format!("\n{}", wrap(&format!("- {line}"), WIDTH, "  ")));
        (!lines.is_empty()).then(|| title.to_owned() + &String::from_iter(items))
    };
    let subject = Some(wrap(&text::subject(comparison), WIDTH, ""));
    let parts =
        [subject, list("Verdict:", &comparison.verdict), list("Gate:", &text::gates(comparison))];
    parts.into_iter().flatten().collect()
}

/// Of one solver, each mode with the most workers. Of several, each one's first entry and the winner.
/// Beside peers, the winner and its solver's first entry are enough.
fn telling_entries(comparison: &Comparison) -> Vec<&Entry> {
    let solvers = Vec::from_iter(comparison.by_solver());
    let ours = Vec::from_iter(solvers.iter().copied().flatten());
    let has_peers = !comparison.programs().is_empty();
    if ours.len() <= FEW && !has_peers {
        return ours;
    }
    let most_workers = ours.iter().map(|entry| entry.threads).max();
    let mut shown = Vec::new();
    for own in &solvers {
        let has_winner = own.iter().any(|entry| entry.rank == Some(1));
        let is_telling = |entry: &&Entry| {
            entry.rank == Some(1)
                || solvers.len() == 1 && !has_peers && Some(entry.threads) == most_workers
        };
        shown.extend(own.first().filter(|_| has_winner || !has_peers));
        shown.extend(own[1..].iter().filter(is_telling));
    }
    shown
}

fn aligned(Table { headings, rows }: &Table) -> String {
    let headings = Vec::from_iter(headings.iter().map(|&heading| heading.to_owned()));
    let rows = Vec::from_iter([&headings].into_iter().chain(rows));
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths = Vec::from_iter((0..headings.len()).map(width));
    let line_width = |gap: usize| widths.iter().map(|width| width + gap).sum::<usize>() - gap;
    let gap = if line_width(2) <= WIDTH { "  " } else { " " };
    // With long names the columns outgrow the line, and the solver gets one of its own.
    let skipped = usize::from(line_width(1) > WIDTH);
    let mut lines = Vec::new();
    for (at, row) in rows.iter().enumerate() {
        if skipped == 1 && at > 0 && row[0] != rows[at - 1][0] {
            lines.push(format!("{}:", row[0]));
        }
        let pad = |(column, (cell, &width)): (usize, (&String, &usize))| {
            if column < 2 { format!("{cell:<width$}") } else { format!("{cell:>width$}") }
        };
        lines.push(
            Vec::from_iter(row.iter().zip(&widths).enumerate().skip(skipped).map(pad)).join(gap),
        );
    }
    lines.join("\n")
}
