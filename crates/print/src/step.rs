//! What a step's picture points out.

use sudoku_core::{Digits, House, Puzzle, Shape};
use sudoku_logic::reason::{Argument, Claim, Focus};
use sudoku_logic::{Candidate, Step, Technique};

use crate::figure::{Figure, Sign, Spot};
use crate::item::Item;

/// How much of a step its picture gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reveal {
    /// Just the position.
    Nothing,
    /// Where to look.
    Place,
    /// The pattern, and what is placed or removed.
    Step,
}

/// A step on the position before it. A single that the digits show is drawn without the candidates, as a
/// player finds it.
pub fn step_figure(position: &Item, step: &Step, reveal: Reveal) -> String {
    let shape = position.puzzle.shape();
    let is_single = is_plain_single(&position.puzzle, step);
    let shaded = focus(shape, step).into_iter().map(Sign::Focus);
    let signs = match reveal {
        Reveal::Nothing => Vec::new(),
        Reveal::Place => shaded.collect(),
        Reveal::Step => shaded.chain(signs(&position.puzzle, step)).collect(),
    };
    let plain = |sign| match sign {
        Sign::Placed(spot) => Some(Sign::Written(spot)),
        Sign::Focus(_) | Sign::Blocker(_) => Some(sign),
        _ => None,
    };
    let signs = if is_single { signs.into_iter().filter_map(plain).collect() } else { signs };
    Figure { has_candidates: !is_single, signs, ..Figure::of(position) }.to_svg()
}

/// Whether it is a single that relies on no candidate's having been removed.
fn is_plain_single(position: &Puzzle, step: &Step) -> bool {
    let bare = position.clone().without_marks();
    let is_open =
        |cell: usize, digit| bare.clues()[cell] == 0 && bare.candidates(cell).contains(digit);
    let [Candidate { cell, digit }] = step.placements[..] else { return false };
    match step.technique {
        Technique::FullHouse => true,
        Technique::HiddenSingle => focus(bare.shape(), step)
            .into_iter()
            .all(|other| other == cell || !is_open(other, digit)),
        Technique::NakedSingle => bare.candidates(cell) == Digits::only(digit),
        _ => false,
    }
}

fn focus(shape: &Shape, step: &Step) -> Vec<usize> {
    match &step.focus {
        Focus::House(name) => {
            // Overlapping grids have several houses of one name.
            let is_meant = |house: &&House| {
                house.name() == *name
                    && step.pattern.iter().any(|each| house.cells().contains(&each.cell))
            };
            shape
                .houses()
                .iter()
                .find(is_meant)
                .map(|house| house.cells().to_vec())
                .unwrap_or_default()
        }
        Focus::Cells(cells) => cells.iter().filter_map(|&cell| shape.cell_of(cell)).collect(),
        Focus::CellAndPeers(cell) | Focus::LinksFrom(cell) => Vec::from_iter(shape.cell_of(*cell)),
        _ => Vec::new(),
    }
}

fn signs(position: &Puzzle, step: &Step) -> Vec<Sign> {
    let shape = position.shape();
    let spot = |each: &Candidate| (each.cell, each.digit);
    let claimed =
        |claim: &Claim| -> Option<Spot> { Some((shape.cell_of(claim.cell)?, claim.digit.digit())) };
    let is_changed =
        |each: &&Candidate| step.placements.contains(each) || step.eliminations.contains(each);
    let mut signs = Vec::from_iter(
        step.pattern.iter().filter(|each| !is_changed(each)).map(spot).map(Sign::Pattern),
    );
    if let Argument::Hypothesis { trials, .. } = &step.argument {
        let first = trials.iter().take(1).flat_map(|trial| &trial.singles);
        signs.extend(first.filter_map(claimed).map(Sign::Pattern));
    }
    signs.extend(letters(position, step));
    signs.extend(
        step.argument.blockers().iter().filter_map(claimed).map(|(cell, _)| Sign::Blocker(cell)),
    );
    signs.extend(step.placements.iter().map(spot).map(Sign::Placed));
    for [from, to] in step.argument.links() {
        let kind = if to.holds { Sign::StrongLink } else { Sign::WeakLink };
        let link = claimed(&from).zip(claimed(&to)).map(|(from, to)| kind(from, to));
        signs.extend(link.filter(|link| !signs.contains(link)));
    }
    signs.extend(step.eliminations.iter().map(spot).map(Sign::Removed));
    signs
}

fn letters(position: &Puzzle, step: &Step) -> Vec<Sign> {
    let Argument::AlmostLocked { sets, .. } = &step.argument else { return Vec::new() };
    let (shape, mut letters) = (position.shape(), Vec::new());
    for cell in 0..shape.cell_count() {
        let names =
            ('A'..).zip(sets).filter(|(_, set)| set.cells.contains(&shape.coordinates(cell)));
        let room = Digits::up_to(shape.size()) - position.candidates(cell);
        letters.extend(names.zip(room).map(|((name, _), digit)| Sign::Letter((cell, digit), name)));
    }
    letters
}
