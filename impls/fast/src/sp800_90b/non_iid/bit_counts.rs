//! The counts behind the collision and Markov estimates.

use entrospec_core::bits::BitString;
use entrospec_procedures::sp800_90b::Sequence;

pub fn collisions(bits: &BitString) -> [u64; 2] {
    let (mut position, mut count) = (0, 0);
    while position + 2 <= bits.len() {
        let window = bits.window(position);
        let mut changes = window ^ window << 1;
        // Twenty groups fit the window; the last few are taken one at a time.
        let groups = if position + 64 <= bits.len() { 20 } else { 1 };
        let mut length = 0;
        for _ in 0..groups {
            let step = 2 + (changes >> 63) as usize;
            changes <<= step;
            length += step;
        }
        if position + length > bits.len() {
            break;
        }
        position += length;
        count += groups;
    }
    let after_three = position as u64 - 2 * count;
    [count - after_three, after_three]
}

pub fn transitions(sequence: &Sequence) -> [[u64; 2]; 2] {
    let bits = sequence.packed();
    let both_set = |start: usize| u64::from((bits.window(start) & bits.window(start + 1)).count_ones());
    let one_one: u64 = (0..bits.len()).step_by(64).map(both_set).sum();
    let ones = bits.len() as u64 - sequence.counts()[0];
    let zero_one = ones - u64::from(bits.bit(0)) - one_one;
    let one_zero = ones - u64::from(bits.bit(bits.len() - 1)) - one_one;
    [[bits.len() as u64 - 1 - zero_one - one_zero - one_one, zero_one], [one_zero, one_one]]
}
