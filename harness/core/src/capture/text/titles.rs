//! The lines above the data: none is passed over in silence, and none that may be data.

use super::alphabet::{is_comment, is_separator, lines, shown};
use crate::words::counted;

/// Owns up to the lines that are passed over.
pub fn skipped(above: &[u8]) -> Option<String> {
    let (count, (_, last)) = lines(above).enumerate().last()?;
    Some(format!("{} of title or header skipped, down to {}", counted(count as u64 + 1, "line"), shown(last)))
}

/// Why decimal data cannot be taken to start at `start`, with the offset of the line at fault.
pub fn doubt(text: &[u8], start: usize) -> Option<(usize, String)> {
    let (at, last) = lines(&text[..start]).last().filter(|(_, last)| !is_comment(last))?;
    let (_, first_row) = lines(&text[start..]).next()?;
    let stands_apart = memchr::memchr_iter(b'\n', &text[at..start]).count() > 1;
    let why = if !stands_apart && may_be_damaged_row(last) {
        "may be a title, or the first row with a fault in it; start a title with #"
    } else if names_too_few_cells(last, first_row) {
        "names fewer cells than the rows have, so commas may also mark decimals or thousands; save the table \
         with semicolons, or start a title with #"
    } else {
        return None;
    };
    Some((at, format!("{} {why}", shown(last))))
}

/// Such as `about 5`, `>4095` or `7 ticks`; but not `Channel 1`, `seed: 7`, nor a data frame's `,0` and `0,count`.
fn may_be_damaged_row(line: &[u8]) -> bool {
    let tokens = line.split(|byte| is_separator(byte) || *byte == b'|').filter(|token| !token.is_empty());
    let tokens: Vec<_> = tokens.map(String::from_utf8_lossy).collect();
    let is_number =
        |token: &str| token.trim_start_matches(['<', '>', '=', '~', '≈']).parse().is_ok_and(f64::is_finite);
    let words = tokens.iter().filter(|token| !is_number(token)).count();
    let initial = tokens.first().and_then(|token| token.chars().next()).filter(|first| first.is_alphabetic());
    let is_label =
        initial.is_some_and(|first| !first.is_lowercase() || line.iter().any(|byte| b":=".contains(byte)));
    let is_frame_header =
        line.iter().find(|&&byte| byte != b'"').is_some_and(|first| b",;\t".contains(first))
            || tokens.last().is_some_and(|last| last == "count");
    words <= 1 && words < tokens.len() && !is_label && !is_frame_header
}

/// Such as `time,delta` over `0,5,100`.
fn names_too_few_cells(header: &[u8], row: &[u8]) -> bool {
    let cells = |line: &[u8]| line.split(|&byte| byte == b',').filter(|cell| !cell.is_empty()).count();
    let is_bare = |line: &[u8]| line.iter().all(|byte| *byte == b',' || !is_separator(byte));
    is_bare(header) && is_bare(row) && !header.starts_with(b",") && (2..cells(row)).contains(&cells(header))
}
