//! A bit string packed into words, most significant bit first.

use std::ops::Range;

/// Bits past the end are zero, and one spare word follows, so [`BitString::window`] never branches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitString {
    words: Vec<u64>,
    len: usize,
}

impl BitString {
    /// The first `len` bits of `bytes`.
    pub fn from_packed(bytes: &[u8], len: usize) -> Self {
        let (whole, rest) = bytes[..len.div_ceil(8)].as_chunks::<8>();
        let mut last = [0; 8];
        last[..rest.len()].copy_from_slice(rest);
        let mut words = Vec::with_capacity(len / 64 + 2);
        words.extend(whole.iter().chain([&last]).map(|word| u64::from_be_bytes(*word)));
        Self::from_words(words, len)
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self::from_packed(bytes, bytes.len() * 8)
    }

    /// The first `len` bits of `words`, with zeros where they run out.
    pub fn from_words(mut words: Vec<u64>, len: usize) -> Self {
        words.resize(len / 64 + 2, 0);
        words[len / 64] &= !(u64::MAX >> (len % 64));
        words[len / 64 + 1] = 0;
        Self { words, len }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The words that hold bits; the last is padded with zeros.
    #[inline(always)]
    pub fn words(&self) -> &[u64] {
        &self.words[..self.len.div_ceil(64)]
    }

    #[inline(always)]
    pub fn bit(&self, index: usize) -> bool {
        self.words[index / 64] << (index % 64) >> 63 == 1
    }

    /// The 64 bits from `start`, which may be anything up to the length. Zeros follow the end.
    #[inline(always)]
    pub fn window(&self, start: usize) -> u64 {
        let pair = &self.words[start / 64..][..2];
        ((u128::from(pair[0]) << 64 | u128::from(pair[1])) << (start % 64) >> 64) as u64
    }

    pub fn slice(&self, range: Range<usize>) -> Self {
        let words = range.clone().step_by(64).map(|start| self.window(start)).collect();
        Self::from_words(words, range.len())
    }

    pub fn append(&mut self, more: &Self) {
        let (first, used) = (self.len / 64, self.len % 64);
        self.len += more.len;
        self.words.resize(self.len / 64 + 2, 0);
        for (index, &word) in (first..).zip(more.words()) {
            self.words[index] |= word >> used;
            self.words[index + 1] = word << 1 << (63 - used);
        }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = bool> + ExactSizeIterator + '_ {
        (0..self.len).map(|index| self.bit(index))
    }

    /// Packed bytes; the last is padded with zeros.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes: Vec<u8> = self.words().iter().flat_map(|word| word.to_be_bytes()).collect();
        bytes.truncate(self.len.div_ceil(8));
        bytes
    }
}

impl Default for BitString {
    fn default() -> Self {
        Self::from_words(Vec::new(), 0)
    }
}

impl FromIterator<bool> for BitString {
    fn from_iter<I: IntoIterator<Item = bool>>(bits: I) -> Self {
        let (mut words, mut len) = (Vec::new(), 0);
        for bit in bits {
            if len % 64 == 0 {
                words.push(0);
            }
            words[len / 64] |= u64::from(bit) << (63 - len % 64);
            len += 1;
        }
        Self::from_words(words, len)
    }
}

/// Turns 64 rows of 64 bits on their side: swaps the off-diagonal quarters, then those of each quarter, and so on.
#[inline(always)]
pub fn transposed(mut square: [u64; 64]) -> [u64; 64] {
    swap_corners::<32>(&mut square);
    swap_corners::<16>(&mut square);
    swap_corners::<8>(&mut square);
    swap_corners::<4>(&mut square);
    swap_corners::<2>(&mut square);
    swap_corners::<1>(&mut square);
    square
}

/// Swaps the upper right and lower left quarters of each square of twice `SIDE` bits.
#[inline(always)]
pub fn swap_corners<const SIDE: usize>(square: &mut [u64]) {
    let right_halves = u64::MAX / ((1 << SIDE) + 1);
    for first in (0..square.len()).step_by(2 * SIDE) {
        for upper in first..first + SIDE {
            let swapped = (square[upper] ^ square[upper + SIDE] >> SIDE) & right_halves;
            square[upper] ^= swapped;
            square[upper + SIDE] ^= swapped << SIDE;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bits_past_the_length_are_dropped() {
        let bits = BitString::from_packed(&[0xff; 9], 67);
        assert_eq!(bits.words(), [u64::MAX, 0b111 << 61]);
        assert_eq!(bits.window(65), 0b11 << 62);
        assert_eq!(bits.window(67), 0);
        assert_eq!(bits, std::iter::repeat_n(true, 67).collect());
    }

    #[test]
    fn a_slice_starts_at_any_bit() {
        let bits = BitString::from_bytes(&[0x12, 0x34, 0x56, 0x78, 0x9a, 0xbc, 0xde, 0xf0, 0x12, 0x34]);
        assert_eq!(bits.slice(4..74).to_bytes(), [0x23, 0x45, 0x67, 0x89, 0xab, 0xcd, 0xef, 0x01, 0x20]);
    }
}
