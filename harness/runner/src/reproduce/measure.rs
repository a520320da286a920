//! A measured figure, and the printed ones that it allows.

use entrospec_core::record::reproduction::{Agreement, Figure};
use entrospec_core::special::normal_cdf;
use entrospec_core::words::figure;
use statrs::distribution::{ContinuousCDF, StudentsT};
use statrs::statistics::Statistics;

use crate::spec::experiment::Note;

/// Two draws of one figure differ by more standard errors than this once in 370 times.
pub const SIGMAS: f64 = 3.0;

pub struct Measure {
    text: String,
    value: Option<f64>,
    rule: Rule,
}

enum Rule {
    Within(f64),
    /// A share of passes. `is_weaker` says that the test had less data than the printed one, and so passes more.
    Share {
        trials: f64,
        printed_trials: f64,
        is_weaker: bool,
    },
    OneOf(Vec<String>),
    Never(Agreement),
}

impl Measure {
    fn number(value: f64, text: String, rule: Rule) -> Self {
        Self { text, value: value.is_finite().then_some(value), rule }
    }

    /// One that chance has no part in.
    pub fn exact(value: f64) -> Self {
        let rounded: f64 = format!("{value:.5e}").parse().unwrap_or(value);
        let is_plain = rounded == 0.0 || (1e-4..1e7).contains(&rounded.abs());
        Self::number(
            value,
            if is_plain { rounded.to_string() } else { format!("{rounded:e}") },
            Rule::Within(0.0),
        )
    }

    /// `error` is the standard error of its difference from the printed figure.
    pub fn sampled(value: f64, error: f64) -> Self {
        Self::within(value, SIGMAS * error)
    }

    /// Where the printed figure is another draw, with the same standard error.
    pub fn drawn(value: f64, error: f64) -> Self {
        Self::sampled(value, error * std::f64::consts::SQRT_2)
    }

    /// The mean of independent runs, with Student's interval for one more run.
    pub fn of_runs(runs: &[f64]) -> Self {
        let count = runs.len() as f64;
        match StudentsT::new(0.0, 1.0, count - 1.0) {
            Ok(law) => {
                let error = runs.std_dev() * (1.0 + 1.0 / count).sqrt();
                Self::within(runs.mean(), law.inverse_cdf(normal_cdf(SIGMAS)) * error)
            }
            Err(_one_run) => Self::shown(runs.mean()).comparable_if(false, None),
        }
    }

    fn within(value: f64, tolerance: f64) -> Self {
        if tolerance == 0.0 {
            return Self::exact(value);
        }
        let decimals = (1.0 - tolerance.log10().floor()).clamp(0.0, 12.0) as usize;
        Self::number(value, format!("{value:.decimals$} +- {tolerance:.decimals$}"), Rule::Within(tolerance))
    }

    pub fn passes(passed: u64, trials: u64, printed_trials: u64, is_weaker: bool) -> Self {
        let rule = Rule::Share { trials: trials as f64, printed_trials: printed_trials as f64, is_weaker };
        Self::number(passed as f64 / trials as f64, format!("{passed}/{trials}"), rule)
    }

    /// A word that agrees with itself and with any of `alike`.
    pub fn word(text: &str, alike: &[&str]) -> Self {
        let words = alike.iter().chain([&text]).map(ToString::to_string).collect();
        Self { text: text.into(), value: None, rule: Rule::OneOf(words) }
    }

    pub fn yes_or_no(holds: bool) -> Self {
        Self::word(if holds { "yes" } else { "no" }, &[])
    }

    /// One that is not judged.
    pub fn shown(value: f64) -> Self {
        Self::number(value, figure(value), Rule::Never(Agreement::Shown))
    }

    /// One that this much data does not give.
    pub fn missing(why: &str) -> Self {
        Self { text: why.into(), value: None, rule: Rule::Never(Agreement::TooSmall) }
    }

    /// Itself where `is_comparable`. Otherwise it is only shown, as `text` or else without its tolerance.
    pub fn comparable_if(self, is_comparable: bool, text: Option<String>) -> Self {
        if is_comparable {
            return self;
        }
        let text = text.unwrap_or_else(|| self.text.split(" +- ").take(1).collect());
        Self { text, rule: Rule::Never(Agreement::TooSmall), ..self }
    }

    fn agreement(&self, printed: &str) -> Agreement {
        let gap =
            || Some((self.value?, read(printed)?)).map(|(own, (other, rounding))| (own - other, rounding));
        let agrees = match (&self.rule, gap()) {
            (&Rule::Never(agreement), _) => return agreement,
            (Rule::OneOf(words), _) => words.iter().any(|word| word.eq_ignore_ascii_case(printed)),
            (Rule::Within(tolerance), Some((gap, rounding))) => {
                gap.abs() <= tolerance + rounding * (1.0 + 1e-9)
            }
            (&Rule::Share { trials, printed_trials, is_weaker }, Some((gap, _))) => {
                let pooled =
                    self.value.unwrap_or_default() - gap * printed_trials / (trials + printed_trials);
                let variance = pooled * (1.0 - pooled) * (1.0 / trials + 1.0 / printed_trials);
                let agrees = gap * gap <= SIGMAS * SIGMAS * variance;
                if is_weaker && gap > 0.0 && !agrees {
                    return Agreement::TooSmall;
                }
                agrees
            }
            (_, None) => false,
        };
        if agrees { Agreement::Agrees } else { Agreement::Differs }
    }

    pub fn beside(&self, printed: &str, erratum: Option<&Note>, is_stand_in: bool) -> Figure {
        let is_mended = |note: &Note| {
            note.corrected.as_ref().is_none_or(|right| self.agreement(right) == Agreement::Agrees)
        };
        let agreement = match self.agreement(printed) {
            _ if printed.is_empty() => Agreement::Shown,
            Agreement::Shown => Agreement::Shown,
            _ if is_stand_in => Agreement::StandIn,
            Agreement::Differs if erratum.is_some_and(is_mended) => Agreement::Erratum,
            other => other,
        };
        Figure {
            printed: (!printed.is_empty()).then(|| printed.into()),
            measured: self.text.clone(),
            value: self.value,
            tolerance: if let Rule::Within(tolerance) = self.rule { Some(tolerance) } else { None },
            agreement,
        }
    }
}

/// A printed number or fraction, and half a unit of its last digit. A whole number is a count, and is not rounded.
pub fn read(printed: &str) -> Option<(f64, f64)> {
    if let Some((above, below)) = printed.split_once('/') {
        return Some((above.parse::<f64>().ok()? / below.parse::<f64>().ok()?, 0.0));
    }
    let (digits, exponent) = printed.split_once('e').unwrap_or((printed, "0"));
    let exponent: i32 = exponent.parse().ok()?;
    let rounding =
        digits.split_once('.').map(|(_, decimals)| 0.5 * 10f64.powi(exponent - decimals.len() as i32));
    Some((printed.parse().ok()?, rounding.unwrap_or(0.0)))
}
