//! The thesis's chapter 7 and appendices C to E: tests on the ratio of two histograms of Laplace noise.

use entrospec_core::record::audit::{self, Diagnostics, Exceedance, Mechanism, RatioTests, Repeats};
use entrospec_core::record::reproduction::{Chart, Style};
use entrospec_core::record::{Results, Section};
use entrospec_procedures::dp::Bits;
use entrospec_procedures::dp::audit::{Audit, BuiltIn, Evidence, Stated, release};
use rayon::prelude::*;
use serde_json::json;
use statrs::statistics::{Data, Median};

use super::lab::MISCALIBRATED;
use super::measure::Measure;
use super::{Findings, Lab, Outcome, Plan, Sketch};

const DRAWS: &str = "draws for each answer";
const EPSILON: f64 = 0.1;
const ANSWER: f64 = 10_000.0;
const BIN_WIDTHS: [u32; 2] = [1, 5];

/// For each of `BIN_WIDTHS`, the tests on all bins and on the central ones.
type Tests = Vec<[RatioTests; 2]>;

fn diagnostics(section: Section) -> Option<Box<Diagnostics>> {
    let Results::Audit(results) = section.results else { return None };
    if let audit::Results::Diagnostics(diagnostics) = *results { Some(diagnostics) } else { None }
}

/// Draws once for both bin widths.
fn run_tests(lab: &Lab, data_set: &str, run: u64, draws: u64) -> Outcome<Tests> {
    let (stream, sampler) = (lab.endless(data_set, &format!("noise {run}")), "laplace4");
    lab.once(json!(["ratio tests", sampler, EPSILON, BIN_WIDTHS, draws, stream]), || {
        let mechanism = Mechanism::DiscreteLaplace;
        let stated = Stated {
            mechanism,
            scale: None,
            epsilon: Some(EPSILON),
            delta: None,
            sensitivity: None,
            answer: Some(ANSWER),
        };
        let noise = sampler.parse::<BuiltIn>()?.noise(mechanism, 1.0 / EPSILON)?;
        let mut capture = lab.open(&stream)?;
        let mut bits = Bits::new(&mut capture)?;
        let mut draw = |answer| release(&noise, lab.implementation, &mut bits, answer, draws);
        let (first, second) = (draw(ANSWER)?, draw(ANSWER + 1.0)?);
        let at_width = |width: u32| {
            let evidence = Evidence::new(first.clone(), Some(second.clone()));
            let sections = Audit::new(stated, Some(width.into()))?.judge(evidence, None);
            let tests = sections
                .into_iter()
                .find_map(diagnostics)
                .and_then(|found| Some([found.full?, found.central?]));
            Ok(tests.ok_or("the two histograms share no bin")?)
        };
        BIN_WIDTHS.into_iter().map(at_width).collect()
    })
}

pub fn ratio_tests(lab: &Lab, plan: &Plan) -> Outcome<Findings> {
    let (width, is_central, runs): (u32, bool, u64) =
        (plan.setting("bin_width")?, plan.setting("central")?, plan.setting("runs")?);
    let width = BIN_WIDTHS.iter().position(|&known| known == width).ok_or("the bin width is 1 or 5")?;
    let draws = plan.here(DRAWS)?;
    let of_data_set = |&label: &&str| -> Outcome<Vec<RatioTests>> {
        let runs = (0..if label == MISCALIBRATED { 1 } else { runs }).into_par_iter();
        runs.map(|run| Ok(run_tests(lab, label, run, draws)?[width][usize::from(is_central)].clone()))
            .collect()
    };
    let mut findings = Findings::default();
    for (label, runs) in
        plan.labels.iter().zip(plan.labels.par_iter().map(of_data_set).collect::<Outcome<Vec<_>>>()?)
    {
        let each = |figure: fn(&RatioTests) -> f64| Vec::from_iter(runs.iter().map(figure));
        let mean = |figure| Measure::of_runs(&each(figure)).comparable_if(plan.is_published(), None);
        let median = |figure| Measure::shown(Data::new(each(figure)).median());
        fn rate(beyond: Exceedance, tests: &RatioTests) -> f64 {
            beyond.count as f64 / tests.bins as f64
        }
        findings.add(
            label,
            [
                ("bins", mean(|tests| tests.bins as f64)),
                ("positive", mean(|tests| tests.sign.outside as f64)),
                ("sign p", median(|tests| tests.sign.p)),
                ("sign p, log", median(|tests| tests.sign.p_log)),
                ("beyond 1 sigma", mean(|tests| rate(tests.linear.beyond_1_sigma, tests))),
                ("p1", median(|tests| tests.linear.beyond_1_sigma.published_p)),
                ("p1, log", median(|tests| tests.log.beyond_1_sigma.published_p)),
                ("beyond 2 sigma", mean(|tests| rate(tests.linear.beyond_2_sigma, tests))),
                ("p2", median(|tests| tests.linear.beyond_2_sigma.published_p)),
                ("p2, log", median(|tests| tests.log.beyond_2_sigma.published_p)),
                ("reduced chi-square", mean(|tests| tests.linear.reduced)),
                ("p", median(|tests| tests.linear.p)),
                ("reduced chi-square, log", mean(|tests| tests.log.reduced)),
                ("p, log", median(|tests| tests.log.p)),
            ],
        );
    }
    Ok(findings)
}

pub fn repeated_runs(lab: &Lab, plan: &Plan) -> Outcome<Findings> {
    let frozen: bool = plan.setting("frozen")?;
    let claim = json!({"mechanism": Mechanism::DiscreteLaplace, "epsilon": EPSILON, "answer": ANSWER});
    let (draws, repeats) = (plan.here(DRAWS)?, plan.here("repetitions")?);
    let params =
        json!({"claim": claim, "library": "geometric", "draws": draws, "repeats": repeats, "frozen": frozen});
    let repeat = |label: &&str| -> Outcome<Repeats> {
        let stream = lab.endless(label, &format!("repetitions {frozen}"));
        lab.call("dp-audit/sampler", params.clone(), &stream, "/diagnostics/repeats")
    };
    let mut findings = Findings::default();
    let mut errors =
        Chart::titled("The propagated error over the spread of the repetitions", "output", "R").logarithmic();
    let mut fits = Chart::titled("The p-values of the repetitions' fits, in rising order", "rank", "p");
    for (label, found) in
        plan.labels.iter().zip(plan.labels.par_iter().map(repeat).collect::<Outcome<Vec<_>>>()?)
    {
        let ratios = &found.error_ratios;
        let above = ratios.iter().filter(|ratio| ratio.value - 1.0 > 2.0 * ratio.error).count();
        let count = |count: f64| {
            Measure::drawn(count, count.max(1.0).sqrt()).comparable_if(plan.is_published(), None)
        };
        findings.add(
            label,
            [
                ("bins", Measure::shown(ratios.len() as f64)),
                ("beyond 2 sigma", count(found.beyond_2_sigma.count as f64)),
                ("p", Measure::shown(found.beyond_2_sigma.published_p)),
                ("above 2 sigma alone", Measure::shown(above as f64)),
            ],
        );
        errors = errors.with(
            label,
            Style::Points,
            ratios.iter().map(|ratio| (ratio.at, ratio.value, ratio.error)),
        );
        fits = fits.line(label, (1..).map(f64::from).zip(found.p_values));
    }
    findings.charts =
        vec![errors.levels("1", [1.0]), fits.line("uniform", [(0.0, 0.0), (repeats as f64 + 1.0, 1.0)])];
    Ok(findings)
}
