//! What earlier blocks tell of a block: their bits as context, and counters' carries.

use entrospec_core::bits::BitString;
use entrospec_core::record::wide::Term;
use rayon::prelude::*;

use super::standard_errors;
use crate::wide::columns::Columns;

/// The blocks that hold this many bits, and at least one, are searched in full.
const NEAR_BITS: usize = 32;
/// The blocks that hold this many, and at least two, are searched for pairs and exact relations.
const FAR_BITS: usize = 128;
/// Each bit is compared with itself this far back; beyond `SHORT_LAG`, on `LONG_LAG_ROWS` rows only.
const LONGEST_LAG: usize = 1024;
const SHORT_LAG: usize = 16;
const LONG_LAG_ROWS: usize = 4096;

/// How many blocks back each search goes.
pub struct Depths {
    pub near: usize,
    pub far: usize,
    pub own: usize,
}

impl Depths {
    pub fn new(width: usize, rows: usize) -> Self {
        let own = (rows / 16).min(LONGEST_LAG);
        Self { near: NEAR_BITS.div_ceil(width).min(own), far: FAR_BITS.div_ceil(width).max(2).min(own), own }
    }
}

/// The block's bits, less any carries, and then the context. The first blocks, which lack a past, are left out.
pub struct Past<'a> {
    pub columns: Columns<'a>,
    pub terms: Vec<Term>,
    /// The columns before the far context.
    pub near: usize,
    /// For each bit that a counter in the context rests on, the change that is nearly always the same.
    steady: Vec<BitString>,
}

impl<'a> Past<'a> {
    pub fn new(blocks: &Columns<'a>) -> Self {
        let (width, rows) = (blocks.width(), blocks.rows());
        let depths = Depths::new(width, rows);
        let carries = carries(blocks);
        let term = |bit: usize, lag: usize| Term { bit: bit + 1, lag, carry_from: None };
        let block = |lag: usize| (0..width).map(move |bit| term(bit, lag));

        let residual =
            |bit: usize| Term { carry_from: carries[bit].from.map(|(from, _)| from + 1), ..term(bit, 0) };
        let mut terms: Vec<Term> = (0..width).map(residual).collect();
        // A counter's bit is known before its block arrives, and so may predict the others.
        terms.extend(
            (0..width)
                .filter(|&bit| carries[bit].from.is_some() && carries[root(&carries, bit)].is_steady)
                .map(|bit| term(bit, 0)),
        );
        terms.extend((1..=depths.near).flat_map(block));
        let echoes: Vec<Option<usize>> =
            blocks.bits.par_iter().map(|column| echo(blocks, column, &depths)).collect();
        terms.extend((0..width).filter_map(|bit| Some(term(bit, echoes[bit]?))));
        let near = terms.len();
        terms.extend(
            (depths.near + 1..=depths.far)
                .flat_map(block)
                .filter(|term| echoes[term.bit - 1] != Some(term.lag)),
        );

        let history = terms.iter().map(|term| term.lag).max().unwrap_or(0);
        let lagged = |bit: usize, lag: usize| blocks.bits[bit].slice(history - lag..rows - lag);
        let column = |term: &Term| match (term.bit - 1, term.carry_from.and(carries[term.bit - 1].from)) {
            (bit, None) => lagged(bit, term.lag),
            (bit, Some((from, rises))) => {
                let carry = edges(&lagged(from, 1), &lagged(from, 0), rises);
                blocks.with(vec![lagged(bit, 0), lagged(bit, 1), carry]).xor(&[0, 1, 2])
            }
        };
        let columns = blocks.with(terms.par_iter().map(column).collect());
        let counters = terms[width..].iter().take_while(|term| term.lag == 0).map(|term| term.bit - 1);
        let flips = |bit: usize| blocks.with(vec![lagged(bit, 0), lagged(bit, 1)]).xor(&[0, 1]);
        let steady =
            counters.flat_map(|bit| [columns.bits[bit].clone(), flips(root(&carries, bit))]).collect();
        Self { columns, terms, near, steady }
    }

    /// The rows, if any, in which a counter in the context took an unusual step.
    pub fn unforeseen(&self) -> Option<BitString> {
        let (steady, rows) = (self.columns.with(self.steady.clone()), self.columns.rows());
        let mut words = vec![0; self.columns.words()];
        for (index, change) in steady.bits.iter().enumerate() {
            let usual = if steady.excess(&[index]) > 0 { u64::MAX } else { 0 };
            words.iter_mut().zip(change.words()).for_each(|(word, change)| *word |= change ^ usual);
        }
        Some(BitString::from_words(words, rows))
            .filter(|unusual| unusual.words().iter().any(|&word| word != 0))
    }
}

/// The rows in which a bit rises, or those in which it falls.
fn edges(before: &BitString, now: &BitString, rises: bool) -> BitString {
    let (low, high) = if rises { (before, now) } else { (now, before) };
    BitString::from_words(
        low.words().iter().zip(high.words()).map(|(low, high)| !low & high).collect(),
        now.len(),
    )
}

#[derive(Clone, Copy)]
struct Carry {
    /// The bit whose rises, or falls, say when this one flips.
    from: Option<(usize, bool)>,
    /// It nearly always flips, or nearly never.
    is_steady: bool,
}

fn root(carries: &[Carry], mut bit: usize) -> usize {
    while let Some((from, _)) = carries[bit].from {
        bit = from;
    }
    bit
}

/// Whatever a counter's step, the carry out of a bit is that it fell, or that it did not rise. So each bit of a
/// counter follows from the one below, wherever the two lie in the block.
fn carries(blocks: &Columns) -> Vec<Carry> {
    let (width, rows) = (blocks.width(), blocks.rows());
    let steps = |bit: usize| [0..rows - 1, 1..rows].map(|rows| blocks.bits[bit].slice(rows));
    let pairs = blocks.with((0..width).flat_map(steps).collect()).thinned(64);
    let changes = |bit: usize| {
        let [before, now] = [&pairs.bits[2 * bit], &pairs.bits[2 * bit + 1]];
        [pairs.xor(&[2 * bit, 2 * bit + 1]), edges(before, now, false), edges(before, now, true)]
    };
    let changes = blocks.with((0..width).flat_map(changes).collect());
    let sampled = changes.rows() as u64;
    let misses = |columns: &[usize]| (sampled - changes.excess(columns).unsigned_abs()) / 2;

    let mut links = Vec::new();
    for bit in 0..width {
        let alone = misses(&[3 * bit]);
        for (from, rises) in
            (0..width).filter(|&from| from != bit).flat_map(|from| [(from, false), (from, true)])
        {
            let left = misses(&[3 * bit, 3 * from + 1 + usize::from(rises)]);
            // A copy of a bit leaves half of its flips unexplained, and is a parity.
            if alone >= 12 && 4 * left <= alone && 10 * left <= sampled {
                links.push((left, bit, from, rises));
            }
        }
    }
    links.sort_unstable();
    let mut carries: Vec<Carry> =
        (0..width).map(|bit| Carry { from: None, is_steady: 64 * misses(&[3 * bit]) <= sampled }).collect();
    for (_, bit, from, rises) in links {
        if carries[bit].from.is_none() && root(&carries, from) != bit {
            carries[bit].from = Some((from, rises));
        }
    }
    carries
}

/// The lag, past the near ones, at which a bit best predicts itself, if it clearly does.
fn echo(blocks: &Columns, column: &BitString, depths: &Depths) -> Option<usize> {
    let margin = standard_errors((blocks.width() * depths.own) as f64);
    let bias = |columns: &[&[u64]], rows: usize| {
        (2.0 * blocks.kernels.odd_rows(columns) as f64 / rows as f64 - 1.0).abs()
    };
    let mut best = (bias(&[column.words()], column.len()), None);
    for (lags, most_rows) in
        [(1..=SHORT_LAG.min(depths.own), usize::MAX), (SHORT_LAG + 1..=depths.own, LONG_LAG_ROWS)]
    {
        let first = *lags.end();
        let rows = (column.len() - first).min(most_rows);
        let now = column.slice(first..first + rows);
        let mut to_beat = best.0.max(bias(&[now.words()], rows)) + margin / (rows as f64).sqrt();
        for lag in lags {
            let found = bias(&[now.words(), column.slice(first - lag..first - lag + rows).words()], rows);
            if found > to_beat {
                (best, to_beat) = ((found, Some(lag)), found);
            }
        }
    }
    best.1.filter(|&lag| lag > depths.near)
}
