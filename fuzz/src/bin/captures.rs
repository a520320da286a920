//! Four bytes of options, then a capture. However it arrives it gives the same bits, and they survive `convert`.
#![no_main]

use entrospec_core::bits::BitString;
use entrospec_core::capture::{Capture, CaptureError, Format, NarrowBytes, ReadOptions, WriteOptions};
use entrospec_fuzz::{Trickle, surviving};

/// Four zeros are the defaults.
fn options([form, bits, choice, flags]: [u8; 4]) -> ReadOptions {
    let masks = [None, Some(1), Some(0xff), Some(0xf0f0), Some(1 << 63), Some(u64::MAX), Some(0), Some(0x3c)];
    let columns = [None, Some("1"), Some("2"), Some("all"), Some("delta"), Some("0"), Some(""), Some("99")];
    ReadOptions {
        format: usize::from(form % 16)
            .checked_sub(1)
            .and_then(|index| Format::ALL.get(index))
            .map(|form| form.0),
        bits: (bits > 0).then(|| if bits > 128 { 8 * u32::from(bits - 129) } else { bits.into() }),
        mask: masks[usize::from(choice % 8)],
        column: columns[usize::from(choice / 8 % 8)].map(Into::into),
        lsb_first: flags & 1 > 0,
        narrow: if flags & 2 > 0 { NarrowBytes::Symbols } else { NarrowBytes::Ask },
        bytes: (flags & 4 > 0).then_some((flags >> 4).into()),
        live: flags & 8 > 0,
        unhashed: true,
    }
}

fn read(stored: &[u8], step: usize, options: &ReadOptions) -> Result<(BitString, u32), CaptureError> {
    let mut capture = Capture::from_reader("capture", Trickle::new(stored, step), options)?;
    let (bits, width) = (capture.read_bits(1 << 20)?, capture.sample_bits());
    assert!(capture.finish()?.bits >= bits.len() as u64);
    Ok((bits, width))
}

fn convert_and_read_back(bits: &BitString, width: u32, format: Format) {
    let mut stored = Vec::new();
    let options = WriteOptions { format, value_bits: None, drop_tail: false };
    let Ok(written) = Capture::from_bits("capture", bits, width).write(&options, &mut stored) else { return };
    let width = written.flags.rsplit(' ').next().and_then(|bits| bits.parse().ok());
    let options = ReadOptions { format: Some(format), bits: width, ..ReadOptions::default() };
    assert!(read(&stored, usize::MAX, &options).unwrap().0 == *bits, "{format} does not read back");
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| surviving(input, || {
    let Some((&chosen, stored)) = input.split_first_chunk::<4>() else { return };
    let options = options(chosen);
    let whole = read(stored, usize::MAX, &options);
    let trickled = read(stored, 1 + stored.len() % 97, &options);
    // A live source's form is settled on what has arrived, so it may be refused sooner or later.
    if !options.live
        || options.format.is_some() && options.bits.is_some() && whole.is_ok() && trickled.is_ok()
    {
        assert!(whole.as_ref().ok() == trickled.as_ref().ok(), "the bits depend on how they arrive");
    }
    // Dieharder text is written through a temporary file, which is slow.
    let (format, ..) = Format::ALL[stored.len() % Format::ALL.len()];
    if let Some((bits, width)) = whole.ok().filter(|_| format != Format::Dieharder) {
        convert_and_read_back(&bits, width, format);
    }
}));
