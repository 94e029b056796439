//! Giving a puzzle its rules. The page keeps them as a list of words.

use serde::{Deserialize, Serialize};
use sudoku_core::{Puzzle, Scope};
use sudoku_game::{Part, PartKind, SettingError, with_parts};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::board::Board;
use crate::words::language;

/// A kind of part that can be added.
#[derive(Serialize, Tsify)]
pub struct Tool {
    kind: String,
    name: String,
    sentence: String,
    group: Group,
}

/// The kinds of a group have their cells selected in the same way.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Group {
    Cages,
    Lines,
    Dots,
    Outside,
    Cells,
    Whole,
    Lists,
}

#[wasm_bindgen]
pub fn tools(size: usize, code: &str) -> Result<Vec<Ts<Tool>>> {
    let tool = |kind: PartKind| Tool {
        kind: kind.to_string(),
        name: kind.name(language(code)),
        sentence: kind.sentence(size, language(code)),
        group: match kind.scope() {
            Scope::Group => Group::Cages,
            Scope::Line => Group::Lines,
            Scope::Pair => Group::Dots,
            Scope::Outside => Group::Outside,
            Scope::Each => Group::Cells,
            Scope::Everywhere => Group::Whole,
            Scope::List => Group::Lists,
        },
    };
    let mut tools = Vec::from_iter(PartKind::all().map(tool));
    tools.sort_by_key(|tool| tool.group);
    tools.iter().map(|tool| Ok(tool.into_ts()?)).collect()
}

/// A part as the form has it.
#[derive(Deserialize, Serialize, Tsify)]
pub struct Form {
    kind: String,
    value: String,
    cells: Vec<usize>,
}

fn refusal(error: SettingError, code: &str) -> JsError {
    JsError::new(&language(code).error(&error))
}

/// The word of a new part, for a puzzle of the shape of `line`.
#[wasm_bindgen(js_name = wordOf)]
pub fn word_of(line: &str, form: Ts<Form>, code: &str) -> Result<String> {
    let (puzzle, Form { kind, value, cells }) = (line.parse::<Puzzle>()?, form.to_rust()?);
    let kind = PartKind::all().find(|own| own.to_string() == kind).ok_or(JsError::new(&kind))?;
    let cells = cells.into_iter().map(|cell| puzzle.shape().coordinates(cell)).collect();
    let part = Part::new(kind, &value, cells, puzzle.shape().size());
    Ok(part.map_err(|error| refusal(error, code))?.to_string())
}

#[derive(Serialize, Tsify)]
pub struct Description {
    word: String,
    text: String,
    /// If the form can change it.
    #[serde(skip_serializing_if = "Option::is_none")]
    form: Option<Form>,
}

#[wasm_bindgen]
pub fn describe(line: &str, words: Vec<String>, code: &str) -> Result<Vec<Ts<Description>>> {
    let puzzle: Puzzle = line.parse()?;
    let describe = |word: String| {
        let part: Part = word.parse()?;
        let form = part.can_be_remade(puzzle.shape().size()).then(|| Form {
            kind: part.kind().to_string(),
            value: part.value(),
            cells: cells_of(&part, &puzzle),
        });
        Ok(Description { word, text: part.describe(language(code)), form }.into_ts()?)
    };
    words.into_iter().map(describe).collect()
}

pub(crate) fn cells_of(part: &Part, puzzle: &Puzzle) -> Vec<usize> {
    part.cells().iter().filter_map(|&cell| puzzle.shape().cell_of(cell)).collect()
}

#[derive(Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    word: String,
    is_on: bool,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Revision {
    /// The puzzle that was opened, which has the boxes, the symbols and any marks.
    origin: String,
    has_marks: bool,
    parts: Vec<Listed>,
    /// The part that has just been added, changed or switched on.
    #[tsify(optional)]
    latest: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Revised {
    board: Board,
    parts: Vec<Listed>,
}

/// The board of a list of parts. The latest one switches off any region that it overlaps, and replaces its twin.
#[wasm_bindgen]
pub fn revise(revision: Ts<Revision>, code: &str) -> Result<Ts<Revised>> {
    let Revision { origin, has_marks, parts: listed, latest } = revision.to_rust()?;
    let newest = latest.map(|at| listed[at].word.parse::<Part>()).transpose()?;
    let (mut parts, mut in_force) = (Vec::new(), Vec::new());
    for (at, Listed { word, is_on }) in listed.into_iter().enumerate() {
        let (part, rival) = (word.parse::<Part>()?, newest.as_ref().filter(|_| latest != Some(at)));
        if rival != Some(&part) {
            let is_on = is_on && !rival.is_some_and(|rival| rival.excludes(&part));
            parts.push(Listed { word, is_on });
            in_force.extend(is_on.then_some(part));
        }
    }
    let origin: Puzzle = origin.parse()?;
    let origin = if has_marks { origin } else { origin.without_marks() };
    let puzzle = with_parts(&origin, &in_force).map_err(|error| refusal(error, code))?;
    Ok(Revised { board: Board::of(&puzzle), parts }.into_ts()?)
}
