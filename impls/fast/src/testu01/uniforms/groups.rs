//! Counts and summaries of groups of a fixed length.

use std::array;

use entrospec_procedures::testu01::uniforms::{Digits, Groups, Interval, Summary};
use entrospec_procedures::testu01::{Halt, Words};
use pulp::bytemuck::cast_slice_mut;

use super::Counts;
use crate::Simd;
use crate::table::Table;
use crate::testu01::sort::Sorter;

const UNIT: f64 = 1.0 / (1u64 << 32) as f64;

#[inline(always)]
fn each_group(
    simd: Simd,
    words: &mut Words,
    count: u64,
    length: usize,
    mut visit: impl FnMut(&[u32]),
) -> Result<(), Halt> {
    words.each_block(count, length, |block| {
        simd.run(
            #[inline(always)]
            || {
                for group in block.chunks_exact(length) {
                    visit(group);
                }
            },
        );
    })
}

/// Folds 8 words abreast, which suits short groups better than the compiler's wider loops do.
#[inline(always)]
fn fold<T: Copy + Default>(group: &[u32], map: impl Fn(u32) -> T, join: impl Fn(T, T) -> T) -> T {
    let (whole, rest) = group.as_chunks::<8>();
    let mut total = T::default();
    for chunk in whole {
        total = join(total, chunk.iter().fold(T::default(), |part, &word| join(part, map(word))));
    }
    rest.iter().fold(total, |total, &word| join(total, map(word)))
}

pub fn distinct_digits(simd: Simd, words: &mut Words, digits: Digits, hands: u64, hand: usize) -> Counts {
    let (mut counts, mut bits) = (vec![0; digits.base as usize + 1], Vec::new());
    // The mask lets the compiler use a 32-bit multiplication.
    let digit = move |word| Digits { base: digits.base & 0xff, ..digits }.of(word);
    words.each_block(hands, hand, |block| {
        simd.run(
            #[inline(always)]
            || {
                for block in block.chunks(hand * (1024 / hand)) {
                    if digits.base > 64 {
                        for hand in block.chunks_exact(hand) {
                            counts[fold(hand, |word| 1u128 << digit(word), |a, b| a | b).count_ones()
                                as usize] += 1;
                        }
                        continue;
                    }
                    bits.resize(block.len(), 0u64);
                    for (bit, &word) in bits.iter_mut().zip(block) {
                        *bit = 1 << digit(word);
                    }
                    for hand in bits.chunks_exact(hand) {
                        counts[hand.iter().fold(0, |seen, bit| seen | bit).count_ones() as usize] += 1;
                    }
                }
            },
        );
    })?;
    Ok(counts)
}

pub fn weights(simd: Simd, words: &mut Words, interval: Interval, groups: u64, group: usize) -> Counts {
    let mut counts = vec![0; group + 1];
    each_group(
        simd,
        words,
        groups,
        group,
        #[inline(always)]
        |group| counts[group.iter().map(|&word| u32::from(interval.holds(word))).sum::<u32>() as usize] += 1,
    )?;
    Ok(counts)
}

pub fn nested_draws(
    simd: Simd,
    words: &mut Words,
    first: Digits,
    chains: u64,
    chain: usize,
    most: usize,
) -> Counts {
    const ABREAST: usize = 4;
    let mut counts = vec![0; most + 1];
    words.each_block(chains, chain, |block| {
        simd.run(
            #[inline(always)]
            || {
                for batch in block.chunks(ABREAST * chain) {
                    // Lanes past the batch's end repeat its first chain.
                    let lanes: [_; ABREAST] = array::from_fn(|lane| {
                        &batch[if lane * chain < batch.len() { lane * chain } else { 0 }..][..chain]
                    });
                    let mut bases = [first.base; ABREAST];
                    for draw in 0..chain {
                        for (base, lane) in bases.iter_mut().zip(lanes) {
                            *base = Digits { base: *base, ..first }.of(lane[draw]) + 1;
                        }
                    }
                    for (base, _) in bases.iter().zip(batch.chunks(chain)) {
                        counts[(*base as usize - 1).min(most)] += 1;
                    }
                }
            },
        );
    })?;
    Ok(counts)
}

pub fn sorted_summaries(
    simd: Simd,
    words: &mut Words,
    groups: Groups,
    replications: u64,
    visit: &mut dyn FnMut(&mut [f64]),
) -> Result<(), Halt> {
    let Groups { count, length, dropped, summary } = groups;
    let (mut keys, mut sorter) = (Table::zeroed(count), Sorter::new(count));
    let keys = &mut *keys;
    for _ in 0..replications {
        let mut next = 0;
        each_group(
            simd,
            words,
            count as u64,
            length,
            #[inline(always)]
            |group| {
                keys[next] = match summary {
                    Summary::Maximum => fold(group, |word| word << dropped, u32::max).into(),
                    Summary::Sum => fold(group, |word| u64::from(word << dropped), |a, b| a + b),
                    // The bits of doubles that are not negative are in the same order as they.
                    Summary::Product => {
                        group.iter().map(|word| f64::from(word << dropped) * UNIT).product::<f64>().to_bits()
                    }
                };
                next += 1;
            },
        )?;
        sorter.sort(keys);
        if !matches!(summary, Summary::Product) {
            keys.iter_mut().for_each(|key| *key = (*key as i64 as f64 * UNIT).to_bits());
        }
        visit(cast_slice_mut(keys));
    }
    Ok(())
}
