//! Class counts against their probabilities.

use entrospec_core::special::{chi_square_tail, deviance};

use super::Score;
use crate::numerics::williams;

pub struct Classes {
    /// As NIST's tool has them.
    pub published: Vec<f64>,
    pub exact: Vec<f64>,
}

impl Classes {
    /// Pearson's statistic on the published probabilities, and the likelihood ratio on the exact ones. Where a class
    /// expects only a few items, Pearson's far tail is wrong by orders of magnitude and the likelihood ratio's is not.
    pub fn score(&self, counts: &[u64]) -> Score {
        let total = counts.iter().sum::<u64>() as f64;
        let sum = |probabilities: &[f64], term: fn(f64, f64) -> f64| -> f64 {
            counts.iter().zip(probabilities).map(|(&count, p)| term(count as f64, total * p)).sum()
        };
        let pearson = sum(&self.published, |observed, expected| (observed - expected).powi(2) / expected);
        let freedom = (counts.len() - 1) as f64;
        let williams = williams(self.exact.iter().map(|p| total * p));
        Score {
            statistic: pearson,
            published: chi_square_tail(pearson, freedom),
            corrected: chi_square_tail(sum(&self.exact, deviance) / williams, freedom),
        }
    }

    pub fn rarest(&self) -> f64 {
        self.exact.iter().copied().fold(1.0, f64::min)
    }

    /// The first term is the skew of the rarest class, the second the lattice of possible counts.
    pub fn roughness(&self, items: f64) -> f64 {
        0.1 / (items * self.rarest()) + libm::pow(items, -2.0 / 3.0)
    }
}

/// Appends the class that takes whatever the others leave.
pub fn with_rest(mut probabilities: Vec<f64>) -> Vec<f64> {
    probabilities.push(1.0 - probabilities.iter().sum::<f64>());
    probabilities
}
