//! Deals keys into piles as they are made, so that they go to memory once and all other work is on one pile, in the
//! cache. Quickest on keys that are spread evenly, and right on any. There are fewer than 2^31 keys.

use super::sort::sort_pile;
use crate::simd::prefetch;
use crate::table::Table;

const PAGE: usize = 256;
/// Keys in a line of the cache.
const LINE: usize = 8;
/// A pile of evenly spread keys has from this many to twice as many, until there are `MOST_PILES`.
const PILE: usize = 1 << 13;
/// Two bits a slot, and so few keys share one that sorting those costs little.
const SLOTS_PER_KEY: usize = 16;

/// The pages of up to two sets of piles, of which one may fill as the other empties.
pub struct Pool {
    keys: Table<u64>,
    free: Vec<u32>,
    piles: usize,
    size: usize,
}

impl Pool {
    pub const MOST_PILES: usize = 1 << 11;

    pub fn new(size: usize) -> Self {
        let piles = (1 << (size / PILE).max(2).ilog2()).min(Self::MOST_PILES);
        let pages = size.div_ceil(PAGE) + 2 * piles;
        let free = (0..pages).rev().map(|page| (page * PAGE) as u32).collect();
        Self { keys: Table::zeroed(pages * PAGE), free, piles, size }
    }
}

/// Each holds an equal part of the keys' range, in pages that it takes as it grows.
pub struct Piles {
    shift: u32,
    ends: Vec<u32>,
    pages: Vec<Vec<u32>>,
}

impl Piles {
    pub fn new(pool: &Pool, greatest_key: u64) -> Self {
        let shift = (u64::BITS - greatest_key.leading_zeros()).saturating_sub(pool.piles.ilog2());
        Self { shift, ends: vec![0; pool.piles], pages: vec![Vec::new(); pool.piles] }
    }

    #[inline(always)]
    pub fn deal(&mut self, pool: &mut Pool, keys: impl IntoIterator<Item = u64>) {
        let (ends, held, shift) = (self.ends.as_mut_slice(), &mut *pool.keys, self.shift);
        for key in keys {
            let pile = (key >> shift) as usize;
            let mut end = ends[pile];
            if (end as usize).is_multiple_of(PAGE) {
                end = turn_page(&mut pool.free, &mut self.pages[pile]);
            }
            held[end as usize] = key;
            ends[pile] = end + 1;
            prefetch(held, end as usize + LINE);
        }
    }

    fn pages<'a>(&self, pool: &'a Pool, pile: usize) -> impl Iterator<Item = &'a [u64]> {
        let (pages, end) = (&self.pages[pile], self.ends[pile] as usize);
        let lengths =
            (1..=pages.len()).map(move |nth| if nth == pages.len() { (end - 1) % PAGE + 1 } else { PAGE });
        pages.iter().zip(lengths).map(|(&start, length)| &pool.keys[start as usize..][..length])
    }

    fn release(&mut self, pool: &mut Pool, pile: usize) {
        pool.free.append(&mut self.pages[pile]);
        self.ends[pile] = 0;
    }

    /// Empties the piles, and shows their keys in rising order, some at a time.
    pub fn drain_sorted(&mut self, pool: &mut Pool, mut visit: impl FnMut(&mut Pool, &[u64])) {
        let (mut keys, mut spare, mut bins) = (Vec::new(), Vec::new(), Vec::new());
        for pile in 0..pool.piles {
            keys.clear();
            keys.reserve_exact(self.pages[pile].len() * PAGE);
            self.pages(pool, pile).for_each(|page| keys.extend_from_slice(page));
            self.release(pool, pile);
            if !keys.is_empty() {
                visit(pool, sort_pile(&mut keys, &mut spare, &mut bins));
            }
        }
    }
}

#[cold]
fn turn_page(free: &mut Vec<u32>, pages: &mut Vec<u32>) -> u32 {
    let page = free.pop().expect("the pool has room for all of its keys");
    pages.push(page);
    page
}

/// Counts the keys less the distinct ones.
pub struct Repeats(Piles);

impl Repeats {
    pub fn new(pool: &Pool) -> Self {
        Self(Piles::new(pool, u64::MAX))
    }

    /// Keys are scrambled, one to one, so that only repeats make a pile large.
    #[inline(always)]
    pub fn add(&mut self, pool: &mut Pool, keys: impl Iterator<Item = u64>) {
        self.0.deal(pool, keys.map(|key| (key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)));
    }

    /// Of the keys since the last call.
    #[inline(always)]
    pub fn take(&mut self, pool: &mut Pool) -> u64 {
        let slots = (SLOTS_PER_KEY * pool.size / pool.piles).next_power_of_two().max(32);
        let (shift, mask) = (self.0.shift - slots.ilog2(), slots / 32 - 1);
        // The low half of a word marks the slots that hold a key, and the high half those that hold more.
        let place = |key: u64| ((key >> shift >> 5) as usize & mask, 1u64 << ((key >> shift) % 32));
        let (mut marks, mut suspects, mut repeats) = (vec![0u64; slots / 32], Vec::new(), 0);
        let (marks, mut found) = (&mut marks[..=mask], [0; PAGE]);
        for pile in 0..pool.piles {
            let held = &*pool.keys;
            marks.fill(0);
            for page in self.0.pages(pool, pile) {
                for &key in page {
                    let (word, bit) = place(key);
                    marks[word] |= bit | (marks[word] & bit) << 32;
                }
            }
            let (mut room, mut next_pages) = (4 * PILE, self.0.pages.get(pile + 1).into_iter().flatten());
            for page in self.0.pages(pool, pile) {
                let (mut count, ahead) = (0, next_pages.next().map_or(0, |&start| start as usize));
                for (index, &key) in (ahead..).zip(page) {
                    prefetch(held, index);
                    let (word, bit) = place(key);
                    found[count % PAGE] = key;
                    count += usize::from(marks[word] >> 32 & bit != 0);
                }
                suspects.extend_from_slice(&found[..count]);
                if suspects.len() > room {
                    repeats += remove_repeats(&mut suspects);
                    room = room.max(2 * suspects.len());
                }
            }
            repeats += remove_repeats(&mut suspects);
            suspects.clear();
            self.0.release(pool, pile);
        }
        repeats
    }
}

fn remove_repeats(keys: &mut Vec<u64>) -> u64 {
    let length = keys.len();
    keys.sort_unstable();
    keys.dedup();
    (length - keys.len()) as u64
}
