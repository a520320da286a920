//! `battery sp800-22` and `qualify`, as users run them.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use assert_cmd::cargo::cargo_bin_cmd;
use entrospec_core::bits::BitString;
use entrospec_core::capture::Capture;
use entrospec_core::source::SourceSpec;
use entrospec_procedures::sp800_22::Battery;
use serde_json::Value;

const BATTERY: &str = "battery sp800-22";

fn random(bytes: usize) -> Vec<u8> {
    SourceSpec::sha256_ctr("commands", bytes as u64).open(8).unwrap().read_symbols(bytes).unwrap()
}

/// The exit status, standard output and standard error.
fn run(arguments: &str, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let output = cargo_bin_cmd!().args(arguments.split(' ')).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn record(arguments: &str, input: impl Into<Vec<u8>>) -> (i32, Value) {
    let (status, stdout, stderr) = run(&format!("{arguments} --json"), input);
    assert_eq!(stderr, "");
    (status, serde_json::from_str(&stdout).unwrap())
}

fn section(record: &Value) -> &Value {
    &record["captures"][0]["sections"][0]
}

fn reason(record: &Value) -> &str {
    record["reasons"][0].as_str().unwrap()
}

#[test]
fn all_zero_bytes_fail_quietly() {
    for command in [BATTERY, "qualify"] {
        let (status, record) = record(&format!("{command} - --detail"), vec![0; 250_000]);
        assert_eq!((status, &record["verdict"]), (1, &"fail".into()));
        assert!(reason(&record).contains("ones and zeros are not equally likely"), "{}", reason(&record));
        let p_values = &section(&record)["results"]["sp800-22"]["detail"][1]["p_values"];
        assert_eq!(p_values["CumulativeSums"], serde_json::json!([0.0, 0.0]));
        assert_eq!(p_values["RandomExcursions"][0], Value::Null);
    }
}

#[test]
fn text_gives_the_packed_result() {
    let bytes = random(2600);
    let lines = |text: &dyn Fn(&u8) -> String, end: &str| -> String {
        bytes.chunks(9).map(|line| line.iter().map(text).collect::<String>() + end).collect()
    };
    let (bits, hex) = (|byte: &u8| format!("{byte:08b}"), |byte: &u8| format!("{byte:02X}"));
    let arguments = format!("{BATTERY} - --detail --sequence-bits 10007");
    let (_, packed) = record(&arguments, bytes.clone());
    assert_eq!(section(&packed)["bits_read"], 20_014);
    for text in
        [lines(&bits, "\n"), lines(&bits, "\r\n"), format!("\u{feff}{}", lines(&bits, "")), lines(&hex, "\n")]
    {
        assert_eq!(section(&record(&arguments, text).1), section(&packed));
    }
}

#[test]
fn a_short_capture_is_inconclusive_and_says_what_it_needs() {
    for (arguments, bytes, needs, has) in [
        (format!("{BATTERY} -"), 1000, "1,000,000", "8,000"),
        ("qualify -".into(), 1000, "1,000,000", "8,000"),
        (format!("{BATTERY} - --sequences 10 --sequence-bits 1000"), 200, "10,216", "1,600"),
        (format!("{BATTERY} - --sequence-bits 1e9"), 1000, "1,000,000,000", "8,000"),
    ] {
        let (status, record) = record(&arguments, random(bytes));
        assert_eq!((status, &record["verdict"]), (3, &"inconclusive".into()), "{arguments}");
        assert!(reason(&record).contains(&format!("needs {needs} bits")), "{}", reason(&record));
        assert!(reason(&record).contains(&format!("has {has}.")), "{}", reason(&record));
    }
}

#[test]
fn qualify_tests_the_bits_after_the_last_whole_sequence() {
    let stalled = [random(125_000), vec![0xff; 100]].concat();
    let (status, whole_only) = record(&format!("{BATTERY} -"), stalled.clone());
    assert_eq!((status, &section(&whole_only)["bits_read"]), (0, &1_000_000.into()));
    let (status, all) = record("qualify -", stalled);
    assert_eq!((status, &section(&all)["bits_read"]), (1, &1_000_800.into()));
    assert_eq!(record("qualify -", vec![0; 100]).0, 1);
}

#[test]
fn a_set_shares_one_false_alarm_rate_and_fails_with_any_capture() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    fs::write(path("good"), random(125_000)).unwrap();
    fs::write(path("bad"), [0xa5; 125_000]).unwrap();
    fs::write(path("strict.yaml"), "false_alarm_rate: 2^-20\nsp800-22: {sequence_bits: 100000}\n").unwrap();
    let (status, set) =
        record(&format!("qualify {} {} --out {}", path("good"), path("bad"), path("out")), "");
    assert_eq!((status, &set["false_alarm_rate"]), (1, &1e-3.into()));
    assert_eq!([&set["captures"][0]["verdict"], &set["captures"][1]["verdict"]], ["pass", "fail"]);
    assert!(reason(&set).starts_with(&path("bad")));
    assert_eq!(serde_json::from_slice::<Value>(&fs::read(path("out/record.json")).unwrap()).unwrap(), set);
    for name in ["report.html", "report.md", "finalAnalysisReport-2.txt"] {
        assert!(
            fs::read_to_string(path(&format!("out/{name}"))).unwrap().contains("LinearComplexity"),
            "{name}"
        );
    }
    let (status, strict) = record(&format!("qualify {} --profile {}", path("good"), path("strict.yaml")), "");
    assert_eq!((status, &strict["false_alarm_rate"]), (0, &2f64.powi(-20).into()));
    assert_eq!(section(&strict)["results"]["sp800-22"]["sequences"], 10);
}

#[test]
fn the_record_is_the_same_at_any_thread_count_and_simd_level() {
    let arguments =
        format!("{BATTERY} --source sha256-ctr --bytes 6e5 --sequence-bits 400000 --detail --json");
    let on = |threads: &str, simd: &str| {
        let mut command = cargo_bin_cmd!();
        command.args(arguments.split(' ')).args(["--threads", threads]).env("ENTROSPEC_SIMD", simd);
        command.assert().success().get_output().stdout.clone()
    };
    assert!(on("1", "best") == on("5", "portable"));
}

#[test]
fn bad_usage_and_input_get_a_clear_error() {
    let folder = tempfile::tempdir().unwrap();
    let (dir, empty) = (folder.path().display(), folder.path().join("none.bin"));
    fs::write(&empty, "").unwrap();
    for (arguments, cause) in [
        (format!("qualify {}", empty.display()), "empty"),
        (format!("qualify {dir}"), "folder"),
        (format!("qualify --source e --out {}", empty.display()), "cannot write to the folder"),
        ("qualify".into(), "name a capture"),
        ("qualify - -".into(), "only once"),
        ("qualify - --frobnicate".into(), "--frobnicate"),
        ("qualify - --profile strictest".into(), "full-entropy"),
        ("qualify - --impl quick".into(), "reference, fast"),
        (format!("{BATTERY} - --sequence-bits lots"), "lots"),
        (format!("{BATTERY} - --sequence-bits 2^31"), "from 2 to 2147483647"),
        (format!("{BATTERY} - --sequence-bits 200000003"), "multiple of 1000 or 1024"),
        (format!("{BATTERY} - --sequences 0"), "at least one"),
        (format!("{BATTERY} - --serial-bits 25"), "from 2 to 24"),
        (format!("{BATTERY} - --tests runs,poker"), "poker"),
    ] {
        let (status, stdout, stderr) = run(&arguments, "");
        assert_eq!((status, &*stdout), (2, ""), "{arguments}");
        assert!(stderr.starts_with("error: ") && stderr.contains(cause), "{arguments}: {stderr}");
    }
}

fn spawn(arguments: &str) -> std::process::Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_entrospec"));
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn a_closed_output_pipe_ends_quietly_with_the_verdicts_status() {
    let mut child = spawn(&format!("{BATTERY} -"));
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(&[0; 125_000]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(1), &b""[..]));
}

#[test]
fn a_set_number_of_sequences_ends_an_endless_pipe() {
    let mut child = spawn(&format!("{BATTERY} - --sequences 2 --sequence-bits 1000"));
    let (mut stdin, block) = (child.stdin.take().unwrap(), random(1 << 16));
    let written = (0..1000).take_while(|_| stdin.write_all(&block).is_ok()).count();
    drop(stdin);
    assert!(written < 1000);
    assert!(child.wait().unwrap().success());
}

#[test]
fn layouts() {
    let arguments = format!(
        "{BATTERY} --source markov --set p01=0.48 --set p10=0.48 --bytes 16000 --sequence-bits 10000 \
         --tests frequency,cumulative-sums,runs,universal,random-excursions"
    );
    insta::assert_snapshot!("terminal", run(&arguments, "").1);
    insta::assert_snapshot!("nist", run(&format!("{arguments} --nist-report"), "").1);
    let folder = tempfile::tempdir().unwrap();
    run(&format!("{arguments} --out {}", folder.path().display()), "");
    for name in ["report.md", "report.html"] {
        let text = fs::read_to_string(folder.path().join(name)).unwrap();
        // The number of cases grows with the specs.
        let (before, after) = text.split_once("on the gate").unwrap();
        let text = format!("{before}{}", &after[after.find(" The conform command").unwrap()..]);
        insta::assert_snapshot!(name, text.rsplit("</head>").next().unwrap());
    }
}

#[test]
fn a_captures_name_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let name = "<script>|*x*\u{1b}[2J.bin";
    fs::write(folder.path().join(name), random(1000)).unwrap();
    let output =
        cargo_bin_cmd!().current_dir(&folder).args(["qualify", name, "--out", "."]).output().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(!output.stdout.contains(&0x1b));
    assert!(read("report.html").contains("script") && !read("report.html").contains("<script>"));
    assert!(read("report.md").contains(r"\<script\>\|\*x\*"));
}

/// Nine even sequences, then 160 ones in 256 bits: 4 checks x 10 tries x erfc(4 / sqrt(2))^(0.9 / (1 + 1.5 / 16)).
#[test]
fn a_last_shorter_sequence_counts_as_one_more_try() {
    let bits: BitString =
        (0..9 * 1024).map(|bit| bit % 2 == 0).chain((0..256).map(|bit| bit % 8 < 5)).collect();
    let params = serde_json::json!({"sequence_bits": 1024, "tests": ["frequency"]});
    let battery = Battery { test_remainder: true, ..Battery::new(serde_json::from_value(params).unwrap()) };
    let mut capture = Capture::from_bits("bits", &bits, 1);
    let section = battery.run(&mut capture, &entrospec_fast::implementation(), &mut |_| ()).unwrap();
    assert!((section.checks[0].p_value.unwrap() - 0.014042835).abs() < 1e-8, "{:?}", section.checks);
}
