//! Finds close pairs by sorting points into the cells of a grid.

use entrospec_procedures::testu01::uniforms::{Grid, Search};
use entrospec_procedures::testu01::{Halt, Words};

use crate::Simd;
use crate::simd::{at_level, prefetch};
use crate::table::Table;
use crate::testu01::piles::{Piles, Pool};

const WORD_VALUES: f64 = (1u64 << 32) as f64;
/// An entry holds a cell, then a bit for each wall that the point crossed to be there, then the point's number.
const CELL_SHIFT: u32 = Grid::POINT_BITS + Grid::MOST_AXES as u32;
const POINT: u64 = (1 << Grid::POINT_BITS) - 1;
const WALLS: u64 = (1 << CELL_SHIFT) - 1 - POINT;
/// A pair's points are fetched so many pairs before they are measured.
const AHEAD: usize = 16;

pub fn distances(
    simd: Simd,
    words: &mut Words,
    search: Search,
    replications: u64,
) -> Result<Vec<Vec<f64>>, Halt> {
    let Grid { axes, cells_per_axis, most_entries, most_comparisons } = search.grid;
    let (mut coordinates, mut pool) =
        (Table::zeroed(search.points * search.dimension), Pool::new(most_entries));
    // There are far fewer piles than cells, or one cell to a pile, so no cell is split.
    let last_entry = (cells_per_axis.pow(axes as u32).max(Pool::MOST_PILES as u64) - 1) << CELL_SHIFT;
    let (mut piles, mut entries) = (Piles::new(&pool, last_entry), Vec::new());
    let replicate = |_| {
        let (mut filled, mut room) = (0, Some(most_entries));
        words.each_block(search.points as u64, search.dimension, |block| {
            let points = &mut coordinates[filled..][..block.len()];
            at_level!(simd, {
                points
                    .iter_mut()
                    .zip(block)
                    .for_each(|(coordinate, word)| *coordinate = word << search.dropped);
                room = room
                    .and_then(|room| enter(search, filled / search.dimension, points, room, &mut entries));
                if room.is_some() {
                    piles.deal(&mut pool, entries.iter().copied());
                }
            });
            filled += block.len();
        })?;
        let (mut allowed, mut distances) = (room.map(|_| most_comparisons), Vec::new());
        piles.drain_sorted(&mut pool, |_, entries| {
            allowed = allowed.and_then(|allowed| {
                at_level!(simd, compare(search, &coordinates, entries, allowed, &mut distances))
            });
        });
        allowed
            .map(|_| distances)
            .ok_or_else(|| Halt::BadData("its points crowd together more than chance allows".into()))
    };
    (0..replications).map(replicate).collect()
}

/// The radius in steps of a coordinate, rounded up.
fn reach(search: Search) -> u32 {
    (search.radius * WORD_VALUES) as u32 + 1
}

/// The entries of the points numbered from `first`. Returns the room that they leave, if they fit.
#[inline(always)]
fn enter(
    search: Search,
    first: usize,
    coordinates: &[u32],
    room: usize,
    entries: &mut Vec<u64>,
) -> Option<usize> {
    let Grid { axes, cells_per_axis, .. } = search.grid;
    let (reach, cell) = (reach(search), |coordinate: u32| (u64::from(coordinate) * cells_per_axis) >> 32);
    entries.clear();
    entries.extend((0..(coordinates.len() / search.dimension) as u64).map(|number| first as u64 + number));
    let mut stride = 1u64 << CELL_SHIFT;
    for axis in 0..axes {
        // Each entry is copied behind the others, and the copy is kept if it crosses a wall.
        let (count, mut copied) = (entries.len(), 0);
        entries.resize(2 * count, 0);
        let (originals, copies) = entries.split_at_mut(count);
        for entry in originals {
            let coordinate = coordinates[((*entry & POINT) as usize - first) * search.dimension + axis];
            let (own, beyond) = (cell(coordinate), cell(coordinate.wrapping_add(reach)));
            copies[copied] = (*entry + beyond * stride) | 1 << Grid::POINT_BITS << axis;
            copied += usize::from(beyond != own);
            *entry += own * stride;
        }
        room.checked_sub(count + copied)?;
        entries.truncate(count + copied);
        stride = stride.wrapping_mul(cells_per_axis);
    }
    room.checked_sub(entries.len())
}

/// Adds the distances within the cells of sorted `entries`. Returns the comparisons still allowed, unless a limit is passed.
#[inline(always)]
fn compare(
    search: Search,
    coordinates: &[u32],
    entries: &[u64],
    mut allowed: u64,
    distances: &mut Vec<f64>,
) -> Option<u64> {
    let reach = reach(search);
    let point = |entry: u64| &coordinates[(entry & POINT) as usize * search.dimension..][..search.dimension];
    let mut measure = |[a, b]: [u64; 2]| {
        let offsets = point(a).iter().zip(point(b)).map(|(a, b)| (a.wrapping_sub(*b) as i32).unsigned_abs());
        if offsets.clone().fold(0, u32::max) < reach {
            distances.extend(Some(norm(search.norm, offsets)).filter(|&distance| distance < search.radius));
        }
        (distances.len() <= search.most_pairs).then_some(())
    };
    // The later entry of each pair that shares a cell and is `back` places apart. Lists spare the branches.
    let (mut later, mut pairs) = (Vec::from_iter(1..entries.len() as u32), vec![0; entries.len()]);
    let mut back = 1;
    while !later.is_empty() {
        let (mut kept, mut paired) = (0, 0);
        let pair = |place: u32| [entries[place as usize], entries[(place - back) as usize]];
        for index in 0..later.len() {
            let place = later[index];
            let [a, b] = pair(place);
            let shares_cell = (a ^ b) >> CELL_SHIFT == 0;
            allowed = allowed.checked_sub(shares_cell.into())?;
            (later[kept], pairs[paired]) = (place, place);
            kept += usize::from(shares_cell & (place > back));
            // Two points that crossed the same wall also meet before it.
            paired += usize::from(shares_cell & (a & b & WALLS == 0));
        }
        for (index, &place) in pairs[..paired].iter().enumerate() {
            for entry in pair(pairs[(index + AHEAD).min(paired - 1)]) {
                prefetch(point(entry), 0);
                prefetch(point(entry), search.dimension - 1);
            }
            measure(pair(place))?;
        }
        later.truncate(kept);
        back += 1;
    }
    Some(allowed)
}

fn norm(power: u32, offsets: impl Iterator<Item = u32>) -> f64 {
    let offsets = offsets.map(|offset| f64::from(offset) / WORD_VALUES);
    match power {
        0 => offsets.fold(0.0, f64::max),
        _ => offsets.map(|offset| offset.powi(power as i32)).sum::<f64>().powf(1.0 / f64::from(power)),
    }
}
