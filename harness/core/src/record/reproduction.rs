//! The three documents' experiments, each printed figure beside the measured one.

use serde::{Deserialize, Serialize};

use super::Verdict;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reproduction {
    pub schema: String,
    /// Measured, or inconclusive while any experiment is unfinished.
    pub verdict: Verdict,
    pub command: String,
    pub version: String,
    pub seed: u64,
    pub experiments: Vec<Experiment>,
    /// The ids of those that were asked for and are not done.
    pub unfinished: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Experiment {
    pub id: String,
    pub cite: String,
    pub title: String,
    /// What was measured, and where its tolerances come from.
    pub method: String,
    /// What takes the place of the authors' hardware or data.
    pub stands_in: Option<String>,
    /// Empty for a formula.
    pub sizes: Vec<Size>,
    /// The heading of the rows' labels, then that of each figure in a row.
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
    pub notes: Vec<String>,
    pub charts: Vec<Chart>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Size {
    pub name: String,
    pub here: u64,
    pub published: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub label: String,
    pub figures: Vec<Figure>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    /// With the document's own digits.
    pub printed: Option<String>,
    pub measured: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub value: Option<f64>,
    /// How far from `value` the printed figure may lie by chance, besides its rounding.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tolerance: Option<f64>,
    pub agreement: Agreement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Agreement {
    Agrees,
    Differs,
    /// They differ, for a known reason.
    Erratum,
    /// They cannot be compared at this size.
    TooSmall,
    /// They cannot be compared, because the figure rests on what only the authors have.
    StandIn,
    /// There is nothing to judge: the figure is a p-value, or is not printed.
    Shown,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub caption: String,
    pub x_label: String,
    pub y_label: String,
    /// The names of x = 0, 1, ..., where x is no number.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub x_names: Vec<String>,
    pub log_y: bool,
    pub series: Vec<Series>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub name: String,
    pub style: Style,
    /// Each an x, a y and the half-length of its error bar.
    pub points: Vec<(f64, f64, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Style {
    Line,
    Points,
    /// A horizontal line at each y.
    Levels,
    /// A vertical line at each x.
    Markers,
}

impl Size {
    pub fn is_scaled(&self) -> bool {
        self.here != self.published
    }
}

impl Experiment {
    pub fn is_scaled(&self) -> bool {
        self.sizes.iter().any(Size::is_scaled)
    }

    pub fn count(&self, agreement: Agreement) -> usize {
        self.rows.iter().flat_map(|row| &row.figures).filter(|figure| figure.agreement == agreement).count()
    }
}
