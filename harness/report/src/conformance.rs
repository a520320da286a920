//! A conformance record as tables, and as JUnit.

use std::collections::BTreeMap;

use entrospec_core::record::Verdict;
use entrospec_core::record::conformance::{CaseRecord, CaseResult, Conformance, Identity, Outcome};
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use crate::errata;
use crate::page::{Block, Page};
use crate::table::{self, Table};

pub fn page(record: &Conformance) -> Page {
    let mut blocks = vec![Block::Table(sections(record))];
    blocks.extend(record.implementations.iter().filter_map(outside).map(Block::Paragraph));
    blocks.extend(legend(record).map(Block::Paragraph));
    for (heading, outcome) in [
        ("Failures", Outcome::Fail),
        ("Errors", Outcome::Error),
        ("Insufficient data", Outcome::InsufficientData),
        ("Known failures", Outcome::KnownFailure),
    ] {
        let details: Vec<_> = results(record)
            .filter(|(case, result)| result.outcome == outcome && !result.shared && !case.sample_missing)
            .map(|(case, result)| {
                (
                    format!("{} on {} ({})", case.id, result.implementation, origin(case)),
                    result.detail.clone(),
                )
            })
            .collect();
        if !details.is_empty() {
            blocks.extend([Block::Heading(heading.into()), Block::List(details)]);
        }
    }
    if !record.ledger.is_empty() {
        blocks.extend([Block::Heading("Claims ledger".into()), Block::Table(ledger(record))]);
    }
    blocks.extend(errata::blocks(record));
    Page { title: "Conformance", blocks, conclusion: conclusion(record) }
}

pub(crate) fn results(record: &Conformance) -> impl Iterator<Item = (&CaseRecord, &CaseResult)> + Clone {
    record.cases.iter().flat_map(|case| case.results.iter().map(move |result| (case, result)))
}

fn origin(case: &CaseRecord) -> String {
    if case.cite.is_empty() { case.file.clone() } else { format!("{}; {}", case.file, case.cite) }
}

/// Such as "12 pass, 1 fail, 3 shared", or "shared" alone.
fn tally<'a>(results: impl Iterator<Item = &'a CaseResult>) -> String {
    let mut counts = BTreeMap::new();
    for result in results {
        let key = if result.shared {
            (true, Outcome::Pass, false)
        } else {
            (false, result.outcome, result.partial)
        };
        *counts.entry(key).or_insert(0) += 1;
    }
    let words = counts.iter().map(|(&(shared, outcome, partial), count)| match (shared, partial) {
        (true, _) if counts.len() == 1 => "shared".into(),
        (true, _) => format!("{count} shared"),
        (_, true) => format!("{count} pass in part"),
        _ => format!("{count} {}", outcome.words()),
    });
    words.collect::<Vec<_>>().join(", ")
}

fn sections(record: &Conformance) -> Table {
    let mut sections: BTreeMap<&str, Vec<&CaseRecord>> = BTreeMap::new();
    for case in &record.cases {
        sections.entry(&case.section).or_default().push(case);
    }
    let names = record.implementations.iter().map(|implementation| implementation.name.as_str());
    let mut table = Table::new(["section", "cases"].into_iter().chain(names)).align_right([1]);
    for (section, cases) in sections {
        let cells = (0..record.implementations.len())
            .map(|column| tally(cases.iter().filter_map(|case| case.results.get(column))));
        table.push([section.into(), cases.len().to_string()].into_iter().chain(cells));
    }
    table
}

/// What an outside implementation is, and what it declared.
pub(crate) fn outside(identity: &Identity) -> Option<String> {
    let Identity { name, version, command, decimals } = identity;
    let rounding = decimals.map(|decimals| {
        format!(" It prints {decimals} decimals, so tolerances are wider by 5e-{}.", u32::from(decimals) + 1)
    });
    Some(format!("Outside: {name} {version}, run as {}.{}", command.as_ref()?, rounding.unwrap_or_default()))
}

fn legend(record: &Conformance) -> impl Iterator<Item = String> {
    let any = |flag: fn(&CaseResult) -> bool| results(record).any(|(_, result)| flag(result));
    let missing = record.cases.iter().filter(|case| case.sample_missing).count();
    let notes = [
        any(|result| result.shared)
            .then(|| "Shared: runs the code of the first column that has its own.".into()),
        any(|result| result.partial).then(|| {
            "In part: the implementation declares that it omits some expected values; the rest hold.".into()
        }),
        (missing > 0).then(|| {
            format!("Cases that need public sample files: {missing}. Give their folder with --samples DIR.")
        }),
    ];
    notes.into_iter().flatten()
}

fn ledger(record: &Conformance) -> Table {
    let header = ["document", "entries", "with cases", "can have none", "open", "errata"];
    let mut table = Table::new(header).align_right(1..6);
    for document in &record.ledger {
        let states = [document.with_cases, document.no_case, document.open.len()];
        let counts = [states.into_iter().fold(0, usize::saturating_add)]
            .into_iter()
            .chain(states)
            .chain([document.errata]);
        let name = format!("{}: {}", document.doc, document.authors);
        table.push([name].into_iter().chain(counts.map(|count: usize| count.to_string())));
    }
    table
}

pub(crate) fn conclusion(record: &Conformance) -> String {
    let verdict = match record.verdict {
        Verdict::Fail => "FAIL",
        Verdict::Inconclusive if record.count(Outcome::Pass) == 0 => "INCONCLUSIVE, since nothing passed",
        Verdict::Inconclusive => "INCONCLUSIVE",
        Verdict::Pass | Verdict::Measured => "PASS",
    };
    let counts = tally(results(record).map(|(_, result)| result).filter(|result| !result.shared));
    format!("{verdict}: {counts} ({} tier).", record.tier)
}

/// A suite for each implementation.
pub fn junit(record: &Conformance) -> String {
    let mut report = Report::new("entrospec");
    for implementation in &record.implementations {
        let own = results(record).filter(|(_, result)| result.implementation == implementation.name);
        let mut suite = TestSuite::new(table::plain(&implementation.name));
        suite.add_test_cases(own.map(|(case, result)| test_case(case, result)));
        report.add_test_suite(suite);
    }
    report.to_string().expect("XML can be written to memory")
}

fn test_case(case: &CaseRecord, result: &CaseResult) -> TestCase {
    let mut status = match result.outcome {
        _ if result.shared || case.sample_missing => TestCaseStatus::skipped(),
        Outcome::Pass => TestCaseStatus::success(),
        Outcome::Fail => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Outcome::Error | Outcome::InsufficientData => TestCaseStatus::non_success(NonSuccessKind::Error),
        Outcome::KnownFailure | Outcome::Unsupported => TestCaseStatus::skipped(),
    };
    status.set_message(match result.shared {
        true => "shared".into(),
        false => table::plain(&format!("{}: {}", result.outcome.words(), result.detail)),
    });
    let mut test = TestCase::new(table::plain(&case.id), status);
    test.set_classname(table::plain(&format!("{}.{}", result.implementation, case.section)));
    test
}
