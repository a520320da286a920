//! Turns 64 stretches of a bit string on their side.

use entrospec_core::bits::{BitString, transposed};

/// Word `j` of the result holds bit `j` after each of the `starts`, the first in its highest bit.
#[inline(always)]
pub fn columns(bits: &BitString, starts: impl Iterator<Item = usize>) -> [u64; 64] {
    let mut square = [0; 64];
    for (row, start) in square.iter_mut().zip(starts) {
        *row = bits.window(start);
    }
    transposed(square)
}
