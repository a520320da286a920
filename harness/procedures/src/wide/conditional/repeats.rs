//! Checks that need no model: how often values recur, and whether their order predicts them.

use entrospec_core::special::{binomial_tail, gamma_tails};
use rustc_hash::FxHashMap;

use super::{Chance, RISK};
use crate::numerics::{Count, bisect};
use crate::wide::columns::Columns;

/// Of each check, and of each limit that can fail a claim.
const FALSE_FINDS: f64 = 1e-5;
/// A fitted network is smoother than its source, and so expects somewhat too few equal pairs.
const MISFIT: f64 = 1.5;
/// Under any probability of a block.
const LN_LEAST: f64 = -400.0;

/// Of the values of some bits.
pub struct Repeats {
    rows: u64,
    pub most_common: u64,
    pub distinct: u64,
    equal_pairs: u64,
}

fn poisson_tail(count: f64, mean: f64) -> f64 {
    if count > 0.0 { gamma_tails(count, mean).0 } else { 1.0 }
}

impl Repeats {
    pub fn of(columns: &Columns, bits: &[usize]) -> Self {
        let tally = columns.tally(bits);
        let counts = || tally.iter().map(|&(_, count)| count);
        Self {
            rows: columns.rows() as u64,
            most_common: counts().max().unwrap_or(0),
            distinct: tally.len() as u64,
            equal_pairs: counts().map(|count| count * (count - 1) / 2).sum(),
        }
    }

    fn pairs(&self) -> f64 {
        self.rows as f64 * (self.rows - 1) as f64 / 2.0
    }

    pub fn collision(&self) -> f64 {
        self.equal_pairs as f64 / self.pairs()
    }

    /// The likeliest value occurs no more often than the most common, so one count's limit holds for it.
    pub fn ln_high(&self) -> f64 {
        libm::log(Count { hits: self.most_common, trials: self.rows }.limit(1.0, RISK))
    }

    /// Whether a value is too common for a source in which none is likelier than `highest`.
    fn has_too_common(&self, highest: f64, false_finds: f64) -> bool {
        binomial_tail(self.most_common, self.rows, highest) < false_finds * highest
    }

    /// Against a model's highest probability, and its chance that two values are equal.
    pub fn contradict(&self, highest: f64, collision: f64) -> bool {
        // Equal pairs come in clusters once a value is expected more than once.
        let cluster = 1.0 + 2.0 * self.rows as f64 * highest;
        let tail =
            poisson_tail(self.equal_pairs as f64 / cluster, MISFIT * self.pairs() * collision / cluster);
        tail < 10.0 * FALSE_FINDS || self.has_too_common(highest, RISK)
    }

    /// On the min-entropy.
    pub fn upper_limit(&self) -> f64 {
        crate::wide::entropy_of(self.chance().low)
    }

    pub(super) fn chance(&self) -> Chance {
        let repeated = (self.rows - self.distinct) as f64;
        let ln_point = libm::log(self.most_common as f64 / self.rows as f64);
        let is_refuted = |ln: f64| {
            let highest = libm::exp(ln);
            self.has_too_common(highest, FALSE_FINDS)
                || poisson_tail(repeated, self.pairs() * highest) < FALSE_FINDS
        };
        Chance { low: bisect(LN_LEAST, ln_point, 30, is_refuted), point: ln_point, high: self.ln_high() }
    }
}

/// The better of two guesses at each value, if it beats `highest`: what followed the last value before, and the
/// value at the commonest distance between repeats.
pub(super) fn predicted(values: &[u64], highest: f64) -> Option<Chance> {
    let mut last_seen = FxHashMap::default();
    let (mut at_distance, mut followed, mut guess) =
        (vec![0; values.len()], Count { hits: 0, trials: 0 }, None);
    for (row, &value) in values.iter().enumerate() {
        followed.hits += u64::from(guess == Some(value));
        followed.trials += u64::from(guess.is_some());
        let before = last_seen.insert(value, row);
        before.into_iter().for_each(|before| at_distance[row - before] += 1);
        guess = before.map(|before| values[before + 1]);
    }
    let (hits, trials) = at_distance.into_iter().zip((1..=values.len() as u64).rev()).max()?;
    let risk = FALSE_FINDS / values.len() as f64;
    let chance = |count: Count| {
        (count.hits > 2 && binomial_tail(count.hits, count.trials, highest) < risk).then(|| Chance {
            low: libm::log(count.limit(-1.0, risk)),
            point: libm::log(count.hits as f64 / count.trials as f64),
            high: libm::log(count.limit(1.0, RISK)),
        })
    };
    [followed, Count { hits, trials }].into_iter().filter_map(chance).reduce(Chance::or)
}
