//! The quick way through a table whose rows are alike: a classic puzzle, perhaps its answer, and fields that
//! can be neither a grid nor a rule. It must give what the [`Table`](crate::read::forms::document::Table) would.

use crate::one_line::plain_cells;
use crate::read::Options;
use crate::read::draft::{Item, Written};
use crate::read::forms::fields::is_map;
use crate::read::forms::names::Role;
use crate::read::forms::rules::Rules;
use crate::read::forms::skim::{Skimmed, blanks, is_solution};
use crate::read::kept::place_of;

pub struct Simple {
    roles: Vec<Role>,
    puzzle: usize,
    answer: Option<usize>,
    kept: Vec<usize>,
}

/// A row that is being read, field by field.
pub struct Row<'a> {
    table: &'a Simple,
    pub column: usize,
    found: Skimmed,
}

impl Simple {
    /// From a `row` that the table has made these `items` of; `None` if rows like it need the table.
    pub fn new(
        titles: &[String],
        roles: Vec<Role>,
        row: &[&[u8]],
        items: &[Item],
        options: &Options,
    ) -> Option<Self> {
        let ([item], columns) = (items, 0..row.len()) else { return None };
        let draft = item
            .draft()
            .filter(|draft| row.len() == roles.len() && draft.shape.regions.is_none())?;
        let puzzle = row.iter().position(|field| {
            plain_cells(field).is_some_and(|cells| cells == *draft.cells.clues)
        })?;
        let has_rival = |column: usize| column != puzzle && roles[column] == Role::Puzzle(0);
        let is_named = roles[puzzle] == Role::Puzzle(0);
        if draft.is_filled()
            || matches!(roles[puzzle], Role::Answer(_) | Role::Rule(_))
            || !is_named && columns.clone().any(has_rival)
        {
            return None;
        }
        let may_answer = |&column: &usize| match roles[column] {
            Role::Answer(rank) => rank == 0 || options.answers.is_none(),
            role => role == Role::Unknown && column != puzzle && options.answers.is_none(),
        };
        let candidates = Vec::from_iter(columns.filter(may_answer));
        let answer = match candidates[..] {
            _ if options.scores
                && (candidates.len() > 1 || candidates.len() != draft.answers.len()) =>
            {
                return None;
            }
            [only] if options.scores || !draft.answers.is_empty() => Some(only),
            _ => candidates
                .into_iter()
                .filter(|&column| roles[column].is_answer())
                .min_by_key(|&column| roles[column]),
        };
        let titles = titles.iter().map(String::as_str);
        let kept = options
            .keep
            .iter()
            .map(|name| place_of(name, titles.clone()))
            .collect::<Option<_>>()?;
        Some(Self { roles, puzzle, answer, kept })
    }

    #[inline]
    pub fn row(&self) -> Row<'_> {
        let kept = if self.kept.is_empty() { Vec::new() } else { vec![None; self.kept.len()] };
        Row {
            table: self,
            column: 0,
            found: Skimmed { clues: [0; 81], solution: None, form: Written::Record, kept },
        }
    }
}

impl Row<'_> {
    /// Takes the next field, which is `None` if it is JSON's null. Returns `None` if the row needs the table.
    #[inline(always)]
    pub fn push(&mut self, field: Option<&[u8]>) -> Option<()> {
        let (table, column, text) = (self.table, self.column, field.unwrap_or_default());
        let role = *table.roles.get(column)?;
        if column == table.puzzle {
            self.found.clues = plain_cells(text).filter(|clues| blanks(clues) > 0)?;
        } else if Some(column) == table.answer && !text.is_empty() {
            self.found.solution =
                Some(plain_cells(text).filter(|cells| role.is_answer() || is_solution(cells))?);
        } else if text.len() >= 16 || matches!(role, Role::Rule(_)) || text.first() == Some(&b'{') {
            is_harmless(text, role).then_some(())?;
        }
        for (value, _) in
            self.found.kept.iter_mut().zip(&table.kept).filter(|kept| *kept.1 == column)
        {
            *value = field.map(|text| String::from_utf8(text.to_vec())).transpose().ok()?;
        }
        self.column += 1;
        Some(())
    }

    #[inline]
    pub fn finish(self) -> Option<Skimmed> {
        (self.column == self.table.roles.len()).then_some(self.found)
    }
}

fn is_harmless(text: &[u8], role: Role) -> bool {
    let digits =
        text.iter().filter(|byte| byte.is_ascii_digit() || b"._*-?".contains(byte)).count();
    let has_letters = text.iter().filter(|letter| matches!(letter, b'a'..=b'w')).count() >= 3;
    match (role, str::from_utf8(text)) {
        (Role::Rule(topic), Ok(text)) => {
            let mut rules = Rules::default();
            rules.add("", topic, text);
            !rules.any() && digits < 16
        }
        (Role::Answer(_), _) => plain_cells(text).is_some_and(|cells| blanks(&cells) == 0),
        (Role::Note | Role::Unknown, Ok(text)) => {
            let is_words =
                text.len() < 70 && has_letters || 3 * digits < text.len() && text.contains(' ');
            is_words
                && !text.starts_with('{')
                && !text.contains("...")
                && (role == Role::Note || !is_map(text))
        }
        _ => false,
    }
}
