//! What the estimators share.

use entrospec_core::record::entropy::Estimate;
use serde_json::{Map, Value};

/// `values` is a JSON object.
pub(super) fn estimate(min_entropy: f64, values: Value) -> Estimate {
    let Value::Object(values) = values else { unreachable!("intermediate values have names") };
    Estimate { min_entropy: Some(min_entropy), needs: None, values }
}

pub(super) fn cannot_run(needs: String) -> Estimate {
    Estimate { min_entropy: None, needs: Some(needs), values: Map::new() }
}

/// Subtracting from zero keeps a certain event's entropy from being -0.
pub(crate) fn entropy_of(probability: f64) -> f64 {
    0.0 - libm::log2(probability)
}

/// The confidence bound of a proportion seen in `trials` trials.
pub(crate) fn upper_bound(proportion: f64, trials: usize, z: f64) -> f64 {
    let margin = z * (proportion * (1.0 - proportion) / (trials as f64 - 1.0)).sqrt();
    (proportion + margin).clamp(f64::MIN_POSITIVE, 1.0)
}
