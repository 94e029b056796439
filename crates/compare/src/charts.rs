//! The report's charts, as SVG.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use sudoku_report::text::escape_controls;
use sudoku_report::units;

use crate::colours::{self, GRID, colours};
use crate::comparison::Comparison;
use crate::entry::{Entry, ranked_programs};

pub type Result<T> = std::result::Result<T, DrawingAreaErrorKind<std::io::Error>>;

const WIDE: u32 = 920;
pub const NARROW: u32 = 450;
const LEGEND_LINE: i32 = 18;

pub type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

pub fn font() -> TextStyle<'static> {
    ("sans-serif", 16).into()
}

pub fn svg(size: (u32, u32), draw: impl FnOnce(&Area<'_>) -> Result<()>) -> Result<String> {
    let mut text = String::new();
    {
        let area = SVGBackend::with_string(&mut text, size).into_drawing_area();
        area.fill(&WHITE)?;
        draw(&area)?;
        area.present()?;
    }
    Ok(text)
}

pub fn label(area: &Area<'_>, text: &str, at: (i32, i32), side: HPos) -> Result<()> {
    area.draw_text(text, &font().pos(Pos::new(side, VPos::Center)), at)
}

/// Where each name of a legend goes, with the first line at 0.
fn legend_places(items: &[(String, RGBColor)], width: u32) -> Vec<(i32, i32)> {
    let (mut left, mut top) = (60, 0);
    let place = |(name, _): &(String, RGBColor)| {
        let length = 7 * name.chars().count() as i32;
        if left + 21 + length > width as i32 {
            (left, top) = (60, top + LEGEND_LINE);
        }
        left += 40 + length;
        (left - 40 - length, top)
    };
    items.iter().map(place).collect()
}

pub fn legend_height(items: &[(String, RGBColor)], width: u32) -> u32 {
    (legend_places(items, width).last().map_or(0, |place| place.1) + 2 * LEGEND_LINE) as u32
}

pub fn legend(area: &Area<'_>, items: &[(String, RGBColor)]) -> Result<()> {
    for ((name, colour), (left, top)) in
        items.iter().zip(legend_places(items, area.dim_in_pixel().0))
    {
        let top = top + 14;
        area.draw(&Rectangle::new([(left, top - 2), (left + 16, top + 2)], colour.filled()))?;
        label(area, name, (left + 21, top), HPos::Left)?;
    }
    Ok(())
}

/// The powers of ten round some values.
pub fn decades(values: impl Iterator<Item = f64>) -> std::ops::Range<f64> {
    let (least, most) = values
        .filter(|&value| value > 0.0)
        .fold((f64::MAX, 1.0f64), |(least, most), value| (least.min(value), most.max(value)));
    10f64.powf((least.min(most) / 1.5).log10().floor())..10f64.powf((most * 1.01).log10().ceil())
}

/// Each solver's first entry, which is sequential if that was run, and its fastest; of a lone
/// solver, every entry.
pub fn solver_throughput(comparison: &Comparison) -> Result<Option<String>> {
    let mut bars = Vec::new();
    let is_lone = comparison.by_solver().count() == 1;
    for (entries, colour) in comparison.by_solver().zip(colours()) {
        if is_lone {
            bars.extend(entries.iter().map(|entry| (entry, colours::of_entry(entry))));
            continue;
        }
        let fastest =
            entries.iter().filter(|entry| entry.is_complete()).min_by_key(|entry| entry.rank);
        bars.push((&entries[0], colour));
        bars.extend(
            fastest.filter(|entry| entry.name() != entries[0].name()).map(|entry| (entry, colour)),
        );
    }
    throughput(&bars)
}

/// Each program's entries, in the order of the leaderboard.
pub fn program_throughput(programs: &[Entry]) -> Result<Option<String>> {
    let entries = ranked_programs(programs).into_iter().flatten();
    throughput(&Vec::from_iter(entries.map(|entry| (entry, colours::of_entry(entry)))))
}

/// On a log scale, the labels from 6 to 9 of a decade would run into each other.
fn rate_label(rate: &f64) -> String {
    Some(units::short(*rate))
        .filter(|label| !label.starts_with(['6', '7', '8', '9']))
        .unwrap_or_default()
}

fn throughput(bars: &[(&Entry, RGBColor)]) -> Result<Option<String>> {
    if bars.is_empty() {
        return Ok(None);
    }
    let (range, rows) =
        (decades(bars.iter().map(|(entry, _)| entry.puzzles_per_second)), bars.len() as f64);
    svg((WIDE, 65 + 28 * bars.len() as u32), |area| {
        let mut chart = ChartBuilder::on(area)
            .margin(10)
            .margin_left(225)
            .margin_right(110)
            .x_label_area_size(45)
            .build_cartesian_2d(range.clone().log_scale(), rows..0.0)?;
        let mut mesh = chart.configure_mesh();
        mesh.disable_y_mesh()
            .bold_line_style(GRID)
            .max_light_lines(0)
            .label_style(font())
            .x_label_formatter(&rate_label);
        mesh.x_desc("puzzles per second (log scale)").draw()?;
        for (&(entry, colour), row) in bars.iter().zip((0..).map(f64::from)) {
            let end = entry.puzzles_per_second.max(range.start);
            let (style, note) = if entry.is_complete() {
                (colour.filled(), "")
            } else {
                (colour.stroke_width(1), entry.status)
            };
            chart.draw_series([Rectangle::new(
                [(range.start, row + 0.15), (end, row + 0.85)],
                style,
            )])?;
            let (x, y) = chart.backend_coord(&(end, row + 0.5));
            label(
                area,
                &format!("{} {}", entry.solver, entry.mode_label()),
                (217, y),
                HPos::Right,
            )?;
            let rate = if entry.answered > 0 {
                units::figures(entry.puzzles_per_second)
            } else {
                String::new()
            };
            label(area, &format!("{rate} {note}"), (x + 6, y), HPos::Left)?;
        }
        Ok(())
    })
    .map(Some)
}

pub fn distribution(comparison: &Comparison) -> Result<Option<String>> {
    let curves = Vec::from_iter(
        comparison
            .by_solver()
            .map(|entries| &entries[0])
            .zip(colours())
            .filter(|(entry, _)| entry.max_nanos > Some(0)),
    );
    if curves.is_empty() {
        return Ok(None);
    }
    let range =
        decades(curves.iter().flat_map(|(entry, _)| &entry.percentiles).map(|&nanos| nanos as f64));
    svg((WIDE, 340), |area| {
        let mut chart = ChartBuilder::on(area)
            .margin(10)
            .margin_top(40)
            .margin_right(35)
            .x_label_area_size(45)
            .y_label_area_size(60)
            .build_cartesian_2d(range.clone().log_scale(), 0.0..100.0)?;
        let mut mesh = chart.configure_mesh();
        mesh.bold_line_style(GRID)
            .max_light_lines(0)
            .label_style(font())
            .y_labels(6)
            .x_desc("time per puzzle (log scale)")
            .y_desc("puzzles done within it");
        mesh.x_label_formatter(&|nanos| units::time(*nanos))
            .y_label_formatter(&|percent| format!("{percent:.0}%"))
            .draw()?;
        for (entry, colour) in &curves {
            let points = entry
                .percentiles
                .iter()
                .zip(0..)
                .map(|(&nanos, percent)| ((nanos as f64).max(range.start), f64::from(percent)));
            chart.draw_series(LineSeries::new(points, colour.stroke_width(2)))?;
        }
        legend(
            area,
            &Vec::from_iter(curves.iter().map(|(entry, colour)| (entry.solver_label(), *colour))),
        )
    })
    .map(Some)
}

pub fn slowest(entry: &Entry, colour: RGBColor) -> Result<String> {
    const LONGEST_NAME: usize = 24;
    svg((NARROW, 12 + 24 * entry.slowest.len() as u32), |area| {
        for (slow, y) in entry.slowest.iter().zip((18..).step_by(24)) {
            let place = Vec::from_iter(escape_controls(&slow.place).chars());
            let cut = place.len().saturating_sub(LONGEST_NAME);
            let end = 200
                + (175.0 * slow.nanos as f64 / entry.max_nanos.unwrap_or(0).max(1) as f64) as i32;
            label(
                area,
                &String::from_iter((cut > 0).then_some(&'…').into_iter().chain(&place[cut..])),
                (192, y),
                HPos::Right,
            )?;
            area.draw(&Rectangle::new([(200, y - 8), (end, y + 8)], colour.filled()))?;
            label(area, &units::time(slow.nanos as f64), (end + 6, y), HPos::Left)?;
        }
        Ok(())
    })
}
