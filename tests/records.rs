//! A stored record opens whole: reading it and writing it again changes nothing.

use assert_cmd::cargo::cargo_bin_cmd;
use entrospec_core::record::Record;
use entrospec_core::record::conditioning::ConditioningRecord;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

fn assert_round_trip<R: DeserializeOwned + Serialize>(arguments: &str) {
    let stored = cargo_bin_cmd!().args(arguments.split(' ')).arg("--json").output().unwrap().stdout;
    let record: R = serde_json::from_slice(&stored).unwrap_or_else(|error| panic!("{arguments}: {error}"));
    assert!(
        serde_json::to_value(record).unwrap() == serde_json::from_slice::<Value>(&stored).unwrap(),
        "{arguments}"
    );
}

/// The JSON pointer of each list and whole number, in the first item of any list.
fn places(node: &Value, path: String, found: &mut Vec<String>) {
    match node {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, field)| places(field, format!("{path}/{name}"), found))
        }
        Value::Array(items) => items.iter().take(1).for_each(|item| places(item, format!("{path}/0"), found)),
        _ => {}
    }
    found.extend((node.is_array() || node.is_u64()).then_some(path));
}

#[test]
fn an_edited_record_still_gives_a_page() {
    let ideal = "--source sha256-ctr --bytes 5000";
    for arguments in [
        format!("battery sp800-22 {ideal} --sequence-bits 4000 --tests cumulative-sums --detail"),
        format!(
            "entropy wide {ideal} --bits 4 --generations 2 --partition 1-2/3-4 --manipulate correlation-m4"
        ),
        format!("entropy counters {ideal} --symbols 10 --sequences 4 --runs 10"),
        format!("monitor {ideal} --profile nist --forward"),
        "audit --library built-in --mechanism discrete-laplace --scale 1 --draws 1e3 --no-sweep".into(),
    ] {
        let output = cargo_bin_cmd!().args(arguments.split(' ')).arg("--json").output().unwrap();
        let text = if arguments.contains("--forward") { output.stderr } else { output.stdout };
        let stored: Value =
            serde_json::from_slice(&text).unwrap_or_else(|error| panic!("{arguments}: {error}"));
        let mut paths = Vec::new();
        places(&stored, String::new(), &mut paths);
        let edits = [json!(0), json!(u64::MAX), json!([]), json!(vec![u64::MAX; 70])];
        let mut shown = 0;
        for (path, edit) in paths.iter().flat_map(|path| edits.iter().map(move |edit| (path, edit))) {
            let mut edited = stored.clone();
            *edited.pointer_mut(path).unwrap() = edit.clone();
            let Ok(record) = serde_json::from_value::<Record>(edited) else { continue };
            assert!(
                entrospec_report::evidence::page(&record).html(record.verdict).contains("</html>"),
                "{path}"
            );
            shown += 1;
        }
        assert!(shown >= paths.len(), "{arguments}");
    }
}

#[test]
fn every_kind_of_record_survives_a_round_trip() {
    let ideal = "--source sha256-ctr --bytes 5000";
    let stuck = "--source biased --set p=0 --bytes 125000 --bits 1";
    let commands = ["qualify", "battery sp800-22 --sequence-bits 4000", "entropy non-iid", "entropy iid"];
    let on_captures =
        commands.iter().flat_map(|command| [ideal, stuck].map(|input| format!("{command} {input} --detail")));
    let others = [
        format!("entropy restart {stuck} --claim 0.5"),
        format!("entropy frequencies {stuck}"),
        "audit --library built-in --mechanism laplace --scale 1 --draws 2e4 --no-sweep".into(),
        "audit --library double-zero --mechanism discrete-laplace --scale 2 --draws 2e4 --trace".into(),
    ];
    on_captures.chain(others).for_each(|arguments| assert_round_trip::<Record>(&arguments));
    assert_round_trip::<ConditioningRecord>(
        "entropy conditioning --n-in 4096 --n-out 256 --nw 256 --h-in 4000 --vetted",
    );
}
