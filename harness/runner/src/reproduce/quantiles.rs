//! Althoff and Kastner's Figures 1, 2 and 6.

use std::f64::consts::LOG10_2;

use entrospec_core::record::quantile::Classical;
use entrospec_core::record::reproduction::{Chart, Style};
use entrospec_core::special::normal_cdf;
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};
use statrs::statistics::Statistics;

use super::lab::at;
use super::measure::Measure;
use super::{Findings, Lab, Outcome, Plan, Sketch};

const LAMBDA: f64 = 1e-4;
/// So that the monitor reads on where the paper's would stop.
const LEAST_THETA: f64 = 1e-300;

pub fn learnt_cdf(lab: &Lab, plan: &Plan) -> Outcome<Findings> {
    let count: u64 = plan.setting("samples")?;
    let values = json!({"draw": "normal(0,1)", "count": count, "seed": lab.seed_for("cdf")});
    let mut findings = Findings::default();
    for (number, zeta) in [(1, None), (2, Some(1e-4))] {
        let params =
            json!({"quantiles": 8, "lambda": 0.01, "zeta": zeta, "values": values, "settle": count / 6});
        let learnt = lab.formula(&format!("quantile/algorithm-{number}"), params)?;
        let (estimates, levels): (Vec<f64>, Vec<f64>) =
            (at(&learnt, "/estimate/mean")?, at(&learnt, "/alpha/mean")?);
        let points = || estimates.iter().copied().zip(levels.iter().copied());
        let corners =
            points().zip(points().skip(1)).flat_map(|(point, next)| [point, (next.0, point.1), next]);
        let label = format!("Algorithm {number}");
        findings.charts.push(
            Chart::titled(format!("What {label} learns"), "x", "CDF")
                .line("true", (-50..=50).map(|step| f64::from(step) / 20.0).map(|x| (x, normal_cdf(x))))
                .line("learnt", corners),
        );
        let tail_step = (levels[1] - levels[0]) / (levels[4] - levels[3]);
        let farthest = points().map(|(x, level)| (normal_cdf(x) - level).abs()).fold(0.0, f64::max);
        findings.add(
            &label,
            [
                ("denser in the tails", Measure::yes_or_no(tail_step < 1.0 - 1e-9)),
                ("tail step over middle step", Measure::shown(tail_step)),
                ("farthest from the CDF", Measure::shown(farthest)),
            ],
        );
    }
    Ok(findings)
}

/// A row's label is its null law, and the `x` of `biased` runs from `from` to `to`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sweep {
    biased: String,
    from: f64,
    to: f64,
}

pub fn classical_tests(lab: &Lab, plan: &Plan) -> Outcome<Findings> {
    const STEPS: u32 = 40;
    let mut findings = Findings::default();
    for &law in &plan.labels {
        let Sweep { biased, from, to } = plan.setting(law)?;
        let watch = |step: u32| -> Outcome<[f64; 4]> {
            let parameter = from + (to - from) * f64::from(step) / f64::from(STEPS);
            let (draw, seed) =
                (biased.replace('x', &parameter.to_string()), lab.seed_for(&format!("{law} {step}")));
            let values = json!({"draw": draw, "count": plan.here("samples")?, "seed": seed});
            let options = json!({"lambda": LAMBDA, "theta": LEAST_THETA});
            let found =
                lab.formula("quantile/drift", json!({"null": law, "values": values, "options": options}))?;
            let classical: Classical = at(&found, "/classical")?;
            let own = (-LOG10_2 * at::<f64>(&found, "/bits")?).min(0.0);
            Ok([parameter, own, classical.kolmogorov_smirnov_p.log10(), classical.anderson_darling_p.log10()])
        };
        let points: Vec<[f64; 4]> = (0..=STEPS).into_par_iter().map(watch).collect::<Outcome<_>>()?;
        let column = |index: usize| Vec::from_iter(points.iter().map(|point| point[index]));
        let correlation =
            |index| column(1).covariance(column(index)) / (column(1).std_dev() * column(index).std_dev());
        let figures = [("with Kolmogorov-Smirnov", 2), ("with Anderson-Darling", 3)];
        findings.add(law, figures.map(|(name, index)| (name, Measure::shown(correlation(index)))));
        let draw = |chart: Chart, (name, index): (&str, usize)| {
            chart.with(name, Style::Points, points.iter().map(|point| (point[0], point[index], 0.0)))
        };
        let chart = Chart::titled(format!("{biased} against {law}"), "x", "log10 p");
        let series = [("Equation 6", 1), ("Kolmogorov-Smirnov", 2), ("Anderson-Darling", 3)];
        findings.charts.push(series.into_iter().fold(chart, draw));
    }
    Ok(findings)
}

pub fn generators(lab: &Lab, plan: &Plan) -> Outcome<Findings> {
    const THETA_BITS: f64 = 40.0;
    let count = plan.here("samples")?;
    let mut findings = Findings::default();
    let mut chart = Chart::titled("Equation 6 along each generator's outputs", "samples", "-log2 p");
    for &label in &plan.labels {
        let watch = |theta: f64| -> Outcome<Value> {
            let (values, options) = (
                json!({"generator": label, "count": count}),
                json!({"lambda": LAMBDA, "reset": 0, "theta": theta}),
            );
            let params =
                json!({"null": "normal(0,2147483647)", "values": values, "options": options, "trace": true});
            lab.once(json!(["quantile/drift", params]), || lab.run("quantile/drift", &params, None))
        };
        let (judged, whole) = rayon::join(|| watch((-THETA_BITS).exp2()), || watch(LEAST_THETA));
        let (judged, trace): (_, Vec<(f64, f64)>) = (judged?, at(&whole?, "/trace")?);
        let rejected = Measure::yes_or_no(at(&judged, "/alarm")?);
        findings
            .add(label, [("rejected", rejected), ("samples read", Measure::shown(at(&judged, "/samples")?))]);
        chart = chart.line(label, trace);
    }
    findings.charts.push(chart.levels("theta", [THETA_BITS]));
    Ok(findings)
}
