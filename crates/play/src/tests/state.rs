//! The game without keys or drawing.

use sudoku_core::{Digits, Puzzle};
use sudoku_deduction::Deduction;
use sudoku_language::Language;

use super::{PUZZLE, game};
use crate::entry::Entry;
use crate::hint::Hint;
use crate::{Game, SaveError};

const STORED: &str = include_str!("game-1.json");

/// A game with something in every part of its state.
fn played() -> Game {
    let mut game = game();
    game.enter(&[1], 8);
    game.toggle_mark(&[3, 5], 5);
    game.set_bookmark();
    game.automatic_marks = true;
    game.toggle_mark(&[3], 4);
    game.cycle_marker(&[0, 3]);
    game.enter(&[8], 7);
    game.undo();
    game
}

#[test]
fn clues_are_locked() {
    let mut game = game();
    game.enter(&[0], 2);
    game.erase(&[0]);
    game.toggle_mark(&[0], 2);
    assert_eq!((game.position().to_string(), game.undo()), (PUZZLE.to_owned(), false));
}

#[test]
fn marks_toggle_on_several_cells_at_once() {
    let mut game = game();
    let marked = |game: &Game| [1, 3].map(|cell| game.marks(&game.position(), cell).contains(5));
    game.toggle_mark(&[1], 5);
    game.toggle_mark(&[1, 3], 5);
    assert_eq!(marked(&game), [true, true]);
    game.toggle_mark(&[1, 3], 5);
    assert_eq!(marked(&game), [false, false]);
}

#[test]
fn automatic_marks_follow_the_digits_and_can_be_struck() {
    let mut game = game();
    game.automatic_marks = true;
    let marks = |game: &Game| game.marks(&game.position(), 8);
    assert_eq!(marks(&game), Digits::from_iter([7, 8]));
    game.enter(&[1], 8);
    assert_eq!(marks(&game), Digits::only(7));
    game.toggle_mark(&[8], 7);
    assert_eq!(marks(&game), Digits::NONE);
}

#[test]
fn undo_and_redo_walk_the_whole_history() {
    let mut game = played();
    while game.redo() {}
    let latest = game.cells.clone();
    while game.undo() {}
    assert_eq!(game.cells, super::game().cells);
    while game.redo() {}
    assert_eq!(game.cells, latest);
    game.undo();
    game.enter(&[8], 8);
    assert!(!game.redo());
}

#[test]
fn going_back_to_the_bookmark_can_be_undone() {
    let mut game = played();
    let before = game.cells.clone();
    assert!(game.return_to_bookmark() && Some(&game.cells) == game.bookmark.as_ref());
    assert!(game.undo() && game.cells == before);
    assert!(!super::game().return_to_bookmark());
}

#[test]
fn hints_lead_to_the_solution() {
    let mut game = Game::new(
        ".1.79......28......5...1......6..9.5..5.....3.9..4...29..1.6....6...3.7...7....1."
            .parse()
            .unwrap(),
    );
    while let Hint::Step(step, _) = Hint::new(&game, &Deduction) {
        game.apply(&step);
    }
    assert!(game.is_solved());
}

#[test]
fn a_hint_says_where_the_player_went_wrong() {
    let mut game = game();
    game.automatic_marks = true;
    game.enter(&[1], 7);
    game.toggle_mark(&[8], 7);
    assert!(
        Hint::new(&game, &Deduction)
            .text(&game, Language::ENGLISH)
            .starts_with("You have gone wrong at r1c2, r1c9")
    );
}

#[test]
fn entry_tells_none_one_or_more() {
    let mut entry = Entry::new(PUZZLE.parse().unwrap(), &Deduction);
    assert_eq!(entry.verdict(Language::ENGLISH), "Exactly one solution.");
    entry.set(1, 1, &Deduction);
    assert_eq!(entry.verdict(Language::ENGLISH), "No solution: r1c1 and r1c2 both hold 1.");
    (0..30).for_each(|cell| entry.set(cell, 0, &Deduction));
    let shown = [(); 2].map(|()| (entry.step(), entry.solution().cloned()).1);
    assert!(
        entry.verdict(Language::ENGLISH).ends_with("solutions. This is number 2.")
            && shown[0].is_some()
            && shown[0] != shown[1]
    );
}

#[test]
fn a_saved_game_comes_back_whole_and_reads_as_its_position() {
    let json = played().to_json();
    assert_eq!(Game::read(&json[..]).unwrap(), played());
    let read: Puzzle = String::from_utf8(json).unwrap().parse().unwrap();
    assert!((0..81).all(|cell| read.allowed(cell) == played().position().allowed(cell)));
}

#[test]
fn format_1_still_opens() {
    assert_eq!(Game::read(STORED.as_bytes()).unwrap(), played());
}

#[test]
fn format_2_keeps_the_time() {
    let (game, stored) = (Game { seconds: 754, ..played() }, include_bytes!("game-2.json"));
    assert_eq!(Game::read(&stored[..]).unwrap(), game);
    assert_eq!(game.to_json(), stored);
}

#[test]
fn damaged_and_newer_files_are_refused() {
    let (good, load) = (STORED, |text: &str| Game::read(text.as_bytes()));
    assert!(matches!(
        load(&good.replace("\"version\":1", "\"version\":3")),
        Err(SaveError::Newer(3))
    ));
    for damaged in [
        good[..good.len() / 2].to_owned(),
        good.replace("\"cell\":3", "\"cell\":81"),
        good.replace("\"value\":8", "\"value\":10"),
    ] {
        assert!(matches!(load(&damaged), Err(SaveError::Damaged(_))));
    }
}

#[test]
fn a_puzzle_that_comes_as_a_burst_of_keys_is_a_paste() {
    use ratatui::crossterm::event::{Event, KeyCode};

    use crate::app::{App, Mode};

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
