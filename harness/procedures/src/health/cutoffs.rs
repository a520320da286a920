//! Cut-offs for the repetition count and adaptive proportion tests, by three rules.

use entrospec_core::number::Real;
use entrospec_core::record::cutoffs::{ByRule, Cutoff, Cutoffs};
use entrospec_core::special::binomial_tail;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Seconds;
use super::params::{LONGEST_WINDOW, positive, within};
use super::symbol_law::{Claim, binomial_head};
use super::{ProportionTest, RepetitionTest};
use crate::ProcedureError;
use crate::numerics::least;

/// 2^-20, which both documents take.
const USUAL_ALPHA: f64 = 1.0 / 1_048_576.0;
pub(super) const USUAL_BIT_RATE: f64 = 1e9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// SP 800-90B, sections 4.4.1 and 4.4.2.
    Nist,
    /// Equation 4.6; and NIST's proportion cut-off, with its mirror image below at full entropy.
    Thesis,
    /// The strictest cut-offs whose true rate keeps to alpha.
    #[default]
    Least,
}

impl Rule {
    pub(super) fn repetition(self, claim: Claim, alpha: f64) -> Option<RepetitionTest> {
        let test = |cutoff| RepetitionTest { cutoff, reset_every: None };
        // A quotient such as 21/0.7 must not be rounded up for the error in its last digit.
        let samples_for = |bits: f64| (bits / claim.entropy - 1e-9).ceil() as u64;
        let cutoff = match self {
            Self::Nist => samples_for(-libm::log2(alpha)).saturating_add(1),
            Self::Thesis => samples_for(libm::log2(claim.alphabet - 1.0) - libm::log2(alpha)),
            Self::Least => least(2, u64::from(LONGEST_WINDOW) + 1, |cutoff| {
                claim.repetition(test(cutoff as u32)) <= alpha
            }),
        };
        (cutoff <= LONGEST_WINDOW.into()).then(|| test(cutoff.max(2) as u32))
    }

    /// `chance` gives a test's true rate.
    pub(super) fn proportion(
        self,
        claim: Claim,
        alpha: f64,
        window: u32,
        chance: impl Fn(ProportionTest) -> f64,
    ) -> Option<ProportionTest> {
        let p = claim.likeliest();
        let test = |cutoff: u64, low: u64| ProportionTest {
            window,
            cutoff: cutoff as u32,
            low_cutoff: (low > 0).then_some(low as u32),
        };
        let cutoff = least(2, u64::from(window) + 1, |cutoff| match self {
            Self::Least => chance(test(cutoff, 0)) <= alpha,
            Self::Nist | Self::Thesis => binomial_tail(cutoff, window.into(), p) <= alpha,
        });
        if cutoff > window.into() {
            return None;
        }
        let too_high = least(1, cutoff, |low| match self {
            _ if !claim.is_full() => true,
            Self::Nist => true,
            Self::Thesis => binomial_head(low as u32, window, p) > alpha,
            Self::Least => chance(test(cutoff, low)) > alpha,
        });
        Some(test(cutoff, too_high - 1))
    }
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// Bits of min-entropy per sample. Default: all that the alphabet holds.
    #[serde(default)]
    pub entropy: Option<f64>,
    /// The number of symbols.
    pub alphabet: Real,
    /// The chance of a false alarm for each sample (RCT) or window (APT). Default: 2^-20.
    #[serde(default)]
    pub alpha: Option<Real>,
    /// In place of alpha: the wanted mean time between each test's false alarms.
    #[serde(default)]
    pub once_in: Option<Seconds>,
    /// Bits a second. Default: 10^9.
    #[serde(default)]
    pub bit_rate: Option<Real>,
    /// In samples. Default: 1024 for two symbols, else 512.
    #[serde(default)]
    pub window: Option<u32>,
}

pub(super) fn checked_alpha(alpha: f64) -> Result<f64, ProcedureError> {
    match alpha {
        1e-200..=0.5 => Ok(alpha),
        _ => Err(ProcedureError::Parameter(format!("alpha must be from 1e-200 to 0.5, not {alpha:e}"))),
    }
}

impl Request {
    pub fn cutoffs(self) -> Result<Cutoffs, ProcedureError> {
        let claim = Claim::new(self.entropy, self.alphabet.0)?;
        let sample_bits = libm::log2(claim.alphabet).ceil();
        let bit_rate = positive("the bit rate", self.bit_rate.map_or(USUAL_BIT_RATE, |rate| rate.0))?;
        let window = self.window.unwrap_or(claim.usual_window());
        within("the window", window, 2..=LONGEST_WINDOW)?;

        let by_rule = |trial_samples: u32, found: &dyn Fn(Rule, f64) -> Option<Cutoff>| {
            let trial_seconds = f64::from(trial_samples) * sample_bits / bit_rate;
            let alpha = checked_alpha(match (self.alpha, self.once_in) {
                (Some(_), Some(_)) => {
                    return Err(ProcedureError::Parameter("give alpha or a time, not both".into()));
                }
                (None, Some(Seconds(wanted))) => (trial_seconds / wanted).min(0.5),
                (alpha, None) => alpha.map_or(USUAL_ALPHA, |alpha| alpha.0),
            })?;
            let [nist, thesis, least] = [Rule::Nist, Rule::Thesis, Rule::Least].map(|rule| {
                let found = found(rule, alpha)?;
                let mean_seconds =
                    Some(trial_seconds / found.probability).filter(|seconds| seconds.is_finite());
                Some(Cutoff { mean_seconds, ..found })
            });
            Ok(ByRule { alpha, nist, thesis, least })
        };
        let rct = by_rule(1, &|rule, alpha| {
            let test = rule.repetition(claim, alpha)?;
            let (probability, bound) = (claim.extreme().repetition(test), claim.repetition(test));
            Some(Cutoff { cutoff: test.cutoff, low_cutoff: None, probability, mean_seconds: None, bound })
        })?;
        let apt = by_rule(window, &|rule, alpha| {
            let test = rule.proportion(claim, alpha, window, |test| claim.proportion(test))?;
            let ((upper, lower), ProportionTest { cutoff, low_cutoff, .. }) =
                (claim.extreme().proportion(test), test);
            let bound = claim.proportion(test);
            Some(Cutoff { cutoff, low_cutoff, probability: upper + lower, mean_seconds: None, bound })
        })?;
        let Claim { entropy, alphabet } = claim;
        Ok(Cutoffs { entropy, alphabet, sample_bits: sample_bits as u32, bit_rate, window, rct, apt })
    }
}
