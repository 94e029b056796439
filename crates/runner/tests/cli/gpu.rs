//! `--solver gpu`. With the feature, these need an adapter, for which lavapipe will do.

use super::*;

#[test]
fn an_adapter_is_only_for_the_gpu() {
    run("--adapter any datasets/top95.txt").fails(2, "--adapter needs --solver gpu");
}

#[test]
#[cfg(not(feature = "gpu"))]
fn a_build_without_the_gpu_says_how_to_get_it() {
    run("--solver gpu datasets/top95.txt").fails(2, "--features gpu");
    run("compare --solver gpu datasets/top95.txt").fails(2, "--features gpu");
}

#[cfg(feature = "gpu")]
mod with_an_adapter {
    use super::*;

    #[test]
    fn every_mode_gives_the_same_rows_and_the_processor_takes_other_shapes() {
        let input =
            format!("{}{} diagonal\n11{}\n", dataset("top95"), ".".repeat(81), ".".repeat(79));
        let rows = |options: &str| {
            piped(&format!("--format jsonl --threads 2 {options}"), &*input)
                .fails(1, "95 unique, 1 multiple, 1 invalid")
        };
        let first = rows("--solver gpu");
        assert_eq!(first.column("solution"), rows("").column("solution"));
        assert!(first.err.contains("1 puzzle left to the processor"), "{}", first.err);
        for mode in MODES {
            assert_eq!(rows(&format!("--solver gpu --mode {mode}")).rows(), first.rows(), "{mode}");
        }
    }

    #[test]
    fn the_summary_names_the_adapter_by_which_it_can_be_picked() {
        let gpu =
            &run("--solver gpu --format json datasets/top95.txt").ok().json()["summary"]["gpu"];
        assert!(gpu["sweeps"].as_u64() > Some(95) && gpu["left_to_processor"] == 0);
        let mut picked = command("--solver gpu --mode processes datasets/top95.txt --adapter");
        picked
            .arg(gpu["adapter"].as_str().unwrap().to_uppercase())
            .env("WGPU_ADAPTER_NAME", "none such");
        let ran = feed(&mut picked, "").succeeds("0 puzzles left to the processor");
        assert_eq!(ran.err.contains("a software adapter"), gpu["software"] == true);
        run("--solver gpu --adapter nonesuch datasets/top95.txt")
            .fails(2, "no adapter has \"nonesuch\"");
    }

    #[test]
    fn check_and_a_time_limit_work() {
        let solved = format!("{EASY},{}", solution_of(EASY));
        piped("check --solver gpu", solved).succeeds("solver gpu");
        run("--solver gpu --timeout 1ns datasets/top95.txt").fails(1, "95 timeout");
    }

    #[test]
    fn compare_times_the_start_apart_and_enters_no_software_adapter_unasked() {
        let race = |solvers: &str| {
            let options = "--mode sequential --runs 1 --format json";
            piped(&format!("compare {options} {solvers}"), EASY).ok().json()["entries"].take()
        };
        let gpu = &race("--solver gpu,simd")[0]["gpu"];
        assert!(gpu["start_nanos"].as_u64() > Some(0));
        let is_entered = race("").as_array().unwrap().iter().any(|entry| entry["solver"] == "gpu");
        assert_eq!(is_entered, gpu["software"] == false);
    }
}
