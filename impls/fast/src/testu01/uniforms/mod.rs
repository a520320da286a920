//! The tests that take words as uniform numbers.

mod cells;
mod close_pairs;
mod groups;
mod orders;
mod streams;
mod waits;

use entrospec_procedures::testu01::uniforms::{
    Digits, Groups, Interval, Kernels, Points, Quota, Search, Squares,
};
use entrospec_procedures::testu01::{Halt, Words};

use super::TestU01;

type Counts = Result<Vec<u64>, Halt>;

impl Kernels for TestU01 {
    fn cell_squares(&self, words: &mut Words, points: Points) -> Result<Squares, Halt> {
        cells::squares(self.0, words, points)
    }

    fn collisions(&self, words: &mut Words, points: Points, replications: u64) -> Result<u64, Halt> {
        cells::collisions(self.0, words, points, replications)
    }

    fn equal_spacings(&self, words: &mut Words, points: Points, replications: u64) -> Result<u64, Halt> {
        cells::equal_spacings(self.0, words, points, replications)
    }

    fn close_pairs(
        &self,
        words: &mut Words,
        search: Search,
        replications: u64,
    ) -> Result<Vec<Vec<f64>>, Halt> {
        close_pairs::distances(self.0, words, search, replications)
    }

    fn distinct_digits(&self, words: &mut Words, digits: Digits, hands: u64, hand: usize) -> Counts {
        groups::distinct_digits(self.0, words, digits, hands, hand)
    }

    fn collection_lengths(&self, words: &mut Words, digits: Digits, quota: Quota, most: usize) -> Counts {
        waits::collection_lengths(self.0, words, digits, quota, most)
    }

    fn gap_lengths(&self, words: &mut Words, interval: Interval, quota: Quota, most: usize) -> Counts {
        waits::gap_lengths(self.0, words, interval, quota, most)
    }

    fn weights(&self, words: &mut Words, interval: Interval, groups: u64, group: usize) -> Counts {
        groups::weights(self.0, words, interval, groups, group)
    }

    fn monotone_windows(
        &self,
        words: &mut Words,
        dropped: u32,
        count: u64,
        up: bool,
    ) -> Result<[u64; 6], Halt> {
        streams::monotone_windows(self.0, words, dropped, count, up)
    }

    fn lagged_products(&self, words: &mut Words, dropped: u32, count: u64, lag: usize) -> Result<u128, Halt> {
        streams::lagged_products(self.0, words, dropped, count, lag)
    }

    fn sorted_summaries(
        &self,
        words: &mut Words,
        groups: Groups,
        replications: u64,
        visit: &mut dyn FnMut(&mut [f64]),
    ) -> Result<(), Halt> {
        groups::sorted_summaries(self.0, words, groups, replications, visit)
    }

    fn terms_within(&self, words: &mut Words, dropped: u32, bound: u64, quota: Quota, most: usize) -> Counts {
        waits::terms_within(self.0, words, dropped, bound, quota, most)
    }

    fn nested_draws(
        &self,
        words: &mut Words,
        first: Digits,
        chains: u64,
        chain: usize,
        most: usize,
    ) -> Counts {
        groups::nested_draws(self.0, words, first, chains, chain, most)
    }

    fn common_divisors(&self, words: &mut Words, digits: Digits, quota: Quota, most: usize) -> Counts {
        waits::common_divisors(self.0, words, digits, quota, most)
    }
}
