//! Pipes, signals, full disks and hostile text.

use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::Child;

use super::*;

/// Tests that run in the background ignore some signals, and the runner would inherit that.
pub fn stop_ignoring_signals() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGHUP] {
            let always = std::sync::Arc::new(true.into());
            signal_hook::flag::register_conditional_default(signal, always).unwrap();
        }
    });
}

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
        assert_eq!(ended.status.signal(), Some(2));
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
        let mut tries = (0..3000).map(|_| {
            look().or_else(|| (std::thread::sleep(std::time::Duration::from_millis(10)), None).1)
        });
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
                process != other_than
                    && stat(process).is_some_and(|(_, parent)| parent == runner)
                    && is_worker(process)
            })
        })
    }

    /// A child that is stopped before it has become a worker would hold up the runner's `vfork` for good.
    fn is_worker(process: u32) -> bool {
        let line = std::fs::read_to_string(format!("/proc/{process}/cmdline"));
        line.is_ok_and(|line| line.split('\0').nth(1) == Some(sudoku_modes::WORKER_COMMAND))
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
    fn a_stopped_worker_is_replaced_under_a_timeout() {
        let child = busy_runner("--timeout 2s");
        signal("STOP", worker_of(child.id(), 0));
        let ended = child.wait_with_output().unwrap();
        assert!(String::from_utf8_lossy(&ended.stderr).contains("stopped answering"));
        assert_eq!(
            String::from_utf8_lossy(&ended.stdout),
            format!("timeout\n{}\n", solution_of(EASY))
        );
    }

    #[test]
    fn an_ignored_signal_stays_ignored() {
        let script = "trap '' HUP; mkfifo in; $RUNNER --format line in > out & exec 3> in; \
            kill -HUP $!; echo $EASY >&3; exec 3>&-; wait $! && cat out";
        assert_eq!(
            shell(tempfile::tempdir().unwrap().path(), script).ok().out.trim_end(),
            solution_of(EASY)
        );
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

fn shell(folder: &std::path::Path, script: &str) -> Ran {
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).current_dir(folder).env("RUNNER", env!("CARGO_BIN_EXE_runner"));
    shell.env("PUZZLES", format!("{ROOT}/datasets/easy1000.txt")).env("EASY", EASY);
    feed(shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), "")
}

fn names_in(folder: &std::path::Path) -> Vec<String> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names = Vec::from_iter(entries.map(|name| name.into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn a_failed_write_keeps_the_old_file_and_the_whole_records() {
    let right = run("--format line datasets/easy1000.txt").ok().out;
    for format in ["line", "csv", "grid", "json"] {
        let folder = tempfile::tempdir().unwrap();
        let script = format!("echo old > o; ulimit -f 20; $RUNNER --format {format} -o o $PUZZLES");
        shell(folder.path(), &script).fails(2, "the results so far are in o.partial");
        assert_eq!(names_in(folder.path()), ["o", "o.partial"]);
        assert_eq!(shell(folder.path(), "cat o").out, "old\n");
        let kept = shell(folder.path(), "$RUNNER --format line o.partial").ok();
        assert!(kept.lines().len() > 5 && right.starts_with(&kept.out), "{format}");
    }
}

#[test]
fn json_is_a_whole_document_wherever_its_write_fails() {
    let many = "$PUZZLES ".repeat(3);
    for (flags, name, list) in [
        ("--batch-size 1 -o", "o.json", "puzzles"),
        ("--batch-size 500 -o", "o.json", "puzzles"),
        ("--batch-size 20 -o", "o.json.gz", "puzzles"),
        ("--batch-size 200 -o", "o.json.gz", "puzzles"),
        ("--batch-size 1 -q --trace", "t.json", "traceEvents"),
        ("--batch-size 1 -q --trace", "t.json.gz", "traceEvents"),
    ] {
        let mut kept = 0;
        for blocks in [1, 2, 3, 60, 129, 190] {
            let folder = tempfile::tempdir().unwrap();
            let script = format!("ulimit -f {blocks}; $RUNNER {many} {flags} {name}");
            let failed = shell(folder.path(), &script).code == 2;
            if folder.path().join(name).exists() {
                let document = shell(folder.path(), &format!("gzip -dcf {name}")).ok().json();
                kept += usize::from(failed && document[list].as_array().unwrap().len() > 1);
            }
        }
        assert!(kept > 0, "{flags} {name}");
    }
}

#[test]
fn a_report_that_fails_does_not_take_the_comparison_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let script = "echo old > o; ulimit -f 8; \
        $RUNNER compare $EASY --solver mrv --mode sequential --format csv -o o --report page.html";
    shell(folder.path(), script).fails(2, "page.html: cannot write");
    assert_eq!(names_in(folder.path()), ["o", "o.partial"]);
}

#[test]
fn other_signals_end_a_run_as_ctrl_c_does_and_leave_nothing_hidden() {
    for (name, number) in [("TERM", 15), ("HUP", 1)] {
        let folder = tempfile::tempdir().unwrap();
        let mut command = command("--solver naive --format json -o out.json");
        let mut child = command.current_dir(folder.path()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(format!("{EASY}\noops\n{}", endless_for_naive()).as_bytes()).unwrap();
        // The diagnostic shows that the first results are written.
        BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        signal(name, child.id());
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_eq!(names_in(folder.path()), ["out.json"]);
        assert_eq!(shell(folder.path(), "cat out.json").json()["puzzles"][0]["puzzle"], EASY);
    }
}

#[test]
fn output_follows_links_adds_to_logs_and_compresses() {
    let folder = tempfile::tempdir().unwrap();
    let (solve, solution) = ("$RUNNER --format line $EASY -o", solution_of(EASY) + "\n");
    let after = |script: String| shell(folder.path(), &script).ok().out;
    assert_eq!(
        after(format!("ln -s target link; {solve} link; test -L link && cat target")),
        solution
    );
    assert!(
        after(format!("echo old > log; {solve} /dev/stderr 2>> log; cat log"))
            .starts_with(&format!("old\n{solution}1 puzzle"))
    );
    assert!(after(format!("{solve} /dev/stderr 2> log; cat log")).starts_with(&solution));
    assert_eq!(after(format!("{solve} out.gz; gzip -dc out.gz")), solution);
    assert!(
        after(format!("touch own; chmod 640 own; {solve} own; ls -l own"))
            .starts_with("-rw-r-----")
    );
}

#[test]
fn json_escapes_what_a_terminal_would_act_on() {
    let (folder, name) = (tempfile::tempdir().unwrap(), "a\u{9b}2J\u{202e}é.txt");
    std::fs::write(folder.path().join(name), EASY).unwrap();
    for arguments in
        ["--format json", "compare --runs 1 --solver mrv --mode sequential --format json"]
    {
        let ran = feed(command(arguments).arg(name).current_dir(folder.path()), "").ok();
        assert!(!ran.out.contains(['\u{9b}', '\u{202e}']) && ran.json().to_string().contains(name));
    }
}

#[test]
fn a_game_of_a_later_version_is_refused_however_it_comes() {
    let game = format!(r#"{{"format": "sudoku-runner-game", "version": 99, "puzzle": "{EASY}"}}"#);
    piped("hint", game.clone()).fails(2, "<stdin>:1: the game was saved in format 99");
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game"), format!("\u{feff}{game}")).unwrap();
    for verb in ["hint", "play"] {
        feed(command(verb).arg(folder.path().join("game")), "").fails(2, "format 99");
    }
}

#[test]
fn a_run_that_answers_nothing_leaves_the_old_output() {
    let folder = tempfile::tempdir().unwrap();
    shell(folder.path(), "echo old > o; echo 1.5E+80 | $RUNNER dedupe -o o")
        .fails(1, "left as it is");
    assert_eq!(shell(folder.path(), "cat o").out, "old\n");
    assert_eq!(names_in(folder.path()), ["o"]);
}

#[test]
fn the_ending_of_the_output_gives_its_format() {
    let folder = tempfile::tempdir().unwrap();
    let script = "$RUNNER -o a.CSV.gz $EASY; $RUNNER --format line -o b.csv $EASY; gzip -dc < a.CSV.gz; cat b.csv";
    let ran = shell(folder.path(), script).ok();
    assert!(
        ran.out.starts_with("index,source,") && ran.lines()[2] == solution_of(EASY),
        "{}",
        ran.out
    );
}

#[test]
fn what_the_workers_compress_is_the_same_text() {
    let folder = tempfile::tempdir().unwrap();
    let script = "yes $EASY | head -9000 > in; for format in line json; do \
        $RUNNER --format $format --threads 3 -o out.gz in && gzip -dc out.gz > $format; done; cat line";
    assert!(shell(folder.path(), script).ok().out == (solution_of(EASY) + "\n").repeat(9000));
    assert_eq!(shell(folder.path(), "cat json").json()["puzzles"].as_array().unwrap().len(), 9000);
}

#[cfg(target_os = "linux")]
#[test]
fn rules_past_their_limits_are_refused_before_they_fill_the_memory() {
    let folder = tempfile::tempdir().unwrap();
    let words = " thermo=r1c1-r255c1-r1c1-r255c1".repeat(30_000);
    let pill =
        serde_json::json!({"cells": vec!["R1C1"; 9000], "lines": vec![["R1C1", "R1C2"]; 3000]});
    let grid = vec![vec![serde_json::json!({}); 4]; 4];
    for text in [
        format!("{EASY} thermo=r1c1{}", "-r255c1-r1c1".repeat(80_000)),
        format!("{EASY} renban=r1c1{}+r1c2", "-r9c1-r1c1".repeat(40)),
        format!("{EASY}{words}"),
        format!("{EASY}{words} by Bob"),
        format!("{EASY} either=({})", ["thermo=r1c1-r255c1-r1c1"; 30_000].join("&")),
        serde_json::json!({"size": 4, "grid": grid, "arrow": [pill]}).to_string(),
    ] {
        std::fs::write(folder.path().join("in"), text).unwrap();
        shell(folder.path(), "ulimit -d 200000; $RUNNER --mode sequential in")
            .fails(1, "in:1: more than 2000 rules, or more than 512 cells in one");
    }
    let patterns = ["regex=(.{40}){40}:r1c1-r200c1"; 20_000];
    for text in [
        format!("{EASY} {}", patterns.join(" ")),
        format!("{EASY} either=({})", patterns.join("&")),
        format!("1234\n....\n....\n....\n{}", patterns.join("\n")),
    ] {
        std::fs::write(folder.path().join("in"), text).unwrap();
        shell(folder.path(), "ulimit -d 200000; $RUNNER --mode sequential in")
            .fails(1, "the rule `regex` has too many states");
    }
}
