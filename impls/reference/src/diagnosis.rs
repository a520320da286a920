//! The diagnosis's counts, plainly.

use entrospec_procedures::diagnosis::Kernels;

pub struct Diagnosis;

impl Kernels for Diagnosis {
    fn add_columns(&self, words: &[u64], ones: &mut [u64]) {
        for row in words.chunks(ones.len() / 64) {
            for (word, counts) in row.iter().zip(ones.as_chunks_mut::<64>().0) {
                counts.iter_mut().enumerate().for_each(|(bit, count)| *count += word >> (63 - bit) & 1);
            }
        }
    }

    fn ones(&self, words: &[u64]) -> u64 {
        words.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    fn differing(&self, words: &[u64], from: usize, lag: usize) -> u64 {
        let earlier = |index: usize| {
            let last = index - (lag - 1) / 64;
            ((u128::from(words[last - 1]) << 64 | u128::from(words[last])) >> ((lag - 1) % 64 + 1)) as u64
        };
        (from..words.len()).map(|index| u64::from((words[index] ^ earlier(index)).count_ones())).sum()
    }
}
