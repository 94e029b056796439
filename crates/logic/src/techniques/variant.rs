//! What a variant's rules forbid, what fits in a cage, and the rule of 45.

use std::ops::ControlFlow;

use sudoku_core::{Digits, RuleKind};
use sudoku_deduction::{Board, Candidate};
use sudoku_rules::{Loss, Origin, Reasoner, RuleDeduction};

use crate::reason::{Argument, Focus, Ground, Names};
use crate::technique::Technique;
use crate::techniques::report::{Effect, Reason, Report};

fn position(board: &Board) -> Vec<Digits> {
    let each =
        |(cell, &digit)| if digit == 0 { board.candidates(cell) } else { Digits::only(digit) };
    board.values().iter().enumerate().map(each).collect()
}

fn removals(losses: &[Loss]) -> impl Iterator<Item = Candidate> {
    losses.iter().flat_map(|&(cell, digits)| digits.map(move |digit| Candidate { cell, digit }))
}

/// The step that leaves a single comes first, and then that which removes most for its cells.
pub fn find(board: &Board, by_totals: bool, report: &mut Report<'_>) -> ControlFlow<()> {
    let Some(rules) = report.rules else { return ControlFlow::Continue(()) };
    let mut found = Vec::from_iter(rules.deductions(&position(board), by_totals));
    found.sort_by_cached_key(|RuleDeduction { cells, losses, .. }| {
        let open = cells.iter().filter(|&&cell| board.values()[cell] == 0).count();
        let leaves_one =
            losses.iter().any(|&(cell, lost)| (board.candidates(cell) - lost).len() == 1);
        (!leaves_one, 100 * open * open / removals(losses).count())
    });
    found.iter().try_for_each(|deduction| {
        let technique = match *deduction.origin {
            Origin::Totals { .. } => Technique::RuleOf45,
            Origin::Rule(rule)
                if rules.rules()[rule].kind == RuleKind::Cage && !deduction.sets.is_empty() =>
            {
                Technique::CageCombination
            }
            Origin::Rule(_) => Technique::Rule,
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
    let RuleDeduction { origin, cells, sets, losses } = deduction;
    let size = board.shape().size();
    let ground = match origin {
        Origin::Rule(rule) => Ground::Rule { rule: rules.rules()[*rule].clone(), size },
        Origin::Totals { houses, innies, outies, total } => {
            let (innies, outies) = (names.cells(innies.clone()), names.cells(outies.clone()));
            let whole = houses.len() * size * (size + 1) / 2;
            let caged = whole.saturating_add_signed(-*total as isize);
            let houses = houses.iter().map(|&house| names.house(house)).collect();
            Ground::Totals { houses, whole, caged, innies, outies }
        }
    };
    let beyond = losses.iter().filter(|(cell, _)| !cells.contains(cell));
    let needed = names.digits(beyond.fold(Digits::NONE, |all, &(_, lost)| all | lost));
    let sets = sets.iter().map(|&set| names.digits(set)).collect();
    Reason {
        pattern: board.among(cells.clone(), board.digits()).collect(),
        focus: Focus::Cells(names.cells(cells.clone())),
        argument: Argument::Variant { ground, cells: names.cells(cells.clone()), sets, needed },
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
