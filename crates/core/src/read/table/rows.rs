//! Goes down through a value to each puzzle in it, whether the table is written by rows, by columns or as lists side
//! by side. On the way, each puzzle collects its *context*: the other fields of every record round it.

use super::choice;
use super::field::{Field, Value, is_list};
use super::inspect::plain_grid;
use super::list::List;
use super::pairing::Share;
use super::record::Table;
use crate::read::cells::token::number;
use crate::read::error::ReadError;
use crate::read::notation::answer::Fill;
use crate::read::output::MOST_FIELDS;
use crate::read::words::names::{Role, Topic};

type Outcome = Result<(), ReadError>;

impl Table<'_, '_> {
    /// Appends an entry for each puzzle in a value, and at least one. One that `is_inner` is the member of a list.
    pub fn read<'a>(
        &mut self,
        field: &Field<'a>,
        context: &[Field<'a>],
        is_inner: bool,
    ) -> Outcome {
        let is_wanted = self.out.layout.options.column.is_none() || field.role.is_puzzle();
        if is_wanted && !field.has_keys() && self.take_plain(field, context.iter()).is_some() {
            return Ok(());
        } else if field.text().is_some() || plain_grid(field).is_some() {
            return self.record(field, context);
        }
        self.read_members(field, self.inspector.members(field), context, is_inner)
    }

    /// The same for a list or a record whose members have their roles.
    pub fn read_members<'a>(
        &mut self,
        field: &Field<'a>,
        members: Vec<Field<'a>>,
        context: &[Field<'a>],
        is_inner: bool,
    ) -> Outcome {
        if !is_list(&members) && members.len() <= MOST_FIELDS {
            return self.read_record(field, members, context);
        }
        let has_grids =
            || members.iter().any(|member| self.inspector.content(member).fill > Fill::Nothing);
        let may_be_tuple = is_inner || !field.role.is_puzzle();
        if List::of(field, &members).is_some() || !has_grids() {
            self.record(field, context)
        } else if may_be_tuple && choice::is_tuple(&members, is_inner, &self.inspector) {
            self.read_record(field, members, context)
        } else {
            self.read_list(field, &members, context)
        }
    }

    /// A program's variables are the fields of one record.
    pub fn read_variables(&mut self, mut fields: Vec<Field<'_>>) -> Outcome {
        let record = Field::of_members("", fields[0].line, Vec::new());
        match &fields[..] {
            [only] => self.read(only, &[], true),
            [only, words @ ..] if only.name.is_empty() => self.read(only, words, true),
            _ => self.read_record(&record, std::mem::take(&mut fields), &[]),
        }
    }

    #[inline]
    pub fn read_record<'a>(
        &mut self,
        record: &Field<'a>,
        mut fields: Vec<Field<'a>>,
        context: &[Field<'a>],
    ) -> Outcome {
        // A field without a name goes by its place.
        let is_unnamed = |field: &Field<'_>| field.name.is_empty() && field.role == Role::Unknown;
        for (at, field) in fields.iter_mut().enumerate().filter(|(_, own)| is_unnamed(own)) {
            field.name = (at + 1).to_string().into();
            field.role = self.inspector.role(&field.name);
        }
        match self.take_plain_record(&fields, context) {
            Some(()) => Ok(()),
            None => self.choose_and_read(record, fields, context),
        }
    }

    fn choose_and_read<'a>(
        &mut self,
        record: &Field<'a>,
        mut fields: Vec<Field<'a>>,
        context: &[Field<'a>],
    ) -> Outcome {
        let only_by_name = self.out.layout.options.column.is_some() && !record.role.is_puzzle();
        let chosen = choice::puzzles(&fields, only_by_name, &self.inspector);
        if record.role.is_puzzle()
            && chosen.len() > 1
            && fields.iter().all(|field| field.role == Role::Unknown)
        {
            return self.read_list(record, &fields, context);
        }
        let mut places = 0..;
        let puzzles = Vec::from_iter(
            fields.extract_if(.., |_| places.next().is_some_and(|at| chosen.contains(&at))),
        );
        fields.extend_from_slice(context);
        match &puzzles[..] {
            [] => self.refuse(record, &fields),
            [only] => {
                self.note_puzzle(only);
                self.read_chosen(record, only, fields)?;
            }
            _ => {
                let shares =
                    Vec::from_iter(fields.iter().filter_map(|field| {
                        Some((field, self.share_with_fields(field, &puzzles)?))
                    }));
                for puzzle in &puzzles {
                    self.note_puzzle(puzzle);
                    self.read_chosen(record, puzzle, parts(&shares, 0, puzzle))?;
                }
            }
        }
        Ok(())
    }

    /// Tells the survey under which name a record has its puzzle.
    fn note_puzzle(&mut self, field: &Field<'_>) {
        let content = self.inspector.content(field);
        if let Some(survey) =
            self.out.survey.as_mut().filter(|_| content.is_grid && content.fill == Fill::Open)
        {
            match survey.puzzles.iter().position(|(name, _)| *name == field.name) {
                Some(at) => survey.puzzles[at].1 += 1,
                None if survey.puzzles.len() < 2 => {
                    survey.puzzles.push((field.name.to_string(), 1))
                }
                None => {}
            }
        }
    }

    fn read_chosen<'a>(
        &mut self,
        record: &Field<'a>,
        field: &Field<'a>,
        mut context: Vec<Field<'a>>,
    ) -> Outcome {
        // A collection that is named for a rule has that rule.
        if matches!(field.role, Role::Rule(Topic::Flag(_) | Topic::Regions { sure: true })) {
            context.push(field.with_value_of(Field::new("", field.line, Value::Word("true"))));
        }
        self.read(&inside(record, field), &context, false)
    }

    /// Every member gets its row, but for a number among bare puzzles, which is a label.
    fn read_list<'a>(
        &mut self,
        list: &Field<'a>,
        members: &[Field<'a>],
        context: &[Field<'a>],
    ) -> Outcome {
        let shares = Vec::from_iter(
            context.iter().filter_map(|field| Some((field, self.share_with_list(field, members)?))),
        );
        let may_have_labels = shares.iter().all(|(_, share)| matches!(share, Share::Whole));
        for (place, member) in members.iter().enumerate() {
            if !(may_have_labels && is_label(member)) {
                self.read(&inside(list, member), &parts(&shares, place, member), true)?;
            }
        }
        Ok(())
    }
}

pub fn is_label(member: &Field<'_>) -> bool {
    matches!(member.value, Value::Word(word) if word.len() < 16 && number(word).is_some())
}

/// A value inside another, which is called a puzzle if either is.
fn inside<'a>(outer: &Field<'a>, member: &Field<'a>) -> Field<'a> {
    if member.role.is_puzzle() || !outer.role.is_puzzle() {
        member.clone()
    } else {
        outer.with_value_of(member.clone())
    }
}

fn parts<'a>(
    shares: &[(&Field<'a>, Share<'a>)],
    place: usize,
    puzzle: &Field<'a>,
) -> Vec<Field<'a>> {
    shares.iter().filter_map(|(field, share)| share.part(field, place, &puzzle.name)).collect()
}
