//! `runner count --list`. Writing is the limit here, so one thread searches and prints as it goes.

use std::io::Write;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use sudoku_core::{End, Puzzle};
use sudoku_runner::Source;

use crate::Exit;
use crate::cli::{BatchArgs, ModeArgs, ModeName};
use crate::output::{Format, Record, Value, draw, units};
use crate::pipeline::{Layout, Page, Report, Row, Run, Summary};
use crate::solvers::{self, Solving};
use crate::status::Status;

const FIELDS: &[&str] = &["index", "source", "line", "number", "solution"];
const WRITE_AT: usize = 1 << 16;
const WRITE_AFTER: Duration = Duration::from_millis(50);

pub fn run(args: &BatchArgs, solving: Solving) -> Result<Exit> {
    let layout = Layout {
        fields: FIELDS,
        heading: format!("{:>7}  {:>9}  solution\n", "#", "number"),
        epilogue,
    };
    let Run { cancel, mut inputs, mut printer } = Run::open(args, layout)?;
    let (limits, style) = (solving.limits(&cancel), printer.style());
    while let Some((chunk, _)) = inputs.next_batch(1) {
        let (mut page, mut outcomes) = (Page::new(&chunk, 0, style), Vec::new());
        for (index, entry) in (chunk.first_index..).zip(chunk.batch.entries()) {
            let Ok(puzzle) = entry.puzzle else { continue };
            let place = [
                Value::Integer(index),
                Value::Text(&chunk.source),
                Value::Integer(chunk.lines_before + entry.line),
            ];
            let (mut number, mut written, mut last_write) =
                (0, Ok(ControlFlow::Continue(())), Instant::now());
            let text = &mut page.report.text;
            let outcome =
                solvers::get(solving.solver).for_each_solution(puzzle, &limits, &mut |cells| {
                    number += 1;
                    style.format.inspect(|&format| {
                        write(text, format, (index, number), place, puzzle, cells)
                    });
                    if text.len() >= WRITE_AT || last_write.elapsed() >= WRITE_AFTER {
                        written = printer
                            .print(Report { text: std::mem::take(text), ..Report::default() });
                        last_write = Instant::now();
                    }
                    if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                });
            let _ = written?;
            page.report.tally.count("solutions", outcome.solutions);
            page.report.tally.count("at the limit", u64::from(outcome.end == End::Enough));
            outcomes.push(outcome);
        }
        page.report.tally.used(solving, chunk.batch.puzzles(), &outcomes);
        if printer.print(page.fill(&outcomes, &limits, |_, row| judge(row)))?.is_break() {
            break;
        }
    }
    printer.finish(ModeArgs { mode: ModeName::Sequential, threads: None })
}

/// A puzzle may have no row in a listing, so what cut it short goes to the diagnostics.
fn judge(row: &mut Row<'_>) -> Option<bool> {
    let status = row.verdict.status;
    if matches!(status, Status::Unsolvable | Status::Timeout) && row.verdict.error.is_none() {
        row.fault(status.word().to_owned());
    }
    Some(status.has_solution())
}

fn write(
    text: &mut Vec<u8>,
    format: Format,
    (index, number): (u64, u64),
    place: [Value<'_>; 3],
    puzzle: &Puzzle,
    cells: &[u8],
) {
    // Writing to memory cannot fail.
    let _ = match format {
        Format::Line => {
            puzzle.write_cells(cells, text);
            writeln!(text)
        }
        Format::Table => writeln!(text, "{index:>7}  {number:>9}  {}", puzzle.format_cells(cells)),
        Format::Grid => {
            writeln!(
                text,
                "{}",
                draw::captioned(index, &format!("solution {number}"), Some((puzzle, cells)))
            )
        }
        _ => {
            return Record::new(text, format, FIELDS)
                .with(place)
                .with([Value::Integer(number), Value::Cells(puzzle, cells)])
                .end();
        }
    };
}

fn epilogue(summary: &Summary) -> String {
    let listed = units::plural(summary.count("solutions"), "solution");
    match summary.count("at the limit") {
        0 => format!("{listed} listed\n"),
        cut => format!(
            "{listed} listed; {} reached --limit and may have more\n",
            units::plural(cut, "puzzle")
        ),
    }
}
