//! The chart of what each worker did.

use std::cmp::Reverse;

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;
use sudoku_modes::Mode;
use sudoku_report::units;

use crate::activity::Span;
use crate::charts::{NARROW, Result, label, svg};
use crate::colours::{self, GRID};
use crate::entry::Entry;

const LEFT: i32 = 135;
const WIDTH: i32 = 240;
/// No more blocks than this can be told apart in a row.
const MOST_BLOCKS: u32 = 60;

/// One fixed part is one block. Elsewhere, batches that are too close to tell apart become one, as long as they all are.
fn blocks(entry: &Entry, batches: &[Span]) -> Vec<Span> {
    let least = entry.stats.wall / if entry.mode == Some(Mode::Chunks) { 1 } else { MOST_BLOCKS };
    let mut blocks: Vec<Span> = Vec::new();
    for &batch in batches {
        match blocks.last_mut().filter(|last| batch.start - last.start < least) {
            Some(last) => {
                (last.end, last.own) = (last.end + (batch.end - batch.start), last.own + batch.own)
            }
            None => blocks.push(batch),
        }
    }
    blocks
}

/// A row for each of a program's threads, or for each worker of each mode, in its fastest entry with the most workers that had a core each. Each mode
/// has its own scale, and its time at the end. The threads of `split` come and go, so it has no rows.
pub fn draw(entries: &[Entry]) -> Result<Option<String>> {
    let order = |entry: &&Entry| (entry.oversubscribed, Reverse(entry.threads), entry.wall_nanos);
    let modes = entries.chunk_by(|a, b| a.mode == b.mode).filter(|own| !own[0].splits_search);
    let rows = |entry: &Entry| entry.stats.batches.len() as i32;
    let shown =
        modes.filter_map(|own| own.iter().filter(|entry| rows(entry) > 0).min_by_key(order));
    let shown = Vec::from_iter(shown);
    let row_height = |entry: &Entry| (96 / rows(entry)).clamp(2, 16);
    let height: i32 = shown.iter().map(|entry| row_height(entry) * rows(entry) + 12).sum();
    let chart = svg((NARROW, height as u32 + 10), |area| {
        let mut top = 10;
        for entry in &shown {
            let (row, first, wall, colour) =
                (row_height(entry), top, entry.stats.wall, colours::of_entry(entry));
            let x = |time| {
                LEFT + (f64::from(WIDTH)
                    * std::time::Duration::div_duration_f64(time, wall).min(1.0))
                    as i32
            };
            for batches in &entry.stats.batches {
                let bar = |from: i32, to: i32, style: ShapeStyle| {
                    area.draw(&Rectangle::new([(from, top), (to, top + (row - 2).max(1))], style))
                };
                bar(LEFT, LEFT + WIDTH, GRID.filled())?;
                for (Span { start, end, own }, shade) in
                    blocks(entry, batches).into_iter().zip([1.0, 0.75].into_iter().cycle())
                {
                    bar(x(start), x(start + own), colour.mix(shade).filled())?;
                    bar(x(start + own), x(end), colour.mix(0.2).filled())?;
                }
                top += row;
            }
            label(area, &entry.mode_label(), (LEFT - 7, (first + top) / 2), HPos::Right)?;
            label(
                area,
                &units::time(wall.as_nanos() as f64),
                (LEFT + WIDTH + 7, (first + top) / 2),
                HPos::Left,
            )?;
            top += 12;
        }
        Ok(())
    });
    chart.map(|chart| Some(chart).filter(|_| !shown.is_empty()))
}
