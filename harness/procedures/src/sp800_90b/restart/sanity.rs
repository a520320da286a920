//! Section 3.1.4.3: no row or column may hold one value more often than the claim allows.

use entrospec_core::record::restart::SanityCutoffs;
use entrospec_core::special::binomial_tail;

use super::SIDE;
use crate::numerics::{EVERY_DIGIT, bisect};

/// The chance that an honest source fails, over all rows and columns.
pub const FALSE_ALARM_RATE: f64 = 0.01;
/// The text's rounding of each row's and column's share of that.
const PRINTED_ALPHA: f64 = 0.000_005;

fn alpha() -> f64 {
    -libm::expm1(libm::log1p(-FALSE_ALARM_RATE) / (2 * SIDE) as f64)
}

fn tail(count: u32, probability: f64) -> f64 {
    binomial_tail(count.into(), SIDE as u64, probability)
}

/// The chance that some value occurs `count` times or more in a row, for the source that NIST's tool simulates: as
/// many values as fit at the highest probability, and one for the remainder.
///
/// The counts are negatively associated, so the sum S of their tails exceeds that chance by less than S^2 / 2: at
/// alpha, by three parts in a million.
fn any_value_reaches(count: u32, claim: f64) -> f64 {
    let highest = libm::exp2(-claim);
    let values = (1.0 / highest).floor();
    values * tail(count, highest) + tail(count, 1.0 - values * highest)
}

pub fn cutoffs(claim: f64) -> SanityCutoffs {
    let highest = |is_likely: &dyn Fn(u32) -> bool| {
        (1..=SIDE as u32).take_while(|&count| is_likely(count)).count() as u32
    };
    SanityCutoffs {
        alpha: alpha(),
        x_cutoff: highest(&|count| any_value_reaches(count, claim) > alpha()),
        x_cutoff_binomial: highest(&|count| tail(count, libm::exp2(-claim)) >= PRINTED_ALPHA),
    }
}

/// To six decimals, rounded down.
pub fn highest_claim(x_max: u32, width: u32) -> f64 {
    let passes = |claim| any_value_reaches(x_max, claim) > alpha();
    if passes(width.into()) {
        width.into()
    } else {
        (bisect(0.0, width.into(), EVERY_DIGIT, passes) * 1e6).floor() / 1e6
    }
}

/// The most often that one value occurs in one of the lines.
pub fn most_frequent(lines: &[u8]) -> u32 {
    let most = lines.chunks(SIDE).map(|line| {
        let mut counts = [0; 256];
        line.iter().for_each(|&value| counts[usize::from(value)] += 1);
        counts.into_iter().fold(0, u32::max)
    });
    most.fold(0, u32::max)
}
