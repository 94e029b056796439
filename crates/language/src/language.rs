//! Turns a phrase into the words of one language.

use std::fmt::{self, Write};

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Serialize};
use sudoku_core::{HouseName, Shape};

use crate::catalogues::{CATALOGUES, bundle};
use crate::phrase;
use crate::phrase::{Phrase, ToPhrase};
use crate::variables::for_each_variable;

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
        self.in_case(&phrase.as_phrase(), None)
    }

    /// A message that has no arguments.
    pub fn words(self, id: &str) -> String {
        let mut text = String::new();
        self.message(id, None, &[], &mut text).expect("a string takes any text");
        text
    }

    /// A shape's name, such as `9x9 diagonal jigsaw`.
    pub fn shape(self, shape: &Shape) -> String {
        let size = format!("{0}x{0}", shape.size());
        let name = if shape.has_diagonals() {
            phrase!("shape-diagonal", name = size)
        } else {
            size.phrase()
        };
        let is_tall = shape.box_size().is_some_and(|(rows, columns)| rows > columns);
        let name = if is_tall { phrase!("shape-tall", name) } else { name };
        self.say(&match shape.origins().len() {
            1 if shape.box_size().is_none() => phrase!("shape-jigsaw", name),
            1 => name,
            2 => phrase!("shape-twin", name),
            5 => phrase!("shape-samurai", name),
            grids => phrase!("shape-grids", name, grids),
        })
    }

    fn in_case(self, phrase: &Phrase, case: Option<&str>) -> String {
        let mut text = String::with_capacity(64);
        self.write(phrase, case, &mut text).expect("a string takes any text");
        text
    }

    fn write(self, phrase: &Phrase, case: Option<&str>, text: &mut String) -> fmt::Result {
        let joined = |parts: &[Phrase], between: &str, text: &mut String| {
            parts.iter().enumerate().try_for_each(|(at, part)| {
                text.push_str(if at > 0 { between } else { "" });
                self.write(part, case, text)
            })
        };
        match phrase {
            Phrase::Text(own) => text.write_str(own),
            Phrase::Number(number) => write!(text, "{number}"),
            Phrase::Cell(cell) => write!(text, "{cell}"),
            Phrase::Digit(digit) => write!(text, "{digit}"),
            Phrase::Message(id, arguments) => self.message(id, None, arguments, text),
            // French has a space before it too.
            Phrase::Joined("; ", parts) => joined(parts, &self.words("semicolon"), text),
            Phrase::Joined(between, parts) => joined(parts, between, text),
            Phrase::List(conjunction, parts) => match &parts[..] {
                [rest @ .., last] if !rest.is_empty() => {
                    joined(rest, ", ", text)?;
                    text.push(' ');
                    self.message(conjunction, None, &[], text)?;
                    text.push(' ');
                    self.write(last, case, text)
                }
                few => joined(few, "", text),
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
                self.message(id, case, &[("name", name)], text)
            }
        }
    }

    fn message(
        self,
        id: &str,
        case: Option<&str>,
        arguments: &[(&str, Phrase)],
        text: &mut String,
    ) -> fmt::Result {
        let bundle = bundle(self.0);
        let Some(message) = bundle.get_message(id) else { return text.write_str(id) };
        let declined =
            case.and_then(|case| message.get_attribute(case)).map(|attribute| attribute.value());
        let Some(pattern) = declined.or(message.value()) else { return text.write_str(id) };
        let mut values = FluentArgs::with_capacity(arguments.len());
        for_each_variable(bundle, pattern, &mut |variable| {
            if values.get(variable).is_none()
                && let Some(value) = self.value(variable, arguments)
            {
                values.set(variable, value);
            }
        });
        bundle.write_pattern(&mut OneLine(text), pattern, Some(&values), &mut Vec::new())
    }

    /// What a variable stands for. A list also comes as `NAME-count`, and a house as `NAME-in` and `NAME-of`, for
    /// the cases of "in row 4" and "of row 4".
    fn value<'a>(self, variable: &str, arguments: &'a [(&str, Phrase)]) -> Option<FluentValue<'a>> {
        let (name, form) = variable.split_once('-').unwrap_or((variable, ""));
        Some(match (&arguments.iter().find(|(own, _)| *own == name)?.1, form) {
            (Phrase::List(_, parts), "count") => parts.len().into(),
            (_, "count") => 1.into(),
            (Phrase::Number(number), _) => (*number).into(),
            (Phrase::Text(text), _) => text.as_str().into(),
            (argument, _) => {
                self.in_case(argument, Some(form).filter(|form| !form.is_empty())).into()
            }
        })
    }
}

/// Joins the lines of what is written to it, since a catalogue breaks its lines only to be readable.
struct OneLine<'a>(&'a mut String);

impl Write for OneLine<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if text.contains('\n') {
            self.0.write_str(&text.replace('\n', " "))
        } else {
            self.0.write_str(text)
        }
    }
}
