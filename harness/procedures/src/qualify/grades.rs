//! The thesis's grades of a file and of a set (section 3.4.2), and how often a perfect source earns each.

use entrospec_core::record::sp800_22::{Analysis, Row};
use entrospec_core::record::testu01::{self, Grade, Grading, SUSPECT_TAIL, Statistic};
use entrospec_core::special::binomial_tail;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::sp800_22::analysis::{ALPHA, UNIFORMITY_LEVEL, pass_limits};
use crate::{Procedure, ProcedureError};

/// The thesis counts a failure as one however extreme it is. Beyond TestU01's mark of a clear failure, we discard.
const FLOOR: f64 = 1e-10;
/// Crush may fail as often as this share of perfect sets do: 6 times in the thesis's 1,236 statistics.
const CRUSH_CONFIDENCE: f64 = 0.98;
const SUSPECT_RATE: f64 = 2.0 * SUSPECT_TAIL;

#[derive(Clone, Copy, Default, Deserialize, JsonSchema, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Failures {
    pub marginal: u64,
    pub bad: u64,
}

impl Failures {
    fn count(levels: impl Iterator<Item = (bool, bool)>) -> Self {
        levels.fold(Self::default(), |sum, (failed, badly)| Self {
            marginal: sum.marginal + u64::from(failed && !badly),
            bad: sum.bad + u64::from(failed && badly),
        })
    }

    fn of_rows<'a>(rows: impl Iterator<Item = &'a Analysis>) -> Self {
        Self::count(rows.map(|row| {
            let (fewest, most) = marginal_limits(row.total);
            let badly = !(fewest..=most).contains(&row.passed) || row.uniformity_p.is_some_and(|p| p < FLOOR);
            (row.proportion_flag || row.uniformity_flag, badly)
        }))
    }

    pub fn of_battery(results: &testu01::Results, tail: fn(&Statistic) -> Option<f64>) -> Self {
        let halted = results.runs().filter(|run| run.failure.is_some()).map(|_| 0.0);
        Self::count(
            results
                .statistics()
                .filter_map(tail)
                .chain(halted)
                .map(|tail| (tail < SUSPECT_TAIL, tail < FLOOR)),
        )
    }

    fn in_words(self, battery: &str) -> String {
        format!("{battery} {} marginal and {} bad", self.marginal, self.bad)
    }
}

/// The pass counts that are at worst marginal. The thesis leaves them open; these are its group's.
pub(super) fn marginal_limits(total: u64) -> (u64, u64) {
    let mean = (1.0 - ALPHA) * total as f64;
    let margin = 3.18 * (mean * ALPHA).sqrt() + 2.0;
    ((mean - margin).ceil() as u64, (mean + margin) as u64)
}

fn file_grade(nist: Failures, rabbit: Failures) -> Grade {
    match (nist.bad + rabbit.bad, nist.marginal, rabbit.marginal) {
        (0, 0, 0) => Grade::Gold,
        (0, 1, 0) | (0, 0, 1) => Grade::Silver,
        (0, 2, 0) | (0, 1, 1) => Grade::Bronze,
        _ => Grade::Discarded,
    }
}

fn set_grade(crush: Failures, alphabit: Failures, crush_limit: u64) -> Grade {
    match (crush.bad + alphabit.bad, crush.marginal <= crush_limit, alphabit.marginal) {
        (0, true, 0) if crush.marginal == 0 => Grade::Gold,
        (0, true, 0) => Grade::Silver,
        (0, true, 1) => Grade::Bronze,
        _ => Grade::Discarded,
    }
}

fn chance_between(fewest: u64, most: u64, trials: u64, probability: f64) -> f64 {
    binomial_tail(fewest, trials, probability) - binomial_tail(most + 1, trials, probability)
}

fn crush_limit(statistics: u64) -> u64 {
    (0..statistics)
        .find(|&most| chance_between(0, most, statistics, SUSPECT_RATE) >= CRUSH_CONFIDENCE)
        .unwrap_or(0)
}

/// The chances of 0 to `most` suspect statistics.
fn suspect_law(statistics: u64, most: u64) -> Vec<f64> {
    (0..=most).map(|count| chance_between(count, count, statistics, SUSPECT_RATE)).collect()
}

/// From the laws of two counts of marginal failures. What they leave out is discarded.
fn shares(first: &[f64], second: &[f64], grade: impl Fn(Failures, Failures) -> Grade) -> [f64; 4] {
    let marginal = |count| Failures { marginal: count, bad: 0 };
    let mut shares = [0.0; 4];
    for (one, count) in first.iter().zip(0..) {
        for (other, other_count) in second.iter().zip(0..) {
            shares[grade(marginal(count), marginal(other_count)) as usize] += one * other;
        }
    }
    shares[Grade::Discarded as usize] = 1.0 - shares[..3].iter().sum::<f64>();
    shares
}

/// `totals` holds each row's number of p-values.
fn file_shares(totals: impl Iterator<Item = u64>, rabbit_statistics: u64) -> [f64; 4] {
    let nist = totals.fold([1.0, 0.0, 0.0], |[none, one, two], total| {
        let within = |(fewest, most)| chance_between(fewest, most, total, 1.0 - ALPHA);
        let clean = within(pass_limits(total)) * if total >= 10 { 1.0 - UNIFORMITY_LEVEL } else { 1.0 };
        let marginal = (within(marginal_limits(total)) - clean).max(0.0);
        [none * clean, one * clean + none * marginal, two * clean + one * marginal]
    });
    shares(&nist, &suspect_law(rabbit_statistics, 1), file_grade)
}

fn set_shares(crush_statistics: u64, alphabit_statistics: u64) -> [f64; 4] {
    let limit = crush_limit(crush_statistics);
    let grade = |crush, alphabit| set_grade(crush, alphabit, limit);
    shares(&suspect_law(crush_statistics, limit), &suspect_law(alphabit_statistics, 1), grade)
}

fn corrected_tail(statistic: &Statistic) -> Option<f64> {
    Some(statistic.tail)
}

fn left_out(results: &testu01::Results) -> usize {
    results.tests.iter().filter(|test| test.runs.is_empty()).count()
}

/// None where either battery had too little to run on.
pub(super) fn of_file(table: &[Row], rabbit: &testu01::Results) -> Option<Grading> {
    let rows = || table.iter().filter(|row| row.judged && row.published.total > 0);
    rows().next().zip(rabbit.runs().next())?;
    let (nist, corrected) =
        (Failures::of_rows(rows().map(|row| &row.corrected)), Failures::of_battery(rabbit, corrected_tail));
    Some(Grading {
        grade: file_grade(nist, corrected),
        published_grade: file_grade(
            Failures::of_rows(rows().map(|row| &row.published)),
            Failures::of_battery(rabbit, Statistic::published_tail),
        ),
        grade_basis: format!("{}; {}", nist.in_words("SP 800-22"), corrected.in_words("Rabbit")),
        tests_left_out: left_out(rabbit),
        ideal_grade_shares: file_shares(
            rows().map(|row| row.corrected.total),
            rabbit.statistics().count() as u64,
        ),
    })
}

pub(super) fn of_set(crush: &testu01::Results, alphabit: &testu01::Results) -> Option<Grading> {
    alphabit.runs().next()?;
    let statistics = crush.statistics().count() as u64;
    let limit = crush_limit(statistics);
    let failures = |tail| (Failures::of_battery(crush, tail), Failures::of_battery(alphabit, tail));
    let (corrected, published) = (failures(corrected_tail), failures(Statistic::published_tail));
    Some(Grading {
        grade: set_grade(corrected.0, corrected.1, limit),
        published_grade: set_grade(published.0, published.1, limit),
        grade_basis: format!(
            "{} in {statistics} statistics, with {limit} allowed; {}",
            corrected.0.in_words("Crush"),
            corrected.1.in_words("Alphabit")
        ),
        tests_left_out: left_out(crush) + left_out(alphabit),
        ideal_grade_shares: set_shares(statistics, alphabit.statistics().count() as u64),
    })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct FileParams {
    /// SP 800-22's table: so many rows of so many p-values each.
    rows: Vec<(u16, u32)>,
    rabbit_statistics: u16,
    /// SP 800-22's and Rabbit's failures in each file.
    #[serde(default)]
    files: Vec<(Failures, Failures)>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct SetParams {
    crush_statistics: u16,
    alphabit_statistics: u16,
    /// Crush's and Alphabit's failures in each set.
    #[serde(default)]
    sets: Vec<(Failures, Failures)>,
}

pub(crate) fn procedures() -> Vec<Procedure> {
    let file = |params: FileParams| -> Result<_, ProcedureError> {
        let totals =
            params.rows.iter().flat_map(|&(rows, total)| std::iter::repeat_n(total.into(), rows.into()));
        Ok(serde_json::json!({
            "grades": Vec::from_iter(params.files.iter().map(|&(nist, rabbit)| file_grade(nist, rabbit))),
            "marginal_limits": Vec::from_iter(params.rows.iter().map(|&(_, total)| marginal_limits(total.into()))),
            "ideal_shares": file_shares(totals, params.rabbit_statistics.into()),
        }))
    };
    let set = |params: SetParams| -> Result<_, ProcedureError> {
        let statistics = params.crush_statistics.into();
        let limit = crush_limit(statistics);
        Ok(serde_json::json!({
            "grades": Vec::from_iter(params.sets.iter().map(|&(crush, alphabit)| set_grade(crush, alphabit, limit))),
            "crush_limit": limit,
            "expected_failures": SUSPECT_RATE * statistics as f64,
            "within_limit": chance_between(0, limit, statistics, SUSPECT_RATE),
            "ideal_shares": set_shares(statistics, params.alphabit_statistics.into()),
        }))
    };
    vec![
        Procedure::formula("grade/file", "The thesis's grade of a file, and a perfect source's odds", file),
        Procedure::formula("grade/set", "The thesis's grade of a set, and a perfect source's odds", set),
    ]
}
