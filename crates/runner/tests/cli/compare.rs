use serde_json::json;

use super::*;

const QUICK: &str = "compare --runs 3 --solver mrv,simd --threads 1,2 --budget 60s";
const STORED: &str = "crates/runner/tests/stored/baseline-1.json";

#[test]
fn the_table_fits_and_ends_with_the_verdict() {
    let ran = run(&format!("{QUICK} --shard 1/9 datasets/top95.txt")).ok();
    assert!(ran.lines().iter().all(|line| line.chars().count() <= 100));
    assert_eq!(
        ran.lines().iter().filter(|line| line.starts_with("mrv ") && line.contains('%')).count(),
        7
    );
    assert!(ran.out.rsplit("\n\n").next().unwrap().starts_with("Verdict: "));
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
            "compare --runs 1 --budget 60s --mode sequential {flags} {EASY} --baseline old.json \
             --max-slowdown 50"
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
    against(&|_| {}, "--solver naive").fails(2, "none of these entries");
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
