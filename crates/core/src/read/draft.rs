//! What the forms hand over: puzzles that are read but not yet put on a shape, and their context.

use super::kept::Kept;
use super::notation::Cells;
use super::{Cause, Options, ReadError};
use crate::one_line::annotations::StatedShape;
use crate::{Grid, Puzzle, Rule, Shape};

pub enum Item {
    /// A puzzle or its remains. The line is where it starts; a fault may name a later one.
    Entry(u64, Result<Box<Draft>, ReadError>, Kept),
    /// A jigsaw's region labels, for the entry before.
    Map(u64, Result<Vec<char>, Cause>),
    /// Words, which may be a title, or announce a solution, or be a line gone wrong.
    Text(u64, String),
    /// A number alone: the count of puzzles, or the label of the next.
    Number(u64, u64),
    /// The name of a rule that is stated apart from any puzzle.
    Rule(u64, String),
    Blank,
    Warning(ReadError),
    /// More items than should be in memory at once.
    Many(Box<dyn Iterator<Item = Item> + Send>),
    /// The end of the input, after its last byte if `true`.
    End(bool),
}

impl Item {
    pub fn entry(line: u64, draft: Result<Draft, Cause>) -> Self {
        Self::Entry(
            line,
            draft.map(Box::new).map_err(|cause| ReadError::new(line, cause)),
            Kept::default(),
        )
    }

    pub fn fault(line: u64, cause: Cause) -> Self {
        Self::entry(line, Err(cause))
    }

    pub fn warning(line: u64, cause: Cause) -> Self {
        Self::Warning(ReadError::new(line, cause))
    }

    /// The line of an item that gets a row.
    pub fn entry_line(&self) -> Option<u64> {
        if let Self::Entry(line, ..) = self { Some(*line) } else { None }
    }

    pub fn draft(&self) -> Option<&Draft> {
        if let Self::Entry(_, Ok(draft), _) = self { Some(draft) } else { None }
    }
}

pub struct Draft {
    pub cells: Cells,
    pub shape: StatedShape,
    pub rules: Vec<Rule>,
    pub answers: Vec<GivenAnswer>,
    /// The solution inside a [`Variant`].
    pub own_solution: Option<Grid>,
    pub form: Written,
}

/// A puzzle that has been read whole from a link or the like, with any solution that is inside that.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Variant {
    pub puzzle: Puzzle,
    pub solution: Option<Grid>,
}

/// What one column or key gives as the answer to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct GivenAnswer {
    /// The column's name. The first answer on a line of free text has none.
    pub name: String,
    /// None if the field is empty, and several if it is a list. They have not been checked.
    pub grids: Vec<Result<Grid, ReadError>>,
    /// Whether this row shows the column to be one of answers. If not, another has to.
    pub(super) is_sure: bool,
}

impl GivenAnswer {
    pub(super) fn new(
        name: &str,
        line: u64,
        grids: Vec<Result<Grid, Cause>>,
        is_sure: bool,
    ) -> Self {
        let grids = grids.into_iter().map(|grid| grid.map_err(|cause| ReadError::new(line, cause)));
        Self { name: name.to_owned(), grids: grids.collect(), is_sure }
    }
}

/// How a puzzle was written down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Written {
    /// On one line, its size told from the number of cells alone.
    Line,
    /// In a record that says where it ends.
    Record,
    /// Over several lines, so a map or a solution may follow.
    Grid,
}

impl Draft {
    pub fn square(cells: Cells, size: usize, form: Written) -> Self {
        Self {
            cells,
            shape: StatedShape { size, ..StatedShape::default() },
            rules: Vec::new(),
            answers: Vec::new(),
            own_solution: None,
            form,
        }
    }

    pub fn of(Variant { puzzle, solution }: &Variant) -> Self {
        let (shape, marks) = (puzzle.shape(), puzzle.marks().map(<[_]>::to_vec));
        let cells =
            Cells { clues: puzzle.clues().clone(), marks, symbols: puzzle.symbols().clone() };
        let stated = StatedShape {
            size: shape.size(),
            box_size: shape.box_size(),
            origins: Vec::new(),
            regions: shape.region_labels().map(|labels| labels.chars().collect()),
            diagonal: shape.has_diagonals(),
        };
        Self {
            cells,
            shape: stated,
            rules: puzzle.rules().to_vec(),
            answers: Vec::new(),
            own_solution: solution.clone(),
            form: Written::Record,
        }
    }

    pub fn in_record(self) -> Self {
        Self { form: Written::Record, ..self }
    }

    /// Adds an answer from free text, where they go by their places.
    pub fn answer(&mut self, line: u64, grids: Vec<Result<Grid, Cause>>, is_sure: bool) {
        self.answers.retain(|given| given.is_sure);
        let name = if self.answers.is_empty() {
            String::new()
        } else {
            (self.answers.len() + 1).to_string()
        };
        self.answers.push(GivenAnswer::new(&name, line, grids, is_sure));
    }

    pub fn is_filled(&self) -> bool {
        !self.cells.clues.contains(&0)
    }

    /// Whether cells are somebody's answer to it: nearly full, or its clues with more filled in.
    pub fn is_answered_by(&self, cells: &[u8]) -> bool {
        let (clues, blanks) =
            (&self.cells.clues, |cells: &[u8]| cells.iter().filter(|&&cell| cell == 0).count());
        let keeps_clues = || clues.iter().zip(cells).all(|(&clue, &own)| clue == 0 || clue == own);
        let is_near = 3 * cells.len().abs_diff(clues.len()) <= clues.len()
            && 4 * blanks(cells) <= blanks(clues);
        is_near || cells.len() == clues.len() && blanks(cells) < blanks(clues) && keeps_clues()
    }

    /// Whether a grid that comes next, with nothing to say so, is its answer and not another puzzle.
    pub fn is_followed_by_answer(&self, next: &Self) -> bool {
        let (clues, cells) = (&self.cells.clues, &next.cells.clues);
        let blanks = cells.iter().filter(|&&cell| cell == 0).count();
        !self.is_filled()
            && clues.len() == cells.len()
            && 8 * blanks <= cells.len()
            && self.is_answered_by(cells)
    }

    pub fn into_puzzle(self, shape: &Shape) -> Result<Puzzle, Cause> {
        let Cells { clues, marks, symbols } = self.cells;
        let puzzle = Puzzle::new(shape, clues).and_then(|puzzle| puzzle.with_symbols(symbols));
        let marked = puzzle.and_then(|puzzle| match marks {
            Some(marks) => puzzle.with_marks(marks),
            None => Ok(puzzle),
        });
        marked.and_then(|puzzle| puzzle.with_rules(self.rules)).map_err(Cause::Puzzle)
    }
}

impl StatedShape {
    pub fn build(&self, options: &Options) -> Result<Shape, Cause> {
        let size = self.size;
        let shape = match (
            &self.regions,
            self.box_size.or(options.box_size).or(Shape::default_box(size)),
        ) {
            (Some(labels), _) => Shape::jigsaw(labels),
            (None, None) => {
                return Err(Cause::MissingMap { size });
            }
            (None, Some((rows, columns))) if rows.checked_mul(columns) != Some(size) => {
                return Err(Cause::BoxesDoNotFit { rows, columns, size });
            }
            (None, Some((rows, columns))) if self.origins.is_empty() => Shape::boxed(rows, columns),
            (None, Some((rows, columns))) => Shape::overlapping(rows, columns, &self.origins),
        };
        let shape = shape.map_err(Cause::Shape)?;
        Ok(if self.diagonal || options.diagonal { shape.with_diagonals() } else { shape })
    }
}
