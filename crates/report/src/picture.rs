//! A step as a section of a page: its picture, and its words.

use sudoku_core::{Coordinates, House, Puzzle, Shape};
use sudoku_language::phrase;
use sudoku_logic::reason::{Argument, Claim, Focus, Line};
use sudoku_logic::{Candidate, Step, Study};
use sudoku_print::{Item, Sign, Spot, escape, figure};

use crate::steps;
use crate::style::{Detail, OutputStyle};

/// `position` is that before the step. The picture gives away no more than the style does.
pub fn section(
    number: usize,
    puzzle: &Puzzle,
    position: &Study,
    step: &Step,
    style: OutputStyle,
) -> String {
    let shape = puzzle.shape();
    let (heading, lines, signs) = match style.detail {
        Detail::Step => (
            steps::title(step, style.language),
            step.lines(),
            [focus(shape, step), signs(shape, step)].concat(),
        ),
        Detail::Where => (steps::sentences(step, style), Vec::new(), focus(shape, step)),
        Detail::Technique => (steps::title(step, style.language), Vec::new(), Vec::new()),
    };
    let paragraph = |Line { depth, words }| match depth {
        0 => format!("<p>{}</p>\n", escape(&style.language.say(&words))),
        _ => format!("<p style=\"--depth: {depth}\">{}</p>\n", escape(&style.language.say(&words))),
    };
    let picture = item(style.language.say(&phrase!("grid-at", number)), puzzle, position)
        .map(|item| figure(&item, &signs))
        .unwrap_or_default();
    let (heading, words) = (escape(&heading), String::from_iter(lines.into_iter().map(paragraph)));
    format!(
        "<section tabindex=\"-1\">{picture}\n<div><h3>{number}. {heading}</h3>\n{words}</div></section>\n"
    )
}

fn item(caption: String, puzzle: &Puzzle, position: &Study) -> Option<Item> {
    let marks = (0..position.values().len()).map(|cell| position.candidates(cell)).collect();
    let mut item = Item::new(puzzle.with_clues(position.values()).ok()?.with_marks(marks).ok()?);
    (item.givens, item.caption) = (Some(puzzle.clues().clone()), caption);
    Some(item)
}

fn focus(shape: &Shape, step: &Step) -> Vec<Sign> {
    let cells = match &step.focus {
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
        Focus::Cells(cells) => cells.iter().filter_map(|&cell| index(shape, cell)).collect(),
        Focus::CellAndPeers(cell) | Focus::LinksFrom(cell) => Vec::from_iter(index(shape, *cell)),
        _ => Vec::new(),
    };
    cells.into_iter().map(Sign::Focus).collect()
}

fn signs(shape: &Shape, step: &Step) -> Vec<Sign> {
    let spot = |each: &Candidate| (each.cell, each.digit);
    let claimed =
        |claim: &Claim| -> Option<Spot> { Some((index(shape, claim.cell)?, claim.digit.digit())) };
    let is_changed =
        |each: &&Candidate| step.placements.contains(each) || step.eliminations.contains(each);
    let mut signs = Vec::from_iter(
        step.pattern.iter().filter(|each| !is_changed(each)).map(spot).map(Sign::Pattern),
    );
    if let Argument::Hypothesis { trials, .. } = &step.argument {
        let first = trials.iter().take(1).flat_map(|trial| &trial.singles);
        signs.extend(first.filter_map(claimed).map(Sign::Pattern));
    }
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

fn index(shape: &Shape, cell: Coordinates) -> Option<usize> {
    shape.cell_at(cell.row, cell.column)
}
