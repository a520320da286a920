//! The text forms: which one a capture is in, and where its data starts.

mod alphabet;
mod dieharder;
mod digits;
pub(super) mod encoding;
pub(super) mod reals;
mod spelling;
mod table;
mod titles;
mod values;

use std::io::{Cursor, Read};

use super::binary::TELLING_IDLE_BITS;
use super::decode::{Place, Reader};
use super::open::{HEAD_BYTES, LIVE_HEAD_BYTES, Reading, read_head, read_live_head};
use super::sample::Sampler;
use super::{Format, NarrowBytes, ReadOptions};
use crate::words::counted;
use alphabet::{class, data_start, first_character, has_prefix, is_separator, is_title, lines, number};
use dieharder::Header;
use digits::{Digits, Survey};
use encoding::decoded;
use table::Layout;
use values::{List, Values, mark_within_number, not_a_number};

const UTF8_MARK: &[u8] = b"\xef\xbb\xbf";
const NO_NUMBERS: &str = "the text holds no numbers";

pub(super) fn plan(
    stored: Vec<u8>,
    rest: Reader,
    options: &ReadOptions,
) -> Result<(Reading, Reader), String> {
    if options.bytes.is_some() {
        return Err("--bytes is for sources and binary forms; it could cut text inside a value".into());
    }
    let transcoded = matches!(stored[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    let offset = if stored.starts_with(UTF8_MARK) { UTF8_MARK.len() as u64 } else { 0 };
    let reader = Box::new(decoded(Cursor::new(stored).chain(rest)));
    let (head, rest) = match options.live {
        true => read_live_head(reader, |head| head.len() >= LIVE_HEAD_BYTES / 2)?,
        false => read_head(reader, if transcoded { HEAD_BYTES / 2 } else { HEAD_BYTES })?,
    };
    let line_end = if head.contains(&b'\n') { b'\n' } else { b'\r' };
    let text = Text { head: &head, origin: Place { offset, line: Some((1, line_end)), transcoded }, options };
    let mut reading = text.reading()?;
    reading.notes.extend(transcoded.then(|| "UTF-16".into()));
    let mut head = Cursor::new(head);
    head.set_position(reading.start.offset - offset);
    Ok((reading, Box::new(head.chain(rest))))
}

struct Text<'a> {
    head: &'a [u8],
    origin: Place,
    options: &'a ReadOptions,
}

impl Text<'_> {
    fn reading(&self) -> Result<Reading, String> {
        if lines(self.head).next().is_none() {
            return Err("the capture is empty but for spaces and separators".into());
        }
        match (self.options.format, &self.options.column, Header::find(self.head)) {
            (Some(Format::Dieharder), Some(_), _) => Err("dieharder text has no columns".into()),
            (Some(Format::Dieharder) | None, None, Some(header)) => self.dieharder(&header),
            (Some(Format::Dieharder), _, None) => {
                Err("dieharder text starts with the lines `type: d`, `count: N` and `numbit: N`".into())
            }
            (format, Some(_), _) | (format @ Some(Format::Decimal), ..) => {
                self.values(format.unwrap_or(Format::Decimal))
            }
            (Some(format), ..) => {
                self.digits(format, data_start(self.head, radix(format)).ok_or(NO_NUMBERS)?)
            }
            (None, ..) => self.recognised(),
        }
    }

    fn recognised(&self) -> Result<Reading, String> {
        let start = self.past_hex_word(data_start(self.head, 16).unwrap_or(0));
        let body = &self.head[start..];
        let survey = Survey::of(body, 16);
        if let Some(at) = survey.foreign {
            return Err(self.origin.after(&self.head[..start + at]).locate(&format!(
                "this is text, but {} fits none of the forms bits, hex and dieharder. For decimal values give \
                 --format decimal, for a table --column, and to judge the file's own bytes --format packed or \
                 --format symbols",
                first_character(&body[at..])
            )));
        }
        let binary_literals =
            || has_prefix(body.trim_ascii_start(), 2) && Survey::of(body, 2).foreign.is_none();
        match survey.greatest_digit {
            _ if survey.prefixed => self.digits(Format::Hex, start),
            0..=1 => self.digits(Format::Bits, start),
            11 if survey.longest > 4 && binary_literals() => self.digits(Format::Bits, start),
            _ if is_nearly_bits(body) => {
                let at = Survey::of(body, 2).foreign.unwrap_or(0);
                Err(self.origin.after(&self.head[..start + at]).locate(&format!(
                    "{} strays into text of 0 and 1; correct it, or give --format hex or --format decimal",
                    first_character(&body[at..])
                )))
            }
            10.. => self.digits(Format::Hex, start),
            // No decimal value below 2^64 is this long.
            _ if survey.longest > 20 => self.digits(Format::Hex, start),
            _ if survey.ragged => self.values(Format::Decimal),
            _ => {
                self.refuse_named_columns(10)?;
                Err("text with no letters fits two forms; give --format hex, or --format decimal with the \
                     values' width as --bits N"
                    .into())
            }
        }
    }

    /// Passes over a header such as `adc`, which is hex digits, when many digits and no letters follow it.
    fn past_hex_word(&self, start: usize) -> usize {
        let mut below = lines(&self.head[start..]);
        let (Some((_, first)), Some((next, _))) = (below.next(), below.next()) else { return start };
        let rest = &self.head[start + next..];
        let is_header = first.len() <= 16
            && is_title(first, 10)
            && rest.len() >= 128
            && !rest.iter().any(u8::is_ascii_alphabetic);
        if is_header { start + next } else { start }
    }

    fn refuse_named_columns(&self, radix: u8) -> Result<(), String> {
        match Layout::of(self.head, radix).filter(Layout::has_named_columns) {
            Some(layout) => Err(format!("this table has several columns; {}", layout.choices())),
            None => Ok(()),
        }
    }

    /// Bits or hex: one run of digits, unless each group of digits has to be taken as a value.
    fn digits(&self, format: Format, start: usize) -> Result<Reading, String> {
        let (options, radix) = (self.options, radix(format));
        if start > 0 {
            self.refuse_named_columns(radix)?;
        }
        let survey = Survey::of(&self.head[start..], radix);
        let bits_in = |digits: usize| digits as u32 * radix.ilog2();
        let word_digits = survey
            .first
            .filter(|&digits| bits_in(digits) <= 64 && (format == Format::Hex || survey.prefixed));
        if word_digits.is_some() && survey.ragged {
            return self.values(format);
        }
        let word_bits = word_digits.map(bits_in);
        if let Some(word) = word_bits
            && self.takes_groups_as_values(word, &self.head[start..], format)?
        {
            return Ok(self.list(format, start, Values { radix, sampler: Sampler::new(word, options)? }));
        }
        let reading = if format == Format::Hex {
            let usual_bits = word_bits.filter(|word| !word.is_multiple_of(8)).unwrap_or(8);
            Reading::of_stream(format, Digits::<4>::new(word_digits, survey.prefixed), usual_bits, options)
        } else if options.lsb_first {
            return Err(
                "--lsb-first does not apply to text of 0 and 1, whose bits are already in order".into()
            );
        } else {
            Reading::of_stream(format, Digits::<1>::new(word_digits, survey.prefixed), 1, options)
        };
        Ok(self.starting_at(start, start, reading))
    }

    /// Whether each group of digits, of `word` bits, holds one sample with bits to spare.
    fn takes_groups_as_values(&self, word: u32, body: &[u8], format: Format) -> Result<bool, String> {
        let (None, Some(bits)) = (self.options.mask, self.options.bits.filter(|&bits| bits < word)) else {
            return Ok(self.options.mask.is_some());
        };
        if word > 8 && !word.is_multiple_of(bits) {
            return Ok(true);
        }
        let (mut used, mut idle_bits) = (0, 0);
        for (_, value) in body.split(is_separator).filter_map(|group| number(group, radix(format))) {
            (used, idle_bits) = (used | value, idle_bits + word - bits);
        }
        // As with narrow bytes, the spare bits may be stuck ones.
        let narrow = used != 0 && used >> bits == 0 && idle_bits >= TELLING_IDLE_BITS;
        if narrow && self.options.narrow == NarrowBytes::Ask {
            return Err(format!(
                "no value uses more than its low {}. For one narrow sample a value, give --format {format} --column all; if all \
                 {word} bits should be random, give --bits {word}",
                counted(bits.into(), "bit")
            ));
        }
        Ok(narrow)
    }

    /// Numbers of any length: a column of a table, or all of them.
    fn values(&self, format: Format) -> Result<Reading, String> {
        let (options, radix) = (self.options, radix(format));
        let values = || match (options.bits, options.mask) {
            (None, None) => Err(format!(
                "the width of these {format} values is never inferred; give --format {format} with the width as \
                 --bits N, or with the bits to keep as --mask"
            )),
            _ => Sampler::new(64, options).map(|sampler| Values { radix, sampler }),
        };
        let (wanted, start) = (options.column.as_deref(), data_start(self.head, radix));
        if wanted.is_none() {
            self.refuse_named_columns(radix)?;
        }
        let one_line = wanted.is_none() && start.is_some_and(|start| lines(&self.head[start..]).count() == 1);
        if one_line || wanted == Some("all") {
            let (start, values) = (start.ok_or(NO_NUMBERS)?, values()?);
            let within = || mark_within_number(&self.head[start..]).map(|(at, why)| (start + at, why));
            self.refuse_in_decimal(format, titles::doubt(self.head, start).or_else(within))?;
            return Ok(self.list(format, start, values));
        }
        let layout = Layout::of(self.head, radix).ok_or_else(|| {
            let example = lines(self.head).take(3).last().map(|(_, line)| line).unwrap_or_default();
            format!("no row holds a value: {}", not_a_number(example, radix))
        })?;
        let values = values()?;
        let sampler = values.sampler.clone();
        let (column, start) = layout.column(wanted, values)?;
        let is_named = wanted.is_some_and(|wanted| wanted.parse::<usize>().is_err());
        self.refuse_in_decimal(format, titles::doubt(self.head, start).filter(|_| !is_named))?;
        let label = column.label.clone();
        let mut reading = Reading::of_values(format, column, &sampler);
        reading.notes.insert(0, label);
        Ok(self.starting_at(start, start, reading))
    }

    fn refuse_in_decimal(&self, format: Format, doubt: Option<(usize, String)>) -> Result<(), String> {
        let doubt = doubt.filter(|_| format == Format::Decimal);
        doubt.map_or(Ok(()), |(at, why)| Err(self.origin.after(&self.head[..at]).locate(&why)))
    }

    fn dieharder(&self, header: &Header) -> Result<Reading, String> {
        let values = Values { radix: header.radix()?, sampler: Sampler::new(header.bits, self.options)? };
        if header.count == 0 {
            return Err(NO_NUMBERS.into());
        }
        let sampler = values.sampler.clone();
        let list = List { values, promised: Some(header.count), found: 0 };
        Ok(self.starting_at(header.start, header.end, Reading::of_values(Format::Dieharder, list, &sampler)))
    }

    fn list(&self, format: Format, start: usize, values: Values) -> Reading {
        let sampler = values.sampler.clone();
        self.starting_at(
            start,
            start,
            Reading::of_values(format, List { values, promised: None, found: 0 }, &sampler),
        )
    }

    fn starting_at(&self, title_end: usize, data: usize, mut reading: Reading) -> Reading {
        reading.notes.extend(titles::skipped(&self.head[..title_end]));
        Reading { start: self.origin.after(&self.head[..data]), ..reading }
    }
}

/// Whether under 1 digit in 500 is neither 0 nor 1. Read as hex, damaged bits would fail for no fault of their source.
fn is_nearly_bits(text: &[u8]) -> bool {
    let (zeros, ones) = (memchr::memchr_iter(b'0', text).count(), memchr::memchr_iter(b'1', text).count());
    let others = text.iter().filter(|&&byte| (2..16).contains(&class(byte))).count();
    zeros.min(ones) * 8 >= zeros + ones && others * 500 < zeros + ones
}

fn radix(format: Format) -> u8 {
    match format {
        Format::Bits => 2,
        Format::Hex => 16,
        _ => 10,
    }
}
