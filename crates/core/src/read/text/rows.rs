//! Gathers rows until a line of another kind comes, since a row's meaning depends on its neighbours.

use super::entries::Entries;
use super::paragraphs::{Cutter, add_caption, paragraph};
use super::scanned::ScannedRow;
use crate::read::error::{Cause, ReadError};

/// What a paragraph is can depend on so many rows after it, as the first band of a large grid does.
const LOOKAHEAD: usize = 40;

#[derive(Default)]
pub struct Rows<'t> {
    rows: Vec<ScannedRow<'t>>,
    /// The words after some of the rows, with their lines.
    notes: Vec<(u64, &'t str)>,
    /// The blank lines since the last row, and whether a border came last.
    gap: u16,
    is_after_border: bool,
}

impl<'t> Rows<'t> {
    /// The width of the last row.
    pub fn width(&self) -> usize {
        self.rows.last().map_or(0, ScannedRow::width)
    }

    /// Whether whole grids that came next would be read as they are. Only a caption, or rows that a blank line ends,
    /// may wait before them.
    pub fn may_begin_grids(&self) -> bool {
        match &self.rows[..] {
            [] => true,
            [only] if self.gap == 0 => {
                only.width() < 7 && only.is_caption() && !only.text.contains("  ")
            }
            [.., last] => self.gap > 0 && last.gap == 0,
        }
    }

    /// Whether those grids may have a blank line between their bands, so that they cannot be bands of one that waits.
    pub fn may_begin_bands(&self) -> bool {
        self.width() < 7 || self.gap > 1
    }

    /// Takes a blank line, and returns whether it stands after a row.
    pub fn blank(&mut self) -> bool {
        (self.gap, self.is_after_border) = (self.gap.saturating_add(1), false);
        !self.rows.is_empty()
    }

    /// Two borders in a row are the foot of one grid and the head of the next.
    pub fn border(&mut self) {
        self.gap = self.gap.saturating_add(self.is_after_border.into());
        self.is_after_border = true;
    }

    pub fn note(&mut self, line: u64, words: &'t str) {
        self.notes.extend(Some((line, words)).filter(|_| !words.is_empty()));
    }

    #[inline]
    pub fn push(
        &mut self,
        row: ScannedRow<'t>,
        entries: &mut Entries<'t, '_, '_>,
    ) -> Result<(), ReadError> {
        // A short number or word above a row is a caption, and ends whatever came before it.
        let is_caption = |above: &mut ScannedRow<'_>| {
            above.width() + 2 < row.width()
                && (row.width() >= 9 || row.shows_blanks())
                && !above.text.contains("  ")
                && above.is_caption()
        };
        if let Some(caption) = self.rows.pop_if(is_caption) {
            self.flush(true, entries);
            add_caption(&caption, entries);
        }
        let mut row = row;
        (row.gap, self.gap, self.is_after_border) = (self.gap, 0, false);
        self.rows.push(row);
        if row.width() != 9 && self.has_trimmed_tabs() {
            self.rows.clear();
            return Err(Cause::TrimmedTabs.at(row.line));
        }
        Ok(())
    }

    /// Whether an editor has cut the tabs off a sheet's rows, which makes its empty rows blank lines.
    fn has_trimmed_tabs(&self) -> bool {
        let rows = || self.rows.iter().rev().take(9);
        let is_trimmed = |text: &str| {
            text.contains('\t') && !text.ends_with('\t') && !text.contains(['.', '0', '-'])
        };
        rows().all(|row| is_trimmed(row.text))
            && rows().any(|row| row.text.contains("\t\t") && row.width() == 9)
            && rows().filter(|row| row.width() < 9).count() >= 2
    }

    /// Drops the rows of a last grid whose other rows will not come.
    pub fn drop_unfinished(&mut self) {
        let start = self.rows.iter().rposition(|row| row.gap > 0).unwrap_or(0);
        if self.gap == 0 && self.rows.len() - start < 9 {
            self.rows.truncate(start);
        }
    }

    /// Reads the grids. Unless the rows `are_all` that there are, it leaves out those that more rows could change.
    #[inline]
    pub fn flush(&mut self, are_all: bool, entries: &mut Entries<'t, '_, '_>) {
        if self.rows.is_empty() {
            return;
        }
        let (mut rest, mut cutter) = (&self.rows[..], Cutter { notes: &self.notes, entries });
        while let first @ [_, ..] = paragraph(rest)
            && (are_all || rest.len() >= first.len() + LOOKAHEAD)
        {
            rest = &rest[cutter.read(first, &rest[first.len()..])..];
        }
        if self.gap > 0 {
            entries.blank();
        }
        self.rows.clear();
        self.notes.clear();
    }
}
