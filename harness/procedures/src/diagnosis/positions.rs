//! Bias by bit position.

use entrospec_core::record::diagnosis::{Counts, Finding, Share, WIDEST_WORD};

use super::{FAIR, lags, median};

pub const CELLS: usize = WIDEST_WORD * (WIDEST_WORD + 1) / 2;

/// How far the worst position of any width is from fair.
pub fn deviance(counts: &Counts) -> f64 {
    let cells = (1..=WIDEST_WORD).flat_map(|width| counts.by_position(width));
    cells.map(|cell| cell.deviance(FAIR)).fold(0.0, f64::max)
}

/// The bias that has a period, and then the bias of the other positions.
pub fn findings(counts: &Counts, critical: f64) -> Vec<Finding> {
    let width = best_width(counts, critical);
    let (cells, limit) = (counts.by_position(width), critical * lags::dispersion(counts, width, critical));
    let mean = Share::sum(cells.iter().copied()).value();
    // Positions are held to fairness, unless most share one bias.
    let middle = median(cells.iter().map(|cell| cell.value()));
    let count_near = |level: f64| cells.iter().filter(|cell| cell.deviance(level) <= limit).count();
    let usual = if count_near(middle) > count_near(FAIR).max(width / 2) { middle } else { FAIR };
    let (mut named, rest): (Vec<_>, Vec<_>) =
        cells.iter().enumerate().partition(|(_, cell)| width > 1 && cell.deviance(usual) > limit);
    if named.is_empty() && width > 1 {
        named.extend(rest.iter().filter(|(_, cell)| cell.deviance(mean) > limit));
    }
    let rest = Share::sum(rest.into_iter().filter(|cell| !named.contains(cell)).map(|(_, &cell)| cell));
    let is_biased = rest.deviance(FAIR) > critical * lags::dispersion(counts, 1, critical);
    let position =
        |(position, cell): (usize, &Share)| Finding::Position { width, position, ones: cell.value() };
    named.into_iter().map(position).chain(is_biased.then(|| Finding::Bias { ones: rest.value() })).collect()
}

/// A stuck bit shows in every width that shares a factor with its own. The narrowest is chosen that explains as much as
/// any other, but for the noise in that one's further positions.
fn best_width(counts: &Counts, critical: f64) -> usize {
    let mean = Share::sum(counts.by_position(1)).value();
    let score = |width: usize| {
        let deviances: Vec<f64> = counts.by_position(width).iter().map(|cell| cell.deviance(mean)).collect();
        let dispersion = lags::dispersion(counts, width, critical);
        let stands_out = deviances.iter().any(|&deviance| deviance > critical * dispersion);
        stands_out.then(|| (width, deviances.iter().sum::<f64>(), dispersion))
    };
    let scores: Vec<(usize, f64, f64)> = (2..=WIDEST_WORD).filter_map(score).collect();
    let Some(&(widest, most, dispersion)) = scores.iter().max_by(|a, b| a.1.total_cmp(&b.1)) else {
        return 1;
    };
    let noise = |width: usize| dispersion * (2.0 * widest.saturating_sub(width) as f64 + critical / 2.0);
    scores
        .iter()
        .find(|&&(width, explained, _)| explained + noise(width) >= most)
        .map_or(widest, |score| score.0)
}
