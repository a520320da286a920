//! Section 2.7: the non-overlapping template test.

use entrospec_core::special::{chi_square_tail, deviance};

use super::{Score, Sequence, Test, bit_roughness};
use crate::numerics::williams;

/// Of longer templates NIST's tool tries this many, evenly spaced.
const MOST_TEMPLATES: usize = 148;

pub struct NonOverlapping {
    width: usize,
    blocks: usize,
    block: usize,
    templates: Vec<u32>,
}

impl NonOverlapping {
    pub fn new(len: usize, width: usize, blocks: usize) -> Self {
        let overlaps_itself =
            |word: u32| (1..width).any(|shift| word >> shift == word & ((1 << (width - shift)) - 1));
        let aperiodic: Vec<u32> = (0..1 << width).filter(|&word| !overlaps_itself(word)).collect();
        let spacing = (aperiodic.len() / MOST_TEMPLATES).max(1);
        let templates = aperiodic.into_iter().step_by(spacing).take(MOST_TEMPLATES).collect();
        Self { width, blocks, block: len / blocks, templates }
    }

    fn match_probability(&self) -> f64 {
        0.5f64.powi(self.width as i32)
    }

    fn mean(&self) -> f64 {
        (self.block + 1).saturating_sub(self.width) as f64 * self.match_probability()
    }
}

impl Test for NonOverlapping {
    fn labels(&self) -> Vec<String> {
        self.templates.iter().map(|template| format!("{template:0width$b}", width = self.width)).collect()
    }

    fn computable_bits(&self) -> u64 {
        (self.blocks * self.width) as u64
    }

    /// The standard states none; this gives each block five expected matches.
    fn minimum_bits(&self) -> u64 {
        ((self.blocks * ((5 << self.width) + self.width - 1)) as u64).max(super::bit_counts::SHORTEST)
    }

    fn roughness(&self) -> f64 {
        // With one or two blocks, the counts' lattice shows through.
        0.25 / self.mean()
            + bit_roughness(self.block)
            + 0.5 / (self.mean().sqrt() * self.blocks.pow(2) as f64)
    }

    fn pools(&self) -> bool {
        true
    }

    fn count(&self, sequence: &Sequence) -> Vec<u64> {
        let mut counts = vec![0; self.templates.len() * self.blocks];
        for block in 0..self.blocks {
            let range = block * self.block..(block + 1) * self.block;
            let matches =
                sequence.kernels.template_matches(sequence.bits, range, self.width, &self.templates);
            for (template, matches) in matches.into_iter().enumerate() {
                counts[template * self.blocks + block] = u64::from(matches);
            }
        }
        counts
    }

    /// The counts are skewed, so the published far tail is too thin. The corrected p-value is the likelihood ratio of
    /// the binomial with their exact mean and variance.
    fn score(&self, counts: &[u64], sequences: u64) -> Vec<Score> {
        let (p, width, sequences) = (self.match_probability(), self.width as f64, sequences as f64);
        let mean = self.mean() * sequences;
        let published_variance = self.block as f64 * (p - (2.0 * width - 1.0) * p * p) * sequences;
        let places = self.block + 1 - self.width;
        let excluded_pairs: usize = (1..self.width).map(|gap| places.saturating_sub(gap)).sum();
        let success = p * (1.0 + 2.0 * excluded_pairs as f64 / places as f64);
        let trials = mean / success;
        let williams = williams([mean, trials - mean]);
        let score = |matches: &[u64]| {
            let sum =
                |term: &dyn Fn(f64) -> f64| matches.iter().map(|&count| term(count as f64)).sum::<f64>();
            let pearson = sum(&|count| (count - mean).powi(2) / published_variance);
            let ratio =
                sum(&|count| deviance(count, mean) + deviance((trials - count).max(0.0), trials - mean));
            Score {
                statistic: pearson,
                published: chi_square_tail(pearson, self.blocks as f64),
                corrected: chi_square_tail(ratio / williams, self.blocks as f64),
            }
        };
        counts.chunks(self.blocks).map(score).collect()
    }
}
