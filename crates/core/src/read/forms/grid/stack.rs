//! Grids with no blank line between them.
//!
//! Where a row is missing there is no telling whose it was, and every grid after it would be cut
//! wrongly. So no grid of a stack is read until its end is seen.

use super::assemble::{Row, read_rows};
use crate::read::draft::Item;
use crate::read::forms::tokens;
use crate::read::spool::{Shelf, Spool};
use crate::read::{Cause, Options};

pub struct Stack {
    pub width: usize,
    pub rows: usize,
    spool: Result<Spool<Row>, Cause>,
    shelf: Shelf,
    /// The first few rows' lines, and the last one's.
    first_lines: Vec<u64>,
    last_line: u64,
    last_filled: Option<usize>,
    /// How many of a spreadsheet's empty rows may stand before the grids, and between them.
    spacings: Vec<(usize, usize)>,
    /// Which of the last rows were empty, and for each gap how often one came a grid after another.
    empty: u64,
    echoes: [usize; 4],
}

impl Stack {
    pub fn new(width: usize) -> Self {
        let spacings = (0..4).flat_map(|lead| (0..4).map(move |gap| (lead, gap))).collect();
        Self {
            width: width.max(1),
            rows: 0,
            spool: Ok(Spool::default()),
            shelf: Shelf::default(),
            first_lines: Vec::new(),
            last_line: 0,
            last_filled: None,
            spacings,
            empty: 0,
            echoes: [0; 4],
        }
    }

    pub fn push(&mut self, row: Row) {
        let Row { line, cells } = &row;
        self.empty <<= 1;
        if cells.iter().all(String::is_empty) {
            self.empty |= 1;
            let is_echo =
                |gap: usize| self.empty.unbounded_shr((self.width + gap) as u32) as usize & 1;
            (0..4).for_each(|gap| self.echoes[gap] += is_echo(gap));
        } else {
            let (at, width) = (self.rows, self.width);
            self.spacings.retain(|&(lead, gap)| at >= lead && (at - lead) % (width + gap) < width);
            self.last_filled = Some(at);
        }
        self.first_lines.extend((self.rows < 4).then_some(line));
        (self.rows, self.last_line) = (self.rows + 1, *line);
        let weight = 64 * cells.len();
        if let Ok(Err(error)) =
            self.spool.as_mut().map(|spool| spool.push(row, weight, &self.shelf))
        {
            self.spool = Err(error);
        }
    }

    pub fn finish(mut self, options: &Options, items: &mut Vec<Item>) {
        let (width, count, last) = (self.width, self.rows, self.last_filled.unwrap_or(0));
        let Some(&first) = self.first_lines.first().filter(|_| self.last_filled.is_some()) else {
            return;
        };
        let grids_with =
            |&(lead, gap): &(usize, usize)| last.saturating_sub(lead) / (width + gap) + 1;
        self.spacings.retain(|spacing @ &(lead, gap)| {
            width >= 4 && lead + grids_with(spacing) * (width + gap) - gap <= count
        });
        // Empty rows at a steady distance part the grids, even if the count would suit another cut.
        if let Some(steady) = (0..4)
            .max_by_key(|&gap| self.echoes[gap])
            .filter(|&gap| self.echoes[gap] > 1 + count / width / 2)
        {
            self.spacings.retain(|&(_, gap)| gap == steady);
        }
        let mut rows = match self.spool {
            Ok(spool) => spool.into_items(&self.shelf).map_while(Result::ok),
            Err(cause) => return items.push(Item::fault(first, cause)),
        };
        let (options, nearest) = (options.clone(), (count + width / 2) / width);
        let grids: Box<dyn Iterator<Item = Item> + Send> = match self.spacings.first() {
            Some(spacing @ &(lead, gap)) => {
                if self.spacings.iter().any(|other| other.0 != lead) {
                    items.push(Item::warning(first, Cause::UnclearStart(self.first_lines[lead])));
                }
                Box::new((0..grids_with(spacing)).flat_map(move |grid| {
                    read_rows(
                        &Vec::from_iter(
                            rows.by_ref().skip(if grid == 0 { lead } else { gap }).take(width),
                        ),
                        &options,
                    )
                }))
            }
            None if nearest <= 1 && count < 100 => {
                Box::new(read_rows(&Vec::from_iter(rows), &options).into_iter())
            }
            None => {
                let sample = Vec::from_iter(rows.by_ref().take(36));
                let is_odd = |row: &&Row| {
                    row.has_repeat() || row.cells.len() != width || !tokens::are_cells(&cells(row))
                };
                if width < 4 || 5 * sample.iter().filter(is_odd).count() > 3 * sample.len() {
                    return items.extend(
                        sample
                            .first()
                            .map(|row| Item::fault(first, tokens::not_understood(&cells(row)))),
                    );
                }
                let rows = sample.into_iter().chain(rows);
                let cause =
                    Cause::UnevenStack { first, last: self.last_line, rows: count, size: width };
                let starts = rows.step_by(width).take(nearest.max(1));
                Box::new(starts.map(move |row| Item::fault(row.line, cause.clone())))
            }
        };
        if count < 100 { items.extend(grids) } else { items.push(Item::Many(grids)) }
    }
}

fn cells(row: &Row) -> Vec<&str> {
    row.cells.iter().map(String::as_str).collect()
}
