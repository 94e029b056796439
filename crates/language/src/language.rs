//! Turns a phrase into the words of one language.

use fluent_bundle::FluentArgs;
use serde::{Deserialize, Serialize};
use sudoku_core::{HouseName, Shape};

use crate::catalogues::{CATALOGUES, bundle};
use crate::phrase;
use crate::phrase::{Phrase, ToPhrase};

/// The cases that a house takes besides its plain form: "in row 4", and "of row 4".
const CASES: [&str; 2] = ["in", "of"];

/// One of the built-in languages. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Language(usize);

impl Language {
    /// English.
    pub const ENGLISH: Self = Self(0);

    /// Every language.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(Self)
    }

    /// The language of a code or a locale, such as `ru`, `fr-BE` or `nl_NL.UTF-8`.
    pub fn named(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.', '@']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// Its two letters.
    pub fn code(self) -> &'static str {
        CATALOGUES[self.0].0
    }

    /// The words for a phrase.
    pub fn say(self, phrase: &impl ToPhrase) -> String {
        self.in_case(&phrase.phrase(), None)
    }

    /// A message that has no arguments.
    pub fn words(self, id: &str) -> String {
        self.message(id, None, &[])
    }

    /// A shape's name, such as `9x9 diagonal jigsaw`.
    pub fn shape(self, shape: &Shape) -> String {
        let size = format!("{0}x{0}", shape.size());
        let name = if shape.has_diagonals() {
            phrase!("shape-diagonal", name = size)
        } else {
            size.phrase()
        };
        self.say(&match shape.origins().len() {
            1 if shape.box_size().is_none() => phrase!("shape-jigsaw", name),
            1 => name,
            2 => phrase!("shape-twin", name),
            5 => phrase!("shape-samurai", name),
            grids => phrase!("shape-grids", name, grids),
        })
    }

    fn in_case(self, phrase: &Phrase, case: Option<&str>) -> String {
        let joined = |parts: &[Phrase], between: &str| {
            Vec::from_iter(parts.iter().map(|part| self.in_case(part, case))).join(between)
        };
        match phrase {
            Phrase::Text(text) => text.clone(),
            Phrase::Number(number) => number.to_string(),
            Phrase::Message(id, arguments) => self.message(id, None, arguments),
            // French has a space before it too.
            Phrase::Joined("; ", parts) => joined(parts, &self.words("semicolon")),
            Phrase::Joined(between, parts) => joined(parts, between),
            Phrase::List(conjunction, parts) => match &parts[..] {
                [rest @ .., last] if !rest.is_empty() => {
                    format!(
                        "{} {} {}",
                        joined(rest, ", "),
                        self.words(conjunction),
                        self.in_case(last, case)
                    )
                }
                few => joined(few, ""),
            },
            Phrase::House(house) => {
                let (id, name) = match *house {
                    HouseName::Row(number) => ("row", number.phrase()),
                    HouseName::Column(number) => ("column", number.phrase()),
                    HouseName::Box(number) => ("box", number.phrase()),
                    HouseName::BoxAt(cell) => ("box-at", cell.phrase()),
                    HouseName::RegionAt(cell) => ("region-at", cell.phrase()),
                    HouseName::DiagonalFrom(cell) => ("diagonal-from", cell.phrase()),
                };
                self.message(id, case, &[("name", name)])
            }
        }
    }

    /// A list also comes as `NAME-count`, and a house as `NAME-in` and `NAME-of`.
    fn message(self, id: &str, case: Option<&str>, arguments: &[(&str, Phrase)]) -> String {
        let bundle = bundle(self.0);
        let Some(message) = bundle.get_message(id) else { return id.to_owned() };
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            match argument {
                Phrase::Number(number) => values.set(*name, *number),
                _ => values.set(*name, self.in_case(argument, None)),
            }
            let parts = if let Phrase::List(_, parts) = argument {
                &parts[..]
            } else {
                std::slice::from_ref(argument)
            };
            values.set(format!("{name}-count"), parts.len());
            for case in CASES.into_iter().filter(|_| matches!(parts, [Phrase::House(_), ..])) {
                values.set(format!("{name}-{case}"), self.in_case(argument, Some(case)));
            }
        }
        let declined =
            case.and_then(|case| message.get_attribute(case)).map(|attribute| attribute.value());
        let Some(pattern) = declined.or(message.value()) else { return id.to_owned() };
        // A catalogue breaks its lines only to be readable.
        bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).replace('\n', " ")
    }
}
