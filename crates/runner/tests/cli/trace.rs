//! `--trace`.

use super::*;

#[test]
fn a_trace_has_every_puzzle_in_a_batch_and_no_track_does_two_things_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("trace.json");
    let modes = MODES.iter().map(|mode| format!("--mode {mode}"));
    for flags in modes.chain(["dedupe".to_owned(), "count".to_owned()]) {
        let mut traced =
            command(&format!("{flags} --threads 2 --quiet datasets/minimal1000.txt --trace"));
        feed(traced.arg(&path), "").ok();
        let trace: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
        let spans = Vec::from_iter(
            trace["traceEvents"].as_array().unwrap().iter().filter(|event| event["ph"] == "X"),
        );
        let named = |name: &'static str| spans.iter().filter(move |event| event["name"] == name);
        for name in ["batch", "write"] {
            let puzzles = named(name).map(|event| event["args"]["puzzles"].as_u64().unwrap());
            assert_eq!(puzzles.sum::<u64>(), 1000, "{flags}");
        }
        assert!(named("read").count() > 0 && named("wait").count() > 0);
        assert!(named("batch").all(|event| event["tid"].as_u64() < Some(2)));
        // Perfetto would join such a track with that of worker 0.
        assert!(spans.iter().all(|event| event["tid"] != event["pid"]));
        for pair in spans.windows(2).filter(|pair| pair[0]["tid"] == pair[1]["tid"]) {
            let [start, length, next] = [&pair[0]["ts"], &pair[0]["dur"], &pair[1]["ts"]]
                .map(|time| time.as_f64().unwrap());
            assert!(start + length <= next + 0.01, "{flags}");
        }
    }
}

#[test]
fn a_trace_replaces_neither_the_input_nor_the_output() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("in.txt"), EASY).unwrap();
    let run =
        |flags: &str| feed(command(&format!("in.txt {flags}")).current_dir(folder.path()), "");
    run("--trace ./in.txt").fails(2, "is also an input");
    run("--trace out.json --output ./out.json").fails(2, "name the same file");
}
