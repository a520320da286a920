//! The longest match among points: hashing leaves the few points that may share a cell, and those are sorted.

use std::cmp::Ordering;

use crate::Simd;
use crate::simd::at_level;
use crate::table::Table;

const CELLS_PER_POINT: usize = 8;
const SORTED_AT_ONCE: usize = 2048;

#[derive(Clone, Copy)]
pub struct Points<'a> {
    pub coordinates: &'a [u32],
    pub dimensions: usize,
    pub dropped: u32,
}

impl<'a> Points<'a> {
    pub fn longest_match(self, simd: Simd, known: u32) -> u32 {
        if known == 32 {
            return known;
        }
        // Random points have several pairs that share this many bits.
        let count = self.coordinates.len() / self.dimensions;
        let likely = (2 * count.ilog2()).saturating_sub(3) / self.dimensions as u32;
        let mut longest = known;
        for depth in (known + 1..=likely.clamp(known + 1, 32)).rev() {
            longest = self.longest_from(simd, depth, longest);
            if longest + 1 >= depth {
                break;
            }
        }
        longest
    }

    #[inline(always)]
    fn point(self, index: u32) -> &'a [u32] {
        &self.coordinates[index as usize * self.dimensions..][..self.dimensions]
    }

    /// The larger of `longest` and the longest match, if that has at least `depth` bits.
    ///
    /// Where many points share cells, those of a few cells are sorted first, and their match sets a new depth.
    fn longest_from(self, simd: Simd, depth: u32, mut longest: u32) -> u32 {
        let all = 0..(self.coordinates.len() / self.dimensions) as u32;
        let mut suspects = sharing_cells(simd, self.cells(simd, all.clone(), depth, 0), all);
        for round in 1.. {
            if suspects.len() <= SORTED_AT_ONCE {
                break;
            }
            let cells = self.cells(simd, suspects.iter().copied(), depth.max(longest + 1), round);
            let near_first = suspects
                .iter()
                .zip(cells.iter())
                .filter(|(_, cell)| *cell ^ cells[0] < SORTED_AT_ONCE as u32);
            let sample = near_first.map(|(&index, _)| index).take(SORTED_AT_ONCE).collect();
            longest = longest.max(self.longest_among(sample));
            if longest == 32 {
                return longest;
            }
            suspects = sharing_cells(simd, cells, suspects.into_iter());
        }
        longest.max(self.longest_among(suspects))
    }

    /// Points that share `depth` bits have the same cell. Which others do depends on the `round`.
    fn cells(
        self,
        simd: Simd,
        points: impl ExactSizeIterator<Item = u32>,
        depth: u32,
        round: u64,
    ) -> Table<u32> {
        let (shift, mask) = (64 - cell_count(points.len()).ilog2(), u32::MAX << (32 - depth) >> self.dropped);
        let mut cells = Table::zeroed(points.len());
        at_level!(simd, {
            for (cell, index) in cells.iter_mut().zip(points) {
                let mut hash = round << 32;
                for &coordinate in self.point(index) {
                    hash = (hash ^ u64::from(coordinate & mask))
                        .wrapping_mul(0x9E37_79B9_7F4A_7C15)
                        .rotate_left(32);
                }
                *cell = (hash.wrapping_mul(0xBF58_476D_1CE4_E5B9) >> shift) as u32;
            }
        });
        cells
    }

    /// In Morton's order the closest pair are neighbours.
    fn longest_among(self, mut points: Vec<u32>) -> u32 {
        points.sort_unstable_by(|&first, &second| self.compare(first, second).1);
        points.windows(2).map(|pair| self.compare(pair[0], pair[1]).0).fold(0, u32::max)
    }

    /// The bits that two points share, and their order by the first coordinate that shares no more.
    fn compare(self, first: u32, second: u32) -> (u32, Ordering) {
        let pairs = self.point(first).iter().zip(self.point(second));
        let kept = pairs.map(|(first, second)| (first << self.dropped, second << self.dropped));
        let shared = kept.map(|(first, second)| ((first ^ second).leading_zeros(), first.cmp(&second)));
        shared.min_by_key(|&(bits, _)| bits).unwrap_or((32, Ordering::Equal))
    }
}

fn cell_count(points: usize) -> usize {
    (CELLS_PER_POINT * points).next_power_of_two()
}

/// The points that are not alone in their cells.
fn sharing_cells(simd: Simd, mut cells: Table<u32>, points: impl Iterator<Item = u32>) -> Vec<u32> {
    // Two bits a cell: whether it holds a point, and whether it holds more.
    let (mut held, mut kept) = (Table::<u32>::zeroed(cell_count(cells.len()) / 16), 0);
    let (cells, held) = (&mut *cells, &mut *held);
    at_level!(simd, {
        for &cell in &*cells {
            let (word, bit) = (&mut held[cell as usize / 16], 1 << (cell % 16));
            *word |= bit | (*word & bit) << 16;
        }
        for (place, index) in points.enumerate() {
            let cell = cells[place];
            cells[kept] = index;
            kept += (held[cell as usize / 16] >> (16 + cell % 16) & 1) as usize;
        }
    });
    cells[..kept].to_vec()
}
