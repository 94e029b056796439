//! Pipes, signals, full disks and hostile text.

use std::io::{BufRead, BufReader};
use std::process::Child;
use std::time::Duration;

use super::*;

fn signal(name: &str, process: u32) {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -{name} {process}")])
            .status()
            .unwrap()
            .success()
    );
}

fn first_line(child: &mut Child) -> String {
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    line
}

fn endless_for_naive() -> String {
    dataset("awkward").lines().nth(1).unwrap().to_owned() + "\n"
}

#[test]
fn a_typed_puzzle_is_answered_while_the_pipe_stays_open() {
    let grid = String::from_iter((0..9).map(|row| format!("{}\n", &EASY[9 * row..][..9])));
    for (mode, typed) in MODES.into_iter().zip([format!("{EASY}\n"), grid].into_iter().cycle()) {
        let mut child = command(&format!("--format line --mode {mode}")).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(typed.as_bytes()).unwrap();
        assert_eq!(first_line(&mut child).trim_end(), solution_of(EASY));
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_reader_that_leaves_ends_the_run_quietly() {
    for mode in MODES {
        let mut child = command(&format!("--mode {mode}{}", " datasets/easy1000.txt".repeat(30)))
            .spawn()
            .unwrap();
        first_line(&mut child);
        child.stdout = None;
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn ctrl_c_keeps_the_finished_results_whole() {
    for mode in MODES {
        let mut child =
            command(&format!("--solver naive --format json --mode {mode}")).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(format!("{EASY}\n{}", endless_for_naive()).as_bytes()).unwrap();
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        let mut text = Vec::new();
        stdout.read_until(b'}', &mut text).unwrap();
        signal("INT", child.id());
        std::io::Read::read_to_end(&mut stdout, &mut text).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!(ended.status.code(), Some(130));
        assert!(String::from_utf8_lossy(&ended.stderr).contains("interrupted after 1 puzzle"));
        assert_eq!(
            serde_json::from_slice::<Value>(&text).unwrap()["puzzles"].as_array().unwrap().len(),
            1
        );
    }
}

#[test]
fn an_output_file_is_replaced_only_on_success_and_never_its_own_input() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let solve = |arguments: &str| feed(command(arguments).current_dir(folder.path()), "");
    std::fs::write(path("in.txt"), EASY).unwrap();
    std::fs::write(path("out.txt"), "old").unwrap();
    std::fs::write(path("picture"), b"\x89PNG\r\n").unwrap();
    std::os::unix::fs::symlink("in.txt", path("link.txt")).unwrap();

    solve("in.txt --output link.txt").fails(2, "is also an input");
    solve("in.txt --output nowhere/out.txt").fails(2, "nowhere/out.txt: cannot write");
    solve("picture --output out.txt").fails(2, "picture:1: a picture");
    solve("in.txt picture --output out.txt").fails(2, "out.txt.partial");
    assert_eq!(std::fs::read_to_string(path("out.txt")).unwrap(), "old");
    solve("in.txt --format line --output out.txt").ok();
    assert_eq!(std::fs::read_to_string(path("out.txt")).unwrap().trim_end(), solution_of(EASY));
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 5);
}

#[test]
fn text_from_the_input_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let name = "=cmd|\x1b[2J,\"x\".txt";
    std::fs::write(folder.path().join(name), format!("{EASY}\n\x1b]0;title\x07 oops\n")).unwrap();
    let ran = feed(command("--format csv").arg(name).current_dir(folder.path()), "");
    assert!(!(ran.out.clone() + &ran.err).contains(['\x1b', '\x07']));
    let rows: Vec<_> =
        csv::Reader::from_reader(ran.out.as_bytes()).into_records().map(Result::unwrap).collect();
    assert!(rows.len() == 2 && rows[0][1].starts_with("'=cmd"));
}

#[test]
fn repeated_diagnostics_are_capped() {
    let ran =
        piped("--format line", format!("{}\n", &EASY[1..]).repeat(500)).fails(1, "and 480 more");
    assert_eq!((ran.lines().len(), ran.err.matches("80 cells").count()), (500, 20));
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;

    fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
        let mut tries = (0..3000)
            .map(|_| look().or_else(|| (std::thread::sleep(Duration::from_millis(10)), None).1));
        tries.find_map(|found| found).expect("it never happened")
    }

    /// A process's state and parent.
    fn stat(process: u32) -> Option<(String, u32)> {
        let text = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
        let mut fields = text.rsplit_once(") ")?.1.split(' ');
        Some((fields.next()?.to_owned(), fields.next()?.parse().ok()?))
    }

    fn worker_of(runner: u32, other_than: u32) -> u32 {
        eventually(|| {
            let mut all = std::fs::read_dir("/proc")
                .unwrap()
                .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
            all.find(|&process| {
                process != other_than && stat(process).is_some_and(|(_, parent)| parent == runner)
            })
        })
    }

    fn busy_runner(flags: &str) -> Child {
        let mut child =
            command(&format!("--mode processes --threads 1 --solver naive --format line {flags}"))
                .spawn()
                .unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(format!("{}{EASY}\n", endless_for_naive()).as_bytes())
            .unwrap();
        child
    }

    #[test]
    fn a_full_disk_is_an_error() {
        run("datasets/top95.txt --output /dev/full").fails(2, "No space left");
    }

    #[test]
    fn a_dead_worker_is_replaced_once() {
        let child = busy_runner("--timeout 2s");
        signal("KILL", worker_of(child.id(), 0));
        let ended = child.wait_with_output().unwrap();
        assert_eq!(
            String::from_utf8_lossy(&ended.stdout),
            format!("timeout\n{}\n", solution_of(EASY))
        );

        let child = busy_runner("");
        let first = worker_of(child.id(), 0);
        signal("KILL", first);
        signal("KILL", worker_of(child.id(), first));
        let ended = child.wait_with_output().unwrap();
        assert_eq!(ended.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&ended.stderr).contains("died twice"));
    }

    #[test]
    fn no_worker_outlives_the_runner() {
        let mut child = busy_runner("");
        let worker = worker_of(child.id(), 0);
        child.kill().unwrap();
        child.wait().unwrap();
        eventually(|| stat(worker).is_none_or(|(state, _)| state == "Z").then_some(()));
    }
}
