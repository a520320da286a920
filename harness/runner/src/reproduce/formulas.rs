//! The figures and tables of the thesis's chapter 5 that need no data.

use entrospec_core::record::cutoffs::{DetectionCurve, MonobitSensitivity, RunsSensitivity};
use entrospec_core::record::reproduction::Chart;
use entrospec_core::special::binomial_tail;
use entrospec_procedures::health::{SeriesTest, runs_moments, sensitivity};
use serde_json::json;

use super::lab::at;
use super::measure::Measure;
use super::{Findings, Lab, Outcome, Plan, Sketch};

pub fn detection_curves(_: &Lab, _: &Plan) -> Outcome<Findings> {
    let curves = sensitivity::tables(SeriesTest::default())?.curves;
    let draw = |chart: Chart, curve: &DetectionCurve| {
        let points = curve.points.iter().map(|point| (point.false_positive, point.true_positive));
        chart.line(&format!("j = {}", curve.forced), points)
    };
    let caption = "Monobit on one sequence of 32 bits with j forced ones, for k from 4 to 0";
    let chart = curves.iter().fold(Chart::titled(caption, "false positives", "true positives"), draw);
    let at_one_sigma =
        curves[0].points.iter().find(|point| point.sigmas == 1.0).ok_or("no curve has k = 1")?;
    Ok(Findings::of(
        [("fewest ones that fail at k = 1", Measure::exact(at_one_sigma.least_ones as f64))],
        [chart],
    ))
}

/// A row's label is `J in 1/SHARE`: so many forced bits in that share of the sequences.
pub fn monobit_sensitivity(_: &Lab, plan: &Plan) -> Outcome<Findings> {
    let grid = |sequences| sensitivity::tables(SeriesTest { sequences, ..SeriesTest::default() });
    let (few, many) = (grid(32)?.monobit, grid(100_000)?.monobit);
    let mut findings = Findings::default();
    for (few, many) in few.iter().zip(&many) {
        let label = format!("{} in 1/{:.0}", few.forced, 1.0 / few.share);
        findings.add(
            &label,
            [
                ("reaches 3 sigma at N = 2^5", Measure::yes_or_no(few.mean_shift >= 3.0)),
                ("sigmas at N = 2^5", Measure::exact(few.mean_shift)),
                ("sigmas at N = 10^5", Measure::exact(many.mean_shift)),
                (
                    "mean beats tail",
                    Measure::yes_or_no(many.tail_shift.is_some_and(|tail| tail < many.mean_shift)),
                ),
            ],
        );
    }
    for share in plan.setting::<Vec<f64>>("panels")? {
        let line = |shift: fn(&MonobitSensitivity) -> Option<f64>| {
            let panel = many.iter().filter(move |each| each.share == share);
            panel.filter_map(move |each| Some((each.forced.into(), shift(each)?)))
        };
        let caption = format!("A share of {share} of 10^5 sequences has forced bits");
        findings.charts.push(
            Chart::titled(caption, "forced bits", "shift, in sigmas")
                .logarithmic()
                .line("mean of S_n", line(|each| Some(each.mean_shift)))
                .line("count beyond 3 sigma", line(|each| each.tail_shift))
                .levels("3 sigma", [3.0]),
        );
    }
    Ok(findings)
}

pub fn normal_tails(lab: &Lab, plan: &Plan) -> Outcome<Findings> {
    let mut findings = Findings::default();
    for label in &plan.labels {
        let params = json!({"law": "normal", "series": {"sigmas": label.parse::<f64>()?}});
        let rate = lab.formula("health/series-rate", params)?;
        let exact = |pointer| at(&rate, pointer).map(Measure::exact);
        findings.add(label, [("probability", exact("/probability")?), ("mean ISN", exact("/mean_isn")?)]);
    }
    Ok(findings)
}

pub fn runs_sensitivity(_: &Lab, _: &Plan) -> Outcome<Findings> {
    let test = SeriesTest { sequences: 100_000, sigmas: 5.0, ..SeriesTest::default() };
    let mut findings = Findings::default();
    for row in sensitivity::tables(test)?.runs {
        let RunsSensitivity { sequence_bits: bits, deviation, .. } = row;
        // The printed deviation is a mean over the sequences, and so has a sampling error.
        let at_least = |ones: u32| binomial_tail(ones.into(), bits.into(), 0.5);
        let square: f64 =
            (1..bits).map(|ones| (at_least(ones) - at_least(ones + 1)) * runs_moments(bits, ones).1).sum();
        let error = ((square - deviation * deviation) / test.sequences as f64).sqrt();
        findings.add(
            &bits.to_string(),
            [
                ("mean sigma", Measure::sampled(deviation, error)),
                ("sigma / sqrt N", Measure::exact(row.mean_deviation)),
                ("least change", Measure::exact(row.least_change)),
                ("least z", Measure::exact(row.least_score)),
            ],
        );
    }
    Ok(findings)
}

/// A row's label is `H and ALPHA`.
pub fn repetition_cutoffs(lab: &Lab, plan: &Plan) -> Outcome<Findings> {
    let mut findings = Findings::default();
    for label in &plan.labels {
        let (entropy, alpha) = label.split_once(" and ").ok_or("a label is `H and ALPHA`")?;
        let params = json!({"entropy": entropy.parse::<f64>()?, "alphabet": 16, "alpha": alpha});
        let cutoffs = lab.formula("health/cutoffs", params)?;
        findings.add(label, [("cut-off", Measure::exact(at(&cutoffs, "/rct/thesis/cutoff")?))]);
    }
    Ok(findings)
}
