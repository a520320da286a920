//! A verification as a page.

use entrospec_core::record::verification::Verification;
use entrospec_core::record::{CheckOutcome, Verdict};

use crate::page::{Block, Page};
use crate::table::Table;

const MOST_ROWS: usize = 20;

pub fn page(verification: &Verification) -> Page {
    let mut checks = Table::new(["file", "outcome", "finding"]);
    for check in &verification.checks {
        let outcome = match check.outcome {
            CheckOutcome::Pass => "pass",
            CheckOutcome::Fail => "FAIL",
            _ => "not checked",
        };
        checks.push([&*check.name, outcome, &check.finding]);
    }
    let mut blocks = vec![Block::Table(checks)];
    if !verification.differences.is_empty() {
        let mut values = Table::new(["value", "in the record", "recomputed"]);
        let rows = verification.differences.iter().take(MOST_ROWS);
        rows.for_each(|row| values.push([&row.path, &row.recorded, &row.recomputed]));
        blocks.extend([Block::Heading("Values that differ".into()), Block::Table(values)]);
    }
    blocks.push(Block::Paragraph(format!("Made by entrospec {}.", verification.tool_version)));
    Page { title: "entrospec verification", blocks, conclusion: conclusion(verification) }
}

pub(crate) fn conclusion(verification: &Verification) -> String {
    let first = |outcome| {
        let check = verification.checks.iter().find(|check| check.outcome == outcome);
        check.map_or(String::new(), |check| format!("{}: {}.", check.name, check.finding))
    };
    match verification.verdict {
        Verdict::Fail => format!("NOT VERIFIED. {}", first(CheckOutcome::Fail)),
        Verdict::Pass => format!(
            "VERIFIED. {} follows from its input. Its own verdict is: {}.",
            verification.record,
            verification.recorded_verdict.word()
        ),
        _ => format!("INCONCLUSIVE. {}", first(CheckOutcome::InsufficientData)),
    }
}
