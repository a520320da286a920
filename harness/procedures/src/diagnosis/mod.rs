//! Says where a source is broken: bias by bit position, correlation by lag, and drift along the capture.
//!
//! Each of the three views is first held to fair, independent bits, which gives the verdict. One fault shows in several
//! views, so a place is named only for what the other findings do not explain.

use entrospec_core::bits::BitString;
use entrospec_core::capture::{Capture, Format};
use entrospec_core::record::diagnosis::{Counts, Diagnosis, Finding, Series, Share};
use entrospec_core::record::{Check, CheckOutcome, Results, Section, Verdict};
use entrospec_core::words::grouped;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Capability, Implementation, Procedure, ProcedureError};

mod drift;
mod lags;
mod positions;
mod survey;
mod wording;

use survey::Survey;
use wording::Wording;

/// The chance that anything is named in an ideal source, where no profile sets it.
pub const USUAL_RATE: f64 = 1e-5;
const FAIR: f64 = 0.5;
/// With fewer, finding nothing says nothing.
const FEWEST_BITS: u64 = 16_384;
const VIEWS: [(&str, usize, &str); 3] = [
    ("bias by position", positions::CELLS, "no biased position in words of 1 to 64 bits"),
    ("correlation by lag", lags::CELLS, "no correlation at lags of 1 to 2,048 bits"),
    ("drift", drift::CELLS, "no change along the capture"),
];

/// Words hold bits with the first one most significant.
pub trait Kernels: Send + Sync {
    /// Cuts `words` into rows of `ones.len()` bits, a multiple of 64, and adds up each column.
    fn add_columns(&self, words: &[u64], ones: &mut [u64]);

    fn ones(&self, words: &[u64]) -> u64;

    /// The bits of `words[from..]` that differ from the bit `lag` before them, which is from 1 to `64 * from`.
    fn differing(&self, words: &[u64], from: usize, lag: usize) -> u64;
}

/// Diagnoses a capture while something else reads it.
pub struct Observer<'a> {
    survey: Survey<'a>,
    sample_bits: u32,
    is_bytes: bool,
    false_alarm_rate: f64,
    /// If not, what is found is only reported.
    expects_uniform: bool,
}

impl<'a> Observer<'a> {
    pub fn new(
        capture: &Capture,
        expects_uniform: bool,
        false_alarm_rate: f64,
        implementation: &'a Implementation,
    ) -> Result<Self, ProcedureError> {
        Ok(Self {
            survey: Survey::new(implementation.diagnosis.as_deref().ok_or(ProcedureError::Unsupported)?),
            sample_bits: capture.sample_bits(),
            is_bytes: capture.format() == Format::Packed,
            false_alarm_rate,
            expects_uniform,
        })
    }

    pub fn feed(&mut self, bits: &BitString) {
        self.survey.feed(bits);
    }

    pub fn finish(self) -> Section {
        let counts = self.survey.finish();
        // Chernoff's bound on both tails, over all of a view's cells and all three views.
        let tails = VIEWS.map(|(_, cells, _)| 2.0 * (VIEWS.len() * cells) as f64);
        let critical = tails.map(|tails| 2.0 * libm::log(tails / self.false_alarm_rate));
        let deviances = [positions::deviance(&counts), lags::deviance(&counts), drift::deviance(&counts)];
        let is_ideal = deviances.iter().zip(&critical).all(|(deviance, critical)| deviance <= critical);
        let findings = if is_ideal { Default::default() } else { locate(&counts, critical) };
        let wording = Wording { bits: counts.bits, sample_bits: self.sample_bits, is_bytes: self.is_bytes };
        let clauses = findings.each_ref().map(|findings| wording.clause(findings));
        let is_short = counts.bits < FEWEST_BITS;
        let has_place = clauses.iter().any(Option::is_some);

        let check = |view: usize| {
            let (name, _, nothing) = VIEWS[view];
            let is_off = deviances[view] > critical[view];
            let (outcome, finding) = match &clauses[view] {
                Some(clause) => (CheckOutcome::Fail, clause.clone()),
                None if is_off && has_place => (CheckOutcome::Measured, "nothing more of its own".into()),
                None if is_off => (CheckOutcome::Fail, "not ideal, and in no one place".into()),
                None if is_short => {
                    (CheckOutcome::InsufficientData, format!("needs {} bits", grouped(FEWEST_BITS)))
                }
                None => (CheckOutcome::Pass, nothing.into()),
            };
            let needs_bits = (outcome == CheckOutcome::InsufficientData).then_some(FEWEST_BITS);
            let is_judged =
                self.expects_uniform && matches!(outcome, CheckOutcome::Pass | CheckOutcome::Fail);
            Check {
                name: name.into(),
                outcome: if is_judged || needs_bits.is_some() { outcome } else { CheckOutcome::Measured },
                finding,
                p_value: is_judged.then(|| (tails[view] * libm::exp(-deviances[view] / 2.0)).min(1.0)),
                needs_bits,
            }
        };
        let checks = (0..VIEWS.len()).map(check).collect();
        let (verdict, summary) = match clauses.into_iter().flatten().collect::<Vec<_>>().join("; ") {
            places if has_place => (Verdict::Fail, format!("The diagnosis finds that {places}.")),
            _ if !is_ideal => {
                (Verdict::Fail, "The bits are not ideal, and no one place accounts for it.".into())
            }
            _ if is_short => {
                (Verdict::Inconclusive, format!("The diagnosis needs {} bits.", grouped(FEWEST_BITS)))
            }
            _ => (Verdict::Pass, "The diagnosis found no biased position, correlated lag or drift.".into()),
        };
        Section {
            title: "Diagnosis".into(),
            cite: "likelihood-ratio tests under Chernoff's bound, and circular binary segmentation".into(),
            verdict: if self.expects_uniform { verdict } else { Verdict::Measured },
            summary,
            false_alarm_rate: self.expects_uniform.then_some(self.false_alarm_rate),
            min_entropy: None,
            bits_read: counts.bits,
            checks,
            results: Results::Diagnosis(Box::new(Diagnosis {
                findings: findings.concat(),
                critical_z: critical.map(f64::sqrt),
                dispersion: lags::dispersion(&counts, 1, critical[1]),
                counts,
            })),
        }
    }
}

/// The findings of each view.
fn locate(counts: &Counts, [for_position, for_lag, for_drift]: [f64; 3]) -> [Vec<Finding>; 3] {
    if let Some(period) = lags::period(counts, for_lag) {
        return [Vec::new(), vec![period], Vec::new()];
    }
    let mut places = positions::findings(counts, for_position);
    let width = match places.first() {
        Some(&Finding::Position { width, .. }) => width,
        _ => 1,
    };
    let steps = drift::findings(counts, lags::dispersion(counts, 1, for_lag), for_drift);
    // Where the share of ones moves, its levels say more than its mean.
    if matches!(steps.first(), Some(Finding::Drift { of: Series::Ones, .. })) {
        places.retain(|place| !matches!(place, Finding::Bias { .. }));
    }
    [places, lags::findings(counts, width, !steps.is_empty(), for_lag), steps]
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    entrospec_core::record::bench::Spread::of(values).map_or(0.0, |spread| spread.median)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Params {
    /// Also give the ones in each position of words of this width.
    #[serde(default)]
    width: u8,
    /// Also give the bits that differ at these lags, from 1 to 2,048.
    #[serde(default)]
    lags: Vec<u16>,
}

pub fn procedures() -> Vec<Procedure> {
    let run = |params: Params, mut capture: Capture, implementation: &Implementation| {
        let is_counted = |&lag: &u16| (1..=survey::FAR_LAGS).contains(&lag.into());
        crate::procedure::require(params.lags.iter().all(is_counted), "a lag is from 1 to 2,048")?;
        let mut observer = Observer::new(&capture, true, USUAL_RATE, implementation)?;
        while let Some(bits) = Some(capture.read_bits(1 << 20)?).filter(|bits| !bits.is_empty()) {
            observer.feed(&bits);
        }
        let section = observer.finish();
        let Results::Diagnosis(found) = section.results else { unreachable!("its own section") };
        let hits = |share: &Share| share.hits;
        let differing = |&lag: &u16| found.counts.lags_for(lag.into()).at(lag.into()).hits;
        Ok(serde_json::json!({
            "verdict": section.verdict,
            "named": found.findings.len(),
            "findings": found.findings,
            "critical_z": found.critical_z,
            "ones": Vec::from_iter(found.counts.by_position(params.width.into()).iter().map(hits)),
            "differing": Vec::from_iter(params.lags.iter().map(differing)),
        }))
    };
    let summary = "Where the bits are biased, correlated or drifting";
    vec![Procedure::on_input("diagnosis", summary, Some(Capability::Diagnosis), run)]
}
