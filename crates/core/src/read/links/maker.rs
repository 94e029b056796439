//! The JSON of Sudoku Maker.

use serde_json::Value;

use super::neighbours::{Edge, classes_in_turn, edges, is_on, relations};
use super::parts::{Parts, Variant, unread_in};
use super::values::{is_unset, members, number, text};
use crate::read::credits::Credits;
use crate::read::error::Cause;
use crate::rules::{class, seen_from, squares};
use crate::{Body, Coordinates, Rule, RuleDetails, RuleKind};

// The types of constraint that are named in more than one place.
const GIVENS: u16 = 0;
const REGIONS: u16 = 1;
const NON_CONSECUTIVE: u16 = 15;
const DIFFERENCE: u16 = 200;
const RATIO: u16 = 201;
const SUM: u16 = 202;
const ROWS_AND_COLUMNS: u16 = 2003;

pub fn is_its_json(json: &Value) -> bool {
    json["puzzle"]["constraints"].is_array()
}

pub fn read(json: &Value, ignores_rules: bool) -> Result<Variant, Cause> {
    let json = &json["puzzle"];
    let side = |key: &str, usual: usize| {
        json.get(key).map_or(Some(usual), |value| number(value).map(usize::from))
    };
    let is_custom = json["type"] == "custom";
    let mut parts = Parts::of_stated_side(side(if is_custom { "width" } else { "size" }, 9))?;
    let (all, size) = (members(&json["constraints"]), parts.size);
    let constraints = Vec::from_iter(all.iter().filter(|each| each["disabled"] != true));
    let of_type = |wanted: u16| constraints.iter().filter(move |each| each["type"] == wanted);
    let is_square = [side("height", 9), side("maxDigit", 9)] == [Some(size); 2]
        && side("minDigit", 1) == Some(1)
        && of_type(ROWS_AND_COLUMNS).next().is_some();
    let cells = members(&json["cells"]);
    if is_custom && !is_square {
        return Err(Cause::UnusualGrid);
    } else if cells.len() != size * size {
        return Err(Cause::BadRule("cells".into()));
    }
    let digit = |cell: &Value| {
        number(&cell["value"])
            .filter(|&digit| (1..=size).contains(&digit.into()))
            .map(|digit| digit as u8)
    };
    let uses_givens = !all.iter().any(|each| each["type"] == GIVENS && each["disabled"] == true);
    for (clue, cell) in
        parts.clues.iter_mut().zip(cells).filter(|(_, cell)| cell["given"] == true && uses_givens)
    {
        *clue = digit(cell).ok_or_else(|| Cause::BadRule("cells".into()))?;
    }
    let map = |each: &&Value| Vec::from_iter(members(&each["regions"]).iter().map(number));
    let maps = Vec::from_iter(of_type(REGIONS).map(map));
    parts.regions = match &maps[..] {
        [] => vec![None; size * size],
        [only] if only.len() == size * size => only.clone(),
        _ => return Err(Cause::UnreadableMap),
    };
    let (title, author, rules) =
        (text(&json["name"]), text(&json["author"]), text(&json["comment"]));
    let maker = Maker { size, regions: &parts.regions, constraints: &constraints };
    parts.rules =
        maker.rules().map(|read| read.into_iter().chain(unread_in(&rules, size)).collect());
    // The other cells may hold the solution, or only somebody's try at it.
    let solution =
        cells.iter().map(digit).collect::<Option<_>>().filter(|_| parts.clues.contains(&0));
    parts.credits = Credits { title, author, rules, solution };
    parts.finish(ignores_rules)
}

/// A puzzle's constraints, less those that are disabled. A method gives `None` if one makes no sense.
struct Maker<'a> {
    size: usize,
    regions: &'a [Option<u16>],
    constraints: &'a [&'a Value],
}

fn list<T>(values: &Value, each: impl Fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    values.as_array()?.iter().map(each).collect()
}

/// The rules of all the members of a list.
fn rules_of(values: &Value, each: impl Fn(&Value) -> Option<Vec<Rule>>) -> Option<Vec<Rule>> {
    Some(list(values, each)?.concat())
}

impl Maker<'_> {
    fn rules(&self) -> Result<Vec<Rule>, Cause> {
        let mut rules = Vec::new();
        for constraint in self.constraints {
            let code =
                number(&constraint["type"]).ok_or_else(|| Cause::BadRule("constraints".into()))?;
            rules.extend(
                self.rules_of_type(code, constraint)?
                    .ok_or_else(|| Cause::BadRule(format!("type {code}")))?,
            );
        }
        let barred =
            self.barred_from_edges(&rules).ok_or_else(|| Cause::BadRule("negative".into()))?;
        Ok([rules, barred].concat())
    }

    /// The error is for a type that is not known.
    fn rules_of_type(&self, code: u16, json: &Value) -> Result<Option<Vec<Rule>>, Cause> {
        use RuleKind::*;
        let everywhere = |kind| Some(vec![Rule::everywhere(kind)]);
        let on_cells = |kind| {
            let cells = self.cells(&json["cells"])?;
            Some(Vec::from_iter((!cells.is_empty()).then(|| Rule::new(kind, None, cells))))
        };
        let on_lines = |kind, key: &str, value| {
            let lines = list(&json[key], |line| self.cells(line))?
                .into_iter()
                .filter(|line| line.len() > 1);
            Some(lines.map(|line| Rule::new(kind, value, line)).collect())
        };
        let outside = |kind| rules_of(&json["clues"], |clue| self.outside(kind, clue));
        let unknown = |name: &str| Err(Cause::UnknownRule(name.into()));
        Ok(match code {
            GIVENS | REGIONS | NON_CONSECUTIVE | ROWS_AND_COLUMNS | 4000 | 4001 => Some(Vec::new()),
            10 => everywhere(FallingDiagonal),
            11 => everywhere(RisingDiagonal),
            12 => everywhere(AntiKing),
            13 => everywhere(AntiKnight),
            14 => everywhere(Disjoint),
            16 => self.groups(json).and_then(|groups| self.in_every_square(&groups)),
            100 => on_cells(Even),
            101 => on_cells(Odd),
            102 => on_cells(Maximum),
            103 => on_cells(Minimum),
            DIFFERENCE | RATIO | SUM => list(&json["clues"], |clue| self.on_edge(code, clue)),
            300 => on_lines(
                if json["slow"] == true { SlowThermo } else { Thermo },
                "thermometers",
                None,
            ),
            301 => list(&json["cages"], |cage| {
                let sum = if is_unset(&cage["value"]) { 0 } else { number(&cage["value"])? };
                Some(Rule::new(Cage, (sum > 0).then_some(sum), self.cells(&cage["cells"])?))
            }),
            302 => rules_of(&json["groups"], |group| {
                Some(
                    self.cells(group)?
                        .windows(2)
                        .map(|pair| Rule::new(Clone, None, pair.to_vec()))
                        .collect(),
                )
            }),
            303 => list(&json["clues"], |clue| self.quad(clue)),
            304 => return unknown("look and say"),
            305 => on_cells(Extra),
            400 => on_lines(Renban, "lines", None),
            401 => {
                let usual = Rule::everywhere(Whisper).value(self.size);
                on_lines(
                    Whisper,
                    "lines",
                    number(&json["minDifference"]).filter(|&gap| Some(gap) != usual),
                )
            }
            402 => on_lines(Palindrome, "lines", None),
            403 => on_lines(Between, "lines", None),
            404 if json["singleRegionTotals"] == true => {
                rules_of(&json["lines"], |line| self.pooled_sums(line))
            }
            404 => on_lines(RegionSum, "lines", None),
            405 => return unknown("sequence line"),
            406 => self.groups(json).and_then(|groups| match groups[..] {
                [0x7, 0x38, 0x1c0] if self.size == 9 => on_lines(Entropic, "lines", None),
                [0x49, 0x92, 0x124] if self.size == 9 => on_lines(Modular, "lines", None),
                _ => rules_of(&json["lines"], |line| self.groups_in_turn(&groups, line)),
            }),
            407 => on_lines(Lockout, "lines", None),
            408 => rules_of(&json["bulbsWithArrows"], |bulb| self.arrows(bulb)),
            409 => on_lines(DoubleArrow, "lines", None),
            500 => outside(LittleKiller),
            501 => outside(Sandwich),
            502 => outside(XSum),
            503 => outside(Skyscraper),
            504 => outside(NumberedRoom),
            600 => on_cells(RowIndex),
            601 => on_cells(ColumnIndex),
            1000 => return unknown("custom constraint"),
            2000..=2002 if ["lines", "cages", "symbols"].iter().all(|key| is_unset(&json[key])) => {
                Some(Vec::new())
            }
            2000..=2002 => everywhere(Unread),
            _ => return unknown(&format!("type {code}")),
        })
    }

    /// The row and the column of an id, in a grid that is so wide.
    fn place(id: &Value, width: usize) -> Option<(usize, usize)> {
        number(id).map(usize::from).map(|id| (id / width, id % width))
    }

    fn cells(&self, ids: &Value) -> Option<Vec<Coordinates>> {
        list(ids, |id| Self::place(id, self.size).map(Coordinates::from))
    }

    /// Sets of digits, of which bit 0 is the 1, in rising order.
    fn groups(&self, json: &Value) -> Option<Vec<u16>> {
        let mut groups = list(&json["groups"], |mask| u16::try_from(mask.as_u64()? >> 1).ok())?;
        groups.sort_unstable();
        Some(groups)
    }

    fn in_every_square(&self, groups: &[u16]) -> Option<Vec<Rule>> {
        let named = match groups {
            [0x7, 0x38, 0x1c0] if self.size == 9 => Some(RuleKind::GlobalEntropy),
            [0x49, 0x92, 0x124] if self.size == 9 => Some(RuleKind::GlobalMod),
            _ => None,
        };
        let mut rules = Vec::from_iter(named.map(Rule::everywhere));
        for &group in groups.iter().take(self.size).filter(|_| named.is_none()) {
            let pattern = Body::regex(&format!(".*{}.*", class(group)))?;
            rules.extend(
                squares(self.size)
                    .map(|cells| Rule::general(RuleKind::Regex, pattern.clone(), &cells)),
            );
        }
        (groups.len() <= self.size).then_some(rules)
    }

    fn groups_in_turn(&self, groups: &[u16], line: &Value) -> Option<Vec<Rule>> {
        // Groups that share a digit would leave it open which one it is from.
        groups.iter().try_fold(0, |all, group| (all & group == 0).then_some(all | group))?;
        let group_of = |digit: usize| groups.iter().position(|group| group >> (digit - 1) & 1 == 1);
        Some(classes_in_turn(&self.cells(line)?, groups.len(), self.size, group_of))
    }

    fn edge(&self, clue: &Value) -> Option<Edge> {
        let (row, place) = Self::place(&clue["edge"], 2 * self.size)?;
        let cells = match place.checked_sub(self.size) {
            Some(column) => [(row, column), (row + 1, column)],
            None => [(row, place.checked_sub(1)?), (row, place)],
        };
        Some(cells.map(Coordinates::from))
    }

    fn on_edge(&self, code: u16, clue: &Value) -> Option<Rule> {
        let edge = self.edge(clue)?;
        Some(match (code, number(&clue["value"])?) {
            (DIFFERENCE, value) => {
                Rule::new(RuleKind::Difference, (value != 1).then_some(value), edge)
            }
            (RATIO, value) => Rule::new(RuleKind::Ratio, (value != 2).then_some(value), edge),
            (_, 10) => Rule::new(RuleKind::X, None, edge),
            (_, 5) => Rule::new(RuleKind::V, None, edge),
            (_, total) => Rule::sum(edge.map(|cell| (1, cell)), total.into()),
        })
    }

    /// What the edges without a clue may not have. It gets one of our words if that says just the same.
    fn barred_from_edges(&self, others: &[Rule]) -> Option<Vec<Rule>> {
        use RuleKind::*;
        let of_type = |code: u16| self.constraints.iter().filter(move |each| each["type"] == code);
        let clued = |code, exempts: &str| {
            let clues = of_type(code)
                .filter(|each| each[exempts] != false)
                .flat_map(|each| members(&each["clues"]));
            Vec::from_iter(clues.filter_map(|clue| self.edge(clue)))
        };
        let shown =
            others.iter().filter(|rule| rule.kind == Ratio).all(|rule| rule.values.is_empty());
        let (by_ratios, by_differences) = (
            clued(RATIO, "overrideNegativeDifferences"),
            clued(DIFFERENCE, "overrideNegativeRatios"),
        );
        let mut rules = Vec::new();
        for constraint in self.constraints {
            let code = number(&constraint["type"])?;
            let (mut values, exempt) = match code {
                NON_CONSECUTIVE => (vec![1], by_ratios.clone()),
                _ if is_unset(&constraint["negative"]) => continue,
                DIFFERENCE => (
                    list(&constraint["negative"], number)?,
                    [clued(code, ""), by_ratios.clone()].concat(),
                ),
                RATIO => (
                    list(&constraint["negative"], number)?,
                    [clued(code, ""), by_differences.clone()].concat(),
                ),
                SUM => (list(&constraint["negative"], number)?, clued(code, "")),
                _ => return None,
            };
            values.sort_unstable();
            let named = match (code, &values[..]) {
                (NON_CONSECUTIVE | DIFFERENCE, [1]) => Some((NonConsecutive, [Difference, Ratio])),
                (RATIO, [2]) if shown => Some((AllRatios, [Difference, Ratio])),
                (SUM, [5, 10]) => Some((AllXv, [X, V])),
                _ => None,
            };
            let is_same = |(_, marks): &(RuleKind, [RuleKind; 2])| {
                let is_marked = |edge: &Edge| {
                    others.iter().any(|rule| marks.contains(&rule.kind) && is_on(rule, edge))
                };
                edges(self.size).all(|edge| is_marked(&edge) == exempt.contains(&edge))
            };
            let is_barred = |a: usize, b: usize, value: usize| match code {
                RATIO => a.max(b) == value * a.min(b),
                SUM => a + b == value,
                _ => a.abs_diff(b) == value,
            };
            match named.filter(is_same) {
                Some((kind, _)) => rules.push(Rule::everywhere(kind)),
                None => rules.extend(relations(
                    edges(self.size).filter(|edge| !exempt.contains(edge)),
                    self.size,
                    |a, b| !values.iter().any(|&value| is_barred(a, b, value.into())),
                )),
            }
        }
        Some(rules)
    }

    fn quad(&self, clue: &Value) -> Option<Rule> {
        let (row, column) = Self::place(&clue["corner"], self.size + 1)?;
        let beside = |at: usize| at.saturating_sub(1)..(at + 1).min(self.size);
        let cells =
            beside(row).flat_map(|row| beside(column).map(move |column| (row, column).into()));
        Some(
            Rule::new(RuleKind::Quadruple, None, cells).with_values(list(&clue["digits"], number)?),
        )
    }

    /// All of a line's visits to one region count as one stretch.
    fn pooled_sums(&self, line: &Value) -> Option<Vec<Rule>> {
        let region = |cell: &Coordinates| {
            self.regions.get(cell.row * self.size + cell.column).copied().flatten()
        };
        let mut cells = self.cells(line)?;
        cells.sort_by_key(|cell| (region(cell), cell.row, cell.column));
        cells.dedup();
        cells.iter().all(|cell| region(cell).is_some()).then_some(())?;
        let stretches = Vec::from_iter(cells.chunk_by(|a, b| region(a) == region(b)));
        Some(stretches.windows(2).map(|pair| Rule::equal_sums(pair[0], pair[1])).collect())
    }

    fn arrows(&self, json: &Value) -> Option<Vec<Rule>> {
        // Each line gets a copy, and four cells are already too many.
        let bulb = Vec::from_iter(self.cells(&json["bulbCells"])?.into_iter().take(4));
        let length = (bulb.len() != 1).then_some(bulb.len() as u16);
        let lines = list(&json["arrows"], |line| self.cells(line))?
            .into_iter()
            .filter(|line| line.len() > 1);
        Some(
            lines
                .map(|line| Rule::new(RuleKind::Arrow, length, [&bulb, &line[1..]].concat()))
                .collect(),
        )
    }

    fn outside(&self, kind: RuleKind, clue: &Value) -> Option<Vec<Rule>> {
        if is_unset(&clue["value"]) {
            return Some(Vec::new());
        }
        let (row, column) = Self::place(&clue["outerCell"], self.size + 2)?;
        let start = [row as isize, column as isize];
        let steps = match clue["diagonal"].as_i64().filter(|_| kind == RuleKind::LittleKiller) {
            Some(1) => vec![[-1, 1], [1, -1]],
            Some(_) => vec![[1, 1], [-1, -1]],
            None => vec![[0, 1], [0, -1], [1, 0], [-1, 0]],
        };
        let cells = steps
            .into_iter()
            .map(|step| seen_from(start, step, self.size))
            .find(|cells| !cells.is_empty())?;
        Some(vec![Rule::new(kind, Some(number(&clue["value"])?), cells)])
    }
}
