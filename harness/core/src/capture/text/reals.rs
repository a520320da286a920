//! Real numbers, one a line or as a histogram, as programs and spreadsheets save them.

use std::io::{BufRead, BufReader, Read};

use super::alphabet::{MAX_TITLE_LINES, is_comment, is_title, lines, shown};
use super::encoding::{decoded, refuse_padded_text};
use super::spelling::{Column, is_number};
use super::table::cells;
use super::titles;
use crate::capture::ReadOptions;
use crate::capture::decode::Reader;
use crate::capture::open::{Hashed, LIVE_HEAD_BYTES, read_head, read_live_head};

const BLOCK_BYTES: usize = 1 << 16;
/// Commas come late because they also write fractions. A line end stands for no delimiter.
const DELIMITERS: [u8; 6] = *b"\t;|, \n";

#[derive(Clone, Copy)]
pub struct RealTable<'a> {
    /// Each row has a value and its count.
    pub histogram: bool,
    /// The values should be whole, which settles what `1,234` means.
    pub whole: bool,
    /// The values' column: its header, or its number from 1.
    pub column: Option<&'a str>,
}

/// How a table was read.
pub struct RealReading {
    pub read_as: String,
    /// Where the text was read to its end.
    pub sha256: Option<String>,
}

enum Step<'a> {
    /// A value and its count.
    Row(f64, u64),
    /// The rows that have arrived are done. It holds the table's form in words.
    Pause(&'a str),
}

impl RealTable<'_> {
    /// Gives `take` each value and its count, for as long as it asks for more.
    pub fn read(
        self,
        stored: impl Read + Send + 'static,
        mut take: impl FnMut(f64, u64) -> Result<bool, String>,
    ) -> Result<RealReading, String> {
        self.scan(stored, &ReadOptions::default(), |step| match step {
            Step::Row(value, count) => take(value, count),
            Step::Pause(_) => Ok(true),
        })
    }

    /// Gives `take` the values that have arrived, and their form in words, for as long as it asks for more. It gets
    /// those before a fault too. Of the options, `live` and `unhashed` apply.
    pub fn read_batches(
        self,
        stored: impl Read + Send + 'static,
        options: &ReadOptions,
        mut take: impl FnMut(&[f64], &str) -> bool,
    ) -> Result<RealReading, String> {
        let mut values = Vec::new();
        self.scan(stored, options, |step| {
            Ok(match step {
                Step::Row(value, _) => {
                    values.push(value);
                    true
                }
                Step::Pause(read_as) => {
                    let wants_more = values.is_empty() || take(&values, read_as);
                    values.clear();
                    wants_more
                }
            })
        })
    }

    fn scan(
        self,
        stored: impl Read + Send + 'static,
        options: &ReadOptions,
        mut take: impl FnMut(Step) -> Result<bool, String>,
    ) -> Result<RealReading, String> {
        let (text, digest): (Reader, _) = if options.unhashed {
            (Box::new(decoded(stored)), None)
        } else {
            let (hashed, digest) = Hashed::new(stored);
            (Box::new(decoded(hashed)), Some(digest))
        };
        let (wanted, (mut block, rest)) = match options.live {
            true => (LIVE_HEAD_BYTES, read_live_head(text, |head| head.len() >= LIVE_HEAD_BYTES)?),
            false => (BLOCK_BYTES, read_head(text, BLOCK_BYTES)?),
        };
        let (mut rest, mut is_last) = (BufReader::with_capacity(BLOCK_BYTES, rest), block.len() < wanted);
        refuse_padded_text(&block)?;
        let layout = self.layout(&block[..whole_lines(&block, is_last)?])?;
        let skipped = titles::skipped(&block[..layout.start]).map(|note| format!(" ({note})"));
        let read_as = layout.in_words() + &skipped.unwrap_or_default();
        let line_end = if block.contains(&b'\n') { b'\n' } else { b'\r' };
        let count_lines = |text: &[u8]| memchr::memchr_iter(line_end, text).count();
        let is_named = self.column.is_some_and(|wanted| wanted.parse::<usize>().is_err());
        if let Some((at, why)) = titles::doubt(&block, layout.start).filter(|_| !is_named) {
            return Err(format!("line {}: {why}", count_lines(&block[..at]) + 1));
        }
        let (mut start, mut lines_before) = (layout.start, 0);
        'blocks: loop {
            let end = whole_lines(&block, is_last)?;
            for (at, row) in lines(&block[..end]).filter(|&(at, row)| at >= start && !is_comment(row)) {
                match layout.row(row).and_then(|(value, count)| take(Step::Row(value, count))) {
                    Ok(true) => {}
                    Ok(false) => break 'blocks,
                    Err(why) => {
                        take(Step::Pause(&read_as))?;
                        return Err(format!("line {}: {why}", lines_before + count_lines(&block[..at]) + 1));
                    }
                }
            }
            if !take(Step::Pause(&read_as))? || is_last {
                break;
            }
            (start, lines_before) = (0, lines_before + count_lines(&block[..end]));
            block.drain(..end);
            let more = rest.fill_buf().map_err(|error| error.to_string())?;
            let arrived = more.len();
            block.extend(more);
            rest.consume(arrived);
            is_last = arrived == 0;
        }
        Ok(RealReading { read_as, sha256: digest.and_then(|digest| digest.get().cloned()) })
    }

    fn layout(self, head: &[u8]) -> Result<Layout, String> {
        let all: Vec<_> = lines(head).collect();
        let delimiter = self.delimiter(&all);
        let split = |row| cells(row, delimiter).collect::<Vec<_>>();
        let numbers = |row| cells(row, delimiter).filter(|cell| is_number(cell)).count();
        let mut data: Vec<_> =
            all.iter().map(|&(_, row)| row).filter(|row| !is_comment(row) && numbers(row) > 0).collect();
        data.sort_by_cached_key(|row| numbers(row));
        let usual = split(data.get(data.len() / 2).ok_or("it holds no numbers")?);
        let numeric: Vec<usize> = (0..usual.len()).filter(|&index| is_number(usual[index])).collect();
        let in_numeric = |line: usize| {
            let cells = split(uncommented(all[line].1));
            numeric.iter().map(move |&index| cells.get(index).copied().unwrap_or_default())
        };
        let first_where = |from: usize, holds: &dyn Fn(usize) -> bool| {
            (from..all.len().min(MAX_TITLE_LINES + 1)).find(|&line| !is_comment(all[line].1) && holds(line))
        };
        let whole_row =
            first_where(0, &|line| in_numeric(line).all(|cell| !cell.is_empty() && !is_word(cell)))
                .ok_or("no rows of numbers follow the title")?;
        let has_letters =
            |cell: &[u8]| is_word(cell) && String::from_utf8_lossy(cell).contains(char::is_alphabetic);
        let names_columns = |&line: &usize| {
            in_numeric(line).skip(usize::from(numeric.len() > 1)).all(has_letters)
                && !in_numeric(line).any(is_number)
        };
        let header = (0..whole_row).rfind(names_columns);
        // Below a header, a row with any number is data, so that damage to it is reported.
        let below =
            header.and_then(|header| first_where(header + 1, &|line| in_numeric(line).any(is_number)));
        let first = below.unwrap_or(whole_row).min(whole_row);
        let names = header.map(|line| split(uncommented(all[line].1)));
        let names = names.filter(|names| numeric.iter().all(|&index| index < names.len()));
        let (value, count) = self.columns(names.as_deref(), numeric.clone())?;
        let column = |index: usize, whole| {
            let rows = all[first..].iter().filter(|(_, row)| !is_comment(row));
            let sample: Vec<_> = rows.filter_map(|(_, row)| cells(row, delimiter).nth(index)).collect();
            Column::new(index, whole, &sample)
        };
        Ok(Layout {
            delimiter,
            start: all[first].0,
            width: names.map_or(0, |names| names.len()).max(usual.len()),
            numbered: numeric[0] == 0,
            value: column(value, self.whole)?,
            count: count.map(|index| column(index, true)).transpose()?,
        })
    }

    /// The delimiter that gives most rows enough numbers.
    fn delimiter(self, rows: &[(usize, &[u8])]) -> u8 {
        let rows = || rows.iter().take(2 * MAX_TITLE_LINES + 1).map(|(_, row)| *row);
        let needed = if self.histogram { 2 } else { 1 };
        let fitting = |delimiter| {
            let numbers = |row| cells(row, delimiter).filter(|cell| is_number(cell)).count();
            rows().filter(|row| !is_comment(row) && numbers(row) >= needed).count()
        };
        // In a lone column, commas and spaces belong to the numbers, unless a header has them too.
        let header = rows().take_while(|row| !is_number(row.trim_ascii())).last();
        let names_two = header.is_some_and(|row| cells(row, b',').filter(|cell| is_word(cell)).count() > 1);
        let is_lone = !self.histogram && self.column.is_none() && !names_two;
        let best = DELIMITERS.into_iter().rev().max_by_key(|&delimiter| fitting(delimiter));
        match best {
            Some(delimiter) if !is_lone || fitting(delimiter) > fitting(b'\n') + 2 => delimiter,
            _ => b'\n',
        }
    }

    /// The columns of the values and of the counts.
    fn columns(
        self,
        names: Option<&[&[u8]]>,
        mut numeric: Vec<usize>,
    ) -> Result<(usize, Option<usize>), String> {
        let name = |index: usize| {
            names.map_or(String::new(), |names| String::from_utf8_lossy(names[index]).to_lowercase())
        };
        let describe = |&index: &usize| match names {
            Some(names) => format!("{} ({})", index + 1, shown(names[index])),
            None => (index + 1).to_string(),
        };
        let choices = numeric.iter().take(12).map(describe).collect::<Vec<_>>().join(", ");
        let chosen = self.column.map(|wanted| {
            let is_wanted = |&index: &usize| {
                wanted.parse() == Ok(index + 1) || name(index) == wanted.trim().to_lowercase()
            };
            numeric
                .iter()
                .copied()
                .find(is_wanted)
                .ok_or(format!("no column of numbers is `{wanted}`; it has {choices}"))
        });
        let chosen = chosen.transpose()?;
        // A data frame's index has no name.
        if names.is_some() && numeric.len() > 1 + usize::from(self.histogram) {
            numeric.retain(|&index| !name(index).is_empty());
        }
        let is_count = |&index: &usize| {
            name(index) == "n" || ["count", "freq"].iter().any(|word| name(index).starts_with(word))
        };
        numeric.retain(|&index| Some(index) != chosen);
        let count = match (self.histogram, numeric.iter().copied().find(is_count), &numeric[..], chosen) {
            (false, Some(_), [_, _], None) => {
                return Err("it has a column of counts; read it with --histogram".into());
            }
            (false, ..) => None,
            (_, Some(count), ..) => Some(count),
            (_, _, &[_, count], None) | (_, _, &[count], Some(_)) => Some(count),
            _ => {
                return Err(format!(
                    "a histogram has a value and a `count` in each row; this has columns {choices}"
                ));
            }
        };
        numeric.retain(|&index| Some(index) != count);
        match (chosen, &numeric[..]) {
            (Some(value), _) | (_, &[value]) => Ok((value, count)),
            _ => Err(format!("choose the values from columns {choices} with --column")),
        }
    }
}

/// The length of the whole lines that a block starts with.
fn whole_lines(block: &[u8], last: bool) -> Result<usize, String> {
    let end = memchr::memrchr2(b'\n', b'\r', block).map_or(0, |at| at + 1);
    match block.len() - end {
        BLOCK_BYTES.. => Err(format!("a line has at most {BLOCK_BYTES} bytes; write one value a line")),
        _ => Ok(if last { block.len() } else { end }),
    }
}

/// NumPy writes a header as a comment.
fn uncommented(row: &[u8]) -> &[u8] {
    row.strip_prefix(b"#").filter(|_| is_comment(row)).unwrap_or(row)
}

fn is_word(cell: &[u8]) -> bool {
    let is_foreign_digit = |character: char| character.is_numeric() && !character.is_ascii();
    !is_number(cell) && is_title(cell, 10) && !String::from_utf8_lossy(cell).contains(is_foreign_digit)
}

struct Layout {
    delimiter: u8,
    /// The offset of the first row of data.
    start: usize,
    width: usize,
    /// The first column holds numbers, so a word there marks a total or the like.
    numbered: bool,
    value: Column,
    count: Option<Column>,
}

impl Layout {
    fn row(&self, row: &[u8]) -> Result<(f64, u64), String> {
        // A plain number alone on its line is most of what programs write, and needs no search for cells.
        if self.delimiter == b'\n' && !self.value.grouped && !self.value.decimal_commas {
            let plain = str::from_utf8(row).ok().and_then(|text| text.parse::<f64>().ok());
            if let Some(value) = plain.filter(|value| value.is_finite() && self.count.is_none()) {
                return Ok((value, 1));
            }
        }
        let (mut value, mut count): (&[u8], &[u8]) = (&[], &[]);
        for (index, cell) in cells(row, self.delimiter).enumerate() {
            if index == self.value.index {
                value = cell;
            } else if self.count.as_ref().is_some_and(|column| column.index == index) {
                count = cell;
            } else if index == 0 && self.numbered && !is_number(cell) {
                return Err(format!("the row {} does not start with a number, as the others do", shown(row)));
            } else if index >= self.width && !cell.is_empty() {
                return Err(format!("the row {} has more than the table's {} cells", shown(row), self.width));
            }
        }
        let value = self.value.read(value)?;
        match self.count.as_ref().map_or(Ok(1.0), |column| column.read(count))? {
            times if times >= 0.0 && times.fract() == 0.0 => Ok((value, times as u64)),
            _ => Err(format!("the count {} is not a whole number of 0 or more", shown(count))),
        }
    }

    fn in_words(&self) -> String {
        let value = self.value.index + 1;
        let form = match &self.count {
            Some(count) => {
                format!("a histogram with values in column {value} and counts in column {}", count.index + 1)
            }
            None if self.width > 1 => format!("column {value} of a table"),
            None => "one sample a line".into(),
        };
        form + if self.value.decimal_commas { ", with decimal commas" } else { "" }
    }
}
