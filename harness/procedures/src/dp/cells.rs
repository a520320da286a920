//! Pearson's test of a layer's draws against its law.

use entrospec_core::record::trace::Fit;
use entrospec_core::special::chi_square_tail;

use super::laws::Law;
use crate::numerics::pooled;

/// Neighbouring cells are pooled until they expect this many, so that the chi-square law holds far into its tail.
pub const MIN_EXPECTED: f64 = 50.0;

/// Cells on each side of zero: at least 20 scales.
const REACH: i32 = 2560;

/// Each term is one cell's squared, standardised deviation. Without a degree of freedom there is no test.
pub fn chi_square(terms: &[f64], constraints: usize) -> Option<Fit> {
    let degrees_of_freedom = terms.len().checked_sub(constraints).filter(|&freedom| freedom > 0)? as u64;
    let chi_square = terms.iter().sum();
    Some(Fit {
        chi_square,
        degrees_of_freedom,
        p_value: chi_square_tail(chi_square, degrees_of_freedom as f64),
    })
}

pub fn pearson(counts: &[u64], probability: impl Fn(usize) -> f64) -> Option<Fit> {
    let total = counts.iter().sum::<u64>() as f64;
    let pools = pooled((0..counts.len()).map(|cell| total * probability(cell)), MIN_EXPECTED);
    let mut counts = counts.iter();
    let term = |(cells, expected): (usize, f64)| {
        (counts.by_ref().take(cells).sum::<u64>() as f64 - expected).powi(2) / expected
    };
    chi_square(&Vec::from_iter(pools.into_iter().map(term)), 1)
}

#[derive(Default)]
pub struct Moments {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Moments {
    #[inline]
    pub fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.squares += value * value;
    }

    pub fn mean(&self) -> f64 {
        self.sum / self.count
    }

    pub fn variance(&self) -> f64 {
        self.squares / self.count - self.mean().powi(2)
    }
}

/// Counts in cells of about 1/64 of the scale, or of single integers where those are wider.
pub struct Cells {
    law: Law,
    width: f64,
    counts: Vec<u64>,
    pub moments: Moments,
}

impl Cells {
    pub fn new(law: Law) -> Self {
        let width = if law.is_discrete() { (law.scale / 64.0).floor().max(1.0) } else { law.scale / 64.0 };
        Self { law, width, counts: vec![0; 2 * REACH as usize + 1], moments: Moments::default() }
    }

    pub fn add(&mut self, value: f64) {
        self.counts[(((value / self.width).floor() as i32).clamp(-REACH, REACH) + REACH) as usize] += 1;
        self.moments.add(value);
    }

    pub fn fit(&self) -> Option<Fit> {
        let inner = (1 - REACH..=REACH).map(|cell| self.law.at_least(f64::from(cell) * self.width));
        let at_least: Vec<f64> = [1.0].into_iter().chain(inner).chain([0.0]).collect();
        pearson(&self.counts, |cell| at_least[cell] - at_least[cell + 1])
    }
}
