//! Findings as clauses of a sentence.

use entrospec_core::record::diagnosis::{Finding, Series};
use entrospec_core::words::{counted, figure, grouped};

const MOST_LISTED: usize = 8;

pub struct Wording {
    pub bits: u64,
    pub sample_bits: u32,
    /// Whether words may be stored in either byte order.
    pub is_bytes: bool,
}

/// With enough digits to show how it differs from a half.
fn percent(share: f64) -> String {
    let decimals = (-(100.0 * (share - 0.5).abs()).log10()).ceil().clamp(0.0, 5.0) as usize + 1;
    format!("{:.decimals$}%", 100.0 * share)
}

impl Wording {
    /// The clause for findings of one view; nothing where there are none.
    pub fn clause(&self, findings: &[Finding]) -> Option<String> {
        let is_many = findings.len() > MOST_LISTED / 2;
        let mut clauses: Vec<String> = Vec::new();
        match findings {
            [Finding::Position { width, .. }, ..] if is_many => {
                let positions = findings.iter().filter_map(|finding| match *finding {
                    Finding::Position { position, ones, .. } => Some((position, ones)),
                    _ => None,
                });
                let mut listed: Vec<String> =
                    positions.map(|(position, ones)| format!("{position} ({})", state(ones))).collect();
                let more = listed.len().saturating_sub(MOST_LISTED);
                listed.truncate(MOST_LISTED);
                listed.extend((more > 0).then(|| format!("and {more} more")));
                clauses.push(format!(
                    "each {width}-bit word is biased at positions {}, from 0 at its first bit",
                    listed.join(", ")
                ));
                let bias = findings.iter().filter(|finding| matches!(finding, Finding::Bias { .. }));
                clauses.extend(bias.map(|finding| self.one(finding, true)));
            }
            [
                Finding::Drift { of, at_bit: first, before, .. },
                ..,
                Finding::Drift { at_bit: last, after, .. },
            ] if is_many => {
                clauses.push(format!(
                    "{} wanders from {} to {} in {}, between {} and {} of the capture",
                    noun(*of),
                    percent(*before),
                    percent(*after),
                    counted(findings.len() as u64, "step"),
                    self.place(*first),
                    self.place(*last),
                ));
            }
            _ => clauses.extend(findings.iter().map(|finding| self.one(finding, findings.len() > 1))),
        }
        (!clauses.is_empty()).then(|| clauses.join("; "))
    }

    fn one(&self, finding: &Finding, has_company: bool) -> String {
        match *finding {
            Finding::Bias { ones } => {
                format!("{} bits are {}", if has_company { "the other" } else { "the" }, state(ones))
            }
            Finding::Position { width, position, ones } => {
                let little_endian = position / 8 * 8 + 7 - position % 8;
                let or_swapped = match self.is_bytes && width > 8 && width % 8 == 0 {
                    true => format!(", or bit {little_endian} if it is little-endian"),
                    false => String::new(),
                };
                let bit = width - 1 - position;
                format!(
                    "position {position} of each {width}-bit word (bit {bit} of its value{or_swapped}) is {}",
                    state(ones)
                )
            }
            Finding::Lag { lag, correlation } => {
                let samples = match self.sample_bits as usize {
                    width @ 2.. if lag % width == 0 => {
                        format!(" ({})", counted((lag / width) as u64, "sample"))
                    }
                    _ => String::new(),
                };
                let distance = format!("lag {lag}{samples}");
                match correlation {
                    1.0 => format!("the bits repeat at {distance}"),
                    _ => format!("the bits have a correlation of {} at {distance}", figure(correlation)),
                }
            }
            Finding::Drift { of, at_bit, before, after } => format!(
                "{} goes from {} to {} at {} of the capture, near bit {}",
                noun(of),
                percent(before),
                percent(after),
                self.place(at_bit),
                grouped(at_bit)
            ),
        }
    }

    fn place(&self, bit: u64) -> String {
        format!("{:.1}%", 100.0 * bit as f64 / self.bits as f64)
    }
}

fn state(ones: f64) -> String {
    match ones {
        0.0 => "stuck at 0".into(),
        1.0 => "stuck at 1".into(),
        _ => format!("{} ones", percent(ones)),
    }
}

fn noun(series: Series) -> &'static str {
    match series {
        Series::Ones => "the share of ones",
        Series::Changes => "the share of bits that differ from the one before",
    }
}
