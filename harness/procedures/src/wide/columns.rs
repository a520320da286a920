//! Blocks turned on their side: a column for each bit position, a row for each block.

use std::ops::Range;

use entrospec_core::bits::{BitString, transposed};
use entrospec_core::source::SplitMix64;
use rayon::prelude::*;

use super::Kernels;

/// Up to here a table is quicker than sorting the rows.
const TABLE_BITS: usize = 7;

#[derive(Clone)]
pub struct Columns<'a> {
    pub kernels: &'a dyn Kernels,
    /// At least one, all of one length.
    pub bits: Vec<BitString>,
}

impl<'a> Columns<'a> {
    /// Of blocks that lie end to end. A last, partial block is left out.
    pub fn of(kernels: &'a dyn Kernels, blocks: &BitString, width: usize) -> Self {
        let rows = blocks.len() / width;
        let band = |first: usize| {
            let mut columns = vec![Vec::with_capacity(rows / 64 + 2); (width - first).min(64)];
            for start in (0..rows).step_by(64) {
                let row = |row| if row < rows { blocks.window(row * width + first) } else { 0 };
                let square = transposed(std::array::from_fn(|index| row(start + index)));
                columns.iter_mut().zip(square).for_each(|(column, word)| column.push(word));
            }
            columns.into_iter().map(move |words| BitString::from_words(words, rows))
        };
        Self { kernels, bits: (0..width).into_par_iter().step_by(64).flat_map_iter(band).collect() }
    }

    pub fn with(&self, bits: Vec<BitString>) -> Self {
        Self { kernels: self.kernels, bits }
    }

    pub fn width(&self) -> usize {
        self.bits.len()
    }

    pub fn rows(&self) -> usize {
        self.bits[0].len()
    }

    pub fn words(&self) -> usize {
        self.rows().div_ceil(64)
    }

    /// All the rows if they fit in `words` words, or else that many whole words, spread over the capture.
    pub fn thinned(&self, words: usize) -> Self {
        if self.words() <= words { self.clone() } else { self.spread(words) }
    }

    /// One whole word from each of `words` equal stretches, at a scattered place so that no period is favoured.
    pub fn spread(&self, words: usize) -> Self {
        let edge = |stretch: usize| stretch * (self.rows() / 64) / words;
        let mut uniform = SplitMix64(0);
        let picks: Vec<usize> =
            (0..words).map(|at| edge(at) + uniform.below(edge(at + 1) - edge(at))).collect();
        let pick = |column: &BitString| picks.iter().map(|&word| column.words()[word]).collect();
        self.with(self.bits.iter().map(|column| BitString::from_words(pick(column), 64 * words)).collect())
    }

    pub fn table(&self, bits: &[usize]) -> Vec<u64> {
        self.table_in(bits, 0..self.words())
    }

    pub fn table_in(&self, bits: &[usize], words: Range<usize>) -> Vec<u64> {
        let columns: Vec<&[u64]> = bits.iter().map(|&bit| &self.bits[bit].words()[words.clone()]).collect();
        let mut counts = self.kernels.table(&columns);
        counts[0] -= (64 * words.end).saturating_sub(self.rows()) as u64;
        counts
    }

    /// The rows in which the XOR of `bits` is 1, less those in which it is 0.
    pub fn excess(&self, bits: &[usize]) -> i64 {
        let columns: Vec<&[u64]> = bits.iter().map(|&bit| self.bits[bit].words()).collect();
        2 * self.kernels.odd_rows(&columns) as i64 - self.rows() as i64
    }

    pub fn xor(&self, bits: &[usize]) -> BitString {
        let mut words = vec![0; self.words()];
        for &bit in bits {
            words.iter_mut().zip(self.bits[bit].words()).for_each(|(sum, word)| *sum ^= word);
        }
        BitString::from_words(words, self.rows())
    }

    /// Each row's value of `bits`, the first highest. Beyond 64 bits it is a 64-bit hash.
    pub fn values(&self, bits: &[usize]) -> Vec<u64> {
        let mut values = vec![0; 64 * self.words()];
        for (word, values) in values.chunks_mut(64).enumerate() {
            for (index, band) in bits.chunks(64).enumerate() {
                let mut square = [0; 64];
                for (row, &bit) in square[64 - band.len()..].iter_mut().zip(band) {
                    *row = self.bits[bit].words()[word];
                }
                for (value, more) in values.iter_mut().zip(transposed(square)) {
                    *value = if index == 0 { more } else { SplitMix64(*value).next_word() ^ more };
                }
            }
        }
        values.truncate(self.rows());
        values
    }

    /// The values of `bits` that occur, in order, each with its count.
    pub fn tally(&self, bits: &[usize]) -> Vec<(u64, u64)> {
        if bits.len() <= TABLE_BITS {
            return (0..).zip(self.table(bits)).filter(|&(_, count)| count > 0).collect();
        }
        let mut values = self.values(bits);
        values.sort_unstable();
        values.chunk_by(PartialEq::eq).map(|run| (run[0], run.len() as u64)).collect()
    }
}
