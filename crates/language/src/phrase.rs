//! Words that are in no language yet: the name of a message, and what goes into it.

use std::borrow::Cow;

use sudoku_core::{Coordinates, HouseName, Symbol};

/// Something to say. A [`Language`](crate::Language) puts it into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    /// What is the same in every language.
    Text(String),
    /// A count, on which a plural may depend.
    Number(usize),
    /// A cell, such as `r1c2`.
    Cell(Coordinates),
    /// A digit in its puzzle's notation.
    Digit(Symbol),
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

    /// The same, without a copy if it is one already.
    fn as_phrase(&self) -> Cow<'_, Phrase> {
        Cow::Owned(self.phrase())
    }

    /// The same, for a value that is needed no more.
    fn into_phrase(self) -> Phrase
    where
        Self: Sized,
    {
        self.phrase()
    }
}

/// `1, 4 and 7`.
pub fn and(parts: impl IntoIterator<Item = impl ToPhrase>) -> Phrase {
    Phrase::List("and", parts.into_iter().map(ToPhrase::into_phrase).collect())
}

/// `1, 4 or 7`.
pub fn or(parts: impl IntoIterator<Item = impl ToPhrase>) -> Phrase {
    Phrase::List("or", parts.into_iter().map(ToPhrase::into_phrase).collect())
}

/// The parts, with something between them.
pub fn joined(parts: impl IntoIterator<Item = impl ToPhrase>, between: &'static str) -> Phrase {
    Phrase::Joined(between, parts.into_iter().map(ToPhrase::into_phrase).collect())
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

to_phrase!(str, String, char => |text| Phrase::Text(text.to_string()));
to_phrase!(Coordinates => |cell| Phrase::Cell(*cell));
to_phrase!(Symbol => |digit| Phrase::Digit(*digit));
to_phrase!(usize => |number| Phrase::Number(*number));
to_phrase!(HouseName => |house| Phrase::House(*house));

impl ToPhrase for Phrase {
    fn phrase(&self) -> Phrase {
        self.clone()
    }

    fn as_phrase(&self) -> Cow<'_, Phrase> {
        Cow::Borrowed(self)
    }

    fn into_phrase(self) -> Phrase {
        self
    }
}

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
