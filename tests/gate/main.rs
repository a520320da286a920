//! Every built-in case on every implementation that has its own code for it.
//!
//! `ENTROSPEC_TIER=full` adds the full tier, and `ENTROSPEC_SAMPLES=DIR` the cases on public sample files.

mod reports;

use std::sync::Arc;

use entrospec::embedded;
use entrospec_core::record::conformance::{CaseResult, Outcome};
use entrospec_procedures::procedure::OUT_OF_RANGE;
use entrospec_runner::judge::judge;
use entrospec_runner::spec::{Case, Tier};
use entrospec_runner::subject::{BuiltIn, Subject};
use libtest_mimic::{Arguments, Completion, Failed, Trial};

/// A hardware model may lack the range for a case, but not for one in `hardware/`, which pin the ranges' ends.
fn is_excused(case: &Case, result: &CaseResult) -> bool {
    ["fixed", "cycle"].contains(&result.implementation.as_str())
        && result.detail.contains(OUT_OF_RANGE)
        && !case.id.starts_with("hardware/")
}

fn trial(case: &Arc<Case>, subject: &BuiltIn) -> Trial {
    let (case, subject) = (case.clone(), subject.clone());
    Trial::ignorable_test(reports::trial_name(&case.id, &subject.identity().name), move || {
        let result = judge(&case, &subject);
        let completion = match result.outcome {
            Outcome::Pass => Completion::Completed,
            Outcome::Unsupported if is_excused(&case, &result) => Completion::ignored_with(&result.detail),
            other => return Err(format!("{}: {}: {}", case.file, other.words(), result.detail).into()),
        };
        reports::check_result(&case, &result).map(|()| completion)
    })
}

fn every_case(name: &str, cases: &[Arc<Case>], holds: impl Fn(&Case) -> bool) -> Trial {
    let ids: Vec<&str> = cases.iter().filter(|case| !holds(case)).map(|case| case.id.as_str()).collect();
    let result = if ids.is_empty() { Ok(()) } else { Err(Failed::from(ids.join(", "))) };
    Trial::test(format!("specs::every_case_{name}"), || result)
}

fn trials() -> Result<Vec<Trial>, Failed> {
    let tier = std::env::var("ENTROSPEC_TIER").map_or(Ok(Tier::Gate), |name| name.parse())?;
    let has_samples = std::env::var_os(embedded::SAMPLES_VARIABLE).is_some();
    let catalogue = embedded::catalogue(None);
    let schema = catalogue.schema();
    let subjects = embedded::subjects();
    let cases = catalogue.cases(None)?;
    let ledger = catalogue.ledger(None, &cases);
    let open: Vec<String> = ledger.iter().flatten().flat_map(|coverage| coverage.open.clone()).collect();
    let workloads =
        catalogue.workloads(None)?.into_iter().map(|workload| Case { tier: Tier::Full, ..workload });
    let cases: Vec<Arc<Case>> = cases.into_iter().chain(workloads).map(Arc::new).collect();
    let owners = |case: &Case| -> Vec<&BuiltIn> {
        subjects.iter().filter(|subject| subject.owns(&case.call.procedure)).collect()
    };
    let mut trials = vec![
        Trial::test("ledger::covers_the_three_documents", || {
            let documents: Vec<String> = ledger?.into_iter().map(|coverage| coverage.doc).collect();
            assert_eq!(documents, ["bayes", "quantile", "thesis"]);
            Ok(())
        }),
        Trial::test("ledger::has_no_open_entry", move || {
            if open.is_empty() { Ok(()) } else { Err(format!("open: {}", open.join(", ")).into()) }
        }),
        Trial::test("specs::schema_is_current", move || {
            let committed: serde_json::Value = serde_json::from_str(include_str!("../../spec/schema.json"))?;
            let advice = "spec/schema.json is stale: cargo run -q -- conform --schema > spec/schema.json";
            if committed == schema { Ok(()) } else { Err(advice.into()) }
        }),
        Trial::test("reports::conformance_is_current", reports::check_or_renew),
        every_case("has_a_citation", &cases, |case| !case.cite.is_empty()),
        every_case("has_a_provenance", &cases, |case| {
            case.provenance.as_ref().is_some_and(|p| !p.is_empty())
        }),
        every_case("has_an_implementation", &cases, |case| !owners(case).is_empty()),
    ];
    for case in cases.iter().filter(|case| case.tier <= tier) {
        if has_samples || case.missing_sample().is_none() {
            trials.extend(owners(case).into_iter().map(|subject| trial(case, subject)));
        }
    }
    Ok(trials)
}

fn main() -> std::process::ExitCode {
    let trials = trials().unwrap_or_else(|cause| vec![Trial::test("specs::load", || Err(cause))]);
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
