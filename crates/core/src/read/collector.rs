//! Turns the forms' items into entries. Whatever depends on an item's neighbours is decided here.

use std::collections::VecDeque;

use super::backlog::{Backlog, Ready};
use super::draft::{Draft, Item, Written};
use super::error::excerpt;
use super::forms::names::{self, Heading, has_cells, heading};
use super::forms::own_solution;
use super::kept::Kept;
use super::quick::Taken;
use super::{Batch, Cause, Options, ReadError};
use crate::one_line::annotations::StatedShape;
use crate::{Puzzle, RuleKind, Shape};

#[derive(Default)]
pub struct Collector {
    pub options: Options,
    /// What the forms have handed over, and what has come of it.
    pub items: VecDeque<Item>,
    pub backlog: Backlog,
    /// The last grid, which a map or a solution may still follow.
    held: Option<(u64, Result<Box<Draft>, ReadError>)>,
    /// What is to be kept with it.
    kept: Kept,
    /// The words after `Solution:`, which are the answer unless a grid follows.
    excuse: Option<String>,
    /// A map that came before its grid.
    early_map: Option<(u64, Result<Vec<char>, Cause>)>,
    /// A rule on a line of its own, and whether it stands above all the puzzles and not just the next.
    rule: Option<(Cause, bool)>,
    /// Text whose meaning depends on what comes next, and whether it stands in a list of puzzles.
    stray: Option<(u64, String, bool)>,
    /// What the last heading said of the next grid.
    announced: Option<Heading>,
    /// Whether the line before was a one-line puzzle, and whether any so far was a 9x9.
    in_list: bool,
    has_classic_lines: bool,
    /// The line and value of a count at the top.
    declared: Option<(u64, u64)>,
    pub is_part: bool,
    pub has_undecodable_bytes: bool,
    entries: u64,
    last_shape: Option<(StatedShape, Shape)>,
}

impl Collector {
    pub fn new(options: Options) -> Self {
        let needed = if options.may_lack_kept { &[][..] } else { &options.keep };
        Self { backlog: Backlog::new(needed), options, ..Self::default() }
    }

    /// Whether a plain line may bypass the collector.
    pub fn is_at_rest(&self) -> bool {
        self.held.is_none()
            && self.stray.is_none()
            && self.announced.is_none()
            && self.items.is_empty()
            && self.rule.is_none()
            && self.early_map.is_none()
            && !self.backlog.has_doubts()
            && !self.backlog.has_news()
            && (self.options.box_size, self.options.diagonal, &self.options.symbols)
                == (None, false, &None)
    }

    /// Takes note of classic puzzles that bypassed it.
    #[inline]
    pub fn count_bypassed(&mut self, taken: Taken) {
        self.entries += taken.lines as u64;
        self.in_list = taken.form == Written::Line;
        self.has_classic_lines |= self.in_list;
        self.backlog.has_understood = true;
        if self.in_list && taken.has_answers {
            self.backlog.note_answers("");
        }
    }

    /// The next line is another puzzle, and so no answer to the last. Returns whether that waited for one.
    pub fn end_line(&mut self) -> bool {
        let is_waiting = matches!(&self.held, Some((_, Ok(draft))) if draft.form == Written::Line)
            && self.announced.is_none()
            && self.items.is_empty();
        is_waiting.then(|| self.release()).is_some()
    }

    /// Takes note of more puzzles like the last.
    pub fn count_more(&mut self, taken: u64) {
        self.entries += taken;
    }

    fn has_entries(&self) -> bool {
        self.entries > 0 || self.held.is_some()
    }

    fn push(&mut self, item: Item) {
        match item {
            Item::Entry(line, draft, kept) => self.entry(line, draft, kept),
            Item::Map(line, labels) => self.map(line, labels),
            Item::Text(line, text) => self.text(line, text),
            Item::Number(line, count) if !self.has_entries() && self.declared.is_none() => {
                self.declared = Some((line, count))
            }
            Item::Number(line, label) => {
                // Numbers between the puzzles show that the first was a label too.
                self.declared = self.declared.filter(|&(_, first)| first > 1);
                self.text(line, label.to_string());
            }
            Item::Many(mut items) => {
                if let Some(next) = items.next() {
                    [Item::Many(items), next]
                        .into_iter()
                        .for_each(|item| self.items.push_front(item));
                }
            }
            Item::End(is_whole) => self.finish(is_whole),
            Item::Blank => self.in_list = false,
            Item::Warning(warning) => self.backlog.warn(warning),
            Item::Rule(line, name) => self.rule(line, name),
        }
    }

    fn entry(&mut self, line: u64, mut draft: Result<Box<Draft>, ReadError>, kept: Kept) {
        let form = draft.as_ref().map_or(Written::Record, |draft| draft.form);
        let announced = self.announced.take();
        // A caption such as `Solutions: 1` may be followed by the next puzzle. With no caption, only `check`
        // takes a grid for the answer to the one before.
        let is_captioned = announced == Some(Heading::Solution);
        let may_solve = |held: &Result<Box<Draft>, ReadError>| match (held, &draft) {
            (Ok(held), Ok(next)) if is_captioned => {
                next.is_filled()
                    || next.cells.clues == held.cells.clues
                    || held.is_answered_by(&next.cells.clues)
            }
            (Ok(held), Ok(next)) => {
                self.options.scores
                    && ![held.form, next.form].contains(&Written::Record)
                    && !held.answers.iter().chain(&next.answers).any(|given| given.is_sure)
                    && held.is_followed_by_answer(next)
            }
            (Err(_), Ok(next)) => is_captioned && next.is_filled(),
            (_, Err(_)) => is_captioned,
        };
        match (announced, &mut self.held) {
            (Some(Heading::Progress), Some(_)) => return,
            (_, Some((_, held))) if may_solve(held) => {
                if let Ok(held) = held {
                    let grid = draft
                        .map(|solved| solved.cells.clues)
                        .map_err(|error| error.cause().clone());
                    held.answer(line, vec![grid], true);
                    self.excuse = None;
                }
                self.stray.take_if(|(_, text, in_list)| !*in_list && !has_cells(text));
                return;
            }
            (Some(Heading::Solution), None)
                if self.entries > 0 && draft.iter().any(|next| next.is_filled()) =>
            {
                return self.push(Item::warning(line, Cause::StraySolution));
            }
            _ => {}
        }
        self.release();
        // A grid's title is passed over, but never what may be a row of it.
        self.stray.take_if(|(_, text, _)| form == Written::Grid && !has_cells(text));
        // A number at the top may also be the side of the grid, or of its boxes.
        let size = draft.as_ref().map_or(0, |draft| draft.shape.size as u64);
        self.declared.take_if(|&mut (_, count)| {
            form == Written::Grid && [count, count * count].contains(&size)
        });
        self.settle_stray();
        if let (Ok(read), Written::Line) = (&draft, form) {
            let size = read.shape.size;
            self.has_classic_lines |= size == 9;
            if size < 9 && self.has_classic_lines && self.options.box_size.is_none() {
                let cells = read.cells.clues.len();
                let cause = Cause::SmallAmongClassic { cells, size };
                draft = Err(ReadError::new(line, cause));
            }
        }
        self.in_list = form == Written::Line || (self.in_list && draft.is_err());
        if let Some((rule, _)) =
            self.rule.take_if(|(_, is_for_all)| !*is_for_all).or(self.rule.clone())
        {
            draft = Err(ReadError::new(line, rule));
        }
        let has_answer = draft.iter().flat_map(|draft| &draft.answers).any(|given| given.is_sure);
        let may_be_answered = form == Written::Line && self.options.scores && !has_answer;
        let may_go_on =
            form == Written::Grid || may_be_answered || draft.is_err() || announced.is_some();
        if form != Written::Grid && draft.is_ok() {
            self.settle_map();
        }
        (self.held, self.kept) = (Some((line, draft)), kept);
        self.early_map.take().into_iter().for_each(|(line, labels)| self.map(line, labels));
        if !may_go_on {
            self.release();
        }
    }

    /// There is no telling whether a rule on a line of its own is for the puzzle before it or after.
    fn rule(&mut self, line: u64, name: String) {
        let (cause, is_for_all) = (Cause::RuleApart(excerpt(&name)), !self.has_entries());
        if self.options.ignores_rules {
            return;
        } else if let Some((start, held)) = &mut self.held {
            *held = Err(ReadError::new(*start, cause.clone()));
        } else if !is_for_all {
            self.refuse(line, cause.clone());
        }
        self.rule.get_or_insert((cause, is_for_all));
    }

    fn map(&mut self, line: u64, labels: Result<Vec<char>, Cause>) {
        self.stray = None;
        let takes_map = |(_, held): &mut (u64, Result<Box<Draft>, ReadError>)| {
            held.as_ref()
                .map_or(true, |draft| draft.form == Written::Grid && draft.shape.regions.is_none())
        };
        let Some((start, held)) = self.held.take_if(takes_map) else {
            self.release();
            self.settle_map();
            self.early_map = Some((line, labels));
            return;
        };
        let mapped = held.and_then(|mut draft| {
            let (labels, cells) =
                (labels.map_err(|cause| ReadError::new(line, cause))?, draft.cells.clues.len());
            if labels.len() != cells {
                return Err(ReadError::new(line, Cause::MapDoesNotFit(start)));
            }
            Shape::jigsaw(&labels).map_err(|error| ReadError::new(line, Cause::Shape(error)))?;
            draft.shape.regions = Some(labels);
            Ok(draft)
        });
        self.held = Some((start, mapped));
    }

    /// A map that no grid came before or after.
    fn settle_map(&mut self) {
        if let Some((line, _)) = self.early_map.take() {
            self.refuse(line, Cause::MapWithoutPuzzle);
        }
    }

    fn refuse(&mut self, line: u64, cause: Cause) {
        self.entries += 1;
        self.backlog.push_entry(
            line,
            Err(ReadError::new(line, cause)),
            Vec::new(),
            Kept::default(),
        );
    }

    fn text(&mut self, line: u64, text: String) {
        let heading = heading(&text);
        let in_place = text.split_once(':').filter(|(label, words)| {
            self.options.scores
                && names::is_solution(label)
                && !names::may_be_a_count(label)
                && words.contains(char::is_alphabetic)
        });
        if let Some((_, words)) = in_place.filter(|_| self.held.is_some()) {
            self.excuse = Some(excerpt(words.trim()));
        }
        if self.stray.as_ref().is_some_and(|(_, text, in_list)| *in_list || has_cells(text)) {
            self.release();
            self.settle_stray();
        }
        if heading.is_none() {
            self.stray = Some((line, text, self.in_list));
        }
        self.announced = heading;
    }

    /// Text that no grid followed: a bad line if it is in a list of puzzles, and otherwise a title.
    fn settle_stray(&mut self) {
        match self.stray.take() {
            Some((line, text, true)) => self.refuse(line, Cause::NotAPuzzle(excerpt(&text))),
            Some((line, text, false)) => {
                self.push(Item::warning(line, Cause::SkippedText(excerpt(&text))));
            }
            None => {}
        }
    }

    fn release(&mut self) {
        let Some((line, mut draft)) = self.held.take() else { return };
        let at_line = |cause| ReadError::new(line, cause);
        if let (Some(words), Ok(draft)) = (self.excuse.take(), &mut draft) {
            draft.answer(line, vec![Err(Cause::NoGridInAnswer(words))], true);
        }
        let mut answers = Vec::new();
        if let Ok(draft) = &mut draft {
            own_solution::add_to_answers(draft, &self.options);
            answers = std::mem::take(&mut draft.answers);
        }
        let mut puzzle = draft.and_then(|draft| self.build(*draft).map_err(at_line));
        if self.has_undecodable_bytes && self.kept.drop_undecodable() {
            puzzle = Err(at_line(Cause::Undecodable));
        }
        self.entries += 1;
        self.backlog.push_entry(line, puzzle, answers, std::mem::take(&mut self.kept));
    }

    fn build(&mut self, mut draft: Draft) -> Result<Puzzle, Cause> {
        let Options { ignores_rules, ignores_unread, .. } = self.options;
        draft
            .rules
            .retain(|rule| !(ignores_rules || ignores_unread && rule.kind == RuleKind::Unread));
        let shape = match &mut self.last_shape {
            Some((stated, shape)) if *stated == draft.shape => shape,
            cached => {
                &mut cached.insert((draft.shape.clone(), draft.shape.build(&self.options)?)).1
            }
        };
        draft.into_puzzle(shape)
    }

    /// The input has paused: lets the held grid go, unless it needs a map. Returns whether anything
    /// is ready.
    pub fn pause(&mut self) -> bool {
        while let Some(item) = self.items.pop_front() {
            self.push(item);
        }
        let needs_map = |draft: &Draft| {
            draft.shape.regions.is_none() && Shape::default_box(draft.shape.size).is_none()
        };
        if self.announced.is_none_or(|heading| heading == Heading::Title)
            && !matches!(&self.held, Some((_, Ok(draft))) if needs_map(draft))
        {
            self.release();
        }
        self.backlog.pause();
        self.backlog.has_news()
    }

    /// The input has ended, after its last byte if `whole`.
    fn finish(&mut self, whole: bool) {
        let after_grid = self.held.is_some() && !self.in_list;
        self.release();
        self.settle_map();
        if !after_grid || self.stray.as_ref().is_some_and(|(_, text, _)| has_cells(text)) {
            self.settle_stray();
        }
        if let Some((line, count)) =
            self.declared.filter(|&(_, count)| whole && !self.is_part && count != self.entries)
        {
            let cause = Cause::WrongCount { announced: count, found: self.entries };
            self.push(Item::warning(line, cause));
        }
        self.backlog.has_understood |= self.is_part;
        self.backlog.finish();
    }

    /// Moves what is ready into `batch` while there is `room`, of which a large grid takes more.
    pub fn drain_into(&mut self, batch: &mut Batch, room: &mut usize) {
        while *room > 0 {
            let mut weight = 1;
            match self.backlog.pop() {
                None if self.backlog.refusal.is_some() => return self.items.clear(),
                None => {
                    let Some(item) = self.items.pop_front() else { return };
                    self.push(item);
                    continue;
                }
                Some(Ready::Warning(warning)) => batch.warn(warning),
                Some(Ready::Entry(line, Err(fault), _, kept)) => {
                    weight += batch.push_kept(kept);
                    batch.push_fault(line, fault);
                }
                Some(Ready::Entry(line, Ok(puzzle), answers, kept)) => {
                    // Work grows faster than size, and a jigsaw or a variant brings tables of its own.
                    let unit = if puzzle.shape().box_size().is_none() || !puzzle.rules().is_empty()
                    {
                        64
                    } else {
                        4
                    };
                    if !puzzle.is_plain() {
                        weight = unit * puzzle.clues().len().div_ceil(81).pow(2);
                    }
                    weight +=
                        batch.push_kept(kept) + batch.push_answers(answers, self.options.scores);
                    batch.push(line, puzzle);
                }
            }
            *room = room.saturating_sub(weight);
        }
    }
}
