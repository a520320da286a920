//! The evidence record: all that a command found, in the one form that every report renders.

use serde::{Deserialize, Serialize};

pub mod audit;
pub mod bench;
pub mod comparison;
pub mod conditioning;
pub mod conformance;
pub mod cutoffs;
pub mod diagnosis;
pub mod entropy;
mod evidence;
pub mod health;
pub mod iid;
pub mod qrng;
pub mod qualify;
pub mod quantile;
pub mod reproduction;
pub mod restart;
pub mod simulation;
pub mod sp800_22;
pub mod testu01;
pub mod trace;
pub mod verification;
pub mod wide;

pub use evidence::{
    Assessment, Check, CheckOutcome, DEFAULT_FALSE_ALARM_RATE, Document, Record, Results, Run, Section,
    Unread,
};

pub const SCHEMA: &str = "entrospec-record/1";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Pass,
    Fail,
    Inconclusive,
    /// Nothing was claimed, so nothing was judged.
    Measured,
}

/// A capture's identity, and how it was read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CaptureInfo {
    pub name: String,
    /// The form in plain words, and whether it was given or recognised.
    pub read_as: String,
    /// 0, as `bits` is, for an audit's outputs, which are numbers and not bits.
    pub sample_bits: u32,
    /// The whole capture's length after decoding.
    pub bits: u64,
    /// Of the file as stored.
    pub sha256: Option<String>,
}
