//! Sections 6.3.7 to 6.3.10: from a predictor's score to an estimate.

use entrospec_core::record::entropy::Estimate;
use libm::{exp, expm1, log, log1p};
use serde_json::json;

use super::Predictions;
use super::estimate::{entropy_of, estimate, upper_bound};
use crate::numerics::{EVERY_DIGIT, bisect};

/// A negative `z` asks for lower bounds on the success rate in place of upper ones.
pub(super) fn prediction(score: Predictions, predictions: usize, alphabet: usize, z: f64) -> Estimate {
    let p_global = score.correct as f64 / predictions as f64;
    let p_global_upper = match score.correct {
        0 => -expm1(log(0.01) / predictions as f64),
        _ => upper_bound(p_global, predictions, z),
    };
    let r = score.longest_run + 1;
    // The run that was not seen bounds the success rate from above, and the one that was from below.
    let p_local = local_probability(if z < 0.0 { score.longest_run.max(1) } else { r }, predictions as u64);
    estimate(
        entropy_of(p_global_upper.max(p_local).max(1.0 / alphabet as f64)),
        json!({
            "predictions": predictions, "correct": score.correct, "r": r,
            "p_global": p_global, "p_global_upper": p_global_upper, "p_local": p_local,
        }),
    )
}

/// The standard's P_local: the success rate at which 99% of series of predictions have no run of `r`.
pub(super) fn local_probability(r: u64, predictions: u64) -> f64 {
    let is_below = |p| log_chance_of_no_run(p, r as f64, predictions as f64) > log(0.99);
    bisect(1.0, 0.0, EVERY_DIGIT, |p| !is_below(p))
}

/// Feller's formula, in terms of x - 1, which is near 10^-8 and would lose half its digits inside x.
/// Far above the root it can be NaN, which compares as "not below".
fn log_chance_of_no_run(p: f64, r: f64, predictions: f64) -> f64 {
    let q = 1.0 - p;
    let mut excess = 0.0;
    // The text stops after 10 steps, NIST's tool at the fixed point or after 66.
    for _ in 0..66 {
        let next = q * exp(r * log(p) + (r + 1.0) * log1p(excess));
        if next <= excess {
            break;
        }
        excess = next;
    }
    log1p(-p * excess / q) - log1p(-r * excess) - (predictions + 1.0) * log1p(excess)
}
