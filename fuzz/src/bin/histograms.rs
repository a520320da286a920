//! Two bytes of options, then an audit's samples or histogram, through to its verdict and page.
#![no_main]

use entrospec_core::capture::RealTable;
use entrospec_core::record::audit::Mechanism;
use entrospec_core::record::{Assessment, CaptureInfo, Record, Run, Verdict};
use entrospec_fuzz::{Trickle, render, surviving};
use entrospec_procedures::dp::audit::{Audit, Evidence, LEAST_SAMPLES, Outputs, Stated, Tally};

fn outputs(table: RealTable, text: &[u8], answer: f64) -> Result<Outputs, String> {
    let mut tally = Tally::around(answer);
    table.read(Trickle::new(text, usize::MAX), |value, count| {
        assert!(value.is_finite());
        tally.add(value, count).map(|()| true)
    })?;
    let outputs = tally.finish()?;
    if table.histogram && !table.whole { outputs.binned(answer) } else { Ok(outputs) }
}

fn audit([form, claim]: [u8; 2], text: &[u8]) -> Option<()> {
    let mechanism = Mechanism::ALL[usize::from(claim % 8) % Mechanism::ALL.len()];
    let scale = [10.0, 1.0, 0.3, 100.0, 1e-9, 1e4, 1e9, 1e100][usize::from(claim / 8 % 8)];
    let answer = [0.0, 7.0, -1e3, 1e11][usize::from(claim / 64)];
    let column = [None, Some("1"), Some("2"), Some("value")][usize::from(form / 2 % 4)];
    let table = RealTable { histogram: form & 1 > 0, whole: mechanism.is_integer(), column };
    // A NUL starts the neighbour's file.
    let mut files = text.splitn(1 + usize::from(form / 8 % 2), |&byte| byte == 0);
    let first = outputs(table, files.next()?, answer).ok()?;
    let second = files.next().and_then(|text| outputs(table, text, answer + 1.0).ok());
    let samples = first.samples();
    let stated = Stated {
        mechanism,
        scale: Some(scale),
        epsilon: None,
        delta: None,
        sensitivity: None,
        answer: Some(answer),
    };
    let sections = Audit::new(stated, None).ok()?.judge(Evidence::new(first, second), None);
    let capture =
        CaptureInfo { name: "noise".into(), read_as: "text".into(), sample_bits: 0, bits: 0, sha256: None };
    let run = Run { command: "audit".into(), ..Run::default() };
    let record = Record::new(run, vec![Assessment::new(capture, sections)]);
    assert!(record.verdict != Verdict::Pass || samples >= LEAST_SAMPLES, "too few samples pass");
    render(&entrospec_report::evidence::page(&record), record.verdict);
    serde_json::from_value::<Record>(serde_json::to_value(&record).unwrap()).expect("the record reopens");
    Some(())
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| surviving(input, || {
    input.split_first_chunk().and_then(|(&options, text)| audit(options, text));
}));
