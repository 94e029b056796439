//! The solution inside a link or the like, which counts as a field beside its puzzle.

use super::names::is_same;
use crate::read::Options;
use crate::read::draft::{Draft, GivenAnswer};

const NAMES: [&str; 2] = ["solution", "puzzle.solution"];

/// Makes it the draft's last answer, under the first name that is free and wanted.
pub fn add_to_answers(draft: &mut Draft, options: &Options) {
    let Some(grid) = draft.own_solution.take() else { return };
    let is_free = |name| !draft.answers.iter().any(|given| is_same(&given.name, name));
    let is_wanted = |name| {
        options.answers.is_none() || options.answer_names().any(|wanted| is_same(name, wanted))
    };
    let name = NAMES.into_iter().find(|name| is_free(name) && is_wanted(name));
    draft.answers.extend(name.map(|name| GivenAnswer::new(name, 0, vec![Ok(grid)], true)));
}
