//! The binomial law's masses, and the law of clumps that follows from them.

use entrospec_core::special::poisson_mass;

use crate::testu01::Tails;

/// The least count that matters, and the masses from there on. Those left out add up to less than 10^-30.
pub fn masses(trials: u64, chance: f64) -> (u64, Vec<f64>) {
    let mode = (trials as f64 * chance) as u64;
    let reach = (12.0 * (mode as f64 * (1.0 - chance)).sqrt()) as u64 + 60;
    let (least, most) = (mode.saturating_sub(reach), trials.min(mode + reach));
    let rise = |index: usize| {
        let count = least + index as u64;
        (trials + 1 - count) as f64 * chance / (count as f64 * (1.0 - chance))
    };
    // Outwards from the mode, so that nothing overflows.
    let (mut masses, mode) = (vec![1.0; (most - least + 1) as usize], (mode - least) as usize);
    (mode + 1..masses.len()).for_each(|index| masses[index] = masses[index - 1] * rise(index));
    (0..mode).rev().for_each(|index| masses[index] = masses[index + 1] / rise(index + 1));
    let total: f64 = masses.iter().sum();
    (least, masses.iter().map(|mass| mass / total).collect())
}

impl Tails {
    /// The Pólya-Aeppli law: events come in a Poisson number of clumps, and each event has a successor in its clump
    /// with the chance `extension`.
    ///
    /// There are at most x events when there are no more clumps than end among the first x events of an endless supply.
    pub fn clumped(observed: u64, mean: f64, extension: f64) -> Self {
        let rate = mean * (1.0 - extension);
        let clumps = |count: u64| poisson_mass(count as f64, rate);

        let (least, ended) = masses(observed, 1.0 - extension);
        let (mut lower, mut at_most) = (0.0, Self::poisson(least, rate).lower);
        for (count, mass) in (least..).zip(ended) {
            lower += mass * at_most;
            at_most += clumps(count + 1);
        }
        let Some(before) = observed.checked_sub(1) else { return Self { lower, upper: 1.0 } };
        let (least, ended) = masses(before, 1.0 - extension);
        let (mut upper, mut more) = (0.0, Self::poisson(least + ended.len() as u64, rate).upper);
        for (index, mass) in ended.iter().enumerate().rev() {
            upper += mass * more;
            more += clumps(least + index as u64);
        }
        Self { lower: lower.min(1.0), upper: upper.min(1.0) }
    }
}
