//! Counts of overlapping patterns.
//!
//! A window of `width + stride - 1` bits holds `stride` patterns, so counting those at every `stride`-th place and
//! folding the table needs a fraction of the increments. The wide table has one-byte cells to stay in cache, and
//! four-byte cells once skewed data overflows those.

use std::num::Wrapping;
use std::ops::{AddAssign, Range};

use entrospec_core::bits::BitString;

/// Places covered by one 64-bit load, which leaves room for patterns of 25 bits.
const PLACES_PER_LOAD: usize = 40;
/// Narrower patterns are counted as the starts of these, since a tiny table's increments wait for each other.
const NARROWEST: usize = 6;
const MANY_PLACES: usize = 1 << 19;

trait Cell: Copy + Default {
    type Sum: Copy + Default + From<Self> + Into<u32>;
    const MEAN_FILL: usize;

    fn add_one(&mut self);
}

impl Cell for u8 {
    type Sum = u16;
    /// The wide table is folded when its cells average this much, long before random data overflows one.
    const MEAN_FILL: usize = 64;

    #[inline(always)]
    fn add_one(&mut self) {
        *self = self.wrapping_add(1);
    }
}

impl Cell for u32 {
    type Sum = u32;
    const MEAN_FILL: usize = 1 << 20;

    #[inline(always)]
    fn add_one(&mut self) {
        *self += 1;
    }
}

#[inline(always)]
pub fn count_cyclic(bits: &BitString, width: usize) -> Vec<u32> {
    let unwrapped = (bits.len() + 1).saturating_sub(width);
    let mut counts = count(bits, 0..unwrapped, width);
    for start in unwrapped..bits.len() {
        counts[(start..start + width)
            .fold(0, |value, at| 2 * value + usize::from(bits.bit(at % bits.len())))] += 1;
    }
    counts
}

/// The patterns that start in `places`.
#[inline(always)]
pub fn count(bits: &BitString, places: Range<usize>, width: usize) -> Vec<u32> {
    let many = places.len() >= MANY_PLACES;
    let (asked, width) = (width, if many { width.max(NARROWEST) } else { width });
    let mut counts = vec![0; 1 << width];
    let rest = match width {
        _ if places.len() < 4 << width => places,
        ..=8 if many => count_skewed_too::<8>(bits, places, width, &mut counts),
        ..=12 => count_skewed_too::<4>(bits, places, width, &mut counts),
        13..=17 => count_skewed_too::<2>(bits, places, width, &mut counts),
        _ => places,
    };
    count_plainly(bits, rest, width, &mut counts);
    if asked < width {
        counts.chunks(1 << (width - asked)).map(|longer| longer.iter().sum()).collect()
    } else {
        counts
    }
}

#[inline(always)]
fn count_skewed_too<const STRIDE: usize>(
    bits: &BitString,
    places: Range<usize>,
    width: usize,
    counts: &mut [u32],
) -> Range<usize> {
    let rest = count_strided::<STRIDE, u8>(bits, places, width, counts);
    if rest.len() < MANY_PLACES { rest } else { count_strided::<STRIDE, u32>(bits, rest, width, counts) }
}

#[inline(always)]
fn count_plainly(bits: &BitString, places: Range<usize>, width: usize, counts: &mut [u32]) {
    for start in places.clone().step_by(PLACES_PER_LOAD) {
        let word = bits.window(start);
        for offset in 0..PLACES_PER_LOAD.min(places.end - start) {
            counts[(word << offset >> (64 - width)) as usize] += 1;
        }
    }
}

/// Returns the places that it left uncounted.
#[inline(always)]
fn count_strided<const STRIDE: usize, C: Cell>(
    bits: &BitString,
    mut places: Range<usize>,
    width: usize,
    counts: &mut [u32],
) -> Range<usize>
where
    Wrapping<C::Sum>: AddAssign,
{
    let wide = width + STRIDE - 1;
    while places.len() >= PLACES_PER_LOAD {
        let loads = places.len().min((C::MEAN_FILL * STRIDE) << wide) / PLACES_PER_LOAD;
        let mut cells = vec![C::default(); 1 << wide];
        let mask = cells.len() - 1;
        for load in 0..loads {
            let word =
                bits.window(places.start + load * PLACES_PER_LOAD) >> (64 - PLACES_PER_LOAD + STRIDE - wide);
            for window in 0..PLACES_PER_LOAD / STRIDE {
                cells[(word >> (window * STRIDE)) as usize & mask].add_one();
            }
        }
        let mut folded = fold::<2, _, C::Sum>(&cells);
        if STRIDE >= 4 {
            folded = fold::<4, C::Sum, C::Sum>(&folded);
        }
        if STRIDE == 8 {
            folded = fold::<16, C::Sum, C::Sum>(&folded);
        }
        let mut total = 0u32;
        for &count in &folded {
            total += count.into();
        }
        // A short total means that a cell overflowed: the data is far from uniform.
        if total as usize != loads * PLACES_PER_LOAD {
            break;
        }
        for (count, &more) in counts.iter_mut().zip(&folded) {
            *count += more.into();
        }
        places.start += loads * PLACES_PER_LOAD;
    }
    places
}

/// Adds the counts of each window's head to those of its tail, both shorter by log2 `GROUP` bits. A sum may wrap, as
/// a cell may, and must not panic in the overflow-checked build of a user's tests.
#[inline(always)]
fn fold<const GROUP: usize, T: Copy, Sum: Copy + Default + From<T>>(cells: &[T]) -> Vec<Sum>
where
    Wrapping<Sum>: AddAssign,
{
    let mut folded = vec![Wrapping(Sum::default()); cells.len() / GROUP];
    for (sum, heads) in folded.iter_mut().zip(cells.as_chunks::<GROUP>().0) {
        for &head in heads {
            *sum += Wrapping(head.into());
        }
    }
    for tails in cells.chunks_exact(cells.len() / GROUP) {
        for (sum, &tail) in folded.iter_mut().zip(tails) {
            *sum += Wrapping(tail.into());
        }
    }
    folded.into_iter().map(|sum| sum.0).collect()
}
