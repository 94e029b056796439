//! Finds the puzzles in a document's tree, each with the answer that is given for it.

use std::cell::Cell;

use super::keep;
use super::node::Node;
use crate::read::draft::{Draft, Item};
use crate::read::error::excerpt;
use crate::read::forms::fields::{
    LONGEST_ROW, cell_share, is_answer_to, is_remains, is_run_of_cells,
};
use crate::read::forms::grid::read_rows;
use crate::read::forms::{names, tokens};
use crate::read::notation::number;
use crate::read::tidy::tidy;
use crate::read::{Cause, Options};

/// A child, and the entries found in it.
type Found<'a> = (&'a Node, Vec<Item>);

#[derive(Default)]
pub struct Search {
    options: Options,
    has_named_choice: Cell<bool>,
}

impl Search {
    pub fn new(options: &Options) -> Self {
        Self { options: options.clone(), has_named_choice: Cell::new(options.answers.is_some()) }
    }

    fn rank(&self, node: &Node) -> Option<usize> {
        names::puzzle_rank(&node.name, &self.options)
    }

    pub fn is_answer(&self, name: &str) -> bool {
        let is_asked_for =
            self.options.answers.as_ref().is_some_and(|wanted| names::is_same(name, wanted));
        is_asked_for
            || names::is_solution(name) && names::puzzle_rank(name, &self.options).is_none()
    }

    /// Whether something inside a node is called a puzzle in so many words.
    fn holds_records(&self, node: &Node) -> bool {
        node.children.iter().any(|child| {
            self.rank(child).is_some_and(|rank| rank <= 1) || self.holds_records(child)
        })
    }

    /// The entries in a node. A list that `is_inner` may be a record without names: `["easy", "003…"]`.
    pub fn find(&self, node: &Node, is_inner: bool) -> Vec<Item> {
        let is_wanted = node.is_wanted || self.rank(node).is_some();
        match &node.text {
            Some(text) if is_wanted && self.is_puzzle(node, &tidy(text)) => {
                vec![Item::entry(node.line, tokens::read_field(text, &self.options))]
            }
            Some(_) => Vec::new(),
            None => is_wanted
                .then(|| self.grid(node))
                .flatten()
                .unwrap_or_else(|| self.group(node, is_inner)),
        }
    }

    /// The entries in the part of a long list that has been read so far.
    pub fn piece(&self, node: &Node, holds_answers: bool) -> Vec<Item> {
        match node.children.first().filter(|_| holds_answers) {
            Some(first) => vec![Item::warning(first.line, Cause::NestedSolutions)],
            None => self.group(node, false),
        }
    }

    /// Whether a text is meant as a puzzle. The better its name, the less it need look like one.
    fn is_puzzle(&self, node: &Node, text: &str) -> bool {
        let cells = text.replace([',', ';', '|', '\n', '\r', '\t', ' '], "");
        let (length, share) = (cells.chars().count(), cell_share(&cells.replace('O', "0")));
        let is_wordoku = length == 81 && !text.contains([' ', '/']) && text.contains(['.', '*']);
        let is_long = is_wordoku || share > 0.6 && is_run_of_cells(&cells);
        match self.rank(node) {
            Some(rank) => {
                is_long
                    || node.is_quoted
                        && (share > 0.6 && length >= 16
                            || text.contains('=')
                            || tokens::without_prose(text) != text)
                    || rank == 0 && length > LONGEST_ROW
            }
            None if node.name.is_empty() => {
                is_long
                    || tokens::is_scientific(text)
                    || text.contains(" box=")
                    || text.contains(" regions=")
            }
            None => is_long && (length >= 70 || text.contains("...") && share > 0.95),
        }
    }

    /// The puzzle, if the node is a list of cells or of rows.
    fn grid(&self, node: &Node) -> Option<Vec<Item>> {
        let (count, is_named) = (node.children.len(), self.rank(node).is_some());
        if let Some(cells) = node.as_cells() {
            // Other numbers, such as a data frame's index, soon outgrow the digits of any grid.
            let small = cells
                .iter()
                .filter(|cell| {
                    number(cell).is_none_or(|value| value <= count.isqrt().max(9) || cell.len() > 2)
                })
                .count();
            let is_whole = count > LONGEST_ROW
                && (is_named || 10 * small > 9 * count && count < 2000)
                || is_named && matches!(count, 16 | 36);
            let cells = Vec::from_iter(cells.iter().map(String::as_str));
            let read =
                || tokens::read(&cells, Default::default(), &self.options).map(Draft::in_record);
            return is_whole.then(|| vec![Item::entry(node.line, read())]);
        }
        let rows = Vec::from_iter(
            node.children.iter().take(101).filter(|_| node.is_list()).filter_map(Node::as_row),
        );
        let width = rows.iter().map(|row| row.cells.len()).max()?;
        let is_grid = width == 9
            || rows.len() >= 3 && (is_named || width.abs_diff(count) <= 2 || count == 21);
        // pandas writes a frame in this way both by columns and by rows.
        let is_numbered =
            |node: &Node| node.children.first().is_some_and(|first| number(&first.name).is_some());
        let is_unclear = is_numbered(node) && node.children.iter().all(is_numbered);
        let read = || {
            if is_unclear {
                vec![Item::fault(node.line, Cause::UnclearOrientation)]
            } else {
                read_rows(&rows, &self.options)
            }
        };
        (is_grid && 2 * rows.len() > count.min(101)).then(read)
    }

    fn group(&self, node: &Node, is_inner: bool) -> Vec<Item> {
        let (answers, others): (Vec<&Node>, Vec<&Node>) = node
            .children
            .iter()
            .partition(|child| self.is_answer(&child.name) && !self.holds_records(child));
        let is_list = node.is_list();
        let found =
            Vec::from_iter(others.into_iter().map(|child| (child, self.find(child, is_list))));
        let (mut items, rivals) = match self.named(&found) {
            Some(rank) => self.pick(found, rank, !answers.is_empty()),
            None => self.unnamed(node, found, is_inner),
        };
        self.answer(&mut items, answers.into_iter().chain(rivals).collect());
        keep::attach(node, &self.options.keep, &mut items);
        items
    }

    /// The entry of a record that holds no puzzle.
    pub fn as_fault(&self, record: &Node) -> Vec<Item> {
        let mut items = vec![record.as_fault()];
        keep::attach(record, &self.options.keep, &mut items);
        items
    }

    /// The rank of the names that a record's puzzles are under.
    fn named(&self, found: &[Found<'_>]) -> Option<usize> {
        let best = |test: &dyn Fn(&Found<'_>) -> bool| {
            found.iter().filter(|each| test(each)).filter_map(|(child, _)| self.rank(child)).min()
        };
        // A name such as `puzzle` may also be that of a number or a title, beside the puzzle itself.
        let has_other = found.iter().any(|(_, items)| {
            items.iter().any(|item| item.draft().is_none_or(|draft| !draft.is_filled()))
        });
        let is_lost = |(child, items): &Found<'_>| {
            let is_sure =
                self.rank(child) == Some(0) || found.iter().any(|(_, items)| !items.is_empty());
            items.is_empty()
                && is_sure
                && (!has_other
                    || self.rank(child) == Some(0) && child.content().is_some_and(is_remains))
        };
        best(&|(_, items)| !items.is_empty()).into_iter().chain(best(&is_lost)).min()
    }

    /// A record's own puzzles, and those of its other fields that look like answers to them.
    fn pick<'a>(
        &self,
        found: Vec<Found<'a>>,
        rank: usize,
        has_answer: bool,
    ) -> (Vec<Item>, Vec<&'a Node>) {
        let own = found.iter().map(|each| each.0).find(|child| self.rank(child) == Some(rank));
        // Beside `puzzles`, unlike beside `puzzle`, another list may hold more of them.
        let is_collection =
            own.is_some_and(|own| own.text.is_none() && own.name.ends_with('s')) && !has_answer;
        let (mut items, mut rivals) = (Vec::new(), Vec::new());
        for (child, inside) in found {
            if self.rank(child) == Some(rank) {
                items.extend(if inside.is_empty() { vec![child.as_fault()] } else { inside });
            } else if self.holds_records(child)
                || own.is_some_and(|own| own.stem() == child.stem())
                || is_collection && self.rank(child).is_some()
                || (is_collection || self.rank(child) == Some(1))
                    && child.text.is_none()
                    && child.as_cells().is_none()
            {
                items.extend(inside);
            } else if !inside.is_empty()
                && own.is_some_and(|own| is_answer_to(&own.flattened(), &child.flattened()))
            {
                rivals.push(child);
            }
        }
        (items, rivals)
    }

    fn unnamed<'a>(
        &self,
        node: &Node,
        mut found: Vec<Found<'a>>,
        is_inner: bool,
    ) -> (Vec<Item>, Vec<&'a Node>) {
        let holders = Vec::from_iter((0..found.len()).filter(|&at| !found[at].1.is_empty()));
        let is_bare = |at: usize| found[at].1.len() == 1 && found[at].0.is_list();
        let has_no_names = found.iter().all(|(child, _)| child.name.is_empty());
        let is_record = self.rank(node).is_none()
            && !node.is_piece
            && (has_no_names || is_inner || !node.is_list());
        let answers = |puzzle: usize, answer: usize| {
            is_bare(puzzle)
                && is_bare(answer)
                && is_answer_to(&found[puzzle].0.flattened(), &found[answer].0.flattened())
        };
        let (puzzle, answer) = match holders[..] {
            [first, second] if is_record && answers(first, second) => (first, Some(second)),
            [first, second]
                if is_record && (is_inner || !has_no_names) && answers(second, first) =>
            {
                (second, Some(first))
            }
            [only] if is_record && is_inner && is_bare(only) => {
                // An answer is not taken for a puzzle that is lost beside it.
                let is_filled = found[only].1[0].draft().is_some_and(Draft::is_filled);
                match found[..only]
                    .iter()
                    .find(|(child, _)| is_filled && child.content().is_some_and(is_remains))
                {
                    Some((lost, _)) => return (vec![lost.as_fault()], Vec::new()),
                    None => (only, None),
                }
            }
            _ => {
                // In a list of puzzles every member gets its row, but for a number, which is a label.
                let lists_puzzles = node.is_list() && (node.is_piece || !holders.is_empty());
                let is_label = |child: &Node| {
                    !child.is_quoted && child.text.as_deref().and_then(number).is_some()
                };
                let each =
                    |(child, inside): Found<'_>| match inside.iter().find_map(Item::entry_line) {
                        None if lists_puzzles && !is_label(child) => self.as_fault(child),
                        _ => inside,
                    };
                return (found.into_iter().flat_map(each).collect(), Vec::new());
            }
        };
        (std::mem::take(&mut found[puzzle].1), Vec::from_iter(answer.map(|at| found[at].0)))
    }

    /// Gives the entries the best of the `candidates`: whole to a single one, or else member by member.
    fn answer(&self, items: &mut Vec<Item>, candidates: Vec<&Node>) {
        let chosen = match &self.options.answers {
            Some(wanted) => candidates.iter().position(|each| names::is_same(&each.name, wanted)),
            None => names::best_answer(candidates.iter().map(|each| each.name.as_str()))
                .or(candidates.first().map(|_| 0)),
        };
        let Some(answer) = chosen.map(|at| candidates[at]) else { return };
        let is_grid = |node: &Node| node.flattened().len() >= 16;
        let count = items.iter().filter_map(Item::entry_line).count();
        let texts = match count {
            1 => vec![answer.flattened()],
            2.. if count == answer.children.len() => {
                answer.children.iter().map(Node::flattened).collect()
            }
            _ => {
                return items.extend(
                    is_grid(answer).then(|| Item::warning(answer.line, Cause::NestedSolutions)),
                );
            }
        };
        for (item, text) in items.iter_mut().filter(|item| item.entry_line().is_some()).zip(texts) {
            if let Item::Entry(_, Ok(draft), _) = item {
                draft.solution = tokens::read_answer(&answer.name, &text, draft, &self.options)
                    .or(draft.solution.take());
            }
        }
        let other = candidates.iter().find(|other| other.name != answer.name && is_grid(other));
        if let Some(other) = other.filter(|_| !self.has_named_choice.replace(true)) {
            items.push(Item::warning(
                answer.line,
                Cause::SeveralAnswers {
                    checked: excerpt(&answer.name),
                    other: excerpt(&other.name),
                },
            ));
        }
    }
}
