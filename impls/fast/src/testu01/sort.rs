//! Sorts large arrays of integers: quickest on keys that are spread evenly over some range, and right on any. An
//! array holds fewer than 2^32 keys.

use crate::table::Table;

/// Up to this many keys are sorted within the second-level cache.
const CACHED: usize = 1 << 15;
const MOST_PART_BITS: u32 = 11;
/// Insertion orders a bin of up to this many keys.
const FEW: usize = 24;

/// Holds 8 bytes for each key. Keep one for all replications: fresh memory costs as much as a pass.
pub struct Sorter {
    spare: Table<u64>,
}

impl Sorter {
    pub fn new(length: usize) -> Self {
        Self { spare: Table::zeroed(length) }
    }

    pub fn sort(&mut self, keys: &mut [u64]) {
        if keys.len() <= CACHED {
            return keys.sort_unstable();
        }
        sort_with(keys, &mut self.spare[..keys.len()]);
    }
}

/// Keys that do not fit the cache are sorted in place, so `spare` and `bins` stay small.
pub fn sort_pile<'a>(keys: &'a mut [u64], spare: &'a mut Vec<u64>, bins: &mut Vec<u32>) -> &'a [u64] {
    if keys.len() > CACHED {
        keys.sort_unstable();
        return keys;
    }
    spare.resize(keys.len(), 0);
    sort_cached(keys, spare, bins);
    spare
}

fn sort_with(keys: &mut [u64], spare: &mut [u64]) {
    let bits = (keys.len() / (CACHED / 8)).ilog2().min(MOST_PART_BITS);
    let (mut ends, mut bins) = (Vec::new(), Vec::new());
    if distribute(keys, spare, bits, &mut ends).is_none() {
        return;
    }
    let mut start = 0;
    for end in ends {
        let (from, to) = (&mut spare[start..end as usize], &mut keys[start..end as usize]);
        start = end as usize;
        if from.len() <= CACHED {
            sort_cached(from, to, &mut bins);
        } else {
            to.copy_from_slice(from);
            sort_with(to, from);
        }
    }
}

/// Moves keys into 2^`bits` equal bins of their range, and returns the size of the fullest. Moves nothing where all
/// are equal.
#[inline(always)]
fn distribute(from: &[u64], to: &mut [u64], bits: u32, ends: &mut Vec<u32>) -> Option<usize> {
    let (least, most) =
        from.iter().fold((u64::MAX, 0), |(least, most), &key| (key.min(least), key.max(most)));
    let shift = (most.checked_sub(least)?.checked_ilog2()? + 1).saturating_sub(bits);
    let bin = |key: u64| ((key - least) >> shift) as usize;
    ends.clear();
    ends.resize(bin(most) + 1, 0);
    let ends = ends.as_mut_slice();
    for &key in from {
        ends[bin(key)] += 1;
    }
    let (mut start, mut fullest) = (0, 0);
    for count in &mut *ends {
        fullest = fullest.max(*count);
        start += std::mem::replace(count, start);
    }
    for &key in from {
        let next = &mut ends[bin(key)];
        to[*next as usize] = key;
        *next += 1;
    }
    Some(fullest as usize)
}

/// With about one key to a bin, little is left for insertion to do.
fn sort_cached(from: &[u64], to: &mut [u64], ends: &mut Vec<u32>) {
    let Some(fullest) = distribute(from, to, from.len().max(1).ilog2() + 1, ends) else {
        return to.copy_from_slice(from);
    };
    if fullest > FEW {
        let mut start = 0;
        for &end in &*ends {
            if end as usize - start > FEW {
                to[start..end as usize].sort_unstable();
            }
            start = end as usize;
        }
    }
    insertion_sort(to);
}

/// The three largest keys so far are kept in order without a branch, so only a key that falls further costs one.
fn insertion_sort(keys: &mut [u64]) {
    let Some(first) = keys.first_chunk_mut::<3>() else { return keys.sort_unstable() };
    first.sort_unstable();
    let (mut top, mut settled) = (*first, 0);
    for at in 0..keys.len() - 3 {
        let mut key = keys[at + 3];
        for held in top.iter_mut().rev() {
            (key, *held) = (key.min(*held), key.max(*held));
        }
        let mut place = at;
        if key < settled {
            while place > 0 && keys[place - 1] > key {
                keys[place] = keys[place - 1];
                place -= 1;
            }
        }
        keys[place] = key;
        settled = settled.max(key);
    }
    let last = keys.len() - 3;
    keys[last..].copy_from_slice(&top);
}

#[cfg(test)]
mod tests {
    use entrospec_core::source::SplitMix64;

    use super::*;
    use crate::testu01::piles::{Piles, Pool, Repeats};

    #[test]
    fn any_spread_of_keys_agrees_with_the_standard_sort() {
        let shapes: [fn(u64) -> u64; 6] = [
            |x| x,
            |_| u64::MAX,
            |x| x % 5,
            |x| x >> (x % 64),
            |x| (x % 100_000) << 40,
            |x| x & x << 7 & x << 19,
        ];
        let (mut random, mut sorter) = (SplitMix64(1), Sorter::new(200_000));
        for (shape, length) in shapes.iter().flat_map(|shape| [0, 2, 1000, 200_000].map(|n| (shape, n))) {
            let mut keys = Vec::from_iter((0..length).map(|_| shape(random.next_word())));
            let (mut expected, mut pool, mut drained) = (keys.clone(), Pool::new(length), Vec::new());
            expected.sort_unstable();
            let mut piles = Piles::new(&pool, expected.last().copied().unwrap_or(0));
            let mut repeats = Repeats::new(&pool);
            piles.deal(&mut pool, keys.iter().copied());
            piles.drain_sorted(&mut pool, |pool, keys| {
                drained.extend_from_slice(keys);
                repeats.add(pool, keys.iter().copied());
            });
            sorter.sort(&mut keys);
            assert!(keys == expected && drained == expected);
            expected.dedup();
            assert_eq!(repeats.take(&mut pool) as usize, length - expected.len());
        }
    }
}
