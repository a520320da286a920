//! Section 5.1: the permutation test.
//!
//! Shuffle number i is fixed by the seed, so the verdict of all 10,000 is too. The work is to learn it from few.

use std::ops::Range;

use entrospec_core::record::CheckOutcome;
use entrospec_core::record::iid::{Counters, Permutation, Statistic};
use rayon::prelude::*;

use super::{Kernels, Options, Population, Random, Worker};

pub const SHUFFLES: u32 = 10_000;
/// A statistic fails when no more shuffles than this reach it from one side.
pub const TAIL: u32 = 5;
/// After so many shuffles a statistic that is still open is a suspect, and is followed alone.
const SHARED_SHUFFLES: u32 = 512;
/// Compression alone takes minutes to follow to the end, so after so many shuffles the caller may give it up.
pub const PATIENCE: u32 = 1000;
/// Bytes of shuffled copies, over all threads.
const MEMORY: usize = 1 << 30;

/// Equations 3.1 and 3.2 of the thesis, as soon as the remaining shuffles cannot change them.
pub fn settled(counters: &Counters) -> Option<bool> {
    let reached = thinner_side(counters);
    if reached > TAIL {
        return Some(true);
    }
    (reached + SHUFFLES.saturating_sub(counters.shuffles()) <= TAIL).then_some(false)
}

fn thinner_side(counters: &Counters) -> u32 {
    counters.equal + counters.greater.min(counters.smaller)
}

/// The outcome is "not applicable" where `gives_up` left compression open.
pub(super) fn run(
    kernels: &dyn Kernels,
    population: &Population,
    unpermuted: &[f64],
    options: &Options,
    gives_up: impl FnOnce() -> bool,
) -> Permutation {
    let threads = rayon::current_num_threads().min(MEMORY / population.samples.len()).max(1);
    let mut test = Test {
        workers: (0..threads).map(|_| (kernels.worker(population), population.samples.to_vec())).collect(),
        unpermuted,
        options,
        counters: Default::default(),
    };
    if options.all_shuffles {
        test.advance(&Statistic::ALL, SHUFFLES, |_| false);
    } else {
        test.settle(gives_up);
    }
    let has = |passed: Option<bool>| test.counters.iter().any(|counters| counters.passed == passed);
    let is_open = has(None) && !has(Some(false));
    Permutation {
        outcome: if is_open { CheckOutcome::NotApplicable } else { super::passed(!has(Some(false))) },
        seed: options.seed,
        shuffles: test.counters.iter().map(Counters::shuffles).fold(0, u32::max),
        counters: Statistic::ALL.into_iter().zip(test.counters).collect(),
    }
}

struct Test<'a> {
    workers: Vec<(Box<dyn Worker + 'a>, Vec<u8>)>,
    unpermuted: &'a [f64],
    options: &'a Options<'a>,
    counters: [Counters; Statistic::ALL.len()],
}

impl Test<'_> {
    /// One failure settles the verdict, so the likeliest to fail goes first, and the costly compression last.
    fn settle(&mut self, gives_up: impl FnOnce() -> bool) {
        let (cheap, compression) = Statistic::ALL.split_at(Statistic::Compression as usize);
        let is_settled = |counters: &Counters| counters.passed.is_some();
        self.advance(cheap, SHARED_SHUFFLES, is_settled);
        loop {
            if self.counters.iter().any(|counters| counters.passed == Some(false)) {
                return;
            }
            let reached = |statistic: Statistic| thinner_side(&self.counters[statistic as usize]);
            let open = cheap.iter().filter(|&&statistic| !is_settled(&self.counters[statistic as usize]));
            let Some(&suspect) = open.min_by_key(|&&statistic| (reached(statistic), cost(statistic))) else {
                break;
            };
            let before = reached(suspect);
            self.advance(&[suspect], SHUFFLES, |counters| {
                is_settled(counters) || thinner_side(counters) > before
            });
        }
        self.advance(compression, PATIENCE, is_settled);
        if !is_settled(&self.counters[Statistic::Compression as usize]) && !gives_up() {
            self.advance(compression, SHUFFLES, is_settled);
        }
    }

    /// Takes `statistics`, which have seen equally many shuffles, on to shuffle `end` or until each `is_done`.
    /// What threads measure beyond that is dropped, so the counters do not depend on their number.
    fn advance(&mut self, statistics: &[Statistic], end: u32, is_done: impl Fn(&Counters) -> bool) {
        let mut wanted = statistics.to_vec();
        let mut next = self.counters[wanted[0] as usize].shuffles();
        while next < end && !wanted.is_empty() {
            let each = if self.workers.len() == 1 { 1 } else { (next / 32).clamp(1, 16) };
            let batch = next..end.min(next + each * self.workers.len() as u32);
            for values in self.measure(batch.clone(), &wanted) {
                for (&statistic, value) in wanted.iter().zip(values) {
                    let counters = &mut self.counters[statistic as usize];
                    if !is_done(counters) {
                        count(counters, value, self.unpermuted[statistic as usize]);
                    }
                }
            }
            next = batch.end;
            wanted.retain(|&statistic| !is_done(&self.counters[statistic as usize]));
            (self.options.progress)(next);
        }
    }

    fn measure(&mut self, shuffles: Range<u32>, wanted: &[Statistic]) -> Vec<Vec<f64>> {
        let (seed, indices) = (self.options.seed, shuffles.collect::<Vec<_>>());
        let shares = indices.par_chunks(indices.len().div_ceil(self.workers.len()));
        let measured =
            self.workers.par_iter_mut().zip(shares).flat_map_iter(|((worker, ordering), share)| {
                share.iter().map(move |&index| {
                    worker.shuffle(Random::for_shuffle(seed, index.into()), ordering);
                    worker.measure(ordering, wanted)
                })
            });
        measured.collect()
    }
}

fn count(counters: &mut Counters, shuffled: f64, unpermuted: f64) {
    counters.greater += u32::from(shuffled > unpermuted);
    counters.equal += u32::from(shuffled == unpermuted);
    counters.smaller += u32::from(shuffled < unpermuted);
    counters.passed = settled(counters);
}

/// A rank, cheapest first.
fn cost(statistic: Statistic) -> u8 {
    match statistic {
        _ if statistic.is_periodicity() => 0,
        _ if statistic.lag() > 0 => 1,
        Statistic::AverageCollision | Statistic::MaximumCollision => 3,
        _ => 2,
    }
}
