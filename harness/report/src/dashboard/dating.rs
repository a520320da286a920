//! When a record was made. Records hold no time, so that they repeat; their paths may.

use std::time::{SystemTime, UNIX_EPOCH};

const FIELD_DIGITS: [usize; 6] = [4, 2, 2, 2, 2, 2];
const SEPARATORS: [char; 7] = ['-', '_', '.', '/', '\\', ' ', ':'];
/// From the year 10000 on, a time cannot be written.
const LAST_SECOND: u64 = 253_402_300_799;

#[derive(Clone, Copy)]
pub(super) struct Dating {
    pub(super) time: SystemTime,
    pub(super) is_from_path: bool,
}

impl Dating {
    /// Such as `2025-03-01` or `2025-03-01 14:05`.
    pub(super) fn in_words(self) -> String {
        let time = self.time.clamp(UNIX_EPOCH, UNIX_EPOCH + std::time::Duration::from_secs(LAST_SECOND));
        let text = humantime::format_rfc3339_seconds(time).to_string();
        text[..16].trim_end_matches("T00:00").replace('T', " ")
    }
}

/// The last date in a path, and the rest of the path without what changes from run to run.
pub(super) fn split(path: &str) -> Option<(SystemTime, String)> {
    let (mut found, mut rest, mut start) = (None, String::new(), 0);
    while let Some(letter) = path[start..].chars().next() {
        let follows_digit = path[..start].ends_with(|before: char| before.is_ascii_digit());
        match leading_date(&path[start..]).filter(|_| !follows_digit) {
            Some((time, length)) => {
                (found, start) = (Some(time), start + length);
                rest.push('-');
            }
            None => {
                start += letter.len_utf8();
                rest.push(letter);
            }
        }
    }
    Some((found?, name(&rest)))
}

/// With its length.
fn leading_date(text: &str) -> Option<(SystemTime, usize)> {
    let (mut fields, mut end, mut found) = (["00"; 6], 0, None);
    for (index, digits) in FIELD_DIGITS.into_iter().enumerate() {
        // A folder within a day's folder is no time of day.
        let separates = |letter| match index {
            0 => false,
            1 | 2 => SEPARATORS.contains(&letter),
            _ => "T-_.: ".contains(letter),
        };
        end += usize::from(text[end..].starts_with(separates));
        match text.get(end..end + digits) {
            Some(field) if field.bytes().all(|digit| digit.is_ascii_digit()) => fields[index] = field,
            _ => break,
        }
        end += digits;
        let length = end + usize::from(index > 3 && text[end..].starts_with('Z'));
        let is_whole = !text[length..].starts_with(|next: char| next.is_ascii_hexdigit());
        let [year, month, day, hour, minute, second] = fields;
        if is_whole && matches!(index, 2 | 4 | 5) && ("1990".."2100").contains(&year) {
            let time = humantime::parse_rfc3339(&format!("{year}-{month}-{day}T{hour}:{minute}:{second}Z"));
            found = time.ok().map(|time| (time, length)).or(found);
        }
    }
    found
}

fn name(path: &str) -> String {
    let is_commit = |word: &str| {
        (7..=40).contains(&word.len()) && word.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
    };
    let path = path.strip_suffix("record.json").or(path.strip_suffix(".json")).unwrap_or(path);
    let words = path.split_inclusive(SEPARATORS).filter(|word| {
        let word = word.trim_end_matches(SEPARATORS);
        !word.is_empty() && !is_commit(word)
    });
    words.collect::<String>().trim_end_matches(SEPARATORS).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_found_as_people_write_them() {
        let read = |path| {
            split(path)
                .map(|(time, rest)| format!("{} as {rest}", Dating { time, is_from_path: true }.in_words()))
        };
        for (path, expected) in [
            ("2025-03-01/board-a/record.json", "2025-03-01 as board-a"),
            ("board-a_20250301T140500Z.json", "2025-03-01 14:05 as board-a"),
            ("é/2025/03/01/1200/record.json", "2025-03-01 as é/1200"),
            ("2025-03-01_14-05-1a2b3c4/hot/record.json", "2025-03-01 14:05 as hot"),
            ("2024-01-01/2025.03.01-1234567.json", "2025-03-01 as "),
        ] {
            assert_eq!(read(path).as_deref(), Some(expected), "{path}");
        }
        for path in ["2025-02-30.json", "120250301.json", "20250301abc/record.json", "run-12345678.json"] {
            assert_eq!(read(path), None, "{path}");
        }
    }
}
