//! The committed conformance table is current.
//!
//! No case runs twice for it. The table is rendered from the outcomes that the gate demands, and each case's own trial
//! holds it to its outcome, so both halves work alone, under a filter or in a process each.

use std::collections::BTreeSet;
use std::fs;
use std::sync::LazyLock;

use entrospec::embedded::{self, Tallies};
use entrospec_core::record::Verdict;
use entrospec_core::record::conformance::{CaseResult, Conformance, Outcome};
use entrospec_report::conformance;
use entrospec_report::page::Block;
use entrospec_runner::conform::{Judge, Run};
use entrospec_runner::judge::judge;
use entrospec_runner::spec::{Case, Catalogue, Tier};
use entrospec_runner::subject::{BuiltIn, Subject};
use libtest_mimic::Failed;

const TABLE: &str = "reports/conformance.md";
const TALLIES: &str = "reports/conformance.json";
const RENEW_VARIABLE: &str = "ENTROSPEC_RENEW";

/// Only a run can tell which cases a hardware model lacks the range for.
static OUT_OF_RANGE: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let tallies = fs::read(TALLIES).ok().and_then(|text| serde_json::from_slice::<Tallies>(&text).ok());
    tallies.unwrap_or_default().out_of_range
});

static TABLED: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let cases = without_samples().cases(None).expect("the specs have loaded once");
    cases.into_iter().filter(is_tabled).map(|case| case.id).collect()
});

fn without_samples() -> Catalogue {
    embedded::catalogue(Some("no folder of samples".into()))
}

fn is_tabled(case: &Case) -> bool {
    case.tier == Tier::Gate && case.missing_sample().is_none()
}

pub fn trial_name(id: &str, implementation: &str) -> String {
    format!("{id}::{implementation}")
}

fn stale(file: &str) -> Failed {
    format!("{file} is stale. Renew it with: {RENEW_VARIABLE}=1 cargo test --test gate reports::").into()
}

pub fn check_result(case: &Case, result: &CaseResult) -> Result<(), Failed> {
    let is_listed = OUT_OF_RANGE.contains(&trial_name(&case.id, &result.implementation));
    let agrees = is_listed == (result.outcome == Outcome::Unsupported);
    if agrees || !TABLED.contains(&case.id) { Ok(()) } else { Err(stale(TABLE)) }
}

pub fn check_or_renew() -> Result<(), Failed> {
    if std::env::var_os(RENEW_VARIABLE).is_none() {
        let is_stale = |(path, text): &(&str, String)| {
            !fs::read_to_string(path).is_ok_and(|committed| committed.lines().eq(text.lines()))
        };
        return files(demanded)?.into_iter().find(is_stale).map_or(Ok(()), |(path, _)| Err(stale(path)));
    }
    Ok(files(judge)?.into_iter().try_for_each(|(path, text)| fs::write(path, text))?)
}

fn owns(implementation: &str, case: &Case) -> bool {
    static SUBJECTS: LazyLock<Vec<BuiltIn>> = LazyLock::new(embedded::subjects);
    SUBJECTS.iter().any(|own| own.identity().name == implementation && own.owns(&case.call.procedure))
}

fn demanded(case: &Case, subject: &dyn Subject) -> CaseResult {
    let implementation = subject.identity().name;
    let runs = owns(&implementation, case) && !OUT_OF_RANGE.contains(&trial_name(&case.id, &implementation));
    let outcome = if runs { Outcome::Pass } else { Outcome::Unsupported };
    CaseResult { implementation, outcome, shared: false, partial: false, detail: String::new() }
}

fn files(judge: Judge) -> Result<[(&'static str, String); 2], Failed> {
    let catalogue = without_samples();
    let mut cases = catalogue.cases(None)?;
    let ledger = catalogue.ledger(None, &cases)?;
    cases.retain(is_tabled);
    let subjects: Vec<Box<dyn Subject>> =
        embedded::subjects().into_iter().map(|own| Box::new(own) as _).collect();
    let run = Run { cases: &cases, subjects: &subjects, tier: Tier::Gate, filter: None, ledger };
    let record = run.conform_by(judge, || ());
    let mut page = conformance::page(&record);
    if record.verdict != Verdict::Pass {
        return Err(format!("only a pass is committed\n{}", page.terminal()).into());
    }
    page.blocks.insert(1, Block::Paragraph("Cases that read public sample files are left out.".into()));
    Ok([(TABLE, page.markdown()), (TALLIES, serde_json::to_string_pretty(&tallies(&cases, &record))? + "\n")])
}

fn tallies(cases: &[Case], record: &Conformance) -> Tallies {
    let mut tallies = Tallies::default();
    for (case, results) in cases.iter().zip(record.cases.iter().map(|case| &case.results)) {
        for CaseResult { implementation, outcome, .. } in results {
            let counts = tallies.outcomes.entry(implementation.clone()).or_default();
            *counts.entry(*outcome).or_default() += 1;
            if *outcome == Outcome::Unsupported && owns(implementation, case) {
                tallies.out_of_range.insert(trial_name(&case.id, implementation));
            }
        }
    }
    tallies
}
