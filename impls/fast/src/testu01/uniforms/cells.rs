//! The cells that points fall in, and what is counted of them.

use std::iter::once;

use entrospec_procedures::testu01::uniforms::{Digits, Layout, Points, Squares};
use entrospec_procedures::testu01::{Halt, Words};

use super::orders::RankOrders;
use super::streams::each_overlapping;
use crate::Simd;
use crate::simd::{at_level, prefetch};
use crate::table::Table;
use crate::testu01::piles::{Piles, Pool, Repeats};

/// A count is fetched so many points before it is needed.
const AHEAD: usize = 32;

pub fn squares(simd: Simd, words: &mut Words, points: Points) -> Result<Squares, Halt> {
    // Only the low bytes of the counts are touched often, so many more of them fit the cache.
    let (mut low, mut high) =
        (Table::<u8>::zeroed(points.cells() as usize), vec![0u32; points.cells() as usize]);
    each_cell(simd, words, points, |cells| {
        let low = &mut *low;
        for (index, &cell) in cells.iter().enumerate() {
            prefetch(low, cells.get(index + AHEAD).map_or(0, |&later| later as usize));
            let count = &mut low[cell as usize];
            *count = count.wrapping_add(1);
            if *count == 0 {
                high[cell as usize] += 1;
            }
        }
    })?;
    let siblings = if let Layout::Overlapping(base) = points.layout { base as usize } else { low.len() };
    let mut squares = Squares::default();
    for (low, high) in low.chunks(siblings).zip(high.chunks(siblings)) {
        let mut prefix = 0;
        for (&low, &high) in low.iter().zip(high) {
            let count = u64::from(high) << 8 | u64::from(low);
            squares.cells += u128::from(count).pow(2);
            prefix += count;
        }
        squares.prefixes += u128::from(prefix).pow(2);
    }
    Ok(squares)
}

pub fn collisions(simd: Simd, words: &mut Words, points: Points, replications: u64) -> Result<u64, Halt> {
    let mut pool = Pool::new(points.count as usize);
    let mut repeats = Repeats::new(&pool);
    let replicate = |_| {
        each_cell(simd, words, points, |cells| {
            at_level!(simd, repeats.add(&mut pool, cells.iter().copied()))
        })?;
        Ok(at_level!(simd, repeats.take(&mut pool)))
    };
    (0..replications).map(replicate).sum()
}

pub fn equal_spacings(simd: Simd, words: &mut Words, points: Points, replications: u64) -> Result<u64, Halt> {
    let (mut pool, last_cell) = (Pool::new(points.count as usize), (points.cells() - 1) as u64);
    let (mut piles, mut repeats) = (Piles::new(&pool, last_cell), Repeats::new(&pool));
    let replicate = |_| {
        each_cell(simd, words, points, |cells| {
            at_level!(simd, piles.deal(&mut pool, cells.iter().copied()))
        })?;
        let (mut least, mut greatest) = (0, None);
        piles.drain_sorted(&mut pool, |pool, cells| {
            match greatest.replace(cells[cells.len() - 1]) {
                Some(before) => repeats.add(pool, once(cells[0] - before)),
                None => least = cells[0],
            }
            at_level!(simd, repeats.add(pool, cells.windows(2).map(|pair| pair[1] - pair[0])));
        });
        let around = greatest.map(|greatest| (last_cell - greatest + least).wrapping_add(1));
        repeats.add(&mut pool, around.into_iter());
        Ok(at_level!(simd, repeats.take(&mut pool)))
    };
    (0..replications).map(replicate).sum()
}

/// Shows the points' cells in blocks.
fn each_cell(
    simd: Simd,
    words: &mut Words,
    points: Points,
    mut visit: impl FnMut(&[u64]),
) -> Result<(), Halt> {
    let Points { count, dimension, layout, .. } = points;
    let mut cells = Vec::new();
    let mut number = |block: &[u32], count: usize| {
        cells.resize(count, 0);
        simd.run(
            #[inline(always)]
            || number_cells(simd, points, block, &mut cells),
        );
        visit(&cells);
    };
    let Layout::Overlapping(_) = layout else {
        return words.each_block(count, dimension, |block| number(block, block.len() / dimension));
    };
    let overlap = dimension - 1;
    let first = words.peek(overlap)?[..overlap].to_vec();
    each_overlapping(words, count - overlap as u64, overlap, |block| number(block, block.len() - overlap))?;
    number(&[words.take(overlap)?, &first].concat(), overlap);
    Ok(())
}

#[inline(always)]
fn number_cells(simd: Simd, points: Points, block: &[u32], cells: &mut [u64]) {
    let Points { dimension, dropped, layout, .. } = points;
    let append = |base: u64| {
        move |cell: u64, &word: &u32| cell.wrapping_mul(base).wrapping_add(Digits { dropped, base }.of(word))
    };
    match layout {
        Layout::HighFirst(base) => {
            for (cell, tuple) in cells.iter_mut().zip(block.chunks_exact(dimension)) {
                *cell = tuple.iter().fold(0, append(base));
            }
        }
        Layout::LowFirst(base) => {
            for (cell, tuple) in cells.iter_mut().zip(block.chunks_exact(dimension)) {
                *cell = tuple.iter().rfold(0, append(base));
            }
        }
        Layout::Overlapping(base) if base.is_power_of_two() => {
            let (bits, last) = (base.ilog2(), (points.cells() - 1) as u64);
            let mut window = block[..dimension - 1].iter().fold(0, append(base));
            for (cell, &word) in cells.iter_mut().zip(&block[dimension - 1..]) {
                window = window << bits | u64::from(word << dropped) >> (32 - bits);
                *cell = window & last;
            }
        }
        Layout::Overlapping(base) => {
            let (digits, all) = (Digits { dropped, base }, points.cells() as u64);
            let mut cell = block[..dimension].iter().fold(0, append(base));
            cells[0] = cell;
            for ((next, &leaving), &entering) in cells[1..].iter_mut().zip(block).zip(&block[dimension..]) {
                *next = digits.of(entering).wrapping_sub(digits.of(leaving).wrapping_mul(all));
            }
            for next in &mut cells[1..] {
                cell = cell.wrapping_mul(base).wrapping_add(*next);
                *next = cell;
            }
        }
        Layout::Order => simd.run_generic(RankOrders { tuples: block, dimension, dropped, ranks: cells }),
    }
}
