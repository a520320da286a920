//! `entrospec audit`, as a user runs it.

use std::fs;
use std::process::Command;

use entrospec_core::record::Record;
use serde_json::Value;
use tempfile::TempDir;

const SOUND: &str = include_str!("../vectors/dp/opendp-0.16.0-discrete-laplace.csv");
const FAULTY: &str = include_str!("../vectors/dp/opendp-0.14.0-discrete-laplace.csv");
const LAPLACE: &str = "--mechanism discrete-laplace --scale 10";

struct Desk(TempDir);

struct Audited {
    status: i32,
    record: Value,
    errors: String,
}

impl Audited {
    fn section(&self, index: usize) -> &Value {
        &self.record["captures"][0]["sections"][index]
    }

    /// The fit's and the privacy's.
    fn verdicts(&self) -> [&str; 2] {
        [0, 1].map(|index| self.section(index)["verdict"].as_str().unwrap_or(&self.errors))
    }

    fn bound(&self) -> f64 {
        self.record["epsilon_lower_bound"].as_f64().unwrap()
    }
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::write(self.0.path().join(name), content).unwrap();
        self
    }

    fn run(&self, flags: &str, whole: &[&str]) -> Audited {
        let mut command = Command::new(env!("CARGO_BIN_EXE_entrospec"));
        command.current_dir(&self.0).args(["audit", "--json"]).args(flags.split(' ')).args(whole);
        let output = command.output().unwrap();
        Audited {
            status: output.status.code().unwrap(),
            record: serde_json::from_slice(&output.stdout).unwrap_or_default(),
            errors: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

fn audit(flags: &str) -> Audited {
    Desk::new().run(flags, &[])
}

fn audit_file(form: &str, content: impl AsRef<[u8]>, claim: &str) -> Audited {
    Desk::new().with("noise", content).run(&format!("--{form} noise {claim}"), &[])
}

fn rows(histogram: &str) -> impl Iterator<Item = (i64, u64)> {
    let cells = histogram.lines().skip(1).filter_map(|line| line.split_once(','));
    cells.map(|(value, count)| (value.parse().unwrap(), count.parse().unwrap()))
}

fn rewritten(row: impl Fn(i64, u64) -> String) -> String {
    rows(SOUND).map(|(value, count)| row(value, count)).collect()
}

/// Evenly spaced quantiles of the Laplace law of scale 1.
fn quantiles() -> impl Iterator<Item = f64> {
    (0..10_000).map(|rank| ((f64::from(rank) + 0.5) / 1e4).ln()).flat_map(|size| [size, -size])
}

#[test]
fn opendp_s_fault_fails_both_questions_with_its_witness() {
    let desk = Desk::new().with("noise", FAULTY);
    let found = desk.run(&format!("--histogram noise --out evidence {LAPLACE}"), &[]);
    assert_eq!((found.status, found.verdicts()), (1, ["fail", "fail"]));
    // The true epsilon is 0.2661, between the noise values 8 and 9.
    assert!((0.15..0.2661).contains(&found.bound()), "{}", found.bound());
    let reason = found.record["reasons"][1].as_str().unwrap();
    assert!(reason.contains("are 9 show") || reason.contains("are -8 show"), "{reason}");
    let read = |name| fs::read_to_string(desk.0.path().join("evidence").join(name)).unwrap();
    assert_eq!(serde_json::from_str::<Record>(&read("record.json")).unwrap().false_alarm_rate, Some(1e-3));
    assert_eq!(read("report.html").matches("class=\"chart\"").count(), 4);
}

#[test]
fn the_questions_are_answered_separately() {
    let verdicts =
        |claim, expected| assert_eq!(audit_file("histogram", SOUND, claim).verdicts(), expected, "{claim}");
    verdicts(LAPLACE, ["pass", "pass"]);
    verdicts("--mechanism discrete-laplace --scale 10 --epsilon 0.05", ["pass", "fail"]);
    verdicts("--mechanism discrete-laplace --scale 10 --epsilon 0.097", ["pass", "fail"]);
    verdicts("--mechanism discrete-laplace --scale 10 --epsilon 0.1 --sensitivity 2", ["pass", "fail"]);
    verdicts("--mechanism discrete-laplace --scale 9.8", ["fail", "pass"]);
    // The fault's epsilon is 0.1 at a delta of 0.0094.
    let at_delta = |delta| audit_file("histogram", FAULTY, &format!("{LAPLACE} --delta {delta}"));
    assert_eq!(at_delta("0.01").verdicts(), ["fail", "pass"]);
    assert_eq!(at_delta("0.002").verdicts(), ["fail", "fail"]);
}

#[test]
fn histograms_read_the_same_however_they_were_saved() {
    let clean = audit_file("histogram", SOUND, LAPLACE);
    let thousands = |count: u64, mark| match count {
        ..1000 => count.to_string(),
        _ => format!("{}{mark}{:03}", count / 1000, count % 1000),
    };
    let utf16 = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    for saved in [
        rewritten(|value, count| format!("{value} {count}\n")).into(),
        format!(
            "\u{feff}Run 7, 2 May\r\n\r\nValue;Count\r\n{}",
            rewritten(|v, c| format!("{v},0;{c}\r\n;\r\n"))
        )
        .into(),
        format!("count,value\n{}", rewritten(|value, count| format!("{count},{value}\n"))).into(),
        format!(",value,count\n{}", rewritten(|v, c| format!("{},{v},{c}\n", v + 500))).into(),
        format!("# noise n\n{}", rewritten(|v, c| format!("{:.6e} {:.6e}\n", v as f64, c as f64))).into(),
        rewritten(|value, count| format!("{value};{}\n", thousands(count, '.'))).into(),
        rewritten(|value, count| format!("{value},\"{}\"\n", thousands(count, ','))).into(),
        rewritten(|value, count| format!("{value}.000,{count}.000\r")).into(),
        format!(
            "scale,10\nvalue,count,note\n{}",
            rewritten(|v, c| format!("{v},{c},ok\n")).replace('-', "\u{2212}")
        )
        .into(),
        utf16(format!("\u{feff}{}", SOUND.replace(',', "\t"))),
    ] {
        let found = audit_file("histogram", &saved, LAPLACE);
        let start = String::from_utf8_lossy(&saved[..60]);
        assert!(found.section(0) == clean.section(0), "{start}: {}", found.errors);
    }
}

#[test]
fn samples_read_the_same_however_they_were_saved() {
    let claim = "--mechanism laplace --scale 1";
    let saved = |line: &dyn Fn(f64) -> String| quantiles().map(line).collect::<String>();
    let clean = audit_file("samples", saved(&|x| format!("{x}\n")), claim);
    assert_eq!(clean.verdicts(), ["pass", "pass"]);
    for text in [
        saved(&|x| format!("{x:.18e}\n")),
        format!("Noise, run 7\nvalue\n{}", saved(&|x| format!("{x}\r\n\r\n").replace('.', ","))),
        format!(",noise\n{}", saved(&|x| format!("7,{x}\n"))),
    ] {
        let found = audit_file("samples", &text, claim);
        assert!(found.section(0) == clean.section(0), "{}: {}", &text[..60], found.errors);
    }
    // Few decimals are a way of saving, and no fault of the noise.
    assert_eq!(audit_file("samples", saved(&|x| format!("{x:.1}\n")), claim).verdicts(), ["pass", "pass"]);
    assert_eq!(audit_file("samples", saved(&|x| format!("{x:.0}\n")), claim).verdicts()[0], "fail");
}

#[test]
fn real_noise_may_come_in_even_bins() {
    let binned = |width: f64, from: f64, scale: f64| {
        let centre = |x: f64| (((scale * x - from) / width).floor() + 0.5) * width + from;
        let rows: String = quantiles().map(|x| format!("{:.4},1\n", centre(x))).collect();
        audit_file("histogram", rows, "--mechanism laplace --scale 1")
    };
    for from in [0.0, 0.125] {
        assert_eq!(binned(0.25, from, 1.0).verdicts(), ["pass", "pass"]);
        assert_eq!(binned(0.25, from, 1.1).verdicts()[0], "fail");
    }
    assert_eq!(binned(0.3, 0.0, 1.0).verdicts(), ["pass", "pass"]);
    assert!(binned(0.25, 0.07, 1.0).errors.contains("even bins"));
}

#[test]
fn a_neighbour_s_file_shows_the_precision_leak() {
    let added_to = |answer: f64| quantiles().map(|x| format!("{}\n", answer + x)).collect::<String>();
    let desk = Desk::new().with("zero", added_to(0.0)).with("one", added_to(1.0));
    let found = desk.run("--samples zero --neighbour one --mechanism laplace --scale 1", &[]);
    assert_eq!(found.verdicts(), ["pass", "fail"]);
    assert!(found.record["reasons"][0].as_str().unwrap().contains("no multiple of 2^-53"));
}

#[test]
fn bad_input_names_its_cause() {
    for (form, content, claim, cause) in [
        ("samples", "", LAPLACE, "no numbers"),
        ("samples", "1\n2\nnan\n", LAPLACE, "line 3"),
        ("samples", "1x\n2\n3\n", LAPLACE, "line 1"),
        ("samples", SOUND, LAPLACE, "--histogram"),
        ("samples", "0,17\n1,5\n", LAPLACE, "--histogram"),
        ("samples", "1,234\n2,500\n", "--mechanism laplace --scale 1", "decimals or thousands"),
        (
            "samples",
            "id,noise\n1,4\n2,5\n3,1\nTotal,10\n",
            "--mechanism laplace --scale 1 --column noise",
            "line 5",
        ),
        ("histogram", "value,count\n,5\n1,2\n2,2\n", LAPLACE, "line 2"),
        ("histogram", "1\n2\n", LAPLACE, "a value and a `count`"),
        ("histogram", "0,5\n1,-2\n", LAPLACE, "line 2"),
        ("histogram", "0,5\n1,2\nTotal,7\n", LAPLACE, "line 3"),
        ("histogram", "0,5\n#DIV/0!,2\n2,1\n", LAPLACE, "line 2"),
        ("samples", "noise\n#DIV/0!\n2\n1\n", LAPLACE, "line 2"),
        ("histogram", "0 5\n#N/A 2\n2 1\n", LAPLACE, "line 2"),
        ("histogram", "<-5,2\n0,5\n1,4\n", LAPLACE, "line 1"),
        ("histogram", "-1,\n0,5\n1,4\n", LAPLACE, "line 1"),
        ("samples", "1\n#NV\n3\n", LAPLACE, "line 2"),
        ("samples", "noise\nabout 5\n2\n1\n", LAPLACE, "line 2: `about 5`"),
        ("samples", "1.5\n1,234\n3.5\n", "--mechanism laplace --scale 1", "line 2: `1,234`"),
        ("samples", "1,5\n1.234\n3,5\n", "--mechanism laplace --scale 1", "line 2: `1.234`"),
        ("samples", &"1\x002\x00\n\x00".repeat(9), LAPLACE, "UTF-16"),
        ("histogram", "0,1e16\n", LAPLACE, "10^15"),
        ("samples", "1\n", "--mechanism gaussian --scale 1 --epsilon 1", "--delta"),
        ("samples", "1\n", "--mechanism laplace --scale 0", "scale"),
        ("samples", "1\n", "--mechanism discrete-laplace --scale 1 --sensitivity 0.5", "whole"),
    ] {
        let found = audit_file(form, content, claim);
        assert!(found.status == 2 && found.errors.contains(cause), "{content:.20}: {}", found.errors);
    }
}

#[test]
fn lines_that_are_passed_over_are_owned_up_to() {
    let found = audit_file("samples", "noise\nlost\n2\n1\n", LAPLACE);
    let read_as = found.record["captures"][0]["read_as"].as_str().unwrap();
    assert!(read_as.contains("2 lines of title or header skipped, down to `lost`"), "{read_as}");
}

#[test]
fn too_little_evidence_is_inconclusive_unless_it_already_fails() {
    assert_eq!(audit_file("samples", "3\n-7\n0\n12\n", LAPLACE).status, 3);
    assert_eq!(audit_file("histogram", "0,0\n", LAPLACE).status, 3);
    assert_eq!(audit_file("histogram", "0,1000000\n", "--mechanism discrete-laplace --scale 0.01").status, 3);
    let uncentred = audit_file("samples", "10003\n9993\n10000\n", LAPLACE);
    assert!(uncentred.status == 1 && uncentred.record["reasons"][0].as_str().unwrap().contains("--answer"));
}

#[test]
fn faults_that_wide_cells_would_hide_are_found() {
    for stray in ["-1000000000000,1\n", "0.5,1\n"] {
        assert_eq!(audit_file("histogram", format!("{SOUND}{stray}"), LAPLACE).verdicts()[0], "fail");
    }
    let clamped = rewritten(|value, count| format!("{},{count}\n", value.clamp(-80, 80)));
    assert_eq!(audit_file("histogram", clamped, LAPLACE).verdicts(), ["fail", "fail"]);
    let even: String = quantiles().map(|x| format!("{}\n", 2.0 * (5e5 * x).round())).collect();
    assert_eq!(audit_file("samples", even, "--mechanism discrete-laplace --scale 1e6").verdicts()[0], "fail");
}

#[test]
fn the_sweep_finds_what_scale_1_hides() {
    let flags = "--library dashu-division --mechanism discrete-laplace --scale 1 --draws 2e5";
    assert_eq!(audit(&format!("{flags} --no-sweep")).status, 0);
    assert_eq!(audit(flags).verdicts(), ["fail", "pass"]);
}

#[test]
fn the_trace_names_the_first_bad_layer() {
    let found = audit(&format!("--library dashu-division {LAPLACE} --draws 1e5 --no-sweep --trace"));
    let reason = found.record["reasons"].as_array().unwrap().last().unwrap().as_str().unwrap();
    assert!(["bernoulli_exp1", "0.6695", "0.6643"].iter().all(|part| reason.contains(part)), "{reason}");
    let sound = audit(&format!("--library built-in {LAPLACE} --draws 1e4 --trace"));
    assert_eq!((sound.status, &sound.section(3)["verdict"]), (0, &"measured".into()));
}

#[test]
fn built_in_samplers_pass_and_their_faulty_variants_fail() {
    for mechanism in ["discrete-laplace", "discrete-gaussian"] {
        for (library, status) in [("built-in", 0), ("double-zero", 1), ("scale-off", 1), ("rounded", 1)] {
            let found = audit(&format!(
                "--library {library} --mechanism {mechanism} --scale 1 --draws 3e5 --no-sweep"
            ));
            assert_eq!(found.status, status, "{library}, {mechanism}: {}", found.errors);
        }
    }
}

#[test]
fn noise_added_in_doubles_fits_and_leaks() {
    for mechanism in ["laplace", "gaussian"] {
        let found = audit(&format!("--library built-in --mechanism {mechanism} --scale 2 --draws 5e4"));
        assert_eq!(found.verdicts(), ["pass", "fail"]);
        assert_eq!(found.section(1)["results"]["audit"]["privacy"]["witnesses"][0]["kind"], "precision");
    }
}

#[test]
fn a_capture_is_recorded_and_running_out_of_it_is_an_error() {
    let mut generate = Command::new(env!("CARGO_BIN_EXE_entrospec"));
    let desk = Desk::new().with(
        "bits",
        generate.args(["generate", "sha256-ctr", "--bytes", "140000"]).output().unwrap().stdout,
    );
    let flags = format!("--library geometric --entropy bits --no-sweep {LAPLACE} --draws");
    let enough = desk.run(&flags, &["10000"]);
    assert!(enough.status == 0 && enough.record["captures"][0]["sha256"].is_string(), "{}", enough.errors);
    assert_eq!(desk.run(&flags, &["10001"]).status, 2);
}

#[cfg(unix)]
#[test]
fn a_command_is_filled_in_swept_and_checked() {
    let desk = Desk::new();
    let exec = |command: &str| desk.run(&format!("{LAPLACE} --draws 2e4 --timeout 20 --exec"), &[command]);
    let awk = "awk 'BEGIN { srand(1); for (i = 0; i < {count}; i++) \
               print ANSWER + int(-{scale} * log(1 - rand())) - int(-{scale} * log(1 - rand())) }'";
    let sound = exec(&awk.replace("ANSWER", "{answer}"));
    assert_eq!((sound.status, sound.section(0)["checks"].as_array().unwrap().len()), (0, 6));
    assert_eq!(exec(&awk.replace("ANSWER", "9 * {answer}")).verdicts(), ["fail", "fail"]);
    assert_eq!(exec("yes 0").verdicts(), ["fail", "fail"]);
    assert_eq!(exec("echo 1; echo 2").status, 3);
    let broken = exec("echo 1; echo no luck >&2; exit 7");
    assert!(broken.status == 4 && broken.errors.contains("ends: no luck"), "{}", broken.errors);
}
