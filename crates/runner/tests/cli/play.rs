//! The game, through a real pseudo-terminal.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, PtyPair, PtySize, native_pty_system};

use super::*;

const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";

struct Terminal {
    pty: PtyPair,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    screen: vt100::Parser,
}

impl Terminal {
    fn open(arguments: &str, folder: &Path) -> Self {
        let pty = native_pty_system()
            .openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })
            .unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_runner"));
        command.args(arguments.split(' '));
        command.cwd(folder);
        command.env("LANGUAGE", "en");
        command.env_remove("RUNNER_LANGUAGE");
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pty.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while reader
                .read(&mut bytes)
                .is_ok_and(|length| length > 0 && sender.send(bytes[..length].to_vec()).is_ok())
            {
            }
        });
        Self {
            keyboard: pty.master.take_writer().unwrap(),
            pty,
            child,
            output,
            screen: vt100::Parser::new(24, 80, 0),
        }
    }

    /// Types, and waits until the screen shows `text`.
    #[track_caller]
    fn expect(&mut self, keys: &str, text: &str) {
        self.type_until(keys, |screen| screen.contains(text));
    }

    #[track_caller]
    fn type_until(&mut self, keys: &str, is_ready: impl Fn(&str) -> bool) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        // One deadline for the whole wait, since the game's clock redraws the screen every second.
        let deadline = Instant::now() + Duration::from_secs(30);
        while !is_ready(&self.screen.screen().contents()) {
            let left = deadline.saturating_duration_since(Instant::now());
            let Ok(bytes) = self.output.recv_timeout(left) else {
                panic!("the screen stays as\n{}", self.screen.screen().contents())
            };
            self.screen.process(&bytes);
        }
    }

    /// Quits, checks that the terminal is as it was, and returns whether it ended in success.
    fn quit(mut self, key: &str) -> bool {
        self.expect(key, "saved; resume with");
        let (is_success, screen) = (self.child.wait().unwrap().success(), self.screen.screen());
        assert!(
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        );
        assert!(
            format!("{:?}", self.pty.master.get_termios().unwrap().local_flags).contains("ICANON")
        );
        is_success
    }
}

#[test]
fn a_whole_game_with_a_break_in_the_middle() {
    let folder = tempfile::tempdir().unwrap();
    let row = |row: &[u8]| {
        String::from_iter(row.iter().map(|&digit| format!("{}{RIGHT}", char::from(digit)))) + DOWN
    };
    let rows = Vec::from_iter(solution_of(EASY).as_bytes().chunks(9).map(row));

    let mut terminal = Terminal::open(&format!("play {EASY}"), folder.path());
    terminal.expect("", "43 to go");
    terminal.expect(&format!("{RIGHT}1"), "Clash: r1c1 and r1c2");
    terminal.expect("h", "gone wrong at r1c2");
    terminal.expect(&format!("u\x1b[<0;5;3M{}", rows[..4].concat()), "r5c1");
    assert!(!terminal.quit("\x03"));

    let hint =
        feed(command("hint --format jsonl sudoku-game.json").current_dir(folder.path()), "").ok();
    assert_eq!(hint.column("puzzle")[0], solution_of(EASY)[..36].to_owned() + &EASY[36..]);

    let mut terminal = Terminal::open("play sudoku-game.json", folder.path());
    terminal.expect("", "to go");
    terminal.expect(&(DOWN.repeat(4) + &rows[4..].concat()), "Solved!");
    assert!(terminal.quit("q"));
}

#[test]
fn a_hang_up_saves_the_game_and_a_sheet_shows_the_players_digits_lighter() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(&format!("play {EASY}"), folder.path());
    terminal.expect("", "43 to go");
    terminal.expect(&format!("{RIGHT}8"), "42 to go");
    let process = terminal.child.process_id().unwrap().to_string();
    assert!(Command::new("sh").args(["-c", "kill -HUP $0", &process]).status().unwrap().success());
    assert!(!terminal.quit(""));

    let sheet = feed(command("print --format svg sudoku-game.json").current_dir(folder.path()), "");
    let eights = sheet.out.lines().filter(|line| line.ends_with(">8</text>"));
    assert_eq!(eights.filter(|line| line.contains("\"normal\"")).count(), 1);
}

#[test]
fn closing_the_terminal_saves_the_game_and_ends_the_process() {
    let folder = tempfile::tempdir().unwrap();
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_runner"));
    command.args(["play", EASY]);
    command.cwd(folder.path());
    let mut child = pty.slave.spawn_command(command).unwrap();
    let screen = BufReader::new(pty.master.try_clone_reader().unwrap());
    // The keys are on screen, so the game has begun.
    screen.split(b'q').next().unwrap().unwrap();
    drop(pty);

    let mut killer = child.clone_killer();
    let (sender, ended) = channel();
    std::thread::spawn(move || sender.send(child.wait()));
    if ended.recv_timeout(Duration::from_secs(30)).is_err() {
        killer.kill().unwrap();
        panic!("the game went on without a terminal");
    }
    assert!(folder.path().join("sudoku-game.json").exists());
}

#[test]
fn a_newspaper_puzzle_can_be_pasted_in_and_played() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open("play --enter", folder.path());
    terminal.expect("", "At least 50 solutions");
    terminal.expect(&format!("\x1b[200~{EASY}\x1b[201~"), "Exactly one solution");
    terminal.expect("\r", "43 to go");
    assert!(terminal.quit("q"));
}

#[test]
fn files_that_cannot_be_resumed_are_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let play = |arguments: &str| feed(command(arguments).current_dir(folder.path()), "");
    for (text, message) in [
        (r#"{"format":"sudoku-runner-game","version":9}"#, "format 9"),
        (r#"{"format":"sudoku-runner-game","ver"#, "damaged"),
    ] {
        std::fs::write(folder.path().join("game.json"), text).unwrap();
        play("play game.json").fails(2, message);
        play("hint game.json").fails(2, message);
        play("play --level easy --save game.json").fails(2, "exists");
        assert_eq!(std::fs::read_to_string(folder.path().join("game.json")).unwrap(), text);
    }
    play("play --level hard").fails(2, "needs a terminal");
}

#[test]
fn a_new_game_has_the_shape_of_the_last_and_leaves_its_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal =
        Terminal::open("play --jigsaw --size 6 --seed 1 --language nl", folder.path());
    terminal.expect("", "vormsudoku 6x6: nog");
    terminal.expect("an", "nog eens op n");
    terminal.type_until("n", |screen| screen.contains("makkelijk") && !screen.contains("nog eens"));
    assert!(terminal.quit("q"));
    let saved = ["sudoku-game.json", "sudoku-game-2.json"]
        .map(|name| std::fs::read_to_string(folder.path().join(name)).unwrap());
    assert!(
        saved[0].contains("\"automatic_marks\":true")
            && saved[1].contains("\"automatic_marks\":false")
    );
    let regions = saved.map(|game| game.split("regions=").nth(1).unwrap()[..36].to_owned());
    assert_ne!(regions[0], regions[1]);
}
