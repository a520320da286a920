//! The counts of a diagnosis, in one pass and bounded memory, however the capture is cut into pieces.

use entrospec_core::bits::BitString;
use entrospec_core::record::diagnosis::{Counts, Lags, WIDEST_WORD};

use super::Kernels;

pub const NEAR_LAGS: usize = 64;
pub const FAR_LAGS: usize = 2048;
const HISTORY_WORDS: usize = FAR_LAGS / 64;
const BLOCK_WORDS: usize = 1 << 10;
const BATCH_WORDS: usize = 1 << 15;
/// The far lags cost 32 times the near ones, so they are counted in the first blocks and then in every so many.
const FIRST_FAR_BLOCKS: u64 = 16;
const FAR_BLOCK_STRIDE: u64 = 251;
const MOST_SEGMENTS: u64 = 256;
const FIRST_SEGMENT_WORDS: u64 = 4;

pub struct Survey<'a> {
    kernels: &'a dyn Kernels,
    /// `HISTORY_WORDS` that were counted, or zeros, and then the bits that wait for a batch.
    pending: BitString,
    words: u64,
    /// The ones in each position of rows of so many words that every width divides one of them.
    columns: Vec<Vec<u64>>,
    near: Lags,
    far: Lags,
    segment_words: u64,
    segments: Vec<[u64; 2]>,
}

fn widths() -> impl Iterator<Item = usize> + Clone {
    WIDEST_WORD / 2 + 1..=WIDEST_WORD
}

impl<'a> Survey<'a> {
    pub fn new(kernels: &'a dyn Kernels) -> Self {
        let periods = widths().map(|width| width >> width.trailing_zeros());
        let is_needed = |&period: &usize| !periods.clone().any(|other| other > period && other % period == 0);
        let lags = |count| Lags { differing: vec![0; count], ..Lags::default() };
        Self {
            kernels,
            pending: BitString::from_words(Vec::new(), 64 * HISTORY_WORDS),
            words: 0,
            columns: periods.clone().filter(is_needed).map(|period| vec![0; 64 * period]).collect(),
            near: lags(NEAR_LAGS),
            far: lags(FAR_LAGS),
            segment_words: FIRST_SEGMENT_WORDS,
            segments: Vec::new(),
        }
    }

    pub fn feed(&mut self, bits: &BitString) {
        self.pending.append(bits);
        let whole_batches = (self.pending.len() / 64 - HISTORY_WORDS) / BATCH_WORDS;
        self.count(whole_batches * BATCH_WORDS);
    }

    pub fn finish(mut self) -> Counts {
        self.count(self.pending.len() / 64 - HISTORY_WORDS);
        let fold = |width: usize| {
            let columns = self.columns.iter().find(|columns| columns.len() % width == 0);
            let columns = columns.expect("every width has its period");
            (0..width).map(|position| columns.iter().skip(position).step_by(width).sum()).collect()
        };
        let positions = widths().map(fold).collect();
        let averaged = |lags: Lags| Lags { from_bias: lags.from_bias / lags.pairs.max(1) as f64, ..lags };
        Counts {
            bits: 64 * self.words,
            positions,
            near: averaged(self.near),
            far: averaged(self.far),
            segment_bits: 64 * self.segment_words,
            segments: self.segments,
        }
    }

    fn count(&mut self, words: usize) {
        if words == 0 {
            return;
        }
        let pending = std::mem::take(&mut self.pending);
        for first in (0..words).step_by(BATCH_WORDS) {
            let batch = &pending.words()[first..HISTORY_WORDS + words.min(first + BATCH_WORDS)];
            for columns in &mut self.columns {
                let phase = 64 * (self.words % (columns.len() / 64) as u64) as usize;
                columns.rotate_left(phase);
                self.kernels.add_columns(&batch[HISTORY_WORDS..], columns);
                columns.rotate_right(phase);
            }
            for start in (0..batch.len() - HISTORY_WORDS).step_by(BLOCK_WORDS) {
                let block = &batch[start..batch.len().min(start + HISTORY_WORDS + BLOCK_WORDS)];
                self.count_lags(block);
                self.count_segments(block);
            }
        }
        self.pending = pending.slice(64 * words..pending.len());
    }

    /// `block` starts with its history, as for the next.
    fn count_lags(&mut self, block: &[u64]) {
        let index = self.words / BLOCK_WORDS as u64;
        // The capture's first words have no history, and serve as one.
        let from = if index == 0 { 2 * HISTORY_WORDS } else { HISTORY_WORDS };
        let Some(words) = block.get(from..).filter(|words| !words.is_empty()) else { return };
        let pairs = 64 * words.len() as u64;
        let (bits, sum) = (pairs as f64, 2.0 * self.kernels.ones(words) as f64 - pairs as f64);
        let is_far = index < FIRST_FAR_BLOCKS || index.is_multiple_of(FAR_BLOCK_STRIDE);
        for lags in [&mut self.near].into_iter().chain(is_far.then_some(&mut self.far)) {
            lags.pairs += pairs;
            // The mean product of two different bits of the block, as +1 and -1, times the pairs.
            lags.from_bias += (sum * sum - bits) / (bits - 1.0);
            for (count, lag) in lags.differing.iter_mut().zip(1..) {
                *count += self.kernels.differing(block, from, lag);
            }
        }
    }

    fn count_segments(&mut self, block: &[u64]) {
        let mut start = HISTORY_WORDS;
        while start < block.len() {
            if self.words == MOST_SEGMENTS * self.segment_words {
                let pairs = self.segments.as_chunks::<2>().0.iter();
                self.segments = pairs.map(|[a, b]| [a[0] + b[0], a[1] + b[1]]).collect();
                self.segment_words *= 2;
            }
            let filled = self.words % self.segment_words;
            if filled == 0 {
                self.segments.push([0; 2]);
            }
            let end = ((start as u64 + self.segment_words - filled).min(block.len() as u64)) as usize;
            let segment = self.segments.last_mut().expect("one was begun");
            segment[0] += self.kernels.ones(&block[start..end]);
            segment[1] += self.kernels.differing(&block[..end], start, 1);
            self.words += (end - start) as u64;
            start = end;
        }
    }
}
