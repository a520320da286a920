//! The default figure against sources whose min-entropy is known.

use entrospec_core::bits::BitString;
use entrospec_core::capture::Capture;
use entrospec_core::record::Results;
use entrospec_core::record::wide::Conditional;
use entrospec_core::source::SplitMix64;
use entrospec_procedures::wide::{Genetic, Wide};

use crate::generated;

const BLOCKS: usize = 15_000;

fn is_full_tier() -> bool {
    std::env::var_os("ENTROSPEC_TIER").is_some_and(|tier| tier == "full")
}

fn assess(blocks: &BitString, width: usize, wide: Wide) -> Conditional {
    let mut capture = Capture::from_bits("blocks", blocks, width as u32);
    let section = wide.run(&mut capture, &entrospec_fast::implementation()).unwrap();
    let Results::Wide(Some(results)) = section.results else { panic!("{}", section.summary) };
    results.conditional.unwrap()
}

/// The genetic algorithm can only lower the figure.
fn without_evolution() -> Wide {
    Wide { genetic: Genetic { population: 2, generations: Some(0), ..Genetic::default() }, ..Wide::default() }
}

/// `--nocapture` shows the figures.
#[test]
fn the_default_is_never_above_the_truth_and_seldom_far_below() {
    let noise = -0.9f64.log2();
    for (source, truth, slack) in [
        ("parity-groups holds=0.5", 32.0, 1.5),
        ("bayes-section-6", 12.0 + 4.0 * 2.5f64.log2(), 1.5),
        ("parity-groups size=3", 22.0, 1.5),
        ("parity-groups size=4", 24.0, 1.5),
        ("parity-groups size=8", 28.0, 1.5),
        ("reed-muller", 6.0, 1.5),
        ("parity-groups size=3 holds=0.9", 22.0 + 10.0 * noise, 1.5),
        ("parity-groups size=4 holds=0.9", 24.0 + 8.0 * noise, 1.5),
        ("counter", 24.0, 1.5),
        ("hashed", 10.0, 2.0),
    ] {
        let gap = |seed: u64| {
            let blocks = generated(&format!("{source} seed={seed} shuffle={seed}"), 32 * BLOCKS);
            let wide = if is_full_tier() { Wide::default() } else { without_evolution() };
            let found = assess(&blocks, 32, Wide { seed, ..wide });
            assert!(found.upper_limit >= truth, "{source}, seed {seed}: a true claim fails: {found:?}");
            assert!(
                found.upper_limit <= truth + slack,
                "{source}, seed {seed}: a false claim stands: {found:?}"
            );
            found.min_entropy - truth
        };
        let mut gaps: Vec<f64> = (1..=if is_full_tier() { 100 } else { 2 }).map(gap).collect();
        gaps.sort_by(f64::total_cmp);
        let (median, highest) = (gaps[(gaps.len() - 1) / 2], gaps[gaps.len() - 1]);
        println!(
            "{source}: truth {truth:.2}; highest {highest:+.2}, median {median:+.2}, lowest {:+.2}",
            gaps[0]
        );
        assert!(highest <= 0.1 && median >= -slack, "{source}: {gaps:?}");
    }
}

/// From the block's number, the block before, 64 fair bits and a generator.
type Next = fn(u64, u64, u64, &mut SplitMix64) -> u64;

fn hash(value: u64) -> u64 {
    SplitMix64(value).next_word()
}

fn coins(uniform: &mut SplitMix64, one: f64) -> u64 {
    (0..64).fold(0, |word, _| word << 1 | u64::from(uniform.chance(one)))
}

/// `word` with the XOR of each `size - 1` bits in the bit above them, flipped where `noise` is 1.
fn parities(word: u64, size: usize, noise: u64) -> u64 {
    (0..=64 - size).step_by(size).fold(word, |word, low| {
        word ^ ((u64::from((word >> low & ((1 << size) - 1)).count_ones()) ^ noise >> low) & 1)
            << (low + size - 1)
    })
}

#[test]
fn other_kinds_of_dependence_are_not_overstated() {
    // A name, the width, the truth, how far below it the figure may be, and whether the positions are shuffled.
    let sources: [(&str, usize, f64, f64, bool, Next); 18] = [
        ("constant", 40, 0.0, 0.0, true, |_, _, _, _| 77),
        ("counter, parities and stuck bits", 32, 15.76, 1.5, true, |t, _, fair, u| {
            (t * 37 % 1024) << 22 | parities(fair, 4, coins(u, 0.1)) & 0xf_ffff
        }),
        ("parities of six", 24, 22.06, 1.5, true, |_, _, fair, u| parities(fair, 6, coins(u, 0.3))),
        ("long parities", 32, 30.15, 1.5, true, |_, _, fair, u| parities(fair, 16, coins(u, 0.05))),
        ("noisy copies of the last block", 24, 18.58, 1.5, true, |_, last, fair, u| {
            fair << 8 | (last >> 16 ^ coins(u, 0.2)) & 0xff
        }),
        ("sticky bits", 16, 11.79, 2.5, true, |_, last, _, u| last ^ coins(u, 0.4)),
        ("rare repeats", 32, 6.64, 1.0, true, |_, last, fair, u| if u.chance(0.01) { last } else { fair }),
        ("a long cycle", 24, 0.0, 0.0, true, |t, _, _, _| hash(t % 3000)),
        ("a pool in a field", 32, 22.0, 4.0, true, |_, _, fair, u| {
            fair << 20 | hash(u.below(1024) as u64) >> 44
        }),
        ("a rare value", 32, 9.97, 1.5, true, |_, _, fair, u| if u.chance(0.001) { 99 } else { fair }),
        ("two regimes", 48, 36.37, 4.0, true, |_, _, fair, u| {
            coins(u, if fair % 2 == 0 { 0.6 } else { 0.4 })
        }),
        ("slow drift", 24, 17.69, 3.0, true, |t, _, _, u| coins(u, 0.5 + 0.1 * (t as f64 / 1000.0).sin())),
        ("a source that dies", 16, 0.0, 0.0, true, |t, _, fair, _| if t < 14_500 { fair } else { 0 }),
        ("eight ones in each block", 32, 23.32, 11.0, true, |_, _, _, u| {
            let mut places: Vec<u64> = (0..32).collect();
            u.shuffle(&mut places);
            places[..8].iter().map(|place| 1 << place).sum()
        }),
        ("a jittered counter beside fair bits", 32, 18.0, 1.5, true, |_, last, fair, u| {
            fair << 16 | (last + 1000 + u.below(4) as u64) & 0xffff
        }),
        ("a timestamp", 32, 4.0, 1.5, false, |_, last, fair, _| last + 99_991 + fair % 16),
        ("a congruential generator", 32, 0.0, 0.0, false, |_, last, _, _| last * 1_664_525 + 1_013_904_223),
        ("a shift register", 31, 0.0, 0.0, true, |t, last, _, _| {
            (0..31).fold(last + u64::from(t == 0), |state, _| state << 1 | (state >> 30 ^ state >> 27) & 1)
        }),
    ];
    for (name, width, truth, slack, is_shuffled, next) in sources {
        let (mut uniform, mut last) = (SplitMix64(hash(3)), 0);
        let mut places: Vec<usize> = (0..width).rev().collect();
        if is_shuffled {
            uniform.shuffle(&mut places);
        }
        let block = |t: usize| {
            last = next(t as u64, last, uniform.next_word(), &mut uniform) & u64::MAX >> (64 - width);
            let block = last;
            places.iter().map(move |place| block >> place & 1 == 1)
        };
        let found = assess(&(0..BLOCKS).flat_map(block).collect(), width, without_evolution());
        let (figure, limit) = (found.min_entropy, found.upper_limit);
        assert!((truth - slack..=truth + 0.1).contains(&figure), "{name}: {figure} of {truth}");
        assert!(limit >= truth, "{name}: a true claim of {truth} fails, above {limit}");
    }
}

#[test]
fn few_blocks_and_wide_blocks_are_not_overstated() {
    let widest = if is_full_tier() { 512 } else { 132 };
    for (width, blocks) in [(1, 144), (4, 150), (32, 200), (widest, 3 * widest)] {
        let truth = (width - width / 4) as f64 - (width / 4) as f64 * 0.95f64.log2();
        let source = format!(
            "parity-groups bits={width} size={} holds={} shuffle=1",
            width.min(4),
            if width == 1 { 0.5 } else { 0.95 }
        );
        let found = assess(&generated(&source, width * blocks), width, without_evolution());
        assert!(found.min_entropy <= truth && found.upper_limit >= truth, "{width} bits: {found:?}");
        assert!(width < 32 || found.relations.len() == width / 4, "{width} bits: {found:?}");
    }
}
