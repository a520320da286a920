//! Equations 5, 6 and 8: the Chernoff-Hoeffding bound on a share, and the thresholds that it gives.

use entrospec_core::special::deviance;

use crate::numerics::bisect;

/// The Kullback-Leibler divergence of a coin that shows `share` from one of chance `chance`, in nats.
pub(super) fn divergence(share: f64, chance: f64) -> f64 {
    (deviance(share, chance) + deviance(1.0 - share, 1.0 - chance)) / 2.0
}

/// Equation 5 with the drift's sign kept: the share of samples that the estimate was at or above.
pub(super) fn hit_rate(alpha: f64, drift: f64, lambda: f64, samples: u64) -> f64 {
    (alpha - drift / (lambda * samples as f64)).clamp(0.0, 1.0)
}

/// The logarithm of equation 6's term for one of `estimates` estimates.
pub(super) fn ln_bound(hit_rate: f64, alpha: f64, samples: u64, estimates: usize) -> f64 {
    libm::log(2.0 * estimates as f64) - samples as f64 * divergence(hit_rate, alpha)
}

/// The shares on either side of `centre` at which `surprise` reaches `nats`, or else 0 and 1.
pub(super) fn share_limits(centre: f64, surprise: impl Fn(f64) -> f64, nats: f64) -> (f64, f64) {
    let limit = |end| bisect(end, centre, 64, |share| surprise(share) >= nats);
    (limit(0.0), limit(1.0))
}

/// The hit rates at which equation 6 gives `theta`.
pub(super) fn hit_rate_limits(alpha: f64, samples: u64, estimates: usize, theta: f64) -> (f64, f64) {
    share_limits(alpha, |rate| -ln_bound(rate, alpha, samples, estimates), -libm::log(theta))
}

/// What equation 8 is after: the lowest and highest drift that is not rejected after `samples` samples.
pub fn drift_limits(alpha: f64, lambda: f64, samples: u64, estimates: usize, theta: f64) -> (f64, f64) {
    let (low, high) = hit_rate_limits(alpha, samples, estimates, theta);
    let reach = lambda * samples as f64;
    ((alpha - high) * reach, (alpha - low) * reach)
}
