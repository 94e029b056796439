use ratatui::crossterm::event::{Event, KeyCode};
use sudoku_deduction::Deduction;

use super::PUZZLE;
use crate::app::{App, Mode};

#[test]
fn a_puzzle_that_comes_as_a_burst_of_keys_is_a_paste() {
    let empty = crate::Start::Entry(".".repeat(81).parse().unwrap());
    let mut app = App::new(empty, &Deduction, super::nowhere(), false);
    // As single keys, the `q` of the title would quit.
    let rows = String::from_iter((0..9).map(|row| format!("{}\n", &PUZZLE[9 * row..][..9])));
    let key =
        |key| Event::Key(if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) }.into());
    app.handle_burst(format!("The quiz\n{rows}").chars().map(key).collect());
    assert!(
        !app.is_over
            && matches!(&app.mode, Mode::Entering(entry) if entry.puzzle.to_string() == PUZZLE)
    );
}
