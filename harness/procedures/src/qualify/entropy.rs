//! The entropy section: SP 800-90B, or for wider samples a Bayesian network, on each chosen block, and the least figure.

use entrospec_core::record::entropy::Estimator;
use entrospec_core::record::qualify::{BlockEntropy, EntropyResults};
use entrospec_core::record::{Check, CheckOutcome, Results, Section, Verdict};
use entrospec_core::words::{counted, grouped};

use super::blocks::Block;
use crate::sp800_90b::non_iid::{Estimators, Track};
use crate::sp800_90b::{REQUIRED_SAMPLES, Samples, iid};
use crate::{Implementation, ProcedureError, wide};

const WIDEST_NARROW_SAMPLE: u32 = 8;
const MOST_BLOCK_BITS: usize = 1 << 25;

pub struct Entropy<'a> {
    pub implementation: &'a Implementation,
    pub sample_bits: u32,
    pub claim: Option<f64>,
    pub seed: u64,
}

impl Entropy<'_> {
    pub fn block_samples(&self) -> usize {
        REQUIRED_SAMPLES.min(MOST_BLOCK_BITS / self.sample_bits as usize)
    }

    /// Tells `progress` how many blocks are done.
    pub fn section(&self, blocks: &[Block], progress: impl Fn(usize)) -> Result<Section, ProcedureError> {
        if self.sample_bits > WIDEST_NARROW_SAMPLE {
            return self.wide(blocks, progress);
        }
        let estimators = Estimators::of(self.implementation)?;
        let mut assessed = Vec::new();
        for block in blocks {
            progress(assessed.len());
            let samples = Samples::from_bits(&block.bits, self.sample_bits)?;
            if samples.len() < REQUIRED_SAMPLES {
                // On so few, passing the IID tests says too little to earn the higher figure.
                return Ok(Track { claim: self.claim, ..Track::default() }.judge(
                    &samples,
                    &estimators,
                    Vec::new(),
                ));
            }
            let (iid, non_iid) =
                iid::Tests::of(self.implementation)?.choose_track(&samples, self.seed, self.claim)?;
            let figure = non_iid.as_ref().map_or(iid.min_entropy(), |non_iid| non_iid.assessed);
            let first_sample = block.first_bit / u64::from(self.sample_bits);
            assessed.push(BlockEntropy { first_sample, min_entropy: figure.unwrap_or(0.0), iid, non_iid });
        }
        Ok(self.conclude(assessed, bits_in(blocks)))
    }

    fn conclude(&self, blocks: Vec<BlockEntropy>, bits_read: u64) -> Section {
        let least =
            blocks.iter().min_by(|a, b| a.min_entropy.total_cmp(&b.min_entropy)).expect("there is a block");
        let (verdict, against) = match self.claim {
            None => (Verdict::Measured, String::new()),
            Some(claim) if least.min_entropy >= claim => {
                (Verdict::Pass, format!(" That reaches the claim of {claim}."))
            }
            Some(claim) => (Verdict::Fail, format!(" That is below the claim of {claim}.")),
        };
        let among = among(blocks.len(), least.first_sample);
        let (figure, width) = (least.min_entropy, self.sample_bits);
        Section {
            title: "Min-entropy".into(),
            cite: "NIST SP 800-90B, sections 3.1.3, 5 and 6".into(),
            verdict,
            false_alarm_rate: None,
            summary: format!(
                "The min-entropy is {figure:.6} bits per {width}-bit sample{among}, {}.{against}",
                basis(least)
            ),
            min_entropy: Some(figure),
            bits_read,
            checks: blocks.iter().map(|block| self.check(block)).collect(),
            results: Results::EntropyBlocks(EntropyResults { claim: self.claim, blocks }),
        }
    }

    fn check(&self, block: &BlockEntropy) -> Check {
        let judged = |claim| if block.min_entropy >= claim { CheckOutcome::Pass } else { CheckOutcome::Fail };
        Check {
            name: format!("block from sample {}", grouped(block.first_sample)),
            outcome: self.claim.map_or(CheckOutcome::Measured, judged),
            finding: format!("{:.6} bits, {}", block.min_entropy, basis(block)),
            p_value: None,
            needs_bits: None,
        }
    }

    /// The section of the block that fares worst.
    fn wide(&self, blocks: &[Block], progress: impl Fn(usize)) -> Result<Section, ProcedureError> {
        let mut assessed = Vec::new();
        for block in blocks {
            progress(assessed.len());
            let section =
                wide::section(&block.bits, self.sample_bits, self.claim, self.seed, self.implementation)?;
            assessed.push((block.first_bit / u64::from(self.sample_bits), section));
        }
        let verdict = Verdict::combine(assessed.iter().map(|(_, section)| section.verdict));
        let min_entropy = assessed.iter().filter_map(|(_, section)| section.min_entropy).reduce(f64::min);
        let figure = |(_, section): &(u64, Section)| section.min_entropy.unwrap_or(0.0);
        let deciding = assessed.into_iter().filter(|(_, section)| section.verdict == verdict);
        let (first_sample, mut worst) =
            deciding.min_by(|a, b| figure(a).total_cmp(&figure(b))).expect("there is a block");
        if blocks.len() > 1 {
            worst.summary += &format!(" That is{}.", among(blocks.len(), first_sample));
        }
        Ok(Section { false_alarm_rate: None, min_entropy, bits_read: bits_in(blocks), ..worst })
    }
}

/// The blocks are in order and of one length, and may overlap.
fn bits_in(blocks: &[Block]) -> u64 {
    let length = blocks[0].bits.len() as u64;
    length + blocks.windows(2).map(|pair| length.min(pair[1].first_bit - pair[0].first_bit)).sum::<u64>()
}

fn among(blocks: usize, first_sample: u64) -> String {
    match blocks as u64 {
        1 => String::new(),
        count => {
            format!(" in the least of {}, from sample {}", counted(count, "block"), grouped(first_sample))
        }
    }
}

/// What a block's figure assumes.
fn basis(block: &BlockEntropy) -> String {
    let Some(non_iid) = &block.non_iid else {
        return format!("by the {} estimate, as the samples pass as IID", Estimator::Mcv.title());
    };
    let is_open =
        block.iid.permutation.as_ref().is_some_and(|test| test.outcome == CheckOutcome::NotApplicable);
    match non_iid.distinct_values {
        1 => "as every sample is the same".into(),
        _ if is_open => format!(
            "by the non-IID estimators, as the compression statistic was still open after {} shuffles",
            grouped(iid::PATIENCE.into())
        ),
        _ => "by the non-IID estimators, as the samples do not pass as IID".into(),
    }
}
