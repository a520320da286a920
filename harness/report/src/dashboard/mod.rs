//! Many records on one page: a dashboard over time, or a short summary.

mod dating;
mod digest;
mod summary;
mod trends;

use std::collections::BTreeMap;
use std::time::SystemTime;

use entrospec_core::record::Verdict;
use entrospec_core::words::{counted, grouped};

use self::dating::Dating;
pub use self::digest::Digest;
pub use self::summary::summary;
use crate::page::{Block, Page};
use crate::table::{Table, beginning};
use crate::verdict::{needs_attention, rank, tally, verdict_cell, verdict_word};

const LONGEST_FINDING: usize = 300;
const MOST_REASONS: usize = 8;

pub struct Entry {
    path: String,
    dating: Dating,
    /// Records with the same one follow one another in time.
    series: String,
    digest: Digest,
}

/// What was found among some files.
#[derive(Default)]
pub struct Shelf {
    pub entries: Vec<Entry>,
    /// For each file that should be a record, its name and what is wrong.
    pub unreadable: Vec<String>,
    /// JSON files that hold no verdict of ours.
    pub passed_over: Vec<String>,
}

impl Entry {
    /// The date may lie in `folder`, which the page does not show.
    pub fn new(folder: &str, path: String, modified: SystemTime, digest: Digest) -> Self {
        let in_path = dating::split(&path);
        let name = in_path.as_ref().map_or(&digest.subject, |(_, rest)| rest);
        let series =
            if name.is_empty() { digest.command.clone() } else { format!("{name} ({})", digest.command) };
        let dating = match in_path.or_else(|| dating::split(folder)) {
            Some((time, _)) => Dating { time, is_from_path: true },
            None => Dating { time: modified, is_from_path: false },
        };
        Self { path, dating, series, digest }
    }

    fn finding(&self) -> String {
        beginning(&self.digest.headline, LONGEST_FINDING)
    }
}

impl Shelf {
    /// The verdict over `entries`, which is no pass while a record is unreadable.
    fn verdict<'a>(&self, entries: impl Iterator<Item = &'a Entry>) -> Verdict {
        let doubt = (!self.unreadable.is_empty()).then_some(Verdict::Inconclusive);
        Verdict::combine(entries.map(|entry| entry.digest.verdict).chain(doubt))
    }

    fn unreadable_in_words(&self) -> String {
        match self.unreadable.len() as u64 {
            0 => String::new(),
            count => format!(" {} could not be read.", counted(count, "file")),
        }
    }
}

/// With the verdict over the latest record of each series.
pub fn page(shelf: &Shelf) -> (Page, Verdict) {
    let mut entries: Vec<&Entry> = shelf.entries.iter().collect();
    // Shorter paths first, so that run 9 comes before run 10.
    entries.sort_by_key(|entry| (entry.dating.time, entry.path.len(), &entry.path));
    let mut series: BTreeMap<&str, Vec<&Entry>> = BTreeMap::new();
    entries.iter().for_each(|&entry| series.entry(&entry.series).or_default().push(entry));
    let mut latest: Vec<&Entry> = series.values().flat_map(|records| current(records)).collect();
    latest.sort_by_key(|entry| rank(entry.digest.verdict));

    let mut blocks = vec![Block::Reasons(reasons(shelf, &latest))];
    if !entries.is_empty() {
        let mut table = Table::new(["series", "verdict", "date", "finding", "all its records"]);
        for entry in &latest {
            let history = tally(series[&*entry.series].iter().map(|each| each.digest.verdict));
            let verdict = verdict_cell(entry.digest.verdict).into();
            table.push([entry.series.clone(), verdict, entry.dating.in_words(), entry.finding(), history]);
        }
        blocks.extend([Block::Heading("Latest records".into()), Block::Table(table)]);
        blocks.push(Block::Paragraph(order(&entries)));
        blocks.extend(trends::blocks(&entries));
    }
    blocks.extend(files(shelf, &entries));
    let verdict = shelf.verdict(latest.iter().copied());
    let state = match (entries.first(), entries.last()) {
        (Some(first), Some(last)) => format!(
            " The latest of {} series: {}. There {} {}, from {} to {}.",
            grouped(latest.len() as u64),
            tally(latest.iter().map(|entry| entry.digest.verdict)),
            if entries.len() == 1 { "is" } else { "are" },
            counted(entries.len() as u64, "record"),
            first.dating.in_words(),
            last.dating.in_words()
        ),
        _ => String::new(),
    };
    let conclusion = format!("{}.{state}{}", verdict_word(verdict), shelf.unreadable_in_words());
    (Page { title: "entrospec dashboard", blocks, conclusion }, verdict)
}

/// The last record; of several with its time, the gravest, since nothing says which of those came last.
fn current<'a>(records: &[&'a Entry]) -> Option<&'a Entry> {
    let time = records.last()?.dating.time;
    let tied = records.iter().rev().take_while(|entry| entry.dating.time == time);
    tied.min_by_key(|entry| rank(entry.digest.verdict)).copied()
}

fn reasons(shelf: &Shelf, latest: &[&Entry]) -> Vec<String> {
    let troubled = latest.iter().filter(|entry| needs_attention(entry.digest.verdict)).map(|entry| {
        let reason = entry.digest.reasons.first().unwrap_or(&entry.digest.headline);
        format!("{}: {}", entry.path, beginning(reason, LONGEST_FINDING))
    });
    troubled.take(MOST_REASONS).chain(shelf.unreadable.iter().take(MOST_REASONS).cloned()).collect()
}

fn order(entries: &[&Entry]) -> String {
    let by_file = "time of last change, in UTC, which a copy or a checkout resets";
    match entries.iter().filter(|entry| !entry.dating.is_from_path).count() {
        0 => "Records are ordered by the date in their paths.".into(),
        count if count == entries.len() => {
            format!("No path holds a date, so records are ordered by their files' {by_file}.")
        }
        count => format!(
            "Records are ordered by the date in their paths, and the {} without one by the file's {by_file}.",
            counted(count as u64, "record")
        ),
    }
}

fn files(shelf: &Shelf, entries: &[&Entry]) -> Vec<Block> {
    let names = |header: &str, names: &[String]| {
        let mut table = Table::new([header]);
        names.iter().for_each(|name| table.push([name]));
        Block::Table(table)
    };
    let mut blocks = Vec::new();
    if !shelf.unreadable.is_empty() {
        blocks.extend([Block::Heading("Unreadable".into()), names("file and cause", &shelf.unreadable)]);
    }
    let mut table = Table::new(["record", "verdict", "date", "dated by", "finding"]);
    for entry in entries.iter().rev() {
        let basis = if entry.dating.is_from_path { "path" } else { "file" };
        table.push([
            &entry.path,
            verdict_cell(entry.digest.verdict),
            &entry.dating.in_words(),
            basis,
            &entry.finding(),
        ]);
    }
    blocks.push(Block::Document(vec![Block::Heading("Files".into())]));
    blocks.push(Block::Folded("Every record, the latest first".into(), vec![Block::Table(table)]));
    if !shelf.passed_over.is_empty() {
        let count = counted(shelf.passed_over.len() as u64, "other JSON file");
        blocks.push(Block::Paragraph(format!("Passed over: {count} without a verdict of entrospec.")));
        blocks.push(Block::Folded("The files passed over".into(), vec![names("file", &shelf.passed_over)]));
    }
    blocks
}
