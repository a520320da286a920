//! The parameters that every family has: their limits, their cost, and the loop over replications.

use std::ops::RangeInclusive;

use super::{Digits, Layout, Points, Quota};
use crate::testu01::laws::{ChiSquare, check_range, check_replications};
use crate::testu01::{Cost, Findings, Halt};

pub const WORD_VALUES: f64 = (1u64 << 32) as f64;
/// For a test that keeps only counts.
pub const MOST_STREAMED: u64 = 1 << 40;
/// For a test that keeps all its observations.
pub const MOST_HELD: u64 = 1 << 25;
pub const MOST_GROUP: usize = 1 << 20;

pub fn one() -> u64 {
    1
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub replications: u64,
    pub size: u64,
    pub dropped: u32,
}

impl Sample {
    pub fn check(self, sizes: RangeInclusive<u64>) -> Result<(), String> {
        check_replications(self.replications)?;
        check_range("n", self.size, sizes)?;
        check_range("r", self.dropped, 0..=31)
    }

    /// Over all replications.
    pub fn observations(self) -> f64 {
        self.replications as f64 * self.size as f64
    }

    /// The distance between neighbouring numbers.
    pub fn grain(self) -> f64 {
        f64::from(1u32 << self.dropped) / WORD_VALUES
    }

    pub fn digits(self, base: u64) -> Digits {
        Digits { dropped: self.dropped, base }
    }

    pub fn points(self, dimension: usize, layout: Layout) -> Points {
        Points { count: self.size, dimension, dropped: self.dropped, layout }
    }

    /// Refuses a test whose statistic the grain moves by `shift` standard deviations or so: it would fail an ideal
    /// source.
    pub fn check_grain(self, shift: f64) -> Result<(), String> {
        if shift <= 0.1 {
            return Ok(());
        }
        Err(format!(
            "the {} bits that r leaves of a word are too coarse for this test: lower r, or the test's size",
            32 - self.dropped
        ))
    }

    /// Refuses digits that are too far from equally likely. `weight` turns their chi-square divergence into a shift.
    pub fn check_digits(self, base: u64, weight: f64) -> Result<(), String> {
        let values = 1u64 << (32 - self.dropped);
        check_range("d", base, 2..=values)?;
        let longer = (values % base) as f64 / base as f64;
        self.check_grain(longer * (1.0 - longer) * (base as f64 * self.grain()).powi(2) * weight.max(1.0))
    }

    /// The same for the orders of tuples, which ties make unequally likely.
    pub fn check_ties(self, dimension: usize, weight: f64) -> Result<(), String> {
        let length = dimension as f64;
        self.check_grain((length * self.grain()).powi(2) * (length + 1.0) / 12.0 * weight.max(1.0))
    }

    /// `memory` leaves out the words in hand and the replications' results.
    pub fn cost(self, words_each: f64, memory: u64) -> Cost {
        let words = (self.observations() * words_each).round() as u64;
        Cost { words, deviation: 0.0, memory: memory + (1 << 20) + 80 * self.replications }
    }

    /// From the mean and the variance of an observation's words. The deviation has two observations added, since a
    /// small one says little of the far tail.
    pub fn varying_cost(self, mean: f64, variance: f64, memory: u64) -> Cost {
        Cost { deviation: (self.observations() * variance).sqrt() + 2.0 * mean, ..self.cost(mean, memory) }
    }

    /// For observations that take `words_each` words on average, with a geometric tail at worst. By Chernoff's
    /// bound an ideal source passes the limit with a probability under 10^-25.
    pub fn quota(self, words_each: f64) -> Quota {
        Quota { observations: self.size, most_words: ((1.25 * self.size as f64 + 200.0) * words_each) as u64 }
    }

    pub fn replicate<T>(self, mut once: impl FnMut() -> Result<T, Halt>) -> Result<Vec<T>, Halt> {
        (0..self.replications).map(|_| once()).collect()
    }

    pub fn chi_square(self, once: impl FnMut() -> Result<ChiSquare, Halt>) -> Result<Findings, Halt> {
        Ok(Findings::of_chi_square(&self.replicate(once)?))
    }

    /// The count that a replication expects of each value.
    pub fn expect(self, masses: impl IntoIterator<Item = f64>) -> Vec<f64> {
        masses.into_iter().map(|mass| mass * self.size as f64).collect()
    }
}
