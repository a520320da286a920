//! The record of a command that judges or measures captures.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::conformance::Outcome;
use super::{CaptureInfo, SCHEMA, Verdict, audit, entropy, iid, restart, sp800_22};

/// The chance that a verdict fails an ideal source, unless the user asks for another.
pub const DEFAULT_FALSE_ALARM_RATE: f64 = 1e-3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub schema: String,
    pub verdict: Verdict,
    /// Why, in plain words: one sentence for each section that decided the verdict.
    pub reasons: Vec<String>,
    /// A bound on the chance that an ideal source fails, over every section and capture. Absent where a section judges
    /// without one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub false_alarm_rate: Option<f64>,
    /// Bits per sample: the least that any section credits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub min_entropy: Option<f64>,
    /// What an audit shows the true epsilon to be at least, at the claimed delta.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub epsilon_lower_bound: Option<f64>,
    #[serde(flatten)]
    pub run: Run,
    pub captures: Vec<Assessment>,
    /// What was found in all the captures end to end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub set: Option<Assessment>,
    /// Captures that were named and could not be read. With any, the verdict is no pass.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<Unread>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unread {
    pub name: String,
    pub error: String,
}

/// A profile or a battery, as it was read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Document {
    /// As the command line or the profile names it.
    pub name: String,
    pub built_in: bool,
    pub text: String,
}

/// What was run, and by what.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub command: String,
    pub version: String,
    pub implementation: String,
    pub seed: u64,
    /// The subcommand and the flags that bear on the results, without the captures.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub arguments: Vec<String>,
    /// The profile or battery that the arguments name, and then any of the user's batteries that it names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub documents: Vec<Document>,
    /// The implementation's outcomes in the conformance table that this version was built with.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub conformance: BTreeMap<Outcome, usize>,
}

/// All that was found in one capture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    #[serde(flatten)]
    pub capture: CaptureInfo,
    pub verdict: Verdict,
    #[serde(flatten)]
    pub grading: Option<super::testu01::Grading>,
    pub sections: Vec<Section>,
}

/// One standard's or paper's findings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub title: String,
    pub cite: String,
    pub verdict: Verdict,
    /// The reason for the verdict, as a sentence.
    pub summary: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub false_alarm_rate: Option<f64>,
    /// Bits per sample that this section credits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub min_entropy: Option<f64>,
    pub bits_read: u64,
    pub checks: Vec<Check>,
    pub results: Results,
}

/// The figures behind a section's checks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Results {
    Audit(Box<audit::Results>),
    #[serde(rename = "sp800-22")]
    Sp800_22(sp800_22::Results),
    #[serde(rename = "testu01")]
    TestU01(super::testu01::Results),
    Diagnosis(Box<super::diagnosis::Diagnosis>),
    EntropyBlocks(super::qualify::EntropyResults),
    Health(Box<super::health::HealthResults>),
    Quantile(Box<super::quantile::Results>),
    NonIid(entropy::NonIidResults),
    /// Null when there is no whole block.
    Wide(Option<Box<super::wide::WideResults>>),
    Iid(Box<iid::IidResults>),
    /// Null when the capture is too short, as for the next two.
    Counters(Option<Box<iid::CounterStudy>>),
    Frequencies(Option<iid::Frequencies>),
    Restart(Option<Box<restart::RestartAssessment>>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub name: String,
    pub outcome: CheckOutcome,
    /// What was found, or why nothing was, in plain words.
    pub finding: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub p_value: Option<f64>,
    /// The data that would let it run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub needs_bits: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CheckOutcome {
    Pass,
    Fail,
    /// Reported, and no part of the verdict.
    Measured,
    NotApplicable,
    InsufficientData,
}

impl Run {
    /// A flag's value, as the arguments give it.
    pub fn argument(&self, flag: &str) -> Option<&str> {
        self.arguments
            .iter()
            .find_map(|argument| argument.strip_prefix("--")?.strip_prefix(flag)?.strip_prefix('='))
    }

    /// Whether the input was a built-in source that gives the same bits again.
    pub fn is_on_seeded_source(&self) -> bool {
        self.argument("source").is_some_and(|source| !source.eq_ignore_ascii_case("system"))
    }
}

impl Verdict {
    pub fn word(self) -> &'static str {
        ["pass", "fail", "inconclusive", "measured"][self as usize]
    }

    /// The verdict on a whole: one failure fails it, and it passes only when no part is inconclusive.
    pub fn combine(parts: impl IntoIterator<Item = Self>) -> Self {
        let gravity = |verdict: &Self| match verdict {
            Self::Measured => 0,
            Self::Pass => 1,
            Self::Inconclusive => 2,
            Self::Fail => 3,
        };
        parts.into_iter().max_by_key(gravity).unwrap_or(Self::Inconclusive)
    }
}

impl Assessment {
    pub fn new(capture: CaptureInfo, sections: Vec<Section>) -> Self {
        let verdict = Verdict::combine(sections.iter().map(|section| section.verdict));
        Self { capture, verdict, grading: None, sections }
    }
}

impl Record {
    pub fn new(run: Run, captures: Vec<Assessment>) -> Self {
        Self::with_set(run, captures, None)
    }

    pub fn with_set(run: Run, captures: Vec<Assessment>, set: Option<Assessment>) -> Self {
        Self::of_campaign(run, captures, set, Vec::new())
    }

    pub fn of_campaign(
        run: Run,
        captures: Vec<Assessment>,
        set: Option<Assessment>,
        unread: Vec<Unread>,
    ) -> Self {
        let assessments = || captures.iter().chain(&set);
        let gaps = unread.iter().map(|_| Verdict::Inconclusive);
        let verdict = Verdict::combine(assessments().map(|assessment| assessment.verdict).chain(gaps));
        let is_one_of_many = captures.len() + unread.len() > 1;
        let sections = || assessments().flat_map(|assessment| &assessment.sections);
        let reasons = assessments().flat_map(|assessment| {
            let prefix =
                if is_one_of_many { format!("{}: ", assessment.capture.name) } else { String::new() };
            let is_reason = |section: &&Section| {
                section.verdict == verdict
                    || (verdict == Verdict::Pass && section.verdict == Verdict::Measured)
            };
            let deciding = assessment.sections.iter().filter(is_reason);
            deciding.map(move |section| format!("{prefix}{}", section.summary))
        });
        let judging = sections().filter(|section| section.verdict != Verdict::Measured);
        let rates: Option<Vec<f64>> = judging.map(|section| section.false_alarm_rate).collect();
        Self {
            schema: SCHEMA.into(),
            verdict,
            reasons: unread
                .iter()
                .map(|unread| format!("Not read: {}.", unread.error))
                .chain(reasons)
                .collect(),
            false_alarm_rate: rates
                .into_iter()
                .flatten()
                .reduce(|sum, rate| sum + rate)
                .map(without_rounding_error),
            min_entropy: sections().filter_map(|section| section.min_entropy).reduce(f64::min),
            epsilon_lower_bound: sections().find_map(|section| match &section.results {
                Results::Audit(results) => results.epsilon_lower_bound(),
                _ => None,
            }),
            run,
            captures,
            set,
            unread,
        }
    }
}

/// Shares of a rate should add up to that rate.
fn without_rounding_error(sum: f64) -> f64 {
    format!("{sum:.14e}").parse().unwrap_or(sum)
}

#[cfg(test)]
mod tests {
    use super::Verdict::{self, *};

    #[test]
    fn a_pass_is_never_a_default() {
        assert_eq!(Verdict::combine([]), Inconclusive);
        assert_eq!(Verdict::combine([Measured]), Measured);
        assert_eq!(Verdict::combine([Pass, Measured]), Pass);
        assert_eq!(Verdict::combine([Pass, Inconclusive]), Inconclusive);
        assert_eq!(Verdict::combine([Inconclusive, Fail, Pass]), Fail);
    }
}
