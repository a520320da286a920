//! What repeated runs show: whether the fits' p-values are uniform, and whether the errors are the right size.

use std::collections::BTreeMap;

use entrospec_core::edf::{kolmogorov_smirnov, kolmogorov_tail};
use entrospec_core::record::audit::{Estimate, Repeats};

use super::ratios::{Bin, exceedance};

#[derive(Default)]
pub struct Runs {
    count: usize,
    p_values: Vec<f64>,
    /// Each bin as it came out in every run that kept it.
    bins: BTreeMap<i64, Vec<Bin>>,
}

impl Runs {
    pub fn add(&mut self, p_value: Option<f64>, bins: Vec<Bin>) {
        self.count += 1;
        self.p_values.extend(p_value);
        bins.into_iter().for_each(|bin| self.bins.entry(bin.index).or_default().push(bin));
    }

    pub fn summary(mut self) -> Option<Repeats> {
        if self.p_values.len() < 2 {
            return None;
        }
        self.p_values.sort_by(f64::total_cmp);
        let distance = kolmogorov_smirnov(&self.p_values).largest();
        let p = kolmogorov_tail(self.p_values.len() as u64, distance);
        let always_kept = self.bins.values().filter(|runs| runs.len() == self.count);
        let error_ratios: Vec<Estimate> =
            always_kept.map(|runs| error_ratio(runs)).filter(|each| each.error.is_finite()).collect();
        let beyond = error_ratios.iter().filter(|each| (each.value - 1.0).abs() > 2.0 * each.error).count();
        Some(Repeats {
            p_values: self.p_values,
            kolmogorov_smirnov_distance: distance,
            kolmogorov_smirnov_p: p,
            beyond_2_sigma: exceedance(beyond as u64, error_ratios.len() as u64, 2.0),
            error_ratios,
        })
    }
}

/// Equation 7.3, with the first run's propagated error.
fn error_ratio(runs: &[Bin]) -> Estimate {
    let (first, count) = (&runs[0], runs.len() as f64);
    let mean = runs.iter().map(Bin::ratio).sum::<f64>() / count;
    let spread = (runs.iter().map(|bin| (bin.ratio() - mean).powi(2)).sum::<f64>() / (count - 1.0)).sqrt();
    let value = first.error() / spread;
    // Equation 7.5.
    let relative_error_of_spread = 1.0 / (2.0 * (count - 1.0)).sqrt();
    let error = value * libm::hypot(first.error_of_error() / first.error(), relative_error_of_spread);
    Estimate { at: first.centre, value, error, theory: 1.0 }
}
