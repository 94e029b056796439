//! The rules that come to a list of patterns, of which their cells keep to one.

use super::Translation;
use crate::bits::{Cell, Mask, between, only};
use crate::constraints::{Choices, Constraint, combinations};

impl Translation<'_> {
    pub(super) fn numbered_room(&mut self, cells: &[Cell], clue: i32) {
        let mut choices = Choices::new(cells);
        for first in (1..=self.size as i32).filter(|&first| (first == 1) == (first == clue)) {
            choices.allow(0, |place| match place as i32 + 1 {
                1 => only(first),
                place if place == first => only(clue),
                _ => !only(first) & !only(clue),
            });
        }
        self.constraints.push(Constraint::Choices(choices));
    }

    /// `in_house` takes one of `cells` and a place, and gives the cell at that place of the house that it indexes.
    pub(super) fn indices(&mut self, cells: &[Cell], in_house: impl Fn(usize, usize) -> usize) {
        for &cell in cells {
            let house =
                Vec::from_iter((0..self.size).map(|place| in_house(cell.into(), place) as Cell));
            let own = 1 + house.iter().take_while(|&&other| other != cell).count() as i32;
            let mut choices = Choices::new(&house);
            for digit in 1..=self.size as i32 {
                choices.allow(0, |place| match place as i32 + 1 {
                    place if place == own => only(digit),
                    place if place == digit => only(own),
                    _ => !only(digit) & !only(own),
                });
            }
            self.constraints.push(Constraint::Choices(choices));
        }
    }

    pub(super) fn quadruple(&mut self, cells: &[Cell], values: &[u16]) {
        let (mut choices, count) = (Choices::new(cells), cells.len());
        let required = values.iter().fold(0, |all, &value| all | only(value.into()));
        // Each way to give every value a cell of its own.
        for code in 0..count.pow(values.len() as u32) {
            let place = |nth: usize| code / count.pow(nth as u32) % count;
            if (0..values.len()).all(|nth| (0..nth).all(|earlier| place(earlier) != place(nth))) {
                choices.allow(required, |at| {
                    (0..values.len())
                        .find(|&nth| place(nth) == at)
                        .map_or(!0, |nth| only(values[nth].into()))
                });
            }
        }
        self.constraints.push(Constraint::Choices(choices));
    }

    /// A line whose ends say what its inner cells may hold, if they can be its ends at all.
    pub(super) fn by_ends(&mut self, cells: &[Cell], inner: impl Fn(i32, i32) -> Option<Mask>) {
        let (ends, middle, top) =
            ([cells[0], cells[cells.len() - 1]], &cells[1..cells.len() - 1], self.size as i32);
        for part in middle.chunks(14).chain(middle.is_empty().then_some(middle)) {
            let mut choices = Choices::new(&[&ends, part].concat());
            for (first, last) in
                (1..=top).flat_map(|first| (1..=top).map(move |last| (first, last)))
            {
                let Some(digits) = inner(first.min(last), first.max(last)) else { continue };
                choices.allow(0, |at| [only(first), only(last), digits][at.min(2)]);
            }
            self.constraints.push(Constraint::Choices(choices));
        }
    }

    /// A line that goes round and round three classes of digits, in any order.
    pub(super) fn cycle(&mut self, cells: &[Cell], classes: [Mask; 3]) {
        for start in (0..cells.len() - 1).step_by(14) {
            let mut choices = Choices::new(&cells[start..cells.len().min(start + 16)]);
            (0..6).for_each(|order| {
                choices.allow(0, |at| classes[(order + at * (1 + order / 3)) % 3])
            });
            self.constraints.push(Constraint::Choices(choices));
        }
    }

    pub(super) fn sandwich(&mut self, cells: &[Cell], sum: i32) {
        let (size, mut choices) = (self.size, Choices::new(cells));
        let (all, crusts) = (between(1, size as i32), 1 | only(size as i32));
        for length in 0..=size - 2 {
            for &filling in
                combinations(size, length, sum).iter().filter(|&set| set & (crusts | !all) == 0)
            {
                for start in 0..size - length - 1 {
                    choices.allow(all, |at| match at.checked_sub(start) {
                        Some(inside) if inside == 0 || inside == length + 1 => crusts,
                        Some(inside) if inside <= length => filling,
                        _ => !filling & !crusts,
                    });
                }
            }
        }
        self.constraints.push(Constraint::Choices(choices));
    }

    pub(super) fn x_sum(&mut self, cells: &[Cell], sum: i32) {
        let (size, mut choices) = (self.size, Choices::new(cells));
        let all = between(1, size as i32);
        for length in 1..=size {
            let first = only(length as i32);
            for &set in combinations(size, length, sum)
                .iter()
                .filter(|&set| set & first != 0 && set & !all == 0)
            {
                choices.allow(all, |at| {
                    if at == 0 {
                        first
                    } else if at < length {
                        set & !first
                    } else {
                        !set
                    }
                });
            }
        }
        self.constraints.push(Constraint::Choices(choices));
    }
}
