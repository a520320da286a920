//! A page as one self-contained HTML file. The templates escape all text, and the page allows no script and no request.

use askama::Template;
use entrospec_core::record::Verdict;

use crate::page::{Block, Page};
use crate::table::{Table, plain};
use crate::verdict::verdict_word;

/// A longer word may break anywhere, so that a path or a hash cannot widen its table.
const LONGEST_WORD: usize = 24;
/// A date, or as short a count, is not broken.
const DATE_LENGTH: usize = 16;

#[derive(Template)]
#[template(path = "page.html")]
struct Document<'a> {
    page: &'a Page,
    verdict: Verdict,
}

#[derive(Template)]
#[template(path = "blocks.html")]
struct Blocks<'a> {
    blocks: &'a [Block],
}

fn blocks(blocks: &[Block]) -> Blocks<'_> {
    Blocks { blocks }
}

fn mood(verdict: &Verdict) -> String {
    verdict_word(*verdict).to_lowercase()
}

fn badge(verdict: &Verdict) -> String {
    format!("<span class=\"{}\">{}</span>", mood(verdict), verdict_word(*verdict))
}

/// Many columns are set in smaller type. On a phone, a last column of sentences goes under the others.
fn table_class(table: &Table) -> Option<&'static str> {
    let is_sentence = |row: &Vec<String>| row.last().is_some_and(|cell| cell.len() > LONGEST_WORD);
    match table.header.len() {
        13.. => Some("wide wider"),
        7.. => Some("wide"),
        2..=5 if table.rows.iter().any(is_sentence) => Some("stacked"),
        _ => None,
    }
}

/// Outcomes stand out from the other cells. The first column holds names, which may look like outcomes.
fn cell_class(table: &Table, column: &usize, text: &str) -> Option<&'static str> {
    Some(match text.split(", ").next().filter(|_| *column > 0) {
        _ if table.right_aligned.contains(column) && text.len() <= LONGEST_WORD => "number",
        _ if table.right_aligned.contains(column) => "right",
        _ if text.len() == 64 && text.bytes().all(|letter| letter.is_ascii_hexdigit()) => "hash",
        _ if plain(text).split(' ').any(|word| word.len() > LONGEST_WORD) => "long",
        Some("pass" | "better") => "pass",
        Some("FAIL" | "ERROR" | "WORSE") => "fail",
        Some("too short" | "not applicable" | "inconclusive" | "lost" | "not checked") => "inconclusive",
        _ if text.len() > 2 * LONGEST_WORD => "prose",
        _ if text.len() <= DATE_LENGTH && text.starts_with(|first: char| first.is_ascii_digit()) => "whole",
        _ => return None,
    })
}

/// Bar heights in percent of the tallest.
fn heights(counts: &[u64]) -> Vec<(u64, u128)> {
    let tallest = counts.iter().copied().max().unwrap_or(0).max(1);
    counts.iter().map(|&count| (count, u128::from(count) * 100 / u128::from(tallest))).collect()
}

impl Page {
    pub fn html(&self, verdict: Verdict) -> String {
        Document { page: self, verdict }.to_string()
    }
}
