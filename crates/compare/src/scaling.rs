//! The charts of how the modes scale: measured speed-up, projected speed-up, and batch sizes.

use plotters::prelude::*;
use sudoku_modes::Mode;
use sudoku_report::units;

use crate::charts::{NARROW, Result, decades, font, legend, legend_height, svg};
use crate::colours::{self, GREY, GRID, colours};
use crate::entry::Entry;
use crate::projection::{Projection, WORKERS};

const HEIGHT: u32 = 260;
/// Charts side by side line up if their legends have no more lines than fit in this.
const LEAST_LEGEND_HEIGHT: u32 = 72;

/// A named line through points, each with the ends of its error bar.
struct Line {
    name: String,
    colour: RGBColor,
    points: Vec<(f64, f64, Option<[f64; 2]>)>,
}

/// Gathers points into lines by their names. A line keeps its usual colour, unless another has it already.
fn lines(
    points: impl Iterator<Item = (String, RGBColor, (f64, f64, Option<[f64; 2]>))>,
) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for (name, usual, point) in points {
        let mut unused = [usual]
            .into_iter()
            .chain(colours().take(Mode::ALL.len()))
            .filter(|&colour| lines.iter().all(|line| line.colour != colour));
        let colour = unused.next().unwrap_or(GREY);
        match lines.iter_mut().find(|line| line.name == name) {
            Some(line) => line.points.push(point),
            None => lines.push(Line { name, colour, points: vec![point] }),
        }
    }
    lines
}

/// What a chart's axes say. The caller gives points in their terms, logarithms if need be.
struct Axes<'a> {
    titles: [&'a str; 2],
    x: std::ops::Range<f64>,
    y: std::ops::Range<f64>,
    labels: [fn(f64) -> String; 2],
    ideal: Vec<(f64, f64)>,
    is_dashed: bool,
}

fn draw(axes: &Axes<'_>, lines: &[Line]) -> Result<Option<String>> {
    if lines.is_empty() {
        return Ok(None);
    }
    let ideal = (!axes.ideal.is_empty()).then(|| ("ideal".to_owned(), GREY));
    let names = lines.iter().map(|line| (line.name.clone(), line.colour));
    let names = Vec::from_iter(ideal.into_iter().chain(names));
    let top = legend_height(&names, NARROW).max(LEAST_LEGEND_HEIGHT);
    let chart = svg((NARROW, top + HEIGHT), |area| {
        let mut chart = ChartBuilder::on(area)
            .margin(10)
            .margin_top(top)
            .margin_right(20)
            .x_label_area_size(42)
            .y_label_area_size(75)
            .build_cartesian_2d(axes.x.clone(), axes.y.clone())?;
        let (x_label, y_label) = (|x: &f64| axes.labels[0](*x), |y: &f64| axes.labels[1](*y));
        let mut mesh = chart.configure_mesh();
        mesh.bold_line_style(GRID).max_light_lines(0).label_style(font()).x_labels(9).y_labels(6);
        mesh.x_label_formatter(&x_label)
            .y_label_formatter(&y_label)
            .x_desc(axes.titles[0])
            .y_desc(axes.titles[1])
            .draw()?;
        chart.draw_series(DashedLineSeries::new(axes.ideal.clone(), 2, 4, GREY.stroke_width(2)))?;
        for Line { colour, points, .. } in lines {
            let (path, style) =
                (points.iter().map(|&(x, y, _)| (x, y)), colour.filled().stroke_width(2));
            if axes.is_dashed {
                chart.draw_series(DashedLineSeries::new(path, 8, 4, style))?;
            } else {
                chart.draw_series(LineSeries::new(path, style).point_size(3))?;
            }
            chart.draw_series(points.iter().filter_map(|&(x, y, bar)| {
                bar.map(|[low, high]| {
                    ErrorBar::new_vertical(x, low, y, high, colour.stroke_width(1), 8)
                })
            }))?;
        }
        legend(area, &names)
    });
    chart.map(Some)
}

/// A label only where the value is a whole number.
fn whole(value: f64, label: fn(f64) -> String) -> String {
    if (value - value.round()).abs() < 1e-6 { label(value.round()) } else { String::new() }
}

fn power_of_two(exponent: f64) -> String {
    whole(exponent, |exponent| {
        format!("{}{}", if exponent < 0.0 { "1/" } else { "" }, exponent.abs().exp2())
    })
}

fn series_name(mode: Mode, batch_size: Option<usize>) -> String {
    format!("{mode}{}", batch_size.map(|size| format!("/{size}")).unwrap_or_default())
}

/// A line for each mode, or for each program. `None` without a complete entry to compare with.
pub fn speedup<'a>(
    entries: impl IntoIterator<Item = &'a Entry>,
    cores: usize,
) -> Result<Option<String>> {
    let lines =
        lines(entries.into_iter().filter(|entry| !entry.is_sequential()).filter_map(|entry| {
            let name =
                entry.mode.map_or(entry.solver.clone(), |mode| series_name(mode, entry.batch_size));
            Some((
                name,
                colours::of_entry(entry),
                (entry.threads as f64, entry.speedup?, entry.speedup_range),
            ))
        }));
    let points = || lines.iter().flat_map(|line| &line.points);
    let most = points().map(|point| point.0).fold(2.0, f64::max);
    // More workers than cores can gain nothing, so the ideal stops there.
    let ideal = most.min(cores as f64);
    let top = points().map(|&(_, y, bar)| bar.map_or(y, |[_, high]| high)).fold(ideal, f64::max);
    let axes = Axes {
        titles: ["workers", "speed-up"],
        x: 0.9..most + 0.1,
        y: 0.0..1.05 * top,
        labels: [
            |workers| whole(workers, |workers| workers.to_string()),
            |speedup| format!("{speedup:.1}"),
        ],
        ideal: vec![(1.0, 1.0), (ideal, ideal)],
        is_dashed: false,
    };
    draw(&axes, &lines)
}

pub fn projected(projections: &[Projection], solver: &str) -> Result<Option<String>> {
    let lines = lines(projections.iter().filter(|each| each.solver == solver).map(|each| {
        (
            series_name(each.mode, each.batch_size),
            colours::of_mode(each.mode),
            (
                (each.threads as f64).log2(),
                each.speedup.log2(),
                Some(each.speedup_range.map(f64::log2)),
            ),
        )
    }));
    let least = (WORKERS[0] as f64).log2();
    let most =
        lines.iter().flat_map(|line| &line.points).map(|point| point.0).fold(least, f64::max);
    // One point makes no curve, and the table has it.
    if most == least {
        return Ok(None);
    }
    let bottom = lines
        .iter()
        .flat_map(|line| &line.points)
        .filter_map(|point| Some(point.2?[0]))
        .fold(0.0, f64::min);
    let axes = Axes {
        titles: ["workers (projected, not measured)", "projected speed-up"],
        x: least..most,
        y: bottom.floor()..most,
        labels: [power_of_two, power_of_two],
        ideal: vec![(least, least), (most, most)],
        is_dashed: true,
    };
    draw(&axes, &lines)
}

/// `None` unless batch sizes were given.
pub fn batch_sizes(entries: &[Entry]) -> Result<Option<String>> {
    let most_workers = entries.iter().map(|entry| entry.threads).max().unwrap_or(1);
    let shown = || {
        entries.iter().filter(|entry| {
            entry.is_complete() && (entry.threads == most_workers || entry.is_sequential())
        })
    };
    let lines = lines(shown().filter_map(|entry| {
        let point = ((entry.batch_size? as f64).log10(), entry.puzzles_per_second.log10(), None);
        Some((
            crate::race::mode_name(entry.mode?.name(), entry.threads, None),
            colours::of_entry(entry),
            point,
        ))
    }));
    let largest =
        lines.iter().flat_map(|line| &line.points).map(|point| point.0).fold(1.0, f64::max);
    let rates = decades(shown().map(|entry| entry.puzzles_per_second));
    let power_of_ten = |exponent| whole(exponent, |exponent| units::short(10f64.powf(exponent)));
    let axes = Axes {
        titles: ["puzzles in a batch", "puzzles per second"],
        x: 0.0..largest.ceil(),
        y: rates.start.log10()..rates.end.log10(),
        labels: [power_of_ten, power_of_ten],
        ideal: Vec::new(),
        is_dashed: false,
    };
    draw(&axes, &lines)
}
