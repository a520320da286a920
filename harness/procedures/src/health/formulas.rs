//! The health tests' formulas as procedures that specs can name.

use entrospec_core::number::Real;
use entrospec_core::special::normal_two_sided;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::cutoffs::{Request, checked_alpha};
use super::diagnostics::{entropy_at_rate, failure_entropy};
use super::params::{positive, within};
use super::series_law::{SeriesLaw, mean_wait};
use super::symbol_law::{Claim, SymbolLaw};
use super::{
    Profile, ProportionTest, RepetitionTest, SeriesTest, Test, runs_moments, runs_score, sensitivity,
};
use crate::numerics::bisect;
use crate::{Procedure, ProcedureError};

type Values = Result<Value, ProcedureError>;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct CurveParams {
    sequence_bits: u32,
    /// The bits of each sequence that are forced to one.
    forced: u32,
    sigmas: Vec<f64>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ShiftParams {
    series: SeriesTest,
    forced: u32,
    /// Of the sequences, that have forced bits.
    share: f64,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct MomentParams {
    bits: u32,
    ones: u32,
    runs: u32,
}

fn moments(MomentParams { bits, ones, runs }: MomentParams) -> Values {
    within("bits", bits, 2..=u32::MAX)?;
    within("ones", ones, 0..=bits)?;
    let (mean, variance) = runs_moments(bits, ones);
    Ok(json!({"mean": mean, "variance": variance + 0.0, "z": runs_score(bits, ones, runs)}))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Mean {
    Monobit,
    Runs,
    /// The thesis's approximation.
    Normal,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct SeriesRateParams {
    law: Mean,
    series: SeriesTest,
    /// The length of a stream, and the bits in a second of it.
    #[serde(default = "gigabit")]
    bits: Real,
}

fn gigabit() -> Real {
    Real(1e9)
}

fn series_rate(SeriesRateParams { law, series, bits }: SeriesRateParams) -> Values {
    series.check()?;
    let chance = match law {
        Mean::Monobit => SeriesLaw::Monobit.chance(series),
        Mean::Runs => SeriesLaw::runs(series.sequence_bits).chance(series),
        Mean::Normal => normal_two_sided(series.sigmas),
    };
    let count = positive("bits", bits.0)? / series.series_bits() as f64;
    Ok(json!({
        "probability": chance,
        "mean_isn": 1.0 / chance,
        "in_a_row": libm::pow(chance, series.in_a_row.into()),
        "series": count as u64,
        "warnings": count.floor() * chance,
        "warnings_deviation": (count.floor() * chance * (1.0 - chance)).sqrt(),
        "days_to_alarm": mean_wait(chance, series.in_a_row) / count / 86_400.0,
    }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct AlphaParams {
    alpha: Real,
}

fn sigmas(AlphaParams { alpha }: AlphaParams) -> Values {
    let alpha = checked_alpha(alpha.0)?;
    Ok(json!({"sigmas": bisect(40.0, 0.0, 64, |sigmas| normal_two_sided(sigmas) <= alpha)}))
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(untagged)]
enum SymbolTest {
    Proportion(ProportionTest),
    Repetition(RepetitionTest),
}

impl SymbolTest {
    fn checked(self) -> Result<Test, ProcedureError> {
        let test = match self {
            Self::Proportion(test) => Test::Proportion(test),
            Self::Repetition(test) => Test::Repetition(test),
        };
        test.check().map(|()| test)
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct SymbolRateParams {
    /// With a window it is the adaptive proportion test, and else the repetition count test.
    test: SymbolTest,
    alphabet: Real,
    /// The probability of one symbol; the others are alike. Default: uniform.
    #[serde(default)]
    likeliest: Option<f64>,
}

fn symbol_rate(SymbolRateParams { test, alphabet: Real(alphabet), likeliest }: SymbolRateParams) -> Values {
    let (checked, uniform) = (test.checked()?, Claim::new(None, alphabet)?.likeliest());
    let likeliest = likeliest.unwrap_or(uniform);
    within("likeliest", likeliest, uniform..=1.0)?;
    let law = SymbolLaw::skewed(likeliest, alphabet);
    let ((upper, lower), bound) = match test {
        SymbolTest::Proportion(test) => (law.proportion(test), None),
        SymbolTest::Repetition(test) => {
            ((law.repetition(test), 0.0), Some((alphabet - 1.0) * libm::pow(likeliest, test.cutoff.into())))
        }
    };
    Ok(json!({
        "probability": upper + lower,
        "upper": upper,
        "lower": lower,
        "bound": bound,
        "mean_isn": 1.0 / (upper + lower),
        "min_entropy": -libm::log2(likeliest),
        "failure_entropy": entropy_at_rate(checked, alphabet, upper),
    }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct FailureParams {
    test: SymbolTest,
    alphabet: Real,
    failures: u64,
    /// Samples, or windows.
    trials: u64,
}

fn entropy_of_failures(FailureParams { test, alphabet, failures, trials }: FailureParams) -> Values {
    within("failures", failures, 1..=trials.min(1 << 32))?;
    let found = failure_entropy(test.checked()?, Claim::new(None, alphabet.0)?.alphabet, failures, trials);
    let mut values = json!(found);
    values["margin"] = json!(found.map(|found| found.estimate - found.cautious));
    Ok(values)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct MeanParams {
    /// Each a value and its deviation.
    estimates: Vec<(f64, f64)>,
    /// The limit lies this many deviations below the mean.
    sigmas: f64,
}

fn weighted_mean(MeanParams { estimates, sigmas }: MeanParams) -> Values {
    let (mut sum, mut weights) = (0.0, 0.0);
    for (value, deviation) in estimates {
        let weight = positive("a deviation", deviation)?.powi(-2);
        (sum, weights) = (sum + weight * value, weights + weight);
    }
    let error = positive("the number of estimates", weights)?.sqrt().recip();
    Ok(json!({"mean": sum / weights, "error": error, "limit": sum / weights - sigmas * error}))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PlanParams {
    #[serde(default)]
    profile: Option<Profile>,
    sample_bits: u32,
    #[serde(default)]
    claim: Option<f64>,
}

fn plan(PlanParams { profile, sample_bits, claim }: PlanParams) -> Values {
    let plan = profile.unwrap_or_default().plan(sample_bits, claim)?.record();
    let mut values = json!(plan);
    values["mean_seconds"] = json!(1.0 / (plan.false_alarms_per_bit * plan.bit_rate));
    Ok(values)
}

pub(super) fn procedures() -> Vec<Procedure> {
    vec![
        Procedure::formula(
            "health/cutoffs",
            "RCT and APT cut-offs by three rules, with their rates",
            Request::cutoffs,
        ),
        Procedure::formula("health/plan", "A monitor profile's thresholds and false alarms", plan),
        Procedure::formula(
            "health/runs-moments",
            "The mean, variance and z-score of a number of runs",
            moments,
        ),
        Procedure::formula("health/series-rate", "How often fair series warn and alarm", series_rate),
        Procedure::formula(
            "health/symbol-rate",
            "How often independent samples fail the RCT or APT",
            symbol_rate,
        ),
        Procedure::formula("health/sigmas", "The two-sided normal threshold for a false-alarm rate", sigmas),
        Procedure::formula("health/detection-curve", "Monobit's true and false positives on one sequence", {
            |params: CurveParams| sensitivity::curve(params.sequence_bits, params.forced, &params.sigmas)
        }),
        Procedure::formula("health/monobit-sensitivity", "How far forced bits move a series", {
            |params: ShiftParams| sensitivity::monobit(params.series, params.forced, params.share)
        }),
        Procedure::formula(
            "health/runs-sensitivity",
            "The least change in runs that a series shows",
            sensitivity::runs,
        ),
        Procedure::formula(
            "health/failure-entropy",
            "The entropy that a number of failures suggests",
            entropy_of_failures,
        ),
        Procedure::formula(
            "health/weighted-mean",
            "The inverse-variance mean of entropy estimates",
            weighted_mean,
        ),
    ]
}
