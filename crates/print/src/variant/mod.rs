//! Draws a variant's rules in their usual look, and says them.
#![deny(clippy::wildcard_enum_match_arm)]

mod cage;
mod sketch;

use sketch::{BLACK, GREY, Sketch, WHITE, middle, mix};
use sudoku_core::ExhaustiveKind::*;
use sudoku_core::{KindDetails, Puzzle, RareKind, Rule, RuleDetails, RuleKind, Scope};
use sudoku_language::{Language, rule_sentence};

use crate::marks::{Colour, Page, Point};

const PALE: Colour = [205; 3];
/// For extra regions, in turn.
const SHADES: [Colour; 5] =
    [[222; 3], [255, 232, 190], [205, 235, 205], [210, 222, 250], [245, 215, 235]];

/// The colour that setters give a kind of line, or the cells of an index.
pub fn rule_colour(kind: RuleKind) -> Option<Colour> {
    Some(match kind.exhaustive() {
        Thermo | SlowThermo | Palindrome | Between => PALE,
        Renban => [210, 170, 240],
        Nabner => [245, 220, 95],
        Whisper => [130, 225, 130],
        RegionSum => [140, 200, 250],
        Lockout => [150, 170, 225],
        Entropic => [255, 190, 125],
        Modular => [105, 210, 200],
        Zipper => [250, 180, 210],
        DoubleArrow => [240, 130, 130],
        SumLine => [200, 175, 140],
        RowIndex => [205, 225, 255],
        ColumnIndex => [255, 210, 210],
        BoxIndex => [205, 240, 205],
        AntiKnight | AntiKing | Disjoint | Windoku | RisingDiagonal | FallingDiagonal
        | NonConsecutive | AllRatios | AllXv | Unread | Odd | Even | Minimum | Maximum
        | Difference | Ratio | X | V | Cage | Extra | Quadruple | Clone | Arrow | Sandwich
        | XSum | Skyscraper | LittleKiller | GreaterThan | CountingCircles | NumberedRoom | Sum
        | Relation | AllPairs | Regex | Automaton | Either | Rare(_) => return None,
    })
}

/// A sentence for each kind of rule that the puzzle has. The rules that have no look follow theirs, as words.
pub fn rule_sentences(puzzle: &Puzzle, language: Language) -> Vec<String> {
    let sentence = |&kind: &RuleKind| {
        let rules = Vec::from_iter(puzzle.rules().iter().filter(|rule| rule.kind == kind));
        let own = rules.first().map(|_| {
            language.say(&rule_sentence(&Rule::everywhere(kind), puzzle.shape().size()))
        })?;
        let lacks_look = kind.is_general_or_rare() && kind.scope() != Scope::Everywhere;
        Some(rules.iter().filter(|_| lacks_look).fold(own, |text, rule| format!("{text} {rule}")))
    };
    RuleKind::ALL.iter().filter_map(sentence).collect()
}

/// The room that clues need round the grid, as a share of a cell.
pub fn border(puzzle: &Puzzle) -> f32 {
    if puzzle.rules().iter().any(|rule| rule.kind.scope() == Scope::Outside) { 0.9 } else { 0.0 }
}

/// What goes under the grid's lines, and what goes over them.
pub fn draw(puzzle: &Puzzle, corner: Point, side: f32) -> [Page; 2] {
    let mut layers = Layers {
        size: puzzle.shape().size(),
        sketches: [(); 4].map(|()| Sketch::new(corner, side)),
        clones: 0,
    };
    for (index, rule) in puzzle.rules().iter().enumerate() {
        layers.add(rule, &puzzle.rules()[..index]);
    }
    let [shades, lines, ends, over] = layers.sketches.map(|sketch| sketch.marks);
    [shades.into_iter().chain(lines).chain(ends).collect(), over]
}

struct Layers {
    size: usize,
    /// From the bottom up.
    sketches: [Sketch; 4],
    /// How many pairs of clones have got their letters.
    clones: usize,
}

impl Layers {
    fn add(&mut self, rule: &Rule, earlier: &[Rule]) {
        let [shades, lines, ends, over] = &mut self.sketches;
        let (kind, side) = (rule.kind.exhaustive(), self.size as f32);
        let points = Vec::from_iter(rule.cells.iter().copied().map(middle));
        let colour = rule_colour(rule.kind).unwrap_or(GREY);
        let label = Vec::from_iter(rule.values.iter().map(u16::to_string));
        let tips = || [points[0], points[points.len() - 1]];
        match kind {
            RisingDiagonal => lines.line(&[(0.0, side), (side, 0.0)], 0.04, GREY),
            FallingDiagonal => lines.line(&[(0.0, 0.0), (side, side)], 0.04, GREY),
            Windoku => {
                let cells = Rule::windows(self.size).into_iter().flat_map(|window| window.cells);
                cells.for_each(|cell| shades.square(middle(cell), 1.0, SHADES[0]));
            }
            Extra => {
                let shade = SHADES
                    [earlier.iter().filter(|other| other.kind == rule.kind).count() % SHADES.len()];
                points.iter().for_each(|&at| shades.square(at, 1.0, shade));
            }
            RowIndex | ColumnIndex | BoxIndex => {
                points.iter().for_each(|&at| shades.square(at, 1.0, colour))
            }
            Odd => points.iter().for_each(|&at| lines.line(&[at], 0.76, PALE)),
            Even => points.iter().for_each(|&at| lines.square(at, 0.74, PALE)),
            Minimum | Maximum => {
                for &at in &points {
                    shades.square(at, 1.0, SHADES[0]);
                    for (x, y) in [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)] {
                        let beside = (at.0 + x, at.1 + y);
                        let [inner, outer] = [0.36, 0.45].map(|share| mix(at, beside, share));
                        if !points.contains(&beside)
                            && beside.0.min(beside.1) > 0.0
                            && beside.0.max(beside.1) < side
                        {
                            let (from, to) =
                                if kind == Maximum { (inner, outer) } else { (outer, inner) };
                            over.head(from, to, 0.1, BLACK);
                        }
                    }
                }
            }
            Difference | Ratio => {
                let (at, is_black) = (mix(points[0], points[1], 0.5), kind == Ratio);
                let is_usual =
                    rule.value(self.size) == Rule::everywhere(rule.kind).value(self.size);
                over.ring(
                    at,
                    if is_usual { 0.24 } else { 0.34 },
                    BLACK,
                    if is_black { BLACK } else { WHITE },
                );
                over.text(at, if is_usual { "" } else { &label[0] }, 0.24, is_black.into());
            }
            X | V => {
                let at = mix(points[0], points[1], 0.5);
                over.line(&[at], 0.34, WHITE);
                over.text(at, &rule.kind.name().to_uppercase(), 0.32, 0.0);
            }
            Cage => cage::draw(over, rule, earlier),
            Quadruple => {
                let count = points.len() as f32;
                let at = points
                    .iter()
                    .fold((0.0, 0.0), |sum, at| (sum.0 + at.0 / count, sum.1 + at.1 / count));
                over.ring(at, 0.58, BLACK, WHITE);
                let rows = label.chunks(2);
                for (row, digits) in rows.clone().enumerate() {
                    let down = 0.21 * (row as f32 - (rows.len() - 1) as f32 / 2.0);
                    over.text((at.0, at.1 + down), &digits.join(" "), 0.2, 0.0);
                }
            }
            Clone => {
                let pairs = points.len() / 2;
                for (nth, &at) in points.iter().enumerate() {
                    let number = self.clones + nth % pairs;
                    let letter =
                        char::from(b'a' + (number % 26) as u8).to_string().repeat(1 + number / 26);
                    shades.square(at, 1.0, SHADES[1]);
                    over.text((at.0 + 0.36, at.1 + 0.35), &letter, 0.2, 0.3);
                }
                self.clones += pairs;
            }
            Arrow => {
                let (bulb, line) = rule.arrow(self.size);
                let (bulb, mut line) =
                    (&points[..bulb.len()], Vec::from_iter(line.into_iter().map(middle)));
                let last = line.len() - 1;
                line[last] = mix(line[last - 1], line[last], 1.1);
                lines.line(&line, 0.05, GREY);
                lines.head(line[last - 1], line[last], 0.2, GREY);
                ends.line(bulb, 0.82, GREY);
                ends.line(bulb, 0.73, WHITE);
            }
            Thermo | SlowThermo => {
                lines.line(&points, 0.28, colour);
                lines.line(&points[..1], 0.78, colour);
                points
                    .iter()
                    .take((kind == SlowThermo).into())
                    .for_each(|&at| ends.line(&[at], 0.56, WHITE));
            }
            Between | DoubleArrow | Lockout => {
                lines.line(&points, 0.11, colour);
                for at in tips() {
                    if kind == Lockout {
                        ends.diamond(at, colour);
                    } else {
                        ends.ring(at, 0.8, colour, WHITE);
                    }
                }
                over.corner_number(points[0], &label);
            }
            Sandwich
            | XSum
            | Skyscraper
            | LittleKiller
            | NumberedRoom
            | Rare(RareKind::HiddenSkyscraper) => {
                let Some(([row, column], _)) = rule.viewpoint(self.size) else { return };
                let at = (column as f32 - 0.5, row as f32 - 0.5);
                if kind == XSum {
                    over.ring(at, 0.66, GREY, WHITE);
                } else if kind == Skyscraper {
                    over.frame(at, 0.6, GREY);
                } else if kind == NumberedRoom {
                    over.diamond(at, GREY);
                } else if kind == Rare(RareKind::HiddenSkyscraper) {
                    over.square(at, 0.6, PALE);
                } else if kind == LittleKiller {
                    let [from, to] = [0.25, 0.45].map(|share| mix(at, points[0], share));
                    over.line(&[from, to], 0.03, BLACK);
                    over.head(from, to, 0.12, BLACK);
                }
                over.text(at, &label[0], 0.38, 0.0);
            }
            Palindrome | Renban | Nabner | Whisper | RegionSum | Entropic | Modular | Zipper
            | SumLine => {
                lines.line(&points, 0.2, colour);
                over.corner_number(points[0], &label);
            }
            GreaterThan => {
                let [from, to] = [0.4, 0.58].map(|share| mix(points[0], points[1], share));
                over.line(&[mix(from, to, 0.5)], 0.3, WHITE);
                over.head(from, to, 0.2, BLACK);
            }
            CountingCircles => points.iter().for_each(|&at| ends.ring(at, 0.8, BLACK, WHITE)),
            // Only their cells are shown, and the words under the grid say the rest.
            Sum | Relation | AllPairs | Regex | Automaton | Either | Rare(_) => {
                for step in points.windows(2).filter(|_| kind != Either) {
                    lines.line(step, 0.04, PALE);
                }
                points.iter().for_each(|&at| lines.line(&[at], 0.2, PALE));
            }
            AntiKnight | AntiKing | Disjoint | NonConsecutive | AllRatios | AllXv | Unread => {}
        }
    }
}
