use serde_json::json;

use super::*;

const QUICK: &str = "compare --runs 3 --solver mrv,simd --threads 1,2 --budget 60s";
const STORED: &str = "crates/runner/tests/stored/baseline-1.json";

#[test]
fn the_table_fits_and_has_the_verdict_first_and_the_rest_on_request() {
    let parts = |flags: &str| {
        let ran = run(&format!("{QUICK} --shard 1/9 datasets/top95.txt {flags}")).ok();
        assert!(ran.lines().iter().all(|line| line.chars().count() <= 100));
        let parts = Vec::from_iter(ran.out.split("\n\n").map(str::to_owned));
        assert!(parts[1].starts_with("Verdict:"));
        parts
    };
    let (summary, details) = (parts(""), parts("--details"));
    assert!(
        summary.len() == 4 && summary[2].lines().count() <= 4 && summary[3].contains("--details")
    );
    assert_eq!(details[2].matches("×2").count(), 2 * 7);
    assert!(details[4].contains("→64") && details[5].contains("projected"));
}

#[test]
fn json_csv_and_markdown_hold_every_entry() {
    let arguments = format!("{QUICK} --mode sequential,rayon --shuffle 5 {EASY} --format");
    let document = run(&format!("{arguments} json")).ok().json();
    assert_eq!((&document["schema"], &document["input"]["shuffle"]), (&json!(1), &json!(5)));
    let entry = &document["entries"][2];
    assert_eq!(
        (&entry["mode"], &entry["runs"], entry["busy"].as_array().unwrap().len()),
        (&json!("rayon"), &json!(3), 2)
    );
    let wall = |entry: &Value| entry["wall_nanos"].as_f64().unwrap();
    let speedup = wall(&document["entries"][0]) / wall(entry);
    assert!((entry["speedup"].as_f64().unwrap() / speedup - 1.0).abs() < 1e-9);
    assert!((entry["efficiency"].as_f64().unwrap() / speedup - 0.5).abs() < 1e-9);
    assert_eq!(entry["no_guess_share"], 1.0);
    assert_eq!(
        csv::Reader::from_reader(run(&format!("{arguments} csv")).ok().out.as_bytes())
            .records()
            .flatten()
            .count(),
        6
    );
    assert_eq!(run(&format!("{arguments} markdown")).ok().out.matches("\n| simd |").count(), 3);
}

#[test]
fn unfinished_entries_are_marked_and_not_ranked() {
    for (limit, status) in [("--budget 1s", "partial"), ("--budget 60s --timeout 500ms", "timeout")]
    {
        let document = run(&format!(
            "compare --runs 1 --solver naive,simd --mode sequential {limit} --format json --shard \
             1/8 datasets/awkward.txt"
        ))
        .ok()
        .json();
        let [naive, simd] = [0, 1].map(|at| &document["entries"][at]);
        assert_eq!(
            (&naive["status"], &naive["rank"], &simd["rank"]),
            (&json!(status), &json!(null), &json!(1))
        );
    }
}

#[test]
fn a_stored_baseline_shows_changes_and_catches_a_regression() {
    let folder = tempfile::tempdir().unwrap();
    let against = |change: &dyn Fn(&mut Value), flags: &str| {
        let mut baseline: Value =
            serde_json::from_str(&std::fs::read_to_string(format!("{ROOT}/{STORED}")).unwrap())
                .unwrap();
        change(&mut baseline);
        std::fs::write(folder.path().join("old.json"), baseline.to_string()).unwrap();
        let arguments = format!(
            "compare --runs 1 --budget 60s --mode sequential {flags} {ROOT}/datasets/top95.txt \
             --baseline old.json --max-slowdown 50"
        );
        feed(command(&arguments).current_dir(folder.path()), "")
    };
    let at_rate = |rate: f64| {
        move |baseline: &mut Value| baseline["entries"][0]["puzzles_per_second"] = json!(rate)
    };
    assert!(
        against(&at_rate(1e-6), "--solver mrv")
            .ok()
            .out
            .contains("mrv sequential takes -100.0% time")
    );
    against(&at_rate(1e15), "--solver mrv").fails(1, "regression: mrv sequential");
    against(&at_rate(-5.0), "--solver mrv").fails(2, "mrv sequential is impossible");
    against(&|_| {}, "--solver bands").fails(2, "none of these entries");
    for other_work in ["--shuffle 1", "--arrange hard-last", "--weak"] {
        against(&|_| {}, other_work).fails(2, "the baseline is of other puzzles");
    }
    against(&|baseline| baseline["schema"] = json!(99), "").fails(2, "its schema is 99");
    against(&|baseline| *baseline = json!([]), "").fails(2, "cannot be used as a baseline");
}

#[test]
#[cfg(unix)]
fn the_report_stands_alone_and_escapes_file_names() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("<script>&.txt"), EASY).unwrap();
    feed(
        command(&format!("{QUICK} <script>&.txt --report page.html")).current_dir(folder.path()),
        "",
    )
    .ok();
    let page = std::fs::read_to_string(folder.path().join("page.html")).unwrap();
    assert!(
        !page.contains("<script")
            && !page.contains("src=")
            && !page.contains("href=")
            && page.contains("&lt;script&gt;&amp;.txt")
    );
    assert_eq!(page.matches("<svg").count(), 8);
}

#[test]
fn batch_sizes_are_entries_and_more_workers_are_projected() {
    let flags = "--solver mrv --mode sequential,threads --threads 2 --batch-size 50,1 --runs 2 --budget 60s";
    let document = run(&format!("compare {flags} --format json datasets/easy1000.txt")).ok().json();
    let entries = document["entries"].as_array().unwrap();
    assert_eq!(Vec::from_iter(entries.iter().map(|entry| &entry["batch_size"])), [1, 50, 1, 50]);
    assert_eq!(entries[3]["run_nanos"].as_array().unwrap().len(), 2);
    // A thousand puzzles make 20 batches of 50.
    let last = document["projections"].as_array().unwrap().last().unwrap();
    let [low, high] = [0, 1].map(|end| last["speedup_range"][end].as_f64());
    assert!(low.is_some() && (low..=high).contains(&last["speedup"].as_f64()));
    assert_eq!(
        (&last["mode"], &last["batch_size"], &last["threads"]),
        (&json!("threads"), &json!(50), &json!(16))
    );
}

#[test]
#[cfg(unix)]
fn a_peer_is_ranked_or_its_fault_is_named() {
    let race = |peer: &str, budget: &str| {
        let flags = format!(
            "compare --solver simd --mode sequential --runs 1 --budget {budget} --format json {EASY} --peer"
        );
        feed(command(&flags).arg(peer), "")
    };
    let right = solution_of(EASY);
    let document = race(&format!("mine=echo {right}"), "60s").ok().json();
    let [theirs, ours] = [0, 1].map(|at| &document["entries"][at]);
    assert_eq!((&ours["solver"], &theirs["solver"]), (&json!("runner"), &json!("mine")));
    assert!(theirs["rank"].is_u64() && theirs["mode"] == "program");
    assert!(theirs["p50_nanos"].is_null() && theirs["guesses_per_puzzle"].is_null());
    let first = |at: usize| document["entries"][at]["rank"] == 1;
    assert!(first(2) && first(0) != first(1));
    race("mine=cat {}", "60s")
        .fails(1, &format!("mine printed `{EASY}` on line 1 for {EASY}, whose answer is {right}"));
    race("mine=true", "60s").fails(1, "mine printed 0 answers");
    race("mine=echo sorry >&2; exit 3", "60s").fails(1, "3: sorry");
    race("mine=yes", "60s").fails(1, "was cut off");
    race("simd=true", "60s").fails(2, "simd is taken");
    assert!(race("mine=sleep 100", "1s").ok().out.contains("mine overran --budget"));
}

#[test]
#[cfg(unix)]
fn a_wrong_peer_is_marked_and_a_threaded_one_gets_a_speedup() {
    let folder = tempfile::tempdir().unwrap();
    let flags = "--solver simd --mode sequential --threads 1,3 --runs 1 --budget 60s --format json --report page.html";
    let mut race = command(&format!("compare {flags} {EASY}"));
    let good = format!("good=echo {{threads}} >> seen; echo {}", solution_of(EASY));
    let ran =
        feed(race.args(["--peer", "bad=cat {}", "--peer", &good]).current_dir(folder.path()), "");
    let document = ran.fails(1, "bad printed").json();
    let [bad, one, three] = [0, 1, 2].map(|at| &document["entries"][at]);
    assert!(
        bad["status"] == "wrong"
            && bad["rank"].is_null()
            && bad["note"].as_str().unwrap().contains("on line 1")
    );
    assert!(
        one["speedup"] == 1.0
            && three["threads"] == 3
            && three["rank"].is_u64()
            && three["efficiency"].is_f64()
    );
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("seen").starts_with("1\n3\n1\n3\n"));
    assert!(
        read("page.html").contains("default solver, simd")
            && read("page.html").contains("The peers' speed-up")
    );
}

#[test]
#[cfg(unix)]
fn of_several_solutions_a_peer_gives_one_or_says_so() {
    let race = |flags: &str, line: &str| {
        let mut race = command(&format!(
            "compare --solver mrv --mode sequential --runs 1 --budget 60s {flags} --peer"
        ));
        feed(race.arg(format!("mine=echo {line}")), ".".repeat(81)).code
    };
    let (empty, full) = (".".repeat(81), solution_of(EASY));
    let lines = [&full, "multiple", &format!("{empty}:2"), &empty, "done", &format!("{empty}:1")];
    assert_eq!(lines.map(|line| race("", line)), [0, 0, 0, 1, 1, 1]);
    let lines = [
        "multiple",
        "26 solutions",
        &full,
        &format!("{full} 57"),
        "too many open files",
        "none after 12 guesses",
    ];
    assert_eq!(lines.map(|line| race("--peers-prove", line)), [0, 0, 1, 1, 1, 1]);
}

#[test]
fn the_work_can_be_arranged_and_repeated_for_each_worker() {
    let top95 = dataset("top95");
    let input = format!("{}\n{}", top95.lines().nth(20).unwrap(), format!("{EASY}\n").repeat(9));
    let race = |flags: &str| {
        piped(&format!("compare --solver mrv --runs 1 --budget 60s --format json {flags}"), &*input)
            .ok()
            .json()
    };
    let weak = race("--mode sequential,threads --threads 3 --weak --arrange shuffled");
    let [alone, three] = [0, 1].map(|at| &weak["entries"][at]);
    assert!(alone["answered"] == 10 && three["answered"] == 30 && three["status"] == "complete");
    let gain = 3.0 * alone["wall_nanos"].as_f64().unwrap() / three["wall_nanos"].as_f64().unwrap();
    assert!((three["speedup"].as_f64().unwrap() / gain - 1.0).abs() < 1e-6);
    #[cfg(unix)]
    for (order, line) in [("hard-first", "<stdin>:1:"), ("hard-last", "<stdin>:2:")] {
        let arguments = format!(
            "compare --solver mrv --mode sequential --runs 1 --arrange {order} --peer mine=cat"
        );
        piped(&arguments, &*input).fails(1, &format!("{line} mine printed"));
    }
}

#[test]
fn by_default_only_the_fastest_solver_runs_in_every_mode() {
    let document = run(&format!("compare --runs 1 --budget 60s --format json {EASY}")).ok().json();
    let solvers_in = |mode: &str| {
        let own = document["entries"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|entry| entry["mode"] == mode && entry["gpu"].is_null());
        std::collections::HashSet::<_>::from_iter(own.map(|entry| entry["solver"].as_str())).len()
    };
    assert_eq!(["sequential", "threads", "rayon", "split"].map(solvers_in), [8, 8, 1, 1]);
}

#[test]
#[cfg(unix)]
fn a_peer_that_is_wrong_with_two_workers_is_not_ranked_with_one() {
    let mut race = command(&format!(
        "compare --solver simd --mode sequential --threads 1,2 --runs 1 --budget 60s --format json {EASY} --peer"
    ));
    race.arg(format!("racy=[ {{threads}} = 1 ] && echo {} || echo oops", solution_of(EASY)));
    let document = feed(&mut race, "").fails(1, "racy with 2 workers printed `oops`").json();
    assert!([0, 1].iter().all(|&at| document["entries"][at]["status"] == "wrong"));
}

#[test]
fn a_baseline_is_refused_for_other_rules_or_without_the_proof() {
    let folder = tempfile::tempdir().unwrap();
    let race = |flags: &str| {
        let mut race = command(&format!(
            "compare --solver mrv --mode sequential --runs 1 --budget 60s {EASY} {flags}"
        ));
        feed(race.current_dir(folder.path()), "")
    };
    race("--output old.json").ok();
    race("--baseline old.json --max-slowdown 100000").ok();
    for other_work in ["--first", "--diagonal"] {
        race(&format!("--baseline old.json {other_work}"))
            .fails(2, "the baseline is of other puzzles");
    }
}

#[test]
fn the_input_can_be_repeated_up_to_the_limit() {
    let race = |flags: &str| {
        run(&format!(
            "compare --solver simd --mode sequential --runs 1 --budget 60s --format json {EASY} {flags}"
        ))
    };
    let document = race("--repeat 30").ok().json();
    let entry = &document["entries"][0];
    assert!(document["input"]["repeat"] == 30 && entry["answered"] == 30);
    assert_eq!(entry["slowest"].as_array().unwrap().len(), 1);
    race("--repeat 5000001").fails(2, "--repeat: 5,000,001 copies of 1 puzzle would be over");
}

#[test]
#[cfg(unix)]
fn peers_can_race_alone() {
    let mut race = command("compare --peers-only --runs 1 --budget 60s --format json");
    // Both exit with 1, as a solver may where a puzzle has no solution.
    for name in ["naive", "mine"] {
        race.args(["--peer", &format!("{name}=echo {}; echo none; exit 1", solution_of(EASY))]);
    }
    let document = feed(&mut race, format!("{EASY}\n11{}\n", ".".repeat(79))).ok().json();
    let entries = document["entries"].as_array().unwrap();
    assert_eq!(Vec::from_iter(entries.iter().map(|entry| &entry["solver"])), ["naive", "mine"]);
    assert!(entries.iter().all(|entry| entry["rank"].is_u64()));
}

#[test]
#[cfg(target_os = "linux")]
fn the_processes_that_a_peer_starts_are_sampled() {
    let count = "i=0; while [ $i -lt 200000 ]; do i=$((i + 1)); done";
    let peer = format!("mine=({count}) & ({count}); wait; echo {}", solution_of(EASY));
    let mut race =
        command(&format!("compare --peers-only --runs 1 --budget 60s --format json {EASY} --peer"));
    let document = feed(race.arg(peer), "").ok().json();
    let busy = document["entries"][0]["busy"].as_array().unwrap();
    assert!(busy.len() >= 2 && busy.iter().all(|share| share.as_f64() > Some(0.0)), "{busy:?}");
}

#[test]
#[cfg(unix)]
fn entries_that_are_not_compared_are_named_and_a_missing_peer_fails() {
    let folder = tempfile::tempdir().unwrap();
    let race = |flags: &str, peer: &str| {
        let mut race = command(&format!("compare --runs 1 --budget 60s {EASY} {flags} --peer"));
        feed(race.arg(format!("{peer} echo {}", solution_of(EASY))).current_dir(folder.path()), "")
    };
    race("--solver mrv --mode sequential --threads 1,2 --output old.json", "mine=N={threads}").ok();
    let gate =
        "--peers-only --baseline old.json --max-slowdown 1000000 --format json --threads 1,3";
    let narrowed = race(gate, "mine=N={threads}").succeeds("not in the baseline: mine program×3");
    assert!(
        narrowed.err.contains("mine program×2, runner program, runner program×2, mrv sequential")
    );
    assert_eq!(
        narrowed.json()["not_compared"][0],
        json!({"entry": "mine program×3", "reason": "new"})
    );
    race(gate, "renamed=N={threads}").fails(1, "missing: mine program is in the baseline");
    race(gate, "mine=").fails(1, "missing: mine program×2");
}

#[test]
#[cfg(unix)]
fn a_peer_must_finish_and_reach_the_required_speedup() {
    let race = |flags: &str, peer: &str| {
        let mut race =
            command(&format!("compare --peers-only --threads 2 --runs 1 {EASY} {flags} --peer"));
        feed(race.arg(format!("mine={peer} echo {}", solution_of(EASY))), "")
    };
    race("--budget 60s --min-speedup 0", "N={threads}").ok();
    race("--budget 60s --min-speedup 1000x", "N={threads}")
        .fails(1, "from 2 workers, where 1000x is required");
    race("--budget 60s --min-speedup 1.1", "").fails(1, "it needs {threads}");
    race("--budget 100ms --min-speedup 0", "sleep 100;").fails(1, "mine overran its budget");
    race("--min-speedup nan", "").fails(2, "expected a number");
}
