//! Numbers written out one by one.

use super::alphabet::{is_separator, lines, number, shown};
use crate::capture::decode::{Decoder, Misfit};
use crate::capture::packer::{Packer, low_bits};
use crate::capture::sample::Sampler;

const MAX_VALUE_BYTES: usize = 256;

pub struct Values {
    pub radix: u8,
    pub sampler: Sampler,
}

impl Values {
    #[inline(always)]
    pub fn push(&self, text: &[u8], out: &mut Packer) -> Result<(), String> {
        let value = match number(text, self.radix).filter(|_| text.len() <= MAX_VALUE_BYTES) {
            Some((false, size) | (true, size @ 0)) => size,
            Some((true, size)) => self.twos_complement(size)?,
            None => return Err(not_a_number(text, self.radix)),
        };
        self.sampler.push(value, out)
    }

    /// Takes lines of nothing but decimal digits, up to the first that is anything else or does not fit, and
    /// returns their length.
    pub fn push_plain_lines(&self, text: &[u8], out: &mut Packer) -> usize {
        let (mut start, mut value) = (0, 0u64);
        for (at, &byte) in text.iter().enumerate() {
            match byte {
                b'0'..=b'9' => value = value.wrapping_mul(10).wrapping_add((byte - b'0').into()),
                b'\n' | b'\r' if at == start => start += 1,
                // Nineteen digits cannot overflow.
                b'\n' | b'\r'
                    if self.radix == 10 && at - start <= 19 && self.sampler.push(value, out).is_ok() =>
                {
                    (start, value) = (at + 1, 0);
                }
                _ => break,
            }
        }
        start
    }

    fn twos_complement(&self, size: u64) -> Result<u64, String> {
        let bits = self.sampler.value_bits;
        if !self.sampler.is_masked() {
            return Err(format!("-{size} is negative; give --mask to take bits of its two's complement"));
        }
        if size > 1 << (bits - 1) {
            return Err(format!("-{size} does not fit {bits} bits"));
        }
        Ok(size.wrapping_neg() & low_bits(bits))
    }
}

#[cold]
pub fn not_a_number(text: &[u8], radix: u8) -> String {
    let hint = match text {
        [b'0'..=b'9', ..] if text.iter().any(|byte| b"., '".contains(byte) || !byte.is_ascii()) => {
            "; save the values in full, with no fraction, exponent or thousands separator"
        }
        _ => "",
    };
    format!("{} is not a whole number below 2^64 in base {radix}{hint}", shown(text))
}

/// A comma or an apostrophe between digits, on a line whose numbers are kept apart by something else, as in
/// `1,5;2,5` or `"1,234","7"`. Gives its offset and why it is refused.
pub fn mark_within_number(text: &[u8]) -> Option<(usize, String)> {
    const SURVEYED_BYTES: usize = 1 << 16;
    lines(&text[..text.len().min(SURVEYED_BYTES)]).find_map(|(at, line)| {
        let (first, last) =
            (line.iter().position(u8::is_ascii_digit)?, line.iter().rposition(u8::is_ascii_digit)?);
        let gaps = || line[first..last].split(|byte| !is_separator(byte)).filter(|gap| !gap.is_empty());
        let has_other_gaps = || gaps().any(|gap| !gap.contains(&b',') || gap.contains(&b'"'));
        let is_doubtful = gaps().any(|gap| gap == b"'") || gaps().any(|gap| gap == b",") && has_other_gaps();
        let why = "has a mark within its numbers; save them in full, with no fraction or thousands separator";
        is_doubtful.then(|| (at, format!("{} {why}", shown(line))))
    })
}

/// Every number in the text, in lines of any length.
pub struct List {
    pub values: Values,
    /// How many there must be.
    pub promised: Option<u64>,
    pub found: u64,
}

impl Decoder for List {
    fn decode(&mut self, input: &[u8], last: bool, out: &mut Packer) -> Result<usize, Misfit> {
        let whole = input.iter().rposition(is_separator).map_or(0, |at| at + 1);
        let end = if last || input.len() - whole > MAX_VALUE_BYTES { input.len() } else { whole };
        let mut at = 0;
        for token in input[..end].split(is_separator) {
            if !token.is_empty() {
                self.values.push(token, out).map_err(|why| Misfit { at, why })?;
                self.found += 1;
            }
            at += token.len() + 1;
        }
        match self.promised {
            Some(promised) if last && promised != self.found => Err(Misfit {
                at: end,
                why: format!(
                    "the header promises {promised} values and there are {}; if none are missing, correct its count",
                    self.found
                ),
            }),
            _ => Ok(end),
        }
    }
}
