//! Makes entries of what is found in free text. Whatever depends on a puzzle's neighbours is decided here.
//!
//! Each puzzle goes into the batch at once, and a map, an answer or a rule that follows it amends it there.

mod amendments;
mod between;

use std::collections::VecDeque;

use super::answers::solves_another;
use crate::read::batch::OwnedEntry;
use crate::read::cells::token::has_cells;
use crate::read::draft::Draft;
use crate::read::error::{Cause, ReadError};
use crate::read::notation::answer::Fill;
use crate::read::notation::line::{self, Line};
use crate::read::options::Options;
use crate::read::output::Output;
use crate::read::words::names::{self, Heading};
use crate::read::words::{RuleLine, Stated};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Line,
    /// It is drawn over several lines, or is a list. It may have a title above it, and a map below.
    Grid,
}

/// A puzzle or its remains.
pub struct Found {
    pub line: u64,
    pub form: Form,
    pub draft: Result<Draft, ReadError>,
    /// The line from which a new parser would find the same, if there is one.
    pub restart: Option<u64>,
}

impl Found {
    pub fn new(line: u64, form: Form, draft: Result<Draft, ReadError>) -> Self {
        Self { line, form, draft, restart: Some(line) }
    }

    pub fn fault(line: u64, form: Form, cause: Cause) -> Self {
        Self::new(line, form, Err(cause.at(line)))
    }
}

/// A line, and how many entries and warnings come before it.
struct Mark {
    line: u64,
    entries: usize,
    warnings: usize,
}

impl Mark {
    fn new(line: u64, out: &Output<'_>) -> Self {
        Self { line, entries: out.batch.len(), warnings: out.batch.warnings.len() }
    }
}

/// Text that is a title if a grid follows it.
#[derive(Clone, Copy)]
struct Stray<'t> {
    line: u64,
    text: &'t str,
    /// Whether it stands straight after a one-line puzzle.
    is_in_list: bool,
}

/// What has come since the last puzzle.
#[derive(Default)]
struct Between<'t> {
    stray: Option<Stray<'t>>,
    heading: Option<Heading>,
    /// The words after `Solution:`, which are the answer unless a grid follows.
    words_for_answer: Option<(u64, &'t str)>,
    /// The key of a YAML value that goes on in the lines below it.
    key: Option<&'t str>,
    rules: Vec<RuleLine>,
    /// A map that comes before its grid.
    map: Option<(u64, Result<Vec<char>, Cause>)>,
    has_blank: bool,
    warnings: usize,
}

/// The last puzzle, if it may still get a map.
#[derive(Default)]
enum Unmapped {
    #[default]
    None,
    /// The batch has all that there is to know of it.
    Classic,
    Other(Box<Draft>),
}

pub struct Entries<'t, 'a, 'o> {
    out: &'a mut Output<'o>,
    /// The last place at which a new parser could begin.
    restart: Mark,
    is_start_of_input: bool,
    /// How the last puzzle was written.
    last: Option<Form>,
    unmapped: Unmapped,
    between: Between<'t>,
}

impl<'t, 'a, 'o> Entries<'t, 'a, 'o> {
    pub fn new(out: &'a mut Output<'o>, line: u64) -> Self {
        Self {
            restart: Mark::new(line, out),
            out,
            is_start_of_input: line == 1,
            last: None,
            unmapped: Unmapped::None,
            between: Between::default(),
        }
    }

    pub fn options(&self) -> &'o Options {
        &self.out.layout.options
    }

    pub fn output(&mut self) -> &mut Output<'o> {
        self.out
    }

    fn is_at_top(&self) -> bool {
        self.is_start_of_input && self.last.is_none()
    }

    /// Takes a line that holds a puzzle, with the words that are `stated` on it.
    pub fn line(&mut self, number: u64, found: Line<'t>, stated: &Stated, may_restart: bool) {
        let Line { draft, answers, further, has_second_grid, before, after, .. } = found;
        if let Some((label, _)) =
            before.split_once(':').filter(|(label, _)| names::is_answer(label))
        {
            self.text(number, label);
        }
        let draft = draft.and_then(|draft| {
            let size = draft.shape.size;
            if stated.any() || draft.is_link || size < 9 && !answers.is_empty() {
                self.out
                    .survey
                    .iter_mut()
                    .for_each(|survey| survey.shown_sides |= 1 << size.min(9));
            } else {
                self.out.survey.iter_mut().for_each(|survey| survey.note_side(number, size));
                if self.out.layout.is_cut(number, size) {
                    return Err(Cause::SmallAmongClassic { cells: size * size, size });
                }
            }
            draft.with(stated, self.options())
        });
        let found = Found::new(number, Form::Line, draft.map_err(|cause| cause.at(number)));
        if self.add(Found { restart: may_restart.then_some(number), ..found }, answers.is_empty()) {
            self.add_answers_on_line(number, &answers, after);
        }
        if has_second_grid {
            self.out.warn(Cause::SecondGrid.at(number));
        }
        let mut further = VecDeque::from(further);
        while let Some(text) = further.pop_front() {
            let mut stated = Stated::default();
            if let Some(mut found) = line::read(text, &mut stated, self.options()) {
                further.extend(found.further.drain(..));
                self.line(number, found, &stated, false);
            }
        }
    }

    /// How many entries and warnings there are.
    pub fn extent(&self) -> (usize, usize) {
        (self.out.batch.len(), self.out.batch.warnings.len())
    }

    /// Whether one entry and no warning has come since then, and nothing before it had a part in that.
    pub fn has_added_one_puzzle(&self, (entries, warnings): (usize, usize)) -> bool {
        self.extent() == (entries + 1, warnings) && self.restart.entries == entries
    }

    /// Takes note that a new parser could begin with the last entry, which is on this line.
    pub fn restart_at_last(&mut self, line: u64) {
        self.restart = Mark::new(line, self.out);
        self.restart.entries -= 1;
    }

    /// Takes a classic puzzle that the options and the layout leave as it is.
    #[inline]
    pub fn classic(&mut self, line: u64, form: Form, clues: [u8; 81], may_restart: bool) {
        let Between { heading, rules, map, .. } = &self.between;
        let is_by_itself =
            matches!(heading, None | Some(Heading::Title)) && rules.is_empty() && map.is_none();
        let restart = may_restart.then_some(line);
        if let (Some(survey), Form::Line) = (&mut self.out.survey, form) {
            survey.note_side(line, 9);
        }
        if !is_by_itself
            || self.is_at_top()
            || self.options().scores && Fill::of(&clues) < Fill::Open
        {
            return self
                .puzzle(Found { restart, ..Found::new(line, form, Ok(Draft::classic(clues))) });
        }
        self.begin(form, restart);
        self.unmapped = if form == Form::Grid { Unmapped::Classic } else { Unmapped::None };
        self.out.batch.push_classic(line, clues, None);
    }

    pub fn puzzle(&mut self, found: Found) {
        self.add(found, true);
    }

    /// Returns whether it has become an entry, and not the answer to the last one.
    fn add(&mut self, found: Found, may_be_answer: bool) -> bool {
        let Found { line, form, mut draft, restart } = found;
        let heading = self.between.heading.take().filter(|_| self.last.is_some());
        let is_captioned = matches!(heading, Some(Heading::Solution | Heading::Solutions))
            || heading == Some(Heading::Count) && draft.is_ok();
        if heading == Some(Heading::Progress) {
            // Somebody's progress on a puzzle is no puzzle, but what is damaged may not be that.
            draft.err().into_iter().for_each(|fault| self.out.warn(fault));
            return false;
        } else if heading == Some(Heading::Solutions)
            && let (Some((Some(last), _)), Ok(draft)) = (self.out.batch.last(), &draft)
            && solves_another(last, draft)
        {
            self.out.warn(Cause::SectionOfSolutions.at(line));
        } else if may_be_answer && self.answers_last(&draft, is_captioned) {
            if let (Err(fault), false) = (&draft, self.options().scores) {
                self.out.warn(fault.clone());
            }
            self.between.stray.take_if(|stray| !stray.is_in_list && !has_cells(stray.text));
            (self.between.words_for_answer, self.between.has_blank) = (None, false);
            self.answer(line, |_| {
                vec![draft.map(|draft| draft.cells.clues).map_err(|error| error.cause)]
            });
            return false;
        }
        let Between { rules, map, .. } = self.begin(form, restart);
        if let (Some(survey), Ok(draft), Form::Grid) = (&mut self.out.survey, &draft, form) {
            // A number at the top may also be the side of the grid, or of its boxes.
            let size = draft.shape.size as u64;
            survey.count.take_if(|&mut (_, count)| count == size || count * count == size);
        }
        self.unmapped = match (&draft, form) {
            (Ok(draft), Form::Grid) => Unmapped::Other(draft.clone().into()),
            _ => Unmapped::None,
        };
        let credits = draft.as_mut().ok().and_then(|draft| draft.credits.take());
        let solution = credits.as_ref().and_then(|credits| credits.solution.clone());
        let puzzle = draft.and_then(|draft| self.out.build(draft).map_err(|cause| cause.at(line)));
        let mut entry = OwnedEntry { credits, ..OwnedEntry::new(line, puzzle) };
        if let Some(grid) = solution {
            self.out.add_own_solution(&mut entry, grid);
        }
        self.out.batch.push(entry);
        if let Some((line, labels)) = map {
            self.map(line, labels);
        }
        self.apply(&rules);
        true
    }

    /// Settles what stands before a new puzzle, and returns it.
    #[inline(always)]
    fn begin(&mut self, form: Form, restart: Option<u64>) -> Between<'t> {
        // A grid's title is passed over, but never what may be a row of it.
        self.between.stray.take_if(|stray| form == Form::Grid && !has_cells(stray.text));
        self.settle(form == Form::Grid);
        let between = std::mem::take(&mut self.between);
        if let Some(line) = restart.filter(|_| between.rules.is_empty() && between.map.is_none()) {
            self.restart = Mark::new(line, self.out);
        }
        self.last = Some(form);
        between
    }

    /// Takes the entries that `read` puts into the output, which are those of a program's variables.
    pub fn records<T>(
        &mut self,
        restart: Option<u64>,
        read: impl FnOnce(&mut Output<'o>) -> T,
    ) -> T {
        self.settle(false);
        let (Between { rules, .. }, before) =
            (self.begin(Form::Grid, restart), self.out.batch.len());
        let result = read(self.out);
        (self.unmapped, self.last) =
            (Unmapped::None, self.last.filter(|_| self.out.batch.len() > before));
        if !rules.is_empty() {
            for entry in self.out.batch.pop_to(before).into_iter().rev() {
                self.out.batch.push(entry);
                self.apply(&rules);
            }
        }
        result
    }

    /// The input has ended.
    pub fn finish(mut self) {
        let rules = std::mem::take(&mut self.between.rules);
        self.apply(&rules);
        self.settle(false);
    }

    /// Takes back what may yet change, and returns the line at which that begins.
    pub fn roll_back(self) -> u64 {
        self.out.batch.pop_to(self.restart.entries);
        self.out.batch.warnings.truncate(self.restart.warnings);
        self.restart.line
    }
}
