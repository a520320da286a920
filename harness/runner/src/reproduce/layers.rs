//! The thesis's chapter 8: each layer of the discrete Laplace sampler against its law.

use std::collections::BTreeMap;

use entrospec_core::record::CheckOutcome;
use entrospec_core::record::reproduction::{Chart, Style};
use entrospec_core::record::trace::{Trace, TracedLayer};
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::json;

use super::lab::{REFERENCE, at};
use super::measure::Measure;
use super::{Findings, Lab, Outcome, Plan, Sketch};

const SCALE: u32 = 10;
/// Within what one call of `dp/layer` gives.
const BATCH: u64 = 50_000;

/// A layer whose values are drawn afresh for a histogram.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Drawn {
    layer: String,
    argument: String,
    /// With `scale`, as `dp/law` takes them, or `uniform` on that many values.
    law: String,
    scale: f64,
}

pub fn layers(lab: &Lab, plan: &Plan) -> Outcome<Findings> {
    let (variant, draws): (String, _) = (plan.setting("variant")?, plan.here("draws from each layer")?);
    let drawn: Vec<Drawn> = plan.setting("histograms")?;
    let params = json!({"sampler": "discrete-laplace", "scale": SCALE, "draws": draws, "variant": variant});
    let trace: Trace = lab.call("dp/trace", params, &lab.endless(REFERENCE, &variant), "")?;
    let mut findings = Findings::default();
    for layer in &trace.layers {
        findings.add(&layer.name, [("fits", Measure::yes_or_no(layer.outcome == CheckOutcome::Pass))]);
        findings.add(&layer.name, figures(layer, draws as f64));
    }
    let listed = trace.layers.iter().filter(|layer| plan.labels.contains(&layer.name.as_str()));
    let (x_names, scores): (Vec<_>, Vec<_>) =
        listed.filter_map(|layer| Some((layer.name.clone(), layer.z?))).unzip();
    if !scores.is_empty() {
        let chart = Chart { x_names, ..Chart::titled("Each coin's distance from theory", "coin", "z") };
        let points = (0..).zip(scores).map(|(x, z)| (f64::from(x), z, 1.0));
        findings.charts.push(chart.with("measured", Style::Points, points).levels("3 sigma", [-3.0, 3.0]));
    }
    for each in &drawn {
        findings.charts.extend(histogram(lab, each, &variant, draws)?);
    }
    Ok(findings)
}

fn figures(layer: &TracedLayer, draws: f64) -> Vec<(&'static str, Measure)> {
    let TracedLayer { observed, expected, .. } = *layer;
    let mut figures = Vec::new();
    if let Some(z) = layer.z {
        let rate = Measure::drawn(observed, (observed * (1.0 - observed) / draws).sqrt());
        figures.extend([
            ("success rate", rate),
            ("in theory", Measure::exact(expected)),
            ("z", Measure::drawn(z, 1.0)),
        ]);
    } else if layer.name.starts_with("geometric") {
        let error = (expected * (1.0 + expected) / draws).sqrt();
        let z = Measure::drawn((observed - expected) / error, 1.0);
        figures.extend([("mean", Measure::drawn(observed, error)), ("z of the mean", z)]);
    } else if layer.name == "discrete_laplace" {
        // The Laplace law's kurtosis is 6.
        figures.push(("variance", Measure::drawn(observed, expected * (5.0 / draws).sqrt())));
    }
    if let Some(fit) = &layer.fit {
        let freedom = fit.degrees_of_freedom as f64;
        let variance = 2.0 * freedom + 4.0 * (fit.chi_square - freedom).max(0.0);
        figures.extend([
            ("chi-square", Measure::drawn(fit.chi_square, variance.sqrt())),
            ("degrees of freedom", Measure::shown(freedom)),
            ("p", Measure::shown(fit.p_value)),
        ]);
    }
    figures
}

fn histogram(lab: &Lab, drawn: &Drawn, variant: &str, draws: u64) -> Outcome<[Chart; 2]> {
    let Drawn { layer, argument, law, scale } = drawn;
    let (stream, batches) =
        (|batch| lab.endless(REFERENCE, &format!("{variant} {layer} {batch}")), draws.div_ceil(BATCH));
    let params = json!({"layer": layer, "argument": argument, "count": BATCH, "variant": variant});
    let counts: BTreeMap<i32, u64> = lab.once(json!(["histogram", params, batches, stream(0)]), || {
        let draw = |batch| at(&lab.run("dp/layer", &params, Some(lab.open(&stream(batch))?))?, "/values");
        let texts: Vec<String> = (0..batches).into_par_iter().map(draw).collect::<Outcome<_>>()?;
        let mut counts = BTreeMap::new();
        for value in texts.iter().flat_map(|text| text.split(' ')) {
            *counts.entry(value.parse()?).or_default() += 1;
        }
        Ok(counts)
    })?;
    let values: Vec<f64> =
        counts.keys().map(|&value| value.into()).filter(|value: &f64| value.abs() <= 5.0 * scale).collect();
    let masses: Vec<f64> = match law.as_str() {
        "uniform" => vec![1.0 / scale; values.len()],
        _ => at(&lab.formula("dp/law", json!({"law": law, "scale": scale, "at": values}))?, "/mass")?,
    };
    let cells = || {
        let cell = |(&value, mass): (&f64, &f64)| {
            (value, counts[&(value as i32)] as f64, mass * (batches * BATCH) as f64)
        };
        values.iter().zip(&masses).map(cell)
    };
    let ratios = cells().map(|(value, count, expected)| (value, count / expected, count.sqrt() / expected));
    Ok([
        Chart::titled(format!("The values of {layer}"), "value", "count")
            .with("measured", Style::Points, cells().map(|(value, count, _)| (value, count, count.sqrt())))
            .line("law", cells().map(|(value, _, expected)| (value, expected))),
        Chart::titled("The same, over the law's counts", "value", "ratio")
            .with("measured", Style::Points, ratios)
            .levels("law", [1.0]),
    ])
}
