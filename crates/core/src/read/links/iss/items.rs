//! The rules of one item of ISS's text, such as `Cage~10~R1C1~R1C2`.

use super::codes::{self, Machine};
use crate::read::links::neighbours::classes_in_turn;
use crate::rules::{MOST_CELLS, class, seen_from};
use crate::{Automaton, Body, Coordinates, Digits, Rule, RuleDetails, RuleKind};

/// An item's arguments in a grid of some side. A method gives `None` if they make no sense.
#[derive(Clone, Copy)]
pub struct Arguments<'a> {
    pub all: &'a [&'a str],
    pub size: usize,
}

/// The rules that need only a name.
pub fn flags(name: &str) -> Option<&'static [RuleKind]> {
    use RuleKind::*;
    Some(match name {
        "AntiKnight" => &[AntiKnight],
        "AntiKing" => &[AntiKing],
        "Windoku" => &[Windoku],
        "DisjointSets" => &[Disjoint],
        "StrictXV" => &[AllXv],
        "StrictKropki" => &[NonConsecutive, AllRatios],
        "AntiConsecutive" => &[NonConsecutive],
        "GlobalEntropy" => &[GlobalEntropy],
        "GlobalMod" => &[GlobalMod],
        "DutchFlatmates" => &[DutchFlatmates],
        "AntiTaxicab" => &[AntiTaxicab],
        _ => return None,
    })
}

/// The outer `None` is for a type that is not known.
pub fn rules(name: &str, arguments: Arguments<'_>) -> Option<Option<Vec<Rule>>> {
    use RuleKind::*;
    let Arguments { all, size } = arguments;
    let (first, rest) = (all.first().copied().unwrap_or(""), arguments.after(1));
    let (value, usual) = (first.parse::<u16>().ok(), |kind| Rule::everywhere(kind).value(size));
    let one =
        |kind, value, cells: Option<Vec<Coordinates>>| Some(vec![Rule::new(kind, value, cells?)]);
    let plain = |kind| one(kind, None, arguments.cells());
    let valued = |kind| one(kind, Some(value?), rest.cells());
    let with_gap =
        |kind, gap: u16, cells| one(kind, Some(gap).filter(|&gap| Some(gap) != usual(kind)), cells);
    let with_digits = |kind| {
        Some(vec![Rule::new(kind, None, rest.cells()?).with_values(numbers(first.split('_'))?)])
    };
    Some(match name {
        "" => arguments.marks().and_then(|marks| marks.into_iter().map(within).collect()),
        "SearchPriority" => Some(Vec::new()),
        "Diagonal" => [("1", RisingDiagonal), ("-1", FallingDiagonal)]
            .iter()
            .find(|each| all == [each.0])
            .map(|each| vec![Rule::everywhere(each.1)]),
        "Thermo" => plain(Thermo),
        "Arrow" => plain(Arrow),
        "DoubleArrow" => plain(DoubleArrow),
        "Between" => plain(Between),
        "Palindrome" => plain(Palindrome),
        "Renban" => plain(Renban),
        "Zipper" => plain(Zipper),
        "Entropic" => plain(Entropic),
        "RegionSumLine" => plain(RegionSum),
        "AllDifferent" => plain(Extra),
        "CountingCircles" => plain(CountingCircles),
        "CountDistinct" => plain(CountDistinct),
        "ValueIndexing" => plain(ValueIndex),
        "EqualityCage" => plain(EqualityCage),
        "Cage" => value.or(first.is_empty().then_some(0)).zip(rest.cells()).map(cage),
        "Lunchbox" => valued(Lunchbox),
        "RellikCage" => valued(RellikCage),
        "SameValues" => valued(SameValues),
        "ContainAtLeast" => with_digits(Contains),
        "ContainExact" => with_digits(ContainsExactly),
        "Lockout" => value.and_then(|gap| with_gap(Lockout, gap, rest.cells())),
        "Whisper" => with_gap(
            Whisper,
            value.unwrap_or(5),
            if value.is_some() { rest.cells() } else { arguments.cells() },
        ),
        "Modular" if value == Some(3) => one(Modular, None, rest.cells()),
        "Modular" => {
            value.map(usize::from).filter(|&count| count > 0).zip(rest.cells()).map(
                |(count, line)| classes_in_turn(&line, count, size, |digit| Some(digit % count)),
            )
        }
        "PillArrow" => value.zip(rest.cells()).and_then(|(length, mut cells)| {
            cells.get_mut(..length.into())?.sort_by_key(|cell| (cell.row, cell.column));
            one(Arrow, value, Some(cells))
        }),
        "WhiteDot" => arguments.on_edges(Difference),
        "BlackDot" => arguments.on_edges(Ratio),
        "X" => arguments.on_edges(X),
        "V" => arguments.on_edges(V),
        "GreaterThan" => arguments.on_edges(GreaterThan),
        "Indexing" if first == "R" => one(RowIndex, None, rest.cells()),
        "Indexing" => one(ColumnIndex, None, rest.cells().filter(|_| first == "C")),
        "Quad" => arguments.cell(first).zip(numbers(rest.all.iter().copied())).map(
            |(Coordinates { row, column }, digits)| {
                let cells = [(0, 0), (0, 1), (1, 0), (1, 1)]
                    .map(|(down, across)| (row + down, column + across).into());
                vec![Rule::new(Quadruple, None, cells).with_values(digits)]
            },
        ),
        "Sandwich" => {
            one(Sandwich, value, rest.house().filter(|_| value.is_some() && all.len() == 2))
        }
        "XSum" => arguments.at_both_ends(XSum),
        "Skyscraper" => arguments.at_both_ends(Skyscraper),
        "NumberedRoom" => arguments.at_both_ends(NumberedRoom),
        "HiddenSkyscraper" => arguments.at_both_ends(HiddenSkyscraper),
        "LittleKiller" => one(LittleKiller, value, rest.diagonal().filter(|_| value.is_some())),
        "Sum" => rest.sum(first),
        "EqualSum" => arguments.lists(|argument| argument == "-", Arguments::cells).map(|groups| {
            groups.windows(2).map(|pair| Rule::equal_sums(&pair[0], &pair[1])).collect()
        }),
        "SumLine" => value.and_then(|sum| rest.sum_line(sum)),
        "Pair" => rest.on_lines(Relation, codes::relation(first, size)),
        "PairX" => rest.on_lines(AllPairs, codes::relation(first, size)),
        "Binary" => rest.on_lines(Relation, codes::relation(&swapped(first), size)),
        "BinaryX" => rest.on_lines(AllPairs, codes::relation(&swapped(first), size)),
        "Regex" => rest.on_lines(Regex, codes::regex(first)),
        "NFA" => Machine::read(first)
            .and_then(|machine| rest.lists(is_between_lines, |line| line.automaton(&machine))),
        _ => return None,
    })
}

fn numbers<'a>(texts: impl Iterator<Item = &'a str>) -> Option<Vec<u16>> {
    texts.map(|text| text.parse().ok()).collect()
}

/// A sum of 0 is none. A cell that is listed twice counts twice.
fn cage((sum, cells): (u16, Vec<Coordinates>)) -> Vec<Rule> {
    let firsts =
        (0..cells.len()).filter(|&at| !cells[..at].contains(&cells[at])).map(|at| cells[at]);
    let cage = Rule::new(RuleKind::Cage, None, firsts);
    match sum {
        0 => vec![cage],
        _ if cage.cells.len() == cells.len() => vec![cage.with_values(vec![sum])],
        _ => vec![cage, Rule::sum(cells.into_iter().map(|cell| (1, cell)), sum.into())],
    }
}

fn within((cell, digits): (Coordinates, Digits)) -> Option<Rule> {
    Some(Rule::general(RuleKind::Regex, Body::regex(&class(digits.bits() as u16))?, &[cell]))
}

/// The old types have these two signs the other way round.
fn swapped(key: &str) -> String {
    key.replace('-', "/").replace('_', "+")
}

fn is_between_lines(argument: &str) -> bool {
    argument.is_empty() || argument.starts_with('_')
}

impl Arguments<'_> {
    fn after(self, count: usize) -> Self {
        Self { all: self.all.get(count..).unwrap_or_default(), ..self }
    }

    /// A row's or a column's index, from its one character.
    fn index(self, sign: u8) -> Option<usize> {
        (char::from(sign).to_digit(17)? as usize).checked_sub(1).filter(|&index| index < self.size)
    }

    fn cell(self, name: &str) -> Option<Coordinates> {
        let &[b'R' | b'r', row, b'C' | b'c', column] = name.as_bytes() else { return None };
        Some((self.index(row)?, self.index(column)?).into())
    }

    fn cells(self) -> Option<Vec<Coordinates>> {
        (self.all.len() <= MOST_CELLS)
            .then(|| self.all.iter().map(|name| self.cell(name)).collect())?
    }

    /// Givens and pencil marks, such as `R1C2_1_2`.
    pub fn marks(self) -> Option<Vec<(Coordinates, Digits)>> {
        let marks = |argument: &&str| {
            let mut parts = argument.split('_');
            let digit = |text: &str| {
                text.parse().ok().filter(|&digit| (1..=self.size).contains(&usize::from(digit)))
            };
            Some((self.cell(parts.next()?)?, parts.map(digit).collect::<Option<Digits>>()?))
        };
        self.all.iter().filter(|argument| !argument.is_empty()).map(marks).collect()
    }

    /// What `read` makes of each run of arguments between those that part them.
    fn lists<T>(self, parts: fn(&str) -> bool, read: impl Fn(Self) -> Option<T>) -> Option<Vec<T>> {
        let lists = self.all.split(|argument| parts(argument)).filter(|list| !list.is_empty());
        lists.map(|all| read(Self { all, ..self })).collect()
    }

    /// A rule for each two of the cells that share an edge, the earlier first.
    fn on_edges(self, kind: RuleKind) -> Option<Vec<Rule>> {
        let cells = &self.cells()?;
        let pairs = (0..cells.len())
            .flat_map(|at| cells[at + 1..].iter().map(move |&later| [cells[at], later]));
        let edges = pairs.filter(|[a, b]| a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1);
        Some(edges.map(|edge| Rule::new(kind, None, edge)).collect())
    }

    /// The cells of the row or the column that the first argument names, as `R3` does.
    fn house(self) -> Option<Vec<Coordinates>> {
        let &[kind, index] = self.all.first()?.as_bytes() else { return None };
        let (own, is_row) = (self.index(index)?, kind.eq_ignore_ascii_case(&b'R'));
        let cell = |along| if is_row { (own, along) } else { (along, own) }.into();
        (is_row || kind.eq_ignore_ascii_case(&b'C')).then(|| (0..self.size).map(cell).collect())
    }

    fn at_both_ends(self, kind: RuleKind) -> Option<Vec<Rule>> {
        let house = self.house().filter(|_| self.all.len() <= 3)?;
        let ends =
            [house.clone(), house.into_iter().rev().collect()].into_iter().zip(&self.all[1..]);
        ends.filter(|(_, clue)| !clue.is_empty())
            .map(|(cells, clue)| Some(Rule::new(kind, Some(clue.parse().ok()?), cells)))
            .collect()
    }

    /// The cells of a little killer, from the first of them.
    fn diagonal(self) -> Option<Vec<Coordinates>> {
        let [Coordinates { row, column }] = self.cells()?[..] else { return None };
        let step = match () {
            () if column == 0 => [1, 1],
            () if row == 0 => [1, -1],
            () if column + 1 == self.size => [-1, -1],
            () => [-1, 1],
        };
        Some(seen_from(
            [row as isize + 1 - step[0], column as isize + 1 - step[1]],
            step,
            self.size,
        ))
    }

    /// `head` is the total, perhaps with `_=_` and a factor for each cell.
    fn sum(self, head: &str) -> Option<Vec<Rule>> {
        let cells = self.cells()?;
        let (total, factors) = match head.split_once("_=_") {
            Some((total, factors)) => (
                total,
                factors
                    .split('_')
                    .map(|factor| factor.parse::<i8>().ok())
                    .collect::<Option<_>>()?,
            ),
            None => (head, vec![1; cells.len()]),
        };
        let total = total.parse::<i16>().ok().filter(|_| factors.len() == cells.len())?;
        Some(vec![Rule::sum(factors.into_iter().map(i16::from).zip(cells), total.into())])
    }

    fn sum_line(self, sum: u16) -> Option<Vec<Rule>> {
        let closed = self.all.strip_suffix(&["LOOP"]);
        let cells = Self { all: closed.unwrap_or(self.all), ..self }.cells()?;
        let line = Rule::new(
            RuleKind::SumLine,
            Some(sum),
            cells.iter().chain(closed.and(cells.first())).copied(),
        );
        // One that only comes back to its first cell is no loop here.
        if closed.is_none() && line.is_loop() && sum > 0 {
            let step = |run: usize, digit| {
                (run + digit <= sum.into()).then(|| (run + digit) % usize::from(sum))
            };
            let runs = Automaton::explore(self.size, [0], step, |run| run == 0)?;
            return Some(vec![Rule::general(RuleKind::Automaton, runs.into(), &cells)]);
        }
        Some(vec![line])
    }

    fn on_lines(self, kind: RuleKind, pattern: Option<Body>) -> Option<Vec<Rule>> {
        let (pattern, lines) = (pattern?, self.lists(is_between_lines, Self::cells)?);
        let lines = lines.iter().filter(|line| line.len() > 1 || kind == RuleKind::Regex);
        Some(lines.map(|line| Rule::general(kind, pattern.clone(), line)).collect())
    }

    fn automaton(self, machine: &Machine) -> Option<Rule> {
        let names = Vec::from_iter(self.all.iter().copied().filter(|&argument| argument != "-"));
        let cells = Arguments { all: &names, size: self.size }.cells()?;
        let dashes = Vec::from_iter(self.all.split(|&argument| argument != "-").map(<[_]>::len));
        Some(Rule::general(
            RuleKind::Automaton,
            machine.over_digits(&dashes, self.size)?.into(),
            &cells,
        ))
    }
}
