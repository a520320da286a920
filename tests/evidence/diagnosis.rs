use entrospec::implementations;
use entrospec_core::bits::BitString;
use entrospec_core::capture::Capture;
use entrospec_core::record::diagnosis::{Diagnosis, Finding, Series};
use entrospec_core::record::{Results, Section, Verdict};
use entrospec_fast::Simd;
use entrospec_procedures::Implementation;
use entrospec_procedures::diagnosis::{Observer, USUAL_RATE};
use rand::RngExt;

use super::{Lab, clean, generator};

const BITS: usize = 1_500_000;

fn section(bits: &BitString, piece: usize, rate: f64, implementation: &Implementation) -> Section {
    let capture = Capture::from_bits("test", &BitString::default(), 8);
    let mut observer = Observer::new(&capture, true, rate, implementation).unwrap();
    (0..bits.len()).step_by(piece).for_each(|at| observer.feed(&bits.slice(at..bits.len().min(at + piece))));
    observer.finish()
}

fn diagnose(bits: &BitString) -> Diagnosis {
    match section(bits, 1 << 20, USUAL_RATE, &entrospec_fast::implementation()).results {
        Results::Diagnosis(found) => *found,
        _ => unreachable!(),
    }
}

/// `chance` is that of a 1, given the bits so far.
fn stream(seed: u64, chance: impl Fn(&[bool]) -> f64) -> BitString {
    let (mut bits, mut generator) = (Vec::new(), generator(seed));
    while bits.len() < BITS {
        bits.push(generator.random_bool(chance(&bits)));
    }
    bits.into_iter().collect()
}

fn copying(bits: &[bool], lag: usize, strength: f64, otherwise: f64) -> f64 {
    let earlier = bits.len().checked_sub(lag).map(|at| f64::from(u8::from(bits[at])));
    earlier.map_or(otherwise, |bit| strength * bit + (1.0 - strength) * otherwise)
}

#[test]
fn a_stuck_or_leaning_bit_is_named_with_its_own_width() {
    for (width, place, ones) in
        [(32, 5, 1.0), (32, 31, 0.0), (8, 0, 0.55), (12, 11, 0.0), (61, 17, 1.0), (64, 40, 0.45), (2, 1, 1.0)]
    {
        let found =
            diagnose(&stream(1, |bits| if bits.len() % width == place { ones } else { 0.5 })).findings;
        let [Finding::Position { width: named, position, ones: share }] = found[..] else {
            panic!("{width}: {found:?}")
        };
        assert_eq!((named, position), (width, place));
        assert!((share - ones).abs() < 0.02);
    }
}

#[test]
fn a_copy_is_named_by_its_lag_alone() {
    for (lag, strength, ones) in
        [(17, 0.02, 0.5), (17, 0.5, 0.5), (17, 0.95, 0.5), (1, 0.9, 0.5), (136, 0.1, 0.5), (1088, 0.3, 0.5)]
    {
        let found = diagnose(&stream(2, |bits| copying(bits, lag, strength, ones))).findings;
        let [Finding::Lag { lag: named, correlation }] = found[..] else {
            panic!("{lag}, {strength}: {found:?}")
        };
        assert_eq!(named, lag);
        assert!((correlation - strength).abs() < 0.005, "{correlation}");
    }
    for lag in [17, 100] {
        let found = diagnose(&stream(3, |bits| copying(bits, lag, 1.0, 0.5))).findings;
        assert_eq!(found, [Finding::Lag { lag, correlation: 1.0 }]);
    }
}

#[test]
fn a_bias_that_sets_in_is_named_by_its_start() {
    for (ones, within) in [(0.51, 0.03), (0.6, 0.002), (1.0, 0.001)] {
        let found = diagnose(&stream(4, |bits| if bits.len() < 2 * BITS / 3 { 0.5 } else { ones })).findings;
        let [Finding::Drift { of: Series::Ones, at_bit, before, after }] = found[..] else {
            panic!("{found:?}")
        };
        assert!((at_bit as f64 / BITS as f64 - 2.0 / 3.0).abs() < within, "{at_bit}");
        assert!((before - 0.5).abs() < 0.003 && (after - ones).abs() < 0.003);
    }
}

#[test]
fn one_fault_does_not_hide_another() {
    let found = diagnose(&stream(5, |bits| match bits.len() {
        at if at % 32 == 5 => 0.0,
        at => copying(bits, 17, 0.05, if at < BITS / 2 { 0.5 } else { 0.53 }),
    }))
    .findings;
    assert!(
        found.iter().any(|one| matches!(one, Finding::Position { width: 32, position: 5, .. })),
        "{found:?}"
    );
    let lags: Vec<_> = found.iter().filter(|one| matches!(one, Finding::Lag { .. })).collect();
    assert!(matches!(lags[..], [Finding::Lag { lag: 17, .. }]), "{found:?}");
    assert!(matches!(found.last(), Some(Finding::Drift { at_bit: 730_000..770_000, .. })), "{found:?}");

    let late =
        diagnose(&stream(6, |bits| if bits.len() > BITS / 2 && bits.len() % 32 == 5 { 1.0 } else { 0.5 }));
    assert!(
        matches!(
            late.findings[..],
            [Finding::Position { width: 32, position: 5, .. }, Finding::Drift { .. }]
        ),
        "{:?}",
        late.findings
    );
    assert!(matches!(diagnose(&stream(7, |_| 0.6)).findings[..], [Finding::Bias { .. }]));
    assert_eq!(diagnose(&stream(8, |_| 0.0)).findings, [Finding::Bias { ones: 0.0 }]);
}

#[test]
fn clean_data_keeps_to_the_false_alarm_rate() {
    let fast = entrospec_fast::implementation();
    let verdict =
        |seed, rate| section(&BitString::from_bytes(&clean(seed, 4096)), 1 << 20, rate, &fast).verdict;
    assert!((0..200).all(|seed| verdict(seed, USUAL_RATE) == Verdict::Pass));
    assert!((0..200).filter(|&seed| verdict(seed, 0.1) == Verdict::Fail).count() <= 20);
    assert_eq!(diagnose(&BitString::from_bytes(&clean(1, 3_000_000))).findings, []);
}

#[test]
fn the_counts_do_not_depend_on_pieces_or_implementation() {
    let reference = implementations::named("reference").unwrap();
    for length in [0, 63, 64, 2048, 2112, 70_001, 2_200_003] {
        let bits = BitString::from_packed(&clean(9, length / 8 + 1), length);
        let expected = section(&bits, 1 << 30, USUAL_RATE, &reference);
        assert_eq!(expected.verdict, if length < 16_384 { Verdict::Inconclusive } else { Verdict::Pass });
        for (simd, piece) in [(Simd::detect(), 999), (Simd::PORTABLE, 1_000_000)] {
            assert!(
                section(&bits, piece, USUAL_RATE, &entrospec_fast::implementation_at(simd)) == expected,
                "{length}"
            );
        }
    }
}

#[test]
fn qualify_says_where_and_judges_only_what_should_be_uniform() {
    let lab = Lab::new();
    let stuck: Vec<u8> =
        clean(1, 40_000).iter().enumerate().map(|(at, byte)| byte | u8::from(at % 4 == 0) << 2).collect();
    lab.write("stuck", stuck);
    let place =
        "position 5 of each 32-bit word (bit 26 of its value, or bit 2 if it is little-endian) is stuck at 1";
    lab.run("qualify stuck --profile quick.yaml").expect(1, place);
    lab.run("qualify stuck --profile noise-source").expect(0, place);
}
