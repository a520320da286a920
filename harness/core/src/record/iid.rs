//! SP 800-90B's IID track, and the thesis's additions to it.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::CheckOutcome;

/// The permutation test's statistics, in the order of section 5.1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Statistic {
    Excursion,
    DirectionalRuns,
    LongestDirectionalRun,
    IncreasesDecreases,
    MedianRuns,
    LongestMedianRun,
    AverageCollision,
    MaximumCollision,
    #[serde(rename = "periodicity_1")]
    Periodicity1,
    #[serde(rename = "periodicity_2")]
    Periodicity2,
    #[serde(rename = "periodicity_8")]
    Periodicity8,
    #[serde(rename = "periodicity_16")]
    Periodicity16,
    #[serde(rename = "periodicity_32")]
    Periodicity32,
    #[serde(rename = "covariance_1")]
    Covariance1,
    #[serde(rename = "covariance_2")]
    Covariance2,
    #[serde(rename = "covariance_8")]
    Covariance8,
    #[serde(rename = "covariance_16")]
    Covariance16,
    #[serde(rename = "covariance_32")]
    Covariance32,
    Compression,
}

impl Statistic {
    pub const ALL: [Self; 19] = [
        Self::Excursion,
        Self::DirectionalRuns,
        Self::LongestDirectionalRun,
        Self::IncreasesDecreases,
        Self::MedianRuns,
        Self::LongestMedianRun,
        Self::AverageCollision,
        Self::MaximumCollision,
        Self::Periodicity1,
        Self::Periodicity2,
        Self::Periodicity8,
        Self::Periodicity16,
        Self::Periodicity32,
        Self::Covariance1,
        Self::Covariance2,
        Self::Covariance8,
        Self::Covariance16,
        Self::Covariance32,
        Self::Compression,
    ];

    /// The lag of a periodicity or covariance statistic; 0 for the others.
    pub fn lag(self) -> usize {
        match self {
            Self::Periodicity1 | Self::Covariance1 => 1,
            Self::Periodicity2 | Self::Covariance2 => 2,
            Self::Periodicity8 | Self::Covariance8 => 8,
            Self::Periodicity16 | Self::Covariance16 => 16,
            Self::Periodicity32 | Self::Covariance32 => 32,
            _ => 0,
        }
    }

    pub fn is_periodicity(self) -> bool {
        (Self::Periodicity1..=Self::Periodicity32).contains(&self)
    }

    pub fn title(self) -> String {
        match self {
            Self::Excursion => "excursion".into(),
            Self::DirectionalRuns => "directional runs".into(),
            Self::LongestDirectionalRun => "longest directional run".into(),
            Self::IncreasesDecreases => "increases and decreases".into(),
            Self::MedianRuns => "runs about the median".into(),
            Self::LongestMedianRun => "longest run about the median".into(),
            Self::AverageCollision => "average collision".into(),
            Self::MaximumCollision => "maximum collision".into(),
            Self::Compression => "compression".into(),
            _ if self.is_periodicity() => format!("periodicity at lag {}", self.lag()),
            _ => format!("covariance at lag {}", self.lag()),
        }
    }
}

/// The IID track's result on one block of samples.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct IidAssessment {
    pub samples: u64,
    pub sample_bits: u32,
    pub distinct_values: u32,
    /// Every test ran and passed.
    pub iid: bool,
    pub mean: f64,
    /// Of the values numbered from 0 in increasing order, as NIST's tool prints it.
    pub median: f64,
    pub mcv: MostCommonValue,
    pub chi_square_independence: ChiSquare,
    pub chi_square_goodness_of_fit: ChiSquare,
    pub lrs_test: LrsTest,
    /// The statistics of the samples as captured.
    pub unpermuted: BTreeMap<Statistic, f64>,
    /// Null when the verdict was settled without a shuffle.
    pub permutation: Option<Permutation>,
}

impl IidAssessment {
    /// Bits per sample; nothing unless the samples passed as IID.
    pub fn min_entropy(&self) -> Option<f64> {
        self.mcv.assessed.filter(|_| self.iid)
    }
}

/// Section 6.1's estimate. It holds for IID samples only.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MostCommonValue {
    pub h_original: Option<f64>,
    /// Per bit.
    pub h_bitstring: Option<f64>,
    /// min(h_original, sample_bits x h_bitstring).
    pub assessed: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChiSquare {
    pub outcome: CheckOutcome,
    pub statistic: f64,
    pub df: u64,
    /// Null without a degree of freedom.
    pub p_value: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LrsTest {
    pub outcome: CheckOutcome,
    /// The chance that two samples are equal.
    pub p_col: f64,
    /// Of the longest repeated substring.
    pub length: u64,
    pub p_value: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Permutation {
    pub outcome: CheckOutcome,
    pub seed: u64,
    /// The most that any statistic took.
    pub shuffles: u32,
    pub counters: BTreeMap<Statistic, Counters>,
}

/// How a statistic of the shuffles compared with that of the samples.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counters {
    /// The standard's C0.
    pub greater: u32,
    /// The standard's C1.
    pub equal: u32,
    pub smaller: u32,
    /// Null when another statistic failed first.
    pub passed: Option<bool>,
}

impl Counters {
    pub fn shuffles(&self) -> u32 {
        self.greater.saturating_add(self.equal).saturating_add(self.smaller)
    }
}

/// The figures of an IID section.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct IidResults {
    /// Bits per sample.
    pub claim: Option<f64>,
    /// Where the assessed block starts in the capture, from 0.
    pub first_sample: u64,
    /// Null for fewer than two samples.
    pub assessment: Option<IidAssessment>,
    /// Only with `--detail`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub frequencies: Option<Frequencies>,
}

/// The thesis's Figure 3.3. The entropies are per sample, and hold for IID samples only.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frequencies {
    pub samples: u64,
    /// Of every value that the width allows, from 0.
    pub counts: Vec<u64>,
    pub frequencies: Vec<f64>,
    /// The binomial standard error of each frequency.
    pub errors: Vec<f64>,
    #[serde(flatten)]
    pub entropy: EntropyOfMode,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct EntropyOfMode {
    /// -log2 of the highest frequency.
    pub h_min: f64,
    pub h_min_error: f64,
    /// From the 99.5% upper bound on that frequency.
    pub h_min_bound: f64,
}

/// The sizes of the thesis's study of the counter C0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct CounterPlan {
    pub statistic: Statistic,
    /// Samples in a sequence.
    pub symbols: u32,
    /// Sequences in a run.
    pub sequences: u32,
    pub runs: u32,
}

impl Default for CounterPlan {
    fn default() -> Self {
        Self { statistic: Statistic::Excursion, symbols: 1000, sequences: 200, runs: 500 }
    }
}

/// The thesis's Figures 3.1 and 3.2.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CounterStudy {
    pub plan: CounterPlan,
    /// The statistic of the capture's first sequence.
    pub t_x: f64,
    /// Of shuffles of that sequence.
    pub shuffled: CounterDistributions,
    /// Of the sequences that follow it in the capture.
    pub captured: CounterDistributions,
}

/// Each is null when there were too few runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CounterDistributions {
    /// C0 counts the sequences whose statistic exceeds T_x.
    pub against_t_x: Option<CounterDistribution>,
    /// C0 counts the disjoint pairs whose first statistic exceeds the second. Ties are dropped.
    pub pairwise: Option<CounterDistribution>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CounterDistribution {
    pub runs: u32,
    /// The binomial's number of trials.
    pub trials: u32,
    /// The binomial's probability: estimated against T_x, and one half for pairs.
    pub p: f64,
    pub mean: f64,
    pub deviation: f64,
    /// By C0, from 0: how many runs ended with it.
    pub observed: Vec<u64>,
    pub expected: Vec<f64>,
    pub chi_square: f64,
    pub df: u64,
    /// Null without a degree of freedom.
    pub p_value: Option<f64>,
}
