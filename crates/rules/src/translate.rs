//! Says each rule in constraints. A new rule needs one arm here.
#![deny(clippy::wildcard_enum_match_arm)]

use sudoku_core::{
    Body, ExhaustiveKind, KindDetails, Puzzle, Rule, RuleDetails, RuleKind, Scope,
    cells_a_move_apart,
};

use crate::bits::{Cell, Mask, between, only};
use crate::constraints::{self, Choices, Constraint, Paths, Relation, combinations};

/// Digits times factors, and their sum. It becomes a constraint once it is known which cells differ.
pub struct Equation {
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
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
            SumLine | Rare(_) => {
                rule.in_general_rules(size).iter().flatten().for_each(|part| self.add(part))
            }
        }
    }

    fn general(&mut self, rule: &Rule, cells: &[Cell]) {
        match rule.body() {
            Body::None => {}
            Body::Sum { factors, total } => {
                let terms = cells.iter().zip(factors).map(|(&cell, &factor)| (cell, factor.into()));
                self.equations.push(Equation { terms: terms.collect(), total: *total });
            }
            Body::Pattern { automaton, .. } => {
                let last_digits = |state: usize| -> Mask {
                    let moves = automaton.states[state].moves.iter();
                    moves
                        .filter(|each| automaton.states[each.1].is_final)
                        .fold(0, |all, each| all | each.0)
                };
                let holds = |a, b| {
                    let mut moves = automaton.states[0].moves.iter();
                    moves.any(|&(first, next)| {
                        first & only(a) != 0 && last_digits(next) & only(b) != 0
                    })
                };
                let reach = if rule.kind == RuleKind::AllPairs { cells.len() } else { 1 };
                let pairs = (0..cells.len()).flat_map(|at| {
                    cells[at + 1..].iter().take(reach).map(move |&other| [cells[at], other])
                });
                match *cells {
                    [cell] => self.constraints.push(Constraint::Within(cell, last_digits(0))),
                    _ if cells.len() == 2 || rule.kind.scope() == Scope::Line => {
                        self.relate(pairs, holds)
                    }
                    _ => self.constraints.push(Constraint::Paths(Paths::new(
                        automaton,
                        cells,
                        between(1, self.size as i32),
                    ))),
                }
            }
            Body::Alternatives(all) => self
                .alternatives
                .push(all.iter().map(|rules| Self::of(rules, self.puzzle)).collect()),
        }
    }

    fn numbered_room(&mut self, cells: &[Cell], clue: i32) {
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

    /// `in_house` takes one of `cells` and a place, and gives the cell at that place of the house that it indexes.
    fn indices(&mut self, cells: &[Cell], in_house: impl Fn(usize, usize) -> usize) {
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

    fn quadruple(&mut self, cells: &[Cell], values: &[u16]) {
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
    fn by_ends(&mut self, cells: &[Cell], inner: impl Fn(i32, i32) -> Option<Mask>) {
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
    fn cycle(&mut self, cells: &[Cell], classes: [Mask; 3]) {
        for start in (0..cells.len() - 1).step_by(14) {
            let mut choices = Choices::new(&cells[start..cells.len().min(start + 16)]);
            (0..6).for_each(|order| {
                choices.allow(0, |at| classes[(order + at * (1 + order / 3)) % 3])
            });
            self.constraints.push(Constraint::Choices(choices));
        }
    }

    fn sandwich(&mut self, cells: &[Cell], sum: i32) {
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

    fn x_sum(&mut self, cells: &[Cell], sum: i32) {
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
