//! Decides where each grid begins and ends, so that a damaged one borrows no rows from the next.

use std::collections::VecDeque;

use super::assemble::{Row, read_rows, usual_width, without_labels};
use super::row::RawRow;
use super::{overlap, spaces};
use crate::Shape;
use crate::one_line::annotations::Annotations;
use crate::read::draft::Item;
use crate::read::forms::tokens;
use crate::read::notation::{is_blank_or_zero, number};
use crate::read::{Cause, Options, ReadError};

/// Rows with no blank line between them.
#[derive(Clone)]
pub struct Paragraph {
    /// The blank lines before it.
    pub gap: usize,
    pub rows: Vec<RawRow>,
}

pub fn cut_all(paragraphs: Vec<Paragraph>, options: &Options, items: &mut Vec<Item>) {
    let mut paragraphs = VecDeque::from(paragraphs);
    while !paragraphs.is_empty() {
        cut_next(&mut paragraphs, options, items);
    }
}

/// Cuts grids from the front of a long run, and returns the rest, which may yet go on.
pub fn cut_front(
    paragraphs: Vec<Paragraph>,
    options: &Options,
    items: &mut Vec<Item>,
) -> Vec<Paragraph> {
    /// No grid is spread over more paragraphs than this.
    const KEPT: usize = 40;
    let mut paragraphs = VecDeque::from(paragraphs);
    while paragraphs.len() > KEPT
        || (paragraphs.len() > 1 && paragraphs.iter().any(|paragraph| paragraph.rows.len() > KEPT))
    {
        cut_next(&mut paragraphs, options, items);
    }
    if let Some(endless) = paragraphs.front_mut().filter(|paragraph| paragraph.rows.len() > KEPT) {
        let mut rows = std::mem::take(&mut endless.rows);
        drop_captions(&mut rows, items);
        let width = width_of(&rows).clamp(1, KEPT);
        let period = Spacing::fit(&rows[..rows.len().min(20 * width)], width, true)
            .next()
            .map_or(width, |spacing| width + spacing.gap);
        endless.rows = rows.split_off(rows.len() / period * period);
        cut_stack(rows, options, items);
    }
    paragraphs.retain(|paragraph| !paragraph.rows.is_empty());
    paragraphs.into()
}

fn cut_next(paragraphs: &mut VecDeque<Paragraph>, options: &Options, items: &mut Vec<Item>) {
    let Some(Paragraph { mut rows, .. }) = paragraphs.pop_front() else { return };
    drop_captions(&mut rows, items);
    if rows.is_empty() {
        return;
    }
    if let Some((taken, item)) =
        overlap::find(&rows, paragraphs.iter().map(|paragraph| &paragraph.rows[..]), options)
    {
        paragraphs.drain(..taken);
        return items.push(item);
    }
    spaces::fill_in(&mut rows);
    if !is_list_of_small_puzzles(&rows) {
        join_bands(&mut rows, paragraphs);
    }
    cut_stack(rows, options, items);
}

/// Drops what stands above or below the rows: a number, a word, the columns' labels, a rule of
/// dashes.
fn drop_captions(rows: &mut Vec<RawRow>, items: &mut Vec<Item>) {
    if rows.iter().any(|row| row.row.cells.iter().any(|cell| matches!(cell.as_str(), "." | "0")))
        && rows.iter().all(|row| row.is_dashes() || !row.text.contains(['-', '_', '*']))
    {
        rows.retain(|row| !row.is_dashes());
    }
    if rows.iter().any(|row| row.text.contains(['.', '0'])) || rows.len() == 1 {
        rows.retain(|row| !row.text.trim_matches(' ').is_empty());
    }
    while let Some(first) = rows.first() {
        let width = width_of(&rows[1..]);
        let band = Shape::default_box(width).map_or(width, |(rows, _)| rows).max(2);
        let is_footed = rows.len() > 2
            && first.is_header()
            && rows[rows.len() - 1].row.cells == first.row.cells;
        let is_extra = rows.len() == 1
            || (rows.len() - usize::from(is_footed)) % band == 1
            || (rows.len() - 1).is_multiple_of(width.max(1));
        let is_narrow = first.width() + 2 < width
            && rows[1..].iter().any(|row| row.row.cells.iter().any(|cell| is_blank_or_zero(cell)));
        if let Some(value) = first.as_number().filter(|_| {
            is_narrow
                || (is_extra && (rows.len() == 1 || first.width() != width || rows.len() > width))
        }) {
            items.push(Item::Number(first.row.line, value));
        } else if first.is_wordy() && (is_narrow || is_extra) {
            items.push(Item::Text(first.row.line, first.text.trim().to_owned()));
        } else if first.is_header() && (is_extra || first.row.cells[0].is_empty()) {
            rows.truncate(rows.len() - usize::from(is_footed));
        } else if !(first.is_dashes() && rows.len() == 1) {
            break;
        }
        rows.remove(0);
    }
    if rows.len() == 10 && rows[9].is_header() && width_of(&rows[..9]) == 9 {
        rows.pop();
    }
    // Numbers or words between grids that no blank line parts.
    let width = width_of(rows);
    let mut since = 0;
    rows.retain(|row| {
        let is_caption = since % width.max(1) == 0
            && since > 0
            && row.width() + 2 < width
            && (row.as_number().is_some() || row.is_wordy());
        since += usize::from(!is_caption);
        !is_caption
    });
}

fn plain(rows: &[RawRow]) -> Vec<Row> {
    rows.iter().map(|raw| raw.row.clone()).collect()
}

/// The side of the grid that these rows begin.
fn width_of(rows: &[RawRow]) -> usize {
    if !rows.is_empty() && rows.iter().take(99).all(|row| row.width() == 9) {
        return 9;
    }
    let labelled = usual_width(&without_labels(plain(&rows[..rows.len().min(9)])));
    if rows.len() > 9 && labelled == usual_width(&plain(&rows[..9])) {
        usual_width(&plain(&rows[..rows.len().min(99)]))
    } else {
        labelled
    }
}

/// Whether each row is a whole 4x4 or 6x6, rather than a row of a 16x16 or a 36x36.
fn is_list_of_small_puzzles(rows: &[RawRow]) -> bool {
    let width = width_of(rows);
    let is_small = |cell: &String| {
        is_blank_or_zero(cell) || number(cell).is_some_and(|value| value <= width.isqrt())
    };
    let is_blank_grid = rows.len() >= 4
        && rows.iter().all(|row| row.row.cells.iter().all(|cell| is_blank_or_zero(cell)));
    matches!(width, 16 | 25 | 36)
        && !is_blank_grid
        && 2 * rows.iter().filter(|row| row.row.cells.iter().all(is_small)).count() > rows.len()
        && rows.iter().any(|row| rows.len() < 4 || has_repeat(&row.row.cells))
}

fn has_repeat(cells: &[String]) -> bool {
    cells.iter().enumerate().any(|(at, cell)| !is_blank_or_zero(cell) && cells[..at].contains(cell))
}

/// Appends the grid's other bands, if blank lines part them.
fn join_bands(rows: &mut Vec<RawRow>, following: &mut VecDeque<Paragraph>) {
    let width = width_of(rows);
    // One stray blank line in a grid.
    if let Some(rest) =
        following.front_mut().filter(|rest| rest.gap == 1 && rows.len() + rest.rows.len() == width)
        && rows.iter().chain(&rest.rows).all(|row| row.width() == width)
    {
        rows.append(&mut rest.rows);
        following.pop_front();
        return;
    }
    let Some(second) = following.front().filter(|_| 2 * rows.len() <= width.max(1)) else { return };
    let usual = Shape::default_box(width).map_or(1, |(rows, _)| rows);
    let band = if second.rows.len() == rows.len() && width.is_multiple_of(rows.len()) {
        rows.len()
    } else {
        usual
    };
    let gap = second.gap;
    for _ in 1..width / band {
        let Some(next) =
            following.front_mut().filter(|next| next.gap <= gap && next.rows.len() <= band + 1)
        else {
            return;
        };
        spaces::fill_in(&mut next.rows);
        if width_of(&next.rows).abs_diff(width) > 2 {
            return;
        }
        rows.append(&mut next.rows);
        following.pop_front();
    }
}

/// How a spreadsheet's empty rows stand before and between its grids.
#[derive(Clone, Copy)]
struct Spacing {
    lead: usize,
    gap: usize,
}

impl Spacing {
    /// The spacings under which every row outside a grid is empty. If `endless`, the last grid may
    /// be cut short.
    fn fit(rows: &[RawRow], width: usize, endless: bool) -> impl Iterator<Item = Self> {
        let all = (0..4).flat_map(|lead| (0..4).map(move |gap| Self { lead, gap }));
        let last = rows.iter().rposition(|row| !row.is_empty()).unwrap_or(0);
        let mut fitting: Vec<Self> = all
            .filter(|&Self { lead, gap }| {
                let period = width + gap;
                let is_outside = |at: usize| at < lead || (at - lead) % period >= width;
                let end = lead + last.saturating_sub(lead) / period * period + width;
                (endless || end <= rows.len())
                    && rows.iter().enumerate().all(|(at, row)| row.is_empty() || !is_outside(at))
            })
            .collect();
        if endless {
            fitting.sort_by_key(|spacing| std::cmp::Reverse(spacing.gap));
        }
        fitting.into_iter()
    }
}

/// Cuts rows with no blank line between them into one or more grids.
fn cut_stack(rows: Vec<RawRow>, options: &Options, items: &mut Vec<Item>) {
    let Some(first) = rows.first().map(|raw| raw.row.line) else { return };
    if is_list_of_small_puzzles(&rows) {
        let read = |Row { line, cells }: &Row| {
            Item::entry(
                *line,
                tokens::read(
                    &Vec::from_iter(cells.iter().map(String::as_str)),
                    Annotations::default(),
                    options,
                ),
            )
        };
        return items.extend(rows.iter().map(|raw| read(&raw.row)));
    }
    if rows.len() < 9 && rows.iter().all(RawRow::is_empty) {
        return;
    }
    let width = width_of(&rows).max(1);
    let spacings: Vec<Spacing> = Spacing::fit(&rows, width, false).collect();
    let Some(&Spacing { lead, gap }) = spacings.first().filter(|_| width >= 4) else {
        return cut_uneven(&rows, width, options, items);
    };
    if spacings.iter().any(|other| other.lead != lead) && rows.iter().any(|row| !row.is_empty()) {
        let cause = Cause::UnclearStart(rows[lead].row.line);
        items.push(Item::Warning(ReadError::new(first, cause)));
    }
    let last = rows.iter().rposition(|row| !row.is_empty()).unwrap_or(0);
    for start in (lead..=last.max(lead)).step_by(width + gap) {
        items.extend(read_rows(&plain(&rows[start..start + width]), options));
    }
}

/// Rows that make no whole number of grids. There is no telling which grid is short, so none is
/// read.
fn cut_uneven(rows: &[RawRow], width: usize, options: &Options, items: &mut Vec<Item>) {
    let grids = (rows.len() + width / 2) / width;
    if grids <= 1 || width < 4 {
        return items.extend(read_rows(&plain(rows), options));
    }
    let (first, last) = (rows[0].row.line, rows[rows.len() - 1].row.line);
    let cause = Cause::UnevenStack { first, last, rows: rows.len(), size: width };
    items.extend(
        rows.chunks(width).take(grids).map(|grid| Item::fault(grid[0].row.line, cause.clone())),
    );
}
