//! One machine's share of a campaign.

use std::fmt;
use std::str::FromStr;

use entrospec_core::record::{Assessment, CaptureInfo, Run, Verdict};
use entrospec_procedures::qualify::{SetPart, SetRules};
use serde::{Deserialize, Serialize};

pub const SCHEMA: &str = "entrospec-shard/1";
const MOST_SHARDS: usize = 100_000;

/// Shard `number`, from 1, of `count`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ShardId {
    pub(super) number: usize,
    pub(super) count: usize,
}

impl ShardId {
    pub const WHOLE: Self = Self { number: 1, count: 1 };

    pub(super) fn owns(self, job: usize) -> bool {
        job % self.count == self.number - 1
    }

    pub fn file_name(self) -> String {
        format!("shard-{}-of-{}.json", self.number, self.count)
    }
}

impl FromStr for ShardId {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parse =
            |(number, count): (&str, &str)| Some((number.trim().parse().ok()?, count.trim().parse().ok()?));
        match text.split_once('/').and_then(parse) {
            Some((number @ 1.., count @ ..=MOST_SHARDS)) if number <= count => Ok(Self { number, count }),
            _ => {
                Err(format!("write it as I/N, such as 2/8, with I from 1 to N, and N at most {MOST_SHARDS}"))
            }
        }
    }
}

impl TryFrom<String> for ShardId {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl fmt::Display for ShardId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}/{}", self.number, self.count)
    }
}

impl From<ShardId> for String {
    fn from(id: ShardId) -> Self {
        id.to_string()
    }
}

/// What all shards of a campaign agree on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Plan {
    #[serde(flatten)]
    pub run: Run,
    pub specs_sha256: String,
    pub captures: Vec<String>,
    pub set: SetRules,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Outcome {
    Assessed(Box<Assessment>),
    /// Another shard's capture, which this one's tests on the set read.
    Identified(CaptureInfo),
    Unread(String),
}

impl Outcome {
    pub fn info(&self) -> Option<&CaptureInfo> {
        match self {
            Self::Assessed(assessment) => Some(&assessment.capture),
            Self::Identified(info) => Some(info),
            Self::Unread(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shard {
    schema: String,
    /// Only the merged shards are judged. It is `inconclusive` where a capture could not be read.
    pub verdict: Verdict,
    pub shard: ShardId,
    pub(super) plan: Plan,
    /// Each with its place among the plan's.
    pub(super) captures: Vec<(usize, Outcome)>,
    pub(super) set_parts: Vec<SetPart>,
}

impl Shard {
    pub(super) fn new(
        shard: ShardId,
        plan: Plan,
        captures: Vec<(usize, Outcome)>,
        set_parts: Vec<SetPart>,
    ) -> Self {
        let is_whole = captures.iter().all(|(_, outcome)| outcome.info().is_some());
        let verdict = if is_whole { Verdict::Measured } else { Verdict::Inconclusive };
        Self { schema: SCHEMA.into(), verdict, shard, plan, captures, set_parts }
    }

    pub fn jobs(&self) -> usize {
        self.captures.iter().filter(|(_, outcome)| matches!(outcome, Outcome::Assessed(_))).count()
            + self.set_parts.len()
    }
}

/// The 32-bit words of captures end to end.
pub(super) fn set_words<'a>(infos: impl Iterator<Item = &'a CaptureInfo>) -> u64 {
    infos.fold(0, |words, info| (words + info.bits / 32).min(u64::MAX / 32))
}
