//! Where a monotone condition turns.

/// Steps of [`bisect`] that take any two doubles to neighbouring ones.
pub const EVERY_DIGIT: u32 = 2100;

/// Moves `good` towards `bad` as far as `holds` stays true.
pub fn bisect(mut good: f64, mut bad: f64, steps: u32, mut holds: impl FnMut(f64) -> bool) -> f64 {
    for _ in 0..steps {
        let middle = good.midpoint(bad);
        if middle == good || middle == bad {
            break;
        }
        *(if holds(middle) { &mut good } else { &mut bad }) = middle;
    }
    good
}

/// The least number from `low` to `high` for which `holds`, which must stay true from there on; else `high`.
pub fn least(mut low: u64, mut high: u64, holds: impl Fn(u64) -> bool) -> u64 {
    while low < high {
        let middle = low.midpoint(high);
        if holds(middle) { high = middle } else { low = middle + 1 }
    }
    low
}
