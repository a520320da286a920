//! SP 800-22's counts, a word or a vector at a time.

use std::ops::Range;

use entrospec_core::bits::BitString;
use entrospec_procedures::sp800_22::{Kernels, Spectrum, Walk};

use crate::Simd;
use crate::simd::at_level;

mod columns;
mod linear_complexity;
pub mod patterns;
pub mod rank;
pub mod recurrence;
pub mod runs;
mod spectrum;
mod transform;
mod walk;

pub use transform::{plan, root_of_unity, subset_sums};

pub struct Sp800_22(pub Simd);

impl Kernels for Sp800_22 {
    fn block_ones(&self, bits: &BitString, block: usize) -> Vec<u32> {
        at_level!(self.0, runs::block_ones(bits, block))
    }

    fn transitions(&self, bits: &BitString) -> u64 {
        at_level!(self.0, runs::transitions(bits))
    }

    fn longest_runs(&self, bits: &BitString, block: usize, cap: u32) -> Vec<u32> {
        at_level!(self.0, runs::longest_runs(bits, block, cap))
    }

    fn ranks(&self, bits: &BitString) -> Vec<u32> {
        at_level!(self.0, rank::ranks(bits))
    }

    fn spectrum(&self, len: usize) -> Box<dyn Spectrum> {
        Box::new(spectrum::Checked::new(len, self.0))
    }

    /// Matches of an aperiodic template cannot overlap, so one count of all patterns holds every template's.
    fn template_matches(
        &self,
        bits: &BitString,
        block: Range<usize>,
        width: usize,
        templates: &[u32],
    ) -> Vec<u32> {
        let counts = at_level!(self.0, patterns::count(bits, block.start..block.end + 1 - width, width));
        templates.iter().map(|&template| counts[template as usize]).collect()
    }

    fn overlapping_matches(&self, bits: &BitString, block: usize, width: usize) -> Vec<u32> {
        at_level!(self.0, runs::overlapping_matches(bits, block, width))
    }

    fn recurrence_distances(&self, bits: &BitString, width: usize, warm_up: usize) -> Vec<u32> {
        at_level!(self.0, recurrence::distances(bits, width, warm_up))
    }

    fn linear_complexities(&self, bits: &BitString, block: usize) -> Vec<u32> {
        self.0.run_generic(linear_complexity::Complexities { bits, block })
    }

    fn cyclic_patterns(&self, bits: &BitString, width: usize) -> Vec<u32> {
        at_level!(self.0, patterns::count_cyclic(bits, width))
    }

    fn walk(&self, bits: &BitString) -> Walk {
        at_level!(self.0, walk::walk(bits))
    }
}
