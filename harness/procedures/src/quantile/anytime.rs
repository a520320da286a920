//! The default monitor, which may be looked at without end.
//!
//! For one threshold, the likelihood of its count under Jeffreys's prior, over that under the null, is a martingale
//! of mean 1. So is the mean over thresholds, and so is a sum over starting points with weights that add up to 1. By
//! Ville's inequality that sum ever reaches 1 / theta with a chance of at most theta. The monitor keeps one starting
//! point for each power of two and needs one of them to get there alone, which only lowers the chance.

use std::f64::consts::{LN_2, PI};
use std::sync::Arc;

use entrospec_core::record::quantile::Threshold;
use libm::{exp, lgamma, log};

use super::chernoff::{divergence, share_limits};
use super::monitor::{Detector, Evidence, Look};
use super::null::Cut;
use super::{Counts, Outcome};

/// A starting point warns at this evidence, before its weight.
const WARNING_NATS: f64 = 16.0 * LN_2;
/// Older ones do not warn, which bounds what a forwarder holds.
const MAX_WARNING_AGE: u64 = 1 << 20;

struct Start {
    sample: u64,
    counts: Vec<f64>,
    ln_weight: f64,
}

pub(super) struct Anytime {
    kernel: Arc<dyn Counts>,
    cuts: Vec<Cut>,
    thresholds: Vec<f64>,
    /// For each cut, the middle of its range and the variance of a sample's hit there.
    middles: Vec<f64>,
    variances: Vec<f64>,
    counts: Vec<u64>,
    /// `counts` at the last look.
    totals: Vec<f64>,
    samples: u64,
    looks: u64,
    alarm_nats: f64,
    restarts: bool,
    /// The stream's start, then the last look whose number ends in 0, 1, 2... zero bits.
    starts: Vec<Start>,
}

impl Anytime {
    pub fn new(kernel: Arc<dyn Counts>, cuts: Vec<Cut>, theta: f64, restarts: bool) -> Self {
        let zeros = vec![0.0; cuts.len()];
        let variance = |chance: f64| chance * (1.0 - chance);
        let ln_weight = if restarts { ln_weight(0) } else { 0.0 };
        Self {
            kernel,
            thresholds: cuts.iter().map(|cut| cut.value).collect(),
            middles: cuts.iter().map(|cut| cut.low.midpoint(cut.high)).collect(),
            variances: cuts.iter().map(|cut| variance(cut.low.midpoint(cut.high))).collect(),
            counts: vec![0; cuts.len()],
            totals: zeros.clone(),
            cuts,
            samples: 0,
            looks: 0,
            alarm_nats: -log(theta),
            restarts,
            starts: vec![Start { sample: 0, counts: zeros, ln_weight }],
        }
    }

    /// Each cut with its hits since `start`.
    fn hits<'a>(&'a self, start: &'a Start) -> impl Iterator<Item = (&'a Cut, f64)> {
        self.cuts.iter().zip(self.totals.iter().zip(&start.counts).map(|(total, before)| total - before))
    }

    /// Whether the evidence since `start` could reach `nats`. It is below t KL, which is below the chi-square
    /// from any chance in the range.
    fn may_reach(&self, start: &Start, nats: f64) -> bool {
        let age = (self.samples - start.sample) as f64;
        let hits = self.totals.iter().zip(&start.counts).map(|(total, before)| total - before);
        let is_far = |(hits, (middle, variance)): (f64, (&f64, &f64))| {
            (hits - age * middle).powi(2) >= nats * age * variance
        };
        hits.zip(self.middles.iter().zip(&self.variances)).map(is_far).fold(false, |any, far| any | far)
            && self.hits(start).any(|(cut, hits)| surprise(cut, hits, age) >= nats)
    }

    /// The logarithm of the mean likelihood ratio since `start`.
    fn nats(&self, start: &Start) -> f64 {
        let age = (self.samples - start.sample) as f64;
        let each: Vec<f64> = self.hits(start).map(|(cut, hits)| ln_ratio(cut, hits, age)).collect();
        let most = each.iter().copied().fold(f64::MIN, f64::max);
        most + log(each.iter().map(|nats| exp(nats - most)).sum::<f64>() / each.len() as f64)
    }

    /// The starting point with the most evidence after its weight, and that evidence.
    fn strongest(&self) -> (&Start, f64) {
        let begun = self.starts.iter().filter(|start| start.sample < self.samples);
        let weighed = begun.map(|start| (start, start.ln_weight + self.nats(start)));
        weighed.max_by(|left, right| left.1.total_cmp(&right.1)).expect("a look follows a sample")
    }

    fn restart(&mut self) {
        let slot = self.looks.trailing_zeros() as usize + 1;
        if slot == self.starts.len() {
            self.starts.push(Start { sample: 0, counts: Vec::new(), ln_weight: 0.0 });
        }
        let start = &mut self.starts[slot];
        (start.sample, start.ln_weight) = (self.samples, ln_weight(self.looks));
        start.counts.clone_from(&self.totals);
    }
}

impl Detector for Anytime {
    fn feed(&mut self, values: &[f64]) {
        self.kernel.count(&self.thresholds, values, &mut self.counts);
        self.samples += values.len() as u64;
    }

    fn look(&mut self) -> Look {
        self.totals.iter_mut().zip(&self.counts).for_each(|(total, &count)| *total = count as f64);
        let mut look = Look::default();
        for start in &self.starts {
            let alarm = self.alarm_nats - start.ln_weight;
            let is_young = self.samples - start.sample <= MAX_WARNING_AGE;
            let least = if is_young { WARNING_NATS.min(alarm) } else { alarm };
            if self.may_reach(start, least) {
                let nats = self.nats(start);
                look.alarm |= nats >= alarm;
                if nats >= least {
                    look.suspect = Some(look.suspect.map_or(start.sample, |other| other.min(start.sample)));
                }
            }
        }
        look
    }

    fn go_on(&mut self) -> Outcome<()> {
        self.looks += 1;
        if self.restarts {
            self.restart();
        }
        Ok(())
    }

    fn bits(&self) -> f64 {
        self.strongest().1 / LN_2
    }

    fn evidence(&self, alarmed: bool) -> Evidence {
        let start = if alarmed { self.strongest().0 } else { &self.starts[0] };
        let age = (self.samples - start.sample) as f64;
        let needed = self.alarm_nats - start.ln_weight + log(self.cuts.len() as f64);
        let threshold = |(cut, hits): (&Cut, f64)| Threshold {
            value: cut.value,
            expected: (cut.low, cut.high),
            observed: hits / age,
            allowed: share_limits(cut.low, |share| ln_ratio(cut, share * age, age), needed),
        };
        Evidence { since: start.sample, thresholds: self.hits(start).map(threshold).collect() }
    }
}

/// The weights 1 / ((i + 1)(i + 2)) add up to 1.
fn ln_weight(look: u64) -> f64 {
    -log((look as f64 + 1.0) * (look as f64 + 2.0))
}

/// t KL, from the chance in the cut's range that fits best.
fn surprise(cut: &Cut, hits: f64, samples: f64) -> f64 {
    let share = hits / samples;
    samples * divergence(share, share.clamp(cut.low, cut.high))
}

/// ln(B(K + 1/2, t - K + 1/2) / (B(1/2, 1/2) a^K (1 - a)^(t - K))), as t KL and terms that stay small at any t.
fn ln_ratio(cut: &Cut, hits: f64, samples: f64) -> f64 {
    // ln Gamma(k + shift) - k ln k + k, by Stirling's series where the difference would lose its digits.
    let remainder = |k: f64, shift: f64| match k {
        0.0 => lgamma(shift),
        ..1e4 => lgamma(k + shift) - k * log(k) + k,
        _ => log(2.0 * PI) / 2.0 + (shift - 0.5) * log(k) + (shift * (shift - 1.0) + 1.0 / 6.0) / (2.0 * k),
    };
    let mixing = remainder(hits, 0.5) + remainder(samples - hits, 0.5) - remainder(samples, 1.0) - log(PI);
    surprise(cut, hits, samples) + mixing
}

#[cfg(test)]
mod tests {
    use super::*;

    // Expected values: the beta-function form, by mpmath at 60 digits.
    #[test]
    fn the_likelihood_ratio_keeps_its_digits_after_years() {
        let cut = Cut { value: 0.0, low: 0.25, high: 0.25 };
        for (hits, samples, expected) in [
            (0.0, 256.0, 70.3011686),
            (1.0, 256.0, 65.1634113),
            (90.0, 256.0, 3.52971438),
            (25_500.0, 100_000.0, 0.655121707),
            (250_000_100_000_000.0, 1_000_000_000_000_000.0, 9.17148475),
        ] {
            let found = ln_ratio(&cut, hits, samples);
            assert!((found - expected).abs() < 1e-5, "{hits} of {samples}: {found}");
        }
    }
}
