//! One verdict from a battery's statistics, with a stated false-alarm rate.
//!
//! The rate is split evenly over both tails of every statistic. The union bound needs no independence, which tests that
//! share their words lack.

use entrospec_core::record::testu01::{Results, Statistic, TestResult, TestRun};
use entrospec_core::record::{self, Check, CheckOutcome, Section, Verdict};
use entrospec_core::words::{counted, grouped, probability};

const MOST_NAMES: usize = 5;

/// `is_sized` says that the battery is defined at any length, so that a test that drops out leaves it whole.
pub(crate) fn section(results: Results, is_sized: bool, false_alarm_rate: f64) -> Section {
    let limit = results.failing_tail(false_alarm_rate);
    let checks: Vec<Check> = results.tests.iter().map(|test| check(test, limit)).collect();
    let (verdict, summary) = conclude(&results, &checks, is_sized);
    Section {
        title: results.battery.clone(),
        cite: "the tests of TestU01 1.2.3 (L'Ecuyer and Simard), on 32-bit words whose first bit is the most significant"
            .into(),
        verdict,
        summary,
        false_alarm_rate: Some(false_alarm_rate),
        min_entropy: None,
        bits_read: 32 * results.runs().map(|run| run.first_word + run.words).max().unwrap_or(0),
        checks,
        results: record::Results::TestU01(results),
    }
}

fn gravest(test: &TestResult) -> Option<(&TestRun, &Statistic)> {
    let all = test.runs.iter().flat_map(|run| run.statistics.iter().map(move |statistic| (run, statistic)));
    all.min_by(|(_, a), (_, b)| a.tail.total_cmp(&b.tail))
}

fn check(test: &TestResult, limit: f64) -> Check {
    let name = format!("{} {}", test.number, test.name);
    let check =
        |outcome, finding| Check { name, outcome, finding, p_value: None, needs_bits: test.needs_bits };
    if let Some(cause) = test.runs.iter().find_map(|run| run.failure.clone()) {
        return check(CheckOutcome::Fail, cause);
    }
    let Some((run, statistic)) = gravest(test) else {
        return match test.needs_bits {
            Some(bits) => check(CheckOutcome::InsufficientData, format!("needs {} bits", grouped(bits))),
            None => check(CheckOutcome::NotApplicable, "it has no statistic on this data".into()),
        };
    };
    let corrected = statistic.corrected_in_words();
    let mut finding = format!("p {}{corrected}", if corrected.starts_with(['<', '>']) { "" } else { "= " });
    if !statistic.label.is_empty() {
        finding += &format!(" for {}", statistic.label);
    }
    if test.runs.len() > 1 {
        finding += &format!(" from word {}", grouped(run.first_word));
    }
    // TestU01 rounds a smaller tail to 0.
    let apart =
        |tail: f64| tail.max(statistic.tail) > 1e-15 && (tail - statistic.tail).abs() > statistic.tail / 10.0;
    let differs = statistic.published_tail().is_some_and(apart);
    if let Some(published) = statistic.p.filter(|_| differs) {
        finding += &format!(" (TestU01: {})", probability(published));
    }
    let count: usize = test.runs.iter().map(|run| run.statistics.len()).sum();
    if count > 1 {
        finding += &format!(", the most extreme of {count}");
    }
    check(if statistic.tail <= limit { CheckOutcome::Fail } else { CheckOutcome::Pass }, finding)
}

fn conclude(results: &Results, checks: &[Check], is_sized: bool) -> (Verdict, String) {
    let with = |outcome| -> Vec<(&TestResult, &Check)> {
        results.tests.iter().zip(checks).filter(|(_, check)| check.outcome == outcome).collect()
    };
    let (failed, short, passed) =
        (with(CheckOutcome::Fail), with(CheckOutcome::InsufficientData), with(CheckOutcome::Pass).len());
    let (battery, all) = (&results.battery, counted(checks.len() as u64, "test"));
    let tail = |test: &TestResult| gravest(test).map_or(0.0, |(_, statistic)| statistic.tail);
    if let Some((test, check)) = failed.iter().min_by(|(a, _), (b, _)| tail(a).total_cmp(&tail(b))) {
        let which = match failed.len() {
            1 => format!("{battery}'s test {}, {}", test.number, test.name),
            count => format!("{count} of {battery}'s {all} ({}), most clearly {}", names(&failed), test.name),
        };
        return (Verdict::Fail, format!("The bits fail {which}: {}.", check.finding));
    }
    let needs = || short.iter().filter_map(|(test, _)| test.needs_bits);
    match (passed, needs().min().zip(needs().max())) {
        (0, None) => (Verdict::Inconclusive, format!("No chosen test of {battery} can judge this data.")),
        (0, Some((least, _))) => (
            Verdict::Inconclusive,
            format!(
                "The capture is too short for any chosen test of {battery}: the least needs {} bits.",
                grouped(least)
            ),
        ),
        (_, Some((_, most))) if !is_sized => (
            Verdict::Inconclusive,
            format!(
                "The capture is too short for {} of {battery}'s {all}, which need up to {} bits. The others found no fault.",
                short.len(),
                grouped(most)
            ),
        ),
        _ => {
            let left_out =
                if short.is_empty() { String::new() } else { format!(" Too short for: {}.", names(&short)) };
            let statistics = counted(results.statistics().count() as u64, "statistic");
            (Verdict::Pass, format!("{battery} found no fault in {statistics}.{left_out}"))
        }
    }
}

fn names(tests: &[(&TestResult, &Check)]) -> String {
    let mut names: Vec<String> = tests.iter().take(MOST_NAMES).map(|(test, _)| test.name.clone()).collect();
    names.extend((tests.len() > MOST_NAMES).then(|| format!("and {} more", tests.len() - MOST_NAMES)));
    names.join("; ")
}
