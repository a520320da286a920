//! One reader for every capture form: whatever the form, consumers see samples of one width, packed end to end.

mod binary;
mod decode;
mod open;
mod options;
pub(crate) mod packer;
mod sample;
mod text;
mod write;

use std::fmt::Display;
use std::io::{self, Cursor, Read};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use crate::bits::BitString;
use crate::record::CaptureInfo;
use crate::source::{Manipulated, Manipulation};
use decode::{Decoding, Place};
pub use open::sha256_of;
pub use options::{Format, NarrowBytes, ReadOptions};
use packer::{Packer, spread};
pub use text::reals::{RealReading, RealTable};
pub use write::{WriteError, WriteOptions, Written};

pub const MAX_SAMPLE_BITS: u32 = 512;

#[derive(Debug, thiserror::Error)]
pub enum CaptureError {
    #[error("{0}")]
    Invalid(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl CaptureError {
    pub(crate) fn about(name: &str, why: impl Display) -> Self {
        Self::Invalid(format!("{name}: {why}"))
    }
}

pub(crate) fn check_sample_bits(bits: u32) -> Result<(), CaptureError> {
    match bits {
        1..=MAX_SAMPLE_BITS => Ok(()),
        _ => Err(CaptureError::Invalid(format!("a sample has 1 to {MAX_SAMPLE_BITS} bits, not {bits}"))),
    }
}

/// Bits in batches that fit the cache.
pub(crate) trait Stream: Send {
    /// Appends a batch, perhaps an empty one, to `out`, which holds no whole word. Returns whether more may follow.
    fn fill(&mut self, out: &mut Packer) -> Result<bool, CaptureError>;

    /// Passes over up to `bits` bits without making them, and returns how many; most streams cannot.
    fn jump(&mut self, _bits: u64) -> u64 {
        0
    }
}

/// How a capture's bits can be had again.
pub enum Origin {
    /// They cannot.
    Stream,
    /// They are this file's bytes as they stand.
    File(PathBuf),
    /// This opens the same source anew.
    Source(Box<dyn Fn() -> Result<Capture, CaptureError> + Send + Sync>),
}

pub struct Capture {
    stream: Box<dyn Stream>,
    batch: Packer,
    /// The bits of `batch.words` that are still to be handed out.
    unread: Range<usize>,
    ended: bool,
    position: u64,
    expected_bits: Option<u64>,
    /// Reading stops here, and an earlier end is an error.
    exact_bits: Option<u64>,
    /// For stored captures; set when their end is reached.
    digest: Option<Arc<OnceLock<String>>>,
    pub(crate) origin: Origin,
    format: Format,
    info: CaptureInfo,
}

impl Capture {
    fn new(info: CaptureInfo, expected_bits: Option<u64>, stream: impl Stream + 'static) -> Self {
        Self {
            stream: Box::new(stream),
            batch: Packer::default(),
            unread: 0..0,
            ended: false,
            position: 0,
            expected_bits,
            exact_bits: None,
            digest: None,
            origin: Origin::Stream,
            format: Format::Packed,
            info,
        }
    }

    /// The first `info.bits` bits of a stream.
    pub(crate) fn exact(info: CaptureInfo, stream: impl Stream + 'static) -> Self {
        let bits = Some(info.bits);
        Self { exact_bits: bits, ..Self::new(info, bits, stream) }
    }

    /// The first `bits` bits of a reader of packed bytes.
    pub fn from_packed(name: &str, packed: impl Read + Send + 'static, bits: u64, sample_bits: u32) -> Self {
        let read_as = Format::Packed.in_words().into();
        let reader = Box::new(packed.take(bits.div_ceil(8)));
        Self::exact(
            CaptureInfo { name: name.into(), read_as, sample_bits, bits, sha256: None },
            Decoding::new(name, reader, Box::new(binary::Packed), Place::default()),
        )
    }

    pub fn from_bits(name: &str, bits: &BitString, sample_bits: u32) -> Self {
        Self::from_packed(name, Cursor::new(bits.to_bytes()), bits.len() as u64, sample_bits)
    }

    /// Applies one of the thesis's manipulations to a capture that has not been read yet.
    pub fn manipulated(mut self, manipulation: Manipulation) -> Self {
        self.stream = Box::new(Manipulated::new(self.stream, manipulation));
        self.origin = Origin::Stream;
        self.info.read_as += &format!("; then manipulated by {manipulation}");
        self
    }

    pub fn name(&self) -> &str {
        &self.info.name
    }

    /// The form in plain words.
    pub fn read_as(&self) -> &str {
        &self.info.read_as
    }

    /// The form as given or recognised. A source's is packed.
    pub fn format(&self) -> Format {
        self.format
    }

    pub fn sample_bits(&self) -> u32 {
        self.info.sample_bits
    }

    /// The length, where it is known before reading: not for a pipe, nor for text.
    pub fn expected_bits(&self) -> Option<u64> {
        self.expected_bits
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Whether its end has been seen.
    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// Bits read or skipped so far.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// The next `count` bits; fewer only at the end of the capture.
    pub fn read_bits(&mut self, count: usize) -> Result<BitString, CaptureError> {
        // The count may be far more than there is.
        let likely = self.expected_bits.map_or(1 << 27, |bits| bits.saturating_sub(self.position));
        let words = Vec::with_capacity((count as u64).min(likely).min(1 << 33) as usize / 64 + 2);
        let mut bits = Packer { words, ..Packer::default() };
        self.advance(count as u64, |words, range| bits.push_range(words, range.start, range.len()))?;
        Ok(bits.into_bits())
    }

    /// Up to `most` of the samples that have arrived, waiting only for the first. At the end of the capture, any bits
    /// that do not fill a sample, and then none.
    pub fn read_ready(&mut self, most: usize) -> Result<BitString, CaptureError> {
        while self.unread.is_empty() && !self.ended && self.exact_bits != Some(self.position) {
            self.refill()?;
        }
        let width = self.sample_bits().max(1) as usize;
        self.read_bits((self.unread.len() / width).clamp(1, most) * width)
    }

    /// Passes over `count` bits, and returns how many there were.
    pub fn skip_bits(&mut self, count: u64) -> Result<u64, CaptureError> {
        let buffered = self.advance(count.min(self.unread.len() as u64), |_, _| ())?;
        let jumped = self.stream.jump(count - buffered);
        self.position += jumped;
        Ok(buffered + jumped + self.advance(count - buffered - jumped, |_, _| ())?)
    }

    /// The next `count` samples of at most 8 bits, one a byte; fewer only at the end of the capture.
    pub fn read_symbols(&mut self, count: usize) -> Result<Vec<u8>, CaptureError> {
        let (bits, width) = self.read_sample_bits(count, 8)?;
        let eight = |index: usize| {
            spread(bits.window(index * 8 * width) >> (64 - 8 * width), width as u32).to_be_bytes()
        };
        let found = bits.len() / width;
        let mut symbols = (0..found.div_ceil(8)).map(eight).collect::<Vec<_>>().into_flattened();
        symbols.truncate(found);
        Ok(symbols)
    }

    /// The next `count` samples of at most 64 bits; fewer only at the end of the capture.
    pub fn read_samples(&mut self, count: usize) -> Result<Vec<u64>, CaptureError> {
        let (bits, width) = self.read_sample_bits(count, 64)?;
        Ok((0..bits.len() / width).map(|index| bits.window(index * width) >> (64 - width)).collect())
    }

    /// Reads to the end, so that the length and the hash cover the whole capture.
    pub fn finish(mut self) -> Result<CaptureInfo, CaptureError> {
        let bits = match (&self.digest, self.expected_bits) {
            (None, Some(bits)) => bits,
            _ => self.position + self.skip_bits(u64::MAX)?,
        };
        let sha256 = self.digest.and_then(|digest| digest.get().cloned());
        Ok(CaptureInfo { bits, sha256, ..self.info })
    }

    /// Leaves the rest unread, since a pipe or device may have no end. The length is what was read.
    pub fn abandon(self) -> CaptureInfo {
        let read_as = format!("{}; any more was left unread", self.info.read_as);
        CaptureInfo { bits: self.position, read_as, ..self.info }
    }

    fn read_sample_bits(&mut self, count: usize, widest: usize) -> Result<(BitString, usize), CaptureError> {
        let width = self.sample_bits() as usize;
        if !(1..=widest).contains(&width) {
            let why = format!("samples have {width} bits and at most {widest} fit; pick some with --mask");
            return Err(CaptureError::about(&self.info.name, why));
        }
        Ok((self.read_bits(count.saturating_mul(width))?, width))
    }

    /// Shows `take` up to `count` bits, as ranges of words, and returns how many there were.
    fn advance(
        &mut self,
        count: u64,
        mut take: impl FnMut(&[u64], Range<usize>),
    ) -> Result<u64, CaptureError> {
        let count = self.exact_bits.map_or(count, |bits| count.min(bits - self.position));
        let mut left = count;
        while left > 0 {
            if !self.unread.is_empty() {
                let step = left.min(self.unread.len() as u64);
                let end = self.unread.start + step as usize;
                take(&self.batch.words, self.unread.start..end);
                self.unread.start = end;
                self.position += step;
                left -= step;
            } else if !self.ended {
                self.refill()?;
            } else if let Some(bits) = self.exact_bits {
                let why = format!("ends after {} of its {bits} bits", self.position);
                return Err(CaptureError::about(&self.info.name, why));
            } else {
                break;
            }
        }
        Ok(count - left)
    }

    fn refill(&mut self) -> Result<(), CaptureError> {
        self.batch.words.clear();
        self.ended = !self.stream.fill(&mut self.batch)?;
        self.unread = 0..if self.ended { self.batch.len() } else { self.batch.words.len() * 64 };
        self.batch.words.extend([self.batch.tail, 0]);
        Ok(())
    }
}
