//! What a result offers to the formats.

use sudoku_core::Puzzle;
use sudoku_tasks::Status;

use crate::style::OutputStyle;

/// One value of a result. Each format writes it in its own way.
#[derive(Clone, Copy, Debug)]
pub enum Value<'a> {
    /// Nothing.
    Null,
    /// A whole number.
    Integer(u64),
    /// Any other number.
    Number(f64),
    /// Yes or no.
    Boolean(bool),
    /// Nanoseconds, which people get in a unit that suits them.
    Time(u64),
    /// A status, which a terminal shows in colour.
    Status(Status),
    /// Text, which may come from the input.
    Text(&'a str),
    /// A puzzle, on one line.
    Puzzle(&'a Puzzle),
    /// A grid in a puzzle's notation.
    Cells(&'a Puzzle, &'a [u8]),
    /// Nested values.
    Json(&'a serde_json::Value),
}

/// Takes a record's values, one after another. A record is compiled once for all formats, unless it is
/// inlined, as that of `solve` is for speed.
pub trait Sink {
    /// Takes the next.
    fn put(&mut self, value: Value<'_>);
}

/// The side of its column that a value keeps to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// As for words.
    Left,
    /// As for numbers.
    Right,
}

/// A column of a table: its heading, its alignment and its least width.
#[derive(Clone, Copy, Debug)]
pub struct Column(pub &'static str, pub Align, pub usize);

/// A grid under a numbered caption.
#[derive(Clone, Debug)]
pub struct Drawing<'a> {
    /// The number.
    pub index: u64,
    /// The words after it.
    pub caption: String,
    /// The cells, and the puzzle whose shape and symbols they have; `None` for a caption alone.
    pub grid: Option<(&'a Puzzle, &'a [u8])>,
}

/// The input's own values for one result, which follow its fields.
#[derive(Clone, Copy, Debug, Default)]
pub struct Kept<'a> {
    /// As [`Kept::names_beside`] gives them.
    pub names: &'a [String],
    /// One for each name. Those that are lacking are null.
    pub values: &'a [Option<String>],
}

impl Kept<'_> {
    /// What to call the input's columns beside the fields of `R`: a name that is taken becomes `input_NAME`.
    pub fn names_beside<R: Record>(columns: &[String]) -> Vec<String> {
        let rename = |column: &String| {
            let is_taken = |name: &String| {
                R::FIELDS.contains(&name.as_str()) || name != column && columns.contains(name)
            };
            let mut names =
                std::iter::successors(Some(column.clone()), |name| Some(format!("input_{name}")));
            names.find(|name| !is_taken(name)).unwrap_or_default()
        };
        columns.iter().map(rename).collect()
    }

    pub(crate) fn each(&self) -> impl Iterator<Item = (&str, Value<'_>)> {
        let values =
            self.values.iter().map(|value| value.as_deref().map_or(Value::Null, Value::Text));
        self.names.iter().map(String::as_str).zip(values.chain(std::iter::repeat(Value::Null)))
    }
}

/// One result, as the formats see it.
pub trait Record {
    /// The names of [`Record::fields`].
    const FIELDS: &[&str];
    /// The columns of [`Record::cells`].
    const COLUMNS: &[Column];
    /// The same in any language but English, for a table whose words are longer there.
    const TRANSLATED_COLUMNS: &[Column] = Self::COLUMNS;
    /// Whether it has an [`article`](Record::article).
    const HAS_PICTURES: bool = false;

    /// Everything, for programs.
    fn fields(&self, style: OutputStyle, sink: &mut dyn Sink);

    /// What a person wants to see in a table.
    fn cells(&self, style: OutputStyle, sink: &mut dyn Sink);

    /// The bare answer.
    fn words(&self, style: OutputStyle, sink: &mut dyn Sink);

    /// The puzzle that it passes on: the one that was read, or what the command made of it.
    fn passed_on(&self) -> Value<'_>;

    /// The solution of that puzzle, if the command made it and it is proper.
    fn new_solution(&self) -> Option<&[u8]> {
        None
    }

    /// The result as a picture.
    fn drawing(&self) -> Drawing<'_>;

    /// Paragraphs, for a result that fits neither a row of a table nor one picture.
    fn prose(&self, _style: OutputStyle) -> Option<String> {
        None
    }

    /// The inside of an `article` element, with pictures.
    fn article(&self, _style: OutputStyle) -> String {
        String::new()
    }
}
