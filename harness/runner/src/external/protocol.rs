//! The messages, one JSON object a line. Unknown fields are ignored, so that a version can grow.

use std::collections::BTreeMap;
use std::path::PathBuf;

use glob::Pattern;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::spec::Refusal;
use crate::subject::Answer;

pub const VERSION: u32 = 1;
pub(super) const MAX_LINE_BYTES: u64 = 64 << 20;
/// With fewer, rounding would excuse a wrong answer.
const MIN_DECIMALS: u8 = 3;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a JSON object with `protocol`")]
pub struct Hello {
    pub protocol: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Handshake {
    pub protocol: u32,
    pub name: String,
    pub version: String,
    /// Names, or globs over them.
    pub procedures: Vec<String>,
    /// Reasons, by globs over case ids.
    #[serde(default)]
    pub known_failures: BTreeMap<String, String>,
    pub decimals: Option<u8>,
    #[serde(default)]
    pub input_form: InputForm,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum InputForm {
    /// Samples end to end, most significant bit first.
    #[default]
    Packed,
    /// One sample a byte.
    Symbols,
}

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub id: u64,
    pub procedure: String,
    pub params: Value,
    pub input: Option<InputFile>,
    /// In a benchmark, the threads that it may use.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub threads: Option<usize>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct InputFile {
    pub path: PathBuf,
    pub bits: u64,
    pub sample_bits: u32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(expecting = "a JSON object with `id`")]
pub struct Reply {
    pub id: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<Value>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    omits: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    refused: Option<Refusal>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    unsupported: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(default)]
    pub cost: Cost,
}

/// What the adapter's own tool took, where the adapter knows.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Cost {
    pub seconds: Option<f64>,
    pub cpu_seconds: Option<f64>,
    pub peak_bytes: Option<u64>,
}

impl Handshake {
    pub fn read(line: &[u8]) -> Result<Self, String> {
        let Hello { protocol } = from_line(line)?;
        if protocol != VERSION {
            return Err(format!("it speaks protocol {protocol}, and this is protocol {VERSION}"));
        }
        let handshake: Self = from_line(line)?;
        if handshake.decimals.is_some_and(|decimals| decimals < MIN_DECIMALS) {
            return Err(format!("`decimals` must be at least {MIN_DECIMALS}"));
        }
        Ok(handshake)
    }

    pub fn offers(&self, procedure: &str) -> bool {
        self.procedures.iter().any(|glob| matches(glob, procedure))
    }

    pub fn known_failure(&self, id: &str) -> Option<&str> {
        self.known_failures.iter().find(|(glob, _)| matches(glob, id)).map(|(_, why)| why.as_str())
    }
}

impl Reply {
    /// The reply to request `id`.
    pub fn read(line: &[u8], id: u64) -> Result<Self, String> {
        match from_line::<Self>(line)? {
            reply if reply.id == id => Ok(reply),
            reply => Err(format!("answered request {} when asked request {id}", reply.id)),
        }
    }

    pub fn new(id: u64, answer: Answer, cost: Cost) -> Self {
        let empty = Self { id, cost, ..Self::default() };
        match answer {
            Answer::Values { values, omits } => Self { values: Some(values), omits, ..empty },
            Answer::Refused(reason, message) => Self { refused: Some(reason), message, ..empty },
            Answer::Unsupported(why) => Self { unsupported: Some(why), ..empty },
            Answer::Error(cause) => Self { error: Some(cause), ..empty },
        }
    }

    pub fn answer(self) -> Answer {
        match (self.values, self.refused, self.unsupported, self.error) {
            (Some(values), None, None, None) => Answer::Values { values, omits: self.omits },
            (None, Some(reason), None, None) => Answer::Refused(reason, self.message),
            (None, None, Some(why), None) => Answer::Unsupported(why),
            (None, None, None, Some(cause)) => Answer::Error(cause),
            _ => Answer::Error(
                "a reply has exactly one of `values`, `refused`, `unsupported` and `error`".into(),
            ),
        }
    }
}

fn matches(glob: &str, name: &str) -> bool {
    glob == name || Pattern::new(glob).is_ok_and(|pattern| pattern.matches(name))
}

fn from_line<T: DeserializeOwned>(line: &[u8]) -> Result<T, String> {
    serde_json::from_slice(line).map_err(|error| {
        let start = String::from_utf8_lossy(&line[..line.len().min(80)]);
        format!("wrote a line that is not the protocol's ({:.200}): {}", error.to_string(), start.trim_end())
    })
}
