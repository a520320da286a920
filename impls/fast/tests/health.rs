//! Holds the fast health kernels to the reference ones, and the monitor to its promises.

use entrospec_core::bits::BitString;
use entrospec_core::record::health::HealthResults;
use entrospec_core::record::{Section, Verdict};
use entrospec_core::source::SourceSpec;
use entrospec_fast::Simd;
use entrospec_procedures::Implementation;
use entrospec_procedures::health::{
    Monitor, Observer, Params, Profile, ProportionTest, Reading, RepetitionTest, SeriesTest, Test,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn random(seed: u64, bits: usize) -> BitString {
    let settings = [("seed".into(), seed.to_string())].into();
    let source =
        SourceSpec { name: "splitmix64".into(), settings, bytes: bits as u64 / 8 + 1, manipulate: None };
    source.open(1).unwrap().read_bits(bits).unwrap()
}

/// Samples of which each repeats the one before with a chance of about `stickiness` in 256.
fn sticky(seed: u64, width: usize, samples: usize, stickiness: u64) -> BitString {
    let (values, coins) = (random(seed, width * samples), random(!seed, 8 * samples));
    let mut source = 0;
    let bits = (0..samples).flat_map(|index| {
        if coins.window(8 * index) >> 56 >= stickiness {
            source = index;
        }
        source * width..(source + 1) * width
    });
    bits.map(|index| values.bit(index)).collect()
}

fn chunks<'a>(
    bits: &'a BitString,
    unit: usize,
    lengths: &'a [usize],
) -> impl Iterator<Item = BitString> + 'a {
    let mut start = 0;
    lengths.iter().chain(&[1]).cycle().map_while(move |length| {
        let range = start..bits.len().min(start + length * unit);
        start = range.end;
        (range.start < bits.len()).then(|| bits.slice(range))
    })
}

fn tests() -> impl Strategy<Value = Test> {
    let series = || {
        (prop_oneof![Just(32u32), 4..70u32, 70..2049u32], prop_oneof![1..5u64, 5..1500u64], 0.0..3.0, 1..4u32)
            .prop_map(|(sequence_bits, sequences, sigmas, in_a_row)| SeriesTest {
                sequence_bits,
                sequences,
                sigmas,
                in_a_row,
            })
    };
    prop_oneof![
        series().prop_map(Test::Monobit),
        series().prop_map(Test::Runs),
        (prop_oneof![2..8u32, 8..200u32], prop::option::of(0..600u32)).prop_map(|(cutoff, more)| {
            Test::Repetition(RepetitionTest { cutoff, reset_every: more.map(|more| cutoff + more) })
        }),
        (prop_oneof![Just(512u32), 4..1100u32], 1..4u32).prop_map(|(window, part)| {
            Test::Proportion(ProportionTest { window, cutoff: (window / part).max(2), low_cutoff: Some(1) })
        }),
    ]
}

fn readings(
    test: Test,
    width: u32,
    implementation: &Implementation,
    chunks: impl Iterator<Item = BitString>,
) -> Vec<Reading> {
    let (mut watcher, mut readings) = (test.start(width, implementation).unwrap(), Vec::new());
    chunks.for_each(|chunk| watcher.feed(&chunk, &mut readings));
    readings
}

fn monitor(profile: Value, width: u32, claim: Option<f64>) -> Monitor {
    let profile = serde_json::from_value::<Option<Profile>>(profile).unwrap().unwrap_or_default();
    Monitor::new(&profile.plan(width, claim).unwrap(), &entrospec_fast::implementation()).unwrap()
}

fn watch(mut monitor: Monitor, chunks: impl Iterator<Item = BitString>) -> HealthResults {
    chunks.for_each(|chunk| drop(monitor.feed(&chunk)));
    monitor.end();
    monitor.results()
}

/// All four tests on short series, loose enough to alarm once in so many bits.
fn loosened(bits: f64) -> Value {
    let series = json!({"sequences": 64, "long_series": 4});
    json!({"false_alarms": {"once_in": 1, "bit_rate": bits}, "monobit": series, "runs": series, "rct": {}, "apt": {}})
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn fast_reads_as_reference_does_however_the_stream_is_cut(
        test in tests(),
        width in prop_oneof![3 => 1..=8u32, 1 => 9..=64u32, 1 => prop::sample::select(vec![16u32, 32, 64])],
        stickiness in prop::sample::select(vec![0u64, 128, 230, 254, 256]),
        seed: u64,
        lengths in prop::collection::vec(prop_oneof![0..10usize, 10..20_000usize], 1..5),
    ) {
        let bits = sticky(seed, width as usize, 50_000 / width as usize, stickiness);
        let expected = readings(test, width, &entrospec_reference::implementation(), [bits.clone()].into_iter());
        let whole = readings(test, width, &entrospec_fast::implementation_at(Simd::PORTABLE), [bits.clone()].into_iter());
        let cut = readings(test, width, &entrospec_fast::implementation(), chunks(&bits, width as usize, &lengths));
        prop_assert_eq!(&whole, &cut);
        prop_assert_eq!(cut.len(), expected.len());
        for (found, expected) in cut.iter().zip(&expected) {
            prop_assert_eq!((found.sample, found.flag), (expected.sample, expected.flag));
            prop_assert!((found.value - expected.value).abs() < 1e-9);
        }
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn a_monitor_finds_the_same_however_the_stream_is_cut(
        width in 1..=9u32,
        seed: u64,
        keeps_going: bool,
        lengths in prop::collection::vec(prop_oneof![0..70usize, 70..30_000usize], 1..5),
    ) {
        let bits = random(seed, 100_000);
        let fresh = || monitor(loosened(2e4), width, None).keep_going(keeps_going);
        prop_assert_eq!(watch(fresh(), chunks(&bits, 1, &lengths)), watch(fresh(), [bits].into_iter()));
    }

    #[test]
    fn a_gross_fault_alarms_soon_and_none_of_it_is_cleared(
        width in 1..=8u32,
        seed: u64,
        onset in prop_oneof![0..5_000_000usize, (1usize << 22) - 40_000..(1 << 22) + 100],
        // Stuck, alternating, and one bit in 32 set or cleared.
        (kept, forced) in prop::sample::select(vec![
            (0, 0), (0, u64::MAX), (0, u64::MAX / 3), (u64::MAX, 1 << 40 | 1 << 8), (!(1u64 << 32 | 1), 0),
        ]),
    ) {
        let series_bits = 1 << 18;
        let mut bits = random(seed, onset);
        let faulty = random(!seed, 3 * series_bits).words().iter().map(|word| word & kept | forced).collect();
        bits.append(&BitString::from_words(faulty, 3 * series_bits));
        let found = watch(monitor(Value::Null, width, None), chunks(&bits, 1, &[300_000]));
        let alarm_bit = (found.first_alarm.expect("an alarm").sample + 1) * u64::from(width);
        prop_assert!((onset..onset + 2 * series_bits + 8).contains(&(alarm_bit as usize)));
        prop_assert!(found.cleared_bits <= onset as u64);
    }
}

/// The counts are near Poisson, so a right bound fails here with a chance under 1e-5.
#[test]
fn alarms_at_a_loosened_rate_keep_to_each_bound() {
    let bits = random(7, 1 << 28);
    for width in [1, 4] {
        let found = watch(monitor(loosened(1e5), width, None).keep_going(true), chunks(&bits, 1, &[1 << 19]));
        assert!(found.plan.false_alarms_per_bit <= 1e-5);
        for (setting, test) in found.plan.tests.iter().zip(&found.tests) {
            let within = |count: u64, expected: f64, least_share: f64| {
                let slack = 5.0 * expected.sqrt();
                assert!(expected > 50.0, "{setting:?}");
                assert!(
                    (least_share * expected - slack..expected + slack).contains(&(count as f64)),
                    "{count} of {setting:?}"
                );
            };
            within(
                test.failures,
                setting.failure_probability * test.trials as f64,
                if setting.exact { 1.0 } else { 0.2 },
            );
            within(
                test.alarms,
                setting.false_alarms_per_bit * bits.len() as f64,
                if setting.exact { 0.8 } else { 0.1 },
            );
        }
    }
}

/// A chain that stays put three times in four has log2(4/3) bits a sample, and is the worst such source for the RCT.
#[test]
fn a_claim_keeps_its_rate_on_dependent_samples() {
    let bits = sticky(3, 1, 1 << 21, 128);
    let found =
        watch(monitor(loosened(1e3), 1, Some((4.0f64 / 3.0).log2())).keep_going(true), [bits].into_iter());
    let names: Vec<&str> = found.tests.iter().map(|test| &*test.name).collect();
    assert_eq!(names, ["rct", "apt"]);
    let (alarms, bound) =
        (found.tests[0].alarms as f64, found.plan.tests[0].false_alarms_per_bit * f64::from(1 << 21));
    assert!(
        (0.15 * bound..0.35 * bound).contains(&alarms),
        "a quarter of the samples start a run: {alarms} of {bound}"
    );
}

#[test]
fn an_observer_takes_any_chunks_and_any_width() {
    let observe = |bits: &BitString, width, claim, uniform| -> Option<Section> {
        let fast = entrospec_fast::implementation();
        let mut observer = Observer::new(Params::default(), width, claim, uniform, 1e-4, &fast).unwrap()?;
        chunks(bits, 1, &[13, 100_001]).for_each(|chunk| observer.feed(&chunk));
        Some(observer.finish())
    };
    let verdict =
        |bits, width, claim, uniform| observe(bits, width, claim, uniform).map(|section| section.verdict);
    let (ideal, correlated) = (random(5, 600_000), sticky(5, 1, 600_000, 128));
    for width in [1, 3, 64, 256] {
        assert_eq!(verdict(&ideal, width, None, true), Some(Verdict::Pass));
        assert_eq!(verdict(&correlated, width, None, true), Some(Verdict::Fail));
    }
    assert_eq!(verdict(&correlated, 1, Some(0.4), false), Some(Verdict::Pass));
    assert_eq!(verdict(&correlated, 1, None, false), None);

    let section = observe(&ideal, 4, None, true).unwrap();
    let entrospec_core::record::Results::Health(results) = section.results else { panic!("another section") };
    assert!(results.plan.false_alarms_per_bit * u64::MAX as f64 <= 1e-4);
}

#[test]
fn a_piece_may_end_inside_a_sample() {
    let bits: BitString = (0..3000u32).map(|index| index.count_ones() % 2 == 1).collect();
    let run = |piece: usize| {
        let pieces = (0..bits.len()).step_by(piece).map(|start| bits.slice(start..start + piece));
        json!(watch(monitor(json!({"rct": {"cutoff": 50}}), 3, Some(2.0)), pieces))
    };
    assert_eq!(run(100), run(3000));
}

#[test]
fn forwarding_holds_every_window_that_an_alarm_may_need() {
    let profile: Profile = serde_json::from_value(json!({"apt": {"window": 512, "in_a_row": 3}})).unwrap();
    assert_eq!(profile.plan(4, Some(2.0)).unwrap().most_held_bits(), 3 * 512 * 4);
}
