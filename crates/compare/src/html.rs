//! A comparison as one page that needs nothing else.

use sudoku_report::text::escape_markup;

use crate::charts::{self, Result};
use crate::comparison::Comparison;
use crate::entry::Entry;
use crate::text::Table;
use crate::{scaling, text, timeline};

const STYLE: &str = include_str!("report.css");

/// Draws one solver's entries in the colour of that number; `None` if there is nothing to show.
type Chart<'a> = &'a dyn Fn(&[Entry], usize) -> Result<Option<String>>;

pub fn page(comparison: &Comparison) -> Result<String> {
    let whole = |chart: String| format!("<figure>{chart}</figure>");
    let each_solver = |draw: Chart<'_>| -> Result<String> {
        let mut figures = String::new();
        for (number, entries) in
            comparison.by_solver().filter(|entries| entries[0].mode.is_some()).enumerate()
        {
            let state = if entries[0].is_complete() {
                String::new()
            } else {
                format!(" ({})", entries[0].status)
            };
            figures.extend(draw(entries, number)?.map(|chart| {
                format!(
                    "<figure><figcaption>{}{state}</figcaption>{chart}</figure>",
                    entries[0].solver
                )
            }));
        }
        Ok(figures)
    };
    let threaded =
        comparison.by_solver().filter(|entries| entries[0].mode.is_none() && entries.len() > 1);
    let programs = scaling::speedup(threaded.flatten(), comparison.machine.cores)?;
    let programs = programs.map_or(String::new(), |chart| {
        format!("<figure><figcaption>whole programs</figcaption>{chart}</figure>")
    });
    let entries = Vec::from_iter(&comparison.entries);
    let sections = [
        (
            "Throughput",
            "With one solver, every mode is shown. With several, each solver's sequential and fastest runs are. A hollow bar is an entry that did not finish.",
            whole(charts::throughput(comparison)?),
        ),
        (
            "Time per puzzle",
            "Each curve is one solver's first entry. A curve further left is faster, and a long flat top means that a few puzzles are much slower than the rest.",
            whole(charts::distribution(comparison)?),
        ),
        (
            "Speed-up",
            "Each entry is measured against the same solver's sequential run, and a program against its own first. The error bars show how much the runs varied.",
            each_solver(&|entries, _| match entries.len() {
                // Of the usual entries, only the fastest solver has enough for a curve.
                ..=2 if comparison.is_abridged => Ok(None),
                _ => scaling::speedup(entries, comparison.machine.cores),
            })? + &programs,
        ),
        (
            "Batch size",
            "Each batch size is measured with the largest number of workers.",
            each_solver(&|entries, _| scaling::batch_sizes(entries))?,
        ),
        (
            "Projection to more cores",
            "These figures are not measured. They come from replaying each puzzle's processor time through the mode's own scheduling. The bars show their range.",
            each_solver(&|entries, _| {
                scaling::projected(&comparison.projections, &entries[0].solver)
            })?,
        ),
        (
            "Processor time, and how far to trust the projection",
            text::SCALING_KEY,
            String::from_iter(text::scaling(comparison).map(|scaling| table(&scaling, &[]))),
        ),
        (
            "What each worker did",
            "Each row is one worker in the median run. Each mode has its own scale, which ends at the time on its right. A block is a batch, its pale end is time spent waiting for a core, and grey is time with no batch.",
            each_solver(&|entries, _| timeline::draw(entries))?,
        ),
        (
            "The slowest puzzles",
            "Each puzzle is named by its file and line.",
            each_solver(&|entries, colour| charts::slowest(&entries[0], colour).map(Some))?,
        ),
        (
            "Every entry",
            &text::key(comparison, &entries),
            table(&text::all_figures(&entries), &entries),
        ),
    ];
    let sections =
        sections.into_iter().filter(|section| !section.2.is_empty()).map(|(title, note, body)| {
            format!(
                "<h2>{title}</h2><p class=note>{}</p><div class=charts>{body}</div>\n",
                escape_markup(note)
            )
        });
    let paragraphs = String::from_iter(
        comparison
            .verdict
            .iter()
            .cloned()
            .chain(text::gates(comparison))
            .map(|line| format!("<p>{}</p>", escape_markup(&line))),
    );
    Ok(format!(
        r#"<!doctype html>
<html lang=en><meta charset=utf-8><meta name=viewport content="width=device-width">
<title>Sudoku solvers compared</title>
<style>{STYLE}</style>
<h1>Sudoku solvers compared</h1>
<p class=note>{}; runner {}</p>
<div class=verdict>{paragraphs}</div>
{}</html>
"#,
        escape_markup(&text::subject(comparison)),
        comparison.version,
        String::from_iter(sections),
    ))
}

/// `entries` are those of the rows, if the best and the unfinished are to stand out.
fn table(Table { headings, rows }: &Table, entries: &[&Entry]) -> String {
    let mut html = format!("<figure class=table><table><tr><th>{}\n", headings.join("<th>"));
    for (at, row) in rows.iter().enumerate() {
        let class = match entries.get(at).map(|entry| entry.rank) {
            Some(None) => " class=unfinished",
            Some(Some(1)) => " class=best",
            _ => "",
        };
        let cells = Vec::from_iter(row.iter().map(|cell| escape_markup(cell)));
        html += &format!("<tr{class}><td>{}\n", cells.join("<td>"));
    }
    html + "</table></figure>"
}
