//! Says what a field is: its role, its members, and what grids it holds.

use std::cell::RefCell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::disguises;
use super::field::{Content, Field, Value};
use super::json_repair::closed;
use super::list::List;
use crate::read::cells::split::{plain_run, split, whole_plain_list};
use crate::read::cells::token::is_scientific;
use crate::read::draft::Draft;
use crate::read::error::Cause;
use crate::read::layout::Layout;
use crate::read::lines::decoded;
use crate::read::notation::answer::{Fill, rough_cells};
use crate::read::notation::field;
use crate::read::notation::grid::Drawn;
use crate::read::words::Stated;
use crate::read::words::names::{Role, Topic, is_same};

/// So many members show what a longer list holds, if a puzzle is among them.
const SAMPLE: usize = 100;

pub struct Inspector<'l> {
    layout: &'l Layout,
    /// The roles of the names that were met first. Records mostly have the same few.
    roles: RefCell<Vec<(String, Role)>>,
}

/// The cells of a field that is a classic grid in the commonest way.
#[inline(always)]
pub fn plain_grid(field: &Field<'_>) -> Option<[u8; 81]> {
    match &field.value {
        Value::Text(text) if text.len() == 81 => plain_run(text.as_bytes().first_chunk()?),
        Value::Text(text) => whole_plain_list(text),
        Value::Json(json) => whole_plain_list(json),
        _ => None,
    }
}

impl<'l> Inspector<'l> {
    pub fn new(layout: &'l Layout) -> Self {
        Self { layout, roles: RefCell::default() }
    }

    #[inline]
    pub fn role(&self, name: &str) -> Role {
        let mut roles = self.roles.borrow_mut();
        roles.iter().find(|(known, _)| known == name).map(|&(_, role)| role).unwrap_or_else(|| {
            let role = self.layout.role(name);
            if roles.len() < 64 {
                roles.push((name.to_owned(), role));
            }
            role
        })
    }

    /// Whether the caller or the layout says that a name is an answer's.
    pub fn is_known_answer(&self, name: &str) -> bool {
        self.layout.holds_answers(name)
            || self.layout.options.answer_names().any(|wanted| is_same(name, wanted))
    }

    pub fn with_role<'a>(&self, field: Field<'a>) -> Field<'a> {
        Field { role: self.role(&field.name), ..field }
    }

    /// A field's members with their roles.
    pub fn members<'a>(&self, field: &Field<'a>) -> Vec<Field<'a>> {
        self.with_roles(field, field.members())
    }

    #[inline]
    pub fn with_roles<'a>(&self, field: &Field<'a>, mut members: Vec<Field<'a>>) -> Vec<Field<'a>> {
        members
            .iter_mut()
            .filter(|member| !member.name.is_empty())
            .for_each(|member| member.role = self.role(&member.name));
        disguises::undo(field, members, &|member| self.content(member).fill)
    }

    pub fn content(&self, field: &Field<'_>) -> Content {
        let content =
            field.content.get().unwrap_or_else(|| match (plain_grid(field), field.text()) {
                (Some(cells), _) => of_grid(&cells),
                (_, Some(text)) => self.of_text(field, text),
                (_, None) => self.of_start(field).unwrap_or_else(|| self.of_members(field)),
            });
        field.content.set(Some(content));
        content
    }

    fn of_text(&self, field: &Field<'_>, text: &str) -> Content {
        let damaged = Content { fill: Fill::Damaged, is_grid: true, ..Content::default() };
        if field.name.is_empty() && is_scientific(text) {
            return damaged;
        } else if !field::may_hold_puzzle(text) {
            return Content::default();
        }
        let (mut stated, is_expected) =
            (Stated::default(), field.role.is_puzzle() || field.name.is_empty());
        match field::read(text, &mut stated, &self.layout.options) {
            // Whatever its clues, it is an open puzzle, and no copy of another.
            Ok(draft) if draft.is_link => Content { fill: Fill::Open, puzzle: Some(0), ..damaged },
            // A long number without quotes is more likely an id than a small puzzle.
            Ok(_)
                if text.len() < 64
                    && matches!(field.value, Value::Word(word) if !word.contains('.')) =>
            {
                Content::default()
            }
            Ok(draft) => of_grid(&draft.cells.clues),
            Err(Cause::SeveralPuzzles) => Content { fill: Fill::Open, puzzle: Some(0), ..damaged },
            // Under any other name than a puzzle's, a short link only says where the puzzle is from.
            Err(Cause::ShortLink { .. } | Cause::Foreign(_)) if !field.role.is_puzzle() => {
                Content::default()
            }
            Err(Cause::InPlaceOfPuzzle(_) | Cause::NotUnderstood(_)) => Content::default(),
            Err(_) if is_expected || text.len() >= 70 => damaged,
            Err(_) => Content::default(),
        }
    }

    /// What a very long list holds, if its start shows that it is puzzles.
    fn of_start(&self, field: &Field<'_>) -> Option<Content> {
        let Value::Json(json) = field.value else { return None };
        let start = closed(json.as_bytes().get(..1 << 20).filter(|_| json.starts_with('['))?)?;
        let start = decoded(&start);
        let content =
            self.of_members(&field.with_value_of(Field::new("", field.line, Value::Json(&start))));
        Some(content).filter(|content| content.fill == Fill::Open && !content.is_grid)
    }

    fn of_members(&self, field: &Field<'_>) -> Content {
        let members = self.members(field);
        if let Some(list) = List::of(field, &members) {
            return of_grid(&rough_cells(&list.tokens()));
        }
        let mut all = Content::default();
        for (count, member) in members.iter().enumerate() {
            if count >= SAMPLE && all.fill == Fill::Open {
                break;
            }
            let own = self.content(member);
            all.fill = all.fill.max(own.fill);
            all.has_filled |= own.has_filled;
            all.has_records |= own.has_records
                || own.fill > Fill::Nothing && matches!(member.role, Role::Puzzle(..=1));
            all.puzzle =
                all.puzzle.into_iter().chain(own.puzzle).reduce(|a, b| if a == b { a } else { 0 });
        }
        all
    }

    /// Whether the grids in a field may be puzzles, and not answers or rules.
    pub fn may_hold_puzzles(&self, field: &Field<'_>) -> bool {
        match field.role {
            Role::Answer(_) | Role::Rule(_)
                if field.text().is_none() && self.content(field).has_records =>
            {
                true
            }
            Role::Answer(_) => false,
            // A collection may be named for its rule. A map has too few zeros to look open.
            Role::Rule(topic) => {
                (topic == Topic::Labels || field.text().is_none())
                    && self.content(field).fill == Fill::Open
            }
            _ => self.content(field).fill > Fill::Nothing,
        }
    }

    /// The cells of a field that is one grid, or as near as they can be told if it is damaged.
    pub fn cells(&self, field: &Field<'_>) -> Vec<u8> {
        match self.grid(field, &mut Stated::default()) {
            Some(Drawn::Puzzle(Ok(draft))) => draft.cells.clues.to_vec(),
            _ => rough_cells(&split(&field.flattened())),
        }
    }

    /// Reads a field as one grid, and adds any words in it to `stated`. `None` for a list that is no grid.
    pub fn grid(&self, field: &Field<'_>, stated: &mut Stated) -> Option<Drawn> {
        let options = &self.layout.options;
        if let Some(text) = field.text() {
            return Some(Drawn::Puzzle(
                field::read(text, stated, options).map_err(|cause| cause.at(field.line)),
            ));
        } else if let Some(clues) = plain_grid(field)
            .filter(|cells| options.symbols.is_none() && Fill::of(cells) == Fill::Open)
        {
            return Some(Drawn::Puzzle(Ok(Draft::classic(clues))));
        }
        let members = field.members();
        Some(List::of(field, &members)?.read(&members, stated, options))
    }
}

fn of_grid(cells: &[u8]) -> Content {
    let fill = Fill::of(cells);
    let puzzle =
        (fill == Fill::Open).then(|| BuildHasherDefault::<DefaultHasher>::new().hash_one(cells));
    Content { fill, is_grid: true, has_filled: fill == Fill::Filled, has_records: false, puzzle }
}
