//! Decides where each grid begins and ends, so that a damaged one borrows no rows from the next.

use std::collections::VecDeque;

use super::assemble::{Row, usual_width, without_labels};
use super::row::RawRow;
use super::stack::Stack;
use super::{overlap, spaces};
use crate::Shape;
use crate::one_line::annotations::Annotations;
use crate::read::draft::{Draft, Item, Written};
use crate::read::error::excerpt;
use crate::read::forms::tokens;
use crate::read::notation::{is_blank_or_zero, number};
use crate::read::{Cause, Options};

/// Rows with no blank line between them.
#[derive(Clone)]
pub struct Paragraph {
    /// The blank lines before it.
    pub gap: usize,
    pub rows: Vec<RawRow>,
}

/// Cuts grids from the front until just `kept` paragraphs are left, or fewer.
pub fn cut_front(
    paragraphs: &mut VecDeque<Paragraph>,
    kept: usize,
    options: &Options,
    items: &mut Vec<Item>,
) {
    while paragraphs.len() > kept {
        cut_next(paragraphs, options, items);
    }
}

fn cut_next(paragraphs: &mut VecDeque<Paragraph>, options: &Options, items: &mut Vec<Item>) {
    let Some(Paragraph { mut rows, .. }) = paragraphs.pop_front() else { return };
    if let Some(item) = triples(&rows) {
        return items.push(item);
    }
    drop_captions(&mut rows, None, items);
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
    let mut stack = None;
    stack_up(rows, &mut stack, options, items);
    stack.into_iter().for_each(|stack| stack.finish(options, items));
}

/// Drops what stands above or below the rows: a number, a word, the columns' labels, a rule of
/// dashes. Rows that continue a `stack` have nothing above them.
pub fn drop_captions(rows: &mut Vec<RawRow>, stack: Option<&Stack>, items: &mut Vec<Item>) {
    if rows.iter().any(|row| row.row.cells.iter().any(|cell| matches!(cell.as_str(), "." | "0")))
        && rows.iter().all(|row| row.is_dashes() || !row.text.contains(['-', '_', '*']))
    {
        rows.retain(|row| !row.is_dashes());
    }
    if rows.iter().any(|row| row.text.contains(['.', '0'])) || rows.len() == 1 {
        rows.retain(|row| !row.text.trim_matches(' ').is_empty());
    }
    while let Some(first) = rows.first().filter(|_| stack.is_none()) {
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
        } else if !(first.is_dashes() && rows.len() == 1 || tokens::is_size(&first.text)) {
            break;
        }
        rows.remove(0);
    }
    if rows.len() == 10 && rows[9].is_header() && width_of(&rows[..9]) == 9 {
        rows.pop();
    }
    // Numbers or words between grids that no blank line parts.
    let (width, mut since) =
        stack.map_or_else(|| (width_of(rows), 0), |stack| (stack.width, stack.rows));
    rows.retain(|row| {
        let is_caption = since % width.max(1) == 0
            && since > 0
            && row.width() + 2 < width
            && (row.as_number().is_some() || row.is_wordy() || tokens::is_size(&row.text));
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
        && rows.iter().any(|row| rows.len() < 4 || row.row.has_repeat())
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
    let is_even = second.rows.len() == rows.len() && width.is_multiple_of(rows.len());
    let band = if is_even { rows.len() } else { usual };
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

/// Adds rows to a stack, which is begun if there is none. A list of small puzzles needs no stack.
pub fn stack_up(
    rows: Vec<RawRow>,
    stack: &mut Option<Stack>,
    options: &Options,
    items: &mut Vec<Item>,
) {
    if stack.is_none() && is_list_of_small_puzzles(&rows) {
        return items.extend(rows.iter().map(|RawRow { row, .. }| {
            let cells = Vec::from_iter(row.cells.iter().map(String::as_str));
            Item::entry(row.line, tokens::read(&cells, Annotations::default(), options))
        }));
    }
    let stack = stack.get_or_insert_with(|| Stack::new(width_of(&rows)));
    rows.into_iter().for_each(|raw| stack.push(raw.row));
}

/// A classic puzzle as a row, a column and a digit on each line, perhaps after how many there are.
/// Rows and columns count from 1, unless one of them is 0.
fn triples(rows: &[RawRow]) -> Option<Item> {
    let rows =
        rows.split_first().filter(|(first, _)| first.width() < 3).map_or(rows, |(_, rest)| rest);
    let numbers = |raw: &RawRow| {
        Some([
            number(raw.row.cells.first()?)?,
            number(raw.row.cells.get(1)?)?,
            number(raw.row.cells.get(2)?)?,
        ])
        .filter(|_| raw.width() == 3)
    };
    let all: Vec<[usize; 3]> =
        rows.iter().map(numbers).collect::<Option<_>>().filter(|_| rows.len() >= 4)?;
    let (first, mut clues) =
        (usize::from(all.iter().all(|[row, column, _]| row.min(column) > &0)), [0; 81]);
    for ([row, column, digit], raw) in all.into_iter().zip(rows) {
        match clues
            .get_mut(9 * (row - first).min(9) + (column - first).min(9))
            .filter(|_| column - first < 9 && digit <= 9)
        {
            Some(clue) if *clue == 0 => *clue = digit as u8,
            _ => return Some(Item::fault(raw.row.line, Cause::BadTriple(excerpt(&raw.text)))),
        }
    }
    Some(Item::entry(rows[0].row.line, Ok(Draft::square(clues.into(), 9, Written::Grid))))
}
