//! A few lines on some records. Every part is bounded, so the whole stays far below GitHub's 1 MiB for a step's summary.

use entrospec_core::words::{counted, grouped};

use super::{Entry, LONGEST_FINDING, Shelf};
use crate::page::{Block, Page};
use crate::table::{Table, beginning, ending};
use crate::verdict::{needs_attention, rank, tally, verdict_cell, verdict_word};

const MOST_ROWS: usize = 50;
const MOST_REASONS: usize = 20;
const LONGEST_NAME: usize = 100;

pub fn summary(shelf: &Shelf) -> Page {
    let mut entries: Vec<&Entry> = shelf.entries.iter().collect();
    entries.sort_by_key(|entry| rank(entry.digest.verdict));
    let name = |entry: &Entry| ending(entry.path.trim_end_matches("/record.json"), LONGEST_NAME);

    let is_alone = entries.len() == 1;
    let telling = entries.iter().filter(|entry| is_alone || needs_attention(entry.digest.verdict));
    let reasons = telling.flat_map(|entry| {
        let prefix = if is_alone { String::new() } else { format!("{}: ", name(entry)) };
        entry
            .digest
            .reasons
            .iter()
            .map(move |reason| format!("{prefix}{}", beginning(reason, LONGEST_FINDING)))
    });
    let unreadable = shelf.unreadable.iter().map(|cause| ending(cause, LONGEST_FINDING));
    let mut blocks = vec![Block::Reasons(
        [first(reasons, "more reason"), first(unreadable, "more unreadable file")].concat(),
    )];

    let mut table = Table::new(["record", "command", "verdict", "finding"]);
    for entry in entries.iter().take(MOST_ROWS) {
        let command = beginning(&entry.digest.command, LONGEST_NAME);
        table.push([&name(entry), &command, verdict_cell(entry.digest.verdict), &entry.finding()]);
    }
    blocks.extend((!table.is_empty()).then_some(Block::Table(table)));
    if entries.len() > MOST_ROWS {
        let count = grouped(entries.len() as u64);
        blocks.push(Block::Paragraph(format!("These are the gravest {MOST_ROWS} of {count} records.")));
    }
    let verdicts = match entries.len() as u64 {
        0 | 1 => String::new(),
        count => format!(" Of {count} records: {}.", tally(entries.iter().map(|entry| entry.digest.verdict))),
    };
    let verdict = verdict_word(shelf.verdict(entries.into_iter()));
    Page {
        title: "entrospec",
        blocks,
        conclusion: format!("{verdict}.{verdicts}{}", shelf.unreadable_in_words()),
    }
}

/// The first lines, and a count of the others.
fn first(mut lines: impl Iterator<Item = String>, noun: &str) -> Vec<String> {
    let mut shown: Vec<String> = lines.by_ref().take(MOST_REASONS).collect();
    if let more @ 1.. = lines.count() as u64 {
        shown.push(format!("And {}.", counted(more, noun)));
    }
    shown
}
