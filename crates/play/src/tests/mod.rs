mod pasting;
mod screens;

use sudoku_game::Game;

const PUZZLE: &str =
    "1.6.9.23.5.3...41.94.37..5..35..78966..8..1..4...6.........59.....93.58435.4.27.1";

fn game() -> Game {
    Game::new(PUZZLE.parse().unwrap())
}

fn nowhere() -> crate::SaveFile<'static> {
    &|_| Ok("unused.json".into())
}
