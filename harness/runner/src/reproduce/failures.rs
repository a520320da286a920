//! The thesis's Figures 5.9 to 5.11 and Table 5.4: the entropy that the failures of the RCT and the APT suggest.

use std::f64::consts::LN_2;

use entrospec_core::record::health::FailureEntropy;
use entrospec_core::record::reproduction::{Chart, Style};
use entrospec_procedures::health::{ProportionTest, RepetitionTest, Test};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::lab::{REFERENCE, at};
use super::measure::{Measure, SIGMAS};
use super::{Findings, Lab, Outcome, Plan, Sketch};

const SETS: usize = 3;
const SET_BITS: &str = "bits in a set";
const RUN_CUTOFFS: [u32; 3] = [6, 7, 8];
const APT: ProportionTest = ProportionTest { window: 512, cutoff: 62, low_cutoff: None };
/// Fewer failures have no normal error.
const TELLING_FAILURES: f64 = 10.0;
const CHUNK_BITS: usize = 1 << 18;

/// What one set of nibbles came to.
#[derive(Deserialize, Serialize)]
struct Tally {
    nibbles: u64,
    /// The failures at each of `RUN_CUTOFFS`.
    runs: [u64; 3],
    /// The windows by how often their first nibble occurs.
    windows: Vec<u64>,
}

/// A test's failures in so many trials.
struct Rate {
    test: Value,
    failures: u64,
    trials: u64,
}

impl Rate {
    fn of_runs(set: &Tally, index: usize) -> Self {
        Self { test: json!({"cutoff": RUN_CUTOFFS[index]}), failures: set.runs[index], trials: set.nibbles }
    }

    fn of_windows(sets: &[Tally], cutoff: u32) -> Self {
        let from = |count: u32| sets.iter().flat_map(|set| &set.windows[count as usize..]).sum();
        Self { test: json!(ProportionTest { cutoff, ..APT }), failures: from(cutoff), trials: from(0) }
    }

    fn entropy(&self, lab: &Lab) -> Outcome<Option<FailureEntropy>> {
        let params =
            json!({"test": self.test, "alphabet": 16, "failures": self.failures, "trials": self.trials});
        (self.failures > 0).then(|| at(&lab.formula("health/failure-entropy", params)?, "")).transpose()
    }

    /// By the failures that are expected. Going by those that came would pick the sets that read low.
    fn is_telling(&self, lab: &Lab) -> Outcome<bool> {
        Ok(self.trials as f64 * chance(lab, &self.test)? >= TELLING_FAILURES)
    }
}

/// That a trial on ideal nibbles fails.
fn chance(lab: &Lab, test: &Value) -> Outcome<f64> {
    at(&lab.formula("health/symbol-rate", json!({"test": test, "alphabet": 16}))?, "/probability")
}

fn tally(lab: &Lab, plan: &Plan, set: usize) -> Outcome<Tally> {
    let stream = lab.stream(REFERENCE, &format!("board set {set}"), plan.here(SET_BITS)?);
    lab.once(json!(["runs and windows", RUN_CUTOFFS, APT, stream]), || {
        let tests = RUN_CUTOFFS.map(|cutoff| Test::Repetition(RepetitionTest { cutoff, reset_every: None }));
        let started =
            tests.into_iter().chain([Test::Proportion(APT)]).map(|test| test.start(4, lab.implementation));
        let mut watchers = started.collect::<Result<Vec<_>, _>>()?;
        let mut tally =
            Tally { nibbles: 2 * stream.bytes, runs: [0; 3], windows: vec![0; APT.window as usize + 1] };
        let (mut capture, mut readings) = (lab.open(&stream)?, Vec::new());
        while let chunk = capture.read_bits(CHUNK_BITS)?
            && !chunk.is_empty()
        {
            for (index, watcher) in watchers.iter_mut().enumerate() {
                readings.clear();
                watcher.feed(&chunk, &mut readings);
                match tally.runs.get_mut(index) {
                    Some(failures) => *failures += readings.len() as u64,
                    None => readings.iter().for_each(|window| tally.windows[window.value as usize] += 1),
                }
            }
        }
        Ok(tally)
    })
}

/// The sets of the listing's boards, in order.
fn sets(lab: &Lab, plan: &Plan) -> Outcome<Vec<Tally>> {
    let boards = plan.setting::<Vec<String>>("boards")?.len();
    (0..boards * SETS).into_par_iter().map(|set| tally(lab, plan, set)).collect()
}

/// The standard error of the difference from a figure at the published size.
fn combined(error: f64, plan: &Plan) -> Outcome<f64> {
    let size = plan.size(SET_BITS)?;
    Ok(error * (1.0 + size.here as f64 / size.published as f64).sqrt())
}

pub fn repetition_entropy(lab: &Lab, plan: &Plan) -> Outcome<Findings> {
    let sets = sets(lab, plan)?;
    let mut findings = Findings::default();
    for (index, cutoff) in RUN_CUTOFFS.into_iter().enumerate() {
        let found =
            sets.iter().map(|set| Rate::of_runs(set, index).entropy(lab)).collect::<Outcome<Vec<_>>>()?;
        let found = || (1..).map(f64::from).zip(&found).filter_map(|(set, found)| Some((set, (*found)?)));
        let limit = |pick: fn(f64, f64) -> f64| -> Outcome<Measure> {
            let error = found().map(|(_, found)| found.error).fold(0.0, f64::max);
            let limit =
                found().map(|(_, found)| found.cautious).reduce(pick).ok_or("no set has a failure")?;
            Ok(Measure::drawn(limit, error).comparable_if(plan.is_published(), None))
        };
        if index == 0 {
            findings =
                Findings::of([("least limit", limit(f64::min)?), ("greatest limit", limit(f64::max)?)], []);
        }
        findings.charts.push(
            Chart::titled(
                format!("Entropy from the repetition failures at C = {cutoff}"),
                "set",
                "bits in a nibble",
            )
            .with("measured", Style::Points, found().map(|(set, found)| (set, found.estimate, found.error)))
            .with("3-sigma limit", Style::Points, found().map(|(set, found)| (set, found.cautious, 0.0)))
            .levels("true", [4.0]),
        );
    }
    Ok(findings)
}

pub fn proportion_rates(lab: &Lab, plan: &Plan) -> Outcome<Findings> {
    let sets = sets(lab, plan)?;
    let (mut seen, mut law, mut worst) = (Vec::new(), Vec::new(), 0.0_f64);
    for cutoff in 34..=APT.cutoff {
        let rate = Rate::of_windows(&sets, cutoff);
        let (x, failures, trials, chance) =
            (cutoff.into(), rate.failures as f64, rate.trials as f64, chance(lab, &rate.test)?);
        seen.push((x, failures / trials, failures.sqrt() / trials));
        law.push((x, chance));
        if rate.is_telling(lab)? {
            worst = worst.max((failures - trials * chance).abs() / (trials * chance * (1.0 - chance)).sqrt());
        }
    }
    let both_tails = chance(lab, &json!(ProportionTest { low_cutoff: Some(8), ..APT }))?;
    let chart = Chart::titled("Failures of the adaptive proportion test", "cut-off", "share of the windows")
        .logarithmic()
        .with("measured", Style::Points, seen)
        .line("binomial law", law);
    let quantities = [
        ("all within 3 sigma of the law", Measure::yes_or_no(worst <= SIGMAS)),
        ("farthest, in sigmas", Measure::shown(worst)),
        ("failure probability at 62 and 8", Measure::exact(both_tails)),
    ];
    Ok(Findings::of(quantities, [chart]))
}

pub fn proportion_fit(lab: &Lab, plan: &Plan) -> Outcome<Findings> {
    let sets = sets(lab, plan)?;
    let fit = |cutoff: u32| -> Outcome<_> {
        let found = Rate::of_windows(&sets, cutoff).entropy(lab)?;
        Ok(found.map(|found| {
            (f64::from(cutoff), (-found.estimate).exp2(), LN_2 * found.error * (-found.estimate).exp2())
        }))
    };
    let points = (40..=APT.cutoff).map(fit).collect::<Outcome<Vec<_>>>()?;
    let measure = match fit(APT.cutoff)? {
        Some((_, p, error)) => Measure::sampled(p, combined(error, plan)?)
            .comparable_if(Rate::of_windows(&sets, APT.cutoff).is_telling(lab)?, None),
        None => Measure::missing("no failure"),
    };
    let chart =
        Chart::titled("The probability of a nibble that gives each cut-off's failures", "cut-off", "p")
            .with("measured", Style::Points, points.into_iter().flatten())
            .levels("1/16", [1.0 / 16.0]);
    Ok(Findings::of([("p from the failures at 62", measure)], [chart]))
}

pub fn board_entropy(lab: &Lab, plan: &Plan) -> Outcome<Findings> {
    let mut findings = Findings::default();
    for (board, sets) in plan.setting::<Vec<String>>("boards")?.iter().zip(sets(lab, plan)?.chunks(SETS)) {
        let runs = Vec::from_iter(sets.iter().map(|set| Rate::of_runs(set, 0)));
        let windows = Vec::from_iter(sets.chunks(1).map(|set| Rate::of_windows(set, APT.cutoff)));
        for (column, rates) in [("RCT", runs), ("APT", windows)] {
            let mut add = |row: &str, measure: Option<Measure>| {
                findings.add(
                    &format!("{board} {row}"),
                    [(column, measure.unwrap_or(Measure::missing("no failure")))],
                );
            };
            let (scale, is_telling) = (combined(1.0, plan)?, rates[0].is_telling(lab)?);
            let judged = |value, error: f64, is_telling| {
                Measure::sampled(value, scale * error).comparable_if(is_telling, None)
            };
            let mut estimates = Vec::new();
            for (rate, set) in rates.iter().zip(1..) {
                let found = rate.entropy(lab)?;
                add(
                    &format!("set {set}"),
                    found.map(|found| judged(found.estimate, found.error, is_telling)),
                );
                estimates.extend(found.map(|found| (found.estimate, found.error)));
            }
            let weigh = || -> Outcome<[f64; 3]> {
                let mean =
                    lab.formula("health/weighted-mean", json!({"estimates": estimates, "sigmas": 2.576}))?;
                Ok([at(&mean, "/mean")?, at(&mean, "/error")?, at(&mean, "/limit")?])
            };
            let mean = (!estimates.is_empty()).then(weigh).transpose()?;
            add("mean", mean.map(|[mean, error, _]| judged(mean, error, is_telling)));
            add(
                "limit",
                mean.map(|[_, error, limit]| judged(limit, error, is_telling && plan.is_published())),
            );
        }
    }
    Ok(findings)
}
