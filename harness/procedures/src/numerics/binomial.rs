//! Tests and confidence limits for one count, valid at any size.

use entrospec_core::special::{binomial_deviance, binomial_tail};

use super::bisect;

/// Beyond this, summing a tail is slow and loses digits, and Chernoff's bound stands in.
const MAX_EXACT_TRIALS: u64 = 1_000_000_000;

#[derive(Clone, Copy)]
pub struct Count {
    pub hits: u64,
    pub trials: u64,
}

impl Count {
    pub fn deviance(self, p: f64) -> f64 {
        binomial_deviance(self.hits, self.trials, p)
    }

    /// The chance of a count at least this far out on its own side of the mean, or a bound on it.
    pub fn tail(self, p: f64) -> f64 {
        if self.trials > MAX_EXACT_TRIALS {
            libm::exp(-self.deviance(p) / 2.0)
        } else if self.hits as f64 >= self.trials as f64 * p {
            binomial_tail(self.hits, self.trials, p)
        } else {
            binomial_tail(self.trials - self.hits, self.trials, 1.0 - p)
        }
    }

    /// The Clopper-Pearson limit that is wrong with probability `risk`: the lower for side -1, the upper for 1.
    pub fn limit(self, side: f64, risk: f64) -> f64 {
        // Far enough by Bernstein's inequality.
        let surprise = -libm::log(risk);
        let far = self.hits as f64 + side * ((2.0 * surprise * self.hits as f64).sqrt() + 2.0 * surprise);
        let share = |count: f64| (count / self.trials as f64).clamp(0.0, 1.0);
        bisect(share(far), share(self.hits as f64), 40, |p| self.tail(p) <= risk)
    }

    /// Wilson's limit at `z` standard errors, signed: near enough to rank candidates.
    pub fn rough_limit(self, z: f64) -> f64 {
        let (hits, trials) = (self.hits as f64, self.trials as f64);
        (hits + z * z / 2.0 + z * (hits * (1.0 - hits / trials) + z * z / 4.0).sqrt()) / (trials + z * z)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    // Expected values: scipy.stats.beta.
    #[test]
    fn limits_are_clopper_and_pearson_s() {
        for (hits, trials, lower, upper) in [
            (0, 1_000_000, 0.000000000e+00, 1.381541512e-05),
            (3, 20, 9.611823252e-04, 6.881563421e-01),
            (20, 20, 5.011872336e-01, 1.000000000e+00),
            (22000, 1_000_000, 2.130960300e-02, 2.270513146e-02),
        ] {
            let count = Count { hits, trials };
            for (found, expected) in [(count.limit(-1.0, 1e-6), lower), (count.limit(1.0, 1e-6), upper)] {
                assert!((found - expected).abs() <= 1e-6 * expected, "{hits} of {trials}: {found}");
            }
        }
    }

    // Expected values: scipy.stats.binomtest.
    #[test]
    fn rough_limits_are_wilson_s() {
        for (z, expected) in [(-3.0, 0.031976873), (3.0, 0.485264507)] {
            assert!((Count { hits: 3, trials: 20 }.rough_limit(z) - expected).abs() < 1e-8, "{z}");
        }
    }
}
