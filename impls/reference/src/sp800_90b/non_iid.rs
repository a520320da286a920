//! The counting steps of section 6.3.

use entrospec_procedures::sp800_22::Kernels as _;
use entrospec_procedures::sp800_90b::Sequence;
use entrospec_procedures::sp800_90b::non_iid::constants::COMPRESSION_BLOCK_BITS;
use entrospec_procedures::sp800_90b::non_iid::{Kernels, Predictions, TupleCounts};

use super::{predictors, tuples};
use crate::sp800_22::Sp800_22;

pub struct NonIid;

impl Kernels for NonIid {
    fn collisions(&self, bits: &Sequence) -> [u64; 2] {
        let (mut counts, mut rest) = ([0; 2], bits.symbols());
        while let Some(repeat) = (1..rest.len()).find(|&index| rest[..index].contains(&rest[index])) {
            counts[repeat - 1] += 1;
            rest = &rest[repeat + 1..];
        }
        counts
    }

    fn transitions(&self, bits: &Sequence) -> [[u64; 2]; 2] {
        let mut counts = [[0; 2]; 2];
        for pair in bits.symbols().windows(2) {
            counts[usize::from(pair[0])][usize::from(pair[1])] += 1;
        }
        counts
    }

    fn block_distances(&self, bits: &Sequence, dictionary: usize) -> Vec<u32> {
        Sp800_22.recurrence_distances(bits.packed(), COMPRESSION_BLOCK_BITS, dictionary)
    }

    fn tuples(&self, sequence: &Sequence) -> TupleCounts {
        tuples::count(sequence.symbols())
    }

    fn multi_mcw(&self, sequence: &Sequence, windows: [usize; 4]) -> Predictions {
        predictors::multi_mcw(sequence.symbols(), sequence.alphabet(), windows)
    }

    fn lag(&self, sequence: &Sequence, lags: usize) -> Predictions {
        predictors::lag(sequence.symbols(), lags)
    }

    fn multi_mmc(&self, sequence: &Sequence, orders: usize, max_pairs: usize) -> Predictions {
        predictors::multi_mmc(sequence.symbols(), orders, max_pairs)
    }

    fn lz78y(&self, sequence: &Sequence, longest_context: usize, max_contexts: usize) -> Predictions {
        predictors::lz78y(sequence.symbols(), longest_context, max_contexts)
    }
}
