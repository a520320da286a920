//! Which health tests run, and how their thresholds are chosen.

use std::borrow::Cow;
use std::str::FromStr;

use entrospec_core::number::Real;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, de};

use super::cutoffs::{Rule, USUAL_BIT_RATE};
use crate::procedure::named_section;

const TEN_YEARS: f64 = 10.0 * 365.25 * 86_400.0;

/// A test that is left out does not run. Those with no threshold of their own share the false alarms equally.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    #[serde(default)]
    pub about: String,
    #[serde(default)]
    pub false_alarms: Budget,
    #[serde(default, deserialize_with = "named_section")]
    pub monobit: Option<SeriesSettings>,
    #[serde(default, deserialize_with = "named_section")]
    pub runs: Option<SeriesSettings>,
    #[serde(default, deserialize_with = "named_section")]
    pub rct: Option<RepetitionSettings>,
    #[serde(default, deserialize_with = "named_section")]
    pub apt: Option<ProportionSettings>,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            about: String::new(),
            false_alarms: Budget::default(),
            monobit: Some(SeriesSettings::default()),
            runs: Some(SeriesSettings::default()),
            rct: Some(RepetitionSettings::default()),
            apt: Some(ProportionSettings::default()),
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Budget {
    /// The least mean time between false alarms. Default: 10 years.
    pub once_in: Seconds,
    /// Bits a second. Default: 10^9.
    pub bit_rate: Real,
}

impl Default for Budget {
    fn default() -> Self {
        Self { once_in: Seconds(TEN_YEARS), bit_rate: Real(USUAL_BIT_RATE) }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SeriesSettings {
    pub sequence_bits: u32,
    pub sequences: u64,
    /// A series warns beyond this. Without it, a second threshold is chosen too, which alarms at once.
    pub sigmas: Option<f64>,
    pub in_a_row: u32,
    /// This many series make a long one, which is judged as well and sees smaller faults. With 1 there is none.
    pub long_series: u64,
}

impl Default for SeriesSettings {
    fn default() -> Self {
        Self { sequence_bits: 32, sequences: 1 << 13, sigmas: None, in_a_row: 2, long_series: 16 }
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RepetitionSettings {
    pub cutoff: Option<u32>,
    /// In place of the cut-off: the chance of a failure for each sample.
    pub alpha: Option<Real>,
    pub rule: Rule,
    /// Runs that fail at this alpha are counted as warnings, for the inter-failure numbers.
    pub warning_alpha: Option<Real>,
    pub reset_every: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ProportionSettings {
    /// In samples. Default: 1024 for single bits, else 512.
    pub window: Option<u32>,
    pub cutoff: Option<u32>,
    /// Goes with the cut-off, and only at full entropy.
    pub low_cutoff: Option<u32>,
    /// In place of the cut-offs: the chance of a failure for each window.
    pub alpha: Option<Real>,
    pub rule: Rule,
    /// The failures in a row that raise an alarm. Default: 1.
    pub in_a_row: Option<u32>,
    /// Count every symbol, and not only a window's first.
    pub every_symbol: bool,
}

/// A time above zero: a number of seconds, or text such as `30 days`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seconds(pub f64);

impl FromStr for Seconds {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let with_unit = || humantime::parse_duration(text).ok().map(|time| time.as_secs_f64());
        let seconds = text.parse().map(|Real(seconds)| seconds).ok().or_else(with_unit);
        (seconds.filter(|&seconds| seconds > 0.0).map(Self))
            .ok_or_else(|| format!("`{text}` is not a time such as 90s, 12h, 30days or 1year"))
    }
}

impl<'de> Deserialize<'de> for Seconds {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match serde_json::Value::deserialize(deserializer)? {
            serde_json::Value::String(text) => text.parse(),
            other => other.to_string().parse(),
        }
        .map_err(de::Error::custom)
    }
}

impl JsonSchema for Seconds {
    fn schema_name() -> Cow<'static, str> {
        "Seconds".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"description": "Seconds, or a time such as 30 days.", "type": ["number", "string"]})
    }
}
