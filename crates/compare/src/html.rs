//! A comparison as one page that needs nothing else.

use plotters::style::RGBColor;
use sudoku_report::text::escape_markup;

use crate::charts::{self, Result};
use crate::colours::colours;
use crate::comparison::Comparison;
use crate::entry::{Entry, by_solver, leaderboard, ranked_programs};
use crate::text::Table;
use crate::{scaling, text, timeline};

const STYLE: &str = include_str!("report.css");

/// Draws one solver's entries, which have this colour; `None` if there is nothing to show.
type Chart<'a> = &'a dyn Fn(&[Entry], RGBColor) -> Result<Option<String>>;

/// A title, a note on how to read it, and its figures. One without figures is left out.
type Section = (&'static str, String, String);

fn figure(caption: &str, chart: Option<String>) -> String {
    let caption = if caption.is_empty() {
        String::new()
    } else {
        format!("<figcaption>{}</figcaption>", escape_markup(caption))
    };
    String::from_iter(chart.map(|chart| format!("<figure>{caption}{chart}</figure>")))
}

fn peer_sections(comparison: &Comparison) -> Result<[Section; 3]> {
    let (programs, leaders) = (comparison.programs(), leaderboard(&comparison.entries));
    let mut timelines = String::new();
    for own in ranked_programs(programs) {
        timelines += &figure(&own[0].solver, timeline::draw(own)?);
    }
    let threaded = by_solver(programs).filter(|own| own.len() > 1);
    let board = String::from_iter(text::leaderboard(comparison).map(|board| table(&board, &[])));
    Ok([
        (
            "The peers",
            "Each program is timed whole, with starting, reading and writing. The table has it with its most workers. ".to_owned()
                + &text::short_key(comparison, &leaders),
            board + &figure("", charts::program_throughput(programs)?),
        ),
        (
            "What each peer's threads did",
            "Each row is a thread or a process, from samples of its clock in one further run. Each chart has its own scale, which ends at the time on its right. A block is work, its pale end is time spent waiting for a core, and grey is idle time.".into(),
            timelines,
        ),
        (
            "The peers' speed-up",
            "Each program is measured against its own first entry. The error bars show how much the runs varied.".into(),
            figure("", scaling::speedup(threaded.flatten(), comparison.machine.cores)?),
        ),
    ])
}

fn own_sections(comparison: &Comparison) -> Result<[Section; 7]> {
    let each_solver = |draw: Chart<'_>| -> Result<String> {
        let draw =
            |(own, colour): (&[Entry], _)| Ok(figure(&own[0].solver_label(), draw(own, colour)?));
        comparison.by_solver().zip(colours()).map(draw).collect()
    };
    Ok([
        (
            "Throughput",
            "With one solver, every mode is shown. With several, each solver's sequential and fastest runs are. A hollow bar is an entry that did not finish.".into(),
            figure("", charts::solver_throughput(comparison)?),
        ),
        (
            "Time per puzzle",
            "Each curve is one solver's first entry. A curve further left is faster, and a long flat top means that a few puzzles are much slower than the rest.".into(),
            figure("", charts::distribution(comparison)?),
        ),
        (
            "Speed-up",
            "Each entry is measured against the same solver's sequential run. The error bars show how much the runs varied.".into(),
            each_solver(&|entries, _| match entries.len() {
                // Of the usual entries, only the fastest solver has enough for a curve.
                ..=2 if comparison.is_abridged => Ok(None),
                _ => scaling::speedup(entries, comparison.machine.cores),
            })?,
        ),
        (
            "Batch size",
            "Each batch size is measured with the largest number of workers.".into(),
            each_solver(&|entries, _| scaling::batch_sizes(entries))?,
        ),
        (
            "Projection to more cores",
            "These figures are not measured. They come from replaying each puzzle's processor time through the mode's own scheduling. The bars show their range.".into(),
            each_solver(&|entries, _| {
                scaling::projected(&comparison.projections, &entries[0].solver)
            })?,
        ),
        (
            "What each worker did",
            "Each row is one worker in the median run. Each mode has its own scale, which ends at the time on its right. A block is a batch, its pale end is time spent waiting for a core, and grey is time with no batch.".into(),
            each_solver(&|entries, _| timeline::draw(entries))?,
        ),
        (
            "The slowest puzzles",
            "Each puzzle is named by its file and line.".into(),
            each_solver(&|entries, colour| charts::slowest(&entries[0], colour).map(Some))?,
        ),
    ])
}

fn table_sections(comparison: &Comparison) -> [Section; 2] {
    let entries = Vec::from_iter(&comparison.entries);
    [
        (
            "Every entry",
            text::key(comparison, &entries),
            table(&text::all_figures(&entries), &entries),
        ),
        (
            "Processor time, and how far to trust the projection",
            text::SCALING_KEY.into(),
            String::from_iter(text::scaling(comparison).map(|scaling| table(&scaling, &[]))),
        ),
    ]
}

pub fn page(comparison: &Comparison) -> Result<String> {
    let sections = peer_sections(comparison)?
        .into_iter()
        .chain(own_sections(comparison)?)
        .chain(table_sections(comparison));
    let sections = sections.filter(|section| !section.2.is_empty()).map(|(title, note, body)| {
        format!(
            "<h2>{title}</h2><p class=note>{}</p><div class=charts>{body}</div>\n",
            escape_markup(&note)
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
