//! The text of the Interactive Sudoku Solver (ISS), such as `.Cage~10~R1C1~R1C2.~R5C5_3`. Each `.` begins an item,
//! and `~` parts its type and its arguments.

mod codes;
mod items;

use items::Arguments;

use super::neighbours::relations;
use super::parts::{Parts, Variant, extra_regions, usual_boxes};
use crate::read::error::{Cause, excerpt};
use crate::rules::fit::Tally;
use crate::rules::{DEEPEST_CHOICE, MOST_RULES};
use crate::{Digits, KindDetails, Rule, RuleKind, Scope, Shape};

/// The types without arguments that are no rule of ours.
const BARE: [&str; 4] = ["NoBoxes", "ChaosConstruction", "Doppelganger", "FullRankTies"];

/// Whether a text begins with an item. A row of letters with `.` for a blank has no `~`, and spells no type.
pub fn begins(text: &str) -> bool {
    let Some(item) = text.trim_start().strip_prefix('.') else { return false };
    let (name, rest) = item.split_at(item.bytes().take_while(u8::is_ascii_alphabetic).count());
    match rest.strip_prefix('~') {
        Some(arguments) => {
            name.starts_with(char::is_uppercase)
                || name.is_empty() && arguments.starts_with(['R', 'r'])
        }
        None if ["Or", "And", "End"].contains(&name) => {
            rest.trim().is_empty() || rest.contains('~')
        }
        None => items::flags(name).is_some() || BARE.contains(&name),
    }
}

/// Whether a line could be a puzzle by itself, and not just one item of a longer text.
pub fn may_be_whole(line: &str) -> bool {
    begins(line)
        && (line.trim().matches('.').count() > 1
            || line.trim().starts_with(".~") && line.matches('~').count() > 3)
}

struct Item<'a> {
    /// The line of the text on which it begins, from 0.
    line: u64,
    text: &'a str,
    name: &'a str,
    arguments: Vec<&'a str>,
}

type Fault = (u64, Cause);

impl Item<'_> {
    fn is_bad(&self) -> Fault {
        (self.line, Cause::BadAnnotation(excerpt(self.text)))
    }
}

/// An error comes with its line, from 0.
pub fn read(text: &str, ignores_rules: bool) -> Result<Variant, Fault> {
    let (mut joined, mut line_ends) = (String::new(), Vec::new());
    for line in text.lines() {
        joined.extend(line.split_whitespace().filter(|_| !line.trim_start().starts_with('#')));
        line_ends.push(joined.len());
    }
    let item = |(at, _)| {
        let text = joined[at + 1..].split('.').next().filter(|text| !text.is_empty())?;
        let (line, mut parts) =
            (line_ends.partition_point(|&end| end <= at) as u64, text.split('~'));
        Some(Item { line, text, name: parts.next()?, arguments: parts.collect() })
    };
    let items = Vec::from_iter(joined.match_indices('.').filter_map(item));
    let mut parts = grid(&items)?;
    let mut reader =
        Reader { items: items.iter(), size: parts.size, ignores_rules, tally: Tally::default() };
    let mut rules = Vec::new();
    while let Some(item) = reader.items.next() {
        match item.name {
            "Shape" | "NoBoxes" | "Jigsaw" => {}
            "" => reader.give(item, &mut parts)?,
            _ => reader.rules(item, 0)?.into_iter().for_each(|rule| add(&mut rules, rule)),
        }
    }
    set_regions(&items, &mut parts, &mut rules)?;
    if items.iter().any(|item| item.name == "AntiConsecutive") {
        // Our rule would spare the neighbours that have a dot.
        let dots =
            rules.iter().filter(|rule| matches!(rule.kind, RuleKind::Difference | RuleKind::Ratio));
        let edges = Vec::from_iter(dots.map(|dot| [dot.cells[0], dot.cells[1]]));
        rules.extend(relations(edges, parts.size, |a, b| a.abs_diff(b) != 1));
    }
    parts.rules = Ok(rules);
    parts.finish(ignores_rules).map_err(|cause| (0, cause))
}

/// The empty grid of the last `Shape`, which may say again that its digits run from 1 to its side.
fn grid(items: &[Item<'_>]) -> Result<Parts, Fault> {
    let Some(shape) = items.iter().rfind(|item| item.name == "Shape") else {
        return Ok(Parts::empty(9));
    };
    let size = shape.arguments.first().and_then(|sides| sides.split_once('x')).and_then(
        |(rows, columns)| {
            let is_usual = |digits: &&str| digits.strip_prefix("1-").unwrap_or(digits) == rows;
            (rows == columns && shape.arguments[1..].iter().all(is_usual))
                .then(|| rows.parse().ok())?
        },
    );
    Parts::of_stated_side(size).map_err(|cause| (shape.line, cause))
}

/// A jigsaw's regions stand beside the boxes, unless there are none.
fn set_regions(items: &[Item<'_>], parts: &mut Parts, rules: &mut Vec<Rule>) -> Result<(), Fault> {
    let size = parts.size;
    let has_boxes =
        Shape::default_box(size).is_some() && items.iter().all(|item| item.name != "NoBoxes");
    if !has_boxes {
        parts.regions.fill(None);
        // Disjoint sets go by the usual boxes even so.
        if rules.extract_if(.., |rule| rule.kind == RuleKind::Disjoint).count() > 0 {
            let boxes = usual_boxes(size);
            let place =
                |cell: usize| Some(boxes[..cell].iter().filter(|&&own| own == boxes[cell]).count());
            rules.extend(extra_regions(&Vec::from_iter((0..size * size).map(place)), size));
        }
    }
    for (nth, jigsaw) in
        items.iter().filter(|item| item.name == "Jigsaw").take(MOST_RULES).enumerate()
    {
        let labels = jigsaw.arguments.last().filter(|labels| labels.len() == size * size);
        let map = Vec::from_iter(
            labels
                .ok_or((jigsaw.line, Cause::UnreadableMap))?
                .bytes()
                .map(|label| Some(label.into())),
        );
        if has_boxes || nth > 0 {
            rules.extend(extra_regions(&map, size));
        } else {
            parts.regions = map;
        }
    }
    Ok(())
}

/// A quad or an outside clue replaces an earlier one in its place.
fn add(rules: &mut Vec<Rule>, rule: Rule) {
    if rule.kind == RuleKind::Quadruple || rule.kind.scope() == Scope::Outside {
        rules.retain(|earlier| earlier.kind != rule.kind || earlier.cells != rule.cells);
    }
    rules.push(rule);
}

struct Reader<'a> {
    items: std::slice::Iter<'a, Item<'a>>,
    size: usize,
    ignores_rules: bool,
    tally: Tally,
}

impl Reader<'_> {
    /// Takes givens and pencil marks. Two lists for one cell leave what they share.
    fn give(&self, item: &Item<'_>, parts: &mut Parts) -> Result<(), Fault> {
        let marks = Arguments { all: &item.arguments, size: self.size }.marks();
        for (at, digits) in marks.ok_or_else(|| item.is_bad())? {
            let (cell, all) = (at.row * self.size + at.column, Digits::up_to(self.size));
            let before = if parts.clues[cell] == 0 {
                parts.marks[cell]
            } else {
                Digits::only(parts.clues[cell])
            };
            let left = before & digits;
            (parts.clues[cell], parts.marks[cell]) =
                left.single().map_or((0, left), |digit| (digit, all));
        }
        Ok(())
    }

    /// The rules of an item, and of those up to its `End` if it has one. It is within `depth` others.
    fn rules(&mut self, item: &Item<'_>, depth: usize) -> Result<Vec<Rule>, Fault> {
        let rules = match (item.name, items::flags(item.name)) {
            ("And", _) => return Ok(self.members(item, depth)?.concat()),
            ("Or", _) => {
                let alternatives = self.members(item, depth)?;
                // An alternative without a rule always holds.
                Vec::from_iter(
                    alternatives
                        .iter()
                        .all(|rules| !rules.is_empty())
                        .then(|| Rule::either(alternatives)),
                )
            }
            // The diagonals belong to the shape.
            (name, _) if self.ignores_rules && name != "Diagonal" => Vec::new(),
            ("End", _) => return Err(item.is_bad()),
            (_, Some(kinds)) => kinds.iter().copied().map(Rule::everywhere).collect(),
            (name, None) => {
                let known = items::rules(name, Arguments { all: &item.arguments, size: self.size });
                known
                    .ok_or_else(|| (item.line, Cause::UnknownRule(excerpt(name))))?
                    .ok_or_else(|| item.is_bad())?
            }
        };
        let added = rules.iter().try_for_each(|rule| self.tally.add(rule));
        added.map(|()| rules).map_err(|fault| (item.line, Cause::Puzzle(fault.into())))
    }

    /// The rules of each item up to the `End` of this one.
    fn members(&mut self, opening: &Item<'_>, depth: usize) -> Result<Vec<Vec<Rule>>, Fault> {
        let mut members = Vec::new();
        loop {
            match self.items.next() {
                _ if depth >= DEEPEST_CHOICE => {
                    return Err((opening.line, Cause::DeepNesting(DEEPEST_CHOICE)));
                }
                None => return Err((opening.line, Cause::NoEnd(opening.name.into()))),
                Some(Item { name: "End", .. }) => return Ok(members),
                Some(item) => members.push(self.rules(item, depth + 1)?),
            }
        }
    }
}
