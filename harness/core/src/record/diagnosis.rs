//! Where a source is broken: by bit position, by lag, and along the capture.

use serde::{Deserialize, Serialize};

use crate::special::binomial_deviance;

pub const WIDEST_WORD: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnosis {
    pub findings: Vec<Finding>,
    /// Standard errors from which a position, a lag and a change along the capture are named.
    pub critical_z: [f64; 3],
    /// How much correlation between the bits may widen the variance of these counts.
    pub dispersion: f64,
    pub counts: Counts,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Finding {
    /// The share of ones, in all positions that are not named.
    Bias {
        ones: f64,
    },
    /// `position` counts from 0 at the first bit of a word of `width` bits.
    Position {
        width: usize,
        position: usize,
        ones: f64,
    },
    /// Beyond what bias explains; exactly 1 where the bits repeat.
    Lag {
        lag: usize,
        correlation: f64,
    },
    Drift {
        of: Series,
        at_bit: u64,
        before: f64,
        after: f64,
    },
}

/// What is counted along the capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Series {
    Ones,
    /// Bits that differ from the one before.
    Changes,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counts {
    /// Whole 64-bit words of the capture.
    pub bits: u64,
    /// The ones in each position of words of 33 to 64 bits. Every narrower width divides one of these.
    pub positions: Vec<Vec<u64>>,
    /// Short lags, in every bit.
    pub near: Lags,
    /// All lags, in blocks spread over the capture.
    pub far: Lags,
    pub segment_bits: u64,
    /// Each segment's ones and changes. The last may be shorter.
    pub segments: Vec<[u64; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lags {
    pub pairs: u64,
    /// From lag 1: the pairs whose bits differ.
    pub differing: Vec<u64>,
    /// The correlation that each block's own bias gives at every lag.
    pub from_bias: f64,
}

/// So many hits in so many trials.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub hits: u64,
    pub trials: u64,
}

impl Share {
    pub fn value(self) -> f64 {
        self.hits as f64 / self.trials as f64
    }

    pub fn deviance(self, probability: f64) -> f64 {
        binomial_deviance(self.hits, self.trials, probability)
    }

    /// The likelihood-ratio statistic of two shares against one probability.
    pub fn deviance_from(self, other: Self) -> f64 {
        let both = Self::sum([self, other]).value();
        if self.trials == 0 || other.trials == 0 { 0.0 } else { self.deviance(both) + other.deviance(both) }
    }

    pub fn sum(shares: impl IntoIterator<Item = Self>) -> Self {
        shares.into_iter().fold(Self::default(), |sum, share| Self {
            hits: sum.hits.saturating_add(share.hits),
            trials: sum.trials.saturating_add(share.trials),
        })
    }
}

impl Counts {
    /// The ones in each position of words of this width.
    pub fn by_position(&self, width: usize) -> Vec<Share> {
        let Some(wide) = self.positions.iter().find(|wide| wide.len().checked_rem(width) == Some(0)) else {
            return Vec::new();
        };
        let share = |position: usize| Share {
            hits: wide.iter().skip(position).step_by(width).fold(0, |sum, &ones| ones.saturating_add(sum)),
            trials: self.bits.saturating_sub(position as u64).div_ceil(width as u64),
        };
        (0..width).map(share).collect()
    }

    /// The counts that hold the most pairs at this lag.
    pub fn lags_for(&self, lag: usize) -> &Lags {
        if lag <= self.near.differing.len() { &self.near } else { &self.far }
    }

    pub fn along(&self, series: Series) -> Vec<Share> {
        let share = |(counts, index): (&[u64; 2], u64)| Share {
            hits: counts[series as usize],
            trials: self.bits.saturating_sub(index.saturating_mul(self.segment_bits)).min(self.segment_bits),
        };
        self.segments.iter().zip(0..).map(share).collect()
    }
}

impl Lags {
    /// The pairs that differ at a lag from 1.
    pub fn at(&self, lag: usize) -> Share {
        Share { hits: self.differing.get(lag - 1).copied().unwrap_or(0), trials: self.pairs }
    }

    /// Less what bias gives.
    pub fn covariance(&self, lag: usize) -> f64 {
        1.0 - 2.0 * self.at(lag).value() - self.from_bias
    }
}
