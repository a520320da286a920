//! `monitor --null` and `simulate quantile`, as a user runs them.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Output, Stdio};

use assert_cmd::cargo::{cargo_bin, cargo_bin_cmd};
use entrospec_core::record::quantile::Results;
use entrospec_core::record::{self, Record, Verdict};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand_distr::{Distribution, Normal, Poisson};
use serde_json::Value;
use tempfile::TempDir;

fn draws(law: impl Distribution<f64>, count: usize, seed: u64) -> Vec<f64> {
    law.sample_iter(Xoshiro256PlusPlus::seed_from_u64(seed)).take(count).collect()
}

fn normal(mean: f64, count: usize, seed: u64) -> Vec<f64> {
    draws(Normal::new(mean, 1.0).unwrap(), count, seed)
}

fn lines(values: &[f64]) -> String {
    values.iter().map(|value| format!("{value}\n")).collect()
}

fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Output {
    cargo_bin_cmd!().args(arguments.split(' ')).write_stdin(input).output().unwrap()
}

fn watch(arguments: &str, input: impl Into<Vec<u8>>) -> (Record, Results) {
    let output = run(&format!("monitor {arguments} --json"), input);
    let record: Record = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    let record::Results::Quantile(results) = record.captures[0].sections[0].results.clone() else { panic!() };
    (record, *results)
}

#[test]
fn a_late_shift_is_found_and_none_of_it_is_forwarded() {
    for good in [20_000, 20_111, 20_222] {
        let text = lines(&[normal(0.0, good, 1), normal(0.5, 5000, 2)].concat());
        let output = run("monitor - --null normal(0,1) --forward --events", text.clone());
        assert_eq!(output.status.code(), Some(1));
        let numbers =
            |text: &[u8]| text.lines().map(|line| line.unwrap().parse().unwrap()).collect::<Vec<f64>>();
        let forwarded = numbers(&output.stdout);
        assert!(numbers(text.as_bytes()).starts_with(&forwarded));
        assert!((good - 2048..=good).contains(&forwarded.len()), "{}", forwarded.len());
        let events: Vec<Value> = output.stderr.lines().map(|line| line.unwrap().parse().unwrap()).collect();
        let kinds: Vec<&Value> = events.iter().map(|event| &event["event"]).collect();
        assert_eq!(kinds, ["start", "warning", "alarm", "summary"]);
        assert!((good..good + 1500).contains(&(events[2]["sample"].as_u64().unwrap() as usize)));
    }
}

#[test]
fn good_values_pass_whole_in_their_own_form() {
    let text = lines(&draws(Poisson::new(4.0).unwrap(), 5000, 1));
    let output = run("monitor - --null poisson:4 --forward", text.clone());
    assert_eq!((output.status.code(), output.stdout), (Some(0), text.into()));
    let words = run("generate sha256-ctr --bytes 20000", "").stdout;
    let output = run("monitor - --null uniform --format u16le --forward", words.clone());
    assert_eq!((output.status.code(), output.stdout), (Some(0), words));
}

#[test]
fn rounding_is_allowed_for_however_the_values_were_saved() {
    let values = normal(10.0, 100_000, 3);
    let saved = |write: &dyn Fn(&f64) -> String| values.iter().map(write).collect::<String>();
    let tenths = saved(&|value| format!("7;{value:.1}\r\n").replace('.', ","));
    let (record, results) = watch("- --null normal(10,1) --column x", format!("run;x\r\n{tenths}"));
    assert_eq!((record.verdict, results.resolution, results.samples), (Verdict::Pass, Some(0.1), 100_000));
    assert_eq!(record.captures[0].sections[0].false_alarm_rate, Some(2f64.powi(-40)));
    let three_digits = saved(&|value| format!("{value:.2e}\n"));
    assert_eq!(watch("- --null normal(10,1)", three_digits).0.verdict, Verdict::Pass);
    let whole = saved(&|value| format!("{value:.0}\n"));
    assert_eq!(watch("- --null normal(10,1)", whole.clone()).0.verdict, Verdict::Fail);
    assert_eq!(watch("- --null normal(10,1) --resolution 1", whole).0.verdict, Verdict::Pass);
}

#[test]
fn a_reference_sample_sees_values_beyond_its_own() {
    let folder = TempDir::new().unwrap();
    let reference = folder.path().join("dice.txt");
    fs::write(&reference, "1\n2\n3\n4\n5\n6\n".repeat(1000)).unwrap();
    let arguments = format!("- --reference {}", reference.display());
    for (faces, verdict) in
        [("6 5 4 3 2 1 ", Verdict::Pass), ("7 5 4 3 2 1 ", Verdict::Fail), ("6 5 4 3 2 0 ", Verdict::Fail)]
    {
        assert_eq!(watch(&arguments, faces.replace(' ', "\n").repeat(2000)).0.verdict, verdict, "{faces}");
    }
}

#[test]
fn short_or_broken_input_is_no_pass() {
    assert_eq!(watch("- --null normal", lines(&normal(0.0, 255, 1))).0.verdict, Verdict::Inconclusive);
    let (record, results) = watch("- --null normal", lines(&normal(0.0, 1000, 1)) + "nan\n");
    assert_eq!((record.verdict, results.samples), (Verdict::Inconclusive, 1000));
    let (record, results) = watch("- --null beta(2,10)", "1.5\n0.1\n");
    assert_eq!((record.verdict, results.alarm.unwrap().impossible), (Verdict::Fail, Some(1.5)));
}

#[test]
fn bad_settings_name_their_cause() {
    for (arguments, cause) in [
        ("--null cauchy(0,1)", "is no law"),
        ("--null normal(0,0)", "standard deviation"),
        ("--null normal --theta 1", "theta"),
        ("--null normal --quantiles 65", "1 to 64"),
        ("--null normal --look 0", "a look"),
        ("--null normal --lambda 1", "drift method"),
        ("--null normal --method drift --forward", "no warning"),
        ("--null normal --claim 1", "cannot be used"),
        ("--null normal(0,0.01) --resolution 1", "just one value"),
        ("--null uniform --format packed --bits 65", "64 bits"),
    ] {
        let output = run(&format!("monitor - {arguments}"), "0.25\n".repeat(300));
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(cause), "{arguments}: {said}");
    }
}

#[test]
fn a_pipe_that_stays_open_gets_its_alarm_at_once() {
    let mut command = Command::new(cargo_bin!());
    command.args(["monitor", "-", "--null", "uniform(0,1)", "--events"]).stdin(Stdio::piped());
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut events) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let spread: Vec<f64> = (1..400).map(|index| (f64::from(index) * 0.618_033_988_749).fract()).collect();
    input.write_all(lines(&spread).as_bytes()).unwrap();
    assert!(events.next().unwrap().unwrap().contains("start"));
    input.write_all(b"2\n").unwrap();
    assert!(events.next().unwrap().unwrap().contains(r#""event":"alarm","test":"quantile","sample":399"#));
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn the_report_shows_the_alarm_and_its_plots() {
    let folder = TempDir::new().unwrap();
    let source = "--source sha256-ctr --manipulate set-m64 --bits 8 --null uniform";
    let output = run(&format!("monitor {source} --out {}", folder.path().display()), "");
    insta::assert_snapshot!(String::from_utf8(output.stdout).unwrap());
    assert_eq!(
        fs::read_to_string(folder.path().join("report.html")).unwrap().matches("class=\"chart\"").count(),
        2
    );
}

#[test]
fn simulate_writes_each_clock_of_a_unit() {
    let folder = TempDir::new().unwrap();
    let unit = "quantile - --word int8 --alphas 0.25 --lambda 4";
    let output = run(&format!("simulate {unit} --out {}", folder.path().display()), "9\n-9\n");
    assert_eq!(output.status.code(), Some(0), "{output:?}");
    let file = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let words = |name: &str| file(name).lines().skip(1).collect::<Vec<_>>().join(" ");
    assert_eq!(words("stimulus.hex"), "1_0_00 0_1_09 0_1_f7 0_1_f7 0_0_00");
    assert_eq!(words("expected.hex"), "1_0_0_0_00 0_0_0_0_00 1_1_0_0_01 0_0_0_0_01 1_1_0_0_fe");
    assert!(
        file("testbench.v")
            .contains(".LAMBDA(4), .START_0(0), .LAMBDA_ALPHA_0(1), .LOW_0(128), .HIGH_0(127)")
    );
}
