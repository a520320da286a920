//! The command as users run it.

use std::fs;
use std::path::Path;
use std::process::Output;

use assert_cmd::cargo::cargo_bin_cmd;
use entrospec_core::record::Record;
use serde_json::{Value, json};

const TRIPLES: &str = "--source parity-groups --set bits=18 --bits 18 --bytes 9000 --generations 0";
const EXAMPLE: &str = "--source bayes-figure-5 --bits 10 --bytes 12500 --generations 0 --population 2";

fn run(folder: &Path, flags: &str) -> Output {
    cargo_bin_cmd!("entrospec")
        .current_dir(folder)
        .args(["entropy", "wide"])
        .args(flags.split(' '))
        .output()
        .unwrap()
}

fn record(folder: &Path, flags: &str) -> (i32, Value) {
    let output = run(folder, &format!("{flags} --json"));
    let record: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    assert_eq!(json!(serde_json::from_value::<Record>(record.clone()).unwrap()), record);
    (output.status.code().unwrap(), record)
}

fn results(record: &Value) -> &Value {
    &record["captures"][0]["sections"][0]["results"]["wide"]
}

fn assert_refused(folder: &Path, flags: &str, cause: &str) {
    let output = run(folder, flags);
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(2) && message.contains(cause) && !message.contains('\u{1b}'),
        "{flags}: {message}"
    );
}

#[test]
fn the_figure_can_fail_a_claim_and_only_the_model_free_bound_can_pass_one() {
    for (claim, status, reason) in [
        (7, 0, "bound reaches"),
        (11, 3, "at least 18,912 blocks"),
        (12, 3, "is not reached"),
        (13, 1, "fails"),
    ] {
        let (found, record) = record(Path::new("."), &format!("{TRIPLES} --claim {claim}"));
        assert!(
            found == status && record["reasons"][0].as_str().unwrap().contains(reason),
            "{claim}: {}",
            record["reasons"]
        );
        let section = &record["captures"][0]["sections"][0];
        assert_eq!(section["bits_read"], 8 * 9000);
        let checks = section["checks"].as_array().unwrap();
        assert!(checks.last().unwrap()["finding"].as_str().unwrap().contains(reason), "{claim}: {checks:?}");
        assert_eq!(record["min_entropy"], results(&record)["conditional"]["min_entropy"]);
    }
}

#[test]
fn blocks_that_never_repeat_pass_nothing_if_they_count() {
    let (status, record) = record(
        Path::new("."),
        "--source counter --set bits=16 --set counter=16 --bits 16 --bytes 4000 --generations 0 --claim 4",
    );
    assert_eq!((status, &results(&record)["model_free"]["min_entropy"]), (1, &json!(0.0)));
}

#[test]
fn too_few_blocks_give_no_figure_and_no_pass() {
    for (source, status) in [
        ("sha256-ctr --bytes 0", 3),
        ("sha256-ctr --bytes 4", 3),
        ("sha256-ctr --bytes 400", 3),
        ("biased --set p=0 --bytes 400", 1),
    ] {
        let (found, record) =
            record(Path::new("."), &format!("--source {source} --bits 32 --claim 1 --generations 1"));
        assert_eq!((found, record.get("min_entropy")), (status, None), "{source}");
    }
}

#[test]
fn a_saved_network_seeds_a_later_run_and_the_folder_holds_every_export() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    // No single edge shows b3 = b1 xor b2, so only the seed can give the search that.
    let parents = json!([[], [], [1, 2], [], [], [4, 5], [5, 8], [], [], []]);
    let saved = json!({"schema": "entrospec-network/1", "bits": 10, "parents": parents});
    fs::write(folder.path().join("seed.json"), format!("\u{feff}{saved:#}").replace('\n', "\r\n")).unwrap();
    let flags = format!(
        "{EXAMPLE} --seed-network seed.json --save-network seed.json --out out --partition 1-2/3,4/5-6/7-8/9-10"
    );
    let (_, record) = record(folder.path(), &flags);
    assert!((results(&record)["paper"]["bic"].as_f64().unwrap() - 98_773.442).abs() < 1e-3);
    assert!((results(&record)["partition"]["tree"].as_f64().unwrap() - 5.41).abs() < 0.2);
    assert_eq!([read("seed.json"), read("out/network.json")], [format!("{saved}\n"), format!("{saved}\n")]);
    assert!(read("out/network.dot").contains("  b1 -> b3;\n  b2 -> b3;\n"));
    assert!(
        read("out/network.bif").contains(
            "probability ( b3 | b1, b2 ) {\n  (0, 0) 1.000000000000, 0.000000000000;\n  (0, 1) 0.0"
        )
    );
    let page = read("out/report.html");
    assert_eq!(page.matches("class=\"edge\"").count(), 6);
    assert!(page.contains("heat map") && page.contains("b1 ^ b2 ^ b3 = 0") && !page.contains("NaN"));
}

#[test]
fn a_wrong_network_or_setting_is_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let saved = |bits: u64, parents: &str| {
        format!(r#"{{"schema": "entrospec-network/1", "bits": {bits}, "parents": {parents}}}"#)
    };
    for (text, cause) in [
        (String::new(), "not a saved network"),
        ("[".repeat(100_000), "not a saved network"),
        (" ".repeat(2 << 20), "at most 1 MiB"),
        (r#"{"schema": "\u001b[2Jentrospec-record/1"}"#.into(), "its schema is"),
        (saved(u64::MAX, "[[]]"), "lists parents for 1"),
        (saved(0, "[]"), "1 to 512 bits"),
        (saved(2, "[[], [1]]"), "blocks of 2 bits, and these have 10"),
        (saved(2, "[[2], [1]]"), "cycle"),
        (saved(2, "[[1], []]"), "its own parent"),
        (saved(2, "[[0], []]"), "the bits are 1 to 2"),
        (saved(2, "[[-1], []]"), "not a saved network"),
        (saved(2, "[[2, 2], []]"), "twice"),
        (saved(1, "[[1, 2, 3, 4, 5, 6, 7, 8, 9]]"), "at most 8"),
    ] {
        fs::write(folder.path().join("seed.json"), text).unwrap();
        assert_refused(folder.path(), &format!("{EXAMPLE} --seed-network seed.json"), cause);
    }
    for (flags, cause) in [
        ("--stride 0", "stride"),
        ("--blocks 1e12", "can be read"),
        ("--partition 1-9", "each of the bits 1 to 10"),
        ("--mutation-probability 2", "from 0 to 1"),
        ("--dot missing/network.dot", "missing/network.dot"),
    ] {
        assert_refused(folder.path(), &format!("{EXAMPLE} {flags}"), cause);
    }
    assert_refused(folder.path(), "seed.json --bits 8 --bif ./seed.json", "not over the capture");
}
