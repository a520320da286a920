use entrospec_core::record::{Record, Verdict};
use entrospec_report::evidence;
use serde_json::json;

use crate::{Desk, HOSTILE, assert_in_order};

#[test]
fn each_section_has_its_method_threshold_and_plot() {
    let desk = Desk::new();
    desk.run("generate sha256-ctr --bytes 130000 -o a.bin");
    desk.run("qualify a.bin --bits 1 --claim 0.5 --out out");
    let (html, record) = (desk.read("out/report.html"), desk.json("out/record.json"));
    for title in ["SP 800-22", "Min-entropy", "Rabbit", "Alphabit", "Health tests"] {
        let section = html.split("<h2>").find(|part| part.starts_with(title)).unwrap();
        assert_in_order(section, &["Method: ", "Threshold: ", "class=\"chart\""]);
    }
    let hash = record["captures"][0]["sha256"].as_str().unwrap();
    assert_in_order(
        &html,
        &["<p>PASS.", "<li>", "<h2>Overview", "<h2>Health", "<h2>Provenance", hash, "Made by"],
    );
}

#[test]
fn five_hundred_captures_stay_readable_and_the_failure_is_found() {
    let desk = Desk::new();
    let [good, bad] = ["sha256-ctr", "biased --set p=0.4"].map(|source| {
        let ran = desk.run(&format!(
            "battery sp800-22 --source {source} --bytes 2000 --sequence-bits 1000 --tests frequency --json"
        ));
        serde_json::from_str::<Record>(&ran.stdout).unwrap()
    });
    let record = |failing: usize| {
        let captures = (0..500).map(|index| {
            let mut capture = if index == failing { &bad } else { &good }.captures[0].clone();
            capture.capture.name = format!("file-{index}.bin");
            capture
        });
        Record::new(good.run.clone(), captures.collect())
    };
    let page = evidence::page(&record(417));
    let (terminal, html) = (page.terminal(), page.html(Verdict::Fail));
    assert!(terminal.lines().count() < 30, "{terminal}");
    assert_in_order(&terminal, &["file-417.bin | FAIL", "\nFAIL.", "Of 500 captures: 1 fail, 499 pass."]);
    assert_in_order(
        &html,
        &["file-499.bin", " open><summary>Capture file-417.bin", "<h2>Provenance", "file-499.bin"],
    );
    assert_eq!(html.matches("class=\"chapter\"").count(), 24);
    assert_in_order(&evidence::page(&record(500)).terminal(), &["SP 800-22: 500 pass."]);
}

#[test]
fn a_hostile_name_stays_text_in_every_output() {
    let desk = Desk::new();
    desk.run("generate biased --set p=0.3 --bytes 4000 -o NAME");
    desk.run("generate biased --set p=0.4 --bytes 4000 -o 2.NAME");
    let case = json!([{
        "id": "a", "cite": {"doc": HOSTILE, "at": HOSTILE}, "procedure": "sp800-22/frequency",
        "input": {"inline": "1011010101"}, "expect": {"p": [{"value": 0.5, "abs": 1e-6}]},
    }]);
    let group = json!({"section": HOSTILE, "cases": case});
    desk.write(&format!("specs/{HOSTILE}.yaml"), group.to_string());
    desk.write(&format!("all/{HOSTILE}.json"), "{");
    let mut outputs = Vec::new();
    for (command, status, files) in [
        (
            "qualify NAME 2.NAME --out all/1NAME",
            1,
            &["report.html", "report.md", "finalAnalysisReport-1.txt"][..],
        ),
        ("entropy wide NAME --bits 8 --out all/2NAME", 0, &["report.html", "report.md"]),
        ("conform --spec specs --out all/3NAME", 1, &["report.html", "report.md", "junit.xml"]),
        ("dashboard all --out NAME.d", 3, &["report.html", "report.md"]),
        ("battery sp800-22 NAME --sequence-bits 1000 --nist-report", 1, &[]),
        ("convert NAME --to hex -o hex", 0, &[]),
        ("qualify NAME.absent", 2, &[]),
        ("summary all", 3, &[]),
    ] {
        let ran = desk.run(command);
        assert_eq!(ran.status, status, "{command}: {}", ran.stderr);
        let folder = command.rsplit(' ').next().unwrap().replace("NAME", HOSTILE);
        outputs.extend(files.iter().map(|&file| (command, file, desk.read(&format!("{folder}/{file}")))));
        outputs.push(match command {
            "summary all" => (command, "summary.md", ran.stdout),
            _ => (command, "terminal.txt", ran.stdout + &ran.stderr),
        });
    }
    for (command, file, text) in outputs {
        let is_safe = match file.rsplit('.').next().unwrap() {
            "html" | "xml" => {
                !text.contains("<img") && !text.contains("*b*&amp;\n") && !text.contains("\"'|")
            }
            "md" => {
                !text.contains(" <img")
                    && !text.contains("*b*")
                    && !text.contains("'|")
                    && !text.contains("\n- =1")
            }
            _ => text.contains("<img"),
        };
        let is_one_line = !text.contains("\n- \\u{1b}") && !text.contains(['\u{1b}', '\u{202e}']);
        assert!(is_safe && is_one_line && text.contains("=1+1"), "{command}: {file}:\n{text:.3000}");
    }
}
