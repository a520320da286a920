//! Sections 5 and 6.1: the IID track.

use std::cell::LazyCell;

use entrospec_core::capture::Capture;
use entrospec_core::record::entropy::{Estimator, NonIidAssessment};
use entrospec_core::record::iid::{IidAssessment, LrsTest, MostCommonValue, Statistic};
use entrospec_core::record::{Check, CheckOutcome, Results, Section, Verdict};

use super::non_iid::{self, Estimators};
use super::{Samples, Sequence};
use crate::{Implementation, ProcedureError};

mod chi_square;
pub mod counters;
pub mod frequencies;
mod kernels;
mod permutation;
mod registry;
mod section;

pub use kernels::{BZIP2_LEVEL, Kernels, Population, Random, Worker};
pub use permutation::{PATIENCE, SHUFFLES};
pub(super) use registry::procedures;
pub use section::{Track, objection};

/// The level of the chi-square tests and of the LRS test.
const LEVEL: f64 = 0.001;

/// A bound on the chance that IID samples fail: both tails of each statistic, and the three other tests.
pub const FALSE_ALARM_RATE: f64 =
    Statistic::ALL.len() as f64 * 2.0 * (permutation::TAIL + 1) as f64 / (SHUFFLES + 1) as f64 + 3.0 * LEVEL;

/// With fewer samples the tests can tell nothing, and none passes as IID.
pub const FEWEST_SAMPLES: usize = 1000;

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub seed: u64,
    /// Run every statistic on every shuffle, even when the verdict is settled.
    pub all_shuffles: bool,
    /// Which sequences the estimate reads. The tests always read the samples.
    pub sequences: non_iid::Options,
    /// Told the number of the shuffle reached. It goes back when the test turns to another statistic.
    pub progress: &'a (dyn Fn(u32) + Sync),
}

impl Options<'_> {
    pub fn seeded(seed: u64) -> Self {
        Self { seed, all_shuffles: false, sequences: non_iid::Options::default(), progress: &|_| () }
    }
}

/// The tests of section 5 over one implementation's kernels.
#[derive(Clone, Copy)]
pub struct Tests<'a> {
    kernels: &'a dyn Kernels,
    estimators: Estimators<'a>,
}

impl<'a> Tests<'a> {
    pub fn of(implementation: &'a Implementation) -> Result<Self, ProcedureError> {
        let kernels = implementation.iid.as_deref().ok_or(ProcedureError::Unsupported)?;
        Ok(Self { kernels, estimators: Estimators::of(implementation)? })
    }

    /// Whether the samples are IID, by which tests, and their entropy if they are.
    pub fn assess(&self, samples: &Samples, options: &Options) -> Result<IidAssessment, ProcedureError> {
        self.assess_unless(samples, options, |_| false)
    }

    /// The tests as a means to choose the estimator: with the non-IID estimates, unless the samples pass as IID.
    ///
    /// Samples whose compression is still open after [`PATIENCE`] shuffles do not pass, if the non-IID figure is the
    /// lower and both are on one side of the claim. So the verdict on a claim is always that of all the shuffles.
    pub fn choose_track(
        &self,
        samples: &Samples,
        seed: u64,
        claim: Option<f64>,
    ) -> Result<(IidAssessment, Option<NonIidAssessment>), ProcedureError> {
        let non_iid = LazyCell::new(|| self.estimators.assess(samples, non_iid::Options::default()));
        let iid = self.assess_unless(samples, &Options::seeded(seed), |mcv| {
            let (lower, higher) = (non_iid.assessed.unwrap_or(0.0), mcv.assessed.unwrap_or(0.0));
            lower <= higher && claim.is_none_or(|claim| (lower >= claim) == (higher >= claim))
        })?;
        let non_iid = (!iid.iid).then(|| non_iid.clone());
        Ok((iid, non_iid))
    }

    fn assess_unless(
        &self,
        samples: &Samples,
        options: &Options,
        gives_up: impl FnOnce(&MostCommonValue) -> bool,
    ) -> Result<IidAssessment, ProcedureError> {
        let mut assessment = self.without_shuffles(samples, options.sequences)?;
        let outcomes = [
            assessment.chi_square_independence.outcome,
            assessment.chi_square_goodness_of_fit.outcome,
            assessment.lrs_test.outcome,
        ];
        let may_be_iid = outcomes == [CheckOutcome::Pass; 3] && samples.len() >= FEWEST_SAMPLES;
        if may_be_iid || options.all_shuffles {
            let unpermuted: Vec<f64> = assessment.unpermuted.values().copied().collect();
            let permutation = permutation::run(
                self.kernels,
                &Population::of(samples.values()),
                &unpermuted,
                options,
                || gives_up(&assessment.mcv),
            );
            assessment.iid = may_be_iid && permutation.outcome == CheckOutcome::Pass;
            assessment.permutation = Some(permutation);
        }
        Ok(assessment)
    }

    /// Every figure that no seed changes.
    fn without_shuffles(
        &self,
        samples: &Samples,
        sequences: non_iid::Options,
    ) -> Result<IidAssessment, ProcedureError> {
        if samples.len() < 2 {
            let width = u64::from(samples.width());
            return Err(ProcedureError::InsufficientData {
                needs_bits: 2 * width,
                has_bits: samples.len() as u64 * width,
            });
        }
        let (literal, population) = (samples.literal(), Population::of(samples.values()));
        let proportions = chi_square::proportions(literal);
        let (lrs_test, unpermuted) = rayon::join(
            || self.longest_repeat(literal, &proportions),
            || self.kernels.worker(&population).measure(samples.values(), &Statistic::ALL),
        );
        Ok(IidAssessment {
            samples: samples.len() as u64,
            sample_bits: samples.width(),
            distinct_values: literal.alphabet() as u32,
            iid: false,
            mean: population.mean(),
            median: population.median(),
            mcv: self.most_common_value(samples, sequences),
            chi_square_independence: chi_square::independence(literal, &proportions),
            chi_square_goodness_of_fit: chi_square::goodness_of_fit(literal, &proportions),
            lrs_test,
            unpermuted: Statistic::ALL.into_iter().zip(unpermuted).collect(),
            permutation: None,
        })
    }

    fn most_common_value(&self, samples: &Samples, sequences: non_iid::Options) -> MostCommonValue {
        let (literal, bits) = sequences.sequences(samples);
        let estimate = |sequence: &Sequence| self.estimators.one(Estimator::Mcv, sequence).min_entropy;
        let (h_original, h_bitstring) = (literal.and_then(estimate), bits.as_ref().and_then(estimate));
        let per_sample = h_bitstring.map(|per_bit| per_bit * f64::from(samples.width()));
        MostCommonValue {
            h_original,
            h_bitstring,
            assessed: h_original.into_iter().chain(per_sample).reduce(f64::min),
        }
    }

    /// Section 5.2.5. A chance too small for a double is 0, and fails.
    fn longest_repeat(&self, sequence: &Sequence, proportions: &[f64]) -> LrsTest {
        let length = self.estimators.kernels.tuples(sequence).longest_repeat();
        let p_col = if sequence.alphabet() == 1 {
            1.0
        } else {
            proportions.iter().map(|p| p * p).sum::<f64>().min(1.0)
        };
        let starts = (sequence.len() - length + 1) as f64;
        let ln_no_match = libm::log1p(-libm::pow(p_col, length as f64));
        let p_value = 0.0 - libm::expm1(starts * (starts - 1.0) / 2.0 * ln_no_match);
        LrsTest { outcome: outcome(p_value), p_col, length: length as u64, p_value }
    }
}

fn outcome(p_value: f64) -> CheckOutcome {
    passed(p_value >= LEVEL)
}

pub(super) fn passed(holds: bool) -> CheckOutcome {
    if holds { CheckOutcome::Pass } else { CheckOutcome::Fail }
}

pub(super) fn check(name: &str, outcome: CheckOutcome, finding: String) -> Check {
    Check { name: name.into(), outcome, finding, p_value: None, needs_bits: None }
}

/// A section of the thesis's that judges nothing, from its figures with their summary.
fn diagnostic<T>(
    title: &str,
    capture: &Capture,
    found: Result<(T, String), ProcedureError>,
    results: fn(Option<T>) -> Results,
) -> Result<Section, ProcedureError> {
    let (verdict, figures, summary) = match found {
        Ok((figures, summary)) => (Verdict::Measured, Some(figures), summary),
        Err(short @ ProcedureError::InsufficientData { .. }) => {
            (Verdict::Inconclusive, None, format!("Too few samples: this {short}."))
        }
        Err(error) => return Err(error),
    };
    Ok(Section {
        title: title.into(),
        cite: "C. Gerolimetto Fabrello, Qualification of a QRNG and exemplary application in Differential Privacy, \
               section 3.3".into(),
        verdict,
        summary,
        false_alarm_rate: None,
        min_entropy: None,
        bits_read: capture.position(),
        checks: Vec::new(),
        results: results(figures),
    })
}
