//! Changes along the capture, by circular binary segmentation (Olshen and others, 2004).

use std::ops::Range;

use entrospec_core::record::diagnosis::{Counts, Finding, Series, Share};

use super::median;

/// Every stretch of 256 segments, in both series.
pub const CELLS: usize = 256 * 255;
const MOST_CUTS: usize = 8;
/// The median size of a standard normal variable.
const MEDIAN_NORMAL: f64 = 0.6745;

/// Running totals, from none.
struct Totals(Vec<Share>);

impl Totals {
    fn of(segments: &[Share]) -> Self {
        let mut totals = vec![Share::default()];
        segments.iter().for_each(|&segment| totals.push(Share::sum([totals[totals.len() - 1], segment])));
        Self(totals)
    }

    fn within(&self, range: Range<usize>) -> Share {
        without(self.0[range.end], self.0[range.start])
    }

    /// Of `stretches`, the one that differs most from the rest of `whole`, with its deviance.
    fn oddest(
        &self,
        whole: &Range<usize>,
        stretches: impl Iterator<Item = Range<usize>>,
    ) -> (Range<usize>, f64) {
        let all = self.within(whole.clone());
        // Pearson's statistic ranks them without a logarithm.
        let rank = |stretch: Range<usize>| {
            let part = self.within(stretch.clone());
            let excess = part.hits as f64 - part.trials as f64 * all.value();
            (stretch, excess * excess / (part.trials as f64 * (all.trials - part.trials) as f64))
        };
        let best = stretches.filter(|stretch| stretch != whole).map(rank).max_by(|a, b| a.1.total_cmp(&b.1));
        best.map_or((whole.clone(), 0.0), |(stretch, _)| {
            let part = self.within(stretch.clone());
            (stretch, part.deviance_from(without(all, part)))
        })
    }

    fn oddest_stretch(&self, whole: &Range<usize>) -> (Range<usize>, f64) {
        let ends = |start| (start + 1..whole.end).map(move |end| start..end);
        self.oddest(whole, whole.clone().flat_map(ends))
    }

    /// The strongest cut, or the pair of cuts that is clearly stronger.
    fn cuts(&self, whole: Range<usize>, critical: f64) -> (Vec<usize>, f64) {
        let (head, one) = self.oddest(&whole, (whole.start + 1..whole.end).map(|end| whole.start..end));
        match self.oddest_stretch(&whole) {
            (inner, two) if two > one + critical / 2.0 => (vec![inner.start, inner.end], two),
            (_, two) => (vec![head.end], one.max(two)),
        }
    }
}

fn without(all: Share, part: Share) -> Share {
    Share { hits: all.hits - part.hits, trials: all.trials - part.trials }
}

/// How far the oddest stretch is from the rest.
pub fn deviance(counts: &Counts) -> f64 {
    let oddest = |series| Totals::of(&counts.along(series)).oddest_stretch(&(0..counts.segments.len())).1;
    oddest(Series::Ones).max(oddest(Series::Changes))
}

/// The variance of the segments over that of independent bits. Neighbours' differences are blind to drift.
fn scatter(segments: &[Share]) -> f64 {
    let ratio =
        median(segments.windows(2).map(|pair| pair[0].deviance_from(pair[1]))) / MEDIAN_NORMAL.powi(2);
    // Chance alone moves this estimate by a third.
    if ratio > 1.5 { 1.5 * ratio } else { 1.0 }
}

/// Steps in the share of ones, or else in the share of changes, which bias moves too.
pub fn findings(counts: &Counts, dispersion: f64, critical: f64) -> Vec<Finding> {
    let steps = |series| {
        let segments = counts.along(series);
        // Correlation that sets in late, or that a stuck bit feigns, must not hide its own start.
        let widening = scatter(&segments).max(dispersion.min(2.0));
        steps(&segments, series, critical * widening)
    };
    Some(steps(Series::Ones)).filter(|steps| !steps.is_empty()).unwrap_or_else(|| steps(Series::Changes))
}

fn steps(segments: &[Share], of: Series, critical: f64) -> Vec<Finding> {
    let (totals, mut edges) = (Totals::of(segments), vec![0, segments.len()]);
    while edges.len() < MOST_CUTS + 2 {
        let strongest = edges.windows(2).map(|ends| totals.cuts(ends[0]..ends[1], critical));
        match strongest.max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((cuts, deviance)) if deviance > critical => edges.extend(cuts),
            _ => break,
        }
        edges.sort_unstable();
        edges.dedup();
    }
    let level = |stretch: usize| totals.within(edges[stretch]..edges[stretch + 1]).value();
    let (mut findings, mut stretch) = (Vec::new(), 1);
    while stretch + 1 < edges.len() {
        let (before, mut at_bit) = (level(stretch - 1), totals.0[edges[stretch]].trials);
        if stretch + 2 < edges.len() && edges[stretch + 1] == edges[stretch] + 1 {
            // One segment between its neighbours' levels holds the step, and its level says where.
            let share_before = (level(stretch) - level(stretch + 1)) / (before - level(stretch + 1));
            if (0.0..=1.0).contains(&share_before) {
                at_bit += (share_before * segments[edges[stretch]].trials as f64) as u64;
                stretch += 1;
            }
        }
        findings.push(Finding::Drift { of, at_bit, before, after: level(stretch) });
        stretch += 1;
    }
    findings
}
