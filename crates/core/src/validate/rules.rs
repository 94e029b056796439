//! Holds a grid against each rule's definition.
#![deny(clippy::wildcard_enum_match_arm)]

use crate::{
    Body, Coordinates, ExhaustiveKind, KindDetails, Puzzle, Rule, RuleDetails, RuleKind, Scope,
};

/// Each rule that is broken, with the cells that break it. A condition on a blank cell is passed over.
pub fn breaches(puzzle: &Puzzle, grid: &[u8]) -> Vec<(RuleKind, Vec<usize>)> {
    breaches_of(puzzle.rules(), puzzle, grid)
}

fn breaches_of(rules: &[Rule], puzzle: &Puzzle, grid: &[u8]) -> Vec<(RuleKind, Vec<usize>)> {
    let (size, mut found) = (puzzle.shape().size(), Vec::new());
    for rule in rules {
        RuleCheck { puzzle, grid, size, rule, cells: &rule.indices(size), found: &mut found }.run();
    }
    found
}

/// The check of one rule.
struct RuleCheck<'a> {
    puzzle: &'a Puzzle,
    grid: &'a [u8],
    size: usize,
    rule: &'a Rule,
    /// The rule's cells.
    cells: &'a [usize],
    found: &'a mut Vec<(RuleKind, Vec<usize>)>,
}

fn sum(digits: &[usize]) -> usize {
    digits.iter().sum()
}

fn are_equal(mut sums: impl Iterator<Item = usize>) -> bool {
    let first = sums.next();
    sums.all(|each| Some(each) == first)
}

/// Whether digits can be cut into runs that each have this sum.
fn has_runs(digits: &[usize], each: usize) -> bool {
    let add = |run: usize, digit: &usize| (run + digit <= each).then(|| (run + digit) % each);
    digits.iter().try_fold(0, add) == Some(0)
}

/// How many rows and how many columns two cells are apart.
fn distance(one: Coordinates, other: Coordinates) -> [usize; 2] {
    [one.row.abs_diff(other.row), one.column.abs_diff(other.column)]
}

impl<'a> RuleCheck<'a> {
    fn run(&mut self) {
        use ExhaustiveKind::*;
        let Self { puzzle, size, rule, cells, .. } = *self;
        let (count, value) = (cells.len(), rule.value(size).map_or(0, usize::from));
        let dots = [RuleKind::Difference, RuleKind::Ratio];
        match rule.kind.exhaustive() {
            AntiKnight => self.set_apart(|a, b| matches!(distance(a, b), [1, 2] | [2, 1])),
            AntiKing => self.set_apart(|a, b| matches!(distance(a, b), [0..=1, 0..=1])),
            Disjoint => {
                let place = |at: Coordinates| place_in_region(puzzle, at.row * size + at.column).1;
                self.set_apart(|a, b| place(a) == place(b));
            }
            Windoku => {
                let side = size.isqrt() + 1;
                let window = |at: Coordinates| {
                    (!at.row.is_multiple_of(side) && !at.column.is_multiple_of(side))
                        .then_some((at.row / side, at.column / side))
                };
                self.set_apart(|a, b| window(a).is_some() && window(a) == window(b));
            }
            RisingDiagonal => {
                self.set_apart(|a, b| [a, b].iter().all(|at| at.row + at.column + 1 == size))
            }
            FallingDiagonal => self.set_apart(|a, b| [a, b].iter().all(|at| at.row == at.column)),
            NonConsecutive => self.unmarked_neighbours(dots, |a, b| a.abs_diff(b) != 1),
            AllRatios => {
                let shown = puzzle.rules().iter().filter(|rule| rule.kind == RuleKind::Ratio);
                let mut ratios = Vec::from_iter(shown.filter_map(|rule| rule.value(size)));
                ratios.extend(ratios.is_empty().then_some(2));
                self.unmarked_neighbours(dots, |a, b| {
                    ratios.iter().all(|&ratio| a.max(b) != usize::from(ratio) * a.min(b))
                });
            }
            AllXv => self
                .unmarked_neighbours([RuleKind::X, RuleKind::V], |a, b| !matches!(a + b, 5 | 10)),
            Unread => {}
            Odd => self.each_cell(|digit| digit % 2 == 1),
            Even => self.each_cell(|digit| digit % 2 == 0),
            Minimum => self.against_neighbours(|own, other| own < other),
            Maximum => self.against_neighbours(|own, other| own > other),
            RowIndex => self.indices(|cell, index| (index * size + cell % size, cell / size)),
            ColumnIndex => self.indices(|cell, index| (cell / size * size + index, cell % size)),
            BoxIndex => self.indices(|cell, index| {
                let (region, place) = place_in_region(puzzle, cell);
                (region[index], place)
            }),
            Difference => self.pairs(1, |a, b| a.abs_diff(b) == value),
            Ratio => self.pairs(1, |a, b| a.max(b) == value * a.min(b)),
            X | V | LittleKiller => self.demand(cells, |digits| sum(digits) == value),
            Cage | Extra => {
                self.pairs(count, |a, b| a != b);
                self.demand(cells, |digits| rule.values.is_empty() || sum(digits) == value);
            }
            Quadruple => self.demand(cells, |digits| {
                rule.values.iter().all(|&wanted| {
                    let listed = rule.values.iter().filter(|&&each| each == wanted).count();
                    digits.iter().filter(|&&digit| digit == usize::from(wanted)).count() >= listed
                })
            }),
            Clone => self.twins(|at| count / 2 + at),
            Palindrome => self.twins(|at| count - 1 - at),
            Arrow => self.demand(cells, |digits| {
                let (bulb, shaft) = digits[..count - usize::from(rule.is_loop())].split_at(value);
                String::from_iter(bulb.iter().map(usize::to_string)).parse() == Ok(sum(shaft))
            }),
            Thermo => self.pairs(1, |a, b| a < b),
            SlowThermo => self.pairs(1, |a, b| a <= b),
            Between => self
                .by_ends(|low, high, inner| inner.iter().all(|&digit| low < digit && digit < high)),
            Lockout => self.by_ends(|low, high, inner| {
                high - low >= value && inner.iter().all(|&digit| digit < low || high < digit)
            }),
            DoubleArrow => self.by_ends(|low, high, inner| sum(inner) == low + high),
            Renban => {
                self.pairs(count, |a, b| a != b);
                self.demand(cells, |digits| {
                    digits.iter().all(|a| digits.iter().all(|b| a.abs_diff(*b) < count))
                });
            }
            Nabner => self.pairs(count, |a, b| a.abs_diff(b) >= 2),
            Whisper => self.pairs(1, |a, b| a.abs_diff(b) >= value),
            RegionSum => self.region_sums(),
            Entropic => {
                let outer = (size + 1) / 3;
                let third = |digit: usize| (digit > outer, digit > size - outer);
                self.pairs(2, |a, b| third(a) != third(b));
            }
            Modular => self.pairs(2, |a, b| a % 3 != b % 3),
            Zipper => self.demand(cells, |digits| {
                let pairs = (0..count / 2).map(|at| digits[at] + digits[count - 1 - at]);
                are_equal(pairs.chain((count % 2 == 1).then(|| digits[count / 2])))
            }),
            Sandwich => self.demand(cells, |digits| {
                digits.split(|&digit| digit == 1 || digit == size).nth(1).map(sum) == Some(value)
            }),
            XSum => self.demand(cells, |digits| sum(&digits[..digits[0]]) == value),
            Skyscraper => self.demand(cells, |digits| {
                let is_seen = |&at: &usize| digits[..at].iter().all(|&before| before < digits[at]);
                (0..count).filter(is_seen).count() == value
            }),
            GreaterThan => self.pairs(1, |a, b| a > b),
            CountingCircles => self.demand(cells, |digits| {
                digits
                    .iter()
                    .all(|&own| digits.iter().filter(|&&digit| digit == own).count() == own)
            }),
            SumLine => self.demand(&cells[rule.is_loop().into()..], |digits| {
                let starts = 0..if rule.is_loop() { digits.len() } else { 1 };
                starts
                    .map(|at| [&digits[at..], &digits[..at]].concat())
                    .any(|line| has_runs(&line, value))
            }),
            NumberedRoom => self.demand(cells, |digits| digits[digits[0] - 1] == value),
            Sum | Relation | AllPairs | Regex | Automaton | Either => self.general(),
            Rare(_) if cells.iter().any(|&cell| self.digit(cell).is_none()) => {}
            Rare(_) => {
                let parts = rule.in_general_rules(size).unwrap_or_default();
                let broken = breaches_of(&parts, puzzle, self.grid).into_iter();
                // One with cells is broken as a whole, and so only once.
                let broken = broken.map(|(_, own)| {
                    (rule.kind, if cells.is_empty() { own } else { cells.to_vec() })
                });
                self.found.extend(broken.take(if cells.is_empty() { usize::MAX } else { 1 }));
            }
        }
    }

    fn general(&mut self) {
        let Self { puzzle, grid, rule, cells, .. } = *self;
        match &rule.body {
            Body::None => {}
            Body::Sum { factors, total } => self.demand(cells, |digits| {
                let terms = factors.iter().zip(digits);
                terms.map(|(&factor, &digit)| i32::from(factor) * digit as i32).sum::<i32>()
                    == *total
            }),
            Body::Pattern { automaton, .. } if rule.kind.scope() == Scope::Line => {
                let reach = if rule.kind == RuleKind::AllPairs { cells.len() } else { 1 };
                self.pairs(reach, |a, b| automaton.accepts(&[a, b]));
            }
            Body::Pattern { automaton, .. } => {
                self.demand(cells, |digits| automaton.accepts(digits))
            }
            Body::Alternatives(alternatives) => {
                if alternatives.iter().all(|rules| !breaches_of(rules, puzzle, grid).is_empty()) {
                    self.found.push((rule.kind, cells.to_vec()));
                }
            }
        }
    }

    fn digit(&self, cell: usize) -> Option<usize> {
        Some(self.grid[cell].into()).filter(|digit| (1..=self.size).contains(digit))
    }

    /// Notes a breach if the cells are filled, and their digits do not pass.
    fn demand(&mut self, cells: &[usize], holds: impl FnOnce(&[usize]) -> bool) {
        if cells.iter().all(|&cell| self.digit(cell).is_some())
            && !holds(&Vec::from_iter(cells.iter().map(|&cell| self.grid[cell].into())))
        {
            self.found.push((self.rule.kind, cells.to_vec()));
        }
    }

    /// Cells that are so placed differ.
    fn set_apart(&mut self, are_related: impl Fn(Coordinates, Coordinates) -> bool) {
        let (grid, shape) = (self.grid, self.puzzle.shape());
        for first in (0..grid.len()).filter(|&cell| grid[cell] != 0) {
            for second in (first + 1..grid.len()).filter(|&cell| grid[cell] == grid[first]) {
                if are_related(shape.coordinates(first), shape.coordinates(second)) {
                    self.found.push((self.rule.kind, vec![first, second]));
                }
            }
        }
    }

    /// The cells that share an edge with this one, in reading order.
    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<'a> {
        let (shape, size) = (self.puzzle.shape(), self.size);
        let near = cell.saturating_sub(size)..self.grid.len().min(cell + size + 1);
        near.filter(move |&other| {
            matches!(distance(shape.coordinates(cell), shape.coordinates(other)), [0, 1] | [1, 0])
        })
    }

    fn has_mark(&self, kinds: &[RuleKind], cells: &[usize]) -> bool {
        let has_cells = |rule: &Rule| {
            cells.iter().all(|&cell| rule.cells.contains(&self.puzzle.shape().coordinates(cell)))
        };
        self.puzzle.rules().iter().any(|rule| kinds.contains(&rule.kind) && has_cells(rule))
    }

    /// Tests each two neighbours that have no mark of these kinds between them.
    fn unmarked_neighbours(&mut self, kinds: [RuleKind; 2], holds: impl Fn(usize, usize) -> bool) {
        for first in 0..self.grid.len() {
            for second in self.neighbours(first).filter(|&second| second > first) {
                let digits = self.digit(first).zip(self.digit(second));
                if digits.is_some_and(|(a, b)| !holds(a, b))
                    && !self.has_mark(&kinds, &[first, second])
                {
                    self.found.push((self.rule.kind, vec![first, second]));
                }
            }
        }
    }

    fn each_cell(&mut self, holds: impl Fn(usize) -> bool) {
        self.cells.iter().for_each(|&cell| self.demand(&[cell], |digit| holds(digit[0])));
    }

    /// Tests each cell against each neighbour that lacks the rule's mark.
    fn against_neighbours(&mut self, holds: impl Fn(usize, usize) -> bool) {
        for &cell in self.cells {
            for other in self.neighbours(cell) {
                if !self.has_mark(&[self.rule.kind], &[other]) {
                    self.demand(&[cell, other], |pair| holds(pair[0], pair[1]));
                }
            }
        }
    }

    /// `target` takes a cell and its digit, and gives the cell that it points at and the digit that belongs
    /// there. Both digits count from 0.
    fn indices(&mut self, target: impl Fn(usize, usize) -> (usize, usize)) {
        for &cell in self.cells {
            if let Some((other, number)) = self.digit(cell).map(|digit| target(cell, digit - 1)) {
                self.demand(&[cell, other], |pair| pair[1] == number + 1);
            }
        }
    }

    /// Tests each two cells that are at most `reach` apart in the rule's list.
    fn pairs(&mut self, reach: usize, holds: impl Fn(usize, usize) -> bool) {
        let cells = self.cells;
        for (at, &first) in cells.iter().enumerate() {
            for &second in cells[at + 1..].iter().take(reach) {
                self.demand(&[first, second], |pair| holds(pair[0], pair[1]));
            }
        }
    }

    /// Each cell of the first half equals the one at the place that `twin` gives.
    fn twins(&mut self, twin: impl Fn(usize) -> usize) {
        for at in 0..self.cells.len() / 2 {
            self.demand(&[self.cells[at], self.cells[twin(at)]], |pair| pair[0] == pair[1]);
        }
    }

    /// Tests a line by its lower end, its higher end and its inner digits.
    fn by_ends(&mut self, holds: impl FnOnce(usize, usize, &[usize]) -> bool) {
        self.demand(self.cells, |digits| {
            let (first, last) = (digits[0], digits[digits.len() - 1]);
            holds(first.min(last), first.max(last), &digits[1..digits.len() - 1])
        });
    }

    fn region_sums(&mut self) {
        let (shape, is_loop) = (self.puzzle.shape(), self.rule.is_loop());
        let cells = &self.cells[usize::from(is_loop)..];
        self.demand(cells, |digits| {
            let regions = cells.iter().map(|&cell| shape.region_of(cell));
            let mut placed = Vec::from_iter(regions.zip(digits));
            if is_loop {
                // It is read from where it enters a region, so that no stretch is cut in two.
                let entry = placed.iter().position(|each| each.0 != placed[0].0);
                placed.rotate_left(entry.unwrap_or(0));
            }
            let stretches = placed.chunk_by(|a, b| a.0 == b.0);
            are_equal(stretches.map(|stretch| stretch.iter().map(|each| each.1).sum()))
        });
    }
}

/// The cells of a cell's region, and its place among them.
fn place_in_region(puzzle: &Puzzle, cell: usize) -> (&[usize], usize) {
    let shape = puzzle.shape();
    let region = shape.houses()[shape.region_of(cell)].cells();
    (region, region.iter().take_while(|&&other| other != cell).count())
}
