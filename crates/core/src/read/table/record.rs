//! Makes an entry of one puzzle and the fields round it, which are rules, answers and values to keep.

use std::borrow::Borrow;

use super::answers;
use super::context::Context;
use super::field::{Field, Value};
use super::inspect::{Inspector, plain_grid};
use crate::Puzzle;
use crate::read::batch::OwnedEntry;
use crate::read::draft::Draft;
use crate::read::error::{Cause, ReadError, excerpt};
use crate::read::layout::SAMPLE;
use crate::read::notation::answer::Fill;
use crate::read::notation::field::may_hold_puzzle;
use crate::read::notation::grid::Drawn;
use crate::read::output::Output;
use crate::read::words::Stated;
use crate::read::words::names::{Role, place_of};
use crate::read::words::vocabulary::names_a_cell;

/// Reads the records of a table into an output.
pub struct Table<'t, 'o> {
    pub out: &'t mut Output<'o>,
    pub inspector: Inspector<'o>,
    /// Whether some bytes of the text were not UTF-8.
    has_lost_characters: bool,
}

impl<'t, 'o> Table<'t, 'o> {
    pub fn new(out: &'t mut Output<'o>, has_lost_characters: bool) -> Self {
        Self { inspector: Inspector::new(out.layout), out, has_lost_characters }
    }

    /// The same as [`Table::take_plain`], for fields among which one is called the puzzle.
    #[inline]
    pub fn take_plain_record<'a>(
        &mut self,
        fields: &[Field<'a>],
        context: &[Field<'a>],
    ) -> Option<()> {
        let at = fields.iter().position(|field| field.role == Role::Puzzle(0))?;
        self.take_plain(&fields[at], fields[..at].iter().chain(&fields[at + 1..]).chain(context))
    }

    /// Appends the entry of a record of [the commonest kind](Table::plain_grids), if it is one.
    #[inline]
    pub fn take_plain<'a: 'f, 'f>(
        &mut self,
        puzzle: &'f Field<'a>,
        others: impl Iterator<Item = &'f Field<'a>> + Clone,
    ) -> Option<()> {
        let ((clues, solution), options) =
            (self.plain_grids(puzzle, others.clone())?, &self.out.layout.options);
        if options.keep.is_empty() && !options.lists_fields {
            self.out.batch.push_classic(puzzle.line, clues, solution);
        } else {
            let mut entry = OwnedEntry::new(puzzle.line, Ok(Puzzle::classic(clues)));
            solution.into_iter().for_each(|cells| entry.add_answer(vec![Ok(cells.into())]));
            self.push(entry, puzzle, others);
        }
        Some(())
    }

    /// The clues and any answer of the commonest kind of record: a classic puzzle, perhaps its answer, and short notes.
    /// `None` if it is of another kind, or if the survey must see it.
    #[inline(always)]
    pub fn plain_grids<'a>(
        &self,
        puzzle: &Field<'_>,
        others: impl Iterator<Item = impl Borrow<Field<'a>>>,
    ) -> Option<([u8; 81], Option<[u8; 81]>)> {
        let (layout, options) = (self.out.layout, &self.out.layout.options);
        (layout.takes_classic()
            && (self.out.survey.is_none() || self.out.batch.len() >= SAMPLE)
            && !(options.scores && layout.has_several_answers()))
        .then_some(())?;
        let clues = plain_grid(puzzle).filter(|clues| Fill::of(clues) == Fill::Open)?;
        let mut answer: Option<(Role, Option<[u8; 81]>)> = None;
        for field in others {
            let field = field.borrow();
            match (field.role, field.text()) {
                (Role::Answer(1..), Some(_)) if options.answers.is_some() => {}
                (Role::Answer(_), _) if options.scores && answer.is_some() => return None,
                (Role::Answer(_), text) => {
                    let cells = if text == Some("") { None } else { Some(plain_grid(field)?) };
                    answer = answer
                        .filter(|(role, _)| *role <= field.role)
                        .or(Some((field.role, cells)));
                }
                (Role::Note, Some(text))
                    if text.len() < 16 || !text.starts_with('{') && !may_hold_puzzle(text) => {}
                (Role::Unknown, Some(text)) if is_remark(text) => {}
                (Role::Unknown | Role::Note, None) if self.has_only_remarks(field) => {}
                _ => return None,
            }
        }
        Some((clues, answer.and_then(|(_, cells)| cells)))
    }

    /// Whether a field is a small record, such as `metadata`, that says nothing of the puzzle's rules or answers.
    fn has_only_remarks(&self, field: &Field<'_>) -> bool {
        let is_remark = |own: &Field<'_>| {
            matches!(self.inspector.role(&own.name), Role::Note | Role::Unknown)
                && own.text().is_some_and(is_remark)
        };
        matches!(field.value, Value::Json(json) if json.len() < 200 && json.starts_with('{'))
            && self.out.layout.options.answers.is_none()
            && field.members().iter().all(is_remark)
    }

    /// Appends the entry of a puzzle. The nearest fields of its `context` come first.
    pub fn record(&mut self, puzzle: &Field<'_>, context: &[Field<'_>]) -> Result<(), ReadError> {
        let options = &self.out.layout.options;
        let (line, mut sorted) = (puzzle.line, Context::default());
        context.iter().for_each(|field| sorted.add(field, &self.inspector));
        let mut draft = self.draft(puzzle, &mut sorted.stated);
        let credits = draft.as_mut().ok().and_then(|draft| draft.credits.take());
        let solution = credits.as_ref().and_then(|credits| credits.solution.clone());
        let build = |draft: Draft| self.out.build(draft.with(&sorted.stated, options)?);
        let built = draft.map(build).and_then(|built| built.map_err(|cause| cause.at(line)));
        let mut entry = OwnedEntry { credits, ..OwnedEntry::new(line, built) };
        if let Ok(puzzle) = &entry.puzzle {
            entry.answers =
                answers::find(puzzle, line, &mut sorted.others, &self.inspector, self.out)?;
            let given = entry.answers.iter().find(|given| given.name == "solution");
            let is_given =
                |grid: &_| given.is_some_and(|given| given.grids.iter().flatten().eq([grid]));
            if let Some(grid) = solution.filter(|grid| !is_given(grid)) {
                self.out.add_own_solution(&mut entry, grid);
            }
            answers::complete(&mut entry, self.out);
        }
        self.push(entry, puzzle, context.iter());
        Ok(())
    }

    /// Appends the entry of a record that has no puzzle.
    pub fn refuse(&mut self, record: &Field<'_>, context: &[Field<'_>]) {
        let cause = self.lacking_key(record).unwrap_or(Cause::RecordWithoutPuzzle);
        self.push(OwnedEntry::new(record.line, Err(cause.at(record.line))), record, context.iter());
    }

    fn lacking_key(&self, field: &Field<'_>) -> Option<Cause> {
        let column = self.out.layout.options.column.as_ref();
        column.filter(|_| !field.role.is_puzzle()).cloned().map(Cause::NoSuchKey)
    }

    fn draft(&self, puzzle: &Field<'_>, stated: &mut Stated) -> Result<Draft, ReadError> {
        self.lacking_key(puzzle).map_or(Ok(()), |cause| Err(cause.at(puzzle.line)))?;
        let cause = match self.inspector.grid(puzzle, stated) {
            Some(Drawn::Puzzle(draft)) => return draft,
            Some(Drawn::Map(_)) => Cause::MapWithoutPuzzle,
            None if puzzle.members().is_empty() && !puzzle.has_keys() => Cause::EmptyValue,
            None => Cause::RecordWithoutPuzzle,
        };
        Err(cause.at(puzzle.line))
    }

    /// Appends an entry with the values that are to be kept.
    fn push<'a: 'f, 'b: 'f, 'f>(
        &mut self,
        mut entry: OwnedEntry,
        puzzle: &'f Field<'b>,
        context: impl Iterator<Item = &'f Field<'a>> + Clone,
    ) {
        let options = &self.out.layout.options;
        let names = context.clone().map(|field| &*field.name).chain([&*puzzle.name]);
        if options.lists_fields {
            entry.kept.extend(context.clone().map(|field| Some(field.name.to_string())));
        }
        for name in &options.keep {
            let place = place_of(name, names.clone());
            let value =
                |at| context.clone().nth(at).map_or_else(|| puzzle.written(), Field::written);
            entry.kept.push(place.and_then(value));
            if let Some(survey) = &mut self.out.survey
                && place.is_some()
                && !survey.kept.contains(name)
            {
                survey.kept.push(name.clone());
            }
        }
        if let Some(survey) = self.out.survey.as_mut().filter(|_| entry.puzzle.is_ok()) {
            let first_names = names.filter(|name| !name.is_empty()).take(20).map(excerpt);
            survey.first_record.get_or_insert_with(|| (entry.line, first_names.collect()));
        }
        let is_spoilt = |value: &mut String| {
            self.has_lost_characters && value.contains(char::REPLACEMENT_CHARACTER)
        };
        if entry.kept.iter_mut().filter_map(|value| value.take_if(is_spoilt)).count() > 0 {
            (entry.puzzle, entry.answers) = (Err(Cause::Undecodable.at(entry.line)), Vec::new());
        }
        self.out.batch.push(entry);
    }
}

/// Whether a text can be neither a grid, a map, a rule nor a record.
#[inline]
fn is_remark(text: &str) -> bool {
    text.len() < 4
        || text.len() < 25
            && !text.contains(['{', '+'])
            && !may_hold_puzzle(text)
            && !names_a_cell(text)
}
