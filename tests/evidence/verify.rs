use std::fs;

use serde_json::Value;

use super::Lab;

#[test]
fn one_changed_bit_or_number_is_named() {
    let lab = Lab::new();
    lab.run("qualify a b --profile quick.yaml --bits 4 --out out").expect(0, "PASS");
    lab.run("verify out").expect(0, "VERIFIED");
    lab.run("verify out --impl reference").expect(0, "came out again with reference");

    let (record, report) = (lab.read("out/record.json"), lab.read("out/report.html"));
    lab.edit("out/record.json", |record| {
        let p = record.pointer_mut("/captures/1/sections/0/results/sp800-22/table/7/uniformity_p").unwrap();
        *p = (p.as_f64().unwrap() * (1.0 + 1e-11)).into();
    });
    let found = lab.run("verify out --json").expect(1, "").json();
    assert_eq!(found["differences"].as_array().unwrap().len(), 1);
    assert_eq!(
        found["differences"][0]["path"],
        "captures[1].sections[0].results.sp800-22.table[7].uniformity_p"
    );
    lab.write("out/record.json", &record);
    lab.edit("out/record.json", |record| record["conformance"]["pass"] = 1.into());
    lab.run("verify out/record.json").expect(3, "another build made it");
    lab.run("verify out").expect(1, "report.html: line");
    lab.write("out/record.json", record);

    lab.write("out/report.html", report.replacen("PASS", "FAIL", 1));
    lab.run("verify out").expect(1, "report.html: line");
    lab.write("out/report.html", report);

    lab.write("out/finalAnalysisReport-3.txt", "");
    lab.run("verify out").expect(1, "finalAnalysisReport-3.txt: it is not of this record");

    lab.flip_a_bit("b");
    lab.run("verify out --out checked").expect(1, "NOT VERIFIED. b: ");
    lab.run("summary checked").expect(0, "NOT VERIFIED. b: ");
    lab.run("verify out --out out").expect(2, "would replace this record");
}

#[test]
fn evidence_needs_only_its_captures_wherever_they_are() {
    let lab = Lab::new();
    lab.write("profiles/far.yaml", super::PROFILE.replace("own.yaml", "../own.yaml"));
    lab.run("qualify a b gone --profile quick.yaml --out near").expect(3, "");
    lab.run("qualify a b --profile profiles/far.yaml --out far").expect(0, "");
    lab.run("battery custom own.yaml a --out custom").expect(0, "");
    fs::create_dir(lab.path("moved")).unwrap();
    for name in ["a", "b", "quick.yaml", "own.yaml", "profiles"] {
        fs::rename(lab.path(name), lab.path("moved").join(name.replace("b", "renamed"))).unwrap();
    }
    lab.run("verify far").expect(3, "give it with --captures");
    for evidence in ["near", "far", "custom"] {
        lab.run(&format!("verify {evidence} --captures moved moved/renamed")).expect(0, "VERIFIED");
    }
    lab.run("verify custom --captures c").expect(1, "and the record says");
}

#[test]
fn other_commands_are_recomputed_too() {
    let lab = Lab::new();
    lab.write("noise.txt", lab.run("noise discrete-laplace --source sha256-ctr --scale 3 --count 5000").out);
    for command in [
        "battery sp800-22 a --sequence-bits 1e4 --tests runs,dft --bytes 30000",
        "entropy non-iid --source markov --set p01=0.3 --bytes 2000 --bits 1 --seed 7 --claim 0.9",
        "entropy wide a --bits 8 --generations 5 --save-network saved.json",
        "audit --samples noise.txt --mechanism discrete-laplace --scale 3",
        "audit --library built-in --mechanism discrete-laplace --scale 2 --draws 1e4 --no-sweep",
    ] {
        assert!(lab.run(&format!("{command} --out out")).status != 2, "{command}");
        lab.run("verify out/record.json").expect(0, "VERIFIED");
    }
}

#[test]
fn a_record_never_runs_a_command_or_writes_a_file() {
    let lab = Lab::new();
    lab.run("entropy wide a --bits 8 --generations 5 --out out");
    let record = lab.read("out/record.json");
    for arguments in [
        vec!["audit", "--exec=touch made", "--mechanism=laplace", "--scale=1"],
        vec!["entropy", "wide", "--bits=8", "--dot=made"],
        vec!["entropy", "wide", "--bits=8", "--dot", "made"],
        vec!["qualify", "--out=made"],
        vec!["convert", "--output=made"],
    ] {
        lab.write("out/record.json", &record);
        lab.edit("out/record.json", |record| record["arguments"] = arguments.into());
        lab.run("verify out/record.json").expect(3, "nothing was recomputed");
        assert!(!lab.path("made").exists());
    }
}

#[test]
fn a_record_without_flags_still_has_its_hashes_and_its_verdict_checked() {
    let lab = Lab::new();
    lab.write("zeros", [0; 5000]);
    lab.run("battery sp800-22 zeros --sequence-bits 1e4 --out out").expect(1, "");
    lab.edit("out/record.json", |record| drop(record.as_object_mut().unwrap().shift_remove("arguments")));
    lab.run("verify out").expect(3, "does not hold its flags");
    lab.edit("out/record.json", |record| record["verdict"] = "pass".into());
    lab.run("verify out").expect(1, "first verdict");
    lab.run("verify a").expect(2, "a: ");
}

#[test]
fn a_record_of_the_first_release_opens_whole() {
    let (lab, text) = (Lab::new(), include_str!("record-0.1.0.json"));
    let record: entrospec_core::record::Record = serde_json::from_str(text).unwrap();
    assert!(
        serde_json::to_string(&record).unwrap().parse::<Value>().unwrap() == text.parse::<Value>().unwrap()
    );
    lab.write("old/record.json", text);
    lab.run("verify old").expect(3, "does not hold its flags");
    lab.run("qualify --source biased --bytes 2000 --profile noise-source --claim 2 --out new");
    lab.run("compare old new").expect(0, "new does not differ");
}
