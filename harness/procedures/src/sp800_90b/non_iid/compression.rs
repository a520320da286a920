//! Section 6.3.4: the compression estimate.

use entrospec_core::record::entropy::Estimate;
use serde_json::json;

use super::Constants;
use super::constants::COMPRESSION_BLOCK_BITS;
use super::estimate::{entropy_of, estimate};
use crate::numerics::{EVERY_DIGIT, bisect};

const VALUES: f64 = (1 << COMPRESSION_BLOCK_BITS) as f64;
/// The standard's c, which allows for the dependence between distances.
const DEVIATION_FACTOR: f64 = 0.5907;
const TERMS_AT_ONCE: usize = 256;

pub(super) fn compression(distances: &[u32], blocks: usize, constants: &Constants) -> Estimate {
    let tested = (blocks - constants.dictionary_blocks) as f64;
    let (mut sum, mut squares) = (0.0, 0.0);
    for (distance, &count) in distances.iter().enumerate().filter(|(_, count)| **count > 0) {
        let log = libm::log2(distance as f64);
        sum += f64::from(count) * log;
        squares += f64::from(count) * log * log;
    }
    let x_bar = sum / tested;
    let sigma_hat = DEVIATION_FACTOR * (squares / (tested - 1.0) - x_bar * x_bar).sqrt();
    let x_bar_lower = x_bar - constants.z * sigma_hat / tested.sqrt();

    let mut model = Model { blocks, dictionary: constants.dictionary_blocks, terms: Vec::new() };
    let solved = model.mean(1.0 / VALUES) > x_bar_lower;
    let p = if !solved {
        1.0 / VALUES
    } else if x_bar_lower <= 0.0 {
        1.0
    } else {
        bisect(1.0, 1.0 / VALUES, EVERY_DIGIT, |p| model.mean(p) <= x_bar_lower)
    };
    estimate(
        entropy_of(p) / COMPRESSION_BLOCK_BITS as f64,
        json!({"x_bar": x_bar, "sigma_hat": sigma_hat, "x_bar_lower": x_bar_lower, "solved": solved, "p": p}),
    )
}

/// Independent blocks of which one value has probability p and the others share the rest.
struct Model {
    blocks: usize,
    dictionary: usize,
    /// The weights of z^2 (1-z)^(u-1) and of z (1-z)^(u-1) in G, for as many u as were needed so far.
    terms: Vec<[f64; 2]>,
}

impl Model {
    fn mean(&mut self, p: f64) -> f64 {
        self.g(p) + (VALUES - 1.0) * self.g((1.0 - p) / (VALUES - 1.0))
    }

    /// The standard's G, with its double sum gathered by distance u. Terms under e^-50 are left out.
    fn g(&mut self, z: f64) -> f64 {
        let log_miss = libm::log1p(-z);
        let needed = ((-50.0 / log_miss) as usize).saturating_add(2).min(self.blocks);
        for u in self.terms.len() + 1..=needed {
            let log = libm::log2(u as f64);
            let as_repeat = (self.blocks - u.max(self.dictionary)) as f64;
            self.terms.push([log * as_repeat, if u > self.dictionary { log } else { 0.0 }]);
        }
        let power = |exponent: usize| libm::exp(exponent as f64 * log_miss);
        let powers: Vec<f64> = (0..TERMS_AT_ONCE.min(needed)).map(power).collect();
        let mut sum = 0.0;
        for (index, terms) in self.terms[..needed].chunks(TERMS_AT_ONCE).enumerate() {
            let weighted =
                terms.iter().zip(&powers).map(|([repeat, first], power)| (z * repeat + first) * power);
            sum += power(index * TERMS_AT_ONCE) * weighted.sum::<f64>();
        }
        z * sum / (self.blocks - self.dictionary) as f64
    }
}
