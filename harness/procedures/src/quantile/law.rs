//! The laws that a null can name.

use std::f64::consts::SQRT_2;
use std::fmt;
use std::str::FromStr;

use entrospec_core::number::Real;
use entrospec_core::special::{gamma_q, normal_cdf};
use entrospec_core::words::in_full;
use serde::Deserialize;
use statrs::function::beta::beta_reg;
use statrs::function::erf::erfc_inv;

use crate::dp::laws::{self, Family};
use crate::numerics::least;

/// Within these limits each CDF is good to 10^-8.
const MAX_BETA_SHAPE: f64 = 1e3;
const MAX_POISSON_MEAN: f64 = 1e6;
const MAX_LAPLACE_SIZE: f64 = 1e12;
/// Keeps every quantile, and every difference of two, finite.
const MAX_SIZE: f64 = 1e300;
const FORMS: &str =
    "normal(MEAN,SD), uniform(LOW,HIGH), beta(A,B), poisson(MEAN) or discrete-laplace(SCALE[,CENTRE])";

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub enum Law {
    Normal { mean: f64, sd: f64 },
    Uniform { low: f64, high: f64 },
    Beta { a: f64, b: f64 },
    Poisson { mean: f64 },
    DiscreteLaplace { scale: f64, centre: f64 },
}

impl Law {
    pub fn is_discrete(self) -> bool {
        matches!(self, Self::Poisson { .. } | Self::DiscreteLaplace { .. })
    }

    pub(super) fn support(self) -> (f64, f64) {
        match self {
            Self::Normal { .. } | Self::DiscreteLaplace { .. } => (f64::MIN, f64::MAX),
            Self::Uniform { low, high } => (low, high),
            Self::Beta { .. } => (0.0, 1.0),
            Self::Poisson { .. } => (0.0, f64::MAX),
        }
    }

    /// P(X <= x).
    pub fn cdf(self, x: f64) -> f64 {
        match self {
            Self::Normal { mean, sd } => normal_cdf((x - mean) / sd),
            Self::Uniform { low, high } => ((x - low) / (high - low)).clamp(0.0, 1.0),
            Self::Beta { a, b } => beta_reg(a, b, x.clamp(0.0, 1.0)),
            Self::Poisson { .. } if x < 0.0 => 0.0,
            Self::Poisson { mean } => gamma_q(x.floor().min(2.0 * MAX_POISSON_MEAN) + 1.0, mean),
            Self::DiscreteLaplace { scale, centre } => {
                laws::Law { family: Family::DiscreteLaplace, scale }.at_least(centre - x.floor())
            }
        }
    }

    /// Equation 1: the least x at which the CDF reaches `level`.
    pub fn quantile(self, level: f64) -> f64 {
        let least_whole = |centre: f64, reach: f64| {
            let first = (centre - reach).trunc();
            first + least(0, (2.0 * reach) as u64 + 1, |k| self.cdf(first + k as f64) >= level) as f64
        };
        match self {
            Self::Normal { mean, sd } => mean - sd * SQRT_2 * erfc_inv(2.0 * level),
            Self::Uniform { low, high } => low + level * (high - low),
            Self::Beta { .. } => {
                // Positive doubles are ordered as their bits are.
                f64::from_bits(least(0, 1f64.to_bits(), |bits| self.cdf(f64::from_bits(bits)) >= level))
            }
            Self::Poisson { mean } => least_whole(mean, 40.0 * (mean.sqrt() + 1.0)),
            Self::DiscreteLaplace { scale, centre } => least_whole(centre, 40.0 * scale + 1.0),
        }
    }

    /// The width of the middle 80%.
    pub(super) fn spread(self) -> f64 {
        self.quantile(0.9) - self.quantile(0.1)
    }

    fn fault(self) -> Option<&'static str> {
        let within = |value: f64, most: f64| value > 0.0 && value <= most;
        let (holds, rule) = match self {
            Self::Normal { mean, sd } => (
                within(sd, MAX_SIZE) && mean.abs() <= MAX_SIZE,
                "the standard deviation is above 0, and both numbers are at most 1e300",
            ),
            Self::Uniform { low, high } => {
                (within(high - low, MAX_SIZE), "the low end is below the high end, by at most 1e300")
            }
            Self::Beta { a, b } => (
                within(a, MAX_BETA_SHAPE) && within(b, MAX_BETA_SHAPE),
                "both shapes are above 0 and at most 1000",
            ),
            Self::Poisson { mean } => (within(mean, MAX_POISSON_MEAN), "the mean is above 0 and at most 1e6"),
            Self::DiscreteLaplace { scale, centre } => (
                within(scale, MAX_LAPLACE_SIZE) && centre.abs() <= MAX_LAPLACE_SIZE && centre.fract() == 0.0,
                "the scale is above 0, the centre is whole, and both are at most 1e12",
            ),
        };
        (!holds).then_some(rule)
    }
}

impl FromStr for Law {
    type Err = String;

    /// Also reads `normal:0,1`, which a shell leaves alone.
    fn from_str(text: &str) -> Result<Self, String> {
        let plain = text.trim().to_ascii_lowercase();
        let (name, numbers) = plain.split_once(['(', ':']).unwrap_or((&plain, ""));
        let numbers = numbers.strip_suffix(')').unwrap_or(numbers).split_terminator(',');
        let numbers: Vec<f64> =
            numbers.map(|number| number.parse().map(|Real(value)| value)).collect::<Result<_, _>>()?;
        let law = match (&*name.trim().replace(['_', ' '], "-"), &numbers[..]) {
            ("normal" | "gaussian", []) => Self::Normal { mean: 0.0, sd: 1.0 },
            ("normal" | "gaussian", &[mean, sd]) => Self::Normal { mean, sd },
            ("uniform", []) => Self::Uniform { low: 0.0, high: 1.0 },
            ("uniform", &[low, high]) => Self::Uniform { low, high },
            ("beta", &[a, b]) => Self::Beta { a, b },
            ("poisson", &[mean]) => Self::Poisson { mean },
            ("discrete-laplace", &[scale]) => Self::DiscreteLaplace { scale, centre: 0.0 },
            ("discrete-laplace", &[scale, centre]) => Self::DiscreteLaplace { scale, centre },
            _ => return Err(format!("`{text}` is no law; write {FORMS}")),
        };
        law.fault().map_or(Ok(law), |rule| Err(format!("`{text}` is out of range: {rule}")))
    }
}

impl TryFrom<String> for Law {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl fmt::Display for Law {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (name, numbers) = match *self {
            Self::Normal { mean, sd } => ("normal", vec![mean, sd]),
            Self::Uniform { low, high } => ("uniform", vec![low, high]),
            Self::Beta { a, b } => ("beta", vec![a, b]),
            Self::Poisson { mean } => ("poisson", vec![mean]),
            Self::DiscreteLaplace { scale, centre: 0.0 } => ("discrete-laplace", vec![scale]),
            Self::DiscreteLaplace { scale, centre } => ("discrete-laplace", vec![scale, centre]),
        };
        let numbers: Vec<String> = numbers.into_iter().map(in_full).collect();
        write!(formatter, "{name}({})", numbers.join(","))
    }
}
