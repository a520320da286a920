//! The monitors and their equations, as procedures that specs can name.

use entrospec_core::capture::Capture;
use entrospec_core::number::Real;
use entrospec_core::record::quantile::{Classical, Method, Results};
use entrospec_core::special::binomial_tail;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::chernoff::{hit_rate, ln_bound};
use super::streams::Values;
use super::{Algorithm, Law, Monitor, Null, Options, Outcome, Part, Precision, Reference};
use super::{drift_limits, require, whole_values};
use crate::{Capability, Implementation, Procedure, ProcedureError};

const BATCH: usize = 1 << 12;
const MAX_RUNS: u64 = 100_000;

pub(super) fn procedures() -> Vec<Procedure> {
    vec![
        Procedure::on_kernels(
            "quantile/anytime",
            "The default monitor on seeded values",
            Capability::QuantileCounts,
            |params: Simulation, kernels| params.run(Method::Anytime, kernels),
        ),
        Procedure::on_kernels(
            "quantile/drift",
            "The paper's monitor, in double precision",
            Capability::Quantile(Part::Doubles),
            |params: Simulation, kernels| {
                require(params.options.format.is_none(), "quantile/drift-in-words takes a format")?;
                params.run(Method::Drift, kernels)
            },
        ),
        Procedure::on_kernels(
            "quantile/drift-in-words",
            "The paper's monitor, in each implementation's arithmetic",
            Capability::Quantile(Part::Runs(Algorithm::Quantiles)),
            |mut params: Simulation, kernels| {
                params.options.format.get_or_insert_default();
                params.run(Method::Drift, kernels)
            },
        ),
        Procedure::on_input(
            "quantile/anytime-on-input",
            "The default monitor on a capture's samples",
            Some(Capability::QuantileCounts),
            on_input,
        ),
        Procedure::formula("quantile/p-value", "Equations 5 and 6 for one estimate", p_value),
        Procedure::formula(
            "quantile/threshold",
            "Equation 8's thresholds, and the exact chance of passing them",
            threshold,
        ),
    ]
}

/// One of `null` and `reference`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Simulation {
    #[schemars(with = "Option<String>")]
    null: Option<Law>,
    reference: Option<Values>,
    values: Values,
    /// The step to which values are rounded, or 0 for none. Default: what the first values show.
    resolution: Option<f64>,
    #[serde(default)]
    options: Options,
    /// Repeats with the next seeds, for `alarm_share`. The other values are the first run's.
    runs: Option<u64>,
    /// Also give the evidence at up to 512 evenly spaced looks.
    #[serde(default)]
    trace: bool,
}

#[derive(Serialize)]
struct Watched {
    alarm: bool,
    samples: u64,
    since: u64,
    thresholds: Vec<f64>,
    expected: Vec<(f64, f64)>,
    observed: Vec<f64>,
    /// The evidence at the last look, which for the drift is -log2 of equation 6.
    bits: Option<f64>,
    /// The samples seen and the evidence then: at the last look alone, unless the trace was asked for.
    trace: Vec<(u64, f64)>,
    classical: Option<Classical>,
    alarm_share: f64,
}

impl Watched {
    fn new(results: Results, alarm_share: f64) -> Self {
        Self {
            alarm: results.alarm.is_some(),
            samples: results.samples,
            since: results.since,
            thresholds: results.thresholds.iter().map(|threshold| threshold.value).collect(),
            expected: results.thresholds.iter().map(|threshold| threshold.expected).collect(),
            observed: results.thresholds.iter().map(|threshold| threshold.observed).collect(),
            bits: results.trace.last().map(|point| point.1),
            trace: results.trace,
            classical: results.classical,
            alarm_share,
        }
    }
}

impl Simulation {
    fn run(mut self, method: Method, implementation: &Implementation) -> Outcome<Watched> {
        self.options.method = method;
        let runs = self.runs.unwrap_or(1);
        require((1..=MAX_RUNS).contains(&runs), "there are 1 to 100,000 runs")?;
        let first = self.watch(0, implementation)?;
        let mut alarms = u32::from(first.has_alarmed());
        for run in 1..runs {
            alarms += u32::from(self.watch(run, implementation)?.has_alarmed());
        }
        Ok(Watched::new(first.results(0), f64::from(alarms) / runs as f64))
    }

    fn watch(&self, run: u64, implementation: &Implementation) -> Outcome<Monitor> {
        let null = match (self.null, &self.reference) {
            (Some(law), None) => Null::Law(law),
            (None, Some(values)) => Null::Reference(Reference::new(values.all(run)?)?),
            _ => return Err(ProcedureError::Parameter("give null or reference".into())),
        };
        let precision = match self.resolution {
            Some(0.0) => Precision::default(),
            Some(step) => Precision::of_step(step),
            None => {
                let first: Vec<f64> = self.values.open(run)?.take(Precision::TELLING_VALUES).collect();
                Precision::seen_in(&first, &null)
            }
        };
        let (mut monitor, mut events) =
            (Monitor::new(null, &self.options, precision, implementation)?, Vec::new());
        if !self.trace {
            monitor.skip_trace();
        }
        self.values.each_batch(run, BATCH as u64, |batch| {
            events.clear();
            monitor.feed(batch, &mut events).map(|()| !monitor.has_alarmed())
        })?;
        monitor.end(&mut events);
        Ok(monitor)
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct OnInput {
    #[schemars(with = "String")]
    null: Law,
    #[serde(default)]
    options: Options,
}

fn on_input(params: OnInput, mut input: Capture, implementation: &Implementation) -> Outcome<Watched> {
    let mut monitor =
        Monitor::new(Null::Law(params.null), &params.options, Precision::WHOLE, implementation)?;
    monitor.skip_trace();
    loop {
        let bits = input.read_bits(BATCH * input.sample_bits() as usize)?;
        let values = whole_values(&bits, input.sample_bits())?;
        monitor.feed(&values, &mut Vec::new())?;
        if values.is_empty() || monitor.has_alarmed() {
            monitor.end(&mut Vec::new());
            return Ok(Watched::new(monitor.results(0), monitor.has_alarmed().into()));
        }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct OneEstimate {
    alpha: f64,
    lambda: Real,
    /// t.
    samples: u32,
    /// n.
    estimates: u8,
    /// The estimate less the null's quantile.
    #[serde(default)]
    drift: f64,
    theta: Option<Real>,
    /// Equation 5 as printed, with the drift's absolute value.
    #[serde(default)]
    unsigned: bool,
}

impl OneEstimate {
    fn check(&self) -> Outcome<()> {
        let holds = 0.0 < self.alpha && self.alpha < 1.0 && self.lambda.0 > 0.0;
        require(holds && self.samples > 0 && self.estimates > 0, "alpha is below 1, and every number above 0")
    }

    /// Equation 5's z and equation 6's term.
    fn at(&self, drift: f64) -> (f64, f64) {
        let (alpha, samples) = (self.alpha, self.samples.into());
        let z = hit_rate(alpha, if self.unsigned { drift.abs() } else { drift }, self.lambda.0, samples);
        (z, libm::exp(ln_bound(z, alpha, samples, self.estimates.into())))
    }
}

fn p_value(params: OneEstimate) -> Outcome<Value> {
    params.check()?;
    let (z, bound) = params.at(params.drift);
    Ok(json!({"z": z, "bound": bound, "p": bound.min(1.0)}))
}

/// `size` is the chance of a rejection at one look as lambda goes to 0, over the theta / n that is due.
fn threshold(params: OneEstimate) -> Outcome<Value> {
    params.check()?;
    let OneEstimate { alpha, lambda: Real(lambda), .. } = params;
    let (samples, theta) =
        (u64::from(params.samples), params.theta.map_or(super::DEFAULT_THETA, |theta| theta.0));
    let (low, high) = drift_limits(alpha, lambda, samples, params.estimates.into(), theta);
    let low = if params.unsigned { -high } else { low };
    let hits = |drift: f64| alpha * samples as f64 - drift / lambda;
    let too_many = binomial_tail(hits(low).ceil() as u64, samples, alpha);
    let too_few = binomial_tail((samples as f64 - hits(high)).ceil() as u64, samples, 1.0 - alpha);
    let objective = (params.at(params.drift).1 - theta).powi(2);
    let size = (too_many + too_few) * f64::from(params.estimates) / theta;
    Ok(json!({"drift": [low, high], "size": size, "objective": objective}))
}
