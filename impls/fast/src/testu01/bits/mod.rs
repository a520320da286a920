//! The tests that take words as strings of bits.

use entrospec_core::bits::BitString;
use entrospec_procedures::sp800_22::{Kernels as _, Spectrum};
use entrospec_procedures::testu01::bits::{Blocks, Field, HeadRuns, Kernels, Phrases, RunCounts};
use entrospec_procedures::testu01::{Halt, Words};

use super::TestU01;
use crate::sp800_22::Sp800_22;

mod blocks;
mod borders;
mod complexity;
mod matches;
mod phrases;
mod powers;
mod rank;
mod runs;
mod strands;
mod strings;
mod walks;
mod windows;

type Counted<T> = Result<T, Halt>;

impl Kernels for TestU01 {
    fn window_counts(&self, words: &mut Words, field: Field, len: u64, width: u32) -> Counted<Vec<u64>> {
        windows::counts(self.0, words, field, len, width as usize)
    }

    fn window_repeats(
        &self,
        words: &mut Words,
        field: Field,
        len: u64,
        width: u32,
        scratch: &mut Vec<u32>,
    ) -> Counted<u64> {
        Ok(windows::repeats(self.0, self.bit_string(words, field, len)?, width as usize, scratch))
    }

    fn longest_match(&self, coordinates: &[u32], dimensions: usize, dropped: u32, known: u32) -> u32 {
        matches::Points { coordinates, dimensions, dropped }.longest_match(self.0, known)
    }

    fn log_spacings(&self, words: &mut Words, blocks: Blocks, warm_up: u64, tested: u64) -> Counted<f64> {
        blocks::log_spacings(self.0, words, blocks, warm_up, tested)
    }

    fn complexity_jumps(&self, words: &mut Words, field: Field, len: u64) -> Counted<Vec<u32>> {
        Ok(complexity::jumps(self.0, &self.bit_string(words, field, len)?))
    }

    fn phrases(&self, words: &mut Words, field: Field, order: u32) -> Counted<Phrases> {
        Ok(phrases::parse(self.0, &self.bit_string(words, field, 1 << order)?))
    }

    fn bit_string(&self, words: &mut Words, field: Field, len: u64) -> Counted<BitString> {
        strings::read(self.0, words, field, len)
    }

    fn fourier_transform(&self, len: usize) -> Box<dyn Spectrum> {
        Sp800_22(self.0).spectrum(len)
    }

    fn summed_powers(&self, words: &mut Words, field: Field, len: usize, count: u64) -> Counted<Vec<f64>> {
        powers::summed(self.0, words, field, len, count)
    }

    fn head_runs(&self, words: &mut Words, field: Field, word_count: u64) -> Counted<HeadRuns> {
        runs::head_runs(self.0, words, field, word_count)
    }

    fn border_counts(&self, words: &mut Words, field: Field, count: u64) -> Counted<Vec<(u32, u64)>> {
        borders::counts(self.0, words, field, count)
    }

    fn block_weights(
        &self,
        words: &mut Words,
        blocks: Blocks,
        count: u64,
        visit: &mut dyn FnMut(&[u32]),
    ) -> Counted<()> {
        blocks::weights(self.0, words, blocks, count, visit)
    }

    fn lagged_differences(&self, words: &mut Words, field: Field, word_count: u64, lag: u32) -> Counted<u64> {
        strings::lagged_differences(self.0, words, field, word_count, lag)
    }

    fn run_counts(
        &self,
        words: &mut Words,
        field: Field,
        runs: u64,
        classes: usize,
        most_bits: u64,
    ) -> Counted<Option<RunCounts>> {
        runs::counts(self.0, words, field, runs, classes, most_bits)
    }

    fn rank_counts(
        &self,
        words: &mut Words,
        field: Field,
        shape: [usize; 2],
        count: u64,
    ) -> Counted<Vec<u64>> {
        rank::counts(self.0, words, field, shape, count)
    }

    fn walk_counts(
        &self,
        words: &mut Words,
        field: Field,
        steps: usize,
        count: u64,
    ) -> Counted<[Vec<u64>; 5]> {
        walks::counts(self.0, words, field, steps, count)
    }
}
