//! Whether stored evidence follows from its captures.

use serde::{Deserialize, Serialize};

use super::{Check, Verdict};

pub const SCHEMA: &str = "entrospec-verification/1";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verification {
    pub schema: String,
    /// A pass says that the evidence is true to its captures, whatever its own verdict is.
    pub verdict: Verdict,
    pub tool_version: String,
    pub record: String,
    pub recorded_verdict: Verdict,
    pub checks: Vec<Check>,
    /// The first hundred.
    pub differences: Vec<Difference>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    /// Such as `captures[0].sections[1].verdict`.
    pub path: String,
    /// In JSON, or `absent`.
    pub recorded: String,
    pub recomputed: String,
}
