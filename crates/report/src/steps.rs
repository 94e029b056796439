//! A step as sentences, as a paragraph and as JSON.

use serde_json::{Value, json};
use sudoku_core::Puzzle;
use sudoku_language::phrase;
use sudoku_logic::reason::{Argument, Claim, Ending, Line, Trial};
use sudoku_logic::{Candidate, Step};

use crate::style::{Detail, OutputStyle};
use crate::text::wrap;

pub const WIDTH: usize = 100;
/// Lines are indented no further, so that some room is left on them.
const DEEPEST: usize = 20;
const INDENT: &str = "     ";

/// As much of a step as the style gives away.
pub fn sentences(step: &Step, OutputStyle { detail, language, .. }: OutputStyle) -> String {
    match detail {
        Detail::Where => language.say(&phrase!("look-at", place = step.focus)),
        Detail::Technique => format!("{}.", step.title(language)),
        Detail::Step => format!("{}. {}", step.title(language), language.say(step)),
    }
}

/// The sentences, numbered and wrapped. An argument that branches is indented.
pub fn paragraph(number: usize, step: &Step, style: OutputStyle) -> String {
    if style.detail != Detail::Step {
        return wrap(&format!("{number:>3}. {}", sentences(step, style)), WIDTH, INDENT);
    }
    let each = |(at, Line { depth, words })| {
        let text = style.language.say(&words);
        let indent = INDENT.to_owned() + &"  ".repeat(DEEPEST.min(depth));
        match (at, depth) {
            (0, _) => {
                wrap(&format!("{number:>3}. {}. {text}", step.title(style.language)), WIDTH, INDENT)
            }
            (_, 0) => wrap(&format!("{indent}{text}"), WIDTH, &indent),
            _ => wrap(&format!("{indent}{text}"), WIDTH, &format!("{indent} ")),
        }
    };
    Vec::from_iter(step.lines().into_iter().enumerate().map(each)).join("\n")
}

/// Every field is always there. Those that the style does not give away are null or empty.
pub fn to_json(puzzle: &Puzzle, step: &Step, style: OutputStyle) -> Value {
    let OutputStyle { detail, language, .. } = style;
    let each = |candidate: &Candidate| {
        let (row, column) = puzzle.shape().position(candidate.cell);
        json!({"row": row + 1, "column": column + 1, "digit": candidate.digit})
    };
    let is_whole = detail == Detail::Step;
    let list = |candidates: &[Candidate]| {
        Value::from_iter(candidates.iter().filter(|_| is_whole).map(each))
    };
    let named = Some(step).filter(|_| detail != Detail::Where);
    json!({
        "technique": named.map(|step| step.technique.name()),
        "rating": named.and_then(|step| step.rating).map(|rating| rating.value()),
        "text": if is_whole { language.say(step) } else { sentences(step, style) },
        "where": (detail != Detail::Technique).then(|| language.say(&step.focus)),
        "pattern": list(&step.pattern),
        "placements": list(&step.placements),
        "eliminations": list(&step.eliminations),
        "blockers": Value::from_iter(step.argument.blockers().iter().filter(|_| is_whole).map(claim_to_json)),
        "trials": match &step.argument {
            Argument::Hypothesis { trials, .. } if is_whole => trials_to_json(trials),
            _ => json!([]),
        },
    })
}

fn claim_to_json(Claim { cell, digit, .. }: &Claim) -> Value {
    json!({"row": cell.row + 1, "column": cell.column + 1, "digit": digit.digit()})
}

fn trials_to_json(trials: &[Trial]) -> Value {
    let each = |trial: &Trial| {
        let inner =
            if let Ending::Split { trials, .. } = &trial.ending { &trials[..] } else { &[] };
        json!({
            "tried": claim_to_json(&trial.assumption),
            "singles": Value::from_iter(trial.singles.iter().map(claim_to_json)),
            "ending": trial.ending.name(),
            "trials": trials_to_json(inner),
        })
    };
    trials.iter().map(each).collect()
}
