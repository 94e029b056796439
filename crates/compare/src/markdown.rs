//! A comparison as Markdown.

use crate::comparison::Comparison;
use crate::text::{self, Table};

pub fn document(comparison: &Comparison) -> String {
    let mut parts = vec![
        escape(&text::subject(comparison)),
        format!("**Verdict:** {}", escape(&comparison.verdict.join(" "))),
    ];
    let gates =
        Vec::from_iter(text::gates(comparison).iter().map(|line| format!("- {}", escape(line))));
    parts.extend((!gates.is_empty()).then(|| gates.join("\n")));
    let entries = Vec::from_iter(&comparison.entries);
    let tables = text::leaderboard(comparison).into_iter().chain([text::all_figures(&entries)]);
    parts.extend(tables.map(|each| table(&each)));
    parts.push(escape(&text::key(comparison, &entries)));
    parts.join("\n\n") + "\n"
}

fn table(Table { headings, rows }: &Table) -> String {
    let mut lines = vec![
        format!("| {} |", headings.join(" | ")),
        format!("|---|---{}|", "|--:".repeat(headings.len() - 2)),
    ];
    lines.extend(rows.iter().map(|row| {
        format!("| {} |", Vec::from_iter(row.iter().map(|cell| escape(cell))).join(" | "))
    }));
    lines.join("\n")
}

fn escape(text: &str) -> String {
    let backslash = |sign| "\\`*_[]<>|&!#~".contains(sign).then_some('\\');
    text.chars().flat_map(|sign| backslash(sign).into_iter().chain([sign])).collect()
}
