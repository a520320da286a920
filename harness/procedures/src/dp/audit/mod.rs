//! The audit of a mechanism's noise: does it follow the claimed law, and is the claimed privacy broken?

mod built_in;
mod claim;
mod fit;
mod law;
mod outputs;
mod privacy;
mod ratios;
mod repeats;
mod sections;
mod specs;

use entrospec_core::record::audit::{Claim, Diagnostics, Estimate, Fit, Library};
use entrospec_core::record::{DEFAULT_FALSE_ALARM_RATE, Section};

pub use built_in::{BuiltIn, release};
pub use claim::Stated;
pub use outputs::{MAX_DISTINCT, Outputs, Tally};
pub use sections::add_trace;
pub(super) use specs::procedures;

use crate::ProcedureError;
use crate::procedure::require;
use claim::check_scale;
use fit::Sample;
use law::Law;
use outputs::Pair;
use repeats::Runs;

/// OpenDP's faulty division is exact at scales 1 and 2, and in release 0.9.0 first shows at 20. Rounded
/// continuous noise shows best at small scales.
pub const SWEEP: [f64; 5] = [1.5, 3.0, 10.0, 20.0, 100.0];
/// Fewer can fail but not pass. This many notice a Laplace scale that is 6% off.
pub const LEAST_SAMPLES: u64 = 10_000;
const MAX_REPEATS: u32 = 1000;

/// The parts of the false-alarm rate. The sweep's comes out of the fit's.
const FIT_RISK: f64 = 0.8 * DEFAULT_FALSE_ALARM_RATE;
const SWEEP_RISK: f64 = 0.2 * DEFAULT_FALSE_ALARM_RATE;
const PRIVACY_RISK: f64 = DEFAULT_FALSE_ALARM_RATE - FIT_RISK;

pub struct Audit {
    pub claim: Claim,
    law: Law,
    bin_width: f64,
}

/// What to draw from a live sampler.
pub struct Plan {
    /// For each input.
    pub draws: u64,
    /// Other scales, which get a tenth of the draws and the fit alone.
    pub sweep: Vec<f64>,
    /// Draw afresh for the second input, and do not take the first's noise again.
    pub independent: bool,
    /// Runs in all, of which only the first is judged.
    pub repeats: u32,
}

/// The outputs that an audit judges.
pub struct Evidence {
    first: Outputs,
    second: Option<Outputs>,
    sweep: Vec<(f64, Outputs)>,
    runs: Runs,
}

impl Evidence {
    /// Outputs for the answer, and perhaps for the answer plus the sensitivity.
    pub fn new(first: Outputs, second: Option<Outputs>) -> Self {
        Self { first, second, sweep: Vec::new(), runs: Runs::default() }
    }
}

impl Plan {
    fn sweep_draws(&self) -> u64 {
        (self.draws / 10).max(LEAST_SAMPLES).min(self.draws)
    }

    pub fn total_draws(&self) -> u64 {
        let runs = u64::from(self.repeats) * (1 + u64::from(self.independent));
        self.draws
            .saturating_mul(runs)
            .saturating_add(self.sweep_draws().saturating_mul(self.sweep.len() as u64))
    }
}

impl Audit {
    /// `bin_width` is the diagnostics'.
    pub fn new(stated: Stated, bin_width: Option<f64>) -> Result<Self, ProcedureError> {
        let claim = stated.claim()?;
        let (integer, tenth) = (claim.mechanism.is_integer(), claim.scale / 10.0);
        let bin_width = bin_width.unwrap_or(if integer { tenth.round().max(1.0) } else { tenth });
        require(
            bin_width >= claim.scale / 1000.0,
            "the bin width must be at least a thousandth of the scale",
        )?;
        require(!integer || bin_width.fract() == 0.0, "integer noise needs a whole bin width")?;
        Ok(Self { claim, law: Law::new(claim.mechanism, claim.scale), bin_width })
    }

    /// `draw` takes a scale, an answer and a count.
    pub fn gather<E: From<ProcedureError>>(
        &self,
        plan: &Plan,
        mut draw: impl FnMut(f64, f64, u64) -> Result<Outputs, E>,
    ) -> Result<Evidence, E> {
        let Claim { mechanism, scale, answer, sensitivity, .. } = self.claim;
        let most = if mechanism.is_integer() && scale <= 1e5 { 10_000_000_000 } else { MAX_DISTINCT as u64 };
        require((1..=most).contains(&plan.draws), &format!("at this scale, draw from 1 to {most} samples"))?;
        require((1..=MAX_REPEATS).contains(&plan.repeats), &format!("repeat from 1 to {MAX_REPEATS} times"))?;
        plan.sweep.iter().try_for_each(|&scale| check_scale(mechanism, scale, answer.abs()))?;
        let mut run = || -> Result<Evidence, E> {
            let first = draw(scale, answer, plan.draws)?;
            let second = plan.independent.then(|| draw(scale, answer + sensitivity, plan.draws));
            Ok(Evidence::new(first, second.transpose()?))
        };
        let mut evidence = run()?;
        let mut runs = Runs::default();
        if plan.repeats > 1 {
            self.add_run(&mut runs, &evidence);
        }
        for _ in 1..plan.repeats {
            self.add_run(&mut runs, &run()?);
        }
        evidence.runs = runs;
        for &scale in &plan.sweep {
            evidence.sweep.push((scale, draw(scale, answer, plan.sweep_draws())?));
        }
        Ok(evidence)
    }

    fn add_run(&self, runs: &mut Runs, evidence: &Evidence) {
        let (sample, pair) = self.sample_and_pair(evidence);
        let bins = ratios::bins(&self.claim, &self.law, pair, self.bin_width);
        runs.add(ratios::direct_fit(&sample).map(|fit| fit.p), bins);
    }

    fn sample_and_pair<'a>(&'a self, evidence: &'a Evidence) -> (Sample<'a>, Pair<'a>) {
        let (first, sensitivity) = (&evidence.first, self.claim.sensitivity);
        let sample = Sample::new(&self.law, first, self.claim.answer);
        // Rounded outputs can be shifted by whole steps only, and a nearer answer is a neighbour too.
        let shift = match sample.grid.step {
            0.0 => sensitivity,
            step => (sensitivity / step + 1e-9).floor() * step,
        };
        let pair = match &evidence.second {
            Some(second) => Pair { first, second, shift: 0.0 },
            None => Pair { first, second: first, shift },
        };
        (sample, pair)
    }

    /// The fit, the privacy and the diagnostics.
    pub fn judge(&self, mut evidence: Evidence, library: Option<Library>) -> Vec<Section> {
        let repeats = std::mem::take(&mut evidence.runs).summary();
        let (sample, pair) = self.sample_and_pair(&evidence);
        let privacy = privacy::bound(&self.claim, &sample, pair, PRIVACY_RISK);
        vec![
            sections::fit(
                &self.claim,
                library,
                self.fits(&evidence),
                sample.histogram(),
                evidence.first.median(),
            ),
            sections::privacy(privacy, pair.samples()),
            sections::diagnostics(Diagnostics { repeats, ..self.diagnostics(&sample, pair) }),
        ]
    }

    /// Each with whether its samples could tell the law from no noise. The two inputs are not pooled, because a
    /// user may have seeded them alike.
    fn fits(&self, evidence: &Evidence) -> Vec<(Fit, bool)> {
        let Claim { mechanism, answer, sensitivity, .. } = self.claim;
        let fit = |law: &Law, outputs, answer, level| {
            let sample = Sample::new(law, outputs, answer);
            (sample.fit(level), sample.expects_noise())
        };
        let own_risk = if evidence.sweep.is_empty() { FIT_RISK } else { FIT_RISK - SWEEP_RISK };
        let level = if evidence.second.is_some() { own_risk / 2.0 } else { own_risk };
        let mut fits = vec![fit(&self.law, &evidence.first, answer, level)];
        fits.extend(evidence.second.iter().map(|second| fit(&self.law, second, answer + sensitivity, level)));
        let level = SWEEP_RISK / evidence.sweep.len() as f64;
        fits.extend(
            evidence
                .sweep
                .iter()
                .map(|(scale, outputs)| fit(&Law::new(mechanism, *scale), outputs, answer, level)),
        );
        fits
    }

    fn diagnostics(&self, sample: &Sample, pair: Pair) -> Diagnostics {
        let bins = ratios::bins(&self.claim, &self.law, pair, self.bin_width);
        let [full, central] = ratios::tests(&self.claim, &bins).map_or([None, None], |tests| tests.map(Some));
        let estimate = |bin: &ratios::Bin| Estimate {
            at: bin.centre,
            value: bin.ratio(),
            error: bin.error(),
            theory: libm::exp(bin.loss),
        };
        Diagnostics {
            frozen: pair.is_frozen(),
            bin_width: self.bin_width,
            direct_fit: ratios::direct_fit(sample),
            ratios: bins.iter().map(estimate).collect(),
            full,
            central,
            repeats: None,
        }
    }
}
