//! The game without keys or drawing.

use sudoku_core::{Digits, Limits, Puzzle};
use sudoku_deduction::Deduction;
use sudoku_game::{Entry, Game, Hint, SaveError, Tutor, in_shape_of};
use sudoku_language::Language;
use sudoku_rules::Rules;

const PUZZLE: &str =
    "1.6.9.23.5.3...41.94.37..5..35..78966..8..1..4...6.........59.....93.58435.4.27.1";
const STORED: &str = include_str!("game-1.json");

fn game() -> Game {
    Game::new(PUZZLE.parse().unwrap())
}

fn tutor(game: &Game) -> Tutor<'static> {
    Tutor::new(game.puzzle(), &Deduction, Limits::default())
}

/// What the player sees of each cell.
fn cells(game: &Game) -> Vec<(u8, Digits, u8)> {
    let (position, marks) = (game.position(), game.marks());
    let each = |cell| (position.clues()[cell], marks[cell], game.marker(cell));
    (0..81).map(each).collect()
}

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
    let marked = |game: &Game| [1, 3].map(|cell| game.marks()[cell].contains(5));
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
    let marks = |game: &Game| game.marks()[8];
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
    let latest = cells(&game);
    while game.undo() {}
    let mut start = self::game();
    start.automatic_marks = true;
    assert_eq!(cells(&game), cells(&start));
    while game.redo() {}
    assert_eq!(cells(&game), latest);
    game.undo();
    game.enter(&[8], 8);
    assert!(!game.redo());
}

#[test]
fn going_back_to_the_bookmark_can_be_undone() {
    let mut game = played();
    let before = cells(&game);
    assert!(game.return_to_bookmark() && game.marker(0) == 0 && game.position().clues()[1] == 8);
    assert!(game.undo() && cells(&game) == before);
    assert!(!self::game().return_to_bookmark());
}

#[test]
fn hints_lead_to_the_solution() {
    let mut game = Game::new(
        ".1.79......28......5...1......6..9.5..5.....3.9..4...29..1.6....6...3.7...7....1."
            .parse()
            .unwrap(),
    );
    while let Hint::Step(step, _) = tutor(&game).hint(&game) {
        game.apply(&step.placements, &step.eliminations);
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
        tutor(&game)
            .hint(&game)
            .text(&game, Language::ENGLISH)
            .starts_with("You have gone wrong at r1c2, r1c9")
    );
}

#[test]
fn entry_tells_none_one_or_more() {
    let mut entry = Entry::new(PUZZLE.parse().unwrap(), &Deduction, &Limits::default());
    assert_eq!(entry.verdict(Language::ENGLISH), "Exactly one solution.");
    entry.set(1, 1, &Deduction, &Limits::default());
    assert_eq!(entry.verdict(Language::ENGLISH), "No solution: r1c1 and r1c2 both hold 1.");
    (0..30).for_each(|cell| entry.set(cell, 0, &Deduction, &Limits::default()));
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
    assert_eq!(Game::read(json.as_bytes()).unwrap(), played());
    let read: Puzzle = json.parse().unwrap();
    assert!((0..81).all(|cell| read.allowed(cell) == played().position().allowed(cell)));
}

#[test]
fn format_1_still_opens() {
    assert_eq!(Game::read(STORED.as_bytes()).unwrap(), played());
}

#[test]
fn format_2_keeps_the_time() {
    let (mut game, stored) = (played(), include_str!("game-2.json"));
    game.seconds = 754;
    assert_eq!(Game::read(stored.as_bytes()).unwrap(), game);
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
fn mistakes_are_taken_back_to_the_last_right_position() {
    let mut game = game();
    game.enter(&[1], 8);
    let (right, tutor) = (game.position(), tutor(&game));
    game.enter(&[8], 8);
    game.enter(&[3], 5);
    assert!(matches!(tutor.check(&game), Hint::Mistakes(cells) if cells == [8]));
    tutor.undo_mistakes(&mut game);
    assert_eq!(game.position(), right);
    assert_eq!(tutor.check(&game).text(&game, Language::ENGLISH), "No mistakes so far.");
}

#[test]
fn only_bare_cells_take_the_shape_of_the_grid() {
    let diagonal: Puzzle = format!("{} diagonal", ".".repeat(81)).parse().unwrap();
    let pasted = |line: &str| in_shape_of(&diagonal, line.parse().unwrap()).to_string();
    assert_eq!(pasted(PUZZLE), format!("{PUZZLE} diagonal"));
    for line in [&format!("{PUZZLE} antiknight"), ".1...43...1....2"] {
        assert_eq!(pasted(line), line);
    }
}

#[test]
fn automatic_marks_heed_a_cage() {
    let mut game = Game::new(format!("{} cage=7:r3c3+r3c4+r4c4", ".".repeat(81)).parse().unwrap());
    game.automatic_marks = true;
    assert_eq!(game.marks()[20], Digits::from_iter([1, 2, 4]));
    game.enter(&[30], 4);
    assert_eq!(game.marks()[20], Digits::from_iter([1, 2]));
}

#[test]
fn automatic_marks_survive_any_mistakes() {
    for line in include_str!("../../runner/tests/cli/every-rule.txt").lines() {
        let Ok(puzzle) = line.parse::<Puzzle>() else { continue };
        let (mut game, size) = (Game::new(puzzle.clone()), puzzle.shape().size());
        game.automatic_marks = true;
        for turn in 0..size * size {
            game.enter(&[turn * 37 % (size * size)], (turn * turn / 3 % size + 1) as u8);
            let position = game.position();
            let mut marks = game.marks().into_iter().enumerate();
            assert!(marks.all(|(cell, own)| (own - position.allowed(cell)).is_empty()), "{line}");
        }
    }
}

const KILLER: &str =
    "................ cage=3:r1c1+r1c2 cage=7:r1c3+r1c4 cage=4:r2c1+r3c1 cage=6:r2c2+r3c2";

#[test]
fn each_step_that_is_made_shows() {
    for automatic_marks in [false, true] {
        let mut game = Game::new(KILLER.parse().unwrap());
        game.automatic_marks = automatic_marks;
        let tutor = Tutor::new(game.puzzle(), &Rules, Limits::default());
        let seen = |game: &Game| (game.position().clues().clone(), game.marks());
        while let Ok((_, step)) = tutor.next_step(&game) {
            let before = seen(&game);
            game.apply(&step.placements, &step.eliminations);
            assert!(seen(&game) != before && game.shows(&step.placements, &step.eliminations));
        }
        assert!(game.is_solved());
    }
}

#[test]
fn a_hint_that_is_followed_in_pencil_does_not_come_again() {
    let mut game = Game::new(KILLER.parse().unwrap());
    let tutor = Tutor::new(game.puzzle(), &Rules, Limits::default());
    let (mut study, first) = tutor.next_step(&game).ok().unwrap();
    study.apply(&first);
    for cell in
        std::collections::HashSet::<_>::from_iter(first.eliminations.iter().map(|each| each.cell))
    {
        assert!(tutor.next_step(&game).is_ok_and(|(_, step)| step == first));
        study.candidates(cell).for_each(|digit| game.toggle_mark(&[cell], digit));
    }
    assert!(tutor.next_step(&game).is_ok_and(|(_, step)| step != first));
}

#[test]
fn what_cannot_be_seen_is_no_mistake() {
    let mut game = game();
    game.automatic_marks = true;
    game.toggle_mark(&[8], 7);
    assert!(matches!(tutor(&game).hint(&game), Hint::Mistakes(_)));
    game.automatic_marks = false;
    assert!(matches!(tutor(&game).hint(&game), Hint::Step(..)));
}
