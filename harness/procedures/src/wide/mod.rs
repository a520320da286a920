//! The min-entropy of blocks of up to 512 bits: Buller and Kaufer's graphical models, and a default figure that also
//! looks where those are blind.

mod climb;
mod columns;
mod conditional;
mod elimination;
mod genetic;
mod graph;
mod kernels;
mod known;
mod network;
mod registry;
mod score;
mod section;
mod trees;

use entrospec_core::bits::BitString;
use entrospec_core::capture::{Capture, MAX_SAMPLE_BITS};
use entrospec_core::record::Section;
use entrospec_core::record::wide::{
    CORRELATION_LEVELS, ModelFree, PaperEstimate, PartitionEstimates, WideResults,
};
use entrospec_core::words::grouped;
use rayon::prelude::*;

use crate::{Implementation, ProcedureError};
use columns::Columns;
use conditional::Repeats;
pub use genetic::Genetic;
use graph::Graph;
pub use kernels::{Completion, Kernels, Laws, MAX_TABLE_BITS};
pub use network::{Network, SavedNetwork};
pub(crate) use registry::procedures;
use score::{Scorer, to_bic};
use trees::Partition;

/// What is read unless more is asked for, and the most that may be: blocks, and bits in all.
const USUAL: (u64, u64) = (1 << 21, 1 << 29);
const MOST: (u64, u64) = (1 << 26, 1 << 31);

/// The section for consecutive samples of `width` bits, with the default settings.
pub fn section(
    samples: &BitString,
    width: u32,
    claim: Option<f64>,
    seed: u64,
    implementation: &Implementation,
) -> Result<Section, ProcedureError> {
    Wide { claim, seed, ..Wide::default() }.judge(samples, width, implementation)
}

#[derive(Clone, Debug, Default)]
pub struct Wide {
    /// Bits from the start of one block to the start of the next; by default, a block's own.
    pub stride: Option<u64>,
    /// The most to read.
    pub blocks: Option<u64>,
    /// Bits per block.
    pub claim: Option<f64>,
    pub seed: u64,
    pub genetic: Genetic,
    pub start: Option<SavedNetwork>,
    /// Subsets of the bits, from 1, for the path model and the Chow-Liu tree.
    pub partition: Option<Vec<Vec<usize>>>,
}

impl Wide {
    /// A block has as many bits as the capture's samples.
    pub fn run(
        &self,
        capture: &mut Capture,
        implementation: &Implementation,
    ) -> Result<Section, ProcedureError> {
        self.check(capture.sample_bits())?;
        self.judge(&self.read(capture)?, capture.sample_bits(), implementation)
    }

    fn check(&self, width: u32) -> Result<(), ProcedureError> {
        self.genetic.check()?;
        self.partition.as_deref().map(|subsets| Partition::new(subsets, width as usize)).transpose()?;
        let saved_width = self.start.as_ref().map_or(width as usize, |start| start.0.width());
        let fault = if !(1..=MAX_SAMPLE_BITS).contains(&width) {
            format!("a block has 1 to {MAX_SAMPLE_BITS} bits, not {width}")
        } else if saved_width != width as usize {
            format!("the saved network is for blocks of {saved_width} bits, and these have {width}")
        } else if self.claim.is_some_and(|claim| !(claim > 0.0 && claim.is_finite())) {
            "a claim is a number of bits above 0".into()
        } else {
            return Ok(());
        };
        Err(ProcedureError::Parameter(fault))
    }

    /// The blocks, end to end.
    fn read(&self, capture: &mut Capture) -> Result<BitString, ProcedureError> {
        let width = capture.sample_bits() as usize;
        let fitting = |(blocks, bits): (u64, u64)| blocks.min(bits / width as u64);
        let (wanted, stride) = (self.blocks.unwrap_or(fitting(USUAL)), self.stride.unwrap_or(width as u64));
        if stride == 0 || !(1..=fitting(MOST)).contains(&wanted) {
            let most = grouped(fitting(MOST));
            return Err(ProcedureError::Parameter(format!(
                "the stride is at least 1, and 1 to {most} blocks of {width} bits can be read"
            )));
        }
        let mut blocks = BitString::default();
        if stride == width as u64 {
            blocks = capture.read_bits(wanted as usize * width)?;
        } else if stride < width as u64 {
            let bits = capture.read_bits((wanted as usize - 1) * stride as usize + width)?;
            (width..=bits.len())
                .step_by(stride as usize)
                .for_each(|end| blocks.append(&bits.slice(end - width..end)));
        } else {
            for index in 1..=wanted {
                blocks.append(&capture.read_bits(width)?);
                if index < wanted && capture.skip_bits(stride - width as u64)? < stride - width as u64 {
                    break;
                }
            }
        }
        Ok(blocks)
    }

    fn judge(
        &self,
        blocks: &BitString,
        width: u32,
        implementation: &Implementation,
    ) -> Result<Section, ProcedureError> {
        self.check(width)?;
        Ok(match columns_of(blocks, width, implementation) {
            Ok(columns) => section::of(self.results(&columns)?),
            Err(ProcedureError::InsufficientData { .. }) => section::empty(width, self.claim),
            Err(error) => return Err(error),
        })
    }

    fn results(&self, columns: &Columns) -> Result<WideResults, ProcedureError> {
        let (width, stride) = (columns.width(), self.stride.unwrap_or(columns.width() as u64));
        let is_enough = columns.rows() >= conditional::fewest_blocks(width);
        let (paper, assessed) = rayon::join(
            || self.paper(columns),
            || is_enough.then(|| conditional::assess(columns, self.seed)),
        );
        let repeats = Repeats::of(columns, &(0..width).collect::<Vec<_>>());
        let mut model_free = entropy_of(repeats.ln_high());
        let conditional = assessed.map(|conditional::Assessed { mut conditional, is_ordered }| {
            for (figure, by) in [(paper.min_entropy, "the paper's estimate"), (stride as f64, "the stride")] {
                if figure < conditional.min_entropy {
                    (conditional.min_entropy, conditional.set_by) = (figure, by.into());
                }
            }
            // Of independent blocks, the model-free bound holds whatever a model reads.
            if !is_ordered && model_free > conditional.min_entropy {
                conditional.set_by = "the most common block".into();
                conditional.min_entropy = model_free;
            }
            model_free = model_free.min(conditional.min_entropy);
            let by_repeats = repeats.upper_limit().min(stride as f64);
            conditional.upper_limit = conditional.upper_limit.min(by_repeats).max(conditional.min_entropy);
            conditional
        });
        Ok(WideResults {
            block_bits: width as u32,
            stride,
            blocks: columns.rows() as u64,
            claim: self.claim,
            conditional,
            model_free: ModelFree {
                min_entropy: model_free,
                upper_limit: repeats.upper_limit().min(width as f64),
                most_common_count: repeats.most_common,
                distinct_blocks: repeats.distinct,
            },
            paper,
            pairs: pairs(columns),
            partition: self.partition.as_deref().map(|subsets| sample_trees(columns, subsets)).transpose()?,
        })
    }

    /// From the genetic algorithm, or from hill climbing where that scores better, as it does on wide blocks.
    fn paper(&self, columns: &Columns) -> PaperEstimate {
        let sample = columns.thinned(search_words(columns.width()));
        let mut scorer = Scorer::new(&sample);
        let start = self.start.as_ref().map(|start| &start.0);
        let evolved = self.genetic.evolve(&mut scorer, start, self.seed);
        let climbed =
            climb::climb(&mut scorer, start.cloned().unwrap_or_else(|| Graph::empty(columns.width())));
        let mut scorer = Scorer::new(columns);
        let found =
            [("the genetic algorithm", evolved.graph), ("hill climbing", climbed)].map(|(by, mut graph)| {
                scorer.prune(&mut graph);
                (scorer.total(&graph), by, graph)
            });
        let [evolved_one, climbed_one] = found;
        let (score, found_by, graph) = std::cmp::min_by_key(evolved_one, climbed_one, |found| found.0);
        let network = Network::fitted(graph, columns);
        let likeliest = network.likeliest();
        PaperEstimate {
            min_entropy: likeliest.min_entropy(),
            is_exact: likeliest.is_exact,
            likeliest_block: likeliest.block(),
            bic: to_bic(score),
            found_by: found_by.into(),
            generations: evolved.history.len() as u32 - 1,
            search_blocks: sample.rows() as u64,
            network: network.nodes(),
        }
    }
}

fn columns_of<'a>(
    blocks: &BitString,
    width: u32,
    implementation: &'a Implementation,
) -> Result<Columns<'a>, ProcedureError> {
    let kernels = implementation.wide.as_deref().ok_or(ProcedureError::Unsupported)?;
    if blocks.len() < width as usize {
        return Err(ProcedureError::InsufficientData {
            needs_bits: width.into(),
            has_bits: blocks.len() as u64,
        });
    }
    Ok(Columns::of(kernels, blocks, width as usize))
}

/// The words of each column that a search for a network reads.
fn search_words(width: usize) -> usize {
    if width <= 64 { 2048 } else { 512 }
}

/// In bits, from the natural logarithm of a probability or of a bound on one.
fn entropy_of(ln: f64) -> f64 {
    (-ln / std::f64::consts::LN_2).max(0.0) + 0.0
}

fn sample_trees(columns: &Columns, subsets: &[Vec<usize>]) -> Result<PartitionEstimates, ProcedureError> {
    let share = |(value, count): (u64, u64)| (value, count as f64 / columns.rows() as f64);
    Ok(Partition::new(subsets, columns.width())?
        .estimates(|bits| columns.tally(bits).into_iter().map(share).collect()))
}

/// As [`WideResults::pairs`].
fn pairs(columns: &Columns) -> Vec<String> {
    let (width, rows) = (columns.width(), columns.rows() as f64);
    let chance = conditional::standard_errors((width * width) as f64 / 20.0).powi(2);
    let level = |a: usize, b: usize| {
        let table = columns.table(&[a, b]);
        let ones = [table[2] + table[3], table[1] + table[3]];
        let [p, q] = ones.map(|ones| ones as f64 / rows);
        let apart = score::log_likelihood(&[table[0] + table[2], ones[1]]);
        let correlation = (table[3] as f64 / rows - p * q).abs() / (p * q * (1.0 - p) * (1.0 - q)).sqrt();
        let is_dependent = 2.0 * (score::log_likelihood(&table) - apart) > chance;
        char::from(
            b'0' + CORRELATION_LEVELS.iter().filter(|&&least| is_dependent && correlation >= least).count()
                as u8,
        )
    };
    (0..width).into_par_iter().map(|a| (0..a).map(|b| level(a, b)).collect()).collect()
}
