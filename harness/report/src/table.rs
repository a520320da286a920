//! One table for the terminal and for Markdown. Whatever a cell holds stays text.

use std::collections::BTreeMap;

use tabled::builder::Builder;
use tabled::settings::formatting::{AlignmentStrategy, TrimStrategy};
use tabled::settings::object::{Columns, Segment};
use tabled::settings::{Alignment, Style, Width};

const TERMINAL_CELL_WIDTH: usize = 48;

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
    pub(crate) right_aligned: Vec<usize>,
    /// By row, the number of the chapter that its first cell leads to.
    pub(crate) links: BTreeMap<usize, usize>,
}

impl Table {
    pub fn new(header: impl IntoIterator<Item = impl ToString>) -> Self {
        Self { header: strings(header), ..Self::default() }
    }

    /// For columns of numbers.
    pub fn align_right(mut self, columns: impl IntoIterator<Item = usize>) -> Self {
        self.right_aligned.extend(columns);
        self
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = impl ToString>) {
        self.rows.push(strings(row));
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Ends in a line break, as `markdown` does.
    pub fn terminal(&self) -> String {
        let mut table = self.build(plain);
        table.with(Style::psql()).modify(Segment::all(), Width::wrap(TERMINAL_CELL_WIDTH).keep_words(true));
        table.with(AlignmentStrategy::PerLine).with(TrimStrategy::Horizontal);
        table.to_string().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }

    pub fn markdown(&self) -> String {
        format!("{}\n", self.build(markdown).with(Style::markdown()))
    }

    fn build(&self, escape: fn(&str) -> String) -> tabled::Table {
        let rows = std::iter::once(&self.header).chain(&self.rows);
        let mut table = Builder::from_iter(rows.map(|row| row.iter().map(|cell| escape(cell)))).build();
        for &column in &self.right_aligned {
            table.modify(Columns::one(column), Alignment::right());
        }
        table
    }
}

fn strings(cells: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    cells.into_iter().map(|cell| cell.to_string()).collect()
}

/// Text on one line, with control and direction characters spelled out, so that it cannot drive a terminal.
pub fn plain(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.trim_end().chars() {
        match letter {
            '\n' | '\t' | '\r' => safe.push(' '),
            _ if is_unprintable(letter) => safe.extend(letter.escape_unicode()),
            _ => safe.push(letter),
        }
    }
    safe
}

/// Controls, marks of direction, and the two characters that XML forbids besides.
fn is_unprintable(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        || matches!(letter, '\u{fffe}' | '\u{ffff}')
}

/// As `plain`, and at most `most` characters long. The end is kept, since that tells paths apart.
pub(crate) fn ending(text: &str, most: usize) -> String {
    let letters: Vec<char> = plain(text).chars().collect();
    match letters.len().checked_sub(most) {
        Some(excess @ 1..) => ['…'].iter().chain(&letters[excess + 1..]).collect(),
        _ => letters.into_iter().collect(),
    }
}

/// As `ending`, but the beginning is kept.
pub(crate) fn beginning(text: &str, most: usize) -> String {
    let text = plain(text);
    if text.chars().count() > most { text.chars().take(most - 1).chain(['…']).collect() } else { text }
}

/// Text that Markdown shows as it is, anywhere but at the start of a line.
pub fn markdown(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in plain(text).chars() {
        if r"\`*_[]<>|&~$#".contains(letter) {
            safe.push('\\');
        }
        safe.push(letter);
    }
    // GitHub makes links of bare addresses.
    safe.replace("://", r"\://").replace("www.", r"www\.")
}

/// As `markdown`, for the start of a line, where a dash, a number or an indent would open a block.
pub(crate) fn markdown_line(text: &str) -> String {
    let mut safe = markdown(text).trim_start().to_owned();
    let rest = safe.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = safe.len() - rest.len();
    if rest.starts_with(if digits == 0 { &['-', '+', '='][..] } else { &['.', ')'] }) {
        safe.insert(digits, '\\');
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_and_control_characters_stay_text() {
        let mut table = Table::new(["name", "n"]).align_right([1]);
        table.push(["a|b <i>*c*</i>\n[d](e)\u{1b}[2J", "12"]);
        insta::assert_snapshot!(table.terminal(), @r"
         name                           |  n
        --------------------------------+----
         a|b <i>*c*</i> [d](e)\u{1b}[2J | 12
        ");
        insta::assert_snapshot!(table.markdown(), @r"
        | name                                      |  n |
        |-------------------------------------------|----|
        | a\|b \<i\>\*c\*\</i\> \[d\](e)\\u{1b}\[2J | 12 |
        ");
    }

    #[test]
    fn text_opens_no_block_and_makes_no_link() {
        let lines = ["    code", "- item", "12) item", "===", "12 bits", "http://a.example www.a.example"];
        let safe =
            ["code", r"\- item", r"12\) item", r"\===", "12 bits", r"http\://a.example www\.a.example"];
        assert_eq!(lines.map(markdown_line), safe);
    }
}
