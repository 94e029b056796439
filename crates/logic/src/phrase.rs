//! Words that are in no language yet: the name of a message, and what goes into it.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use sudoku_core::{Coordinates, HouseName, Symbol};

/// The English for steps, as a Fluent catalogue. It has only plain variables, so that this crate can fill
/// them in without Fluent's dozen packages.
pub const ENGLISH: &str = include_str!("english.ftl");

/// Something to say. It displays in English, and `sudoku-language` says it in others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    /// What is the same in every language.
    Text(String),
    /// A count, on which a plural may depend.
    Number(usize),
    /// A house, which may take a case.
    House(HouseName),
    /// A message of the catalogues, and its arguments.
    Message(&'static str, Vec<(&'static str, Phrase)>),
    /// `a, b and c`, or `a, b or c`: the message for the last two parts, and the parts.
    List(&'static str, Vec<Phrase>),
    /// Parts with something between them.
    Joined(&'static str, Vec<Phrase>),
}

/// A [`Phrase::Message`]. An argument without a value takes the variable of its name.
#[doc(hidden)]
#[macro_export]
macro_rules! phrase {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::phrase::Phrase::Message($id, vec![$((
            stringify!($name),
            $crate::phrase::ToPhrase::phrase(&$crate::phrase!(@value $name $($value)?)),
        )),*])
    };
}

/// What can go into a message. Several of a kind are joined by "and".
pub trait ToPhrase {
    /// It, as a phrase.
    fn phrase(&self) -> Phrase;
}

/// `1, 4 and 7`.
pub fn and(parts: impl IntoIterator<Item = impl ToPhrase>) -> Phrase {
    Phrase::List("and", parts.into_iter().map(|part| part.phrase()).collect())
}

/// `1, 4 or 7`.
pub fn or(parts: impl IntoIterator<Item = impl ToPhrase>) -> Phrase {
    Phrase::List("or", parts.into_iter().map(|part| part.phrase()).collect())
}

/// The parts, with something between them.
pub fn joined(parts: impl IntoIterator<Item = impl ToPhrase>, between: &'static str) -> Phrase {
    Phrase::Joined(between, parts.into_iter().map(|part| part.phrase()).collect())
}

macro_rules! to_phrase {
    ($($Type:ty),* => |$value:ident| $phrase:expr) => {
        $(impl ToPhrase for $Type {
            fn phrase(&self) -> Phrase {
                let $value = self;
                $phrase
            }
        })*
    };
}

to_phrase!(str, String, char, Coordinates, Symbol => |text| Phrase::Text(text.to_string()));
to_phrase!(usize => |number| Phrase::Number(*number));
to_phrase!(HouseName => |house| Phrase::House(*house));
to_phrase!(Phrase => |phrase| phrase.clone());

impl<T: ToPhrase + ?Sized> ToPhrase for &T {
    fn phrase(&self) -> Phrase {
        T::phrase(self)
    }
}

impl<T: ToPhrase> ToPhrase for Vec<T> {
    fn phrase(&self) -> Phrase {
        and(self)
    }
}

/// Each message of [`ENGLISH`], on one line.
static TEMPLATES: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    let text = ENGLISH.replace("\r", "").replace("\n    ", " ");
    text.lines()
        .filter_map(|line| line.split_once(" = "))
        .map(|(id, text)| (id.to_owned(), text.to_owned()))
        .collect()
});

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let join = |f: &mut fmt::Formatter<'_>, between, parts: &[Self]| {
            (0..)
                .zip(parts)
                .try_for_each(|(at, part)| write!(f, "{}{part}", if at > 0 { between } else { "" }))
        };
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Number(number) => number.fmt(f),
            Self::House(house) => house.fmt(f),
            Self::Joined(between, parts) => join(f, *between, parts),
            Self::List(conjunction, parts) => match &parts[..] {
                [rest @ .., last] if !rest.is_empty() => {
                    join(f, ", ", rest).and(write!(f, " {conjunction} {last}"))
                }
                few => join(f, "", few),
            },
            Self::Message(id, arguments) => {
                let mut rest = TEMPLATES.get(*id).map_or(*id, String::as_str);
                while let Some((before, after)) = rest.split_once("{ $") {
                    let (name, after) = after.split_once(" }").unwrap_or((after, ""));
                    f.write_str(before)?;
                    arguments
                        .iter()
                        .filter(|argument| argument.0 == name)
                        .try_for_each(|argument| argument.1.fmt(f))?;
                    rest = after;
                }
                f.write_str(rest)
            }
        }
    }
}
