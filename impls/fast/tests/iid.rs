//! The fast IID kernels against the reference's, whose compression is the bzip2 library's.

use std::collections::BTreeMap;

use entrospec_core::record::iid::{IidAssessment, Statistic};
use entrospec_core::source::SourceSpec;
use entrospec_core::special::chi_square_tail;
use entrospec_fast::{Simd, implementation_at};
use entrospec_procedures::Implementation;
use entrospec_procedures::sp800_90b::Samples;
use entrospec_procedures::sp800_90b::iid::{Options, PATIENCE, Population, Random, Tests};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn levels() -> [Implementation; 2] {
    [implementation_at(Simd::detect()), implementation_at(Simd::PORTABLE)]
}

fn measure(implementation: &Implementation, samples: &[u8], wanted: &[Statistic]) -> Vec<f64> {
    implementation.iid.as_ref().unwrap().worker(&Population::of(samples)).measure(samples, wanted)
}

fn assert_agree(samples: &[u8], wanted: &[Statistic]) {
    let expected = measure(&entrospec_reference::implementation(), samples, wanted);
    for level in levels() {
        assert_eq!(measure(&level, samples, wanted), expected, "{} samples", samples.len());
    }
}

/// `skew` draws favour the first of `values`, and the samples repeat after `period`.
fn draw(values: &[u8], skew: usize, period: usize, length: usize, seed: u64) -> Vec<u8> {
    let mut random = Random::for_shuffle(seed, 0);
    let mut one = || values[random.below(values.len() + skew).saturating_sub(skew)];
    let block: Vec<u8> = (0..period.min(length)).map(|_| one()).collect();
    block.into_iter().cycle().take(length).collect()
}

fn samples() -> impl Strategy<Value = Vec<u8>> {
    let values = prop_oneof![1..4usize, 1..20usize, 1..600usize]
        .prop_flat_map(|count| prop::collection::vec(any::<u8>(), count));
    let skew = prop_oneof![Just(0), 0..10usize, 0..2000usize];
    let period = prop_oneof![3 => Just(usize::MAX), 1 => 1..300usize];
    (values, skew, period, prop_oneof![1..70usize, 1..6000usize], any::<u64>())
        .prop_map(|(values, skew, period, length, seed)| draw(&values, skew, period, length, seed))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(90), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_statistic_is_the_references(samples in samples()) {
        assert_agree(&samples, &Statistic::ALL);
    }

    #[test]
    fn a_shuffle_keeps_the_samples_and_is_the_same_at_every_level(mut samples in samples(), seed: u64) {
        let [mut detected, portable] = levels().map(|level| {
            let mut ordering = vec![0; samples.len()];
            level.iid.unwrap().worker(&Population::of(&samples)).shuffle(Random::for_shuffle(seed, 1), &mut ordering);
            ordering
        });
        prop_assert_eq!(&detected, &portable);
        detected.sort_unstable();
        samples.sort_unstable();
        prop_assert_eq!(detected, samples);
    }
}

/// A block holds 499,981 characters. These texts reach that at every place in and around their last words.
#[test]
fn compression_cuts_blocks_where_bzip2_does() {
    let wide: Vec<u8> = (100..=255).collect();
    let body = draw(&wide, 0, usize::MAX, 124_993, 1);
    for ending in [
        &[1, 2, 3, 4, 5][..],
        &[1, 2, 3, 44, 5],
        &[1, 2, 3, 4, 56],
        &[1, 2, 3, 4, 111],
        &[1, 2, 3, 4, 211],
        &[1, 2, 3, 4, 123, 7],
        &[1, 2, 33, 123],
        &[1, 2, 33, 123, 45, 6],
        &[1, 2, 3, 123, 45, 6],
        &[1, 2, 3, 44, 123],
        &[1, 2, 3, 44, 55, 6],
    ] {
        assert_agree(&[&body, ending].concat(), &[Statistic::Compression]);
    }
}

#[test]
fn long_samples_of_every_kind_agree() {
    let all: Vec<u8> = (0..=255).collect();
    for (values, skew, period, length) in [
        (&all[..2], 0, usize::MAX, 510_000),
        (&all[..2], 500, usize::MAX, 260_000),
        (&all[..16], 0, usize::MAX, 430_000),
        (&all[..], 0, usize::MAX, 430_000),
        (&all[..], 0, 4096, 30_000),
    ] {
        assert_agree(&draw(values, skew, period, length, 2), &Statistic::ALL);
    }
}

/// Every arrangement of the first `watched` samples must be as likely as under Fisher-Yates, where all are alike.
/// The chi-square tests have a false-alarm rate of 10^-4 each.
#[test]
fn every_ordering_is_equally_likely() {
    let distinct: Vec<u8> = (0..20).collect();
    for (samples, watched, arrangements) in
        [(&[7, 7, 7, 9, 9, 200][..], 6, 60), (&[0, 0, 0, 0, 0, 0, 1], 7, 7), (&distinct, 2, 380)]
    {
        for implementation in [entrospec_fast::implementation(), entrospec_reference::implementation()] {
            let population = Population::of(samples);
            let mut worker = implementation.iid.unwrap().worker(&population);
            let (mut ordering, mut seen) = (samples.to_vec(), BTreeMap::<Vec<u8>, f64>::new());
            for index in 0..40_000 {
                worker.shuffle(Random::for_shuffle(3, index), &mut ordering);
                *seen.entry(ordering[..watched].to_vec()).or_default() += 1.0;
            }
            assert_eq!(seen.len(), arrangements);
            let expected = 40_000.0 / arrangements as f64;
            let statistic = seen.values().map(|count| (count - expected).powi(2) / expected).sum();
            assert!(chi_square_tail(statistic, arrangements as f64 - 1.0) > 1e-4, "{samples:?}: {statistic}");
        }
    }
}

/// With seed 1, the compression of these samples takes over 2,000 shuffles to pass.
#[test]
fn an_open_compression_is_given_up_only_where_no_verdict_rests_on_it() {
    let mut capture = SourceSpec::sha256_ctr("335", 6000).open(4).unwrap();
    let (samples, fast) = (Samples::read(&mut capture, None).unwrap(), entrospec_fast::implementation());
    let tests = Tests::of(&fast).unwrap();
    let shuffles = |found: &IidAssessment| {
        found.permutation.as_ref().unwrap().counters[&Statistic::Compression].shuffles()
    };
    let whole = tests.assess(&samples, &Options::seeded(1)).unwrap();
    assert!(whole.iid && shuffles(&whole) > 2 * PATIENCE);

    let (open, non_iid) = tests.choose_track(&samples, 1, None).unwrap();
    let (lower, higher) = (non_iid.unwrap().assessed.unwrap(), whole.min_entropy().unwrap());
    assert_eq!((open.iid, shuffles(&open)), (false, PATIENCE));
    assert!(lower < higher);
    for (claim, expected) in [(lower, &open), (higher, &whole), (4.0, &open)] {
        let (found, non_iid) = tests.choose_track(&samples, 1, Some(claim)).unwrap();
        assert_eq!((&found, non_iid.is_none()), (expected, expected.iid), "{claim}");
    }
}
