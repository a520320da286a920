use std::fs;
use std::process::Stdio;

use super::{Lab, PROFILE, clean};

const QUALIFY: &str = "qualify a b c --profile quick.yaml";
/// Three captures, Alphabit's nine tests, and the other battery as one.
const JOBS: usize = 13;

fn jobs(lab: &Lab, folder: &str) -> Vec<std::path::PathBuf> {
    let files =
        fs::read_dir(lab.path(folder).join("jobs")).into_iter().flatten().map(|entry| entry.unwrap().path());
    files.filter(|path| path.extension().is_some_and(|end| end == "jsonl")).collect()
}

#[test]
fn a_killed_campaign_resumes_to_the_same_record() {
    let lab = Lab::new();
    lab.write("b", clean(2, 1_000_000));
    let whole = lab.run(&format!("{QUALIFY} --json")).expect(0, "").out;
    let mut child =
        lab.command(&format!("{QUALIFY} --out out --threads 1")).stdout(Stdio::null()).spawn().unwrap();
    while jobs(&lab, "out").is_empty() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    let finished = jobs(&lab, "out").len();
    lab.run(&format!("{QUALIFY} --out out")).expect(0, &format!("resumed: {finished} job"));
    assert_eq!(lab.read("out/record.json"), whole);

    // Neither a cut file nor an edited one is believed.
    let files = jobs(&lab, "out");
    assert_eq!(files.len(), JOBS);
    fs::write(&files[0], &fs::read(&files[0]).unwrap()[..100]).unwrap();
    fs::write(&files[1], fs::read_to_string(&files[1]).unwrap().replacen("0.", "0.1", 1)).unwrap();
    assert_eq!(lab.run(&format!("{QUALIFY} --out out --json")).expect(0, "resumed: 11 jobs").out, whole);
}

#[test]
fn a_changed_capture_or_parameter_gets_no_old_result() {
    let lab = Lab::new();
    let is_fresh = |flags: &str, resumed: Option<&str>| {
        let again = lab.run(&format!("{QUALIFY}{flags} --out out --json"));
        assert_eq!(again.out, lab.run(&format!("{QUALIFY}{flags} --json")).out);
        assert_eq!(
            again.err.trim(),
            resumed.map_or(String::new(), |jobs| format!("resumed: {jobs} had finished before"))
        );
    };
    is_fresh("", None);
    is_fresh(" --threads 1", Some("13 jobs"));
    lab.flip_a_bit("b");
    is_fresh("", Some("2 jobs"));
    is_fresh(" --lsb-first", None);
    lab.write("quick.yaml", PROFILE.replace("20000", "25000"));
    is_fresh("", None);
    lab.write("own.yaml", super::BATTERY.replace("64000", "32000"));
    is_fresh("", None);
}

#[test]
fn an_unreadable_file_stops_nothing_and_is_no_pass() {
    let lab = Lab::new();
    lab.write("empty", "");
    let record =
        lab.run("qualify a gone empty c --profile quick.yaml --json").expect(3, "not read: gone").json();
    assert_eq!(record["verdict"], "inconclusive");
    assert_eq!([&record["captures"][1]["name"], &record["captures"][1]["verdict"]], ["c", "pass"]);
    assert_eq!([&record["unread"][0]["name"], &record["unread"][1]["name"]], ["gone", "empty"]);
    assert!(record["set"].is_null());
    lab.write("zeros", [0; 50_000]);
    lab.run("qualify zeros gone --profile quick.yaml").expect(1, "Not read: gone");
    lab.run("qualify gone empty --profile quick.yaml").expect(2, "no capture could be read");
    lab.run("qualify a /dev/urandom").expect(2, "give --bytes");
    lab.run("qualify gone --profile quick.yaml").expect(2, "gone: No such file");
}

#[test]
fn a_job_that_cannot_be_written_stops_the_run_and_loses_no_other() {
    let lab = Lab::new();
    let whole = lab.run(&format!("{QUALIFY} --out out --json")).out;
    let blocked = jobs(&lab, "out").remove(0);
    fs::remove_file(&blocked).unwrap();
    fs::create_dir(&blocked).unwrap();
    lab.run(&format!("{QUALIFY} --out out")).expect(4, "the same command resumes");
    fs::remove_dir(&blocked).unwrap();
    assert_eq!(lab.run(&format!("{QUALIFY} --out out --json")).expect(0, "resumed: 12 jobs").out, whole);
}

#[test]
fn merged_shards_are_the_whole_campaign() {
    let lab = Lab::new();
    lab.run(&format!("{QUALIFY} --out whole")).expect(0, "PASS");
    for (count, folders) in [(2, ["s1", "s2"]), (5, ["s", "s"])] {
        for number in 1..=count {
            lab.run(&format!("{QUALIFY} --shard {number}/{count} --out {}", folders[number % 2]))
                .expect(0, "merge");
        }
        lab.run(&format!("merge {} --out merged", if count == 2 { "s2 s1" } else { "s" })).expect(0, "PASS");
        for file in ["record.json", "report.html", "finalAnalysisReport-3.txt"] {
            assert!(lab.read(&format!("merged/{file}")) == lab.read(&format!("whole/{file}")), "{file}");
        }
    }
    assert_eq!(jobs(&lab, "s").len(), JOBS, "no job ran twice");
    lab.run("verify merged").expect(0, "VERIFIED");
}

#[test]
fn merge_refuses_missing_doubled_and_mismatched_shards() {
    let lab = Lab::new();
    let shard = |flags: &str| drop(lab.run(&format!("{QUALIFY} --shard {flags}")).expect(0, "Shard"));
    shard("1/2 --out one");
    lab.run("merge one").expect(2, "shard 2/2 is missing");
    lab.run("merge one one").expect(2, "shard 1/2 is given twice");
    shard("2/3 --out third");
    lab.run("merge one third").expect(2, "not the same number of shards");
    shard("2/2 --out reversed --lsb-first");
    lab.run("merge one reversed").expect(2, "not the same flags");
    lab.run("qualify a c b --profile quick.yaml --shard 2/2 --out swapped");
    lab.run("merge one swapped").expect(2, "not the same list of captures");
    shard("2/2 --out two");
    lab.run("merge one two").expect(0, "PASS");
    lab.edit("two/shard-2-of-2.json", |shard| drop(shard["set_parts"].as_array_mut().unwrap().pop()));
    lab.run("merge one two").expect(2, "not each was run once");
    shard("2/2 --out two");
    lab.flip_a_bit("a");
    lab.run("merge one two").expect(2, "a has changed since its shard ran");
    shard("2/2 --out two");
    lab.run("merge one two").expect(2, "did not read the same a");
    lab.run("merge .").expect(2, "no finished shard");
    for wrong in ["0/2", "3/2", "1", "1/0"] {
        lab.run(&format!("{QUALIFY} --shard {wrong} --out x")).expect(2, "I from 1 to N");
    }
    lab.run("qualify a - --shard 1/2 --out x").expect(2, "needs files");
}
