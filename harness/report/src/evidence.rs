//! The evidence record as a page: the verdict and its reasons, then each capture and its sections.

use entrospec_core::record::{Assessment, Check, CheckOutcome, Record, Results, Section, Verdict};
use entrospec_core::words::{counted, grouped, probability};

use crate::audit;
use crate::page::{Block, Page};
use crate::sp800_22;
use crate::table::Table;

const MOST_REASONS: usize = 8;

pub fn page(record: &Record) -> Page {
    let run = &record.run;
    let mut blocks: Vec<Block> = record.captures.iter().chain(&record.set).flat_map(assessment).collect();
    blocks.extend(crate::testu01::grades(record));
    blocks.push(Block::Paragraph(format!(
        "Made by entrospec {} ({}; implementation {}; seed {}).",
        run.version, run.command, run.implementation, run.seed
    )));
    Page { title: "entrospec evidence report", blocks, conclusion: conclusion(record) }
}

fn conclusion(record: &Record) -> String {
    let mut sentences = vec![format!("{}.", verdict_word(record.verdict))];
    sentences.extend(record.reasons.iter().take(MOST_REASONS).cloned());
    if let more @ 1.. = record.reasons.len().saturating_sub(MOST_REASONS) {
        sentences.push(format!("The record has {}.", counted(more as u64, "more reason")));
    }
    if let (Some(rate), Verdict::Pass | Verdict::Fail) = (record.false_alarm_rate, record.verdict) {
        let odds = grouped((1.0 / rate).round() as u64);
        sentences.push(format!("An ideal source fails at most 1 time in {odds}."));
    }
    sentences.extend(crate::testu01::grades_in_words(record));
    sentences.join(" ")
}

fn verdict_word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Pass => "PASS",
        Verdict::Fail => "FAIL",
        Verdict::Inconclusive => "INCONCLUSIVE",
        Verdict::Measured => "MEASURED",
    }
}

fn assessment(assessment: &Assessment) -> Vec<Block> {
    let capture = &assessment.capture;
    let hash = capture.sha256.as_ref().map_or(String::new(), |hash| format!(" SHA-256 {hash}."));
    let (noun, content) = match capture.sample_bits {
        0 if !assessment.sections.iter().any(|section| matches!(section.results, Results::Audit(_))) => {
            ("Values from", format!("They were read as {}", capture.read_as))
        }
        0 => ("Noise from", format!("The audit read {}", capture.read_as)),
        _ => ("Capture", format!("It holds {}, read as {}", counted(capture.bits, "bit"), capture.read_as)),
    };
    let mut blocks = vec![
        Block::Heading(format!("{noun} {}", capture.name)),
        Block::Paragraph(format!("{content}.{hash}")),
    ];
    blocks.extend(assessment.sections.iter().flat_map(|each| section(each, capture.bits)));
    blocks
}

fn section(section: &Section, capture_bits: u64) -> Vec<Block> {
    // Rounded down, so that 100% means every bit.
    let permille = u128::from(section.bits_read) * 1000 / u128::from(capture_bits.max(1));
    let (read, whole) = (grouped(section.bits_read), counted(capture_bits, "bit"));
    let coverage = match section.results {
        Results::Audit(_) => String::new(),
        Results::Quantile(_) if capture_bits == 0 => String::new(),
        _ => format!("Read {read} of {whole} ({}%). ", permille as f64 / 10.0),
    };
    let mut blocks = vec![
        Block::Heading(format!("{}: {}", section.title, verdict_word(section.verdict))),
        Block::Paragraph(format!("{coverage}Method: {}.", section.cite)),
    ];
    if !section.checks.is_empty() {
        blocks.push(Block::Table(checks(&section.checks)));
    }
    blocks.extend(match &section.results {
        Results::Audit(results) => audit::blocks(results),
        Results::Sp800_22(results) => sp800_22::blocks(results),
        Results::TestU01(results) => crate::testu01::blocks(results),
        Results::Diagnosis(found) => crate::diagnosis::blocks(found),
        Results::EntropyBlocks(results) => crate::qualify::entropy_blocks(results),
        Results::Health(results) => crate::health::blocks(results),
        Results::Quantile(results) => crate::quantile::blocks(results),
        Results::NonIid(results) => crate::entropy::non_iid(results),
        Results::Wide(found) => found.as_deref().map(crate::wide::blocks).unwrap_or_default(),
        Results::Iid(results) => crate::iid::track(results),
        Results::Counters(study) => study.as_deref().map(crate::iid::counters).unwrap_or_default(),
        Results::Frequencies(found) => found.as_ref().map(crate::iid::frequencies).unwrap_or_default(),
        Results::Restart(found) => found.as_deref().map(crate::restart::blocks).unwrap_or_default(),
    });
    blocks
}

pub(crate) fn outcome_word(outcome: CheckOutcome) -> &'static str {
    match outcome {
        CheckOutcome::Pass => "pass",
        CheckOutcome::Fail => "FAIL",
        CheckOutcome::Measured => "measured",
        CheckOutcome::NotApplicable => "not applicable",
        CheckOutcome::InsufficientData => "too short",
    }
}

fn checks(checks: &[Check]) -> Table {
    let has_p = checks.iter().any(|check| check.p_value.is_some());
    let mut table =
        Table::new(["check", "outcome"].into_iter().chain(has_p.then_some("p")).chain(["finding"]))
            .align_right(has_p.then_some(2));
    for check in checks {
        let outcome = outcome_word(check.outcome);
        let p_value = check.p_value.map(probability).unwrap_or_default();
        table.push(
            [&*check.name, outcome].into_iter().chain(has_p.then_some(&*p_value)).chain([&*check.finding]),
        );
    }
    table
}
