//! One section of an evidence page: its verdict, method and threshold, then its checks and figures.

use entrospec_core::record::{Assessment, Check, CheckOutcome, Results, Section, Verdict};
use entrospec_core::words::{counted, figure, grouped, probability};

use crate::page::Block;
use crate::table::Table;
use crate::verdict::odds;
use crate::{audit, diagnosis, entropy, health, iid, qualify, quantile, restart, sp800_22, testu01, wide};

pub(crate) fn blocks(section: &Section, within: &Assessment) -> Vec<Block> {
    let capture_bits = within.capture.bits;
    let coverage = share_read(section, capture_bits).map_or(String::new(), |share| {
        format!("Read {} of {} ({share}). ", grouped(section.bits_read), counted(capture_bits, "bit"))
    });
    // A lone section's summary is the page's conclusion.
    let summary = (within.sections.len() > 1).then(|| Block::Paragraph(section.summary.clone()));
    let mut blocks = vec![
        Block::Judged(section.title.clone(), section.verdict),
        Block::Document(summary.into_iter().collect()),
        Block::Paragraph(format!("{coverage}Method: {}.", section.cite)),
        Block::Document(threshold(section).map(Block::Paragraph).into_iter().collect()),
    ];
    let mut figures = figures(section);
    if let Some(Block::Plot(_)) = figures.first() {
        blocks.push(figures.remove(0));
    }
    blocks.extend((!section.checks.is_empty()).then(|| Block::Table(checks(&section.checks))));
    blocks.extend(figures);
    blocks
}

/// A plot that comes first is drawn above the checks.
fn figures(section: &Section) -> Vec<Block> {
    match &section.results {
        Results::Audit(results) => audit::blocks(results),
        Results::Sp800_22(results) => sp800_22::blocks(results, section),
        Results::TestU01(results) => testu01::blocks(results, section.false_alarm_rate),
        Results::Diagnosis(found) => diagnosis::blocks(found),
        Results::EntropyBlocks(results) => qualify::entropy_blocks(results),
        Results::Health(results) => health::blocks(results),
        Results::Quantile(results) => quantile::blocks(results),
        Results::NonIid(results) => entropy::non_iid(results),
        Results::Wide(found) => found.as_deref().map(wide::blocks).unwrap_or_default(),
        Results::Iid(results) => iid::track(results),
        Results::Counters(study) => study.as_deref().map(iid::counters).unwrap_or_default(),
        Results::Frequencies(found) => found.as_ref().map(iid::frequencies).unwrap_or_default(),
        Results::Restart(found) => found.as_deref().map(restart::blocks).unwrap_or_default(),
    }
}

/// What would fail the section, and how often chance does.
fn threshold(section: &Section) -> Option<String> {
    let rate = section.false_alarm_rate;
    let claimed = |claim: Option<f64>, rule: &str| match claim {
        Some(claim) => format!("{rule} the claim of {claim} bits per sample"),
        None => "none for the entropy, as nothing was claimed".into(),
    };
    let rule = match &section.results {
        Results::Sp800_22(_) => {
            rate.map(|rate| format!("a test fails at an adjusted p of {} or less", figure(rate)))
        }
        Results::TestU01(results) => rate.filter(|_| results.statistics().next().is_some()).map(|rate| {
            let limit = figure(results.failing_tail(rate));
            format!("a test fails when a corrected p-value is within {limit} of 0 or of 1")
        }),
        Results::EntropyBlocks(results) => Some(claimed(results.claim, "every block must reach")),
        Results::NonIid(results) => Some(claimed(results.claim, "the least estimate must reach")),
        Results::Iid(results) => Some(format!(
            "the samples must pass each test of the IID assumption; {}",
            claimed(results.claim, "their entropy must reach")
        )),
        Results::Wide(Some(results)) => Some(claimed(
            results.claim,
            "the section passes when the model-free bound reaches, and fails when the upper limit is below,",
        )),
        Results::Restart(Some(found)) => found.h_i.zip(found.cutoffs).map(|(claim, cutoffs)| {
            format!(
                "no value may occur more than {} times in a row or column, and both entropies must reach {}",
                cutoffs.x_cutoff,
                claim / 2.0
            )
        }),
        Results::Diagnosis(found) => Some(diagnosis::threshold(found)),
        Results::Health(_) => Some("one alarm fails the section, by the rules in the table below".into()),
        Results::Quantile(results) => {
            Some(format!("an alarm is raised at theta = {}", figure(results.theta)))
        }
        _ => None,
    };
    let chance = rate.filter(|&rate| rate <= 0.5 && section.verdict != Verdict::Measured);
    let sentences = [
        rule.map(|rule| format!("Threshold: {rule}.")),
        chance.map(|rate| format!("An ideal source fails this section {}.", odds(rate))),
    ];
    sentences.into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
}

/// Rounded down, so that 100% means every bit. None where the input is numbers and not bits.
pub(crate) fn share_read(section: &Section, capture_bits: u64) -> Option<String> {
    let permille = u128::from(section.bits_read) * 1000 / u128::from(capture_bits.max(1));
    match section.results {
        Results::Audit(_) => None,
        Results::Quantile(_) if capture_bits == 0 => None,
        _ => Some(format!("{}%", permille as f64 / 10.0)),
    }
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
