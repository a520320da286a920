//! From counts to readings.

use entrospec_core::special::{binomial_tail, normal_two_sided};

use super::{Flag, ProportionTest, Reading, RepetitionTest, SeriesTest};
use crate::numerics::least;

/// The mean and variance of the number of runs in `bits` bits of which `ones` are set: the thesis's equation 4.3.
pub fn runs_moments(bits: u32, ones: u32) -> (f64, f64) {
    let n = f64::from(bits);
    let changes = 2.0 * f64::from(ones) * f64::from(bits - ones) / n;
    (changes + 1.0, changes * (changes - 1.0) / (n - 1.0))
}

/// Equation 5.5. A constant sequence has no score.
pub fn runs_score(bits: u32, ones: u32, runs: u32) -> Option<f64> {
    let (mean, variance) = runs_moments(bits, ones);
    (variance > 0.0).then(|| (f64::from(runs) - mean) / variance.sqrt())
}

/// Counts warnings in a row.
#[derive(Clone, Copy, Debug)]
pub struct Streak {
    in_a_row: u32,
    length: u32,
}

impl Streak {
    pub fn new(in_a_row: u32) -> Self {
        Self { in_a_row, length: 0 }
    }

    pub fn flag(&mut self, failed: bool) -> Flag {
        self.length = if failed { self.in_a_row.min(self.length + 1) } else { 0 };
        match self.length {
            0 => Flag::Clear,
            length if length < self.in_a_row => Flag::Warning,
            _ => Flag::Alarm,
        }
    }
}

impl SeriesTest {
    /// The most that the sum of S_n over a series may differ from 0.
    pub fn monobit_limit(self) -> f64 {
        self.sigmas * (self.series_bits() as f64).sqrt()
    }

    /// The most that the sum of z-scores over a series may differ from 0.
    pub fn runs_limit(self) -> f64 {
        self.sigmas * (self.sequences as f64).sqrt()
    }

    /// The most constant sequences that a series may hold. They have no z-score, so without this limit a stuck source
    /// would pass RUNS. Fair bits exceed it at most a thousandth as often as a normal mean exceeds k.
    pub fn constant_limit(self) -> u64 {
        let allowed = normal_two_sided(self.sigmas) / 1000.0;
        least(0, self.sequences - 1, |limit| self.chance_of_more_constants(limit) <= allowed)
    }

    pub(super) fn chance_of_more_constants(self, limit: u64) -> f64 {
        binomial_tail(limit + 1, self.sequences, libm::exp2(1.0 - f64::from(self.sequence_bits)))
    }
}

/// Judges one series after another.
#[derive(Clone, Debug)]
pub struct SeriesJudge {
    test: SeriesTest,
    sample_bits: u64,
    constant_limit: u64,
    bits: u64,
    streak: Streak,
}

impl SeriesJudge {
    pub fn new(test: SeriesTest, sample_bits: u32) -> Self {
        let (constant_limit, streak) = (test.constant_limit(), Streak::new(test.in_a_row));
        Self { test, sample_bits: sample_bits.into(), constant_limit, bits: 0, streak }
    }

    pub fn monobit(&mut self, ones: u64) -> Reading {
        let sum = 2.0 * ones as f64 - self.test.series_bits() as f64;
        self.reading(sum, sum.abs() > self.test.monobit_limit())
    }

    /// From the sum of the z-scores, and the number of sequences that have none.
    pub fn runs(&mut self, sum: f64, constant: u64) -> Reading {
        self.reading(sum, sum.abs() > self.test.runs_limit() || constant > self.constant_limit)
    }

    fn reading(&mut self, sum: f64, failed: bool) -> Reading {
        self.bits += self.test.series_bits();
        Reading {
            sample: (self.bits - 1) / self.sample_bits,
            value: sum / self.test.sequences as f64,
            flag: self.streak.flag(failed),
        }
    }
}

impl RepetitionTest {
    /// For a run that reaches the cut-off at `sample`.
    pub fn reading(self, sample: u64) -> Reading {
        Reading { sample, value: self.cutoff.into(), flag: Flag::Alarm }
    }
}

impl ProportionTest {
    #[inline]
    pub fn fails(self, count: u32) -> bool {
        count >= self.cutoff || self.low_cutoff.is_some_and(|low| count <= low)
    }

    /// For a window that ends at `sample`.
    #[inline]
    pub fn reading(self, sample: u64, count: u32) -> Reading {
        Reading {
            sample,
            value: count.into(),
            flag: if self.fails(count) { Flag::Alarm } else { Flag::Clear },
        }
    }
}
