//! Says each rule in constraints. A new rule needs one arm here.
#![deny(clippy::wildcard_enum_match_arm)]

mod general;
mod patterns;

use sudoku_core::{
    ExhaustiveKind, KindDetails, Puzzle, Rule, RuleDetails, RuleKind, cells_a_move_apart,
};

use crate::bits::{Cell, Mask, between, only};
use crate::constraints::{self, Constraint, Relation, Runs};

/// Digits times factors, and their sum. It becomes a constraint once it is known which cells differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Equation {
    /// Each cell, with its factor.
    pub terms: Vec<(Cell, i32)>,
    /// What they come to.
    pub total: i32,
}

impl Equation {
    /// The same, with one term for each cell.
    pub fn merged(&self) -> Self {
        let mut terms = self.terms.clone();
        terms.sort_unstable();
        let merged = terms
            .chunk_by(|a, b| a.0 == b.0)
            .map(|alike| (alike[0].0, alike.iter().map(|term| term.1).sum()));
        Self { terms: merged.collect(), total: self.total }
    }
}

/// What one rule comes to.
pub struct Translation<'a> {
    puzzle: &'a Puzzle,
    size: usize,
    pub constraints: Vec<Constraint>,
    pub equations: Vec<Equation>,
    /// Groups of counting circles, which wait for the same.
    pub circles: Vec<Vec<Cell>>,
    /// Of each of these lists, at least one holds.
    pub alternatives: Vec<Vec<Self>>,
}

impl<'a> Translation<'a> {
    /// What some rules come to together.
    pub fn of(rules: &[Rule], puzzle: &'a Puzzle) -> Self {
        let mut translation = Self {
            puzzle,
            size: puzzle.shape().size(),
            constraints: Vec::new(),
            equations: Vec::new(),
            circles: Vec::new(),
            alternatives: Vec::new(),
        };
        rules.iter().for_each(|rule| translation.add(rule));
        translation
    }

    fn add(&mut self, rule: &Rule) {
        use ExhaustiveKind::*;
        let (size, shape) = (self.size, self.puzzle.shape());
        let cells = &Vec::from_iter(rule.indices(size).into_iter().map(|cell| cell as Cell));
        let (count, top, value) = (cells.len(), size as i32, rule.value(size).map_or(0, i32::from));
        let steps = cells.windows(2).map(|pair| [pair[0], pair[1]]);
        let mirrored = (0..count / 2).map(|at| [cells[at], cells[count - 1 - at]]);
        let unclosed = &cells[..count - usize::from(rule.is_loop())];
        let (all, third) = (between(1, top), (top + 1) / 3);
        let dots = [RuleKind::Difference, RuleKind::Ratio];
        let groups = || {
            let groups = rule.distinct_groups(shape).into_iter().flatten();
            groups.map(|group| Vec::from_iter(group.into_iter().map(|cell| cell as Cell)))
        };
        match rule.kind.exhaustive() {
            AntiKnight | AntiKing => {
                self.relate(groups().map(|pair| [pair[0], pair[1]]), |a, b| a != b)
            }
            Disjoint | Windoku | RisingDiagonal | FallingDiagonal => {
                groups().for_each(|group| self.distinct(group))
            }
            NonConsecutive => self.relate(self.unmarked(dots), |a, b| (a - b).abs() != 1),
            AllRatios => {
                let mut ratios = Vec::from_iter(
                    self.rules_of(RuleKind::Ratio).filter_map(|dot| dot.value(size)).map(i32::from),
                );
                ratios.extend(ratios.is_empty().then_some(2));
                self.relate(self.unmarked(dots), |a, b| {
                    ratios.iter().all(|ratio| a != ratio * b && b != ratio * a)
                });
            }
            AllXv => self.relate(self.unmarked([RuleKind::X, RuleKind::V]), |a, b| {
                a + b != 5 && a + b != 10
            }),
            Unread => {}
            Odd => {
                self.constraints.extend(cells.iter().map(|&cell| Constraint::Within(cell, 0x5555)))
            }
            Even => {
                self.constraints.extend(cells.iter().map(|&cell| Constraint::Within(cell, 0xaaaa)))
            }
            Minimum => self.relate(self.outward(rule.kind, cells), |a, b| a < b),
            Maximum => self.relate(self.outward(rule.kind, cells), |a, b| a > b),
            RowIndex => self.indices(cells, |cell, place| place * size + cell % size),
            ColumnIndex => self.indices(cells, |cell, place| cell / size * size + place),
            BoxIndex => self
                .indices(cells, |cell, place| shape.houses()[shape.region_of(cell)].cells()[place]),
            Difference => self.relate(steps, |a, b| (a - b).abs() == value),
            Ratio => self.relate(steps, |a, b| a.max(b) == value * a.min(b)),
            Cage | Extra => {
                self.distinct(cells.clone());
                rule.values.iter().for_each(|&sum| self.equate(cells, &[], sum.into()));
            }
            X | V | LittleKiller => self.equate(cells, &[], value),
            Quadruple => self.quadruple(cells, &rule.values),
            Clone => self
                .relate((0..count / 2).map(|at| [cells[at], cells[count / 2 + at]]), |a, b| a == b),
            Palindrome => self.relate(mirrored, |a, b| a == b),
            Thermo => {
                self.relate(steps, |a, b| a < b);
                self.distinct(cells.clone());
            }
            SlowThermo => self.relate(steps, |a, b| a <= b),
            Whisper => self.relate(steps, |a, b| (a - b).abs() >= value),
            Arrow => {
                let (bulb, shaft) = unclosed.split_at(value as usize);
                self.arrow(bulb, shaft);
            }
            Between => self.by_ends(cells, |low, high| Some(between(low + 1, high - 1))),
            Lockout => {
                self.by_ends(cells, |low, high| (high - low >= value).then(|| !between(low, high)))
            }
            Renban => self.sets(
                cells,
                (1..=top + 1 - count as i32).map(|low| between(low, low + count as i32 - 1)),
            ),
            Nabner => self.sets(
                cells,
                (0..=all).filter(|set| set & set >> 1 == 0 && set.count_ones() as usize == count),
            ),
            Entropic => self.cycle(
                cells,
                [between(1, third), between(third + 1, top - third), between(top - third + 1, top)],
            ),
            Modular => self.cycle(cells, [0x9249, 0x2492, 0x4924]),
            RegionSum => {
                let region = |cell: &Cell| shape.region_of(usize::from(*cell));
                let mut stretches =
                    Vec::from_iter(unclosed.chunk_by(|a, b| region(a) == region(b)));
                let joined;
                if let [first, .., last] = stretches[..]
                    && rule.is_loop()
                    && region(&first[0]) == region(&last[0])
                {
                    joined = [first, last].concat();
                    stretches[0] = &joined;
                    stretches.pop();
                }
                self.equate_all(&stretches);
            }
            Zipper => {
                let (pairs, middle) =
                    (Vec::from_iter(mirrored), &cells[count / 2..count.div_ceil(2)]);
                self.equate_all(&Vec::from_iter(
                    pairs.iter().map(|pair| &pair[..]).chain((count % 2 == 1).then_some(middle)),
                ));
            }
            DoubleArrow => self.equate(&cells[1..count - 1], &[cells[0], cells[count - 1]], 0),
            Sandwich => self.sandwich(cells, value),
            XSum => self.x_sum(cells, value),
            Skyscraper => {
                self.constraints.push(Constraint::Skyscraper(cells.clone(), value as usize))
            }
            GreaterThan => self.relate(steps, |a, b| a > b),
            CountingCircles => self.circles.push(cells.clone()),
            NumberedRoom => self.numbered_room(cells, value),
            Sum | Relation | AllPairs | Regex | Automaton | Either => self.general(rule, cells),
            SumLine => self.constraints.push(Constraint::Runs(Runs {
                cells: unclosed.to_vec(),
                sum: value,
                is_loop: rule.is_loop(),
            })),
            Rare(_) => rule.in_general_rules(size).iter().flatten().for_each(|part| self.add(part)),
        }
    }

    fn rules_of(&self, kind: RuleKind) -> impl Iterator<Item = &'a Rule> + use<'a> {
        self.puzzle.rules().iter().filter(move |rule| rule.kind == kind)
    }

    /// Each two cells that are one of these steps down and across apart.
    fn moves(&self, steps: &[[isize; 2]]) -> Vec<[Cell; 2]> {
        let pairs = cells_a_move_apart(steps, self.size);
        pairs.into_iter().map(|pair| pair.map(|cell| cell as Cell)).collect()
    }

    /// The neighbours that have no mark of these kinds between them.
    fn unmarked(&self, kinds: [RuleKind; 2]) -> Vec<[Cell; 2]> {
        let mut pairs = self.moves(&[[0, 1], [1, 0]]);
        for marked in kinds
            .into_iter()
            .flat_map(|kind| self.rules_of(kind))
            .map(|rule| rule.indices(self.size))
        {
            pairs.retain(|pair| !pair.iter().all(|&cell| marked.contains(&cell.into())));
        }
        pairs
    }

    /// Each of `cells` with each neighbour that has no mark of this kind.
    fn outward(&self, kind: RuleKind, cells: &[Cell]) -> Vec<[Cell; 2]> {
        let marked = Vec::from_iter(self.rules_of(kind).flat_map(|rule| rule.indices(self.size)));
        let mut pairs = self.moves(&[[0, 1], [1, 0], [0, -1], [-1, 0]]);
        pairs.retain(|&[from, to]| cells.contains(&from) && !marked.contains(&to.into()));
        pairs
    }

    fn relate(
        &mut self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        holds: impl Fn(i32, i32) -> bool,
    ) {
        let (digits, mut relation): (_, Relation) = (1..=self.size as i32, [0; 16]);
        for (partners, a) in relation.iter_mut().zip(digits.clone()) {
            *partners = digits.clone().filter(|&b| holds(a, b)).map(only).sum();
        }
        let with_itself = digits.filter(|&digit| holds(digit, digit)).map(only).sum();
        let constraint = |[a, b]: [Cell; 2]| {
            if a == b {
                Constraint::Within(a, with_itself)
            } else {
                Constraint::Pair([a, b], relation)
            }
        };
        self.constraints.extend(pairs.into_iter().map(constraint));
    }

    fn distinct(&mut self, cells: Vec<Cell>) {
        let has_room = cells.len() <= self.size
            && (1..cells.len()).all(|at| !cells[..at].contains(&cells[at]));
        self.constraints.extend(
            (has_room && cells.len() == self.size).then(|| Constraint::House(cells.clone())),
        );
        self.constraints.push(if has_room {
            Constraint::Distinct(cells)
        } else {
            Constraint::Within(cells[0], 0)
        });
    }

    fn sets(&mut self, cells: &[Cell], sets: impl Iterator<Item = Mask>) {
        self.distinct(cells.to_vec());
        self.constraints.extend(
            (cells.len() <= self.size)
                .then(|| Constraint::Cage(constraints::Cage::new(cells.to_vec(), sets.collect()))),
        );
    }

    fn equate(&mut self, added: &[Cell], taken: &[Cell], total: i32) {
        let terms = added.iter().map(|&cell| (cell, 1)).chain(taken.iter().map(|&cell| (cell, -1)));
        self.equations.push(Equation { terms: terms.collect(), total });
    }

    /// Each two of a few parts, since a chain of them would not see which cells differ.
    fn equate_all(&mut self, parts: &[&[Cell]]) {
        for (at, part) in parts.iter().enumerate() {
            parts[at + 1..].iter().take(8).for_each(|other| self.equate(part, other, 0));
        }
    }

    /// The bulb's digits are written one after another, and one above 9 takes two places. So on a large
    /// grid there is a case for each choice of such digits after the first.
    fn arrow(&mut self, bulb: &[Cell], shaft: &[Cell]) {
        let case = |wide: usize| {
            let (mut terms, mut case) =
                (Vec::from_iter(shaft.iter().map(|&cell| (cell, 1))), Self::of(&[], self.puzzle));
            let mut place = 1;
            for (nth, &cell) in bulb[1..].iter().rev().enumerate() {
                let (digits, width) =
                    if wide >> nth & 1 == 1 { (between(10, 16), 100) } else { (between(1, 9), 10) };
                case.constraints.push(Constraint::Within(cell, digits));
                terms.push((cell, -place));
                place *= width;
            }
            terms.push((bulb[0], -place));
            case.equations.push(Equation { terms, total: 0 });
            case
        };
        if self.size > 9 && bulb.len() > 1 {
            self.alternatives.push((0..1 << (bulb.len() - 1)).map(case).collect());
        } else {
            self.equations.extend(case(0).equations);
        }
    }
}
