//! What the failures of a test say of the source: their spacing, and the entropy that their rate suggests.

use entrospec_core::record::health::{FailureEntropy, InterFailure};
use entrospec_core::special::{chi_square_tail, gamma_q, normal_cdf};

use super::Test;
use crate::numerics::bisect;

/// A quarter of the expected gap each, and one for the rest.
const BINS: usize = 33;
const LEAST_EXPECTED: f64 = 5.0;

/// The inter-failure numbers, in constant memory.
pub struct Gaps {
    chance: f64,
    bin_width: u64,
    histogram: [u64; BINS],
    first_and_last: Option<(u64, u64)>,
}

impl Gaps {
    /// For trials that are expected to fail with this chance.
    pub fn new(chance: f64) -> Self {
        let chance = chance.max(f64::MIN_POSITIVE);
        Self {
            chance,
            bin_width: ((0.25 / chance) as u64).max(1),
            histogram: [0; BINS],
            first_and_last: None,
        }
    }

    pub fn fail_at(&mut self, trial: u64) {
        let (_, last) = self.first_and_last.get_or_insert((trial, trial));
        if let Some(passes) = (trial - std::mem::replace(last, trial)).checked_sub(1) {
            self.histogram[(passes / self.bin_width).min(BINS as u64 - 1) as usize] += 1;
        }
    }

    pub fn fit(&self) -> Option<InterFailure> {
        let (first, last) = self.first_and_last.filter(|(first, last)| last > first)?;
        let gaps = self.histogram.iter().sum();
        let mean = (last - first) as f64 / gaps as f64;
        let fitted = self.chi_square(1.0 / mean, gaps).filter(|&(_, cells)| cells > 2.0);
        let expected = self.chi_square(self.chance, gaps);
        Some(InterFailure {
            gaps,
            mean,
            expected_mean: 1.0 / self.chance,
            probability: 1.0 / mean,
            probability_error: ((1.0 - 1.0 / mean) / gaps as f64).sqrt() / mean,
            normalised_mean: mean * self.chance,
            reduced_chi_square: fitted.map(|(statistic, cells)| statistic / (cells - 2.0)),
            p_value: expected.map(|(statistic, cells)| chi_square_tail(statistic, cells - 1.0)),
            bin_width: self.bin_width as f64,
            histogram: self.histogram.into(),
        })
    }

    /// Against the geometric law of equation 5.4, with the number of cells. Thin bins join those that follow.
    fn chi_square(&self, chance: f64, gaps: u64) -> Option<(f64, f64)> {
        let survival = libm::exp(self.bin_width as f64 * libm::log1p(-chance));
        let (mut cells, mut observed, mut expected, mut beyond) = (Vec::new(), 0, 0.0, gaps as f64);
        for (index, count) in self.histogram.into_iter().enumerate() {
            let next = if index + 1 < BINS { beyond * survival } else { 0.0 };
            (observed, expected, beyond) = (observed + count, expected + (beyond - next), next);
            if expected >= LEAST_EXPECTED && beyond >= LEAST_EXPECTED || index + 1 == BINS {
                cells.push((observed as f64 - expected).powi(2) / expected);
                (observed, expected) = (0, 0.0);
            }
        }
        (cells.len() > 1).then(|| (cells.iter().sum(), cells.len() as f64))
    }
}

/// The entropy at which `test` fails at this rate: equation 4.6 solved for H, or the upper tail of equation 5.11. Both
/// tails together would have two solutions. Monobit and RUNS give none.
pub fn entropy_at_rate(test: Test, alphabet: f64, rate: f64) -> Option<f64> {
    match test {
        Test::Repetition(test) => {
            Some((libm::log2(alphabet - 1.0) - libm::log2(rate)) / f64::from(test.cutoff))
        }
        Test::Proportion(test) => {
            Some(bisect(128.0, 0.0, 64, |entropy| test.upper_tail(libm::exp2(-entropy)) <= rate))
        }
        Test::Monobit(_) | Test::Runs(_) => None,
    }
}

/// Equations 5.9 and 5.10 as corrected, with the exact Poisson limit. For the adaptive proportion test, `failures` are
/// those at the upper cut-off.
pub fn failure_entropy(test: Test, alphabet: f64, failures: u64, trials: u64) -> Option<FailureEntropy> {
    if failures == 0 {
        return None;
    }
    let count = failures as f64;
    let at = |failures: f64| entropy_at_rate(test, alphabet, (failures / trials as f64).min(1.0));
    let most = bisect(count + 4.0 * count.sqrt() + 8.0, count, 64, |mean| {
        gamma_q(count + 1.0, mean) <= normal_cdf(-3.0)
    });
    let spread = libm::exp(0.5 / count.sqrt());
    Some(FailureEntropy {
        estimate: at(count)?,
        error: at(count / spread)? - at(count * spread)?,
        cautious: at(most)?,
    })
}
