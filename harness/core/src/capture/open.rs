//! Opens a file or a pipe: settles its form on the first MiB, and hashes it as it is read.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::{Arc, OnceLock};

use sha2::{Digest, Sha256};

use super::decode::{Decoder, Decoding, Place, Reader};
use super::packer::Packer;
use super::sample::Sampler;
use super::text::encoding::{is_text, refuse_padded_text};
use super::{Capture, CaptureError, Format, Origin, ReadOptions, Stream, binary, check_sample_bits, text};
use crate::record::CaptureInfo;

pub(super) const HEAD_BYTES: usize = 1 << 20;
/// What a live source must give to be known as binary, and to have its text or the width of its symbols recognised.
const LIVE_BINARY_BYTES: usize = 64;
pub(super) const LIVE_HEAD_BYTES: usize = 4096;

/// How a capture is to be read.
pub(super) struct Reading {
    pub format: Format,
    pub decoder: Box<dyn Decoder>,
    pub sample_bits: u32,
    /// Whether the decoder sees values, and so applies the mask and the bit order itself.
    pub has_values: bool,
    /// So many bits come from every so many bytes, where that is fixed.
    pub bits_per_bytes: Option<(u64, u64)>,
    /// Where the data starts.
    pub start: Place,
    /// The details, in plain words.
    pub notes: Vec<String>,
}

impl Reading {
    /// For a form that stores values.
    pub fn of_values(format: Format, decoder: impl Decoder + 'static, sampler: &Sampler) -> Self {
        Self {
            format,
            decoder: Box::new(decoder),
            sample_bits: sampler.width,
            has_values: true,
            bits_per_bytes: None,
            start: Place::default(),
            notes: vec![sampler.in_words()],
        }
    }

    /// For a form that is one run of bits.
    pub fn of_stream(
        format: Format,
        decoder: impl Decoder + 'static,
        usual_bits: u32,
        options: &ReadOptions,
    ) -> Self {
        let order = if options.lsb_first { "least" } else { "most" };
        let has_order = format != Format::Bits && options.mask.is_none();
        Self {
            format,
            decoder: Box::new(decoder),
            sample_bits: options.bits.unwrap_or(usual_bits),
            has_values: false,
            bits_per_bytes: None,
            start: Place::default(),
            notes: Vec::from_iter(has_order.then(|| format!("{order} significant bit first"))),
        }
    }
}

impl Capture {
    /// Opens a file, a FIFO or a device.
    pub fn from_path(path: &Path, options: &ReadOptions) -> Result<Self, CaptureError> {
        let name = path.display().to_string();
        if path.is_dir() {
            return Err(CaptureError::about(&name, "this is a folder; name a file in it"));
        }
        let file = File::open(path).map_err(|error| CaptureError::about(&name, error))?;
        let size = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        // Files that the kernel makes up as they are read report a size of 0.
        open(&name, Box::new(file), size.filter(|&size| size > 0).map(|size| (path, size)), options)
    }

    /// Opens a stream of unknown length, such as standard input.
    pub fn from_reader(
        name: &str,
        reader: impl Read + Send + 'static,
        options: &ReadOptions,
    ) -> Result<Self, CaptureError> {
        open(name, Box::new(reader), None, options)
    }
}

fn open(
    name: &str,
    stored: Reader,
    file: Option<(&Path, u64)>,
    options: &ReadOptions,
) -> Result<Capture, CaptureError> {
    let size = file.map(|(_, size)| size);
    options.bits.map(check_sample_bits).transpose()?;
    let options = &ReadOptions { live: options.live && size.is_none(), ..options.clone() };
    let limit = options.bytes.unwrap_or(u64::MAX);
    let (stored, digest): (Reader, _) = if options.unhashed {
        (Box::new(stored.take(limit)), None)
    } else {
        let (hashed, digest) = Hashed::new(stored.take(limit));
        (Box::new(hashed), Some(digest))
    };
    let (reading, reader) = settle(stored, options).map_err(|why| CaptureError::about(name, why))?;

    let given = if options.format.is_some() { "as given" } else { "recognised" };
    let mut read_as = vec![format!("{} ({given})", reading.format.in_words())];
    read_as.extend(reading.notes);
    if options.bytes.is_some() && size.is_none_or(|size| size > limit) {
        read_as.push(format!("no more than the first {limit} bytes"));
    }
    let info = CaptureInfo {
        name: name.into(),
        read_as: read_as.join("; "),
        sample_bits: reading.sample_bits,
        bits: 0,
        sha256: None,
    };
    let expected =
        size.zip(reading.bits_per_bytes).map(|(size, (bits, bytes))| size.min(limit) / bytes * bits);
    let decoding = Decoding::new(name, reader, reading.decoder, reading.start);
    let mut capture = Capture { digest, format: reading.format, ..Capture::new(info, expected, decoding) };
    if reading.format == Format::Packed && !options.lsb_first && options.mask.is_none() {
        capture.origin = file.map_or(Origin::Stream, |(path, _)| Origin::File(path.into()));
    }
    if reading.has_values {
        return Ok(capture);
    }
    if options.lsb_first && options.mask.is_none() {
        capture.stream = Box::new(ReversedBytes { name: name.into(), stream: capture.stream });
    }
    capture.masked(options)
}

/// Chooses the reading, and returns it with a reader that stands at the start of the data.
fn settle(stored: Reader, options: &ReadOptions) -> Result<(Reading, Reader), String> {
    // A live source is not kept waiting for a MiB that would decide nothing.
    let settled =
        options.format.is_some_and(|format| !format.is_text() && !binary::infers_width(format, options));
    let (head, rest) = match (settled, options.live) {
        (true, _) => read_head(stored, 1)?,
        (false, false) => read_head(stored, HEAD_BYTES)?,
        (false, true) => read_live_head(stored, |head| {
            let is_binary = || options.format.is_none() && options.column.is_none() && !is_text(head);
            head.len() >= LIVE_HEAD_BYTES || head.len() >= LIVE_BINARY_BYTES && is_binary()
        })?,
    };
    if head.is_empty() {
        return Err("the capture is empty".into());
    }
    if options.format.is_none_or(Format::is_text) {
        binary::refuse_container(&head)?;
        refuse_padded_text(&head)?;
    }
    let in_text = match options.format {
        Some(format) => format.is_text(),
        None => options.column.is_some() || is_text(&head),
    };
    if in_text {
        return text::plan(head, rest, options);
    }
    let format = options.format.map_or_else(|| binary::recognise(&head, options), Ok)?;
    Ok((binary::plan(format, &head, options)?, Box::new(Cursor::new(head).chain(rest))))
}

/// Up to `limit` bytes, and a reader of the rest.
pub(super) fn read_head(mut reader: Reader, limit: usize) -> Result<(Vec<u8>, Reader), String> {
    let mut head = Vec::with_capacity(limit);
    reader.by_ref().take(limit as u64).read_to_end(&mut head).map_err(|error| error.to_string())?;
    Ok((head, reader))
}

/// Whatever has arrived by the time it is `enough`, up to a MiB, and a reader of the rest.
pub(super) fn read_live_head(
    mut reader: Reader,
    enough: impl Fn(&[u8]) -> bool,
) -> Result<(Vec<u8>, Reader), String> {
    let (mut head, mut filled) = (vec![0; HEAD_BYTES], 0);
    while !enough(&head[..filled]) {
        match reader.read(&mut head[filled..]) {
            Ok(0) => break,
            Ok(count) => filled += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error.to_string()),
        }
    }
    head.truncate(filled);
    Ok((head, reader))
}

/// The hash that a record gives a capture of these bytes.
pub fn sha256_of(reader: impl Read) -> io::Result<String> {
    let (hashed, digest) = Hashed::new(reader);
    io::copy(&mut io::BufReader::with_capacity(HEAD_BYTES, hashed), &mut io::sink())?;
    Ok(digest.get().expect("its end was reached").clone())
}

/// Publishes the SHA-256 of all that was read when the end is reached.
pub(super) struct Hashed<R> {
    reader: R,
    hasher: Sha256,
    digest: Arc<OnceLock<String>>,
}

impl<R> Hashed<R> {
    /// With the place where the digest is left at the end.
    pub(super) fn new(reader: R) -> (Self, Arc<OnceLock<String>>) {
        let digest = Arc::new(OnceLock::new());
        (Self { reader, hasher: Sha256::new(), digest: digest.clone() }, digest)
    }
}

impl<R: Read> Read for Hashed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A terminal or a FIFO can give more after its end.
        if buffer.is_empty() || self.digest.get().is_some() {
            return Ok(0);
        }
        let count = self.reader.read(buffer)?;
        self.hasher.update(&buffer[..count]);
        if count == 0 {
            self.digest.get_or_init(|| hex::encode(self.hasher.finalize_reset()));
        }
        Ok(count)
    }
}

struct ReversedBytes {
    name: String,
    stream: Box<dyn Stream>,
}

impl Stream for ReversedBytes {
    fn fill(&mut self, out: &mut Packer) -> Result<bool, CaptureError> {
        let more = self.stream.fill(out)?;
        if !more && !out.tail_bits.is_multiple_of(8) {
            return Err(CaptureError::about(
                &self.name,
                "--lsb-first needs whole bytes, and the last is cut short",
            ));
        }
        let reverse = |word: &mut u64| *word = word.reverse_bits().swap_bytes();
        out.words.iter_mut().for_each(reverse);
        if !more {
            reverse(&mut out.tail);
        }
        Ok(more)
    }
}
