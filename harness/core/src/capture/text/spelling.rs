//! Real numbers as each locale spells them.

use super::alphabet::shown;

pub fn is_number(cell: &[u8]) -> bool {
    real(cell, false).is_some()
}

/// Whether a cell is written like `-1,234` or `12 345 678`.
fn is_grouped(cell: &str) -> bool {
    let digits = cell.trim_start_matches(['-', '+', '\u{2212}']);
    let Some(mark) = digits.chars().find(|character| !character.is_ascii_digit()) else { return false };
    let fits = |(index, group): (usize, &str)| {
        group.bytes().all(|byte| byte.is_ascii_digit())
            && if index == 0 { (1..=3).contains(&group.len()) } else { group.len() == 3 }
    };
    ".,' \u{a0}\u{202f}\u{2019}".contains(mark)
        && !digits.starts_with('0')
        && digits.split(mark).enumerate().all(fits)
}

/// `grouped` says whether `1,234` and `1.234` are above a thousand.
fn real(cell: &[u8], grouped: bool) -> Option<f64> {
    let text = str::from_utf8(cell).ok()?;
    if let Some(value) = text.parse().ok().filter(|_| !grouped || !text.contains('.')) {
        return Some(value);
    }
    let text = text.replace('\u{2212}', "-");
    let ungrouped = |text: &str| text.replace(|mark: char| !mark.is_ascii_digit() && mark != '-', "");
    if is_grouped(&text) && (grouped || text.matches([',', '.']).count() != 1) {
        return ungrouped(&text).parse().ok();
    }
    let Some((whole, fraction)) = text.rsplit_once([',', '.']).filter(|(_, fraction)| !fraction.is_empty())
    else {
        return text.parse().ok();
    };
    let whole = if is_grouped(whole) { ungrouped(whole) } else { whole.into() };
    format!("{whole}.{fraction}").parse().ok()
}

fn last_mark(text: &str) -> Option<char> {
    text.chars().rfind(|character| matches!(character, ',' | '.'))
}

pub struct Column {
    pub index: usize,
    whole: bool,
    pub grouped: bool,
    pub decimal_commas: bool,
    /// A mark that other cells show not to be the decimal one.
    thousands_mark: Option<char>,
}

impl Column {
    pub fn new(index: usize, whole: bool, sample: &[&[u8]]) -> Result<Self, String> {
        let texts =
            || sample.iter().filter(|cell| is_number(cell)).filter_map(|cell| str::from_utf8(cell).ok());
        let marked = || texts().filter(|text| text.contains([',', '.']));
        let all_grouped = marked().all(is_grouped);
        // In `1.000`, `2.000`, ... every number has three decimals.
        let grouped = whole && all_grouped && texts().any(|text| !text.ends_with("000") || !is_grouped(text));
        let decimal_commas = !grouped && marked().any(|text| last_mark(text) == Some(','));
        let shows_decimals =
            |mark: char| marked().any(|text| !is_grouped(text) && last_mark(text) == Some(mark));
        let thousands_mark = match (shows_decimals('.'), shows_decimals(',')) {
            (_, false) if !decimal_commas || !all_grouped => Some(','),
            (false, true) => Some('.'),
            _ => None,
        };
        match marked().next() {
            Some(text) if !whole && all_grouped && decimal_commas => Err(format!(
                "the comma in `{text}` may mark decimals or thousands; save the values with a decimal point"
            )),
            _ => Ok(Self { index, whole, grouped, decimal_commas, thousands_mark }),
        }
    }

    pub fn read(&self, cell: &[u8]) -> Result<f64, String> {
        let is_doubtful = |mark: char| {
            !self.grouped
                && cell.iter().filter(|&&byte| char::from(byte) == mark).count() == 1
                && str::from_utf8(cell).is_ok_and(is_grouped)
        };
        if self.thousands_mark.is_some_and(is_doubtful) {
            return Err(format!(
                "{} is spelled unlike the other values; save them all with a decimal point and no thousands separator",
                shown(cell)
            ));
        }
        let value = real(cell, self.grouped).filter(|value| value.is_finite());
        match value
            .ok_or_else(|| format!("{} in column {} is not a finite number", shown(cell), self.index + 1))?
        {
            value if self.whole && value.fract() != 0.0 && cell.contains(&b',') => Err(format!(
                "{} is not a whole number; if it is two columns, use --histogram or --column",
                shown(cell)
            )),
            value => Ok(value),
        }
    }
}
