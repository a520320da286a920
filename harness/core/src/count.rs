//! Whole numbers as people type them.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, de};
use serde_json::Value;

/// A whole number in YAML or JSON, written in any way that [`parse_count`] reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count(pub u64);

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = match Value::deserialize(deserializer)? {
            Value::String(text) => text,
            Value::Number(real) if real.is_f64() => real.as_f64().unwrap_or_default().to_string(),
            other => other.to_string(),
        };
        parse_count(&text).map(Self).map_err(de::Error::custom)
    }
}

impl JsonSchema for Count {
    fn schema_name() -> Cow<'static, str> {
        "Count".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": ["integer", "string"], "description": "A whole number, such as 1000, 1e6 or 2^20."})
    }
}

/// Writes out every count in `node` that is spelled like `1e6` or `2^20`, so that a plain integer field takes it.
pub fn write_out_counts(node: &mut Value) {
    match node {
        Value::Array(items) => items.iter_mut().for_each(write_out_counts),
        Value::Object(fields) => fields.values_mut().for_each(write_out_counts),
        // Digits in quotes are meant as text.
        Value::String(text) if text.bytes().all(|byte| byte.is_ascii_hexdigit()) => {}
        _ => {
            if let Ok(Count(count)) = Count::deserialize(&*node) {
                *node = count.into();
            }
        }
    }
}

const UNITS: [(&str, u128); 8] = [
    ("kib", 1 << 10),
    ("mib", 1 << 20),
    ("gib", 1 << 30),
    ("tib", 1 << 40),
    ("k", 1_000),
    ("m", 1_000_000),
    ("g", 1_000_000_000),
    ("t", 1_000_000_000_000),
];

/// Reads `1000000`, `1_000_000`, `1e6`, `1.25e7`, `10^6`, `2^20`, `2*10^9`, `12.5M`, `1MiB`, `0xff` or `0b101`,
/// exactly.
pub fn parse_count(text: &str) -> Result<u64, String> {
    let plain = text.trim().to_ascii_lowercase().replace('_', "");
    let value = plain.split('*').try_fold(1u128, |product, part| product.checked_mul(factor(part.trim())?));
    value.and_then(|value| value.try_into().ok()).ok_or_else(|| {
        format!("`{text}` is not a whole number below 2^64; write it like 1000000, 1e6, 10^6, 2^20 or 0xff")
    })
}

/// As [`parse_count`], for a narrower type.
pub fn parse_count_as<T: TryFrom<u64>>(text: &str) -> Result<T, String> {
    parse_count(text)?.try_into().map_err(|_| "it is too large".into())
}

fn factor(text: &str) -> Option<u128> {
    if let Some(digits) = text.strip_prefix("0x") {
        return u128::from_str_radix(digits, 16).ok();
    }
    if let Some(digits) = text.strip_prefix("0b") {
        return u128::from_str_radix(digits, 2).ok();
    }
    if let Some((base, exponent)) = text.split_once('^') {
        return base.parse::<u128>().ok()?.checked_pow(exponent.parse().ok()?);
    }
    let (number, scale) = match text.split_once('e') {
        Some((number, exponent)) => (number, 10u128.checked_pow(exponent.parse().ok()?)?),
        None => {
            let with_unit = UNITS.iter().find_map(|(unit, scale)| Some((text.strip_suffix(unit)?, *scale)));
            // Without a scale, 1.000 could as well mean a thousand.
            let Some(scaled) = with_unit else { return text.parse().ok() };
            scaled
        }
    };
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let scaled = format!("{whole}{fraction}").parse::<u128>().ok()?.checked_mul(scale)?;
    let divisor = 10u128.checked_pow(fraction.len().try_into().ok()?)?;
    scaled.is_multiple_of(divisor).then(|| scaled / divisor)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_is_exact() {
        for text in ["1000000", "1_000_000", "1e6", "1E+6", "10^6", "0.1e7", "1M", "1000k", "4 * 250000"] {
            assert_eq!(parse_count(text), Ok(1_000_000), "{text}");
        }
        for text in ["2^20", "1MiB", "0x100000", "0b1_0000_0000_0000_0000_0000"] {
            assert_eq!(parse_count(text), Ok(1 << 20), "{text}");
        }
        assert_eq!(parse_count("1.8446744073709551615e19"), Ok(u64::MAX));
    }

    #[test]
    fn fractions_overflow_and_ambiguity_are_refused() {
        for text in ["", "-1", "1.5", "1.000", "1,000", "1.25e1", "1e-3", "2^64", "1e99", "ff", "k", "2^"] {
            assert!(parse_count(text).is_err(), "{text}");
        }
    }
}
