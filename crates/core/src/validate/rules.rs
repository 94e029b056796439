//! Holds a grid against each rule's definition.

use crate::{Coordinates, KindDetails, Puzzle, Rule, RuleDetails, RuleKind, RuleKind::*, Scope};

/// Each rule that is broken, with the cells that break it. A condition on a blank cell is passed over.
pub fn breaches(puzzle: &Puzzle, cells: &[u8]) -> Vec<(RuleKind, Vec<usize>)> {
    let mut check =
        Check { puzzle, cells, size: puzzle.shape().size(), kind: Unread, found: Vec::new() };
    for rule in puzzle.rules() {
        check.kind = rule.kind;
        match rule.kind.scope() {
            Scope::Everywhere => check.everywhere(),
            Scope::Each => rule.indices(check.size).into_iter().for_each(|cell| check.cell(cell)),
            _ => check.cells(rule),
        }
    }
    check.found
}

struct Check<'a> {
    puzzle: &'a Puzzle,
    cells: &'a [u8],
    size: usize,
    kind: RuleKind,
    found: Vec<(RuleKind, Vec<usize>)>,
}

fn sum(digits: &[usize]) -> usize {
    digits.iter().sum()
}

fn are_equal(mut sums: impl Iterator<Item = usize>) -> bool {
    let first = sums.next();
    sums.all(|each| Some(each) == first)
}

impl Check<'_> {
    fn demand(&mut self, cells: &[usize], holds: impl FnOnce(&[usize]) -> bool) {
        let is_digit = |&cell: &usize| (1..=self.size).contains(&self.cells[cell].into());
        if cells.iter().all(is_digit)
            && !holds(&Vec::from_iter(cells.iter().map(|&cell| self.cells[cell].into())))
        {
            self.found.push((self.kind, cells.to_vec()));
        }
    }

    /// Of each two cells that are at most `reach` apart in a list.
    fn demand_of_pairs(
        &mut self,
        cells: &[usize],
        reach: usize,
        holds: impl Fn(usize, usize) -> bool,
    ) {
        for (at, &first) in cells.iter().enumerate() {
            for &second in cells[at + 1..].iter().take(reach) {
                self.demand(&[first, second], |pair| holds(pair[0], pair[1]));
            }
        }
    }

    fn has_mark(&self, kinds: &[RuleKind], cells: &[usize]) -> bool {
        let has_cells = |rule: &Rule| {
            cells.iter().all(|&cell| rule.cells.contains(&self.puzzle.shape().coordinates(cell)))
        };
        self.puzzle.rules().iter().any(|rule| kinds.contains(&rule.kind) && has_cells(rule))
    }

    fn region_of(&self, cell: usize) -> &[usize] {
        let shape = self.puzzle.shape();
        shape.houses()[shape.houses_of(cell)[0]].cells()
    }

    fn place_in_region(&self, cell: usize) -> usize {
        self.region_of(cell).iter().take_while(|&&other| other != cell).count()
    }

    fn everywhere(&mut self) {
        let (size, filled) = (
            self.size,
            Vec::from_iter((0..self.cells.len()).filter(|&cell| self.cells[cell] != 0)),
        );
        let dots = self.puzzle.rules().iter().filter(|rule| rule.kind == Ratio);
        let mut ratios = Vec::from_iter(dots.filter_map(|rule| rule.value(size)).map(usize::from));
        ratios.extend(ratios.is_empty().then_some(2));
        let side = size.isqrt() + 1;
        let window = |at: Coordinates| {
            (!at.row.is_multiple_of(side) && !at.column.is_multiple_of(side))
                .then_some((at.row / side, at.column / side))
        };
        for (at, &first) in filled.iter().enumerate() {
            for &second in &filled[at + 1..] {
                let [one, other] =
                    [first, second].map(|cell| self.puzzle.shape().coordinates(cell));
                let (down, across) =
                    (one.row.abs_diff(other.row), one.column.abs_diff(other.column));
                let [a, b] = [first, second].map(|cell| usize::from(self.cells[cell]));
                let are_unmarked =
                    |kinds| down + across == 1 && !self.has_mark(kinds, &[first, second]);
                let is_broken = match self.kind {
                    AntiKnight => a == b && down * across == 2,
                    AntiKing => a == b && down.max(across) == 1,
                    Disjoint => {
                        a == b && self.place_in_region(first) == self.place_in_region(second)
                    }
                    Windoku => a == b && window(one).is_some() && window(one) == window(other),
                    RisingDiagonal => {
                        a == b && [one, other].iter().all(|at| at.row + at.column + 1 == size)
                    }
                    FallingDiagonal => a == b && [one, other].iter().all(|at| at.row == at.column),
                    NonConsecutive => a.abs_diff(b) == 1 && are_unmarked(&[Difference, Ratio]),
                    AllRatios => {
                        ratios.iter().any(|ratio| a.max(b) == ratio * a.min(b))
                            && are_unmarked(&[Difference, Ratio])
                    }
                    AllXv => matches!(a + b, 5 | 10) && are_unmarked(&[X, V]),
                    _ => false,
                };
                self.found.extend(is_broken.then(|| (self.kind, vec![first, second])));
            }
        }
    }

    fn cell(&mut self, cell: usize) {
        let (kind, size, Coordinates { row, column }) =
            (self.kind, self.size, self.puzzle.shape().coordinates(cell));
        let Some(index) =
            usize::from(self.cells[cell]).checked_sub(1).filter(|&index| index < size)
        else {
            return;
        };
        let (target, number) = match kind {
            RowIndex => (index * size + column, row),
            ColumnIndex => (row * size + index, column),
            BoxIndex => (self.region_of(cell)[index], self.place_in_region(cell)),
            Odd | Even => {
                return self.demand(&[cell], |digit| (digit[0] % 2 == 1) == (kind == Odd));
            }
            _ => {
                let is_beside = |&other: &usize| {
                    row.abs_diff(other / size) + column.abs_diff(other % size) == 1
                };
                for other in (0..size * size).filter(is_beside) {
                    if !self.has_mark(&[kind], &[other]) {
                        self.demand(&[cell, other], |pair| {
                            if kind == Minimum { pair[0] < pair[1] } else { pair[0] > pair[1] }
                        });
                    }
                }
                return;
            }
        };
        self.demand(&[cell, target], |pair| pair[1] == number + 1);
    }

    fn cells(&mut self, rule: &Rule) {
        let (size, cells) = (self.size, &rule.indices(self.size));
        let (count, value) = (cells.len(), rule.value(size).map_or(0, usize::from));
        let third = |digit: usize| {
            usize::from(digit > (size + 1) / 3) + usize::from(digit > size - (size + 1) / 3)
        };
        match rule.kind {
            Cage | Extra | Renban => self.demand_of_pairs(cells, count, |a, b| a != b),
            Nabner => self.demand_of_pairs(cells, count, |a, b| a.abs_diff(b) >= 2),
            Difference => self.demand_of_pairs(cells, 1, |a, b| a.abs_diff(b) == value),
            Ratio => self.demand_of_pairs(cells, 1, |a, b| a.max(b) == value * a.min(b)),
            Thermo => self.demand_of_pairs(cells, 1, |a, b| a < b),
            SlowThermo => self.demand_of_pairs(cells, 1, |a, b| a <= b),
            Whisper => self.demand_of_pairs(cells, 1, |a, b| a.abs_diff(b) >= value),
            Entropic => self.demand_of_pairs(cells, 2, |a, b| third(a) != third(b)),
            Modular => self.demand_of_pairs(cells, 2, |a, b| a % 3 != b % 3),
            Clone | Palindrome => {
                for at in 0..count / 2 {
                    let twin = if rule.kind == Clone { count / 2 + at } else { count - 1 - at };
                    self.demand(&[cells[at], cells[twin]], |pair| pair[0] == pair[1]);
                }
            }
            _ => {}
        }
        let shape = self.puzzle.shape();
        self.demand(cells, |digits| {
            let (first, last, inner) =
                (digits[0], digits[count - 1], digits.get(1..count - 1).unwrap_or_default());
            let ends = first.min(last)..=first.max(last);
            match rule.kind {
                Cage if rule.values.is_empty() => true,
                Cage | X | V | LittleKiller => sum(digits) == value,
                Quadruple => rule.values.iter().all(|&wanted| {
                    let listed = rule.values.iter().filter(|&&each| each == wanted).count();
                    digits.iter().filter(|&&digit| digit == usize::from(wanted)).count() >= listed
                }),
                Arrow => {
                    digits[..value].iter().fold(0, |number, digit| 10 * number + digit)
                        == sum(&digits[value..])
                }
                Between => inner.iter().all(|digit| ends.start() < digit && digit < ends.end()),
                Lockout => {
                    first.abs_diff(last) >= size / 2
                        && !inner.iter().any(|digit| ends.contains(digit))
                }
                Renban => digits.iter().all(|a| digits.iter().all(|b| a.abs_diff(*b) < count)),
                RegionSum => {
                    let placed = Vec::from_iter(
                        cells.iter().map(|&cell| shape.houses_of(cell)[0]).zip(digits),
                    );
                    are_equal(
                        placed
                            .chunk_by(|a, b| a.0 == b.0)
                            .map(|piece| piece.iter().map(|each| each.1).sum()),
                    )
                }
                Zipper => {
                    let pairs = (0..count / 2).map(|at| digits[at] + digits[count - 1 - at]);
                    are_equal(pairs.chain((count % 2 == 1).then(|| digits[count / 2])))
                }
                DoubleArrow => sum(inner) == first + last,
                Sandwich => {
                    digits.split(|&digit| digit == 1 || digit == size).nth(1).map(sum)
                        == Some(value)
                }
                XSum => sum(&digits[..first]) == value,
                Skyscraper => {
                    (0..count)
                        .filter(|&at| digits[..at].iter().all(|&before| before < digits[at]))
                        .count()
                        == value
                }
                _ => true,
            }
        });
    }
}
