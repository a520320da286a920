//! The diagnosis's counts, many to a word.

use entrospec_procedures::diagnosis::Kernels;

use crate::simd::{Simd, at_level};

const NIBBLES: u64 = 0x1111_1111_1111_1111;
const LOW_NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
/// A nibble holds the ones of 15 rows, and a byte those of 17 such groups.
const ROWS_IN_NIBBLE: usize = 15;
const ROWS_IN_BYTE: usize = 17 * ROWS_IN_NIBBLE;

pub struct Diagnosis(pub Simd);

impl Kernels for Diagnosis {
    fn add_columns(&self, words: &[u64], ones: &mut [u64]) {
        at_level!(self.0, add_columns(words, ones));
    }

    fn ones(&self, words: &[u64]) -> u64 {
        at_level!(self.0, ones(words))
    }

    fn differing(&self, words: &[u64], from: usize, lag: usize) -> u64 {
        at_level!(self.0, differing(words, from, lag))
    }
}

#[inline(always)]
fn ones(words: &[u64]) -> u64 {
    let mut count = 0;
    for word in words {
        count += u64::from(word.count_ones());
    }
    count
}

#[inline(always)]
fn differing(words: &[u64], from: usize, lag: usize) -> u64 {
    let (back, shift) = ((lag - 1) / 64, (lag - 1) % 64);
    let mut count = 0;
    for ((word, low), high) in words[from..].iter().zip(&words[from - back..]).zip(&words[from - back - 1..])
    {
        count += u64::from((word ^ (low >> 1 >> shift | high << (63 - shift))).count_ones());
    }
    count
}

#[inline(always)]
fn add_columns(words: &[u64], ones: &mut [u64]) {
    // Four periods to a row fill whole vectors.
    let period = ones.len() / 64;
    let row = 4 * period;
    let (mut nibbles, mut bytes) = (vec![0; 4 * row], vec![0; 8 * row]);
    for stretch in words.chunks(ROWS_IN_BYTE * row) {
        for group in stretch.chunks(ROWS_IN_NIBBLE * row) {
            for (shift, sums) in nibbles.chunks_exact_mut(row).enumerate() {
                add_rows(group, shift, sums);
            }
            let (low, high) = bytes.split_at_mut(4 * row);
            for ((sum, low), high) in nibbles.iter_mut().zip(low).zip(high) {
                *low += *sum & LOW_NIBBLES;
                *high += *sum >> 4 & LOW_NIBBLES;
                *sum = 0;
            }
        }
        for (shift, sums) in bytes.chunks_exact_mut(row).enumerate() {
            for sums in sums.chunks_exact_mut(period) {
                for (sum, counts) in sums.iter_mut().zip(ones.as_chunks_mut::<64>().0) {
                    for (byte, count) in std::mem::take(sum).to_be_bytes().into_iter().enumerate() {
                        counts[8 * byte + 7 - shift] += u64::from(count);
                    }
                }
            }
        }
    }
}

/// Adds bit `shift` of every nibble, three rows at a time where it can, to spare the stores.
#[inline(always)]
fn add_rows(rows: &[u64], shift: usize, sums: &mut [u64]) {
    let row = sums.len();
    let mut triples = rows.chunks_exact(3 * row);
    for triple in &mut triples {
        for (((sum, a), b), c) in sums.iter_mut().zip(triple).zip(&triple[row..]).zip(&triple[2 * row..]) {
            *sum += (a >> shift & NIBBLES) + (b >> shift & NIBBLES) + (c >> shift & NIBBLES);
        }
    }
    for words in triples.remainder().chunks(row) {
        for (sum, word) in sums.iter_mut().zip(words) {
            *sum += word >> shift & NIBBLES;
        }
    }
}
