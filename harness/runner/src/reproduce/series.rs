//! The thesis's Figures 5.2 and 5.4 to 5.8: means over series, and the gaps between failures.

use entrospec_core::bits::BitString;
use entrospec_core::capture::Capture;
use entrospec_core::record::health::InterFailure;
use entrospec_core::record::reproduction::{Chart, Style};
use entrospec_core::special::normal_two_sided;
use entrospec_procedures::health::SeriesTest;
use serde_json::{Value, json};
use statrs::statistics::Statistics;

use super::lab::{REFERENCE, at};
use super::measure::Measure;
use super::{Findings, Lab, Outcome, Plan, Sketch};

pub fn forced_bits(lab: &Lab, plan: &Plan) -> Outcome<Findings> {
    /// All that the procedure lists.
    const SERIES: u64 = 1000;
    const FIRST_OF_EACH_SEQUENCE: u64 = 1 << 63 | 1 << 31;
    let test = SeriesTest { sequences: plan.setting("sequences")?, ..SeriesTest::default() };
    let deviation = (f64::from(test.sequence_bits) / test.sequences as f64).sqrt();
    let caption = format!("{SERIES} series of {} sequences of 32 bits", test.sequences);
    let mut chart = Chart::titled(caption, "mean of S_n, in sigmas", "series");
    let mut findings = Findings::default();
    for (label, forced) in [("no forced bit", 0), ("one forced bit", FIRST_OF_EACH_SEQUENCE)] {
        let length = SERIES * test.series_bits();
        let fair = lab.open(&lab.stream(REFERENCE, label, length))?.read_bits(length as usize)?;
        let bits = BitString::from_words(fair.words().iter().map(|word| word | forced).collect(), fair.len());
        let found = lab.run("health/monobit", &json!(test), Some(Capture::from_bits(label, &bits, 4)))?;
        let means: Vec<f64> = at(&found, "/means")?;
        let count = |halves: i32| {
            means.iter().filter(|&mean| (2.0 * mean / deviation).floor() == f64::from(halves)).count()
        };
        chart =
            chart.line(label, (-10..14).map(|halves| (f64::from(halves) / 2.0 + 0.25, count(halves) as f64)));
        let mean = Measure::sampled(Statistics::mean(&means), deviation / (SERIES as f64).sqrt());
        findings.add(
            label,
            [("mean of S_n", mean), ("series that warn", Measure::shown(at(&found, "/warnings")?))],
        );
    }
    findings.charts.push(chart.with("3 sigma", Style::Markers, [(test.sigmas, 0.0, 0.0)]));
    Ok(findings)
}

pub fn trace(lab: &Lab, plan: &Plan) -> Outcome<Findings> {
    let (name, series, test): (String, _, _) =
        (plan.setting("test")?, plan.here("series")?, SeriesTest::default());
    let stream = lab.stream(REFERENCE, "series", series * test.series_bits());
    let found: Value = lab.call(&format!("health/{name}"), json!(test), &stream, "")?;
    let variance = if name == "monobit" { test.sequence_bits.into() } else { 1.0 };
    let deviation = (variance / test.sequences as f64).sqrt();
    let means: Vec<f64> = at(&found, "/means")?;
    let beyond = |sigmas: f64| {
        let (count, chance) =
            (means.iter().filter(|mean| mean.abs() > sigmas * deviation).count(), normal_two_sided(sigmas));
        Measure::drawn(count as f64, (series as f64 * chance * (1.0 - chance)).sqrt())
    };
    let chart = Chart::titled("The mean of each series of 2^17 sequences of 32 bits", "series", "mean")
        .line("measured", (1..).map(f64::from).zip(means.iter().copied()))
        .levels("3 sigma", [-test.sigmas * deviation, test.sigmas * deviation]);
    let quantities = [
        ("warnings", beyond(test.sigmas)),
        ("alarms", Measure::exact(at(&found, "/alarms")?)),
        ("series beyond 1 sigma", beyond(1.0)),
    ];
    Ok(Findings::of(quantities, [chart]))
}

pub fn gaps(lab: &Lab, plan: &Plan) -> Outcome<Findings> {
    let (name, settings): (String, Value) = (plan.setting("test")?, plan.setting("profile")?);
    let params = json!({"keep_going": true, "profile": {&name: settings}});
    let stream = lab.stream(REFERENCE, "gaps", plan.here("bits")?);
    let found: InterFailure =
        lab.call("health/monitor", params, &stream, &format!("/tests/{name}/inter_failure"))?;
    let (gaps, relative_error) = (found.gaps as f64, found.probability_error / found.probability);
    let survival = (1.0 - 1.0 / found.expected_mean).powf(found.bin_width);
    let middle =
        |bin: i32| (f64::from(bin) * found.bin_width + (found.bin_width + 1.0) / 2.0) / found.expected_mean;
    // The last bin holds all longer gaps.
    let bins = || (0..).zip(&found.histogram[..found.histogram.len() - 1]);
    let seen = bins().map(|(bin, &count)| (middle(bin), count as f64 / gaps, (count as f64).sqrt() / gaps));
    let chart = Chart::titled("The gaps between failures", "ISN over its exact mean", "share of the gaps")
        .logarithmic()
        .with("measured", Style::Points, seen)
        .line("geometric law", bins().map(|(bin, _)| (middle(bin), survival.powi(bin) * (1.0 - survival))));
    let quantities = [
        ("failures", Measure::drawn(gaps + 1.0, gaps * relative_error)),
        ("mean ISN", Measure::sampled(found.mean, found.mean * relative_error)),
        (
            "normalised mean ISN",
            Measure::sampled(found.normalised_mean, found.normalised_mean * relative_error),
        ),
        ("fitted p", Measure::drawn(found.probability, found.probability_error)),
        (
            "reduced chi-square",
            found.reduced_chi_square.map_or(Measure::missing("too few gaps"), Measure::shown),
        ),
    ];
    Ok(Findings::of(quantities, [chart]))
}
