//! `monitor` and `cutoffs`, as users run them.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Output, Stdio};

use assert_cmd::cargo::{cargo_bin, cargo_bin_cmd};
use entrospec_core::record::Record;
use entrospec_core::record::cutoffs::CutoffsRecord;
use entrospec_core::source::SourceSpec;
use serde_json::{Value, json};

/// The default profile's series, in bytes.
const SERIES: usize = 1 << 15;
const LONG_SERIES: usize = 16 * SERIES;

fn clean(bytes: usize) -> Vec<u8> {
    SourceSpec::sha256_ctr("monitor", bytes as u64).open(8).unwrap().read_symbols(bytes).unwrap()
}

fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Output {
    cargo_bin_cmd!().args(arguments.split_whitespace()).write_stdin(input).output().unwrap()
}

fn parsed(bytes: &[u8]) -> Value {
    serde_json::from_slice(bytes).unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(bytes)))
}

fn health(record: &Value) -> &Value {
    &record["captures"][0]["sections"][0]["results"]["health"]
}

/// Its input stays open.
fn live(arguments: &str) -> Child {
    let mut command = Command::new(cargo_bin!());
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn a_clean_stream_passes_and_its_record_reopens() {
    let output = run("monitor - --json --bits 4 --hash", clean(100_000));
    let record = parsed(&output.stdout);
    assert_eq!((output.status.code(), &record["verdict"]), (Some(0), &json!("pass")));
    assert_eq!(health(&record)["samples"], 200_000);
    assert!(record["captures"][0]["sha256"].is_string());
    assert_eq!(json!(serde_json::from_value::<Record>(record.clone()).unwrap()), record);
}

#[test]
fn a_stream_shorter_than_a_series_is_no_pass() {
    let output = run("monitor - --forward", clean(SERIES - 1));
    assert_eq!((output.status.code(), output.stdout.len()), (Some(3), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("need 262,144 bits"));
}

#[test]
fn the_default_file_is_the_default_profile() {
    let plan = parsed(&run("cutoffs --profile default --bits 4 --json", []).stdout)["plan"].take();
    assert_eq!(plan, json!(entrospec_procedures::health::Profile::default().plan(4, None).unwrap().record()));
}

#[test]
fn forwarding_keeps_the_form_and_withholds_the_untested_tail() {
    let packed = clean(3 * SERIES + 1000);
    let nibbles: Vec<u8> = packed.iter().flat_map(|byte| [byte >> 4, byte & 15]).collect();
    for (flags, input, passed) in [
        ("", &packed, 3 * SERIES),
        ("--format symbols --bits 4", &nibbles, 6 * SERIES),
        ("--format u32le", &packed, 3 * SERIES),
    ] {
        let output = run(&format!("monitor - --forward {flags}"), &input[..]);
        assert!(output.status.success() && output.stdout == input[..passed], "{flags}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("withheld the last 8,000"));
    }
}

#[test]
fn a_warning_holds_data_until_it_clears() {
    let mut input = clean(LONG_SERIES + 4 * SERIES);
    // The long series' last short one gains 1,640 ones or so, which is 6.4 sigma: a warning, and no alarm.
    input[LONG_SERIES - SERIES..].iter_mut().step_by(7).take(3280).for_each(|byte| *byte |= 1);
    let ending_in_it = run("monitor - --forward --json", &input[..LONG_SERIES]);
    assert_eq!(ending_in_it.status.code(), Some(3));
    assert_eq!(ending_in_it.stdout, input[..LONG_SERIES - 2 * SERIES]);

    let going_on = run("monitor - --forward --events", &input[..]);
    let events: Vec<Value> =
        going_on.stderr.lines().map(|line| parsed(line.unwrap().as_bytes())["event"].take()).collect();
    assert_eq!(events, ["start", "warning", "cleared", "summary"]);
    assert!(going_on.status.success() && going_on.stdout == input);
}

#[test]
fn nothing_of_a_fault_is_forwarded() {
    let mut input = clean(3 * LONG_SERIES);
    input[LONG_SERIES + 70_000..].iter_mut().step_by(4).for_each(|byte| *byte |= 0x10);
    let output = run("monitor - --forward --json", &input[..]);
    assert!(output.status.code() == Some(1) && output.stdout == input[..LONG_SERIES]);
    assert_eq!(health(&parsed(&output.stderr))["first_alarm"]["test"], "monobit");
}

#[test]
fn a_slow_source_is_answered_before_more_comes() {
    let stuck_text = "0".repeat(4096).into_bytes();
    for (flags, input) in [("", vec![0; 64]), (" --format packed --mask 0x0f", vec![7; 32]), ("", stuck_text)]
    {
        let mut child = live(&format!("monitor -{flags}"));
        let mut pipe = child.stdin.take().unwrap();
        pipe.write_all(&input).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(1), "{flags}");
    }
}

#[cfg(unix)]
#[test]
fn an_interrupt_gives_the_summary_while_the_input_waits() {
    let mut child = live("monitor - --forward --json");
    let (mut pipe, mut forwarded) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    pipe.write_all(&clean(LONG_SERIES + SERIES)).unwrap();
    // Only the start is taken, so the monitor may be waiting to write as well.
    forwarded.read_exact(&mut [0; 100]).unwrap();
    assert!(
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success()
    );
    let record: Value = serde_json::from_reader(BufReader::new(child.stderr.take().unwrap())).unwrap();
    assert_eq!((child.wait().unwrap().code(), &health(&record)["ending"]), (Some(0), &json!("interrupted")));
}

#[test]
fn a_misfit_ends_the_watch_without_a_pass() {
    let mut input: Vec<u8> = clean(400_000).iter().map(|byte| byte & 15).collect();
    input.push(16);
    let output = run("monitor - --format symbols --bits 4 --json", input);
    assert_eq!((output.status.code(), &parsed(&output.stdout)["verdict"]), (Some(2), &json!("inconclusive")));
}

#[test]
fn a_claim_admits_a_biased_source_and_no_worse() {
    let status = |flags| {
        run(&format!("monitor --source biased --set p=0.7 --bits 1 --bytes 1e5 {flags}"), []).status.code()
    };
    assert_eq!(["", "--claim 0.5", "--claim 0.95", "--claim 1.5"].map(status), [1, 0, 1, 2].map(Some));
}

#[test]
fn a_wrong_profile_gets_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.yaml");
    for (text, cause) in [
        ("about: nothing", "needs a test"),
        ("monobit: {in_a_row: 17}", "monobit: in_a_row must be from 1 to 16"),
        ("runs: {sequences: 1}", "runs: no threshold"),
        ("rct: {cutof: 5}", "cutof"),
        ("apt: {cutoff: 600}", "apt: cutoff must be from 2 to 512"),
        ("rct:\nfalse_alarms: {once_in: soon}", "is not a time"),
    ] {
        std::fs::write(&path, text).unwrap();
        let output = cargo_bin_cmd!()
            .args(["monitor", "--source", "sha256-ctr", "--profile"])
            .arg(&path)
            .output()
            .unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn the_report_has_traces_and_diagnostics() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = "monitor --source sha256-ctr --bits 4 --profile thesis --out";
    let output = cargo_bin_cmd!().args(arguments.split(' ')).arg(folder.path()).output().unwrap();
    insta::assert_snapshot!(String::from_utf8_lossy(&output.stdout));
    let html = std::fs::read_to_string(folder.path().join("report.html")).unwrap();
    assert_eq!(html.matches("class=\"chart\"").count(), 4);
}

#[test]
fn cutoffs_are_shown_and_their_records_reopen() {
    let table = run("cutoffs --entropy 4 --alphabet 16 --alpha 2^-20 --rate 32M", []).stdout;
    insta::assert_snapshot!(String::from_utf8_lossy(&table));
    for flags in ["--bits 1 --claim 0.01 --once-in 1year", "--profile nist", "--sensitivity"] {
        let record = parsed(&run(&format!("cutoffs --json {flags}"), []).stdout);
        assert_eq!(json!(serde_json::from_value::<CutoffsRecord>(record.clone()).unwrap()), record);
    }
}
