//! A procedure as specs see it: named, with JSON parameters in and JSON values out.

use std::fmt::Display;
use std::ops::RangeInclusive;

use entrospec_core::capture::{Capture, CaptureError};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::{Capability, Implementation};

/// How the message of `ProcedureError::OutOfRange` starts.
pub const OUT_OF_RANGE: &str = "outside the hardware's range";

#[derive(Debug, thiserror::Error)]
pub enum ProcedureError {
    #[error("{0}")]
    Parameter(String),
    #[error("needs {needs_bits} bits and has {has_bits}")]
    InsufficientData { needs_bits: u64, has_bits: u64 },
    #[error("the implementation has no kernels for this procedure")]
    Unsupported,
    /// Valid parameters that a hardware model has no registers for.
    #[error("{OUT_OF_RANGE}: {0}")]
    OutOfRange(String),
    #[error(transparent)]
    Capture(#[from] CaptureError),
}

pub(crate) fn require(holds: bool, why: &str) -> Result<(), ProcedureError> {
    if holds { Ok(()) } else { Err(ProcedureError::Parameter(why.into())) }
}

pub(crate) fn check_range<T: PartialOrd + Display>(
    name: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), String> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(format!("{name} must be from {} to {}, not {value}", range.start(), range.end()))
}

/// A section that is named with nothing under it runs with its defaults.
pub(crate) fn named_section<'de, D: serde::Deserializer<'de>, T: serde::Deserialize<'de> + Default>(
    section: D,
) -> Result<Option<T>, D::Error> {
    Ok(Some(<Option<T> as serde::Deserialize>::deserialize(section)?.unwrap_or_default()))
}

/// The path to a parameter, and what is wrong with it.
pub type ParamFault = (Vec<String>, String);

type Outcome<T> = Result<T, ProcedureError>;
type Run = dyn Fn(&Value, Option<Capture>, &Implementation) -> Outcome<Value> + Send + Sync;

pub struct Procedure {
    pub name: &'static str,
    pub summary: &'static str,
    /// The kernels that it calls. With none, every implementation runs the same code.
    pub capability: Option<Capability>,
    pub takes_input: bool,
    params_schema: fn(&mut SchemaGenerator) -> Schema,
    check_params: fn(&Value) -> Result<(), ParamFault>,
    run: Box<Run>,
}

impl Procedure {
    /// A procedure of its parameters alone.
    pub fn formula<P, V>(
        name: &'static str,
        summary: &'static str,
        run: impl Fn(P) -> Outcome<V> + Send + Sync + 'static,
    ) -> Self
    where
        P: DeserializeOwned + JsonSchema + 'static,
        V: Serialize + 'static,
    {
        Self::new(name, summary, move |params, _, _| run(params))
    }

    /// A procedure that calls kernels and reads no samples.
    pub fn on_kernels<P, V>(
        name: &'static str,
        summary: &'static str,
        capability: Capability,
        run: fn(P, &Implementation) -> Outcome<V>,
    ) -> Self
    where
        P: DeserializeOwned + JsonSchema + 'static,
        V: Serialize + 'static,
    {
        let run = move |params, _, implementation: &_| run(params, implementation);
        Self { capability: Some(capability), ..Self::new(name, summary, run) }
    }

    /// A procedure that reads samples.
    pub fn on_input<P, V>(
        name: &'static str,
        summary: &'static str,
        capability: Option<Capability>,
        run: impl Fn(P, Capture, &Implementation) -> Outcome<V> + Send + Sync + 'static,
    ) -> Self
    where
        P: DeserializeOwned + JsonSchema + 'static,
        V: Serialize + 'static,
    {
        let run = move |params, input: Option<Capture>, implementation: &_| {
            let input = input.ok_or_else(|| ProcedureError::Parameter(format!("{name} needs an input")))?;
            run(params, input, implementation)
        };
        Self { capability, takes_input: true, ..Self::new(name, summary, run) }
    }

    fn new<P: DeserializeOwned + JsonSchema, V: Serialize>(
        name: &'static str,
        summary: &'static str,
        run: impl Fn(P, Option<Capture>, &Implementation) -> Outcome<V> + Send + Sync + 'static,
    ) -> Self {
        Self {
            name,
            summary,
            capability: None,
            takes_input: false,
            params_schema: SchemaGenerator::subschema_for::<P>,
            check_params: check::<P>,
            run: Box::new(move |params, input, implementation| {
                run(parse(params)?, input, implementation).map(to_value)
            }),
        }
    }

    pub fn params_schema(&self, generator: &mut SchemaGenerator) -> Schema {
        (self.params_schema)(generator)
    }

    /// The parameters whose defaults the schema states.
    pub fn default_params(&self) -> Map<String, Value> {
        let settings = SchemaSettings::default().with(|settings| settings.inline_subschemas = true);
        let schema = self.params_schema(&mut settings.into_generator());
        let properties = schema.get("properties").and_then(Value::as_object).into_iter().flatten();
        properties
            .filter_map(|(name, property)| Some((name.clone(), property.get("default")?.clone())))
            .collect()
    }

    /// Checks names and types without running anything.
    pub fn check_params(&self, params: &Value) -> Result<(), ParamFault> {
        (self.check_params)(params)
    }

    pub fn run(
        &self,
        params: &Value,
        input: Option<Capture>,
        implementation: &Implementation,
    ) -> Outcome<Value> {
        (self.run)(params, input, implementation)
    }
}

fn parse<P: DeserializeOwned>(params: &Value) -> Outcome<P> {
    P::deserialize(params).map_err(|error| ProcedureError::Parameter(error.to_string()))
}

fn check<P: DeserializeOwned>(params: &Value) -> Result<(), ParamFault> {
    serde_path_to_error::deserialize::<_, P>(params).map(drop).map_err(|error| {
        let steps = error.path().iter().map(|step| step.to_string().trim_matches(['[', ']']).into());
        (steps.collect(), error.inner().to_string())
    })
}

/// JSON would turn a NaN or an infinity into null, which a spec could mistake for "does not apply". YAML's
/// values keep them, and they become the strings `NaN`, `inf` and `-inf`.
fn to_value(values: impl Serialize) -> Value {
    fn spell_out(node: &mut serde_yaml::Value) {
        use serde_yaml::Value::{Mapping, Number, Sequence, Tagged};
        match node {
            Number(number) if !number.is_finite() => {
                *node = number.as_f64().map(|real| real.to_string()).unwrap_or_default().into()
            }
            Sequence(items) => items.iter_mut().for_each(spell_out),
            Mapping(fields) => fields.values_mut().for_each(spell_out),
            Tagged(variant) => {
                let name = variant.tag.to_string().split_off(1);
                *node = Mapping([(name.into(), std::mem::take(&mut variant.value))].into_iter().collect());
                spell_out(node);
            }
            _ => {}
        }
    }
    let mut node = serde_yaml::to_value(values).expect("procedure results are plain data");
    spell_out(&mut node);
    serde_json::to_value(node).expect("procedure results have string keys")
}
