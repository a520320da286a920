//! Verdicts in words.

use entrospec_core::record::Verdict;
use entrospec_core::words::grouped;

/// The gravest first.
pub(crate) const VERDICTS: [Verdict; 4] =
    [Verdict::Fail, Verdict::Inconclusive, Verdict::Pass, Verdict::Measured];

pub(crate) fn verdict_word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Pass => "PASS",
        Verdict::Fail => "FAIL",
        Verdict::Inconclusive => "INCONCLUSIVE",
        Verdict::Measured => "MEASURED",
    }
}

/// For a table, where only a failure should shout.
pub(crate) fn verdict_cell(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Fail => "FAIL",
        other => other.word(),
    }
}

/// Sorts the gravest first.
pub(crate) fn rank(verdict: Verdict) -> Option<usize> {
    VERDICTS.iter().position(|&each| each == verdict)
}

pub(crate) fn needs_attention(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::Fail | Verdict::Inconclusive)
}

/// Such as `3 fail, 17 pass`.
pub(crate) fn tally(verdicts: impl Iterator<Item = Verdict> + Clone) -> String {
    let counts = VERDICTS.iter().filter_map(|&verdict| {
        let count = verdicts.clone().filter(|&each| each == verdict).count() as u64;
        (count > 0).then(|| format!("{} {}", grouped(count), verdict.word()))
    });
    counts.collect::<Vec<_>>().join(", ")
}

/// Such as `at most 1 time in 1,000`.
pub(crate) fn odds(false_alarm_rate: f64) -> String {
    match 1.0 / false_alarm_rate {
        1e15.. => "less than 1 time in 10^15".into(),
        times => format!("at most 1 time in {}", grouped(times.round() as u64)),
    }
}
