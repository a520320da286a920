//! The figures of a battery of TestU01's tests, and the thesis's grades.

use serde::{Deserialize, Serialize};

/// TestU01 calls a statistic suspect when either tail is under this.
pub const SUSPECT_TAIL: f64 = 1e-3;
/// Most laws here are limits, so a tail t is taken to have a chance of up to t to this power.
const ALLOWANCE: f64 = 0.9;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub battery: String,
    pub order: Order,
    pub tests: Vec<TestResult>,
}

/// Where each test finds its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    /// After those of the test before.
    RunOn,
    /// From the start of the capture.
    Restart,
    /// From the start, and again on the next words while data lasts.
    Repeat,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TestResult {
    /// Its place in the battery, from 1.
    pub number: usize,
    pub name: String,
    pub family: String,
    /// As run; empty where the capture is too short to set them.
    pub parameters: serde_json::Map<String, serde_json::Value>,
    pub runs: Vec<TestRun>,
    /// The capture's length that would let it run, where it did not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub needs_bits: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TestRun {
    pub first_word: u64,
    pub words: u64,
    pub statistics: Vec<Statistic>,
    /// Why the data let the test give no statistics, which fails it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub failure: Option<String>,
    /// Intermediate results, where they were asked for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<(String, Option<f64>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Statistic {
    /// Tells a test's statistics apart.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub label: String,
    /// As TestU01 prints it, if it does.
    pub p: Option<f64>,
    pub corrected_p: f64,
    /// The lesser corrected tail, which a p-value near 1 cannot hold.
    pub tail: f64,
    /// What is wrong with the published p-value.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub defect: Option<String>,
}

impl Statistic {
    pub fn published_tail(&self) -> Option<f64> {
        self.p.map(|p| p.min(1.0 - p))
    }

    /// Such as `1 - 3.2e-9`.
    pub fn corrected_in_words(&self) -> String {
        match self.tail {
            ..1e-300 if self.corrected_p > 0.5 => "> 1 - 1e-300".into(),
            ..1e-4 if self.corrected_p > 0.5 => format!("1 - {}", crate::words::probability(self.tail)),
            _ => crate::words::probability(self.corrected_p),
        }
    }
}

impl Results {
    pub fn runs(&self) -> impl Iterator<Item = &TestRun> + Clone {
        self.tests.iter().flat_map(|test| &test.runs)
    }

    pub fn statistics(&self) -> impl Iterator<Item = &Statistic> + Clone {
        self.runs().flat_map(|run| &run.statistics)
    }

    /// A statistic fails at this tail or less.
    pub fn failing_tail(&self, false_alarm_rate: f64) -> f64 {
        let tails = 2.0 * self.statistics().count().max(1) as f64;
        libm::pow(false_alarm_rate / tails, 1.0 / ALLOWANCE)
    }
}

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Grade {
    Gold,
    Silver,
    Bronze,
    Discarded,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Gold, Self::Silver, Self::Bronze, Self::Discarded];

    pub fn name(self) -> &'static str {
        ["GOLD", "SILVER", "BRONZE", "DISCARDED"][self as usize]
    }
}

/// A file's or a set's grade by the thesis's section 3.4.2. It is no part of the verdict.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grading {
    /// From the corrected p-values.
    pub grade: Grade,
    /// From the p-values that NIST's tool and TestU01 print.
    pub published_grade: Grade,
    /// The counts behind `grade`, as a sentence.
    pub grade_basis: String,
    /// Tests that the data was too short for. With them, the grade could be lower.
    pub tests_left_out: usize,
    /// How often a perfect source earns each grade from the same statistics, were they independent; GOLD first.
    pub ideal_grade_shares: [f64; 4],
}
