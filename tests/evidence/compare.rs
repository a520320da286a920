use entrospec_core::record::Record;
use entrospec_core::record::comparison::Change;
use entrospec_procedures::compare;
use serde_json::{Value, json};

use super::Lab;

fn changes(record: &Value, change: &str) -> Vec<String> {
    let figures = record["candidates"][0]["figures"].as_array().unwrap().iter();
    figures
        .filter(|figure| figure["change"] == change)
        .map(|figure| figure["name"].as_str().unwrap().into())
        .collect()
}

#[test]
fn a_manipulated_stream_is_a_regression_and_its_mend_is_none() {
    let lab = Lab::new();
    lab.write("only.yaml", "diagnosis:\n");
    lab.run("generate sha256-ctr --bytes 2e6 -o clean");
    lab.run("generate sha256-ctr --bytes 2e6 --seed 2 --manipulate flip-m64 -o flipped");
    let worse =
        changes(&lab.run("compare clean flipped --profile only.yaml --json").expect(1, "").json(), "worse");
    assert!(worse.iter().any(|name| name.contains("of 64-bit words")), "{worse:?}");
    lab.run("compare flipped clean --profile only.yaml").expect(0, "clean is better");
    lab.run("compare a b c --profile quick.yaml").expect(0, "c does not differ beyond noise");
    lab.run("compare a gone").expect(2, "gone: there is no such file");
}

/// Failing sources of one kind must not differ either, however correlated their bits are.
#[test]
fn captures_of_one_source_do_not_differ() {
    let lab = Lab::new();
    lab.write("some.yaml", "diagnosis:\nentropy:\nsp800-22: {sequence_bits: 4000}\n");
    for (source, worse) in [
        ("sha256-ctr", "biased --set p=0.52"),
        ("biased --set p=0.8", "biased --set p=0.82"),
        ("markov --set p01=0.05 --set p10=0.05", "markov --set p01=0.03 --set p10=0.03"),
    ] {
        let record = |source: &str, seed: u32| -> Record {
            let line = format!(
                "qualify --source {source} --seed {seed} --bytes 20000 --bits 1 --profile some.yaml --json"
            );
            serde_json::from_value(lab.run(&line).json()).unwrap()
        };
        let gravest = |a, b| compare::evidence(a, b, 1e-3).iter().map(|figure| figure.change).min().unwrap();
        let records: Vec<Record> = (1..=8).map(|seed| record(source, seed)).collect();
        for (at, first) in records.iter().enumerate() {
            records[..at]
                .iter()
                .for_each(|second| assert_eq!(gravest(first, second), Change::WithinNoise, "{source}"));
        }
        assert_eq!(gravest(&records[0], &record(worse, 9)), Change::Worse, "{worse}");
    }
}

#[test]
fn two_versions_of_a_library_differ_by_their_noise() {
    let lab = Lab::new();
    for version in ["0.14.0", "0.16.0"] {
        let histogram =
            format!("{}/vectors/dp/opendp-{version}-discrete-laplace.csv", env!("CARGO_MANIFEST_DIR"));
        lab.write("noise.csv", std::fs::read(histogram).unwrap());
        lab.run(&format!(
            "audit --histogram noise.csv --mechanism discrete-laplace --scale 10 --out {version}"
        ));
    }
    let worse = changes(&lab.run("compare 0.16.0 0.14.0 --json").expect(1, "").json(), "worse");
    assert!(worse.contains(&"The noise's distance from its law".into()), "{worse:?}");
    lab.run("compare 0.14.0 0.16.0").expect(0, "0.16.0 is better");
    for (seed, count) in [(1, 20_000), (2, 70_000)] {
        let noise = lab.run(&format!(
            "noise discrete-laplace --source sha256-ctr --scale 30 --count {count} --seed {seed}"
        ));
        lab.write(&format!("{seed}.txt"), noise.out);
    }
    let record =
        lab.run("compare 1.txt 2.txt --mechanism discrete-laplace --scale 30 --json").expect(0, "").json();
    assert!(changes(&record, "within-noise").contains(&"The noise's distance from its law".into()));
}

#[test]
fn on_the_same_input_any_difference_counts() {
    let lab = Lab::new();
    for implementation in ["fast", "reference"] {
        lab.run(&format!(
            "battery sp800-22 a --sequence-bits 1e5 --impl {implementation} --out {implementation}"
        ));
    }
    lab.run("compare reference fast").expect(0, "fast does not differ.");
    lab.edit("fast/record.json", |record| {
        *record.pointer_mut("/captures/0/sections/0/results/sp800-22/table/2/pooled_p").unwrap() =
            json!(0.25);
    });
    lab.run("compare reference fast").expect(1, "table[2].pooled_p");
    lab.run("entropy frequencies a --out other");
    lab.run("compare reference other").expect(3, "only the baseline has this result");
    lab.run("compare reference other --out other").expect(2, "would replace this record");
}

#[test]
fn conformance_runs_and_benchmarks_are_compared_case_by_case() {
    let lab = Lab::new();
    for name in ["old", "new"] {
        lab.run(&format!("conform thesis/grades --impl fast --out {name}")).expect(0, "");
    }
    lab.run("compare old new").expect(0, "new does not differ.");
    lab.edit("new/record.json", |run| run["cases"][0]["results"][0]["outcome"] = "fail".into());
    lab.run("compare old new --out changes").expect(1, "from pass to fail");
    lab.run("summary changes").expect(0, "new is worse in 1 figure");
    lab.run("compare new old").expect(0, "is better");

    let bench = |name: &str, machine: &str, seconds: [f64; 3]| {
        let runs = seconds.map(|seconds| json!({"seconds": seconds, "self_timed": false}));
        let record = json!({
            "schema": "entrospec-bench/1", "verdict": "measured", "tool_version": "0.1.0", "machine": machine,
            "threads": 1, "implementations": [{"name": "fast", "version": "0.1.0"}],
            "workloads": [{"id": "w", "procedure": "p", "timings": [{"implementation": "fast", "outcome": "pass", "runs": runs}]}],
        });
        lab.write(name, record.to_string());
    };
    bench("base.json", "M", [1.0, 1.1, 1.2]);
    bench("noisy.json", "M", [1.25, 1.3, 1.9]);
    bench("slow.json", "M", [1.4, 1.5, 1.5]);
    bench("elsewhere.json", "N", [3.0; 3]);
    lab.run("compare base.json noisy.json").expect(0, "does not differ beyond noise");
    lab.run("compare base.json slow.json").expect(1, "w on fast: time");
    lab.run("compare base.json elsewhere.json").expect(3, "the machines or the threads differ");
    lab.run("compare base.json old").expect(2, "a conformance run of fast, and the baseline a benchmark");
}
