//! What a variant's rules forbid or require, what fits in a cage, and the rule of 45.

use std::ops::ControlFlow;

use sudoku_core::{Digits, RuleKind};
use sudoku_deduction::{Board, Candidate};
use sudoku_rules::{self as rules, Loss, Origin, Part, Reasoner, RuleDeduction, Source};

use crate::reason::{
    Argument, Detail, Equation, Evidence, Focus, Ground, GroupClaim, KnownSum, Names,
};
use crate::technique::Technique;
use crate::techniques::report::{Effect, Reason, Report};

/// The candidates of each cell, where a filled one has its digit.
pub fn position(board: &Board) -> Vec<Digits> {
    let each =
        |(cell, &digit)| if digit == 0 { board.candidates(cell) } else { Digits::only(digit) };
    board.values().iter().enumerate().map(each).collect()
}

fn removals(losses: &[Loss]) -> impl Iterator<Item = Candidate> {
    losses.iter().flat_map(|&(cell, digits)| digits.map(move |digit| Candidate { cell, digit }))
}

/// The step that leaves a single comes first, and then that which removes most for its cells.
pub fn find(board: &Board, source: Source, report: &mut Report<'_>) -> ControlFlow<()> {
    let Some(rules) = report.rules else { return ControlFlow::Continue(()) };
    let mut found = rules.deductions(&position(board), source);
    found.sort_by_cached_key(|deduction| {
        let open = deduction.cells().iter().filter(|&&cell| board.values()[cell] == 0).count();
        let leaves_one = |&(cell, lost): &Loss| (board.candidates(cell) - lost).len() == 1;
        let losses = &deduction.losses;
        (!losses.iter().any(leaves_one), 100 * open * open / removals(losses).count())
    });
    let is_killer_cage = |index: usize| {
        let rule = &rules.rules()[index];
        rule.kind == RuleKind::Cage && !rule.values.is_empty()
    };
    found.iter().try_for_each(|deduction| {
        let technique = match (source, deduction.origin()) {
            (Source::Rules, &Origin::Rule(rule)) if is_killer_cage(rule) => {
                Technique::CageCombination
            }
            (Source::Rules, _) => Technique::Rule,
            (Source::Totals, _) => Technique::RuleOf45,
            (Source::CombinedSums, _) => Technique::CombinedSums,
            (Source::RequiredDigits, _) => Technique::RequiredDigit,
            (Source::Cases, _) => Technique::RuleCase,
        };
        report.step(Effect::remove(technique, removals(&deduction.losses)), |names| {
            reason(board, rules, deduction, names)
        })
    })
}

fn reason(
    board: &Board,
    rules: &Reasoner,
    deduction: &RuleDeduction<'_>,
    names: Names<'_>,
) -> Reason {
    let (cells, found) = (deduction.cells(), rules.evidence(&position(board), deduction));
    let case = deduction.case.clone().map(|case| match case {
        rules::Case::Holds(cell, digit) => (vec![cell], digit, true),
        rules::Case::Lacks(cells, digit) => (cells, digit, false),
    });
    let beyond =
        deduction.losses.iter().filter(|(cell, _)| case.is_none() && !cells.contains(cell));
    let all = board.digits();
    let givens = found.givens.iter().filter_map(|&(cell, own)| {
        let alike = found.givens.iter().filter(|other| other.1 == own).map(|other| other.0);
        let digits = [own, all - own].map(|digits| names.digits(digits));
        (alike.clone().next() == Some(cell)).then(|| (names.cells(alike), digits))
    });
    let evidence = Evidence {
        givens: givens.collect(),
        clash: found.clash.map(|cells| cells.map(|cell| names.cell(cell))),
        needed: names.digits(beyond.fold(Digits::NONE, |all, &(_, lost)| all | lost)),
        case: case.map(|(cells, digit, holds)| GroupClaim {
            cells: names.cells(cells),
            digit: names.digit(digit),
            holds,
        }),
        forced: found
            .forced
            .iter()
            .map(|&(cell, digit)| names.claim(Candidate { cell, digit }, true))
            .collect(),
        details: found.details.into_iter().map(|each| detail(each, names)).collect(),
    };
    Reason {
        pattern: board.among(cells.clone(), all).collect(),
        focus: Focus::Cells(names.cells(cells.clone())),
        argument: Argument::Variant(Box::new((
            ground(rules, deduction.origin(), cells, names),
            evidence,
        ))),
    }
}

fn detail(detail: rules::Detail, names: Names<'_>) -> Detail {
    let sets = |sets: Vec<Digits>| sets.into_iter().map(|set| names.digits(set)).collect();
    match detail {
        rules::Detail::Sets(cells, fitting) => Detail::Sets(names.cells(cells), sets(fitting)),
        rules::Detail::Addends(fitting) => Detail::Addends(sets(fitting)),
        rules::Detail::Bounds(own, sides) => Detail::Bounds(equation(&own, names), sides),
        rules::Detail::Ways(cells, ways) => {
            let way =
                |digits: Vec<u8>| digits.into_iter().map(|digit| names.digit(digit)).collect();
            Detail::Ways(names.cells(cells), ways.into_iter().map(way).collect())
        }
    }
}

fn equation(rules::Equation { terms, total }: &rules::Equation, names: Names<'_>) -> Equation {
    let terms = terms.iter().map(|&(cell, factor)| (names.cell(cell.into()), factor));
    Equation { terms: terms.collect(), total: *total }
}

/// Why something holds of these cells, in the names that players use.
pub fn ground(rules: &Reasoner, origin: &Origin, cells: Vec<usize>, names: Names<'_>) -> Ground {
    let (size, cells) = (names.shape.size(), names.cells(cells));
    let of_house = (size * (size + 1) / 2) as i32;
    match origin {
        Origin::Rule(rule) => Ground::Rule { rule: rules.rules()[*rule].clone(), size, cells },
        Origin::House(house) => Ground::House(names.house(*house), cells),
        Origin::Totals { houses, innies, outies, total } => {
            let signed = |cells: &[usize], sign| {
                Vec::from_iter(cells.iter().map(|&cell| (names.cell(cell), sign)))
            };
            let whole = houses.len() as i32 * of_house;
            Ground::Totals {
                houses: houses.iter().map(|&house| names.house(house)).collect(),
                whole,
                caged: whole - total,
                rest: Equation {
                    terms: [signed(innies, 1), signed(outies, -1)].concat(),
                    total: *total,
                },
            }
        }
        Origin::Combined(parts, rest) => {
            let known = |part: &Part| match part {
                Part::House(house) => KnownSum::House(names.house(*house), of_house),
                Part::Stated(own) => KnownSum::Stated(equation(own, names)),
            };
            let parts = parts.iter().map(|(part, factor)| (known(part), *factor)).collect();
            Ground::Combined { parts, rest: equation(rest, names) }
        }
    }
}

/// Takes away what one pass over the rules forbids, and says whether that was anything.
///
/// The error has the cells of a rule that cannot be kept.
pub fn sweep(board: &mut Board, rules: &Reasoner, with_totals: bool) -> Result<bool, Vec<usize>> {
    let losses = rules.sweep(&position(board), with_totals)?;
    removals(&losses).for_each(|candidate| board.eliminate(candidate));
    Ok(!losses.is_empty())
}
