//! What each of the setters' formats comes to, and the puzzle that is made of that.

use crate::read::credits::Credits;
use crate::read::error::Cause;
use crate::read::words::wording;
use crate::rules::add_once;
use crate::{Digits, Grid, LARGEST_VARIANT, Puzzle, Rule, RuleDetails, RuleKind, Shape};

/// A puzzle that states all its rules itself.
pub struct Variant {
    pub puzzle: Puzzle,
    pub credits: Credits,
}

pub struct Parts {
    pub size: usize,
    pub clues: Grid,
    pub marks: Vec<Digits>,
    /// For each cell, the number of its region if it has one.
    pub regions: Vec<Option<u16>>,
    /// An error here is none to a caller who ignores the rules.
    pub rules: Result<Vec<Rule>, Cause>,
    pub credits: Credits,
}

/// For each cell, the number of its usual box. A side that is a prime has its rows for boxes.
pub fn usual_boxes(size: usize) -> Vec<Option<u16>> {
    let (rows, columns) = Shape::default_box(size).unwrap_or((1, size));
    let usual = |cell: usize| Some((cell / size / rows * rows + cell % size / columns) as u16);
    (0..size * size).map(usual).collect()
}

/// A rule for each region of a map.
pub fn extra_regions<T: PartialEq>(map: &[Option<T>], size: usize) -> Vec<Rule> {
    let firsts =
        (0..map.len()).filter(|&cell| map[cell].is_some() && !map[..cell].contains(&map[cell]));
    let members = |first: usize| (first..map.len()).filter(move |&cell| map[cell] == map[first]);
    firsts
        .map(|first| {
            Rule::new(
                RuleKind::Extra,
                None,
                members(first).map(|cell| (cell / size, cell % size).into()),
            )
        })
        .collect()
}

/// [`RuleKind::Unread`], if a setter's words may say more than the classic rules.
pub fn unread_in(words: &str, size: usize) -> Option<Rule> {
    (!words.trim().is_empty() && !wording::is_classic(words, Some(size)))
        .then(|| Rule::everywhere(RuleKind::Unread))
}

impl Parts {
    /// A grid with its usual boxes, and nothing in it.
    pub fn empty(size: usize) -> Self {
        Self {
            size,
            clues: Grid::from_iter(vec![0; size * size]),
            marks: vec![Digits::up_to(size); size * size],
            regions: usual_boxes(size),
            rules: Ok(Vec::new()),
            credits: Credits::default(),
        }
    }

    /// The same, for a format whose side is only stated, and so could be any number.
    pub fn of_stated_side(size: Option<usize>) -> Result<Self, Cause> {
        size.filter(|size| (1..=LARGEST_VARIANT).contains(size))
            .map(Self::empty)
            .ok_or(Cause::UnusualGrid)
    }

    pub fn finish(self, ignores_rules: bool) -> Result<Variant, Cause> {
        let Self { size, clues, marks, regions, rules, credits } = self;
        let mut rules = if ignores_rules { rules.unwrap_or_default() } else { rules? };
        tidy(&mut rules, size);
        let mut shape = match tiling(&regions, size) {
            Some(shape) => shape,
            None => {
                let needs_regions = |rule: &&Rule| {
                    matches!(
                        rule.kind,
                        RuleKind::Disjoint | RuleKind::RegionSum | RuleKind::BoxIndex
                    )
                };
                if let Some(rule) = rules.iter().find(needs_regions).filter(|_| !ignores_rules) {
                    return Err(Cause::PartialRegions(rule.kind));
                }
                // It has its rows for regions, and the real ones are rules.
                rules.splice(..0, extra_regions(&regions, size));
                Shape::jigsaw(&Vec::from_iter(
                    (0..size * size).filter_map(|cell| label(cell / size)),
                ))
                .map_err(Cause::Shape)?
            }
        };
        let diagonals = [RuleKind::RisingDiagonal, RuleKind::FallingDiagonal].map(Rule::everywhere);
        if diagonals.iter().all(|diagonal| rules.contains(diagonal)) {
            rules.retain(|rule| !diagonals.contains(rule));
            shape = shape.with_diagonals();
        }
        let has_marks = marks.iter().any(|&each| each != Digits::up_to(size));
        let puzzle = Puzzle::new(&shape, clues)
            .and_then(|puzzle| if has_marks { puzzle.with_marks(marks) } else { Ok(puzzle) })
            .and_then(|puzzle| puzzle.with_rules(if ignores_rules { Vec::new() } else { rules }));
        Ok(Variant { puzzle: puzzle.map_err(Cause::Puzzle)?, credits })
    }
}

fn label(region: usize) -> Option<char> {
    char::from_u32(u32::from('A') + region as u32)
}

/// The shape, if the regions fill the grid evenly.
fn tiling(regions: &[Option<u16>], size: usize) -> Option<Shape> {
    match Shape::default_box(size).filter(|_| regions == usual_boxes(size)) {
        Some((rows, columns)) => Shape::boxed(rows, columns).ok(),
        None => {
            let labels = regions.iter().map(|&region| label(region?.into()));
            Shape::jigsaw(&labels.collect::<Option<Vec<_>>>()?).ok()
        }
    }
}

/// Puts the rules in the order of their kinds, with one for a Windoku's windows and `unread` last.
fn tidy(rules: &mut Vec<Rule>, size: usize) {
    let windows = Rule::windows(size);
    let is_same = |rule: &Rule, window: &Rule| {
        rule.kind == RuleKind::Extra
            && rule.cells.len() == size
            && window.cells.iter().all(|cell| rule.cells.contains(cell))
    };
    if size > 4
        && !windows.is_empty()
        && windows.iter().all(|window| rules.iter().any(|rule| is_same(rule, window)))
    {
        rules.retain(|rule| !windows.iter().any(|window| is_same(rule, window)));
        add_once(rules, Rule::everywhere(RuleKind::Windoku));
    }
    rules.sort_by_key(|rule| (rule.kind == RuleKind::Unread, rule.kind));
    rules.dedup_by(|a, b| a.cells.is_empty() && a == b);
}
