//! The settings of the quantile and CDF units.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use entrospec_core::count::parse_count;
use entrospec_core::number::Real;
use entrospec_core::words::counted;
use entrospec_cycle::Unit;
use entrospec_cycle::quantile::QuantileUnit;
use entrospec_procedures::quantile::{
    Algorithm, DEFAULT_THETA, Format, Law, Setup, Width, drift_limits, even_levels,
};

use super::Common;
use crate::destination::note;
use crate::exit::{Error, Status};
use crate::values::Values;

#[derive(clap::Args)]
#[command(
    after_help = "Example: entrospec simulate quantile values.txt --null 'normal(0,1)' --word int32 --fraction-bits 24 --lambda 2^-14 --horizon 10000 --out rtl-vectors"
)]
pub struct QuantileArgs {
    /// Raise the alarm when an estimate drifts further than equation 8 allows after so many samples
    #[arg(long, value_name = "T", value_parser = parse_count, requires = "null")]
    horizon: Option<u64>,
    /// The p-value that equation 8's thresholds stand for [default: 2^-40]
    #[arg(long, value_name = "P", requires = "horizon")]
    theta: Option<Real>,
    #[command(flatten)]
    unit: UnitArgs,
}

#[derive(clap::Args)]
#[command(
    after_help = "Example: entrospec simulate cdf values.txt --alphas 0.1,0.3,0.9 --lambda 2^-7 --zeta 2^-14 --samples 10000 --out rtl-vectors"
)]
pub struct CdfArgs {
    /// Each sample moves an inner alpha by this, and so lambda alpha by lambda zeta
    #[arg(long, value_name = "STEP")]
    zeta: Real,
    #[command(flatten)]
    unit: UnitArgs,
}

#[derive(clap::Args)]
struct UnitArgs {
    /// The unit's arithmetic
    #[arg(long, default_value = "single", value_parser = width_parser())]
    word: Width,
    /// The binary places of an integer word
    #[arg(long, value_name = "N", default_value_t = 0)]
    fraction_bits: u32,
    /// The value of the word 0, such as 128 for bytes in int8
    #[arg(long, value_name = "X", default_value = "0", allow_hyphen_values = true)]
    origin: Real,
    /// The step of the estimates, in the unit of the values
    #[arg(long, value_name = "STEP")]
    lambda: Real,
    /// The levels, rising [default: j/7 for six quantiles, or j/4 for three points of a CDF]
    #[arg(long, value_name = "A,...", value_delimiter = ',')]
    alphas: Vec<f64>,
    /// Start at this law's quantiles, as `monitor --null` names it [default: start at the origin]
    #[arg(long, value_name = "LAW")]
    null: Option<Law>,
    #[command(flatten)]
    common: Common,
}

fn width_parser() -> impl TypedValueParser<Value = Width> {
    PossibleValuesParser::new(["int8", "int32", "single"]).try_map(|name| serde_json::from_value(name.into()))
}

impl QuantileArgs {
    pub fn run(&self) -> Result<Status, Error> {
        let mut setup = self.unit.setup(Algorithm::Quantiles, 6, 0.0)?;
        if let Some(horizon) = self.horizon {
            let theta = self.theta.map_or(DEFAULT_THETA, |theta| theta.0);
            if horizon == 0 || !(1e-300..1.0).contains(&theta) {
                return Err(Error::BadInput("--horizon is 1 or more, and --theta a chance below 1".into()));
            }
            let limits = |&alpha| drift_limits(alpha, setup.lambda, horizon, setup.alphas.len(), theta);
            setup.limits = setup.alphas.iter().map(limits).collect();
        }
        self.unit.simulate(&setup)
    }
}

impl CdfArgs {
    pub fn run(&self) -> Result<Status, Error> {
        self.unit.simulate(&self.unit.setup(Algorithm::CdfBySigns, 3, self.zeta.0)?)
    }
}

impl UnitArgs {
    /// With the levels that the words round to, so that the start and the limits fit the unit.
    fn setup(&self, algorithm: Algorithm, usual_count: usize, zeta: f64) -> Result<Setup, Error> {
        let alphas = if self.alphas.is_empty() { even_levels(usual_count)? } else { self.alphas.clone() };
        let start = vec![self.origin.0; alphas.len()];
        let format = Format { width: self.word, fraction_bits: self.fraction_bits, origin: self.origin.0 };
        let mut setup = Setup { zeta, format, ..Setup::new(algorithm, alphas, start, self.lambda.0) };
        (setup.lambda, setup.alphas) = QuantileUnit::new(&setup)?.rounded_steps();
        if let Some(law) = self.null {
            setup.start = setup.alphas.iter().map(|&alpha| law.quantile(alpha)).collect();
        }
        Ok(setup)
    }

    fn simulate(&self, setup: &Setup) -> Result<Status, Error> {
        let (unit, common) = (QuantileUnit::new(setup)?, &self.common);
        let most = common.most_samples_of(unit.interface().latency)?;
        let (values, info) = Values::open(&common.input, common.capture.as_deref())?.first(false, most)?;
        let (words, clipped): (Vec<u64>, Vec<bool>) = values.iter().map(|&value| unit.word(value)).unzip();
        match clipped.into_iter().filter(|&clipped| clipped).count() {
            0 => {}
            count => note(&format!(
                "warning: {} did not fit the word, and saturated",
                counted(count as u64, "sample")
            )),
        }
        common.simulate(unit, words, info)
    }
}
