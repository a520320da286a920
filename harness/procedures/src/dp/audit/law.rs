//! A mechanism's ideal noise: the probability of any interval, and the epsilon that it gives.

use entrospec_core::record::audit::Mechanism;

use crate::dp::laws::{self, Family};
use crate::numerics::bisect;

/// Beyond this many sigmas a Gaussian tail is 0 in a double.
const GAUSSIAN_REACH: f64 = 39.0;
/// Above this sigma, two terms of the Euler-Maclaurin formula give a discrete Gaussian's tails to 10^-11.
const MAX_SUMMED_SIGMA: f64 = 1000.0;

/// Where cells may be cut, for noise that lies on a lattice. Real noise has a step of 0.
#[derive(Clone, Copy)]
pub struct Grid {
    pub step: f64,
    /// The first edge from 0.
    pub edge: f64,
}

impl Grid {
    /// For noise that is rounded to multiples of `step`.
    pub fn centred(step: f64) -> Self {
        Self { step, edge: step / 2.0 }
    }
}

pub struct Law {
    pub mechanism: Mechanism,
    pub scale: f64,
    /// P(X > k) from k = 0, for a narrow discrete Gaussian, whose tails have no closed form.
    summed_tails: Vec<f64>,
}

impl Law {
    pub fn new(mechanism: Mechanism, scale: f64) -> Self {
        let mut summed_tails = Vec::new();
        if mechanism == Mechanism::DiscreteGaussian && scale <= MAX_SUMMED_SIGMA {
            let (law, mut sum) = (laws::Law { family: Family::DiscreteGaussian, scale }, 0.0);
            for k in (1..=(GAUSSIAN_REACH * scale) as u32 + 1).rev() {
                sum += law.mass(k.into());
                summed_tails.push(sum);
            }
            summed_tails.reverse();
        }
        Self { mechanism, scale, summed_tails }
    }

    /// P(X > x), with its full relative precision for x >= 0.
    pub fn above(&self, x: f64) -> f64 {
        if x < 0.0 {
            return 1.0 - self.up_to(x);
        }
        let (k, scale) = (x.floor(), self.scale);
        let law = |family| laws::Law { family, scale };
        match self.mechanism {
            _ if x.is_infinite() => 0.0,
            Mechanism::Laplace => law(Family::Laplace).at_least(x),
            Mechanism::RoundedLaplace => law(Family::Laplace).at_least(k + 0.5),
            Mechanism::DiscreteLaplace => law(Family::DiscreteLaplace).at_least(k + 1.0),
            Mechanism::Gaussian => law(Family::Gaussian).at_least(x),
            Mechanism::DiscreteGaussian if scale <= MAX_SUMMED_SIGMA => {
                self.summed_tails.get(k as usize).copied().unwrap_or(0.0)
            }
            Mechanism::DiscreteGaussian => {
                let (smooth, edge) = (law(Family::Gaussian), k + 0.5);
                (smooth.at_least(edge) - edge * smooth.mass(edge) / (24.0 * scale * scale)).max(0.0)
            }
        }
    }

    /// P(X <= x), for x < 0.
    fn up_to(&self, x: f64) -> f64 {
        self.above(if self.mechanism.is_integer() { -x.floor() - 1.0 } else { -x })
    }

    /// P(above < X <= up_to).
    pub fn mass(&self, above: f64, up_to: f64) -> f64 {
        let mass = if up_to < 0.0 {
            self.up_to(up_to) - self.up_to(above)
        } else {
            self.above(above) - self.above(up_to)
        };
        mass.max(0.0)
    }

    /// The privacy loss of an interval of noise, against the same noise added to a greater answer.
    pub fn loss(&self, above: f64, up_to: f64, sensitivity: f64) -> f64 {
        libm::log(self.mass(above, up_to) / self.mass(above - sensitivity, up_to - sensitivity))
    }

    /// The least epsilon that holds with `delta`. The worst set of outputs is the half-line where the loss
    /// exceeds epsilon (Canonne, Kamath and Steinke, theorem 7).
    pub fn epsilon(&self, sensitivity: f64, delta: f64) -> f64 {
        let (scale, ratio) = (self.scale, sensitivity / self.scale);
        let gaussian = self.mechanism.is_gaussian();
        if !gaussian && delta == 0.0 {
            return ratio;
        }
        let holds = |epsilon: f64| {
            let from = (epsilon * scale * if gaussian { 2.0 / ratio } else { 1.0 } - sensitivity) / 2.0;
            self.above(from) - libm::exp(epsilon + libm::log(self.above(from + sensitivity))) <= delta
        };
        let enough = if gaussian { ratio * (GAUSSIAN_REACH + ratio) } else { ratio };
        if holds(0.0) { 0.0 } else { bisect(enough, 0.0, 64, holds) }
    }

    /// Edges on both sides of 0, about `scales` apart and on the grid. Each cell
    /// holds at least `least_cell`, and each tail beyond them at least `least_tail`.
    pub fn edges(&self, grid: Grid, scales: f64, least_cell: f64, least_tail: f64) -> Vec<f64> {
        let width = self.scale * scales;
        let width = if grid.step > 0.0 { (width / grid.step).round().max(1.0) * grid.step } else { width };
        let mut positive: Vec<f64> = Vec::new();
        for edge in (0..).map(|index| grid.edge + f64::from(index) * width) {
            if self.above(edge) < least_tail {
                break;
            }
            if self.mass(positive.last().copied().unwrap_or(-edge), edge) >= least_cell {
                positive.push(edge);
            }
        }
        positive.iter().rev().map(|edge| -edge).chain(positive.iter().copied()).collect()
    }
}

/// The cells between edges, with the two tails.
pub fn cells(edges: &[f64]) -> impl Iterator<Item = (f64, f64)> {
    let edges = || edges.iter().copied();
    [f64::NEG_INFINITY].into_iter().chain(edges()).zip(edges().chain([f64::INFINITY]))
}
