//! Digits, separators, numbers and titles: what the text forms have in common.

/// More lines than this above the data are no title.
pub const MAX_TITLE_LINES: usize = 200;
const MAX_TITLE_LINE_BYTES: usize = 4096;

pub const SEPARATOR: u8 = 16;
pub const FOREIGN: u8 = 32;

/// Each byte's value as a hex digit, or [`SEPARATOR`] or [`FOREIGN`].
static CLASSES: [u8; 256] = {
    let mut classes = [FOREIGN; 256];
    let mut byte = 0;
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'0'..=b'9' => byte - b'0',
            b'a'..=b'f' | b'A'..=b'F' => (byte | 0x20) - b'a' + 10,
            b' ' | b'\t' | b'\r' | b'\n' | b',' | b';' | b':' | b'"' | b'\'' => SEPARATOR,
            b'[' | b']' | b'{' | b'}' | b'(' | b')' => SEPARATOR,
            _ => FOREIGN,
        };
        byte += 1;
    }
    classes
};

#[inline(always)]
pub fn class(byte: u8) -> u8 {
    CLASSES[usize::from(byte)]
}

#[inline(always)]
pub fn is_separator(byte: &u8) -> bool {
    class(*byte) == SEPARATOR
}

/// Whether `text` starts with `0x`, or `0b` in radix 2, and then a digit.
#[inline(always)]
pub fn has_prefix(text: &[u8], radix: u8) -> bool {
    let (letter, radix) = if radix == 2 { (b'b', 2) } else { (b'x', 16) };
    matches!(text, [b'0', second, third, ..] if second | 0x20 == letter && class(*third) < radix)
}

/// A whole number as its sign and its size. Spreadsheets' `12.0` counts, but not `1.000`, which may be a thousand.
#[inline(always)]
pub fn number(text: &[u8], radix: u8) -> Option<(bool, u64)> {
    let (negative, text) = match text {
        [sign @ (b'-' | b'+'), rest @ ..] => (*sign == b'-', rest),
        _ => (false, text),
    };
    let (digits, radix) = match text {
        _ if has_prefix(text, radix) => (&text[2..], if radix == 2 { 2 } else { 16 }),
        [whole @ .., b'.', b'0'] | [whole @ .., b'.', b'0', b'0'] if radix == 10 => (whole, 10),
        _ => (text, radix),
    };
    let (short, long) = digits.split_at(digits.len().min(16));
    let (mut size, mut greatest) = (0u64, 0);
    for &byte in short {
        size = size.wrapping_mul(radix.into()).wrapping_add(class(byte).into());
        greatest = greatest.max(class(byte));
    }
    for &byte in long {
        size = size.checked_mul(radix.into())?.checked_add(class(byte).into())?;
        greatest = greatest.max(class(byte));
    }
    (!digits.is_empty() && greatest < radix).then_some((negative, size))
}

/// Each line with its offset, without its end. Lines of separators alone are left out.
pub fn lines(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let ends = memchr::memchr2_iter(b'\n', b'\r', text).chain([text.len()]);
    ends.scan(0, |next, end| Some((std::mem::replace(next, end + 1), end)))
        .map(|(start, end)| (start, &text[start..end]))
        .filter(|(_, line)| !line.iter().all(is_separator))
}

/// Whether a line's first cell is a spreadsheet's error, in any language, such as `#N/A`, `#DIV/0!` or `#NOM?`.
fn starts_with_cell_error(line: &[u8]) -> bool {
    const NOT_AVAILABLE: [&str; 6] = ["#N/A", "#N/B", "#N/D", "#NV", "#I/T", "#Н/Д"];
    let first = line.split(|byte| b",;\t| \"".contains(byte)).find(|cell| !cell.is_empty());
    let first = String::from_utf8_lossy(first.unwrap_or_default());
    NOT_AVAILABLE.contains(&&*first)
        || first.starts_with('#')
            && first.ends_with(['!', '?'])
            && first.contains(char::is_alphabetic)
            && !first.contains(char::is_lowercase)
        || first.strip_prefix("Err:").is_some_and(|code| code.parse::<u16>().is_ok())
}

/// Whether text stands where a number was meant: a mark for a missing value, or digits of another script.
fn is_failed_number(text: &[u8]) -> bool {
    const MARKS: [&str; 10] = ["nan", "inf", "infinity", "∞", "na", "n/a", "#n/a", "<na>", "null", "none"];
    let lower = String::from_utf8_lossy(text).to_lowercase();
    let bare = lower.trim().trim_start_matches(['-', '+']);
    MARKS.contains(&bare)
        || starts_with_cell_error(text)
        || !bare.is_ascii() && bare.chars().all(char::is_numeric)
}

pub fn is_comment(line: &[u8]) -> bool {
    matches!(line.trim_ascii_start(), [b'#', ..] | [b'/', b'/', ..]) && !is_failed_number(line)
}

/// Whether text is words, rather than data with a fault in it.
pub fn is_title(text: &[u8], radix: u8) -> bool {
    if text.len() > MAX_TITLE_LINE_BYTES || is_failed_number(text) {
        return false;
    }
    if is_comment(text) {
        return true;
    }
    // A row of data may end in a remark.
    let first_cell = text.split(|byte| b",;\t".contains(byte)).next().unwrap_or_default();
    if number(first_cell.trim_ascii(), 10).is_some() {
        return false;
    }
    let is_foreign = |byte: &&u8| class(**byte) >= radix;
    if text.split(|byte| is_foreign(&byte)).any(|digits| digits.len() >= 32) {
        return false;
    }
    let is_word = |token: &[u8]| {
        token.len() >= 3
            && token.iter().all(u8::is_ascii_alphabetic)
            && token.iter().any(|byte| is_foreign(&byte))
    };
    let marks: Vec<u8> = text.iter().copied().filter(|byte| !is_separator(byte)).collect();
    let starts_as_number = matches!(marks[..], [b'0'..=b'9', ..] | [b'-' | b'+' | b'.', b'0'..=b'9', ..]);
    text.split(|byte| !byte.is_ascii_alphanumeric()).any(is_word)
        || !starts_as_number && marks.iter().filter(is_foreign).count() * 8 > marks.len()
}

/// The offset of the first line that is no title.
pub fn data_start(text: &[u8], radix: u8) -> Option<usize> {
    lines(text).take(MAX_TITLE_LINES + 1).find(|(_, line)| !is_title(line, radix)).map(|(start, _)| start)
}

/// Users' text for a message: short, and with nothing in it that a terminal would obey.
pub fn shown(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(&text[..text.len().min(200)]);
    let plain = |character: char| match character {
        '"' | '\'' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    let more = if text.chars().count() > 40 { "..." } else { "" };
    format!("`{}{more}`", text.chars().take(40).map(plain).collect::<String>())
}

/// The character that `text` starts with, for a message.
pub fn first_character(text: &[u8]) -> String {
    match text[..text.len().min(4)].utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next()) {
        Some(character) => shown(character.to_string().as_bytes()),
        None => format!("the byte {:#04x}", text[0]),
    }
}
