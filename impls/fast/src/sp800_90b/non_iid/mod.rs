//! The counting steps of section 6.3.

use entrospec_procedures::sp800_90b::Sequence;
use entrospec_procedures::sp800_90b::non_iid::constants::COMPRESSION_BLOCK_BITS;
use entrospec_procedures::sp800_90b::non_iid::{Kernels, Predictions, TupleCounts};

use crate::Simd;
use crate::sp800_22::recurrence;

mod bit_counts;
mod lag;
mod lz78y;
mod multi_mcw;
mod multi_mmc;
mod multi_mmc_bits;
pub(super) mod radix;
mod scoreboard;
mod suffix_sort;
mod tuples;

pub struct NonIid(pub Simd);

impl Kernels for NonIid {
    fn collisions(&self, bits: &Sequence) -> [u64; 2] {
        bit_counts::collisions(bits.packed())
    }

    fn transitions(&self, bits: &Sequence) -> [[u64; 2]; 2] {
        bit_counts::transitions(bits)
    }

    fn block_distances(&self, bits: &Sequence, dictionary: usize) -> Vec<u32> {
        recurrence::distances(bits.packed(), COMPRESSION_BLOCK_BITS, dictionary)
    }

    fn tuples(&self, sequence: &Sequence) -> TupleCounts {
        tuples::count(sequence, self.0)
    }

    fn multi_mcw(&self, sequence: &Sequence, windows: [usize; 4]) -> Predictions {
        self.0.run(
            #[inline(always)]
            || multi_mcw::predict(sequence, windows),
        )
    }

    fn lag(&self, sequence: &Sequence, lags: usize) -> Predictions {
        self.0.run(
            #[inline(always)]
            || lag::predict(sequence, lags),
        )
    }

    fn multi_mmc(&self, sequence: &Sequence, orders: usize, max_pairs: usize) -> Predictions {
        self.0.run(
            #[inline(always)]
            || {
                if multi_mmc_bits::applies(sequence, orders, max_pairs) {
                    multi_mmc_bits::predict(sequence.packed(), max_pairs)
                } else {
                    multi_mmc::predict(sequence, orders, max_pairs)
                }
            },
        )
    }

    fn lz78y(&self, sequence: &Sequence, longest_context: usize, max_contexts: usize) -> Predictions {
        lz78y::predict(sequence, longest_context, max_contexts)
    }
}

/// The lowest bit of each byte, with the lowest byte's on top.
#[inline(always)]
pub(super) fn gather_low_bits(bytes: u64) -> u64 {
    (bytes & 0x0101_0101_0101_0101).wrapping_mul(0x8040_2010_0804_0201) >> 56
}
