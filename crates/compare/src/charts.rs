//! The report's charts, as SVG.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use sudoku_modes::Mode;
use sudoku_report::text::escape_controls;
use sudoku_report::units;

use crate::comparison::Comparison;
use crate::entry::Entry;

pub type Result<T> = std::result::Result<T, DrawingAreaErrorKind<std::io::Error>>;

const WIDE: u32 = 920;
pub const NARROW: u32 = 450;
pub const GRID: RGBColor = RGBColor(228, 228, 228);
/// Okabe and Ito's colours, which colour-blind readers can tell apart.
const COLOURS: [RGBColor; 8] = [
    RGBColor(213, 94, 0),
    RGBColor(230, 159, 0),
    RGBColor(0, 158, 115),
    RGBColor(0, 114, 178),
    RGBColor(204, 121, 167),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
    RGBColor(190, 175, 20),
];

/// A colour for each series, however many there are.
pub fn colours() -> impl Iterator<Item = RGBColor> {
    COLOURS.into_iter().cycle()
}

/// A mode has the same colour in every chart. `None` stands for a program.
pub fn colour_of(mode: Option<Mode>) -> RGBColor {
    const PROGRAM: RGBColor = RGBColor(110, 70, 170);
    mode.map_or(PROGRAM, |mode| {
        COLOURS[match mode {
            Mode::Rayon => 0,
            Mode::Processes => 1,
            Mode::Chunks => 2,
            Mode::Threads => 3,
            Mode::Spawn => 4,
            Mode::Stealing => 5,
            Mode::Sequential => 6,
            Mode::Split => 7,
        }]
    })
}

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

pub fn legend(area: &Area<'_>, items: &[(String, RGBColor)], top: i32) -> Result<()> {
    let (mut left, mut top) = (60, top);
    for (name, colour) in items {
        if left + 21 + 7 * name.len() as i32 > area.dim_in_pixel().0 as i32 {
            (left, top) = (60, top + 18);
        }
        area.draw(&Rectangle::new([(left, top - 2), (left + 16, top + 2)], colour.filled()))?;
        label(area, name, (left + 21, top), HPos::Left)?;
        left += 40 + 7 * name.len() as i32;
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
pub fn throughput(comparison: &Comparison) -> Result<String> {
    let mut bars = Vec::new();
    let is_lone = comparison.by_solver().filter(|entries| entries[0].mode.is_some()).count() == 1;
    for (entries, colour) in comparison.by_solver().zip(colours()) {
        if is_lone {
            bars.extend(entries.iter().map(|entry| (entry, colour_of(entry.mode))));
            continue;
        }
        let fastest =
            entries.iter().filter(|entry| entry.is_complete()).min_by_key(|entry| entry.rank);
        bars.push((&entries[0], colour));
        bars.extend(
            fastest.filter(|entry| entry.name() != entries[0].name()).map(|entry| (entry, colour)),
        );
    }
    let (range, rows) =
        (decades(bars.iter().map(|(entry, _)| entry.puzzles_per_second)), bars.len() as f64);
    svg((WIDE, 65 + 28 * bars.len() as u32), |area| {
        let mut chart = ChartBuilder::on(area)
            .margin(10)
            .margin_left(215)
            .margin_right(110)
            .x_label_area_size(45)
            .build_cartesian_2d(range.clone().log_scale(), rows..0.0)?;
        let mut mesh = chart.configure_mesh();
        mesh.disable_y_mesh()
            .bold_line_style(GRID)
            .max_light_lines(0)
            .label_style(font())
            .x_label_formatter(&|rate| units::short(*rate));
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
                (207, y),
                HPos::Right,
            )?;
            label(
                area,
                &format!("{} {note}", units::figures(entry.puzzles_per_second)),
                (x + 6, y),
                HPos::Left,
            )?;
        }
        Ok(())
    })
}

pub fn distribution(comparison: &Comparison) -> Result<String> {
    let curves = Vec::from_iter(
        comparison
            .by_solver()
            .map(|entries| &entries[0])
            .zip(colours())
            .filter(|(entry, _)| entry.max_nanos > Some(0)),
    );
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
        let name = |entry: &Entry| {
            if entry.is_complete() {
                entry.solver.clone()
            } else {
                format!("{} ({})", entry.solver, entry.status)
            }
        };
        legend(
            area,
            &Vec::from_iter(curves.iter().map(|(entry, colour)| (name(entry), *colour))),
            16,
        )
    })
}

pub fn slowest(entry: &Entry, colour: usize) -> Result<String> {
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
            area.draw(&Rectangle::new(
                [(200, y - 8), (end, y + 8)],
                COLOURS[colour % COLOURS.len()].filled(),
            ))?;
            label(area, &units::time(slow.nanos as f64), (end + 6, y), HPos::Left)?;
        }
        Ok(())
    })
}
