//! Tests on the few coincidences among points in very many cells.

use super::limits::{MOST_HELD, Sample, one};
use super::occupancy::Occupancy;
use super::{Layout, Points};
use crate::testu01::laws::check_range;
use crate::testu01::{Cost, Findings, Halt, Kernels, Statistic, Tails, Test, Words};

/// One replication of up to this many points is judged by the exact law.
const MOST_EXACT: u64 = 100_000;
/// A key, and its share of the piles' open pages.
const BYTES_PER_POINT: u64 = 10;

parameters!(Collision, n: "Tuples in a replication.", {
    /// The base of the digits.
    #[serde(rename = "d")]
    base: u64,
    /// Digits in a tuple.
    #[serde(rename = "t")]
    dimension: usize,
});

impl Collision {
    fn points(&self) -> Points {
        self.sample().points(self.dimension, Layout::HighFirst(self.base))
    }
}

impl Test for Collision {
    fn check(&self) -> Result<(), String> {
        check_range("t", self.dimension, 1..=64)?;
        let deviation = check(self.sample(), self.points(), "d^t")?;
        self.sample().check_digits(self.base, deviation * self.dimension as f64)
    }

    fn cost(&self) -> Cost {
        self.sample().cost(self.dimension as f64, BYTES_PER_POINT * self.size)
    }

    fn run(&self, words: &mut Words, kernels: &dyn Kernels) -> Result<Findings, Halt> {
        independent_points(words, kernels, self.points(), self.replications)
    }
}

parameters!(CollisionPermut, n: "Tuples in a replication.", {
    /// Numbers in a tuple.
    #[serde(rename = "t")]
    dimension: usize,
});

impl CollisionPermut {
    fn points(&self) -> Points {
        self.sample().points(self.dimension, Layout::Order)
    }
}

impl Test for CollisionPermut {
    fn check(&self) -> Result<(), String> {
        check_range("t", self.dimension, 2..=20)?;
        let deviation = check(self.sample(), self.points(), "t!")?;
        self.sample().check_ties(self.dimension, deviation)
    }

    fn cost(&self) -> Cost {
        self.sample().cost(self.dimension as f64, BYTES_PER_POINT * self.size)
    }

    fn run(&self, words: &mut Words, kernels: &dyn Kernels) -> Result<Findings, Halt> {
        independent_points(words, kernels, self.points(), self.replications)
    }
}

parameters!(CollisionOver, n: "Overlapping tuples, and words, in a replication.", {
    /// The base of the digits.
    #[serde(rename = "d")]
    base: u64,
    /// Digits in a tuple.
    #[serde(rename = "t")]
    dimension: usize,
});

impl CollisionOver {
    fn points(&self) -> Points {
        self.sample().points(self.dimension, Layout::Overlapping(self.base))
    }
}

impl Test for CollisionOver {
    fn check(&self) -> Result<(), String> {
        check_range("t", self.dimension, 2..=64)?;
        check_range("n", self.size, 16 * self.dimension as u64..=MOST_HELD)?;
        let deviation = check(self.sample(), self.points(), "d^t")?;
        self.sample().check_digits(self.base, deviation * self.dimension as f64)
    }

    fn cost(&self) -> Cost {
        self.sample().cost(1.0, BYTES_PER_POINT * self.size)
    }

    fn run(&self, words: &mut Words, kernels: &dyn Kernels) -> Result<Findings, Halt> {
        let (points, replications) = (self.points(), self.replications as f64);
        let observed = kernels.collisions(words, points, self.replications)?;
        let unwrapped = (self.size + 1 - self.dimension as u64) as f64;
        let published_mean = replications * mean_collisions(points, |_| unwrapped);
        let mut findings = counted(observed, published_mean, Tails::poisson(observed, published_mean));
        let tails = Tails::clumped(observed, replications * exact_mean(points), 1.0 / self.base as f64);
        findings.statistics[0].tails = tails;
        findings.statistics[0].defect = (self.base < 100).then_some(
            "a collision goes on to the next tuple with probability 1/d, so the Poisson law is too narrow",
        );
        Ok(findings)
    }
}

parameters!(BirthdaySpacings, n: "Tuples in a replication.", {
    /// The base of the digits.
    #[serde(rename = "d")]
    base: u64,
    /// Digits in a tuple.
    #[serde(rename = "t")]
    dimension: usize,
    /// 1 if a tuple's first digit is the highest of its cell's number, and 2 if it is the lowest.
    #[serde(rename = "p", default = "one")]
    order: u64,
});

impl BirthdaySpacings {
    fn points(&self) -> Points {
        let layout = if self.order == 1 { Layout::HighFirst } else { Layout::LowFirst };
        self.sample().points(self.dimension, layout(self.base))
    }

    fn mean(&self) -> f64 {
        self.replications as f64 * (self.size as f64).powi(3) / (4.0 * self.points().cells() as f64)
    }
}

impl Test for BirthdaySpacings {
    fn check(&self) -> Result<(), String> {
        check_range("t", self.dimension, 1..=64)?;
        check_range("p", self.order, 1..=2)?;
        check(self.sample(), self.points(), "d^t")?;
        if 8.0 * self.mean() > (self.points().cells() as f64).powf(0.25) {
            return Err("the Poisson law needs 2 N n^3 to be at most (d^t)^(5/4): lower n or N".into());
        }
        self.sample().check_digits(self.base, 4.0 * self.mean().sqrt() * self.dimension as f64)
    }

    fn cost(&self) -> Cost {
        self.sample().cost(self.dimension as f64, 16 * self.size)
    }

    fn run(&self, words: &mut Words, kernels: &dyn Kernels) -> Result<Findings, Halt> {
        let observed = kernels.equal_spacings(words, self.points(), self.replications)?;
        Ok(counted(observed, self.mean(), Tails::poisson(observed, self.mean())))
    }
}

/// Returns the standard deviation of the number of collisions, roughly.
fn check(sample: Sample, points: Points, name: &str) -> Result<f64, String> {
    sample.check(5..=MOST_HELD)?;
    if !(sample.size.into()..=1 << 64).contains(&points.cells()) {
        return Err(format!("{name} must be from n to 2^64"));
    }
    Ok((sample.replications as f64 * exact_mean(points)).sqrt())
}

/// The count is a sum of independent indicators (Vatutin and Mikhailov, 1982), so Poisson's tails are safe.
fn independent_points(
    words: &mut Words,
    kernels: &dyn Kernels,
    points: Points,
    replications: u64,
) -> Result<Findings, Halt> {
    let observed = kernels.collisions(words, points, replications)?;
    let mean = replications as f64 * exact_mean(points);
    let tails = if replications == 1 && points.count <= MOST_EXACT {
        let law = Occupancy::after(points.count as usize, points.cells() as f64);
        Tails::of_masses(law.by_collisions(), observed as usize)
    } else {
        Tails::poisson(observed, mean)
    };
    Ok(counted(observed, mean, tails))
}

fn counted(observed: u64, mean: f64, tails: Tails) -> Findings {
    let values = vec![("expected", mean), ("observed", observed as f64)];
    Findings { statistics: vec![Statistic::discrete("", tails)], values }
}

fn exact_mean(points: Points) -> f64 {
    mean_collisions(points, |taken| points.count as f64 - taken)
}

/// By inclusion and exclusion over the sets of points that share a cell, which keeps its precision however sparse
/// they are. `choices` gives the ways to add a point to a set of some size.
fn mean_collisions(points: Points, choices: impl Fn(f64) -> f64) -> f64 {
    let (cells, mut term, mut mean) = (points.cells() as f64, -choices(0.0), 0.0);
    for taken in (1..24).map(f64::from) {
        term *= -choices(taken) / ((taken + 1.0) * cells);
        mean += term;
    }
    mean
}
