//! Correlation by lag.

use entrospec_core::record::diagnosis::{Counts, Finding, Lags};

use super::survey::{FAR_LAGS, NEAR_LAGS};
use super::{FAIR, median};

pub const CELLS: usize = FAR_LAGS;
const MOST_NAMED: usize = 3;

fn all(counts: &Counts) -> impl Iterator<Item = (usize, &Lags)> {
    (1..=FAR_LAGS).map(|lag| (lag, counts.lags_for(lag))).filter(|(_, lags)| lags.pairs > 0)
}

/// How far the worst lag is from that of fair, independent bits.
pub fn deviance(counts: &Counts) -> f64 {
    all(counts).map(|(lag, lags)| lags.at(lag).deviance(FAIR)).fold(0.0, f64::max)
}

fn correlation(lags: &Lags, covariance: f64) -> f64 {
    (covariance / (1.0 - lags.from_bias).max(f64::EPSILON)).clamp(-1.0, 1.0)
}

/// The square of a covariance in standard errors, at the least.
fn strength(lags: &Lags, covariance: f64) -> f64 {
    covariance * covariance * lags.pairs as f64
}

fn clear_correlations(counts: &Counts, critical: f64) -> impl Iterator<Item = (usize, f64)> {
    let clear = all(counts).filter(move |&(lag, lags)| strength(lags, lags.covariance(lag)) > critical);
    clear.map(|(lag, lags)| (lag, correlation(lags, lags.covariance(lag))))
}

/// The factor by which correlation widens the variance of a count of every `stride`-th bit.
pub fn dispersion(counts: &Counts, stride: usize, critical: f64) -> f64 {
    let multiples = clear_correlations(counts, critical).filter(|(lag, _)| lag % stride == 0);
    1.0 + 2.0 * multiples.map(|(_, correlation)| correlation.abs()).sum::<f64>()
}

/// The least lag at which no bit differs, unless all are the same.
pub fn period(counts: &Counts, critical: f64) -> Option<Finding> {
    let repeats =
        |&(lag, lags): &(usize, &Lags)| lags.at(lag).hits == 0 && lags.at(lag).deviance(FAIR) > critical;
    let (lag, _) = all(counts).find(repeats).filter(|&(lag, _)| lag > 1)?;
    Some(Finding::Lag { lag, correlation: 1.0 })
}

/// The strongest lags that neither biased positions of words of `width` bits, nor drift, nor a stronger lag explain.
pub fn findings(counts: &Counts, width: usize, has_drift: bool, critical: f64) -> Vec<Finding> {
    let leanings: Vec<f64> = counts.by_position(width).iter().map(|cell| 2.0 * cell.value() - 1.0).collect();
    let mean = leanings.iter().sum::<f64>() / width as f64;
    let product = |lag: usize, at: usize| (leanings[at] - mean) * (leanings[(at + lag) % width] - mean);
    let pattern: Vec<f64> =
        (0..width).map(|lag| (0..width).map(|at| product(lag, at)).sum::<f64>() / width as f64).collect();
    // A pattern that holds for only part of the capture gives more than its average does, alike at every multiple.
    let far = &counts.far;
    let class =
        |phase: usize| median((width + phase..=FAR_LAGS).step_by(width).map(|lag| far.covariance(lag)));
    let classes: Vec<f64> = (0..width).map(class).collect();
    // A step inside a block is more than the block's mean bias, and raises all lags alike.
    let floor = |lags: &Lags| {
        median((1..=lags.differing.len()).map(|lag| lags.covariance(lag) - pattern[lag % width]))
    };
    let floors = [&counts.near, far].map(|lags| if has_drift { floor(lags) } else { 0.0 });
    let candidate = |(lag, lags): (usize, &Lags)| {
        let left = lags.covariance(lag) - pattern[lag % width];
        let floor = floors[usize::from(lag > NEAR_LAGS)];
        let is_apart = strength(lags, pattern[lag % width]) < 0.1
            || strength(far, far.covariance(lag) - classes[lag % width]) > critical;
        (is_apart && strength(lags, left).min(strength(lags, left - floor)) > critical)
            .then(|| (lag, correlation(lags, left), strength(lags, left)))
    };
    let mut candidates: Vec<(usize, f64, f64)> = all(counts).filter_map(candidate).collect();
    // Of two that chance cannot tell apart, the shorter lag comes first.
    let rank =
        |&(_, correlation, strength): &(usize, f64, f64)| correlation.abs() * (1.0 - 3.0 / strength.sqrt());
    candidates.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
    // Bartlett's formula: any correlation makes the others noisier.
    let noise =
        2.0 + 4.0 * candidates.iter().map(|&(_, correlation, _)| correlation * correlation).sum::<f64>();
    let mut named: Vec<(usize, f64)> = Vec::new();
    for (lag, correlation, strength) in candidates {
        let is_echo = named.iter().any(|(stronger, _)| lag % stronger == 0);
        if named.is_empty() || !is_echo && strength > critical * noise && named.len() < MOST_NAMED {
            named.push((lag, correlation));
        }
    }
    named.into_iter().map(|(lag, correlation)| Finding::Lag { lag, correlation }).collect()
}
