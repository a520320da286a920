//! A record of any kind, or a saved network, as someone has edited it; then every form of its page.
#![no_main]

use entrospec_core::record::bench::Benchmark;
use entrospec_core::record::conditioning::ConditioningRecord;
use entrospec_core::record::conformance::Conformance;
use entrospec_core::record::cutoffs::CutoffsRecord;
use entrospec_core::record::qrng::ModelRecord;
use entrospec_core::record::simulation::SimulationRecord;
use entrospec_core::record::{Record, Results, Run, Verdict};
use entrospec_fuzz::{json, render, surviving};
use entrospec_procedures::compare;
use entrospec_procedures::wide::SavedNetwork;
use entrospec_report as report;
use report::page::Page;
use serde::de::DeserializeOwned;
use serde_json::Value;

fn show<R: DeserializeOwned>(stored: &Value, page: fn(&R) -> Page) -> Option<R> {
    let record = R::deserialize(stored).ok()?;
    render(&page(&record), Verdict::Pass);
    Some(record)
}

fn export_and_judge_again(record: Record) {
    for section in record.captures.iter().flat_map(|capture| &capture.sections) {
        if let Results::Sp800_22(results) = &section.results {
            report::sp800_22::final_analysis_report(results, "capture");
        }
    }
    // Without its flags a record is no repeat of itself, so every test of a comparison runs.
    let other = Record { run: Run::default(), ..record.clone() };
    compare::evidence(&record, &other, 1e-3);
    Record::of_campaign(record.run, record.captures, record.set, record.unread);
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| surviving(input, || {
    let Ok(stored) = serde_json::from_slice::<Value>(input) else { return };
    if stored.get("parents").is_some() {
        let _ = SavedNetwork::parse(input);
    }
    if let Some(record) = show::<Conformance>(&stored, report::conformance::page) {
        report::conformance::junit(&record);
        compare::conformance(&record, &record);
    }
    show::<Benchmark>(&stored, report::bench::page).map(|record| compare::benchmarks(&record, &record));
    match stored.get("command").and_then(Value::as_str).unwrap_or_default() {
        "entropy conditioning" => drop(show::<ConditioningRecord>(&stored, report::conditioning::page)),
        "cutoffs" => drop(show::<CutoffsRecord>(&stored, report::cutoffs::page)),
        "qrng model" => drop(show::<ModelRecord>(&stored, report::qrng::page)),
        _ if stored.get("simulation").is_some() => {
            drop(show::<SimulationRecord>(&stored, report::simulation::page))
        }
        _ => drop(show::<Record>(&stored, report::evidence::page).map(export_and_judge_again)),
    }
}));

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    json::mutate(data, size, most, seed)
});
