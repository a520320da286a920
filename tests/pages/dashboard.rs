use std::fs::File;
use std::time::{Duration, UNIX_EPOCH};

use entrospec::embedded::conformance_tally;
use entrospec_core::record::conformance::Outcome;
use serde_json::{Value, json};

use crate::{Desk, HOSTILE, assert_in_order};

fn evidence(verdict: &str, min_entropy: f64, reasons: &[&str]) -> String {
    let record = json!({
        "schema": "entrospec-record/1", "verdict": verdict, "reasons": reasons, "min_entropy": min_entropy,
        "command": "qualify", "version": "0.1.0", "implementation": "fast", "seed": 1, "captures": [],
    });
    record.to_string()
}

fn bench(ratio: f64) -> String {
    let timing = |name: &str, ratio: Value| json!({"implementation": name, "outcome": "pass", "runs": [], "ratio": ratio});
    let timings =
        [timing("fast", Value::Null), timing("peer", json!({"median": ratio, "min": 1, "max": 99}))];
    let record = json!({
        "schema": "entrospec-bench/1", "verdict": "measured", "tool_version": "0.1.0", "machine": "M", "threads": 1,
        "implementations": [{"name": "fast", "version": "1"}, {"name": "peer", "version": "1"}],
        "workloads": [{"id": "large", "procedure": "p", "timings": timings}],
    });
    record.to_string()
}

#[test]
fn series_follow_the_dates_in_their_paths() {
    let desk = Desk::new();
    desk.write("r/2025-03-02-bbbbbbb/hot/record.json", evidence("fail", 0.25, &["It is too hot."]));
    desk.write("r/2025-03-03-aaaaaaa/cold/record.json", evidence("pass", 0.75, &[]));
    desk.write("r/2025-03-01-ccccccc/hot/record.json", evidence("pass", 0.5, &[]));
    desk.write("r/speed-20250302.json", bench(8.0));
    desk.write("r/speed-20250301.json", bench(4.0));
    desk.write("r/package.json", "[]");
    desk.run("conform sp800-22/example --impl fast --out r/2025-03-01/specs");
    let ran = desk.run("dashboard r --out out");
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    insta::assert_snapshot!(
        ran.stdout.lines().filter(|line| !line.contains("----")).collect::<Vec<_>>().join("\n")
    );
    assert_eq!(desk.read("out/report.html").matches("class=\"chart\"").count(), 4);
    assert_eq!(desk.run("dashboard r --markdown").stdout, desk.read("out/report.md"));
}

#[test]
fn without_dates_the_files_times_decide_and_a_tie_hides_no_failure() {
    let desk = Desk::new();
    let latest = |seconds: [u64; 2]| {
        for ((name, verdict), seconds) in
            [("r/a.json", "fail"), ("r/b.json", "pass")].into_iter().zip(seconds)
        {
            desk.write(name, evidence(verdict, 1.0, &[]));
            File::open(desk.path(name))
                .unwrap()
                .set_modified(UNIX_EPOCH + Duration::from_secs(seconds))
                .unwrap();
        }
        desk.run("dashboard r").stdout
    };
    assert_in_order(
        &latest([0, 86_400]),
        &["No path holds a date", "\nPASS.", "from 1970-01-01 to 1970-01-02"],
    );
    assert_in_order(&latest([86_400, 0]), &["\nFAIL."]);
    assert_in_order(&latest([0, 0]), &["\nFAIL."]);
}

#[test]
fn an_unreadable_record_is_named_and_is_no_pass() {
    let desk = Desk::new();
    let good = evidence("pass", 1.0, &[]);
    desk.write("r/good.json", &good);
    desk.write("r/cut.json", &good[..40]);
    desk.write("r/damaged.json", good.replace("\"pass\"", "7"));
    desk.write("r/empty/record.json", "{}");
    desk.write("r/newer.json", good.replace("/1", "/2"));
    for command in ["dashboard r --markdown", "summary r"] {
        let ran = desk.run(command);
        assert_eq!(ran.status, 3);
        assert_in_order(
            &ran.stdout,
            &["INCONCLUSIVE.", "4 files", "cut.json", "damaged.json", "empty/", "newer.json"],
        );
    }
    assert_in_order(&desk.run("summary r/good.json absent").stdout, &["INCONCLUSIVE.", "absent"]);
    desk.write("none/a.txt", "");
    assert_eq!(["dashboard none", "dashboard absent"].map(|command| desk.run(command).status), [2, 2]);
}

#[test]
fn a_summary_fits_a_job_and_puts_the_failure_first() {
    let desk = Desk::new();
    let long = HOSTILE.repeat(100);
    for index in 0..300 {
        desk.write(&format!("r/{index}.json"), evidence("inconclusive", 1.0, &[&*long; 3]));
    }
    desk.write("r/z/record.json", evidence("fail", 0.5, &["It is stuck."]));
    let ran = desk.run("summary r");
    assert!(ran.status == 0 && ran.stdout.len() < 65_536, "{}", ran.stdout.len());
    assert_in_order(
        &ran.stdout,
        &["FAIL. Of 301 records: 1 fail, 300 inconclusive.", "- r/z: It is stuck.", "| r/z "],
    );
}

#[test]
fn the_embedded_tally_covers_every_case_of_the_committed_table() {
    let rows = include_str!("../../reports/conformance.md")
        .lines()
        .skip_while(|line| !line.starts_with("|--"))
        .skip(1);
    let cases = rows.map_while(|row| row.split('|').nth(2)?.trim().parse::<usize>().ok());
    let tally = conformance_tally("fast").unwrap();
    assert_eq!(tally[&Outcome::Pass] + tally[&Outcome::Unsupported], cases.sum::<usize>());
    assert_eq!(conformance_tally("absent"), None);
}
