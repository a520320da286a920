//! Whether bytes are text, and in which encoding.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::alphabet::{FOREIGN, class};
use crate::capture::binary::is_constant;
use crate::capture::open::{HEAD_BYTES, LIVE_HEAD_BYTES};

/// UTF-16 with a byte-order mark becomes UTF-8, and the mark is dropped.
pub fn decoded<R: Read>(stored: R) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(stored)
}

/// Whether the first bytes are text, be it in one of the forms or not.
pub fn is_text(head: &[u8]) -> bool {
    // Below this length, random bytes can be printable by chance.
    const TELLING: usize = 16;
    if head.len() >= TELLING && is_constant(head) {
        return matches!(class(head[0]), 0 | 1 | 10..16);
    }
    let mut text = Vec::with_capacity(head.len());
    decoded(head).read_to_end(&mut text).expect("memory can always be read");
    let numeric =
        text.iter().filter(|&&byte| class(byte) != FOREIGN || matches!(byte, b'x' | b'.' | b'-')).count();
    // Digits with a few stray bytes are damaged text, not binary.
    if numeric * 10 >= text.len() * 9 {
        return true;
    }
    // A title or a note in a code page such as Windows-1252.
    let is_mostly_ascii = || text.iter().filter(|byte| !byte.is_ascii()).count() * 8 <= text.len();
    let is_legible = |byte: &u8| byte.is_ascii_whitespace() || !byte.is_ascii_control();
    if text.len() >= 4 * TELLING && text.iter().all(is_legible) && text.contains(&b'\n') && is_mostly_ascii()
    {
        return true;
    }
    let cut = if head.len() == HEAD_BYTES { 3 } else { 0 };
    let valid = text.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let is_printable = |character: char| character.is_ascii_whitespace() || !character.is_control();
    (text.len() >= TELLING || text.len() >= 6 && text.ends_with(b"\n"))
        && valid.len() + cut >= text.len()
        && valid.chars().all(is_printable)
        // Random bytes that start as a UTF-16 mark does decode to letters, but to no spaces.
        && (valid.is_ascii() || valid.contains([' ', '\n']))
        && valid.matches(char::REPLACEMENT_CHARACTER).count() <= 1
}

/// Text with zeros between its characters would pass for narrow samples.
pub fn refuse_padded_text(head: &[u8]) -> Result<(), String> {
    let head = &head[..head.len().min(LIVE_HEAD_BYTES)];
    let is_padded = |width: usize, place: usize| {
        let units = || head.chunks_exact(width);
        let is_narrow = |unit: &&[u8]| (0..width).all(|index| (unit[index] == 0) != (index == place));
        let narrow: Vec<u8> = units().filter(is_narrow).map(|unit| unit[place]).collect();
        narrow.len() >= 8
            && narrow.len() * 10 >= units().len() * 9
            && !is_constant(&narrow)
            && is_text(&narrow)
    };
    let encoding = match head {
        _ if is_padded(4, 0) || is_padded(4, 3) => "UTF-32",
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => return Ok(()),
        _ if is_padded(2, 0) || is_padded(2, 1) => "UTF-16 without a byte-order mark",
        _ => return Ok(()),
    };
    Err(format!("this looks like text in {encoding}; save it as UTF-8, or name a binary form with --format"))
}
