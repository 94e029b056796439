//! One way of getting the rows so far.

use crate::lines::{LineSet, Lines, ROWS};
use crate::prefix::{NEW, Order, Prefix, Step};

#[derive(Clone, Copy)]
pub struct Arrangement {
    /// For each place in a row, the place in a line that it comes from.
    columns: [u8; 9],
    /// For each digit, and 0 for a blank.
    labels: [u8; 16],
    /// The lines that are no row yet, and those of them that may be the next.
    unused: LineSet,
    next: LineSet,
}

#[inline(always)]
fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

impl Arrangement {
    pub fn start(lines: &Lines) -> Self {
        let mut labels = [NEW; 16];
        labels[0] = 0;
        Self {
            columns: [0, 1, 2, 3, 4, 5, 6, 7, 8],
            labels,
            unused: ROWS | ROWS << 9,
            next: lines.sparsest,
        }
    }

    /// A full line as the first row, and one line to follow it.
    pub fn with_first_row(lines: &Lines, line: usize, columns: [u8; 9], second: usize) -> Self {
        let mut labels = [0; 16];
        for (label, column) in (1..).zip(columns) {
            labels[usize::from(lines.cells(line)[usize::from(column)])] = label;
        }
        Self { columns, labels, unused: ROWS << (line / 9 * 9) & !(1 << line), next: 1 << second }
    }

    /// Of the empty lines of a band, only the first is worth trying.
    #[inline(always)]
    pub fn next_lines(&self, lines: &Lines) -> impl Iterator<Item = usize> {
        let empty = self.next & lines.empty;
        bits(self.next & !(empty & ((empty << 1 & 0o666_666) | (empty << 2 & 0o444_444))))
    }

    #[inline(always)]
    pub fn order_for(&self, line: &[u8; 16], prefix: &Prefix) -> Order {
        prefix.least_order(&self.columns, |column| {
            self.labels[usize::from(line[usize::from(column & 15)] & 15)]
        })
    }

    /// Adds to `all` each arrangement that has `line`, in `order` or one that ties with it, as the row
    /// after `depth` others.
    #[inline(always)]
    pub fn extend(
        &self,
        line: usize,
        order: Order,
        depth: usize,
        step: &Step,
        lines: &Lines,
        all: &mut Vec<Self>,
    ) {
        let unused = self.unused & ROWS << (line / 9 * 9) & !(1 << line);
        let next = if depth % 3 == 2 { unused } else { unused & 7 << (line / 3 * 3) };
        let first = all.len();
        all.push(Self { columns: order.columns(), labels: self.labels, unused, next });
        add_swaps::<1>(step.tied_places, all, first);
        add_swaps::<3>(step.tied_stacks, all, first);
        for each in &mut all[first..] {
            for place in bits(step.new_digits) {
                let digit = lines.cells(line)[usize::from(each.columns[place] & 15)];
                each.labels[usize::from(digit & 15)] = step.row[place];
            }
        }
    }
}

/// For each arrangement from `first` on, adds every other order of the `tied` groups of `WIDTH` columns.
#[inline(always)]
fn add_swaps<const WIDTH: usize>(tied: u32, all: &mut Vec<Arrangement>, first: usize) {
    for later in bits(tied) {
        let (end, rivals) = (all.len(), 1 + (tied >> (later - 1) & 1) as usize);
        for earlier in later - rivals..later {
            for at in first..end {
                let mut swapped = all[at];
                swapped.columns.as_chunks_mut::<WIDTH>().0.swap(earlier, later);
                all.push(swapped);
            }
        }
    }
}
