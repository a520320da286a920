//! Two min-entropy sections.
//!
//! The credited figure is the least of estimators that jump with one long run, so it is a blunt measure. The counts
//! behind the most-common-value and prediction estimates are sharp ones.

use entrospec_core::record::comparison::{Change, Figure};
use entrospec_core::record::diagnosis::Share;
use entrospec_core::record::entropy::{Estimator, NonIidAssessment};
use entrospec_core::record::iid::IidAssessment;
use entrospec_core::record::{Results, Section};

use super::evidence::{Cell, Sides, percent, widest_gap};
use super::{Tested, ruled, worse_if};

/// Four right predictions in a row, which 1 ideal block of bytes in 1,000 holds, take a third off the figure.
const LEAST_CHANCE_RATIO: f64 = 0.66;

struct Block<'a> {
    iid: Option<&'a IidAssessment>,
    non_iid: Option<&'a NonIidAssessment>,
}

fn blocks<'a>(section: &&'a Section) -> Vec<Block<'a>> {
    match &section.results {
        Results::EntropyBlocks(results) => (results.blocks.iter())
            .map(|block| Block { iid: Some(&block.iid), non_iid: block.non_iid.as_ref() })
            .collect(),
        Results::NonIid(results) => vec![Block { iid: None, non_iid: results.assessment.as_ref() }],
        Results::Iid(results) => vec![Block { iid: results.assessment.as_ref(), non_iid: None }],
        _ => Vec::new(),
    }
}

impl Block<'_> {
    fn samples(&self) -> Option<u64> {
        self.iid.map(|iid| iid.samples).or(self.non_iid.map(|non_iid| non_iid.samples))
    }

    /// The estimator's hits, with its upper confidence limit standing in where the record has no count.
    fn hits(&self, estimator: Estimator) -> Option<Share> {
        let trials = self.samples()?;
        let estimate = || self.non_iid?.literal.as_ref()?.0.get(&estimator);
        if estimator == Estimator::Mcv {
            let entropy = self.iid.and_then(|iid| iid.mcv.h_original).or_else(|| estimate()?.min_entropy)?;
            return Some(Share { hits: ((-entropy).exp2().min(1.0) * trials as f64) as u64, trials });
        }
        let count = |name: &str| estimate()?.values.get(name)?.as_u64();
        Some(Share { hits: count("correct")?, trials: count("predictions")? })
            .filter(|share| share.hits <= share.trials)
    }

    /// Samples that hold a k-th of the entropy that their frequencies suggest act as one for each run of about k.
    fn dispersion(&self) -> f64 {
        let ratio = || {
            let (share, assessed) = (self.hits(Estimator::Mcv)?, self.non_iid?.assessed?);
            Some(-2.0 * share.value().log2() / assessed.max(1e-9))
        };
        ratio().map_or(1.0, |ratio| ratio.max(2.0))
    }
}

pub(super) fn compare(
    title: &str,
    sides: &Sides<Section>,
    is_same_width: bool,
    figures: &mut Vec<Figure>,
    tested: &mut Vec<Tested>,
) {
    let least =
        sides.each_ref().map(|side| side.iter().filter_map(|section| section.min_entropy).reduce(f64::min));
    let [Some(baseline), Some(candidate)] = least else { return };
    let blocks: [Vec<Block>; 2] = sides.each_ref().map(|side| side.iter().flat_map(blocks).collect());
    // Each estimator's margin depends on the number of samples.
    let is_same_size =
        blocks.iter().flatten().all(|block| block.samples() == blocks[0].first().and_then(Block::samples));
    let upper_limits = sides.each_ref().map(|side| side.iter().filter_map(upper_limit).reduce(f64::min));
    let (change, basis) = match upper_limits {
        _ if !is_same_width => (Change::NotCompared, "the samples differ in width"),
        [_, Some(limit)] if limit < baseline => (Change::Worse, "the confidence intervals do not meet"),
        [Some(limit), _] if limit < candidate => (Change::Better, "the confidence intervals do not meet"),
        [Some(_), Some(_)] => (Change::WithinNoise, "the confidence intervals meet"),
        _ if baseline.min(candidate) >= LEAST_CHANCE_RATIO * baseline.max(candidate) => {
            (Change::WithinNoise, "chance moves the least estimate by up to a third")
        }
        _ if candidate > baseline || is_same_size => {
            (worse_if(candidate < baseline), "it moved by more than a third")
        }
        _ => (Change::Lost, "it fell by more than a third, on another number of samples"),
    };
    let shown = [baseline, candidate].map(|entropy| format!("{entropy:.4}"));
    figures.push(ruled(format!("{title}: bits per sample"), shown, change, basis));

    let dispersion = blocks.iter().flatten().map(Block::dispersion).fold(1.0, f64::max);
    let cell = |estimator: Estimator| Cell {
        name: format!("{title}: hits of the {} estimate", estimator.title()),
        shares: blocks
            .each_ref()
            .map(|side| Share::sum(side.iter().filter_map(|block| block.hits(estimator)))),
        dispersion,
    };
    if is_same_width && is_same_size {
        let counted =
            [Estimator::Mcv, Estimator::MultiMcw, Estimator::Lag, Estimator::MultiMmc, Estimator::Lz78y];
        tested.extend(widest_gap(counted.map(cell).into(), |share| share, percent));
    }
}

fn upper_limit(section: &&Section) -> Option<f64> {
    match &section.results {
        Results::Wide(Some(results)) => Some(results.conditional.as_ref()?.upper_limit),
        _ => None,
    }
}
