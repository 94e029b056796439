//! Snapshots of the screen. After a change that is meant, run the tests with `INSTA_UPDATE=always`.

use std::time::Duration;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::style::Color;
use sudoku_core::{Puzzle, Shape};
use sudoku_deduction::Deduction;
use sudoku_game::Game;
use sudoku_language::Language;

use super::{PUZZLE, game};
use crate::app::App;
use crate::{Start, screen};

/// An app after some keys, in which `>` and `v` stand for arrows.
fn after(start: Start, keys: &str) -> App<'static> {
    let mut app = App::new(start, &Deduction, super::nowhere(), false);
    for key in keys.chars() {
        let code = match key {
            '>' => KeyCode::Right,
            'v' => KeyCode::Down,
            _ => KeyCode::Char(key),
        };
        app.handle(Event::Key(code.into()));
    }
    app
}

fn playing(keys: &str) -> App<'static> {
    after(Start::Game(Box::new(game())), keys)
}

fn blank(shape: &Shape) -> Puzzle {
    Puzzle::new(shape, vec![0; shape.cell_count()].as_slice()).unwrap()
}

fn shown(app: &mut App<'_>, width: u16, height: u16) -> TestBackend {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| screen::draw(app, frame)).unwrap();
    terminal.backend().clone()
}

#[test]
fn a_clash_marks_markers_and_a_highlight_at_80x24() {
    let screen = shown(&mut playing(">6>> >>58cf5"), 80, 24);
    assert!(
        screen
            .buffer()
            .content()
            .iter()
            .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
    );
    insta::assert_snapshot!(screen);
}

#[test]
fn a_hint_among_the_candidates_of_a_large_window() {
    insta::assert_snapshot!(shown(&mut playing("a>8hhh"), 120, 40));
}

#[test]
fn hints_come_in_three_stages_and_then_are_made() {
    let text = |keys| shown(&mut playing(keys), 80, 24).to_string();
    assert!(text("h").contains("Look at box 2") && !text("h").contains("Hidden single"));
    assert!(text("hh").contains("Hidden single") && !text("hh").contains("[1]┃"));
    assert!(text("hhh").contains("[1]┃") && text("hhhh").contains("42 to go"));
}

#[test]
fn a_pasted_puzzle_and_its_solution() {
    let mut app = after(Start::Entry(blank(Shape::classic())), "12");
    app.handle(Event::Paste(PUZZLE.to_owned()));
    app.handle(Event::Key(KeyCode::Char('n').into()));
    insta::assert_snapshot!(shown(&mut app, 80, 24));
}

#[test]
fn a_jigsaw() {
    let shape = Shape::jigsaw(&Vec::from_iter("AAABBAACBBDCCCBDDCEEDDEEE".chars())).unwrap();
    insta::assert_snapshot!(shown(
        &mut after(Start::Game(Box::new(Game::new(blank(&shape)))), "1v2"),
        80,
        24
    ));
}

#[test]
fn no_window_is_too_small_to_say_so() {
    let samurai = Shape::overlapping(3, 3, &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]).unwrap();
    for shape in
        [samurai, Shape::boxed(4, 4).unwrap(), Shape::boxed(2, 3).unwrap().with_diagonals()]
    {
        let mut app = after(Start::Game(Box::new(Game::new(blank(&shape)))), "a");
        for (width, height) in [(1, 1), (40, 10), (80, 24), (109, 29), (130, 45), (300, 100)] {
            let screen = shown(&mut app, width, height).to_string();
            assert!(width < 40 || screen.contains("needs a window of") == app.areas.is_empty());
        }
        assert!(!app.areas.is_empty());
    }
}

#[test]
fn the_mouse_moves_and_selects() {
    let mut app = playing("");
    shown(&mut app, 80, 24);
    for (kind, column) in [
        (MouseEventKind::Down(MouseButton::Left), 8),
        (MouseEventKind::Drag(MouseButton::Left), 12),
    ] {
        app.handle(Event::Mouse(MouseEvent {
            kind,
            column,
            row: 4,
            modifiers: KeyModifiers::NONE,
        }));
    }
    assert_eq!((app.cursor, app.selection), (11, vec![10]));
}

#[test]
fn ordinary_windows_show_the_marks_and_a_twin_fits() {
    let open = |shape: &Shape| after(Start::Game(Box::new(Game::new(blank(shape)))), "a");
    for (width, height) in [(100, 37), (120, 30)] {
        let screen = shown(&mut open(Shape::classic()), width, height).to_string();
        assert!(!screen.contains('…') && screen.matches('9').count() > 81, "{screen}");
    }
    let mut large = open(&Shape::boxed(4, 4).unwrap());
    for (width, height, marks) in [(100, 37, "│45…│"), (120, 30, "│12345…│"), (80, 24, "12…12…")]
    {
        let screen = shown(&mut large, width, height).to_string();
        assert!(screen.contains(marks) && screen.contains("[16]"), "{screen}");
    }
    insta::assert_snapshot!(shown(&mut playing("a"), 80, 24));
    let mut twin = open(&Shape::twin(3, 3).unwrap());
    shown(&mut twin, 80, 24);
    assert!(!twin.is_hidden);
}

#[test]
fn f_and_a_digit_highlight_it_and_a_restart_can_be_undone() {
    let text = |keys| shown(&mut playing(keys), 80, 24).to_string();
    assert!(text(">f3").contains("highlighting 3") && text(">f3").contains("43 to go"));
    assert!(!text(">f3ff").contains("highlighting") && text("f>3").contains("42 to go"));
    assert!(text(">8z").contains("43 to go") && text(">8zu").contains("42 to go"));
}

#[test]
fn the_pad_enters_a_digit_and_the_clock_runs_in_the_players_language() {
    let mut app = playing(">");
    app.language = Language::named("ru").unwrap();
    shown(&mut app, 80, 24);
    let (kind, button) = (MouseEventKind::Down(MouseButton::Left), app.pad[7].0);
    app.handle(Event::Mouse(MouseEvent {
        kind,
        column: button.x,
        row: button.y,
        modifiers: KeyModifiers::NONE,
    }));
    assert_eq!((0..650).filter(|_| app.tick(Duration::from_millis(100))).count(), 65);
    let screen = shown(&mut app, 80, 24).to_string();
    assert!(screen.contains("осталось 42 клетки") && screen.contains("лёгкий, 1:05"), "{screen}");
}

#[test]
fn an_elimination_is_told_and_leaves_marks() {
    let stuck = "....469...6.7...53.7.3......812....5....9....4....819......5.8.12...3.4...546....";
    let mut app = after(Start::Game(Box::new(Game::new(stuck.parse().unwrap()))), "");
    let told = (0..400).any(|_| {
        app.handle(Event::Key(KeyCode::Char('h').into()));
        app.message.starts_with("Done: Remove")
    });
    let crate::app::Mode::Playing(game) = &app.mode else { panic!("it is a game") };
    assert!(told && game.marks().iter().any(|marks| !marks.is_empty()));
}

#[test]
fn a_solution_on_show_follows_each_clue() {
    let text =
        |keys| shown(&mut after(Start::Entry(blank(Shape::classic())), keys), 83, 24).to_string();
    assert!(
        text("nn98").contains("This is number 1.")
            && !text("nn98").contains(" · ┃")
            && !text("98").contains("number")
    );
}

#[test]
fn commands_work_on_a_russian_keyboard_unless_the_puzzle_has_those_letters() {
    assert_eq!(shown(&mut playing(">8гфа3р"), 80, 24), shown(&mut playing(">8uaf3h"), 80, 24));
    let wordoku = Game::new("аб....а.б......в symbols=абвг".parse().unwrap());
    let screen = shown(&mut after(Start::Game(Box::new(wordoku)), ">>г"), 80, 24).to_string();
    assert!(screen.contains("10 to go"), "{screen}");
}

#[test]
fn a_highlight_in_colour_leaves_the_other_marks_in_view() {
    let grid = |keys| {
        let mut app = playing(keys);
        app.colour = true;
        let screen = shown(&mut app, 80, 24);
        let cells = app.areas[3].positions().map(|place| screen.buffer()[place].clone());
        Vec::from_iter(cells.map(|cell| (cell.symbol().to_owned(), cell.fg == Color::Magenta)))
    };
    let (plain, highlighted) = (grid("p>>>45>"), grid("p>>>45>f5"));
    let expected = plain.into_iter().map(|(symbol, _)| (symbol.clone(), symbol == "5"));
    assert_eq!(highlighted, Vec::from_iter(expected));
    assert!(
        highlighted.contains(&("5".to_owned(), true))
            && highlighted.contains(&("4".to_owned(), false))
    );
}

#[test]
fn a_long_text_shows_that_it_goes_on_and_scrolls_no_further_than_its_end() {
    let mut app = playing("");
    let message = format!("{} end", "word ".repeat(150));
    let mut text = |key: KeyCode, times| {
        (0..times).for_each(|_| app.handle(Event::Key(key.into())));
        app.message = message.clone();
        shown(&mut app, 80, 24).to_string()
    };
    assert!(text(KeyCode::PageDown, 0).contains('↓'));
    let last = text(KeyCode::PageDown, 20);
    assert!(last.contains(" end") && !last.contains('↓'));
    assert!(text(KeyCode::PageUp, 1).contains('↓'));
}
