//! Special functions and distribution tails.

use std::f64::consts::{SQRT_2, TAU};

pub use libm::erfc;

/// The regularised upper incomplete gamma function Q(a, x). A value too small for a double is 0.
pub fn gamma_q(a: f64, x: f64) -> f64 {
    if a > 0.0 && !x.is_nan() { gamma_tails(a, x).1 } else { f64::NAN }
}

/// P(a, x) and Q(a, x). Each is accurate when it is small, and at millions of degrees of freedom.
pub fn gamma_tails(a: f64, x: f64) -> (f64, f64) {
    if x <= 0.0 || !x.is_finite() {
        return if x <= 0.0 { (0.0, 1.0) } else { (1.0, 0.0) };
    }
    let mass = poisson_mass(a, x);
    if x < a + 1.0 {
        let terms = (1..).scan(1.0, |term, k: u32| {
            *term *= x / (a + f64::from(k));
            Some(*term)
        });
        let lower = mass * (1.0 + terms.take_while(|&term| term > 1e-19).sum::<f64>());
        return (lower.min(1.0), (1.0 - lower).max(0.0));
    }
    // Legendre's continued fraction, from a depth at which it has converged.
    let depth = 100 + 2 * a.sqrt() as u32;
    let rest =
        (1..=depth).rev().map(f64::from).fold(0.0, |rest, k| k * (a - k) / (x - a + 2.0 * k + 1.0 + rest));
    let upper = a * mass / (x - a + 1.0 + rest);
    (1.0 - upper, upper)
}

/// mean^count exp(-mean) / count!, in Loader's form, which stays accurate at large counts.
pub fn poisson_mass(count: f64, mean: f64) -> f64 {
    if count < 30.0 {
        let ln_power = if count == 0.0 { 0.0 } else { count * libm::log(mean) };
        return libm::exp(ln_power - mean - libm::lgamma(count + 1.0));
    }
    let square = count * count;
    let stirling =
        (1.0 / 12.0 - (1.0 / 360.0 - (1.0 / 1260.0 - 1.0 / (1680.0 * square)) / square) / square) / count;
    libm::exp(-deviance(count, mean) / 2.0 - stirling) / (TAU * count).sqrt()
}

/// P(X >= statistic) for a chi-square variable.
pub fn chi_square_tail(statistic: f64, degrees_of_freedom: f64) -> f64 {
    gamma_q(degrees_of_freedom / 2.0, statistic / 2.0)
}

/// One cell's part of the likelihood-ratio statistic G, in a form that stays accurate at large counts.
pub fn deviance(observed: f64, expected: f64) -> f64 {
    let excess = observed - expected;
    let ln_ratio = match observed / expected {
        _ if observed == 0.0 => return 2.0 * expected,
        // Here the excess would round to the whole of what was expected.
        ratio @ ..1e-6 => libm::log(ratio),
        _ => libm::log1p(excess / expected),
    };
    2.0 * (observed * ln_ratio - excess)
}

/// The likelihood-ratio statistic of a count against a probability. Half of it is the exponent of Chernoff's bound.
pub fn binomial_deviance(hits: u64, trials: u64, probability: f64) -> f64 {
    deviance(hits as f64, trials as f64 * probability)
        + deviance(trials.saturating_sub(hits) as f64, trials as f64 * (1.0 - probability))
}

pub fn normal_cdf(z: f64) -> f64 {
    erfc(-z / SQRT_2) / 2.0
}

/// P(|Z| >= |z|) for a standard normal variable.
pub fn normal_two_sided(z: f64) -> f64 {
    erfc(z.abs() / SQRT_2)
}

/// P(X >= successes) for a binomial variable.
///
/// Summed term by term from the nearer tail: the library's incomplete beta function stops too early at large counts.
pub fn binomial_tail(successes: u64, trials: u64, probability: f64) -> f64 {
    if successes == 0 || successes > trials {
        return if successes == 0 { 1.0 } else { 0.0 };
    }
    if probability <= 0.0 || probability >= 1.0 {
        return probability.clamp(0.0, 1.0);
    }
    let upper_tail = |from: u64, ln_success: f64, ln_failure: f64| {
        let ln_choose = statrs::function::factorial::ln_binomial(trials, from);
        let mut term = libm::exp(ln_choose + from as f64 * ln_success + (trials - from) as f64 * ln_failure);
        let (odds, mut sum, mut count) = (libm::exp(ln_success - ln_failure), 0.0, from);
        while term > sum * f64::EPSILON / 4.0 {
            sum += term;
            term *= odds * (trials - count) as f64 / (count + 1) as f64;
            count += 1;
        }
        sum.min(1.0)
    };
    let (ln_success, ln_failure) = (libm::log(probability), libm::log1p(-probability));
    if successes as f64 > trials as f64 * probability {
        upper_tail(successes, ln_success, ln_failure)
    } else {
        1.0 - upper_tail(trials - successes + 1, ln_failure, ln_success)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    // Expected values: mpmath at 40 digits.
    #[test]
    fn binomial_tails_hold_at_large_counts() {
        for (successes, trials, probability, expected) in [
            (9, 100, 0.01, 8.38510967305e-07),
            (1, 100, 0.01, 6.33967658727e-01),
            (100, 100, 0.016, 2.58224987809e-180),
            (158500, 10_000_000, 0.0158, 1.02679866316e-01),
            (157900, 10_000_000, 0.0158, 6.00435238972e-01),
        ] {
            let found = binomial_tail(successes, trials, probability);
            assert!((found / expected - 1.0).abs() < 1e-6, "{successes} of {trials}: {found}");
        }
    }

    #[test]
    fn a_statistic_of_any_size_has_a_tail() {
        assert!((deviance(1.0, 1e20) / 2e20 - 1.0).abs() < 1e-15);
        for statistic in [1e9, 5.2e18, 1e150, f64::MAX] {
            assert_eq!([1.0, 59.0, 120.0, 1e6].map(|freedom| chi_square_tail(statistic, freedom)), [0.0; 4]);
        }
    }

    #[test]
    fn gamma_tails_hold_at_many_degrees_of_freedom() {
        for (a, x, expected) in [
            (4.5, 3.0, 7.399182920947e-01),
            (16384.0, 16500.0, 1.822767403139e-01),
            (16384.0, 16300.0, 7.436919476504e-01),
            (512.0, 900.0, 1.922044586061e-45),
            (4.0, 1e-09, 1.000000000000e+00),
        ] {
            assert!((gamma_q(a, x) / expected - 1.0).abs() < 1e-9, "Q({a}, {x}) = {}", gamma_q(a, x));
        }
        assert_eq!(gamma_q(512.0, 1e6), 0.0);
    }
}
