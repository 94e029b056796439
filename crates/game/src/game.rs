//! The state of a game, apart from keys and drawing.

use sudoku_core::{Digits, Grid, Puzzle, validate};
use sudoku_language::{Language, phrase};
use sudoku_logic::Candidate;

use crate::marks;

pub const MARKERS: u8 = 4;

/// What the player has done to a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub value: u8,
    /// Pencil marks made by hand.
    pub marks: Digits,
    /// Candidates ruled out, by a hint or from the automatic marks.
    pub struck: Digits,
    /// A colour marker from 1, or 0.
    pub marker: u8,
}

/// One move: each changed cell with what it holds on the other side of the move.
pub type Move = Vec<(usize, Cell)>;

/// A puzzle, the player's digits and marks, and every move so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) puzzle: Puzzle,
    pub(crate) cells: Vec<Cell>,
    /// Whether the marks are the candidates, rather than those made by hand.
    pub automatic_marks: bool,
    pub(crate) undo: Vec<Move>,
    pub(crate) redo: Vec<Move>,
    pub(crate) bookmark: Option<Vec<Cell>>,
    /// How long it has been played.
    pub seconds: u64,
}

impl Game {
    /// A game at its start. Pencil marks that come with the puzzle are shown.
    pub fn new(puzzle: Puzzle) -> Self {
        let (cells, automatic_marks) =
            (vec![Cell::default(); puzzle.clues().len()], puzzle.marks().is_some());
        Self {
            puzzle,
            cells,
            automatic_marks,
            undo: Vec::new(),
            redo: Vec::new(),
            bookmark: None,
            seconds: 0,
        }
    }

    /// The same game of the puzzle [as it was read](Puzzle::without_unread_rule).
    #[must_use]
    pub fn without_unread_rule(self) -> Self {
        Self { puzzle: self.puzzle.without_unread_rule(), ..self }
    }

    /// The puzzle as it was given.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Whether any move has been made, even one that is undone.
    pub fn is_begun(&self) -> bool {
        self.can_undo() || self.can_redo()
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Whether a move has just been taken back.
    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Whether a bookmark has been set.
    pub fn has_bookmark(&self) -> bool {
        self.bookmark.is_some()
    }

    /// A cell's colour marker from 1, or 0.
    pub fn marker(&self, cell: usize) -> u8 {
        self.cells[cell].marker
    }

    /// Its shape and how many cells are blank, or that it is solved.
    pub fn title(&self, language: Language) -> String {
        if self.is_solved() {
            return language.words("game-solved");
        }
        let blanks = self.cells.len() - self.position().clue_count();
        language.say(&phrase!("game-title", shape = language.shape(self.puzzle.shape()), blanks))
    }

    /// Whether a cell is locked.
    pub fn is_clue(&self, cell: usize) -> bool {
        self.puzzle.clues()[cell] != 0
    }

    /// The clues and the player's digits as a puzzle, less the candidates that are ruled out.
    pub fn position(&self) -> Puzzle {
        self.position_less(|cell| cell.struck)
    }

    /// The same, but a candidate is only ruled out where marks show that.
    pub(crate) fn visible_position(&self) -> Puzzle {
        let is_marked = |cell: &Cell| self.automatic_marks || !cell.marks.is_empty();
        self.position_less(|cell| if is_marked(cell) { cell.struck } else { Digits::NONE })
    }

    fn position_less(&self, lost: impl Fn(&Cell) -> Digits) -> Puzzle {
        let values = self.puzzle.clues().iter().zip(&self.cells);
        let values = Grid::from_iter(values.map(|(&clue, cell)| clue.max(cell.value)));
        let position = self.puzzle.with_clues(values).and_then(|position| {
            let is_narrowed =
                self.cells.iter().any(|cell| cell.value == 0 && !lost(cell).is_empty());
            let marks = self.cells.iter().enumerate();
            let marks = marks.map(|(at, cell)| self.puzzle.allowed(at) - lost(cell));
            if is_narrowed { position.with_marks(marks.collect()) } else { Ok(position) }
        });
        position.expect("a game's cells fit its puzzle")
    }

    /// The pencil marks to show in each blank cell.
    pub fn marks(&self) -> Vec<Digits> {
        if !self.automatic_marks {
            return self.cells.iter().map(|cell| cell.marks).collect();
        }
        let marks = marks::automatic(&self.position_less(|_| Digits::NONE));
        marks.into_iter().zip(&self.cells).map(|(own, cell)| own - cell.struck).collect()
    }

    /// Whether the grid is full and right.
    pub fn is_solved(&self) -> bool {
        validate::solution(&self.puzzle, self.position().clues()).is_empty()
    }

    /// Changes some cells, as one move.
    fn edit(&mut self, cells: impl IntoIterator<Item = usize>, change: impl Fn(usize, &mut Cell)) {
        let mut undone = Move::new();
        for at in cells {
            let before = self.cells[at];
            change(at, &mut self.cells[at]);
            undone.extend((self.cells[at] != before).then_some((at, before)));
        }
        if !undone.is_empty() {
            self.undo.push(undone);
            self.redo.clear();
        }
    }

    fn unlocked(&self, cells: &[usize]) -> Vec<usize> {
        cells.iter().copied().filter(|&cell| !self.is_clue(cell)).collect()
    }

    /// Writes a digit in those of the cells that are not clues.
    pub fn enter(&mut self, cells: &[usize], digit: u8) {
        self.edit(self.unlocked(cells), |_, cell| cell.value = digit);
    }

    /// Clears a cell's digit or, if it has none, its marks.
    pub fn erase(&mut self, cells: &[usize]) {
        self.edit(self.unlocked(cells), |_, cell| match cell.value {
            0 => (cell.marks, cell.struck) = (Digits::NONE, Digits::NONE),
            _ => cell.value = 0,
        });
    }

    /// Takes a pencil mark from the cells if all that can show it do, and otherwise gives it to
    /// them.
    pub fn toggle_mark(&mut self, cells: &[usize], digit: u8) {
        let (mut blanks, mark) = (self.unlocked(cells), Digits::only(digit));
        blanks.retain(|&cell| self.cells[cell].value == 0);
        if self.automatic_marks {
            let strike = !blanks.iter().any(|&cell| self.cells[cell].struck.contains(digit));
            self.edit(blanks, |_, cell| {
                cell.struck = if strike { cell.struck | mark } else { cell.struck - mark }
            });
        } else {
            let remove = blanks.iter().all(|&cell| self.cells[cell].marks.contains(digit));
            self.edit(blanks, |_, cell| {
                (cell.marks, cell.struck) =
                    (if remove { cell.marks - mark } else { cell.marks | mark }, cell.struck - mark)
            });
        }
    }

    /// Gives the cells the colour marker after that of the first.
    pub fn cycle_marker(&mut self, cells: &[usize]) {
        let next = cells.first().map_or(0, |&first| (self.cells[first].marker + 1) % (MARKERS + 1));
        self.edit(cells.iter().copied(), |_, cell| cell.marker = next);
    }

    /// Makes a step, as one move. If it only removes candidates, a cell without marks gets those that are left,
    /// so that the step shows.
    pub fn apply(&mut self, placements: &[Candidate], eliminations: &[Candidate]) {
        let (position, needs_marks) =
            (self.position(), placements.is_empty() && !self.automatic_marks);
        self.edit(0..self.cells.len(), |at, cell| {
            let own = |all: &[Candidate]| {
                Digits::from_iter(all.iter().filter(|each| each.cell == at).map(|each| each.digit))
            };
            let removed = own(eliminations);
            (cell.marks, cell.struck) = (cell.marks - removed, cell.struck | removed);
            if needs_marks && !removed.is_empty() && cell.marks.is_empty() {
                cell.marks = position.candidates(at) - removed;
            }
            cell.value = own(placements).single().unwrap_or(cell.value);
        });
    }

    /// Whether the grid shows a step as made. A cell with no marks made by hand may still hold anything.
    pub fn shows(&self, placements: &[Candidate], eliminations: &[Candidate]) -> bool {
        if !placements.is_empty() {
            return placements.iter().all(|each| self.cells[each.cell].value == each.digit);
        }
        let marks = self.marks();
        eliminations.iter().all(|&Candidate { cell, digit }| {
            !marks[cell].contains(digit) && (self.automatic_marks || !marks[cell].is_empty())
        })
    }

    /// Returns whether there was a move to take back.
    pub fn undo(&mut self) -> bool {
        replay(&mut self.undo, &mut self.redo, &mut self.cells)
    }

    /// Returns whether there was a move to make again.
    pub fn redo(&mut self) -> bool {
        replay(&mut self.redo, &mut self.undo, &mut self.cells)
    }

    /// Clears every cell as one move, which can be undone. The clock runs on.
    pub fn restart(&mut self) {
        self.edit(0..self.cells.len(), |_, cell| *cell = Cell::default());
    }

    /// Notes the position, to come back to.
    pub fn set_bookmark(&mut self) {
        self.bookmark = Some(self.cells.clone());
    }

    /// Going back is itself a move, so it can be undone. Returns whether there is a bookmark.
    pub fn return_to_bookmark(&mut self) -> bool {
        let Some(bookmark) = self.bookmark.clone() else { return false };
        self.edit(0..bookmark.len(), |at, cell| *cell = bookmark[at]);
        true
    }
}

fn replay(from: &mut Vec<Move>, to: &mut Vec<Move>, cells: &mut [Cell]) -> bool {
    let Some(mut changes) = from.pop() else { return false };
    changes.iter_mut().for_each(|(at, other)| std::mem::swap(&mut cells[*at], other));
    to.push(changes);
    true
}
