//! Tests of the real binary.

mod blocks;
mod check;
mod compare;
mod count;
mod datasets;
#[cfg(unix)]
mod faults;
mod gpu;
mod keep;
mod making;
mod moves;
#[cfg(unix)]
mod play;
mod printing;
mod reasoning;
mod searching;
mod setting;
mod shapes;
mod snapshots;
mod solve;
mod trace;
mod variants;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

const EASY: &str =
    "1.6.9.23.5.3...41.94.37..5..35..78966..8..1..4...6.........59.....93.58435.4.27.1";
const MODES: [&str; 8] =
    ["sequential", "threads", "rayon", "processes", "chunks", "stealing", "spawn", "split"];
const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

struct Ran {
    code: i32,
    out: String,
    err: String,
}

/// The runner with these arguments, which spaces part, in the repository's root.
fn command(arguments: &str) -> Command {
    #[cfg(unix)]
    faults::stop_ignoring_signals();
    let mut command = Command::new(env!("CARGO_BIN_EXE_runner"));
    command.env_remove("RUNNER_LANGUAGE");
    command.args(arguments.split_whitespace()).current_dir(ROOT);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn feed(command: &mut Command, input: impl Into<Vec<u8>>) -> Ran {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    std::thread::spawn(move || stdin.write_all(&input));
    let ended = child.wait_with_output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran { code: ended.status.code().unwrap(), out: text(&ended.stdout), err: text(&ended.stderr) }
}

fn piped(arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
    feed(&mut command(arguments), input)
}

fn run(arguments: &str) -> Ran {
    piped(arguments, "")
}

fn dataset(name: &str) -> String {
    std::fs::read_to_string(format!("{ROOT}/datasets/{name}.txt")).unwrap()
}

/// The only solution. It panics on a status word, so that two failures never count as agreeing.
#[track_caller]
fn solution_of(puzzle: &str) -> String {
    piped("--format line", puzzle).succeeds(": 1 unique\n").out.trim_end().to_owned()
}

impl Ran {
    #[track_caller]
    fn ok(self) -> Self {
        assert_eq!(self.code, 0, "{}", self.err);
        self
    }

    #[track_caller]
    fn succeeds(self, message: &str) -> Self {
        assert!(self.err.contains(message), "{}", self.err);
        self.ok()
    }

    #[track_caller]
    fn fails(self, code: i32, message: &str) -> Self {
        assert!(
            self.code == code && self.err.contains(message),
            "exit {}: {}",
            self.code,
            self.err
        );
        self
    }

    fn lines(&self) -> Vec<&str> {
        self.out.lines().collect()
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    /// The rows of `jsonl`, without the fields that differ from run to run.
    fn rows(&self) -> Vec<Value> {
        let steady = |line| {
            let mut row: Value = serde_json::from_str(line).unwrap();
            row.as_object_mut().unwrap().retain(|name, _| name != "nanos" && name != "worker");
            row
        };
        self.out.lines().map(steady).collect()
    }

    /// The rows of `jsonl`, which must be just so many.
    #[track_caller]
    fn exactly(&self, count: usize) -> Vec<Value> {
        assert_eq!(self.lines().len(), count, "{}", self.err);
        self.rows()
    }

    /// One field of each row of `jsonl`.
    fn column(&self, name: &str) -> Value {
        self.rows().iter().map(|row| row[name].clone()).collect()
    }
}
