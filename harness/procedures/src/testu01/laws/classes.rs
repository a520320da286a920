//! Chi-square tests on counts in classes.

use std::f64::consts::TAU;
use std::iter::Sum;

use entrospec_core::special::deviance;

use crate::numerics::pooled;
use crate::testu01::Tails;

/// Neighbouring values of a law, grouped so that each group expects enough observations.
#[derive(Clone, Debug)]
pub struct Classes {
    /// For each class, how many values it has and the count that it expects.
    groups: Vec<(usize, f64)>,
}

impl Classes {
    pub const LEAST_EXPECTED: f64 = 10.0;

    pub fn merged(expected: &[f64]) -> Self {
        Self { groups: pooled(expected.iter().copied(), Self::LEAST_EXPECTED) }
    }

    pub fn of_masses(masses: &[f64], observations: u64) -> Self {
        Self::merged(&Vec::from_iter(masses.iter().map(|mass| mass * observations as f64)))
    }

    pub fn dof(&self) -> usize {
        self.groups.len().saturating_sub(1)
    }

    pub fn check(&self) -> Result<(), String> {
        if self.dof() == 0 {
            Err("n is too small for two classes that each expect 10".into())
        } else {
            Ok(())
        }
    }

    /// `counts` has a count for each value, as `expected` had.
    pub fn fit(&self, counts: &[u64]) -> ChiSquare {
        let mut counts = counts.iter();
        ChiSquare::of(
            self.groups.iter().map(|&(values, expected)| (counts.by_ref().take(values).sum(), expected)),
        )
    }
}

/// Pearson's statistic, with what its far tails need. Independent ones add up.
#[derive(Clone, Copy, Debug)]
pub struct ChiSquare {
    pub value: f64,
    pub dof: f64,
    /// The likelihood-ratio statistic G, scaled so that its mean is `dof`.
    ratio: f64,
    /// The probability of the very counts observed.
    mass: f64,
}

impl ChiSquare {
    /// A statistic that has the chi-square law.
    pub fn plain(value: f64, dof: f64) -> Self {
        Self { value, dof, ratio: value, mass: 0.0 }
    }

    /// From each class's observed and expected count.
    pub fn of(classes: impl IntoIterator<Item = (u64, f64)>) -> Self {
        // Gosper's form of ln(count!) - count ln(count) + count.
        let stirling = |count: f64| libm::log(TAU * (count + 1.0 / 6.0)) / 2.0;
        let [mut value, mut ratio, mut ratio_mean, mut spread, mut total, mut dof] =
            [0.0, 0.0, 0.0, 0.0, 0.0, -1.0];
        for (observed, expected) in classes {
            let observed = observed as f64;
            value += (observed - expected).powi(2) / expected;
            ratio += deviance(observed, expected);
            ratio_mean += 1.0 + (1.0 + 1.0 / expected.max(1.0)) / (6.0 * expected.max(1.0));
            spread += stirling(observed);
            total += observed;
            dof += 1.0;
        }
        let mass = libm::exp(stirling(total) - spread - ratio / 2.0);
        Self { value, dof, ratio: ratio * dof / (ratio_mean - 1.0), mass }
    }

    /// The heads among tosses of a fair coin.
    pub fn of_tosses(heads: u64, tosses: u64) -> Self {
        Self::of([heads, tosses - heads].map(|count| (count, tosses as f64 / 2.0)))
    }

    /// Classes of probability 1/2, 1/4 and so on, of which the last takes the rest.
    pub fn of_halving(counts: &[u64]) -> Self {
        let (total, last) = (counts.iter().sum::<u64>() as f64, counts.len() - 1);
        if total == 0.0 {
            return Self::plain(0.0, last as f64);
        }
        Self::of(
            counts
                .iter()
                .zip(1..)
                .map(|(&count, class)| (count, total * 0.5f64.powi(last.min(class) as i32))),
        )
    }

    /// As TestU01 has them, from the chi-square law.
    pub fn limit_tails(&self) -> Tails {
        Tails::chi_square(self.value, self.dof)
    }

    /// Where classes are few, an outcome and its mirror image are too likely to leave out of a tail.
    pub fn pearson_tails(&self) -> Tails {
        let Tails { lower, upper } = self.limit_tails();
        Tails { lower: (lower + 2.0 * self.mass).min(1.0), upper: (upper + self.mass).min(1.0) }
    }

    /// Where classes expect few observations, Pearson's statistic has a heavier far tail than its limit, and G has
    /// not.
    pub fn tails(&self) -> Tails {
        self.pearson_tails().widest(Self { value: self.ratio, ..*self }.pearson_tails())
    }
}

impl Sum for ChiSquare {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self { mass: 1.0, ..Self::plain(0.0, 0.0) }, |sum, part| Self {
            value: sum.value + part.value,
            dof: sum.dof + part.dof,
            ratio: sum.ratio + part.ratio,
            mass: sum.mass * part.mass,
        })
    }
}
