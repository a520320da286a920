//! What changed from one record to others.

use serde::{Deserialize, Serialize};

use super::Verdict;

pub const SCHEMA: &str = "entrospec-comparison/1";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub schema: String,
    /// A regression fails it.
    pub verdict: Verdict,
    pub tool_version: String,
    /// The chance that a tested figure is said to differ between captures of one source, over all candidates.
    pub false_alarm_rate: f64,
    pub baseline: Side,
    pub candidates: Vec<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Side {
    pub name: String,
    /// What its record holds, in plain words.
    pub about: String,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub side: Side,
    pub verdict: Verdict,
    pub figures: Vec<Figure>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub name: String,
    pub baseline: String,
    pub candidate: String,
    pub change: Change,
    /// The rule that decided it.
    pub basis: String,
    /// A bound on the chance of such a gap in any tested figure, were there no change.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub p_value: Option<f64>,
}

/// The gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Worse,
    /// The baseline has a result here, and the candidate has none.
    Lost,
    /// Beyond noise, and neither better nor worse.
    Changed,
    Better,
    WithinNoise,
    Same,
    NotCompared,
}

impl Candidate {
    pub fn new(side: Side, mut figures: Vec<Figure>) -> Self {
        figures.sort_by_key(|figure| figure.change);
        let verdict = match figures.first().map(|figure| figure.change) {
            Some(Change::Worse) => Verdict::Fail,
            Some(Change::Lost | Change::NotCompared) | None => Verdict::Inconclusive,
            Some(_) => Verdict::Pass,
        };
        Self { side, verdict, figures }
    }
}
