//! The check of a differential-privacy mechanism.

use entrospec_core::record::audit::Mechanism;
use entrospec_core::record::{Assessment, CaptureInfo, Record};
use entrospec_core::words::counted;
use entrospec_procedures::dp::audit::{Audit, Outputs, Plan, SWEEP, Stated, Tally};

use super::Outcome;
use crate::exit::Error;
use crate::input::DEFAULT_SEED;

const DRAWS: u64 = 1_000_000;

/// Checks a mechanism that is said to add noise of this law and scale. For Gaussian noise the scale is sigma.
///
/// `release(scale, answer)` returns one output: the answer with fresh noise of that scale. Let your own code do the
/// adding, since that is where floating-point noise leaks. It is also called with [other scales](SamplerCheck::sweep).
///
/// ```
/// use entrospec::gate::{self, Mechanism, Verdict};
///
/// let no_noise = gate::sampler(Mechanism::DiscreteLaplace, 10.0, |_scale, answer| answer).draws(10_000).run()?;
/// assert_eq!(no_noise.verdict(), Verdict::Fail);
/// assert!(no_noise.record().epsilon_lower_bound > Some(5.0));
/// # Ok::<(), gate::Error>(())
/// ```
pub fn sampler<'a>(
    mechanism: Mechanism,
    scale: f64,
    release: impl FnMut(f64, f64) -> f64 + 'a,
) -> SamplerCheck<'a> {
    SamplerCheck {
        release: Box::new(release),
        name: "a sampler".into(),
        stated: Stated {
            mechanism,
            scale: Some(scale),
            epsilon: None,
            delta: None,
            sensitivity: None,
            answer: None,
        },
        plan: Plan { draws: DRAWS, sweep: SWEEP.into(), independent: true, repeats: 1 },
    }
}

/// A check that the noise follows its law and that the claimed privacy stands. Ideal noise fails it at most 1 time
/// in 1,000.
#[must_use = "nothing is checked until `assert_pass` or `run`"]
pub struct SamplerCheck<'a> {
    release: Box<dyn FnMut(f64, f64) -> f64 + 'a>,
    name: String,
    stated: Stated,
    plan: Plan,
}

impl SamplerCheck<'_> {
    /// What the record calls the sampler.
    pub fn name(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The claimed epsilon. The default is what ideal noise of that scale gives.
    pub fn epsilon(mut self, epsilon: f64) -> Self {
        self.stated.epsilon = Some(epsilon);
        self
    }

    /// The claimed delta. The default is 0. Gaussian noise needs one with an epsilon, and takes 1e-6 without.
    pub fn delta(mut self, delta: f64) -> Self {
        self.stated.delta = Some(delta);
        self
    }

    /// The distance between the two answers, 1 by default.
    pub fn sensitivity(mut self, sensitivity: f64) -> Self {
        self.stated.sensitivity = Some(sensitivity);
        self
    }

    /// The first answer, 0 by default.
    pub fn answer(mut self, answer: f64) -> Self {
        self.stated.answer = Some(answer);
        self
    }

    /// The outputs for each answer, 1,000,000 by default. Fewer than 10,000 cannot pass.
    pub fn draws(mut self, draws: u64) -> Self {
        self.plan.draws = draws;
        self
    }

    /// Other scales to fit, since a fault can hide at one. The default is 1.5, 3, 10, 20 and 100. Give `&[]` for a
    /// sampler whose scale is fixed.
    pub fn sweep(mut self, scales: &[f64]) -> Self {
        self.plan.sweep = scales.into();
        self
    }

    /// Runs the check, and panics with the reasons unless the verdict is a pass.
    #[track_caller]
    pub fn assert_pass(self) {
        Outcome::assert_ran_and_passed(self.run());
    }

    /// Runs the check. An error is a bad setting or an output that is not finite, and not a verdict.
    pub fn run(self) -> Result<Outcome, Error> {
        let Self { mut release, name, stated, mut plan } = self;
        let Stated { scale, epsilon, delta, sensitivity, answer, .. } = stated;
        if [scale, epsilon, delta, sensitivity, answer].iter().flatten().any(|value| !value.is_finite()) {
            return Err(Error::BadInput("every figure of the claim must be finite".into()));
        }
        let audit = Audit::new(stated, None)?;
        plan.sweep.retain(|&scale| scale != audit.claim.scale);
        let evidence = audit.gather(&plan, |scale, answer, count| {
            draw(&mut release, scale, answer, count).map_err(|why| Error::BadInput(format!("{name}: {why}")))
        })?;
        let read_as = counted(plan.total_draws(), "output");
        let info = CaptureInfo { name, read_as, sample_bits: 0, bits: 0, sha256: None };
        let assessment = Assessment::new(info, audit.judge(evidence, None));
        Ok(Outcome(Record::new(super::run("gate".into(), DEFAULT_SEED), vec![assessment])))
    }
}

fn draw(
    release: &mut dyn FnMut(f64, f64) -> f64,
    scale: f64,
    answer: f64,
    count: u64,
) -> Result<Outputs, String> {
    let mut tally = Tally::around(answer);
    for _ in 0..count {
        let output = release(scale, answer);
        if !output.is_finite() {
            return Err(format!("it gave {output} for the answer {answer} at scale {scale}"));
        }
        tally.add(output, 1)?;
    }
    tally.finish()
}
