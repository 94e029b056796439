//! Errors in other languages than their own English.
//!
//! An error is data, so it is translated from what serde makes of it. A variant's message has the variant's
//! name, after that of any variant that only wraps it, as in `Puzzle-Rule-TooMany`. Its arguments are the
//! fields, and those without names are `$first` and `$second`. An ending says how to take one:
//!
//! | ending | the field is |
//! |---|---|
//! | `-error` | another error |
//! | `-rule` | a kind of rule |
//! | `-words` | English, whose message is named by its words, joined with dashes |

use std::fmt::Display;
use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentValue};
use serde::Serialize;
use serde_json::Value;
use sudoku_core::{Coordinates, RuleKind};

use crate::catalogues::{Bundle, parsed};
use crate::language::Language;
use crate::rules::rule_name;
use crate::variables::for_each_variable;

const CATALOGUES: [(&str, &str); 3] = [
    ("ru", include_str!("../catalogues/errors/ru.ftl")),
    ("fr", include_str!("../catalogues/errors/fr.ftl")),
    ("nl", include_str!("../catalogues/errors/nl.ftl")),
];

impl Language {
    /// An error in this language, or else as it displays.
    pub fn error(self, error: &(impl Serialize + Display)) -> String {
        let data = serde_json::to_value(error).ok();
        data.and_then(|data| self.translated("", &data)).unwrap_or_else(|| error.to_string())
    }

    fn errors(self) -> Option<&'static Bundle> {
        static BUNDLES: LazyLock<[Bundle; 3]> = LazyLock::new(|| CATALOGUES.map(parsed));
        CATALOGUES.iter().position(|(code, _)| *code == self.code()).map(|at| &BUNDLES[at])
    }

    fn translated(self, wrappers: &str, error: &Value) -> Option<String> {
        let (name, fields) = match error {
            Value::String(name) => (name, &Value::Null),
            _ => error.as_object()?.iter().next()?,
        };
        let (id, bundle) = (format!("{wrappers}{name}"), self.errors()?);
        let Some(pattern) = bundle.get_message(&id).and_then(|message| message.value()) else {
            return self.translated(&format!("{id}-"), fields);
        };
        let (mut arguments, mut faults) = (FluentArgs::new(), Vec::new());
        for_each_variable(bundle, pattern, &mut |variable| {
            if let Some(value) = self.argument(variable, fields) {
                arguments.set(variable, value);
            }
        });
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut faults);
        faults.is_empty().then(|| text.replace('\n', " "))
    }

    fn argument(self, variable: &str, fields: &Value) -> Option<FluentValue<'static>> {
        let (name, ending) = variable.split_once('-').unwrap_or((variable, ""));
        let field = match name {
            "first" => fields.get(0).unwrap_or(fields),
            "second" => fields.get(1)?,
            _ => fields.get(name)?,
        };
        let text = match (ending, field) {
            ("error", _) => self.translated("", field)?,
            ("rule", _) => {
                let kind = RuleKind::ALL.iter().find(|kind| *field == format!("{kind:?}"))?;
                rule_name(*kind, self)
            }
            ("words", Value::String(words)) => {
                self.translated("", &words.replace(',', "").replace(' ', "-").into())?
            }
            (_, Value::String(text)) => text.clone(),
            (_, Value::Number(number)) => return Some(number.as_u64()?.into()),
            (_, Value::Null) => "none".to_owned(),
            _ => {
                let place = |name| Some(field.get(name)?.as_u64()? as usize);
                Coordinates::from((place("row")?, place("column")?)).to_string()
            }
        };
        Some(text.into())
    }
}

#[cfg(test)]
mod tests {
    use fluent_syntax::ast::Entry;
    use sudoku_core::read::Cause;
    use sudoku_core::{Puzzle, PuzzleError, RuleError, ShapeError};

    use super::*;

    /// Serde lists them when it is given one that it does not know.
    fn variants<T: serde::de::DeserializeOwned>(wrappers: &str) -> Vec<String> {
        let refusal = serde_json::from_str::<T>("\"?\"").err().unwrap().to_string();
        refusal.split('`').skip(3).step_by(2).map(|name| format!("{wrappers}{name}")).collect()
    }

    #[test]
    fn every_cause_has_a_message_in_every_catalogue() {
        let ids = CATALOGUES.map(|(_, text)| {
            let entries = fluent_syntax::parser::parse(text).unwrap().body.into_iter();
            Vec::from_iter(entries.filter_map(|entry| match entry {
                Entry::Message(message) => Some(message.id.name),
                _ => None,
            }))
        });
        assert!(ids.iter().all(|own| *own == ids[0]));
        let all = [
            variants::<Cause>(""),
            variants::<ShapeError>("Shape-"),
            variants::<PuzzleError>("Puzzle-"),
            variants::<RuleError>("Puzzle-Rule-"),
        ];
        assert!(all.iter().all(|names| names.len() > 3));
        for name in all.concat() {
            let wraps = |id: &&str| id.starts_with(&format!("{name}-"));
            assert!(ids[0].contains(&&*name) || ids[0].iter().any(wraps), "{name}");
        }
    }

    #[test]
    fn fields_and_inner_errors_are_translated() {
        let dots = ".".repeat(80);
        for (text, words) in [
            (dots.clone(), "80 vakjes, verwacht 81"),
            (format!("{}5%{}", &dots[..40], &dots[41..]), "vakje 42: ‘%’ is geen cijfer"),
            (format!(".{dots} thermo=r1c1"), "‘Thermometer’ vereist minstens twee vakjes"),
            (format!(".{dots} cage=r1c1+r1c1"), "‘Kooi’ heeft r1c1 twee keer"),
            ("%PDF-1.7 and so on".to_owned(), "een pdf"),
        ] {
            let error = text.parse::<Puzzle>().unwrap_err();
            let said = Language::named("nl").unwrap().error(error.cause());
            assert!(said.contains(words), "{said}");
            assert_eq!(Language::ENGLISH.error(error.cause()), error.to_string());
        }
    }
}
