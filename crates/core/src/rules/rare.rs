//! The rules that few puzzles have. Each is one function, which says it in general rules.

use std::hash::Hash;

use super::automaton::Automaton;
use super::general::Body;
use super::{RareKind, Rule, RuleKind};
use crate::Coordinates;

/// One automaton counts so many different digits. Its states multiply with each.
const COUNTED_AT_ONCE: usize = 4;

/// A rare rule in a grid of some side. Its methods give `None` if an automaton would be too large.
struct Rare<'a> {
    size: usize,
    value: usize,
    rule: &'a Rule,
}

pub fn in_general_rules(kind: RareKind, rule: &Rule, size: usize) -> Option<Vec<Rule>> {
    let rare = Rare { size, value: rule.values.first().map_or(0, |&value| value.into()), rule };
    match kind {
        RareKind::HiddenSkyscraper => rare.hidden_skyscraper(),
        RareKind::Lunchbox => rare.lunchbox(),
        RareKind::CountDistinct => rare.count_distinct(),
        RareKind::Contains => rare.contains(false),
        RareKind::ContainsExactly => rare.contains(true),
        RareKind::SameValues => rare.same_values(),
        RareKind::ValueIndex => rare.value_index(),
        RareKind::EqualityCage => rare.equality_cage(),
        RareKind::RellikCage => rare.rellik_cage(),
        RareKind::GlobalEntropy => rare.every_square(|digit| (digit - 1) / 3),
        RareKind::GlobalMod => rare.every_square(|digit| digit % 3),
        RareKind::DutchFlatmates => rare.dutch_flatmates(),
        RareKind::AntiTaxicab => Some(rare.anti_taxicab()),
    }
}

/// The cells of each square of four.
pub fn squares(size: usize) -> impl Iterator<Item = [Coordinates; 4]> {
    let corners = (1..size).flat_map(move |row| (1..size).map(move |column| (row, column)));
    corners.map(|(r, c)| [(r - 1, c - 1), (r - 1, c), (r, c - 1), (r, c)].map(Coordinates::from))
}

impl Rare<'_> {
    fn along<S: Copy + Eq + Hash>(
        &self,
        cells: &[Coordinates],
        starts: impl IntoIterator<Item = S>,
        step: impl Fn(S, usize) -> Option<S>,
        is_final: impl Fn(S) -> bool,
    ) -> Option<Rule> {
        let automaton = Automaton::explore(self.size, starts, step, is_final)?;
        Some(Rule::general(RuleKind::Automaton, automaton.into(), cells))
    }

    fn without_repeats(&self, rule: Option<Rule>) -> Option<Vec<Rule>> {
        Some(vec![Rule::new(RuleKind::Extra, None, self.rule.cells.clone()), rule?])
    }

    /// A state is the highest digit so far, or `None` once the clue has been hidden.
    fn hidden_skyscraper(&self) -> Option<Vec<Rule>> {
        let step = |highest: Option<usize>, digit| match highest {
            Some(highest) if digit < highest => (digit == self.value).then_some(None),
            Some(_) => (digit != self.value).then_some(Some(digit)),
            None => Some(None),
        };
        Some(vec![self.along(&self.rule.cells, [Some(0)], step, |highest| highest.is_none())?])
    }

    /// A state is the two crusts, whether each has come, and the sum between them so far.
    fn lunchbox(&self) -> Option<Vec<Rule>> {
        let crusts = (1..=self.size).flat_map(|high| (1..=high).map(move |low| (low, high)));
        let most = |(low, high): (usize, usize)| (low + 1..high).sum::<usize>();
        let starts = crusts.filter(|&crusts| most(crusts) >= self.value);
        let step = |((low, high), [has_low, has_high], sum): ((usize, usize), [bool; 2], usize),
                    digit| {
            let is_filling = low < digit && digit < high;
            let fits = is_filling || digit == low && !has_low || digit == high && !has_high;
            let sum = sum + if is_filling && has_low != has_high { digit } else { 0 };
            let have_come = [has_low || digit == low, has_high || digit == high];
            let can_end = sum == self.value || sum < self.value && have_come != [true; 2];
            (fits && can_end).then_some(((low, high), have_come, sum))
        };
        let starts = starts.map(|crusts| (crusts, [false; 2], 0));
        self.without_repeats(
            self.along(&self.rule.cells, starts, step, |state| state.1 == [true; 2]),
        )
    }

    /// The counting cell is read last. A state is the number of cells that are left, and the digits so far.
    fn count_distinct(&self) -> Option<Vec<Rule>> {
        let cells = Vec::from_iter(self.rule.cells.iter().rev().copied());
        let step = |(left, seen): (usize, u32), digit: usize| match left {
            0 => None,
            1 => (seen.count_ones() as usize == digit).then_some((0, 0)),
            _ => Some((left - 1, seen | 1u32 << digit)),
        };
        Some(vec![self.along(&cells, [(cells.len(), 0)], step, |(left, _)| left == 0)?])
    }

    /// A state is how many of each digit are still wanted.
    fn contains(&self, is_exact: bool) -> Option<Vec<Rule>> {
        let times = |digit: usize| {
            self.rule.values.iter().filter(|&&own| digit == usize::from(own)).count()
        };
        let listed = Vec::from_iter((1..=self.size).filter(|&digit| times(digit) > 0));
        let count = |digits: &[usize]| {
            let start = std::array::from_fn(|at| digits.get(at).map_or(0, |&digit| times(digit)));
            let step = |mut wanted: [usize; COUNTED_AT_ONCE], digit| {
                if let Some(at) = digits.iter().position(|&own| own == digit) {
                    wanted[at] = wanted[at].checked_sub(1).or((!is_exact).then_some(0))?;
                }
                Some(wanted)
            };
            self.along(&self.rule.cells, [start], step, |wanted| wanted == [0; _])
        };
        listed.chunks(COUNTED_AT_ONCE).map(count).collect()
    }

    /// Each run is held against the next, digit by digit. A state is the place, and by how many the first run leads.
    fn same_values(&self) -> Option<Vec<Rule>> {
        let (length, mut rules) = (self.rule.cells.len() / self.value, Vec::new());
        for both in self.rule.cells.windows(2 * length).step_by(length) {
            if length == 1 {
                rules.push(Rule::new(RuleKind::Clone, None, both.to_vec()));
                continue;
            }
            rules.push(Rule::equal_sums(&both[..length], &both[length..]));
            for counted in 1..=self.size {
                let step = |(place, lead): (usize, usize), digit| {
                    let own = usize::from(digit == counted);
                    let lead =
                        if place < length { Some(lead + own) } else { lead.checked_sub(own) };
                    Some((place + 1, lead.filter(|_| place < 2 * length)?))
                };
                rules.push(self.along(both, [(0, 0)], step, |(_, lead)| lead == 0)?);
            }
        }
        Some(rules)
    }

    fn value_index(&self) -> Option<Vec<Rule>> {
        let [copied, index, pointed_at @ ..] = &self.rule.cells[..] else { return None };
        let at_place = |(place, &cell): (usize, &Coordinates)| {
            let digit =
                self.along(&[*index], [0], |_, digit| Some(digit), |digit| digit == place + 1)?;
            Some(vec![digit, Rule::new(RuleKind::Clone, None, [*copied, cell])])
        };
        let alternatives = pointed_at.iter().take(self.size).enumerate().map(at_place);
        Some(vec![Rule::either(alternatives.collect::<Option<_>>()?)])
    }

    /// A state is the digits so far, of which no class may have more than half of the cells.
    fn equality_cage(&self) -> Option<Vec<Rule>> {
        let (half, low) = (self.rule.cells.len() as u32 / 2, (1u32 << (self.size / 2)) - 1);
        let classes = [0x5555, 0xaaaa, low, low << self.size.div_ceil(2)];
        let step = |seen: u32, digit: usize| {
            let (own, now) = (1 << (digit - 1), seen | 1 << (digit - 1));
            let fits = classes.iter().all(|class| (now & class).count_ones() <= half);
            (own & !seen & (classes[2] | classes[3]) != 0 && fits).then_some(now)
        };
        self.without_repeats(self.along(&self.rule.cells, [0], step, |_| true))
    }

    /// A state is the digits so far.
    fn rellik_cage(&self) -> Option<Vec<Rule>> {
        let makes_sum = |digits: u32| {
            let mut is_made = vec![false; self.value + 1];
            is_made[0] = true;
            for digit in (1..=self.size).filter(|digit| digits >> digit & 1 == 1) {
                (digit..=self.value).rev().for_each(|sum| is_made[sum] |= is_made[sum - digit]);
            }
            is_made[self.value]
        };
        let step = |seen: u32, digit: usize| {
            let has_room =
                seen >> digit & 1 == 0 && (seen.count_ones() as usize) < self.rule.cells.len();
            Some(seen | 1 << digit).filter(|&now| has_room && !makes_sum(now))
        };
        self.without_repeats(self.along(&self.rule.cells, [0], step, |_| true))
    }

    /// Each square has a digit of each of three classes. A state is the classes so far.
    fn every_square(&self, class_of: impl Fn(usize) -> usize) -> Option<Vec<Rule>> {
        let step = |seen: u8, digit| Some(seen | 1 << class_of(digit));
        let pattern = self.along(&[], [0], step, |seen| seen == 0b111)?;
        Some(
            squares(self.size)
                .map(|cells| Rule { cells: cells.into(), ..pattern.clone() })
                .collect(),
        )
    }

    fn dutch_flatmates(&self) -> Option<Vec<Rule>> {
        // A state is whether the last digit is a 1, and whether it is a 5 that still needs a 9.
        let step = |(is_one, needs_nine): (bool, bool), digit| {
            (!needs_nine || digit == 9).then_some((digit == 1, digit == 5 && !is_one))
        };
        let column = |column| Vec::from_iter((0..self.size).map(|row| (row, column).into()));
        (0..self.size)
            .map(|at| self.along(&column(at), [(false, false)], step, |state| !state.1))
            .collect()
    }

    fn anti_taxicab(&self) -> Vec<Rule> {
        let size = self.size;
        let not_both = |digit| Body::pairs(size, |a, b| a != digit || b != digit);
        let relations = Vec::from_iter((1..=size).map(not_both));
        let pairs =
            (0..size * size).flat_map(|second| (0..second).map(move |first| [first, second]));
        let rule = |pair: [usize; 2]| {
            let [a, b] = pair.map(|cell| Coordinates::from((cell / size, cell % size)));
            let relation =
                relations.get(a.row.abs_diff(b.row) + a.column.abs_diff(b.column) - 1)?;
            let is_new = a.row != b.row && a.column != b.column;
            is_new.then(|| Rule::general(RuleKind::Relation, relation.clone(), &[a, b]))
        };
        pairs.filter_map(rule).collect()
    }
}
