//! The power spectrum of a pair of +-1 sequences, whose length is a power of two from 32.
//!
//! Each SIMD lane holds the bins that are alike modulo 8, which tables give straight from the bits. From there on
//! no step crosses lanes, and the bins are left in the order in which they come. That is nearly twice as quick
//! as a library's transform, which must move every point into place.

use std::array::from_fn;

use entrospec_core::bits::BitString;
use pulp::bytemuck::cast;
use rustfft::num_complex::Complex64;

use crate::sp800_22::{root_of_unity, subset_sums};
use entrospec_core::bits::swap_corners;

pub const LANES: usize = 8;

type Reals = [f32; LANES];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Points {
    re: Reals,
    im: Reals,
}

/// A stretch of the signal that one step splits in four.
struct Split {
    start: usize,
    quarter: usize,
}

pub struct Strands {
    /// The transform of each column of 8 bits.
    columns: Vec<Points>,
    /// Where the signal's length is no power of 4, the root that first splits it in two.
    halving: Option<Points>,
    /// Depth first, so that most work stays in the first-level cache.
    splits: Vec<Split>,
    /// For each split, a root of unity, its square and its cube.
    roots: Vec<[Points; 3]>,
    signal: Vec<Points>,
    norms: Vec<Reals>,
    /// The bin of each place's first lane.
    pub bins: Vec<usize>,
}

impl Strands {
    pub fn new(len: usize) -> Self {
        let (width, turn) =
            (len / LANES, |row: usize, lane: usize| root_of_unity((row * lane) as u64, LANES));
        let lanes: [_; LANES] = from_fn(|lane| {
            let roots = (0..LANES).rev().map(|row| turn(row, lane));
            subset_sums(-roots.clone().sum::<Complex64>(), roots.map(|root| 2.0 * root))
        });
        let halves = width.ilog2() % 2 == 1;
        let mut strands = Self {
            columns: (0..256).map(|column| Points::of(|lane| lanes[lane][column])).collect(),
            halving: halves.then(|| Points::of(|lane| root_of_unity(lane as u64, 2 * LANES))),
            splits: Vec::new(),
            roots: Vec::new(),
            signal: vec![Points::ZERO; width],
            norms: vec![[0.0; LANES]; width],
            bins: Vec::new(),
        };
        let parts = 1 + usize::from(halves);
        (0..parts).for_each(|part| strands.plan(part * LANES, width / parts, len));
        strands
    }

    /// The next `size` places hold the sequence modulo z^`size` - w^(`size` (`bin` + lane)), for w a `len`-th root of 1.
    fn plan(&mut self, bin: usize, size: usize, len: usize) {
        if size == 1 {
            return self.bins.push(bin);
        }
        let root =
            |power: usize| Points::of(|lane| root_of_unity((power * (bin + lane)) as u64, 4 * len / size));
        self.splits.push(Split { start: self.bins.len(), quarter: size / 4 });
        self.roots.push([1, 2, 3].map(root));
        (0..4).for_each(|part| self.plan(bin + part * len / size, size / 4, len));
    }

    /// The first sequence is the real part. The second, if there is one, starts at `second` and is the imaginary.
    #[inline(always)]
    pub fn add_powers(&mut self, bits: &BitString, second: Option<usize>, powers: &mut [[f64; LANES]]) {
        self.fill(bits, second);
        if let Some(root) = self.halving {
            let (low, high) = self.signal.split_at_mut(self.bins.len() / 2);
            for (low, high) in low.iter_mut().zip(high) {
                [*low, *high] = low.plus_minus(high.times(root));
            }
        }
        for (&Split { start, quarter }, roots) in self.splits.iter().zip(&self.roots) {
            if quarter == 1 {
                let points =
                    split(*self.signal[start..].first_chunk().expect("a split has four parts"), roots);
                for (norms, Points { re, im }) in self.norms[start..][..4].iter_mut().zip(points) {
                    *norms = from_fn(|lane| re[lane] * re[lane] + im[lane] * im[lane]);
                }
                continue;
            }
            let (low, high) = self.signal[start..][..4 * quarter].split_at_mut(2 * quarter);
            let ((a, b), (c, d)) = (low.split_at_mut(quarter), high.split_at_mut(quarter));
            for ((a, b), (c, d)) in a.iter_mut().zip(b).zip(c.iter_mut().zip(d)) {
                [*a, *b, *c, *d] = split([*a, *b, *c, *d], roots);
            }
        }
        for (power, &norm) in powers.as_flattened_mut().iter_mut().zip(self.norms.as_flattened()) {
            *power += f64::from(norm);
        }
    }

    #[inline(always)]
    fn fill(&mut self, bits: &BitString, second: Option<usize>) {
        static SILENCE: [Points; 256] = [Points::ZERO; 256];
        let (width, first_table) = (self.signal.len(), &self.columns[..256]);
        let (second, second_table) = second.map_or((0, &SILENCE[..]), |second| (second, first_table));
        for (first, signal) in (0..).step_by(64).zip(self.signal.chunks_mut(64)) {
            let (real, imaginary) =
                (byte_columns(bits, first, width), byte_columns(bits, second + first, width));
            for (byte, signal) in (0..8).rev().zip(signal.chunks_mut(8)) {
                for (row, points) in (0..8).zip(signal) {
                    let turned = second_table[usize::from(imaginary[row][byte])];
                    *points = first_table[usize::from(real[row][byte])].plus_minus_turned(turned)[0];
                }
            }
        }
    }
}

/// Byte `7 - j` of row `i` holds the bits at `first + 8 j + i` of 8 rows of `width` bits, the first highest.
#[inline(always)]
fn byte_columns(bits: &BitString, first: usize, width: usize) -> [[u8; 8]; 8] {
    let mut rows = [0; 8];
    for (index, row) in rows.iter_mut().enumerate() {
        *row = bits.window(first + index * width);
    }
    swap_corners::<4>(&mut rows);
    swap_corners::<2>(&mut rows);
    swap_corners::<1>(&mut rows);
    cast(rows.map(u64::to_le))
}

#[inline(always)]
fn split([a, b, c, d]: [Points; 4], roots: &[Points; 3]) -> [Points; 4] {
    let [even_sum, even_difference] = a.plus_minus(c.times(roots[1]));
    let [odd_sum, odd_difference] = b.times(roots[0]).plus_minus(d.times(roots[2]));
    let [first, third] = even_sum.plus_minus(odd_sum);
    let [fourth, second] = even_difference.plus_minus_turned(odd_difference);
    [first, second, third, fourth]
}

impl Points {
    const ZERO: Self = Self { re: [0.0; LANES], im: [0.0; LANES] };

    fn of(point: impl Fn(usize) -> Complex64) -> Self {
        let points: [_; LANES] = from_fn(point);
        Self { re: points.map(|point| point.re as f32), im: points.map(|point| point.im as f32) }
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        Self {
            re: from_fn(|lane| self.re[lane] * other.re[lane] - self.im[lane] * other.im[lane]),
            im: from_fn(|lane| self.re[lane] * other.im[lane] + self.im[lane] * other.re[lane]),
        }
    }

    #[inline(always)]
    fn plus_minus(self, other: Self) -> [Self; 2] {
        let sum = |a: Reals, b: Reals| from_fn(|lane| a[lane] + b[lane]);
        let difference = |a: Reals, b: Reals| from_fn(|lane| a[lane] - b[lane]);
        [
            Self { re: sum(self.re, other.re), im: sum(self.im, other.im) },
            Self { re: difference(self.re, other.re), im: difference(self.im, other.im) },
        ]
    }

    /// With `other` times i.
    #[inline(always)]
    fn plus_minus_turned(self, other: Self) -> [Self; 2] {
        self.plus_minus(Self { re: other.im.map(|part| -part), im: other.re })
    }
}
