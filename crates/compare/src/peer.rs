//! Another program in the race. It is timed whole: starting, reading, solving and writing.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use sudoku_core::{Cancel, Puzzle};
use tempfile::NamedTempFile;

use crate::sampler::{self, Sample};

const THREADS: &str = "{threads}";
const CANCEL_CHECK: Duration = Duration::from_millis(20);
/// A program that prints more than this for each cell is cut off.
const MOST_BYTES_PER_CELL: usize = 16;

/// A program that prints a line for each puzzle of a file.
#[derive(Clone, Debug)]
pub struct Peer {
    /// What the results call it.
    pub name: String,
    /// A command for the shell, with `{}` for the file. The file is also its standard input.
    /// With `{threads}` in it, it is run at each number of workers.
    pub command: String,
    /// A sentence for the verdict, on what it is.
    pub note: Option<String>,
}

/// One run of a peer.
pub struct PeerRun {
    pub started: Instant,
    pub wall: Duration,
    pub samples: Vec<Sample>,
    /// `None` if it overran the budget or was cancelled, and has been killed.
    pub ended: Option<Ended>,
}

pub struct Ended {
    pub status: ExitStatus,
    pub output: String,
    /// Whether its output reached the cap, which closes the pipe.
    pub is_cut_off: bool,
    pub last_message: String,
}

/// The puzzles, one on each line.
pub struct PuzzleFile {
    file: NamedTempFile,
    most_output: u64,
}

impl PuzzleFile {
    pub fn write(puzzles: &[Puzzle]) -> io::Result<Self> {
        let file = NamedTempFile::with_suffix(".txt")?;
        let mut writer = BufWriter::new(file.reopen()?);
        puzzles.iter().try_for_each(|puzzle| writeln!(writer, "{puzzle}"))?;
        writer.flush()?;
        let cells: usize = puzzles.iter().map(|puzzle| puzzle.clues().len()).sum();
        Ok(Self { file, most_output: (MOST_BYTES_PER_CELL * cells + (1 << 16)) as u64 })
    }
}

impl Peer {
    /// The name of this program, when it races beside the peers.
    pub const OURS: &str = "runner";

    /// Whether it can be told how many workers to use.
    pub fn takes_threads(&self) -> bool {
        self.command.contains(THREADS)
    }

    pub(crate) fn run(
        &self,
        input: &PuzzleFile,
        workers: usize,
        budget: Duration,
        is_sampled: bool,
        cancel: &Cancel,
    ) -> io::Result<PeerRun> {
        let mut messages = tempfile::tempfile()?;
        let mut shell =
            shell(&self.command.replace(THREADS, &workers.to_string()), input.file.path());
        shell.stdin(File::open(&input.file)?).stdout(Stdio::piped()).stderr(messages.try_clone()?);
        let (started, most) = (Instant::now(), input.most_output);
        let mut child = shell.spawn()?;
        let (id, (sender, ending)) = (child.id(), std::sync::mpsc::channel());
        let mut wait = move || {
            let mut output = Vec::new();
            child
                .stdout
                .take()
                .map(|stdout| stdout.take(most).read_to_end(&mut output))
                .transpose()?;
            io::Result::Ok((child.wait()?, started.elapsed(), output))
        };
        std::thread::Builder::new().spawn(move || sender.send(wait())).inspect_err(|_| kill(id))?;
        let (received, samples) = sampler::watch(is_sampled.then_some(id), || {
            while started.elapsed() < budget && !cancel.is_cancelled() {
                if let Ok(ended) = ending.recv_timeout(CANCEL_CHECK) {
                    return Some(ended);
                }
            }
            None
        });
        let Some((status, wall, output)) = received.transpose()? else {
            kill(id);
            return Ok(PeerRun { started, wall: budget, samples, ended: None });
        };
        let mut said = Vec::new();
        messages.rewind()?;
        messages.take(1 << 16).read_to_end(&mut said)?;
        let last_message =
            String::from_utf8_lossy(&said).trim().lines().last().unwrap_or("").to_owned();
        let is_cut_off = output.len() as u64 == most;
        let output = String::from_utf8_lossy(&output).into_owned();
        let ended = Some(Ended { status, output, is_cut_off, last_message });
        Ok(PeerRun { started, wall, samples, ended })
    }
}

/// In a process group of its own, so that whatever it starts can be ended with it.
#[cfg(unix)]
fn shell(command: &str, file: &std::path::Path) -> Command {
    let mut shell = Command::new("sh");
    std::os::unix::process::CommandExt::process_group(&mut shell, 0);
    let command = command.replace("'{}'", "{}").replace("\"{}\"", "{}").replace("{}", "\"$1\"");
    shell.args(["-c", &command, "sh"]).arg(file);
    shell
}

#[cfg(unix)]
fn kill(id: u32) {
    use nix::sys::signal::{Signal, killpg};
    // It may have ended just now.
    let _ = killpg(nix::unistd::Pid::from_raw(id as i32), Signal::SIGKILL);
}

#[cfg(windows)]
fn shell(command: &str, file: &std::path::Path) -> Command {
    let command = command.replace("{}", &format!("\"{}\"", file.display()));
    let mut shell = Command::new("cmd");
    std::os::windows::process::CommandExt::raw_arg(&mut shell, format!("/C \"{command}\""));
    shell
}

#[cfg(windows)]
fn kill(id: u32) {
    let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id.to_string()]).output();
}
